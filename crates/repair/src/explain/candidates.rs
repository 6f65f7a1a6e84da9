//! The edits for one failure, in the order in which they are worth a real run.
//!
//! They come ranked by `edits::fixes`. Replaying the failing run then drops those that change
//! nothing or crash, and puts first those that change only the step which went wrong.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use super::budget::{self, Budget, EDITS_IN_A_TRY, LISTING, REPLAY_JOB, TRIES, cost_of_tracing};
use super::filter::Filter;
use super::replay::{Input, Raised, start_alike};
use super::version::Version;
use crate::edits::{self, Suggestion};
use engine::execute::Failure;
use engine::grade::{Grader, in_parallel};
use engine::submission::Submission;

const FIRST_BATCH: usize = 16;
const LARGEST_BATCH: usize = 256;
/// The likeliest edits get a real run even if the replay is against them.
const FAVOURITES: usize = 8;
/// A real run costs many replays, so it waits while edits of nearly its weight are unfiltered.
const PATIENCE: f64 = 2.0;
/// What is left of an edit's promise each time that one which replays as it does has failed.
const DOUBT: f64 = 0.6;
/// What it costs when an edit stalls, or breaks another limit of the sandbox.
const SECONDS_LOST: f64 = 3.0;
/// A real run has many steps, and may go on to work that the failing run never reached.
const LEAST_SECONDS: f64 = 0.3;
const MARGIN: f64 = 5.0;

pub struct Candidates<'a> {
    pub edits: Vec<Suggestion>,
    /// `None` for a failure that no run led to, or whose run cannot be replayed.
    filter: Option<Filter<'a>>,
    filtered: usize,
    /// With the most promising last.
    promising: Vec<Candidate>,
    /// Checksums of runs that a real run has shown to be wrong.
    refuted: HashSet<u32>,
}

#[derive(Clone)]
pub struct Candidate {
    /// Its place in `edits`.
    pub rank: usize,
    pub promise: f64,
    pub crashes_further_on: bool,
    checksums: Vec<u32>,
}

impl<'a> Candidates<'a> {
    /// `others` gives further runs, which tell good edits from bad and show which lines are sound.
    pub fn find(
        grader: &'a Grader,
        submission: &Submission,
        failure: &Failure,
        others: &Version,
        budget: &Budget,
    ) -> Result<Self> {
        let filter = Filter::new(grader, submission, &failure.played, others)?;
        let launch = failure.played.launch.as_deref();
        let files = match launch.and_then(|launch| launch.program.python_file()) {
            Some(file) => vec![file],
            None => failure.fault.location.iter().map(|at| at.file.as_str()).collect(),
        };
        let traces = filter.iter().flat_map(|filter| {
            filter.traces.iter().take(1).chain(filter.traces.iter().skip(filter.failing))
        });
        let fixtures = grader.lab().spec.fixtures.values().map(|fixture| &fixture.path);
        let blamed = failure.fault.location.iter().map(|at| (&at.file, at.line));
        let evidence = json!({
            "files": files, "traces": traces.collect_vec(),
            "fixtures": fixtures.collect_vec(), "blamed": blamed.collect_vec(),
            "most": TRIES.saturating_sub(budget.spent()),
        });
        let edits = edits::fixes(grader.runner(), submission.folder(), &evidence)?;
        let tracing = filter.as_ref().map_or(0, |filter| cost_of_tracing(&filter.traces));
        budget.spend(tracing + LISTING + edits.len() / EDITS_IN_A_TRY);
        Ok(Candidates {
            edits,
            filter,
            filtered: 0,
            promising: Vec::new(),
            refuted: HashSet::new(),
        })
    }

    /// The uncaught error of the failing run.
    pub fn raised(&self) -> Option<&Raised> {
        self.filter.as_ref()?.traces[0].run.raised.as_ref()
    }

    /// A time limit for real runs, well above what the program has needed.
    pub fn most_cpu_seconds(&self) -> f64 {
        self.filter
            .as_ref()
            .map_or(f64::INFINITY, |filter| LEAST_SECONDS + MARGIN * filter.seconds.opening)
    }

