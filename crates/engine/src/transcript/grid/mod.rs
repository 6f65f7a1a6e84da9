//! Finds the boards of a given size in a text, however they are drawn.

mod row;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use itertools::Itertools;

use super::letters::undecorated;
use super::lines::worded_lines;
use row::Style;

/// From one row to the next there may be a rule, and padding on both sides of it.
pub const MOST_LINES_TO_A_ROW: usize = 6;
const LONGEST_ROW: usize = 1000;
/// These are never a piece.
const FILLERS: &str = ".-_=·—–─━═";
/// These are an empty cell more often than a piece.
const LIKELY_FILLERS: [&str; 17] = [
    "0", "0.", "0.0", "None", "null", "*", "#", "?", "~", "+", "•", "□", "▢", "◻", "⬜", "⬛", "⚪",
];

#[derive(Debug, Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
    /// How many kinds of piece there may be.
    pub pieces: usize,
}

#[derive(Debug, Clone)]
pub struct Board {
    /// The sign in each cell, row by row. A cell that shows its own number has an empty text.
    pub cells: Vec<String>,
    /// The indexes of the lines from its first row to its last.
    pub lines: Range<usize>,
}

pub fn is_filler(sign: &str) -> bool {
    sign.chars().all(|c| FILLERS.contains(c))
}

pub fn is_likely_empty(sign: &str) -> bool {
    is_filler(sign) || LIKELY_FILLERS.contains(&sign)
}

type Rows = BTreeMap<usize, Vec<Vec<String>>>;

/// Every reading of a board in the text, from the top down. One board may have several.
pub fn boards(text: &str, size: Size) -> Vec<Board> {
    let lines = text.split('\n').map(undecorated).collect_vec();
    let mut rows: BTreeMap<Style, Rows> = BTreeMap::new();
    let mut boards = Vec::new();
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| line.len() <= LONGEST_ROW) {
        for (style, cells) in row::readings(line, size.columns) {
            rows.entry(style).or_default().entry(index).or_default().push(cells);
        }
        let whole = row::readings(line, size.rows * size.columns).into_iter();
        let listed = whole.filter(|(style, _)| *style == Style::List).map(|(_, cells)| cells);
        let signs = listed.filter_map(|cells| as_board(cells, size));
        boards.extend(signs.map(|cells| Board { cells, lines: index..index + 1 }));
    }
    // The padding of a roomy board looks like empty rows, so the widest and fullest reading is the true one.
    let mut taken: BTreeSet<usize> = BTreeSet::new();
    for step in (1..=MOST_LINES_TO_A_ROW).rev() {
        let starts = rows.values().flat_map(|rows| rows.keys().map(move |first| (rows, *first)));
        let found = starts.filter_map(|(rows, first)| board_at(&lines, rows, first, step, size));
        let (empty, in_play): (Vec<Board>, Vec<Board>) =
            found.partition(|board| board.cells.iter().all(|sign| is_filler(sign)));
        for mut found in [in_play, empty] {
            found.retain(|board| taken.range(board.lines.clone()).next().is_none());
            taken.extend(found.iter().flat_map(|board| board.lines.clone()));
            boards.extend(found);
        }
    }
    boards.sort_by_key(|board| board.lines.start);
    boards
}

fn board_at(lines: &[String], rows: &Rows, first: usize, step: usize, size: Size) -> Option<Board> {
    let at = (first..).step_by(step).take(size.rows).collect_vec();
    let last = *at.last()?;
    let drawn: Vec<_> = at.iter().map(|index| rows.get(index)?.first()).collect::<Option<_>>()?;
    let cells = as_board(drawn.into_iter().flatten().cloned().collect(), size)?;

    let shape = |line: &String| without_a_note(line).replace(|c: char| c.is_ascii_digit(), "");
    let gap = |row: &usize| lines[row + 1..row + step].iter().map(shape).collect_vec();
    let between = at[..at.len() - 1].iter().map(gap).all_equal_value();
    let is_rule = |line: &String| {
        !line.contains(char::is_alphabetic)
            && !cells.iter().any(|sign| !is_likely_empty(sign) && line.contains(sign))
    };
    if size.rows > 1 && !between.ok()?.iter().all(is_rule) {
        return None;
    }

    // A board with a row too many is no board of this size, but two boards may touch.
    let is_a_row = |index: &usize| {
        let row = rows.get(index).and_then(|readings| readings.first());
        let has_the_gap = step == 1 || {
            let upper = if *index < first { *index } else { index - step };
            gap(&upper) == gap(&first)
        };
        // "Player X wins" has three parts too.
        let is_a_word = |it: &String| worded_lines(it).next().is_some() && !cells.contains(it);
        row.filter(|row| has_the_gap && !counts_up(row) && !row.iter().any(is_a_word))
            .is_some_and(|row| row.iter().any(|it| cells.contains(it)))
    };
    let is_in_text = |index: &usize| *index < lines.len();
    let above =
        (1..=first / step).map(|n| first - n * step).take(4 * size.rows).take_while(is_a_row);
    let below = (1..)
        .map(|n| last + n * step)
        .take(4 * size.rows)
        .take_while(is_in_text)
        .take_while(is_a_row);
    let is_whole =
        size.rows == 1 || [above.count(), below.count()].iter().all(|n| n % size.rows == 0);
    is_whole.then_some(Board { cells, lines: first..last + 1 })
}

