//! Plays cases in parallel, each after the cases that it depends on.

use std::collections::BTreeSet;
use std::sync::{Condvar, Mutex, PoisonError};

use crate::execute::{self, Earlier, Outcome, Target};
use crate::lab::{Case, Lab};
use crate::result::Visibility;

#[derive(Debug, Clone)]
pub enum Judged {
    Played(Box<Outcome>),
    /// Not played, because the case at this index did not pass.
    Skipped(usize),
    Error(String),
}

impl Judged {
    pub fn outcome(&self) -> Option<&Outcome> {
        match self {
            Judged::Played(outcome) => Some(outcome),
            Judged::Skipped(_) | Judged::Error(_) => None,
        }
    }

    pub fn into_outcome(self) -> Option<Outcome> {
        match self {
            Judged::Played(outcome) => Some(*outcome),
            Judged::Skipped(_) | Judged::Error(_) => None,
        }
    }

    /// A program that was never seen to play must not earn the cases that build on its play.
    fn passed(&self) -> bool {
        self.outcome().is_some_and(|outcome| outcome.failure.is_none() && !outcome.is_unproven)
    }
}

struct Board {
    waiting: BTreeSet<usize>,
    judged: Vec<Option<Judged>>,
}

/// Judges the chosen cases and all that they depend on. The result is by index in the lab.
pub fn judge<'a>(target: &'a Target<'a>, chosen: &[usize], jobs: usize) -> Vec<Option<Judged>> {
    let lab = target.lab;
    let before: Vec<Vec<usize>> = lab.cases.iter().map(|case| lab.prerequisites(case)).collect();
    let mut waiting = BTreeSet::new();
    let mut wanted = chosen.to_vec();
    while let Some(case) = wanted.pop() {
        if waiting.insert(case) {
            wanted.extend(&before[case]);
        }
    }
    let total = waiting.len();
    let workers = jobs.clamp(1, total.max(1));
    // Without namespaces, any run can read the kernel's counters, such as the next process id. So
    // the cases that a student sees are played before a program has met any hidden input.
    let first: Vec<usize> = shown_from_the_start(lab, &before, &waiting);
    let board = Mutex::new(Board { waiting, judged: vec![None; lab.cases.len()] });
    let progress = Condvar::new();

    let work = || {
        let mut state = board.lock().unwrap_or_else(PoisonError::into_inner);
        while !state.waiting.is_empty() {
            let are_judged = |cases: &[usize]| cases.iter().all(|it| state.judged[*it].is_some());
            let is_ready = |case: &usize| {
                are_judged(&before[*case]) && (first.contains(case) || are_judged(&first))
            };
            let Some(index) = state.waiting.iter().copied().find(is_ready) else {
                state = progress.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            target.runner().show_progress(total - state.waiting.len(), total);
            state.waiting.remove(&index);
            let case = &lab.cases[index];
            let (earlier, bar) = (
                earlier(lab, case, &before[index], &state.judged),
                bar(lab, case, &before[index], &state.judged),
            );
            drop(state);
            let judged = judge_one(target, case, &earlier, bar);
            state = board.lock().unwrap_or_else(PoisonError::into_inner);
            state.judged[index] = Some(judged);
            progress.notify_all();
        }
    };
    std::thread::scope(|scope| {
        (1..workers).for_each(|_| drop(scope.spawn(work)));
        work();
    });
    board.into_inner().unwrap_or_else(PoisonError::into_inner).judged
}

/// The visible cases among these that depend on no hidden one.
fn shown_from_the_start(lab: &Lab, before: &[Vec<usize>], cases: &BTreeSet<usize>) -> Vec<usize> {
    let mut shown = cases.clone();
    shown.retain(|case| lab.cases[*case].visibility == Visibility::Visible);
    let waits =
        |shown: &BTreeSet<usize>, case: usize| before[case].iter().any(|it| !shown.contains(it));
    while let Some(case) = shown.iter().copied().find(|case| waits(&shown, *case)) {
        shown.remove(&case);
    }
    shown.into_iter().collect()
}

fn judge_one<'a>(
    target: &'a Target<'a>,
    case: &'a Case,
    earlier: &Earlier,
    bar: Option<Judged>,
) -> Judged {
    // A crash that failed a needed case still counts against the case that watches for crashes.
    if let Some(bar) = bar.filter(|_| earlier.crash.is_none()) {
        return bar;
    }
    let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
        execute::run_case(target, case, earlier)
    }));
    match played {
        Ok(Ok(Outcome { blocked_by: Some(cause), .. })) => Judged::Skipped(cause),
        Ok(Ok(outcome)) => Judged::Played(Box::new(outcome)),
        Ok(Err(error)) => Judged::Error(format!("{error:#}")),
        Err(_) => Judged::Error("the grader has a bug, which stopped this case".to_owned()),
    }
}

/// Why the case cannot be played, if it cannot.
fn bar(lab: &Lab, case: &Case, before: &[usize], judged: &[Option<Judged>]) -> Option<Judged> {
    let error = before
        .iter()
        .filter_map(|index| judged[*index].as_ref())
        .find(|judged| matches!(judged, Judged::Error(_)));
    let mut needs = case.needs.iter().filter_map(|id| lab.index_of(&id.text));
    error.cloned().or_else(|| {
        needs
            .find(|index| !judged[*index].as_ref().is_some_and(Judged::passed))
            .map(Judged::Skipped)
    })
}

fn earlier(lab: &Lab, case: &Case, before: &[usize], judged: &[Option<Judged>]) -> Earlier {
    let known =
        || before.iter().filter_map(|index| Some((&lab.cases[*index], judged[*index].as_ref()?)));
    let watches = lab.watches_all_runs(case);
    Earlier {
        passed: known()
            .filter(|(_, judged)| judged.passed())
            .map(|(other, _)| other.id.text.clone())
            .collect(),
        crash: known()
            .filter(|(other, _)| watches && case.may_show(other))
            .find_map(|(_, judged)| judged.outcome()?.crash.clone()),
    }
}
