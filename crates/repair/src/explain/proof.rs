//! Decides whether edits are a fix. Nothing is claimed that a grading has not shown.

use std::cell::OnceCell;

use anyhow::Result;
use itertools::Itertools;

use super::budget::{Budget, REAL_RUN, cost_of_runaway, cost_of_tracing};
use super::replay::{Input, Replay, start_alike};
use super::version::Version;
use engine::execute::Played;
use engine::grade::Grader;
use engine::submission::Submission;

pub struct Prover<'a> {
    pub grader: &'a Grader<'a>,
    pub budget: &'a Budget<'a>,
    pub jobs: usize,
    second_seed: OnceCell<Grader<'a>>,
}

/// The line at which the program crashed before it was edited.
#[derive(Clone)]
pub struct CrashLine {
    pub file: String,
    pub code: String,
    /// The run that crashed.
    pub played: Played,
}

impl<'a> Prover<'a> {
    pub fn new(grader: &'a Grader<'a>, budget: &'a Budget<'a>, jobs: usize) -> Self {
        Prover { grader, budget, jobs, second_seed: OnceCell::new() }
    }

    pub fn grade(&self, submission: &Submission) -> Result<Version> {
        self.grade_with(self.grader, submission)
    }

    fn grade_with(&self, grader: &Grader, submission: &Submission) -> Result<Version> {
        let version = Version::of(grader, submission, self.jobs)?;
        // The true number of starts depends on how the cases were shared between workers.
        let costs = version.outcomes().map(|(_, outcome)| REAL_RUN + cost_of_runaway(outcome));
        self.budget.spend(costs.sum());
        Ok(version)
    }

    /// Whether what the edits mended stays mended on other puzzles, and nothing else breaks there.
    pub fn holds_on_second_seed(
        &self,
        (unedited, before): (&Submission, &Version),
        (edited, after): (&Submission, &Version),
    ) -> Result<bool> {
        let grader = match self.second_seed.get() {
            Some(grader) => grader,
            None => {
                let grader = Grader::new(
                    self.grader.lab(),
                    self.grader.runner(),
                    self.grader.seed().wrapping_add(1),
                )?;
                self.second_seed.get_or_init(|| grader)
            }
        };
        let again = self.grade_with(grader, edited)?;
        let lost = |case: &usize| {
            again.result(*case).map(|one| one.score) < after.result(*case).map(|one| one.score)
        };
        let lost = again.worse_than(after).into_iter().filter(lost).collect_vec();
        if lost.is_empty() {
            return Ok(true);
        }
        // Another slip may show only on the second seed, so the unedited program is tried there too.
        let mended = before.worse_than(after);
        if lost.iter().any(|case| mended.contains(case) && before.outcome(*case).is_some()) {
            return Ok(false);
        }
        let unedited = self.grade_with(grader, unedited)?;
        Ok(again.worse_than(&unedited).is_empty() && again.score() > unedited.score())
    }

    /// Whether a line that crashed is still in the file, and now never runs.
    pub fn silences(
        &self,
        crash: &CrashLine,
        edited: &Submission,
        after: &Version,
    ) -> Result<bool> {
        let text = edited.text_of(&crash.file)?;
        let lines = text.lines().positions(|line| line.trim() == crash.code);
        let lines = lines.map(|index| (crash.file.clone(), index + 1)).collect_vec();
        if lines.is_empty() {
            return Ok(false);
        }
        let mut groups: Vec<Vec<&Played>> = Vec::new();
        // Loading a file for a call passes over its game, and so may run lines that the game never would.
        let counts = |one: &&Played| {
            one.launch.is_some() && (one.requests.is_empty() || !crash.played.requests.is_empty())
        };
        let runs = after.outcomes().map(|(_, one)| &one.played).filter(counts);
        for played in runs {
            match groups.iter_mut().find(|group| start_alike(group[0], played)) {
                Some(group) => group.push(played),
                None => groups.push(vec![played]),
            }
        }
        // The run that crashed mostly settles it, so it goes first and alone.
        for group in [vec![&crash.played]].iter().chain(&groups) {
            let inputs = group.iter().map(|played| Input::of(played)).dedup().collect_vec();
            let replay = Replay::new(self.grader.runner(), edited, group[0], &inputs)?;
            let traces = replay.map(|replay| replay.trace()).transpose()?.unwrap_or_default();
            self.budget.spend(cost_of_tracing(&traces));
            if traces.iter().flat_map(|trace| trace.steps.concat()).any(|ran| lines.contains(&ran))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
