//! Runs a whole case. If it fails, its known mistakes are looked for, so that a hint is no guess.

use anyhow::Result;

use super::executor::{Executor, again_if_stale};
use super::outcome::{Earlier, Halt, Outcome};
use super::play::{self, Until};
use super::target::Target;
use super::{forks, leftover, window};
use crate::judge::Fault;
use crate::lab::Case;

pub fn run_case(target: &Target, case: &Case, earlier: &Earlier) -> Result<Outcome> {
    again_if_stale(|| {
        let mut outcome = target.excuse(run(target, case, earlier, Until::AllArePlayed)?);
        if let (Some(failure), None) = (&mut outcome.failure, outcome.blocked_by) {
            leftover::blame_earlier_calls(target, failure)?;
            diagnose(target, case, earlier, &mut failure.fault)?;
        }
        Ok(outcome)
    })
}

/// Runs the case without looking for its `mistakes`, which cost more runs and change only the hint.
pub fn run_steps(target: &Target, case: &Case, earlier: &Earlier) -> Result<Outcome> {
    Ok(target.excuse(run(target, case, earlier, Until::TheCaseFails)?))
}

/// The case's own steps come first, and then the games that its rules are a part of.
fn run(target: &Target, case: &Case, earlier: &Earlier, until: Until) -> Result<Outcome> {
    let scripted = run_script(target, case, earlier)?;
    let is_settled = case.play.is_empty() || scripted.failure.is_some() || scripted.inapplicable;
    let Some(index) = target.lab.index_of(&case.id.text).filter(|_| !is_settled) else {
        return Ok(scripted);
    };
    let mut outcome = play::outcome(target, index, earlier, until)?;
    outcome.doubts.splice(0..0, scripted.doubts);
    outcome.remarks.extend(scripted.remarks);
    if outcome.played.turns.is_empty() {
        outcome.played = scripted.played;
    }
    Ok(window::excused(Outcome { crash: scripted.crash.or(outcome.crash), ..outcome }))
}

fn run_script(target: &Target, case: &Case, earlier: &Earlier) -> Result<Outcome> {
    again_if_stale(|| {
        forks::explore(|route| {
            let mut executor = Executor { route, ..Executor::new(target, earlier) };
            executor.state.visibility = case.visibility;
            executor.state.goes_on = case.partial_credit;
            let ran = match &case.test {
                Some(test) => executor.run_test(test),
                None => executor.steps(&case.steps),
            };
            executor.finish(ran)
        })
    })
    .map(window::excused)
}

/// Gives the fault the cause and the hint of the first of the case's `mistakes` that the program shows.
fn diagnose(target: &Target, case: &Case, earlier: &Earlier, fault: &mut Fault) -> Result<()> {
    // A crash explains itself, and each further run might only hang again.
    if fault.crash.is_some() {
        return Ok(());
    }
    for mistake in &case.mistakes {
        let mut executor = Executor::new(target, earlier);
        executor.state.visibility = case.visibility;
        match executor.steps(&mistake.when) {
            Ok(()) if executor.state.tally.doubts.is_empty() && executor.route.is_straight() => {
                fault.cause = mistake.cause.clone().or(fault.cause.take());
                fault.hint = Some(mistake.hint.clone());
                break;
            }
            Ok(()) | Err(Halt::Failed(_) | Halt::Unsure(_) | Halt::PythonOnly) => {}
            Err(Halt::Error(error)) => return Err(error),
        }
    }
    Ok(())
}
