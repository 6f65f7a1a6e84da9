//! The ways in which a program may want a square of a board named.

use std::sync::LazyLock;

use itertools::{Itertools, iproduct};
use regex::Regex;

use super::{Form, one_line_each, tokens};
use crate::transcript::grid::{Size, boards};
use crate::transcript::lines::worded_lines;

/// What may stand between two coordinates. `None` is Enter.
const SEPARATORS: [Option<&str>; 5] = [None, Some(" "), Some(","), Some(""), Some(", ")];
/// The sign between the two coordinates, where a prompt spells out the form, as in `row/column`.
static AXES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i-u)\b(?:x|r|row)([-./:;_])(?:y|c|col|column)\b")
        .expect("the pattern is constant")
});
/// So many lists in the source are tried as the names of the squares.
const MOST_LISTS: usize = 2;

/// The likeliest first. Each names the squares by rows, though the program may draw them turned.
pub fn forms(size: Size, screen: &str, strings: &[String]) -> Vec<Form> {
    let count = size.rows * size.columns;
    let numbered = [1, 0].map(|first| one_line_each(first..first + count));
    let digits = [('0', '0'), ('1', '1')];
    let letters = [('a', '1'), ('A', '1'), ('1', 'a'), ('1', 'A'), ('a', '0'), ('A', '0')];
    let asked_for =
        AXES.captures(screen).and_then(|found| found.get(1)).map(|it| Some(it.as_str()));
    let separators = asked_for.into_iter().chain(SEPARATORS);
    let pairs = iproduct!(separators, digits).map(|(between, axes)| paired(size, axes, between));
    let has_letters = has_letters(size, screen) || has_letters(size, &strings.join(" "));
    let lettered = iproduct!([Some(""), Some(" "), None, Some(",")], letters);
    let lettered =
        lettered.filter(|_| has_letters).map(|(between, axes)| paired(size, axes, between));
    let usual = numbered.into_iter().chain(pairs).chain(lettered);
    let (shown, others): (Vec<_>, Vec<_>) = usual.partition(|form| has_an_example(form, screen));
    let own = key_on_screen(size, screen).into_iter().chain(shown).chain(listed(count, strings));
    own.chain(others).chain(in_words(size, strings)).unique().collect()
}

/// A row and a column that are asked for in turn, each by a word from a list in the source.
fn in_words(size: Size, strings: &[String]) -> Option<Form> {
    let from = |first: &str, count: usize| {
        let is_it =
            |names: &&[String]| names[0].eq_ignore_ascii_case(first) && names.iter().all_unique();
        strings.windows(count).find(is_it)
    };
    let squares = iproduct!(from("top", size.rows)?, from("left", size.columns)?);
    Some(squares.map(|(row, column)| vec![row.clone(), column.clone()]).collect())
}

/// Whether the text has a letter that may head a row or a column. An `a` is more often a word.
fn has_letters(size: Size, text: &str) -> bool {
    let headings = ('a'..='z').take(size.rows.max(size.columns)).collect::<String>();
    tokens(&text.to_lowercase()).into_iter().any(|token| {
        let letters = token.trim_matches(char::is_numeric);
        token != "a" && !letters.is_empty() && headings.contains(letters)
    })
}

/// `axes` are the names of the first row and of the first column.
fn paired(size: Size, (row, column): (char, char), between: Option<&str>) -> Form {
    let names = |first: char, count| (first..).take(count).collect_vec();
    let squares = iproduct!(names(row, size.rows), names(column, size.columns));
    let entry = |(row, column): (char, char)| match between {
        Some(between) => vec![format!("{row}{between}{column}")],
        None => vec![row.to_string(), column.to_string()],
    };
    squares.map(entry).collect()
}

/// Whether a line of words has an entry of this form, as in "such as B2".
fn has_an_example(form: &Form, screen: &str) -> bool {
    let is_alone = |line: &str, (start, entry): (usize, &str)| {
        let sides = [line[..start].chars().next_back(), line[start + entry.len()..].chars().next()];
        !sides.into_iter().flatten().any(char::is_alphanumeric)
    };
    let entries = form.iter().flatten().filter(|entry| entry.len() > 1);
    iproduct!(worded_lines(screen), entries)
        .any(|(line, entry)| line.match_indices(entry.as_str()).any(|found| is_alone(line, found)))
}

