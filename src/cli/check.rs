//! `grader check`: one submission, one report.

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, anyhow};

use super::machine::MachineArgs;
use super::{COULD_NOT_GRADE, SOME_CASE_FAILED, jobs_or_default, print, tell};
use engine::grade::{Grader, Options};
use engine::judge::source::FILE_MISSING;
use engine::lab::{self, Lab};
use engine::report::text::Commands;
use engine::report::{self, Window};
use engine::result::{CaseResult, Grade, NOT_OPENED, Verdict, Visibility};
use engine::submission::{self, Problem, Unpacked};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader check ./student_submission
  grader check twist.zip --format json
  grader check . --format junit > report.xml
  grader check . --lab twist --part design
  grader check . --case repeat-word --seed 7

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

    /// The form of the report
    #[arg(long, value_enum, default_value_t)]
    format: Format,

    /// Cases to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// Grade only this case; may be repeated
    #[arg(long = "case", value_name = "ID")]
    cases: Vec<String>,

    /// Grade only this part, out of its own points
    #[arg(long, value_name = "NAME")]
    part: Option<String>,

    /// Report and count hidden cases too. Not for a student's eyes
    #[arg(long)]
    show_hidden: bool,

    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug, Default)]
enum Format {
    #[default]
    Text,
    Json,
    Html,
    Junit,
    Gradescope,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let unpacked = match submission::unpack(&args.path) {
        Err(Problem::Machine(error)) => return Err(error),
        other => other,
    };
    if args.lab.is_none() && detect(&unpacked).is_none() {
        return without_a_lab(&args.path, unpacked);
    }
    // Neither needs the other, and together they are much of a short check.
    let (machine, dealt) = std::thread::scope(|scope| {
        let dealing = scope.spawn(|| -> Result<_> {
            let lab = open_lab(args.lab.as_deref(), &args.path, &unpacked)?;
            let seed = args.seed.unwrap_or(lab.seed);
            lab.check_seed(seed)?;
            let dealt = lab.deal(seed)?;
            Ok((lab, seed, dealt))
        });
        (args.machine.probe(), dealing.join())
    });
    let (lab, seed, dealt) =
        dealt.map_err(|_| anyhow!("the grader has a bug, which stopped it reading the lab"))??;
    let machine = machine?;
    let options = Options {
        jobs: jobs_or_default(args.jobs),
        cases: args.cases.clone(),
        part: args.part.clone(),
    };
    let whole =
        Grader::with_deal(&lab, &machine, seed, dealt)?.grade_unpacked(unpacked, &options)?;
    let grade = if args.show_hidden { whole.clone() } else { whole.for_student() };
    // Gradescope hides cases by itself, and needs them all for the mark.
    let reported = match args.format {
        Format::Gradescope => &whole,
        _ => &grade,
    };
    match whole.cases.len() - reported.cases.len() {
        0 => {}
        1 => tell("note: this report and its score leave out 1 hidden case. --show-hidden has it."),
        hidden => tell(&format!(
            "note: this report and its score leave out {hidden} hidden cases. --show-hidden has them."
        )),
    }
    let commands = args.commands(&lab, &grade);
    print(&match args.format {
        Format::Text => report::text::render_in(&grade, &commands, window()),
        Format::Json => json(&grade)?,
        Format::Html => report::html::page(&grade, commands.check.as_deref())?,
        Format::Junit => report::junit::render(&grade)?,
        Format::Gradescope => json(&report::gradescope::results(reported))?,
    })?;
    if super::is_github_actions() {
        tell_github(&grade, &args.path);
    }
    Ok(exit_code(reported))
}

/// A CI log takes `##[` anywhere in a line for a command. Escaped, it reads back the same.
pub fn json(report: &impl serde::Serialize) -> Result<String> {
    Ok(serde_json::to_string_pretty(report)?.replace("##[", r"#\u0023[") + "\n")
}

/// Annotations go to stderr, which GitHub also reads, so that stdout stays one report.
fn tell_github(grade: &Grade, submission: &Path) {
    let annotations = report::github::annotations(grade, |file| in_repository(submission, file));
    // These are the only lines that are meant as commands, so they do not go through `tell`.
    let _ = writeln!(std::io::stderr(), "{}", annotations.join("\n"));
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY") else {
        return;
    };
    let summary = report::github::summary(grade);
    let file = File::options().create(true).append(true).open(&path);
    if let Err(error) = file.and_then(|mut file| file.write_all(summary.as_bytes())) {
        tell(&format!("warning: cannot write the job summary to {}: {error}", path.display()));
    }
}