    /// The next to try. Replays stop at `filter_until`, or at `limit` while nothing is left to try.
    pub fn next(
        &mut self,
        [filter_until, limit]: [usize; 2],
        jobs: usize,
        budget: &Budget,
    ) -> Result<Option<Candidate>> {
        loop {
            let refuted = &self.refuted;
            self.promising.retain(|one| !one.checksums.iter().any(|sum| refuted.contains(sum)));
            let best = self.promising.last().map_or(0.0, |best| best.promise);
            let until = if self.promising.is_empty() { limit } else { filter_until };
            match self.edits.get(self.filtered).filter(|_| budget.spent() < until) {
                Some(next) if best < next.weight * PATIENCE => self.filter_more(jobs, budget)?,
                _ => return Ok(self.promising.pop()),
            }
        }
    }

    /// Those that are likely to come next.
    pub fn upcoming(&self) -> impl Iterator<Item = &Candidate> {
        self.promising.iter().rev()
    }

    /// The most that any edit still to come may promise.
    pub fn best_left(&self) -> f64 {
        let unfiltered = self.edits.get(self.filtered).map_or(0.0, |edit| edit.weight);
        self.promising.last().map_or(unfiltered, |best| best.promise.max(unfiltered))
    }

    /// Learns from a candidate's failure what to expect of those that behaved as it did.
    pub fn learn(&mut self, candidate: &Candidate, failure: &Failure) {
        let Some(filter) = &self.filter else { return };
        let (before, now) = (Input::of(&filter.played), Input::of(&failure.played));
        let same_start = start_alike(&filter.played, &failure.played);
        if let Some(step) = before.place_of_last_step(&now).filter(|_| same_start) {
            // What the unedited program printed on its way to the failure was judged to be right.
            let right = filter.traces[0].run.checksums.split_last().map_or(&[][..], |(_, it)| it);
            self.refuted.extend(candidate.checksums.get(step).filter(|sum| !right.contains(sum)));
            return;
        }
        // It failed on input that the replay lacks, where one that looks the same may yet do better.
        let is_alike = |other: &&mut Candidate| other.checksums == candidate.checksums;
        self.promising.iter_mut().filter(is_alike).for_each(|other| other.promise *= DOUBT);
        self.sort();
    }

    fn sort(&mut self) {
        self.promising.sort_by(|a, b| a.promise.total_cmp(&b.promise).then(b.rank.cmp(&a.rank)));
    }

    fn filter_more(&mut self, jobs: usize, budget: &Budget) -> Result<()> {
        let heaviest =
            self.filter.as_ref().map_or(1, |filter| filter.cost_of(0, &filter.traces[0].run));
        let size = (2 * self.filtered).clamp(FIRST_BATCH, LARGEST_BATCH);
        let size = size.min(1 + 2 * LARGEST_BATCH / heaviest);
        let ranks = self.filtered..self.edits.len().min(self.filtered + size);
        self.filtered = ranks.end;
        let batch = &self.edits[ranks.clone()];
        let Some(filter) = &self.filter else {
            let unfiltered = |rank: usize| Candidate {
                rank,
                promise: self.edits[rank].weight,
                crashes_further_on: false,
                checksums: Vec::new(),
            };
            self.promising.splice(0..0, ranks.rev().map(unfiltered));
            return Ok(());
        };
        let shares = batch.chunks(batch.len().div_ceil(jobs.max(1)).max(FIRST_BATCH)).collect_vec();
        let replay = |share: &&[Suggestion]| {
            let edits = share.iter().map(|suggestion| &suggestion.edit).collect_vec();
            filter.replay.run_edited(&edits, &filter.traces[0].run, filter.seconds)
        };
        budget.spend(REPLAY_JOB);
        for (rank, runs) in ranks.zip(in_parallel(&shares, jobs, replay)?.into_iter().flatten()) {
            let costs = runs.iter().enumerate().map(|(index, run)| filter.cost_of(index, run));
            budget.spend(if runs.is_empty() {
                budget::tries_in(SECONDS_LOST)
            } else {
                costs.sum()
            });
            let edit = &self.edits[rank];
            let must_mend_all = edit.must_mend_all(&filter.played);
            let promise = edit.weight * filter.promise(&runs, rank < FAVOURITES, must_mend_all);
            if promise > 0.0 {
                let checksums = runs[0].checksums.clone();
                let crashes_further_on = filter.crashes_further_on(&runs[0]);
                self.promising.push(Candidate { rank, promise, crashes_further_on, checksums });
            }
        }
        self.sort();
        Ok(())
    }
}
