//! Carries out a case's steps in order.

mod branches;

use std::sync::{Arc, LazyLock};

use anyhow::anyhow;
use serde_json::Value;

use super::conversation::Conversation;
use super::manners::{self, Manners};
use super::{Doubt, Earlier, Failure, Halt, Outcome, Subject};
use crate::judge::{Fault, Finding, stop};
use crate::lab::step::Start;
use crate::lab::{Step, Template, Variables, untypable};
use crate::transcript::{Stop, Turn};
use crate::yaml::Mistake;

static NO_EARLIER_CASES: LazyLock<Earlier> = LazyLock::new(Earlier::default);

pub struct Player<'a> {
    pub subject: &'a Subject<'a>,
    pub earlier: &'a Earlier,
    pub variables: Variables,
    pub run: Option<Conversation<'a>>,
    pub remarks: Vec<String>,
    manners: Option<Arc<Manners>>,
    /// Counts the tries of a `varies`, each of which has its own random numbers.
    chance: u64,
    /// The current run is of another file, whose crashes are not the program's.
    aside_run: bool,
    may_loop: bool,
    /// Go on after a failed check.
    persists: bool,
    record: Record,
    crash: Option<Failure>,
}

/// How the checks have gone so far.
#[derive(Clone, Default)]
struct Record {
    held: f64,
    made: usize,
    failure: Option<Failure>,
    doubt: Option<Doubt>,
}

impl<'a> Player<'a> {
    pub fn new(subject: &'a Subject<'a>, earlier: &'a Earlier, persists: bool) -> Self {
        Player {
            subject,
            earlier,
            variables: subject.dealt.clone(),
            run: None,
            remarks: Vec::new(),
            manners: None,
            chance: 0,
            aside_run: false,
            may_loop: false,
            persists,
            record: Record::default(),
            crash: None,
        }
    }

    pub fn probing(subject: &'a Subject<'a>, manners: Arc<Manners>) -> Self {
        let mut player = Player::new(subject, &NO_EARLIER_CASES, true);
        player.adopt(manners);
        player
    }

    pub fn holds(&mut self, steps: &'a [Step]) -> Result<bool, Halt> {
        match self.steps(steps) {
            Ok(()) => Ok(self.record.failure.is_none()),
            Err(Halt::Failed(_)) => Ok(false),
            Err(other) => Err(other),
        }
    }

    pub fn checks_held(&self) -> f64 {
        self.record.held
    }

    /// `halt` is the failure that stopped the case, if one did. The checks after it count as failed.
    pub fn outcome(self, halt: Option<Failure>) -> Outcome {
        let Record { held, made, failure, doubt } = self.record;
        let share = match (&halt, &failure) {
            (None, None) => 1.0,
            (None, Some(_)) => held / made.max(1) as f64,
            (Some(_), _) => 0.0,
        };
        Outcome {
            failure: failure.or(halt),
            doubt,
            share,
            crash: self.crash,
            remarks: self.remarks,
            inapplicable: false,
        }
    }

    pub fn steps(&mut self, steps: &'a [Step]) -> Result<(), Halt> {
        let played = steps.iter().try_for_each(|step| self.step(step));
        match (played, &self.record.failure) {
            // A template may break on a value that a failed check did not capture.
            (Err(Halt::Error(error)), Some(failure)) if error.is::<Mistake>() => {
                Err(Halt::Failed(Box::new(failure.clone())))
            }
            (played, _) => played,
        }
    }

