//! Compares a program's lines with each other, apart from the values in them.

use std::collections::HashSet;

use super::Turn;
use super::letters::{sorted, words};

/// A line's words, without numbers, lone letters or entries that it repeats.
#[derive(Debug, Clone, PartialEq)]
pub struct Wording(Vec<String>);

impl Wording {
    pub fn of(line: &str, typed: &HashSet<String>) -> Wording {
        let mut kept = words(line);
        kept.retain(|word| word.chars().count() > 1 && !typed.contains(word));
        Wording(kept)
    }

    /// Equal for lines that differ only in a plural or in the order of a rack's letters.
    fn key(&self) -> Vec<String> {
        self.0.iter().map(|word| sorted(word).replace('s', "")).collect()
    }

    /// Whether they are the same but for one word that has grown, as a fragment does.
    fn grew_from(&self, other: &Wording) -> bool {
        matches!(self.difference(other), ([mine], [theirs]) if mine.starts_with(theirs.as_str()))
    }

    /// Whether they are one question, though perhaps with another value in it.
    pub fn asks_as(&self, other: &Wording) -> bool {
        let (mine, theirs) = self.difference(other);
        let one_word_in_many =
            mine.len() <= 1 && theirs.len() <= 1 && self.0.len() - mine.len() >= 4;
        self.key() == other.key() || self.grew_from(other) || one_word_in_many
    }

    /// What is left of each when their common start and end are gone.
    fn difference<'a>(&'a self, other: &'a Wording) -> (&'a [String], &'a [String]) {
        let start = self.0.iter().zip(&other.0).take_while(|(a, b)| a == b).count();
        let (mine, theirs) = (&self.0[start..], &other.0[start..]);
        let end = mine.iter().rev().zip(theirs.iter().rev()).take_while(|(a, b)| a == b).count();
        (&mine[..mine.len() - end], &theirs[..theirs.len() - end])
    }
}

/// The entries typed in these turns, in lower case. Very short ones may be prose too, and are left out.
pub fn typed_words<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> HashSet<String> {
    let entries = turns.into_iter().filter_map(Turn::typed).flat_map(words);
    entries.filter(|word| word.chars().count() > 2).collect()
}

/// The lines of the text whose wording none of the other texts has.
pub fn new_lines<'a, 'b>(
    text: &'a str,
    others: impl IntoIterator<Item = &'b str>,
    typed: &HashSet<String>,
) -> Vec<&'a str> {
    let key = |line| Wording::of(line, typed).key();
    let familiar: HashSet<Vec<String>> =
        others.into_iter().flat_map(str::lines).map(key).chain([Vec::new()]).collect();
    text.lines()
        .map(str::trim)
        .filter(|line| !familiar.contains(&Wording::of(line, typed).key()))
        .collect()
}

/// Whether the line is one of the earlier text's, with one word grown longer.
pub fn has_only_grown(line: &str, earlier: &str) -> bool {
    let wording = |line| Wording::of(line, &HashSet::new());
    let line = wording(line);
    earlier.lines().any(|other| line.grew_from(&wording(other)))
}

/// The lines that have a word in them, and not only signs, numbers and lone letters.
pub fn worded_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| words(line).iter().any(|word| word.chars().count() > 1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changed_values_make_no_new_line() {
        let typed = HashSet::from(["cub".to_owned()]);
        let before = "Valid!\n1 word: ---\nLetters: HUBCER\n";
        let after = "Invalid!\n2 words: cub\nLetters: BEHURC\n";
        assert_eq!(new_lines(after, [before], &typed), ["Invalid!"]);
    }

    #[test]
    fn a_longer_fragment_is_the_same_line() {
        assert!(has_only_grown("Fragment: kovub", "Hello\nFragment: kov"));
        assert!(!has_only_grown("You made kovub", "Hello\nFragment: kov"));
    }
}
