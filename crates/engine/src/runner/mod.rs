//! What the engine asks of whatever runs programs: a machine's sandbox, a browser, or a test's fake.
//!
//! An `Err` from a runner is our fault or the machine's, never the student's.

pub mod events;
mod launch;
mod marks;
mod orders;
pub mod output;

use anyhow::{Context, Result, bail};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::folder::Folder;
use crate::transcript::{Activity, Answer, Reply, Stop};
pub use launch::{Fixture, Launch, Limits, Program, Request, Steering, USUAL_DAY};
pub use orders::{Orders, Task};

/// For Python, each method gives `Orders` to the package `grader_python`, and reads what comes back
/// with `events` and `output`.
pub trait Runner: Sync {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Process>>;

    /// One answer for each request, from one process, cut short if that process ends.
    fn call(&self, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>>;

    /// Gives the result of `run(argument)` in a module of our package, such as `analysis`.
    /// The module can read the student's files, and cannot import them.
    fn tool(&self, folder: &Folder, module: &str, argument: &Value) -> Result<Value>;

    /// Names the layers in force, in one line for the report.
    fn protection(&self) -> String;

    /// Names the interpreter's version, as in `Python 3.11.7`.
    fn python(&self) -> String;

    /// Says why not, if the launch cannot be run here as the lab means it.
    fn can_serve(&self, _launch: &Launch) -> Result<()> {
        Ok(())
    }

    /// Gives each result of a job for `grader_python.replay`, which needs `fork`. The list is cut
    /// short if the student's code ends the replay.
    fn replay(&self, _launch: &Launch, _job: &Value) -> Result<Vec<Value>> {
        bail!("runs cannot be replayed here")
    }

    /// Hears of each case as it begins, with the number that began before it.
    fn show_progress(&self, _done: usize, _total: usize) {}

    fn build(&self, _folder: &Folder, _command: &[String], _limits: &Limits) -> Result<Built> {
        bail!("only Python programs can be run here")
    }
}

/// `Runner::tool`, with types.
pub fn ask_tool<T: DeserializeOwned>(
    runner: &dyn Runner,
    folder: &Folder,
    module: &str,
    argument: impl Serialize,
) -> Result<T> {
    let result = runner.tool(folder, module, &serde_json::to_value(argument)?)?;
    serde_json::from_value(result).with_context(|| format!("cannot read what `{module}` gave"))
}

/// `Runner::call`, on a run that `Task::calling` began. `exchange` types as a `Process` does, and
/// also gives the answer that the turn brought.
pub fn answers(
    requests: &[Request],
    mut exchange: impl FnMut(Option<&str>) -> Result<(Reply, Option<events::AnswerEvent>)>,
) -> Result<Vec<Answer>> {
    let stop = exchange(None)?.0.stop;
    if stop != Stop::Waiting {
        return Ok(vec![Answer::NotLoaded(stop)]);
    }
    let mut answers = Vec::new();
    while answers.len() < requests.len() {
        // The runner waits for an empty line before each request.
        let (reply, answer) = exchange(Some(""))?;
        let Some(answer) = answer else {
            answers.push(Answer::Stopped(reply.stop));
            break;
        };
        answers.push(answer.with_output(reply.text));
    }
    Ok(answers)
}

/// One start of a program.
pub trait Process {
    /// The reply to a typed line, or with `None` the opening.
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply>;
    fn written_file(&self, path: &str) -> Result<WrittenFile>;
    fn finish(self: Box<Self>) -> Result<Activity>;

    /// Ends the run, for the plain files that are then in its working folder.
    fn into_files(self: Box<Self>) -> Result<Folder> {
        bail!("a run's files cannot be kept here")
    }
}

/// What came of a compile step.
pub struct Built {
    pub reply: Reply,
    /// The files, with what a successful build added.
    pub folder: Folder,
}

#[derive(Debug, Clone, PartialEq)]
pub enum WrittenFile {
    Bytes(Vec<u8>),
    Missing,
    /// A link, a folder or a pipe, or a file whose permissions keep us out.
    NotPlain,
    /// Longer than `WrittenFile::LARGEST`.
    TooLarge,
}

impl WrittenFile {
    pub const LARGEST: u64 = 1 << 20;
}
