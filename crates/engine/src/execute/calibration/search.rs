//! Tries the probe after ever more set-up answers, until it holds.

use std::mem;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use super::answers::Answerer;
use super::{Calibration, Obstacle, Probed};
use crate::dialogue::{Connection, Dialogue, Manners, Question, Runs};
use crate::lab::{Lab, Variables};

const MOST_SETUP_QUESTIONS: usize = 40;
const MOST_UNTRIED_CHOICES: usize = 4;

type Probe<'p, 'a> = &'p dyn Fn(Calibration) -> Result<Probed<'a>>;

/// Returns the first calibration with which the probe holds, or else the one with which most of it does.
pub fn search<'a>(
    runs: &'a Runs<'a>,
    lab: &'a Lab,
    dealt: &Variables,
    probe: Probe<'_, 'a>,
) -> Result<Calibration> {
    let choices = match lab.learn() {
        None => vec![None],
        Some(learn) => {
            let among: Vec<Value> = learn.among.data(dealt)?;
            among.into_iter().map(|choice| Some((learn.name.clone(), choice))).collect()
        }
    };
    let answerer = Answerer::new(runs, &lab.vocabulary);
    let mut search = Search { answerer, probe, failed: Vec::new(), untried: Vec::new() };
    if let Some(calibration) = search.through_setup(&choices, Vec::new())? {
        return Ok(calibration);
    }
    let stuck_at = search.answerer.stuck_at.take();
    let stuck_at = stuck_at.filter(|prompt| !search.failed.iter().any(|it| it.got_past(prompt)));
    let furthest = search.failed.iter().rfind(|probed| !probed.answered_the_game());
    let furthest = furthest.map(|probed| probed.calibration.clone());
    // The first answer that a menu takes may lead to another game than the lab's, or to none.
    for UntriedChoice { setup, asked } in
        mem::take(&mut search.untried).into_iter().take(MOST_UNTRIED_CHOICES)
    {
        search.answerer.asked = asked;
        if let Some(calibration) = search.through_setup(&choices, setup)? {
            return Ok(calibration);
        }
    }
    let saw_the_game = search.failed.iter().any(|probed| probed.saw_the_game);
    search.failed.retain(|probed| !probed.answered_the_game());
    search.failed.sort_by(Probed::likelier_first);
    if let Some(calibration) = search.through_pauses()? {
        return Ok(calibration);
    }
    let nearest =
        search.failed.first().map(|probed| probed.calibration.clone()).unwrap_or_default();
    Ok(match stuck_at {
        _ if saw_the_game => Calibration { saw_the_game, ..nearest },
        Some(prompt) => Calibration {
            obstacle: Some(Obstacle::Question(prompt)),
            ..furthest.unwrap_or_default()
        },
        None if choices.len() > 1
            && !search.failed.is_empty()
            && search.failed.iter().all(Probed::crashed_at_its_first_move) =>
        {
            Calibration { obstacle: Some(Obstacle::EveryEntry), ..nearest }
        }
        None => nearest,
    })
}

struct Search<'p, 'a> {
    answerer: Answerer<'a>,
    probe: Probe<'p, 'a>,
    failed: Vec<Probed<'a>>,
    untried: Vec<UntriedChoice>,
}

/// Set-up answers that end in a choice which the search passed over.
struct UntriedChoice {
    setup: Vec<String>,
    asked: Vec<Question>,
}

impl<'a> Search<'_, 'a> {
    /// Answers one more question before play each time, and tries the probe after it.
    fn through_setup(
        &mut self,
        choices: &[Option<(String, Value)>],
        setup: Vec<String>,
    ) -> Result<Option<Calibration>> {
        let mut manners = Manners { setup, ..Manners::default() };
        for _ in 0..=MOST_SETUP_QUESTIONS {
            if self.answerer.has_given_up() {
                break;
            }
            let so_far = Arc::new(manners.clone());
            for learnt in choices {
                let probed = self.attempt(Calibration {
                    saw_the_game: false,
                    manners: so_far.clone(),
                    learnt: learnt.clone(),
                    obstacle: None,
                })?;
                let never_asks = probed.dialogue.as_ref().is_none_or(|dialogue| {
                    dialogue.move_questions().is_empty() && dialogue.question().is_none()
                });
                if probed.holds && !probed.answered_the_game()
                    || never_asks && so_far.setup.is_empty()
                {
                    return Ok(Some(probed.confirmed()));
                }
                self.failed.push(probed);
            }
            let Some(probed) = self.failed.last().and_then(|probed| probed.dialogue.as_ref())
            else {
                break;
            };
            let (launch, connection) =
                (probed.launch().clone(), &mut Connection::new(self.answerer.runs));
            let at_question =
                Dialogue::open(connection, launch, Some(so_far), self.answerer.vocabulary)?;
            let Some(answers) = self.answerer.way_past(&at_question, &manners.setup)? else {
                break;
            };
            self.note_untried(&at_question, &manners.setup, &answers);
            manners.setup.extend(answers);
        }
        Ok(None)
    }

    fn note_untried(&mut self, at: &Dialogue, earlier: &[String], taken: &[String]) {
        let choices =
            at.question().map(|question| question.other_choices(self.answerer.vocabulary, taken));
        self.untried.extend(choices.into_iter().flatten().map(|choice| UntriedChoice {
            setup: [earlier, &[choice]].concat(),
            asked: self.answerer.asked.clone(),
        }));
    }

    /// Where no set-up explains the failure, a question between turns may have taken a move for its answer.
    fn through_pauses(&mut self) -> Result<Option<Calibration>> {
        let answers = [""]
            .into_iter()
            .chain(self.answerer.vocabulary.answers("answer_yes").into_iter().take(1));
        let mut guesses = Vec::new();
        for probed in self.failed.iter().take(2) {
            let questions = probed.dialogue.as_ref().map(Dialogue::move_questions);
            let Some((first, later)) = questions.and_then(<[_]>::split_first) else { continue };
            let between = later.iter().filter(|question| !question.has_prompt_of(first)).take(2);
            guesses.extend(between.cartesian_product(answers.clone()).map(|(question, answer)| {
                let pause = (question.clone(), answer.to_owned());
                probed.calibration.with(|manners| manners.pauses = vec![pause])
            }));
        }
        for calibration in guesses {
            if self.answerer.has_given_up() {
                break;
            }
            let probed = self.attempt(calibration)?;
            if probed.holds {
                return Ok(Some(probed.confirmed()));
            }
        }
        Ok(None)
    }

    fn attempt(&mut self, calibration: Calibration) -> Result<Probed<'a>> {
        let probed = (self.probe)(calibration)?;
        probed.dialogue.iter().for_each(|dialogue| self.answerer.count_if_endless(dialogue));
        Ok(probed)
    }
}
