//! Searches for the small edits that make failing cases pass, and proves each by grading it.
//!
//! `docs/explain.md` describes the method. Only visible cases take part in the search.

mod budget;
mod candidates;
mod describe;
mod diagnosis;
mod diff;
mod evidence;
mod filter;
mod hurdle;
mod new_inputs;
mod proof;
mod proposal;
mod record;
mod repair;
pub(crate) mod replay;
pub mod report;
mod search;
mod version;

use std::rc::Rc;

use anyhow::Result;

use budget::{Budget, TRIES};
use describe::{describe_fixes, other_hints, other_requirements, syntax_note, unsolved};
use diagnosis::Diagnoser;
use engine::grade::{self, Grader};
use engine::result::{Grade, Verdict};
use engine::submission::{Problem, Submission};
use proof::Prover;
pub use record::{Diagnosis, Explanation, Fix, LineOfCode, Table, Unsolved};
use version::Version;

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
    let unedited = Rc::new(Version::of(grader, submission, options.jobs)?);
    let mut explanation = Explanation::without_fixes(&unedited.grade);
    if unedited.grade.score.is_none() {
        return Ok(explanation);
    }
    let mut steps = Vec::new();
    match grader.lab().script() {
        Some(_) => steps = repair::repair(&prover, &unedited)?,
        None => explanation.notes.push("Only a Python program can be searched for a fix.".into()),
    }
    describe_fixes(&mut explanation, submission, &steps)?;
    for (fix, step) in explanation.fixes.iter_mut().zip(&steps).filter(|_| options.whole_scores) {
        let has_hidden = step.after.cases().count() < grader.lab().cases.len();
        let options = grade::Options { jobs: options.jobs, ..grade::Options::default() };
        fix.whole_score = match has_hidden {
            true => grader.grade_submission(&step.after.submission, &options)?.score,
            false => Some(fix.score),
        };
    }
    let last = steps.last().map_or(&unedited, |step| &step.after);
    let diagnoser = Diagnoser { grader, jobs: options.jobs, unedited: &unedited, steps: &steps };
    explanation.diagnoses = diagnoser.diagnoses()?;
    explanation.unsolved = match last.failures().first() {
        Some(left) => Some(Unsolved {
            unwritten: last.grade.unwritten.iter().map(|it| it.function.clone()).collect(),
            other_hints: other_hints(last, *left),
            others: other_requirements(last, *left),
            variables: diagnoser.table(*left)?,
            ..unsolved(grader, submission, &steps, *left)?
        }),
        // A visible case may be held back by a hidden one.
        None => Explanation::without_fixes(&last.grade).unsolved,
    };
    explanation.notes.extend(syntax_note(grader, submission, &steps, last)?);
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
            diagnoses: Vec::new(),
            unsolved: first.map(|case| Unsolved::of(case, Vec::new())),
            notes: Vec::new(),
            tries: 0,
            budget: TRIES,
        }
    }
}
