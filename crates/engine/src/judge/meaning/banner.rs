//! Finds large letters that are drawn with signs, which only a person can read.

use std::collections::HashSet;

use itertools::Itertools;

use crate::transcript::Turn;
use crate::transcript::lines::worded_lines;

const LEAST_LINES: usize = 3;
/// A row of a board has fewer runs of signs than a row of letters has strokes.
const LEAST_STROKES: usize = 8;

/// The lines of the picture, if the turn has one that no earlier turn had.
pub fn banner(turn: &Turn, earlier: &[Turn]) -> Option<String> {
    let known: HashSet<_> = earlier.iter().flat_map(|it| it.text().lines()).map(strokes).collect();
    let is_of_letters = |line: &&str| {
        let strokes = strokes(line);
        worded_lines(line).next().is_none()
            && strokes.len() >= LEAST_STROKES
            && !known.contains(&strokes)
    };
    let lines = turn.text().lines().filter(is_of_letters).collect_vec();
    (lines.iter().unique().count() >= LEAST_LINES).then(|| lines.join("\n"))
}

/// The runs of signs in a line, without the pieces and the blanks that a game changes.
fn strokes(line: &str) -> Vec<&str> {
    let runs = line.split(|c: char| c.is_whitespace() || c.is_alphanumeric());
    runs.filter(|run| !run.is_empty()).collect()
}
