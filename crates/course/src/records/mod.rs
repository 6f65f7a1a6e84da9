//! What the grader keeps between runs: who handed in what, and each saved result.

pub mod digest;
pub mod roster;
pub mod sources;
pub mod store;
pub mod time;
