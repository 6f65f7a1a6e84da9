//! What people have decided. Rulings are laid over results and never stored in them, so they
//! outlive any regrade.

mod applied;
mod change;
mod entry;
mod file;
pub mod history;
mod partners;
mod ruling;
mod save;
mod signed;
mod validate;
mod words;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;
use indexmap::IndexMap;
use itertools::Itertools;

use super::late::LateRules;
use crate::records::roster::{NOTHING, Roster, RosterEntry};
use crate::records::store::Store;
use crate::text::one_line;
use applied::Applied;
pub use change::{Change, Question};
pub use entry::{Entry, Since};
use file::RulingsFile;
pub use file::{NAME, lock, start};
pub use ruling::*;
pub use signed::{CasesGave, Signed, is_same_marker};
use validate::Class;

const OVERRIDDEN: &str = "an earlier override sets this whole mark, so these points do not count.";

/// The rulings in force.
#[derive(Default)]
pub struct Rulings {
    file: Arc<RulingsFile>,
    applied: Applied,
    /// By quote, with its spacing evened out.
    messages: HashMap<String, Vec<Message>>,
    pub causes: BTreeMap<String, CauseRuling>,
    pub rubric: IndexMap<String, RubricItem>,
    /// By the id of the submission's first student, or of a student who has no submission.
    personal: HashMap<String, Vec<Entry>>,
    /// The entries that are not on one student's work.
    shared: Vec<Signed>,
    pub late: LateRules,
    /// Each group of partners, even if they all handed in a copy.
    pub partners: Vec<Vec<String>>,
    /// About entries that no longer fit the class.
    pub warnings: Vec<String>,
}

impl Rulings {
    /// Finds mistakes in the file before any time is spent on grading.
    pub fn check(store: &Store, lab: &str) -> Result<()> {
        RulingsFile::read(store, lab).map(drop)
    }

    /// Adds to `roster` the partners that the file names.
    pub fn load(store: &Store, roster: &mut Roster) -> Result<Rulings> {
        let file = RulingsFile::read(store, &roster.setup.lab)?;
        let applied = applied::load(store, file.rulings())?;
        Rulings::new(file, &applied, store, roster)
    }

    fn new(
        file: RulingsFile,
        applied: &Applied,
        store: &Store,
        roster: &mut Roster,
    ) -> Result<Rulings> {
        let file = Arc::new(file);
        // Partners come first, since they decide whose submission another entry is about.
        let (warnings, partners) = (partners::join(roster, &file), partners::groups(&file));
        let mut rulings = Rulings { file: file.clone(), warnings, partners, ..Rulings::default() };
        file.signed().for_each(|entry| rulings.add_shared(entry));
        let class = Class::new(store, roster);
        for (index, entry) in file.entries.iter().enumerate() {
            let identity = applied::identity(&entry.value.ruling);
            let before = applied.get(&identity);
            let problem =
                class.check(entry, &file.entries[index + 1..], &rulings, before.is_some())?;
            let problem = problem.or_else(|| {
                rulings.is_overridden(&entry.value, &class).then(|| OVERRIDDEN.to_owned())
            });
            rulings.warnings.extend(problem.map(|it| file::at_line(entry, &it)));
            let (signed, basis) = (entry.value.clone(), before.cloned().unwrap_or_default());
            rulings.add_personal(Entry { signed, basis, identity }, &class);
        }
        rulings.late.policy.due = rulings.late.policy.due.or(roster.due);
        rulings.late.check(roster)?;
        Ok(rulings)
    }

    fn add_shared(&mut self, entry: &Signed) {
        if entry.ruling.on_work_of().is_some() {
            return;
        }
        self.shared.push(entry.clone());
        match entry.ruling.clone() {
            Ruling::Message(it) => self.messages.entry(one_line(&it.quote)).or_default().push(it),
            Ruling::Cause(it) => drop(self.causes.insert(it.cause.clone(), it)),
            Ruling::Rubric(it) => drop(self.rubric.insert(it.id.clone(), it)),
            Ruling::LatePolicy(policy) => self.late.policy = policy,
            Ruling::Extension(it) => drop(self.late.extensions.insert(it.student.clone(), it)),
            Ruling::NoSubmission(mark) => self.late.no_submission = Some(mark),
            _ => {}
        }
    }

    /// The marking page says so itself, so only an entry that was typed in is asked about.
    fn is_overridden(&self, entry: &Signed, class: &Class) -> bool {
        let has_points = match &entry.ruling {
            Ruling::Apply(it) => self.rubric.get(&it.item).is_some_and(|item| item.points != 0.0),
            other => matches!(
                other,
                Ruling::Adjust(_) | Ruling::Case(_) | Ruling::Points(_) | Ruling::Fix(_)
            ),
        };
        let Some(student) = entry.ruling.student().filter(|_| has_points && entry.by.is_none())
        else {
            return false;
        };
        let mut earlier = self.personal.get(class.owner(student)).into_iter().flatten();
        earlier.any(|it| matches!(it.ruling(), Ruling::Override(set) if set.student == student))
    }

