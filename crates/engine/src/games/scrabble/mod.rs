//! Deals Scrabble hands, dictionaries and the arguments for the four functions.

mod awkward;

use std::collections::HashSet;

use anyhow::{Context, Result};
use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::index::Index;
use super::{BuiltInDealer, Stock};
use reference::call;
use reference::rules::scrabble::{HAND_SIZE, best_playable, playable, random_hand, score_word};
use reference::words::is_fit_for_class;

const HANDS: usize = 10;
const ONE_POINT_LETTERS: &str = "AEILNORSTU";

pub struct Scrabble;

impl BuiltInDealer for Scrabble {
    fn values(&self, stock: &Stock, rng: &mut ChaCha8Rng) -> Result<Value> {
        let capitals = stock.list("words")?.join("\n").to_ascii_uppercase();
        let is_plain = |word: &&str| word.bytes().all(|letter| letter.is_ascii_uppercase());
        let real = capitals.lines().filter(|word| word.len() <= 9).filter(is_plain).collect_vec();
        let prose: HashSet<String> = stock.prose.iter().map(|word| word.to_uppercase()).collect();
        let fitting = real.iter().copied().filter(|word| (3..=HAND_SIZE).contains(&word.len()));
        let words = Index::new(fitting.filter(|word| !prose.contains(*word)));
        let sevens = words.all().filter(|word| word.len() == HAND_SIZE).collect_vec();
        let shorter = Index::new(words.all().filter(|word| word.len() <= 5));

        let mut hands = Vec::new();
        for attempt in 0..50 * HANDS {
            let hand = match hands.len() % 5 {
                0 => Hand::new(
                    scramble(
                        sevens.choose(rng).context("the list has no word of seven letters")?,
                        rng,
                    ),
                    &words,
                    rng,
                ),
                _ => Hand::new(random_hand(rng), &shorter, rng),
            };
            // Every other hand has a tie for the best, and a word as long that is not the best.
            let any_will_do = hands.len() % 2 == 0 || attempt > 25 * HANDS;
            hands.extend(hand.filter(|hand| any_will_do || hand.has_tie_and_trap()));
            if hands.len() == HANDS {
                break;
            }
        }
        let typed = hands.get(..3).context("the list has too few words to deal hands from")?;
        let dictionary = |words: &mut dyn Iterator<Item = &str>| {
            words.sorted().dedup().map(str::to_owned).collect_vec()
        };
        let short_words = shorter.all().filter(|word| word.len() <= 4);
        let two_letters = real.iter().copied().filter(|word| word.len() == 2 && word.contains('X'));
        let with_pairs = Index::new(words.all().chain(two_letters));
        let pairs = hands.iter().flat_map(|hand| hand.pairs(rng)).collect_vec();

        Ok(json!({
            "plain_words": plain_words(&shorter.all().collect_vec(), rng),
            "bonus_words": bonus_words(&real, rng),
            "word_and_hand": pairs,
            "word_and_tiles": pairs.iter().map(|(word, hand)| (word, hand.chars().collect_vec())).collect_vec(),
            "hand_and_words": hands.iter().flat_map(|hand| hand.searches(rng)).collect_vec(),
            "typed_hands": typed.iter().map(|hand| &hand.tiles).collect_vec(),
            "dictionary": dictionary(&mut short_words.chain(typed.iter().flat_map(|hand| hand.fitting.iter().copied()))),
            "seven_letter_words": real.iter().filter(|word| word.len() == HAND_SIZE).join(" "),
            "awkward": awkward::awkward(&with_pairs, &capitals.lines().filter(is_plain).collect_vec(), rng),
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
    /// Words that overuse a tile, or need one that the hand lacks.
    near: Vec<&'a str>,
}

impl<'a> Hand<'a> {
    fn new(tiles: String, words: &Index<'a>, rng: &mut ChaCha8Rng) -> Option<Self> {
        let (playable, mut overusing): (Vec<&str>, Vec<&str>) =
            words.near(&tiles, 0).partition(|word| playable(word, &tiles));
        if playable.len() < 6
            || playable.contains(&tiles.as_str())
            || !is_fit_for_class(&tiles.to_lowercase())
        {
            return None;
        }
        let longest = playable.iter().max_by_key(|word| word.len()).copied();
        let best = best_playable(&tiles, &playable).into_iter().take(4);
        let fitting =
            best.chain(longest).chain(playable.sample(rng, 4).copied()).unique().collect();
        overusing.retain(|word| word.len() <= 5);
        let stray = words.near(&tiles, 1).filter(|word| word.len() <= 4).collect_vec();
        let near = overusing.sample(rng, 2).chain(stray.sample(rng, 2)).copied().collect();
        Some(Hand { tiles, fitting, near })
    }

    fn has_tie_and_trap(&self) -> bool {
        let best = best_playable(&self.tiles, &self.fitting);
        best.len() > 1
            && self.fitting.iter().any(|word| !best.contains(word) && word.len() >= best[0].len())
    }

    /// Arguments for `playable`.
    fn pairs(&self, rng: &mut ChaCha8Rng) -> Vec<(String, String)> {
        let stray = ('A'..='Z').rev().find(|letter| !self.tiles.contains(*letter)).unwrap_or('Z');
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
        let real = self.fitting.iter().chain(&self.near).map(|word| word.to_string());
        let fit = invented.into_iter().filter(|word| is_fit_for_class(&word.to_lowercase()));
        real.chain(fit).map(|word| (word, self.tiles.clone())).collect()
    }

    /// Arguments for `all_playable` and `best_playable`: short lists that are easy to read, then a whole one.
    fn searches(&self, rng: &mut ChaCha8Rng) -> Vec<(&str, Vec<&'a str>)> {
        let by_score =
            self.fitting.iter().copied().sorted_by_key(|word| score_word(word)).collect_vec();
        let (worst, best) = (by_score[0], by_score[by_score.len() - 1]);
        let mut whole = self.fitting.iter().chain(&self.near).copied().collect_vec();
        whole.shuffle(rng);
        let tied = best_playable(&self.tiles, &self.fitting);
        let with_near = self.near.iter().copied().take(1).chain([worst]).collect();
        let lists =
            [vec![best], vec![worst, best], vec![best, worst], tied, with_near, by_score, whole];
        lists
            .into_iter()
            .map(|words| (self.tiles.as_str(), words.into_iter().unique().collect()))
            .collect()
    }
}

/// Every tile alone, then words too short to be near the bonus. One is in no dictionary.
fn plain_words(words: &[&str], rng: &mut ChaCha8Rng) -> Vec<[String; 1]> {
    let alone = ('A'..='Z').map(String::from);
    let doubled = words.iter().filter(|word| !word.chars().all_unique()).collect_vec();
    let real = words
        .sample(rng, 20)
        .chain(doubled.sample(rng, 8).copied())
        .map(|word| word.to_string())
        .collect_vec();
    let invented = format!("ZX{}", rng.random_range('A'..='Z'));
    alone.chain(real).chain([invented]).map(|word| [word]).collect()
}

/// Words of six to nine letters. One-point tiles keep a wrong tile value from showing here too.
fn bonus_words<'a>(words: &[&'a str], rng: &mut ChaCha8Rng) -> Vec<[&'a str; 1]> {
    let cheap = words
        .iter()
        .copied()
        .filter(|word| word.chars().all(|letter| ONE_POINT_LETTERS.contains(letter)))
        .collect_vec();
    let of_length =
        |length| cheap.iter().copied().filter(|word| word.len() == length).collect_vec();
    let chosen = (6..=9).flat_map(|length| of_length(length).sample(rng, 6).copied().collect_vec());
    chosen.map(|word| [word]).collect()
}

fn scramble(word: &str, rng: &mut ChaCha8Rng) -> String {
    let mut letters = word.chars().collect_vec();
    letters.shuffle(rng);
    letters.into_iter().collect()
}
