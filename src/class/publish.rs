//! Writes the files for people, from the stored results and the rulings.

use std::collections::{BTreeMap, HashSet};

use anyhow::Result;

use super::gradebook::{self, Filled, Gradebook};
use super::ledger::Ledger;
use super::mark::{Mark, Marked};
use super::overview::Tally;
use super::roster::Roster;
use super::rulings::{self, Rulings};
use super::store::Store;
use super::{digest, grades_csv};
use crate::report::html::{self, ByHand, Handed, Staff};
use crate::result::Grade;

pub const INDEX: &str = "index.html";
pub const FEEDBACK: &str = "feedback";
const DETAILS: &str = "details";
const LAST_SCORES: &str = "scores.json";

pub struct Published {
    pub marks: Vec<Mark>,
    /// Different messages that wait to be read.
    pub messages: usize,
    /// `None` the first time.
    pub changes: Option<Vec<Change>>,
    /// A gradebook that cannot be filled in holds up nothing else.
    pub gradebook: Option<Result<Filled>>,
    pub warnings: Vec<String>,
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
    let ledger = Ledger::open(store)?;
    ledger.ensure_writable(grades_csv::NAME)?;
    ledger.ensure_writable(INDEX)?;
    if let Some(gradebook) = gradebook {
        ledger.ensure_writable(gradebook::NAME)?;
        gradebook.check(roster)?;
    }
    Ok(())
}

pub fn publish(store: &Store, mut roster: Roster) -> Result<Published> {
    let gradebook = Gradebook::remembered(store)?;
    let rulings = Rulings::load(store, &mut roster)?;
    let mut ledger = Ledger::open(store)?;
    let mut tally = Tally::default();
    let (mut marks, mut pages) = (Vec::new(), Vec::new());
    let mut names_taken = HashSet::new();
    for submission in &roster.submissions {
        let marked = Marked::new(submission, store.outcome(&roster.key(submission)), &rulings)?;
        tally.add(&marked);
        for mark in marked.marks {
            let page = page_name(&mark.student.id, &mut names_taken);
            write_pages(&mut ledger, &page, &roster.title, marked.grade.as_ref(), &mark)?;
            marks.push(mark);
            pages.push(page);
        }
    }

    let gradebook = gradebook.map(|gradebook| gradebook.fill(&roster, &marks));
    let filled = gradebook.as_ref().and_then(|filled| filled.as_ref().ok());
    if let Some(filled) = filled {
        marks.iter_mut().for_each(|mark| filled.inform(mark));
        ledger.write(gradebook::NAME, filled.bytes.clone())?;
    }
    ledger.write(grades_csv::NAME, grades_csv::render(&marks)?)?;
    let overview = tally.overview(&roster, &marks, &pages, filled);
    ledger.write_from(INDEX, inputs(&overview)?, || html::class_page(&overview))?;
    rulings::start(store, &roster.setup.lab)?;

    let mut warnings = rulings.warnings;
    let left_alone = ledger.close()?.into_iter();
    warnings.extend(left_alone.map(|name| {
        format!(
            "{name} is not as the grader wrote it, so it was left alone and may be out of date."
        )
    }));
    Ok(Published {
        changes: changes(store, &marks)?,
        messages: tally.messages(),
        marks,
        gradebook,
        warnings,
    })
}

/// The student's page is made from less, so that it cannot show what it must not.
fn write_pages(
    ledger: &mut Ledger,
    page: &str,
    title: &str,
    grade: Option<&Grade>,
    mark: &Mark,
) -> Result<()> {
    let by_hand = mark.by_hand.iter().map(|marked| ByHand {
        item: &marked.item,
        given: marked.given.as_ref().map(|given| given.points),
    });
    let mut handed = Handed {
        title,
        student: Some(mark.student.label()),
        by_hand: by_hand.collect(),
        set_to: mark.set_by_hand.as_ref().and(mark.score),
        ..Handed::default()
    };
    let visible = grade.map(Grade::for_student);
    handed.has_hidden_cases = visible
        .as_ref()
        .zip(grade)
        .is_some_and(|(visible, all)| visible.cases.len() < all.cases.len());
    let mut write = |folder: &str, grade: Option<&Grade>, handed: &Handed| {
        ledger.write_from(&format!("{folder}/{page}"), inputs(&(grade, handed))?, || {
            html::student_page(grade, handed)
        })
    };
    write(FEEDBACK, visible.as_ref(), &handed)?;

    handed.has_hidden_cases = false;
    handed.staff = Some(Staff {
        index: format!("../{INDEX}"),
        feedback: format!("../{FEEDBACK}/{page}"),
        origin: &mark.origin,
        partners: &mark.partners,
        notes: &mark.notes,
    });
    write(DETAILS, grade, &handed)
}

fn inputs(contents: &impl serde::Serialize) -> Result<String> {
    Ok(digest::of_record(&(digest::of_this_program()?, contents)))
}

/// The id itself where that is safe in a path and a link, on disks that ignore case too.
fn page_name(id: &str, taken: &mut HashSet<String>) -> String {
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
