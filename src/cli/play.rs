//! `grader play`: a student's game by hand, with the lab's files in place.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

use super::check::open_lab;
use super::machine::MachineArgs;
use super::{SOME_CASE_FAILED, keyboard, print, tell};
use engine::execute::{Author, Halt, Target};
use engine::interactive::{self, colours::Colours};
use engine::judge::{Fault, stop};
use engine::lab::Lab;
use engine::report::inert;
use engine::submission::{self, Submission};
use engine::transcript::Stop;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader play .
  grader play twist.py --seed 7
  grader play scrabble.py -- random

Ctrl-D or Ctrl-C leaves the game.
Exit status: 0 if the program ended well or you left, 1 if it failed, 2 if it could not be run.")]
pub struct Args {
    /// A folder, a single file, a zip or a tar.gz
    path: PathBuf,

    /// twist, scrabble, ghost, a lab's folder or a pack [default: found from the file names]
    #[arg(long, value_name = "NAME|DIR|ZIP")]
    lab: Option<String>,

    /// Make the same random choices on every run [default: new ones each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Arguments for the program
    #[arg(last = true, value_name = "ARG")]
    args: Vec<String>,

    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (lab, submission) = open(&args.path, args.lab.as_deref())?;
    let seed = args.seed.unwrap_or_else(fresh_seed);
    let variables = interactive::uncalibrated(&lab, &lab.deal(seed)?)?;
    let machine = args.machine.probe()?;
    let target = Target::new(&lab, &machine, &variables, seed, Author::Student(&submission))?;
    let mut launch = match interactive::launch(&target, &variables, &args.args, 0) {
        Err(Halt::Failed(failure)) => return Ok(failed(&failure.fault)),
        other => other?,
    };
    interactive::use_full_lists(&lab, &mut launch, |_, _| false)?;
    launch.shows_traceback = true;
    if args.seed.is_none() {
        tell(&format!("note: to play this same game again, add --seed {seed}."));
    }

    let mut session = machine.open(&launch)?;
    let mut colours = std::io::stdout().is_terminal().then(Colours::default);
    let mut reply = session.read()?;
    loop {
        print(&match &mut colours {
            Some(colours) => colours.filter(session.raw_reply()),
            None => inert(&reply.text),
        })?;
        if reply.stop != Stop::Waiting {
            break;
        }
        let Some(line) = keyboard::next_line_shown()? else {
            return Ok(ExitCode::SUCCESS);
        };
        reply = session.send(&line)?;
    }
    if !reply.text.is_empty() && !reply.text.ends_with('\n') {
        print("\n")?;
    }
    Ok(match (&reply.stop, stop::failure(&reply.stop, "Here")) {
        // Its traceback has said what happened.
        (Stop::Raised(raised), Some(fault)) if reply.text.contains(&raised.kind) => advised(&fault),
        (_, Some(fault)) => failed(&fault),
        (Stop::Exited(code @ 1..), _) => {
            failed(&Fault::new(format!("Your program ended with exit status {code}.")))
        }
        _ => ExitCode::SUCCESS,
    })
}

/// The lab and the submission at `path`. Tells of each repair to its packing.
pub fn open(path: &Path, lab: Option<&str>) -> Result<(Lab, Submission)> {
    let unpacked = submission::unpack(path);
    let lab = open_lab(lab, path, &unpacked)?;
    let submission = unpacked
        .and_then(|unpacked| unpacked.arrange(&lab.files))
        .with_context(|| format!("cannot open {}", path.display()))?;
    for note in submission.notes() {
        tell(&format!("note: {note}"));
    }
    Ok((lab, submission))
}

pub fn failed(fault: &Fault) -> ExitCode {
    tell(&fault.message.replace('\n', "\n  │ "));
    advised(fault)
}

fn advised(fault: &Fault) -> ExitCode {
    if let Some(hint) = &fault.hint {
        tell(&format!("hint: {hint}"));
    }
    ExitCode::from(SOME_CASE_FAILED)
}

/// Short enough to type again.
fn fresh_seed() -> u64 {
    rand::Rng::next_u64(&mut rand::make_rng::<rand_chacha::ChaCha8Rng>()) % 1_000_000
}
