//! Tries the lab's probe under one guess at the program's manners after another, within a budget of runs.

use std::cmp::Ordering;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::Calibration;
use super::forms::Values;
use super::probed::{Probed, ends_of_its_draw};
use crate::dialogue::search::Path;
use crate::dialogue::{Connection, Dialogue, Manners};
use crate::execute::executor::{Executor, NO_EARLIER_CASES};
use crate::execute::{Doubt, Outcome, Target, forks};
use crate::judge::meaning::due_in;
use crate::lab::spec::MannersSpec;
use crate::lab::step::{Check, Start};
use crate::lab::{Step, Vocabulary};
use crate::transcript::Stop;

/// For the whole search. No try is begun that might pass this, if it cost as much as the dearest so far.
const MOST_RUNS: usize = 200;
/// What a try is taken to cost at least: an answer, a look at its opposite, and a short probe.
const RUNS_OF_A_CHEAP_TRY: usize = 10;
/// Each endless run costs its whole time limit, so the search gives up after this many.
const MOST_ENDLESS_RUNS: usize = 2;
/// So many of the nearest misses, and the one with no set-up, are tried again with a question as a pause.
const MOST_GUESSES_AT_A_PAUSE: usize = 2;

pub struct Prober<'a> {
    pub target: &'a Target<'a>,
    pub spec: &'a MannersSpec,
    /// The calibration with which the probe held.
    pub found: Option<Calibration>,
    /// The probe held with it in unknown words, which may have been the replies to a menu or a name.
    pub fallback: Option<Calibration>,
    pub missed: Vec<Probed<'a>>,
    seeks_a_draw: bool,
    /// The probe seeks a draw, and the source has one that the grader would see.
    awaits_a_draw: bool,
    runs_before: usize,
    dearest_try: usize,
    endless_runs: usize,
}

impl<'a> Prober<'a> {
    pub fn new(target: &'a Target<'a>, spec: &'a MannersSpec) -> Self {
        let is_a_draw = |step: &&Step| matches!(step, Step::Check(Check::Draw(_)));
        let has_one = |source: &String| target.lab.vocabulary.speaks_of("calls_for_a_draw", source);
        let seeks_a_draw = target.lab.reach(&spec.probe).iter().any(is_a_draw);
        let awaits_a_draw =
            seeks_a_draw && target.lab.script().is_some() && target.sources().iter().any(has_one);
        Prober {
            target,
            spec,
            found: None,
            fallback: None,
            missed: Vec::new(),
            seeks_a_draw,
            awaits_a_draw,
            runs_before: target.runs.dialogues(),
            dearest_try: RUNS_OF_A_CHEAP_TRY,
            endless_runs: 0,
        }
    }

