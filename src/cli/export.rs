//! `grader export`: a lab, packed for a platform or for students.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use rand::TryRng;
use rand::rngs::SysRng;

use super::{export_student, print, tell};
use course::export::gradescope::{self, Autograder};
use engine::folder::Folder;
use engine::lab::Lab;
use engine::report::inert;
use engine::result::round;
use engine::scratch;
use engine::yaml::suggestion;

const EXAMPLES: &str = "Examples:
  grader export gradescope --lab twist
  grader export gradescope --lab twist --part design
  grader export gradescope --lab ./my-c-lab --apt build-essential
  grader export gradescope --lab ghost --binary ./linux/grader";

const NO_LICENCES: &str = "note: this `grader` has no `licenses` folder, so the zip has none. To \
    pass the zip on to others, export with the program from the wheel or the archive.";

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader export student --lab ./my-lab
  grader export gradescope --lab twist")]
pub struct Args {
    #[command(subcommand)]
    audience: Audience,
}

#[derive(clap::Subcommand, Debug)]
enum Audience {
    /// Write the zip that Gradescope takes as an autograder
    Gradescope(GradescopeArgs),
    /// Write a pack that students may have: the lab without its solution and its hidden cases
    Student(export_student::Args),
}

#[derive(clap::Args, Debug)]
#[command(after_help = EXAMPLES)]
struct GradescopeArgs {
    /// twist, scrabble, ghost or a lab's folder
    #[arg(long, value_name = "NAME|DIR")]
    lab: String,

    /// Grade only this part, out of its own points
    #[arg(long, value_name = "NAME")]
    part: Option<String>,

    /// Deals the puzzles [default: the seed of the zip that this replaces, or else a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Where to write the zip [default: LAB-gradescope.zip]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    /// The x86-64 Linux `grader` to put in the zip [default: this one]
    #[arg(long, value_name = "PATH")]
    binary: Option<PathBuf>,

    /// An Ubuntu package that the lab needs, such as a compiler; may be repeated
    #[arg(long, value_name = "PACKAGE")]
    apt: Vec<String>,

    /// The timeout that the assignment has on Gradescope
    #[arg(long, value_name = "MINUTES", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..=40))]
    timeout: u32,
}

pub fn run(args: Args) -> Result<ExitCode> {
    match args.audience {
        Audience::Gradescope(args) => for_gradescope(args),
        Audience::Student(args) => export_student::run(args),
    }
}

fn for_gradescope(args: GradescopeArgs) -> Result<ExitCode> {
    let lab = Lab::open(&args.lab)?;
    let part = args.part.as_deref();
    let points = points(&lab, part)?;
    let program = match args.binary {
        Some(path) => path,
        None => std::env::current_exe().context("cannot find this program's own file")?,
    };
    let licences = gradescope::program::licences(&program);
    let program = gradescope::program::read(&program)?;
    if licences.is_none() {
        tell(NO_LICENCES);
    }
    let out = args.out.unwrap_or_else(|| default_name(&lab, part, "gradescope"));
    let seed = choose_seed(args.seed, &out)?;
    let autograder = Autograder {
        lab: &lab,
        part,
        seed,
        timeout_minutes: args.timeout,
        packages: &args.apt,
        program,
        licences: licences.as_deref().map(Folder::read).transpose()?.unwrap_or_default(),
    };
    write_privately(&out, &autograder.zip(&out)?)
        .with_context(|| format!("cannot write {}", out.display()))?;
    print(&inert(&format!(
        "Wrote {}. Upload it under Configure Autograder, and set the autograder's points to {points}.\n\
         Keep the zip and its seed from students. `grader check --seed {seed}` deals the same puzzles.\n",
        out.display()
    )))?;
    Ok(ExitCode::SUCCESS)
}

fn points(lab: &Lab, part: Option<&str>) -> Result<f64> {
    let parts = || lab.cases.iter().map(|case| case.part.as_str()).unique();
    if let Some(part) = part.filter(|part| !parts().contains(part)) {
        bail!("the lab has no part `{part}`. {}", suggestion(part, parts()));
    }
    let chosen = lab.cases.iter();
    let chosen = chosen.filter(|case| part.is_none_or(|part| case.part == part));
    Ok(round(chosen.map(|case| case.points.0).sum()))
}

pub fn default_name(lab: &Lab, part: Option<&str>, audience: &str) -> PathBuf {
    let stem = [lab.name.as_str()].into_iter().chain(part).join("-");
    let stem = stem.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    format!("{stem}-{audience}.zip").into()
}

/// An earlier export's seed is kept, so that a regrade deals the same puzzles.
fn choose_seed(given: Option<u64>, out: &Path) -> Result<u64> {
    let earlier = out.exists().then(|| gradescope::seed_in(out)).transpose();
    let earlier = earlier.with_context(|| {
        format!(
            "will not replace {}, which is not an earlier export. Move it, or give --out",
            out.display()
        )
    })?;
    if given.is_none() && earlier.is_some() {
        tell("note: keeping the seed of the zip that this replaces.");
    }
    match given.or(earlier) {
        Some(seed) => Ok(seed),
        // 53 bits, which any reader of JSON holds exactly.
        None => Ok(SysRng.try_next_u64().context("cannot draw a seed")? >> 11),
    }
}

/// All or nothing, and for its owner's eyes only.
fn write_privately(path: &Path, content: &[u8]) -> Result<()> {
    let _running = scratch::unless_interrupted();
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
    file.write_all(content)?;
    file.persist(path)?;
    Ok(())
}
