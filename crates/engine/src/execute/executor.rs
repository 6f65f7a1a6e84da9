//! Carries out a case's steps in order, and sums them up as an outcome.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, anyhow};

use super::calibration::{Calibration, calibrate};
use super::forks::Route;
use super::outcome::{Doubt, Earlier, Failure, Halt, Outcome, Played};
use super::state::State;
use super::tally::Checked;
use super::target::Target;
use crate::dialogue::{Connection, StaleRecording};
use crate::judge::draw::Reading;
use crate::judge::{Finding, exit};
use crate::lab::step::{Action, Check};
use crate::lab::{Step, Variables};
use crate::yaml::Mistake;

pub static NO_EARLIER_CASES: Earlier = Earlier { passed: Vec::new(), crash: None };

/// How to get into the program's game, and the lab's values with the one that is learnt from it.
pub fn calibrated(target: &Target) -> Result<(Option<Arc<Calibration>>, Variables)> {
    let mut executor = Executor::new(target, &NO_EARLIER_CASES);
    executor.calibrate()?;
    Ok((executor.state.calibration, executor.state.variables))
}

/// Recordings are off once one has proved stale, so this comes round only once.
pub fn again_if_stale<T>(run: impl Fn() -> Result<T>) -> Result<T> {
    run().or_else(|error| if error.is::<StaleRecording>() { run() } else { Err(error) })
}

pub struct Executor<'a> {
    pub target: &'a Target<'a>,
    pub earlier: &'a Earlier,
    pub state: State<'a>,
    pub connection: Connection<'a>,
    pub route: Route,
    /// A crash has happened even if its steps are taken back, so it is no part of the state.
    pub first_crash: Option<Failure>,
    /// Which of the program's draws each name stands for. That holds for the whole case.
    pub readings: BTreeMap<&'a str, Reading>,
    /// The program is known to have an endless loop, so its runs get less time.
    pub is_hurried: bool,
    /// The steps are the lab's probe, which is run many times and so takes no dear way to find a draw.
    pub is_a_probe: bool,
}

impl<'a> Executor<'a> {
    pub fn new(target: &'a Target<'a>, earlier: &'a Earlier) -> Self {
        Executor {
            target,
            earlier,
            state: State { variables: target.dealt.clone(), ..State::default() },
            connection: Connection::new(&target.runs),
            route: Route::default(),
            first_crash: None,
            readings: BTreeMap::new(),
            is_hurried: false,
            is_a_probe: false,
        }
    }

    pub fn steps(&mut self, steps: &'a [Step]) -> Result<(), Halt> {
        let mut with_the_next = steps.iter().zip(steps.iter().skip(1).map(Some).chain([None]));
        let ran = with_the_next.try_for_each(|(step, next)| self.step(step, next));
        match (ran, &self.state.tally.first_failure) {
            // A template may break on a value that a failed check did not capture.
            (Err(Halt::Error(error)), Some(failure)) if error.is::<Mistake>() => {
                Err(Halt::Failed(Box::new(failure.clone())))
            }
            (ran, _) => ran,
        }
    }

    fn step(&mut self, step: &'a Step, next: Option<&Step>) -> Result<(), Halt> {
        if self.state.calibration.is_none() && self.uses_learnt_value(step) {
            self.calibrate()?;
        }
        let sets_a_draw = matches!(next, Some(Step::Check(Check::Draw(draw))) if draw.is.is_some());
        match step {
            // The move is played again with the draw set, so a crash with other luck is not this case's.
            Step::Action(Action::Send(lines)) if sets_a_draw => self.send_before_a_draw(lines),
            Step::Action(action) => self.act(action),
            Step::Control(control) => self.control(control),
            Step::Check(check) => self.check(check),
        }
    }

    /// Counts a check. Unless the case goes on after a failure, one stops it.
    pub fn count(&mut self, checked: Checked) -> Result<(), Halt> {
        match checked {
            Checked::Failed { failure, .. } if !self.state.goes_on => {
                Err(Halt::Failed(Box::new(failure)))
            }
            checked => {
                self.state.tally.count(checked);
                Ok(())
            }
        }
    }

    /// Counts a finding that no dialogue led to.
    pub fn count_finding(&mut self, finding: Finding) -> Result<(), Halt> {
        self.count(checked(finding, Played::default))
    }

