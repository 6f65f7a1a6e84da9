//! Drafts a lab from a solution and a few typed runs, or one case from a recorded game.
//!
//! `search` plays more games, the engine's `Reader` tells results from wording, `steps` and `cases`
//! write them down, and the draft is then tried on the solution, an empty program and planted faults.

mod cases;
mod changes;
mod coverage;
mod files;
mod plan;
mod search;
mod solution;
mod steps;
pub mod yaml;

use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::verify::mutate::Bench;
use cases::{Case, Reason};
use coverage::Coverage;
use engine::execute::{Author, Player, Target};
use engine::grade::{Grader, Options};
use engine::judge::agrees::{Literals, Reader, Standing};
use engine::judge::stop;
use engine::lab::step::Start;
use engine::patch::{self, Edit};
use engine::result::Verdict;
use engine::runner::Runner;
use engine::submission::Submission;
use engine::transcript::{END_OF_INPUT, Stop, Turn};
use files::LabFiles;
use search::{Played, Search};
use solution::Solution;
use steps::Writer;

/// Many changed entries make a solution loop, so each try gets little time.
const CPU_SECONDS_TO_TRY: f64 = 1.0;
const MOST_FAULTS: usize = 120;
const RUNS_AROUND_A_RECORDING: usize = 40;

/// One run's entries, and where they were read from.
pub struct Typed {
    pub source: String,
    pub entries: Vec<String>,
}

pub struct Draft {
    /// Each by its path in the lab's folder.
    pub files: Vec<(String, Vec<u8>)>,
    pub cases: usize,
    pub games_tried: usize,
    /// The solution shows no result but its words, so the cases ask for those.
    pub asks_for_wording: bool,
    pub unreached: Vec<String>,
    /// `None` unless the solution is in Python.
    pub faults_planted: Option<usize>,
    pub uncaught: Vec<Edit>,
}

pub fn lab(runner: &dyn Runner, name: &str, solution: &Path, typed: &[Typed]) -> Result<Draft> {
    let solution = Solution::open(solution)?;
    let files = LabFiles::new(name, &solution)?;
    let lab = files.open_without_cases()?;
    let (right, dealt) = (files.submission(&lab)?, lab.deal(lab.seed)?);
    let mut target = Target::new(&lab, runner, &dealt, lab.seed, Author::Student(&right))?;
    let start = &Start::default();
    let no_entries = [Typed { source: "no entries".to_owned(), entries: Vec::new() }];
    let typed = if typed.is_empty() { &no_entries } else { typed };
    let play = |target: &Target| -> Result<Vec<Vec<Turn>>> {
        typed
            .iter()
            .map(|run| play_typed(&Player { target, start, variables: &dealt }, run))
            .collect()
    };
    target.most_cpu_seconds = CPU_SECONDS_TO_TRY;
    let games = play(&target).or_else(|_| {
        target.most_cpu_seconds = f64::INFINITY;
        play(&target)
    })?;

    let player = Player { target: &target, start, variables: &dealt };
    let coverage = Coverage::new(&player, &right);
    let supplied = solution.data.iter().map(|(name, _)| name.clone()).collect_vec();
    let mut search = Search::new(&player, &solution.literals, Some(&coverage), &games, &supplied)?;
    search.explore(solution.language.most_runs)?;
    let (mut cases, asks_for_wording) =
        with_writer(&search, None, |writer| match cases::choose(&search.played, writer) {
            cases if cases.is_empty() => {
                let case = |game| Case { game, reason: Reason::Typed, steps: writer.wording(game) };
                ((0..games.len()).map(case).collect_vec(), true)
            }
            cases => (cases, false),
        });

    let is_python = solution.language.is_python();
    cases.retain(|case| is_python || case.reason != Reason::Fault);
    let trial = Trial { runner, files: &files, right: &right, played: &search.played };
    trial.keep_sound(&mut cases, &solution)?;
    let (planted, uncaught) =
        if is_python { trial.plant_faults(&mut cases)? } else { (0, Vec::new()) };
    let games = cases.iter().map(|case| &search.played[case.game]).collect_vec();
    Ok(Draft {
        files: files.finished(&cases, &search.played),
        cases: cases.len(),
        games_tried: search.runs + typed.len(),
        asks_for_wording,
        unreached: coverage.unreached(&games, &solution.literals),
        faults_planted: is_python.then_some(planted),
        uncaught,
    })
}

/// The steps of a case for this game, and whether they ask for the solution's own words.
/// Each run in them begins with the step `start`.
pub fn case(
    player: &Player,
    literals: &Literals,
    turns: &[Turn],
    start: Option<&str>,
) -> Result<(Vec<String>, bool)> {
    let mut search = Search::new(player, literals, None, &[turns.to_vec()], &[])?;
    search.explore(RUNS_AROUND_A_RECORDING)?;
    Ok(with_writer(&search, start, |writer| match writer.steps(0) {
        Some(steps) => (steps, false),
        None => (writer.wording(0), true),
    }))
}

