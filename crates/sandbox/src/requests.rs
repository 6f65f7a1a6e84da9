//! Calls to the functions of a Python file.

use anyhow::Result;

use super::Machine;
use engine::runner::{Launch, Request, Task};
use engine::transcript::{Answer, Stop};

pub fn call(machine: &Machine, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>> {
    let mut session = machine.start_task(launch, Task::calling(&launch.program, requests)?)?;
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
