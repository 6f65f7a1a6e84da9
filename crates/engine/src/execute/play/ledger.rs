//! What the games so far have shown of each case.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Cast;
use super::game::is_same_doubt;
use crate::execute::{Doubt, Failure, Outcome, Played};
use crate::lab::Lab;

pub struct Ledger {
    /// By the index of the case.
    entries: BTreeMap<usize, Entry>,
    /// The cases that failed before any game.
    failed_before: Vec<usize>,
    passed_before: Vec<usize>,
    /// A crash in steps that were taken back, which failed no case.
    stray_crash: Option<Failure>,
    /// The doubt at which a game last had to be given up.
    dead_end: Option<Doubt>,
}

#[derive(Default)]
struct Entry {
    failure: Option<Failure>,
    doubts: Vec<Doubt>,
    /// The longest game in which one of the case's rules held.
    held_in: Option<Arc<Played>>,
}

impl Ledger {
    pub fn new(cast: &Cast) -> Ledger {
        Ledger {
            entries: cast.playing.iter().map(|case| (*case, Entry::default())).collect(),
            failed_before: cast.failed.clone(),
            passed_before: cast.passed.clone(),
            stray_crash: None,
            dead_end: None,
        }
    }

    pub fn failure(&self, case: usize) -> Option<&Failure> {
        self.entries.get(&case)?.failure.as_ref()
    }

    pub fn charged(&self) -> impl Iterator<Item = usize> {
        self.entries.keys().copied().filter(|case| self.failure(*case).is_some())
    }

    /// The failed case without which this one cannot be judged, if there is one.
    fn unmet_need(&self, lab: &Lab, case: usize) -> Option<usize> {
        let mut failed = self.failed_before.iter().copied().chain(self.charged());
        failed.find(|other| lab.needs(case, *other))
    }

    /// The cases that have not failed, and need none that has.
    pub fn in_play(&self, lab: &Lab) -> Vec<usize> {
        let is_in_play =
            |case: &usize| self.failure(*case).is_none() && self.unmet_need(lab, *case).is_none();
        self.entries.keys().copied().filter(is_in_play).collect()
    }

    /// The ids of the cases that `given` takes to have passed.
    pub fn passed(&self, lab: &Lab) -> Vec<String> {
        let before = self.passed_before.iter().copied();
        before.chain(self.in_play(lab)).map(|case| lab.cases[case].id.text.clone()).collect()
    }

    /// Whether there is evidence for the case or against it. Steps of its own are such evidence.
    pub fn is_judged(&self, lab: &Lab, case: usize) -> bool {
        let entry = &self.entries[&case];
        entry.failure.is_some() || entry.held_in.is_some() || !lab.cases[case].steps.is_empty()
    }

    pub fn charge(&mut self, case: usize, failure: Failure) {
        self.entries.entry(case).or_default().failure = Some(failure);
    }

    /// Takes a charge back. The case must then prove itself afresh.
    pub fn withdraw(&mut self, case: usize) -> Option<Failure> {
        std::mem::take(self.entries.get_mut(&case)?).failure
    }

    /// Credits the rules that held in a game, and keeps its doubts.
    pub fn credit(&mut self, game: Outcome) {
        let played = Arc::new(game.played);
        let Some(script) = &played.script else { return };
        let held = script.applied.len().saturating_sub(game.failure.is_some().into());
        for rule in &script.applied[..held] {
            let held_in = &mut self.entries.entry(rule.case).or_default().held_in;
            if held_in.as_ref().is_none_or(|other| other.turns.len() < played.turns.len()) {
                *held_in = Some(played.clone());
            }
        }
        if game.failure.is_none() {
            self.stray_crash = self.stray_crash.take().or(game.crash);
        }
        for doubt in game.doubts {
            if doubt.played.script.as_ref().is_some_and(|at| Arc::ptr_eq(at, script)) {
                self.dead_end = Some(doubt.clone());
            }
            self.add_doubt(doubt);
        }
    }

    /// A person is shown the shortest game that raises it.
    fn add_doubt(&mut self, doubt: Doubt) {
        let Some(rule) = doubt.played.script.as_ref().and_then(|at| at.rule()) else { return };
        let doubts = &mut self.entries.entry(rule.case).or_default().doubts;
        match doubts.iter_mut().find(|known| is_same_doubt(known, &doubt)) {
            Some(known) if known.played.turns.len() > doubt.played.turns.len() => *known = doubt,
            Some(_) => {}
            None => doubts.push(doubt),
        }
    }

    pub fn outcome(&self, lab: &Lab, case: usize) -> Outcome {
        let entry = &self.entries[&case];
        let mut outcome = Outcome {
            failure: entry.failure.clone(),
            doubts: entry.doubts.clone(),
            played: entry.held_in.as_deref().cloned().unwrap_or_default(),
            ..Outcome::default()
        };
        if !self.is_judged(lab, case) {
            outcome.blocked_by = self.obstacle(lab, case);
            outcome.failure = outcome.blocked_by.and_then(|other| self.failure(other)).cloned();
            let stopped = self.charged().find_map(|other| self.failure(other));
            outcome.doubts.push(self.dead_end.clone().unwrap_or_else(|| Doubt {
                question: "No game came to what this case is about. Is the program right?".into(),
                quote: String::new(),
                played: stopped.map(|failure| failure.played.clone()).unwrap_or_default(),
            }));
        }
        let own_crash = outcome.failure.clone().filter(|failure| failure.fault.crash.is_some());
        Outcome { crash: own_crash.or(self.stray_crash.clone()), ..outcome }
    }

    /// The failed case that kept every game from this one: one that it needs, or else one whose moves are gone.
    fn obstacle(&self, lab: &Lab, case: usize) -> Option<usize> {
        let has_moves = |other: &usize| lab.cases[*other].play.iter().any(|it| it.name().is_some());
        self.unmet_need(lab, case).or(self.charged().find(has_moves))
    }
}
