//! Judges a word that is shown with some of its letters hidden, as in `h _ n g m _ n`.

use itertools::Itertools;

use super::{Fault, Finding};
use crate::transcript::Turn;
use crate::transcript::letters::undecorated;

/// `__` and `___` may each stand for one letter.
const WIDEST_BLANK: usize = 3;
const MOST_SYMBOLS_IN_A_LINE: usize = 12;

/// A letter, or `None` for a blank, with what stands between it and the cell before.
struct Cell<'a> {
    gap: &'a str,
    letter: Option<char>,
}

pub fn masked(turn: &Turn, word: &str, shown: &str) -> Finding {
    let (word, shown) = (word.to_lowercase(), shown.to_lowercase());
    let letters = word.chars().filter(|c| c.is_alphanumeric());
    let mask = letters.map(|letter| shown.contains(letter).then_some(letter)).collect_vec();
    let text = undecorated(turn.text()).to_lowercase().replace("[ ]", "[_]").replace("( )", "(_)");
    if text.lines().any(|line| shows(line, &mask)) {
        return Finding::Holds;
    }
    let drawn = mask.iter().map(|letter| letter.unwrap_or('_')).join(" ");
    Fault::new(format!("{}, your program did not show the word as it now stands.", turn.when()))
        .expected(format!("`{drawn}`, with any sign for a hidden letter."))
        .symptom("The hidden word is missing or wrong")
        .into()
}

fn shows(line: &str, mask: &[Option<char>]) -> bool {
    let symbols = line.chars().filter(|c| !c.is_alphanumeric() && !c.is_whitespace());
    let symbols = ['_'].into_iter().chain(symbols).unique().take(MOST_SYMBOLS_IN_A_LINE);
    symbols.cartesian_product(1..=WIDEST_BLANK).any(|(symbol, width)| {
        let cells = cells(line, &symbol.to_string().repeat(width));
        cells.windows(mask.len().max(1)).enumerate().any(|(start, run)| {
            let gaps = || run[1..].iter().map(|cell| cell.gap);
            // Without gaps, a wide blank cannot be told from several narrow ones.
            let is_spaced = || gaps().all(|gap| !gap.is_empty() && !gap.contains(symbol));
            run.iter().map(|cell| &cell.letter).eq(mask)
                && (width == 1 || is_spaced())
                && !goes_on(&cells, start, start + run.len())
        })
    })
}

fn cells<'a>(line: &'a str, blank: &str) -> Vec<Cell<'a>> {
    let mut cells = Vec::new();
    let mut end = 0;
    for (at, c) in line.char_indices() {
        let (letter, length) = match c {
            _ if at < end => continue,
            _ if c.is_alphanumeric() => (Some(c), c.len_utf8()),
            _ if line[at..].starts_with(blank) => (None, blank.len()),
            _ => continue,
        };
        cells.push(Cell { gap: &line[end..at], letter });
        end = at + length;
    }
    cells
}

/// Whether the run is only a part of a longer one, spaced in the same way.
fn goes_on(cells: &[Cell], start: usize, end: usize) -> bool {
    let joins = |gap: &str| cells[start + 1..end].iter().any(|cell| cell.gap == gap);
    let is_joined_to_last =
        |at: usize| at > 0 && cells.get(at).is_some_and(|cell| cell.gap.is_empty());
    let is_prose = |at: usize| {
        cells[at]
            .letter
            .is_some_and(|c| c.is_numeric() || is_joined_to_last(at) || is_joined_to_last(at + 1))
    };
    let before = start > 0 && joins(cells[start].gap) && !is_prose(start - 1);
    let after = end < cells.len() && joins(cells[end].gap) && !is_prose(end);
    is_joined_to_last(start) || is_joined_to_last(end) || before || after
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(text: &str, shown: &str) -> bool {
        masked(&Turn::dialogue(&[("", text)])[0], "Kayak", shown) == Finding::Holds
    }

    #[test]
    fn any_blank_and_any_spacing_will_do() {
        for text in [
            "_ a _ a _",
            "The word is _ A _ A _ 5 lives",
            "Word:-a-a-",
            "Word A: _ a _ a _ so far",
            "['*', 'a', '*', 'a', '*']",
            "[ ][A][ ][A][ ]",
            "_ a_ a_ ",
            "__ a __ a __",
            "◻️ 🅰 ◻️ 🅰 ◻️",
            "| . a . a . |  x z",
        ] {
            assert!(holds(text, "az"), "{text}");
        }
        assert!(holds("?????", "") && holds("It was KAYAK!", "kay"));
    }

    #[test]
    fn every_letter_and_blank_must_be_in_its_place() {
        for text in [
            "_ a _ _ _",
            "_ a _ a",
            "_ a _ a _ _",
            "a _ a _ _",
            "k a _ a k",
            "-a-a--",
            "__a__a__",
            " a a ",
            "k _ a _ a _",
            "_ a _ a _ k",
            "_ a _\na _",
            "",
        ] {
            assert!(!holds(text, "a"), "{text}");
        }
        assert!(!holds("----------", "") && !holds("kayaks", "kay"));
    }
}