    /// An entry that names no version was made on the one that it first met.
    fn add_personal(&mut self, mut entry: Entry, class: &Class) {
        let Some((student, version)) = entry.signed.ruling.on_work_of() else {
            return drop(self.applied.insert(entry.identity, entry.basis));
        };
        let current = class.submission_of(student).map_or(NOTHING, RosterEntry::version);
        let version = version.or(entry.basis.submission.as_deref()).unwrap_or(current);
        entry.basis.submission = Some(version.to_owned());
        let in_override = match &entry.signed.ruling {
            Ruling::Override(set) => set.case_score.map(CasesGave::Points),
            _ => None,
        };
        entry.basis.set_cases(entry.signed.cases.or(in_override).or(entry.basis.cases()));
        self.applied.insert(entry.identity.clone(), entry.basis.clone());
        let theirs = self.personal.entry(class.owner(student).to_owned()).or_default();
        theirs.retain(|earlier| !entry.ruling().replaces(earlier.ruling()));
        theirs.push(entry);
    }

    /// Whether the file still holds what was read.
    pub fn is_current(&self) -> bool {
        self.file.is_current()
    }

    /// The rulings on a student's work, or on the lack of it, in the order of the file.
    pub fn about(&self, work: &RosterEntry) -> &[Entry] {
        self.personal.get(&work.students[0].id).map_or(&[], Vec::as_slice)
    }

    pub fn on_every_submission(&self) -> impl Iterator<Item = &Ruling> {
        self.personal.values().flatten().map(Entry::ruling)
    }

    /// A ruling that is not on one student's work, with who made it.
    pub fn signed(&self, ruling: Ruling) -> Signed {
        self.shared.iter().rfind(|it| it.ruling == ruling).cloned().unwrap_or(ruling.into())
    }

    pub fn in_words(&self, entry: &Signed, roster: &Roster) -> String {
        words::with_author(entry, roster, &self.rubric.values().collect_vec())
    }

    /// The mark that someone with no submission starts from, if they are given one.
    pub fn mark_for_nothing(&self, roster: &Roster, id: &str) -> Option<f64> {
        let is_exempt = roster.is_exempt(id) || self.late.extensions.contains_key(id);
        self.late.no_submission.as_ref().filter(|_| !is_exempt).map(|mark| mark.score)
    }

    /// The ruling on some words that a case asks this question about. Spacing makes no difference.
    pub fn on_message(&self, case: &str, question: &str, quote: &str) -> Option<&Message> {
        self.messages.get(&one_line(quote))?.iter().rfind(|message| {
            message.case.as_deref() == Some(case) || message.question.as_deref() == Some(question)
        })
    }

    /// Names each ruling on a cause that nobody has, and each typed one on words that nobody prints.
    pub fn unmet(&self, causes: &HashSet<&str>, quotes: &HashSet<String>) -> Vec<String> {
        let problem = |entry: &Signed| match &entry.ruling {
            Ruling::Cause(it) if !causes.contains(it.cause.as_str()) => {
                Some(format!("this rules on the cause {:?}, which nobody has.", it.cause))
            }
            Ruling::Message(it) if entry.by.is_none() && !quotes.contains(&one_line(&it.quote)) => {
                Some(format!("this rules on the message {:?}, which no case asks about.", it.quote))
            }
            _ => None,
        };
        let entries = self.file.entries.iter();
        entries.filter_map(|entry| Some(file::at_line(entry, &problem(&entry.value)?))).collect()
    }

    /// The change that brings in the rubric of another `rulings.yaml`, less the items that are here.
    pub fn with_rubric_of(&self, name: &str, text: &str) -> Result<Change> {
        let entries = file::entries_in(name, text)?;
        let theirs: IndexMap<_, _> = change::items(entries.iter()).map(|it| (&it.id, it)).collect();
        anyhow::ensure!(!theirs.is_empty(), "{name} has no rubric items");
        let known = self.rubric.values().map(|item| &item.comment).collect_vec();
        let new = theirs.into_values().filter(|item| !known.contains(&&item.comment));
        Ok(Change::adding(new.cloned().map(Ruling::Rubric)))
    }

    /// Whether some ruling on this work has not yet met its cases.
    pub fn awaits_cases(&self, work: &RosterEntry) -> bool {
        self.about(work).iter().any(|entry| entry.basis.cases().is_none())
    }

    /// Notes what the cases give under each ruling that does not say so itself.
    pub fn note_cases(&mut self, work: &RosterEntry, cases: Option<CasesGave>) {
        for entry in self.personal.get(&work.students[0].id).into_iter().flatten() {
            if let Some(basis) = self.applied.get_mut(&entry.identity) {
                basis.set_cases(basis.cases().or(cases));
            }
        }
    }

    /// Records that these rulings have been applied.
    pub fn remember(&self, store: &Store) -> Result<()> {
        let _lock = file::lock(store)?;
        if self.is_current() {
            history::note_edits(store, &self.file)?;
        }
        applied::save(store, &self.applied)
    }
}
