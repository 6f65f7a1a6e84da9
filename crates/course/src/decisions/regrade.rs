//! Grades corrected copies of submissions. The student's own files are never touched.

use std::fs;
use std::path::{Component, Path};
use std::sync::OnceLock;

use anyhow::{Context, Result, ensure};

use super::rulings::{AcceptedFix, Ruling, Rulings};
use crate::batch::setup;
use crate::records::digest;
use crate::records::roster::{Roster, RosterEntry};
use crate::records::sources::Sources;
use crate::records::store::{SavedResult, Store};
use engine::grade::{self, Grader};
use engine::lab::Lab;
use engine::patch::Edit;
use engine::result::Grade;
use engine::scratch;
use sandbox::Machine;

pub const NO_CODE: &str =
    "The records hold no copy of this code. Run `grader class` again to add it.";

/// The name of the result of a copy with these edits.
pub fn key(roster: &Roster, submission: &RosterEntry, edits: &[Edit]) -> String {
    digest::of_record(&(roster.key(submission), edits))
}

/// The fix that was accepted for this version of the submission.
pub fn accepted<'a>(rulings: &'a Rulings, submission: &RosterEntry) -> Option<&'a AcceptedFix> {
    rulings.about(submission).iter().find_map(|entry| match entry.ruling() {
        Ruling::Fix(fix) if !entry.is_outdated(submission) => Some(fix),
        _ => None,
    })
}

/// It probes the machine only when there is a copy to grade.
pub struct Regrader {
    options: sandbox::Options,
    /// Takes the place of the lab's folder that the roster names.
    lab: Option<String>,
    machine: OnceLock<Machine>,
}

impl Regrader {
    pub fn new(options: sandbox::Options, lab: Option<String>) -> Regrader {
        Regrader { options, lab, machine: OnceLock::new() }
    }

    /// Grades each accepted fix that has no result, as none has after the lab or the seed changes.
    /// A failure is saved in place of the result, where it leaves that student without a mark.
    pub fn grade_accepted_fixes(&self, store: &Store, roster: &Roster) -> Result<()> {
        let mut roster = roster.clone();
        // Publishing reports a mistake in the rulings, with the whole roster to hand.
        let Ok(rulings) = Rulings::load(store, &mut roster) else { return Ok(()) };
        for submission in &roster.submissions {
            let Some(fix) = accepted(&rulings, submission) else {
                continue;
            };
            let key = key(&roster, submission, &fix.edits);
            if !store.result(&key).is_some_and(|result| result.is_final()) {
                let result = match self.grade(store, &roster, submission, &fix.edits) {
                    Ok(grade) => SavedResult::Graded(Box::new(grade)),
                    Err(error) => SavedResult::Failed(format!("{error:#}")),
                };
                let _running = scratch::unless_interrupted();
                store.save_result(&key, &result)?;
            }
        }
        Ok(())
    }

    pub fn grade(
        &self,
        store: &Store,
        roster: &Roster,
        submission: &RosterEntry,
        edits: &[Edit],
    ) -> Result<Grade> {
        let sources = store.sources(&roster.key(submission)).context(NO_CODE)?;
        let copy = scratch::folder()?;
        write(&sources.patched(edits)?, copy.path())?;

        let name = self.lab.as_ref().or(roster.lab_folder.as_ref()).unwrap_or(&roster.setup.lab);
        let lab = Lab::open(name).context("cannot open the class's lab. Name it with --lab")?;
        let machine = match self.machine.get() {
            Some(machine) => machine,
            None => {
                let probed = Machine::probe(&self.options)?;
                self.machine.get_or_init(|| probed)
            }
        };
        let (seed, dealt) = (roster.setup.seed, lab.deal(roster.setup.seed)?);
        let changed = setup::fingerprint(&lab, &dealt, seed, machine)?.differences(&roster.setup);
        ensure!(
            changed.is_empty(),
            "{} has changed since the class was graded. Run `grader class` again",
            changed.join(" and ")
        );
        let jobs = std::thread::available_parallelism().map_or(1, usize::from);
        let options = grade::Options { jobs, ..grade::Options::default() };
        Grader::with_deal(&lab, machine, seed, dealt)?.keeping_games().grade(copy.path(), &options)
    }
}

fn write(sources: &Sources, folder: &Path) -> Result<()> {
    for (name, text) in sources.files() {
        let is_plain = Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        ensure!(is_plain, "{name:?} is not a path inside the submission");
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text)?;
    }
    Ok(())
}
