//! Lets the runs of one launch share its start-up, such as the reading of a long word list.
//!
//! At its first wait for input the program forks. The child plays the game, and the parent, the
//! keeper, forks again for the next. The keeper holds the student's code, so nothing that it says is
//! trusted: between games it is stopped, and must be alone in a sandbox that is as it was.
//! Any doubt ends it, and the next run starts afresh.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;
use rustix::process::Signal;

use super::Session;
use super::platform::{self, Keeper};
use super::workspace::Listing;
use engine::folder::Folder;
use engine::result::Visibility;
use engine::runner::events::Events;
use engine::runner::output::Output;
use engine::runner::{Launch, Process, WrittenFile};
use engine::transcript::{Activity, Reply, Stop};

/// A program with less than this to read starts about as fast as it can be kept.
const LEAST_BYTES: usize = 32 << 10;

/// Hidden cases share nothing, since a game could leave a mark on its keeper.
pub fn is_worth_keeping(launch: &Launch) -> bool {
    let files = launch.folder.files().map(|(_, bytes)| bytes.len());
    let fixtures = launch.fixtures.iter().map(|fixture| fixture.content.len());
    launch.visibility == Visibility::Visible && files.chain(fixtures).sum::<usize>() >= LEAST_BYTES
}

/// A run as it was at its first wait.
struct Checkpoint {
    keeper: Keeper,
    opening: Reply,
    output: Output,
    events: Events,
    files: Listing,
    cpu_seconds: f64,
}

struct Kept {
    launch: Launch,
    session: Session,
    checkpoint: Option<Checkpoint>,
}

/// The keepers that are between games, with the one that has waited the longest first.
#[derive(Default)]
pub struct Keepers(Mutex<Vec<Kept>>);

impl Keepers {
    /// A game from a keeper of this launch, or else a run that `open` starts.
    pub fn start(
        self: &Arc<Self>,
        launch: &Launch,
        open: impl FnOnce(&Launch) -> Result<Session>,
    ) -> Result<Box<dyn Process>> {
        let resumed = self.take(launch).and_then(|mut kept| kept.resume().map(|()| kept));
        let kept = match resumed {
            Some(kept) => kept,
            None if !is_worth_keeping(launch) => return Ok(Box::new(open(launch)?)),
            None => {
                let mut session = open(&Launch { shares_start: true, ..launch.clone() })?;
                session.may_have_keeper = true;
                Kept { launch: launch.clone(), session, checkpoint: None }
            }
        };
        Ok(Box::new(SharedRun { kept, home: self.clone() }))
    }

    pub fn clear(&self) {
        self.waiting().clear();
    }

    /// If none fits, one is ended, which frees its fork server. So there are no more keepers than workers.
    fn take(&self, launch: &Launch) -> Option<Kept> {
        let is_theirs = |kept: &Kept| kept.launch.folder.owner() == launch.folder.owner();
        let fits = |kept: &Kept| is_theirs(kept) && kept.launch == *launch;
        let mut waiting = self.waiting();
        let index = waiting.iter().position(fits).or_else(|| waiting.iter().position(is_theirs));
        let taken = (!waiting.is_empty()).then(|| waiting.remove(index.unwrap_or(0)));
        drop(waiting);
        taken.filter(fits)
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<Kept>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Kept {
    fn checkpoint(&self, opening: &Reply) -> Option<Checkpoint> {
        let Session { instance, output, events, .. } = &self.session;
        let is_sound = events.is_forked && opening.stop == Stop::Waiting;
        (is_sound && instance.terminal.has_first_modes()).then_some(())?;
        Some(Checkpoint {
            keeper: Keeper::of(instance.tree)?,
            opening: opening.clone(),
            output: output.clone(),
            events: events.clone(),
            files: instance.workspace.listing().filter(Listing::is_settled)?,
            cpu_seconds: platform::usage(instance.tree)?.cpu_seconds,
        })
    }

    /// Ends the game and stops the keeper. If anything is left over, it ends them all.
    fn end_game(&mut self) {
        if self.try_pausing().is_none() {
            self.checkpoint = None;
            self.session.instance.process.end();
        }
    }

    fn try_pausing(&mut self) -> Option<()> {
        let (Checkpoint { keeper, files, cpu_seconds, .. }, session) =
            (self.checkpoint.as_ref()?, &mut self.session);
        if session.events.game_ended.is_none() {
            keeper.signal(Signal::USR1)?;
            session.await_end_of_game()?;
        }
        keeper.signal(Signal::STOP)?;
        let left = platform::usage(session.instance.tree).filter(|left| left.threads == 1)?;
        session.watch.excused_seconds = left.cpu_seconds - cpu_seconds;
        (session.instance.workspace.listing()? == *files).then_some(())
    }

    fn resume(&mut self) -> Option<()> {
        let (checkpoint, session) = (self.checkpoint.as_ref()?, &mut self.session);
        session.instance.terminal.reset().ok()?;
        checkpoint.keeper.signal(Signal::CONT)?;
        session.await_next_game()?;
        (session.output, session.events) = (checkpoint.output.clone(), checkpoint.events.clone());
        session.stop = Some(Stop::Waiting);
        Some(())
    }
}

struct SharedRun {
    kept: Kept,
    home: Arc<Keepers>,
}

impl Process for SharedRun {
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        let kept = &mut self.kept;
        if let (None, Some(checkpoint)) = (typed, &kept.checkpoint) {
            return Ok(checkpoint.opening.clone());
        }
        let reply = kept.session.exchange(typed)?;
        if typed.is_none() {
            kept.checkpoint = kept.checkpoint(&reply);
        }
        if reply.stop != Stop::Waiting {
            kept.end_game();
        }
        Ok(reply)
    }

    fn written_file(&self, path: &str) -> Result<WrittenFile> {
        self.kept.session.written_file(path)
    }

    fn into_files(self: Box<Self>) -> Result<Folder> {
        Box::new(self.kept.session).into_files()
    }

    fn finish(self: Box<Self>) -> Result<Activity> {
        let SharedRun { mut kept, home } = *self;
        if kept.session.stop == Some(Stop::Waiting) {
            kept.end_game();
        }
        let activity = kept.session.activity()?;
        if kept.checkpoint.is_some() {
            home.waiting().push(kept);
        }
        Ok(activity)
    }
}
