//! A whole class, from the LMS download to the gradebook.
//!
//! ```text
//! download --> batch --> store --+--> mark --> publish --> grades.csv, gradebook, pages
//!                      rulings --+
//! ```
//!
//! A result is stored under a hash of all that it depends on. Going on after a kill, regrading
//! only what changed and merging shards all follow from that.

pub mod batch;
mod digest;
pub mod download;
pub mod gradebook;
mod grades_csv;
mod ledger;
mod mark;
pub mod merge;
mod overview;
pub mod publish;
pub mod review;
pub mod roster;
pub mod rulings;
pub mod store;
pub mod summary;
