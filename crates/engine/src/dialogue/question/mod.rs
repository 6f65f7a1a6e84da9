//! A question that a program asks: what it is about, and whether another is the same.

mod answers;

use std::collections::HashSet;

use itertools::Itertools;

use crate::lab::Vocabulary;
use crate::lab::vocabulary::glossed;
use crate::transcript::letters::words;
use crate::transcript::lines::{Wording, worded_lines};
use crate::transcript::{Origin, Reply};

const LINES_OF_A_MENU: usize = 6;

/// A prompt as short as `you:` may serve for every question, which then stands on the line above.
const WORDS_IN_A_GENERAL_PROMPT: usize = 3;

/// How far two questions are one, from the least to the most.
///
/// One line of code means one question. Two do not prove two, since a retry has a line of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Different,
    /// Both wait at the same signs, such as `...`.
    SameCursor,
    /// Both have one short prompt, under lines that differ.
    SamePrompt,
    /// Both have one short prompt, and only one has a line above it.
    Possible,
    /// They are asked by one line of code, or else in the same words.
    Likely,
    /// Neither the line of code nor the prompt tells them apart.
    Certain,
}

#[derive(Debug, Clone)]
pub struct Question {
    /// The student's line that asked, in a Python program.
    origin: Option<Origin>,
    /// The last line with a word in it.
    prompt: String,
    /// The line with a word before that, where the prompt is short.
    above: Option<String>,
    /// The line that the cursor is on, where that has no word in it.
    bare_cursor: Option<String>,
    /// The last few lines, which may be a menu.
    context: String,
}

impl Question {
    pub fn in_reply(reply: &Reply) -> Question {
        let mut worded = worded_lines(&reply.text).rev().map(str::to_owned);
        let prompt = worded.next().unwrap_or_default();
        let cursor = reply.text.rsplit('\n').next().unwrap_or_default().trim();
        let is_short = words(&prompt).iter().filter(|word| word.chars().count() > 1).count()
            <= WORDS_IN_A_GENERAL_PROMPT;
        Question {
            origin: reply.trace.asked_by.clone(),
            above: worded.next().filter(|_| is_short && cursor == prompt),
            bare_cursor: (cursor != prompt).then(|| cursor.to_owned()),
            context: reply.text.lines().tail(LINES_OF_A_MENU).join("\n").to_lowercase(),
            prompt,
        }
    }

    pub fn prompt(&self) -> &str {
        &self.prompt
    }

    pub fn likeness(&self, other: &Question) -> Likeness {
        let origins = self.origin.as_ref().zip(other.origin.as_ref());
        let has_its_line = origins.map(|(mine, theirs)| mine == theirs);
        let wording = match (&self.above, &other.above) {
            _ if !ask_alike(&self.prompt, &other.prompt) => Likeness::Different,
            (Some(mine), Some(theirs)) if !ask_alike(mine, theirs) => Likeness::SamePrompt,
            (Some(_), None) | (None, Some(_)) => Likeness::Possible,
            _ => Likeness::Likely,
        };
        let has_its_cursor = self.bare_cursor.is_some() && self.bare_cursor == other.bare_cursor;
        match (has_its_line, wording) {
            (Some(true), Likeness::Different) => Likeness::Likely,
            (Some(true), _) | (None, Likeness::Likely) => Likeness::Certain,
            (_, Likeness::Different) if has_its_cursor => Likeness::SameCursor,
            _ => wording,
        }
    }

    /// Whether one word before the last is all that differs, as when a hint leads into the prompt.
    /// In Python the line of code tells more.
    pub(super) fn is_a_variant_of(&self, other: &Question) -> bool {
        let [mine, theirs] = [self, other].map(|question| words(&question.prompt));
        let changed = mine.iter().zip(&theirs).filter(|(one, other)| one != other).count();
        self.origin.is_none()
            && mine.len() == theirs.len()
            && mine.len() > WORDS_IN_A_GENERAL_PROMPT
            && (changed, mine.last()) == (1, theirs.last())
    }

    pub fn likeness_to_any<'q>(&self, others: impl IntoIterator<Item = &'q Question>) -> Likeness {
        others.into_iter().map(|other| self.likeness(other)).max().unwrap_or(Likeness::Different)
    }

    /// Whether it may be one of these, so that no guess must be typed into it.
    pub fn is_among<'q>(&self, others: impl IntoIterator<Item = &'q Question>) -> bool {
        self.likeness_to_any(others) >= Likeness::Possible
    }

    pub fn is_about(&self, topic: &str, vocabulary: &Vocabulary) -> bool {
        self.above.iter().chain([&self.prompt]).any(|line| vocabulary.speaks_of(topic, line))
    }

    fn is_pause(&self, vocabulary: &Vocabulary) -> bool {
        let pauses = |line: &String| {
            vocabulary.speaks_of("pause", line) && !vocabulary.speaks_of("not_a_pause", line)
        };
        self.above.iter().chain([&self.prompt]).any(pauses)
    }

    pub(super) fn offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        let may_be_menu = self.above.is_some() || self.bare_cursor.is_some();
        vocabulary.speaks_of("another_game", if may_be_menu { &self.context } else { &self.prompt })
    }

    pub fn only_offers_another_game(&self, vocabulary: &Vocabulary) -> bool {
        self.is_about("yes_or_no", vocabulary) && self.offers_another_game(vocabulary)
            || vocabulary.speaks_of("only_offers_another_game", &glossed(&self.prompt))
    }

    pub(super) fn is_yes_or_no(entry: &str, vocabulary: &Vocabulary) -> bool {
        let answers = [vocabulary.answers("answer_yes"), vocabulary.answers("answer_no")].concat();
        answers.iter().any(|answer| answer.eq_ignore_ascii_case(entry))
    }

    /// Whether its words are those of a question that comes after a game.
    pub fn may_close(&self, vocabulary: &Vocabulary) -> bool {
        self.offers_another_game(vocabulary)
            || vocabulary.speaks_of("another_game", &glossed(&self.prompt))
            || self.is_pause(vocabulary)
            || ["yes_or_no", "needs_a_yes", "player_name"]
                .iter()
                .any(|topic| self.is_about(topic, vocabulary))
    }

    pub(super) fn closes_above_its_prompt(&self, vocabulary: &Vocabulary) -> bool {
        let topics = ["another_game", "yes_or_no", "needs_a_yes", "pause"];
        self.above.iter().any(|line| topics.iter().any(|topic| vocabulary.speaks_of(topic, line)))
    }

    pub(super) fn is_asked_above_its_prompt(&self) -> bool {
        self.above.iter().any(|line| line.contains(['?', '？']))
    }
}

fn ask_alike(line: &str, other: &str) -> bool {
    Wording::of(line, &HashSet::new()).asks_as(&Wording::of(other, &HashSet::new()))
}
