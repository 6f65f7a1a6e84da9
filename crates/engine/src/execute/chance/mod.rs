//! Carries out `draw`: finds the draw that a case means, and reads it or plays the run again with it set.

mod guessed;
mod rounds;
mod unseen;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::dialogue::Dialogue;
use crate::execute::executor::Executor;
use crate::execute::forks::Fork;
use crate::execute::outcome::{Doubt, Halt};
use crate::judge::Finding;
use crate::judge::draw::{self, Choices, Reading, Sought};
use crate::lab::Variables;
use crate::lab::step::Draw;
use crate::runner::Launch;
use crate::transcript::echo::Picks;
use crate::transcript::{self, Outcomes, Pick};
use crate::yaml::Mistake;
pub use guessed::Secrets;
use rounds::Luck;

impl<'a> Executor<'a> {
    pub fn draw(&mut self, step: &'a Draw) -> Result<(), Halt> {
        let choices = choices(step, &self.state.variables)?;
        let sought = Sought { called: &step.called.text, keys: self.keys_for(&choices), choices };
        let wanted = wanted(step, &sought.choices, &self.state.variables)?;
        let (used, draws) = self.draws(&sought)?;
        let Some(reading) = self.reading(step, &sought, &draws)? else {
            // Outside Python the round is played until it has the thing, and only a crash then counts.
            let is_played_again = self.target.lab.script().is_none()
                && step.actual.is_some()
                && matches!(sought.choices, Choices::Items(_));
            if step.is.is_some() && !is_played_again {
                self.count_crash()?;
            }
            return self.without_a_reading(step, &sought, wanted, &used, &draws);
        };
        let meant = reading.draws_in(&draws);
        if step.actual.is_some() && self.scales_a_fraction_otherwise(&sought, meant[0])? {
            return self.go_by_the_screen(step, &sought, wanted);
        } else if step.only_checks() {
            return self.count_in_run(reading.range(&sought, meant[0], false));
        } else if step.exact {
            self.count_in_run(reading.range(&sought, meant[0], true))?;
        }
        let possible = reading.possible(&sought, meant[0]);
        let index = match step.actual {
            Some(_) => wanted.map(|wanted| possible.nearest(wanted)),
            None => wanted,
        };
        if let Some(index) = index {
            match reading.pick(&sought, meant[0], index) {
                Ok(pick) => self.steer(&sought, &meant, pick)?,
                Err(fault) => return self.stop_at(fault.into()),
            }
        }
        let index = index.or_else(|| reading.index_drawn(&sought, meant[0]));
        self.run()?.0.used_draws.extend(meant.iter().map(|draw| draw.ordinal));
        let Some(index) = index else {
            return self.stop_at(reading.range(&sought, meant[0], true));
        };
        self.name_outcome(step, &sought.choices, Some(index), possible.ends())?;
        if step.hidden {
            let other = possible
                .another(index)
                .and_then(|other| Some((other, reading.pick(&sought, meant[0], other).ok()?)));
            let finding = self.is_kept_hidden(&sought, &meant, index, other)?;
            self.count_in_run(finding)?;
        }
        if step.shown {
            let launch = self.run()?.0.dialogue.launch().clone();
            let lucks = (0..sought.choices.count()).filter_map(|other| {
                let pick = reading.pick(&sought, meant[0], other).ok()?;
                Some(Luck { launch: steered(&launch, &meant, pick), draws: Some(other) })
            });
            let finding = self.shows_the_draw(&sought, index, &lucks.collect_vec())?;
            self.count_in_run(finding)?;
        }
        Ok(())
    }

    /// A fraction does not show the range to which it is scaled, and the opening states another than the lab's.
    fn scales_a_fraction_otherwise(
        &mut self,
        sought: &Sought,
        draw: &transcript::Draw,
    ) -> Result<bool, Halt> {
        let (Choices::Numbers(due), Outcomes::Interval { .. }) = (&sought.choices, &draw.outcomes)
        else {
            return Ok(false);
        };
        let vocabulary = &self.target.lab.vocabulary;
        let opening = &self.run()?.0.dialogue.turns()[0];
        let (finding, _) = draw::unseen::stated_range(sought, due, opening, vocabulary);
        Ok(matches!(finding, Finding::Broken(_)))
    }

    /// What the player was found to type for each choice, if the lab learns that.
    fn keys_for(&self, choices: &Choices) -> Vec<String> {
        let learnt = self.state.calibration.as_ref().and_then(|it| it.learnt.as_ref());
        let keys = learnt.and_then(|(_, keys)| Vec::deserialize(keys).ok());
        keys.filter(|keys| keys.len() as u64 == choices.count()).unwrap_or_default()
    }

    /// `other` is another outcome, with which the game is played again if this one is on the screen.
    fn is_kept_hidden(
        &mut self,
        sought: &Sought,
        meant: &[&transcript::Draw],
        index: u64,
        other: Option<(u64, Pick)>,
    ) -> Result<Finding, Halt> {
        let (game, outcome) = (self.run()?.0.dialogue.clone(), sought.choices.text(index));
        let is_shown = draw::places_of(&outcome, game.turns()).next().is_some();
        let Some((other, pick)) = other.filter(|_| is_shown) else { return Ok(Finding::Holds) };
        let replayed = self.replayed_with(meant, pick)?;
        let games = [(game.turns(), outcome), (replayed.turns(), sought.choices.text(other))];
        Ok(draw::given_away(sought, &games).into())
    }

