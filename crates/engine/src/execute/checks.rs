//! Puts each check to its judge.

use itertools::Itertools;

use super::executor::Executor;
use super::forks::Fork;
use super::outcome::{Doubt, Halt};
use super::state::Memory;
use super::tally::Checked;
use crate::judge::meaning::EarlierMessages;
use crate::judge::{
    Fault, Finding, blanks, board, ending, labelled, list, message, players, stop, text,
};
use crate::lab::step::{Check, MESSAGE, Player, Spelled};
use crate::lab::{Name, Template, Variables};
use crate::transcript::Turn;
use crate::yaml::Mistake;

/// What a judge of a dialogue is given.
pub struct Seen<'s> {
    pub turns: &'s [Turn],
    /// The last of the turns.
    pub turn: &'s Turn,
    pub memory: &'s mut Memory,
    pub said: &'s mut EarlierMessages,
    pub variables: &'s mut Variables,
}

impl Seen<'_> {
    pub fn now(&self) -> usize {
        self.turns.len() - 1
    }

    pub fn text(&self, written: &Template) -> Result<String, Mistake> {
        written.text(self.variables)
    }

    pub fn texts(&self, written: &Template) -> Result<Vec<String>, Mistake> {
        written.texts(self.variables)
    }

    pub fn texts_if_given(&self, written: &Option<Template>) -> Result<Vec<String>, Mistake> {
        written.as_ref().map_or(Ok(Vec::new()), |written| self.texts(written))
    }

    /// Names what a judge captured, and passes its finding on.
    pub fn capture(
        &mut self,
        name: Option<&str>,
        (finding, captured): (Finding, Option<String>),
    ) -> Finding {
        if let Some(name) = name {
            self.variables.set(name, captured.unwrap_or_default());
        }
        finding
    }
}

