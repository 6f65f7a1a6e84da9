//! `grader verify`: the case suite.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::machine::MachineArgs;
use super::{COULD_NOT_GRADE, SOME_CASE_FAILED, jobs_or_default, print};
use engine::grade::{Grader, Options};
use engine::lab::spec::Solution;
use engine::lab::{BUILT_IN, Lab};
use engine::report::inert;
use engine::result::{Grade, Verdict};
use repair::verify::samples::{self, Label, Sample};
use repair::verify::{complaint, grade_all, unproved};
use sandbox::Machine;

const BUILT_IN_SAMPLES: &str = "tests/submissions";

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader verify                  the built-in labs, from the project's folder
  grader verify ./my-lab         its solution, and the submissions in ./my-lab/samples
  grader verify ghost --seed 7
  grader verify ./my-lab --mutate
  grader verify twist --mutate ./right_submission

Exit status: 0 if all holds, 1 if something does not, 2 if it could not grade.")]
pub struct Args {
    /// Names or folders [default: the built-in labs]
    #[arg(value_name = "LAB")]
    labs: Vec<String>,

    /// The known submissions, in a folder named after each lab or directly in this one
    #[arg(long, value_name = "DIR")]
    samples: Option<PathBuf>,

    /// Plant small faults in the lab's Python solution, or in DIR, and list those that no case catches
    #[arg(long, value_name = "DIR", conflicts_with = "samples")]
    mutate: Option<Option<PathBuf>>,

    /// Deals other puzzles [default: the lab's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Submissions to grade at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(Default)]
struct Totals {
    passed: usize,
    failed: usize,
    errors: usize,
}

pub fn run(args: Args) -> Result<ExitCode> {
    if let Some(right) = &args.mutate {
        let jobs = jobs_or_default(args.jobs);
        return super::mutate::run(&args.labs, right.as_deref(), args.seed, jobs, &args.machine);
    }
    let names =
        if args.labs.is_empty() { BUILT_IN.map(String::from).to_vec() } else { args.labs.clone() };
    let labs: Vec<Lab> = names.iter().map(|name| Lab::open(name)).collect::<Result<_>>()?;
    let machine = args.machine.probe()?;
    let mut totals = Totals::default();
    for lab in &labs {
        verify(lab, &machine, &args, &mut totals)?;
    }
    print(&format!("verify: {} passed, {} failed\n", totals.passed, totals.failed))?;
    Ok(ExitCode::from(match totals {
        Totals { errors: 1.., .. } => COULD_NOT_GRADE,
        Totals { failed: 1.., .. } => SOME_CASE_FAILED,
        _ => 0,
    }))
}

fn verify(lab: &Lab, machine: &Machine, args: &Args, totals: &mut Totals) -> Result<()> {
    let grader = Grader::new(lab, machine, args.seed.unwrap_or(lab.seed))?;
    let jobs = jobs_or_default(args.jobs);
    let samples = known_submissions(lab, args.samples.as_deref())?;
    let mut summary = Vec::new();
    if let Some(Solution::Reference(_)) = lab.spec.solution {
        let grade = grader
            .grade_reference(&reference_program()?, &Options { jobs, ..Options::default() })?;
        totals.add(lab, "the reference", &Label::Right, &grade)?;
        summary.push(format!("the reference on {} cases", grade.cases.len()));
    }

    let progress = ProgressBar::new(samples.len() as u64);
    let grades = grade_all(&grader, &samples, jobs, &|| progress.inc(1))?;
    progress.finish_and_clear();
    for (sample, grade) in samples.iter().zip(&grades) {
        totals.add(lab, &sample.name, &sample.label, grade)?;
    }
    for id in unproved(&grader, &grades)? {
        totals.failed += 1;
        print(&format!(
            "FAIL {}: no known submission fails `{id}`. Add a fault that it should catch.\n",
            lab.name
        ))?;
    }

    let right = samples.iter().zip(&grades);
    let right: Vec<_> = right.filter(|(sample, _)| matches!(sample.label, Label::Right)).collect();
    if right.len() == samples.len() && (lab.script().is_none() || lab.solution_folder().is_none()) {
        print(&format!(
            "{}: no wrong submission was tried, so no case is proved able to fail\n",
            lab.name
        ))?;
    }
    let mut queried = 0;
    for (sample, grade) in &right {
        let cases = grade.cases.iter().filter(|case| case.verdict == Verdict::Review);
        let ids: Vec<&str> = cases.map(|case| case.id.as_str()).collect();
        if !ids.is_empty() {
            queried += 1;
            print(&format!(
                "{}: {} needs a review of `{}`\n",
                lab.name,
                sample.name,
                ids.join("`, `")
            ))?;
        }
    }
    summary.push(format!(
        "{} right submissions ({queried} with a review) and {} wrong ones",
        right.len(),
        samples.len() - right.len()
    ));
    print(&format!("{}: {} cases; tried {}\n", lab.name, lab.cases.len(), summary.join(", ")))
}

impl Totals {
    fn add(&mut self, lab: &Lab, name: &str, label: &Label, grade: &Grade) -> Result<()> {
        self.errors += usize::from(grade.score.is_none());
        let Some(complaint) = complaint(label, grade) else {
            self.passed += 1;
            return Ok(());
        };
        self.failed += 1;
        print(&format!(
            "FAIL {}: {}\n",
            lab.name,
            inert(&format!("{name} {complaint}")).replace('\n', "\n  │ ")
        ))
    }
}

/// The lab's solution, if it is a folder, and its samples.
fn known_submissions(lab: &Lab, given: Option<&Path>) -> Result<Vec<Sample>> {
    let mut known = lab
        .solution_folder()
        .map(|folder| samples::in_folder(&folder))
        .transpose()?
        .unwrap_or_default();
    match (given, lab.source.folder()) {
        (Some(root), _) if root.join(&lab.name).is_dir() => {
            known.extend(samples::under(&root.join(&lab.name))?)
        }
        (Some(root), _) => known.extend(samples::under(root)?),
        (None, Some(folder)) if folder.join("samples").is_dir() => {
            known.extend(samples::under(&folder.join("samples"))?)
        }
        (None, Some(_)) => {}
        (None, None) => {
            let folder = Path::new(BUILT_IN_SAMPLES).join(&lab.name);
            ensure!(
                folder.is_dir(),
                "there is no {} here. Run this in the project's folder, or give --samples.",
                folder.display()
            );
            known.extend(samples::under(&folder)?);
        }
    }
    Ok(known)
}

/// It is installed beside this program.
pub fn reference_program() -> Result<PathBuf> {
    let path = std::env::current_exe()
        .context("cannot find this program's own file")?
        .with_file_name("reference");
    ensure!(
        path.is_file(),
        "there is no {}. Build both programs, with `cargo build`.",
        path.display()
    );
    Ok(path)
}