    pub fn vocabulary(&self) -> &'a Vocabulary {
        &self.target.lab.vocabulary
    }

    pub fn connection(&self) -> Connection<'a> {
        Connection::new(&self.target.runs)
    }

    /// The run that the probe begins with, at its first question. `None` if the program cannot be
    /// started, which every case will report.
    pub fn opening(&self) -> Result<Option<Dialogue<'a>>> {
        let probed = self.missed.last().and_then(|probed| probed.dialogue.as_ref());
        let plain =
            || self.target.launch(&Start::default(), self.target.dealt, 0).ok().map(Arc::new);
        let Some(launch) = probed.map(|it| it.launch().clone()).or_else(plain) else {
            return Ok(None);
        };
        Dialogue::open(&mut self.connection(), launch, None, self.vocabulary()).map(Some)
    }

    pub fn has_given_up(&self) -> bool {
        let runs = self.target.runs.dialogues() - self.runs_before;
        runs + self.dearest_try > MOST_RUNS || self.endless_runs >= MOST_ENDLESS_RUNS
    }

    pub fn missed_the_draw(&self, probed: &Probed) -> bool {
        let mut turns = probed.dialogue.iter().flat_map(Dialogue::turns);
        self.awaits_a_draw
            && probed.calibration.readings.is_empty()
            && turns.all(|turn| turn.draws().next().is_none())
    }

    /// Whether these answers are known to lead to the game's own question, so that none is wanted after them.
    pub fn has_marked_a_board_after(&self, setup: &[String]) -> bool {
        let tries = self.missed.iter().map(|probed| &probed.calibration);
        self.spec.learn.as_ref().is_some_and(|learn| learn.squares.is_some())
            && tries.filter(|it| it.manners.setup == setup).any(|it| it.shows_the_form)
    }

    pub fn count_if_endless(&mut self, dialogue: &Dialogue) {
        if *dialogue.turn().stop() == Stop::Flooding {
            self.target.runs.cut_floods_short(true);
        }
        self.endless_runs += usize::from(dialogue.turn().stop().is_slow());
    }

    pub fn holds_after(&mut self, path: &Path<'a>) -> Result<bool> {
        self.holds_with(path.typed.clone(), Some(&path.dialogue))
    }

    /// Tries each value that the lab lets us learn. `at` is the run after these set-up answers.
    pub fn holds_with(&mut self, setup: Vec<String>, at: Option<&Dialogue<'a>>) -> Result<bool> {
        let manners = Arc::new(Manners { setup, ..Manners::default() });
        let guess = Calibration { manners, ..Calibration::default() };
        let Some(learn) = &self.spec.learn else { return self.holds(guess) };
        let mut values = Values::new(self, learn, at)?;
        while let Some(value) = values.next(self)? {
            if self.holds(Calibration {
                learnt: Some((learn.name.text.clone(), value)),
                took_no_move: values.all_are_refused,
                shows_the_form: values.is_shown,
                ..guess.clone()
            })? {
                return Ok(true);
            } else if self.has_marked_a_board_after(&guess.manners.setup) {
                // The game has been found, so what is left to learn comes before any other way in.
                return self.holds_with_a_pause(vec![self.missed.len() - 1]);
            }
        }
        Ok(false)
    }

    /// Puts the nearest first.
    pub fn rank_the_misses(&mut self) {
        self.missed.retain(|probed| !probed.answered_the_game());
        self.missed.sort_by(|one, other| {
            other.promise().partial_cmp(&one.promise()).unwrap_or(Ordering::Equal)
        });
    }

    /// Where no set-up explains the misses, a question between turns may have taken a move for its answer.
    pub fn try_pauses(&mut self) -> Result<bool> {
        let nearest = self.missed.len().min(MOST_GUESSES_AT_A_PAUSE);
        let plain = self.missed.iter().position(|it| it.calibration.manners.setup.is_empty());
        self.holds_with_a_pause((0..nearest).chain(plain).unique().collect())
    }

    fn holds_with_a_pause(&mut self, misses: Vec<usize>) -> Result<bool> {
        let untried = misses
            .iter()
            .map(|at| &self.missed[*at])
            .filter(|it| it.calibration.manners.pauses.is_empty());
        let guesses = untried.flat_map(|probed| {
            let pauses = probed.possible_pauses(self.vocabulary()).into_iter();
            pauses.map(|pause| probed.calibration.with(|manners| manners.pauses = vec![pause]))
        });
        for guess in guesses.collect_vec() {
            if self.holds(guess)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn holds(&mut self, guess: Calibration) -> Result<bool> {
        if self.has_given_up() {
            return Ok(false);
        }
        let probed = self.probe(guess)?;
        let probed = self.nearest_to_the_range(probed)?;
        let probed = self.with_enough_tries(probed)?;
        // Once keys on offer have played, others must do better than to leave doubts.
        let has_played = |it: &Probed| {
            it.calibration.has_taken_moves() && it.calibration.learnt != probed.calibration.learnt
        };
        let is_outranked = probed.has_doubts && self.missed.iter().any(has_played);
        let holds =
            probed.holds && !is_outranked && !probed.answered_the_game() || probed.never_asks();
        let questions = probed.dialogue.iter().flat_map(Dialogue::move_questions).cloned();
        let learnt =
            holds.then(|| probed.calibration.with(|it| it.move_questions = questions.collect()));
        let has_a_form = self.spec.learn.as_ref().is_some_and(|learn| learn.is_of_a_form());
        let may_be_astray = self.fallback.is_some()
            || has_a_form && !probed.calibration.shows_the_form
            || probed.may_have_met_no_move(self.vocabulary());
        if holds && !(probed.has_doubts && may_be_astray) && !self.missed_the_draw(&probed) {
            self.found = learnt;
            return Ok(true);
        }
        self.fallback = self.fallback.take().or(learnt.filter(|_| !probed.met_a_side_question));
        self.missed.push(probed);
        Ok(false)
    }

    /// The player may choose the range, by its bounds or as a level. Then the lab's own is chosen.
    fn nearest_to_the_range(&mut self, mut nearest: Probed<'a>) -> Result<Probed<'a>> {
        for setup in nearest.other_setups(self.vocabulary()) {
            if nearest.range_error == 0 || self.has_given_up() {
                break;
            }
            let other = self.probe(nearest.calibration.with(|manners| manners.setup = setup))?;
            // Where no game is reached, nothing shows that the range is wrong.
            let is_at_play = other.holds || !other.calibration.readings.is_empty();
            if is_at_play && other.range_error < nearest.range_error {
                nearest = other;
            }
        }
        Ok(nearest)
    }

    /// In a game of chance, a number that we made up may limit the tries. So it is raised, where the
    /// draw is seen to stay as it was, or else where that keeps the game from ending at once.
    fn with_enough_tries(&mut self, mut probed: Probed<'a>) -> Result<Probed<'a>> {
        let enough = self.vocabulary().answers("answer_count_of_tries");
        let enough = enough.first().and_then(|count| count.parse::<u32>().ok());
        let shows_its_range = !probed.calibration.readings.is_empty() && !probed.drew_a_fraction();
        let may_help = shows_its_range || self.seeks_a_draw && !probed.goes_on(self.vocabulary());
        let Some(enough) = enough.filter(|_| probed.holds && may_help) else {
            return Ok(probed);
        };
        for at in probed.numbers_below(enough, self.vocabulary()) {
            if self.has_given_up() {
                break;
            }
            let setup = probed.setup_with(at, enough.to_string());
            let other = self.probe(probed.calibration.with(|manners| manners.setup = setup))?;
            if other.holds
                && other.has_doubts == probed.has_doubts
                && other.promise() >= probed.promise()
                && (shows_its_range || other.goes_on(self.vocabulary()))
            {
                probed = other;
            }
        }
        Ok(probed)
    }

    fn probe(&mut self, guess: Calibration) -> Result<Probed<'a>> {
        let runs = self.target.runs.dialogues();
        let (mut dialogue, mut routes) = (None, Vec::new());
        let outcome = forks::explore(|route| {
            let mut executor = Executor::new(self.target, &NO_EARLIER_CASES);
            (executor.route, executor.is_a_probe, executor.state.goes_on) = (route, true, true);
            executor.adopt(Arc::new(guess.clone()));
            let ran = executor.steps(&self.spec.probe);
            dialogue = dialogue.take().or(executor.state.run.take().map(|run| run.dialogue));
            let shown = Calibration {
                saw_the_game: executor.state.saw_the_game,
                readings: executor
                    .readings
                    .clone()
                    .into_iter()
                    .map(|(name, it)| (name.to_owned(), it))
                    .collect(),
                said: executor.state.said.clone(),
                ..guess.clone()
            };
            let range_error = executor.state.range_error;
            let (outcome, route) = executor.finish(ran)?;
            routes.push((outcome.checks_held, (shown, range_error)));
            Ok((outcome, route))
        })?;
        self.dearest_try = self.dearest_try.max(self.target.runs.dialogues() - runs);
        dialogue.iter().for_each(|dialogue| self.count_if_endless(dialogue));
        // Of equal ones, this keeps the first.
        let best = routes.into_iter().min_by(|(mine, _), (theirs, _)| theirs.total_cmp(mine));
        let (calibration, range_error) = best.map_or((guess, 0), |(_, shown)| shown);
        // A move that was taken for a bound may leave the draw no choice, and so seem to hit it.
        let is_forced =
            dialogue.as_ref().and_then(ends_of_its_draw).is_some_and(|[first, last]| first == last);
        let holds = is_proof(&outcome, &calibration) && !is_forced;
        let has_doubts = !outcome.doubts.is_empty();
        let first = dialogue.as_ref().and_then(|dialogue| dialogue.move_questions().first());
        let met_a_name = first.is_some_and(|it| it.is_about("player_name", self.vocabulary()));
        let mut probed = Probed {
            calibration,
            holds,
            has_doubts,
            met_a_side_question: false,
            range_error,
            checks_held: if is_forced { 0.0 } else { outcome.checks_held },
            dialogue,
        };
        probed.met_a_side_question = !probed.calibration.saw_the_game
            && (met_a_name || probed.has_left_a_menu(self.vocabulary()));
        Ok(probed)
    }
}

/// Replies that differ as the outcomes do show the game, even in words that we do not know. So do
/// moves that the screen has confirmed, whatever else is in doubt.
fn is_proof(outcome: &Outcome, shown: &Calibration) -> bool {
    let mut pairs = shown.said.iter().array_combinations();
    let tells_outcomes_apart = pairs
        .any(|[one, other]| one.meant != other.meant && !one.echo.words().eq(other.echo.words()));
    let is_on_words = |doubt: &Doubt| tells_outcomes_apart && due_in(&doubt.question).is_some();
    outcome.failure.is_none()
        && !outcome.inapplicable
        && (shown.has_taken_moves() || outcome.doubts.iter().all(is_on_words))
}