impl<'a> Executor<'a> {
    pub fn check(&mut self, check: &'a Check) -> Result<(), Halt> {
        let lab = self.target.lab;
        let (vocabulary, is_legal) = (&lab.vocabulary, self.makes_legal_moves());
        match check {
            Check::Expect(check) => self.judge(|seen| seen.expect(check)),
            Check::Exactly(check) => self.judge(|seen| seen.exactly(check)),
            Check::Matches { regex, means, r#as } => self.judge(|seen| {
                let found = text::matches(seen.turn, &regex.regex()?, &seen.text(means)?);
                Ok(seen.capture(r#as.as_deref(), found))
            }),
            Check::Hides { words, called, allow } => self.judge_without_proof_of_play(|seen| {
                Ok(list::hides(seen.turn, &seen.texts(words)?, called, *allow))
            }),
            Check::Lists { words, called, not } => self.judge(|seen| {
                Ok(list::lists(seen.turn, &seen.texts(words)?, called, &seen.texts_if_given(not)?))
            }),
            Check::Number(check) => self.judge(|seen| seen.number(check, lab)),
            Check::Grid(check) => self.judge(|seen| seen.grid(check)),
            Check::Spelled(check) if check.any_order && check.shown.is_none() => {
                self.anagram(check)
            }
            Check::Spelled(check) => self.judge(|seen| seen.spelled(check)),
            Check::Tiles { count, called, not, r#as } => self.judge(|seen| {
                let prose = seen.texts_if_given(not)?.join(" ");
                let found = board::tiles(seen.turn, *count, called, &prose);
                Ok(seen.capture(Some(r#as), found))
            }),
            Check::Blanks(words) => self.judge(|seen| {
                let lengths = seen.texts(words)?.iter().map(|word| word.chars().count()).counts();
                seen.memory.blanks.push((seen.now(), lengths.into_iter().collect()));
                Ok(blanks::blanks(seen.turns, &seen.memory.blanks))
            }),
            Check::Labelled { by, is, within } => self.judge(|seen| {
                Ok(labelled::beside(seen.turn, &seen.texts(by)?, &seen.wanted(is, within)?))
            }),
            Check::Rejected => self.judge(|seen| {
                seen.memory.refused.push(seen.now());
                let found = message::rejected(seen.turns, &seen.memory.refused, vocabulary);
                Ok(seen.capture(Some(MESSAGE), found))
            }),
            Check::Asks => self.judge_without_proof_of_play(|seen| Ok(stop::asks(seen.turn))),
            Check::Prompted => self
                .judge_without_proof_of_play(|seen| Ok(message::prompted(seen.turn, vocabulary))),
            Check::Once { called, words, about } => self.judge(|seen| {
                Ok(message::once(seen.turns, called, *words, &about.text, vocabulary))
            }),
            Check::Announces(due) => {
                let opposite = due.unlike.as_ref().map(|name| self.turns_of(name)).transpose()?;
                let opposite = opposite.unwrap_or_default();
                self.judge(|seen| {
                    Ok(ending::announces(
                        seen.turns,
                        &seen.memory.endings,
                        &opposite,
                        due,
                        seen.said,
                        vocabulary,
                    ))
                })
            }
            Check::Review { question, quote } => self.judge_without_proof_of_play(|seen| {
                let quote = quote.as_ref().map(|quote| seen.text(quote)).transpose()?;
                Ok(Finding::unsure(question, quote.as_deref().unwrap_or(seen.turn.text())))
            }),
            Check::That { holds, otherwise } => {
                let variables = &self.state.variables;
                match holds.is_true(variables)? {
                    true => self.count(Checked::Held),
                    false => self.count_in_run(Fault::new(otherwise.text(variables)?).into()),
                }
            }
            Check::Ends(keys) => self.ends(keys.as_ref().unwrap_or(&Default::default())),
            Check::Writes { file, holds } => self.writes(&file.text, holds),
            Check::Draw(draw) => self.draw(draw),
            Check::Says(step) if step.is.is_none() => {
                self.judge_without_proof_of_play(|seen| seen.says(step, is_legal, vocabulary))
            }
            Check::Says(step) => self.judge(|seen| seen.says(step, is_legal, vocabulary)),
            Check::Player(step) => self.judge(|seen| {
                let who = step.who(seen.variables)?;
                Ok(match step {
                    Player::Turn(_) => players::turn(seen.turns, who, vocabulary),
                    Player::Won(_) => players::won(seen.turns, who, seen.said, vocabulary),
                })
            }),
            Check::Shows(step) => self.shows(step),
            Check::Agrees(step) => self.agrees(step),
            Check::Opens { fixture, at_least, at_most } => self.opens(fixture, *at_least, *at_most),
            Check::NeverCrashes => match self.earlier.crash.clone() {
                Some(crash) => Err(Halt::Failed(Box::new(crash))),
                None => self.count(Checked::Held),
            },
            Check::Loads => self.loads(),
            Check::Call(call) => self.call(call),
            Check::Evaluate(step) => self.evaluate(&step.0),
            Check::KeepsArguments { function, with } => self.keeps_arguments(function, with),
            Check::Source { file, rules } => self.source(file, rules),
        }
    }

    /// Counts a check on the current run. That it holds shows that the game is under way.
    pub fn judge(
        &mut self,
        judge: impl FnOnce(&mut Seen) -> Result<Finding, Mistake>,
    ) -> Result<(), Halt> {
        let finding = self.find(judge)?;
        self.state.saw_the_game |= finding == Finding::Holds;
        self.count_in_run(finding)
    }

    /// Counts a check that may hold though the game has not begun.
    pub fn judge_without_proof_of_play(
        &mut self,
        judge: impl FnOnce(&mut Seen) -> Result<Finding, Mistake>,
    ) -> Result<(), Halt> {
        let finding = self.find(judge)?;
        self.count_in_run(finding)
    }

    fn find(
        &mut self,
        judge: impl FnOnce(&mut Seen) -> Result<Finding, Mistake>,
    ) -> Result<Finding, Halt> {
        self.run()?;
        let Some(run) = &mut self.state.run else { return Ok(Finding::Holds) };
        let (variables, said) = (&mut self.state.variables, &mut self.state.said);
        if let Some(turn) = &self.state.file {
            let (turns, memory) = (std::slice::from_ref(turn), &mut Memory::default());
            return Ok(judge(&mut Seen { turns, turn, memory, said, variables })?);
        }
        let (turns, turn) = (run.dialogue.turns(), run.dialogue.turn());
        let finding = judge(&mut Seen { turns, turn, memory: &mut run.memory, said, variables })?;
        Ok(if run.missed_a_line { stop::asks(turn) } else { finding })
    }

    /// Where the letters in play may be any of several, the case is played with each.
    fn anagram(&mut self, check: &Spelled) -> Result<(), Halt> {
        let (target, mut orders, mut quote) = (self.target, Vec::new(), String::new());
        self.judge(|seen| {
            let found = board::anagram(seen.turn, &seen.texts(&check.text)?, || target.all_texts());
            (orders, quote) = (found.1, seen.turn.text().trim().to_owned());
            Ok(found.0)
        })?;
        let Some(name) = &check.r#as else { return Ok(()) };
        let mut way = 0;
        if orders.len() > 1 {
            let question = "Several words here could be the letters in play. \
                            Does the program do what this case says?";
            let doubt = Doubt { question: question.to_owned(), quote, played: self.state.played() };
            way = self.route.choose(Fork::guess(orders.len(), doubt));
        }
        self.state.variables.set(name, orders.get(way).map_or("", String::as_str));
        Ok(())
    }

    fn opens(
        &mut self,
        fixture: &Name,
        at_least: usize,
        at_most: Option<usize>,
    ) -> Result<(), Halt> {
        self.target.submission()?;
        let path = &self.target.lab.spec.fixtures[&fixture.text].path;
        let (run, connection) = self.run()?;
        let activity = run.dialogue.activity(connection)?;
        if run.dialogue.question().is_some() && activity.left_open.contains(path) {
            self.state.remarks.push(format!(
                "Your program leaves {path} open. Close it once it is read. This costs nothing."
            ));
        }
        let times = activity.opened.iter().filter(|opened| *opened == path).count();
        self.count_in_run(stop::opened(path, times, at_least, at_most))
    }

    /// The turns of a named dialogue, played apart from this case. Empty unless it holds.
    fn turns_of(&self, dialogue: &Name) -> Result<Vec<Turn>, Halt> {
        let mut apart = Executor::new(self.target, self.earlier);
        apart.state.visibility = self.state.visibility;
        let ran = apart.steps(&self.target.lab.dialogues[&dialogue.text]);
        apart.turns_if_sure(ran)
    }

    pub fn turns_if_sure(&self, ran: Result<(), Halt>) -> Result<Vec<Turn>, Halt> {
        match ran {
            Ok(()) if self.route.is_straight() => Ok(self.state.played().turns),
            Ok(()) | Err(Halt::Failed(_) | Halt::Unsure(_)) => Ok(Vec::new()),
            Err(other) => Err(other),
        }
    }
}
