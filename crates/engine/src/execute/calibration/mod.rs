//! Learns what a program asks before and between moves, by trying the lab's probe on it.

mod answers;
mod search;

use std::cmp::Ordering;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

pub use search::search;

use super::outcome::Failure;
use crate::dialogue::{Dialogue, Manners, Question};
use crate::result::NOT_ENTERED;
use crate::transcript::{Stop, Turn};

#[derive(Debug, Clone, Default)]
pub struct Calibration {
    pub manners: Arc<Manners>,
    /// The lab's `learn` variable.
    pub learnt: Option<(String, Value)>,
    /// Set for a program that asked for input and was never seen to play.
    obstacle: Option<Obstacle>,
    /// The probe failed, but a part of it found the game under way.
    saw_the_game: bool,
}

#[derive(Debug, Clone)]
enum Obstacle {
    /// The question with this prompt took nothing that was typed.
    Question(String),
    /// The lab knows several forms of entry, and each made the program crash.
    EveryEntry,
}

impl Calibration {
    /// Says so, if a failure may only mean that the grader never reached the game.
    pub fn explain(&self, failure: &mut Failure) {
        let why = match (&self.obstacle, failure.played.turns.as_slice()) {
            (Some(Obstacle::Question(prompt)), [.., last]) if *last.stop() == Stop::Waiting => {
                format!("nothing that it typed got past `{prompt}`")
            }
            (Some(Obstacle::EveryEntry), [_, _, ..]) => {
                "your program stopped on every form of entry that this lab knows".to_owned()
            }
            _ => return,
        };
        failure.fault.cause = Some(NOT_ENTERED.to_owned());
        failure.fault.message += &format!(
            "\nThe grader never found its way into your game: {why}. \
             If your program is right, ask your instructor to look at it."
        );
    }

    /// Whether these manners are known to lead into the game.
    pub fn reaches_the_game(&self) -> bool {
        self.saw_the_game || !self.manners.move_questions.is_empty()
    }

    fn with(&self, change: impl FnOnce(&mut Manners)) -> Calibration {
        let mut changed = self.clone();
        change(Arc::make_mut(&mut changed.manners));
        changed
    }
}

/// What came of the probe under one calibration.
pub struct Probed<'a> {
    pub calibration: Calibration,
    pub holds: bool,
    pub checks_held: f64,
    pub saw_the_game: bool,
    pub dialogue: Option<Dialogue<'a>>,
}

impl Probed<'_> {
    fn crashed(&self) -> bool {
        let stop = self.dialogue.as_ref().map(|dialogue| dialogue.turn().stop());
        stop.is_some_and(|stop| !matches!(stop, Stop::Waiting | Stop::Exited(_)))
    }

    fn crashed_at_its_first_move(&self) -> bool {
        self.crashed() && self.dialogue.iter().all(|dialogue| dialogue.turns().len() <= 2)
    }

    /// A program that crashes at once was given what it does not take, whatever checks then held.
    fn likelier_first(&self, other: &Probed) -> Ordering {
        (self.crashed_at_its_first_move().cmp(&other.crashed_at_its_first_move()))
            .then(other.checks_held.total_cmp(&self.checks_held))
            .then(self.crashed().cmp(&other.crashed()))
    }

    /// Whether the question with this prompt took the first move that it was given.
    fn got_past(&self, prompt: &str) -> bool {
        let asks_it = |turn: &Turn| Question::in_reply(turn.last_reply()).prompt() == prompt;
        let turns = self.dialogue.iter().flat_map(Dialogue::turns);
        let reply = turns.skip_while(|turn| !asks_it(turn)).nth(1);
        reply.is_some_and(|reply| {
            matches!(reply.stop(), Stop::Waiting | Stop::Exited(_)) && !asks_it(reply)
        })
    }

    /// Whether a set-up answer went into a question that then took a move.
    fn answered_the_game(&self) -> bool {
        self.dialogue.iter().any(|dialogue| {
            let mut pairs =
                dialogue.setup_questions().iter().cartesian_product(dialogue.move_questions());
            // A retry has an origin of its own. Only a probe that holds shows that the two differ.
            pairs.any(|(setup, played)| {
                setup.is_surely(played) || !self.holds && setup.prompt() == played.prompt()
            })
        })
    }

    /// The probe held, so the questions that took its moves are the game's.
    fn confirmed(&self) -> Calibration {
        let questions = self.dialogue.iter().flat_map(Dialogue::move_questions).cloned();
        self.calibration.with(|manners| manners.move_questions = questions.collect())
    }
}
