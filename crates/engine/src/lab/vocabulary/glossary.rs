//! Puts the known phrases of other languages into English, so that one vocabulary reads them all.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use indexmap::IndexMap;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::folded;
use crate::lab::files;
use crate::yaml;

const FILE: &str = "glossary.yaml";
const MOST_WORDS_IN_A_PHRASE: usize = 5;
/// The scripts from here on put no space between words, so each sign counts as one.
const FIRST_UNSPACED: char = '\u{2e80}';

/// For each language, the English for each phrase, by its [`key`].
static LANGUAGES: LazyLock<Vec<HashMap<String, String>>> = LazyLock::new(|| {
    let text = files::built_in(FILE).expect("the glossary is built into the program");
    let written: IndexMap<String, IndexMap<String, String>> =
        yaml::from_file(FILE, text).expect("a test loads the glossary");
    let entries = |(english, phrases): (String, String)| {
        let entry = |phrase| (key(phrase, &words(phrase)), english.clone());
        phrases.split(',').map(entry).collect_vec()
    };
    written.into_values().map(|language| language.into_iter().flat_map(entries).collect()).collect()
});

/// The text in lower case, with the phrases of its likeliest language in English. `None` if it has none.
pub fn in_english(text: &str) -> Option<String> {
    let text = folded(text);
    let phrases = possible_phrases(&text);
    let found = LANGUAGES.iter().map(|language| known(&phrases, language));
    let letters = |found: &Vec<(Range<usize>, _)>| found.iter().map(|it| it.0.len()).sum::<usize>();
    let found = found.rev().max_by_key(letters).filter(|found| !found.is_empty())?;
    let (mut english, mut done) = (String::new(), 0);
    for (at, meaning) in found {
        english.extend([&text[done..at.start], " ", meaning, " "]);
        done = at.end;
    }
    english += &text[done..];
    Some(english.split('\n').map(|line| line.split_whitespace().join(" ")).join("\n"))
}

/// The text in English, as far as the glossary goes.
pub fn glossed(text: &str) -> String {
    in_english(text).unwrap_or_else(|| folded(text))
}

/// Each run of a few words, with its key. Of those that start at one word, the longest is first.
fn possible_phrases(text: &str) -> Vec<(Range<usize>, String)> {
    let words = words(text);
    let is_joined = |one: &Range<usize>, next: &Range<usize>| {
        text[one.end..next.start].chars().all(|c| [' ', '\''].contains(&c))
    };
    let tails = words.chunk_by(is_joined).flat_map(|run| (0..run.len()).map(|first| &run[first..]));
    let runs = tails.flat_map(|tail| {
        (1..=tail.len().min(MOST_WORDS_IN_A_PHRASE)).rev().map(|count| &tail[..count])
    });
    runs.map(|run| (run[0].start..run[run.len() - 1].end, key(text, run))).collect()
}

/// Where each phrase of the language stands, and its English.
fn known<'l>(
    phrases: &[(Range<usize>, String)],
    language: &'l HashMap<String, String>,
) -> Vec<(Range<usize>, &'l str)> {
    let all = phrases.iter().filter_map(|(at, key)| Some((at.clone(), &**language.get(key)?)));
    all.coalesce(|one, next| if next.0.start < one.0.end { Ok(one) } else { Err((one, next)) })
        .collect()
}

fn words(text: &str) -> Vec<Range<usize>> {
    let letters = text.char_indices().filter(|(_, c)| c.is_alphabetic());
    let signs = letters.map(|(at, c)| (at..at + c.len_utf8(), c < FIRST_UNSPACED));
    let joined = signs.coalesce(|one, next| match one.1 && next.1 && one.0.end == next.0.start {
        true => Ok((one.0.start..next.0.end, true)),
        false => Err((one, next)),
    });
    joined.map(|(at, _)| at).collect()
}

/// People leave accents out as often as not.
fn key(text: &str, words: &[Range<usize>]) -> String {
    let phrase = words.iter().map(|at| &text[at.clone()]).join(" ");
    if phrase.is_ascii() {
        phrase
    } else {
        phrase.nfd().filter(|c| !is_combining_mark(*c)).collect()
    }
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
        ] {
            assert_eq!(in_english(text).as_deref(), Some(english));
        }
        assert_eq!(in_english("Splendid work"), None);
    }

    #[test]
    fn every_phrase_is_short_enough_to_be_found() {
        let longest =
            LANGUAGES.iter().flat_map(HashMap::keys).map(|it| it.split(' ').count()).max();
        assert!(longest.is_some_and(|longest| longest <= MOST_WORDS_IN_A_PHRASE));
    }
}
