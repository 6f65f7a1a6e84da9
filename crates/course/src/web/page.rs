//! The marking page of one submission.

use std::collections::BTreeMap;

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use serde::Serialize;
use serde_json::{Value, json};

use super::options::{self, CaseOptions, RubricEntry};
use super::queue::{self, Stop, Visit};
use super::session::{Session, alias};
use crate::decisions::breakdown::cause_of;
use crate::decisions::mark::{self, Mark, Marked};
use crate::decisions::rulings::{Change, Ruling, Signed};
use crate::publish::{FEEDBACK, FoundFix, Published};
use crate::records::roster::Student;
use engine::patch::{self, Edit};
use engine::report::html::{self, Listing, Sections};
use engine::result::Grade;

const MASK: &str = "█████";

#[derive(Serialize)]
struct StudentPage<'a> {
    title: &'a str,
    names: String,
    is_anonymous: bool,
    stop: Stop,
    is_done: bool,
    /// For the scripts.
    facts: Value,
    /// The keys that every ruling on this submission has.
    about: Value,
    mark: &'a Mark,
    alerts: Vec<String>,
    code: Vec<Listing>,
    has_copy: bool,
    sections: Option<Sections<'a>>,
    /// By the id of each case.
    cases: BTreeMap<&'a str, CaseOptions<'a>>,
    fixes: Vec<FoundFix>,
    diagnoses: Vec<repair::explain::Diagnosis>,
    is_fixed: bool,
    accepted_fixes: Vec<&'a Signed>,
    rubric: Vec<RubricEntry<'a>>,
    free_key: Option<u8>,
    overrides: Vec<Value>,
    /// Comments that other students have had, the commonest first.
    comments: Vec<&'a str>,
    finish: Change,
    feedback: Option<String>,
}

pub fn render(session: &Session, visit: &Visit) -> Result<String> {
    let (class, store) = (session.class()?, &session.store);
    let (roster, rulings) = (&class.roster, &class.rulings);
    let (published, problem) = session.last_published();
    let (stop, is_anonymous) = (queue::visit(session, &class, visit)?, visit.anonymous);
    let submission = &class.everyone[stop.number];
    let (key, first) = (roster.key(submission), &submission.students[0]);

    let marked = Marked::new(store, roster, submission, rulings);
    let mark = &marked.marks[0];
    let own_rulings = || rulings.about(submission).iter().map(|entry| &entry.signed);
    let row_of = |id: &str| published.index.overview.rows.iter().find(|row| row.student.id == id);
    let students = &submission.students;
    let names = is_anonymous.then(|| pattern_of_names(students)).flatten();

    let sources = store.sources(&key);
    let code = sources.iter().flat_map(|sources| sources.code());
    let mut code = code.map(|(name, text)| Listing::new(name, text)).collect_vec();
    if let Some(names) = &names {
        code.iter_mut().for_each(|listing| listing.redact(names, MASK));
    }
    let fix = marked.breakdown.as_ref().and_then(|breakdown| breakdown.fix.as_ref());
    let edits = fix.map_or(&[][..], |fix| &fix.edits);
    let grade = marked.grade().map(|grade| for_display(grade.clone(), edits, names.as_ref()));

    let cases = marked.grade().into_iter().flat_map(|grade| &grade.cases);
    let for_case = |case| options::for_case(case, submission, rulings, &published.index.overview);
    let rubric = options::rubric(submission, rulings);
    let name_of = |(index, student): (usize, &Student)| match is_anonymous {
        true => format!("partner {}", index + 1),
        false => student.label(),
    };
    let each_name = students.iter().enumerate().map(name_of).collect_vec();
    html::marking_page(&StudentPage {
        title: &roster.title,
        names: if is_anonymous {
            format!("Student {}", stop.number + 1)
        } else {
            each_name.join(" and ")
        },
        is_anonymous,
        stop,
        is_done: marked.is_done,
        facts: json!({
            "student": first.id, "alias": alias(submission), "submission": submission.version(),
            "cases": marked.cases, "to_review": mark.to_review,
        }),
        about: json!({"student": first.id, "submission": submission.version()}),
        mark,
        alerts: alerts(mark, &marked, &published, problem),
        code,
        has_copy: sources.is_some(),
        sections: grade.as_ref().map(Sections::new),
        cases: cases.map(|case| (case.id.as_str(), for_case(case))).collect(),
        fixes: FoundFix::all_in(store.explanation(&key)),
        diagnoses: store.diagnoses(&key),
        is_fixed: fix.is_some(),
        accepted_fixes: own_rulings().filter(|it| matches!(it.ruling, Ruling::Fix(_))).collect(),
        free_key: (1..10).chain([0]).find(|key| rubric.iter().all(|it| it.key != Some(*key))),
        rubric,
        overrides: (marked.marks.iter().zip(&each_name))
            .map(|(mark, name)| options::for_override(submission, mark, name))
            .collect(),
        comments: options::common_comments(rulings),
        finish: options::finish(submission, &marked, rulings),
        feedback: (row_of(&first.id).filter(|_| !is_anonymous))
            .map(|row| format!("{FEEDBACK}/{}", row.page)),
    })
}

fn alerts(
    mark: &Mark,
    marked: &Marked,
    published: &Published,
    problem: Option<String>,
) -> Vec<String> {
    let cases = || marked.grade().into_iter().flat_map(|grade| &grade.cases);
    let notes = mark.notes.iter().filter(|note| !cases().any(|case| cause_of(case) == *note));
    let notes = notes.filter(|note| mark.rows.iter().all(|row| row.title != **note));
    let gradebook = published.gradebook.as_ref().and_then(|filled| filled.as_ref().err());
    let stale = problem.into_iter().chain(gradebook.map(|error| format!("{error:#}")));
    (stale.map(|why| {
        format!("Your decisions are saved, but the files to hand back are out of date: {why}")
    }))
    .chain(published.warnings.iter().take(3).cloned())
    .chain(notes.filter(|note| *note != mark::FIXED).cloned())
    .collect()
}

/// Matches each word of these students' names, and their ids and addresses.
fn pattern_of_names(students: &[Student]) -> Option<Regex> {
    let words = students.iter().flat_map(|student| {
        let name = student.name.split(|letter: char| !letter.is_alphanumeric());
        student.email.as_deref().into_iter().chain([student.id.as_str()]).chain(name)
    });
    let words = words.filter(|word| word.chars().count() > 2).map(regex::escape).join("|");
    Regex::new(&format!(r"(?i)\b(?:{words})\b")).ok().filter(|_| !words.is_empty())
}

/// Points a fixed copy's lines at the student's own code, and masks names in what was printed.
fn for_display(mut grade: Grade, edits: &[Edit], names: Option<&Regex>) -> Grade {
    for place in grade.cases.iter_mut().filter_map(|case| case.location.as_mut()) {
        place.line = patch::original_line(edits, &place.file, place.line);
    }
    let of_cases = grade.cases.iter_mut().flat_map(|case| &mut case.transcript);
    for turn in of_cases.chain(grade.games.iter_mut().flat_map(|game| &mut game.turns)) {
        for by in turn.printed_by.iter_mut().flatten() {
            by.line = patch::original_line(edits, &by.file, by.line);
        }
        if let Some(names) = names {
            turn.printed = names.replace_all(&turn.printed, MASK).into_owned();
        }
    }
    for text in grade.drawings.iter_mut().flat_map(|drawing| drawing.picture.texts_mut()) {
        if let Some(names) = names {
            *text = names.replace_all(text, MASK).into_owned();
        }
    }
    grade
}
