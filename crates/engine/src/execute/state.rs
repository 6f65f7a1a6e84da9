//! All that a step can change and take back. Taking steps back is putting an earlier copy in its place.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::calibration::Calibration;
use super::outcome::Played;
use super::tally::Tally;
use crate::dialogue::Dialogue;
use crate::judge::grid::Signs;
use crate::judge::meaning::EarlierMessages;
use crate::judge::number::Followed;
use crate::judge::{Fault, calls, stop};
use crate::lab::Variables;
use crate::result::Visibility;
use crate::runner::Program;
use crate::transcript::blanks::Lengths;
use crate::transcript::echo::Picks;
use crate::transcript::{Stop, Turn};

#[derive(Clone, Default)]
pub struct State<'a> {
    pub variables: Variables,
    pub run: Option<Run<'a>>,
    /// The last calls of the student's functions.
    pub calls: Played,
    pub tally: Tally,
    /// That of the case, which each of its launches takes.
    pub visibility: Visibility,
    /// Go on after a failed check.
    pub goes_on: bool,
    pub remarks: Vec<String>,
    /// Counts the tries of a `varies`, each of which has its own random numbers.
    pub chance: u64,
    /// New random numbers have changed nothing, so each try gets a new order of sets as well.
    pub varies_hashes: bool,
    pub calibration: Option<Arc<Calibration>>,
    /// What `says` has read in all the runs of the case.
    pub said: EarlierMessages,
    /// Under `writes`, the text that checks read in place of the reply.
    pub file: Option<Turn>,
    /// A check has found something that only a game under way would show.
    pub saw_the_game: bool,
    /// How far the ends of the last number that was drawn lie from those that the step gave.
    pub range_error: u64,
}

impl State<'_> {
    pub fn played(&self) -> Played {
        self.run.as_ref().map_or_else(|| self.calls.clone(), |run| Played::from(&run.dialogue))
    }
}

#[derive(Clone)]
pub struct Run<'a> {
    pub dialogue: Dialogue<'a>,
    pub memory: Memory,
    /// It is of another file, whose crashes are not the lab's program's.
    pub is_another_program: bool,
    pub may_loop: bool,
    /// A line could not be typed, so the last reply is not the one that later checks are about.
    pub missed_a_line: bool,
    /// The draws that a step has set or read, by ordinal.
    pub used_draws: Vec<usize>,
    /// What a student must know of each draw that was set, or of an earlier run, to make sense of the game.
    pub steering_notes: Vec<String>,
}

impl Run<'_> {
    /// The fault, if the program has crashed or run away.
    pub fn crash(&self) -> Option<Fault> {
        let turn = self.dialogue.turn();
        let is_excused = self.may_loop && matches!(turn.stop(), Stop::Spinning | Stop::Flooding);
        let fault = stop::failure(turn.stop(), &turn.when()).filter(|_| !is_excused)?;
        Some(match (&self.dialogue.launch().program, turn.stop()) {
            (Program::Expression { expression, .. }, Stop::Raised(error))
                if error.place.is_none() =>
            {
                Fault { crash: fault.crash, ..calls::not_started(expression, error) }
            }
            _ => fault,
        })
    }
}

/// What earlier checks said of a run's turns, by index.
#[derive(Clone, Default)]
pub struct Memory {
    pub numbers: BTreeMap<String, Followed>,
    pub grids: BTreeMap<String, Signs>,
    pub blanks: Vec<(usize, Lengths)>,
    pub refused: Vec<usize>,
    /// The turns at which a game ended and another was asked for.
    pub endings: Vec<usize>,
    /// Those of the last `draw` that had a number, or the player's own thing `besides`.
    pub picks: Picks,
    /// The last turn on which `shows` looked for values.
    pub values_shown: usize,
}
