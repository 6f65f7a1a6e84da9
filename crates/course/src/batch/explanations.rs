//! Searches for a fix for everyone who lost points, and saves each explanation as it comes.

use anyhow::{Result, ensure};
use itertools::Itertools;

use super::Shard;
use crate::download::{Download, Uploads};
use crate::records::roster::{Roster, RosterEntry};
use crate::records::store::{SavedResult, Store};
use crate::text::count;
use engine::grade::{Grader, in_parallel};
use engine::scratch;
use engine::submission;
use repair::explain::{self, Explanation};

/// The submissions that lost points. Identical ones share a search.
pub struct Explanations<'a> {
    download: &'a Download,
    store: &'a Store,
    /// The key of each one's result.
    keys: Vec<String>,
    /// Those that have no explanation yet.
    tasks: Vec<Task<'a>>,
}

struct Task<'a> {
    key: String,
    entry: &'a RosterEntry,
    uploads: &'a Uploads,
}

impl<'a> Explanations<'a> {
    pub fn plan(
        download: &'a Download,
        roster: &'a Roster,
        store: &'a Store,
        shard: Option<Shard>,
    ) -> Self {
        let all = download.uploads.iter().zip(&roster.submissions);
        let lost_points = all
            .filter(|(_, entry)| shard.is_none_or(|shard| shard == Shard::of(entry, shard.of)))
            .map(|(uploads, entry)| Task { key: roster.key(entry), entry, uploads })
            .filter(|task| has_lost_points(store, &task.key))
            .collect_vec();
        let keys = lost_points.iter().map(|task| task.key.clone()).collect();
        let tasks = lost_points.into_iter().unique_by(|task| task.key.clone());
        let tasks = tasks.filter(|task| store.explanation(&task.key).is_none()).collect();
        Explanations { download, store, keys, tasks }
    }

    pub fn to_search(&self) -> usize {
        self.tasks.len()
    }

    /// Returns why each search that failed did so. That costs no mark, and the next run tries again.
    pub fn run(
        &self,
        grader: &Grader,
        jobs: usize,
        one_done: impl Fn() + Sync,
    ) -> Result<Vec<String>> {
        let options =
            explain::Options { jobs: (jobs / self.tasks.len().max(1)).max(1), whole_scores: true };
        let failures = in_parallel(&self.tasks, jobs, |task| {
            let explanation = self.search(task, grader, &options);
            // Ctrl-C removes the staged files, and a search of what is left must not be kept.
            let _running = scratch::unless_interrupted();
            one_done();
            match explanation {
                Ok(explanation) => {
                    self.store.save_explanation(&task.key, &explanation).map(|()| None)
                }
                Err(error) => Ok(Some(format!("{}: {error:#}", task.entry.origin))),
            }
        })?;
        Ok(failures.into_iter().flatten().collect())
    }

    fn search(
        &self,
        task: &Task,
        grader: &Grader,
        options: &explain::Options,
    ) -> Result<Explanation> {
        let explanation = self.download.with_files(task.uploads, |path| {
            let submission =
                submission::unpack(path).and_then(|files| files.arrange(&grader.lab().files));
            explain::explain(grader, submission, options, &|_, _| {})
        })?;
        ensure!(explanation.score.is_some(), "a case ended in a grader error");
        ensure!(
            self.download.digest(task.uploads)? == task.entry.digest,
            "the submission changed while it was being searched"
        );
        Ok(explanation)
    }

    pub fn summary(&self) -> String {
        let explanations = self.keys.iter().filter_map(|key| self.store.explanation(key));
        let fixed = explanations.filter(|explanation| !explanation.fixes.is_empty()).count();
        format!(
            "Found a fix for {fixed} of the {} that lost points ({} searched now).",
            count(self.keys.len(), "submission"),
            self.tasks.len()
        )
    }
}

fn has_lost_points(store: &Store, key: &str) -> bool {
    let Some(SavedResult::Graded(grade)) = store.result(key) else { return false };
    grade.score.is_some_and(|score| score < grade.max_score)
}
