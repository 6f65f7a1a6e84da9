//! Packs a lab and the grader for a platform that runs them.

pub mod gradescope;
