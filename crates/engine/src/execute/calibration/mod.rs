//! Learns what a program asks before and between moves, and how a move is typed, by trying the lab's probe.

mod forms;
mod obstacle;
mod probe;
mod probed;
mod way_in;

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use super::target::Target;
use crate::dialogue::Manners;
use crate::dialogue::search::search;
use crate::judge::draw::{Reading, Sought};
use crate::judge::meaning::EarlierMessages;
use crate::lab::spec::MannersSpec;
use obstacle::{Obstacle, at_the_first_move, before_the_draw, blocked};
use probe::Prober;
use way_in::WayIn;

#[derive(Debug, Clone, Default)]
pub struct Calibration {
    pub manners: Arc<Manners>,
    /// The lab's `learn` variable.
    pub learnt: Option<(String, Value)>,
    /// The reading of each draw with which most of the probe held.
    readings: BTreeMap<String, Reading>,
    /// What the program said in the probe, with which every case compares its replies.
    pub said: EarlierMessages,
    /// Set for a program that asked for input and was never seen to play.
    obstacle: Option<Obstacle>,
    /// A part of the probe found the game under way.
    saw_the_game: bool,
    /// The screen ruled out every form of a move, so the learnt one is only the likeliest.
    took_no_move: bool,
    /// The screen offered the learnt form, or drew its moves.
    shows_the_form: bool,
}

/// Returns the first calibration with which the probe holds, or else the one with which most of it does.
pub fn calibrate<'a>(target: &'a Target<'a>, spec: &'a MannersSpec) -> Result<Calibration> {
    let mut prober = Prober::new(target, spec);
    let mut stuck_at = None;
    if !prober.holds_with(Vec::new(), None)?
        && let Some(opening) = prober.opening()?
    {
        let connection = &mut prober.connection();
        let mut way_in = WayIn::new(&mut prober);
        search(connection, opening, &mut way_in)?;
        stuck_at = way_in.stuck_at;
    }
    // A way in that leads to the draw outranks one that only seemed to hold without it.
    let has_drawn = prober.missed.iter().any(|probed| !probed.calibration.readings.is_empty());
    let fallback = prober.fallback.take().filter(|it| !has_drawn || !it.readings.is_empty());
    prober.found = prober.found.take().or(fallback);
    let saw_the_game = prober.missed.iter().any(|probed| probed.calibration.saw_the_game);
    let is_at_play = saw_the_game || prober.missed.iter().any(|it| it.calibration.shows_the_form);
    let blocked = stuck_at.filter(|_| !is_at_play).and_then(|path| blocked(&prober, &path));
    prober.rank_the_misses();
    if prober.found.is_none() {
        prober.try_pauses()?;
        prober.rank_the_misses();
    }
    let nearest = prober.missed.first().map(|probed| probed.calibration.clone());
    let saw_the_game = saw_the_game || nearest.as_ref().is_some_and(|it| it.saw_the_game);
    let obstacle = at_the_first_move(&prober, saw_the_game).or_else(|| before_the_draw(&prober));
    let nearest = Calibration { saw_the_game, obstacle, ..nearest.unwrap_or_default() };
    Ok(prober.found.or(blocked).unwrap_or(nearest))
}

impl Calibration {
    /// Puts the probe's reading of a draw first. If the probe held, the readings that it tried in vain
    /// are gone. If it had a reply for each outcome, right or wrong, no other is left, so that a wrong
    /// program cannot pass each case under another reading.
    pub fn sift(&self, sought: &Sought, readings: &mut Vec<Reading>) {
        let Some(known) = self.readings.get(sought.called) else { return };
        let Some(place) = readings.iter().position(|reading| reading == known) else { return };
        let is_proved = self.has_proved_a_reading_of(sought);
        match is_proved {
            true => drop(readings.drain(..place)),
            false => readings[..=place].rotate_right(1),
        }
        let replies = self.said.iter().filter(|said| is_proved || said.told.is_some());
        if replies.map(|said| &said.meant).unique().count() as u64 >= sought.choices.count() {
            readings.truncate(1);
        }
    }

    /// Whether the probe held with a reading of this draw, so that the program uses it in no other way.
    pub fn has_proved_a_reading_of(&self, sought: &Sought) -> bool {
        self.readings.contains_key(sought.called) && !self.manners.move_questions.is_empty()
    }

    /// Whether these manners are known to lead into the game.
    pub fn reaches_the_game(&self) -> bool {
        self.saw_the_game || !self.manners.move_questions.is_empty()
    }

    /// Whether the screen asks for moves as they are typed. Where the lab does not leave that
    /// open, it is enough that the program has come to its draw.
    pub fn makes_legal_moves(&self, is_open: bool) -> bool {
        if is_open { self.shows_the_form } else { !self.readings.is_empty() }
    }

    /// The screen has confirmed the form of a move, and shown a game that was played with it.
    fn has_taken_moves(&self) -> bool {
        self.shows_the_form && self.saw_the_game
    }

    fn with(&self, change: impl FnOnce(&mut Manners)) -> Calibration {
        let mut changed = self.clone();
        change(Arc::make_mut(&mut changed.manners));
        changed
    }
}
