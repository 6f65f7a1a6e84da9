//! Calls to the functions of a Python file.

use anyhow::Result;

use super::Machine;
use engine::runner::{self, Launch, Process, Request, Task};
use engine::transcript::Answer;

pub fn call(machine: &Machine, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>> {
    let mut session = machine.start_task(launch, Task::calling(&launch.program, requests)?)?;
    let exchange =
        |typed: Option<&str>| Ok((session.exchange(typed)?, session.events.answer.take()));
    let answers = runner::answers(requests, exchange)?;
    for answer in &answers {
        if let Answer::Raised { exception, .. } = answer {
            session.check_error(exception)?;
        }
    }
    Ok(answers)
}
