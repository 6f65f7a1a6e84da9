//! Carries out the steps that start a program, type, or set a variable.

use std::sync::Arc;

use anyhow::anyhow;

use super::executor::Executor;
use super::launch::keep_files;
use super::outcome::{Failure, Halt};
use super::state::{Memory, Run};
use crate::dialogue::{Connection, Dialogue};
use crate::judge::stop;
use crate::lab::step::{Action, Luck, Start};
use crate::lab::{Template, untypable};
use crate::transcript::{END_OF_INPUT, Pick, Stop};

const SHARE_OF_TIME_IN_A_HURRY: f64 = 0.15;
/// The later draws are left alone, so that a loop which draws until it gets something new comes to an end.
const DRAWS_SET_BY_LUCK: usize = 16;

impl<'a> Executor<'a> {
    pub fn act(&mut self, action: &'a Action) -> Result<(), Halt> {
        match action {
            Action::Start(start) => self.start(start),
            Action::Send(lines) => self.typable(lines)?.iter().try_for_each(|line| self.send(line)),
            Action::IfAsked(line) => {
                let line = self.typable(line)?.join(" ");
                self.talk(|dialogue, connection| dialogue.answer_if_asked(connection, &line))
            }
            Action::PlayAgain => {
                let (run, _) = self.run()?;
                run.memory.blanks.clear();
                run.memory.endings.push(run.dialogue.turns().len() - 1);
                self.talk(Dialogue::accept_another_game)
            }
            Action::EndInput => {
                self.talk(|dialogue, connection| dialogue.play(connection, END_OF_INPUT))
            }
            Action::Let(values) => Ok(values
                .iter()
                .try_for_each(|(name, value)| self.state.variables.assign(name, value))?),
            Action::Compute { by, function, with, r#as } => self.compute(*by, function, with, r#as),
        }
    }

    /// The current run, with the connection to it. The lab's program is started if there is none.
    pub fn run(&mut self) -> Result<(&mut Run<'a>, &mut Connection<'a>), Halt> {
        if self.state.run.is_none() {
            self.start(&Start::default())?;
        }
        let run = self.state.run.as_mut().ok_or_else(|| anyhow!("the program was not started"))?;
        Ok((run, &mut self.connection))
    }

    pub fn start(&mut self, start: &Start) -> Result<(), Halt> {
        let earlier = self.state.run.take().filter(|_| start.keep_files);
        let is_another_program = start.runs_another_program();
        let fixtures_may_need_it = self.target.lab.learn().is_some();
        if self.state.calibration.is_none() && (!is_another_program || fixtures_may_need_it) {
            self.calibrate()?;
        }
        let mut launch = self.target.launch(start, &self.state.variables, self.state.chance)?;
        if self.state.varies_hashes {
            launch.hash_seed = launch.seed;
        }
        if self.is_hurried {
            launch.limits.cpu_seconds *= SHARE_OF_TIME_IN_A_HURRY;
        }
        launch.visibility = self.state.visibility;
        let mut steering_notes = Vec::new();
        if let Some(luck) = start.luck {
            let (fraction, outcome) = match luck {
                Luck::Lowest => (0.0, "first or lowest"),
                Luck::Highest => (1.0 - f64::from(f32::EPSILON), "last or highest"),
            };
            let draws = (0..DRAWS_SET_BY_LUCK).map(|ordinal| (ordinal, Pick::Fraction(fraction)));
            launch.steered.by_ordinal.extend(draws);
            steering_notes.push(format!(
                "For this game, the grader made your random draws give their {outcome} value, as they sometimes will."
            ));
        }
        if let Some(Run { mut dialogue, .. }) = earlier {
            let left = dialogue.files_left(&mut self.connection)?;
            keep_files(&mut launch, left, self.target.lab, start);
            steering_notes.push(stop::restart_note(dialogue.turns()));
        }
        let calibration = self.state.calibration.as_ref().filter(|_| !is_another_program);
        let dialogue = Dialogue::open(
            &mut self.connection,
            Arc::new(launch),
            calibration.map(|calibration| calibration.manners.clone()),
            &self.target.lab.vocabulary,
        )?;
        self.state.run = Some(Run {
            dialogue,
            memory: Memory::default(),
            is_another_program,
            may_loop: start.may_loop,
            missed_a_line: false,
            used_draws: Vec::new(),
            steering_notes,
        });
        self.count_crash()
    }

    fn typable(&self, written: &Template) -> Result<Vec<String>, Halt> {
        let lines = written.typed_lines(&self.state.variables)?;
        match lines.iter().find_map(|line| untypable(line)) {
            Some(reason) => Err(written.at().mistake(reason).into()),
            None => Ok(lines),
        }
    }

    pub fn send(&mut self, line: &str) -> Result<(), Halt> {
        let (run, _) = self.run()?;
        let turn = run.dialogue.turn();
        if *turn.stop() == Stop::Waiting {
            return self.talk(|dialogue, connection| dialogue.play(connection, line));
        }
        // One early end is one failed check, however many lines it leaves untyped.
        let is_counted = run.missed_a_line || run.crash().is_some();
        let finding = stop::asks(turn);
        run.missed_a_line = true;
        if is_counted { Ok(()) } else { self.count_in_run(finding) }
    }

    /// As `send`, but it is left to the `draw` that follows to count a crash at the last line.
    pub fn send_before_a_draw(&mut self, lines: &Template) -> Result<(), Halt> {
        let lines = self.typable(lines)?;
        let Some((last, earlier)) = lines.split_last() else { return Ok(()) };
        earlier.iter().try_for_each(|line| self.send(line))?;
        let (run, connection) = self.run()?;
        if run.dialogue.question().is_none() {
            return self.send(last);
        }
        run.dialogue.play(connection, last)?;
        self.require_same_game()
    }

    /// Types into a program that is waiting, and fails the case if that makes it crash.
    fn talk(
        &mut self,
        type_in: impl FnOnce(&mut Dialogue<'a>, &mut Connection) -> anyhow::Result<()>,
    ) -> Result<(), Halt> {
        let (run, connection) = self.run()?;
        if *run.dialogue.turn().stop() != Stop::Waiting {
            return Ok(());
        }
        type_in(&mut run.dialogue, connection)?;
        self.require_same_game()?;
        self.count_crash()
    }

    pub fn count_crash(&mut self) -> Result<(), Halt> {
        let Some(run) = &self.state.run else { return Ok(()) };
        let Some(fault) = run.crash() else { return Ok(()) };
        if !run.is_another_program && self.first_crash.is_none() {
            self.first_crash = Some(Failure { fault: fault.clone(), played: self.state.played() });
        }
        self.count_in_run(fault.into())
    }
}
