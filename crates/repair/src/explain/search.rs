//! Looks for the edits that mend one failed case.
//!
//! Each candidate is run on that case alone, and the few that pass it are graded in full. One that
//! only moves the failure further on may have met a second slip, so the search goes on from it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::budget::{REAL_RUN, TRIES, cost_of_runaway};
use super::candidates::{Candidate, Candidates};
use super::evidence::Step;
use super::proof::{CrashLine, Prover};
use super::proposal::{Proposal, crashes_first};
use super::replay::{Input, start_alike};
use super::version::{Failed, Version, is_syntax_error};
use engine::execute::{Calibration, Failure, Outcome};
use engine::grade::in_parallel;
use engine::submission::Submission;

/// How many slips may stand in the way of one case.
const MOST_EDITS: usize = 5;
const MOST_DETOURS: usize = 3;
/// Where the program's manners were only guessed, the likeliest edits have them learnt afresh.
const TRUSTED_RANKS: usize = 8;
/// What may go on bettering a fix that the other cases do not bear out.
const TRIES_TO_BETTER: usize = TRIES / 8;
/// Replays stop at this share of a search's budget, which leaves the rest for real runs.
const SHARE_FOR_REPLAYS: f64 = 0.7;
/// A detour is taken at this share at the latest, and gets this share of what is left.
const SHARE_FOR_DETOUR: f64 = 0.5;
/// A detour is taken at once if it promises this many times as much as any other edit.
const STANDS_OUT: f64 = 4.0;
const MOST_HURDLES: usize = 3;

pub struct Search<'a, 'g> {
    pub prover: &'a Prover<'g>,
    pub before: &'a Rc<Version>,
    /// The case to mend, by its index in the lab.
    pub case: usize,
}

