//! A conversation with one running program, cut into turns where it waits for input.

use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

use super::pool::Lease;
use super::process::Ending;
use super::watch::Watch;
use super::written_file;
use super::{commands, machine_faults};
use engine::folder::Folder;
use engine::lab::LONGEST_LINE;
use engine::runner::events::{Events, WaitSignal};
use engine::runner::output::{Output, Printed};
use engine::runner::{self, WrittenFile};
use engine::transcript::{Activity, END_OF_INPUT, Exception, Reply, Stop};

/// What a shell gives for a command that it cannot start.
const NOT_RUNNABLE: i32 = 127;

/// A program that has used up this many batches of Ctrl-D will go on asking for ever.
const MOST_ENDS_OF_INPUT: usize = 5;

/// A keeper that takes longer to answer is ended, which costs the next run a start-up and no more.
const KEEPERS_TIME: Duration = Duration::from_secs(1);

/// Dropping it ends every process of the run, and then removes its files.
pub struct Session {
    pub(super) instance: Lease,
    pub(super) watch: Watch,
    pub(super) output: Output,
    pub(super) events: Events,
    pub(super) handover: Handover,
    /// For a lab's command, this holds the files that the report of an uncaught error may name.
    pub(super) source_folder: Option<Folder>,
    /// These are Python's folders, if the run has a user of its own who may be shut out of them.
    pub(super) import_path: Vec<PathBuf>,
    /// Whether the runner was told that it may fork the game, and so report its end itself.
    pub(super) may_have_keeper: bool,
    /// Why the last reply ended.
    pub(super) stop: Option<Stop>,
}

/// The moment from which a failure is the student's, and no longer ours.
#[derive(PartialEq)]
pub enum Handover {
    /// The command is a file of the submission, so even its absence is a result.
    Launch,
    Start,
    RunnerReady,
}

enum Input<'a> {
    Typed(&'a [u8]),
    Ended,
}

#[derive(PartialEq)]
enum Wakeup {
    Nothing,
    Data,
    Ended,
}

impl Session {
    /// The opening output. Later it gives an empty reply that stops as the last one did.
    pub fn read(&mut self) -> Result<Reply> {
        match self.stop.clone() {
            Some(stop) => {
                let printed = self.output.take_reply();
                Ok(self.reply(&printed, stop))
            }
            None => self.take_turn(Input::Typed(&[])),
        }
    }

    /// Types a line and Enter. A program that has ended gives an empty reply.
    pub fn send(&mut self, line: &str) -> Result<Reply> {
        if line == END_OF_INPUT {
            return self.end_input();
        }
        ensure!(!line.contains('\n'), "cannot type {line:?} as one line");
        ensure!(line.len() <= LONGEST_LINE, "cannot type a line of over {LONGEST_LINE} bytes");
        ensure!(self.stop.is_some(), "a line was typed before the opening output was read");
        if self.stop != Some(Stop::Waiting) {
            return self.read();
        }
        let may_echo = self.instance.terminal.may_echo();
        let mut reply = self.take_turn(Input::Typed(format!("{line}\n").as_bytes()))?;
        if may_echo && let Some((first, rest)) = reply.text.split_once('\n') {
            // A line editor may draw its prompt again before the typed text.
            if first.trim_end().ends_with(line.trim_end()) && (!line.is_empty() || first.is_empty())
            {
                reply.text = rest.to_owned();
                reply.trace.printed_by.drain(..reply.trace.printed_by.len().min(1));
            }
        }
        Ok(reply)
    }

    /// Presses Ctrl-D. Every later read finds the end too, so the reply never stops to wait.
    pub fn end_input(&mut self) -> Result<Reply> {
        ensure!(self.stop.is_some(), "the input was ended before the opening output was read");
        match self.stop {
            Some(Stop::Waiting) => self.take_turn(Input::Ended),
            _ => self.read(),
        }
    }

    /// A file in the working folder, as it is while the program waits or after it has ended.
    pub fn written_file(&self, path: &str) -> Result<WrittenFile> {
        written_file::read(&self.instance.workspace.working_folder(), path)
    }

