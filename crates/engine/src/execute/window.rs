//! Ends a run that waits in its window, and excuses one that the window could not serve.

use super::executor::Executor;
use super::outcome::{Doubt, Failure, Halt, Outcome};
use crate::judge::stop::NOT_SUPPORTED;
use crate::lab::GO_ON;

impl Executor<'_> {
    /// Does what a player would at the end of a game: closes the window, or clicks once more.
    pub fn close_window(&mut self) -> Result<(), Halt> {
        let (run, connection) = self.run()?;
        if !run.dialogue.turn().last_reply().trace.waits_in_window {
            return Ok(());
        }
        let shown = run.dialogue.turn().text().trim().to_owned();
        run.dialogue.answer(connection, GO_ON)?;
        if !run.dialogue.turn().last_reply().trace.waits_in_window {
            return self.count_crash();
        }
        // It may be waiting for a click on its own Quit button.
        let question = "The program keeps its window open. Is it finished here?".to_owned();
        Err(Halt::Unsure(Box::new(Doubt { question, quote: shown, played: self.state.played() })))
    }
}

/// What the stand-in for tkinter lacks is no fault of the program's, so a person decides.
pub fn excused(outcome: Outcome) -> Outcome {
    let is_ours = |failure: &&Failure| failure.fault.cause.as_deref() == Some(NOT_SUPPORTED);
    let Some(Failure { fault, played }) =
        outcome.failure.iter().chain(&outcome.crash).find(is_ours).cloned()
    else {
        return outcome;
    };
    let question =
        "The grader could not run this program to its end. Does it do what this case says?";
    let doubt = Doubt { question: question.to_owned(), quote: fault.message, played };
    Outcome { failure: None, crash: None, blocked_by: None, doubts: vec![doubt], ..outcome }
}
