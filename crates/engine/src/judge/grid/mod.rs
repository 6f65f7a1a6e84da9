//! Judges a board of rows and columns, such as that of tic-tac-toe or connect four.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Fault, Finding, capitalised};
use crate::lab::step::{ANY_CELL, EMPTY_CELL};
use crate::transcript::Turn;
use crate::transcript::grid::{Board, Size, boards, is_filler, is_likely_empty};
use crate::transcript::lines::worded_lines;

/// The sign with which the program has drawn each of the lab's pieces, and an empty cell, so far.
#[derive(Debug, Clone, Default)]
pub struct Signs(BTreeMap<char, String>);

pub struct Claim<'a> {
    /// All of one length, with a character for each cell.
    pub rows: &'a [String],
    /// The lab's characters for the pieces, in the order in which unknown ones are named.
    pub pieces: &'a str,
    pub called: &'a str,
}

/// Also returns the rows that were read, in the lab's characters.
pub fn grid(turn: &Turn, claim: &Claim, signs: &mut Signs) -> (Finding, Vec<String>) {
    let due = claim.rows.iter().flat_map(|row| row.chars()).collect_vec();
    let is_piece = |cell: &char| ![EMPTY_CELL, ANY_CELL].contains(cell);
    let named = due.iter().chain(signs.0.keys()).copied().filter(is_piece);
    let pieces = claim.pieces.chars().chain(named).unique().collect_vec();
    let columns = due.len() / claim.rows.len().max(1);
    let boards =
        boards(turn.text(), Size { rows: claim.rows.len(), columns, pieces: pieces.len() });

    // A key to the cells reads as an empty board, and a later board has more pieces than an earlier.
    let fullness = |cells: &[char]| cells.iter().filter(|cell| is_piece(cell)).count();
    let as_rows =
        |cells: &[char]| cells.chunks(columns.max(1)).map(String::from_iter).collect_vec();
    let fitting = boards.iter().filter_map(|board| signs.read(board, &due, &pieces));
    if let Some((cells, learnt)) = fitting.max_by_key(|(cells, _)| fullness(cells)) {
        *signs = learnt;
        return (Finding::Holds, as_rows(&cells));
    }

    let Claim { called, rows, .. } = *claim;
    let is_read = |index: usize| boards.iter().any(|board| board.lines.contains(&index));
    let unread = turn.text().lines().enumerate().filter(|(index, line)| {
        !is_read(*index) && !line.trim().is_empty() && worded_lines(line).next().is_none()
    });
    let unread = unread.map(|(_, line)| line).collect_vec();
    let has_a_piece = |line: &&str| {
        line.contains(pieces.as_slice())
            || pieces.iter().filter_map(|piece| signs.0.get(piece)).any(|sign| line.contains(sign))
    };
    let is_any_drawn = |board: &Board| !board.cells.iter().all(|sign| is_likely_empty(sign));
    // Lines that are all alike are only the rules between the rows.
    let may_be_a_picture = unread.len() >= rows.len() && !unread.iter().all_equal();
    let is_unreadable = !boards.iter().any(is_any_drawn)
        && (unread.iter().any(has_a_piece) || boards.is_empty() && may_be_a_picture);
    if is_unreadable {
        let question = format!("Does this show {called} as {}?", rows.join(" / "));
        return (Finding::unsure(question, &unread.join("\n")), rows.to_vec());
    }
    let pieces_on = |board: &&Board| board.cells.iter().filter(|it| !is_likely_empty(it)).count();
    let fault = match boards.iter().max_by_key(pieces_on) {
        None => Fault::new(format!("{}, your program did not show {called}.", turn.when()))
            .symptom(format!("{} is not shown", capitalised(called))),
        Some(board) => {
            let cell = signs.first_difference(board, &due, &pieces);
            let (row, column) = (cell / columns + 1, cell % columns + 1);
            let has = match board.cells[cell].as_str() {
                sign if is_filler(sign) => "is empty".to_owned(),
                sign => format!("has `{sign}`"),
            };
            Fault::new(format!(
                "{}, row {row} of {called} {has} in column {column}, counting from the top left.",
                turn.when()
            ))
            .symptom(format!("{} does not match the moves", capitalised(called)))
            .printed_on(turn, board.lines.start)
        }
    };
    let key = if due.contains(&ANY_CELL) { ", and ? may be anything" } else { "" };
    let expected = format!("{}, where . is an empty cell{key}.", rows.join(" / "));
    (fault.expected(expected).into(), rows.to_vec())
}

