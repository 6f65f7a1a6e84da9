//! Puts the known phrases of other languages, and misspelt ones, into the English that one vocabulary reads.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Bound, Range};
use std::sync::LazyLock;

use indexmap::IndexMap;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::folded;
use crate::lab::files;
use crate::transcript::letters::singular;
use crate::yaml;

const FILE: &str = "glossary.yaml";
const MOST_WORDS_IN_A_PHRASE: usize = 5;
/// The scripts from here on put no space between words, so each sign counts as one.
const FIRST_UNSPACED: char = '\u{2e80}';
/// A shorter word with one letter changed is too often another word.
const SHORTEST_MISSPELT: usize = 6;
/// A message is short, and the search for slips would be slow in a flood of text.
const MOST_WORDS_CHECKED_FOR_SLIPS: usize = 100;

/// What a phrase means in the language at this place in the file.
struct Sense {
    language: usize,
    english: String,
}

/// The place of English among the glossary's languages.
const ENGLISH: usize = 0;

/// A known phrase in a text.
struct Found {
    at: Range<usize>,
    sense: &'static Sense,
    is_misspelt: bool,
}

/// The senses of each phrase, by its [`key`].
static SENSES: LazyLock<BTreeMap<String, Vec<Sense>>> = LazyLock::new(|| {
    let text = files::built_in(FILE).expect("the glossary is built into the program");
    let written: IndexMap<String, IndexMap<String, String>> =
        yaml::from_file(FILE, text).expect("a test loads the glossary");
    let mut senses = BTreeMap::<_, Vec<_>>::new();
    for (language, entries) in written.values().enumerate() {
        for (english, phrases) in entries {
            for phrase in phrases.split(',') {
                let sense = Sense { language, english: english.clone() };
                let phrase = phrase.trim();
                let key = if phrase.starts_with(is_a_picture) {
                    phrase.to_owned()
                } else {
                    key(phrase, &words(phrase))
                };
                senses.entry(key).or_default().push(sense);
            }
        }
    }
    senses
});

/// Common English words, by their keys. Those that the glossary has are left out, since every language borrows them.
static PLAIN_ENGLISH: LazyLock<BTreeSet<String>> = LazyLock::new(|| {
    let text = files::built_in("prose_words.txt").expect("the list is built into the program");
    let is_borrowed =
        |key: &String| SENSES.get(key).is_some_and(|senses| senses[0].language == ENGLISH);
    words(text).chunks(1).map(|word| key(text, word)).filter(|key| !is_borrowed(key)).collect()
});

/// The text in lower case, with the phrases of its likeliest language in plain English.
pub fn glossed(text: &str) -> String {
    let text = with_pictures_named(&folded(text));
    let words = words(&text);
    let is_plain =
        |at: &&Range<usize>| PLAIN_ENGLISH.contains(&key(&text, std::slice::from_ref(at)));
    let plain = words.iter().filter(is_plain).cloned().collect_vec();
    let languages =
        known_phrases(&text, &words).into_iter().into_group_map_by(|it| it.sense.language);
    let languages = languages.into_iter().sorted_by_key(|(language, _)| *language);
    let readings =
        languages.map(|(_, found)| among_english(without_overlaps(found), &text, &plain));
    let likeliest = readings.rev().max_by_key(|(fit, _)| *fit).map(|(_, found)| found);
    let (mut english, mut done) = (String::new(), 0);
    for Found { at, sense, .. } in likeliest.unwrap_or_default() {
        let gap = if text[at.end..].starts_with("'s") { "" } else { " " };
        english.extend([&text[done..at.start], " ", &sense.english, gap]);
        done = at.end;
    }
    english += &text[done..];
    let english = english.split('\n').map(|line| line.split_whitespace().join(" ")).join("\n");
    // Many languages deny twice, as in "nobody did not win".
    english.replace("not not ", "not ")
}

