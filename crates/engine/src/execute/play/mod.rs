//! Generated play: makes games from a lab's rules, and says which cases they break.
//!
//! `game` plays one game, with the moves that `plan` chooses or those of a script. `shrink` cuts a
//! failing game down, `blame` says whose fault it shows, and `series` goes on round that fault.
//! `ledger` keeps what they show of each case.

mod blame;
mod game;
mod ledger;
mod plan;
mod series;
mod shrink;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

pub use game::Script;

use super::outcome::{Earlier, Outcome, Played};
use super::target::Target;
use crate::lab::Lab;
use game::{Replay, Terms};
use series::Series;

/// The games played so far with one program, which all its cases share.
#[derive(Default)]
pub struct Games(Mutex<BTreeMap<Cast, Series>>);

/// What a series of games depends on, by the index of each case.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Cast {
    /// The cases whose rules may be played. A hidden case has no part in a visible one's games.
    playing: Vec<usize>,
    /// These two hold the cases that were judged before any game.
    failed: Vec<usize>,
    passed: Vec<usize>,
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
        let (failed, passed) = lab.before_play.iter().copied().partition(has_failed);
        Cast { playing: (0..lab.cases.len()).filter(plays).collect(), failed, passed }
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
    loop {
        let mut all = target.games.0.lock().unwrap_or_else(PoisonError::into_inner);
        let series = match all.entry(cast.clone()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Series::new(target, &cast)?),
        };
        let is_enough =
            |series: &Series| until == Until::TheCaseFails && series.ledger.failure(case).is_some();
        while !is_enough(series) && series.judge_next(target)? {}
        let game = if is_enough(series) { None } else { series.game_to_play() };
        let Some(game) = game else { return Ok(series.ledger.outcome(target.lab, case)) };
        // Each worker that waits for the series plays one of its games.
        drop(all);
        game.play(target);
    }
}

/// Plays just the game of a run again, with this program or another, if it was a generated game.
pub fn replay(target: &Target, played: &Played) -> Option<Result<Outcome>> {
    let script = played.script.as_ref()?;
    let terms = Arc::new(Terms { is_hurried: false, ..(*script.terms).clone() });
    Some(game::play(target, &terms, &Replay::of(&script.moves)))
}
