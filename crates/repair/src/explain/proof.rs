//! Decides whether edits are a fix. Nothing is claimed that a grading has not shown.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::Rc;

use anyhow::Result;
use itertools::Itertools;

use super::budget::{Budget, NEW_INPUTS, REAL_RUN, cost_of_runaway, cost_of_tracing};
use super::evidence::Step;
use super::new_inputs::agrees_with_solution;
use super::proposal::Proposal;
use super::replay::{Coverage, Input, Replay, start_alike};
use super::version::Version;
use crate::edits::{self, Suggestion};
use engine::execute::Played;
use engine::folder::Folder;
use engine::grade::Grader;
use engine::submission::Submission;

pub struct Prover<'a> {
    pub grader: &'a Grader<'a>,
    pub budget: &'a Budget<'a>,
    pub jobs: usize,
    /// A seed that has turned an edit down has steered the search, so each proof takes the next.
    last_seed: Cell<u64>,
    /// The programs that have held on new games.
    proved: RefCell<Vec<Folder>>,
}

/// The line at which the program crashed before it was edited.
#[derive(Clone)]
pub struct CrashLine {
    pub file: String,
    pub code: String,
    /// The run that crashed.
    pub played: Played,
}

impl<'a> Prover<'a> {
    pub fn new(grader: &'a Grader<'a>, budget: &'a Budget<'a>, jobs: usize) -> Self {
        Prover {
            grader,
            budget,
            jobs,
            last_seed: Cell::new(grader.seed()),
            proved: RefCell::default(),
        }
    }

    /// Grades the program after each edit. `None` if one does not apply, or is not admissible.
    pub fn steps(&self, from: &Rc<Version>, edits: &[Proposal]) -> Result<Option<Vec<Step>>> {
        Ok(Some(self.steps_so_far(from, edits)?).filter(|steps| are_whole(steps, edits)))
    }

    /// The same, up to and with the first step that is not admissible.
    pub fn steps_so_far(&self, from: &Rc<Version>, edits: &[Proposal]) -> Result<Vec<Step>> {
        let mut steps: Vec<Step> = Vec::new();
        for Proposal { suggestion, is_for_crash } in edits.iter().cloned() {
            let before = steps.last().map_or(from, |step| &step.after).clone();
            let Ok(edited) = before.submission.patched(std::slice::from_ref(&suggestion.edit))
            else {
                break;
            };
            let after = Rc::new(self.grade_with(self.grader, &edited)?);
            steps.push(Step { suggestion, is_for_crash, before, after });
            if !steps.last().is_some_and(Step::is_admissible) {
                break;
            }
        }
        Ok(steps)
    }

    /// Whether these edits, in place of the step, pass the first case that it gained. This spares
    /// gradings, since the answer is nearly always no.
    pub fn passes_without(&self, step: &Step, edits: &[Proposal]) -> Result<bool> {
        let edited = edits.iter().try_fold(step.before.submission.clone(), |so_far, next| {
            so_far.patched(std::slice::from_ref(&next.suggestion.edit))
        });
        let Ok(edited) = edited else { return Ok(false) };
        let Some(&case) = step.after.gained_over(&step.before).first() else { return Ok(true) };
        let outcome =
            self.grader.trial(&edited, f64::INFINITY)?.run(case, &step.after.earlier())?;
        self.budget.spend(REAL_RUN + cost_of_runaway(&outcome));
        Ok(outcome.failure.is_none())
    }

    fn grade_with(&self, grader: &Grader, submission: &Submission) -> Result<Version> {
        let version = Version::of(grader, submission, self.jobs)?;
        // The true number of starts depends on how the cases were shared between workers.
        let costs = version.outcomes().map(|(_, outcome)| REAL_RUN + cost_of_runaway(outcome));
        self.budget.spend(costs.sum());
        Ok(version)
    }

    /// Whether all that the edits gained holds on games and inputs that the search never saw, and
    /// nothing else breaks there.
    pub fn holds_on_new_games(&self, before: &Version, after: &Version) -> Result<bool> {
        let program = after.submission.folder();
        if self.proved.borrow().contains(program) {
            return Ok(true);
        }
        let holds = self.try_new_games(before, after)?;
        self.proved.borrow_mut().extend(holds.then(|| program.clone()));
        Ok(holds)
    }

