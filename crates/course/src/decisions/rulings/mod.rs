//! What a person has decided. Rulings are laid over results and never stored in them, so they
//! outlive any regrade.

mod change;
mod file;
mod history;
mod ruling;
mod validate;

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use anyhow::{Result, anyhow};
use indexmap::IndexMap;
use itertools::Itertools;

use super::late::LateRules;
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::store::Store;
use crate::text::one_line;
pub use change::Change;
use file::RulingsFile;
pub use file::{NAME, start};
use history::{History, Seen};
pub use ruling::*;
use validate::{Class, Rejected};

/// A ruling on one submission, with what it was made on.
pub struct Entry {
    pub ruling: Ruling,
    seen: Seen,
    identity: String,
}

impl Entry {
    /// Whether it was made on another version of the submission than this one.
    pub fn is_outdated(&self, submission: &RosterEntry) -> bool {
        self.seen.submission.as_ref().is_some_and(|seen| seen != submission.version())
    }

    /// For an override, what the cases earned when it was made.
    pub fn case_score(&self) -> Option<f64> {
        self.seen.case_score
    }
}

/// The rulings in force.
#[derive(Default)]
pub struct Rulings {
    file: Arc<RulingsFile>,
    history: History,
    /// By quote, with its spacing evened out.
    messages: HashMap<String, Vec<Message>>,
    pub causes: BTreeMap<String, CauseRuling>,
    pub rubric: IndexMap<String, RubricItem>,
    /// By the id of the submission's first student, or of a student who has no submission.
    personal: HashMap<String, Vec<Entry>>,
    pub late: LateRules,
    /// Each list of partners, even if they all handed in a copy.
    pub partners: Vec<Vec<String>>,
    /// About entries that no longer fit the class.
    pub warnings: Vec<String>,
}

impl Rulings {
    /// Finds mistakes in the file before any time is spent on grading.
    pub fn check(store: &Store, lab: &str) -> Result<()> {
        RulingsFile::read(store, lab).map(drop)
    }

    /// Whether the first release applied these rulings, and no later one has yet.
    pub fn are_from_first_release(store: &Store) -> bool {
        history::is_from_first_release(store)
    }

    /// Adds to `roster` the partners that the file names.
    pub fn load(store: &Store, roster: &mut Roster) -> Result<Rulings> {
        let file = RulingsFile::read(store, &roster.setup.lab)?;
        let history = history::load(store, file.rulings())?;
        Rulings::new(file, &history, store, roster)
    }

    /// Saves a change, unless it would leave a mistake in the file. Returns all that was changed,
    /// and the rulings that are then in force. `roster` gains partners as in [`Rulings::load`].
    pub fn save(store: &Store, roster: &mut Roster, change: Change) -> Result<(Change, Rulings)> {
        let _lock = file::lock(store)?;
        Rulings::save_over(&RulingsFile::read(store, &roster.setup.lab)?, store, roster, change)
    }

    /// Does the same, and reads the file again only if it no longer holds these rulings.
    pub fn save_next(
        &self,
        store: &Store,
        roster: &mut Roster,
        change: Change,
    ) -> Result<(Change, Rulings)> {
        let lock = file::lock(store)?;
        if self.is_current() {
            return Rulings::save_over(&self.file, store, roster, change);
        }
        drop(lock);
        Rulings::save(store, roster, change)
    }

    fn save_over(
        earlier: &RulingsFile,
        store: &Store,
        roster: &mut Roster,
        change: Change,
    ) -> Result<(Change, Rulings)> {
        let history = history::load(store, earlier.rulings())?;
        let change = change.fitted_to(earlier)?;
        let changed = earlier.changed(&change.remove, &change.add)?;
        let rulings = Rulings::new(changed, &history, store, roster).map_err(|error| {
            match error.downcast_ref::<Rejected>() {
                // The entry was never written, so its line would mean nothing.
                Some(it) if change.add.contains(&it.ruling) => anyhow!(it.problem.clone()),
                _ => error,
            }
        })?;
        rulings.file.write_over(earlier)?;
        Ok((change, rulings))
    }

    fn new(
        file: RulingsFile,
        history: &History,
        store: &Store,
        roster: &mut Roster,
    ) -> Result<Rulings> {
        let file = Arc::new(file);
        let mut rulings = Rulings { file: file.clone(), ..Rulings::default() };
        // These come first, since partners decide whose submission another entry is about.
        file.rulings().for_each(|ruling| rulings.add_shared(ruling.clone(), roster));
        let class = Class::new(store, roster);
        for (index, entry) in file.entries.iter().enumerate() {
            let identity = history::identity(&entry.value);
            let before = history.get(&identity);
            let problem = class.check(
                entry,
                &file.entries[index + 1..],
                &rulings.rubric,
                before.is_some(),
            )?;
            rulings
                .warnings
                .extend(problem.map(|it| format!("{NAME}, line {}: {it}", entry.at.line)));
            let seen = before.cloned().unwrap_or_default();
            rulings.add_personal(Entry { ruling: entry.value.clone(), seen, identity }, &class);
        }
        rulings.late.policy.due = rulings.late.policy.due.or(roster.due);
        rulings.late.check(roster)?;
        Ok(rulings)
    }

