//! One run as turns of a game, with its pauses and side questions answered along the way.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::line::Line;
use super::manners::Manners;
use super::question::Question;
use super::{Halt, Subject};
use crate::lab::Vocabulary;
use crate::run::Launch;
use crate::transcript::blanks::Lengths;
use crate::transcript::{Stop, Turn};

const MOST_ASIDES_IN_A_TURN: usize = 6;
/// "Really quit?" may be followed by "Play again?".
const MOST_CLOSING_QUESTIONS: usize = 2;

pub struct Conversation<'a> {
    pub line: Line<'a>,
    pub turns: Vec<Turn>,
    pub marks: Marks,
    vocabulary: &'a Vocabulary,
    /// `None` in a lab that plays its dialogues exactly as written.
    manners: Option<Arc<Manners>>,
    /// Where moves were made.
    pub game_questions: Vec<Question>,
    opening_questions: Vec<Question>,
}

/// What earlier checks said of this run's turns, by index.
#[derive(Clone, Default)]
pub struct Marks {
    pub numbers: BTreeMap<String, Vec<(usize, f64)>>,
    pub blanks: Vec<(usize, Lengths)>,
    pub refused: Vec<usize>,
}

impl<'a> Conversation<'a> {
    pub fn open(
        subject: &'a Subject<'a>,
        launch: Launch,
        manners: Option<Arc<Manners>>,
    ) -> Result<Self, Halt> {
        let (line, opening) = Line::open(subject, Arc::new(launch))?;
        let mut conversation = Conversation {
            line,
            turns: vec![Turn::new(opening)],
            marks: Marks::default(),
            vocabulary: &subject.lab.vocabulary,
            manners: manners.clone(),
            game_questions: Vec::new(),
            opening_questions: Vec::new(),
        };
        for answer in manners.iter().flat_map(|manners| &manners.opening) {
            let Some(question) = conversation.question() else {
                break;
            };
            conversation.opening_questions.push(question);
            conversation.aside(answer)?;
        }
        Ok(conversation)
    }

    pub fn branch(&self) -> Conversation<'a> {
        Conversation {
            line: self.line.branch(),
            turns: self.turns.clone(),
            marks: self.marks.clone(),
            vocabulary: self.vocabulary,
            manners: self.manners.clone(),
            game_questions: self.game_questions.clone(),
            opening_questions: self.opening_questions.clone(),
        }
    }

    pub fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    pub fn question(&self) -> Option<Question> {
        let reply = self.turn().last_reply();
        (reply.stop == Stop::Waiting).then(|| Question::in_reply(reply))
    }

    /// The question being asked, unless a move has been made at it before.
    fn new_question(&self) -> Option<Question> {
        self.question()
            .filter(|question| !self.game_questions.iter().any(|known| question.is_same_as(known)))
    }

    pub fn play(&mut self, entry: &str) -> Result<(), Halt> {
        self.game_questions.extend(self.new_question());
        self.turns.push(Turn::new(self.line.send(entry)?));
        self.answer_asides()
    }

    pub fn aside(&mut self, answer: &str) -> Result<(), Halt> {
        let exchange = self.line.send(answer)?;
        self.turns.iter_mut().rev().take(1).for_each(|turn| turn.extend(exchange.clone()));
        Ok(())
    }

    fn answer_asides(&mut self) -> Result<(), Halt> {
        let Some(manners) = self.manners.clone() else {
            return Ok(());
        };
        for _ in 0..MOST_ASIDES_IN_A_TURN {
            let Some(question) = self.new_question() else {
                break;
            };
            match manners.asides.iter().find(|(known, _)| question.pauses_as(known)) {
                Some((_, answer)) => self.aside(answer)?,
                None if question.is_about("needs_a_yes", self.vocabulary) => self.aside("y")?,
                None if question.is_pause(self.vocabulary)
                    && !question.is_pause_or_stop(self.vocabulary) =>
                {
                    self.aside("")?
                }
                None => break,
            }
        }
        Ok(())
    }

    /// Answers a question that no move has met, such as a challenge.
    pub fn answer_if_asked(&mut self, answer: &str) -> Result<(), Halt> {
        let Some(question) = self.new_question() else {
            return Ok(());
        };
        if question.offers_another_game(self.vocabulary) || self.is_back_at_the_start() {
            return Ok(());
        }
        self.aside(if question.is_about("yes_or_no", self.vocabulary) { "n" } else { answer })?;
        self.answer_asides()
    }

    pub fn accept_another_game(&mut self) -> Result<(), Halt> {
        let Some(question) = self.new_question() else {
            return Ok(());
        };
        let yes = question.ways_in(self.vocabulary).into_iter().next().unwrap_or_default();
        self.aside(&yes)?;
        self.answer_asides()
    }

    fn is_back_at_the_start(&self) -> bool {
        self.new_question().is_some_and(|question| {
            self.opening_questions.iter().any(|known| question.is_same_as(known))
        })
    }

    /// Declines whatever the program still offers. Returns whether the game is over.
    pub fn take_leave(&mut self) -> Result<bool, Halt> {
        self.leave_within(MOST_CLOSING_QUESTIONS)
    }

    fn leave_within(&mut self, questions: usize) -> Result<bool, Halt> {
        if matches!(self.turn().stop(), Stop::Exited(_)) || self.is_back_at_the_start() {
            return Ok(true);
        }
        let Some(question) = self.new_question().filter(|_| questions > 0) else {
            return Ok(false);
        };
        let before = self.branch();
        // At a prompt that also takes moves, anything but a no might be taken for one.
        let takes_moves = self.game_questions.iter().any(|known| question.has_prompt_of(known));
        for answer in question.ways_out().into_iter().take(if takes_moves { 2 } else { usize::MAX })
        {
            self.turns.iter_mut().rev().take(1).for_each(Turn::begin_farewell);
            self.aside(&answer)?;
            self.answer_asides()?;
            let is_asked_again = self.question().is_some_and(|next| next.is_same_as(&question));
            if !is_asked_again && self.leave_within(questions - 1)? {
                return Ok(true);
            }
            *self = before.branch();
        }
        Ok(false)
    }
}
