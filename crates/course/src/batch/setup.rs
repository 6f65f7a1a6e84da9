//! Works out the fingerprint of all that can change a mark, apart from the submission.

use std::fs;

use anyhow::{Context, Result};

use crate::records::digest;
use crate::records::roster::Setup;
use engine::folder::Folder;
use engine::lab::spec::ProgramSpec;
use engine::lab::{Lab, Variables};
use engine::runner::Runner;
use sandbox::Machine;

pub fn fingerprint(lab: &Lab, dealt: &Variables, seed: u64, machine: &Machine) -> Result<Setup> {
    Ok(Setup {
        lab: lab.name.clone(),
        lab_files: lab.fingerprint(dealt)?,
        seed,
        python: machine.python(),
        grader: digest::of_this_program()?.to_owned(),
        layers: Some(machine.protection()),
        installed: Some(installed(lab, machine)?),
    })
}

/// A digest of the Python packages and of the programs that the lab's commands name.
/// No path or date goes into it, so that shards on machines that were set up alike agree.
fn installed(lab: &Lab, machine: &Machine) -> Result<String> {
    let packages = || {
        let packages =
            machine.tool(&Folder::default(), "tools.installed", &serde_json::Value::Null);
        packages.context("Python does not work here; see `grader doctor`")
    };
    let ProgramSpec::Command { build, run } = &lab.spec.program else {
        return Ok(digest::of_record(&packages()?));
    };
    let packages = sandbox::uses_python(run).then(packages).transpose()?;
    let programs = [build, run].map(|command| {
        let program = sandbox::find_program(command.first()?, sandbox::SEARCH_PATH.as_ref())?;
        Some(digest::of_bytes(&fs::read(program).ok()?))
    });
    Ok(digest::of_record(&(programs, packages)))
}
