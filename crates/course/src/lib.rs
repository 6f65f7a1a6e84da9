//! Grades a whole class, from the LMS download to the gradebook.
//!
//! ```text
//! download --> batch --> records --> decisions --> publish --> summary
//! ```
//!
//! Each part imports only those declared above it here. A result is stored under a hash of all that
//! it depends on, which is how a run goes on after a kill, regrades only what changed, and merges
//! shards.

/// Turns a panic into an error.
mod panics;

/// Small helpers for what people read and type.
pub mod text;

/// The roster and the saved results.
pub mod records;

/// Reads what an LMS hands out.
pub mod download;

/// Grades the submissions that have no result yet.
pub mod batch;

/// What a person has decided, and the marks that follow.
pub mod decisions;

/// Writes grades.csv, the gradebook and the pages.
pub mod publish;

/// Serves the marking page.
pub mod web;

/// What a run tells the instructor.
pub mod summary;

/// Packs a lab for a platform that grades by itself.
pub mod export;

#[cfg(test)]
mod tests;
