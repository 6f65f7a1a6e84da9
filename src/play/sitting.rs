//! A run whose moves a person chooses, with its opening questions and pauses answered as in grading.

use std::sync::atomic::Ordering;

use serde_json::Value;

use super::conversation::Conversation;
use super::player::Player;
use super::{Earlier, Halt, Subject};
use crate::lab::{Step, Variables};
use crate::run::Launch;
use crate::transcript::{Stop, Turn};

pub struct Sitting<'a>(Conversation<'a>);

/// What came of playing a list of steps.
pub struct Rehearsal {
    /// The last run, unless the steps start none.
    pub run: Option<(Launch, Vec<Turn>)>,
    pub steps_played: usize,
}

impl<'a> Sitting<'a> {
    /// The lab's values, with the one that is learnt from this program. Call it before `open`.
    pub fn acquaint(subject: &'a Subject<'a>) -> Result<Variables, Halt> {
        let earlier = Earlier::default();
        Ok(acquainted(subject, &earlier)?.variables.clone())
    }

    pub fn open(subject: &'a Subject<'a>, launch: Launch) -> Result<Self, Halt> {
        // A person's moves cannot be played again, should a recording turn out to mislead.
        subject.repeats_itself.store(false, Ordering::Relaxed);
        let manners = subject.manners.get().and_then(|learnt| learnt.clone().ok());
        Ok(Sitting(Conversation::open(subject, launch, manners)?))
    }

    /// Opens a run and makes these moves, for as long as the program asks for them.
    pub fn replay(
        subject: &'a Subject<'a>,
        launch: Launch,
        moves: &[&str],
    ) -> Result<Vec<Turn>, Halt> {
        let mut sitting = Sitting::open(subject, launch)?;
        for entry in moves {
            sitting.play(entry)?;
        }
        Ok(sitting.turns().to_vec())
    }

    pub fn is_waiting(&self) -> bool {
        *self.0.turn().stop() == Stop::Waiting
    }

    /// `None` if the program has ended.
    pub fn play(&mut self, entry: &str) -> Result<Option<&Turn>, Halt> {
        if !self.is_waiting() {
            return Ok(None);
        }
        self.0.play(entry)?;
        Ok(Some(self.0.turn()))
    }

    pub fn turns(&self) -> &[Turn] {
        &self.0.turns
    }
}

/// Plays up to `most` steps, counting those in dialogues and loops, so that two programs can be
/// stopped at the same place. With `persists`, a failed check does not stop it sooner.
pub fn rehearse<'a>(
    subject: &'a Subject<'a>,
    steps: &'a [Step],
    earlier: &'a Earlier,
    most: usize,
    persists: bool,
) -> Result<Rehearsal, Halt> {
    let mut walk = Walk { player: acquainted(subject, earlier)?, played: 0, most, persists };
    subject.repeats_itself.store(false, Ordering::Relaxed);
    let failure = match walk.steps(steps) {
        Ok(()) | Err(Halt::PythonOnly) => None,
        Err(Halt::Failed(failure)) => Some(failure),
        Err(other) => return Err(other),
    };
    let run = walk.player.run.as_ref().map(|run| {
        let evidence = failure.as_ref().map(|failure| &failure.turns);
        let turns = evidence.filter(|turns| !turns.is_empty());
        ((*run.line.launch).clone(), turns.unwrap_or(&run.turns).clone())
    });
    Ok(Rehearsal { run, steps_played: walk.played })
}

/// A player with no run, who knows the program's manners.
fn acquainted<'a>(subject: &'a Subject<'a>, earlier: &'a Earlier) -> Result<Player<'a>, Halt> {
    let mut player = Player::new(subject, earlier, false);
    if subject.lab.spec.manners.is_some() {
        // Manners are learnt at the first start. What is wrong with the program will show later.
        if let Err(Halt::Error(error)) = player.conversation() {
            return Err(error.into());
        }
        player.run = None;
    }
    Ok(player)
}

struct Walk<'a> {
    player: Player<'a>,
    played: usize,
    most: usize,
    persists: bool,
}

impl<'a> Walk<'a> {
    fn steps(&mut self, steps: &'a [Step]) -> Result<(), Halt> {
        for step in steps {
            match step {
                _ if self.played == self.most => break,
                Step::Do(name) => self.steps(&self.player.subject.lab.dialogues[&name.text])?,
                Step::ForEach { item, r#in, steps } => {
                    for value in r#in.data::<Vec<Value>>(&self.player.variables)? {
                        self.player.variables.set(item, value);
                        self.steps(steps)?;
                    }
                }
                _ => {
                    self.played += 1;
                    match self.player.steps(std::slice::from_ref(step)) {
                        Err(Halt::Failed(_)) if self.persists => {}
                        other => other?,
                    }
                }
            }
        }
        Ok(())
    }
}
