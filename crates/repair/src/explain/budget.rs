//! Bounds a search by a count, so that it does the same on every machine.
//!
//! A try is one replay of a short program. Other work counts as the tries that would take as long.

use std::cell::Cell;

use super::replay::Traced;
use engine::execute::Outcome;
use engine::transcript::Stop;

pub const TRIES: usize = 5000;
/// A start of the program in the sandbox, with its dialogue and its judging.
pub const REAL_RUN: usize = 5;
/// Starting the process that forks a batch of replays.
pub const REPLAY_JOB: usize = 2 * REAL_RUN;
/// Reading output until its limit is met.
const FLOOD: usize = 10 * REAL_RUN;
/// Making new inputs for a function, and calling the solution and the program on them.
pub const NEW_INPUTS: usize = 4 * REAL_RUN;
/// Starting an interpreter to list the edits, and how many it lists in the time of a try.
pub const LISTING: usize = 4 * REAL_RUN;
pub const EDITS_IN_A_TRY: usize = 20;
/// The statements and expressions that take as long to run as a replay takes to start.
pub const WORK_IN_A_TRY: usize = 50_000;
const TRIES_IN_A_SECOND: f64 = 300.0;

pub struct Budget<'a> {
    spent: Cell<usize>,
    on_progress: &'a dyn Fn(usize, usize),
}

impl<'a> Budget<'a> {
    pub fn new(on_progress: &'a dyn Fn(usize, usize)) -> Self {
        Budget { spent: Cell::new(0), on_progress }
    }

    pub fn spend(&self, tries: usize) {
        self.spent.set(TRIES.min(self.spent() + tries));
        (self.on_progress)(self.spent(), TRIES);
    }

    pub fn spent(&self) -> usize {
        self.spent.get()
    }

    /// What will have been spent when this share of what is left until `limit` has gone.
    pub fn after_share(&self, share: f64, limit: usize) -> usize {
        self.spent() + (limit.saturating_sub(self.spent()) as f64 * share) as usize
    }
}

/// For a run that uses up this time limit.
pub fn tries_in(seconds: f64) -> usize {
    (seconds * TRIES_IN_A_SECOND) as usize
}

pub fn cost_of_tracing(traces: &[Traced]) -> usize {
    const SLOWDOWN: usize = 10;
    // The count comes from the student's process, and the tracer itself stops far short of this.
    const MOST_WORK: usize = 10_000_000;
    let work = traces.iter().map(|trace| trace.seen.total_work().min(MOST_WORK));
    REPLAY_JOB + work.map(|work| 2 + SLOWDOWN * work / WORK_IN_A_TRY).sum::<usize>()
}

/// What a case cost beyond its starts, if the program ran until a limit stopped it.
pub fn cost_of_runaway(outcome: &Outcome) -> usize {
    let Some(played) = outcome.crash.as_ref().map(|crash| &crash.played) else { return 0 };
    match (played.turns.last().map(|turn| turn.stop()), &played.launch) {
        (Some(Stop::Spinning), Some(launch)) => tries_in(launch.limits.cpu_seconds),
        (Some(Stop::Stalled), Some(launch)) => tries_in(launch.limits.idle_seconds),
        (Some(Stop::Flooding), _) => FLOOD,
        _ => 0,
    }
}
