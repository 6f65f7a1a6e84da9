//! Looks for the edits that mend one failed case.
//!
//! Each candidate is run on that case alone, and the few that pass it are graded in full. One that
//! only moves the failure further on may have met a second slip, so the search goes on from it.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::budget::{REAL_RUN, TRIES, cost_of_runaway};
use super::candidates::{Candidate, Candidates};
use super::proof::{CrashLine, Prover};
use super::replay::{Input, start_alike};
use super::version::Version;
use crate::edits::Edit;
use engine::execute::{Calibration, Failure, Outcome};
use engine::grade::in_parallel;
use engine::judge::stop::SYNTAX_ERROR;
use engine::submission::Submission;

/// How many slips may stand in the way of one case.
const MOST_EDITS: usize = 5;
const MOST_DETOURS: usize = 3;
/// Where the program's manners were only guessed, the likeliest edits have them learnt afresh.
const TRUSTED_RANKS: usize = 8;
/// The share of the budget that may go on bettering a fix which leaves some case failing.
const TRIES_TO_BETTER: usize = TRIES / 6;

/// Edits, each made to the text that the one before it left, with what they lead to.
pub struct Repair {
    pub edits: Vec<Edit>,
    pub submission: Submission,
    pub version: Version,
}

pub struct Search<'a, 'g> {
    pub prover: &'a Prover<'g>,
    pub submission: &'a Submission,
    pub before: &'a Version,
    /// The case to mend, by its index in the lab.
    pub case: usize,
}

/// The edits so far, with which the case still fails.
#[derive(Clone, Default)]
struct Path {
    edits: Vec<Edit>,
    crashes: Vec<CrashLine>,
    /// How much of the case holds with them, where it goes on after a failed check.
    share: f64,
}

/// What came of running a candidate on the case.
struct Tried {
    submission: Submission,
    outcome: Outcome,
    cost: usize,
}

/// A candidate that moved the failure on.
struct Advance {
    path: Path,
    promise: f64,
    submission: Submission,
    failure: Failure,
}

impl Search<'_, '_> {
    /// It gives up once the budget has come to `limit`.
    pub fn run(&self, failure: &Failure, limit: usize) -> Result<Option<Repair>> {
        let share = self.before.outcome(self.case).map_or(0.0, |outcome| outcome.share);
        self.search(self.submission, failure, Path { share, ..Path::default() }, limit)
    }

    fn search(
        &self,
        submission: &Submission,
        failure: &Failure,
        mut path: Path,
        mut limit: usize,
    ) -> Result<Option<Repair>> {
        let Prover { grader, budget, jobs, .. } = *self.prover;
        let mut candidates = Candidates::find(grader, submission, failure, self.before, budget)?;
        path.crashes.extend(crash_line(&candidates, submission, failure));
        let (mut best, mut advances) = (None::<Repair>, Vec::<Advance>::new());
        let (mut tried, mut hurdles, mut detours) = (HashMap::new(), Vec::new(), 0);
        let (filter_until, halfway) =
            (budget.after_share(0.7, limit), budget.after_share(0.5, limit));

        while budget.spent() < limit {
            let next = candidates.next(filter_until, jobs, budget)?;
            if let Some(candidate) = &next {
                let Tried { submission, outcome, cost } =
                    self.try_one(candidate, &candidates, submission, &mut tried)?;
                budget.spend(cost);
                let path = path.then(&candidates.edits[candidate.rank]);
                if outcome.failure.is_none() {
                    if self.clears(&hurdles, &submission, candidates.most_cpu_seconds())?
                        && let Some(repair) =
                            self.prove(path, submission, best.as_ref(), &mut hurdles)?
                    {
                        if self.is_complete(&repair.version) {
                            return Ok(Some(repair));
                        }
                        limit = limit.min(budget.spent() + TRIES_TO_BETTER);
                        best = Some(repair);
                    }
                } else if let Some(now) = outcome.failure {
                    candidates.learn(candidate, &now);
                    let goes_further = outcome.share > path.share
                        || candidate.crashes_further_on
                        || is_further(&now, failure);
                    if goes_further && path.edits.len() < MOST_EDITS {
                        let (path, promise) =
                            (Path { share: outcome.share, ..path }, candidate.promise);
                        advances.push(Advance { path, promise, submission, failure: now });
                        advances.sort_by(|a, b| {
                            a.path
                                .share
                                .total_cmp(&b.path.share)
                                .then(a.promise.total_cmp(&b.promise))
                        });
                    }
                }
            }
            let is_due = |advance: &mut Advance| {
                let stands_out = advance.promise > 4.0 * candidates.best_left();
                let is_time =
                    next.is_none() || detours == 0 && (stands_out || budget.spent() > halfway);
                is_time && best.is_none() && detours < MOST_DETOURS
            };
            if let Some(Advance { path, submission, failure, .. }) = advances.pop_if(is_due) {
                detours += 1;
                let is_last_hope = next.is_none() && advances.is_empty();
                let limit = budget.after_share(if is_last_hope { 1.0 } else { 0.5 }, limit);
                if let Some(repair) = self.search(&submission, &failure, path, limit)? {
                    return Ok(Some(repair));
                }
            } else if next.is_none() {
                break;
            }
        }
        Ok(best)
    }

