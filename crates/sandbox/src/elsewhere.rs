//! What stands in for `linux/` on other systems, where only the portable path exists.

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};
use rustix::process::{Pid, Signal};

use super::observation::{Detection, Reading, Tree, Usage};
use super::plan::Plan;
use super::terminal::Terminal;

pub struct Keeper;

impl Keeper {
    pub fn of(_: Tree) -> Option<Keeper> {
        None
    }

    pub fn signal(&self, _: Signal) -> Option<()> {
        None
    }
}

pub fn best_detection() -> Detection {
    Detection::Portable
}

pub fn become_supervisor() -> Result<()> {
    Ok(())
}

pub fn confine(plan: &Plan) -> Result<()> {
    Ok(plan.user.map_or(Ok(()), super::unsafe_calls::become_user)?)
}

pub fn filter_for_forked_runs(_: &Plan, _: Pid) -> Result<Vec<u8>> {
    bail!("a fork server needs Linux")
}

pub fn open_for_program(_: &Path) -> io::Result<OwnedFd> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn reset_pipe(_: BorrowedFd) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn bubblewrap(program: &Path, _: &Path, _: &Plan, _: &[(PathBuf, PathBuf)]) -> Command {
    Command::new(program)
}

pub fn only_child(_: u32) -> Option<u32> {
    None
}

pub fn distinct_memory_bytes(_: &[u32], _: Option<u32>) -> Option<u64> {
    None
}

pub fn usage(_: Tree) -> Option<Usage> {
    None
}

pub fn threads_on_machine() -> Option<u64> {
    None
}

pub fn can_see_system_calls(_: Tree, _: Option<u32>) -> bool {
    false
}

pub fn reading(_: Tree, _: Option<u32>, _: &Terminal) -> Reading {
    Reading::No
}
