//! Starts a program, talks to it and records what happened.
//!
//! A [`Machine`] is probed once. For each `Launch` it fills a fresh `workspace` and starts a
//! copy of this program as the `launcher`, which confines the student's program, starts it on a
//! `terminal` and ends all of its processes. A [`Session`] is the conversation with it. Python
//! files start inside the runner of the package `grader_python`. Where it is safe, they are forked from a
//! warm interpreter in that same sandbox, which the `pool` keeps between one submission's runs.
//! `docs/safety.md` says what each layer stops.
//!
//! An `Err` from this stage is our fault or the machine's, never the student's.

mod checkpoint;
mod cleanup;
mod commands;
mod instance;
mod interpreter;
mod launcher;
mod layers;
mod machine;
mod machine_faults;
mod observation;
mod plan;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "elsewhere.rs")]
mod platform;
mod pool;
mod probe;
mod process;
mod process_tree;
mod requests;
mod sandbox;
mod session;
mod terminal;
mod unsafe_calls;
mod watch;
mod workspace;
mod written_file;

pub use cleanup::end_runs_on_interrupt;
pub use commands::uses_python;
use engine::runner::{Fixture, Limits};
pub use launcher::helper_main;
pub use layers::{Layer, Level};
pub use machine::Machine;
pub use probe::{MissingLayer, Options, find_program};
pub use sandbox::SEARCH_PATH;
pub use session::Session;

#[cfg(test)]
mod tests;
