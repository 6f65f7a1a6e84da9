//! The command line: the only stage that prints.

mod check;
mod class;
mod compare;
mod completions;
mod doctor;
mod explain;
mod export;
mod export_student;
mod keyboard;
mod labs;
mod late;
mod machine;
mod merge;
mod mutate;
mod new;
mod own_programs;
mod play;
mod publish;
mod record;
mod review;
mod schema;
mod verify;

use std::io::Write;
use std::process::ExitCode;
use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use clap::{Parser, Subcommand};

use engine::report::github::CommandGuard;

const SOME_CASE_FAILED: u8 = 1;
const COULD_NOT_GRADE: u8 = 2;

/// Grades interactive course labs by what a program does, whatever words it uses.
#[derive(Parser)]
#[command(name = "grader", version)]
#[command(after_help = "Examples:
  grader check twist.py                        grade your own work
  grader explain twist.py                      find the line at fault
  grader labs twist                            see what to hand in, and what earns points
  grader class submissions.zip --out marks     grade a class
  grader export gradescope --lab twist         make a Gradescope autograder

Each command has more: `grader check --help`.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Grade one submission
    Check(check::Args),
    /// Find the line at fault in a Python submission, and what fixing it would earn
    Explain(explain::Args),
    /// Show a submission beside the lab's solution, on the same puzzle and input
    Compare(compare::Args),
    /// Play a submission by hand, with the lab's word lists in place
    Play(play::Args),
    /// Grade a whole class, from the LMS download to the gradebook
    Class(class::Args),
    /// Decide what the cases of a graded class leave to a person
    Review(review::Args),
    /// Put together the shards of a class
    #[command(after_help = "Examples:\n  grader merge part-* --out lab7")]
    Merge(merge::Args),
    /// Play a lab's solution, and write the game down as a case
    Record(record::Args),
    /// Prove a lab's cases on its solution and on submissions known to be right or wrong
    Verify(verify::Args),
    /// Write a working lab to start from
    New(new::Args),
    /// Print the JSON Schema of lab files, for an editor
    Schema(schema::Args),
    /// Say what protection this machine gives, and how to get more
    #[command(after_help = "Examples:\n  grader doctor\n  grader doctor --python python3.12")]
    Doctor(doctor::Args),
    /// List the labs, their files and their cases
    Labs(labs::Args),
    /// Pack a lab for students or for Gradescope
    Export(export::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

pub fn main() -> ExitCode {
    if let Some(code) = sandbox::helper_main() {
        return code;
    }
    let cli = Cli::parse();
    sandbox::end_runs_on_interrupt();
    engine::lab::run_own_programs_with(own_programs::run);
    let result = match cli.command {
        Command::Check(args) => check::run(args),
        Command::Explain(args) => explain::run(args),
        Command::Compare(args) => compare::run(args),
        Command::Play(args) => play::run(args),
        Command::Class(args) => class::run(args),
        Command::Review(args) => review::run(args),
        Command::Merge(args) => merge::run(args),
        Command::Record(args) => record::run(args),
        Command::Verify(args) => verify::run(args),
        Command::New(args) => new::run(args),
        Command::Schema(args) => schema::run(args),
        Command::Doctor(args) => doctor::run(args),
        Command::Labs(args) => labs::run(args),
        Command::Export(args) => export::run(args),
        Command::Completions(args) => completions::run(args),
    };
    result.unwrap_or_else(|error| {
        tell(&format!("error: {error:#}"));
        ExitCode::from(COULD_NOT_GRADE)
    })
}

/// Writes to stdout, in colour if it is a terminal. A reader that has gone away is no error.
fn print(text: &str) -> Result<()> {
    static GUARD: Mutex<CommandGuard> = Mutex::new(CommandGuard::new());
    let mut guard = GUARD.lock().unwrap_or_else(PoisonError::into_inner);
    match anstream::stdout().write_all(fit_for_the_log(text, &mut guard).as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

/// Writes a line to stderr, if that can be done.
fn tell(line: &str) {
    let line = fit_for_the_log(&engine::report::inert(line), &mut CommandGuard::new());
    let _ = writeln!(anstream::stderr(), "{line}");
}

fn is_github_actions() -> bool {
    std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

fn fit_for_the_log(text: &str, guard: &mut CommandGuard) -> String {
    if is_github_actions() { guard.pass(text) } else { text.to_owned() }
}

fn jobs_or_default(jobs: Option<std::num::NonZeroUsize>) -> usize {
    jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
}
