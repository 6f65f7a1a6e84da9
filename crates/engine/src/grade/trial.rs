//! Runs single cases on an edited copy of a submission, for callers that try many copies.

use std::sync::Arc;

use anyhow::Result;

use super::Grader;
use crate::execute::{self, Author, Calibration, Earlier, Failure, Outcome, Target};
use crate::submission::Submission;

/// Its cases share their recordings, and what is learnt of the program's manners.
pub struct Trial<'a>(Target<'a>);

impl Grader<'_> {
    /// No run gets more than `most_cpu_seconds`, since many edits make an endless loop.
    pub fn trial<'a>(
        &'a self,
        submission: &'a Submission,
        most_cpu_seconds: f64,
    ) -> Result<Trial<'a>> {
        let mut target = self.target(Author::Student(submission))?;
        target.most_cpu_seconds = most_cpu_seconds;
        Ok(Trial(target))
    }
}

impl Trial<'_> {
    /// Spares learning the manners again, where an edit is unlikely to have changed them.
    pub fn assume(&self, calibration: &Arc<Calibration>) {
        self.0.assume(calibration.clone());
    }

    /// Runs the case at this index of the lab, whether or not the cases that it needs have passed.
    pub fn run(&self, case: usize, earlier: &Earlier) -> Result<Outcome> {
        execute::run_steps(&self.0, &self.0.lab.cases[case], earlier)
            .map(Outcome::failed_if_unproven)
    }

    /// Plays only the game in which another copy failed, if that was a generated game.
    pub fn replay(&self, failure: &Failure) -> Result<Option<Outcome>> {
        execute::replay(&self.0, &failure.played).transpose()
    }

    /// How often the program has been started.
    pub fn runs(&self) -> usize {
        self.0.runs.count()
    }
}
