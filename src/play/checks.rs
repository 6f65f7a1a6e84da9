//! Puts each check on a dialogue to its judge.

use itertools::Itertools;

use super::Halt;
use super::player::Player;
use crate::judge::{Fault, Finding, board, ending, labelled, mask, message, number, stop, text};
use crate::lab::{Name, Step, Template};

impl Player<'_> {
    pub fn check(&mut self, step: &Step) -> Result<Finding, Halt> {
        match step {
            Step::That { holds, otherwise } => {
                let fails = !holds.is_true(&self.variables)?;
                Ok(if fails {
                    Fault::new(otherwise.text(&self.variables)?).into()
                } else {
                    Finding::Holds
                })
            }
            Step::Ends => {
                let run = self.conversation()?;
                let is_over = run.take_leave()?;
                Ok(stop::ended(run.turn(), is_over))
            }
            Step::Opens { fixture, at_least, at_most } => self.opens(fixture, *at_least, *at_most),
            Step::Announces(due) => {
                let opposite = due
                    .unlike
                    .as_ref()
                    .map(|name| self.turns_of(&name.text))
                    .transpose()?
                    .unwrap_or_default();
                let vocabulary = &self.subject.lab.vocabulary;
                Ok(ending::announces(&self.conversation()?.turns, &opposite, due, vocabulary))
            }
            _ => {
                self.conversation()?;
                let (finding, captured) = self.read(step)?;
                for name in step.binds() {
                    self.variables.set(name, captured.as_deref().unwrap_or_default());
                }
                Ok(finding)
            }
        }
    }

    /// The checks that only read the run, with what they capture.
    fn read(&mut self, step: &Step) -> Result<(Finding, Option<String>), Halt> {
        let Some(run) = &mut self.run else {
            return Ok((Finding::Holds, None));
        };
        let (variables, vocabulary) = (&self.variables, &self.subject.lab.vocabulary);
        let optional = |template: &Option<Template>| {
            template.as_ref().map_or(Ok(Vec::new()), |words| words.texts(variables))
        };
        let (turns, marks) = (&run.turns, &mut run.marks);
        let now = turns.len() - 1;
        let turn = &turns[now];
        let finding = match step {
            Step::Matches { regex, means, .. } => {
                return Ok(text::matches(turn, &regex.regex()?, &means.text(variables)?));
            }
            Step::Anagram { of, .. } => return Ok(board::anagram(turn, &of.texts(variables)?)),
            Step::Spelled { text, called, .. } => {
                return Ok(board::spelled(turn, &text.text(variables)?, called));
            }
            Step::Tiles { count, called, not, .. } => {
                return Ok(board::tiles(turn, *count, called, &optional(not)?.join(" ")));
            }
            Step::Rejected => {
                marks.refused.push(now);
                return Ok(message::rejected(turns, &marks.refused));
            }
            Step::Expect(wanted) => text::expect(turn, &wanted.texts(variables)?),
            Step::Exactly(lines) => text::exactly(turn, &lines.texts(variables)?.join("\n")),
            Step::Hides { words, called, allow } => {
                text::hides(turn, &words.texts(variables)?, called, *allow)
            }
            Step::Lists { words, called, not } => {
                text::lists(turn, &words.texts(variables)?, called, &optional(not)?)
            }
            Step::Number { called, is } => {
                let value = is.number(variables)?;
                let course = marks.numbers.entry(called.clone()).or_default();
                course.push((now, value));
                number::followed(turns, course, called)
            }
            Step::Blanks(words) => {
                let lengths =
                    words.texts(variables)?.iter().map(|word| word.chars().count()).counts();
                marks.blanks.push((now, lengths.into_iter().collect()));
                board::blanks(turns, &marks.blanks)
            }
            Step::Masked { word, shown } => {
                mask::masked(turn, &word.text(variables)?, &shown.texts(variables)?.concat())
            }
            Step::Labelled { by, is } => {
                labelled::beside(turn, &by.texts(variables)?, is.number(variables)?)
            }
            Step::Asks => stop::asks(turn),
            Step::Prompted => message::prompted(turn, vocabulary),
            Step::Once { called, words, about } => {
                message::once(turns, called, *words, &about.text, vocabulary)
            }
            Step::Review { question, quote } => {
                let quote = quote
                    .as_ref()
                    .map_or(Ok(turn.text().to_owned()), |quote| quote.text(variables))?;
                Finding::unsure(question, &quote)
            }
            other => return Err(anyhow::anyhow!("no judge for the step {other:?}").into()),
        };
        Ok((finding, None))
    }

    fn opens(
        &mut self,
        fixture: &Name,
        at_least: usize,
        at_most: Option<usize>,
    ) -> Result<Finding, Halt> {
        if matches!(self.subject.author, super::Author::Reference { .. }) {
            return Err(Halt::PythonOnly);
        }
        let path = &self.subject.lab.spec.fixtures[&fixture.text].path;
        let run = self.conversation()?;
        let activity = run.line.activity()?;
        if run.question().is_some() && activity.left_open.contains(path) {
            self.remarks.push(format!(
                "Your program leaves {path} open. Close it once it is read. This costs nothing."
            ));
        }
        Ok(stop::opened(
            path,
            activity.opened.iter().filter(|opened| *opened == path).count(),
            at_least,
            at_most,
        ))
    }
}