    fn step(&mut self, step: &'a Step) -> Result<(), Halt> {
        if self.manners.is_none() && self.uses_learnt_value(step) {
            self.learn_manners()?;
        }
        match step {
            Step::Start(start) => self.start(start),
            Step::Send(lines) => {
                lines.texts(&self.variables)?.iter().try_for_each(|line| self.send(line, lines))
            }
            Step::IfAsked(line) => {
                let line = line.text(&self.variables)?;
                self.conversation()?.answer_if_asked(&line)?;
                self.survives()
            }
            Step::PlayAgain => self.conversation()?.accept_another_game(),
            Step::Let(values) => Ok(values
                .iter()
                .try_for_each(|(name, value)| self.variables.assign(name, value))?),
            Step::Do(name) => self.steps(&self.subject.lab.dialogues[&name.text]),
            Step::ForEach { item, r#in, steps } => {
                r#in.data::<Vec<Value>>(&self.variables)?.iter().try_for_each(|value| {
                    self.variables.set(item, value);
                    self.steps(steps)
                })
            }
            Step::If { holds, then, r#else } => match self.attempt(holds)? {
                None => self.steps(then),
                Some(failure) if failure.fault.crash.is_some() && !self.may_loop => {
                    Err(Halt::Failed(Box::new(failure)))
                }
                Some(_) => self.steps(r#else),
            },
            Step::Given { cases, then, r#else } => {
                self.steps(if self.earlier.all_passed(cases) { then } else { r#else })
            }
            Step::Not { holds, otherwise } => match self.attempt(holds)? {
                None => self.weigh(Fault::new(otherwise.text(&self.variables)?).into(), true),
                Some(_) => self.weigh(Finding::Holds, false),
            },
            Step::Any { of, otherwise } => self.any(of, otherwise.as_ref()),
            Step::Varies { value, ways, tries, otherwise, steps } => {
                self.varies(value, *ways, *tries, otherwise, steps)
            }
            Step::Compute { by, function, with, r#as } => self.compute(*by, function, with, r#as),
            Step::Loads => self.loads(),
            Step::Call(call) => self.call(call),
            Step::KeepsArguments { function, with } => self.keeps_arguments(function, with),
            Step::Source { file, rules } => self.source(file, rules),
            Step::NeverCrashes => self
                .earlier
                .crash
                .clone()
                .map_or(Ok(()), |crash| Err(Halt::Failed(Box::new(crash)))),
            check => {
                let finding = self.check(check)?;
                self.weigh(finding, true)
            }
        }
    }

    /// Counts a finding. `in_dialogue` says whether the current run is its evidence.
    pub fn weigh(&mut self, finding: Finding, in_dialogue: bool) -> Result<(), Halt> {
        let turns = || {
            self.run
                .as_ref()
                .filter(|_| in_dialogue)
                .map(|run| run.turns.clone())
                .unwrap_or_default()
        };
        match finding {
            Finding::Broken(fault) => {
                return self.fall_short(Failure { fault, turns: turns() }, 0.0);
            }
            Finding::Unsure { question, quote } if self.record.doubt.is_none() => {
                self.record.doubt = Some(Doubt { question, quote, turns: turns() });
            }
            Finding::Unsure { .. } | Finding::Holds => {}
        }
        self.record.made += 1;
        self.record.held += 1.0;
        Ok(())
    }

    /// Counts a failed check, of which `share` held.
    pub fn fall_short(&mut self, failure: Failure, share: f64) -> Result<(), Halt> {
        self.record.made += 1;
        self.record.held += share;
        if !self.persists {
            return Err(Halt::Failed(Box::new(failure)));
        }
        self.record.failure.get_or_insert(failure);
        Ok(())
    }

    /// The current run. The lab's program is started if there is none.
    pub fn conversation(&mut self) -> Result<&mut Conversation<'a>, Halt> {
        if self.run.is_none() {
            self.start(&Start::default())?;
        }
        self.run.as_mut().ok_or_else(|| anyhow!("the program was not started").into())
    }

    /// The turns of a named dialogue, as far as it got, played apart from this case.
    pub fn turns_of(&self, dialogue: &str) -> Result<Vec<Turn>, Halt> {
        let mut player = Player::new(self.subject, self.earlier, false);
        let finished = player.holds(&self.subject.lab.dialogues[dialogue])?;
        Ok(player.run.take().filter(|_| finished).map(|run| run.turns).unwrap_or_default())
    }

    fn start(&mut self, start: &Start) -> Result<(), Halt> {
        self.run = None;
        self.aside_run = start.import || start.file.is_some();
        self.may_loop = start.may_loop;
        let fixtures_may_need_it = self.subject.lab.learn().is_some();
        if self.manners.is_none() && (!self.aside_run || fixtures_may_need_it) {
            self.learn_manners()?;
        }
        let launch = self.subject.launch(start, &self.variables, self.chance)?;
        let manners = self.manners.clone().filter(|_| !self.aside_run);
        self.run = Some(Conversation::open(self.subject, launch, manners)?);
        self.survives()
    }

    fn send(&mut self, line: &str, written: &Template) -> Result<(), Halt> {
        if let Some(reason) = untypable(line) {
            return Err(written.at().mistake(reason).into());
        }
        let run = self.conversation()?;
        if let Finding::Broken(fault) = stop::asks(run.turn()) {
            let turns = run.turns.clone();
            if self.persists {
                self.record.failure.get_or_insert(Failure { fault, turns });
                return Ok(());
            }
            return Err(Halt::Failed(Box::new(Failure { fault, turns })));
        }
        run.play(line)?;
        self.survives()
    }

    /// Fails the case if the program has just crashed or run away.
    pub fn survives(&mut self) -> Result<(), Halt> {
        let Some(run) = &self.run else { return Ok(()) };
        let turn = run.turn();
        let is_excused = self.may_loop && matches!(turn.stop(), Stop::Spinning | Stop::Flooding);
        let Some(fault) = stop::failure(turn.stop(), &turn.when()).filter(|_| !is_excused) else {
            return Ok(());
        };
        let failure = Failure { fault, turns: run.turns.clone() };
        if !self.aside_run {
            self.crash.get_or_insert_with(|| failure.clone());
        }
        self.fall_short(failure, 0.0)
    }

    fn uses_learnt_value(&self, step: &Step) -> bool {
        let Some(learn) = self.subject.lab.learn() else {
            return false;
        };
        let mut named = step
            .templates()
            .into_iter()
            .flat_map(|template| template.variables().unwrap_or_default());
        named.any(|(name, _)| name == learn.name)
    }

    fn learn_manners(&mut self) -> Result<(), Halt> {
        let subject = self.subject;
        let Some(spec) = &subject.lab.spec.manners else {
            return Ok(());
        };
        let learnt = subject.manners.get_or_init(|| {
            loop {
                match manners::learn(subject, spec) {
                    Ok(manners) => return Ok(Arc::new(manners)),
                    Err(Halt::Failed(_) | Halt::PythonOnly) => return Ok(Arc::default()),
                    Err(Halt::Error(error)) => return Err(format!("{error:#}")),
                    Err(Halt::Diverged) => {}
                }
            }
        });
        self.adopt(learnt.clone().map_err(|error| anyhow!(error))?);
        Ok(())
    }

    fn adopt(&mut self, manners: Arc<Manners>) {
        if let Some((name, value)) = &manners.learnt {
            self.variables.set(name, value);
        }
        self.manners = Some(manners);
    }
}
