//! Hands and word lists of the shapes that slips show in.

use itertools::Itertools;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::scramble;
use crate::games::index::Index;
use reference::rules::scrabble::{HAND_SIZE, best_playable, playable, random_hand, score_word};
use reference::words::is_fit_for_class;

const MOST_DRAWS: usize = 300;
/// Of the playable words that are not the best, and of those that are nearly playable.
const OTHER_WORDS: usize = 4;

/// Of hands that have no planned shape, for the slips that nobody has thought of.
const RANDOM_HANDS: usize = 60;
const MOST_WORDS_IN_A_RANDOM_LIST: usize = 5;

/// A hand, with a word list for it in the order of the alphabet.
struct Table<'a> {
    hand: String,
    words: Vec<&'a str>,
}

/// `words` are the uncommon words of two to seven letters, and `long` is the whole list.
pub fn awkward(words: &Index, long: &[&str], rng: &mut ChaCha8Rng) -> Value {
    let sevens = words.all().filter(|word| word.len() == HAND_SIZE).collect_vec();
    let thrice = |word: &&str| word.chars().any(|letter| word.matches(letter).count() >= 3);
    let triples = sevens.iter().copied().filter(thrice).collect_vec();
    type Fits<'f> = &'f dyn Fn(&[&str]) -> bool;
    let shapes: [(&[&str], Fits); 6] = [
        (&[], &|best| best.iter().any(|word| word.len() != best[0].len())),
        (&[], &|best| best.len() >= 3),
        (&[], &|best| best.len() == 1),
        (&[], &|best| best.len() == 2),
        (&triples, &|best| !best.is_empty()),
        (&sevens, &|best| best.len() >= 2),
    ];
    let mut tables =
        Vec::from_iter(shapes.iter().filter_map(|(from, shape)| table(words, from, shape, rng)));
    // The best word is the first line of one file and the last of another.
    for (table, is_first) in tables.iter_mut().skip(2).zip([true, false]) {
        let best = best_playable(&table.hand, &table.words);
        let (first, last) = (best[0], best[best.len() - 1]);
        table.words.retain(|word| if is_first { *word >= first } else { *word <= last });
    }
    tables.extend(shortest(words, rng));

    let pairs = tables.iter().flat_map(|table| table.words.iter().map(|word| (*word, &table.hand)));
    let pairs = pairs.map(|(word, hand)| (word.to_owned(), hand.clone()));
    let mut pairs =
        pairs.chain(triples.sample(rng, 4).flat_map(|word| one_tile_short(word))).collect_vec();
    let unshaped = (0..RANDOM_HANDS).filter_map(|_| unshaped(words, rng)).collect_vec();
    let spelled = unshaped.iter().map(|table| table.words[0]);
    let spelled = spelled.chain(sevens.sample(rng, RANDOM_HANDS).copied()).collect_vec();
    pairs.extend(spelled.iter().map(|word| (word.to_string(), nearly_its_tiles(word, rng))));
    let mut searches = Vec::new();
    for Table { hand, words } in &tables {
        let rising = words.iter().copied().sorted_by_key(|word| score_word(word)).collect_vec();
        let (mut mixed, falling) = (rising.clone(), rising.iter().copied().rev().collect());
        mixed.shuffle(rng);
        searches.extend([words.clone(), rising, falling, mixed].map(|words| (hand, words)));
    }
    searches.extend(unshaped.iter().map(|table| (&table.hand, table.words.clone())));
    let no_play = tables.iter().map(|Table { hand, words }| {
        (hand, words.iter().filter(|word| !playable(word, hand)).collect_vec())
    });
    let of_length = |length| long.iter().filter(|word| word.len() == length).collect_vec();
    let long = (6..=15).flat_map(|length| of_length(length).sample(rng, 4).copied().collect_vec());
    let long = long.collect_vec().into_iter().chain(triples.sample(rng, 3));
    json!({
        "long_words": long.map(|word| [word]).collect_vec(),
        "word_and_tiles": pairs.iter().map(|(word, hand)| (word, hand.chars().collect_vec())).collect_vec(),
        "word_and_hand": pairs,
        "hand_and_words": searches,
        "no_play": no_play.collect_vec(),
        "tables": tables.iter().map(|it| json!({"hand": it.hand, "words": it.words})).collect_vec(),
    })
}

