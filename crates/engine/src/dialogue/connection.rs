//! Gets the next reply of a run: from the running process, from a recording, or by a replay.

use std::sync::Arc;

use anyhow::Result;

use super::runs::{Recording, Runs};
use crate::folder::Folder;
use crate::runner::{Launch, Process, WrittenFile};
use crate::transcript::{Activity, Exchange};

/// The program does not repeat itself, so what was read from a recording cannot be built on.
/// Recordings are off from then on, and the caller starts again.
#[derive(Debug, thiserror::Error)]
#[error("the program did not repeat itself")]
pub struct StaleRecording;

/// How far a run has come.
#[derive(Clone)]
pub(super) struct History {
    run: Recording,
    /// Some replies were read from the recording of another run.
    borrowed: bool,
    /// A replay gave other replies, so the process may be in another game than this history.
    diverged: bool,
}

impl History {
    pub fn new(launch: Arc<Launch>) -> History {
        History {
            run: Recording { launch, exchanges: Vec::new() },
            borrowed: false,
            diverged: false,
        }
    }

    pub fn launch(&self) -> &Arc<Launch> {
        &self.run.launch
    }

    pub fn has_diverged(&self) -> bool {
        self.diverged
    }
}

/// Holds at most one running process.
pub struct Connection<'a> {
    runs: &'a Runs<'a>,
    live: Option<Live>,
}

struct Live {
    process: Box<dyn Process>,
    run: Recording,
}

impl Live {
    fn is_at(&self, history: &History) -> bool {
        let last = |run: &Recording| run.exchanges.last().map(Arc::as_ptr);
        Arc::ptr_eq(&self.run.launch, history.launch()) && last(&self.run) == last(&history.run)
    }
}

impl<'a> Connection<'a> {
    pub fn new(runs: &'a Runs<'a>) -> Self {
        Connection { runs, live: None }
    }

    /// Types a line, or with `None` reads the opening, and moves the history on.
    pub(super) fn exchange(
        &mut self,
        history: &mut History,
        typed: Option<&str>,
    ) -> Result<Exchange> {
        self.leave_other_run(history);
        let recorded = self.live.is_none().then(|| self.runs.recorded(&history.run, typed));
        let exchange = match recorded.flatten() {
            Some(exchange) => {
                history.borrowed = true;
                exchange
            }
            None => {
                let mut live = self.take_live(history)?;
                let reply = live.process.exchange(typed)?;
                let exchange = Arc::new(Exchange { typed: typed.map(str::to_owned), reply });
                live.run.exchanges.push(exchange.clone());
                self.live = Some(live);
                exchange
            }
        };
        history.run.exchanges.push(exchange.clone());
        Ok(Arc::unwrap_or_clone(exchange))
    }

    /// Ends the run. A recording may go further than the history, so it cannot tell what was done by now.
    pub(super) fn finish(&mut self, history: &mut History) -> Result<Activity> {
        self.leave_other_run(history);
        let Live { process, run } = self.take_live(history)?;
        self.runs.finish(process, run)
    }

    pub(super) fn written_file(
        &mut self,
        history: &mut History,
        path: &str,
    ) -> Result<WrittenFile> {
        self.leave_other_run(history);
        let live = self.take_live(history)?;
        self.live.insert(live).process.written_file(path)
    }

    /// Ends the run, for the files that it leaves.
    pub(super) fn files_left(&mut self, history: &mut History) -> Result<Folder> {
        self.leave_other_run(history);
        self.take_live(history)?.process.into_files()
    }

    fn leave_other_run(&mut self, history: &History) {
        if self.live.as_ref().is_some_and(|live| !live.is_at(history)) {
            self.close();
        }
    }

    /// The running process, or a new one brought to the end of the history.
    fn take_live(&mut self, history: &mut History) -> Result<Live> {
        if let Some(live) = self.live.take() {
            return Ok(live);
        }
        let mut process = self.runs.start(history.launch())?;
        for earlier in &history.run.exchanges {
            let reply = process.exchange(earlier.typed.as_deref())?;
            if (&reply.text, &reply.stop) != (&earlier.reply.text, &earlier.reply.stop) {
                self.runs.stop_using_recordings();
                anyhow::ensure!(!history.borrowed, StaleRecording);
                history.diverged = true;
            }
        }
        Ok(Live { process, run: history.run.clone() })
    }

    fn close(&mut self) {
        if let Some(Live { process, run }) = self.live.take() {
            // Every reply is already in hand, so a failure now changes no verdict.
            let _ = self.runs.finish(process, run);
        }
    }
}

impl Drop for Connection<'_> {
    fn drop(&mut self) {
        self.close();
    }
}
