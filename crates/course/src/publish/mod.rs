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
use crate::decisions::rulings::{self, Rulings};
use crate::records::roster::{Lms, Roster};
use crate::records::store::Store;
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
    mark::adopt_first_release(store)?;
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
    for (number, submission) in roster.submissions.iter().enumerate() {
        let marked = Marked::new(store, &roster, submission, &rulings);
        rulings.note_case_score(submission, marked.marks[0].case_score);
        tally.add(store, &roster, number, &marked, &rulings);
        zeros.add(marked.grade());
        let first_page = pages.len();
        for mark in &marked.marks {
            let page = page_name(&mark.student.id, &mut names_taken);
            write_pages(&mut files, (store, &roster, submission), &page, &marked, mark)?;
            feedback.add(submission, marked.grade(), mark, format!("{FEEDBACK}/{page}"));
            pages.push(page);
        }
        marks.extend(marked.marks);
        folders.push(pages[first_page].trim_end_matches(".html").to_owned());
    }

    let max_score = marks.iter().find_map(|mark| mark.max_score);
    let absent = roster.absent.iter().filter(|absent| roster.is_absent(&absent.student.id));
    marks.extend(absent.filter_map(|absent| Mark::of_absent(absent, &rulings, max_score)));

    let gradebook = gradebook.map(|gradebook| gradebook.fill(&roster, &marks, &feedback.comments));
    let filled = gradebook.as_ref().and_then(|filled| filled.as_ref().ok());
    if let Some(filled) = filled {
        files.write(gradebook::NAME, filled.bytes.clone())?;
    }
    let feedback = feedback.pack(&mut files, store.out())?;
    let similarity = similarity::publish(&mut files, store, &roster, &folders, &rulings.partners)?;
    files.write(grades_csv::NAME, grades_csv::render(&marks, &similarity.same_as)?)?;
    let overview = tally.overview(&roster, &marks[..pages.len()], &pages, filled);
    let index = Index { overview, alarm: zeros.warning(), similar_groups: similarity.groups };
    files.write_from(INDEX, inputs(&index)?, || html::class_page(&index, false))?;
    rulings::start(store, &roster.setup.lab)?;
    rulings.remember(store)?;

    let mut warnings = rulings.warnings;
    let unmet = rulings.causes.keys().filter(|cause| {
        !marks.iter().any(|mark| mark.notes.contains(cause))
            && index.overview.cases.causes.iter().all(|known| known.title != **cause)
    });
    warnings.extend(
        unmet.map(|cause| {
            format!("{} rules on the cause {cause:?}, which nobody has.", rulings::NAME)
        }),
    );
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

fn changes(store: &Store, marks: &[Mark]) -> Result<Option<Vec<Change>>> {
    let before: Option<BTreeMap<String, Option<f64>>> = store.load(LAST_SCORES)?;
    store.save(
        LAST_SCORES,
        &marks.iter().map(|mark| (&mark.student.id, mark.score)).collect::<BTreeMap<_, _>>(),
    )?;
    let Some(mut before) = before else {
        return Ok(None);
    };
    let mut changes = Vec::new();
    for mark in marks {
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