    fn name_outcome(
        &mut self,
        step: &Draw,
        choices: &Choices,
        index: Option<u64>,
        ends: [u64; 2],
    ) -> Result<(), Halt> {
        let players = step.players_choice(&self.state.variables)?;
        let is_a_number = matches!(choices, Choices::Numbers(_));
        if players.is_some() || is_a_number {
            let programs = index.map(|index| choices.text(index));
            self.run()?.0.memory.picks = Picks { players, programs };
        }
        let value = index.map(|index| choices.get(index));
        let [from, to] = ends.map(|end| choices.get(end));
        if let Choices::Numbers(due) = self::choices(step, &self.state.variables)? {
            let error = |end: &Value, due: &i64| end.as_i64().map_or(0, |end| end.abs_diff(*due));
            self.state.range_error =
                error(&from, due.start()).saturating_add(error(&to, due.end()));
        }
        let variables = &mut self.state.variables;
        step.r#as.iter().for_each(|name| variables.set(name, &value));
        let actual = json!({"value": value, "from": from, "to": to});
        step.actual.iter().for_each(|name| variables.set(name, &actual));
        Ok(())
    }

    fn without_a_reading(
        &mut self,
        step: &Draw,
        sought: &Sought<'a>,
        wanted: Option<u64>,
        used: &[transcript::Draw],
        unused: &[transcript::Draw],
    ) -> Result<(), Halt> {
        let earlier = self.readings.get(sought.called).map(|reading| reading.draws_in(used));
        let fault = match earlier.as_ref().and_then(|draws| draws.first()) {
            _ if self.target.lab.script().is_none() => draw::unseen::never_draws(
                sought,
                &self.target.sources(),
                &self.target.lab.vocabulary,
            ),
            Some(earlier) => draw::not_drawn_again(sought, earlier, unused),
            None => draw::none_fits(sought, unused),
        };
        let is_asked = step.exact || step.only_checks();
        let has_no_game = unused.is_empty() && self.shows_no_game()?;
        match fault {
            Some(fault) if is_asked || has_no_game => self.stop_at(fault.into()),
            _ if step.actual.is_some() => self.go_by_the_screen(step, sought, wanted),
            _ => Err(self.cannot_steer(sought).into()),
        }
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

    /// The draws that steps have taken, and the others. A program may put its first draw off until
    /// it has read a move, so one is then made on the side.
    fn draws(
        &mut self,
        sought: &Sought,
    ) -> Result<(Vec<transcript::Draw>, Vec<transcript::Draw>), Halt> {
        let can_be_seen = self.target.lab.script().is_some();
        let (run, connection) = self.run()?;
        let mut draws = draws_of(&run.dialogue);
        let awaits_a_move = run.dialogue.turns().len() == 1 && run.dialogue.question().is_some();
        if can_be_seen && awaits_a_move && draw::readings(sought, &draws).0.is_empty() {
            let mut ahead = run.dialogue.clone();
            ahead.play(connection, &sought.choices.text(0))?;
            draws = draws_of(&ahead);
        }
        Ok(draws.into_iter().partition(|draw| run.used_draws.contains(&draw.ordinal)))
    }

    fn reading(
        &mut self,
        step: &Draw,
        sought: &Sought<'a>,
        draws: &[transcript::Draw],
    ) -> Result<Option<Reading>, Halt> {
        let known = self.readings.get(sought.called);
        if let Some(known) = known.filter(|reading| !reading.draws_in(draws).is_empty()) {
            return Ok(Some(known.clone()));
        }
        let (mut readings, is_complete) = draw::readings(sought, draws);
        self.state.calibration.iter().for_each(|it| it.sift(sought, &mut readings));
        if readings.len() > 1
            && let Some(players) = step.players_choice(&self.state.variables)?
            && let Some(shown) = self.borne_out(sought, &players, &readings, draws)?
        {
            readings = vec![shown];
        }
        if readings.is_empty() {
            return Ok(None);
        }
        let is_proved = self.state.calibration.iter().any(|it| it.has_proved_a_reading_of(sought));
        let fork =
            Fork::readings(readings.len(), is_complete || is_proved, self.cannot_steer(sought));
        let reading = readings.swap_remove(self.route.choose(fork));
        self.readings.insert(sought.called, reading.clone());
        Ok(Some(reading))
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
                .first()
                .map(|turn| turn.text().trim().to_owned())
                .unwrap_or_default(),
            played,
        }
    }

    fn steer(
        &mut self,
        sought: &Sought,
        meant: &[&transcript::Draw],
        pick: Pick,
    ) -> Result<(), Halt> {
        if meant.iter().any(|draw| draw.pick != Some(pick)) {
            let dialogue = self.replayed_with(meant, pick)?;
            let (run, _) = self.run()?;
            (run.dialogue, run.memory) = (dialogue, Default::default());
        }
        let set = self.draws(sought)?.1.into_iter().find(|draw| draw.ordinal == meant[0].ordinal);
        self.run()?.0.steering_notes.extend(set.as_ref().map(draw::steering_note));
        self.count_crash()
    }

    fn replayed_with(
        &mut self,
        meant: &[&transcript::Draw],
        pick: Pick,
    ) -> Result<Dialogue<'a>, Halt> {
        let (run, connection) = self.run()?;
        Ok(run.dialogue.replayed(connection, steered(run.dialogue.launch(), meant, pick))?)
    }
}

fn steered(launch: &Launch, meant: &[&transcript::Draw], pick: Pick) -> Launch {
    let mut launch = launch.clone();
    launch.steered.by_ordinal.extend(meant.iter().map(|draw| (draw.ordinal, pick)));
    launch
}

/// Another seed also keeps the run from being read from a recording.
fn with_more_luck(launch: &Launch, more: u64) -> Launch {
    Launch { seed: launch.seed + more, ..launch.clone() }
}

fn draws_of(dialogue: &Dialogue) -> Vec<transcript::Draw> {
    dialogue.turns().iter().flat_map(transcript::Turn::draws).cloned().collect()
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