/// The phrases of one language that may be read among these English words, after how well they fit.
fn among_english(
    mut found: Vec<Found>,
    text: &str,
    plain: &[Range<usize>],
) -> ([usize; 2], Vec<Found>) {
    let letters = |found: &[Found]| -> usize {
        // A word that is English already, such as "player", is borrowed by every language.
        let changed = found.iter().filter(|it| text[it.at.clone()] != it.sense.english);
        changed.map(|it| it.at.len() - usize::from(it.is_misspelt)).sum()
    };
    // In "Are you sure", the words round it show that `sure` is English.
    let is_foreign = found.iter().any(|it| it.sense.language != ENGLISH);
    let left =
        plain.iter().filter(|at| is_foreign && !found.iter().any(|it| it.at.contains(&at.start)));
    let lead = letters(&found).checked_sub(left.map(Range::len).sum());
    // An English program may still have a line that is all in another language.
    let shares_a_line =
        |one: usize, other: usize| !text[one.min(other)..one.max(other)].contains('\n');
    found.retain(|it| {
        lead.is_some() || !plain.iter().any(|at| shares_a_line(at.start, it.at.start))
    });
    ([lead.unwrap_or(0), letters(&found)], found)
}

/// The text with a word in the place of each emoji that stands for a thing.
pub fn with_pictures_named(text: &str) -> String {
    let named = |sign: char| {
        let senses = is_a_picture(sign).then(|| SENSES.get(&sign.to_string())).flatten();
        senses.map_or(sign.to_string(), |senses| format!(" {} ", senses[0].english))
    };
    if text.is_ascii() { text.to_owned() } else { text.chars().map(named).collect() }
}

/// Whether a word in lower case is the thing's name, perhaps misspelt, in any language that the glossary has.
pub fn is_name_of(word: &str, thing: &str) -> bool {
    let key_of =
        |text: &str| text.chars().all(char::is_alphabetic).then(|| key(text, &words(text)));
    key_of(word).zip(key_of(thing)).is_some_and(|(word, thing_key)| {
        let meant = || meant_by(&word);
        let mut senses =
            SENSES.get(&word).map_or_else(meant, |own| own.iter().collect()).into_iter();
        is_a_slip_for(&word, &thing_key) || senses.any(|sense| sense.english == thing)
    })
}

/// Of the phrases that start at one word, the longest is first.
fn known_phrases(text: &str, words: &[Range<usize>]) -> Vec<Found> {
    let is_joined = |one: &Range<usize>, next: &Range<usize>| {
        text[one.end..next.start].chars().all(|c| [' ', '\'', '-'].contains(&c))
    };
    let tails = words.chunk_by(is_joined).flat_map(|run| (0..run.len()).map(|first| &run[first..]));
    let runs = tails.flat_map(|tail| {
        (1..=tail.len().min(MOST_WORDS_IN_A_PHRASE)).rev().map(|count| &tail[..count])
    });
    let found = runs.flat_map(|run| {
        let (at, key) = (run[0].start..run[run.len() - 1].end, key(text, run));
        let exact = SENSES.get(&key);
        let may_be_a_slip = exact.is_none() && words.len() <= MOST_WORDS_CHECKED_FOR_SLIPS;
        let meant = if may_be_a_slip { meant_by(&key) } else { Vec::new() };
        let senses = exact.into_iter().flatten().chain(meant);
        senses.map(move |sense| Found { at: at.clone(), sense, is_misspelt: exact.is_none() })
    });
    found.collect()
}

