//! Runs the first steps of a case, so that two programs can be stopped at the same place.

use super::executor::Executor;
use super::outcome::{Earlier, Halt, Played};
use super::target::Target;
use crate::lab::Step;
use crate::lab::step::Control;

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
