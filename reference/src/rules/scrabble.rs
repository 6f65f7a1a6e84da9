//! The first move of Scrabble: the handout's four functions, and the bag of tiles.

use std::iter::repeat_n;

use itertools::Itertools;
use rand::Rng;
use rand::seq::SliceRandom;

use super::twist::can_spell;

pub const HAND_SIZE: usize = 7;
const FULL_HAND_BONUS: u32 = 50;

/// How many tiles of each letter, from A to Z, the bag holds. The lab has no blanks.
const TILE_COUNTS: [usize; 26] =
    [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];

fn score_tile(letter: char) -> u32 {
    match letter.to_ascii_uppercase() {
        'A' | 'E' | 'I' | 'L' | 'N' | 'O' | 'R' | 'S' | 'T' | 'U' => 1,
        'D' | 'G' => 2,
        'B' | 'C' | 'M' | 'P' => 3,
        'F' | 'H' | 'V' | 'W' | 'Y' => 4,
        'K' => 5,
        'J' | 'X' => 8,
        'Q' | 'Z' => 10,
        _ => 0,
    }
}

/// The sum of the tiles, with the bonus for exactly seven letters.
pub fn score_word(word: &str) -> u32 {
    let bonus = if word.chars().count() == HAND_SIZE { FULL_HAND_BONUS } else { 0 };
    word.chars().map(score_tile).sum::<u32>() + bonus
}

pub fn playable(word: &str, hand: &str) -> bool {
    can_spell(word, hand)
}

/// The playable words, in the order of `words`.
pub fn all_playable<'a>(hand: &str, words: &[&'a str]) -> Vec<&'a str> {
    words.iter().copied().filter(|word| playable(word, hand)).collect()
}

/// Every playable word that ties for the best score, in the order of `words`.
pub fn best_playable<'a>(hand: &str, words: &[&'a str]) -> Vec<&'a str> {
    all_playable(hand, words).into_iter().max_set_by_key(|word| score_word(word))
}

/// Seven capitals, drawn from the 98 lettered tiles.
pub fn random_hand(rng: &mut impl Rng) -> String {
    let mut bag: Vec<char> =
        ('A'..='Z').zip(TILE_COUNTS).flat_map(|(letter, count)| repeat_n(letter, count)).collect();
    bag.shuffle(rng);
    bag[..HAND_SIZE].iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bag_is_the_standard_english_one() {
        assert_eq!(TILE_COUNTS.iter().sum::<usize>(), 98);
        let tiles = ('A'..='Z').zip(TILE_COUNTS);
        let points = tiles.map(|(letter, count)| score_tile(letter) as usize * count);
        assert_eq!(points.sum::<usize>(), 187);
    }

    #[test]
    fn only_seven_letters_earn_the_bonus() {
        let scores = ["TSKTSK", "DJINN", "HEGEMON", "HEGEMONY"].map(score_word);
        assert_eq!(scores, [14, 13, 63, 17]);
    }

    #[test]
    fn a_tile_is_used_once_and_ties_are_kept() {
        let words = ["AT", "CAT", "TACT", "ACT", "DOG"];
        assert_eq!(all_playable("TACXYZQ", &words), ["AT", "CAT", "ACT"]);
        assert_eq!(best_playable("TACXYZQ", &words), ["CAT", "ACT"]);
        assert!(best_playable("VVWWQXZ", &words).is_empty());
    }
}
