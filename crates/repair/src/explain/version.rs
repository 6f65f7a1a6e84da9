//! A submission with some fixes or none, as the visible cases judge it.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use engine::execute::{Calibration, Earlier, Failure, Outcome, Played};
use engine::grade::{Examined, Grader, Options};
use engine::judge::stop::SYNTAX_ERROR;
use engine::result::{CaseResult, Grade, NOT_ENTERED, Verdict, Visibility};
use engine::submission::Submission;

/// It holds nothing of hidden cases, so they cannot steer the search or leak through it.
pub struct Version {
    pub submission: Submission,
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
        let outcome = |&case: &usize| Some((case, outcomes[case].take()?.failed_if_unproven()));
        let outcomes: HashMap<_, _> = indexes.values().filter_map(outcome).collect();
        let mut grade = grade.for_student();
        for result in grade.cases.iter_mut().filter(|it| it.verdict == Verdict::Review) {
            if let Some(failure) =
                outcomes.get(&indexes[&result.id]).and_then(|it| it.failure.as_ref())
            {
                (result.verdict, result.message) = (Verdict::Fail, failure.fault.message.clone());
            }
        }
        Ok(Version { submission: submission.clone(), grade, outcomes, indexes, calibration })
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

    /// The run that each case kept.
    pub fn runs(&self) -> impl Iterator<Item = &Played> {
        self.outcomes().map(|(_, outcome)| &outcome.played).filter(|run| run.launch.is_some())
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

    /// The cases that go worse here than in `other`, or that go wrong at an earlier check.
    pub fn worse_than(&self, other: &Version) -> Vec<usize> {
        let is_worse = |&case: &usize| {
            let Some((own, theirs)) = self.result(case).zip(other.result(case)) else {
                return true;
            };
            own.score < theirs.score
                || has_passed(theirs) && !has_passed(own)
                || theirs.verdict == Verdict::Pass && own.verdict != Verdict::Pass
                || self
                    .checks_before_failure(case)
                    .zip(other.checks_before_failure(case))
                    .is_some_and(|(own, theirs)| own < theirs)
        };
        other.cases().filter(is_worse).collect()
    }

    /// The cases that pass here, or go to review, and do neither in `other`.
    pub fn gained_over(&self, other: &Version) -> Vec<usize> {
        self.cases().filter(|case| self.has_passed(*case) && !other.has_passed(*case)).collect()
    }

    /// The visible cases, in the order of the lab.
    pub fn cases(&self) -> impl Iterator<Item = usize> {
        self.grade.cases.iter().map(|result| self.indexes[&result.id])
    }

    pub fn verdict(&self, case: usize) -> Option<Verdict> {
        self.result(case).map(|result| result.verdict)
    }

    pub fn has_passed(&self, case: usize) -> bool {
        self.result(case).is_some_and(has_passed)
    }

    pub fn failure(&self, case: usize) -> Option<&Failure> {
        self.outcome(case)?.failure.as_ref()
    }

    pub fn has_crashed(&self, case: usize) -> bool {
        self.failure(case).is_some_and(|failure| failure.fault.crash.is_some())
    }

    /// `None` if the case did not fail.
    pub fn checks_before_failure(&self, case: usize) -> Option<f64> {
        self.failure(case).and(self.outcome(case)).map(|outcome| outcome.checks_held)
    }

    /// The failures that an edit to the code could mend, as it cannot a missing comment.
    pub fn failing_code(&self) -> Vec<Failed<'_>> {
        let is_of_code =
            |left: &Failed| left.failure.played.launch.is_some() || is_syntax_error(left.failure);
        self.failures().into_iter().filter(is_of_code).collect()
    }

    /// Whether the program does all that the visible cases ask of it when it runs.
    pub fn works(&self) -> bool {
        self.grade.score.is_some()
            && self.failures().iter().all(|left| left.failure.played.launch.is_none())
    }

    pub fn reviews(&self) -> usize {
        self.grade.cases.iter().filter(|result| result.verdict == Verdict::Review).count()
    }
}

pub fn is_syntax_error(failure: &Failure) -> bool {
    failure.fault.cause.as_deref() == Some(SYNTAX_ERROR)
}

/// A crash, or a game that cannot be entered, shows nothing of what comes after it.
pub fn hides_the_rest(failure: &Failure) -> bool {
    failure.fault.crash.is_some() || failure.fault.cause.as_deref() == Some(NOT_ENTERED)
}

fn has_passed(result: &CaseResult) -> bool {
    matches!(result.verdict, Verdict::Pass | Verdict::Review)
}
