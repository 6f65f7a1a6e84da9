//! The steps that try other steps, and may take them back or repeat them.

use std::collections::BTreeSet;

use super::Player;
use crate::judge::{Fault, Finding};
use crate::lab::{Step, Template};
use crate::play::conversation::Conversation;
use crate::play::{Failure, Halt};

impl<'a> Player<'a> {
    /// Plays the steps, and takes them back if they fail.
    pub(super) fn attempt(&mut self, steps: &'a [Step]) -> Result<Option<Failure>, Halt> {
        let before = (
            self.run.as_ref().map(Conversation::branch),
            self.variables.clone(),
            self.record.clone(),
        );
        let persists = std::mem::replace(&mut self.persists, false);
        let result = self.steps(steps);
        self.persists = persists;
        let (run, variables, record) = before;
        let attempted = std::mem::replace(&mut self.record, record);
        let Err(Halt::Failed(failure)) = result else {
            self.record.doubt = attempted.doubt;
            return result.map(|()| None);
        };
        self.variables = variables;
        self.manners.clone().into_iter().for_each(|manners| self.adopt(manners));
        match (&mut self.run, run) {
            // Nothing was typed, so the running program can be kept.
            (Some(current), Some(run)) if current.line.is_at(&run.line) => {
                current.marks = run.marks
            }
            (current, run) => *current = run,
        }
        Ok(Some(*failure))
    }

    pub(super) fn any(
        &mut self,
        choices: &'a [Vec<Step>],
        otherwise: Option<&Template>,
    ) -> Result<(), Halt> {
        let mut failures = Vec::new();
        for steps in choices {
            match self.attempt(steps)? {
                None => return self.weigh(Finding::Holds, false),
                Some(failed) => failures.push(failed),
            }
        }
        // A wrong answer says more than a crash on a form of input that the student did not choose.
        let telling = |failure: &&Failure| failure.fault.crash.is_none();
        let Some(failure) = failures.iter().find(telling).or(failures.first()) else {
            return Ok(());
        };
        let mut failure = failure.clone();
        if let Some(message) =
            otherwise.filter(|_| failure.fault.crash.is_none() && !failure.turns.is_empty())
        {
            failure.fault = Fault::new(message.text(&self.variables)?);
        }
        self.fall_short(failure, 0.0)
    }

    pub(super) fn varies(
        &mut self,
        value: &Template,
        ways: usize,
        tries: usize,
        otherwise: &Template,
        steps: &'a [Step],
    ) -> Result<(), Halt> {
        let mut seen = BTreeSet::new();
        let first_chance = self.chance;
        for chance in (first_chance..).take(tries) {
            self.chance = chance;
            self.steps(steps)?;
            seen.insert(value.texts(&self.variables)?);
            if seen.len() >= ways {
                break;
            }
        }
        self.chance = first_chance;
        let fault = Fault::new(otherwise.text(&self.variables)?);
        self.weigh((seen.len() < ways).then_some(fault).into(), true)
    }
}
