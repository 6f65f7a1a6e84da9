//! Learns what a program asks before and between turns, by trying the lab's probe on it.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::conversation::Conversation;
use super::player::Player;
use super::question::Question;
use super::{Halt, Subject};
use crate::lab::spec;
use crate::transcript::letters::words;

const MOST_OPENING_ANSWERS: usize = 8;
/// A reply this long to a menu choice is a page of rules, and worth having in the opening.
const WORDS_IN_A_PAGE: usize = 25;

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
    let choices: Vec<Option<(String, Value)>> = match &spec.learn {
        Some(learn) => learn
            .among
            .data::<Vec<Value>>(subject.dealt)?
            .into_iter()
            .map(|choice| Some((learn.name.clone(), choice)))
            .collect(),
        None => vec![None],
    };
    let attempt = |manners: Manners| -> Result<Trial<'a>, Halt> {
        let mut player = Player::probing(subject, Arc::new(manners.clone()));
        let holds = player.holds(&spec.probe)?;
        Ok(Trial {
            manners,
            holds,
            checks_held: player.checks_held(),
            run: player.run.as_ref().map(Conversation::branch),
        })
    };

    let mut trials: Vec<Trial> = Vec::new();
    let mut opening = Vec::new();
    let mut asked = Vec::new();
    while opening.len() <= MOST_OPENING_ANSWERS {
        for learnt in &choices {
            let trial = attempt(Manners {
                opening: opening.clone(),
                asides: Vec::new(),
                learnt: learnt.clone(),
            })?;
            let never_asks = trial
                .run
                .as_ref()
                .is_none_or(|run| run.game_questions.is_empty() && run.question().is_none());
            if trial.holds || never_asks && opening.is_empty() {
                return Ok(trial.manners);
            }
            trials.push(trial);
        }
        let Some(launch) = trials
            .last()
            .and_then(|trial| trial.run.as_ref())
            .map(|run| (*run.line.launch).clone())
        else {
            break;
        };
        let so_far = Manners {
            opening: opening.clone(),
            ..Manners::default()
        };
        match way_past(
            subject,
            &Conversation::open(subject, launch, Some(Arc::new(so_far)))?,
            &mut asked,
        )? {
            Some(answers) => opening.extend(answers),
            None => break,
        }
    }

    // No opening explains the failure, so a question between turns may have taken a move for its answer.
    let ranked = trials
        .into_iter()
        .sorted_by(|a, b| b.checks_held.total_cmp(&a.checks_held))
        .collect_vec();
    for trial in ranked.iter().take(2) {
        let between = trial.run.iter().flat_map(|run| {
            let is_other = |question: &&Question| !question.has_prompt_of(&run.game_questions[0]);
            run.game_questions.iter().filter(is_other).take(2)
        });
        for (question, answer) in between.cartesian_product(["", "y"]) {
            let with_aside = attempt(Manners {
                asides: vec![(question.clone(), answer.to_owned())],
                ..trial.manners.clone()
            })?;
            if with_aside.holds {
                return Ok(with_aside.manners);
            }
        }
    }
    Ok(ranked
        .into_iter()
        .next()
        .map(|trial| trial.manners)
        .unwrap_or_default())
}

/// The answers that lead from this question to one not asked yet.
fn way_past<'a>(
    subject: &Subject,
    at: &Conversation<'a>,
    asked: &mut Vec<Question>,
) -> Result<Option<Vec<String>>, Halt> {
    let vocabulary = &subject.lab.vocabulary;
    let Some(question) = at.question() else {
        return Ok(None);
    };
    asked.push(question.clone());
    let answering = |answer: &str| -> Result<(Option<Question>, usize), Halt> {
        let mut run = at.branch();
        run.aside(answer)?;
        Ok((run.question(), words(&run.turn().last_reply().text).len()))
    };
    let is_new = |next: &Question| !asked.iter().any(|earlier| next.is_same_as(earlier));
    let mut answers = Vec::new();
    for answer in question.ways_in(vocabulary) {
        let (next, length) = answering(&answer)?;
        if next.as_ref().is_some_and(is_new) {
            // "Want the rules?" and "Played before?" give them for opposite answers.
            let opposite = answer.replace("yes", "no").replace('y', "n");
            let is_yes = question.is_about("yes_or_no", vocabulary) && opposite != answer;
            let says_more = is_yes
                && matches!(answering(&opposite)?, (Some(next), longer) if is_new(&next) && longer > length + 8);
            answers.push(if says_more { opposite } else { answer });
            return Ok(Some(answers));
        }
        let is_page = length >= WORDS_IN_A_PAGE && answer.chars().count() == 1;
        if answers.is_empty() && is_page && next.is_some_and(|next| next.is_same_as(&question)) {
            answers.push(answer);
        }
    }
    Ok(None)
}