/// The senses of each phrase for which this is a slip.
fn meant_by(key: &str) -> Vec<&'static Sense> {
    let initial = &key[..key.chars().next().map_or(0, char::len_utf8)];
    let from_initial = SENSES.range::<str, _>((Bound::Included(initial), Bound::Unbounded));
    let alike = from_initial.take_while(|(known, _)| known.starts_with(initial));
    // A plural, as in "2 ties", counts games.
    let meant = alike.filter(|(known, _)| is_a_slip_for(key, known) && singular(key) != *known);
    // A word that is known as it stands is no slip, though it may be one letter from another.
    let meant = meant.filter(|(known, _)| {
        key.split(' ').zip(known.split(' ')).all(|(word, meant)| {
            word == meant || !SENSES.contains_key(word) && !PLAIN_ENGLISH.contains(word)
        })
    });
    meant.flat_map(|(_, senses)| senses).collect()
}

/// One letter of a long word is wrong, missing, added or out of place.
fn is_a_slip_for(written: &str, meant: &str) -> bool {
    let is_long = |word: &str| word.chars().count() >= SHORTEST_MISSPELT;
    written.len().abs_diff(meant.len()) <= size_of::<char>()
        && written.split(' ').zip_longest(meant.split(' ')).all(|pair| {
            pair.both().is_some_and(|(one, other)| one == other || is_long(one) || is_long(other))
        })
        && strsim::osa_distance(written, meant) <= 1
}

fn without_overlaps(found: Vec<Found>) -> Vec<Found> {
    let first_of = |one: Found, next: Found| match next.at.start < one.at.end {
        true => Ok(one),
        false => Err((one, next)),
    };
    found.into_iter().coalesce(first_of).collect()
}

fn is_a_picture(sign: char) -> bool {
    !sign.is_ascii() && !sign.is_alphanumeric()
}

fn words(text: &str) -> Vec<Range<usize>> {
    let letters = text.char_indices().filter(|(_, c)| c.is_alphabetic() || is_combining_mark(*c));
    let signs = letters.map(|(at, c)| (at..at + c.len_utf8(), c < FIRST_UNSPACED));
    let joined = signs.coalesce(|one, next| match one.1 && next.1 && one.0.end == next.0.start {
        true => Ok((one.0.start..next.0.end, true)),
        false => Err((one, next)),
    });
    joined.map(|(at, _)| at).collect()
}

/// People leave accents out as often as not, and they double letters, by mistake or for joy.
fn key(text: &str, words: &[Range<usize>]) -> String {
    let phrase = words.iter().map(|at| &text[at.clone()]).join(" ");
    phrase.nfd().filter(|c| !is_combining_mark(*c)).dedup().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_phrase_of_one_language_is_taken() {
        for (text, english) in [
            ("¡El NÚMERO es más grande!", "¡ the number is higher !"),
            ("C'est plus petit\nEncore", "it is lower\nencore"),
            ("Jogador, venceu", "player , winner"),
            ("电脑获胜", "computer winner"),
            ("Никто не выиграл", "not winner"),
            ("CPU: 🪨", "cpu: rock"),
            ("Splendid work", "splendid work"),
            ("Are you sure? You played well", "are you sure? you played well"),
        ] {
            assert_eq!(glossed(text), english);
        }
    }

    #[test]
    fn a_slip_is_mended_only_in_a_long_word() {
        for (text, english) in [
            ("Vous avez gagnéééé", "you win"),
            ("Unentschiden", "tie"),
            ("The comptuer winns", "the computer wins"),
            ("See you later", "see you later"),
            ("Too large", "too high"),
        ] {
            assert_eq!(glossed(text), english);
        }
    }

    #[test]
    fn a_thing_is_known_by_its_name_in_any_language_or_spelling() {
        for word in ["scissors", "sissors", "sissor", "scisoors", "scissor", "tijeras", "가위"] {
            assert!(is_name_of(word, "scissors") && !is_name_of(word, "paper"), "{word}");
        }
        assert!(!is_name_of("player1", "player2") && !is_name_of("lock", "rock"));
    }

    #[test]
    fn every_phrase_is_short_enough_to_be_found() {
        let longest = SENSES.keys().map(|it| it.split(' ').count()).max();
        assert!(longest.is_some_and(|longest| longest <= MOST_WORDS_IN_A_PHRASE));
    }
}
