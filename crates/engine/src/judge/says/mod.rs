//! Sorts a reply into one of several meanings, such as too low, too high and right.

use std::collections::{BTreeSet, HashSet};

use itertools::Itertools;

use super::meaning::{Message, Strength, Verdict, lines_of_the_game, question_on_meaning};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::transcript::lines::{Line, Wording, worded_lines};
use crate::transcript::{Stop, Turn};

/// What a reply says, apart from the lines that the opening had too.
pub struct Sorted<'a> {
    turns: &'a [Turn],
    topics: &'a [&'a str],
    message: Message<'a>,
}

/// Earlier messages, without the values that any reply may repeat, and what each had to mean.
pub type EarlierMessages = BTreeSet<(String, String)>;

pub fn sort<'a>(turns: &'a [Turn], topics: &'a [&'a str], vocabulary: &Vocabulary) -> Sorted<'a> {
    let turn = &turns[turns.len() - 1];
    let opening = turns[..turns.len() - 1].first().map(Turn::text).unwrap_or_default();
    let is_message = |line: &Line| {
        !line.text.is_empty() && !opening.lines().any(|other| other.trim() == line.text)
    };
    let lines = lines_of_the_game(turn).filter(is_message).collect();
    Sorted { turns, topics, message: Message::read(turn, lines, topics, vocabulary) }
}

impl Sorted<'_> {
    pub fn text(&self) -> String {
        self.message.text()
    }

    /// Whether the reply means one of the topics that are due, if any are, and which it means.
    /// Of two that are due, the second is taken to be one that ends the game.
    pub fn judge(
        &self,
        due: &[usize],
        silence: Silence,
        earlier: &mut EarlierMessages,
    ) -> (Finding, &str) {
        let used_for = self.used_before_for(earlier);
        let told = used_for.or(self.message.meaning().map(|(topic, _)| topic));
        let is_unknown = told.is_none() && !self.message.lines.is_empty();
        let meant = match (due, told) {
            ([], _) => used_for,
            (_, Some(told)) if due.contains(&told) => Some(told),
            ([only], _) => Some(*only),
            ([first, _], _) if self.asks_again() => Some(*first),
            ([first, ..], _) => Some(*first).filter(|_| !is_unknown),
        };
        let finding = match meant {
            Some(topic) => self.means(topic, silence, earlier),
            None if due.is_empty() => Finding::Holds,
            None => {
                let due = due.iter().map(|topic| in_words(self.topics[*topic])).join(" or ");
                Finding::unsure(question_on_meaning(&due), &self.message.text())
            }
        };
        let name = match told {
            Some(topic) => self.topics[topic],
            None if is_unknown => "unsure",
            None => "nothing",
        };
        (finding, name)
    }

    /// The topic for which the program has used these very words, where we do not know them.
    fn used_before_for(&self, earlier: &EarlierMessages) -> Option<usize> {
        let wording = self.without_the_entry();
        let is_clear = self.message.strength() >= Some(Strength::Clear);
        let was_due = |topic: &&str| earlier.contains(&(wording.clone(), topic.to_string()));
        let topic = self.topics.iter().positions(was_due).exactly_one().ok();
        topic.filter(|_| !is_clear && !wording.is_empty())
    }

    fn asks_again(&self) -> bool {
        let prompt = |turn: &Turn| {
            let line =
                worded_lines(turn.text()).next_back().filter(|_| *turn.stop() == Stop::Waiting);
            line.map(|line| Wording::of(line, &HashSet::new()).key())
        };
        self.turns.last().and_then(prompt) == self.turns.first().and_then(prompt)
    }

    fn means(&self, due: usize, silence: Silence, earlier: &mut EarlierMessages) -> Finding {
        let Sorted { turns, topics, message } = self;
        let wording = self.without_the_entry();
        let twin = earlier.iter().find(|(other, meant)| *other == wording && meant != topics[due]);
        let twin = twin.map(|(_, meant)| in_words(meant));
        earlier.insert((wording, topics[due].to_owned()));

        let due_words = in_words(topics[due]);
        let (question, text) = (question_on_meaning(&due_words), message.text());
        let fault = |what: String| {
            Fault::new(format!("{}, your program {what}", turns[turns.len() - 1].when()))
                .expected(format!("A message that means \"{due_words}\"."))
                .cause(format!("Does not say \"{due_words}\""))
        };
        let misread = match (message.verdict(due, silence), twin) {
            (Verdict::Right, _) => return Finding::Holds,
            (Verdict::Missing, _) => return fault("printed no message.".to_owned()).into(),
            (Verdict::Unknown, None) => return Finding::unsure(question, &text),
            (Verdict::Wrong(topic, said), _) => {
                let (quote, found) = (clip(message.quote(said)), in_words(topics[topic]));
                let fault = fault(format!("said `{quote}`, which means \"{found}\"."))
                    .cause(format!("Says \"{found}\" in place of \"{due_words}\""));
                message.printed(fault, said)
            }
            (_, Some(other)) => fault(format!("said just what it says for \"{other}\".")),
            (Verdict::Silent, None) => fault(format!("said nothing that means \"{due_words}\".")),
        };
        misread.reading(question, &text).into()
    }

    /// The number that was typed tells no outcome. Other numbers and signs may.
    fn without_the_entry(&self) -> String {
        let entry = self.turns.last().and_then(Turn::typed).unwrap_or_default();
        // A key such as 1 may stand in a score as well.
        let is_entry = |run: &String| run == entry && run.len() > 1;
        let signs = self.message.text().chars().collect_vec();
        let runs = signs.chunk_by(|a, b| a.is_numeric() == b.is_numeric()).map(String::from_iter);
        runs.filter(|run| !is_entry(run)).collect()
    }
}

fn in_words(topic: &str) -> String {
    topic.replace('_', " ")
}

#[cfg(test)]
mod tests;
