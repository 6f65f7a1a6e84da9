//! Carries out `draw` for a program whose chance the grader can neither see nor set.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::rounds::Luck;
use super::{Secrets, with_more_luck};
use crate::dialogue::Dialogue;
use crate::execute::executor::Executor;
use crate::execute::outcome::Halt;
use crate::judge::draw::rounds::{self, Round};
use crate::judge::draw::{self, Choices, Sought, Things, unseen};
use crate::lab::step::Draw;

/// How often a program whose chance cannot be set is started again, for it to show an outcome.
/// One of three is then missed once in 3,000 times, and that only leaves a check unmade.
const MOST_TRIES_AT_AN_OUTCOME: u64 = 20;
/// For each thing. A fair draw misses one of up to ten things less than once in a million times.
const MOST_TRIES_AT_EACH_THING: u64 = 16;
const MOST_TRIES_WITH_NOTHING_SHOWN: u64 = 3;
/// With each of the player's things. If all draw alike, as they do once in 2,000 times, a person is asked.
const TRIES_FOR_A_TABLE: u64 = 8;

impl<'a> Executor<'a> {
    /// Where no draw can be seen, the program's source or words tell its range, or which thing it drew.
    pub(super) fn go_by_the_screen(
        &mut self,
        step: &Draw,
        sought: &Sought,
        wanted: Option<u64>,
    ) -> Result<(), Halt> {
        let Choices::Numbers(range) = &sought.choices else {
            return self.read_the_thing(step, sought, wanted);
        };
        let vocabulary = &self.target.lab.vocabulary;
        let written = unseen::written_range(sought, range, &self.target.sources());
        let opening = &self.run()?.0.dialogue.turns()[0];
        let (finding, stated) =
            written.unwrap_or_else(|| unseen::stated_range(sought, range, opening, vocabulary));
        let secrets = if step.guessed { self.secrets(&stated)? } else { None };
        match secrets {
            Some(secrets) => {
                self.deal_a_known_secret(step, sought, wanted, &secrets, [&stated, range])?
            }
            None => {
                let stated = Choices::Numbers(stated);
                self.name_outcome(step, &stated, None, [0, stated.count() - 1])?;
            }
        }
        if step.exact { self.count_in_run(finding) } else { Ok(()) }
    }

    /// Gives the run one of the lucks whose secrets are known. Another wish may get another.
    fn deal_a_known_secret(
        &mut self,
        step: &Draw,
        sought: &Sought,
        wanted: Option<u64>,
        Secrets { numbers, is_fixed, said }: &Secrets,
        [stated, due]: [&RangeInclusive<i64>; 2],
    ) -> Result<(), Halt> {
        self.state.said.extend(said.iter().cloned());
        let (run, connection) = self.run()?;
        let mut games = Vec::new();
        for (more, secret) in (0..).zip(numbers) {
            let luck = with_more_luck(run.dialogue.launch(), more);
            games.push((run.dialogue.replayed(connection, luck)?, *secret));
        }
        games.rotate_left(wanted.unwrap_or(0) as usize % numbers.len());
        let (game, secret) = &games[0];
        run.dialogue = game.clone();
        // A program may refuse guesses that it should never have drawn.
        let [start, end] = [*stated.start().max(due.start()), *stated.end().min(due.end())];
        let range = [start..=end, stated.clone()]
            .into_iter()
            .find(|it| it.contains(secret) && it.start() < it.end());
        let range =
            range.unwrap_or(*stated.start().min(&(secret - 1))..=*stated.end().max(&(secret + 1)));
        let (index, real) = (secret.abs_diff(*range.start()), Choices::Numbers(range));
        self.name_outcome(step, &real, Some(index), [0, real.count() - 1])?;
        if step.hidden {
            let games = games.iter().map(|(game, secret)| (game.turns(), secret.to_string()));
            self.count_in_run(draw::given_away(sought, &games.collect_vec()).into())?;
        }
        if step.exact && *is_fixed {
            self.count_in_run(unseen::drawn_alike(sought, &secret.to_string()).into())?;
        }
        Ok(())
    }

