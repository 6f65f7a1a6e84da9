//! Runs a case: carries out its steps, and puts each check to its judge.

mod actions;
mod calibration;
mod case;
mod chance;
mod checks;
mod controls;
mod ending;
mod evaluate;
mod executor;
mod forks;
mod functions;
mod launch;
mod leftover;
mod memo;
mod outcome;
mod partial;
mod play;
mod reading;
mod solution;
mod source;
mod state;
mod suite;
mod tally;
mod target;
#[cfg(test)]
mod tests;
mod window;

pub use calibration::Calibration;
pub use case::{run_case, run_steps};
pub use executor::calibrated;
pub use launch::bare_launch;
pub use outcome::*;
pub use partial::{run_partly, side_by_side};
pub use play::{Script, replay};
pub use solution::{Player, Solved};
pub use target::{Author, Target};
