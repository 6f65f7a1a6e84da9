//! Carries out `agrees`: plays games with the solution, and then asks the same values of the student.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::executor::{Executor, NO_EARLIER_CASES};
use super::memo::Memo;
use super::outcome::Halt;
use super::target::{Author, Target};
use crate::judge::agrees;
use crate::lab::Variables;
use crate::lab::step::{Agrees, Start};
use crate::submission;
use crate::transcript::Answer;
use crate::transcript::{Stop, Turn};

/// For each turn of one game, the numbers that must be shown.
pub type Due = Vec<Vec<String>>;

/// What the solution has given so far. It is the same for every student.
#[derive(Default)]
pub struct Solved {
    pub(super) answers: Memo<Vec<Answer>>,
    values: Memo<Vec<Due>>,
}

impl<'a> Executor<'a> {
    pub fn agrees(&mut self, step: &'a Agrees) -> Result<(), Halt> {
        let games = step.deal(&self.state.variables, self.target.seed)?;
        let start = &step.start;
        let dues = self.due_values(step, start, &games)?;
        for (entries, due) in games.iter().zip(dues.iter()) {
            self.start(start)?;
            for (entry, values) in entries.iter().zip(&due[1..]) {
                self.send(entry)?;
                if !values.is_empty() {
                    self.judge(|seen| Ok(agrees::shows(seen.turn, values, step.within)))?;
                }
            }
        }
        Ok(())
    }

    /// They are the same for every student, so the solution plays once for a whole class.
    fn due_values(
        &self,
        step: &Agrees,
        start: &Start,
        games: &[Vec<String>],
    ) -> Result<Vec<Due>, Halt> {
        let Target { lab, seed, dealt, .. } = *self.target;
        let (runner, variables) = (self.target.runner(), &self.state.variables);
        let launch = super::launch::launch_with_fixtures(lab, start, variables)?;
        let question = format!("{seed} {games:?} {launch:?}");
        let work_out = || {
            let folder = lab.solution_folder().context("the lab has no solution folder")?;
            let files =
                submission::unpack(&folder).and_then(|unpacked| unpacked.arrange(&lab.files))?;
            let solution = Target::new(lab, runner, dealt, seed, Author::Student(&files))?;
            worked_out(&solution, start, variables, games).map_err(|error| {
                step.at().mistake(format!("the solution fails these entries: {error:#}")).into()
            })
        };
        let dues = self.target.solved.values.get_or_ask(
            &question,
            || lab.answers.get(&question, work_out),
            |_| true,
        )?;
        if dues.iter().flatten().all(Vec::is_empty) {
            let why = "the solution prints no number that depends on these entries. Use `expect`.";
            return Err(step.at().mistake(why).into());
        }
        Ok(dues)
    }
}

/// The numbers that a right program works out in each of these games.
pub fn worked_out(
    solution: &Target,
    start: &Start,
    variables: &Variables,
    games: &[Vec<String>],
) -> Result<Vec<Due>> {
    let play = |entries: &[String], chance| -> Result<Vec<Turn>, Halt> {
        let mut executor = Executor::new(solution, &NO_EARLIER_CASES);
        (executor.state.variables, executor.state.chance) = (variables.clone(), chance);
        executor.start(start)?;
        for entry in entries {
            if *executor.run()?.0.dialogue.turn().stop() == Stop::Waiting {
                executor.send(entry)?;
            }
        }
        Ok(executor.state.played().turns)
    };
    let played: Vec<Vec<Turn>> = games.iter().map(|entries| play(entries, 0)).try_collect()?;
    let due = |(entries, game): (&Vec<String>, &Vec<Turn>)| {
        // The solution need not stand a changed entry, which may be out of its range.
        let variants =
            agrees::variants(entries).into_iter().filter_map(|variant| match play(&variant, 0) {
                Err(Halt::Failed(_)) => None,
                other => Some(other),
            });
        let variants: Vec<Vec<Turn>> = variants.try_collect()?;
        Ok(agrees::worked_out(game, &play(entries, 1)?, &variants, &played))
    };
    games.iter().zip(&played).map(due).collect()
}
