//! Learns what a program asks before and between turns, by trying the lab's probe on it.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::conversation::Conversation;
use super::player::Player;
use super::question::Question;
use super::{Halt, Subject};
use crate::lab::spec;
use crate::transcript::Stop;
use crate::transcript::letters::words;

const MOST_OPENING_ANSWERS: usize = 8;
/// Each endless run costs its whole time limit, so the search gives up after this many.
const MOST_ENDLESS_RUNS: usize = 2;
/// A reply this long to a menu choice is a page of rules, and worth having in the opening.
const WORDS_IN_A_PAGE: usize = 25;
const WORDS_IN_A_SENTENCE: usize = 8;

#[derive(Debug, Clone, Default)]
pub struct Manners {
    /// The answers to its questions before play, in order.
    pub opening: Vec<String>,
    /// Pauses that the vocabulary does not know, with their answers.
    pub asides: Vec<(Question, String)>,
    /// The lab's `learn` variable.
    pub learnt: Option<(String, Value)>,
}

struct Trial<'a> {
    manners: Manners,
    holds: bool,
    checks_held: f64,
    run: Option<Conversation<'a>>,
}

/// Returns the first manners with which the probe holds, or else those with which most of it does.
pub fn learn<'a>(subject: &'a Subject<'a>, spec: &'a spec::Manners) -> Result<Manners, Halt> {
    let mut search =
        Search { subject, spec, failed: Vec::new(), asked: Vec::new(), endless_runs: 0 };
    if let Some(manners) = search.openings()? {
        return Ok(manners);
    }
    search.failed.sort_by(|a, b| b.checks_held.total_cmp(&a.checks_held));
    let nearest = search.failed.first().map(|trial| trial.manners.clone());
    Ok(search.asides()?.or(nearest).unwrap_or_default())
}

struct Search<'a> {
    subject: &'a Subject<'a>,
    spec: &'a spec::Manners,
    failed: Vec<Trial<'a>>,
    /// The opening questions met so far.
    asked: Vec<Question>,
    endless_runs: usize,
}

impl<'a> Search<'a> {
    /// Answers one more question before play each time, and tries the probe after it.
    fn openings(&mut self) -> Result<Option<Manners>, Halt> {
        let choices = self.choices()?;
        let mut opening = Vec::new();
        while opening.len() <= MOST_OPENING_ANSWERS {
            for learnt in &choices {
                let trial = self.attempt(Manners {
                    opening: opening.clone(),
                    asides: Vec::new(),
                    learnt: learnt.clone(),
                })?;
                let never_asks = trial
                    .run
                    .as_ref()
                    .is_none_or(|run| run.game_questions.is_empty() && run.question().is_none());
                if trial.holds || never_asks && opening.is_empty() {
                    return Ok(Some(trial.manners));
                }
                self.failed.push(trial);
            }
            let Some(run) = self.failed.last().and_then(|trial| trial.run.as_ref()) else {
                break;
            };
            let so_far = Manners { opening: opening.clone(), ..Manners::default() };
            let at_question = Conversation::open(
                self.subject,
                (*run.line.launch).clone(),
                Some(Arc::new(so_far)),
            )?;
            let Some(answers) = self.way_past(&at_question)? else {
                break;
            };
            opening.extend(answers);
        }
        Ok(None)
    }

    /// Where no opening explains the failure, a question between turns may have taken a move for its answer.
    fn asides(&mut self) -> Result<Option<Manners>, Halt> {
        let mut guesses = Vec::new();
        for trial in self.failed.iter().take(2) {
            let Some((first, later)) =
                trial.run.as_ref().and_then(|run| run.game_questions.split_first())
            else {
                continue;
            };
            let between = later.iter().filter(|question| !question.has_prompt_of(first)).take(2);
            guesses.extend(between.cartesian_product(["", "y"]).map(|(question, answer)| {
                Manners {
                    asides: vec![(question.clone(), answer.to_owned())],
                    ..trial.manners.clone()
                }
            }));
        }
        for manners in guesses {
            if self.endless_runs < MOST_ENDLESS_RUNS && self.attempt(manners.clone())?.holds {
                return Ok(Some(manners));
            }
        }
        Ok(None)
    }

    fn choices(&self) -> Result<Vec<Option<(String, Value)>>, Halt> {
        let Some(learn) = &self.spec.learn else {
            return Ok(vec![None]);
        };
        let among: Vec<Value> = learn.among.data(self.subject.dealt)?;
        Ok(among.into_iter().map(|choice| Some((learn.name.clone(), choice))).collect())
    }

    fn attempt(&mut self, manners: Manners) -> Result<Trial<'a>, Halt> {
        let mut player = Player::probing(self.subject, Arc::new(manners.clone()));
        let holds = player.holds(&self.spec.probe)?;
        player.run.iter().for_each(|run| self.count_if_endless(run));
        Ok(Trial {
            manners,
            holds,
            checks_held: player.checks_held(),
            run: player.run.as_ref().map(Conversation::branch),
        })
    }

    fn count_if_endless(&mut self, run: &Conversation) {
        self.endless_runs +=
            usize::from(matches!(run.turn().stop(), Stop::Spinning | Stop::Stalled));
    }

    /// The answers that lead from this question to one not asked yet.
    fn way_past(&mut self, at: &Conversation<'a>) -> Result<Option<Vec<String>>, Halt> {
        let vocabulary = &self.subject.lab.vocabulary;
        let Some(question) = at.question() else {
            return Ok(None);
        };
        self.asked.push(question.clone());
        let mut answers = Vec::new();
        for answer in question.ways_in(vocabulary) {
            if self.endless_runs >= MOST_ENDLESS_RUNS {
                break;
            }
            let (next, length) = self.answering(at, &answer)?;
            if self.is_new(next.as_ref()) {
                // "Want the rules?" and "Played before?" give them for opposite answers.
                let no = answer.replace("yes", "no").replace('y', "n");
                let no_says_more = question.is_about("yes_or_no", vocabulary) && no != answer && {
                    let (next, longer) = self.answering(at, &no)?;
                    self.is_new(next.as_ref()) && longer > length + WORDS_IN_A_SENTENCE
                };
                answers.push(if no_says_more { no } else { answer });
                return Ok(Some(answers));
            }
            let is_page = length >= WORDS_IN_A_PAGE && answer.chars().count() == 1;
            if answers.is_empty() && is_page && next.is_some_and(|next| next.is_same_as(&question))
            {
                answers.push(answer);
            }
        }
        Ok(None)
    }

    /// What is asked after this answer, and how many words lead up to it.
    fn answering(
        &mut self,
        at: &Conversation<'a>,
        answer: &str,
    ) -> Result<(Option<Question>, usize), Halt> {
        let mut run = at.branch();
        run.aside(answer)?;
        self.count_if_endless(&run);
        Ok((run.question(), words(&run.turn().last_reply().text).len()))
    }

    fn is_new(&self, question: Option<&Question>) -> bool {
        question
            .is_some_and(|question| !self.asked.iter().any(|earlier| question.is_same_as(earlier)))
    }
}