    fn try_new_games(&self, before: &Version, after: &Version) -> Result<bool> {
        let seed = self.last_seed.get().wrapping_add(1);
        self.last_seed.set(seed);
        let gained = after.gained_over(before);
        let lab = self.grader.lab();
        for outcome in gained.iter().filter_map(|case| after.outcome(*case)) {
            if lab.solution_folder().is_some() && !outcome.played.requests.is_empty() {
                self.budget.spend(NEW_INPUTS);
                if !agrees_with_solution(self.grader, &outcome.played, seed)? {
                    return Ok(false);
                }
            }
        }
        let grader = Grader::new(lab, self.grader.runner(), seed)?;
        let again = self.grade_with(&grader, &after.submission)?;
        let lost = after.gained_over(&again);
        if lost.is_empty() || lost.iter().any(|case| gained.contains(case)) {
            return Ok(lost.is_empty());
        }
        // Another slip may show only on the new seed, so the unedited program is tried there too.
        Ok(again.worse_than(&self.grade_with(&grader, &before.submission)?).is_empty())
    }

    pub fn wastes(&self, file: &str, before: &Version, after: &Version) -> Result<bool> {
        let (before, after) = (before.submission.text_of(file)?, after.submission.text_of(file)?);
        edits::adds_waste(self.grader.runner(), &before, &after)
    }

    /// Whether a line that crashed is still in the file, and now never runs.
    pub fn silences(&self, crash: &CrashLine, after: &Version) -> Result<bool> {
        let lines = lines_that_read(&crash.code, &crash.file, after)?;
        // Loading a file for a call passes over its game, and so may run lines that the game never would.
        let counts = |run: &&Played| run.requests.is_empty() || !crash.played.requests.is_empty();
        let runs_it = |seen: &Coverage| {
            let mut ran = seen.steps.iter().flatten();
            ran.any(|(file, line)| *file == crash.file && lines.contains(line))
        };
        // The run that crashed mostly settles it, so it goes first.
        let runs = [&crash.played].into_iter().chain(after.runs().filter(counts));
        Ok(!lines.is_empty() && !self.trace_until(after, runs, runs_it)?)
    }

    /// Whether the edit has turned a comparison of texts into one that always gives the same answer.
    /// Then the text never matches, and the fault lies in the text.
    pub fn deadens(&self, suggestion: &Suggestion, after: &Version) -> Result<bool> {
        let (Some((line, column)), edit) = (suggestion.text_test, &suggestion.edit) else {
            return Ok(false);
        };
        let code = line.checked_sub(edit.line as usize).and_then(|index| edit.new.get(index));
        let Some(code) = code else { return Ok(false) };
        let lines = lines_that_read(code, &edit.file, after)?;
        let mut answers = HashSet::new();
        let goes_both_ways = |seen: &Coverage| {
            let own = seen.answers.iter().filter(|(file, line, at, _)| {
                *file == edit.file && lines.contains(line) && *at == column
            });
            answers.extend(own.map(|(.., answer)| *answer));
            answers.len() == 2
        };
        Ok(!lines.is_empty() && !self.trace_until(after, after.runs(), goes_both_ways)?)
    }

    /// Replays the runs on this version, until a trace shows what is sought.
    fn trace_until<'r>(
        &self,
        version: &Version,
        runs: impl Iterator<Item = &'r Played>,
        mut shows_it: impl FnMut(&Coverage) -> bool,
    ) -> Result<bool> {
        let mut groups: Vec<Vec<&Played>> = Vec::new();
        for played in runs {
            match groups.iter_mut().skip(1).find(|group| start_alike(group[0], played)) {
                Some(group) => group.push(played),
                None => groups.push(vec![played]),
            }
        }
        for group in groups {
            let inputs = group.iter().map(|played| Input::of(played)).dedup().collect_vec();
            let replay = Replay::new(self.grader.runner(), &version.submission, group[0], &inputs)?;
            let traces = replay.map(|replay| replay.trace()).transpose()?.unwrap_or_default();
            self.budget.spend(cost_of_tracing(&traces));
            if traces.iter().any(|trace| shows_it(&trace.seen)) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub fn are_whole(steps: &[Step], edits: &[Proposal]) -> bool {
    steps.len() == edits.len() && steps.iter().all(Step::is_admissible)
}

/// Later edits move lines, so one is found again by what it says.
fn lines_that_read(code: &str, file: &str, version: &Version) -> Result<Vec<usize>> {
    let text = version.submission.text_of(file)?;
    let indexes = text.lines().positions(|line| line.trim() == code.trim());
    Ok(indexes.map(|index| index + 1).collect())
}