    /// Spare workers try the next candidates ahead. A result counts only when its turn comes, so
    /// the number of workers changes nothing but the time.
    fn try_one(
        &self,
        candidate: &Candidate,
        candidates: &Candidates,
        submission: &Submission,
        ahead: &mut HashMap<usize, Tried>,
    ) -> Result<Tried> {
        let (grader, jobs) = (self.prover.grader, self.prover.jobs);
        let (case, earlier, calibration) =
            (self.case, self.before.earlier(), &self.before.calibration);
        let seconds = candidates.most_cpu_seconds();
        let edits = &candidates.edits;
        let run = |&rank: &usize| {
            let edit = &edits[rank];
            let submission = submission.with_file(edit.path(), &edit.applied())?;
            let trial = grader.trial(&submission, seconds)?;
            // Manners know a question by its line, so they last only while no line moves.
            let lines = |text: &str| text.matches('\n').count();
            let moves_lines = lines(&edit.text) != lines(&edit.file.text[edit.start..edit.end]);
            let still_holds =
                |known: &&Arc<Calibration>| match known.manners.move_questions.is_empty() {
                    true => rank >= TRUSTED_RANKS,
                    false => !moves_lines,
                };
            if let Some(known) = calibration.as_ref().filter(still_holds) {
                trial.assume(known);
            }
            let outcome = trial.run(case, &earlier)?;
            let cost = trial.runs().max(1) * REAL_RUN + cost_of_runaway(&outcome);
            drop(trial);
            Ok(Tried { submission, outcome, cost })
        };
        if let Some(tried) = ahead.remove(&candidate.rank) {
            return Ok(tried);
        }
        let upcoming =
            candidates.upcoming().map(|next| next.rank).filter(|rank| !ahead.contains_key(rank));
        let ranks = [candidate.rank].into_iter().chain(upcoming).take(jobs.max(1)).collect_vec();
        let mut results = in_parallel(&ranks, jobs, run)?;
        ahead.extend(ranks[1..].iter().copied().zip(results.drain(1..)));
        Ok(results.remove(0))
    }

    /// Runs the cases on which earlier candidates fell, since that is cheaper than a grading.
    fn clears(&self, hurdles: &[usize], submission: &Submission, seconds: f64) -> Result<bool> {
        let trial = self.prover.grader.trial(submission, seconds)?;
        let mut clears = true;
        for case in hurdles.iter().rev().take(3) {
            let outcome = trial.run(*case, &self.before.earlier())?;
            self.prover.budget.spend(cost_of_runaway(&outcome));
            clears = outcome.failure.is_none();
            if !clears {
                break;
            }
        }
        self.prover.budget.spend(trial.runs() * REAL_RUN);
        Ok(clears)
    }

    /// Gives a repair if the edits gain marks, break nothing, and do better than `best`.
    fn prove(
        &self,
        path: Path,
        submission: Submission,
        best: Option<&Repair>,
        hurdles: &mut Vec<usize>,
    ) -> Result<Option<Repair>> {
        let version = self.prover.grade(&submission)?;
        let broken = version.worse_than(self.before);
        let merit = |version: &Version| (version.score(), std::cmp::Reverse(version.reviews()));
        let is_better = version.score() > self.before.score()
            && best.is_none_or(|best| merit(&version) > merit(&best.version));
        if !broken.is_empty() || !is_better {
            hurdles.extend(broken.into_iter().find(|case| self.before.has_passed(*case)));
            return Ok(None);
        }
        for crash in &path.crashes {
            if self.prover.silences(crash, &submission, &version)? {
                return Ok(None);
            }
        }
        let before = (self.submission, self.before);
        if !self.prover.holds_on_second_seed(before, (&submission, &version))? {
            return Ok(None);
        }
        // Only an edit that also passes what this one leaves is likely to be better.
        let left = version.failures().into_iter().find(|left| left.failure.played.launch.is_some());
        hurdles.extend(left.map(|left| left.case));
        Ok(Some(Repair { edits: path.edits, submission, version }))
    }

    /// Whether no better fix is to be hoped for: no run fails, and the case is not left to a person.
    fn is_complete(&self, version: &Version) -> bool {
        let is_sure = version.outcome(self.case).is_some_and(|outcome| outcome.doubts.is_empty());
        is_sure && version.failures().iter().all(|left| left.failure.played.launch.is_none())
    }
}

impl Path {
    fn then(&self, edit: &Edit) -> Path {
        let edits = self.edits.iter().chain([edit]).cloned().collect();
        Path { edits, ..self.clone() }
    }
}

fn crash_line(
    candidates: &Candidates,
    submission: &Submission,
    failure: &Failure,
) -> Option<CrashLine> {
    // A file that does not parse has run no line.
    let raised = candidates.raised().filter(|raised| !raised.is_syntax_error())?;
    let (file, line) = raised.frames.last()?;
    let code = submission.text_of(file).ok()?.lines().nth(line.checked_sub(1)?)?.trim().to_owned();
    // A `raise` is there for bad values, and a right program may never reach it.
    let is_deliberate = code.starts_with("raise ");
    (!is_deliberate).then(|| CrashLine { file: file.clone(), code, played: failure.played.clone() })
}

fn is_further(now: &Failure, before: &Failure) -> bool {
    let (input, earlier_input) = (Input::of(&now.played), Input::of(&before.played));
    let goes_on = start_alike(&now.played, &before.played)
        && input.starts_with(&earlier_input)
        && input != earlier_input;
    let is_past_crash = before.fault.crash.is_some()
        && now.fault.message != before.fault.message
        && input.steps() >= earlier_input.steps();
    let is_unreadable = |failure: &Failure| failure.fault.cause.as_deref() == Some(SYNTAX_ERROR);
    (goes_on || is_past_crash) && (is_unreadable(before) || !is_unreadable(now))
}
