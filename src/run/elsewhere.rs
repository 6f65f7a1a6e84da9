//! What stands in for `linux/` on other systems, where only the portable path exists.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use super::launcher::Plan;
use super::process_tree::Usage;
use super::terminal::Terminal;
use super::watch::{Detection, Reading};

pub fn best_detection() -> Detection {
    Detection::Portable
}

pub fn become_supervisor() -> Result<()> {
    Ok(())
}

pub fn confine(plan: &Plan) -> Result<()> {
    Ok(plan.user.map_or(Ok(()), super::unsafe_calls::become_user)?)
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

pub fn usage(_: u32) -> Option<Usage> {
    None
}

pub fn threads_on_machine() -> Option<u64> {
    None
}

pub fn can_see_system_calls(_: u32, _: Option<u32>) -> bool {
    false
}

pub fn reading(_: u32, _: Option<u32>, _: &Terminal) -> Reading {
    Reading::No
}
