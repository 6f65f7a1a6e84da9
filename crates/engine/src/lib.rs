//! Grades one submission: loads a lab, talks to a program, judges what it did, and reports.
//!
//! It starts no program itself. A [`runner::Runner`] does that, on a machine or in a browser.

pub mod dialogue;
pub mod execute;
pub mod folder;
#[cfg(fuzzing)]
pub mod fuzzing;
pub mod games;
pub mod grade;
pub mod interactive;
pub mod judge;
pub mod lab;
pub mod patch;
pub mod report;

/// Finds the comments, strings and words in source code.
pub mod lexer;
pub mod result;
pub mod runner;
#[cfg(unix)]
pub mod scratch;
mod stopwatch;
pub mod submission;
pub mod transcript;
pub mod yaml;
