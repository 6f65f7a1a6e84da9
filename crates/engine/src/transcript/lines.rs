//! Compares a program's lines with each other, apart from the values in them.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::letters::{sorted, words};
use super::{Origin, SourceLine, Turn};
use crate::lab::vocabulary::grammar;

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
    pub fn key(&self) -> Key {
        let endings = grammar("plural_endings");
        let bare =
            |word: &String| endings.iter().fold(word.clone(), |word, it| word.replace(it, ""));
        self.0.iter().map(|word| sorted(&bare(word))).collect()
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

type Key = Vec<String>;

/// One line of a turn, trimmed.
#[derive(Debug, Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Empty where the runner cannot tell.
    pub origins: &'a [Origin],
    /// Its place among the turn's lines.
    pub index: usize,
}

pub fn lines_of(turn: &Turn) -> impl Iterator<Item = Line<'_>> {
    turn.lines().zip(0..).map(|((text, origins), index)| Line { text: text.trim(), origins, index })
}

/// How a line compares with those of some other turns, from the least new to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Novelty {
    /// It has no words, or it is one of those messages with other values in it.
    Repeated,
    /// It is one of those lines to the letter, but other code printed it.
    Copied,
    /// Its wording is like one of theirs, but other code printed it.
    LooksAlike,
    /// Its wording is new, but the code that printed it says something else each time.
    Reworded,
    New,
}

/// The lines of some turns, and the code that printed them.
pub struct Familiar<'a> {
    typed: &'a HashSet<String>,
    wordings: Vec<(Wording, HashSet<&'a SourceLine>)>,
    /// These two give a place in `wordings`.
    verbatim: HashMap<&'a str, usize>,
    places: HashMap<Key, usize>,
    /// For each origin, the different things that it has said in a turn.
    sayings: HashMap<&'a Origin, HashSet<BTreeSet<usize>>>,
}

impl<'a> Familiar<'a> {
    pub fn of(turns: impl IntoIterator<Item = &'a Turn>, typed: &'a HashSet<String>) -> Self {
        let (mut verbatim, mut places) = (HashMap::new(), HashMap::new());
        let mut wordings: Vec<(Wording, HashSet<_>)> = Vec::new();
        let mut sayings: HashMap<_, HashSet<_>> = HashMap::new();
        for turn in turns {
            let mut said: HashMap<&Origin, BTreeSet<usize>> = HashMap::new();
            for line in lines_of(turn) {
                let place = *verbatim.entry(line.text).or_insert_with(|| {
                    let wording = Wording::of(line.text, typed);
                    *places.entry(wording.key()).or_insert_with(|| {
                        wordings.push((wording, HashSet::new()));
                        wordings.len() - 1
                    })
                });
                for origin in line.origins {
                    said.entry(origin).or_default().insert(place);
                }
                wordings[place].1.extend(line.origins.iter().map(Origin::innermost));
            }
            for (origin, places) in said {
                sayings.entry(origin).or_default().insert(places);
            }
        }
        Familiar { typed, verbatim, places, wordings, sayings }
    }

    pub fn has_verbatim(&self, line: &Line) -> bool {
        self.verbatim.contains_key(line.text)
    }

    pub fn has_wording_of(&self, line: &Line) -> bool {
        self.novelty(line) < Novelty::Reworded
    }

    pub fn novelty(&self, line: &Line) -> Novelty {
        let key = Wording::of(line.text, self.typed).key();
        let varies = |origin| self.sayings.get(origin).is_some_and(|sayings| sayings.len() > 1);
        match self.places.get(&key).map(|place| &self.wordings[*place]) {
            _ if key.is_empty() => Novelty::Repeated,
            Some((_, printers)) if may_be_printed_by(line, printers) => Novelty::Repeated,
            Some(_) if self.has_verbatim(line) => Novelty::Copied,
            Some(_) => Novelty::LooksAlike,
            None if !line.origins.is_empty() && line.origins.iter().all(varies) => {
                Novelty::Reworded
            }
            None => Novelty::New,
        }
    }

