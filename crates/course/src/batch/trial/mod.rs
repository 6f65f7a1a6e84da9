//! Grades a program that is known to be right, so that a faulty machine cannot fail a whole class.

use std::fs;

use anyhow::{Result, bail};
use serde_json::json;

use engine::grade::{Grader, Options};
use engine::lab::{LAB_FILE, Lab};
use engine::result::{Grade, Verdict};
use engine::scratch;
use sandbox::Machine;

/// Fails unless the machine passes the lab's solution.
///
/// A built-in lab's solution is not in Python and runs outside the sandbox, so it would show little.
/// For that, and for a Python lab with no solution, a small program of ours stands in.
pub fn grade_a_right_program(
    lab: &Lab,
    grader: &Grader,
    machine: &Machine,
    jobs: usize,
) -> Result<()> {
    let options = Options { jobs, ..Options::default() };
    let (what, grade) = match lab.solution_folder() {
        Some(folder) => ("the lab's own solution", grader.grade(&folder, &options)?),
        None if lab.script().is_some() => {
            ("a right Python program", stand_in(lab, machine, &options)?)
        }
        None => return Ok(()),
    };
    // A solution need not hold everything that students hand in, such as a design or a readme.
    let is_fault = |case: &&engine::result::CaseResult| {
        matches!(case.verdict, Verdict::Fail | Verdict::Error)
            && case.cause.as_deref() != Some(engine::judge::source::FILE_MISSING)
    };
    if let Some(case) = grade.cases.iter().find(is_fault) {
        bail!(
            "{what} fails on this machine, so nobody was graded.\n  {}: {}\n\
             `grader doctor` looks at the machine, and `grader verify` at the lab. To grade the \
             class anyway, add --skip-solution-check",
            case.name,
            case.message
        );
    }
    Ok(())
}

/// Grades `machine_check.py` in a lab that puts files where this lab does.
fn stand_in(lab: &Lab, machine: &Machine, options: &Options) -> Result<Grade> {
    let mut paths: Vec<&str> = lab.spec.fixtures.values().map(|it| it.path.as_str()).collect();
    paths.push("trial.txt");
    paths.sort_unstable();
    paths.dedup();
    let fixtures = paths.iter().enumerate().map(|(index, path)| {
        (format!("file_{index}"), json!({"path": path, "holds": "marmalade"}))
    });
    let lab_file = json!({
        "format": 1,
        "name": "trial",
        "title": "Trial",
        "files": ["machine_check.py"],
        "program": {"python": "machine_check.py"},
        "values": {"paths": paths},
        "fixtures": serde_json::Map::from_iter(fixtures),
        "case_files": ["cases.yaml"],
    });
    let folder = scratch::folder()?;
    let program = folder.path().join("machine_check.py");
    fs::write(folder.path().join(LAB_FILE), lab_file.to_string())?;
    fs::write(folder.path().join("cases.yaml"), include_str!("cases.yaml"))?;
    fs::write(&program, include_str!("machine_check.py"))?;
    let trial = Lab::open(&folder.path().to_string_lossy())?;
    Grader::new(&trial, machine, trial.seed)?.grade(&program, options)
}
