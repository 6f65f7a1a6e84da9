//! `grader compare`: a student's program beside the lab's solution.

use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use itertools::Itertools;

use super::machine::MachineArgs;
use super::play::{failed, open};
use super::verify::reference_program;
use super::{SOME_CASE_FAILED, jobs_or_default, keyboard, print, tell};
use crate::interactive::Solution;
use engine::execute::{Author, Earlier, Halt, Target};
use engine::grade::{Grader, Options};
use engine::interactive::{self, LiveGame, pair};
use engine::lab::{Case, Lab};
use engine::report::inert;
use engine::report::side_by_side::Columns;
use engine::result::{CaseResult, Verdict, Visibility};
use engine::yaml::suggestion;

const TITLES: [&str; 2] = ["Your program", "The solution"];
const WIDTH_WITHOUT_TERMINAL: u16 = 120;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader compare .                       type the moves yourself; Ctrl-D leaves
  grader compare . --case repeat-word    replay a case
  grader compare scrabble.py -- provide

Exit status: 0, or 1 if the case fails or your program cannot start, 2 if it could not compare.")]
pub struct Args {
    /// A folder, a single file, a zip or a tar.gz
    path: PathBuf,

    /// twist, scrabble, ghost or a lab's folder [default: found from the file names]
    #[arg(long, value_name = "NAME|DIR")]
    lab: Option<String>,

    /// Take the input from this case [default: what you type]
    #[arg(long, value_name = "ID", conflicts_with = "args")]
    case: Option<String>,

    /// Deals other puzzles [default: the lab's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Compare with this submission [default: the lab's solution]
    #[arg(long, value_name = "PATH")]
    solution: Option<PathBuf>,

    /// Let --case name a hidden case. Not for a student's eyes
    #[arg(long)]
    show_hidden: bool,

    /// The width of both columns together [default: the terminal's]
    #[arg(long, value_name = "N")]
    width: Option<NonZeroU16>,

    /// Arguments for both programs [default: those with which the lab starts a game]
    #[arg(last = true, value_name = "ARG")]
    args: Vec<String>,

    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let (lab, submission) = open(&args.path, args.lab.as_deref())?;
    let case = args.case.as_ref().map(|id| args.find_case(&lab, id)).transpose()?;
    let solution = Solution::open(&lab, args.solution.as_deref(), reference_program)?;
    let seed = args.seed.unwrap_or(lab.seed);
    let dealt = lab.deal(seed)?;
    let machine = args.machine.probe()?;
    let student = Target::new(&lab, &machine, &dealt, seed, Author::Student(&submission))?;
    let solution = Target::new(&lab, &machine, &dealt, seed, solution.author())?;
    let variables = interactive::uncalibrated(&lab, &dealt)?;
    if let Err(Halt::Failed(failure)) = interactive::launch(&student, &variables, &[], 0) {
        return Ok(failed(&failure.fault));
    }
    interactive::launch(&solution, &variables, &[], 0)
        .map_err(anyhow::Error::from)
        .context("the solution cannot start")?;

    let Some(case) = case else {
        return args.live(&student, &solution);
    };
    let grader = Grader::with_deal(&lab, &machine, seed, dealt.clone())?;
    let (result, earlier) = args.grade(&grader, &lab, case)?;
    let [own, right] = pair::replay(&student, &solution, case, &earlier)?;
    let columns = args.columns();
    print(&columns.heading(TITLES))?;
    for index in 0..own.len().max(right.len()) {
        print(&columns.turn([own.get(index), right.get(index)]))?;
    }
    conclude(&result)
}

impl Args {
    fn find_case<'a>(&self, lab: &'a Lab, id: &str) -> Result<&'a Case> {
        let is_open = |case: &&Case| self.show_hidden || case.visibility == Visibility::Visible;
        match lab.index_of(id).map(|index| &lab.cases[index]) {
            Some(case) if is_open(&case) => Ok(case),
            Some(_) => {
                bail!("the case `{id}` is hidden. An instructor can replay it with --show-hidden.")
            }
            None => {
                let ids = lab.cases.iter().filter(is_open).map(|case| case.id.text.as_str());
                bail!("the lab has no case `{id}`. {}", suggestion(id, ids))
            }
        }
    }

    /// The result that `check` gives, and the verdicts by which the case chooses its input.
    fn grade(&self, grader: &Grader, lab: &Lab, case: &Case) -> Result<(CaseResult, Earlier)> {
        let before = lab.prerequisites(case).into_iter().map(|index| &lab.cases[index]);
        let options = Options {
            jobs: jobs_or_default(None),
            cases: before.chain([case]).map(|case| case.id.text.clone()).collect(),
            ..Options::default()
        };
        let results = grader.grade(&self.path, &options)?.cases;
        let passed = results
            .iter()
            .filter(|result| matches!(result.verdict, Verdict::Pass | Verdict::Review));
        let earlier =
            Earlier { passed: passed.map(|result| result.id.clone()).collect(), crash: None };
        let result = results.into_iter().find(|result| result.id == case.id.text);
        Ok((result.context("the case was not graded")?, earlier))
    }

    fn live<'a>(&self, student: &'a Target<'a>, solution: &'a Target<'a>) -> Result<ExitCode> {
        let lab = student.lab;
        if (lab.spec.fixtures.keys()).any(|name| pair::is_made_for_the_program(lab, name)) {
            tell(
                "note: the words are invented, so that both programs must answer alike. Their openings may differ.",
            );
        }
        if self.args.is_empty()
            && let moves @ [_, ..] = pair::good_moves(solution)?.as_slice()
        {
            tell(&format!("note: good entries, one a line: {}", moves.iter().join(", ")));
        }
        let mut games = [pair::start(student, &self.args)?, pair::start(solution, &self.args)?];
        let columns = self.columns();
        print(&columns.heading(TITLES))?;
        print(&columns.turn(games.each_ref().map(|game| game.turns().first())))?;
        while games.iter().any(LiveGame::is_waiting) {
            if keyboard::echoes() {
                print("Type for both: ")?;
            }
            let Some(line) = keyboard::next_line()? else {
                print(if keyboard::echoes() { "\n" } else { "" })?;
                break;
            };
            let [own, right] = &mut games;
            print(&self.columns().turn([own.play(&line)?, right.play(&line)?]))?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn columns(&self) -> Columns {
        let window = rustix::termios::tcgetwinsize(std::io::stdout()).ok();
        let width = (self.width)
            .or(window.and_then(|window| NonZeroU16::new(window.ws_col)))
            .or_else(|| std::env::var("COLUMNS").ok()?.parse().ok());
        Columns::within(width.map_or(WIDTH_WITHOUT_TERMINAL, u16::from).into())
    }
}

fn conclude(result: &CaseResult) -> Result<ExitCode> {
    let (label, code) = match result.verdict {
        Verdict::Pass => ("PASS", 0),
        Verdict::Review => ("REVIEW", 0),
        Verdict::Fail => ("FAIL", SOME_CASE_FAILED),
        Verdict::Skipped => ("SKIPPED", SOME_CASE_FAILED),
        Verdict::Error => bail!("{}", result.message),
    };
    let mut text = format!("\n{label} {}: {}\n", result.id, result.name);
    let details = [
        ("Problem", Some(&result.message).filter(|text| !text.is_empty())),
        ("Expected", result.expected.as_ref()),
        ("Hint", result.hint.as_ref()),
    ];
    for (name, detail) in details {
        text.extend(
            detail
                .map(|detail| format!("  {name:10}{}\n", detail.replace('\n', "\n            │ "))),
        );
    }
    print(&inert(&text))?;
    Ok(ExitCode::from(code))
}
