//! Feedback as plain text, for where an LMS cannot show a page.

use std::path::Path;

use crate::decisions::breakdown::{Kind, Row, first_failures};
use crate::decisions::mark::Mark;
use crate::decisions::rulings::Ruling;
use crate::records::sources::CODE;
use crate::text::{count, one_line};
use engine::report::{inert, text};
use engine::result::{CaseResult, Grade, Verdict};

const MOST_PROBLEMS: usize = 8;
const LONGEST_MESSAGE: usize = 300;

/// A few lines for a comment box. `grade` is the whole grade, and its hidden cases are left out.
pub fn summary(grade: &Grade, mark: &Mark) -> Vec<String> {
    let visible = grade.for_student();
    let is_lost = |case: &&CaseResult| matches!(case.verdict, Verdict::Fail | Verdict::Skipped);
    let mut lines = vec![match visible.cases.iter().filter(is_lost).count() {
        0 => "No case failed.".to_owned(),
        lost => format!("{lost} of {} did not pass.", count(visible.cases.len(), "case")),
    }];
    let problems: Vec<_> = first_failures(&visible).collect();
    lines.extend(problems.iter().take(MOST_PROBLEMS).map(|case| {
        let message = one_line(&case.message);
        let pieces = textwrap::wrap(&message, LONGEST_MESSAGE);
        let rest = if pieces.len() > 1 { " ..." } else { "" };
        format!("Failed: {}. {}{rest}", case.heading().trim_end_matches('.'), pieces[0])
    }));
    if problems.len() > MOST_PROBLEMS {
        lines.push(format!("{} more failed.", problems.len() - MOST_PROBLEMS));
    }
    lines.extend(decisions(grade, mark));
    lines.iter().map(|line| inert(line)).collect()
}

/// The whole report, to be shown as a file called `name`. Under the name of a program, every line
/// is a comment, so that an editor shows it plainly and running it does nothing.
pub fn report(grade: &Grade, mark: &Mark, name: &str) -> String {
    // The mark's own rows and result take the place of these.
    let visible = Grade { for_a_person: Vec::new(), result: None, ..grade.for_student() };
    let cases = text::render(&visible, grade.command().as_deref());
    let mut parts = vec![
        "This is feedback on your work, not your own file.\n".to_owned(),
        anstream::adapter::strip_str(&cases).to_string(),
    ];
    parts.extend(decisions(grade, mark).iter().map(|line| inert(line)));
    if let Some((score, most)) = mark.final_score().zip(mark.max_score)
        && visible.cases.len() == grade.cases.len()
    {
        let result = mark.result.as_ref().map(|result| format!(" ({})", inert(result)));
        parts.push(format!("Your mark: {score}/{most}{}", result.unwrap_or_default()));
    }
    let comment = match Path::new(name).extension().and_then(|ending| ending.to_str()) {
        Some("py" | "sh" | "rb") => "# ",
        Some(ending) if CODE.contains(&ending) => "// ",
        _ => "",
    };
    let commented = |line: &str| format!("{comment}{line}").trim_end().to_owned() + "\n";
    parts.join("\n").trim_end().lines().map(commented).collect()
}

/// What a person added to the mark or took from it, without their private reasons.
fn decisions(grade: &Grade, mark: &Mark) -> Vec<String> {
    let rows = mark.rows.iter().filter(|row| row.kind != Kind::Cases);
    let mut lines: Vec<String> = rows.filter_map(Row::for_student).map(|row| line(&row)).collect();
    let fix = mark.rows.iter().find_map(|row| match &row.ruling {
        Some(Ruling::Fix(fix)) if row.kind == Kind::Deduction => Some(fix),
        _ => None,
    });
    for edit in fix.iter().flat_map(|fix| &fix.edits) {
        lines.push(format!("The fix, in a copy of {} at line {}:", edit.file, edit.line));
        lines.extend(edit.old.iter().map(|line| format!("- {line}")));
        lines.extend(edit.new.iter().map(|line| format!("+ {line}")));
    }
    if mark.set_by_hand.is_none() && grade.for_student().cases.len() < grade.cases.len() {
        lines.push(
            "This leaves out the hidden cases and their points, so the recorded mark may differ."
                .to_owned(),
        );
    }
    lines
}

fn line(row: &Row) -> String {
    let place = row.place.as_ref().map(|place| format!(" ({}, line {})", place.file, place.line));
    let points = match (row.points, row.out_of) {
        (Some(points), Some(most)) => format!(": {points} of {most}"),
        (None, Some(_)) => ": not yet marked".to_owned(),
        (Some(points), None) => format!(": {points:+}"),
        (None, None) => String::new(),
    };
    let comment = row.comment.as_ref().map(|comment| format!(". {comment}"));
    let (place, comment) = (place.unwrap_or_default(), comment.unwrap_or_default());
    one_line(&format!("{}{place}{points}{comment}", row.title))
}
