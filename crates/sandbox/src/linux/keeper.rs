//! Signals the process that keeps a program's start, and never another that has taken its number.

use std::os::fd::OwnedFd;

use rustix::process::{Pid, PidfdFlags, Signal, pidfd_open, pidfd_send_signal};

use super::only_child;
use crate::observation::Tree;

pub struct Keeper(OwnedFd);

impl Keeper {
    /// The one child of the fork server.
    pub fn of(tree: Tree) -> Option<Keeper> {
        let id = only_child(tree.server?)?;
        let handle = pidfd_open(Pid::from_raw(id as i32)?, PidfdFlags::empty()).ok()?;
        (only_child(tree.server?) == Some(id)).then_some(Keeper(handle))
    }

    pub fn signal(&self, signal: Signal) -> Option<()> {
        pidfd_send_signal(&self.0, signal).ok()
    }
}
