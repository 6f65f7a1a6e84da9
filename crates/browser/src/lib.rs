//! The engine and the reference games as WebAssembly, for the students' site.
//!
//! The page sends `requests` through the `host`. The `runner` plays Python programs in the worker
//! that `interpreter` talks to, and the reference games in this one.

mod host;
mod interpreter;
mod play;
mod reference_game;
mod requests;
mod run;
mod runner;