/// The path of one of a submission's files from the top of the repository, if it is a file there.
fn in_repository(submission: &Path, file: &str) -> Option<String> {
    let top = PathBuf::from(std::env::var_os("GITHUB_WORKSPACE")?);
    let path = match submission.ends_with(file) {
        true => submission.to_owned(),
        false => submission.join(file),
    };
    let path = path.canonicalize().ok().filter(|path| path.is_file())?;
    let within = path.strip_prefix(top.canonicalize().ok()?).ok()?;
    within.to_str().map(str::to_owned)
}

/// Files that cannot be opened are the student's result, even though they point to no lab.
pub fn without_a_lab(path: &Path, unpacked: Result<Unpacked, Problem>) -> Result<ExitCode> {
    match unpacked.and_then(|unpacked| unpacked.arrange(&[])) {
        Ok(_) => Err(unknown_lab(path, &expected_files())),
        Err(Problem::Machine(error)) => Err(error),
        Err(Problem::Refused(why)) => {
            tell(&format!(
                "{NOT_OPENED}. {why} For a report with a score, name the lab with --lab."
            ));
            Ok(ExitCode::from(SOME_CASE_FAILED))
        }
    }
}

/// The lab that was named, or else the one that the submission's file names point to.
pub fn open_lab(
    named: Option<&str>,
    path: &Path,
    unpacked: &Result<Unpacked, Problem>,
) -> Result<Lab> {
    match (named.or_else(|| detect(unpacked)), unpacked) {
        (Some(name), _) => Lab::open(name),
        (None, Ok(_)) => Err(unknown_lab(path, &expected_files())),
        (None, Err(problem)) => Err(unknown_lab(path, &problem.to_string())),
    }
}

pub fn detect(unpacked: &Result<Unpacked, Problem>) -> Option<&'static str> {
    let unpacked = unpacked.as_ref().ok()?;
    lab::detect(|file| unpacked.holds(file))
}

fn expected_files() -> String {
    let [others @ .., last] = lab::BUILT_IN.map(|name| format!("{name}.py"));
    format!("It should hold {} or {last}, and only one of them.", others.join(", "))
}

fn unknown_lab(path: &Path, why: &str) -> anyhow::Error {
    anyhow!("cannot tell which lab {} is for. {why} Name the lab with --lab.", path.display())
}

fn exit_code(grade: &Grade) -> ExitCode {
    let has = |verdict| grade.cases.iter().any(|case| case.verdict == verdict);
    if has(Verdict::Error) {
        ExitCode::from(COULD_NOT_GRADE)
    } else if has(Verdict::Fail) || has(Verdict::Skipped) {
        ExitCode::from(SOME_CASE_FAILED)
    } else {
        ExitCode::SUCCESS
    }
}

impl Args {
    fn commands(&self, lab: &Lab, grade: &Grade) -> Commands {
        let command = |name| command(name, &self.path, self.lab.as_deref(), self.seed);
        let can_explain = lab.script().is_some() && grade.cases.iter().any(is_worth_explaining);
        Commands {
            check: Some(command("check") + if self.show_hidden { " --show-hidden" } else { "" }),
            explain: can_explain.then(|| command("explain")),
        }
    }
}

/// A fix can be searched for where the program ran, or would have but for its syntax.
fn is_worth_explaining(case: &CaseResult) -> bool {
    let has_files = ![NOT_OPENED, FILE_MISSING].map(Some).contains(&case.cause.as_deref());
    case.verdict == Verdict::Fail && case.visibility == Visibility::Visible && has_files
}

/// The command line that gives the same puzzles again.
pub fn command(name: &str, path: &Path, lab: Option<&str>, seed: Option<u64>) -> String {
    let mut words = vec!["grader".to_owned(), name.to_owned(), path.display().to_string()];
    words.extend(lab.iter().flat_map(|lab| ["--lab".to_owned(), lab.to_string()]));
    words.extend(seed.iter().flat_map(|seed| ["--seed".to_owned(), seed.to_string()]));
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

/// The size of the terminal, if stdout is one.
pub fn window() -> Option<Window> {
    let size = rustix::termios::tcgetwinsize(std::io::stdout()).ok()?;
    let known = |size: u16, usual| if size == 0 { usual } else { size.into() };
    Some(Window { columns: known(size.ws_col, 80), rows: known(size.ws_row, 24) })
}
