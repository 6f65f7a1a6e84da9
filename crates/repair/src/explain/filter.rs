//! Weighs an edit by what it changes in the failing run and in a few others.

use anyhow::Result;
use itertools::Itertools;

use super::budget::{self, WORK_IN_A_TRY};
use super::replay::{End, Input, Replay, Replayed, Traced, start_alike};
use super::version::Version;
use engine::execute::Played;
use engine::grade::Grader;
use engine::submission::Submission;

const OTHER_FAILING_RUNS: usize = 2;
const PASSING_RUNS: usize = 2;

pub struct Filter<'a> {
    pub replay: Replay<'a>,
    /// The failing run, then other failing runs, then passing ones.
    pub traces: Vec<Traced>,
    pub failing: usize,
    pub played: Played,
    /// The CPU time after which a replay is taken to be endless.
    pub seconds: f64,
}

impl<'a> Filter<'a> {
    pub fn new(
        grader: &'a Grader,
        submission: &Submission,
        played: &Played,
        others: &Version,
    ) -> Result<Option<Self>> {
        let own = Input::of(played);
        let inputs = |failing: bool| {
            let outcomes = others.outcomes().filter(|(_, one)| one.failure.is_some() == failing);
            let runs = outcomes
                .map(|(_, one)| one.failure.as_ref().map_or(&one.played, |its| &its.played));
            let inputs = runs.filter(|run| start_alike(run, played)).map(Input::of);
            let longest_first = inputs.sorted_by_key(|input| std::cmp::Reverse(input.steps()));
            longest_first.dedup().filter(|input| !own.starts_with(input))
        };
        let mut all = vec![own.clone()];
        all.extend(inputs(true).take(OTHER_FAILING_RUNS));
        let failing = all.len();
        // Calls are many and short, and each that passes says much.
        all.extend(inputs(false).take(PASSING_RUNS * if own.requests.is_empty() { 1 } else { 2 }));
        let Some(mut replay) = Replay::new(grader.runner(), submission, played, &all)? else {
            return Ok(None);
        };
        // If the game was never recognised, the failing run may have stopped at a set-up question.
        let lab = grader.lab();
        if lab.spec.manners.is_some() && others.calibration.is_none() {
            let answers = |topic| lab.vocabulary.answers(topic).into_iter();
            replay.add_guesses(
                &answers("answer_name").take(1).chain(answers("answer_other")).collect_vec(),
            );
        }
        let traces = replay.trace()?;
        let finished = traces.iter().filter(|trace| trace.run.end != End::Endless);
        let work = finished.map(|trace| trace.work).max().unwrap_or(0);
        // A program that crashes early has yet to read its files.
        let fixtures = played.launch.iter().flat_map(|launch| &launch.fixtures);
        let bytes: usize = fixtures.map(|fixture| fixture.content.len()).sum();
        let seconds = 0.04 + work.max(3 * bytes) as f64 * 0.5e-6;
        let is_whole = traces.len() == all.len();
        Ok(is_whole.then(|| Filter { replay, traces, failing, played: played.clone(), seconds }))
    }

    pub fn cost_of(&self, run: usize, end: End) -> usize {
        match (end, self.traces.get(run)) {
            (End::Endless, _) | (_, None) => budget::tries_in(self.seconds),
            (_, Some(trace)) if trace.run.end == End::Endless => budget::tries_in(self.seconds) / 2,
            (_, Some(trace)) => 1 + trace.work / WORK_IN_A_TRY,
        }
    }

    /// Whether the run gets as far as the failing one, and crashes at a line that no run reached before.
    pub fn crashes_further_on(&self, run: &Replayed) -> bool {
        let ran = || self.traces.iter().flat_map(|trace| &trace.steps).flatten();
        let line = run
            .raised
            .as_ref()
            .filter(|raised| !raised.is_syntax_error())
            .and_then(|raised| raised.frames.last());
        run.checksums.len() >= self.traces[0].run.checksums.len()
            && line.is_some_and(|line| !ran().contains(line))
    }

    /// How far an edit's replays bear it out, from 0 to 1.
    pub fn promise(&self, runs: &[Replayed], is_favourite: bool) -> f64 {
        let Some((now, others)) = runs.split_first() else { return 0.0 };
        let before = &self.traces[0].run;
        let steps = before.checksums.len();
        let error = |run: &Replayed| {
            run.raised.as_ref().map(|raised| {
                (raised.kind.clone(), raised.message.clone(), raised.frames.last().cloned())
            })
        };
        match now.end {
            End::Endless => return if is_favourite { 0.1 } else { 0.0 },
            // Another error, further on, may be a second slip.
            End::Raised if before.end == End::Raised && error(now) != error(before) => {
                return if is_favourite && now.checksums.len() >= steps { 0.2 } else { 0.0 };
            }
            End::Raised => {
                return if is_favourite && self.crashes_further_on(now) { 0.2 } else { 0.0 };
            }
            _ if now.checksums == before.checksums => return 0.0,
            _ => {}
        }
        // What a call returns is right or wrong as a whole. A screen has parts that no case reads.
        let disturbed = match (self.played.requests.is_empty(), is_favourite) {
            (true, _) => 0.4,
            (false, true) => 0.05,
            (false, false) => 0.0,
        };
        let earlier = steps.saturating_sub(1);
        let own = match now.checksums.get(..earlier) {
            Some(sums) if sums == &before.checksums[..earlier] && now.checksums.len() > earlier => {
                1.0
            }
            Some(_) if now.checksums.len() > earlier => disturbed,
            _ => 0.03,
        };
        let of_others =
            others.iter().zip(&self.traces[1..]).enumerate().map(|(index, (now, before))| {
                let (has_failed, is_same) =
                    (index + 1 < self.failing, now.checksums == before.run.checksums);
                match now.end {
                    End::Raised | End::Endless if !has_failed && now.end != before.run.end => 0.0,
                    End::Raised | End::Endless if has_failed => 0.3,
                    _ if has_failed && is_same => 0.4,
                    _ if !has_failed && !is_same => f64::sqrt(disturbed),
                    _ => 1.0,
                }
            });
        own * of_others.product::<f64>()
    }
}
