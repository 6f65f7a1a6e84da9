//! Calls a student's functions, and gets the right values from elsewhere.

use std::sync::Arc;

use anyhow::Context;
use itertools::Itertools;
use serde_json::{Value, json};

use super::executor::Executor;
use super::launch::launch_with_fixtures;
use super::outcome::{Doubt, Failure, Halt, Played};
use super::tally::Checked;
use super::target::Author;
use crate::dialogue::{Connection, Dialogue};
use crate::folder::Folder;
use crate::games;
use crate::judge::calls::{self, ExpectedCall, Results};
use crate::judge::{Fault, Finding, stop};
use crate::lab::Template;
use crate::lab::spec::Deal;
use crate::lab::step::{Call, ComputedBy, Start};
use crate::runner::{Launch, Program, Request};
use crate::transcript::{Answer, Data};

/// Requests to the program under test, and as many answers as it gave.
pub(super) struct Asked {
    launch: Arc<Launch>,
    requests: Vec<Request>,
    pub answers: Vec<Answer>,
}

impl Executor<'_> {
    pub fn loads(&mut self) -> Result<(), Halt> {
        self.target.submission()?;
        let asked = self.ask(&Start::default(), vec![Request::Execute(String::new())])?;
        let fault = match asked.answers.first() {
            Some(Answer::NotLoaded(stop)) => stop::failure(stop, "While it was being loaded"),
            _ => None,
        };
        self.count_results(Results::from_iter([fault.into()]), 1, &asked)
    }

    pub fn call(&mut self, call: &Call) -> Result<(), Halt> {
        let function = call.function.text(&self.state.variables)?;
        let solved_by = call.solved_by.as_ref().unwrap_or(&function);
        let inputs = call.with.argument_lists(&self.state.variables)?;
        let rights = match call.written_returns(inputs.len(), &self.state.variables)? {
            Some(values) => values.into_iter().map(Data::from).collect(),
            None => self.solve(solved_by, &inputs, &call.function)?,
        };
        // Small inputs go first, so that one of them is reported even if a call ends the program.
        let trials = inputs
            .into_iter()
            .zip(rights)
            .map(|(arguments, right)| ExpectedCall { arguments, right });
        let trials =
            trials.sorted_by_cached_key(|trial| calls::size(&trial.arguments)).collect_vec();
        let name = match self.target.author {
            Author::Student(_) => &function,
            Author::Reference { .. } => solved_by,
        };
        let inputs = trials.iter().map(|trial| &trial.arguments);
        let asked = self.ask(&Start::default(), requests(name, inputs))?;
        let mut results = calls::returned(&function, &trials, &asked.answers, call.any_order);
        if results.passed < trials.len()
            && self.agrees_with_its_base(call, &function, &trials, &asked.answers)?
        {
            return self.count(Checked::Held);
        }
        if let Finding::Broken(fault) = &mut results.finding
            && results.index > 0
            && let Some(Answer::Returned { .. }) = asked.answers.get(results.index)
        {
            // Calls share one process, and a student who tries this one alone must not be puzzled.
            let trial = &trials[results.index..=results.index];
            let alone = self.ask(&Start::default(), requests(name, [&trial[0].arguments]))?;
            if calls::returned(&function, trial, &alone.answers, call.any_order).passed == 1 {
                fault.message += " It is right when it is called first, so an earlier call has left something behind.";
            }
        }
        self.count_results(results, trials.len(), &asked)
    }

    /// Counts `total` calls or expressions as one check. They were the last of the requests.
    pub(super) fn count_results(
        &mut self,
        results: Results,
        total: usize,
        asked: &Asked,
    ) -> Result<(), Halt> {
        let unneeded = match results.finding {
            Finding::Holds => 0,
            _ => total.saturating_sub(results.index + 1),
        };
        let sent = asked.requests.len().saturating_sub(unneeded);
        let requests = asked.requests.iter().take(sent).cloned().collect();
        let played = Played { launch: Some(asked.launch.clone()), requests, ..Played::default() };
        self.state.calls = played.clone();
        self.count(match results.finding {
            Finding::Holds => Checked::Held,
            Finding::Unsure { question, quote } => {
                Checked::Unsure(Doubt { question, quote, played })
            }
            Finding::Broken(fault) => Checked::Failed {
                failure: Failure { fault, played },
                share: results.passed as f64 / total as f64,
            },
        })
    }

    pub fn keeps_arguments(&mut self, function: &Template, with: &Template) -> Result<(), Halt> {
        let function = function.text(&self.state.variables)?;
        let inputs = with.argument_lists(&self.state.variables)?;
        if let Author::Reference { .. } = self.target.author {
            return Err(Halt::PythonOnly);
        }
        let inputs = inputs.into_iter().sorted_by_cached_key(|it| calls::size(it)).collect_vec();
        let asked = self.ask(&Start::default(), requests(&function, &inputs))?;
        let results = calls::kept_arguments(&function, &inputs, &asked.answers);
        self.count_results(Results { passed: 0, ..results }, inputs.len(), &asked)
    }

    pub fn compute(
        &mut self,
        by: ComputedBy,
        written: &Template,
        with: &Template,
        name: &str,
    ) -> Result<(), Halt> {
        let function = written.text(&self.state.variables)?;
        let inputs = [with.values(&self.state.variables)?];
        let values = match by {
            ComputedBy::Solution => self.solve(&function, &inputs, written)?,
            ComputedBy::Helper => vec![self.target.lab.ask_helper(&function, &inputs[0])?.into()],
            ComputedBy::Student => {
                let asked = self.ask(&Start::default(), requests(&function, &inputs))?;
                values(&function, &inputs, &asked.answers)?
            }
        };
        self.state.variables.set(name, values.first().map(Data::to_json));
        Ok(())
    }

    /// Whether the answers are wrong only because a function that this one builds on is.
    fn agrees_with_its_base(
        &self,
        call: &Call,
        function: &str,
        trials: &[ExpectedCall],
        answers: &[Answer],
    ) -> Result<bool, Halt> {
        let Some(base) =
            call.builds_on.as_ref().filter(|base| !self.earlier.all_passed(&base.cases))
        else {
            return Ok(false);
        };
        let inputs = trials.iter().map(|trial| trial.arguments.clone()).collect_vec();
        for expression in base.expression.texts(&self.state.variables)? {
            let request = |arguments| Request::Evaluate {
                expression: expression.clone(),
                names: serde_json::Map::from_iter([("args".to_owned(), json!(arguments))]),
            };
            let asked = self.ask(&Start::default(), inputs.iter().map(request).collect())?;
            let Ok(own) = values(function, &inputs, &asked.answers) else {
                continue;
            };
            // Agreeing with a stub that always gives one answer shows nothing.
            let tells = !own.iter().all_equal();
            let trials = inputs
                .iter()
                .cloned()
                .zip(own)
                .map(|(arguments, right)| ExpectedCall { arguments, right })
                .collect_vec();
            if tells
                && calls::returned(function, &trials, answers, call.any_order).passed
                    == inputs.len()
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn ask(&self, start: &Start, requests: Vec<Request>) -> Result<Asked, Halt> {
        let mut launch = self.target.launch(start, &self.state.variables, 0)?;
        launch.visibility = self.state.visibility;
        let answers = if let Author::Reference { command, .. } = &self.target.author {
            let program = Program::Trusted([command.as_slice(), &["call".to_owned()]].concat());
            self.ask_reference(Launch { program, ..launch.clone() }, &requests)?
        } else {
            self.target.runs.count_one_more();
            self.target.runner().call(&launch, &requests)?
        };
        Ok(Asked { launch: launch.into(), requests, answers })
    }

    fn ask_reference(&self, launch: Launch, requests: &[Request]) -> Result<Vec<Answer>, Halt> {
        let connection = &mut Connection::new(&self.target.runs);
        let mut dialogue =
            Dialogue::open(connection, launch.into(), None, &self.target.lab.vocabulary)?;
        let answer = |request: &Request| {
            let Request::Call { function, arguments } = request else {
                return Err(Halt::PythonOnly);
            };
            let call = json!({"function": function, "arguments": arguments});
            dialogue.answer(connection, &call.to_string())?;
            let reply = dialogue.turn().last_reply();
            let value = serde_json::from_str(&reply.text)
                .with_context(|| format!("the reference answered `{}`", reply.text.trim()))?;
            let arguments = arguments.iter().map(Data::from).collect();
            Ok(Answer::Returned { value, arguments, printed: String::new() })
        };
        requests.iter().map(answer).collect()
    }

    /// The solution runs in a process of its own, so its values never meet the student's code.
    pub(super) fn ask_solution(
        &self,
        start: &Start,
        requests: &[Request],
        written: &Template,
    ) -> Result<Vec<Answer>, Halt> {
        let lab = self.target.lab;
        if !lab.has_solution_folder() {
            return Err(written
                .at()
                .mistake("the solution gave no value: `solution` must name a folder.")
                .into());
        }
        let launch = launch_with_fixtures(lab, start, &self.state.variables)?;
        let question = format!("{launch:?} {requests:?}");
        let call = || {
            let folder = lab.solution_folder().context("the lab has no solution folder")?;
            let launch =
                Launch { folder: Folder::read(&folder)?.overlaid(&lab.course_files), ..launch };
            self.target.runner().call(&launch, requests)
        };
        let ask = || lab.answers.get(&question, call);
        Ok(self.target.solved.answers.get_or_ask(&question, ask, |answers| {
            answers.iter().all(|answer| matches!(answer, Answer::Returned { .. }))
        })?)
    }

    fn solve(
        &self,
        function: &str,
        inputs: &[Vec<Value>],
        written: &Template,
    ) -> Result<Vec<Data>, Halt> {
        let lab = self.target.lab;
        let solved = if let (false, Some(Deal::Game(game))) =
            (lab.has_solution_folder(), &lab.spec.deal)
        {
            let game = games::named(&game.text)?;
            let answers = inputs.iter().map(|arguments| game.answer(function, json!(arguments)));
            answers.map_ok(Data::from).try_collect().map_err(|error| format!("{error:#}."))
        } else {
            let answers =
                self.ask_solution(&Start::default(), &requests(function, inputs), written)?;
            values(function, inputs, &answers).map_err(|fault| fault.message)
        };
        Ok(solved
            .map_err(|why| written.at().mistake(format!("the solution gave no value: {why}")))?)
    }
}

fn requests<'a>(function: &str, inputs: impl IntoIterator<Item = &'a Vec<Value>>) -> Vec<Request> {
    let request = |arguments: &Vec<Value>| Request::Call {
        function: function.to_owned(),
        arguments: arguments.clone(),
    };
    inputs.into_iter().map(request).collect()
}

fn values(function: &str, inputs: &[Vec<Value>], answers: &[Answer]) -> Result<Vec<Data>, Fault> {
    inputs
        .iter()
        .zip(answers)
        .map(|(arguments, answer)| {
            calls::given(&calls::written(function, arguments), answer).cloned()
        })
        .collect()
}
