//! Edits a program and grades the result: to find a student's fix, or to prove a lab.

pub mod draft;
pub mod edits;
pub mod explain;
pub mod verify;
