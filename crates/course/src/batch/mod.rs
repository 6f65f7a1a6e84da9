//! Grades the submissions that have no result yet, and saves each result as it comes.

pub mod explanations;
pub mod merge;
pub mod setup;
mod shard;
pub mod trial;

use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::download::{Download, Uploads};
use crate::panics;
use crate::records::roster::Roster;
use crate::records::sources::Sources;
use crate::records::store::{SavedResult, Store};
use engine::grade::{Grader, Options};
use engine::lab;
use engine::result::Grade;
use engine::scratch;
use engine::submission::{self, Problem};
pub use shard::Shard;

/// This many submissions outvote the few who hand in last week's lab.
const VOTERS: usize = 25;

/// The built-in lab that most submissions are for.
pub fn detect_lab(download: &Download) -> Result<&'static str> {
    let vote = |uploads| {
        let detect = |path: &_| {
            Ok(submission::unpack(path)
                .ok()
                .and_then(|files| lab::detect(|name| files.holds(name))))
        };
        download.with_files(uploads, detect).ok().flatten()
    };
    let step = download.uploads.len().div_ceil(VOTERS);
    let spread_out = (0..step).flat_map(|start| download.uploads.iter().skip(start).step_by(step));
    let votes = spread_out.filter_map(vote).take(VOTERS).counts();
    let cast: usize = votes.values().sum();
    match votes.iter().find(|(_, count)| **count * 2 > cast) {
        Some((name, _)) => Ok(name),
        None if cast == 0 => {
            bail!("no submission holds the files of a built-in lab. Name the lab with --lab")
        }
        None => bail!(
            "the submissions are for different labs ({}). Grade one lab at a time, or name one with --lab",
            votes.keys().sorted().join(", ")
        ),
    }
}

pub struct Batch<'a> {
    download: &'a Download,
    store: &'a Store,
    /// The files that the lab asks for.
    wanted: &'a [String],
    tasks: Vec<Task<'a>>,
    /// Submissions that already have a result.
    pub unchanged: usize,
    /// Submissions that will take the result of an identical one.
    pub copies: usize,
}

struct Task<'a> {
    key: String,
    uploads: &'a Uploads,
    digest: &'a str,
}

impl<'a> Batch<'a> {
    pub fn plan(
        download: &'a Download,
        roster: &'a Roster,
        store: &'a Store,
        wanted: &'a [String],
        shard: Option<Shard>,
        reuse: bool,
    ) -> Batch<'a> {
        let mut batch =
            Batch { download, store, wanted, tasks: Vec::new(), unchanged: 0, copies: 0 };
        let mut planned = HashSet::new();
        for (uploads, submission) in download.uploads.iter().zip(&roster.submissions) {
            if shard.is_some_and(|shard| shard != Shard::of(submission, shard.of)) {
                continue;
            }
            let key = roster.key(submission);
            if reuse && store.result(&key).is_some_and(|result| result.is_final()) {
                batch.unchanged += 1;
            } else if planned.insert(key.clone()) {
                batch.tasks.push(Task { key, uploads, digest: &submission.digest });
            } else {
                batch.copies += 1;
            }
        }
        batch
    }

    pub fn to_grade(&self) -> usize {
        self.tasks.len()
    }

    /// Says why each submission that was tried still has no mark.
    pub fn failures(&self) -> impl Iterator<Item = String> {
        self.tasks
            .iter()
            .filter_map(|task| self.store.result(&task.key)?.fault().map(str::to_owned))
    }

    /// Fails only when a result cannot be saved.
    pub fn run(&self, grader: &Grader, jobs: usize, one_done: impl Fn() + Sync) -> Result<()> {
        let workers = jobs.min(self.tasks.len()).max(1);
        let options = Options { jobs: (jobs / workers).max(1), ..Options::default() };
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(task) = self.tasks.get(next.fetch_add(1, Ordering::Relaxed)) {
                let result = match panics::as_error(|| self.grade(task, grader, &options)) {
                    Ok(grade) => SavedResult::Graded(Box::new(grade)),
                    Err(error) => SavedResult::Failed(format!("{error:#}")),
                };
                // Ctrl-C removes the staged files, and what is left of them must not get a mark.
                let _running = scratch::unless_interrupted();
                if let Err(error) = self.store.save_result(&task.key, &result) {
                    next.store(self.tasks.len(), Ordering::Relaxed);
                    return Err(error);
                }
                one_done();
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let workers: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
            workers.into_iter().try_for_each(|worker| {
                worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })
    }

    fn save_sources(&self, task: &Task, path: &Path) -> Result<()> {
        let sources = match submission::unpack(path).and_then(|files| files.arrange(self.wanted)) {
            Ok(submission) => Sources::read(submission.folder(), self.wanted),
            Err(Problem::Refused(_)) => Sources::default(),
            Err(Problem::Machine(error)) => return Err(error),
        };
        self.store.save_sources(&task.key, &sources)
    }

    fn grade(&self, task: &Task, grader: &Grader, options: &Options) -> Result<Grade> {
        let grade = self.download.with_files(task.uploads, |path| {
            self.save_sources(task, path)?;
            grader.grade(path, options)
        });
        // Checked last, so that no result is filed under contents that it did not come from.
        ensure!(
            self.download.digest(task.uploads)? == task.digest,
            "the submission changed while the class was being graded"
        );
        grade
    }
}
