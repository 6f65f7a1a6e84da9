//! Makes sure that a lab's compiler and runtime work, so that their failure is never a student's.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};

use super::{PYTHON_NAMES, is_in_submission, programs_in};
use crate::probe::find_program;
use crate::sandbox::{Job, SEARCH_PATH, Sandbox, Work};
use engine::runner::Limits;
use engine::transcript::Stop;

/// A shell only says "not found" of these, as it would of a student's own program.
const WELL_KNOWN: [&str; 13] = [
    "c++", "cc", "clang", "clang++", "g++", "gcc", "go", "java", "javac", "make", "node", "ruby",
    "rustc",
];
/// These may be there without a runtime behind them, as on macOS, or with one that runs cannot read.
const TRIED: [&str; 2] = ["java", "javac"];

/// The programs that have been seen to start.
#[derive(Default)]
pub struct Tools(Mutex<BTreeSet<String>>);

impl Tools {
    pub fn check(&self, command: &[String], sandbox: &Sandbox, limits: &Limits) -> Result<()> {
        let first = command.first().context("the command is empty")?;
        let is_the_labs = |name: &&str| {
            WELL_KNOWN.contains(name)
                || name == first && !is_in_submission(name) && !PYTHON_NAMES.contains(name)
        };
        for name in programs_in(command).into_iter().filter(is_the_labs) {
            ensure!(
                find_program(name, SEARCH_PATH.as_ref()).is_some(),
                "the lab needs `{name}`, which is not installed (looked in {SEARCH_PATH})"
            );
            if name.rsplit('/').next().is_some_and(|name| TRIED.contains(&name)) {
                self.try_once(name, sandbox, limits)?;
            }
        }
        Ok(())
    }

    fn try_once(&self, name: &str, sandbox: &Sandbox, limits: &Limits) -> Result<()> {
        let mut working = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if working.contains(name) {
            return Ok(());
        }
        let command = &[name.to_owned(), "-version".to_owned()];
        let work = Work::Command { command, python: None, pin: None };
        let job = Job { folder: None, work, fixtures: &[], hash_seed: 0, limits };
        let reply = sandbox.start(&job)?.read()?;
        ensure!(
            reply.stop == Stop::Exited(0),
            "the lab needs `{name}`, which does not start here: {}",
            reply.text.trim().lines().next().unwrap_or("it gave no reason")
        );
        working.insert(name.to_owned());
        Ok(())
    }
}
