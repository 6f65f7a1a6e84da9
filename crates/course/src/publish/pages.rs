//! Names and writes each student's two pages.

use std::collections::HashSet;

use anyhow::Result;
use serde::Serialize;

use super::FoundFix;
use super::output_files::OutputFiles;
use crate::decisions::breakdown::hidden_worth;
use crate::decisions::mark::{Mark, Marked};
use crate::decisions::row::{self, Row};
use crate::records::digest;
use crate::records::roster::{Roster, RosterEntry};
use crate::records::store::Store;
use engine::patch::Edit;
use engine::report::html::{self, Listing};
use engine::result::{Grade, round};
use repair::explain::Diagnosis;

pub const INDEX: &str = "index.html";
pub const FEEDBACK: &str = "feedback";
const DETAILS: &str = "details";

/// What a class knows about a submission, beyond its grade.
#[derive(Serialize)]
struct Marking<'a> {
    student: String,
    score: Option<f64>,
    /// It leaves out what is `awaited`.
    max_score: Option<f64>,
    awaited: f64,
    rows: Vec<Row>,
    /// The accepted fix.
    edits: &'a [Edit],
    diagnoses: &'a [Diagnosis],
    is_set_by_hand: bool,
    is_absent: bool,
    staff: Option<Staff<'a>>,
}

#[derive(Serialize)]
struct Staff<'a> {
    index: String,
    feedback: String,
    origin: &'a str,
    partners: &'a [String],
    notes: &'a [String],
    /// Those that the search found, while none has been accepted.
    fixes: &'a [FoundFix],
}

impl<'a> Marking<'a> {
    fn for_staff(
        marked: &'a Marked,
        mark: &'a Mark,
        page: &str,
        fixes: &'a [FoundFix],
        diagnoses: &'a [Diagnosis],
    ) -> Marking<'a> {
        let fix = marked.breakdown.as_ref().and_then(|breakdown| breakdown.fix.as_ref());
        Marking {
            student: mark.student.label(),
            score: mark.score,
            max_score: mark.max_score.map(|most| round(most - mark.awaited)),
            awaited: mark.awaited,
            rows: mark.rows.clone(),
            edits: fix.map_or(&[], |fix| &fix.edits),
            diagnoses: if fix.is_some() { &[] } else { diagnoses },
            is_set_by_hand: mark.set_by_hand.is_some(),
            is_absent: mark.is_absent,
            staff: Some(Staff {
                index: format!("../{INDEX}"),
                feedback: format!("../{FEEDBACK}/{page}"),
                origin: &mark.origin,
                partners: &mark.partners,
                notes: &mark.notes,
                fixes,
            }),
        }
    }

    /// The student's page is made from less, so that it cannot show what it must not.
    fn for_student(&self, grade: Option<&Grade>) -> Marking<'a> {
        let rows = row::for_student(&self.rows, grade.and_then(hidden_worth));
        Marking { student: self.student.clone(), rows, staff: None, ..*self }
    }
}

pub fn write_pages(
    files: &mut OutputFiles,
    (store, roster, submission): (&Store, &Roster, &RosterEntry),
    page: &str,
    (marked, mark): (&Marked, &Mark),
    fixes: &[FoundFix],
) -> Result<()> {
    let key = roster.key(submission);
    let mut write = |folder: &str, grade: Option<&Grade>, marking: &Marking| {
        let is_shown = |name: &str| {
            let mut places = marking.rows.iter().filter_map(|row| row.place.as_ref());
            marking.staff.is_some() || places.any(|place| place.file == name)
        };
        files.write_from(&format!("{folder}/{page}"), inputs(&(&key, grade, marking))?, || {
            let sources = store.sources(&key).unwrap_or_default();
            let code = sources.code().filter(|(name, _)| is_shown(name));
            let code: Vec<Listing> = code.map(|(name, text)| Listing::new(name, text)).collect();
            html::marked_page(&roster.title, grade, marking, &code)
        })
    };
    let diagnoses = store.diagnoses(&key);
    let (grade, marking) =
        (marked.grade(), Marking::for_staff(marked, mark, page, fixes, &diagnoses));
    write(FEEDBACK, grade.map(Grade::for_student).as_ref(), &marking.for_student(grade))?;
    write(DETAILS, grade, &marking)
}

pub fn inputs(contents: &impl serde::Serialize) -> Result<String> {
    Ok(digest::of_record(&(digest::of_this_program()?, contents)))
}

/// The id itself where that is safe in a path and a link, on disks that ignore case too.
pub fn page_name(id: &str, taken: &mut HashSet<String>) -> String {
    let is_safe = |character: char| character.is_ascii_alphanumeric() || "-_.@".contains(character);
    let safe: String = id
        .chars()
        .take(80)
        .map(|character| if is_safe(character) { character } else { '_' })
        .collect();
    let safe = safe.trim_start_matches(['.', '-']);
    if safe == id && taken.insert(id.to_lowercase()) {
        format!("{id}.html")
    } else {
        format!("{safe}~{}.html", &digest::of_bytes(id.as_bytes())[..12])
    }
}
