//! Where a case cannot tell which way to go, it is run once for each way and the outcomes are joined.

use anyhow::Result;

use super::outcome::{Doubt, Outcome};
use super::tally::add_doubts;

/// Forks multiply. Past this many runs of one case, a person decides.
const MOST_RUNS: usize = 24;

pub struct Fork {
    ways: usize,
    /// One way that passes is enough, since right programs differ here.
    is_free: bool,
    /// What to ask a person if the ways do not settle it.
    doubt: Doubt,
    /// One of the ways is sure to be the true one.
    is_complete: bool,
}

impl Fork {
    /// It is not known which way is true, so a pass or a fail stands only if all ways give it.
    pub fn guess(ways: usize, doubt: Doubt) -> Fork {
        Fork { ways, is_free: false, doubt, is_complete: true }
    }

    /// The ways are readings of a program, and passing a whole case shows that one is true.
    pub fn readings(ways: usize, is_complete: bool, doubt: Doubt) -> Fork {
        Fork { ways, is_free: true, doubt, is_complete }
    }

    fn is_settled_by(&self, outcome: &Outcome) -> bool {
        outcome.failure.is_none() && outcome.doubts.is_empty() == self.is_free
    }
}

/// The ways that one run of a case takes, and the forks that it meets.
#[derive(Default)]
pub struct Route {
    /// Beyond these, it takes the first way.
    planned: Vec<usize>,
    met: Vec<Fork>,
}

impl Route {
    /// Whether it met no fork, so that nothing on it rests on a guess.
    pub fn is_straight(&self) -> bool {
        self.met.is_empty()
    }

    /// What would be asked about each fork that it has met.
    pub fn doubts(&mut self) -> impl Iterator<Item = &mut Doubt> {
        self.met.iter_mut().map(|fork| &mut fork.doubt)
    }

    pub fn choose(&mut self, fork: Fork) -> usize {
        let last = fork.ways - 1;
        self.met.push(fork);
        self.planned.get(self.met.len() - 1).map_or(0, |way| last.min(*way))
    }
}

/// Calls `run` for each route that can still change the outcome.
pub fn explore(mut run: impl FnMut(Route) -> Result<(Outcome, Route)>) -> Result<Outcome> {
    explore_from(Vec::new(), &mut run, &mut (MOST_RUNS - 1))
}

fn explore_from(
    planned: Vec<usize>,
    run: &mut impl FnMut(Route) -> Result<(Outcome, Route)>,
    runs_left: &mut usize,
) -> Result<Outcome> {
    let (mut outcome, route) = run(Route { planned, met: Vec::new() })?;
    for (index, fork) in route.met.iter().enumerate().skip(route.planned.len()).rev() {
        for way in 1..fork.ways {
            if fork.is_settled_by(&outcome) {
                break;
            }
            if *runs_left == 0 {
                return Ok(in_doubt(outcome, fork));
            }
            *runs_left -= 1;
            let mut planned = route.planned.clone();
            planned.resize(index, 0);
            planned.push(way);
            let other = explore_from(planned, run, runs_left)?;
            outcome =
                if fork.is_free { better(outcome, other) } else { agreed(outcome, other, fork) };
        }
        if !fork.is_complete && outcome.failure.is_some() {
            outcome = in_doubt(outcome, fork);
        }
    }
    Ok(outcome)
}

/// Of two failures, the later one is the likelier to come from the true reading.
fn better(first: Outcome, second: Outcome) -> Outcome {
    let merit = |outcome: &Outcome| match outcome.failure {
        None => (true, outcome.doubts.is_empty(), 0.0),
        Some(_) => (false, false, outcome.checks_held),
    };
    if merit(&second) > merit(&first) { second } else { first }
}

fn agreed(mut first: Outcome, second: Outcome, fork: &Fork) -> Outcome {
    match (&first.failure, &second.failure) {
        (Some(_), Some(_)) if second.share > first.share => second,
        (Some(_), Some(_)) => first,
        (None, None) => {
            add_doubts(&mut first.doubts, second.doubts);
            first
        }
        (None, Some(_)) => in_doubt(first, fork),
        (Some(_), None) => in_doubt(second, fork),
    }
}

fn in_doubt(outcome: Outcome, fork: &Fork) -> Outcome {
    let mut doubts = vec![fork.doubt.clone()];
    add_doubts(&mut doubts, outcome.doubts);
    Outcome { failure: None, crash: None, doubts, ..outcome }
}
