//! Edits that follow one another, and how they move when their order changes.

use super::evidence::Step;
use crate::edits::Suggestion;

/// An edit that has yet to be graded.
#[derive(Clone)]
pub struct Proposal {
    pub suggestion: Suggestion,
    pub is_for_crash: bool,
}

impl Proposal {
    pub fn of(step: &Step) -> Proposal {
        Proposal { suggestion: step.suggestion.clone(), is_for_crash: step.is_for_crash }
    }

    /// The same edit, once the lines below `other` have moved by `shift`.
    pub fn moved(&self, other: &Proposal, shift: i32) -> Proposal {
        let mut moved = self.clone();
        let (own, other) = (&mut moved.suggestion.edit, &other.suggestion.edit);
        if own.file == other.file && own.line > other.line {
            own.line = own.line.saturating_add_signed(shift);
        }
        moved
    }

    /// The same edit, for the text as it was before `earlier` was made.
    pub fn without(&self, earlier: &Proposal) -> Proposal {
        self.moved(earlier, -earlier.suggestion.edit.shift())
    }
}

/// The same edits, with those for a crash before the others. `None` if they stand so already.
pub fn crashes_first(edits: &[Proposal]) -> Option<Vec<Proposal>> {
    let out_of_order = |edits: &[Proposal]| {
        edits.windows(2).position(|two| !two[0].is_for_crash && two[1].is_for_crash)
    };
    out_of_order(edits)?;
    let mut edits = edits.to_vec();
    while let Some(index) = out_of_order(&edits) {
        let first = edits[index + 1].without(&edits[index]);
        edits[index + 1] = edits[index].moved(&first, first.suggestion.edit.shift());
        edits[index] = first;
    }
    Some(edits)
}
