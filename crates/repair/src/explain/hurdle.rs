//! The runs at which earlier candidates fell. Each is far cheaper than all the games of a case.

use anyhow::Result;
use itertools::Itertools;

use super::budget::cost_of_runaway;
use super::replay::{Input, start_alike};
use super::version::Failed;
use engine::execute::{Earlier, Failure, Outcome};
use engine::grade::Trial;

const MOST_HURDLES: usize = 3;

/// A failure that a fix must not have.
#[derive(Clone)]
pub struct Hurdle {
    pub case: usize,
    pub failure: Failure,
}

impl Hurdle {
    /// Runs this one, then the last few others, and only then its whole case. The outcome is `None`
    /// if the program falls at another case's. Also returns what runaways cost.
    pub fn run_past<'h>(
        &self,
        others: impl DoubleEndedIterator<Item = &'h Hurdle>,
        trial: &Trial,
        earlier: &Earlier,
    ) -> Result<(Option<Outcome>, usize)> {
        let mut outcome = self.run(trial, earlier)?;
        let is_new =
            |it: &&Hurdle| it.case != self.case || is_another_game(&it.failure, &self.failure);
        let others = others.rev().filter(is_new).unique_by(|hurdle| hurdle.case);
        for hurdle in others.take(if outcome.failure.is_none() { MOST_HURDLES } else { 0 }) {
            let other = hurdle.run(trial, earlier)?;
            if other.failure.is_some() {
                let lost = cost_of_runaway(&other);
                return Ok((Some(other).filter(|_| hurdle.case == self.case), lost));
            }
        }
        if outcome.failure.is_none() && self.failure.played.script.is_some() {
            outcome = trial.run(self.case, earlier)?;
        }
        let lost = cost_of_runaway(&outcome);
        Ok((Some(outcome), lost))
    }

    fn run(&self, trial: &Trial, earlier: &Earlier) -> Result<Outcome> {
        trial.replay(&self.failure)?.map_or_else(|| trial.run(self.case, earlier), Ok)
    }
}

impl From<Failed<'_>> for Hurdle {
    fn from(failed: Failed) -> Hurdle {
        Hurdle { case: failed.case, failure: failed.failure.clone() }
    }
}

/// Whether it is a generated game, and no part of the other run.
pub fn is_another_game(one: &Failure, other: &Failure) -> bool {
    let is_a_part = start_alike(&one.played, &other.played)
        && Input::of(&other.played).starts_with(&Input::of(&one.played));
    one.played.script.is_some() && !is_a_part
}
