//! Reads a hint by its parts: a word that points up or down, and which number that is said of.
//!
//! "Yours is higher" and "Higher than mine" are said of the guess. "Mine is higher", "Higher than
//! yours" and "Go higher" are said of the secret, and mean the opposite.

use std::ops::Range;

use itertools::Itertools;

use crate::judge::meaning::CLAUSE_ENDS;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::grammar;

#[derive(Clone, Copy, PartialEq)]
enum Number {
    Guess,
    Secret,
}

/// The text with "too low" or "too high" for each hint, and nothing else on any line.
pub fn in_plain_words(english: &str, guess: &str, vocabulary: &Vocabulary) -> String {
    let reader = Reader { guess, vocabulary };
    let retell = |line: &str| line.split(CLAUSE_ENDS).flat_map(|it| reader.hints(it)).join(". ");
    english.lines().map(retell).join("\n")
}

struct Reader<'a> {
    guess: &'a str,
    vocabulary: &'a Vocabulary,
}

impl Reader<'_> {
    fn hints(&self, clause: &str) -> Vec<&'static str> {
        let idioms = self.vocabulary.find("no_direction", clause);
        let is_literal =
            |at: &Range<usize>| idioms.iter().all(|it| it.end <= at.start || at.end <= it.start);
        let places = |topic| self.vocabulary.find(topic, clause).into_iter().filter(is_literal);
        let ups = places("points_up").map(|at| (at, true));
        let words = ups.chain(places("points_down").map(|at| (at, false)));
        let words = words.sorted_by_key(|(at, _)| at.start).collect_vec();
        let hint = |(index, (at, is_up)): (usize, &(Range<usize>, bool))| {
            let start = words[..index].last().map_or(0, |(last, _)| last.end.min(at.start));
            let number = self.said_of(&clause[start..at.start], &clause[at.start..])?;
            Some(if (number == Number::Guess) == *is_up { "too high" } else { "too low" })
        };
        words.iter().enumerate().map(hint).collect::<Option<_>>().unwrap_or_default()
    }

    /// `rest` begins with the word that points. `None` if the words leave it open.
    fn said_of(&self, before: &str, rest: &str) -> Option<Number> {
        let speaks_of = |topic, text| self.vocabulary.speaks_of(topic, text);
        let subject = self.last_named(before);
        let words = before.split(' ').rev();
        let mut own = words.take_while(|word| !grammar("conjunctions").iter().any(|it| it == word));
        if own.any(|word| speaks_of("negation", word)) {
            return None;
        } else if let Some(than) = self.vocabulary.find("compares_with", rest).first() {
            let other = &rest[than.end..];
            return match (subject, self.last_named(other)) {
                (Some(one), Some(other)) if one == other => None,
                (_, Some(Number::Guess)) => Some(Number::Secret),
                (_, Some(Number::Secret)) => Some(Number::Guess),
                // "Less than 100" is about the range, and "Guess less than number" is no command.
                _ if other.contains(char::is_numeric) => None,
                _ if speaks_of("any_number", other) => Some(Number::Guess),
                _ => subject,
            };
        } else if speaks_of("may_tell_or_command", before) {
            return None;
        }
        // Left to itself, "high" is said of the guess, and "higher" shows the way to go.
        subject.or(Some(if speaks_of("plain_size", rest) { Number::Guess } else { Number::Secret }))
    }

    /// Of names that end together, the longer counts: "your guess" is no command.
    fn last_named(&self, text: &str) -> Option<Number> {
        let topics = [("names_the_guess", Number::Guess), ("names_the_secret", Number::Secret)];
        let named = topics.into_iter().flat_map(|(topic, number)| {
            self.vocabulary.find(topic, text).into_iter().map(move |at| (at, number))
        });
        let values = text.split(|c: char| !c.is_numeric());
        let has_the_guess = !self.guess.is_empty() && values.into_iter().contains(&self.guess);
        let last = named.max_by_key(|(at, _)| (at.end, at.len())).map(|(_, number)| number);
        last.or(has_the_guess.then_some(Number::Guess))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;

    fn read(text: &str) -> String {
        in_plain_words(text, "40", built_in_vocabulary())
    }

    #[test]
    fn a_direction_is_turned_round_when_it_is_said_of_the_secret() {
        for pattern in [
            "UP",
            "a wee bit UP, friend",
            "the figure that you are looking for lies UP",
            "have a go with something UP",
            "yours should be UP",
            "it sits UP than what you wrote",
            "40 comes out DOWN",
            "that is not it and lies DOWN than mine",
            "what you typed was DOWN",
            "guess DOWN than the number",
            "your guess DOWN so go UP",
        ] {
            let with = |up, down| read(&pattern.replace("UP", up).replace("DOWN", down));
            assert!(with("higher", "lower").split(". ").all(|it| it == "too low"), "{pattern}");
            assert!(with("smaller", "bigger").split(". ").all(|it| it == "too high"), "{pattern}");
        }
        assert_eq!(read("close but rather high\naim high"), "too high\ntoo low");
    }

    #[test]
    fn a_word_that_points_nowhere_is_no_hint() {
        for text in [
            "game over",
            "a new high score",
            "you have 3 more guesses",
            "it is not higher",
            "greater than",
            "you enter smaller",
            "type a number less than 100",
            "your guess is higher than your guess",
        ] {
            assert_eq!(read(text), "", "{text}");
        }
    }
}
