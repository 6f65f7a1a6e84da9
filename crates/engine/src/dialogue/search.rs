//! The one search among a program's side questions: for the way into a game, out of it, or back to it.

use std::collections::VecDeque;
use std::rc::Rc;

use anyhow::Result;

use super::connection::Connection;
use super::question::{Likeness, Question};
use super::turns::Dialogue;

/// How often one question is answered in the hope that it is asked once for each player.
const MOST_REPEATS: usize = 60;

/// What a search is for. It also bounds the search, by running out of answers.
pub trait Goal<'a> {
    /// What to try next at the question with which the path ends.
    fn next_answer(&mut self, at: &Junction<'a>) -> Result<Option<Answer>>;

    /// What the last answer of this path has achieved.
    fn progress(&mut self, path: &Path<'a>) -> Result<Progress>;
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    Once(String),
    /// Given until another question is asked. In place of a name or a letter, a new one is given each time.
    Repeated(String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Progress {
    Reached,
    /// The next question is worth answering.
    Onward,
    /// The question is asked again, and the next answer is typed there. That needs no replay, which
    /// a program with its own luck would not survive.
    Stays,
    Astray,
}

/// A dialogue, with the answers by which the search came to it.
#[derive(Clone)]
pub struct Path<'a> {
    pub dialogue: Dialogue<'a>,
    /// Each line that was typed.
    pub typed: Vec<String>,
    pub steps: Vec<Rc<Step<'a>>>,
}

pub struct Step<'a> {
    pub before: Dialogue<'a>,
    pub question: Question,
    pub answer: Answer,
}

/// A question at which the search stands, and what has come of the answers so far.
pub struct Junction<'a> {
    pub path: Path<'a>,
    pub question: Question,
    pub tried: Vec<Tried<'a>>,
}

pub struct Tried<'a> {
    pub answer: Answer,
    pub after: Dialogue<'a>,
    pub progress: Progress,
}

/// Follows the likeliest answers as far as they lead, and then the others, the earliest question first.
pub fn search<'a>(
    connection: &mut Connection,
    start: Dialogue<'a>,
    goal: &mut impl Goal<'a>,
) -> Result<Option<Path<'a>>> {
    let start = Path { dialogue: start, typed: Vec::new(), steps: Vec::new() };
    let mut junctions = VecDeque::from_iter(start.junction());
    while let Some(mut junction) = junctions.pop_front() {
        let Some(answer) = goal.next_answer(&junction)? else { continue };
        let path = junction.answering(connection, answer.clone())?;
        let progress = goal.progress(&path)?;
        junction.tried.push(Tried { answer, after: path.dialogue.clone(), progress });
        match progress {
            Progress::Reached => return Ok(Some(path)),
            Progress::Onward => {
                junctions.push_back(junction);
                path.junction().into_iter().for_each(|next| junctions.push_front(next));
            }
            Progress::Stays => {
                junction.path = Path { steps: junction.path.steps, ..path };
                junctions.push_front(junction);
            }
            Progress::Astray => junctions.push_front(junction),
        }
    }
    Ok(None)
}

impl Answer {
    pub fn text(&self) -> &str {
        let (Answer::Once(text) | Answer::Repeated(text)) = self;
        text
    }
}

impl<'a> Path<'a> {
    /// Panics at the start of a search, which a goal is never shown as progress.
    pub fn last_step(&self) -> &Step<'a> {
        &self.steps[self.steps.len() - 1]
    }

    /// How like the question that is now asked is to those that were answered on the way.
    pub fn likeness(&self) -> Option<Likeness> {
        let question = self.dialogue.question()?;
        Some(question.likeness_to_any(self.steps.iter().map(|step| &step.question)))
    }

    /// Where the question now asked was last given a name, a letter or a mark, one that is still unused, so
    /// that each player has their own.
    fn next_of_its_kind(&self) -> Option<String> {
        let (question, vocabulary) = (self.dialogue.question()?, self.dialogue.vocabulary);
        let is_it = |step: &&Rc<Step>| step.question.likeness(&question) == Likeness::Certain;
        let given = self.steps.iter().rfind(is_it)?.answer.text();
        let is_among = |list| vocabulary.answers(list).contains(&given);
        match () {
            () if !self.typed.iter().any(|line| line == given) => None,
            () if is_among("answer_name") => Question::unused_name(vocabulary, &self.typed),
            () => {
                let list = ["answer_letter", "answer_mark"].into_iter().find(|it| is_among(it))?;
                let mut answers = vocabulary.answers(list).into_iter().map(str::to_owned);
                answers.find(|it| !self.typed.contains(it))
            }
        }
    }

    fn junction(self) -> Option<Junction<'a>> {
        Some(Junction { question: self.dialogue.question()?, path: self, tried: Vec::new() })
    }
}

impl<'a> Junction<'a> {
    pub fn has_tried(&self, answer: &Answer) -> bool {
        self.tried.iter().any(|tried| tried.answer == *answer)
    }

    pub fn answering(&self, connection: &mut Connection, answer: Answer) -> Result<Path<'a>> {
        let mut path = self.path.clone();
        let times = if matches!(answer, Answer::Once(_)) { 1 } else { MOST_REPEATS };
        let text = answer.text().to_owned();
        let (before, question) = (path.dialogue.clone(), self.question.clone());
        path.steps.push(Rc::new(Step { before, question, answer }));
        for _ in 0..times {
            let line = path.next_of_its_kind().unwrap_or(text.clone());
            path.dialogue.answer(connection, &line)?;
            path.dialogue.answer_pauses(connection)?;
            path.typed.push(line);
            if path.likeness() != Some(Likeness::Certain) {
                break;
            }
        }
        Ok(path)
    }
}
