//! Talks to one program. It knows questions, moves and pauses, but no step of a case.
//!
//! A [`Dialogue`] is plain data, so a copy of one is a point to come back to. A [`Connection`]
//! finds or starts a process that stands at that point when more is to be typed.

mod closing;
mod connection;
#[cfg(test)]
pub mod fake;
mod question;
mod runs;
pub mod search;
#[cfg(test)]
mod tests;
mod turns;

pub use closing::Closing;
pub use connection::{Connection, StaleRecording};
pub use question::{Likeness, Question};
pub use runs::Runs;
pub use turns::{Dialogue, Manners};
