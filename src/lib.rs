//! The two programs of this package. `docs/architecture.md` is the map.

mod class;
mod cli;
mod dialogue;
mod edits;
mod execute;
mod explain;
mod export;
mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
mod games;
mod grade;
mod interactive;
mod judge;
mod lab;
#[path = "../reference/mod.rs"]
mod reference;
mod report;
mod result;
mod run;
mod runner;
mod scratch;
mod submission;
mod transcript;
mod verify;
mod yaml;

#[doc(hidden)]
pub use {cli::main as grader_main, reference::main as reference_main};

/// Property tests try the same inputs on every run.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
