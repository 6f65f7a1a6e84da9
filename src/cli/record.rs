//! `grader record`: a game with the solution, written down as a case.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};

use super::machine::MachineArgs;
use super::verify::reference_program;
use super::{SOME_CASE_FAILED, keyboard, print, tell};
use crate::interactive::Solution;
use crate::interactive::case_file::RecordedGame;
use engine::execute::{Earlier, Target, calibrated, run_case};
use engine::interactive::{self, LiveGame};
use engine::judge::agrees::Literals;
use engine::lab::Lab;
use engine::lab::spec::CaseFile;
use engine::report::inert;
use engine::report::side_by_side::as_seen;
use engine::transcript::{Stop, Turn};
use engine::yaml;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader record                                  in a lab's folder
  grader record ./my-lab --id bad-amount --name 'A bad amount is asked for again'
  grader record scrabble --out hand.yaml -- provide

The case is written when the game ends, or at Ctrl-D. Ctrl-C writes nothing.
Exit status: 0 if the solution passes the new case, 1 if it crashed or does not, 2 if it could not record.")]
pub struct Args {
    /// A lab's folder, or twist, scrabble or ghost
    #[arg(default_value = ".")]
    lab: String,

    /// The id of the new case [default: recorded-1, or the next that is free]
    #[arg(long, value_parser = parse_id)]
    id: Option<String>,

    /// A sentence that is true of a right program
    #[arg(long, value_name = "TEXT", default_value = "The program plays the recorded game")]
    name: String,

    /// The file to make [default: ID.yaml in the lab's folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// Play this submission [default: the lab's solution]
    #[arg(long, value_name = "PATH")]
    solution: Option<PathBuf>,

    /// Deals other puzzles [default: the lab's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Arguments for the program [default: those with which the lab starts a game]
    #[arg(last = true, value_name = "ARG")]
    args: Vec<String>,

    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let lab = Lab::open(&args.lab)?;
    let (id, path) = args.destination(&lab)?;
    let solution = Solution::open(&lab, args.solution.as_deref(), reference_program)?;
    let seed = args.seed.unwrap_or(lab.seed);
    let dealt = lab.deal(seed)?;
    let machine = args.machine.probe()?;
    let target = &Target::new(&lab, &machine, &dealt, seed, solution.author())?;
    let variables = &calibrated(target)?.1;
    let program_args = &interactive::arguments(&lab, variables, &args.args)?;
    let launch = interactive::launch(target, variables, program_args, 0)?;

    tell("note: recording. Ctrl-D saves the game so far, and Ctrl-C drops it.");
    let mut turns = converse(LiveGame::open(target, launch)?)?;
    let crash = turns.pop_if(|turn| !matches!(turn.stop(), Stop::Waiting | Stop::Exited(_)));
    if turns.is_empty() {
        tell("The solution failed at its start, so there is nothing to record.");
        return Ok(ExitCode::from(SOME_CASE_FAILED));
    }
    let literals = match &solution {
        Solution::Submitted(submission) => Literals::of(submission.folder()),
        Solution::Reference { .. } => Literals::default(),
    };
    let game =
        RecordedGame { target, variables, seed, args: program_args, turns: &turns, literals };
    let text = game.as_case_file(&id, &args.name)?;
    let shown = path.display().to_string();
    if let Err(error) = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()))
    {
        print(&inert(&text))?;
        return Err(error).context(format!("cannot make {shown}, so the case is printed above"));
    }
    tell(&format!(
        "Wrote the case `{id}` to {shown}. Add that file to `case_files` in lab.yaml, and read it through."
    ));
    let trouble = match prove(&args.lab, &solution, &game, &shown, &text) {
        Err(error) => format!("the solution does not pass it when played again: {error:#}"),
        Ok(()) if crash.is_some() => {
            "the solution failed on the last entry, which is left out.".to_owned()
        }
        Ok(()) => return Ok(ExitCode::SUCCESS),
    };
    tell(&format!("warning: {trouble}"));
    Ok(ExitCode::from(SOME_CASE_FAILED))
}

/// Fails unless the file loads and the solution passes its case.
fn prove(
    lab: &str,
    solution: &Solution,
    game: &RecordedGame,
    path: &str,
    text: &str,
) -> Result<()> {
    let (mut lab, file): (_, CaseFile) = (Lab::open(lab)?, yaml::from_file(path, text)?);
    lab.dialogues.extend(file.dialogues.into_iter().map(|(name, steps)| (name.text, steps)));
    let dealt = lab.deal(game.seed)?;
    let target = Target::new(&lab, game.target.runner(), &dealt, game.seed, solution.author())?;
    for case in &file.cases {
        if let Some(failure) = run_case(&target, case, &Earlier::default())?.failure {
            bail!(failure.fault.message);
        }
    }
    Ok(())
}

fn converse(mut game: LiveGame) -> Result<Vec<Turn>> {
    loop {
        print(&inert(&game.turns().last().map(as_seen).unwrap_or_default()))?;
        if game.is_waiting()
            && let Some(line) = keyboard::next_line_shown()?
        {
            game.play(&line)?;
        } else {
            return Ok(game.turns().to_vec());
        }
    }
}

impl Args {
    /// Checked before the game, so that none is played in vain.
    fn destination(&self, lab: &Lab) -> Result<(String, PathBuf)> {
        let folder = lab.source.folder().unwrap_or(Path::new(""));
        let file_for = |id: &str| folder.join(format!("{id}.yaml"));
        let is_taken = |path: &Path| path.symlink_metadata().is_ok();
        let is_free = |id: &String| lab.index_of(id).is_none() && !is_taken(&file_for(id));
        let id = match &self.id {
            Some(id) if lab.index_of(id).is_some() => {
                bail!("the lab has a case `{id}`. Choose another --id.")
            }
            Some(id) => id.clone(),
            None => {
                (1..).map(|number| format!("recorded-{number}")).find(is_free).unwrap_or_default()
            }
        };
        let path = self.out.clone().unwrap_or_else(|| file_for(&id));
        ensure!(
            !is_taken(&path),
            "{} exists, and is left as it is. Choose another --id or --out.",
            path.display()
        );
        let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
        if let Some(parent) = parent.filter(|parent| !parent.is_dir()) {
            bail!("there is no folder {} to write the case in.", parent.display());
        }
        Ok((id, path))
    }
}

fn parse_id(text: &str) -> Result<String, &'static str> {
    let fits = |character: char| character.is_alphanumeric() || "-_".contains(character);
    (!text.is_empty() && text.chars().all(fits))
        .then(|| text.to_owned())
        .ok_or("an id is letters, digits, - and _, such as bad-amount")
}
