//! Runs a failing case on a copy in which Python does what the student expected.

use anyhow::Result;

use super::super::version::{Failed, Version};
use super::{Needs, Sighting};
use engine::execute::{Failure, Outcome};
use engine::grade::Grader;
use engine::patch;
use engine::result::NOT_ENTERED;
use engine::submission::Submission;

/// For one submission.
const MOST_TRIALS: usize = 40;
const MOST_FOR_A_SIGHTING: usize = 2;
/// Many a what-if makes an endless loop.
const CPU_SECONDS: f64 = 1.0;

pub struct WhatIfs<'a> {
    grader: &'a Grader<'a>,
    jobs: usize,
    trials_left: usize,
}

impl<'a> WhatIfs<'a> {
    pub fn new(grader: &'a Grader<'a>, jobs: usize) -> Self {
        WhatIfs { grader, jobs, trials_left: MOST_TRIALS }
    }

    pub fn bear_out(
        &mut self,
        sighting: &Sighting,
        version: &Version,
        failed: Failed,
    ) -> Result<bool> {
        let text = version.submission.text_of(&sighting.file)?;
        for what_if in sighting.what_ifs.iter().take(MOST_FOR_A_SIGHTING.min(self.trials_left)) {
            self.trials_left -= 1;
            let copy =
                version.submission.patched(&patch::between(&sighting.file, &text, what_if))?;
            let after = self.try_case(&copy, version, failed)?;
            let is_borne_out =
                match (effect(failed.failure, after.failure.as_ref()), sighting.needs) {
                    (Effect::GetsFurther | Effect::FailsOtherwise, Needs::Change) => true,
                    // A copy that refuses everything passes some cases too.
                    (Effect::GetsFurther, _) => {
                        Version::of(self.grader, &copy, self.jobs)?.score() >= version.score()
                    }
                    _ => false,
                };
            if is_borne_out {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn try_case(&self, copy: &Submission, version: &Version, failed: Failed) -> Result<Outcome> {
        let trial = self.grader.trial(copy, CPU_SECONDS)?;
        version.calibration.iter().for_each(|known| trial.assume(known));
        match trial.replay(failed.failure)? {
            Some(outcome) => Ok(outcome),
            None => trial.run(failed.case, &version.earlier()),
        }
    }
}

#[derive(Debug, PartialEq)]
enum Effect {
    GetsFurther,
    /// At the same turn or call, for another reason or with other output.
    FailsOtherwise,
    NoneOrWorse,
}

fn effect(before: &Failure, after: Option<&Failure>) -> Effect {
    let Some(after) = after else { return Effect::GetsFurther };
    let progress = |Failure { fault, played }: &Failure| {
        let has_entered = fault.cause.as_deref() != Some(NOT_ENTERED);
        (has_entered, played.turns.len() + played.requests.len(), fault.crash.is_none())
    };
    let ((was_in, steps_before, _), (is_in, steps_after, _)) = (progress(before), progress(after));
    let is_other_fault = match (&before.fault.crash, &after.fault.crash) {
        // A what-if moves lines, and so changes the words for the same crash.
        (Some(_), Some(_)) => before.fault.cause != after.fault.cause,
        _ => shown(before) != shown(after),
    };
    if is_in && progress(after) > progress(before) {
        Effect::GetsFurther
    } else if (was_in, steps_before) == (is_in, steps_after) && is_other_fault {
        Effect::FailsOtherwise
    } else {
        Effect::NoneOrWorse
    }
}

/// The first line of the message, and what the last turn printed.
fn shown(Failure { fault, played }: &Failure) -> (Option<&str>, Option<&str>) {
    (fault.message.lines().next(), played.turns.last().map(|turn| turn.text()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::judge::Fault;
    use engine::runner::Request;

    fn failure(calls: usize, message: &str, crash: Option<&str>) -> Failure {
        let mut failure =
            Failure::from(Fault { crash: crash.map(Into::into), ..Fault::new(message) });
        failure.played.requests = vec![Request::Execute(String::new()); calls];
        failure
    }

    #[test]
    fn a_what_if_counts_only_if_the_failure_moves_on_or_changes() {
        let before = failure(2, "It gave 3.\nLine 4 printed that.", None);
        for (after, due) in [
            (failure(3, "It gave 3.", None), Effect::GetsFurther),
            (failure(2, "It gave 5.", None), Effect::FailsOtherwise),
            (failure(2, "It gave 3.\nLine 5 printed that.", None), Effect::NoneOrWorse),
            (failure(1, "It gave 5.", None), Effect::NoneOrWorse),
        ] {
            assert_eq!(effect(&before, Some(&after)), due);
        }
        let crash = |message| failure(2, message, Some("KeyError"));
        assert_eq!(effect(&crash("Line 4"), Some(&crash("Line 5"))), Effect::NoneOrWorse);
        assert_eq!(effect(&crash("Line 4"), Some(&before)), Effect::GetsFurther);
    }
}
