//! Chooses the pictures that a report shows, and gets the solution's to stand beside them.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use itertools::Itertools;

use super::Grader;
use crate::execute::{self, Author, Earlier, Outcome};
use crate::result::Drawing;
use crate::submission;
use crate::transcript::Picture;

const MOST_DRAWINGS: usize = 4;
/// No further drawing is added once the student's pictures have taken this much of a report.
const ROOM_IN_BYTES: usize = 300_000;

/// The solution's picture for each case, by its index. It is the same for every student.
#[derive(Default)]
pub struct SolutionPictures(Mutex<BTreeMap<usize, Option<Picture>>>);

impl Grader<'_> {
    /// The window as each of the first few cases left it, where those differ.
    pub(super) fn drawings(&self, outcomes: &[Option<Outcome>]) -> Vec<Drawing> {
        let drawn = outcomes.iter().enumerate().filter_map(|(index, outcome)| {
            let outcome = outcome.as_ref()?;
            Some((index, outcome.failure.is_some(), last_picture(outcome)?))
        });
        // What a student may see must not lose its place to a hidden case.
        let is_hidden = |index: usize| self.lab.cases[index].visibility != Default::default();
        let mut drawings: Vec<Drawing> = Vec::new();
        for (index, has_failed, picture) in drawn.sorted_by_key(|(index, ..)| is_hidden(*index)) {
            let used: usize = drawings.iter().map(|drawing| drawing.picture.bytes()).sum();
            let has_room = drawings.len() < MOST_DRAWINGS && used < ROOM_IN_BYTES;
            if has_room && drawings.iter().all(|drawing| drawing.picture != *picture) {
                let case = &self.lab.cases[index];
                drawings.push(Drawing {
                    case: case.id.text.clone(),
                    name: case.name.clone(),
                    has_failed,
                    picture: picture.clone(),
                    solution: self.solution_picture(index),
                });
            }
        }
        drawings
    }

    /// A solution that cannot be run is for `verify` to report. Here it only leaves a gap.
    fn solution_picture(&self, index: usize) -> Option<Picture> {
        let draw = || {
            let unpacked = submission::unpack(&self.lab.solution_folder()?).ok()?;
            let files = unpacked.arrange(&self.lab.files).ok()?;
            let target = self.target(Author::Student(&files)).ok()?;
            let case = &self.lab.cases[index];
            last_picture(&execute::run_steps(&target, case, &Earlier::default()).ok()?).cloned()
        };
        let mut known = self.solution_pictures.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(index).or_insert_with(draw).clone()
    }
}

fn last_picture(outcome: &Outcome) -> Option<&Picture> {
    let played = outcome.failure.as_ref().map_or(&outcome.played, |failure| &failure.played);
    let exchanges = played.turns.iter().flat_map(|turn| turn.exchanges());
    exchanges.rev().find_map(|exchange| exchange.reply.trace.picture.as_deref())
}
