//! Learns the two players' marks from the first moves, whatever signs a program draws them with.

use std::collections::HashMap;

use itertools::Itertools;

use crate::lab::vocabulary::{folded, grammar};
use crate::transcript::grid::MOST_LINES_TO_A_ROW;
use crate::transcript::lines::worded_lines;
use crate::transcript::{Exchange, Turn};

/// The mark of the player who moved first, and the other's. Each is the sign that a move adds to the board.
pub fn drawn(turns: &[Turn]) -> Option<[String; 2]> {
    let boards = turns.iter().map(signs).enumerate().filter(|(_, signs)| !signs.is_empty());
    let boards = boards.collect_vec();
    let pairs = boards.iter().tuple_windows();
    let added = pairs.map(|((_, before), (_, after))| added(before, after)).collect_vec();
    let (one, other) = added.iter().flatten().copied().unique().take(2).collect_tuple()?;
    let (_, first) = boards.iter().find(|(turn, _)| *turn > 0)?;
    let marks = match [one, other].map(|mark| first.contains_key(&mark)) {
        _ if boards[0].0 == 0 && added[0].is_some() => [one, other],
        // Where the first move is not seen to add its mark, that is the only one on the board after it.
        [true, false] => [one, other],
        [false, true] => [other, one],
        _ => return None,
    };
    let marks = marks.map(String::from);
    let is_a_word =
        |mark: &String| grammar("one_letter_words").iter().any(|it| folded(it) == *mark);
    Some(marks).filter(|marks| !marks.iter().any(is_a_word))
}

/// The player whose mark the last reply added to the board.
pub fn last_to_move(turns: &[Turn]) -> Option<usize> {
    let (now, earlier) = turns.split_last()?;
    let before = earlier.iter().map(signs).rfind(|signs| !signs.is_empty())?;
    let mark = added(&before, &signs(now))?.to_string();
    drawn(turns)?.iter().position(|it| *it == mark)
}

/// The one sign that is new, or else the one of which there is now one more.
fn added(before: &HashMap<char, usize>, after: &HashMap<char, usize>) -> Option<char> {
    let new = after.keys().filter(|sign| !before.contains_key(sign));
    let one_more = after.keys().filter(|sign| before.get(sign).unwrap_or(&0) + 1 == after[sign]);
    new.exactly_one().ok().or(one_more.exactly_one().ok()).copied()
}

/// The lines without words. A prompt may run on from a board's last row, which is as long as the one above.
pub fn drawings(text: &str) -> Vec<String> {
    let bars = |line: &str| line.chars().positions(|c| c == '|').collect_vec();
    let mut drawings = Vec::<String>::new();
    for line in text.lines() {
        let is_like_it = |row: &&String| bars(row).len() > 1 && bars(line).starts_with(&bars(row));
        if worded_lines(line).next().is_none() {
            drawings.push(line.to_owned());
        } else if let Some(row) = drawings.iter().rev().take(MOST_LINES_TO_A_ROW).find(is_like_it) {
            drawings.push(line.chars().take(row.chars().count()).collect());
        }
    }
    drawings
}

/// How often each sign stands in the drawings. But for 0, a digit is a square's number.
fn signs(turn: &Turn) -> HashMap<char, usize> {
    let in_reply = |exchange: &Exchange| {
        let drawings = drawings(&exchange.reply.text).into_iter();
        let signs = drawings.flat_map(|line| folded(&line).chars().collect_vec());
        signs.filter(|sign| !sign.is_whitespace() && (*sign == '0' || !sign.is_numeric())).counts()
    };
    // A board from before the set-up questions may be only an example.
    turn.exchanges().iter().map(in_reply).rfind(|signs| !signs.is_empty()).unwrap_or_default()
}
