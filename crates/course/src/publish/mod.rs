//! Writes the files for people, from the stored results and the rulings.

pub mod feedback;
pub mod gradebook;
pub mod grades_csv;
mod output_files;
mod overview;
mod pages;
pub mod similarity;
mod zeros;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use anyhow::Result;
use serde::Serialize;

use crate::decisions::mark::{self, Mark, Marked};
use crate::decisions::rulings::{self, Ruling, Rulings};
use crate::records::roster::{Lms, Roster};
use crate::records::store::Store;
use crate::text::one_line;
use engine::report::html;
use feedback::{Feedback, Packed};
use gradebook::{Filled, Gradebook};
use output_files::OutputFiles;
use overview::Tally;
pub use overview::{FoundFix, Overview};
pub use pages::{FEEDBACK, INDEX};
use pages::{inputs, page_name, write_pages};
use similarity::Similarity;
use zeros::Zeros;

const LAST_SCORES: &str = "scores.json";

pub struct Published {
    pub lms: Lms,
    pub marks: Vec<Mark>,
    pub index: Index,
    /// The paths in the output folder of the files that are now up to date.
    pub files: BTreeSet<String>,
    /// `None` the first time.
    pub changes: Option<Vec<Change>>,
    /// A gradebook that cannot be filled in holds up nothing else.
    pub gradebook: Option<Result<Filled>>,
    pub feedback: Option<Packed>,
    pub similarity: Similarity,
    /// Whether the mark for no submission waits for a submission to find its row.
    pub withholds_no_submission: bool,
    pub warnings: Vec<String>,
}

/// What the class's page is made from.
#[derive(Serialize)]
pub struct Index {
    #[serde(flatten)]
    pub overview: Overview,
    /// Why the marks as a whole should not be trusted, if they should not.
    pub alarm: Option<String>,
    similar_groups: usize,
}

/// How a student's mark differs from what was last published.
pub enum Change {
    Moved { student: String, from: Option<f64>, to: Option<f64> },
    Added { student: String },
    Gone { id: String },
}

/// Fails if publishing would, so that it can be known before the grading.
pub fn check(store: &Store, roster: &Roster, gradebook: Option<&Gradebook>) -> Result<()> {
    Rulings::check(store, &roster.setup.lab)?;
    if let Ok(Some(last)) = store.roster() {
        mark::note_what_was_seen(store, informed(store, last)?)?;
    }
    let files = OutputFiles::open(store)?;
    files.ensure_writable(grades_csv::NAME)?;
    files.ensure_writable(INDEX)?;
    if gradebook.is_some() {
        files.ensure_writable(gradebook::NAME)?;
    }
    Ok(())
}

/// The roster with what the gradebook knows: fuller names, times, and who handed in nothing.
pub fn informed(store: &Store, mut roster: Roster) -> Result<Roster> {
    // A gradebook that cannot be read is reported when it is filled.
    let _ = Gradebook::remembered(store)?.map(|gradebook| gradebook.inform(&mut roster));
    Ok(roster)
}

/// Notes in the roster what Moodle's worksheet said before a submission's files last changed.
pub fn recall_earlier_arrivals(store: &Store, roster: &mut Roster) -> Result<()> {
    let Some(last) = store.roster()?.filter(|_| roster.lms == Lms::Moodle) else {
        return Ok(());
    };
    let last = informed(store, last)?;
    for entry in &mut roster.submissions {
        entry.earlier_arrival = last.submission_of(&entry.students[0].id).and_then(|old| {
            let has_changed = old.digest != entry.digest;
            if has_changed { Some(old.arrival()) } else { old.earlier_arrival }
        });
    }
    Ok(())
}

