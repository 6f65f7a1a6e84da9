//! `grader export student`: a lab that students may have.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::export::default_name;
use super::machine::MachineArgs;
use super::{jobs_or_default, print};
use engine::lab::{Lab, pack};
use engine::report::inert;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader export student --lab ./my-lab --out my-lab.zip
  grader check my_program.py --lab my-lab.zip")]
pub struct Args {
    /// twist, scrabble, ghost or a lab's folder
    #[arg(long, value_name = "NAME|DIR")]
    lab: String,

    /// Where to write the pack [default: LAB-student.zip]
    #[arg(long, value_name = "FILE.zip", value_parser = zip_name)]
    out: Option<PathBuf>,

    #[command(flatten)]
    machine: MachineArgs,
}

fn zip_name(path: &str) -> Result<PathBuf, &'static str> {
    pack::is_named_as_one(path).then(|| path.into()).ok_or("a pack's name must end in .zip")
}

pub fn run(args: Args) -> Result<ExitCode> {
    let lab = Lab::open(&args.lab)?;
    let out = args.out.unwrap_or_else(|| default_name(&lab, None, "student"));
    let name = out.display().to_string();
    if out.exists() {
        Lab::open(&name)
            .with_context(|| format!("will not replace {name}. Move it, or give --out"))?;
    }
    let made = pack::make(&lab, &args.machine.probe()?, jobs_or_default(None))?;
    std::fs::write(&out, &made.zip).with_context(|| format!("cannot write {name}"))?;

    let all = lab.cases.len();
    let mut lines = vec![format!("Wrote {name}, with {} of the lab's {all} cases.", made.cases)];
    if let hidden @ 1.. = all - made.cases - made.left_out.len() {
        lines.push(format!("Hidden cases left out: {hidden}."));
    }
    lines.extend(made.left_out.iter().map(|case| {
        format!(
            "Left out `{}`, which needs the solution, the helper or a case that is left out.",
            case.id.text
        )
    }));
    lines.push(format!("Students run: grader check THEIR_FILES --lab {name}"));
    print(&inert(&(lines.join("\n") + "\n")))?;
    Ok(ExitCode::SUCCESS)
}
