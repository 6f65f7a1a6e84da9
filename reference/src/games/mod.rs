//! What each game says and asks. Where a handout has a sample run, the lines are the sample's.

pub mod ghost;
pub mod scrabble;
pub mod twist;
