use std::io;

use itertools::Itertools;
use rand::Rng;

use crate::console::Console;
use crate::python;
use crate::rules::scrabble::{HAND_SIZE, best_playable, random_hand, score_word};

pub fn play_random_hand(console: &mut Console, words: &str, rng: &mut impl Rng) -> io::Result<()> {
    let hand = random_hand(rng);
    console.say(format!("Your hand is: {}", python::list(hand.chars())))?;
    console.say(best_plays(&hand, words))
}

pub fn play_provided_hand(console: &mut Console, words: &str) -> io::Result<()> {
    let complaint = "A hand is one to seven letters, such as PYTHONS. Try again.";
    let hand = console.ask_until("What is your hand? ", complaint, |answer| {
        tiles(answer).filter(|hand| hand.len() <= HAND_SIZE)
    })?;
    console.say(best_plays(&hand, words))
}

/// The capitals in `PYTHONS`, `p y t` or a pasted `['P', 'Y']`.
pub fn tiles(text: &str) -> Option<String> {
    let tiles = text.replace([' ', ',', '[', ']', '\'', '"'], "").to_ascii_uppercase();
    (!tiles.is_empty() && tiles.bytes().all(|tile| tile.is_ascii_uppercase())).then_some(tiles)
}

fn best_plays(hand: &str, words: &str) -> String {
    let best = best_playable(hand, &words.lines().collect_vec());
    match best.first() {
        Some(word) => format!(
            "The best possible play(s) will earn you {} and are: {}",
            score_word(word),
            python::list(&best)
        ),
        None => "No word can be played from that hand.".into(),
    }
}
