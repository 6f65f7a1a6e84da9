//! Finds the answers that the solution gives in words, and the games that get other ones.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::page::Page;
use super::{Contrast, Reader};
use crate::judge::shows::NO_MESSAGE;
use crate::transcript::Stop;

const MOST_CONTRASTS: usize = 5;
const MOST_LINES: usize = 3;

/// What a page says that some page like it does not.
pub struct Answer {
    wordings: BTreeSet<String>,
    text: String,
    has_values: bool,
    /// Right programs need not tell one refusal from another.
    pub is_refusal: bool,
}

impl Answer {
    fn message(&self) -> String {
        if self.text.is_empty() { NO_MESSAGE } else { &self.text }.to_owned()
    }
}

impl Reader<'_> {
    /// `with_values` says which pages have some.
    pub(super) fn answer(&self, at: usize, with_values: &[bool]) -> Answer {
        let page = &self.pages[at];
        let alike = || self.pages.iter().positions(|other| other.compares_with(page));
        let opening = &self.pages[at - page.path.len()];
        let is_news = |key: &str| !opening.says(key) && alike().any(|it| !self.pages[it].says(key));
        let said = page
            .sayings
            .iter()
            .filter(|(key, _)| is_news(key) && !self.is_lucky(page))
            .collect_vec();
        let text = said.iter().take(MOST_LINES).map(|(_, text)| text).join("\n");
        let speaks_of = |topic| self.vocabulary.speaks_of(topic, &text);
        let is_hint = speaks_of("too_low")
            || speaks_of("too_high")
            || self.vocabulary.hints_at("too_low", &text);
        let is_refusal = !with_values[at]
            && !said.is_empty()
            && (speaks_of("complaint")
                || !matches!(page.turn().stop(), Stop::Waiting | Stop::Exited(0))
                || !is_hint && !page.ends_a_loop() && alike().any(|other| with_values[other]));
        let wordings = said.into_iter().map(|(key, _)| key.clone()).collect();
        Answer { wordings, text, has_values: with_values[at], is_refusal }
    }

    /// The page's answer, with the first page to give each other one. Nothing, if none is due.
    pub(super) fn message(&self, at: usize) -> Option<(String, Vec<Contrast>)> {
        let (page, answer) = (&self.pages[at], &self.answers[at]);
        // Where the only results are words, to end with none is an answer too.
        let may_be_silent = page.is_end() && !self.answers.iter().any(|other| other.has_values);
        let is_missing = answer.wordings.is_empty() && !may_be_silent;
        if is_missing || page.turn().file().is_some() || self.is_chatter(at) {
            return None;
        }
        let is_played = |other: &Page| other.compares_with(page) && other.turn().file().is_none();
        let firsts =
            self.pages.iter().positions(is_played).unique_by(|it| &self.answers[*it].wordings);
        let firsts = firsts.collect_vec();
        let differs = |other: &usize| {
            let other = &self.answers[*other];
            other.wordings != answer.wordings
                && (!answer.has_values || other.has_values && !other.wordings.is_empty())
        };
        let (refusals, mut others): (Vec<usize>, Vec<usize>) = firsts
            .iter()
            .copied()
            .filter(differs)
            .partition(|other| self.answers[*other].is_refusal);
        if others.is_empty() && !answer.is_refusal {
            others.extend(refusals.first());
        }
        // If a program gives one answer for two, the rarer one is charged for that.
        if firsts.contains(&at) && !answer.is_refusal {
            let earlier = others.iter().take_while(|other| **other < at).count();
            others.truncate(earlier.max(1));
        }
        let contrast = |other: usize| {
            let (page, message) = (&self.pages[other], self.answers[other].message());
            Contrast { message, game: page.game, entries: page.entries() }
        };
        let contrasts = others.into_iter().map(contrast).unique_by(|it| it.message.clone());
        let contrasts = contrasts.take(MOST_CONTRASTS).collect_vec();
        (!contrasts.is_empty()).then(|| (answer.message(), contrasts))
    }

    /// A farewell, or a word on the way to the results, such as "Item added".
    fn is_chatter(&self, at: usize) -> bool {
        let (page, answer) = (&self.pages[at], &self.answers[at]);
        let topics = ["complaint", "too_low", "too_high"];
        if answer.has_values || topics.iter().any(|it| self.vocabulary.speaks_of(it, &answer.text))
        {
            return false;
        }
        let pages = self.pages.iter().zip(&self.answers);
        if page.is_end() {
            let mut ends =
                pages.filter(|(other, _)| other.is_end() && other.turn().file().is_none());
            ends.all(|(_, other)| other.wordings == answer.wordings)
        } else {
            !answer.is_refusal && self.answers.iter().any(|other| other.has_values)
        }
    }
}
