//! Finds out whether a game is over, by declining whatever the program still offers.

use anyhow::Result;
use itertools::Itertools;

use super::connection::Connection;
use super::question::Question;
use super::turns::Dialogue;
use crate::transcript::Stop;

/// "Really quit?" may be followed by "Play again?".
const MOST_CLOSING_QUESTIONS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Closing {
    Over,
    /// The program asks for another move, or has crashed.
    GoesOn,
    /// It asked something that may or may not belong to the game.
    Unsure,
}

impl Dialogue<'_> {
    /// Never types into a question that has taken moves.
    pub fn close(&mut self, connection: &mut Connection) -> Result<Closing> {
        self.close_within(connection, MOST_CLOSING_QUESTIONS)
    }

    fn close_within(&mut self, connection: &mut Connection, questions: usize) -> Result<Closing> {
        if matches!(self.turn().stop(), Stop::Exited(_)) || self.is_back_at_the_start() {
            return Ok(Closing::Over);
        }
        let Some(question) = self.question() else { return Ok(Closing::GoesOn) };
        if let Some(closing) = self.without_typing(&question) {
            return Ok(closing);
        }
        if questions == 0 {
            return Ok(Closing::GoesOn);
        }
        let is_closing = question.may_close(self.vocabulary);
        let before = self.clone();
        // What is reported if no answer leads out. A crash on our own guess is not the game's.
        let mut first_try = None;
        self.turn_mut().begin_farewell();
        for answer in question.ways_out(self.vocabulary) {
            self.answer(connection, &answer)?;
            self.answer_pauses(connection)?;
            // Going on from here needs no replay, which a program with its own luck would not survive.
            if self.question().is_some_and(|next| next.is_same_as(&question)) {
                continue;
            }
            match self.close_within(connection, questions - 1)? {
                Closing::GoesOn => {}
                Closing::Over if is_closing || before.is_an_offer(connection, &answer)? => {
                    return Ok(Closing::Over);
                }
                Closing::Over | Closing::Unsure => return Ok(Closing::Unsure),
            }
            let tried = std::mem::replace(self, before.clone());
            if tried.question().is_some()
                || is_closing && question.invites(&answer, self.vocabulary)
            {
                first_try.get_or_insert(tried);
            }
            self.turn_mut().begin_farewell();
        }
        Ok(match first_try {
            Some(tried) => {
                *self = tried;
                Closing::GoesOn
            }
            // It offers another game, and wants an answer that we did not think of.
            None if question.offers_another_game(self.vocabulary) => Closing::Unsure,
            None => Closing::GoesOn,
        })
    }

    /// What a question says of the game, if an answer to it might be taken for a move.
    fn without_typing(&self, question: &Question) -> Option<Closing> {
        let offers = |question: &Question| question.offers_another_game(self.vocabulary);
        let is_same = |known: &&Question| {
            question.has_origin_of(known) == Some(true) || question.is_worded_wholly_as(known)
        };
        let same = self.known_moves().filter(is_same).collect_vec();
        if !same.is_empty() {
            // One `input` may serve for every question, and then only its words have changed.
            let has_turned = offers(question) && !same.into_iter().any(offers);
            return Some(if has_turned { Closing::Unsure } else { Closing::GoesOn });
        }
        let shares_prompt = self.known_moves().any(|known| question.has_prompt_of(known));
        match shares_prompt && !question.closes_above_its_prompt(self.vocabulary) {
            true if question.is_asked_above_its_prompt() => Some(Closing::Unsure),
            true => Some(Closing::GoesOn),
            false => None,
        }
    }

    fn known_moves(&self) -> impl Iterator<Item = &Question> {
        let learnt = self.manners.iter().flat_map(|manners| &manners.move_questions);
        self.move_questions().iter().chain(learnt)
    }

    /// A question in unknown words is an offer if one answer ends the program and another leads to play.
    fn is_an_offer(&self, connection: &mut Connection, declined: &str) -> Result<bool> {
        let ways = self.question().map(|question| question.ways_to_accept(self.vocabulary));
        for answer in ways.into_iter().flatten().filter(|answer| answer != declined) {
            let mut accepted = self.clone();
            accepted.answer(connection, &answer)?;
            accepted.answer_pauses(connection)?;
            let plays = |next: Question| self.known_moves().any(|known| next.is_same_as(known));
            if accepted.is_back_at_the_start() || accepted.question().is_some_and(plays) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
