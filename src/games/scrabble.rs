//! Deals Scrabble hands, dictionaries and the arguments for the four functions.

use anyhow::{Context, Result};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Game, Stock};
use crate::reference::call;
use crate::reference::rules::scrabble::{
    HAND_SIZE, all_playable, best_playable, random_hand, score_word,
};
use crate::reference::words::is_fit_for_class;

const HANDS: usize = 10;
const ONE_POINT_LETTERS: &str = "AEILNORSTU";

pub struct Scrabble;

impl Game for Scrabble {
    fn values(&self, stock: &Stock, rng: &mut ChaCha8Rng) -> Result<Value> {
        let capitals = stock
            .list("words")?
            .iter()
            .filter(|word| word.len() <= 9)
            .map(|word| word.to_ascii_uppercase())
            .collect_vec();
        let real = capitals
            .iter()
            .map(String::as_str)
            .filter(|word| word.bytes().all(|c| c.is_ascii_uppercase()))
            .collect_vec();
        let uncommon = |word: &&str| !stock.prose.contains(word.to_ascii_lowercase().as_str());
        let words = real
            .iter()
            .copied()
            .filter(|word| (3..=HAND_SIZE).contains(&word.len()))
            .filter(uncommon)
            .collect_vec();
        let sevens = words
            .iter()
            .copied()
            .filter(|word| word.len() == HAND_SIZE)
            .collect_vec();
        let shorter = words
            .iter()
            .copied()
            .filter(|word| word.len() <= 5)
            .collect_vec();

        let mut hands = Vec::new();
        for attempt in 0..50 * HANDS {
            let hand = match hands.len() % 5 {
                0 => scramble(
                    sevens
                        .choose(rng)
                        .context("the list has no word of seven letters")?,
                    rng,
                ),
                _ => random_hand(rng),
            };
            let from = if hands.len() % 5 == 0 {
                &words
            } else {
                &shorter
            };
            // The second hand must tie for the best, and its longest word must not be the best.
            let telling = hands.len() % 2 == 0 || attempt > 25 * HANDS;
            hands.extend(
                Hand::new(hand, from, rng).filter(|hand| telling || hand.has_tie_and_trap()),
            );
            if hands.len() == HANDS {
                break;
            }
        }
        let typed = hands
            .get(..3)
            .context("the list has too few words to deal hands from")?;
        let dictionary = |words: &mut dyn Iterator<Item = &str>| {
            words.sorted().dedup().map(str::to_owned).collect_vec()
        };
        let short_words = shorter.iter().copied().filter(|word| word.len() <= 4);
        let pairs = hands.iter().flat_map(|hand| hand.pairs(rng)).collect_vec();

        Ok(json!({
            "plain_words": plain_words(&shorter, rng),
            "bonus_words": bonus_words(&real, rng),
            "word_and_hand": pairs,
            "word_and_tiles": pairs.iter().map(|(word, hand)| (word, hand.chars().collect_vec())).collect_vec(),
            "hand_and_words": hands.iter().flat_map(|hand| hand.searches(rng)).collect_vec(),
            "typed_hands": typed.iter().map(|hand| &hand.tiles).collect_vec(),
            "dictionary": dictionary(&mut short_words.chain(typed.iter().flat_map(|hand| hand.fitting.iter().copied()))),
            "seven_letter_words": real.iter().filter(|word| word.len() == HAND_SIZE).join(" "),
        }))
    }

    fn answer(&self, function: &str, arguments: Value) -> Result<Value> {
        call::answer(function, arguments)
    }
}

struct Hand<'a> {
    tiles: String,
    /// The best words, the longest, and a few more.
    fitting: Vec<&'a str>,
    /// Words that need one tile more than the hand has.
    near: Vec<&'a str>,
}