/// A board whose cells all show their own names.
fn key_on_screen(size: Size, screen: &str) -> Option<Form> {
    let rows = screen.lines().map(|line| {
        let cells =
            line.split(|c: char| !c.is_alphanumeric() && c != '-').map(|it| it.trim_matches('-'));
        cells.filter(|cell| !cell.is_empty()).collect_vec()
    });
    let rows = rows.filter(|cells| !cells.is_empty()).collect_vec();
    let is_key = |rows: &&[Vec<&str>]| {
        rows.iter().all(|row| row.len() == size.columns)
            && rows.iter().flatten().all_unique()
            && rows.iter().flatten().map(|name| name.chars().count()).all_equal()
    };
    rows.windows(size.rows).rfind(is_key).map(|rows| one_line_each(rows.concat()))
}

/// Runs of different strings in the source that are alike enough to be names, such as `top-L`.
fn listed(count: usize, strings: &[String]) -> Vec<Form> {
    let parts = |name: &String| tokens(name).len();
    let is_list = |names: &&[String]| {
        let are_alike = names.iter().map(String::len).all_equal()
            || names.iter().map(parts).filter(|parts| *parts == 2).count() + 1 >= count;
        are_alike && names.iter().all_unique()
    };
    strings.windows(count).filter(is_list).map(one_line_each).unique().take(MOST_LISTS).collect()
}

/// Two squares that no turn or flip of the board, and no count from the wrong number, leaves in place.
pub fn telling(size: Size) -> [usize; 2] {
    [1, (size.rows - 1) * size.columns]
}

/// The second of those two, and one that serves as well.
pub fn telling_beside_the_first(size: Size) -> [usize; 2] {
    [telling(size)[1], size.rows.min(2) * size.columns - 1]
}

/// For each board on the screen, the squares that are not like most.
pub fn marked(size: Size, screen: &str) -> Vec<Vec<usize>> {
    let marked = |cells: &[String]| {
        let empty = cells.iter().counts().into_iter().max_by_key(|(_, count)| *count)?.0;
        Some(cells.iter().positions(|cell| cell != empty).collect_vec())
    };
    boards(screen, size).iter().filter_map(|board| marked(&board.cells)).collect()
}

/// The form with its entries where the screen puts them, if it shows each of the two telling moves.
pub fn as_drawn(form: &Form, size: Size, screens: [&str; 2]) -> Option<Form> {
    let (marked, both) = (screens.map(|screen| marked(size, screen)), telling(size));
    // Both marks alone could also come from a count that is off by one, on a board that is turned.
    if marked[0].is_empty() && marked[1].contains(&both.to_vec()) {
        return Some(form.clone());
    }
    turned_to_fit(form, size, [&both[..1], &both], &marked)
}

/// As `as_drawn`, where the first telling move and the `other` were each the first of a game.
pub fn as_drawn_apart(form: &Form, size: Size, other: usize, screens: [&str; 2]) -> Option<Form> {
    let [one, _] = telling(size);
    turned_to_fit(form, size, [&[one], &[other]], &screens.map(|screen| marked(size, screen)))
}

/// `marked` holds the boards that were shown after each of the two lists of `moves`.
fn turned_to_fit(
    form: &Form,
    Size { rows, columns, .. }: Size,
    moves: [&[usize]; 2],
    marked: &[Vec<Vec<usize>>; 2],
) -> Option<Form> {
    let turns = iproduct!([false, rows == columns], [false, true], [false, true]);
    let mut turned = turns.map(|(is_transposed, is_upside_down, is_mirrored)| {
        let named_at = |(row, column): (usize, usize)| {
            let row = if is_upside_down { rows - 1 - row } else { row };
            let column = if is_mirrored { columns - 1 - column } else { column };
            if is_transposed { column * columns + row } else { row * columns + column }
        };
        iproduct!(0..rows, 0..columns).map(named_at).collect_vec()
    });
    let fits = |named: &Vec<usize>| {
        let squares = |moves: &[usize]| named.iter().positions(|it| moves.contains(it)).collect();
        marked.iter().zip(moves).all(|(boards, moves)| boards.contains(&squares(moves)))
    };
    Some(turned.find(fits)?.into_iter().map(|entry| form[entry].clone()).collect())
}
