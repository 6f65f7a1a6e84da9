//! Turns a `start` step into a launch.

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::folder::Folder;
use crate::lab::spec::{self, Limits};
use crate::lab::step::Start;
use crate::lab::{Lab, Variables};
use crate::runner::{self, Fixture, Launch, Program};

/// A launch with its program and limits, and nothing else.
pub fn bare_launch(lab: &Lab, start: &Start, variables: &Variables) -> Result<Launch> {
    let args = arguments(start, variables)?;
    let program = match &lab.spec.program {
        spec::ProgramSpec::Command { run, .. } => Program::Command([run.clone(), args].concat()),
        spec::ProgramSpec::Python(main) => {
            let file =
                start.file.as_ref().map_or(Ok(main.text.clone()), |file| file.text(variables))?;
            match &start.call {
                Some(call) => Program::Expression { file, expression: call.text(variables)? },
                None if start.import => Program::Import { file },
                None => Program::Script { file, args },
            }
        }
    };
    let limits = overridden(overridden(runner::Limits::default(), &lab.spec.limits), &start.limits);
    Ok(Launch {
        limits,
        moves_in_window: lab.moves_in_window,
        ..Launch::new(Folder::default(), program)
    })
}

/// A launch with all but its folder and its seed.
pub fn launch_with_fixtures(lab: &Lab, start: &Start, variables: &Variables) -> Result<Launch> {
    let mut launch = bare_launch(lab, start, variables)?;
    for (name, fixture) in &lab.spec.fixtures {
        let mut content =
            start.fixtures.get(name).unwrap_or(&fixture.holds).texts(variables)?.join("\n");
        if !content.is_empty() && !content.ends_with('\n') && !start.no_final_newline {
            content.push('\n');
        }
        launch.fixtures.push(Fixture { path: fixture.path.clone(), content: content.into() });
    }
    Ok(launch)
}

/// A program can read its run's seed, so that must not give away the seed that deals hidden cases.
pub fn run_seed(seed: u64, chance: u64) -> u64 {
    let digest = Sha256::digest([seed.to_le_bytes(), chance.to_le_bytes()].concat());
    digest.iter().take(4).fold(0, |seed, byte| seed << 8 | u64::from(*byte))
}

pub fn arguments(start: &Start, variables: &Variables) -> Result<Vec<String>> {
    Ok(start.args.as_ref().map(|args| args.texts(variables)).transpose()?.unwrap_or_default())
}

fn overridden(limits: runner::Limits, by: &Limits) -> runner::Limits {
    runner::Limits {
        cpu_seconds: by.cpu_seconds.map_or(limits.cpu_seconds, |seconds| seconds.0),
        memory_mb: by.memory_mb.map_or(limits.memory_mb, |size| size.get().into()),
        output_kb: by.output_kb.map_or(limits.output_kb, |size| size.get().into()),
        ..limits
    }
}
