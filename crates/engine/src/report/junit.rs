//! JUnit XML, in the subset that Jenkins and GitLab read.

use std::time::Duration;

use anyhow::Result;
use itertools::Itertools;
use quick_junit::{NonSuccessKind, Property, Report, TestCase, TestCaseStatus, TestSuite};

use super::{inert, plain};
use crate::result::{CaseResult, Grade, Verdict};

pub fn render(grade: &Grade) -> Result<String> {
    let properties = [
        ("score", grade.score.map(|score| score.to_string())),
        ("max_score", Some(grade.max_score.to_string())),
        ("result", grade.result.clone()),
        ("seed", Some(grade.seed.to_string())),
        ("protection", Some(grade.protection.clone())),
    ];
    let properties = properties
        .into_iter()
        .filter_map(|(name, value)| Some(Property::new(name, inert(&value?))));
    let time = Duration::try_from_secs_f64(grade.timing.seconds)?;
    let mut suite = TestSuite::new(inert(&grade.lab));
    suite
        .set_time(time)
        .add_properties(properties)
        .add_test_cases(grade.cases.iter().map(|case| test_case(grade, case)))
        .set_system_out(grade.notes.iter().map(|note| plain::labelled("Note", note)).join("\n"));
    let mut report = Report::new(inert(&grade.lab));
    Ok(report.set_time(time).add_test_suite(suite).to_string()?)
}

fn test_case(grade: &Grade, case: &CaseResult) -> TestCase {
    let mut status = match case.verdict {
        Verdict::Pass | Verdict::Review => TestCaseStatus::success(),
        Verdict::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Skipped => TestCaseStatus::skipped(),
        Verdict::Error => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    // The library drops tabs along with escape sequences.
    let details = plain::of(grade, case).replace('\t', "    ");
    let first_line = case.message.lines().next().unwrap_or_default();
    status.set_message(inert(first_line)).set_description(&details);
    // The name includes the id, since GitLab keeps only the first of two cases that share a name.
    let mut test = TestCase::new(inert(&format!("{}: {}", case.id, case.name)), status);
    test.set_classname(inert(&format!("{}.{}", grade.lab, case.part)));
    if case.verdict == Verdict::Review {
        test.set_system_out(details);
    }
    test
}
