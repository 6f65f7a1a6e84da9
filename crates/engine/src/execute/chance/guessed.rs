//! Finds out a secret number that the grader cannot set, by playing the same game with other first guesses.

use std::ops::RangeInclusive;

use anyhow::Result;
use itertools::Itertools;

use super::with_more_luck;
use crate::dialogue::{Connection, Dialogue};
use crate::execute::Target;
use crate::execute::executor::Executor;
use crate::execute::outcome::Halt;
use crate::judge::draw::guessed::{self, Next, Reply};
use crate::judge::draw::unseen::reads_the_clock;
use crate::judge::meaning::EarlierMessages;
use crate::judge::says;
use crate::runner::Launch;
use crate::transcript::Stop;
use crate::transcript::echo::{Echo, Picks};

const TOPICS: [&str; 3] = ["too_low", "too_high", "right_guess"];
/// Each search costs about ten runs, so the games share this many secrets.
const LUCKS: u64 = 2;
/// One of 100 numbers comes so many times running less than once in a million times.
const GAMES_THAT_PROVE_IT_FIXED: u64 = 5;

/// The secrets of a program that plays the same game whenever it has the same luck.
#[derive(Clone)]
pub struct Secrets {
    /// By how much more luck the run is given.
    pub numbers: Vec<i64>,
    /// No luck changes it.
    pub is_fixed: bool,
    /// The replies to a low and a high guess, which the probe had no secret to learn by.
    pub said: EarlierMessages,
}

impl Executor<'_> {
    /// `None` once a move has been made, and in the probe.
    pub(super) fn secrets(&mut self, range: &RangeInclusive<i64>) -> Result<Option<Secrets>, Halt> {
        let (target, is_a_probe) = (self.target, self.is_a_probe);
        let (run, connection) = self.run()?;
        let opening = &run.dialogue;
        if is_a_probe || opening.turns().len() > 1 || opening.question().is_none() {
            return Ok(None);
        }
        let Launch { seed, program, visibility, .. } = &**opening.launch();
        let game = format!("{seed} {range:?} {program:?} {visibility:?} {}", opening.turn().text());
        let search = || Search { target, opening, connection }.secrets(range);
        Ok(target.secrets.get_or_ask(&game, search, |_| true)?)
    }
}

struct Search<'s, 'a> {
    target: &'s Target<'a>,
    opening: &'s Dialogue<'a>,
    connection: &'s mut Connection<'a>,
}

impl<'a> Search<'_, 'a> {
    fn secrets(&mut self, range: &RangeInclusive<i64>) -> Result<Option<Secrets>> {
        let (sources, launch) = (self.target.sources(), self.opening.launch());
        let (written, mut numbers) = (guessed::numbers_in(&sources), Vec::new());
        for luck in (0..LUCKS).map(|more| with_more_luck(launch, more)) {
            match guessed::secret(range, &written, |guess| self.reply(&luck, guess))? {
                Some(number) => numbers.push(number),
                None => return Ok(None),
            }
        }
        // A program that has luck of its own may have been won by chance, and will not be again.
        for (more, number) in (0..).zip(&numbers) {
            let luck = with_more_luck(launch, more);
            let afresh = Launch { hash_seed: luck.hash_seed + 1, ..luck.clone() };
            if self.reply(&afresh, *number)? != self.reply(&luck, *number)? {
                return Ok(None);
            }
        }
        let mut is_fixed = numbers.iter().all_equal();
        // A secret that comes from the clock seems fixed until the next second.
        if is_fixed && reads_the_clock(&sources, &self.target.lab.vocabulary) {
            return Ok(None);
        }
        let won = self.reply(launch, numbers[0])?;
        for more in LUCKS..GAMES_THAT_PROVE_IT_FIXED {
            is_fixed = is_fixed && self.reply(&with_more_luck(launch, more), numbers[0])? == won;
        }
        let said = self.hints(range, numbers[0])?;
        Ok(Some(Secrets { numbers, is_fixed, said }))
    }

    fn hints(&mut self, range: &RangeInclusive<i64>, secret: i64) -> Result<EarlierMessages> {
        let picks = Picks { players: None, programs: Some(secret.to_string()) };
        let ends = [*range.start(), *range.end()];
        let mut said = EarlierMessages::new();
        for guess in ends.into_iter().filter(|guess| *guess != secret) {
            let Some(game) = self.game(self.opening.launch(), guess)? else { continue };
            let sorted = says::sort(game.turns(), &TOPICS, &picks, &self.target.lab.vocabulary);
            said.insert(sorted.said_for(usize::from(guess > secret)));
        }
        Ok(said)
    }

    fn game(&mut self, launch: &Launch, guess: i64) -> Result<Option<Dialogue<'a>>> {
        let mut game = self.opening.replayed(self.connection, launch.clone())?;
        if game.question().is_none() {
            return Ok(None);
        }
        game.play(self.connection, &guess.to_string())?;
        Ok(Some(game))
    }

    /// `None` if the program runs away, since each such run costs its whole time.
    fn reply(&mut self, launch: &Launch, guess: i64) -> Result<Option<Reply>> {
        let Some(game) = self.game(launch, guess)? else { return Ok(None) };
        let (turn, picks, vocabulary) =
            (game.turn(), Picks::default(), &self.target.lab.vocabulary);
        let sorted = says::sort(game.turns(), &TOPICS, &picks, vocabulary);
        let has_answered = matches!(turn.stop(), Stop::Waiting | Stop::Exited(_) | Stop::Raised(_));
        Ok(has_answered.then(|| Reply {
            words: Echo::of(turn.text(), &guess.to_string(), &picks).words().cloned().collect(),
            says_it_is_right: sorted.topic() == Some("right_guess"),
            next: match game.question() {
                Some(next) if next.is_among(game.move_questions()) => Next::TheSameQuestion,
                Some(next) if !next.may_close(vocabulary) => Next::AnotherQuestion,
                _ => Next::Nothing,
            },
        }))
    }
}