    fn read_the_thing(
        &mut self,
        step: &Draw,
        sought: &Sought,
        wanted: Option<u64>,
    ) -> Result<(), Halt> {
        let count = sought.choices.count();
        let besides = step.players_choice(&self.state.variables)?;
        let besides = besides.and_then(|besides| sought.choices.index_of(&besides));
        let things = Things::of(sought, &self.target.lab.vocabulary);
        let read = |dialogue: &Dialogue| things.drawn(dialogue.turns(), besides);
        let launch = self.run()?.0.dialogue.launch().clone();
        // Python shows its draws, so a probe that meets none is seldom in the game, and not worth more runs.
        if self.is_a_probe && self.target.lab.script().is_some() {
            let index = read(&self.run()?.0.dialogue);
            if index.is_none() && !self.makes_legal_moves() {
                return Err(self.cannot_steer(sought).into());
            }
            return self.name_outcome(step, &sought.choices, index, [0, count - 1]);
        } else if step.exact {
            self.judge_its_chance(sought, &things, besides)?;
        }
        let is_enough = |seen: &[Option<u64>]| match seen[seen.len() - 1] {
            Some(found) => wanted.is_none_or(|wanted| found == wanted),
            None => seen.len() as u64 >= MOST_TRIES_WITH_NOTHING_SHOWN && seen.iter().all_equal(),
        };
        let index = self.try_for(MOST_TRIES_AT_AN_OUTCOME, read, is_enough)?.pop().flatten();
        if index.is_none() && (wanted.is_some() || step.shown) {
            let luck = |more| Luck { launch: with_more_luck(&launch, more), draws: None };
            let lucks = (0..TRIES_FOR_A_TABLE).map(luck).collect_vec();
            let rounds = self.rounds(sought, &lucks)?;
            self.judge_an_unread_round(step, sought, &rounds)?;
        }
        self.name_outcome(step, &sought.choices, index, [0, count - 1])
    }

    /// Plays until each thing has come up, and a later round has had another than the first.
    fn judge_its_chance(
        &mut self,
        sought: &Sought,
        things: &Things,
        besides: Option<u64>,
    ) -> Result<(), Halt> {
        let count = sought.choices.count();
        let read = |game: &Dialogue| {
            [things.drawn_first(game.turns()), things.drawn(game.turns(), besides)]
        };
        let lasts = |games: &[[Option<u64>; 2]]| games.iter().map(|[_, last]| *last).collect_vec();
        let is_enough = |games: &[[Option<u64>; 2]]| {
            let has_each = lasts(games).iter().unique().count() as u64 == count;
            lasts(games).contains(&None) || has_each && games.iter().any(|[a, b]| a != b)
        };
        let games = self.try_for(MOST_TRIES_AT_EACH_THING * count, read, is_enough)?;
        let (sources, vocabulary) = (self.target.sources(), &self.target.lab.vocabulary);
        let fault = unseen::never_shown(sought, &lasts(&games), &sources, vocabulary);
        self.count_in_run(fault.or_else(|| unseen::never_drawn_again(sought, &games)).into())
    }

    /// Any result agrees with a draw that is hidden, and a round that is not played has none.
    /// Otherwise the thing may be there to read.
    fn judge_an_unread_round(
        &mut self,
        step: &Draw,
        sought: &Sought,
        rounds: &[Round],
    ) -> Result<(), Halt> {
        let (vocabulary, is_legal) = (&self.target.lab.vocabulary, self.makes_legal_moves());
        let reply = Things::of(sought, vocabulary).reply(self.run()?.0.dialogue.turns());
        match rounds::all_alike(rounds) {
            Some(fault) if is_legal => self.stop_at(fault.into()),
            _ if step.shown => self.count_in_run(rounds::shown(sought, rounds, None, &reply)),
            _ if rounds::draw_is_hidden(sought, rounds) => Ok(()),
            _ if is_legal && rounds::is_unplayed(&reply, rounds) => Ok(()),
            _ => Err(self.cannot_steer(sought).into()),
        }
    }

    /// Plays the run again with more and more luck, and gives what was read of each try. The last stays the run.
    fn try_for<T>(
        &mut self,
        most: u64,
        read: impl Fn(&Dialogue) -> T,
        is_enough: impl Fn(&[T]) -> bool,
    ) -> Result<Vec<T>, Halt> {
        let (run, connection) = self.run()?;
        let (first, mut seen) = (run.dialogue.clone(), vec![read(&run.dialogue)]);
        for more_luck in 1..most {
            // A crash may belong to another outcome, but a program that runs away would use up its time in each try.
            if is_enough(&seen) || run.dialogue.turn().stop().is_a_runaway() {
                break;
            }
            run.dialogue = first.replayed(connection, with_more_luck(first.launch(), more_luck))?;
            run.memory = Default::default();
            seen.push(read(&run.dialogue));
        }
        self.count_crash()?;
        Ok(seen)
    }
}
