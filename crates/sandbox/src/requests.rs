//! Questions about a Python file: what its code gives, and what its syntax tree holds.

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;

use super::Machine;
use super::interpreter::Task;
use engine::folder::Folder;
use engine::runner::{Launch, Program, Request, Runner};
use engine::transcript::{Answer, Stop};

pub fn call(machine: &Machine, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>> {
    let (Program::Script { file, .. } | Program::Import { file }) = &launch.program else {
        bail!("functions can be called only in a Python file");
    };
    let mut session = machine.start_task(launch, Task::Call { file, requests })?;
    // The runner waits for an empty line before each request.
    let stop = session.read()?.stop;
    if stop != Stop::Waiting {
        return Ok(vec![Answer::NotLoaded(stop)]);
    }
    let mut answers = Vec::new();
    while answers.len() < requests.len() {
        let reply = session.send("")?;
        let Some(answer) = session.events.answer.take() else {
            answers.push(Answer::Stopped(reply.stop));
            break;
        };
        let answer = answer.with_output(reply.text);
        if let Answer::Raised { exception, .. } = &answer {
            session.check_error(exception)?;
        }
        answers.push(answer);
    }
    Ok(answers)
}

pub fn read_syntax<T: DeserializeOwned>(
    machine: &Machine,
    folder: &Folder,
    file: &str,
    reader: &str,
) -> Result<T> {
    let json = machine.tool(folder, reader, &[file.to_owned()])?;
    serde_json::from_str(&json).with_context(|| format!("cannot read the outline of {file}"))
}
