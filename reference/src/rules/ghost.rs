//! Ghost: players add letters in turn, and whoever completes a word loses.

use std::borrow::Cow;

use itertools::Itertools;
use rand::Rng;
use rand::seq::{IteratorRandom, SliceRandom};

use super::sorted_lines::SortedLines;
use crate::words::GHOST_WORDS;

const SHORTEST_WORD: usize = 4;

/// The handout's filter: four letters or more, no proper noun, no apostrophe.
/// The game is played with a to z, so a word with an accent or an inner capital is out too.
pub fn counts_as_word(entry: &str) -> bool {
    entry.len() >= SHORTEST_WORD && entry.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// The words that count. Its text is in byte order, and may hold entries that do not count.
pub struct Dictionary(Cow<'static, str>);

impl Dictionary {
    pub fn built_in() -> Self {
        Self(GHOST_WORDS.into())
    }

    pub fn new<'a>(entries: impl IntoIterator<Item = &'a str>) -> Self {
        let words = entries.into_iter().filter(|entry| counts_as_word(entry));
        Self(words.sorted_unstable().join("\n").into())
    }

    pub fn holds(&self, word: &str) -> bool {
        is_word(self.at(word))
    }

    /// The shortest word that starts with `fragment`: the answer to a challenge.
    pub fn word_starting_with(&self, fragment: &str) -> Option<&str> {
        let words = self.at(fragment).lines().filter(|entry| counts_as_word(entry));
        words.min_by_key(|word| word.len())
    }

    fn at(&self, fragment: &str) -> SortedLines<'_> {
        SortedLines::new(&self.0).followed_by(fragment)
    }
}

/// How the computer plays. With neither flag it takes any valid letter, as the handout asks.
#[derive(Clone, Copy)]
pub struct Strategy {
    pub bluffs: bool,
    pub is_perfect: bool,
}

impl Strategy {
    /// The letter to add, or `None` to challenge, because no word starts with `fragment`.
    pub fn letter(
        self,
        dictionary: &Dictionary,
        fragment: &str,
        rng: &mut impl Rng,
    ) -> Option<char> {
        let mut moves = valid_moves(dictionary.at(fragment)).collect_vec();
        moves.shuffle(rng);
        let &(any_valid, _) = moves.first()?;
        let safe = || moves.iter().filter(|&&(_, position)| !is_word(position));

        let better = if self.bluffs && safe().next().is_none() {
            let is_invalid = |letter: &char| moves.iter().all(|(valid, _)| valid != letter);
            ('a'..='z').filter(is_invalid).choose(rng)
        } else if self.is_perfect {
            let winning = safe().find(|&&(_, position)| !next_player_wins(position));
            winning.or_else(|| safe().next()).map(|&(letter, _)| letter)
        } else {
            None
        };
        Some(better.unwrap_or(any_valid))
    }
}

fn is_word(position: SortedLines) -> bool {
    position.exact().is_some_and(counts_as_word)
}

fn valid_moves(position: SortedLines<'_>) -> impl Iterator<Item = (char, SortedLines<'_>)> {
    position.branches().filter(|(_, next)| next.lines().any(counts_as_word))
}

/// Solves the game. Invalid letters need no thought: they lose to a challenge.
fn next_player_wins(position: SortedLines) -> bool {
    valid_moves(position).any(|(_, next)| !is_word(next) && !next_player_wins(next))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::{Dictionary, Strategy, counts_as_word, next_player_wins, valid_moves};

    const PLAIN: Strategy = Strategy { bluffs: false, is_perfect: false };

    /// Every letter that a strategy plays over many seeds.
    fn letters(strategy: Strategy, words: &[&str], fragment: &str) -> String {
        let dictionary = Dictionary::new(words.iter().copied());
        let play =
            |seed| strategy.letter(&dictionary, fragment, &mut ChaCha8Rng::seed_from_u64(seed));
        let played: std::collections::BTreeSet<char> = (0..40).filter_map(play).collect();
        played.into_iter().collect()
    }

    #[test]
    fn names_apostrophes_and_short_words_do_not_count() {
        let dictionary = Dictionary::built_in();
        assert!(dictionary.holds("quart"));
        for entry in ["quar", "cat", "Boston", "boston", "cat's", ""] {
            assert!(!dictionary.holds(entry), "{entry}");
        }
    }

    #[test]
    fn each_strategy_chooses_among_the_right_letters() {
        let words = ["card", "cargo", "carpet", "Carl", "car's"];
        let perfect = Strategy { is_perfect: true, ..PLAIN };
        let bluffer = Strategy { bluffs: true, ..PLAIN };
        assert_eq!(letters(PLAIN, &words, "car"), "dgp");
        assert_eq!(letters(perfect, &words, "car"), "g");
        assert_eq!(letters(perfect, &["card", "carpet"], "car"), "p");
        assert_eq!(letters(bluffer, &words, "carp"), "e");
        let bluffs = letters(bluffer, &words, "carg");
        assert!(bluffs.len() > 1 && !bluffs.contains('o'));
        assert_eq!(letters(bluffer, &words, "carz"), "");
    }

    fn wins_by_brute_force(words: &[&str], fragment: &str) -> bool {
        ['a', 'b', 'c'].into_iter().any(|letter| {
            let next = format!("{fragment}{letter}");
            words.iter().any(|word| word.starts_with(&next))
                && !words.contains(&next.as_str())
                && !wins_by_brute_force(words, &next)
        })
    }

    proptest! {
        #[test]
        fn searching_unfiltered_text_agrees_with_brute_force(
            mut entries in prop::collection::vec("[abcA]?[abc]{1,5}('s|é)?", 0..60),
            fragment in "[abc]{0,4}",
        ) {
            entries.sort();
            let dictionary = Dictionary(entries.join("\n").into());
            let words: Vec<&str> =
                entries.iter().map(String::as_str).filter(|entry| counts_as_word(entry)).collect();
            let is_valid = |letter: &char| {
                words.iter().any(|word| word.starts_with(&format!("{fragment}{letter}")))
            };
            let position = dictionary.at(&fragment);
            prop_assert!(valid_moves(position).map(|(letter, _)| letter).eq(('a'..='c').filter(is_valid)));
            prop_assert_eq!(dictionary.holds(&fragment), words.contains(&fragment.as_str()));
            prop_assert_eq!(next_player_wins(position), wins_by_brute_force(&words, &fragment));
        }
    }
}
