//! The grader's end of a launcher.

use std::io::{self, BufRead, BufReader, PipeReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::cleanup;
use super::plan::{END_RUN, Notice, Plan, START_RUN};
use super::terminal::Terminal;
use engine::scratch;

/// This is far longer than a launcher needs to start or to end a run, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(30);

pub enum Ending {
    Exited(i32),
    Signalled(i32),
    NotRunnable(String),
}

/// What we last heard from the launcher.
#[derive(PartialEq)]
enum State {
    Running,
    Ended,
    /// A fork server is ready for a run.
    Idle,
}

pub struct Process {
    /// The launcher, or the bubblewrap around it.
    pub id: u32,
    control: Arc<UnixStream>,
    events: PipeReader,
    is_server: bool,
    state: State,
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
        Ok(Self { id, control, events, is_server: false, state: State::Running })
    }

    /// Returns once the program is confined and about to start.
    pub fn begin(&mut self, plan: &Plan) -> Result<()> {
        let line = serde_json::to_string(plan)? + "\n";
        // If the launcher has died, the next step says why.
        let _ = (&*self.control).write_all(line.as_bytes());
        self.await_start()?;
        if plan.is_server {
            (self.is_server, self.state) = (true, State::Ended);
            ensure!(self.is_idle(), "the fork server did not start");
        }
        Ok(())
    }

    /// Has an idle fork server begin a run.
    pub fn fork(&mut self) -> Result<()> {
        self.state = State::Ended;
        (&*self.control).write_all(&[START_RUN])?;
        self.await_start()?;
        self.state = State::Running;
        Ok(())
    }

    /// Waits to hear whether a fork server will take another run.
    pub fn is_idle(&mut self) -> bool {
        if self.state == State::Ended && matches!(self.next_notice(), Some(Notice::Idle)) {
            self.state = State::Idle;
        }
        self.state == State::Idle
    }

    fn await_start(&self) -> Result<()> {
        match self.next_notice() {
            Some(Notice::Started) => Ok(()),
            Some(Notice::Failed(reason) | Notice::NotRunnable(reason)) => bail!(reason),
            _ => Err(self.start_up_error()),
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
        self.state = State::Ended;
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
        if self.state == State::Running {
            match self.is_server {
                true => drop((&*self.control).write_all(&[END_RUN])),
                false => self.hang_up(),
            }
            let _ = self.ending();
        }
    }

    /// Tells the launcher to end everything in its sandbox, and does not wait.
    pub fn hang_up(&self) {
        let _ = self.control.shutdown(Shutdown::Write);
    }

    fn next_notice(&self) -> Option<Notice> {
        let mut line = String::new();
        // Reading ahead would hide the next notice from `poll`.
        let read = BufReader::with_capacity(1, &*self.control).take(4096).read_line(&mut line);
        drop(scratch::unless_interrupted());
        read.ok().and_then(|_| serde_json::from_str(&line).ok())
    }

    fn start_up_error(&self) -> anyhow::Error {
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
        if self.is_server {
            self.hang_up();
            // The launcher's last notice comes when the server is gone.
            while matches!(self.next_notice(), Some(Notice::Idle)) {}
        }
    }
}
