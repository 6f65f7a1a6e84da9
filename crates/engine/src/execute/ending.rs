//! Carries out the checks on how a run ends and on what it leaves behind.

use super::executor::Executor;
use super::outcome::Halt;
use super::state::Run;
use crate::dialogue::Closing;
use crate::judge::{Fault, Finding, exit, stop};
use crate::lab::Step;
use crate::lab::step::Ends;
use crate::runner::WrittenFile;
use crate::transcript::Turn;

impl<'a> Executor<'a> {
    pub fn ends(&mut self, Ends { status, or_starts_again }: &Ends) -> Result<(), Halt> {
        self.close_window()?;
        let (run, connection) = self.run()?;
        let asked = last_lines(run.dialogue.turn().text()).to_owned();
        let starts_again = |run: &Run| {
            or_starts_again.then(|| exit::starts_again(run.dialogue.turns(), &run.used_draws))?
        };
        let again = starts_again(run);
        if let Some(Finding::Holds) = again {
            return self.judge_without_proof_of_play(|_| Ok(Finding::Holds));
        }
        let closing = run.dialogue.close(connection)?;
        // A new game may also follow an offer that takes every answer for a yes.
        let again = starts_again(run).or(again);
        self.judge_without_proof_of_play(|seen| {
            Ok(match (closing, status) {
                (Closing::Over, Some(status)) => {
                    exit::status(seen.turn, status.status(seen.variables)?)
                }
                (Closing::Over, None) => Finding::Holds,
                (Closing::GoesOn, _) => again.unwrap_or_else(|| stop::ended(seen.turn, false)),
                (Closing::Unsure, _) => Finding::unsure("Is the game over here?", &asked),
            })
        })
    }

    pub fn writes(&mut self, file: &str, checks: &'a [Step]) -> Result<(), Halt> {
        let (run, connection) = self.run()?;
        let is_running = run.dialogue.question().is_some();
        let fault = match run.dialogue.written_file(connection, file)? {
            WrittenFile::Bytes(bytes) => {
                self.count_in_run(Finding::Holds)?;
                self.state.file = Some(Turn::of_file(file, &bytes));
                let checked = self.steps(checks);
                self.state.file = None;
                return checked;
            }
            WrittenFile::Missing if is_running => format!("has not written {file} by now"),
            WrittenFile::Missing => format!("did not write {file}"),
            WrittenFile::NotPlain => {
                format!("made {file}, but not as a plain file that can be read")
            }
            WrittenFile::TooLarge => format!("wrote over {} bytes to {file}", WrittenFile::LARGEST),
        };
        let fault = Fault::new(format!("Your program {fault}."))
            .expected(format!("A file named {file}, in the folder that the program runs in."))
            .cause(format!("Does not write {file}"));
        self.count_in_run(fault.into())
    }
}

/// A question stands at the end of a reply, and a quote is cut from its start.
fn last_lines(text: &str) -> &str {
    let text = text.trim_end();
    text.rmatch_indices('\n').nth(2).map_or(text, |(start, _)| &text[start..])
}
