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

use super::budget::{REAL_RUN, TRIES};
use super::candidates::{Candidate, Candidates};
use super::evidence::Step;
use super::hurdle::{Hurdle, is_another_game};
use super::proof::{CrashLine, Prover, are_whole};
use super::proposal::{Proposal, crashes_first};
use super::replay::{Input, start_alike};
use super::version::{Failed, Version, hides_the_rest, is_syntax_error};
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
    /// `None` if it fell at another case's hurdle.
    outcome: Option<Outcome>,
    cost: usize,
}

/// A candidate that moved the failure on.
struct Advance {
    path: Path,
    promise: f64,
    submission: Submission,
    failure: Failure,
}

/// The search for one more edit, after those of a path.
struct Level<'l, 'c> {
    submission: &'l Submission,
    failure: &'l Failure,
    path: Path,
    candidates: Candidates<'c>,
    limit: usize,
    best: Option<Repair>,
    /// The best is last.
    advances: Vec<Advance>,
    hurdles: Vec<Hurdle>,
    /// By rank. They hold only for the hurdles that were known when they ran.
    tried_ahead: HashMap<usize, Tried>,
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
        limit: usize,
    ) -> Result<Option<Repair>> {
        let Prover { grader, budget, jobs, .. } = *self.prover;
        let candidates = Candidates::find(grader, submission, failure, self.before, budget)?;
        path.crashes.extend(crash_line(&candidates, submission, failure));
        let mut level = Level {
            submission,
            failure,
            path,
            candidates,
            limit,
            best: None,
            advances: Vec::new(),
            hurdles: Vec::new(),
            tried_ahead: HashMap::new(),
        };
        let filter_until = budget.after_share(SHARE_FOR_REPLAYS, limit);
        let detour_by = budget.after_share(SHARE_FOR_DETOUR, limit);
        let mut detours = 0;

        while budget.spent() < level.limit {
            // What a detour would need is not spent on replays.
            let until = if level.advances.is_empty() { level.limit } else { filter_until };
            let next = level.candidates.next([filter_until, until], jobs, budget)?;
            if let Some(candidate) = &next
                && let Some(repair) = self.consider(candidate, &mut level)?
            {
                return Ok(Some(repair));
            }
            let is_due = |advance: &mut Advance| {
                let stands_out = advance.promise > STANDS_OUT * level.candidates.best_left();
                let is_time =
                    next.is_none() || detours == 0 && (stands_out || budget.spent() > detour_by);
                is_time && level.best.is_none() && detours < MOST_DETOURS
            };
            if let Some(advance) = level.advances.pop_if(is_due) {
                detours += 1;
                let limit = match next.is_none() && level.advances.is_empty() {
                    true => level.limit,
                    false => budget.after_share(SHARE_FOR_DETOUR, level.limit),
                };
                if let Some(repair) = self.detour(advance, limit)? {
                    return Ok(Some(repair));
                }
            } else if next.is_none() {
                break;
            }
        }
        Ok(level.best)
    }

    /// Runs a candidate. It gives a repair that is borne out, and leaves anything less with the level.
    fn consider(&self, candidate: &Candidate, level: &mut Level) -> Result<Option<Repair>> {
        let Tried { submission, outcome, cost } = self.try_one(candidate, level)?;
        let budget = self.prover.budget;
        budget.spend(cost);
        let Some(Outcome { failure, share, .. }) = outcome else { return Ok(None) };
        let (mut path, known_hurdles) = (level.path.clone(), level.hurdles.len());
        path.edits.push(Proposal {
            suggestion: level.candidates.edits[candidate.rank].clone(),
            is_for_crash: hides_the_rest(level.failure),
        });
        if let Some(failure) = failure {
            let (path, promise) = (Path { share, ..path }, candidate.promise);
            level.note(self.case, candidate, Advance { path, promise, submission, failure });
        } else if let Some(repair) = self.prove(&path, &mut level.hurdles)?
            && level.best.as_ref().is_none_or(|best| repair.merit() > best.merit())
        {
            if repair.is_borne_out {
                return Ok(Some(repair));
            }
            level.limit = level.limit.min(budget.spent() + TRIES_TO_BETTER);
            level.best = Some(repair);
        }
        if level.hurdles.len() > known_hurdles {
            level.tried_ahead.clear();
        }
        Ok(None)
    }

    fn detour(&self, advance: Advance, limit: usize) -> Result<Option<Repair>> {
        let Advance { path, submission, failure, .. } = advance;
        // Past a plain crash the program may earn marks, though this case still fails.
        if path.edits.iter().all(|edit| edit.is_for_crash && edit.suggestion.is_plain())
            && let Some(repair) = self.prove(&path, &mut Vec::new())?
            && repair.is_borne_out
        {
            return Ok(Some(repair));
        }
        self.search(&submission, &failure, path, limit)
    }

    /// Spare workers try the next candidates ahead. A result counts only when its turn comes, so
    /// the number of workers changes nothing but the time.
    fn try_one(&self, candidate: &Candidate, level: &mut Level) -> Result<Tried> {
        let Level { submission, failure, candidates, hurdles, tried_ahead: ahead, .. } = level;
        let (grader, jobs) = (self.prover.grader, self.prover.jobs);
        let (earlier, calibration) = (self.before.earlier(), &self.before.calibration);
        let own = Hurdle { case: self.case, failure: (*failure).clone() };
        let left = self.before.failing_code().into_iter().map(Hurdle::from).collect_vec();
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
            let left = left.iter().filter(|_| edits[rank].must_mend_all(&failure.played));
            let (outcome, lost) = own.run_past(hurdles.iter().chain(left), &trial, &earlier)?;
            let cost = trial.runs().max(1) * REAL_RUN + lost;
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

    /// Grades the edits. `hurdles` gains a case that a better candidate would have to pass.
    fn prove(&self, path: &Path, hurdles: &mut Vec<Hurdle>) -> Result<Option<Repair>> {
        let mut steps = self.prover.steps_so_far(self.before, &path.edits)?;
        // An edit may earn nothing only because it leads on to a crash, which is then mended first.
        if !are_whole(&steps, &path.edits)
            && let Some(edits) = crashes_first(&path.edits)
        {
            steps = self.prover.steps_so_far(self.before, &edits)?;
        }
        let Some(after) = steps.last().map(|step| step.after.clone()) else { return Ok(None) };
        let broken = after.worse_than(self.before);
        if !are_whole(&steps, &path.edits)
            || after.score() <= self.before.score()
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

impl Level<'_, '_> {
    /// Takes in a candidate after which the case still fails.
    fn note(&mut self, case: usize, candidate: &Candidate, advance: Advance) {
        let (before, now) = (self.failure, &advance.failure);
        let suggestion = &self.candidates.edits[candidate.rank];
        let gains = advance.path.share > self.path.share;
        let goes_further = gains || candidate.crashes_further_on || is_further(now, before);
        // A step that earns nothing is offered only next to a crash.
        let may_be_offered =
            gains || hides_the_rest(before) || now.fault.crash.is_some() || suggestion.is_plain();
        let may_lead_on = may_be_offered && !suggestion.must_mend_all(&before.played);
        self.candidates.learn(candidate, now);
        let is_known = |it: &Hurdle| !is_another_game(now, &it.failure);
        if is_another_game(now, before) && !self.hurdles.iter().any(is_known) {
            self.hurdles.push(Hurdle { case, failure: now.clone() });
        }
        if goes_further && may_lead_on && advance.path.edits.len() < MOST_EDITS {
            self.advances.push(advance);
            self.advances.sort_by(Advance::compare);
        }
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
