//! How the class did on the cases, as the work was handed in.

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;

use crate::decisions::breakdown::{cause_of, first_failures};
use crate::decisions::mark::Mark;
use engine::report::html::Terminal;
use engine::result::{Grade, Verdict};

/// In a smaller class, a majority says little about the lab.
const LEAST_TO_SUSPECT: usize = 3;

#[derive(Default)]
pub struct CaseTally {
    requirements: IndexMap<String, Requirement>,
    causes: IndexMap<String, Cause>,
    failures: IndexMap<String, FailedCase>,
    crashes: IndexMap<Option<String>, Crash>,
    students: usize,
}

#[derive(Default, Serialize)]
pub struct Requirement {
    name: String,
    tag: String,
    passed: usize,
    review: usize,
    failed: usize,
    not_tried: usize,
}

#[derive(Serialize)]
pub struct Cause {
    pub title: String,
    tag: String,
    pub students: usize,
    /// How many students fail each case for this cause.
    cases: IndexMap<String, usize>,
    example_by: String,
    example_message: String,
    example: Terminal,
}

/// The programs that crash after one entry.
#[derive(Serialize)]
pub struct Crash {
    /// `None` if nothing had been typed.
    typed: Option<String>,
    tag: String,
    students: usize,
    /// How many students get each kind of error.
    errors: IndexMap<String, usize>,
}

/// A case, and how many students fail it in its own right.
#[derive(Serialize)]
pub struct FailedCase {
    name: String,
    tag: String,
    students: usize,
}

#[derive(Serialize)]
pub struct CaseFigures {
    /// The least often met comes first.
    requirements: Vec<Requirement>,
    /// The commonest comes first.
    pub causes: Vec<Cause>,
    /// The cases that most of the class fails.
    suspects: Vec<FailedCase>,
    /// The commonest comes first.
    crashes: Vec<Crash>,
}

impl CaseTally {
    /// Returns the tags of the table's filters that these students answer to.
    pub fn add(&mut self, grade: &Grade, marks: &[Mark]) -> Vec<String> {
        let (students, mut tags) = (marks.len(), Vec::new());
        self.students += students;
        for first in grade.cases.iter().unique_by(|case| &case.requirement) {
            let theirs = || grade.cases.iter().filter(|it| it.requirement == first.requirement);
            let has = |verdict| theirs().any(|case| case.verdict == verdict);
            let tag = format!("r{}", self.requirements.len());
            let requirement =
                self.requirements.entry(first.requirement.clone()).or_insert_with(|| {
                    let only_case = theirs().exactly_one().ok().map(|case| &case.name);
                    let name = first.requirement_name.as_ref().or(only_case);
                    let name = name.cloned().unwrap_or_else(|| as_words(&first.requirement));
                    Requirement { name, tag, ..Requirement::default() }
                });
            if has(Verdict::Fail) {
                requirement.failed += students;
                tags.push(requirement.tag.clone());
            } else if has(Verdict::Skipped) {
                requirement.not_tried += students;
            } else if has(Verdict::Review) {
                requirement.review += students;
            } else {
                requirement.passed += students;
            }
        }
        for case in first_failures(grade) {
            let tag = format!("c{}", self.causes.len());
            let cause = self.causes.entry(cause_of(case).to_owned()).or_insert_with(|| Cause {
                title: cause_of(case).to_owned(),
                tag,
                students: 0,
                cases: IndexMap::new(),
                example_by: marks[0].student.label(),
                example_message: case.message.clone(),
                example: Terminal::new(&case.transcript),
            });
            *cause.cases.entry(case.name.clone()).or_default() += students;
            if !tags.contains(&cause.tag) {
                cause.students += students;
                tags.push(cause.tag.clone());
            }

            let (name, tag) = (case.name.clone(), format!("k{}", self.failures.len()));
            let failure = self.failures.entry(case.id.clone()).or_insert(FailedCase {
                name,
                tag,
                students: 0,
            });
            failure.students += students;
            tags.push(failure.tag.clone());
        }
        tags.extend(self.add_crashes(grade, students));
        tags
    }

    fn add_crashes(&mut self, grade: &Grade, students: usize) -> Vec<String> {
        let crashes = first_failures(grade).filter_map(|case| {
            let error = cause_of(case).strip_prefix("Crash: ")?;
            Some((case.transcript.iter().rev().find_map(|turn| turn.typed.clone()), error))
        });
        let mut tags = Vec::new();
        for (typed, error) in crashes.unique_by(|(typed, _)| typed.clone()) {
            let (tag, errors) = (format!("x{}", self.crashes.len()), IndexMap::new());
            let first = Crash { typed: typed.clone(), tag, students: 0, errors };
            let crash = self.crashes.entry(typed).or_insert(first);
            crash.students += students;
            *crash.errors.entry(error.to_owned()).or_default() += students;
            tags.push(crash.tag.clone());
        }
        tags
    }

    pub fn figures(self) -> CaseFigures {
        let is_most = |failure: &FailedCase| {
            failure.students >= LEAST_TO_SUSPECT && failure.students * 2 > self.students
        };
        let share_met = |it: &Requirement| {
            let met = it.passed + it.review;
            (met * 1000).checked_div(met + it.failed).unwrap_or(usize::MAX)
        };
        CaseFigures {
            requirements: self.requirements.into_values().sorted_by_key(share_met).collect(),
            causes: (self.causes.into_values())
                .sorted_by_key(|cause| std::cmp::Reverse(cause.students))
                .collect(),
            suspects: self.failures.into_values().filter(is_most).collect(),
            crashes: (self.crashes.into_values())
                .sorted_by_key(|crash| std::cmp::Reverse(crash.students))
                .collect(),
        }
    }
}

/// The nearest thing to a name for a requirement that the lab gave none.
fn as_words(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if "-_".contains(letter) { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
