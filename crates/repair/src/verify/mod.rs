//! Proves a lab: right programs keep every point, wrong ones do not, and every case can fail.

pub mod mutate;
pub mod samples;

use anyhow::Result;
use itertools::Itertools;

use engine::grade::{Grader, Options, in_parallel};
use engine::lab::spec::Solution;
use engine::result::{CaseResult, Grade, Verdict};
use engine::submission;
use samples::{Label, Sample};

/// Grades the samples, `jobs` at a time, and returns their grades in order.
pub fn grade_all(
    grader: &Grader,
    samples: &[Sample],
    jobs: usize,
    on_graded: &(dyn Fn() + Sync),
) -> Result<Vec<Grade>> {
    in_parallel(samples, jobs, |sample| {
        let grade = grader.grade(sample.write_out()?.path(), &Options::default());
        on_graded();
        grade
    })
}

/// What is wrong with this grade for a submission with this label, if anything.
pub fn complaint(label: &Label, grade: &Grade) -> Option<String> {
    let first = |verdict| grade.cases.iter().find(|case: &&CaseResult| case.verdict == verdict);
    let Some(score) = grade.score else {
        return first(Verdict::Error)
            .map(|case| format!("got a grader error in `{}`: {}", case.id, case.message));
    };
    let lost =
        || first(Verdict::Fail).or(grade.cases.iter().find(|case| case.score < case.max_score));
    match label {
        Label::Right => lost().map(|case| {
            format!("is right, but scored {score}. `{}` says: {}", case.id, case.message)
        }),
        Label::Fault(fault) => (score >= grade.max_score).then(|| {
            format!(
                "breaks `{}`, but kept every point{}. {}",
                fault.requirement,
                first(Verdict::Review)
                    .map(|case| format!(", with `{}` under review", case.id))
                    .unwrap_or_default(),
                fault.note
            )
        }),
        Label::Wrong(wrong) => (score > wrong.at_most).then(|| {
            format!("should score at most {}, but scored {score}. {}", wrong.at_most, wrong.note)
        }),
    }
}

/// The cases that neither a sample nor a fault planted in the solution fails.
///
/// A copy of a built-in lab comes with no program to plant faults in, so none is asked of it until it has a wrong one.
pub fn unproved<'a>(grader: &Grader<'a>, grades: &[Grade]) -> Result<Vec<&'a str>> {
    let lab = grader.lab();
    let failed = grades.iter().flat_map(|grade| &grade.cases).filter(|case| {
        case.verdict == Verdict::Fail && case.cause.as_deref() != Some(engine::result::NOT_OPENED)
    });
    let failed: Vec<&str> = failed.map(|case| case.id.as_str()).unique().collect();
    if failed.is_empty()
        && lab.source.folder().is_some()
        && matches!(lab.spec.solution, Some(Solution::Reference(_)))
    {
        return Ok(Vec::new());
    }
    let mut cases =
        lab.cases.iter().positions(|case| !failed.contains(&&*case.id.text)).collect_vec();
    if let Some(folder) = lab.solution_folder().filter(|_| lab.script().is_some() && !cases.is_empty())
        // The solution is the first sample.
        && grades.first().is_some_and(|grade| complaint(&Label::Right, grade).is_none())
    {
        let right = submission::unpack(&folder)?.arrange(&lab.files)?;
        cases = mutate::Bench::new(grader, &right, &folder)?.never_failed(cases)?;
    }
    Ok(cases.into_iter().map(|case| lab.cases[case].id.text.as_str()).collect())
}
