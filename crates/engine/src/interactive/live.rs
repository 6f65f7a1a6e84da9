//! A run whose moves a person chooses, with its set-up questions and pauses answered as in grading.

use anyhow::Result;

use crate::dialogue::{Connection, Dialogue};
use crate::execute::{Target, calibrated};
use crate::runner::Launch;
use crate::transcript::{Stop, Turn};

pub struct LiveGame<'a> {
    dialogue: Dialogue<'a>,
    connection: Connection<'a>,
}

impl<'a> LiveGame<'a> {
    pub fn open(target: &'a Target<'a>, launch: Launch) -> Result<Self> {
        let manners = calibrated(target)?.0.map(|calibration| calibration.manners.clone());
        // A person's moves cannot be played again, should a recording turn out to mislead.
        target.runs.stop_using_recordings();
        let mut connection = Connection::new(&target.runs);
        let vocabulary = &target.lab.vocabulary;
        let dialogue = Dialogue::open(&mut connection, launch.into(), manners, vocabulary)?;
        Ok(LiveGame { dialogue, connection })
    }

    /// Opens a run and makes these moves, for as long as the program asks for them.
    pub fn replay(target: &'a Target<'a>, launch: Launch, moves: &[&str]) -> Result<Vec<Turn>> {
        let mut game = LiveGame::open(target, launch)?;
        for entry in moves {
            game.play(entry)?;
        }
        Ok(game.turns().to_vec())
    }

    pub fn is_waiting(&self) -> bool {
        *self.dialogue.turn().stop() == Stop::Waiting
    }

    /// `None` if the program has ended.
    pub fn play(&mut self, entry: &str) -> Result<Option<&Turn>> {
        if !self.is_waiting() {
            return Ok(None);
        }
        self.dialogue.play(&mut self.connection, entry)?;
        Ok(Some(self.dialogue.turn()))
    }

    pub fn turns(&self) -> &[Turn] {
        self.dialogue.turns()
    }
}
