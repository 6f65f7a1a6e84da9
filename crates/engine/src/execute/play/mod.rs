//! Generated play: makes games from a lab's rules, and says which cases they break.
//!
//! `game` plays one game, with the moves that `plan` chooses or those of a script. `shrink` cuts a
//! failing game down, `blame` says whose fault it shows, and `series` goes on round that fault.

mod blame;
mod game;
mod plan;
mod series;
mod shrink;

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

pub use game::Script;

use super::outcome::{Earlier, Failure, Outcome};
use super::target::Target;
use crate::lab::Lab;
use series::Series;

/// The games played so far with one program, which all its cases share.
#[derive(Default)]
pub struct Games(Mutex<BTreeMap<Cast, Series>>);

/// What a series of games depends on, by the index of each case.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Cast {
    /// The cases whose rules may be played. A hidden case has no part in a visible one's games.
    playing: Vec<usize>,
    /// The cases that were judged before any game, and failed.
    failed: Vec<usize>,
}

impl Cast {
    fn for_case(lab: &Lab, case: usize, earlier: &Earlier) -> Cast {
        let plays = |other: &usize| {
            !lab.cases[*other].play.is_empty() && lab.cases[case].may_show(&lab.cases[*other])
        };
        // A caller may run a case whether or not those that it needs have passed.
        let has_failed = |other: &usize| {
            !earlier.passed.contains(&lab.cases[*other].id.text) && !lab.needs(case, *other)
        };
        Cast {
            playing: (0..lab.cases.len()).filter(plays).collect(),
            failed: lab.before_play().into_iter().filter(has_failed).collect(),
        }
    }
}

/// How far the games go on.
#[derive(Clone, Copy, PartialEq)]
pub enum Until {
    /// A later game may show that a failure was another case's, so only this is fit for a grade.
    AllArePlayed,
    TheCaseFails,
}

/// What the games show of the case at this index of the lab.
pub fn outcome(target: &Target, case: usize, earlier: &Earlier, until: Until) -> Result<Outcome> {
    let cast = Cast::for_case(target.lab, case, earlier);
    let mut all = target.games.0.lock().unwrap_or_else(PoisonError::into_inner);
    let mut series = all.remove(&cast).map_or_else(|| Series::new(target, cast.clone()), Ok)?;
    let is_enough = |series: &Series| until == Until::TheCaseFails && series.has_charged(case);
    while !is_enough(&series) && series.play_next(target)? {}
    let outcome = series.outcome(target.lab, case);
    all.insert(cast, series);
    Ok(outcome)
}

/// Plays just the game of a failure again, with this program or another. It must have come from a game.
pub fn replay(target: &Target, failure: &Failure) -> Option<Result<Outcome>> {
    let script = failure.played.script.as_ref()?;
    Some(game::play(target, &script.terms, &game::Replay::of(script.moves.clone())))
}