impl Signs {
    /// The board in the lab's characters, and the signs then known, if it can be the one that is due.
    fn read(&self, board: &Board, due: &[char], pieces: &[char]) -> Option<(Vec<char>, Signs)> {
        let mut signs = self.clone();
        let cells = || due.iter().copied().zip(&board.cells);
        for (cell, sign) in cells().filter(|(cell, _)| *cell != ANY_CELL) {
            signs.learn(cell, sign).then_some(())?;
        }
        let read = cells().map(|(cell, sign)| {
            let cell = Some(cell).filter(|cell| *cell != ANY_CELL).or(signs.meaning(sign));
            let cell = cell.or_else(|| signs.likeliest(sign, pieces))?;
            signs.learn(cell, sign).then_some(cell)
        });
        let read: Vec<char> = read.collect::<Option<_>>()?;
        let empty = read.iter().zip(&board.cells).filter(|(cell, _)| **cell == EMPTY_CELL);
        empty.map(|(_, sign)| sign).all_equal().then_some((read, signs))
    }

    fn meaning(&self, sign: &str) -> Option<char> {
        let known = self.0.iter().find(|(_, known)| known.eq_ignore_ascii_case(sign));
        known.map(|(cell, _)| *cell).or(is_filler(sign).then_some(EMPTY_CELL))
    }

    fn likeliest(&self, sign: &str, pieces: &[char]) -> Option<char> {
        let mut unused = pieces.iter().copied().filter(|piece| !self.0.contains_key(piece));
        let as_written = unused.clone().find(|piece| piece.to_string().eq_ignore_ascii_case(sign));
        let is_empty = is_likely_empty(sign) && !self.0.contains_key(&EMPTY_CELL);
        as_written.or(is_empty.then_some(EMPTY_CELL)).or(unused.next())
    }

    /// Returns whether the sign can stand for this cell, given what each sign has stood for.
    fn learn(&mut self, cell: char, sign: &str) -> bool {
        let is_free = match self.meaning(sign) {
            Some(meaning) => meaning == cell,
            // The opening may show a key, whose empty cells are not drawn as the board's are.
            None if cell == EMPTY_CELL && self.0.contains_key(&cell) => is_likely_empty(sign),
            None => !self.0.contains_key(&cell),
        };
        if is_free {
            self.0.insert(cell, sign.to_owned());
        }
        is_free
    }

    /// The index of the cell to blame. Empty cells are settled first, as there are the most of them.
    fn first_difference(&self, board: &Board, due: &[char], pieces: &[char]) -> usize {
        let mut signs = self.clone();
        let usual = board.cells.iter().filter(|sign| is_likely_empty(sign)).counts();
        if let Some((sign, _)) = usual.into_iter().max_by_key(|(sign, count)| (*count, *sign)) {
            signs.learn(EMPTY_CELL, sign);
        }
        let empty = signs.0.get(&EMPTY_CELL).cloned();
        let differs = |(cell, sign): (&char, &String)| {
            let guess = || signs.meaning(sign).or_else(|| signs.likeliest(sign, pieces));
            let cell = if *cell == ANY_CELL { guess() } else { Some(*cell) };
            let is_another_sign = cell == Some(EMPTY_CELL) && empty.as_ref() != Some(sign);
            is_another_sign || !cell.is_some_and(|cell| signs.learn(cell, sign))
        };
        due.iter().zip(&board.cells).position(differs).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests;
