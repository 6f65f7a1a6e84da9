//! Plans a lab's games, and judges them in order. A case that fails is charged once, and play goes on without it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::game::{self, Move, Replay, Terms};
use super::ledger::Ledger;
use super::plan::{Coverage, Opening, Planner};
use super::shrink::shrink;
use super::{Cast, blame};
use crate::execute::{Failure, Outcome, Target, calibrated};
use crate::lab::play::{MOST_GAMES, Role, RuleId};
use crate::lab::{Lab, Variables};
use crate::yaml::Mistake;

/// For a deal that picks nothing.
const USUAL_GAMES: usize = 8;
/// How many more games may be played for cases that no game has come to.
const MOST_EXTRA_GAMES: usize = 16;
/// A program that fails so many openings has nothing more to show.
const MOST_FAILED_OPENINGS: usize = 3;

/// A game is planned without the last few before it, so that they can be played at the same time.
/// The number is fixed, so the games are the same for any number of workers.
const GAMES_PLANNED_AHEAD: usize = 3;

pub struct Planned {
    opening: Opening,
    terms: Arc<Terms>,
    planner: Planner,
    is_taken: AtomicBool,
    outcome: OnceLock<Result<Outcome, String>>,
}

impl Planned {
    /// If another worker is playing it, this waits for that one.
    pub fn play(&self, target: &Target) {
        self.outcome.get_or_init(|| {
            game::play(target, &self.terms, &self.planner).map_err(|error| format!("{error:#}"))
        });
    }
}

pub struct Series {
    pub ledger: Ledger,
    /// Every way to begin a game.
    deals: Vec<Move>,
    to_play: VecDeque<Opening>,
    planned: VecDeque<Arc<Planned>>,
    games_judged: u64,
    extra_games: usize,
    failed_openings: usize,
    coverage: Coverage,
    /// The moves at which the program ran out of time, which are never made again.
    runaways: Vec<RuleId>,
    /// The cases whose charge has been taken back. That happens only once, so the games come to an end.
    cleared: Vec<usize>,
}

