//! One started sandbox: its launcher, its terminal and its scratch folder.

use std::fs::File;
use std::io;
use std::os::fd::{AsFd, BorrowedFd};

use anyhow::{Context, Result, ensure};
use rustix::fs::{Mode, Timespec, Timestamps, UTIME_NOW};

use super::observation::Tree;
use super::platform;
use super::process::Process;
use super::terminal::Terminal;
use super::workspace::Workspace;

/// Dropping it ends every process in the sandbox, and then removes the scratch folder.
pub struct Instance {
    pub process: Process,
    pub terminal: Terminal,
    pub workspace: Workspace,
    pub user: Option<u32>,
    pub tree: Tree,
}

impl Instance {
    /// Gives the sandbox a user of its own, numbered after its launcher so that no other shares it.
    pub fn choose_user(&mut self) -> Result<()> {
        let give = |user| {
            for file in [self.terminal.program_side(), self.process.events()] {
                // macOS has no owners for pipes, and only a fork server needs to own this one.
                let _ = std::os::unix::fs::fchown(file, Some(user), None);
            }
            self.workspace.hand_to(user).map(|()| user)
        };
        let launcher = self.process.id;
        // A container may have only 65,536 ids. Accounts are not made in the second range either.
        let user = give(0x7000_0000 + launcher).or_else(|_| give(61_184 + launcher % 4096));
        self.user = Some(user.context("cannot give the scratch folder to an unprivileged user")?);
        Ok(())
    }

    /// Ends a fork server's run, and undoes all that it could have done to the sandbox.
    pub fn reset(&mut self) -> Result<()> {
        self.process.end();
        ensure!(self.process.is_idle(), "the fork server has ended");
        while self.process.read_events(&mut [0; 4096]) > 0 {}
        platform::reset_pipe(self.process.events())?;
        self.terminal.reset()?;
        self.workspace.empty()?;
        reset_attributes(File::open(self.workspace.root())?.as_fd(), Mode::RWXU)?;
        for file in [self.terminal.program_side(), self.process.events()] {
            reset_attributes(file, Mode::RUSR | Mode::WUSR)?;
        }
        Ok(())
    }
}

/// A run owns these files, so it could leave a message in their times or their permissions.
fn reset_attributes(file: BorrowedFd, mode: Mode) -> io::Result<()> {
    let now = Timespec { tv_sec: 0, tv_nsec: UTIME_NOW };
    rustix::fs::fchmod(file, mode)?;
    Ok(rustix::fs::futimens(file, &Timestamps { last_access: now, last_modification: now })?)
}