/// A hand whose best words have some shape. It is drawn from the bag, or else it spells a word of `from`.
fn table<'a>(
    words: &Index<'a>,
    from: &[&str],
    shape: &dyn Fn(&[&str]) -> bool,
    rng: &mut ChaCha8Rng,
) -> Option<Table<'a>> {
    (0..MOST_DRAWS).find_map(|_| {
        let spelled = from.choose(rng).copied().map(|word| scramble(word, rng));
        let hand = spelled.unwrap_or_else(|| random_hand(rng));
        let (fitting, overusing): (Vec<&str>, Vec<&str>) =
            words.near(&hand, 0).partition(|word| playable(word, &hand));
        let best = best_playable(&hand, &fitting);
        let is_fit = !fitting.contains(&hand.as_str()) && is_fit_for_class(&hand.to_lowercase());
        if !is_fit || !shape(&best) {
            return None;
        }
        // A word that cannot be played may tie with the best, or beat it.
        let rivals = [0, 1].map(|more| {
            let is_rival = |word: &&str| score_word(word) == score_word(best[0]) + more;
            words.near(&hand, 1).find(is_rival)
        });
        let others = fitting.sample(rng, OTHER_WORDS).chain(overusing.sample(rng, OTHER_WORDS));
        let all = best.iter().chain(others).copied().chain(rivals.into_iter().flatten());
        Some(Table { words: all.sorted().dedup().collect(), hand })
    })
}

/// Any hand, with a few of its plays. In so short a list, any kind of word may be the best.
fn unshaped<'a>(words: &Index<'a>, rng: &mut ChaCha8Rng) -> Option<Table<'a>> {
    let hand = random_hand(rng);
    let mut plays = words.near(&hand, 0).filter(|word| playable(word, &hand)).collect_vec();
    plays.shuffle(rng);
    let by_length = plays.iter().copied().unique_by(|word| word.len());
    let count = rng.random_range(2..=MOST_WORDS_IN_A_RANDOM_LIST);
    let words = by_length.chain(plays.iter().copied()).unique().take(count).collect_vec();
    let is_fit = !words.is_empty() && is_fit_for_class(&hand.to_lowercase());
    is_fit.then_some(Table { hand, words })
}

/// A full hand of the word's own tiles, in which one has become a copy of another.
fn nearly_its_tiles(word: &str, rng: &mut ChaCha8Rng) -> String {
    let mut tiles = word.chars().chain(random_hand(rng).chars()).take(HAND_SIZE).collect_vec();
    tiles.shuffle(rng);
    tiles[0] = tiles[HAND_SIZE - 1];
    tiles.shuffle(rng);
    let hand = String::from_iter(tiles);
    if is_fit_for_class(&hand.to_lowercase()) { hand } else { word.to_owned() }
}

/// The only play has two letters.
fn shortest<'a>(words: &Index<'a>, rng: &mut ChaCha8Rng) -> Option<Table<'a>> {
    let pairs = words.all().filter(|word| word.len() == 2).collect_vec();
    let word = *pairs.choose(rng)?;
    let hand = format!("V{}GJ{}VW", &word[1..], &word[..1]);
    let others = words.near(&hand, 1).filter(|word| word.len() > 2).take(OTHER_WORDS);
    Some(Table { words: others.chain([word]).sorted().collect(), hand })
}

/// The word with its own tiles, and with each of them changed for one that it does not use.
fn one_tile_short(word: &str) -> Vec<(String, String)> {
    let spare = ["Q", "X", "J", "V"].into_iter().find(|tile| !word.contains(tile)).unwrap_or("K");
    let hands = word.chars().unique().map(|tile| word.replacen(tile, spare, 1));
    hands.chain([word.chars().rev().collect()]).map(|hand| (word.to_owned(), hand)).collect()
}
