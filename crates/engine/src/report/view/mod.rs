//! What a report says of a grade, and in what order. Each format only prints this.

mod problem;
mod screen;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::Serialize;

use crate::result::{CaseResult, Grade, Unwritten, Verdict, round};
pub use problem::{Field, Problem};
pub use screen::{Row, Terminal};

/// A longer list of failures tells a beginner less than its first one does.
const MOST_PROBLEMS_IN_FULL: usize = 4;

#[derive(Serialize)]
pub struct View<'a> {
    /// The one thing to do first, in a sentence or two.
    pub next_step: Option<String>,
    /// Our own errors come first. Then comes the lab's order, which puts causes before effects.
    pub to_fix: Vec<Problem<'a>>,
    /// How many of `to_fix` are shown in full. The others get a line each.
    pub in_full: usize,
    /// One for each question that a person must answer.
    pub to_read: Vec<Problem<'a>>,
    /// Whether every case under review has all of its points meanwhile.
    pub keeps_points: bool,
    /// For an unfinished program: the parts of the handout that it does not meet yet.
    pub to_write: Vec<Task<'a>>,
}

#[derive(Serialize)]
pub struct Task<'a> {
    pub place: &'a str,
    pub requirements: Vec<&'a str>,
}

impl<'a> View<'a> {
    pub fn of(grade: &'a Grade) -> View<'a> {
        let cases = &grade.cases;
        let roots = not_passed(cases).map(|case| (case, root_of(case, cases))).collect_vec();
        let problem = |case: &'a CaseResult| {
            let theirs = roots.iter().filter(|(it, root)| root.id == case.id && it.id != case.id);
            Problem::new(grade, case, theirs.map(|(follower, _)| *follower).collect())
        };
        let leaders = roots.iter().filter(|(case, root)| case.id == root.id).map(|(case, _)| *case);
        let with = |verdict| leaders.clone().filter(move |case| case.verdict == verdict);
        let to_fix = [Verdict::Error, Verdict::Fail, Verdict::Skipped].into_iter().flat_map(with);
        let to_fix = to_fix.map(problem).collect_vec();

        let is_unfinished = !grade.unwritten.is_empty() || to_fix.len() > MOST_PROBLEMS_IN_FULL;
        let mut reviews = cases.iter().filter(|case| case.verdict == Verdict::Review);
        let mut view = View {
            next_step: None,
            in_full: if is_unfinished { to_fix.len().min(1) } else { to_fix.len() },
            to_fix,
            to_read: with(Verdict::Review).map(problem).collect(),
            keeps_points: reviews.all(|case| case.score >= case.max_score),
            to_write: if is_unfinished { tasks(grade) } else { Vec::new() },
        };
        view.next_step = view.first_step(grade);
        view
    }

    fn first_step(&self, grade: &Grade) -> Option<String> {
        let Some(Problem { case, lost, .. }) = self.to_fix.first() else {
            return (self.keeps_points && !self.to_read.is_empty()).then(|| {
                "There is nothing to do. You keep every point, and a person may read some of \
                 your program's messages."
                    .to_owned()
            });
        };
        if case.verdict == Verdict::Error {
            return Some(
                "Tell the course staff. The grader failed, which is not your fault.".into(),
            );
        }
        let worth = match (lost, self.to_fix.len()) {
            (0.0, _) => String::new(),
            (_, 1) => format!(" It stands between you and {}.", points(*lost)),
            _ => " Then check again, since other problems may go with it.".to_owned(),
        };
        Some(match (&grade.unwritten[..], &case.heading, &case.location) {
            ([Unwritten { function, file, line }, others @ ..], ..) if !stops_the_program(case) => {
                let others = others.iter().map(|it| format!("`{}`", it.function)).join(", ");
                let others =
                    if others.is_empty() { others } else { format!(" Also to write: {others}.") };
                format!(
                    "Write `{function}` ({file}, line {line}), which is only a placeholder.{others}"
                )
            }
            (_, Some(_), Some(at)) => {
                format!("Fix the error at {}, line {}.{worth}", at.file, at.line)
            }
            (_, Some(heading), None) => format!("Work on “{heading}”.{worth}"),
            (_, None, _) => format!("Work on “{}”.{worth}", case.name.trim_end_matches('.')),
        })
    }
}

/// A missing file, a syntax error or a crash is more urgent than a placeholder.
fn stops_the_program(case: &CaseResult) -> bool {
    case.heading.is_some()
}

pub fn points(points: f64) -> String {
    format!("{points} {}", if points == 1.0 { "point" } else { "points" })
}

fn not_passed(cases: &[CaseResult]) -> impl Iterator<Item = &CaseResult> {
    cases.iter().filter(|case| case.verdict != Verdict::Pass)
}

/// The case under which this one is shown. A leader that is hidden from this reader is not in
/// `cases`, so its followers stand alone. One error or one question is shown once.
pub fn root_of<'a>(case: &'a CaseResult, cases: &'a [CaseResult]) -> &'a CaseResult {
    let leads = |other: &CaseResult, case: &CaseResult| match case.verdict {
        Verdict::Error | Verdict::Review => {
            (other.verdict, &other.message, &other.quote)
                == (case.verdict, &case.message, &case.quote)
        }
        _ => Some(&other.id) == case.follows.as_ref(),
    };
    let leader_of = |case: &&CaseResult| {
        not_passed(cases).find(|other| leads(other, case)).filter(|leader| leader.id != case.id)
    };
    std::iter::successors(Some(case), leader_of).take(cases.len()).last().unwrap_or(case)
}

/// Each part with its score and its most.
pub fn parts(grade: &Grade) -> Vec<(&str, f64, f64)> {
    let part = |name| {
        let sum = |points: fn(&CaseResult) -> f64| {
            round(grade.cases.iter().filter(|case| case.part == name).map(points).sum())
        };
        (name, sum(|case| case.score), sum(|case| case.max_score))
    };
    grade.cases.iter().map(|case| case.part.as_str()).unique().map(part).collect()
}

fn tasks(grade: &Grade) -> Vec<Task<'_>> {
    let unmet = |id: &String| {
        let mut theirs = grade.cases.iter().filter(|case| case.requirement == *id);
        let case = theirs.find(|case| matches!(case.verdict, Verdict::Fail | Verdict::Skipped))?;
        Some(case.requirement_name.as_ref().unwrap_or(&case.name).as_str())
    };
    let tasks = grade
        .handout
        .iter()
        .map(|(place, ids)| Task { place, requirements: ids.iter().filter_map(unmet).collect() });
    tasks.filter(|task| !task.requirements.is_empty()).collect()
}
