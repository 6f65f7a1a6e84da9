//! JUnit XML, in the subset that Jenkins and GitLab read.

use itertools::Itertools;

use super::{evidence, inert};
use crate::result::{CaseResult, Grade, Verdict};

pub fn render(grade: &Grade) -> String {
    let count = |verdict| {
        let cases = grade.cases.iter();
        cases.filter(|case| case.verdict == verdict).count()
    };
    let totals = format!(
        r#"name="{}" tests="{}" failures="{}" errors="{}" time="{}""#,
        attribute(&grade.lab),
        grade.cases.len(),
        count(Verdict::Fail),
        count(Verdict::Error),
        grade.timing.seconds,
    );
    let properties = [
        ("score", grade.score.map(|score| score.to_string())),
        ("max_score", Some(grade.max_score.to_string())),
        ("result", grade.result.clone()),
        ("seed", Some(grade.seed.to_string())),
        ("protection", Some(grade.protection.clone())),
    ];
    let properties = properties.iter().filter_map(|(name, value)| {
        let value = attribute(value.as_ref()?);
        Some(format!(r#"      <property name="{name}" value="{value}"/>"#))
    });
    let properties = properties.collect_vec().join("\n");
    let cases = grade.cases.iter().map(|case| testcase(grade, case)).join("\n");
    let notes = grade.notes.iter();
    let notes = text(&notes.map(|note| evidence::labelled("Note", note)).join("\n"));
    let skipped = count(Verdict::Skipped);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites {totals}>
  <testsuite {totals} skipped="{skipped}">
    <properties>
{properties}
    </properties>
{cases}
    <system-out>{notes}</system-out>
  </testsuite>
</testsuites>
"#
    )
}

fn testcase(grade: &Grade, case: &CaseResult) -> String {
    // The name includes the id, since GitLab keeps only the first of two cases that share a name.
    let start = format!(
        r#"    <testcase classname="{}" name="{}""#,
        attribute(&format!("{}.{}", grade.lab, case.part)),
        attribute(&format!("{}: {}", case.id, case.name)),
    );
    let details = text(&evidence::of(case));
    let explained = |tag| {
        let message = attribute(case.message.lines().next().unwrap_or_default());
        format!(r#"<{tag} message="{message}">{details}</{tag}>"#)
    };
    let outcome = match case.verdict {
        Verdict::Pass => return format!("{start}/>"),
        Verdict::Review => format!("<system-out>{details}</system-out>"),
        Verdict::Fail => explained("failure"),
        Verdict::Skipped => explained("skipped"),
        Verdict::Error => explained("error"),
    };
    format!("{start}>\n      {outcome}\n    </testcase>")
}

/// `inert` replaces every character that XML forbids.
fn text(raw: &str) -> String {
    inert(raw).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn attribute(raw: &str) -> String {
    text(raw).replace('"', "&quot;").replace('\n', " ")
}