    /// Counts a finding about the current run.
    pub fn count_in_run(&mut self, finding: Finding) -> Result<(), Halt> {
        self.require_same_game()?;
        let mut checked = checked(finding, || self.state.played());
        if let (Checked::Failed { failure, .. }, Some(run)) = (&mut checked, &self.state.run) {
            failure.fault.message.extend(run.steering_notes.last().map(|note| format!("\n{note}")));
            failure.fault.message.extend(self.state.file.as_ref().map(exit::quoted_file));
        }
        self.count(checked)
    }

    /// Stops the case if taking steps back has led the program into another game.
    pub fn require_same_game(&self) -> Result<(), Halt> {
        match self.state.run.as_ref().filter(|run| run.dialogue.has_diverged()) {
            None => Ok(()),
            Some(run) => Err(Halt::Unsure(Box::new(Doubt {
                question: "The grader had to start the program again, and it played another game. \
                           Does it do what this case says?"
                    .to_owned(),
                quote: run.dialogue.turn().text().trim().to_owned(),
                played: self.state.played(),
            }))),
        }
    }

    pub fn finish(mut self, ran: Result<(), Halt>) -> Result<(Outcome, Route)> {
        let route = std::mem::take(&mut self.route);
        Ok((self.into_outcome(ran)?, route))
    }

    fn into_outcome(self, ran: Result<(), Halt>) -> Result<Outcome> {
        let played = self.state.played();
        let State { mut tally, remarks, .. } = self.state;
        let mut stopped_by = None;
        match ran {
            Ok(()) => {}
            Err(Halt::Failed(failure)) => stopped_by = Some(*failure),
            Err(Halt::Unsure(doubt)) => tally.count(Checked::Unsure(*doubt)),
            Err(Halt::PythonOnly) => {
                return Ok(Outcome { inapplicable: true, ..Outcome::default() });
            }
            Err(Halt::Error(error)) => return Err(error),
        }
        // The checks after the one that stopped the case were not made, so no share can be given.
        let share = tally.share(self.target.lab.spec.review_earns);
        let share = if stopped_by.is_some() { 0.0 } else { share };
        let checks_held = tally.progress();
        Ok(Outcome {
            failure: tally.first_failure.or(stopped_by),
            doubts: tally.doubts,
            share,
            checks_held,
            crash: self.first_crash,
            played,
            remarks,
            ..Outcome::default()
        })
    }

    fn uses_learnt_value(&self, step: &Step) -> bool {
        let Some(learn) = self.target.lab.learn() else { return false };
        let templates = step.templates().into_iter();
        let mut named = templates.flat_map(|template| template.variables().unwrap_or_default());
        named.any(|(name, _)| name == learn.name.text)
    }

    /// Learns the program's manners, once for all cases, if the lab asks for that.
    pub fn calibrate(&mut self) -> Result<()> {
        let target = self.target;
        let Some(spec) = &target.lab.spec.manners else { return Ok(()) };
        let calibration = target.calibration.get_or_init(|| {
            let search = || calibrate(target, spec);
            let found = again_if_stale(search);
            target.runs.cut_floods_short(false);
            found.map(Arc::new).map_err(|error| format!("{error:#}"))
        });
        self.adopt(calibration.clone().map_err(|error| anyhow!(error))?);
        Ok(())
    }

    /// Whether the program must take the moves as they are typed.
    pub fn makes_legal_moves(&self) -> bool {
        let is_open = self.target.lab.learn().is_some();
        self.state.calibration.as_ref().is_some_and(|it| it.makes_legal_moves(is_open))
    }

    pub fn adopt(&mut self, calibration: Arc<Calibration>) {
        if let Some((name, value)) = &calibration.learnt {
            self.state.variables.set(name, value);
        }
        self.state.said.extend(calibration.said.iter().cloned());
        self.state.calibration = Some(calibration);
    }
}

fn checked(finding: Finding, played: impl FnOnce() -> Played) -> Checked {
    match finding {
        Finding::Holds => Checked::Held,
        Finding::Unsure { question, quote } => {
            Checked::Unsure(Doubt { question, quote, played: played() })
        }
        Finding::Broken(fault) => {
            let mut played = played();
            // The last turn of a failure is the one that reports mark.
            played.turns.truncate(fault.turn.map_or(usize::MAX, |turn| turn + 1));
            Checked::Failed { failure: Failure { fault, played }, share: 0.0 }
        }
    }
}
