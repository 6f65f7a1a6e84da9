//! The three labs as they should behave: pure [`rules`], with thin terminal `games` on top.

pub mod call;
mod cli;
mod console;
mod games;
mod python;
pub mod replay;
pub mod rules;
pub mod text;
mod word_file;
pub mod words;

pub use cli::main;
