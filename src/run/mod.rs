//! Starts a program, talks to it and records what happened.
