//! What a person decides about a class, and the marks that follow from it.

pub mod breakdown;
mod hold;
pub mod late;
pub mod mark;
pub mod messages;
mod notes;
pub mod regrade;
pub mod review;
pub mod row;
pub mod rulings;
