//! `grader explain`: the lines at fault in one submission, each proved by grading a fix.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};

use super::check::{command, detect, json, open_lab, window, without_a_lab};
use super::machine::MachineArgs;
use super::{COULD_NOT_GRADE, SOME_CASE_FAILED, jobs_or_default, print};
use engine::grade::Grader;
use engine::submission::{self, Problem};
use repair::explain;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader explain twist.py
  grader explain . --show-fix
  grader explain . --lab ../tally --format json

It tries small edits on a copy, and never changes your files or your mark.

Exit status: 0 if no case failed, 1 if one did, 2 if it could not grade.")]
pub struct Args {
    /// A folder, a single file, a zip or a tar.gz
    path: PathBuf,

    /// twist, scrabble, ghost, a lab's folder or a pack [default: found from the file names]
    #[arg(long, value_name = "NAME|DIR|ZIP")]
    lab: Option<String>,

    /// Deals other puzzles [default: the lab's own]
    #[arg(long, value_name = "N", env = "GRADER_SEED", hide_env_values = true)]
    seed: Option<u64>,

    /// Show each edit too, as a patch
    #[arg(long)]
    show_fix: bool,

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Edits to try at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default)]
enum Format {
    #[default]
    Text,
    Json,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let unpacked = match submission::unpack(&args.path) {
        Err(Problem::Machine(error)) => return Err(error),
        other => other,
    };
    if args.lab.is_none() && detect(&unpacked).is_none() {
        return without_a_lab(&args.path, unpacked);
    }
    let lab = open_lab(args.lab.as_deref(), &args.path, &unpacked)?;
    let machine = args.machine.probe()?;
    let grader = Grader::new(&lab, &machine, args.seed.unwrap_or(lab.seed))?;
    let submission = unpacked.and_then(|unpacked| unpacked.arrange(&lab.files));
    let options = explain::Options { jobs: jobs_or_default(args.jobs), whole_scores: false };
    // The bar draws on stderr, and only if that is a terminal.
    let style = ProgressStyle::with_template("Trying edits {wide_bar} {pos} of at most {len}")?;
    let bar = ProgressBar::no_length().with_style(style);
    let explanation = explain::explain(&grader, submission, &options, &|tries, budget| {
        bar.set_length(budget as u64);
        bar.set_position(tries as u64);
    });
    bar.finish_and_clear();
    let explanation = explanation?.for_student(args.show_fix);
    print(&match args.format {
        Format::Text => {
            let command = |name| command(name, &args.path, args.lab.as_deref(), args.seed);
            repair::explain::report::render(
                &explanation,
                &command("check"),
                &command("explain"),
                window(),
            )
        }
        Format::Json => json(&explanation)?,
    })?;
    Ok(match explanation.score {
        None => ExitCode::from(COULD_NOT_GRADE),
        Some(_) if explanation.fixes.is_empty() && explanation.unsolved.is_none() => {
            ExitCode::SUCCESS
        }
        Some(_) => ExitCode::from(SOME_CASE_FAILED),
    })
}