fn with_writer<T>(search: &Search, start: Option<&str>, write: impl FnOnce(&Writer) -> T) -> T {
    let vocabulary = search.vocabulary();
    let games = search.played.iter().map(|played| played.game.clone()).collect_vec();
    let reader = &Reader::new(&games, search.literals, vocabulary, Standing::Constant);
    write(&Writer { search, reader, vocabulary, start })
}

/// After the last entry the input ends, if the solution stands that.
fn play_typed(player: &Player, Typed { source, entries }: &Typed) -> Result<Vec<Turn>> {
    let turns = player.replay(0, &[], entries)?;
    let last = &turns[turns.len() - 1];
    if let Some(fault) = stop::failure(last.stop(), &last.when()) {
        bail!("the solution fails with {source}, and a student would be told: {}", fault.message);
    }
    let has_luck = turns.iter().any(|turn| turn.draws().next().is_some());
    ensure!(
        has_luck || entries[turns.len() - 1..].iter().all(|entry| entry.trim().is_empty()),
        "{source}, line {}: the solution has ended by then. Give each run a file of its own.",
        turns.len()
    );
    if *last.stop() != Stop::Waiting {
        return Ok(turns);
    }
    let to_the_end =
        player.replay(0, &[], &[entries.as_slice(), &[END_OF_INPUT.to_owned()]].concat())?;
    let has_ended = to_the_end.last().is_some_and(|turn| matches!(turn.stop(), Stop::Exited(_)));
    ensure!(
        !entries.is_empty() || has_ended && player.target.lab.script().is_some(),
        "the solution asks for input. Put the lines of one run in a file, and name it with --typed."
    );
    Ok(if has_ended { to_the_end } else { turns })
}

/// Tries drafted cases on programs whose verdict is known.
struct Trial<'a> {
    runner: &'a dyn Runner,
    files: &'a LabFiles<'a>,
    right: &'a Submission,
    played: &'a [Played],
}

impl Trial<'_> {
    /// Keeps the cases that the solution passes without a doubt, and that an empty program fails.
    fn keep_sound(&self, cases: &mut Vec<Case>, solution: &Solution) -> Result<()> {
        let lab = self.files.open(cases, self.played, true)?;
        let grader = Grader::new(&lab, self.runner, lab.seed)?;
        let code = self.right.text_of(solution.main())?;
        let empty = self.right.patched(&patch::between(
            solution.main(),
            &code,
            &solution.empty_program(),
        ))?;
        let [right, empty] =
            [self.right, &empty].map(|it| grader.grade_submission(it, &Options::default()));
        let (right, empty) = (right?.cases, empty?.cases);
        let mut are_sound = right
            .iter()
            .zip(&empty)
            .map(|(right, empty)| right.verdict == Verdict::Pass && empty.score == 0.0);
        cases.retain(|_| are_sound.next() == Some(true));
        match right.iter().find(|case| case.verdict != Verdict::Pass) {
            _ if !cases.is_empty() => Ok(()),
            Some(case) => {
                bail!("the solution does not do the same when it is run again: {}", case.message)
            }
            None => bail!(
                "the solution shows nothing that an empty program does not. To test its functions, \
                 start with `grader new DIR` and use `evaluate`."
            ),
        }
    }

    /// Keeps the spare cases that catch a fault. Returns how many were planted, and those that no case catches.
    fn plant_faults(&self, cases: &mut Vec<Case>) -> Result<(usize, Vec<Edit>)> {
        // Manners would be sought anew for each fault, and the solution needs them only for a pause.
        let lab = self.files.open(
            cases,
            self.played,
            self.played.iter().any(Played::has_an_empty_entry),
        )?;
        let grader = Grader::new(&lab, self.runner, lab.seed)?;
        let bench = Bench::new(&grader, self.right, Path::new("the solution"))?;
        let faults = bench.mutants()?;
        let stride = faults.len().div_ceil(MOST_FAULTS).max(1);
        let faults = faults.into_iter().step_by(stride).collect_vec();
        let (mut catchers, mut uncaught) = (Vec::new(), Vec::new());
        for fault in &faults {
            match bench.catcher(fault)? {
                Some(case) => catchers.push(case),
                None => uncaught.push(fault.clone()),
            }
        }
        let mut indexes = 0..;
        cases.retain(|case| {
            indexes.next().is_some_and(|it| catchers.contains(&it)) || case.reason != Reason::Fault
        });
        Ok((faults.len(), uncaught))
    }
}