impl<'a> Hand<'a> {
    fn new(tiles: String, words: &[&'a str], rng: &mut ChaCha8Rng) -> Option<Self> {
        let playable = all_playable(&tiles, words);
        if playable.len() < 6
            || playable.contains(&tiles.as_str())
            || !is_fit_for_class(&tiles.to_lowercase())
        {
            return None;
        }
        let longest = playable.iter().max_by_key(|word| word.len()).copied();
        let best = best_playable(&tiles, &playable).into_iter().take(4);
        let fitting = best
            .chain(longest)
            .chain(playable.sample(rng, 4).copied())
            .unique()
            .collect();
        let (overusing, stray): (Vec<&str>, Vec<&str>) = words
            .iter()
            .filter(|word| tiles_short(word, &tiles) == 1)
            .partition(|word| word.chars().all(|c| tiles.contains(c)));
        let near = overusing
            .sample(rng, 2)
            .chain(stray.sample(rng, 2))
            .copied()
            .collect();
        Some(Hand {
            tiles,
            fitting,
            near,
        })
    }

    fn has_tie_and_trap(&self) -> bool {
        let best = best_playable(&self.tiles, &self.fitting);
        best.len() > 1
            && self
                .fitting
                .iter()
                .any(|word| !best.contains(word) && word.len() >= best[0].len())
    }

    /// Arguments for `playable`.
    fn pairs(&self, rng: &mut ChaCha8Rng) -> Vec<(String, String)> {
        let stray = ('A'..='Z')
            .rev()
            .find(|letter| !self.tiles.contains(*letter))
            .unwrap_or('Z');
        let [first, second] = [&self.tiles[..1], &self.tiles[HAND_SIZE - 1..]];
        let invented = [
            format!("{first}{second}"),
            format!("{first}{first}"),
            format!("{stray}{first}"),
            format!("{first}{stray}"),
            format!("{first}{stray}{second}"),
            format!("{}{second}", self.tiles),
            scramble(&self.tiles, rng),
        ];
        let real = self
            .fitting
            .iter()
            .chain(&self.near)
            .map(|word| word.to_string());
        let fit = invented
            .into_iter()
            .filter(|word| is_fit_for_class(&word.to_lowercase()));
        real.chain(fit)
            .map(|word| (word, self.tiles.clone()))
            .collect()
    }

    /// Arguments for `all_playable` and `best_playable`: short lists that are easy to read, then a whole one.
    fn searches(&self, rng: &mut ChaCha8Rng) -> Vec<(&str, Vec<&'a str>)> {
        let by_score = self
            .fitting
            .iter()
            .copied()
            .sorted_by_key(|word| score_word(word))
            .collect_vec();
        let (worst, best) = (by_score[0], by_score[by_score.len() - 1]);
        let mut whole = self.fitting.iter().chain(&self.near).copied().collect_vec();
        whole.shuffle(rng);
        let tied = best_playable(&self.tiles, &self.fitting);
        let with_near = self.near.iter().copied().take(1).chain([worst]).collect();
        let lists = [
            vec![best],
            vec![worst, best],
            vec![best, worst],
            tied,
            with_near,
            by_score,
            whole,
        ];
        lists
            .into_iter()
            .map(|words| (self.tiles.as_str(), words.into_iter().unique().collect()))
            .collect()
    }
}

/// Every tile alone, then words too short to be near the bonus. One is in no dictionary.
fn plain_words(words: &[&str], rng: &mut ChaCha8Rng) -> Vec<[String; 1]> {
    let alone = ('A'..='Z').map(String::from);
    let doubled = words
        .iter()
        .filter(|word| !word.chars().all_unique())
        .collect_vec();
    let real = words
        .sample(rng, 20)
        .chain(doubled.sample(rng, 8).copied())
        .map(|word| word.to_string())
        .collect_vec();
    let invented = format!("ZX{}", rng.random_range('A'..='Z'));
    alone
        .chain(real)
        .chain([invented])
        .map(|word| [word])
        .collect()
}

/// Words of six to nine letters. One-point tiles keep a wrong tile value from showing here too.
fn bonus_words<'a>(words: &[&'a str], rng: &mut ChaCha8Rng) -> Vec<[&'a str; 1]> {
    let cheap = words
        .iter()
        .copied()
        .filter(|word| {
            word.chars()
                .all(|letter| ONE_POINT_LETTERS.contains(letter))
        })
        .collect_vec();
    let of_length = |length| {
        cheap
            .iter()
            .copied()
            .filter(|word| word.len() == length)
            .collect_vec()
    };
    let chosen = (6..=9).flat_map(|length| of_length(length).sample(rng, 6).copied().collect_vec());
    chosen.map(|word| [word]).collect()
}

fn tiles_short(word: &str, hand: &str) -> usize {
    let mut left = [0_i8; 26];
    hand.bytes()
        .for_each(|tile| left[usize::from(tile - b'A')] += 1);
    let missing = |letter: &u8| {
        let count = &mut left[usize::from(letter - b'A')];
        *count -= 1;
        *count < 0
    };
    word.bytes().filter(missing).count()
}

fn scramble(word: &str, rng: &mut ChaCha8Rng) -> String {
    let mut letters = word.chars().collect_vec();
    letters.shuffle(rng);
    letters.into_iter().collect()
}
