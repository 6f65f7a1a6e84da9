//! Chooses whole games to show to a person, who needs to see a program that has full marks too.

use itertools::Itertools;

use super::excerpt;
use super::schedule::Judged;
use crate::lab::Lab;
use crate::result::Game;

const MOST_GAMES: usize = 3;
const BYTES_FOR_EACH: usize = 90_000;

/// The longest runs of the cases that did not fail, each ending with a different line of input.
pub fn longest(lab: &Lab, judged: &[Option<Judged>]) -> Vec<Game> {
    let runs = lab.cases.iter().zip(judged).filter_map(|(case, judged)| {
        let outcome = judged.as_ref()?.outcome().filter(|outcome| outcome.failure.is_none())?;
        let turns = excerpt::whole_game(&outcome.played.turns, BYTES_FOR_EACH);
        (!turns.is_empty()).then(|| Game { name: case.name.clone(), turns })
    });
    runs.sorted_by_key(|game| std::cmp::Reverse(game.turns.len()))
        .unique_by(|game| game.turns.last().and_then(|turn| turn.typed.clone()))
        .take(MOST_GAMES)
        .collect()
}
