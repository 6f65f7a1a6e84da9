//! Finds out whether a game is over, by declining whatever the program still offers.

use anyhow::Result;
use itertools::Itertools;

use super::connection::Connection;
use super::question::{Likeness, Question};
use super::search::{Answer, Goal, Junction, Path, Progress, Step, Tried, search};
use super::turns::Dialogue;
use crate::transcript::Stop;
use crate::transcript::lines::worded_lines;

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
        if let Some(closing) = self.without_typing() {
            return Ok(closing);
        }
        self.turn_mut().begin_farewell();
        let mut way_out = WayOut::default();
        let Some(path) = search(connection, self.clone(), &mut way_out)? else {
            let is_unsure = way_out.met_a_closed_offer || self.takes_no_move(connection)?;
            way_out.in_vain.into_iter().for_each(|tried| *self = tried);
            return Ok(if is_unsure { Closing::Unsure } else { Closing::GoesOn });
        };
        *self = path.dialogue;
        for step in &path.steps {
            if !step.question.may_close(self.vocabulary)
                && !is_an_offer(connection, step)?
                && !is_a_last_pause(connection, step)?
            {
                return Ok(Closing::Unsure);
            }
        }
        Ok(self.without_typing().unwrap_or(Closing::Unsure))
    }

    /// How the game stands, unless only an answer to the question that is asked can show that.
    fn without_typing(&self) -> Option<Closing> {
        if matches!(self.turn().stop(), Stop::Exited(_)) || self.is_back_at_the_start() {
            return Some(Closing::Over);
        }
        let Some(question) = self.question() else { return Some(Closing::GoesOn) };
        let offers = |question: &Question| question.offers_another_game(self.vocabulary);
        let is_same = |known: &&Question| {
            question.likeness(known) >= Likeness::Likely || question.is_a_variant_of(known)
        };
        let same = self.known_moves().filter(is_same).collect_vec();
        if !same.is_empty() {
            // One `input` may serve for every question, and then only its words have changed.
            let has_turned = offers(&question) && !same.into_iter().any(offers);
            return Some(if has_turned { Closing::Unsure } else { Closing::GoesOn });
        }
        let shares_prompt = question.likeness_to_any(self.known_moves()) >= Likeness::SamePrompt;
        match shares_prompt && !question.closes_above_its_prompt(self.vocabulary) {
            true if question.is_asked_above_its_prompt() => Some(Closing::Unsure),
            true => Some(Closing::GoesOn),
            false => None,
        }
    }

    /// Whether the program waits for another kind of entry than a move: it crashes at one, or
    /// asks again for a yes or a no.
    fn takes_no_move(&self, connection: &mut Connection) -> Result<bool> {
        let Some(entry) = self.turn().typed() else { return Ok(false) };
        let mut tried = self.clone();
        tried.answer(connection, entry)?;
        let is_of_a_bad_entry = |kind| self.vocabulary.speaks_of("bad_entry_error", kind);
        let offers_yes_or_no = |it: &Question| {
            it.offered(self.vocabulary)
                .iter()
                .any(|key| Question::is_yes_or_no(key, self.vocabulary))
        };
        let asked = self.question().filter(offers_yes_or_no);
        Ok(match tried.turn().stop() {
            Stop::Raised(error) => is_of_a_bad_entry(&error.kind),
            _ => tried.question().is_some_and(|next| next.is_among(&asked)),
        })
    }

    fn known_moves(&self) -> impl Iterator<Item = &Question> {
        let learnt = self.manners.iter().flat_map(|manners| &manners.move_questions);
        self.move_questions().iter().chain(learnt)
    }
}

#[derive(Default)]
struct WayOut<'a> {
    /// What is reported if no answer leads out.
    in_vain: Option<Dialogue<'a>>,
    /// The program offered another game, and wants an answer that we did not think of.
    met_a_closed_offer: bool,
}

impl<'a> Goal<'a> for WayOut<'a> {
    fn next_answer(&mut self, at: &Junction<'a>) -> Result<Option<Answer>> {
        let (question, vocabulary) = (&at.question, at.path.dialogue.vocabulary);
        let answer = question.ways_out(vocabulary).into_iter().nth(at.tried.len());
        if answer.is_none() {
            // A crash on our own guess is not the game's.
            let is_fair = |tried: &&Tried| {
                let is_invited = question.invites(tried.answer.text(), vocabulary);
                tried.after.question().is_some() || is_invited && question.may_close(vocabulary)
            };
            let left = at.tried.iter().filter(|it| it.progress != Progress::Stays).find(is_fair);
            self.met_a_closed_offer |= left.is_none() && question.offers_another_game(vocabulary);
            let left = left.map(|tried| tried.after.clone());
            self.in_vain = self.in_vain.take().or(left);
        }
        Ok(answer.map(Answer::Once))
    }

    fn progress(&mut self, path: &Path<'a>) -> Result<Progress> {
        let is_asked_again = |next: Question| next.is_among([&path.last_step().question]);
        Ok(match path.dialogue.without_typing() {
            _ if path.dialogue.question().is_some_and(is_asked_again) => Progress::Stays,
            Some(Closing::Over | Closing::Unsure) => Progress::Reached,
            None if path.steps.len() < MOST_CLOSING_QUESTIONS => Progress::Onward,
            Some(Closing::GoesOn) | None => Progress::Astray,
        })
    }
}

/// A question in unknown words is an offer if one answer ends the program and another leads to play.
fn is_an_offer(connection: &mut Connection, declined: &Step) -> Result<bool> {
    let mut way_back = WayBack { declined: declined.answer.clone() };
    Ok(search(connection, declined.before.clone(), &mut way_back)?.is_some())
}

/// Whether the program ends without a word or offers another game, even if it is given a move.
fn is_a_last_pause(connection: &mut Connection, declined: &Step) -> Result<bool> {
    let mut dialogue = declined.before.clone();
    let Some(entry) = declined.before.turn().typed() else { return Ok(false) };
    dialogue.answer(connection, entry)?;
    let reply = dialogue.turn().last_reply();
    let asked_for_nothing = worded_lines(&declined.before.turn().last_reply().text)
        .last()
        .is_none_or(|line| !dialogue.vocabulary.speaks_of("request", line));
    let has_ended = reply.stop == Stop::Exited(0) && reply.text.trim().is_empty();
    let is_an_offer = |next: Question| next.only_offers_another_game(dialogue.vocabulary);
    Ok(asked_for_nothing && (has_ended || dialogue.question().is_some_and(is_an_offer)))
}

struct WayBack {
    declined: Answer,
}

impl<'a> Goal<'a> for WayBack {
    fn next_answer(&mut self, at: &Junction<'a>) -> Result<Option<Answer>> {
        let ways = at.question.ways_to_accept(at.path.dialogue.vocabulary).into_iter();
        Ok(ways.map(Answer::Once).filter(|answer| *answer != self.declined).nth(at.tried.len()))
    }

    fn progress(&mut self, Path { dialogue, .. }: &Path<'a>) -> Result<Progress> {
        let takes_moves = |next: Question| next.is_among(dialogue.known_moves());
        let plays = dialogue.is_back_at_the_start() || dialogue.question().is_some_and(takes_moves);
        Ok(if plays { Progress::Reached } else { Progress::Astray })
    }
}