    fn add_shared(&mut self, ruling: Ruling, roster: &mut Roster) {
        match ruling {
            Ruling::Message(it) => self.messages.entry(one_line(&it.quote)).or_default().push(it),
            Ruling::Cause(it) => drop(self.causes.insert(it.cause.clone(), it)),
            Ruling::Rubric(it) => drop(self.rubric.insert(it.id.clone(), it)),
            Ruling::Partners(ids) => {
                self.warnings.extend(join_partners(roster, &ids));
                self.partners.push(ids);
            }
            Ruling::LatePolicy(policy) => self.late.policy = policy,
            Ruling::Extension(it) => drop(self.late.extensions.insert(it.student.clone(), it)),
            Ruling::NoSubmission(mark) => self.late.no_submission = Some(mark),
            _ => {}
        }
    }

    /// An entry that names no version was made on the one that it first met.
    fn add_personal(&mut self, mut entry: Entry, class: &Class) {
        let Some((student, version)) = entry.ruling.on_work_of() else {
            return drop(self.history.insert(entry.identity, entry.seen));
        };
        let current = class.submission_of(student).map(RosterEntry::version);
        entry.seen.submission =
            version.or(entry.seen.submission.as_deref()).or(current).map(str::to_owned);
        if let Ruling::Override(set) = &entry.ruling {
            entry.seen.case_score = set.case_score.or(entry.seen.case_score);
        }
        self.history.insert(entry.identity.clone(), entry.seen.clone());
        let theirs = self.personal.entry(class.owner(student).to_owned()).or_default();
        theirs.retain(|earlier| !entry.ruling.replaces(&earlier.ruling));
        theirs.push(entry);
    }

    /// Whether the file still holds what was read.
    pub fn is_current(&self) -> bool {
        self.file.is_current()
    }

    /// The rulings on a submission, in the order of the file.
    pub fn about(&self, submission: &RosterEntry) -> &[Entry] {
        self.personal.get(&submission.students[0].id).map_or(&[], Vec::as_slice)
    }

    pub fn on_every_submission(&self) -> impl Iterator<Item = &Ruling> {
        self.personal.values().flatten().map(|entry| &entry.ruling)
    }

    /// The override of a student who has no submission.
    pub fn override_of_absent(&self, id: &str) -> Option<&Override> {
        self.personal.get(id)?.iter().find_map(|entry| match &entry.ruling {
            Ruling::Override(set) => Some(set),
            _ => None,
        })
    }

    /// The ruling on some words that a case asks this question about. Spacing makes no difference.
    pub fn on_message(&self, case: &str, question: &str, quote: &str) -> Option<&Message> {
        self.messages.get(&one_line(quote))?.iter().rfind(|message| {
            message.case.as_deref() == Some(case) || message.question.as_deref() == Some(question)
        })
    }

    /// Notes what the cases earn under each override that does not say so itself.
    pub fn note_case_score(&mut self, submission: &RosterEntry, case_score: Option<f64>) {
        let entries = self.personal.get(&submission.students[0].id).into_iter().flatten();
        for entry in entries.filter(|entry| matches!(entry.ruling, Ruling::Override(_))) {
            if let Some(seen) = self.history.get_mut(&entry.identity) {
                seen.case_score = seen.case_score.or(case_score);
            }
        }
    }

    /// Records that these rulings have been applied.
    pub fn remember(&self, store: &Store) -> Result<()> {
        history::save(store, &self.history)
    }
}

/// Gives the one submission among `ids` to them all, or says why not.
fn join_partners(roster: &mut Roster, ids: &[String]) -> Option<String> {
    let theirs = roster
        .submissions
        .iter_mut()
        .filter(|submission| ids.iter().any(|id| submission.is_by(id)));
    match theirs.exactly_one() {
        Ok(submission) => {
            for id in ids {
                if !submission.is_by(id) {
                    submission.students.push(Student::new(id, ""));
                }
            }
            None
        }
        Err(theirs) => Some(format!(
            "{NAME} names the partners {}, who have {} submissions between them, not one. No mark is shared.",
            ids.join(", "),
            theirs.count()
        )),
    }
}
