//! Carries out the steps that choose among other steps, repeat them or take them back.

use std::collections::BTreeSet;
use std::mem;

use serde_json::Value;

use super::executor::Executor;
use super::forks::Fork;
use super::outcome::{Doubt, Failure, Halt};
use super::tally::Checked;
use crate::judge::Fault;
use crate::lab::step::{Control, DialogueCall};
use crate::lab::{Step, Template};

/// Whether some steps hold.
enum Truth {
    Holds,
    Fails(Box<Failure>),
    Unsure(Box<Doubt>),
}

impl<'a> Executor<'a> {
    pub fn control(&mut self, control: &'a Control) -> Result<(), Halt> {
        match control {
            Control::Do(call) => self.dialogue(call, Self::steps),
            Control::ForEach { item, r#in, steps, until } => {
                self.for_each(item, r#in, until, |executor| executor.steps(steps))
            }
            Control::If { holds, then, r#else } => {
                let holds = self.decide(holds)?;
                self.steps(if holds { then } else { r#else })
            }
            Control::Given { cases, then, r#else } => {
                self.steps(if self.earlier.all_passed(cases) { then } else { r#else })
            }
            Control::Not { holds, otherwise } => self.not(holds, otherwise),
            Control::Any { of, otherwise } => self.any(of, otherwise.as_ref()),
            Control::Varies { value, ways, tries, otherwise, steps } => {
                self.varies(value, *ways, *tries, otherwise, steps)
            }
        }
    }

    /// Gives the dialogue's steps to `run`, with its parameters set.
    pub fn dialogue(
        &mut self,
        DialogueCall { name, parameters }: &DialogueCall,
        run: impl FnOnce(&mut Self, &'a [Step]) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let outer = self.state.variables.clone();
        for (parameter, value) in parameters {
            let mut given = outer.clone();
            given.assign(parameter, value)?;
            self.state.variables.copy_from(&given, parameter);
        }
        run(self, &self.target.lab.dialogues[&name.text])?;
        parameters.keys().for_each(|parameter| self.state.variables.copy_from(&outer, parameter));
        Ok(())
    }

    pub fn for_each(
        &mut self,
        item: &str,
        list: &Template,
        until: &'a [Step],
        mut round: impl FnMut(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        for value in list.data::<Vec<Value>>(&self.state.variables)? {
            self.state.variables.set(item, value);
            round(self)?;
            if !until.is_empty() && self.decide(until)? {
                break;
            }
        }
        Ok(())
    }

    /// Runs the steps without counting them. The caller takes them back if it wishes.
    fn attempt(&mut self, steps: &'a [Step]) -> Result<Truth, Halt> {
        let tally = mem::take(&mut self.state.tally);
        let goes_on = mem::replace(&mut self.state.goes_on, false);
        let ran = self.steps(steps);
        self.state.goes_on = goes_on;
        let doubt = mem::replace(&mut self.state.tally, tally).doubts.into_iter().next();
        match ran {
            Ok(()) => Ok(doubt.map_or(Truth::Holds, |doubt| Truth::Unsure(Box::new(doubt)))),
            Err(Halt::Failed(failure)) => Ok(Truth::Fails(failure)),
            Err(other) => Err(other),
        }
    }

    /// Whether to take the steps as holding. If not, they are taken back.
    fn decide(&mut self, steps: &'a [Step]) -> Result<bool, Halt> {
        let before = self.state.clone();
        let holds = match self.attempt(steps)? {
            Truth::Holds => true,
            Truth::Unsure(doubt) => self.route.choose(Fork::guess(2, *doubt)) == 0,
            Truth::Fails(failure) => {
                let may_loop = self
                    .state
                    .run
                    .as_ref()
                    .is_some_and(|run| run.crash().is_none() && run.may_loop);
                if failure.fault.crash.is_some() && !may_loop {
                    return Err(Halt::Failed(failure));
                }
                false
            }
        };
        if !holds {
            self.state = before;
        }
        Ok(holds)
    }

    fn not(&mut self, steps: &'a [Step], otherwise: &Template) -> Result<(), Halt> {
        let before = self.state.clone();
        let checked = match self.attempt(steps)? {
            Truth::Holds => {
                let fault = Fault::new(otherwise.text(&self.state.variables)?);
                let failure = Failure { fault, played: self.state.played() };
                Checked::Failed { failure, share: 0.0 }
            }
            Truth::Fails(_) => Checked::Held,
            // A person's yes must always mean that the program is right, so the question is turned round.
            Truth::Unsure(doubt) => {
                let complaint = otherwise.text(&self.state.variables)?;
                let question = format!("Is it wrong to say this of the program? {complaint}");
                Checked::Unsure(Doubt { question, ..*doubt })
            }
        };
        self.state = before;
        self.count(checked)
    }

    fn any(&mut self, choices: &'a [Vec<Step>], otherwise: Option<&Template>) -> Result<(), Halt> {
        let before = self.state.clone();
        let (mut failures, mut possible) = (Vec::new(), Vec::new());
        for steps in choices {
            let truth = self.attempt(steps)?;
            if let Truth::Holds = truth {
                return self.count(Checked::Held);
            }
            let after = mem::replace(&mut self.state, before.clone());
            match truth {
                Truth::Fails(failure) => failures.push(*failure),
                Truth::Unsure(doubt) => possible.push((*doubt, after)),
                Truth::Holds => {}
            }
        }
        if let Some((first, _)) = possible.first() {
            let way = self.route.choose(Fork::guess(possible.len(), first.clone()));
            let (doubt, after) = possible.swap_remove(way);
            self.state = after;
            return self.count(Checked::Unsure(doubt));
        }
        // A wrong answer says more than a crash on a form of input that the student did not choose.
        let is_crash = |failure: &Failure| failure.fault.crash.is_some();
        let Some(mut failure) = failures.into_iter().min_by_key(is_crash) else { return Ok(()) };
        let is_about_a_reply = !is_crash(&failure) && !failure.played.turns.is_empty();
        if let Some(message) = otherwise.filter(|_| is_about_a_reply) {
            failure.fault = Fault::new(message.text(&self.state.variables)?);
        }
        self.count(Checked::Failed { failure, share: 0.0 })
    }

    fn varies(
        &mut self,
        value: &Template,
        ways: usize,
        tries: usize,
        otherwise: &Template,
        steps: &'a [Step],
    ) -> Result<(), Halt> {
        let mut seen = BTreeSet::new();
        let (first_chance, varied_hashes) = (self.state.chance, self.state.varies_hashes);
        for chance in (first_chance..).take(tries) {
            self.state.chance = chance;
            self.steps(steps)?;
            self.state.varies_hashes |= !seen.insert(value.texts(&self.state.variables)?);
            if seen.len() >= ways {
                break;
            }
        }
        (self.state.chance, self.state.varies_hashes) = (first_chance, varied_hashes);
        let fault = Fault::new(otherwise.text(&self.state.variables)?);
        self.count_in_run((seen.len() < ways).then_some(fault).into())
    }
}