    /// The last reply as the program wrote it, with its colours and any other escape sequence.
    pub fn raw_reply(&self) -> &[u8] {
        self.output.last_reply()
    }

    pub fn finish(mut self) -> Result<Activity> {
        self.instance.process.end();
        self.activity()
    }

    pub(super) fn activity(&mut self) -> Result<Activity> {
        self.drain()?;
        Ok(self.events.activity())
    }

    pub(super) fn await_end_of_game(&mut self) -> Option<()> {
        self.await_keeper(|events| events.game_ended.is_some())
    }

    pub(super) fn await_next_game(&mut self) -> Option<()> {
        self.events.waiting = None;
        self.await_keeper(|events| events.waiting == Some(WaitSignal::Alone))
    }

    fn await_keeper(&mut self, has_answered: impl Fn(&Events) -> bool) -> Option<()> {
        let asked = Instant::now();
        while !has_answered(&self.events) {
            let is_alive = self.await_wakeup().ok()? != Wakeup::Ended;
            self.drain().ok().filter(|()| is_alive && asked.elapsed() < KEEPERS_TIME)?;
        }
        Some(())
    }

    /// How a forked game ended, if it has.
    fn end_of_game(&self) -> Option<Ending> {
        let status = ExitStatus::from_raw(self.events.game_ended.filter(|_| self.may_have_keeper)?);
        status.signal().map(Ending::Signalled).or(status.code().map(Ending::Exited))
    }

    fn take_turn(&mut self, input: Input) -> Result<Reply> {
        self.events.waiting = None;
        self.watch.begin_turn();
        let stop = match input {
            Input::Typed(bytes) => self.await_stop(bytes)?,
            Input::Ended => self.await_end()?,
        };
        let stop = match stop {
            Stop::Spinning if self.output.is_heavy() => Stop::Flooding,
            stop => stop,
        };
        if stop != Stop::Waiting && self.end_of_game().is_none() {
            self.instance.process.end();
            self.drain_events();
        }
        let printed = match stop {
            Stop::Flooding => self.output.take_flood(),
            _ => self.output.take_reply(),
        };
        if self.handover == Handover::RunnerReady && !self.events.ready && stop != Stop::Waiting {
            let last_line = printed.text.trim().lines().last().map(String::from);
            bail!("Python did not start: {}", last_line.unwrap_or_else(|| format!("{stop:?}")));
        }
        let stop = self.diagnose(&printed.text, stop)?;
        self.stop = Some(stop.clone());
        Ok(self.reply(&printed, stop))
    }

    /// Looks behind the way that a turn stopped, for a fault of the machine or an uncaught error.
    fn diagnose(&self, text: &str, stop: Stop) -> Result<Stop> {
        let workspace = &self.instance.workspace;
        machine_faults::check_turn(text, &stop, workspace.root(), self.watch.disk_limit())?;
        if let Stop::Raised(error) = &stop {
            self.check_error(error)?;
        }
        let folder = self.source_folder.as_ref();
        let uncaught = folder.and_then(|folder| commands::uncaught_error(text, &stop, folder));
        Ok(uncaught.map_or(stop, |error| {
            Stop::Raised(Exception { message: workspace.disguise(&error.message), ..error })
        }))
    }

    /// Fails if an error that Python raised is the machine's fault.
    pub(super) fn check_error(&self, error: &Exception) -> Result<()> {
        machine_faults::check_libraries(error, &self.import_path)
    }

    fn reply(&mut self, printed: &Printed, stop: Stop) -> Reply {
        let trace = self.events.take_trace(&printed.origins, &stop);
        Reply { text: self.instance.workspace.disguise(&printed.text), stop, trace }
    }

    fn await_end(&mut self) -> Result<Stop> {
        for _ in 0..MOST_ENDS_OF_INPUT {
            self.events.waiting = None;
            self.instance.terminal.type_end_of_input()?;
            match self.await_stop(&[])? {
                Stop::Waiting => {}
                stop => return Ok(stop),
            }
        }
        Ok(Stop::Spinning)
    }