/// The edits so far, each made to the text that the one before it left.
#[derive(Clone, Default)]
struct Path {
    edits: Vec<Proposal>,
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

/// Where an earlier candidate fell, or a failure that it left.
#[derive(Clone)]
struct Hurdle {
    case: usize,
    failure: Failure,
}

/// Steps that mend the case.
struct Repair {
    steps: Vec<Step>,
    /// Whether the grading after them bears them out. If not, one with further fixes yet may.
    is_borne_out: bool,
}

impl Search<'_, '_> {
    /// It gives up once the budget has come to `limit`.
    pub fn run(&self, failure: &Failure, limit: usize) -> Result<Option<Vec<Step>>> {
        let share = self.before.outcome(self.case).map_or(0.0, |outcome| outcome.share);
        let path = Path { share, ..Path::default() };
        Ok(self.search(&self.before.submission, failure, path, limit)?.map(|repair| repair.steps))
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
        let filter_until = budget.after_share(SHARE_FOR_REPLAYS, limit);
        let detour_by = budget.after_share(SHARE_FOR_DETOUR, limit);

        while budget.spent() < limit {
            let next = candidates.next(filter_until, jobs, budget)?;
            if let Some(candidate) = &next {
                let Tried { submission, outcome, cost } =
                    self.try_one(candidate, &candidates, (submission, failure), &mut tried)?;
                budget.spend(cost);
                let suggestion = &candidates.edits[candidate.rank];
                let is_for_crash = failure.fault.crash.is_some();
                let mut path = path.clone();
                path.edits.push(Proposal { suggestion: suggestion.clone(), is_for_crash });
                if let Some(now) = outcome.failure {
                    let goes_further = outcome.share > path.share
                        || candidate.crashes_further_on
                        || is_further(&now, failure);
                    let may_lead_on = !suggestion.must_mend_all(&failure.played);
                    candidates.learn(candidate, &now);
                    if goes_further && may_lead_on && path.edits.len() < MOST_EDITS {
                        let (path, promise) =
                            (Path { share: outcome.share, ..path }, candidate.promise);
                        advances.push(Advance { path, promise, submission, failure: now });
                        advances.sort_by(Advance::compare);
                    }
                } else {
                    let mut to_clear = hurdles.clone();
                    if suggestion.must_mend_all(&failure.played) {
                        to_clear.extend(self.before.failing_code().into_iter().map(Hurdle::from));
                    }
                    if self.clears(&to_clear, &submission, candidates.most_cpu_seconds())?
                        && let Some(repair) = self.prove(&path, &mut hurdles)?
                        && best.as_ref().is_none_or(|best| repair.merit() > best.merit())
                    {
                        if repair.is_borne_out {
                            return Ok(Some(repair));
                        }
                        limit = limit.min(budget.spent() + TRIES_TO_BETTER);
                        best = Some(repair);
                    }
                }
            }
            let is_due = |advance: &mut Advance| {
                let stands_out = advance.promise > STANDS_OUT * candidates.best_left();
                let is_time =
                    next.is_none() || detours == 0 && (stands_out || budget.spent() > detour_by);
                is_time && best.is_none() && detours < MOST_DETOURS
            };
            if let Some(Advance { path, submission, failure, .. }) = advances.pop_if(is_due) {
                detours += 1;
                // Past a plain crash the program may earn marks, though this case still fails.
                if path.edits.iter().all(|edit| edit.is_for_crash && edit.suggestion.is_plain())
                    && let Some(repair) = self.prove(&path, &mut Vec::new())?
                    && repair.is_borne_out
                {
                    return Ok(Some(repair));
                }
                let is_last_hope = next.is_none() && advances.is_empty();
                let limit =
                    if is_last_hope { limit } else { budget.after_share(SHARE_FOR_DETOUR, limit) };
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
        (submission, failure): (&Submission, &Failure),
        ahead: &mut HashMap<usize, Tried>,
    ) -> Result<Tried> {
        let (grader, jobs) = (self.prover.grader, self.prover.jobs);
        let (case, earlier, calibration) =
            (self.case, self.before.earlier(), &self.before.calibration);
        let seconds = candidates.most_cpu_seconds();
        let edits = &candidates.edits;
        let run = |&rank: &usize| {
            let edit = &edits[rank].edit;
            let submission = submission.patched(std::slice::from_ref(edit))?;
            let trial = grader.trial(&submission, seconds)?;
            // Manners know a question by its line, so they last only while no line moves.
            let still_holds =
                |known: &&Arc<Calibration>| match known.manners.move_questions.is_empty() {
                    true => rank >= TRUSTED_RANKS,
                    false => edit.shift() == 0,
                };
            if let Some(known) = calibration.as_ref().filter(still_holds) {
                trial.assume(known);
            }
            // The one game that failed is far cheaper than all the games of the case.
            let outcome = match trial.replay(failure)? {
                Some(outcome) if outcome.failure.is_some() => outcome,
                _ => trial.run(case, &earlier)?,
            };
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

    /// Runs the last few hurdles, since that is cheaper than a grading.
    fn clears(&self, hurdles: &[Hurdle], submission: &Submission, seconds: f64) -> Result<bool> {
        let trial = self.prover.grader.trial(submission, seconds)?;
        let mut clears = true;
        let others = hurdles.iter().rev().filter(|hurdle| hurdle.case != self.case);
        for Hurdle { case, failure } in others.unique_by(|hurdle| hurdle.case).take(MOST_HURDLES) {
            let in_full = || trial.run(*case, &self.before.earlier());
            let outcome = trial.replay(failure)?.map_or_else(in_full, Ok)?;
            self.prover.budget.spend(cost_of_runaway(&outcome));
            clears = outcome.failure.is_none();
            if !clears {
                break;
            }
        }
        self.prover.budget.spend(trial.runs() * REAL_RUN);
        Ok(clears)
    }

    /// Grades the edits. `hurdles` gains a case that a better candidate would have to pass.
    fn prove(&self, path: &Path, hurdles: &mut Vec<Hurdle>) -> Result<Option<Repair>> {
        let mut steps = self.prover.steps(self.before, &path.edits)?;
        // An edit may earn nothing only because it leads on to a crash, which is then mended first.
        if steps.is_none()
            && let Some(edits) = crashes_first(&path.edits)
        {
            steps = self.prover.steps(self.before, &edits)?;
        }
        let steps = steps.unwrap_or_default();
        let Some(after) = steps.last().map(|step| step.after.clone()) else { return Ok(None) };
        let broken = after.worse_than(self.before);
        if after.score() <= self.before.score()
            || !broken.iter().all(|case| after.has_crashed(*case))
        {
            let has_broken = |left: &Failed| self.before.has_passed(left.case);
            hurdles.extend(after.failures().into_iter().find(has_broken).map(Hurdle::from));
            return Ok(None);
        }
        for crash in &path.crashes {
            if self.prover.silences(crash, &after)? {
                return Ok(None);
            }
        }
        for step in &steps {
            if self.prover.wastes(&step.suggestion.edit.file, self.before, &after)?
                || self.prover.deadens(&step.suggestion, &after)?
            {
                return Ok(None);
            }
        }
        let is_borne_out =
            steps.iter().all(|step| step.is_borne_out(self.prover.grader.lab(), &after));
        if is_borne_out && !self.prover.holds_on_new_games(self.before, &after)? {
            return Ok(None);
        }
        hurdles.extend(after.failing_code().first().copied().map(Hurdle::from));
        Ok(Some(Repair { steps, is_borne_out }))
    }
}

impl From<Failed<'_>> for Hurdle {
    fn from(failed: Failed) -> Hurdle {
        Hurdle { case: failed.case, failure: failed.failure.clone() }
    }
}

impl Repair {
    fn merit(&self) -> Option<(bool, f64, Reverse<usize>)> {
        let after = &self.steps.last()?.after;
        Some((self.is_borne_out, after.score(), Reverse(after.reviews())))
    }
}

impl Advance {
    fn compare(&self, other: &Advance) -> std::cmp::Ordering {
        self.path.share.total_cmp(&other.path.share).then(self.promise.total_cmp(&other.promise))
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
    (goes_on || is_past_crash) && (is_syntax_error(before) || !is_syntax_error(now))
}
