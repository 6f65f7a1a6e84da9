//! Finds an answer that gets past one question before play.

use anyhow::Result;
use itertools::Itertools;

use crate::dialogue::{Connection, Dialogue, Question, Runs};
use crate::lab::Vocabulary;
use crate::transcript::Stop;
use crate::transcript::letters::words;

/// How often one question is answered in the hope that it is asked once for each player.
const MOST_REPEATS: usize = 60;
const MOST_ANSWERS_REPEATED: usize = 3;
/// Each endless run costs its whole time limit, so the search gives up after this many.
const MOST_ENDLESS_RUNS: usize = 2;
/// A reply this long to a menu choice is a page of rules, and worth having in the opening.
const WORDS_IN_A_PAGE: usize = 25;
const WORDS_IN_A_SENTENCE: usize = 8;

pub struct Answerer<'a> {
    pub runs: &'a Runs<'a>,
    pub vocabulary: &'a Vocabulary,
    /// The set-up questions met so far.
    pub asked: Vec<Question>,
    /// The prompt of a question that gave one reply to every answer.
    pub stuck_at: Option<String>,
    endless_runs: usize,
}

/// An answer to a set-up question, and what followed.
struct Tried {
    answer: String,
    next: Option<Question>,
    /// The words and numbers of the reply, without the answer.
    reply: Vec<String>,
}

impl<'a> Answerer<'a> {
    pub fn new(runs: &'a Runs<'a>, vocabulary: &'a Vocabulary) -> Self {
        Answerer { runs, vocabulary, asked: Vec::new(), stuck_at: None, endless_runs: 0 }
    }

    pub fn has_given_up(&self) -> bool {
        self.endless_runs >= MOST_ENDLESS_RUNS
    }

    pub fn count_if_endless(&mut self, dialogue: &Dialogue) {
        self.endless_runs +=
            usize::from(matches!(dialogue.turn().stop(), Stop::Spinning | Stop::Stalled));
    }

    /// The answers that lead from this question to one not asked yet.
    pub fn way_past(
        &mut self,
        at: &Dialogue<'a>,
        earlier: &[String],
    ) -> Result<Option<Vec<String>>> {
        let Some(question) = at.question() else { return Ok(None) };
        self.asked.push(question.clone());
        let asks_a_name = question.is_about("player_name", self.vocabulary);
        let mut tries: Vec<Tried> = Vec::new();
        for answer in question.ways_in(self.vocabulary, earlier) {
            if self.has_given_up() {
                return Ok(None);
            }
            let tried = self.answering(at, answer)?;
            let [by_origin, by_wording] = self.novelty(tried.next.as_ref());
            // Any name will do, so there the next line to ask is the next question, however it is worded.
            let took_a_name = asks_a_name && tries.is_empty() && by_origin == Some(true);
            if took_a_name || by_wording == Some(true) && by_origin != Some(false) {
                let is_page = |earlier: &Tried| {
                    earlier.reply.len() >= WORDS_IN_A_PAGE
                        && earlier.answer.chars().count() == 1
                        && earlier.next.as_ref().is_some_and(|next| next.is_same_as(&question))
                };
                let rules = tries.into_iter().find(is_page).map(|page| page.answer);
                let answer = self.more_telling(at, &question, tried)?;
                return Ok(Some(rules.into_iter().chain([answer]).collect()));
            }
            tries.push(tried);
        }
        if let Some(tried) = tries.iter().find(|tried| self.is_new(tried.next.as_ref())) {
            return Ok(Some(vec![tried.answer.clone()]));
        }
        tries.retain(|tried| tried.next.is_some());
        for tried in tries.iter().unique_by(|tried| &tried.reply).take(MOST_ANSWERS_REPEATED) {
            if let Some(answers) = self.repeating(at, earlier, &tried.answer)? {
                return Ok(Some(answers));
            }
        }
        if tries.len() > 1 && tries.iter().map(|tried| &tried.reply).all_equal() {
            self.stuck_at = Some(question.prompt().to_owned());
        }
        Ok(None)
    }

    /// "Want the rules?" and "Played before?" give them for opposite answers.
    fn more_telling(
        &mut self,
        at: &Dialogue<'a>,
        question: &Question,
        yes: Tried,
    ) -> Result<String> {
        let [yeses, noes] = ["answer_yes", "answer_no"].map(|topic| self.vocabulary.answers(topic));
        let no = yeses.iter().zip(noes).find(|(answer, _)| **answer == yes.answer);
        let Some((_, no)) = no.filter(|_| question.is_about("yes_or_no", self.vocabulary)) else {
            return Ok(yes.answer);
        };
        let no = self.answering(at, no.to_owned())?;
        let says_more = no.reply.len() > yes.reply.len() + WORDS_IN_A_SENTENCE;
        Ok(if says_more && self.novelty(no.next.as_ref())[1] == Some(true) { no } else { yes }
            .answer)
    }

    /// Gives one answer, or a new name each time, until another question is asked.
    fn repeating(
        &mut self,
        at: &Dialogue<'a>,
        earlier: &[String],
        answer: &str,
    ) -> Result<Option<Vec<String>>> {
        let (mut dialogue, connection) = (at.clone(), &mut Connection::new(self.runs));
        let mut answers = earlier.to_vec();
        let is_name = Question::unused_name(self.vocabulary, earlier).as_deref() == Some(answer);
        while dialogue.question().is_some() && answers.len() < earlier.len() + MOST_REPEATS {
            let name = Question::unused_name(self.vocabulary, &answers).filter(|_| is_name);
            answers.push(name.unwrap_or_else(|| answer.to_owned()));
            dialogue.answer(connection, &answers[answers.len() - 1])?;
            if self.is_new(dialogue.question().as_ref()) {
                return Ok(Some(answers.split_off(earlier.len())));
            }
        }
        self.count_if_endless(&dialogue);
        Ok(None)
    }

    fn answering(&mut self, at: &Dialogue<'a>, answer: String) -> Result<Tried> {
        let mut dialogue = at.clone();
        dialogue.answer(&mut Connection::new(self.runs), &answer)?;
        self.count_if_endless(&dialogue);
        let text = dialogue.turn().last_reply().text.to_lowercase();
        let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        let mut reply = words(&text).into_iter().chain(numbers.map(str::to_owned)).collect_vec();
        reply.retain(|word| *word != answer.to_lowercase());
        Ok(Tried { next: dialogue.question(), reply, answer })
    }

    /// Whether the question is new by its origin, and by its wording. `None` where that is not known.
    fn novelty(&self, question: Option<&Question>) -> [Option<bool>; 2] {
        let Some(question) = question else { return [None, None] };
        let origins: Option<Vec<bool>> =
            self.asked.iter().map(|earlier| question.has_origin_of(earlier)).collect();
        let is_worded_alike = self.asked.iter().any(|earlier| question.is_worded_as(earlier));
        [origins.map(|same| !same.contains(&true)), Some(!is_worded_alike)]
    }

    fn is_new(&self, question: Option<&Question>) -> bool {
        self.novelty(question).contains(&Some(true))
    }
}
