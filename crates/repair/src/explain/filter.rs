//! Weighs an edit by what it changes in the failing run and in a few others.

use anyhow::Result;
use itertools::Itertools;

use super::budget::{self, WORK_IN_A_TRY};
use super::replay::{End, Input, Replay, Replayed, Seconds, Traced, start_alike};
use super::version::Version;
use engine::execute::Played;
use engine::grade::Grader;
use engine::submission::Submission;

/// How many other runs that fail, and that pass, are replayed too. Calls are short, and each says much.
const OTHER_DIALOGUES: [usize; 2] = [1, 1];
const OTHER_CALLS: [usize; 2] = [2, 4];
/// A longer dialogue costs more to replay than it tells.
const MOST_STEPS: usize = 30;

/// A step is taken to be endless at several times what the unedited program needed for it.
const LEAST_SECONDS: f64 = 0.016;
const SECONDS_FOR_WORK: f64 = 0.3e-6;
const WORK_FOR_A_BYTE: usize = 3;
/// Compiling a byte of the program takes as long as running this many of its statements and expressions.
const WORK_TO_COMPILE_A_BYTE: usize = 8;

// What is left of an edit's promise, from 0 to 1, for each thing that its replays show.
/// A favourite that crashes further on may have met a second slip.
const MEETS_NEW_CRASH: f64 = 0.2;
/// A favourite that runs long may only have got as far as the program's real work.
const RUNS_LONG: f64 = 0.1;
/// An earlier screen changes. That may be right, since a screen has parts that no case reads.
const CHANGES_EARLIER_SCREEN: f64 = 0.4;
/// An earlier call's value changes, for a favourite. That value was right, so others are dropped.
const CHANGES_EARLIER_VALUE: f64 = 0.05;
/// A run that passed may have wrong values, which its case did not judge or has excused.
const CHANGES_A_PASSING_RUN: f64 = 0.6;
/// The run ends before the step that failed.
const ENDS_EARLY: f64 = 0.03;
/// Another failing run crashes, or stays as it was. It may have a slip of its own.
const OTHER_FAILURE_CRASHES: f64 = 0.3;
const OTHER_FAILURE_STAYS: f64 = 0.4;

