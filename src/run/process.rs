//! The grader's end of a launcher.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::cleanup;
use super::launcher::{Notice, Plan};
use super::terminal::Terminal;
use crate::scratch;

/// Far longer than a launcher needs to start or to end a run, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

pub enum Ending {
    Exited(i32),
    Signalled(i32),
    NotRunnable(String),
}

pub struct Process {
    /// The launcher, or the bubblewrap around it.
    pub id: u32,
    control: Arc<UnixStream>,
    events: PipeReader,
    ended: bool,
}

impl Process {
    pub fn spawn(mut command: Command, terminal: &Terminal) -> Result<Self> {
        let (control, far_end) = UnixStream::pair()?;
        control.set_read_timeout(Some(PATIENCE))?;
        let control = Arc::new(control);
        let (events, event_writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&events, true)?;
        command.stdin(OwnedFd::from(far_end));
        command.stdout(terminal.program_side().try_clone_to_owned()?).stderr(event_writer);
        // In a group of its own, Ctrl-C does not kill it before it has ended its run.
        command.env_clear().current_dir("/").process_group(0);
        let id = cleanup::spawn_launcher(&mut command, &control)
            .with_context(|| format!("cannot start {}", command.get_program().display()))?;
        Ok(Self { id, control, events, ended: false })
    }

    /// Returns once the program is confined and about to start.
    pub fn begin(&mut self, plan: &Plan) -> Result<()> {
        let line = serde_json::to_string(plan)? + "\n";
        // If the launcher has died, the next step says why.
        let _ = (&*self.control).write_all(line.as_bytes());
        match self.next_notice() {
            Some(Notice::Started) => Ok(()),
            Some(Notice::Failed(reason) | Notice::NotRunnable(reason)) => bail!(reason),
            _ => Err(self.last_words()),
        }
    }

    /// Becomes readable when the run is over.
    pub fn control(&self) -> BorrowedFd<'_> {
        self.control.as_fd()
    }

    pub fn events(&self) -> BorrowedFd<'_> {
        self.events.as_fd()
    }

    /// Zero means that there is nothing more for now.
    pub fn read_events(&self, buffer: &mut [u8]) -> usize {
        rustix::io::retry_on_intr(|| rustix::io::read(&self.events, &mut *buffer)).unwrap_or(0)
    }

    pub fn ending(&mut self) -> Result<Ending> {
        self.ended = true;
        match self.next_notice() {
            Some(Notice::Exited(code)) => Ok(Ending::Exited(code)),
            Some(Notice::Signalled(signal)) => Ok(Ending::Signalled(signal)),
            Some(Notice::NotRunnable(reason)) => Ok(Ending::NotRunnable(reason)),
            Some(Notice::Failed(reason)) => bail!(reason),
            _ => bail!("the process that watches over the program was killed"),
        }
    }

    /// Returns when every process of the run is gone.
    pub fn end(&mut self) {
        if !self.ended {
            let _ = self.control.shutdown(Shutdown::Write);
            let _ = self.ending();
        }
    }

    fn next_notice(&self) -> Option<Notice> {
        let mut line = String::new();
        // Reading ahead would hide the next notice from `poll`.
        let read = BufReader::with_capacity(1, &*self.control).take(4096).read_line(&mut line);
        drop(scratch::unless_interrupted());
        read.ok().and_then(|_| serde_json::from_str(&line).ok())
    }

    fn last_words(&self) -> anyhow::Error {
        let mut buffer = [0; 1024];
        let count = self.read_events(&mut buffer);
        match String::from_utf8_lossy(&buffer[..count]).trim() {
            "" => anyhow!("the sandbox did not start, and gave no reason"),
            words => anyhow!("{words}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}
