//! Runs one test of a pytest or unittest file, beside the student's code.

use anyhow::anyhow;

use super::executor::Executor;
use super::outcome::{Failure, Halt, Played};
use super::tally::Checked;
use crate::judge::suite::{self, TestResult};
use crate::judge::{calls, source};
use crate::lab::step::Start;
use crate::lab::suite::Test;
use crate::runner::{Fixture, Request};

/// pytest takes about this long to start, which is none of the student's doing.
const SECONDS_TO_START: f64 = 1.0;

impl Executor<'_> {
    pub fn run_test(&mut self, test: &Test) -> Result<(), Halt> {
        let Test { file, name, suite } = test;
        let submission = self.target.submission()?;
        let lab = self.target.lab;
        let mut launch = self.target.launch(&Start::default(), &self.state.variables, 0)?;
        launch.limits.cpu_seconds += SECONDS_TO_START;
        // With none in the lab, an empty one takes the place of the student's own.
        let conftest = test.conftest();
        let content = lab.source.read(&conftest).unwrap_or_default().into();
        launch.fixtures.push(Fixture { path: conftest, content });
        launch.fixtures.push(Fixture { path: file.clone(), content: suite.source.clone() });
        let requests = vec![Request::Test {
            file: file.clone(),
            name: name.clone(),
            names: suite.names.clone(),
            needs_pytest: suite.needs_pytest,
        }];
        self.target.runs.count_one_more();
        let answers = self.target.runner().call(&launch, &requests)?;
        let answer = answers.first().ok_or_else(|| anyhow!("`{name}` gave no result"))?;

        let short_name = name.rsplit('.').next().unwrap_or(name);
        let failed = match calls::given(short_name, answer) {
            Err(fault) => Some((fault, 0.0)),
            Ok(value) => {
                match serde_json::from_value(value.to_json()).map_err(anyhow::Error::from)? {
                    TestResult::MissingModule(module)
                        if lab.files.contains(&format!("{module}.py")) =>
                    {
                        Some((source::missing(&format!("{module}.py"), &submission.names()), 0.0))
                    }
                    TestResult::MissingModule(module) => {
                        let python = self.target.runner().python();
                        return Err(anyhow!("{file} needs the module `{module}`, which is not installed for {python}. Install it, or choose another interpreter with --python.").into());
                    }
                    TestResult::Unlisted(other) => {
                        return Err(anyhow!("{file} makes the test `{other}` as it runs, so the lab has no case for it. Write it out with `def`.").into());
                    }
                    TestResult::NotFound => {
                        return Err(anyhow!("Python does not take `{name}` in {file} for a test. Rename it, or derive its class from unittest.TestCase.").into());
                    }
                    TestResult::Broken(why) => {
                        return Err(anyhow!("{file} cannot be run: {why}").into());
                    }
                    result => suite::fault(short_name, result),
                }
            }
        };
        let played = Played { launch: Some(launch.into()), requests, ..Played::default() };
        self.state.calls = played.clone();
        self.count(failed.map_or(Checked::Held, |(fault, share)| Checked::Failed {
            failure: Failure { fault, played },
            share,
        }))
    }
}