    fn await_stop(&mut self, mut untyped: &[u8]) -> Result<Stop> {
        loop {
            if !untyped.is_empty() {
                untyped = &untyped[self.instance.terminal.type_bytes(untyped)?..];
            }
            let wakeup = self.await_wakeup()?;
            let waiting = wakeup == Wakeup::Nothing
                && untyped.is_empty()
                && self.watch.is_waiting(&self.instance.terminal, self.events.waiting);
            self.drain()?;
            if self.is_flooding() {
                return Ok(Stop::Flooding);
            } else if let Some(ending) = self.end_of_game() {
                return self.stop_at(ending);
            } else if wakeup == Wakeup::Ended {
                let ending = self.instance.process.ending()?;
                return self.stop_at(ending);
            } else if let Some(stop) = self.watch.audit(&self.instance.workspace) {
                return Ok(stop);
            } else if waiting || self.events.waiting == Some(WaitSignal::Alone) {
                return Ok(Stop::Waiting);
            }
        }
    }

    fn await_wakeup(&self) -> Result<Wakeup> {
        let sources = [
            self.instance.process.control(),
            self.instance.process.events(),
            self.instance.terminal.our_side(),
        ];
        let mut watched = sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN));
        let pause = Timespec::try_from(self.watch.pause(self.events.waiting))?;
        Ok(match poll(&mut watched, Some(&pause)) {
            Ok(0) => Wakeup::Nothing,
            Ok(_) if !watched[0].revents().is_empty() => Wakeup::Ended,
            Ok(_) | Err(Errno::INTR) => Wakeup::Data,
            Err(error) => return Err(error.into()),
        })
    }

    /// Events come first: whatever was printed before a wait signal is then sure to be read.
    fn drain(&mut self) -> Result<()> {
        self.drain_events();
        let mut buffer = [0; 8192];
        while !self.is_flooding()
            && let count @ 1.. = self.instance.terminal.read(&mut buffer)?
        {
            self.output.push(&buffer[..count]);
            self.watch.saw_output(count);
        }
        Ok(())
    }

    fn drain_events(&mut self) {
        let mut buffer = [0; 8192];
        while !self.events.is_over_limit()
            && let count @ 1.. = self.instance.process.read_events(&mut buffer)
        {
            self.events.push(&buffer[..count], |line| self.instance.workspace.disguise(line));
        }
    }

    fn is_flooding(&self) -> bool {
        self.output.is_over_limit() || self.events.is_over_limit()
    }

    fn stop_at(&mut self, ending: Ending) -> Result<Stop> {
        Ok(match ending {
            Ending::Exited(code) => {
                self.events.raised.take().map_or(Stop::Exited(code), Stop::Raised)
            }
            Ending::Signalled(signal) if self.watch.ran_out_of_time(signal) => Stop::Spinning,
            Ending::Signalled(signal) => Stop::Signalled(signal_name(signal)),
            Ending::NotRunnable(reason) => {
                ensure!(self.handover == Handover::Launch, reason);
                self.output.push(reason.as_bytes());
                Stop::Exited(NOT_RUNNABLE)
            }
        })
    }
}

fn signal_name(signal: i32) -> String {
    signal_hook::low_level::signal_name(signal)
        .map_or_else(|| format!("signal {signal}"), Into::into)
}

impl runner::Process for Session {
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        match typed {
            None => self.read(),
            Some(line) => self.send(line),
        }
    }

    fn written_file(&self, path: &str) -> Result<WrittenFile> {
        Session::written_file(self, path)
    }

    fn into_files(mut self: Box<Self>) -> Result<Folder> {
        self.instance.process.end();
        let workspace = &self.instance.workspace;
        // Files full of holes could be of any length.
        if self.watch.disk_is_overfull(workspace, 0) {
            return Ok(Folder::default());
        }
        written_file::read_all(&workspace.working_folder())
    }

    fn finish(self: Box<Self>) -> Result<Activity> {
        Session::finish(*self)
    }
}
