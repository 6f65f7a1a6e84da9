//! Calls a student's functions, and gets the right values from elsewhere.

use std::sync::atomic::Ordering;

use anyhow::Context;
use itertools::Itertools;
use serde_json::{Value, json};

use super::line::Line;
use super::player::Player;
use super::subject::furnished_launch;
use super::{Author, Failure, Halt};
use crate::games;
use crate::judge::calls::{self, Trial};
use crate::judge::{Fault, Finding};
use crate::lab::Template;
use crate::lab::spec::Deal;
use crate::lab::step::{self, Call, Start};
use crate::run::{Launch, Program, Request};
use crate::transcript::Answer;

impl Player<'_> {
    pub fn call(&mut self, call: &Call) -> Result<(), Halt> {
        let function = call.function.text(&self.variables)?;
        let inputs: Vec<Vec<Value>> = call.with.data(&self.variables)?;
        let rights = match (&call.returns, &call.agrees_with) {
            (Some(returns), _) => returns.data(&self.variables)?,
            (None, Some(expression)) => self.own_values(&function, &expression.text(&self.variables)?, &inputs)?,
            (None, None) => self.solve(call.solved_by.as_ref().unwrap_or(&function), &inputs, &call.function)?,
        };
        if inputs.is_empty() || rights.len() != inputs.len() {
            let message = format!("there are {} argument lists and {} values to return.", inputs.len(), rights.len());
            return Err(call.with.at().mistake(message).into());
        }
        // Small inputs go first, so that one of them is reported even if a call ends the program.
        let trials = inputs.into_iter().zip(rights).map(|(arguments, right)| Trial { arguments, right });
        let trials = trials.sorted_by_cached_key(|trial| calls::size(&trial.arguments)).collect_vec();
        let answers = self.ask(&requests(&function, trials.iter().map(|trial| &trial.arguments)))?;
        let tally = calls::returned(&function, &trials, &answers, call.any_order);
        match tally.fault {
            Some(fault) => self.fall_short(Failure { fault, turns: Vec::new() }, tally.passed as f64 / trials.len() as f64),
            None => self.weigh(Finding::Holds, false),
        }
    }

    pub fn keeps_arguments(&mut self, function: &Template, with: &Template) -> Result<(), Halt> {
        let function = function.text(&self.variables)?;
        let inputs: Vec<Vec<Value>> = with.data(&self.variables)?;
        let answers = self.ask(&requests(&function, &inputs))?;
        self.weigh(calls::changed_arguments(&function, &inputs, &answers).into(), false)
    }

    pub fn compute(&mut self, by: step::Author, written: &Template, with: &Template, name: &str) -> Result<(), Halt> {
        let function = written.text(&self.variables)?;
        let inputs = [with.data(&self.variables)?];
        let values = match by {
            step::Author::Solution => self.solve(&function, &inputs, written)?,
            step::Author::Student => values(&function, &inputs, self.ask(&requests(&function, &inputs))?)?,
        };
        self.variables.set(name, values.first());
        Ok(())
    }

    /// What the function should return if the student's other functions are taken as they are.
    fn own_values(&self, function: &str, expression: &str, inputs: &[Vec<Value>]) -> Result<Vec<Value>, Halt> {
        let request = |arguments| Request::Evaluate {
            expression: expression.to_owned(),
            names: serde_json::Map::from_iter([("args".to_owned(), json!(arguments))]),
        };
        let untestable = || Fault::new(format!("`{function}` cannot be judged until the functions that it builds on work."));
        let answers = self.ask(&inputs.iter().map(request).collect_vec())?;
        let values = values(function, inputs, answers).map_err(|_| untestable())?;
        // Agreeing with a stub that always gives one answer shows nothing.
        if values.iter().all_equal() { Err(untestable().into()) } else { Ok(values) }
    }

    fn ask(&self, requests: &[Request]) -> Result<Vec<Answer>, Halt> {
        let launch = self.subject.launch(&Start::default(), &self.variables, 0)?;
        if let Author::Reference { command, .. } = &self.subject.author {
            let program = Program::Trusted([command.as_slice(), &["call".to_owned()]].concat());
            return self.ask_reference(Launch { program, ..launch }, requests);
        }
        self.subject.runs.fetch_add(1, Ordering::Relaxed);
        Ok(self.subject.machine.call(&launch, requests)?)
    }

    fn ask_reference(&self, launch: Launch, requests: &[Request]) -> Result<Vec<Answer>, Halt> {
        let (mut line, _) = Line::open(self.subject, launch.into())?;
        let answer = |request: &Request| {
            let Request::Call { function, arguments } = request else { return Err(Halt::PythonOnly) };
            let reply = line.send(&json!({"function": function, "arguments": arguments}).to_string())?.reply;
            let value = serde_json::from_str(&reply.text).with_context(|| format!("the reference answered `{}`", reply.text.trim()))?;
            Ok(Answer::Returned { value, class: "list".to_owned(), arguments: arguments.clone(), printed: String::new() })
        };
        requests.iter().map(answer).collect()
    }

    /// The solution runs in a process of its own, so its values never meet the student's code.
    fn solve(&self, function: &str, inputs: &[Vec<Value>], written: &Template) -> Result<Vec<Value>, Halt> {
        let lab = self.subject.lab;
        let failed = |why: String| written.at().mistake(format!("the solution gave no value: {why}"));
        match (lab.solution_folder(), &lab.spec.deal) {
            (Some(folder), _) => {
                let launch = Launch { folder, ..furnished_launch(lab, &Start::default(), &self.variables)? };
                let answers = self.subject.machine.call(&launch, &requests(function, inputs))?;
                Ok(values(function, inputs, answers).map_err(|fault| failed(fault.message))?)
            }
            (None, Some(Deal::Game(game))) => {
                let game = games::named(&game.text)?;
                let answers = inputs.iter().map(|arguments| game.answer(function, json!(arguments)));
                Ok(answers.collect::<Result<_, _>>().map_err(|error| failed(format!("{error:#}.")))?)
            }
            (None, _) => Err(failed("`solution` must name a folder.".to_owned()).into()),
        }
    }
}

fn requests<'a>(function: &str, inputs: impl IntoIterator<Item = &'a Vec<Value>>) -> Vec<Request> {
    let request = |arguments: &Vec<Value>| Request::Call { function: function.to_owned(), arguments: arguments.clone() };
    inputs.into_iter().map(request).collect()
}

fn values(function: &str, inputs: &[Vec<Value>], answers: Vec<Answer>) -> Result<Vec<Value>, Fault> {
    inputs.iter().zip(answers).map(|(arguments, answer)| calls::value(function, arguments, &answer).cloned()).collect()
}
