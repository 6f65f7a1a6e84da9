//! Carries out `shows`, and `agrees`, which gets what is to be shown by playing the solution.

use anyhow::{Context, Result, anyhow};
use itertools::Itertools;

use super::executor::{Executor, NO_EARLIER_CASES, again_if_stale};
use super::memo::Memo;
use super::outcome::Halt;
use super::state::State;
use super::target::{Author, Target};
use crate::judge::agrees::{self, Literals, Reader, Reading, SolutionRun, Standing};
use crate::judge::shows::{self, Due, Other};
use crate::judge::stop;
use crate::lab::step::{Agrees, Shows, Start};
use crate::lab::{Template, Variables};
use crate::runner::WrittenFile;
use crate::submission;
use crate::transcript::{Answer, Stop, Turn};
use crate::yaml::Mistake;

/// A game with draws is played again this often, so that no outcome of chance comes each time.
const OTHER_CHANCES: u64 = 12;

/// What the solution has given so far. It is the same for every student.
#[derive(Default)]
pub struct Solved {
    pub(super) answers: Memo<Vec<Answer>>,
    values: Memo<Vec<Vec<Reading>>>,
}

impl<'a> Executor<'a> {
    pub fn shows(&mut self, step: &'a Shows) -> Result<(), Halt> {
        let due = due(step, &self.state.variables)?;
        let other = |(message, steps): (&String, &'a Vec<_>)| {
            let turns = self.turns_apart(|apart| apart.steps(steps))?;
            Ok::<_, Halt>(Other { message: message.clone(), turns })
        };
        let others: Vec<Other> = step.unlike.iter().map(other).try_collect()?;
        self.require_shown(&due, &others)
    }

    pub fn agrees(&mut self, step: &'a Agrees) -> Result<(), Halt> {
        let games = step.deal(&self.state.variables, self.target.seed)?;
        let readings = self.solved(step, &games)?;
        for (entries, readings) in games.iter().zip(readings) {
            self.start(&step.start)?;
            for (entry, Reading { due, unlike, .. }) in
                entries.iter().zip(readings.into_iter().skip(1))
            {
                self.send(entry)?;
                let other = |contrast: agrees::Contrast| {
                    let turns = self.turns_apart(|apart| {
                        apart.start(&step.start)?;
                        contrast.entries.iter().try_for_each(|entry| apart.send(entry))
                    })?;
                    Ok::<_, Halt>(Other { message: contrast.message, turns })
                };
                let others: Vec<Other> = unlike.into_iter().map(other).try_collect()?;
                if !due.is_empty() {
                    self.require_shown(&Due { within: step.within, ..due }, &others)?;
                }
            }
        }
        Ok(())
    }

    /// The turns of another run, with all that this case has set and learnt.
    fn turns_apart(
        &self,
        play: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<Vec<Turn>, Halt> {
        let state = State { run: None, goes_on: false, ..self.state.clone() };
        let readings = self.readings.clone();
        let mut apart = Executor { state, readings, ..Executor::new(self.target, self.earlier) };
        let ran = play(&mut apart);
        apart.turns_if_sure(ran)
    }

    fn require_shown(&mut self, due: &Due, others: &[Other]) -> Result<(), Halt> {
        self.judge(|seen| {
            let since = (seen.memory.values_shown + 1).min(seen.now());
            if due.has_values() {
                seen.memory.values_shown = seen.now();
            }
            Ok(shows::shows(seen.turns, since, due, others))
        })
    }

    /// They are the same for every student, so the solution plays once for a whole class.
    fn solved(&self, step: &Agrees, games: &[Vec<String>]) -> Result<Vec<Vec<Reading>>, Halt> {
        let Target { lab, seed, dealt, .. } = *self.target;
        let (runner, variables) = (self.target.runner(), &self.state.variables);
        let launch = super::launch::launch_with_fixtures(lab, &step.start, variables)?;
        let question = format!("{seed} {games:?} {launch:?}");
        let work_out = || {
            let folder = lab.solution_folder().context("the lab has no solution folder")?;
            let files =
                submission::unpack(&folder).and_then(|unpacked| unpacked.arrange(&lab.files))?;
            let target = &Target::new(lab, runner, dealt, seed, Author::Student(&files))?;
            let player = Player { target, start: &step.start, variables };
            player.read(games, &Literals::of(files.folder())).map_err(|error| {
                step.at().mistake(format!("the solution fails these entries: {error:#}")).into()
            })
        };
        let ask = || lab.answers.get(&question, work_out);
        let readings = self.target.solved.values.get_or_ask(&question, ask, |_| true)?;
        if readings.iter().flatten().all(|reading| reading.due.is_empty()) {
            let why = "the solution prints nothing that depends on these entries. Use `expect`.";
            return Err(step.at().mistake(why).into());
        }
        Ok(readings)
    }
}

fn due(step: &Shows, variables: &Variables) -> Result<Due, Mistake> {
    let texts = |written: &Option<Template>| {
        written.iter().map(|it| it.texts(variables)).flatten_ok().try_collect()
    };
    Ok(Due {
        values: texts(&step.values)?,
        lists: step.lists.iter().map(|list| list.texts(variables)).try_collect()?,
        picture: texts(&step.picture)?,
        message: step.message.as_ref().map(|it| it.text(variables)).transpose()?,
        within: step.within.as_ref().map(|it| it.number(variables)).transpose()?.map(f64::abs),
        match_case: step.match_case,
    })
}

/// Plays games with a right program, to learn what it does.
pub struct Player<'a> {
    pub target: &'a Target<'a>,
    pub start: &'a Start,
    pub variables: &'a Variables,
}

