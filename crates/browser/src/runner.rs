//! The `Runner` of a browser.

use std::cell::RefCell;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::host::{self, News};
use crate::interpreter;
use crate::reference_game::ReferenceGame;
use crate::run::{FIXTURE_FOLDER, Run};
use engine::folder::Folder;
use engine::runner::{self, Launch, Orders, Process, Program, Request, Runner, Task, WrittenFile};
use engine::transcript::{Activity, Answer, Reply};

pub const PYTHON_ONLY: &str = "a browser can run only labs in Python";

pub struct Browser;

pub fn open(launch: &Launch) -> Result<Run> {
    Ok(run(launch, Task::running(&launch.program).context(PYTHON_ONLY)?))
}

fn run(launch: &Launch, task: Task) -> Run {
    let orders = Orders { task, launch: Some(launch) };
    Run::new(launch.clone(), orders.to_json(FIXTURE_FOLDER, &[]))
}

impl Runner for Browser {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Process>> {
        Ok(match &launch.program {
            Program::Trusted(command) => Box::new(ReferenceGame::new(command, &launch.fixtures)),
            _ => Box::new(PythonProcess(open(launch)?.into())),
        })
    }

    fn call(&self, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>> {
        let mut run = run(launch, Task::calling(&launch.program, requests)?);
        runner::answers(requests, |typed| Ok((run.exchange(typed)?, run.events.answer.take())))
    }

    fn tool(&self, folder: &Folder, module: &str, argument: &Value) -> Result<Value> {
        let orders = Orders { task: Task::Tool { module, argument }, launch: None };
        let launch = Launch::new(folder.clone(), Program::Import { file: module.to_owned() });
        let mut run = Run::new(launch, orders.to_json(FIXTURE_FOLDER, &[]));
        let stop = run.exchange(None)?.stop;
        run.events
            .result
            .take()
            .with_context(|| format!("the grader's `{module}` failed ({stop:?})"))
    }

    fn show_progress(&self, done: usize, total: usize) {
        host::tell(&News::Progress { done, total });
    }

    fn protection(&self) -> String {
        "your browser".to_owned()
    }

    fn python(&self) -> String {
        format!("Python {}", interpreter::version().unwrap_or_default())
    }
}

/// Reading a file may need the run played again, which changes it.
struct PythonProcess(RefCell<Run>);

impl Process for PythonProcess {
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        self.0.get_mut().exchange(typed)
    }

    fn written_file(&self, path: &str) -> Result<WrittenFile> {
        self.0.borrow_mut().written_file(path)
    }

    fn into_files(self: Box<Self>) -> Result<Folder> {
        self.0.into_inner().files()
    }

    fn finish(self: Box<Self>) -> Result<Activity> {
        Ok(self.0.into_inner().events.activity())
    }
}
