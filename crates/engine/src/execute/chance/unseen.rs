//! Carries out `draw` for a program whose chance the grader can neither see nor set.

use itertools::Itertools;
use serde::Deserialize;

use crate::dialogue::Dialogue;
use crate::execute::executor::Executor;
use crate::execute::outcome::Halt;
use crate::judge::draw::{Choices, Sought, Things, rounds, unseen};
use crate::lab::step::Draw;
use crate::runner::Launch;

/// How often a program whose chance cannot be set is started again, for it to show an outcome.
/// One of three is then missed once in 3,000 times, and that only leaves a check unmade.
const MOST_TRIES_AT_AN_OUTCOME: u64 = 20;
const MOST_TRIES_WITH_NOTHING_SHOWN: u64 = 3;
/// With each of the player's things. If all draw alike, as they do once in 81 times, a person is asked.
const TRIES_FOR_A_TABLE: u64 = 5;

impl<'a> Executor<'a> {
    /// Where no draw can be seen, the program's source or words tell its range, or which thing it drew.
    pub(super) fn go_by_the_screen(
        &mut self,
        step: &Draw,
        sought: &Sought,
        wanted: Option<u64>,
    ) -> Result<(), Halt> {
        let vocabulary = &self.target.lab.vocabulary;
        if let Choices::Numbers(range) = &sought.choices {
            let written = unseen::written_range(sought, range, &self.target.sources());
            let opening = &self.run()?.0.dialogue.turns()[0];
            let (finding, stated) =
                written.unwrap_or_else(|| unseen::stated_range(sought, range, opening, vocabulary));
            let stated = Choices::Numbers(stated);
            self.name_outcome(step, &stated, None, [0, stated.count() - 1])?;
            return if step.exact { self.count_in_run(finding) } else { Ok(()) };
        }
        let besides = step.besides.as_ref().map(|it| it.text(&self.state.variables)).transpose()?;
        let besides = besides.and_then(|besides| sought.choices.index_of(&besides));
        let things = self.things(&sought.choices);
        let shown = |dialogue: &Dialogue| things.drawn(dialogue.turns(), besides);
        let (run, connection) = self.run()?;
        let (first, mut has_shown_any) = (run.dialogue.clone(), false);
        for more_luck in 1..MOST_TRIES_AT_AN_OUTCOME {
            let found = shown(&run.dialogue);
            has_shown_any |= found.is_some();
            let is_found = found.is_some() && wanted.is_none_or(|wanted| found == Some(wanted));
            let is_in_vain = !has_shown_any && more_luck >= MOST_TRIES_WITH_NOTHING_SHOWN;
            if is_found || is_in_vain || run.crash().is_some() {
                break;
            }
            run.dialogue = first.replayed(connection, with_more_luck(first.launch(), more_luck))?;
            run.memory = Default::default();
        }
        let index = shown(&run.dialogue);
        self.count_crash()?;
        if index.is_none() && (wanted.is_some() || step.shown) {
            let luck = |more| (with_more_luck(first.launch(), more), None);
            let lucks = (0..TRIES_FOR_A_TABLE).map(luck).collect_vec();
            if step.shown {
                let finding = self.shows_the_draw(sought, None, &lucks)?;
                self.count_in_run(finding)?;
            } else if !rounds::hide_the_draw(sought, &self.rounds(sought, &lucks)?) {
                // Any result agrees with a draw that is hidden, but this one may be there to read.
                return Err(self.cannot_steer(sought).into());
            }
        }
        self.name_outcome(step, &sought.choices, index, [0, sought.choices.count() - 1])
    }

    /// The choices, with what the player was found to type for each, if the lab learns that.
    pub(super) fn things<'c>(&self, choices: &'c Choices) -> Things<'c>
    where
        'a: 'c,
    {
        let learnt = self.state.calibration.as_ref().and_then(|it| it.learnt.as_ref());
        let keys = learnt.and_then(|(_, keys)| Vec::deserialize(keys).ok());
        let keys = keys.filter(|keys| keys.len() as u64 == choices.count()).unwrap_or_default();
        Things { choices, keys, vocabulary: &self.target.lab.vocabulary }
    }
}

/// Another seed also keeps the run from being read from a recording.
fn with_more_luck(launch: &Launch, more: u64) -> Launch {
    Launch { seed: launch.seed + more, ..launch.clone() }
}
