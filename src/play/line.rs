//! A line to a running program. Input that it has had before is answered from the recording.
//!
//! That is how several cases judge one run, and how a dialogue is taken back to an earlier turn.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::subject::lock;
use super::{Halt, Subject};
use crate::run::{Launch, Session};
use crate::transcript::{Activity, Exchange};

/// Keeps memory bounded when a program prints a great deal in every run.
const LARGEST_RECORDING: usize = 300_000;

pub struct Recording {
    launch: Arc<Launch>,
    exchanges: Vec<Exchange>,
}

pub struct Line<'a> {
    subject: &'a Subject<'a>,
    pub launch: Arc<Launch>,
    exchanges: Vec<Exchange>,
    session: Option<Session>,
}

impl<'a> Line<'a> {
    pub fn open(
        subject: &'a Subject<'a>,
        launch: Arc<Launch>,
    ) -> Result<(Line<'a>, Exchange), Halt> {
        let mut line = Line { subject, launch, exchanges: Vec::new(), session: None };
        let opening = line.exchange(None)?;
        Ok((line, opening))
    }

    pub fn send(&mut self, typed: &str) -> Result<Exchange, Halt> {
        self.exchange(Some(typed))
    }

    /// A line at the same point. It starts a process only if it goes where no run has been.
    pub fn branch(&self) -> Line<'a> {
        Line {
            subject: self.subject,
            launch: self.launch.clone(),
            exchanges: self.exchanges.clone(),
            session: None,
        }
    }

    pub fn is_at(&self, other: &Line) -> bool {
        Arc::ptr_eq(&self.launch, &other.launch) && self.exchanges.len() == other.exchanges.len()
    }

    /// Ends the run. A recording may go further than this line, so it cannot tell what was done by now.
    pub fn activity(&mut self) -> Result<Activity, Halt> {
        let session = self.live()?;
        self.close(session)
    }

    fn exchange(&mut self, typed: Option<&str>) -> Result<Exchange, Halt> {
        let exchange = match self.recorded(typed) {
            Some(exchange) => exchange,
            None => {
                let session = self.live()?;
                talk(self.session.insert(session), typed)?
            }
        };
        self.exchanges.push(exchange.clone());
        Ok(exchange)
    }

    fn recorded(&self, typed: Option<&str>) -> Option<Exchange> {
        if self.session.is_some() || !self.subject.repeats_itself.load(Ordering::Relaxed) {
            return None;
        }
        lock(&self.subject.recordings).iter().find_map(|recording| {
            let next = recording.exchanges.get(self.exchanges.len())?;
            let fits = next.typed.as_deref() == typed
                && recording.launch == self.launch
                && recording.exchanges.starts_with(&self.exchanges);
            fits.then(|| next.clone())
        })
    }

    /// The running program, or a new one brought to this point.
    fn live(&mut self) -> Result<Session, Halt> {
        if let Some(session) = self.session.take() {
            return Ok(session);
        }
        self.subject.runs.fetch_add(1, Ordering::Relaxed);
        let mut session = self.subject.machine.start(&self.launch)?;
        let relied_on_recordings = self.subject.repeats_itself.load(Ordering::Relaxed);
        for earlier in &self.exchanges {
            if talk(&mut session, earlier.typed.as_deref())? != *earlier && relied_on_recordings {
                self.subject.repeats_itself.store(false, Ordering::Relaxed);
                return Err(Halt::Diverged);
            }
        }
        Ok(session)
    }

    fn close(&self, session: Session) -> Result<Activity, Halt> {
        let recording =
            Recording { launch: self.launch.clone(), exchanges: self.exchanges.clone() };
        if recording.exchanges.iter().map(|exchange| exchange.reply.text.len()).sum::<usize>()
            < LARGEST_RECORDING
        {
            lock(&self.subject.recordings).push(recording);
        }
        let activity = session.finish()?;
        lock(&self.subject.unpinned).extend(activity.unpinned.iter().cloned());
        Ok(activity)
    }
}

impl Drop for Line<'_> {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            // Every reply is already in hand, so a failure now changes no verdict.
            let _ = self.close(session);
        }
    }
}

fn talk(session: &mut Session, typed: Option<&str>) -> anyhow::Result<Exchange> {
    let reply = match typed {
        None => session.read()?,
        Some(line) => session.send(line)?,
    };
    Ok(Exchange { typed: typed.map(str::to_owned), reply })
}