impl Player<'_> {
    /// Types what `next` gives for the turns so far, until it gives nothing or the program stops.
    /// After the turns come those of `files` that the program has written. Each `chance` has other luck.
    pub fn play(
        &self,
        chance: u64,
        files: &[String],
        next: impl FnMut(&[Turn]) -> Option<String> + Clone,
    ) -> Result<Vec<Turn>> {
        again_if_stale(|| {
            let mut next = next.clone();
            let mut executor = Executor::new(self.target, &NO_EARLIER_CASES);
            let state = &mut executor.state;
            (state.variables, state.chance, state.goes_on) = (self.variables.clone(), chance, true);
            executor.start(self.start)?;
            while let dialogue = &executor.run()?.0.dialogue
                && *dialogue.turn().stop() == Stop::Waiting
                && let Some(entry) = next(dialogue.turns())
            {
                executor.send(&entry)?;
            }
            let (run, connection) = executor.run()?;
            let mut turns = run.dialogue.turns().to_vec();
            let has_exited = matches!(run.dialogue.turn().stop(), Stop::Exited(_));
            for file in files.iter().filter(|_| has_exited) {
                if let WrittenFile::Bytes(bytes) = run.dialogue.written_file(connection, file)? {
                    turns.push(Turn::of_file(file, &bytes));
                }
            }
            Ok(turns)
        })
    }

    pub fn replay(&self, chance: u64, files: &[String], entries: &[String]) -> Result<Vec<Turn>> {
        self.play(chance, files, |turns| entries.get(turns.len() - 1).cloned())
    }

    /// What a right program shows in each turn of each of these games.
    fn read(&self, games: &[Vec<String>], literals: &Literals) -> Result<Vec<Vec<Reading>>> {
        let crash =
            |turns: &[Turn]| turns.last().and_then(|it| stop::failure(it.stop(), &it.when()));
        let mut played = Vec::new();
        for entries in games {
            let turns = self.replay(0, &[], entries)?;
            crash(&turns).map_or(Ok(()), |fault| Err(anyhow!(fault.message)))?;
            let has_draws = turns.iter().any(|turn| turn.draws().next().is_some());
            let chances = 1..=if has_draws { OTHER_CHANCES } else { 1 };
            let again = chances.map(|chance| self.replay(chance, &[], entries)).try_collect()?;
            played.push(SolutionRun { turns, again });
        }
        // The solution need not stand a changed entry, which may be out of its range.
        for variant in games.iter().flat_map(|entries| agrees::variants(entries)) {
            let turns = self.replay(0, &[], &variant)?;
            played.extend(
                crash(&turns).is_none().then_some(SolutionRun { turns, again: Vec::new() }),
            );
        }
        let reader =
            Reader::new(&played, literals, &self.target.lab.vocabulary, Standing::Repeated);
        Ok((0..games.len()).map(|game| reader.read(game)).collect())
    }
}
