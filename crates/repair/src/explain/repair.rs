//! Mends one failure after another, and keeps only the steps that the last grading bears out.

use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::budget::TRIES;
use super::evidence::Step;
use super::proof::Prover;
use super::proposal::Proposal;
use super::search::Search;
use super::version::{Failed, Version};

/// One failure's search may take this share of what is left, so that later failures get a turn.
const SHARE_OF_ONE: f64 = 0.65;
/// The last leaves only what a proof needs.
const SHARE_OF_LAST: f64 = 0.97;

/// The steps to offer, each for the text that the one before it left.
pub fn repair(prover: &Prover, unedited: &Rc<Version>) -> Result<Vec<Step>> {
    let mut steps: Vec<Step> = Vec::new();
    // Each case that has been searched, with the program as it then was.
    let mut searched: Vec<(usize, Rc<Version>)> = Vec::new();
    loop {
        let current = steps.last().map_or(unedited, |step| &step.after).clone();
        if let Some(next) = mend_one(prover, &current, &mut searched)? {
            steps.extend(next);
            continue;
        }
        if steps.is_empty() {
            return Ok(steps);
        }
        steps = without_needless(prover, without_undone(prover, steps)?)?;
        let last = steps.last().map_or(unedited, |step| &step.after);
        let unfounded = steps.iter().position(|step| !step.is_borne_out(prover.grader.lab(), last));
        match unfounded {
            Some(index) => steps.truncate(index),
            None if prover.holds_on_new_games(unedited, last)? => return Ok(steps),
            None => drop(steps.pop()),
        }
        while steps.pop_if(|step| !step.earns()).is_some() {}
    }
}

/// A case is searched again once another fix is in, since two slips can hide each other. It then goes last.
fn mend_one(
    prover: &Prover,
    current: &Rc<Version>,
    searched: &mut Vec<(usize, Rc<Version>)>,
) -> Result<Option<Vec<Step>>> {
    let is_new = |left: &Failed| {
        !searched.iter().any(|(case, then)| *case == left.case && Rc::ptr_eq(then, current))
    };
    let times_searched =
        |left: &Failed| searched.iter().filter(|(case, _)| *case == left.case).count();
    let failures = current.failing_code().into_iter().filter(is_new);
    let failures = failures.sorted_by_key(times_searched).collect_vec();
    for (index, Failed { case, failure, .. }) in failures.iter().copied().enumerate() {
        if prover.budget.spent() == TRIES {
            break;
        }
        searched.push((case, current.clone()));
        let share = if index + 1 == failures.len() { SHARE_OF_LAST } else { SHARE_OF_ONE };
        let limit = prover.budget.after_share(share, TRIES);
        if let Some(steps) = (Search { prover, before: current, case }).run(failure, limit)? {
            return Ok(Some(steps));
        }
    }
    Ok(None)
}

/// An edit that a later one takes back was no fix, and neither is the one that takes it back.
fn without_undone(prover: &Prover, mut steps: Vec<Step>) -> Result<Vec<Step>> {
    let undoes = |&[first, later]: &[usize; 2]| {
        let (one, other) = (&steps[first].suggestion.edit, &steps[later].suggestion.edit);
        one.shift() == 0 && (&one.file, &one.old, &one.new) == (&other.file, &other.new, &other.old)
    };
    let Some([first, later]) = (0..steps.len()).array_combinations().find(undoes) else {
        return Ok(steps);
    };
    let others = steps[first + 1..later].iter().chain(&steps[later + 1..]);
    let rest = prover.steps(&steps[first].before, &others.map(Proposal::of).collect_vec())?;
    steps.splice(first.., rest.unwrap_or_default());
    without_undone(prover, steps)
}

/// An edit that only led the way to a later one is no slip of the student's. Edits that earn nothing
/// may each be needed only for another of them, so those are also left out together.
fn without_needless(prover: &Prover, mut steps: Vec<Step>) -> Result<Vec<Step>> {
    for end in (1..steps.len()).rev() {
        let Some(so_far) = steps.get(..end).filter(|_| end < steps.len()) else { continue };
        let idle = so_far.iter().rev().take_while(|step| !step.earns()).count();
        for start in [end - idle.max(1), end - 1].into_iter().dedup() {
            if let Some(rest) = without(prover, &steps[start..end], &steps[end..])? {
                steps.splice(start.., rest);
                break;
            }
        }
    }
    Ok(steps)
}

/// The later steps, graded afresh, if they do as well alone.
fn without(prover: &Prover, dropped: &[Step], later: &[Step]) -> Result<Option<Vec<Step>>> {
    let (Some(first), Some(last)) = (dropped.first(), later.last()) else { return Ok(None) };
    let mut edits = later.iter().map(Proposal::of).collect_vec();
    for mut gone in dropped.iter().rev().map(Proposal::of) {
        for edit in &mut edits {
            let moved = edit.without(&gone);
            gone = gone.moved(edit, edit.suggestion.edit.shift());
            *edit = moved;
        }
    }
    if !prover.passes_without(first, &edits)? {
        return Ok(None);
    }
    // Going round a crash releases the case that asks for no crash, which is no reason to keep a step.
    let (lab, are_idle) = (prover.grader.lab(), !dropped.iter().any(Step::earns));
    let is_only_released = |case: &usize| lab.watches_all_runs(&lab.cases[*case]);
    let does_as_well = |rest: &Vec<Step>| {
        rest.last().is_some_and(|it| match are_idle {
            true => last.after.gained_over(&it.after).iter().all(is_only_released),
            false => it.after.worse_than(&last.after).is_empty(),
        })
    };
    Ok(prover.steps(&first.before, &edits)?.filter(does_as_well))
}