impl Series {
    pub fn new(target: &Target, cast: &Cast) -> Result<Series> {
        let (lab, (_, variables)) = (target.lab, calibrated(target)?);
        let rules = lab.rules().filter(|rule| cast.playing.contains(&rule.case)).collect_vec();
        let dealing = rules.iter().filter(|rule| lab.rule(**rule).role() == Role::Deal);
        let deals: Vec<Move> =
            dealing.map(|rule| deals_of(lab, *rule, &variables)).flatten_ok().try_collect()?;
        let moves = rules.iter().filter(|rule| lab.rule(**rule).r#move.is_some());
        let plain_deals = deals.iter().take_while(|deal| deal.rule == deals[0].rule).cycle();
        let firsts = plain_deals.zip(moves.copied().map(Some));
        let openings = deals.iter().map(|deal| (deal, None)).chain(firsts);
        let mut series = Series {
            ledger: Ledger::new(cast),
            to_play: openings.map(|(deal, first)| Opening { deal: deal.clone(), first }).collect(),
            deals,
            planned: VecDeque::new(),
            games_judged: 0,
            extra_games: 0,
            failed_openings: 0,
            coverage: Coverage::default(),
            runaways: Vec::new(),
            cleared: Vec::new(),
        };
        series.plan_ahead(target);
        Ok(series)
    }

    fn plan_ahead(&mut self, target: &Target) {
        // Where a game is one move, only a plan that knows every earlier game comes to each choice.
        let lab = target.lab;
        let goes_on = |rule: RuleId| matches!(lab.rule(rule).role(), Role::Advance | Role::Aside);
        let ahead = if lab.rules().any(goes_on) { GAMES_PLANNED_AHEAD } else { 1 };
        while self.planned.len() < ahead
            && let Some(opening) = self.next_opening(lab)
        {
            let mut rng = ChaCha8Rng::seed_from_u64(target.seed);
            rng.set_stream(self.games_judged + self.planned.len() as u64 + 1);
            self.planned.push_back(Arc::new(Planned {
                planner: Planner::new(opening.clone(), self.coverage.clone(), rng),
                opening,
                terms: self.terms(target.lab),
                is_taken: AtomicBool::new(false),
                outcome: OnceLock::new(),
            }));
        }
    }

    /// The first planned game that nobody is playing, or else the one that is awaited.
    pub fn game_to_play(&self) -> Option<Arc<Planned>> {
        let untaken = self.planned.iter().find(|it| !it.is_taken.swap(true, Ordering::Relaxed));
        untaken.or(self.planned.front()).cloned()
    }

    /// Takes in the first planned game, if it has been played.
    pub fn judge_next(&mut self, target: &Target) -> Result<bool> {
        let Some(game) = self.planned.front().cloned() else { return Ok(false) };
        let Some(outcome) = game.outcome.get().cloned() else { return Ok(false) };
        let outcome = outcome.map_err(|error| anyhow!(error))?;
        if let Some(failure) = &outcome.failure {
            self.note_obstacles(target, failure);
        }
        let (fault, is_slow) =
            (self.new_fault(target, &outcome)?, outcome.failure.iter().any(Failure::is_slow));
        self.games_judged += 1;
        let must_plan_again = fault.is_some() || is_slow || self.has_given_up();
        match fault {
            Some((case, failure)) => {
                self.ledger.charge(case, failure);
                self.reconsider_others(target, case)?;
            }
            None => {
                self.planned.pop_front();
                outcome.played.script.iter().for_each(|it| self.coverage.add_game(&it.moves));
                self.ledger.credit(outcome);
            }
        }
        while must_plan_again && let Some(game) = self.planned.pop_back() {
            self.to_play.push_front(game.opening.clone());
        }
        self.plan_ahead(target);
        Ok(true)
    }

    fn has_given_up(&self) -> bool {
        self.failed_openings >= MOST_FAILED_OPENINGS
    }

    fn next_opening(&mut self, lab: &Lab) -> Option<Opening> {
        let (terms, in_play) = (self.terms(lab), self.ledger.in_play(lab));
        let is_worth_playing = |Opening { deal, first }: &Opening| {
            let is_untried = |first| self.coverage.times_after(first, None) == 0;
            terms.rules.contains(&deal.rule)
                && first.is_none_or(|first| terms.rules.contains(&first) && is_untried(first))
        };
        let are_all_judged = in_play.iter().all(|case| self.ledger.is_judged(lab, *case));
        if self.has_given_up() || in_play.is_empty() {
            return None;
        } else if let Some(place) = self.to_play.iter().position(is_worth_playing) {
            return self.to_play.drain(..=place).next_back();
        } else if self.extra_games == MOST_EXTRA_GAMES || are_all_judged || !self.planned.is_empty()
        {
            return None;
        }
        // A case that is still to be judged may have a deal of its own.
        let deals = self.deals.iter().filter(|deal| terms.rules.contains(&deal.rule));
        let deals = deals.sorted_by_key(|deal| self.ledger.is_judged(lab, deal.rule.case));
        let deal = deals.cycle().nth(self.extra_games)?.clone();
        self.extra_games += 1;
        Some(Opening { deal, first: None })
    }

    fn terms(&self, lab: &Lab) -> Arc<Terms> {
        let in_play = self.ledger.in_play(lab);
        // A faulty ending cannot spoil a later move. Other faulty moves are risked only in the extra games.
        let is_risked = |rule: &RuleId| match lab.rule(*rule).role() {
            _ if self.ledger.failure(rule.case).is_none() || self.runaways.contains(rule) => false,
            Role::Ending => true,
            Role::Advance | Role::Aside => self.extra_games > 0,
            Role::Deal | Role::Check => false,
        };
        let is_plain_deal = |rule: &RuleId| self.deals.first().is_some_and(|it| it.rule == *rule);
        let is_played =
            |rule: &RuleId| in_play.contains(&rule.case) || is_plain_deal(rule) || is_risked(rule);
        Arc::new(Terms {
            rules: lab.rules().filter(is_played).collect(),
            passed: self.ledger.passed(lab),
            is_hurried: !self.runaways.is_empty(),
        })
    }

    /// Sees to it that an endless loop, or a game that cannot be entered, is not met again and again.
    fn note_obstacles(&mut self, target: &Target, failure: &Failure) {
        let Some(script) = &failure.played.script else { return };
        let fails_to_open = script.rule() == self.deals.first().map(|deal| deal.rule);
        self.failed_openings += usize::from(fails_to_open);
        if target.obstacle().is_some() || fails_to_open && failure.is_slow() {
            self.failed_openings = MOST_FAILED_OPENINGS;
        }
        if failure.is_slow() {
            self.runaways.extend(script.moves.last().map(|last| last.rule));
        }
    }

    /// The case to charge for a game, and its shortest failure, unless a known fault may explain it.
    fn new_fault(&self, target: &Target, game: &Outcome) -> Result<Option<(usize, Failure)>> {
        let Some(mut failure) = game.failure.clone() else { return Ok(None) };
        let broken = failure.played.script.as_ref().and_then(|script| script.rule());
        if broken.is_none_or(|broken| self.ledger.failure(broken.case).is_some()) {
            return Ok(None);
        } else if target.obstacle().is_none() {
            failure = shrink(target, failure)?;
        }
        let Some(script) = failure.played.script.clone() else { return Ok(None) };
        let is_known =
            self.ledger.charged().any(|it| blame::may_be_due_to(target.lab, &script, it));
        Ok(blame::culprit(target.lab, &script).filter(|_| !is_known).map(|case| (case, failure)))
    }

    /// A fault may be found after one of its effects. An earlier charge stands only if its game fails without it.
    fn reconsider_others(&mut self, target: &Target, newly_charged: usize) -> Result<()> {
        for case in self.ledger.charged().filter(|case| *case != newly_charged).collect_vec() {
            let is_final = |failure: &Failure| failure.is_slow() || self.cleared.contains(&case);
            let failure = self.ledger.failure(case).filter(|failure| !is_final(failure));
            let Some(script) = failure.and_then(|it| it.played.script.clone()) else { continue };
            let withdrawn = self.ledger.withdraw(case);
            let again = game::play(target, &self.terms(target.lab), &Replay::of(&script.moves))?;
            let script = again.failure.and_then(|failure| failure.played.script);
            match withdrawn
                .filter(|_| script.iter().any(|it| blame::culprit(target.lab, it) == Some(case)))
            {
                Some(failure) => self.ledger.charge(case, failure),
                None => self.cleared.push(case),
            }
        }
        Ok(())
    }
}

/// One for each game that is to begin with this rule.
fn deals_of(lab: &Lab, id: RuleId, variables: &Variables) -> Result<Vec<Move>, Mistake> {
    let rule = lab.rule(id);
    let choices = game::choices(rule, variables)?;
    let games =
        rule.games.unwrap_or(if rule.pick.is_empty() { USUAL_GAMES } else { choices.len() });
    if let Some((_, list)) = rule.pick.first()
        && (choices.is_empty() || games > MOST_GAMES)
    {
        return Err(list.at().mistake(format!(
            "a deal plays a game for each value, and this gives {}. Give from 1 to {MOST_GAMES}.",
            choices.len()
        )));
    }
    let choices = choices.into_iter().map(Arc::new).enumerate().collect_vec();
    let deals = choices.into_iter().cycle().take(games);
    Ok(deals.map(|(place, choice)| Move { rule: id, choice, place }).collect())
}
