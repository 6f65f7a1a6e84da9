//! What a person decides about a class, and the marks that follow from it.

pub mod breakdown;
pub mod edits;
mod hold;
pub mod late;
pub mod mark;
pub mod messages;
pub mod regrade;
pub mod review;
pub mod rulings;
