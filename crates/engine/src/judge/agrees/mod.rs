//! Reads what a solution works out, apart from its prompts and its wording.
//!
//! It compares many games with each other. `agrees`, `grader record` and `grader new` all use it.

mod messages;
mod page;
mod source;
#[cfg(test)]
mod tests;
mod values;
mod variants;

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use page::question;
pub use source::Literals;
pub use variants::{number_places, variants, with_number};

use super::shows::Due;
use crate::lab::Vocabulary;
use crate::transcript::Turn;
use messages::Answer;
use page::{Page, Slot};

/// One run of the solution.
#[derive(Debug, Clone, Default)]
pub struct SolutionRun {
    /// Its turns, and then the files that it wrote.
    pub turns: Vec<Turn>,
    /// The same entries with other luck. What differs in these is never asked for, in any game.
    pub again: Vec<Vec<Turn>>,
}

/// What a right program shows in one turn.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    pub due: Due,
    pub unlike: Vec<Contrast>,
    pub is_refusal: bool,
    /// The program ends at a question that it had asked before.
    pub ends_a_loop: bool,
}

/// The start of a game that leads to another answer.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    pub message: String,
    pub game: usize,
    pub entries: Vec<String>,
}

/// How good a result an item is. The lower ones are asked for only where there is nothing better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Constant,
    /// It only repeats an entry.
    Repeated,
    WorkedOut,
}

pub struct Reader<'a> {
    vocabulary: &'a Vocabulary,
    /// Every turn of every game, in order.
    pages: Vec<Page<'a>>,
    pages_with: HashMap<Slot, Vec<usize>>,
    lucky_slots: HashSet<Slot>,
    /// The questions after which the solution says other things with other luck.
    lucky_questions: HashSet<Option<String>>,
    values: Vec<Due>,
    answers: Vec<Answer>,
}

impl<'a> Reader<'a> {
    /// The earlier games should be the more usual ones. No item that stands below `least` is asked for.
    pub fn new(
        games: &'a [SolutionRun],
        literals: &Literals,
        vocabulary: &'a Vocabulary,
        least: Standing,
    ) -> Self {
        let pages_of = |game: usize, turns: &'a [Turn]| {
            (1..=turns.len()).map(move |end| Page::of(game, &turns[..end], literals, vocabulary))
        };
        let mut reader = Reader {
            vocabulary,
            pages: Vec::new(),
            pages_with: HashMap::new(),
            lucky_slots: HashSet::new(),
            lucky_questions: HashSet::new(),
            values: Vec::new(),
            answers: Vec::new(),
        };
        for (index, game) in games.iter().enumerate() {
            let pages = pages_of(index, &game.turns).collect_vec();
            for again in &game.again {
                pages
                    .iter()
                    .zip(pages_of(index, again))
                    .for_each(|(one, other)| reader.note_luck(one, &other));
            }
            reader.pages.extend(pages);
        }
        let slots =
            reader.pages.iter().enumerate().flat_map(|(at, page)| {
                page.fields.iter().map(move |field| (field.slot.clone(), at))
            });
        reader.pages_with = slots.into_group_map();

        let standings = [Standing::WorkedOut, Standing::Repeated, Standing::Constant];
        for standing in standings.into_iter().filter(|standing| *standing >= least) {
            reader.ask_for(standing);
            let is_result = |at: usize| {
                reader.values[at].has_values()
                    || !reader.answers[at].is_refusal && reader.message(at).is_some()
            };
            if (0..reader.pages.len()).any(is_result) {
                break;
            }
        }
        reader
    }

    fn note_luck(&mut self, one: &Page, other: &Page) {
        let differs = |field: &&page::Field| {
            other.field(&field.slot).is_none_or(|it| it.items != field.items)
        };
        self.lucky_slots.extend(one.fields.iter().filter(differs).map(|field| field.slot.clone()));
        let wordings = |page: &Page| page.sayings.iter().map(|(key, _)| key.clone()).collect_vec();
        if wordings(one) != wordings(other) || one.picture != other.picture {
            self.lucky_questions.insert(one.path.last().cloned());
        }
    }

    fn is_lucky(&self, page: &Page) -> bool {
        self.lucky_questions.contains(&page.path.last().cloned())
    }

    fn ask_for(&mut self, standing: Standing) {
        let values = |page: &Page| match page.path.is_empty() && !page.is_end() {
            true => Due::default(),
            false => self.values(page, standing),
        };
        self.values = self.pages.iter().map(values).collect();
        let with_values = self.values.iter().map(Due::has_values).collect_vec();
        self.answers = (0..self.pages.len()).map(|at| self.answer(at, &with_values)).collect();
    }

    /// One reading for each turn of the game with this index.
    pub fn read(&self, game: usize) -> Vec<Reading> {
        let own = self.pages.iter().positions(|page| page.game == game).collect_vec();
        let reading = |at: &usize| {
            let (message, unlike) = self.message(*at).unzip();
            let due = Due { message, ..self.values[*at].clone() };
            Reading {
                due,
                unlike: unlike.unwrap_or_default(),
                is_refusal: self.answers[*at].is_refusal,
                ends_a_loop: self.pages[*at].ends_a_loop(),
            }
        };
        let mut readings = own.iter().map(reading).collect_vec();

        // A program that asks each question once may as well keep all its values for the end.
        let last =
            own.iter().rposition(|at| self.pages[*at].turn().file().is_none()).unwrap_or_default();
        if own.get(last).is_some_and(|at| self.pages[*at].path.iter().all_unique()) {
            let (earlier, rest) = readings.split_at_mut(last);
            let earlier = earlier.iter_mut().filter(|it| !it.due.values.is_empty());
            let values = earlier.flat_map(|reading| {
                (reading.due.message, reading.unlike) = (None, Vec::new());
                std::mem::take(&mut reading.due.values)
            });
            rest[0].due.values = values.chain(rest[0].due.values.clone()).unique().collect();
        }
        readings
    }
}