    /// Whether the line is one of these with one word grown longer, as a fragment does.
    pub fn has_only_grown(&self, line: &Line) -> bool {
        let wording = Wording::of(line.text, self.typed);
        let mut earlier = self.wordings.iter();
        earlier
            .any(|(other, printers)| wording.grew_from(other) && may_be_printed_by(line, printers))
    }
}

/// Without origins, as in other languages than Python, the wording alone must tell.
fn may_be_printed_by(line: &Line, printers: &HashSet<&SourceLine>) -> bool {
    printers.is_empty()
        || line.origins.is_empty()
        || line.origins.iter().any(|origin| printers.contains(origin.innermost()))
}

/// The entries typed in these turns, in lower case. Very short ones may be prose too, and are left out.
pub fn typed_words<'a>(turns: impl IntoIterator<Item = &'a Turn>) -> HashSet<String> {
    let entries = turns.into_iter().filter_map(Turn::typed).flat_map(words);
    entries.filter(|word| word.chars().count() > 2).collect()
}

/// The lines that have a word in them, and not only signs, numbers and lone letters.
pub fn worded_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| words(line).iter().any(|word| word.chars().count() > 1))
}

/// A dialogue in which a line that starts `12| ` was printed by line 12 of the program.
#[cfg(test)]
pub fn traced(pairs: &[(&str, &str)]) -> Vec<Turn> {
    use super::{Exchange, Reply, Stop};
    let turn = |(index, (typed, text)): (usize, &(&str, &str))| {
        let lines = text.split('\n').map(|line| line.split_once("| ").expect("a line number"));
        let (numbers, lines): (Vec<_>, Vec<_>) = lines.unzip();
        let mut reply = Reply::new(lines.join("\n"), Stop::Waiting);
        let origins = numbers.iter().map(|number| vec![Origin::at(&[number.parse().unwrap()])]);
        reply.trace.printed_by = origins.collect();
        reply.trace.asked_by = reply.trace.printed_by.concat().pop();
        Turn::new(Exchange { typed: (index > 0).then(|| typed.to_string()), reply })
    };
    pairs.iter().enumerate().map(turn).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::Novelty::*;
    use super::*;

    fn novelties(turns: &[Turn]) -> Vec<Novelty> {
        let (turn, earlier) = turns.split_last().unwrap();
        let typed = typed_words(turns);
        let familiar = Familiar::of(earlier, &typed);
        lines_of(turn).map(|line| familiar.novelty(&line)).collect()
    }

    #[test]
    fn changed_values_make_no_new_line() {
        let before = "Valid!\n1 word: ---\nLetters: HUBCER";
        let after = "Invalid!\n2 words: cub\nLetters: BEHURC";
        let turns = Turn::dialogue(&[("", before), ("cub", after)]);
        assert_eq!(novelties(&turns), [New, Repeated, Repeated]);
    }

    #[test]
    fn origins_tell_messages_apart_where_the_wording_cannot() {
        let turns = traced(&[
            ("", "1| Nice\n2| Plus 4 points\n3| Your go\n4| All is well"),
            ("cub", "1| Super\n2| Plus 3 points\n3| Your go\n4| All is well"),
            ("xyz", "1| Splendid\n2| Plus 5 points\n8| Plus 0 points\n9| Your go\n4| Too short"),
        ]);
        assert_eq!(novelties(&turns), [Reworded, Repeated, LooksAlike, Copied, New]);
    }

    #[test]
    fn a_longer_fragment_is_the_same_line_if_the_same_code_printed_it() {
        let turns =
            traced(&[("", "1| Word: kov"), ("u", "1| Word: kovu\n2| Word: kovu\n1| Made kovu")]);
        let typed = HashSet::new();
        let familiar = Familiar::of(&turns[..1], &typed);
        let grown = lines_of(&turns[1]).map(|line| familiar.has_only_grown(&line));
        assert_eq!(grown.collect_vec(), [true, false, false]);
    }
}
