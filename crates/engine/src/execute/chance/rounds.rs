//! Plays a round again with each of the player's things and with other draws, to compare the replies.

use itertools::Itertools;

use crate::execute::executor::Executor;
use crate::execute::outcome::Halt;
use crate::judge::Finding;
use crate::judge::draw::rounds::{self, Round};
use crate::judge::draw::{Reading, Sought, Things};
use crate::judge::says::is_a_refusal;
use crate::lab::vocabulary::glossed;
use crate::runner::Launch;
use crate::transcript::Draw;

/// One way to start a run.
pub struct Luck {
    pub launch: Launch,
    /// The index of the thing that the run then draws, if that is known.
    pub draws: Option<u64>,
}

impl Executor<'_> {
    /// Whether the last reply shows the thing at this index, by name or by a sign of the program's own.
    pub(super) fn shows_the_draw(
        &mut self,
        sought: &Sought,
        drawn: u64,
        lucks: &[Luck],
    ) -> Result<Finding, Halt> {
        let things = Things::of(sought, &self.target.lab.vocabulary);
        let turns = self.run()?.0.dialogue.turns();
        if things.is_named(drawn, turns) {
            return Ok(Finding::Holds);
        }
        let reply = things.reply(turns);
        Ok(rounds::shown(sought, &self.rounds(sought, lucks)?, Some(drawn), &reply))
    }

    /// The first reading under which the reply names each thing when the draw is set to it.
    /// A program with a slip in its range lacks one of the things.
    pub(super) fn borne_out(
        &mut self,
        sought: &Sought,
        players: &str,
        readings: &[Reading],
        draws: &[Draw],
    ) -> Result<Option<Reading>, Halt> {
        let things = Things::of(sought, &self.target.lab.vocabulary);
        let besides = sought.choices.index_of(players);
        'readings: for reading in readings {
            let meant = reading.draws_in(draws);
            let picks = (0..sought.choices.count())
                .filter_map(|index| Some((index, reading.pick(sought, meant[0], index).ok()?)));
            let picks = picks.collect_vec();
            if picks.len() as u64 + 1 < sought.choices.count() {
                continue;
            }
            for (index, pick) in picks {
                let named = things.drawn(self.replayed_with(&meant, pick)?.turns(), besides);
                if named.or(besides) != Some(index) {
                    continue 'readings;
                }
            }
            return Ok(Some(reading.clone()));
        }
        Ok(None)
    }

    /// Empty in a lab that does not learn what is typed for each thing.
    pub(super) fn rounds(&mut self, sought: &Sought, lucks: &[Luck]) -> Result<Vec<Round>, Halt> {
        let vocabulary = &self.target.lab.vocabulary;
        let things = Things::of(sought, vocabulary);
        let (run, connection) = self.run()?;
        let mut rounds = Vec::new();
        for ((players, entry), Luck { launch, draws: programs }) in
            (0..).zip(&sought.keys).cartesian_product(lucks)
        {
            let dialogue =
                run.dialogue.replayed_with_last_move(connection, launch.clone(), entry)?;
            let reply = things.reply(dialogue.turns());
            let is_a_tie = match programs {
                Some(programs) => *programs == players,
                // Words that tell no winner may be a tie's.
                None => {
                    let english = glossed(&reply);
                    let is_told = |topic: &&str| vocabulary.speaks_of(topic, &english);
                    !["player_wins", "computer_wins"].iter().any(is_told)
                }
            };
            rounds.push(Round {
                players,
                programs: *programs,
                is_a_tie,
                is_refused: is_a_refusal(&reply, vocabulary),
                entry: entry.clone(),
                reply,
            });
        }
        Ok(rounds)
    }
}
