//! Searches for the small edits that make failing cases pass, and proves each by grading it.
//!
//! `docs/explain.md` describes the method. Only visible cases take part in the search.

mod budget;
mod candidates;
mod describe;
mod filter;
mod patch;
mod proof;
mod record;
mod replay;
pub mod report;
mod search;
mod version;

use anyhow::Result;
use itertools::Itertools;

use crate::edits::Edit;
use budget::{Budget, TRIES};
use describe::{describe_fixes, syntax_note, unsolved};
use engine::grade::{self, Grader};
use engine::result::{Grade, Verdict};
use engine::submission::{Problem, Submission};
use proof::Prover;
pub use record::{Explanation, Fix, LineOfCode, Unsolved};
use search::{Repair, Search};
use version::{Failed, Version};

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// How many programs run at once. It changes the time that a search takes, and nothing else.
    pub jobs: usize,
    /// Whether each fix is also graded on the hidden cases, for staff.
    pub whole_scores: bool,
}

/// `submission` is what came of opening the files. `on_progress` is given the tries so far, and the budget.
pub fn explain(
    grader: &Grader,
    submission: Result<Submission, Problem>,
    options: &Options,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Explanation> {
    match submission {
        Ok(submission) => search(grader, &submission, options, on_progress),
        Err(problem) => {
            let grade = grader.grade_unpacked(Err(problem), &grade::Options::default())?;
            Ok(Explanation::without_fixes(&grade.for_student()))
        }
    }
}

fn search(
    grader: &Grader,
    submission: &Submission,
    options: &Options,
    on_progress: &dyn Fn(usize, usize),
) -> Result<Explanation> {
    let budget = Budget::new(on_progress);
    let prover = Prover::new(grader, &budget, options.jobs);
    let version = Version::of(grader, submission, options.jobs)?;
    let mut explanation = Explanation::without_fixes(&version.grade);
    if version.grade.score.is_none() {
        return Ok(explanation);
    }
    let mut repair = None;
    if grader.lab().script().is_none() {
        explanation.notes.push("Only a Python program can be searched for a fix.".to_owned());
    }
    let mut given_up = Vec::new();
    let unedited = Repair { edits: Vec::new(), submission: edited(submission, &[])?, version };
    while grader.lab().script().is_some()
        && let current = repair.as_ref().unwrap_or(&unedited)
        && let Some(next) = mend_one(&prover, current, &mut given_up)?
    {
        repair = Some(Repair { edits: [current.edits.clone(), next.edits].concat(), ..next });
    }
    let current = match repair {
        Some(repair) => without_needless_edits(&prover, &unedited, repair)?,
        None => unedited,
    };
    let mut scores = Vec::new();
    for count in 1..current.edits.len() {
        scores.push(prover.grade(&edited(submission, &current.edits[..count])?)?.score());
    }
    scores.push(current.version.score());
    describe_fixes(&mut explanation, submission, &current.edits, &scores)?;
    for (count, fix) in explanation.fixes.iter_mut().enumerate().filter(|_| options.whole_scores) {
        let options = grade::Options { jobs: options.jobs, ..grade::Options::default() };
        let so_far = edited(submission, &current.edits[..=count])?;
        fix.whole_score = grader.grade_submission(&so_far, &options)?.score;
    }
    explanation.unsolved = match current.version.failures().first() {
        Some(left) => Some(unsolved(grader, submission, &current.submission, *left)?),
        // A visible case may be held back by a hidden one.
        None => Explanation::without_fixes(&current.version.grade).unsolved,
    };
    explanation.notes.extend(syntax_note(grader, submission, &current)?);
    explanation.tries = budget.spent();
    Ok(explanation)
}

impl Explanation {
    fn without_fixes(grade: &Grade) -> Explanation {
        let first = grade
            .cases
            .iter()
            .find(|case| matches!(case.verdict, Verdict::Fail | Verdict::Skipped));
        Explanation {
            format: record::FORMAT,
            lab: grade.lab.clone(),
            title: grade.title.clone(),
            seed: grade.seed,
            score: grade.score,
            max_score: grade.max_score,
            fixes: Vec::new(),
            unsolved: first.map(|case| Unsolved::of(case, Vec::new())),
            notes: Vec::new(),
            tries: 0,
            budget: TRIES,
        }
    }
}

/// Takes the failures in turn, and leaves a part of the budget for those that come later.
fn mend_one(
    prover: &Prover,
    current: &Repair,
    given_up: &mut Vec<String>,
) -> Result<Option<Repair>> {
    let Repair { submission, version: before, .. } = current;
    let failures = before.failures();
    for (index, Failed { case, failure, .. }) in failures.iter().copied().enumerate() {
        if given_up.contains(&failure.fault.message) || prover.budget.spent() == TRIES {
            continue;
        }
        let is_last = failures[index + 1..].iter().all(|next| next.failure.played.launch.is_none());
        let limit = prover.budget.after_share(if is_last { 0.97 } else { 0.65 }, TRIES);
        match (Search { prover, submission, before, case }).run(failure, limit)? {
            Some(repair) => return Ok(Some(repair)),
            None => given_up.push(failure.fault.message.clone()),
        }
    }
    Ok(None)
}

/// An edit that only led the way to a later one is no slip of the student's.
fn without_needless_edits(
    prover: &Prover,
    unedited: &Repair,
    mut repair: Repair,
) -> Result<Repair> {
    for index in (0..repair.edits.len() - 1).rev() {
        for edits in Edit::ways_to_drop(&repair.edits, index) {
            let submission = edited(&unedited.submission, &edits)?;
            let version = prover.grade(&submission)?;
            let before = (&unedited.submission, &unedited.version);
            if version.worse_than(&repair.version).is_empty()
                && prover.holds_on_second_seed(before, (&submission, &version))?
            {
                repair = Repair { edits, submission, version };
                break;
            }
        }
    }
    Ok(repair)
}

fn edited(submission: &Submission, edits: &[Edit]) -> Result<Submission> {
    let last_of_each = edits.iter().rev().unique_by(|edit| edit.path());
    submission.with_files(last_of_each.map(|edit| (edit.path(), edit.applied())))
}
