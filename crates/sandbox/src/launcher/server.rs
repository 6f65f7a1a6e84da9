//! The launcher's side of a fork server. The other side is `python/server.py`.
//!
//! Over their link, the launcher sends the system call filter for runs, and then one byte for
//! each run. Numbers come back: first that the server is ready, and then for each run its process
//! id, negated, and its wait status. A run closes the link before any student's code starts.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;

use anyhow::{Context, Result, ensure};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::control::{self, notify};
use super::sweep::end_descendants;
use crate::plan::{END_RUN, Notice, Plan, START_RUN};
use crate::{platform, process_tree};

/// How often a run's orphans are reaped, so that the dead do not count against its limits.
const REAPING_INTERVAL: Timespec = Timespec { tv_sec: 0, tv_nsec: 20_000_000 };

pub struct Server {
    id: Pid,
    link: UnixStream,
    /// A run has left a process behind, or the grader has gone, so there will be no more runs.
    is_finished: bool,
}

impl Server {
    /// Serves runs until the grader closes its socket, or a run leaves anything behind.
    pub fn serve(id: Pid, link: UnixStream, plan: &Plan) -> Result<Notice> {
        let last_notice = Self { id, link, is_finished: false }.serve_runs(plan);
        let _ = process::kill_process(id, Signal::KILL);
        // A sweep that finds the server still dying would sleep, and the grader waits for us.
        let _ = process::waitpid(Some(id), WaitOptions::empty());
        end_descendants(id);
        last_notice
    }

    fn serve_runs(&mut self, plan: &Plan) -> Result<Notice> {
        self.link.write_all(&platform::filter_for_forked_runs(plan, self.id)?)?;
        self.next_number(self.id)?;
        loop {
            notify(&Notice::Idle);
            // An order to end a run may have crossed our notice that it had ended.
            let order = std::iter::from_fn(control::receive_order).find(|order| *order != END_RUN);
            if order != Some(START_RUN) {
                return Ok(Notice::Exited(0));
            }
            let ending = self.run()?;
            if self.is_finished {
                return Ok(ending);
            }
            notify(&ending);
        }
    }

    fn run(&mut self) -> Result<Notice> {
        self.link.write_all(&[START_RUN])?;
        let number = self.next_number(self.id)?;
        ensure!(number < 0, "the fork server could not start a run");
        let run = Pid::from_raw(-number).context("the run has no process id")?;
        notify(&Notice::Started);
        let status = self.next_number(run);
        let _ = process::kill_process_group(run, Signal::KILL);
        // Whatever the run left is a child of ours or of the server, even if it has since died.
        let left = process_tree::descendants(std::process::id());
        self.is_finished |= left != [self.id.as_raw_pid() as u32];
        Ok(control::ending(status?))
    }

    /// Waits for the server to speak. If the grader speaks first, that ends `victim`.
    fn next_number(&mut self, victim: Pid) -> Result<i32> {
        let (grader, mut grader_is_there) = (io::stdin(), true);
        loop {
            let mut watched =
                [PollFd::new(&self.link, PollFlags::IN), PollFd::new(&grader, PollFlags::IN)];
            let heard = &mut watched[..1 + usize::from(grader_is_there)];
            rustix::io::retry_on_intr(|| poll(heard, Some(&REAPING_INTERVAL)))?;
            let [from_server, from_grader] = watched.map(|source| !source.revents().is_empty());
            if from_server {
                let mut number = [0; 4];
                self.link.read_exact(&mut number).context("the fork server was killed")?;
                return Ok(i32::from_ne_bytes(number));
            }
            if from_grader {
                grader_is_there = control::receive_order().is_some();
                self.is_finished |= !grader_is_there;
                let _ = process::kill_process(victim, Signal::KILL);
            }
            while let Ok(Some(_)) = process::wait(WaitOptions::NOHANG) {
                self.is_finished = true;
            }
        }
    }
}
