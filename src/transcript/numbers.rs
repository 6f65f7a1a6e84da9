//! Reads numbers, and the places where they stand.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::letters::{undecorated, words};

static NUMBER: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:(?:^|[ (:=$])(-)\$?)?([0-9]+(?:,[0-9]{3}(?-u:\b))*(?:\.[0-9]+)?)")
        .expect("the pattern is constant")
});

/// A number as printed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Number {
    size: f64,
    dash: Dash,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Dash {
    None,
    /// As in `score -4-`.
    SignOrOrnament,
    /// As in `score: -4`.
    Sign,
}

impl Number {
    pub fn is(&self, value: f64) -> bool {
        let sign_fits = self.dash != if value < 0.0 { Dash::None } else { Dash::Sign };
        (self.size - value.abs()).abs() < 1e-9 && sign_fits
    }

    pub fn value(&self) -> f64 {
        if self.dash == Dash::Sign { -self.size } else { self.size }
    }
}

/// One way of saying where a number stands, which stays the same from turn to turn.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The nth number after a word.
    After(String, usize),
    /// The nth number before a word.
    Before(String, usize),
    /// The nth number on a line with these words, or under a line with them when it has none.
    OnLine(String, usize),
    FromEnd(usize),
}

impl Place {
    /// Whether the word just before is the last word of this name. It serves explanations, never verdicts.
    pub fn is_labelled_as(&self, name: &str) -> bool {
        matches!(self, Place::After(label, 0) if words(name).last().is_some_and(|word| word.trim_end_matches('s') == label))
    }
}

pub fn numbers(text: &str) -> Vec<Number> {
    undecorated(text).lines().flat_map(on_line).map(|(number, _)| number).collect()
}

fn on_line(line: &str) -> Vec<(Number, std::ops::Range<usize>)> {
    let read = |found: regex::Captures| {
        let digits = found.get(2)?;
        let size = digits.as_str().replace(',', "").parse().ok()?;
        let dash = match found.get(1) {
            None => Dash::None,
            Some(dash)
                if is_sign(&line[..dash.start()], &line[dash.end()..], &line[digits.end()..]) =>
            {
                Dash::Sign
            }
            Some(_) => Dash::SignOrOrnament,
        };
        Some((Number { size, dash }, digits.range()))
    };
    NUMBER.captures_iter(line).filter_map(read).collect()
}

/// After a word, as in `score -4`, a dash may only set the number off. Elsewhere it is a sign.
fn is_sign(before: &str, after: &str, after_number: &str) -> bool {
    let follows_word = before.trim_end().ends_with(|c: char| !":=($".contains(c));
    (!follows_word || after.starts_with('$')) && !after_number.starts_with('-')
}

/// The number at each place. Where a place comes twice, the later is the newer.
pub fn places(text: &str) -> BTreeMap<Place, Number> {
    let singular = |text: &str| -> Vec<String> {
        words(text).iter().map(|word| word.trim_end_matches('s').to_owned()).collect()
    };
    let mut places = BTreeMap::new();
    let mut heading = String::new();
    for line in undecorated(text).lines() {
        let line_words = singular(line);
        if !line_words.is_empty() {
            heading = line_words.join(" ");
        }
        let found = on_line(line);
        let starts = [0].into_iter().chain(found.iter().map(|(_, at)| at.end));
        let ends = found.iter().map(|(_, at)| at.start).chain([line.len()]);
        let between: Vec<Vec<String>> =
            starts.zip(ends).map(|(start, end)| singular(&line[start..end])).collect();
        for (index, (number, _)) in found.iter().enumerate() {
            let before = between[..=index]
                .iter()
                .rev()
                .take(3)
                .enumerate()
                .find_map(|(far, words)| Some(Place::After(words.last()?.clone(), far)));
            let after = between[index + 1..]
                .iter()
                .take(3)
                .enumerate()
                .find_map(|(far, words)| Some(Place::Before(words.first()?.clone(), far)));
            let on_line = (heading.len() < 200).then(|| Place::OnLine(heading.clone(), index));
            places.extend(
                [before, after, on_line].into_iter().flatten().map(|place| (place, *number)),
            );
        }
    }
    places.extend(
        numbers(text)
            .into_iter()
            .rev()
            .take(12)
            .enumerate()
            .map(|(index, number)| (Place::FromEnd(index), number)),
    );
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_whole() {
        let sizes: Vec<f64> = numbers("007 pts, 3/23, $1,250.50, 1.cub 3,4")
            .iter()
            .map(|number| number.size)
            .collect();
        assert_eq!(sizes, [7.0, 3.0, 23.0, 1250.5, 1.0, 3.0, 4.0]);
    }

    #[test]
    fn a_dash_may_be_a_sign_or_an_ornament() {
        assert!(numbers("score -4")[0].is(4.0) && numbers("score -4")[0].is(-4.0));
        assert!(!numbers("3-4")[1].is(-4.0));
        for negative in ["-4", "owed $-4.00", "owed -$4"] {
            assert!(!numbers(negative)[0].is(4.0), "{negative}");
        }
        assert!(!numbers("score: -4")[0].is(4.0) && numbers("score: -4-")[0].is(4.0));
    }

    #[test]
    fn a_place_survives_a_plural() {
        let place = Place::Before("word".to_owned(), 0);
        assert_eq!(places("1 word found")[&place].size, 1.0);
        assert_eq!(places("2 words found")[&place].size, 2.0);
    }
}
