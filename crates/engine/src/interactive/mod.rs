//! Runs that a person drives, in a terminal or on the students' site.

pub mod colours;
mod live;
pub mod pair;

use anyhow::Result;

use crate::execute::{Halt, Target};
use crate::lab::step::{Action, Start};
use crate::lab::{Lab, Step, Variables};
use crate::runner::{Launch, Program};
pub use live::LiveGame;

/// A long game on full word lists needs more time than a case does.
const LEAST_CPU_SECONDS: f64 = 10.0;

/// The lab's program with these arguments, and the fixtures that a case would get.
pub fn launch(
    target: &Target,
    variables: &Variables,
    args: &[String],
    chance: u64,
) -> Result<Launch, Halt> {
    let mut launch = target.launch(&Start::default(), variables, chance)?;
    launch.hash_seed = launch.seed;
    match &mut launch.program {
        Program::Script { args: words, .. } | Program::Command(words) | Program::Trusted(words) => {
            words.extend_from_slice(args)
        }
        Program::Import { .. } | Program::Expression { .. } => {}
    }
    Ok(launch)
}

/// The arguments that were given, or else those with which the lab's probe starts a game.
pub fn arguments(lab: &Lab, variables: &Variables, given: &[String]) -> Result<Vec<String>> {
    let first_step = lab.spec.manners.as_ref().and_then(|spec| spec.probe.first());
    Ok(match (given, first_step) {
        ([], Some(Step::Action(Action::Start(Start { args: Some(args), .. })))) => {
            args.texts(variables)?
        }
        _ => given.to_vec(),
    })
}

/// Gives each fixture its `in_play` file, unless `stays_dealt` says otherwise of its name and content.
pub fn use_full_lists(
    lab: &Lab,
    launch: &mut Launch,
    stays_dealt: impl Fn(&str, &str) -> bool,
) -> Result<()> {
    launch.limits.cpu_seconds = launch.limits.cpu_seconds.max(LEAST_CPU_SECONDS);
    for (fixture, (name, written)) in launch.fixtures.iter_mut().zip(&lab.spec.fixtures) {
        if let Some(file) = &written.in_play
            && !stays_dealt(name, &fixture.content)
        {
            let read = lab.source.read(&file.text);
            let text = read.map_err(|error| file.at.mistake(format!("{error:#}.")))?;
            fixture.content = text.replace("\r\n", "\n").into();
        }
    }
    Ok(())
}

/// The dealt values, for a run in which nothing is learnt about the program.
pub fn uncalibrated(lab: &Lab, dealt: &Variables) -> Result<Variables> {
    let mut variables = dealt.clone();
    if let Some(learn) = lab.learn()
        && let Some(among) = &learn.among
    {
        let choices: Vec<serde_json::Value> = among.data(dealt)?;
        variables.set(&learn.name.text, choices.first());
    }
    Ok(variables)
}
