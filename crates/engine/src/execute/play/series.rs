//! Plays a lab's games one after another. A case that fails is charged once, and play goes on without it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::game::{self, Move, Script, Terms};
use super::plan::{Coverage, Opening, Planner};
use super::shrink::shrink;
use super::{Cast, blame};
use crate::execute::{Doubt, Failure, Outcome, Played, Target, calibrated};
use crate::lab::play::{MOST_GAMES, Role, RuleId};
use crate::lab::{Lab, Variables};
use crate::transcript::Stop;
use crate::yaml::Mistake;

/// For a deal that picks nothing.
const USUAL_GAMES: usize = 8;
/// How many more games may be played for cases that no game has come to.
const MOST_EXTRA_GAMES: usize = 16;
/// A program that fails so many openings has nothing more to show.
const MOST_FAILED_OPENINGS: usize = 3;

pub struct Series {
    cast: Cast,
    /// Every way to begin a game.
    deals: Vec<Move>,
    to_play: VecDeque<Opening>,
    games_played: u64,
    extra_games: usize,
    failed_openings: usize,
    coverage: Coverage,
    /// The moves at which the program ran away, which are never made again.
    runaways: Vec<RuleId>,
    is_hurried: bool,
    /// By the index of the case.
    findings: BTreeMap<usize, Findings>,
    /// A crash in steps that were taken back, which failed no case.
    stray_crash: Option<Failure>,
    /// The doubt at which a game last had to be given up.
    dead_end: Option<Doubt>,
}

#[derive(Default)]
struct Findings {
    failure: Option<Failure>,
    doubts: Vec<Doubt>,
    /// The longest game in which one of the case's rules held.
    held_in: Option<Arc<Played>>,
}

