//! Turns a `start` step into a launch.

use anyhow::Result;
use sha2::{Digest, Sha256};

use crate::folder::Folder;
use crate::lab::spec::{self, Limits};
use crate::lab::step::Start;
use crate::lab::{Lab, Variables};
use crate::runner::{self, Fixture, Launch, Program};

/// Only Python's sleeps take no time. A countdown in another language must not pass for a hang.
const IDLE_SECONDS_OF_A_COMMAND: f64 = 30.0;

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
    let mut usual = runner::Limits::default();
    if lab.script().is_none() {
        usual.idle_seconds = IDLE_SECONDS_OF_A_COMMAND;
    }
    let limits = overridden(overridden(usual, &lab.spec.limits), &start.limits);
    let today = start.today.as_ref().or(lab.spec.today.as_ref());
    if let Some(today) = today.filter(|_| lab.script().is_none()) {
        return Err(today.at().mistake("only a `python` program's clock can be set.").into());
    }
    let today = today.map_or(Ok(runner::USUAL_DAY), |today| today.date(variables))?;
    Ok(Launch {
        limits,
        today,
        course_files: lab.course_files.files().map(|(name, _)| name.to_owned()).collect(),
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

/// What a compiler finds: the folder, and each fixture that lies in it and needs no run's values.
pub fn for_the_build(lab: &Lab, folder: &Folder, dealt: &Variables) -> Folder {
    let mut fixtures = Folder::default();
    for fixture in lab.spec.fixtures.values() {
        if let Ok(lines) = fixture.holds.texts(dealt) {
            // An absolute path is refused, and has no place here.
            let _ = fixtures.insert(&fixture.path, (lines.join("\n") + "\n").as_bytes());
        }
    }
    folder.overlaid(&fixtures)
}

/// Puts the files that an earlier run left in the place of those that the launch would begin with.
pub fn keep_files(launch: &mut Launch, left: Folder, lab: &Lab, start: &Start) {
    let is_given_anew = |path: &str| {
        start
            .fixtures
            .keys()
            .filter_map(|name| lab.spec.fixtures.get(name))
            .any(|it| it.path == path)
    };
    launch.fixtures.retain_mut(|fixture| {
        if fixture.is_absolute() || is_given_anew(&fixture.path) {
            return true;
        }
        let text = left.get(&fixture.path).and_then(|bytes| str::from_utf8(bytes).ok());
        text.map(|text| fixture.content = text.into()).is_some()
    });
    launch.folder = launch.folder.replaced_by(left);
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
