//! Chooses the moves of a new game: whatever has been tried least so far, and by chance among equals.

use std::collections::BTreeMap;

use itertools::Itertools;
use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use super::game::{Choice, Move, Player, Table};
use crate::lab::play::{MOST_MOVES, Role, RuleId};
use crate::yaml::Mistake;

const USUAL_TURNS: usize = 40;
/// One move in so many advances the game, and the others are asides.
const MOVES_TO_AN_ADVANCE: u32 = 3;

/// How often each thing has been tried.
#[derive(Clone, Default)]
pub struct Coverage {
    /// A move, after another move or, with `None`, first in its game.
    pairs: BTreeMap<(RuleId, Option<RuleId>), usize>,
    choices: BTreeMap<(RuleId, String), usize>,
}

impl Coverage {
    pub fn add_game(&mut self, moves: &[Move]) {
        (1..moves.len()).for_each(|index| self.add(&moves[..index], &moves[index]));
    }

    fn add(&mut self, earlier: &[Move], made: &Move) {
        *self.pairs.entry((made.rule, last_move(earlier))).or_default() += 1;
        *self.choices.entry(key(made.rule, &made.choice)).or_default() += 1;
    }

    pub fn times_after(&self, rule: RuleId, before: Option<RuleId>) -> usize {
        self.pairs.get(&(rule, before)).copied().unwrap_or_default()
    }

    fn times(&self, rule: RuleId) -> usize {
        self.pairs.iter().filter(|((made, _), _)| *made == rule).map(|(_, times)| times).sum()
    }
}

fn key(rule: RuleId, choice: &Choice) -> (RuleId, String) {
    (rule, choice.iter().map(Value::to_string).join(" "))
}

fn last_move(moves: &[Move]) -> Option<RuleId> {
    moves.get(1..)?.last().map(|last| last.rule)
}

/// How a game is to begin.
#[derive(Clone)]
pub struct Opening {
    pub deal: Move,
    /// The game is only for this move to come first.
    pub first: Option<RuleId>,
}

#[derive(Clone)]
pub struct Planner {
    opening: Opening,
    coverage: Coverage,
    rng: ChaCha8Rng,
    /// The ending that the last move was made to lead up to.
    ending: Option<RuleId>,
}

impl Player for Planner {
    fn next_move(&mut self, table: &Table) -> Result<Option<Move>, Mistake> {
        let made = match (table.moves.len(), self.opening.first, self.ending.take()) {
            (0, ..) => return Ok(Some(self.opening.deal.clone())),
            (made, ..) if made > MOST_MOVES => None,
            (1, Some(first), _) => self.first_open(table, [first])?,
            (.., Some(ending)) => self.first_open(table, [ending])?,
            _ => self.choose(table)?,
        };
        made.iter().for_each(|made| self.coverage.add(table.moves, made));
        Ok(made)
    }
}

impl Planner {
    pub fn new(opening: Opening, coverage: Coverage, rng: ChaCha8Rng) -> Planner {
        Planner { opening, coverage, rng, ending: None }
    }

    fn choose(&mut self, table: &Table) -> Result<Option<Move>, Mistake> {
        let advances = self.least_tried(table, Role::Advance);
        let turns = table.lab.rule(self.opening.deal.rule).turns.unwrap_or(USUAL_TURNS);
        let turns_left = (turns + 1).saturating_sub(table.moves.len()) as u32;
        let advance = self.first_open(table, advances.iter().copied())?;
        let wanders = match &advance {
            _ if turns_left == 0 => false,
            // With no move that advances, as in a guessing game, every length is as likely.
            _ if advances.is_empty() => {
                table.moves.len() == 1 || !self.rng.random_ratio(1, turns_left)
            }
            Some(_) => !self.rng.random_ratio(1, MOVES_TO_AN_ADVANCE),
            None => false,
        };
        let asides = if wanders { self.least_tried(table, Role::Aside) } else { Vec::new() };
        match self.first_open(table, asides)?.or(advance) {
            Some(made) => Ok(Some(made)),
            None => self.toward_an_ending(table),
        }
    }

    /// The ending that has been tried least, or first an aside that it has seldom followed.
    fn toward_an_ending(&mut self, table: &Table) -> Result<Option<Move>, Mistake> {
        let mut endings = self.least_tried(table, Role::Ending);
        endings.sort_by_key(|ending| self.coverage.times(*ending));
        let mut asides = self.least_tried(table, Role::Aside);
        for &ending in &endings {
            if table.choices(ending)?.is_empty() {
                continue;
            }
            let at_once = self.coverage.times_after(ending, last_move(table.moves));
            let times = |aside: &RuleId| self.coverage.times_after(ending, Some(*aside));
            let is_better = |aside: &RuleId| {
                table.lab.rule(ending).may_follow(table.lab.rule(*aside))
                    && (times(aside) < at_once || !table.admits(ending))
            };
            let detours = asides.iter().copied().filter(is_better).sorted_by_key(times);
            if let Some(detour) = self.first_open(table, detours)? {
                self.ending = Some(ending);
                return Ok(Some(detour));
            } else if table.admits(ending) {
                return self.first_open(table, [ending]);
            }
        }
        // A lab may have nothing but asides, or a game that is stuck until one is made.
        asides.retain(|_| table.moves.len() == 1);
        self.first_open(table, asides)
    }

    /// The moves in a role, by how seldom they have followed the last move.
    fn least_tried(&mut self, table: &Table, role: Role) -> Vec<RuleId> {
        let mut moves = table.rules.to_vec();
        moves.retain(|rule| table.lab.rule(*rule).role() == role);
        moves.shuffle(&mut self.rng);
        moves.sort_by_key(|rule| self.coverage.times_after(*rule, last_move(table.moves)));
        moves
    }

    /// The first of these moves that can be made, with its least tried choice.
    fn first_open(
        &mut self,
        table: &Table,
        rules: impl IntoIterator<Item = RuleId>,
    ) -> Result<Option<Move>, Mistake> {
        for rule in rules.into_iter().filter(|rule| table.admits(*rule)) {
            let choices = table.choices(rule)?;
            let mut places = (0..choices.len()).collect_vec();
            places.shuffle(&mut self.rng);
            let times = |place: &usize| self.coverage.choices.get(&key(rule, &choices[*place]));
            if let Some(place) = places.into_iter().min_by_key(times) {
                return Ok(Move::new(rule, choices, place));
            }
        }
        Ok(None)
    }
}