impl Series {
    pub fn new(target: &Target, cast: Cast) -> Result<Series> {
        let (lab, (_, variables)) = (target.lab, calibrated(target)?);
        let rules = lab.rules().filter(|rule| cast.playing.contains(&rule.case)).collect_vec();
        let dealing = rules.iter().filter(|rule| lab.rule(**rule).role() == Role::Deal);
        let deals: Vec<Move> =
            dealing.map(|rule| deals_of(lab, *rule, &variables)).flatten_ok().try_collect()?;
        let moves = rules.iter().filter(|rule| lab.rule(**rule).r#move.is_some());
        let plain_deals = deals.iter().take_while(|deal| deal.rule == deals[0].rule).cycle();
        let firsts = plain_deals.zip(moves.copied().map(Some));
        let openings = deals.iter().map(|deal| (deal, None)).chain(firsts);
        Ok(Series {
            to_play: openings.map(|(deal, first)| Opening { deal: deal.clone(), first }).collect(),
            findings: cast.playing.iter().map(|case| (*case, Findings::default())).collect(),
            cast,
            deals,
            games_played: 0,
            extra_games: 0,
            failed_openings: 0,
            coverage: Coverage::default(),
            runaways: Vec::new(),
            is_hurried: false,
            stray_crash: None,
            dead_end: None,
        })
    }

    /// Plays one more game, if one is needed.
    pub fn play_next(&mut self, target: &Target) -> Result<bool> {
        let lab = target.lab;
        let Some(opening) = self.next_opening(lab) else { return Ok(false) };
        let mut rng = ChaCha8Rng::seed_from_u64(target.seed);
        self.games_played += 1;
        rng.set_stream(self.games_played);
        let planner = Planner::new(opening.clone(), self.coverage.clone(), rng);
        let mut outcome = game::play(target, &Arc::new(self.terms(lab)), &planner)?;
        match outcome.failure.take() {
            Some(failure) => self.note_failure(target, failure, opening)?,
            None => self.note_game(outcome),
        }
        Ok(true)
    }

    fn next_opening(&mut self, lab: &Lab) -> Option<Opening> {
        let rules = self.terms(lab).rules;
        let is_worth_playing = |Opening { deal, first }: &Opening| {
            let is_untried = |first| self.coverage.times_after(first, None) == 0;
            rules.contains(&deal.rule)
                && first.is_none_or(|it| rules.contains(&it) && is_untried(it))
        };
        let mut in_play = self.findings.iter().filter(|(case, _)| self.is_in_play(lab, **case));
        if self.failed_openings >= MOST_FAILED_OPENINGS || in_play.clone().next().is_none() {
            return None;
        } else if let Some(place) = self.to_play.iter().position(is_worth_playing) {
            return self.to_play.drain(..=place).next_back();
        } else if self.extra_games == MOST_EXTRA_GAMES || in_play.all(|(_, it)| it.is_reached()) {
            return None;
        }
        self.extra_games += 1;
        let mut deals = self.deals.iter().filter(|deal| rules.contains(&deal.rule)).cycle();
        Some(Opening { deal: deals.nth(self.extra_games - 1)?.clone(), first: None })
    }

    pub fn has_charged(&self, case: usize) -> bool {
        self.findings.get(&case).is_some_and(|findings| findings.failure.is_some())
    }

    fn charged(&self) -> impl Iterator<Item = usize> + Clone {
        self.findings.keys().copied().filter(|case| self.has_charged(*case))
    }

    /// The failed case without which this one cannot be judged, if there is one.
    fn unmet_need(&self, lab: &Lab, case: usize) -> Option<usize> {
        self.cast.failed.iter().copied().chain(self.charged()).find(|other| lab.needs(case, *other))
    }

    fn is_in_play(&self, lab: &Lab, case: usize) -> bool {
        !self.has_charged(case) && self.unmet_need(lab, case).is_none()
    }

    fn terms(&self, lab: &Lab) -> Terms {
        let in_play = self.findings.keys().copied().filter(|case| self.is_in_play(lab, *case));
        let in_play = BTreeSet::from_iter(in_play);
        // A case that no game has come to may lie beyond a move that is sometimes wrong.
        let is_risked = |rule: &RuleId| {
            self.extra_games > 0
                && self.has_charged(rule.case)
                && lab.rule(*rule).r#move.is_some()
                && !self.runaways.contains(rule)
        };
        let is_plain_deal = |rule: &RuleId| self.deals.first().is_some_and(|it| it.rule == *rule);
        let is_played =
            |rule: &RuleId| in_play.contains(&rule.case) || is_plain_deal(rule) || is_risked(rule);
        let judged_before = lab.before_play().into_iter();
        let passed = judged_before.filter(|case| !self.cast.failed.contains(case));
        Terms {
            rules: lab.rules().filter(is_played).collect(),
            passed: passed.chain(in_play.clone()).map(|it| lab.cases[it].id.text.clone()).collect(),
            is_hurried: self.is_hurried,
        }
    }

    fn note_game(&mut self, outcome: Outcome) {
        let played = Arc::new(outcome.played);
        let Some(script) = &played.script else { return };
        self.coverage.add_game(&script.moves);
        self.stray_crash = self.stray_crash.take().or(outcome.crash);
        for rule in &script.applied {
            let held_in = &mut self.findings.entry(rule.case).or_default().held_in;
            if held_in.as_ref().is_none_or(|other| other.turns.len() < played.turns.len()) {
                *held_in = Some(played.clone());
            }
        }
        for doubt in outcome.doubts {
            let Some(at) = doubt.played.script.clone() else { continue };
            if Arc::ptr_eq(&at, script) {
                self.dead_end = Some(doubt.clone());
            }
            let Some(rule) = at.rule() else { continue };
            let doubts = &mut self.findings.entry(rule.case).or_default().doubts;
            match doubts.iter_mut().find(|known| game::is_same_doubt(known, &doubt)) {
                Some(known) if known.played.turns.len() > doubt.played.turns.len() => {
                    *known = doubt
                }
                Some(_) => {}
                None => doubts.push(doubt),
            }
        }
    }

    fn note_failure(&mut self, target: &Target, failure: Failure, opening: Opening) -> Result<()> {
        let lab = target.lab;
        let Some(whole) = failure.played.script.clone() else { return Ok(()) };
        let has_no_way_in = target.obstacle().is_some();
        let fails_to_open = whole.rule() == self.deals.first().map(|deal| deal.rule);
        if has_no_way_in || fails_to_open && failure.is_slow() {
            self.failed_openings = MOST_FAILED_OPENINGS;
        }
        self.failed_openings += usize::from(fails_to_open);
        if failure.is_slow() {
            self.runaways.extend(whole.moves.last().map(|last| last.rule));
            self.is_hurried |= failure.played.turns.iter().any(|it| *it.stop() == Stop::Spinning);
        }
        let is_known = whole.rule().is_some_and(|broken| self.has_charged(broken.case));
        let failure = if is_known || has_no_way_in { failure } else { shrink(target, failure)? };
        let script = failure.played.script.clone().unwrap_or(whole.clone());
        let is_known = is_known || self.charged().any(|it| blame::may_be_due_to(lab, &script, it));
        match blame::culprit(lab, &script).filter(|_| !is_known) {
            Some(case) => {
                self.charge(lab, case, failure);
                self.to_play.push_front(opening);
            }
            // The next game should go another way.
            None => self.coverage.add_game(&whole.moves),
        }
        Ok(())
    }

    /// An earlier failure that this one explains is taken back.
    fn charge(&mut self, lab: &Lab, case: usize, failure: Failure) {
        let is_explained = |script: &Arc<Script>| blame::may_be_due_to(lab, script, case);
        for findings in self.findings.values_mut() {
            findings.failure.take_if(|earlier| earlier.played.script.iter().any(is_explained));
        }
        self.findings.entry(case).or_default().failure = Some(failure);
    }

    pub fn outcome(&self, lab: &Lab, case: usize) -> Outcome {
        let findings = &self.findings[&case];
        let mut outcome = Outcome {
            failure: findings.failure.clone(),
            doubts: findings.doubts.clone(),
            played: findings.held_in.as_deref().cloned().unwrap_or_default(),
            ..Outcome::default()
        };
        if !findings.is_reached() {
            let has_moves =
                |other: &usize| lab.cases[*other].play.iter().any(|it| it.name().is_some());
            outcome.blocked_by = self.unmet_need(lab, case).or(self.charged().find(has_moves));
            outcome.blocked_by = outcome.blocked_by.or(self.charged().next());
            let blocker = outcome.blocked_by.and_then(|other| self.findings.get(&other));
            outcome.failure = blocker.and_then(|findings| findings.failure.clone());
            outcome.doubts.push(self.dead_end.clone().unwrap_or_else(|| Doubt {
                question: "No game came to what this case is about. Is the program right?".into(),
                quote: String::new(),
                played: Played::default(),
            }));
        }
        let own_crash = outcome.failure.clone().filter(|failure| failure.fault.crash.is_some());
        Outcome { crash: own_crash.or(self.stray_crash.clone()), ..outcome }
    }
}

impl Findings {
    fn is_reached(&self) -> bool {
        self.failure.is_some() || self.held_in.is_some()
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