pub fn publish(store: &Store, roster: Roster) -> Result<Published> {
    let (gradebook, mut roster) = (Gradebook::remembered(store)?, informed(store, roster)?);
    let mut rulings = Rulings::load(store, &mut roster)?;
    roster.name_partners();
    let mut files = OutputFiles::open(store)?;
    let mut tally = Tally::default();
    let (mut marks, mut pages) = (Vec::new(), Vec::new());
    let (mut feedback, mut zeros, mut folders) =
        (Feedback::new(&roster), Zeros::default(), Vec::new());
    let mut names_taken = HashSet::new();
    for (number, work) in roster.everyone().iter().enumerate() {
        let marked = Marked::new(store, &roster, work, &rulings);
        rulings.note_cases(work, marked.cases);
        let fixes = tally.add(store, &roster, (number, work), &marked, &rulings);
        zeros.add(marked.grade());
        let first_page = pages.len();
        for mark in &marked.marks {
            let page = page_name(&mark.student.id, &mut names_taken);
            write_pages(&mut files, (store, &roster, work), &page, (&marked, mark), &fixes)?;
            feedback.add(work, marked.grade(), mark, format!("{FEEDBACK}/{page}"));
            pages.push(page);
        }
        marks.extend(marked.marks);
        folders.push(pages[first_page].trim_end_matches(".html").to_owned());
    }

    let gradebook = gradebook.map(|gradebook| gradebook.fill(&roster, &marks, &feedback.comments));
    let filled = gradebook.as_ref().and_then(|filled| filled.as_ref().ok());
    if let Some(filled) = filled {
        files.write(gradebook::NAME, filled.bytes.clone())?;
    }
    let feedback = feedback.pack(&mut files, store.out())?;
    let similarity = similarity::publish(&mut files, store, &roster, &folders, &rulings.partners)?;
    files.write(grades_csv::NAME, grades_csv::render(&marks, &similarity.same_as)?)?;
    let overview = tally.overview(&roster, &marks, &pages, filled);
    let index = Index { overview, alarm: zeros.warning(), similar_groups: similarity.groups };
    files.write_from(INDEX, inputs(&index)?, || html::class_page(&index, false))?;
    rulings::start(store, &roster.setup.lab)?;
    rulings.remember(store)?;

    let mut warnings = unmet(&rulings, &marks, &index.overview);
    warnings.splice(..0, rulings.warnings);
    let written = files.names();
    let left_alone = files.close()?.into_iter();
    warnings.extend(left_alone.map(|name| {
        format!(
            "{name} is not as the grader wrote it, so it was left alone and may be out of date."
        )
    }));
    Ok(Published {
        changes: changes(store, &marks)?,
        index,
        files: written,
        marks,
        gradebook,
        lms: roster.lms,
        feedback,
        similarity,
        withholds_no_submission: roster.absence_is_in_doubt && rulings.late.no_submission.is_some(),
        warnings,
    })
}

/// Warns of each ruling that reaches nobody's mark.
fn unmet(rulings: &Rulings, marks: &[Mark], overview: &Overview) -> Vec<String> {
    let causes = overview.cases.causes.iter().map(|cause| &cause.title);
    let causes = causes.chain(marks.iter().flat_map(|mark| &mark.notes)).map(String::as_str);
    let entries = marks.iter().flat_map(|mark| &mark.rows).filter_map(|row| row.entry.as_ref());
    let quotes = entries.filter_map(|entry| match &entry.ruling {
        Ruling::Message(message) => Some(one_line(&message.quote)),
        _ => None,
    });
    rulings.unmet(&causes.collect(), &quotes.collect())
}

fn changes(store: &Store, marks: &[Mark]) -> Result<Option<Vec<Change>>> {
    let marks = || marks.iter().filter(|mark| !mark.is_blank());
    let before: Option<BTreeMap<String, Option<f64>>> = store.load(LAST_SCORES)?;
    store.save(
        LAST_SCORES,
        &marks().map(|mark| (&mark.student.id, mark.score)).collect::<BTreeMap<_, _>>(),
    )?;
    let Some(mut before) = before else {
        return Ok(None);
    };
    let mut changes = Vec::new();
    for mark in marks() {
        let student = mark.student.label();
        match before.remove(&mark.student.id) {
            Some(from) if from != mark.score => {
                changes.push(Change::Moved { student, from, to: mark.score })
            }
            Some(_) => {}
            None => changes.push(Change::Added { student }),
        }
    }
    changes.extend(before.into_keys().map(|id| Change::Gone { id }));
    Ok(Some(changes))
}
