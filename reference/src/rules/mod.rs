//! The rules of each game. Nothing here reads, prints or draws from a hidden source of chance.

pub mod ghost;
pub mod scrabble;
mod sorted_lines;
pub mod twist;
