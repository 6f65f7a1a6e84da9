//! What `compare` and `record` add to the engine's interactive runs.

pub mod case_file;
mod solution;

pub use solution::Solution;
