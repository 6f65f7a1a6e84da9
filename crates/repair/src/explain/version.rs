//! A submission with some fixes or none, as the visible cases judge it.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use engine::execute::{Calibration, Earlier, Failure, Outcome};
use engine::grade::{Examined, Grader, Options};
use engine::result::{CaseResult, Grade, Verdict, Visibility};
use engine::submission::Submission;

/// It holds nothing of hidden cases, so they cannot steer the search or leak through it.
pub struct Version {
    pub grade: Grade,
    /// By the case's index in the lab. Cases that were skipped have none.
    outcomes: HashMap<usize, Outcome>,
    indexes: HashMap<String, usize>,
    pub calibration: Option<Arc<Calibration>>,
}

/// A case that failed.
#[derive(Clone, Copy)]
pub struct Failed<'a> {
    pub case: usize,
    pub result: &'a CaseResult,
    pub failure: &'a Failure,
}

impl Version {
    pub fn of(grader: &Grader, submission: &Submission, jobs: usize) -> Result<Version> {
        let cases = grader.lab().cases.iter().enumerate();
        let visible = cases.filter(|(_, case)| case.visibility == Visibility::Visible);
        let indexes: HashMap<_, _> =
            visible.map(|(index, case)| (case.id.text.clone(), index)).collect();
        let options =
            Options { jobs, cases: indexes.keys().cloned().collect(), ..Options::default() };
        let Examined { grade, mut outcomes, calibration } = grader.examine(submission, &options)?;
        let outcomes = indexes.values().filter_map(|&case| Some((case, outcomes[case].take()?)));
        Ok(Version {
            grade: grade.for_student(),
            outcomes: outcomes.collect(),
            indexes,
            calibration,
        })
    }

    pub fn score(&self) -> f64 {
        self.grade.score.unwrap_or(0.0)
    }

    pub fn result(&self, case: usize) -> Option<&CaseResult> {
        self.grade.cases.iter().find(|result| self.indexes[&result.id] == case)
    }

    pub fn outcome(&self, case: usize) -> Option<&Outcome> {
        self.outcomes.get(&case)
    }

    /// In the order of the lab.
    pub fn outcomes(&self) -> impl Iterator<Item = (usize, &Outcome)> {
        self.outcomes
            .iter()
            .map(|(case, outcome)| (*case, outcome))
            .sorted_by_key(|(case, _)| *case)
    }

    /// The failed cases that follow from no other. Crashes come first, since they name a line.
    pub fn failures(&self) -> Vec<Failed<'_>> {
        let failed = self.outcomes().filter_map(|(case, outcome)| {
            let result = self.result(case).filter(|result| result.follows.is_none())?;
            let failure = outcome.failure.as_ref().filter(|_| result.verdict == Verdict::Fail)?;
            Some(Failed { case, result, failure })
        });
        let order = |failed: &Failed| {
            (failed.failure.played.launch.is_none(), failed.failure.fault.crash.is_none())
        };
        failed.sorted_by_key(order).collect()
    }

    /// Tells a case that is run alone what it would have been told in this grading.
    pub fn earlier(&self) -> Earlier {
        let passed = self.grade.cases.iter().filter(|result| has_passed(result));
        Earlier { passed: passed.map(|result| result.id.clone()).collect(), ..Earlier::default() }
    }

    /// The cases that go worse here than in `other`.
    pub fn worse_than(&self, other: &Version) -> Vec<usize> {
        let is_worse = |theirs: &&CaseResult| {
            self.result(self.indexes[&theirs.id]).is_none_or(|own| {
                own.score < theirs.score
                    || has_passed(theirs) && !has_passed(own)
                    || theirs.verdict == Verdict::Pass && own.verdict != Verdict::Pass
            })
        };
        other.grade.cases.iter().filter(is_worse).map(|result| self.indexes[&result.id]).collect()
    }

    pub fn has_passed(&self, case: usize) -> bool {
        self.result(case).is_some_and(has_passed)
    }

    pub fn reviews(&self) -> usize {
        self.grade.cases.iter().filter(|result| result.verdict == Verdict::Review).count()
    }
}

fn has_passed(result: &CaseResult) -> bool {
    matches!(result.verdict, Verdict::Pass | Verdict::Review)
}
