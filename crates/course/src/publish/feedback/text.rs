//! Feedback as plain text, for where an LMS cannot show a page.

use std::path::Path;

use crate::decisions::breakdown::{first_failures, hidden_worth};
use crate::decisions::mark::Mark;
use crate::decisions::row::{self, Kind, Row};
use crate::decisions::rulings::Ruling;
use crate::records::sources::CODE;
use crate::text::{count, one_line};
use engine::report::{inert, text};
use engine::result::{CaseResult, Grade, Verdict};

const MOST_PROBLEMS: usize = 8;
const LONGEST_MESSAGE: usize = 300;

/// A few lines for a comment box. `grade` is the whole grade, and its hidden cases are left out.
pub fn summary(grade: Option<&Grade>, mark: &Mark) -> Vec<String> {
    let cases = grade.filter(|it| it.score.is_some()).map(|it| failures(&it.for_student()));
    cases.into_iter().flatten().chain(decisions(grade, mark)).map(|line| inert(&line)).collect()
}

fn failures(visible: &Grade) -> Vec<String> {
    let is_lost = |case: &&CaseResult| matches!(case.verdict, Verdict::Fail | Verdict::Skipped);
    let mut lines = vec![match visible.cases.iter().filter(is_lost).count() {
        0 => "No case failed.".to_owned(),
        lost => format!("{lost} of {} did not pass.", count(visible.cases.len(), "case")),
    }];
    let problems: Vec<_> = first_failures(visible).collect();
    lines.extend(problems.iter().take(MOST_PROBLEMS).map(|case| {
        let message = one_line(&case.message);
        let pieces = textwrap::wrap(&message, LONGEST_MESSAGE);
        let rest = if pieces.len() > 1 { " ..." } else { "" };
        format!("Failed: {}. {}{rest}", case.heading().trim_end_matches('.'), pieces[0])
    }));
    if problems.len() > MOST_PROBLEMS {
        lines.push(format!("{} more failed.", problems.len() - MOST_PROBLEMS));
    }
    lines
}

/// The whole report, to be shown as a file called `name`. Under the name of a program, every line
/// is a comment, so that an editor shows it plainly and running it does nothing.
pub fn report(grade: Option<&Grade>, mark: &Mark, name: &str) -> String {
    let mut parts = vec!["This is feedback on your work, not your own file.\n".to_owned()];
    if let Some(grade) = grade.filter(|grade| grade.score.is_some()) {
        // The mark's own rows and result take the place of these.
        let visible = Grade { for_a_person: Vec::new(), result: None, ..grade.for_student() };
        let cases = text::render(&visible, grade.command().as_deref());
        parts.push(anstream::adapter::strip_str(&cases).to_string());
    }
    parts.extend(decisions(grade, mark).iter().map(|line| inert(line)));
    if let Some((score, most)) = mark.final_score().zip(mark.max_score) {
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
fn decisions(grade: Option<&Grade>, mark: &Mark) -> Vec<String> {
    let rows = row::for_student(&mark.rows, grade.and_then(hidden_worth));
    let rows = rows.iter().filter(|row| row.kind != Kind::Cases || mark.is_absent);
    let mut lines: Vec<String> = rows.flat_map(lines_of).collect();
    let fix = mark.rows.iter().find_map(|row| match &row.entry.as_ref()?.ruling {
        Ruling::Fix(fix) if row.kind == Kind::Deduction => Some(fix),
        _ => None,
    });
    for edit in fix.iter().flat_map(|fix| &fix.edits) {
        lines.push(format!("The fix, in a copy of {} at line {}:", edit.file, edit.line));
        lines.extend(edit.old.iter().map(|line| format!("- {line}")));
        lines.extend(edit.new.iter().map(|line| format!("+ {line}")));
    }
    lines
}

fn lines_of(row: &Row) -> Vec<String> {
    let place = row.place.as_ref().map(|place| format!(" ({}, line {})", place.file, place.line));
    let points = match (row.points, row.out_of) {
        (Some(points), Some(most)) => format!(": {points} of {most}"),
        (None, Some(_)) => ": not yet marked".to_owned(),
        (Some(points), None) => format!(": {points:+}"),
        (None, None) => String::new(),
    };
    let comment = row.comment.as_ref().map(|comment| format!(". {comment}"));
    let (place, comment) = (place.unwrap_or_default(), comment.unwrap_or_default());
    let by = row.by.as_ref().map(|by| format!(" [{by}]")).unwrap_or_default();
    let text = format!("{}{place}{points}{comment}{by}", row.title);
    text.lines().map(|line| line.trim_end().to_owned()).collect()
}