pub struct Filter<'a> {
    pub replay: Replay<'a>,
    /// The failing run, then other failing runs, then passing ones.
    pub traces: Vec<Traced>,
    pub failing: usize,
    pub played: Played,
    pub seconds: Seconds,
    /// The work of compiling the program, which every edit needs.
    compiling: usize,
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
            let inputs = inputs.filter(|input| input.typed.len() <= MOST_STEPS);
            let longest_first = inputs.sorted_by_key(|input| std::cmp::Reverse(input.steps()));
            longest_first.dedup().filter(|input| !own.starts_with(input))
        };
        let mut all = vec![own.clone()];
        let others_due = if own.requests.is_empty() { OTHER_DIALOGUES } else { OTHER_CALLS };
        all.extend(inputs(true).take(others_due[0]));
        let failing = all.len();
        all.extend(inputs(false).take(others_due[1]));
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
        if traces.len() < all.len() {
            return Ok(None);
        }
        let sources = submission.source_files().filter_map(|name| submission.folder().get(name));
        let compiling = WORK_TO_COMPILE_A_BYTE * sources.map(<[u8]>::len).max().unwrap_or(0);
        let seconds = time_limits(&traces, played, compiling);
        Ok(Some(Filter { replay, traces, failing, played: played.clone(), seconds, compiling }))
    }

    pub fn cost_of(&self, index: usize, run: &Replayed) -> usize {
        let work = self.traces.get(index).filter(|trace| trace.run.end != End::Endless);
        let Seconds { opening, later } = self.seconds;
        let lost = match run.end {
            End::Endless if run.checksums.len() > 1 => budget::tries_in(later),
            End::Endless => budget::tries_in(opening),
            _ => 0,
        };
        let compiling = if index == 0 { self.compiling } else { 0 };
        1 + lost + (compiling + work.map_or(0, |trace| trace.seen.total_work())) / WORK_IN_A_TRY
    }

    /// Whether the run gets as far as the failing one, and crashes at a line that no run reached before.
    pub fn crashes_further_on(&self, run: &Replayed) -> bool {
        let ran = || self.traces.iter().flat_map(|trace| &trace.seen.steps).flatten();
        let line = run
            .raised
            .as_ref()
            .filter(|raised| !raised.is_syntax_error())
            .and_then(|raised| raised.frames.last());
        run.checksums.len() >= self.traces[0].run.checksums.len()
            && line.is_some_and(|line| !ran().contains(line))
    }

    /// How far an edit's replays bear it out, from 0 to 1.
    pub fn promise(&self, runs: &[Replayed], is_favourite: bool, must_mend_all: bool) -> f64 {
        let Some((now, others)) = runs.split_first() else { return 0.0 };
        let before = &self.traces[0].run;
        let steps = before.checksums.len();
        let error = |run: &Replayed| {
            run.raised.as_ref().map(|raised| {
                (raised.kind.clone(), raised.message.clone(), raised.frames.last().cloned())
            })
        };
        let for_favourite = |promise: f64| if is_favourite { promise } else { 0.0 };
        match now.end {
            // The loop that was endless has been paid for, and a real run would only pay again.
            End::Endless if before.end == End::Endless && now.checksums.len() <= steps => {
                return 0.0;
            }
            End::Endless => return for_favourite(RUNS_LONG),
            End::Raised => {
                let is_further = match before.end {
                    End::Raised => error(now) != error(before) && now.checksums.len() >= steps,
                    _ => self.crashes_further_on(now),
                };
                return if is_further { for_favourite(MEETS_NEW_CRASH) } else { 0.0 };
            }
            _ if now.checksums == before.checksums => return 0.0,
            _ => {}
        }
        let changes_earlier = match self.played.requests.is_empty() {
            true => CHANGES_EARLIER_SCREEN,
            false => for_favourite(CHANGES_EARLIER_VALUE),
        };
        let earlier = steps.saturating_sub(1);
        let own = match now.checksums.len() > earlier {
            true if now.checksums[..earlier] == before.checksums[..earlier] => 1.0,
            true => changes_earlier,
            false => ENDS_EARLY,
        };
        let of_other = |(index, (now, before)): (usize, (&Replayed, &Traced))| {
            let has_failed = index + 1 < self.failing;
            let is_same = now.checksums == before.run.checksums;
            let stops = matches!(now.end, End::Raised | End::Endless);
            match has_failed {
                true if must_mend_all && (stops || is_same) => 0.0,
                true if stops => OTHER_FAILURE_CRASHES,
                true if is_same => OTHER_FAILURE_STAYS,
                false if stops && now.end != before.run.end => 0.0,
                false if !is_same => CHANGES_A_PASSING_RUN,
                _ => 1.0,
            }
        };
        own * others.iter().zip(&self.traces[1..]).enumerate().map(of_other).product::<f64>()
    }
}

fn time_limits(traces: &[Traced], played: &Played, compiling: usize) -> Seconds {
    let finished = |trace: &Traced| {
        let endless = usize::from(trace.run.end == End::Endless);
        trace.seen.work[..trace.seen.work.len().saturating_sub(endless)].to_vec()
    };
    let work = traces.iter().map(finished).collect_vec();
    // A program that goes wrong early has yet to read its files, or to go through them in a turn.
    let fixtures = played.launch.iter().flat_map(|launch| &launch.fixtures);
    let reading = WORK_FOR_A_BYTE * fixtures.map(|fixture| fixture.content.len()).sum::<usize>();
    let opening = work.iter().filter_map(|steps| steps.first()).max().map_or(0, |work| *work);
    let later = work.iter().flat_map(|steps| steps.iter().skip(1)).max().map_or(0, |work| *work);
    let seconds = |work: usize| LEAST_SECONDS + work as f64 * SECONDS_FOR_WORK;
    let later = seconds(later.max(reading));
    Seconds { opening: seconds(opening + compiling) + later, later }
}
