//! The one place where checks are counted.

use super::outcome::{Doubt, Failure};

const MOST_DOUBTS: usize = 8;

/// What came of one check.
pub enum Checked {
    Held,
    Unsure(Doubt),
    /// `share` of it held, as when some of its calls were right.
    Failed {
        failure: Failure,
        share: f64,
    },
}

#[derive(Clone, Default)]
pub struct Tally {
    made: usize,
    held: f64,
    unsure: usize,
    pub first_failure: Option<Failure>,
    pub doubts: Vec<Doubt>,
}

impl Tally {
    pub fn count(&mut self, checked: Checked) {
        self.made += 1;
        match checked {
            Checked::Held => self.held += 1.0,
            Checked::Unsure(doubt) => {
                self.unsure += 1;
                add_doubts(&mut self.doubts, [doubt]);
            }
            Checked::Failed { failure, share } => {
                self.held += share;
                self.first_failure.get_or_insert(failure);
            }
        }
    }

    /// How many checks held, for comparing two tries. An unsure one counts for half.
    pub fn progress(&self) -> f64 {
        self.held + self.unsure as f64 / 2.0
    }

    /// The share of the checks that earn points.
    pub fn share(&self, review_earns: bool) -> f64 {
        let earned = self.held + if review_earns { self.unsure as f64 } else { 0.0 };
        earned / self.made.max(1) as f64
    }
}

/// A person is asked each question about each quote once.
pub fn add_doubts(doubts: &mut Vec<Doubt>, more: impl IntoIterator<Item = Doubt>) {
    for doubt in more {
        let is_known =
            |known: &Doubt| known.question == doubt.question && known.quote == doubt.quote;
        if doubts.len() < MOST_DOUBTS && !doubts.iter().any(is_known) {
            doubts.push(doubt);
        }
    }
}
