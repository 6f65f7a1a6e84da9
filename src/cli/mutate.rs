//! `grader verify --mutate`: lists the planted faults that no case catches.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use indicatif::ProgressBar;

use super::check::open_lab;
use super::machine::MachineArgs;
use super::{SOME_CASE_FAILED, print};
use engine::grade::Grader;
use engine::lab::Lab;
use engine::patch::Edit;
use engine::report::inert;
use engine::submission;
use repair::verify::mutate::{Bench, Survivor};

pub fn run(
    labs: &[String],
    given: Option<&Path>,
    seed: Option<u64>,
    jobs: usize,
    machine: &MachineArgs,
) -> Result<ExitCode> {
    let targets = targets(labs, given)?;
    let machine = machine.probe()?;
    let mut all_caught = true;
    for (lab, right) in targets {
        let (name, seed) = (inert(&lab.name), seed.unwrap_or(lab.seed));
        let submission = submission::unpack(&right)
            .and_then(|unpacked| unpacked.arrange(&lab.files))
            .with_context(|| format!("cannot open {}", right.display()))?;
        let grader = Grader::new(&lab, &machine, seed)?;
        let bench = Bench::new(&grader, &submission, &right)?;
        let mutants = bench.mutants()?;
        let progress = ProgressBar::new(mutants.len() as u64);
        let survivors = bench.survivors(&mutants, jobs, &|| progress.inc(1));
        progress.finish_and_clear();
        let survivors = survivors?;
        all_caught &= survivors.is_empty();
        print(&survivors.iter().map(describe).collect::<String>())?;
        print(&format!(
            "{name}: {} mutants, {} caught, {} survived\n",
            mutants.len(),
            mutants.len() - survivors.len(),
            survivors.len()
        ))?;
    }
    Ok(ExitCode::from(if all_caught { 0 } else { SOME_CASE_FAILED }))
}

/// Each lab, with the right submission in which to plant faults.
fn targets(labs: &[String], given: Option<&Path>) -> Result<Vec<(Lab, PathBuf)>> {
    let open = |name: &str| Ok((Lab::open(name)?, None));
    let chosen: Vec<(Lab, Option<&Path>)> = match (labs, given) {
        // In `--mutate ./my-lab`, the flag has taken the lab for its own value.
        ([], Some(path)) if path.join("lab.yaml").is_file() || !path.exists() => {
            vec![open(&path.to_string_lossy())?]
        }
        ([] | [_], Some(path)) => {
            let named = labs.first().map(String::as_str);
            vec![(open_lab(named, path, &submission::unpack(path))?, given)]
        }
        (_, Some(path)) => bail!("{} can solve only one lab. Name one.", path.display()),
        ([], None) => bail!("name a lab's folder, or a right submission: --mutate DIR."),
        (_, None) => labs.iter().map(|name| open(name)).collect::<Result<_>>()?,
    };
    let with_submission = |(lab, given): (Lab, Option<&Path>)| {
        let name = &lab.name;
        ensure!(
            lab.script().is_some(),
            "--mutate plants faults only in Python, and the `program` of `{name}` is a command."
        );
        let right = given.map(Path::to_owned).or(lab.solution_folder());
        let right = right.with_context(|| {
            format!("`{name}` has no solution folder. Name a right submission: --mutate DIR.")
        })?;
        Ok((lab, right))
    };
    chosen.into_iter().map(with_submission).collect()
}

fn describe(Survivor { mutant, queried_by }: &Survivor) -> String {
    let review = match queried_by.as_slice() {
        [] => String::new(),
        cases => format!(" (under review in {})", cases.join(", ")),
    };
    inert(&format!("SURVIVED {}\n", describe_fault(mutant, &review)))
}

/// Its place and a note, and then the code as it was and as it is.
pub fn describe_fault(fault: &Edit, note: &str) -> String {
    let [was, now] = [&fault.old, &fault.new]
        .map(|lines| lines.iter().map(|line| line.trim()).collect::<Vec<_>>().join(" "));
    format!("{}:{}{note}\n  - {was}\n  + {now}", fault.file, fault.line)
}
