//! Rulings, marks and the published files together, on results that are made up and never run.

mod class;
mod properties;
mod states;
mod team;
