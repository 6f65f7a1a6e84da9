//! Plays one game: a deal, then one move after another, each with the checks that follow it.

use std::collections::VecDeque;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;
use serde_json::Value;

use crate::execute::executor::{Executor, again_if_stale};
use crate::execute::outcome::{Doubt, Earlier, Halt, Outcome};
use crate::execute::{Target, forks};
use crate::lab::play::{OVER, PlayRule, Role, RuleId};
use crate::lab::{Lab, Variables};
use crate::result::Visibility;
use crate::yaml::Mistake;

const MOST_CHOICES: usize = 100_000;

/// A value for each variable of a rule's `pick`.
pub type Choice = Vec<Value>;

/// A deal or a move, as it was made.
#[derive(Debug, Clone, PartialEq)]
pub struct Move {
    pub rule: RuleId,
    pub choice: Arc<Choice>,
    /// Where the choice stood among those that were open.
    pub place: usize,
}

impl Move {
    pub fn new(rule: RuleId, mut choices: Vec<Choice>, place: usize) -> Option<Move> {
        let place = place.checked_rem(choices.len())?;
        Some(Move { rule, choice: Arc::new(choices.swap_remove(place)), place })
    }
}

/// What is known of a program when a game begins.
#[derive(Debug, Clone)]
pub struct Terms {
    /// The rules in play, in the order written.
    pub rules: Vec<RuleId>,
    /// The cases that have not failed, for `given`.
    pub passed: Vec<String>,
    /// The program has already used up its time once, so it gets less.
    pub is_hurried: bool,
}

/// A game as far as it went, from which it can be played again.
#[derive(Debug, Clone)]
pub struct Script {
    pub(super) terms: Arc<Terms>,
    /// The first is the deal.
    pub(super) moves: Vec<Move>,
    /// Every rule that was applied, checks too, in order.
    pub(super) applied: Vec<RuleId>,
}

impl Script {
    /// The rule that was being applied when the game had come this far.
    pub fn rule(&self) -> Option<RuleId> {
        self.applied.last().copied()
    }
}

/// What a player goes by.
pub struct Table<'t> {
    pub lab: &'t Lab,
    pub rules: &'t [RuleId],
    pub moves: &'t [Move],
    pub variables: &'t Variables,
}

impl Table<'_> {
    /// Whether the rule may come straight after the last move.
    pub fn admits(&self, rule: RuleId) -> bool {
        let last = self.moves.last().map(|last| self.lab.rule(last.rule));
        last.is_none_or(|last| self.lab.rule(rule).may_follow(last))
    }

    /// The ways in which the rule can be applied as the game stands, whatever the last move was.
    pub fn choices(&self, rule: RuleId) -> Result<Vec<Choice>, Mistake> {
        choices(self.lab.rule(rule), self.variables)
    }
}

pub fn choices(rule: &PlayRule, variables: &Variables) -> Result<Vec<Choice>, Mistake> {
    if let Some(condition) = &rule.when
        && !condition.is_true(variables)?
    {
        return Ok(Vec::new());
    }
    let mut choices = vec![Choice::new()];
    for list in rule.pick.values() {
        let values: Vec<Value> = list.data(variables)?;
        if choices.len() * values.len() > MOST_CHOICES {
            let why = format!("this gives over {MOST_CHOICES} ways to pick. Shorten the list.");
            return Err(list.at().mistake(why));
        }
        let longer = |(value, earlier): (Value, &Choice)| {
            earlier.iter().cloned().chain([value]).collect_vec()
        };
        choices = values.into_iter().cartesian_product(&choices).map(longer).collect();
    }
    Ok(choices)
}

/// Chooses a deal and then the moves. Where a game forks, a fresh copy chooses for each way.
pub trait Player: Clone {
    fn next_move(&mut self, table: &Table) -> Result<Option<Move>, Mistake>;
}

/// Makes those of some earlier moves that the rules still allow, so that its game is always a legal one.
#[derive(Clone)]
pub struct Replay(VecDeque<Move>);

impl Replay {
    pub fn of(moves: &[Move]) -> Replay {
        Replay(moves.iter().cloned().collect())
    }
}

impl Player for Replay {
    fn next_move(&mut self, table: &Table) -> Result<Option<Move>, Mistake> {
        while let Some(Move { rule, choice, place }) = self.0.pop_front() {
            let is_open = table.rules.contains(&rule) && table.admits(rule);
            if !is_open && table.moves.is_empty() {
                break;
            }
            let choices = if is_open { table.choices(rule)? } else { Vec::new() };
            let place = choices.iter().position(|open| *open == *choice).unwrap_or(place);
            if let Some(made) = Move::new(rule, choices, place) {
                return Ok(Some(made));
            }
        }
        Ok(None)
    }
}

