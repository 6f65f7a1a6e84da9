//! The launcher's end of the socket to the grader, which is its standard input.

use std::io::{self, BufRead};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use anyhow::{Context, Result};

use crate::plan::{Notice, Plan};

pub fn receive_plan() -> Result<Plan> {
    let line = io::stdin().lock().lines().next().context("no plan came")??;
    Ok(serde_json::from_str(&line)?)
}

/// Gives `None` once the grader has closed the socket, or has died.
pub fn receive_order() -> Option<u8> {
    let mut order = [0];
    let count = rustix::io::retry_on_intr(|| rustix::io::read(io::stdin(), &mut order));
    (count == Ok(1)).then_some(order[0])
}

pub fn notify(notice: &Notice) {
    if let Ok(line) = serde_json::to_string(notice) {
        let _ = rustix::io::write(io::stdin(), (line + "\n").as_bytes());
    }
}

/// The notice for a status that `wait` gave.
pub fn ending(status: i32) -> Notice {
    let status = ExitStatus::from_raw(status);
    match status.signal() {
        Some(signal) => Notice::Signalled(signal),
        None => Notice::Exited(status.code().unwrap_or(1)),
    }
}