/// The trimmed line, without any words that stand well to the right of a rule.
fn without_a_note(line: &str) -> &str {
    let first_letter = line.find(char::is_alphabetic).unwrap_or(0);
    let (drawing, note) = line.split_at(first_letter);
    let is_a_note = drawing.ends_with("   ") && worded_lines(note).next().is_some();
    if is_a_note && !drawing.trim().is_empty() { drawing.trim() } else { line.trim() }
}

/// Whether the cells are the headings of the columns.
fn counts_up(cells: &[String]) -> bool {
    let counts_from =
        |start| (start..).zip(cells).all(|(n, cell): (usize, _)| n.to_string() == *cell);
    counts_from(0) || counts_from(1)
}

/// A board has one sign for an empty cell, and no more kinds of piece than the game has.
fn as_board(mut cells: Vec<String>, size: Size) -> Option<Vec<String>> {
    if let Some(names) = own_names(&cells, size) {
        cells
            .iter_mut()
            .zip(names)
            .filter(|(cell, name)| *cell == name)
            .for_each(|(it, _)| it.clear());
    }
    let signs: BTreeSet<String> = cells.iter().map(|sign| sign.to_ascii_uppercase()).collect();
    let fillers = signs.iter().filter(|sign| is_filler(sign)).count();
    (fillers <= 1 && signs.len() <= size.pieces + 1).then_some(cells)
}

/// The numbers or letters by which the cells are chosen, if the empty ones show them.
fn own_names(cells: &[String], size: Size) -> Option<Vec<String>> {
    let Size { rows, columns, .. } = size;
    let places = || (0..rows).cartesian_product(0..columns);
    let letter = |first: u8, n: usize| char::from(first + (n % 26) as u8);
    let namings: [&dyn Fn(usize, usize) -> String; 10] = [
        &|row, column| (row * columns + column + 1).to_string(),
        &|row, column| (row * columns + column).to_string(),
        &|row, column| ((rows - 1 - row) * columns + column + 1).to_string(),
        &|row, column| letter(b'a', row * columns + column).to_string(),
        &|row, column| letter(b'A', row * columns + column).to_string(),
        &|row, column| format!("{}{}", letter(b'A', row), column + 1),
        &|row, column| format!("{}{}", letter(b'a', row), column + 1),
        &|row, column| format!("{}{}", letter(b'A', column), row + 1),
        &|row, column| format!("{}{}", row + 1, column + 1),
        &|row, column| format!("{row}{column}"),
    ];
    let is_named = |names: &Vec<String>| {
        let (named, others): (Vec<_>, Vec<_>) = cells.iter().zip(names).partition(|(a, b)| a == b);
        let others: BTreeSet<&str> = others.into_iter().map(|(cell, _)| cell.as_str()).collect();
        // Where the pieces are 1 and 2, one of them may stand in the cell of that number.
        let has_numbered_pieces =
            others.iter().any(|sign| is_filler(sign) || ["1", "2"].contains(sign))
                || others.iter().eq(&["0"])
                    && named.iter().all(|(cell, _)| ["0", "1", "2"].contains(&cell.as_str()));
        // A piece such as G may stand in the seventh cell, but a name stands nowhere else.
        let is_a_piece = named.iter().all(|(cell, _)| others.contains(cell.as_str()));
        // So may a nought that is drawn as 0.
        let is_a_nought = named.iter().all(|(cell, _)| *cell == "0")
            && others.iter().any(|sign| is_likely_empty(sign));
        let kinds = others.iter().unique_by(|sign| sign.to_ascii_uppercase()).count();
        kinds <= size.pieces && !has_numbered_pieces && !is_a_piece && !is_a_nought
    };
    namings
        .iter()
        .map(|name| places().map(|(row, column)| name(row, column)).collect())
        .find(is_named)
}
