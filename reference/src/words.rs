//! The built-in word lists, one word a line. `scripts/make_word_lists.py` makes them.

use std::collections::HashSet;
use std::sync::LazyLock;

pub use cases::{GHOST_WORDS, NOTICE, SCRABBLE_WORDS, TWIST_PUZZLES, TWIST_WORDS};

/// Whether a real or invented word, in small letters, may be shown to a class.
pub fn is_fit_for_class(word: &str) -> bool {
    static UNFIT: LazyLock<Unfit> = LazyLock::new(Unfit::load);
    !(UNFIT.words.contains(word)
        || UNFIT.starts.iter().any(|start| word.starts_with(start))
        || UNFIT.parts.iter().any(|part| word.contains(part)))
}

#[derive(Default)]
struct Unfit {
    words: HashSet<String>,
    starts: Vec<String>,
    parts: Vec<String>,
}

impl Unfit {
    fn load() -> Self {
        let mut unfit = Self::default();
        let lines = include_str!("unfit_words.txt").lines();
        for pattern in lines.filter(|line| !line.starts_with('#')) {
            let letters = pattern.trim_matches('*').bytes().map(rot13).collect();
            if pattern.starts_with('*') {
                unfit.parts.push(letters);
            } else if pattern.ends_with('*') {
                unfit.starts.push(letters);
            } else {
                unfit.words.insert(letters);
            }
        }
        unfit
    }
}

fn rot13(letter: u8) -> char {
    char::from(b'a' + (letter - b'a' + 13) % 26)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unfit_words_are_known_whole_by_their_start_and_inside_invented_words() {
        for hidden in ["gheq", "cvffrq", "mbfuvgn"] {
            let word: String = hidden.bytes().map(rot13).collect();
            assert!(!is_fit_for_class(&word), "{hidden} in ROT13");
        }
        for word in ["class", "butter", "grape", "title", "spicy"] {
            assert!(is_fit_for_class(word), "{word}");
        }
    }

    #[test]
    fn the_lists_have_the_order_and_the_words_that_their_users_count_on() {
        assert!(GHOST_WORDS.lines().is_sorted());
        assert!(TWIST_WORDS.lines().is_sorted_by_key(|word| (word.len(), word)));
        assert!(TWIST_WORDS.lines().all(is_fit_for_class));
        let words: HashSet<&str> = TWIST_WORDS.lines().collect();
        for puzzle in TWIST_PUZZLES.lines() {
            assert!(puzzle.len() == 6 && words.contains(puzzle), "{puzzle}");
        }
    }
}
