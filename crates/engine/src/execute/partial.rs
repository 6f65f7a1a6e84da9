//! Runs the first steps of a case, so that two programs can be stopped at the same place.

use super::executor::Executor;
use super::outcome::{Earlier, Halt, Outcome, Played};
use super::target::Target;
use crate::lab::step::Control;
use crate::lab::{Case, Step};

/// The run in which the student's program fails the case, or else one that it passes, and the
/// solution's run up to the same place. The solution plays for itself, since its fixtures may be made for it.
pub fn side_by_side(
    student: &Target,
    solution: &Target,
    case: &Case,
    earlier: &Earlier,
) -> anyhow::Result<[Played; 2]> {
    if !case.play.is_empty() {
        let Outcome { failure, played, .. } = super::run_case(student, case, earlier)?;
        let own = failure.map_or(played, |failure| failure.played);
        if let Some(answered) = super::replay(solution, &own) {
            return Ok([own, answered?.played]);
        }
    }
    let (own, steps_run) = run_partly(student, &case.steps, earlier, usize::MAX, false)?;
    Ok([own, run_partly(solution, &case.steps, earlier, steps_run, true)?.0])
}

/// Runs up to `most` steps, counting those in dialogues and loops. With `goes_on`, a failed check
/// does not stop it sooner. Returns the run that failed, or else the last, and the steps run.
pub fn run_partly(
    target: &Target,
    steps: &[Step],
    earlier: &Earlier,
    most: usize,
    goes_on: bool,
) -> anyhow::Result<(Played, usize)> {
    let mut executor = Executor::new(target, earlier);
    executor.calibrate()?;
    target.runs.stop_using_recordings();
    let mut walk = Walk { steps_run: 0, most, goes_on };
    let played = match walk.steps(&mut executor, steps) {
        Err(Halt::Failed(failure)) if !failure.played.turns.is_empty() => failure.played,
        Err(Halt::Error(error)) => return Err(error),
        Ok(()) | Err(Halt::Failed(_) | Halt::Unsure(_) | Halt::PythonOnly) => {
            executor.state.played()
        }
    };
    Ok((played, walk.steps_run))
}

struct Walk {
    steps_run: usize,
    most: usize,
    goes_on: bool,
}

impl Walk {
    fn steps<'a>(&mut self, executor: &mut Executor<'a>, steps: &'a [Step]) -> Result<(), Halt> {
        for step in steps {
            if self.steps_run == self.most {
                break;
            } else if let Step::Control(Control::Do(call)) = step {
                executor.dialogue(call, |executor, steps| self.steps(executor, steps))?;
            } else if let Step::Control(Control::ForEach { item, r#in, steps, until }) = step {
                executor.for_each(item, r#in, until, |executor| self.steps(executor, steps))?;
            } else {
                self.steps_run += 1;
                match executor.steps(std::slice::from_ref(step)) {
                    Err(Halt::Failed(_)) if self.goes_on => {}
                    other => other?,
                }
            }
        }
        Ok(())
    }
}