/// The outcome's run, its failure and each of its doubts carry the script that led to them.
pub fn play(target: &Target, terms: &Arc<Terms>, player: &impl Player) -> Result<Outcome> {
    let earlier = Earlier { passed: terms.passed.clone(), crash: None };
    let mut visibilities = terms.rules.iter().map(|rule| target.lab.cases[rule.case].visibility);
    let visibility = visibilities.find(|it| *it != Visibility::Visible).unwrap_or_default();
    let one_way = |route| {
        let mut game = GameInPlay {
            executor: Executor { route, ..Executor::new(target, &earlier) },
            script: Script { terms: terms.clone(), moves: Vec::new(), applied: Vec::new() },
            doubts: Vec::new(),
        };
        game.executor.state.visibility = visibility;
        game.executor.is_hurried = terms.is_hurried;
        let ran = game.play(&mut player.clone());
        let (mut outcome, route) = game.executor.finish(ran)?;
        let script = Some(Arc::new(game.script));
        let failed = outcome.failure.iter_mut().map(|failure| &mut failure.played);
        let stopped = outcome.doubts.iter_mut().map(|doubt| &mut doubt.played);
        for played in failed.chain(stopped).chain([&mut outcome.played]) {
            played.script = script.clone();
        }
        outcome.doubts.extend(game.doubts);
        Ok((outcome, route))
    };
    again_if_stale(|| forks::explore(one_way))
}

struct GameInPlay<'a> {
    executor: Executor<'a>,
    script: Script,
    doubts: Vec<Doubt>,
}

impl GameInPlay<'_> {
    fn play(&mut self, player: &mut impl Player) -> Result<(), Halt> {
        let (lab, terms) = (self.executor.target.lab, self.script.terms.clone());
        self.executor.calibrate()?;
        self.executor.state.variables.set(OVER, false);
        while let Some(made) = player.next_move(&self.table())? {
            let rule = lab.rule(made.rule);
            for (name, value) in rule.pick.keys().zip(made.choice.iter()) {
                self.executor.state.variables.set(name, value);
            }
            self.script.moves.push(made.clone());
            let turns_before = self.turns();
            self.apply(made.rule)?;
            let turns = turns_before..self.turns();
            if let (Role::Aside, Some(run)) = (rule.role(), &mut self.executor.state.run) {
                // What an aside gets is no sample of what an accepted entry gets.
                run.memory.refused.extend(turns);
            }
            for &check in terms.rules.iter().filter(|id| lab.rule(**id).role() == Role::Check) {
                if self.table().admits(check) && !self.table().choices(check)?.is_empty() {
                    self.apply(check)?;
                }
            }
            if rule.last || self.executor.state.variables.is_true(OVER) || self.has_left(rule)? {
                break;
            }
        }
        Ok(())
    }

    /// A program may leave after a move, unless a check has said otherwise. It may not leave before the first.
    fn has_left(&mut self, after: &PlayRule) -> Result<bool, Halt> {
        Ok(after.role() != Role::Deal && self.executor.run()?.0.dialogue.question().is_none())
    }

    fn turns(&self) -> usize {
        self.executor.state.run.as_ref().map_or(0, |run| run.dialogue.turns().len())
    }

    fn table(&self) -> Table<'_> {
        Table {
            lab: self.executor.target.lab,
            rules: &self.script.terms.rules,
            moves: &self.script.moves,
            variables: &self.executor.state.variables,
        }
    }

    fn apply(&mut self, id: RuleId) -> Result<(), Halt> {
        let rule = self.executor.target.lab.rule(id);
        self.script.applied.push(id);
        for (name, value) in &rule.r#let {
            self.executor.state.variables.assign(name, value)?;
        }
        let mut ran = self.executor.steps(&rule.steps);
        if ran.is_ok() && rule.role() == Role::Deal {
            ran = self.executor.run().map(drop);
        }
        let script = || Some(Arc::new(self.script.clone()));
        for doubt in self.executor.route.doubts().filter(|doubt| doubt.played.script.is_none()) {
            doubt.played.script = script();
        }
        for mut doubt in std::mem::take(&mut self.executor.state.tally.doubts) {
            doubt.played.script = script();
            if !self.doubts.iter().any(|known| is_same_doubt(known, &doubt)) {
                self.doubts.push(doubt);
            }
        }
        ran
    }
}

/// A rule meets the same wording on turn after turn, with other words and numbers filled in.
pub fn is_same_doubt(one: &Doubt, other: &Doubt) -> bool {
    let rule = |doubt: &Doubt| doubt.played.script.as_ref()?.rule();
    one.question == other.question && rule(one) == rule(other)
}
