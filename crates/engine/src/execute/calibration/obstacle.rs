//! A program whose game was never reached. What it then fails is a guess, so a person is asked once.

use itertools::Itertools;

use super::Calibration;
use super::probe::Prober;
use super::probed::Probed;
use crate::dialogue::search::Path;
use crate::execute::{Doubt, Outcome, Target};
use crate::result::NOT_ENTERED;
use crate::transcript::Stop;

/// So much of an opening shows a person what the program wants.
const LINES_QUOTED: usize = 6;
/// No game is shorter, so such a program earns nothing while it waits for a person.
const MOST_LINES_OF_A_STUB: usize = 7;

const ASTRAY: &str = "its answers to the first questions led to no game that it knows";

#[derive(Debug, Clone)]
pub struct Obstacle {
    /// Ends the sentence that tells a person what stopped us.
    what: String,
    /// The form of a move is open, and the program is no stub, so it may well be right.
    may_be_the_form: bool,
    /// It met every move, and may have ended or crashed at it. Otherwise it was a question that stayed.
    is_the_entry: bool,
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
    // Outside Python no draw shows that, but a request for a guess does.
    let asks_for_a_guess = prober.target.lab.script().is_none()
        && prober.vocabulary().speaks_of("asks_for_a_guess", question.prompt());
    let is_the_game =
        is_at_play || !may_be_the_form && (asks_for_a_guess || has_only_one_question(prober));
    if is_the_game || prober.missed.iter().any(|probed| probed.got_past(&question)) {
        return None;
    }
    let what = format!("nothing that it typed got past `{}`", question.prompt());
    let may_be_the_form = may_be_the_form && !is_a_stub(prober);
    let obstacle = Some(Obstacle { what, may_be_the_form, is_the_entry: false });
    Some(Calibration { obstacle, ..furthest.clone() })
}

/// What kept every try from a move: the form of the entry, or a wrong way in. `was_seen` is whether
/// any try found the game under way.
pub fn at_the_first_move(prober: &Prober, was_seen: bool) -> Option<Obstacle> {
    // An error of another kind than bad input gives is the program's own, whatever was typed.
    let was_refused = |probed: &Probed| match probed.crash_at_first_move() {
        Some(Stop::Raised(error)) => prober.vocabulary().speaks_of("bad_entry_error", &error.kind),
        Some(_) => false,
        None => probed.calibration.took_no_move,
    };
    // The cases are played with the nearest miss, which is the first.
    let nearest = prober.missed.first().filter(|_| prober.spec.learn.is_some())?;
    let is_ignored = nearest.crash_at_first_move().is_none() && nearest.calibration.took_no_move;
    // An answer that we only guessed, such as the size of a board, may have led to another game.
    let is_open = prober.spec.learn.as_ref().is_some_and(|learn| learn.is_of_a_form());
    let Calibration { manners, shows_the_form, saw_the_game, .. } = &nearest.calibration;
    let has_guessed = !manners.setup.is_empty()
        || nearest.has_left_a_menu(prober.vocabulary())
        || nearest.has_left_its_first_question();
    let may_be_astray =
        is_open && has_guessed && !shows_the_form && !saw_the_game && !nearest.has_crashed();
    let what = match !was_seen && (is_ignored || prober.missed.iter().all(was_refused)) {
        true => "the program took no form of entry that it tried",
        false if may_be_astray => ASTRAY,
        false => return None,
    };
    Some(Obstacle {
        what: what.to_owned(),
        may_be_the_form: !is_a_stub(prober),
        is_the_entry: true,
    })
}

/// A program that never came to its draw may have wanted other answers, unless it was understood
/// and all were tried.
pub fn before_the_draw(prober: &Prober) -> Option<Obstacle> {
    let is_short_of_it = |probed: &Probed| {
        prober.missed_the_draw(probed)
            && !probed.has_crashed()
            && (!probed.was_understood() || prober.has_given_up())
    };
    let may_be_the_form = !is_a_stub(prober);
    (!prober.missed.is_empty() && prober.missed.iter().all(is_short_of_it)).then(|| Obstacle {
        what: ASTRAY.to_owned(),
        may_be_the_form,
        is_the_entry: false,
    })
}

/// Whether every `input` in the source has one and the same prompt, so that no game lies behind it.
fn has_only_one_question(prober: &Prober) -> bool {
    let sources = prober.target.sources();
    let calls = sources.iter().flat_map(|source| source.split("input(").skip(1));
    let prompts = calls.map(|call| {
        let quote = call.chars().next().filter(|first| ['"', '\''].contains(first))?;
        let (prompt, rest) = call[1..].split_once(quote)?;
        rest.starts_with(')').then_some(prompt)
    });
    matches!(prompts.dedup().exactly_one(), Ok(Some(_)))
}

fn is_a_stub(prober: &Prober) -> bool {
    let sources = prober.target.sources();
    let lines = sources.iter().flat_map(|source| source.lines());
    (1..=MOST_LINES_OF_A_STUB).contains(&lines.filter(|line| !line.trim().is_empty()).count())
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
        let met_it = match obstacle.is_the_entry {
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
