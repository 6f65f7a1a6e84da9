//! A program whose game was never reached. What it then fails is a guess, so a person is asked once.

use itertools::Itertools;

use super::Calibration;
use super::probe::{Probed, Prober};
use crate::dialogue::Dialogue;
use crate::dialogue::search::Path;
use crate::execute::{Doubt, Outcome, Target};
use crate::result::NOT_ENTERED;
use crate::transcript::Stop;

/// So much of an opening shows a person what the program wants.
const LINES_QUOTED: usize = 6;

#[derive(Debug, Clone)]
pub struct Obstacle {
    /// Ends the sentence that tells a person what stopped us.
    what: String,
    /// The handout leaves the form of a move open, so the program may well be right.
    may_be_the_form: bool,
    /// It was a crash, and not a question that took no answer.
    is_a_crash: bool,
}

/// The calibration that leads up to a question which took nothing, unless that is the game's own.
pub fn blocked(prober: &Prober, path: &Path) -> Option<Calibration> {
    let question = path.dialogue.question()?;
    let may_be_the_form = prober.spec.learn.as_ref().is_some_and(|learn| learn.is_of_a_form());
    let mut led_there = prober.missed.iter().filter(|probed| !probed.answered_the_game());
    let furthest = led_there.clone().find(|it| it.calibration.manners.setup == path.typed);
    let furthest = &furthest.or(led_there.next_back())?.calibration;
    // A program that has drawn what the lab seeks, and been given moves as it must take them, is at play.
    let is_at_play = !may_be_the_form && !furthest.readings.is_empty();
    if is_at_play || prober.missed.iter().any(|probed| probed.got_past(&question)) {
        return None;
    }
    let what = format!("nothing that it typed got past `{}`", question.prompt());
    // A bare prompt, with nothing before it, is no sign of a game.
    let has_more_to_it = |probed: &Probed| {
        let turns = probed.dialogue.iter().flat_map(Dialogue::turns);
        turns
            .flat_map(|turn| turn.text().lines())
            .any(|line| !["", question.prompt()].contains(&line.trim()))
    };
    let may_be_the_form = may_be_the_form && prober.missed.iter().any(has_more_to_it);
    let obstacle = Some(Obstacle { what, may_be_the_form, is_a_crash: false });
    Some(Calibration { obstacle, ..furthest.clone() })
}

/// An error of another kind than bad input gives is the program's own, whatever was typed.
pub fn crashes_on_every_form(prober: &Prober) -> Option<Obstacle> {
    let is_for_the_entry = |probed: &Probed| match probed.crash_at_first_move() {
        Some(Stop::Raised(error)) => prober.vocabulary().speaks_of("bad_entry_error", &error.kind),
        _ => false,
    };
    let has_forms = prober.spec.learn.is_some() && !prober.missed.is_empty();
    (has_forms && prober.missed.iter().all(is_for_the_entry)).then(|| Obstacle {
        what: "the program stopped on every form of entry that it tried".to_owned(),
        may_be_the_form: true,
        is_a_crash: true,
    })
}

impl Target<'_> {
    pub(in crate::execute) fn obstacle(&self) -> Option<&Obstacle> {
        self.calibration.get()?.as_ref().ok()?.obstacle.as_ref()
    }

    /// Makes one question of whatever may only mean that the grader never reached the game.
    pub(in crate::execute) fn excuse(&self, outcome: Outcome) -> Outcome {
        let failed = outcome.failure.as_ref().map(|failure| &failure.played);
        let played = failed.or(outcome.doubts.first().map(|doubt| &doubt.played));
        // A case with no dialogue must not depend on whether another has learnt the manners yet.
        let played = played.filter(|played| !played.turns.is_empty());
        let Some((obstacle, played)) = self.obstacle().zip(played) else { return outcome };
        let (opening, last) = (&played.turns[0], &played.turns[played.turns.len() - 1]);
        let met_it = match obstacle.is_a_crash {
            true => played.turns.len() > 1,
            false => *last.stop() == Stop::Waiting,
        };
        if !met_it {
            return outcome;
        }
        let doubt = Doubt {
            question: format!("{NOT_ENTERED}: {}. Is the program right?", obstacle.what),
            quote: opening.text().trim().lines().tail(LINES_QUOTED).join("\n"),
            played: played.clone(),
        };
        let is_unproven = !obstacle.may_be_the_form;
        Outcome { doubts: vec![doubt], is_unproven, remarks: outcome.remarks, ..Outcome::default() }
    }
}
