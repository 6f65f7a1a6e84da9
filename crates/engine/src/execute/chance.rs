//! Carries out `draw`: finds the draw that a case means, and reads it or plays the run again with it set.

use itertools::Itertools;

use super::executor::Executor;
use super::forks::Fork;
use super::outcome::{Doubt, Halt};
use crate::judge::Finding;
use crate::judge::draw::{self, Choices, Reading, Sought};
use crate::lab::Variables;
use crate::lab::step::Draw;
use crate::transcript::{self, Pick};
use crate::yaml::Mistake;

impl<'a> Executor<'a> {
    pub fn draw(&mut self, step: &'a Draw) -> Result<(), Halt> {
        let sought =
            Sought { called: &step.called.text, choices: choices(step, &self.state.variables)? };
        let wanted = wanted(step, &sought.choices, &self.state.variables)?;
        let only_checks = step.is.is_none() && step.r#as.is_none();
        let draws = self.unused_draws()?;
        let Some(reading) = self.reading(&sought, &draws) else {
            let has_no_game = draws.is_empty() && self.shows_no_game()?;
            return match draw::none_fits(&sought, &draws) {
                Some(fault) if step.exact || only_checks || has_no_game => {
                    self.stop_at(fault.into())
                }
                _ => Err(Halt::Unsure(Box::new(self.cannot_steer(&sought)))),
            };
        };
        let meant = reading.draws_in(&draws);
        if only_checks {
            return self.count_in_run(reading.range(&sought, meant[0], false));
        } else if step.exact {
            self.count_in_run(reading.range(&sought, meant[0], true))?;
        }
        let index = match wanted {
            Some(index) => match reading.pick(&sought, meant[0], index) {
                Ok(pick) => self.steer(&meant, pick).map(|()| Some(index))?,
                Err(fault) => return self.stop_at(fault.into()),
            },
            None => reading.index_drawn(&sought, meant[0]),
        };
        self.run()?.0.used_draws.extend(meant.iter().map(|draw| draw.ordinal));
        match (&step.r#as, index) {
            (Some(name), Some(index)) => self.state.variables.set(name, sought.choices.get(index)),
            (Some(_), None) => return self.stop_at(reading.range(&sought, meant[0], true)),
            (None, _) => {}
        }
        Ok(())
    }

    /// A program that ends at once, or never prints, has nothing for a person to look at.
    fn shows_no_game(&mut self) -> Result<bool, Halt> {
        let dialogue = &self.run()?.0.dialogue;
        let ended_at_once = dialogue.turns().len() == 1 && dialogue.question().is_none();
        Ok(ended_at_once || dialogue.turns().iter().all(|turn| turn.text().trim().is_empty()))
    }

    /// The steps after a draw make no sense without it, even under partial credit.
    fn stop_at(&mut self, finding: Finding) -> Result<(), Halt> {
        let goes_on = std::mem::replace(&mut self.state.goes_on, false);
        let counted = self.count_in_run(finding);
        self.state.goes_on = goes_on;
        counted
    }

    fn draws(&mut self) -> Result<Vec<transcript::Draw>, Halt> {
        let exchanges = self.run()?.0.dialogue.turns().iter().flat_map(|turn| turn.exchanges());
        Ok(exchanges.flat_map(|exchange| exchange.reply.trace.draws.clone()).collect())
    }

    fn unused_draws(&mut self) -> Result<Vec<transcript::Draw>, Halt> {
        let mut draws = self.draws()?;
        let used = &self.run()?.0.used_draws;
        draws.retain(|draw| !used.contains(&draw.ordinal));
        Ok(draws)
    }

    fn reading(&mut self, sought: &Sought<'a>, draws: &[transcript::Draw]) -> Option<Reading> {
        let known = self.readings.get(sought.called);
        if let Some(known) = known.filter(|reading| !reading.draws_in(draws).is_empty()) {
            return Some(known.clone());
        }
        let (mut readings, is_complete) = draw::readings(sought, draws);
        if readings.is_empty() {
            return None;
        }
        let fork = Fork::readings(readings.len(), is_complete, self.cannot_steer(sought));
        let reading = readings.swap_remove(self.route.choose(fork));
        self.readings.insert(sought.called, reading.clone());
        Some(reading)
    }

    fn cannot_steer(&self, sought: &Sought) -> Doubt {
        let played = self.state.played();
        Doubt {
            question: format!(
                "The grader could not set {}, so it could not play this case. Is the program right?",
                sought.called
            ),
            quote: played
                .turns
                .last()
                .map(|turn| turn.text().trim().to_owned())
                .unwrap_or_default(),
            played,
        }
    }

    fn steer(&mut self, meant: &[&transcript::Draw], pick: Pick) -> Result<(), Halt> {
        if meant.iter().any(|draw| draw.pick != Some(pick)) {
            let (run, connection) = self.run()?;
            let mut launch = (**run.dialogue.launch()).clone();
            launch.steered.by_ordinal.extend(meant.iter().map(|draw| (draw.ordinal, pick)));
            run.dialogue = run.dialogue.replayed(connection, launch)?;
            run.memory = Default::default();
        }
        let set = self.draws()?.into_iter().find(|draw| draw.ordinal == meant[0].ordinal);
        self.run()?.0.steering_notes.extend(set.as_ref().map(draw::steering_note));
        self.count_crash()
    }
}

fn choices(step: &Draw, variables: &Variables) -> Result<Choices, Mistake> {
    let mistake = |why: &str| step.called.at.mistake(why);
    let choices = match (&step.from, &step.to, &step.among) {
        (Some(from), Some(to), _) => {
            let ends = [from.number(variables)?, to.number(variables)?];
            if ends.iter().any(|end| end.fract() != 0.0 || end.abs() > 1e15) {
                return Err(mistake("`from` and `to` must be whole numbers of up to 15 digits."));
            }
            Choices::Numbers(ends[0] as i64..=ends[1] as i64)
        }
        (.., among) => Choices::Items(
            among.iter().map(|among| among.texts(variables)).flatten_ok().try_collect()?,
        ),
    };
    if choices.count() < 2 {
        return Err(mistake("a draw needs two outcomes or more."));
    }
    Ok(choices)
}

/// Which of the choices the step asks for.
fn wanted(step: &Draw, choices: &Choices, variables: &Variables) -> Result<Option<u64>, Mistake> {
    let Some(written) = &step.is else { return Ok(None) };
    let value = written.text(variables)?;
    let unknown =
        || written.at().mistake(format!("`{value}` is not among the outcomes of this draw."));
    choices.index_of(&value).ok_or_else(unknown).map(Some)
}
