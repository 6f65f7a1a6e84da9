//! `grader class`: grades a whole download, or one shard of it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;

use super::machine::MachineArgs;
use super::publish::{NOT_FOR_SHARDS, PublishArgs, finish, say};
use super::{jobs_or_default, tell};
use course::batch::explanations::Explanations;
use course::batch::{self, Batch, Shard, merge, setup, trial};
use course::decisions::regrade::Regrader;
use course::download::Download;
use course::records::roster::{Lms, Roster};
use course::records::store::{Access, Store};
use course::summary;
use course::text::count;
use engine::grade::Grader;
use engine::lab::Lab;
use engine::result::round;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader class submissions.zip --out lab7
  grader class submissions.zip --out lab7 --gradebook export.csv
  grader class submissions.zip --out lab7 --late-penalty 20%
  grader class submissions.zip --out lab7 --explain
  grader class submissions.zip --out lab7 --shard 2/8

Exit status: 0 if everyone has a mark, however low; 2 otherwise.")]
pub struct Args {
    /// A folder of submissions, or the download of Canvas, Moodle, Blackboard, Brightspace or
    /// Gradescope, zipped or not
    path: PathBuf,

    /// Where the results go. Use the same folder again to go on, or to regrade what changed
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// A built-in lab or a lab's folder [default: decided by the files handed in]
    #[arg(long, value_name = "NAME|DIR")]
    lab: Option<String>,

    /// Deals the lab's puzzles and values [default: the lab's own]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How many programs run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// How to read PATH [default: decided by the names in it]
    #[arg(long, value_name = "SHAPE")]
    from: Option<Lms>,

    /// Grades everyone again, even if nothing has changed
    #[arg(long)]
    regrade_all: bool,

    /// Searches for a small fix for everyone who lost points, as `grader explain` does
    #[arg(long)]
    explain: bool,

    /// Grades the class even if the lab's own solution fails on this machine
    #[arg(long)]
    skip_solution_check: bool,

    /// Grades only part I of N, for `grader merge` to put together
    #[arg(long, value_name = "I/N", conflicts_with_all = NOT_FOR_SHARDS)]
    shard: Option<Shard>,

    #[command(flatten)]
    publish: PublishArgs,

    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(mut args: Args) -> Result<ExitCode> {
    let mut download = Download::open(&args.path, args.from, &args.out)?;
    let lab = match &args.lab {
        Some(name) => Lab::open(name)?,
        None => Lab::open(batch::detect_lab(&download)?)?,
    };
    download.choose_files(&lab.files)?;
    let machine = args.machine.probe()?;
    let seed = args.seed.unwrap_or(lab.seed);
    let dealt = lab.deal(seed)?;
    let case_points = lab.cases.iter().map(|case| case.points.0);
    let mut roster = Roster {
        title: lab.title.clone(),
        setup: setup::fingerprint(&lab, &dealt, seed, &machine)?,
        lab_folder: (lab.source.folder().and_then(|folder| folder.canonicalize().ok()))
            .map(|folder| folder.to_string_lossy().into_owned()),
        lms: download.lms,
        submissions: download.roster_entries(),
        max_score: Some(round(
            case_points.chain(lab.spec.for_a_person.iter().map(|it| it.points)).sum(),
        )),
        due: args.publish.late.due,
        absent: Vec::new(),
        absence_is_in_doubt: false,
        enrolled: Default::default(),
    };
    let own_starter = lab.source.folder().map(|folder| folder.join("starter"));
    args.publish.starter = args.publish.starter.or(own_starter.filter(|folder| folder.is_dir()));

    let store = Store::create(
        &args.out,
        if args.shard.is_some() { Access::AsShard } else { Access::Alone },
    )?;
    match args.shard {
        Some(shard) => merge::start_shard(&store, shard)?,
        None => args.publish.prepare(&store, &mut roster)?,
    }
    say(&summary::download(&download, &roster));
    let differences =
        store.roster()?.map(|last| last.setup.differences(&roster.setup)).unwrap_or_default();
    if !differences.is_empty() {
        say(&format!("Changed since the last run: {}.", differences.join(", ")));
    }
    let batch = Batch::plan(&download, &roster, &store, &lab.files, args.shard, !args.regrade_all);
    let grader = Grader::with_deal(&lab, &machine, seed, dealt)?.keeping_games();
    let jobs = jobs_or_default(args.jobs);
    if batch.to_grade() > 0 {
        if !args.skip_solution_check {
            trial::grade_a_right_program(&lab, &grader, &machine, jobs)?;
        }
        grade(&batch, &grader, jobs)?;
    }
    say(&summary::batch(&batch));
    if args.explain {
        explain(&Explanations::plan(&download, &roster, &store, args.shard), &grader, jobs)?;
    }

    let Some(shard) = args.shard else {
        store.save_roster(&roster)?;
        return finish(&store, roster, &Regrader::new(args.machine.options(), None));
    };
    let failures = batch.failures().collect_vec();
    merge::finish_shard(&store, shard, &roster)?;
    say(&format!("Shard {shard} is finished. When they all are, run `grader merge`."));
    anyhow::ensure!(
        failures.is_empty(),
        "could not grade {}. Run this shard again to retry. The first cause: {}",
        count(failures.len(), "submission"),
        failures[0]
    );
    Ok(ExitCode::SUCCESS)
}

fn grade(batch: &Batch, grader: &Grader, jobs: usize) -> Result<()> {
    let bar = progress_bar("Grading", batch.to_grade())?;
    let result = batch.run(grader, jobs, || bar.inc(1));
    bar.finish_and_clear();
    result
}

fn explain(explanations: &Explanations, grader: &Grader, jobs: usize) -> Result<()> {
    let bar = progress_bar("Searching for fixes", explanations.to_search())?;
    let failures = explanations.run(grader, jobs, || bar.inc(1));
    bar.finish_and_clear();
    for failure in failures? {
        tell(&format!("warning: could not search for a fix for {failure}"));
    }
    say(&explanations.summary());
    Ok(())
}

/// The bar draws on stderr, and only if that is a terminal.
fn progress_bar(work: &'static str, length: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {pos}/{len}, about {eta} left")?;
    let bar = ProgressBar::new(length as u64).with_style(style).with_prefix(work);
    bar.tick();
    bar.enable_steady_tick(Duration::from_millis(500));
    Ok(bar)
}
