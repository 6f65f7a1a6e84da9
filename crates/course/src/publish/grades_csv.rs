//! `grades.csv`: one row for each student.

use std::collections::HashMap;

use anyhow::Result;
use csv::{Terminator, WriterBuilder};
use itertools::Itertools;

use crate::decisions::mark::Mark;
use engine::report::inert;

pub const NAME: &str = "grades.csv";

/// `name` comes first so that the byte-order mark, which Excel needs, is not stuck to `id`.
const COLUMNS: [&str; 17] = [
    "name",
    "id",
    "score",
    "max_score",
    "status",
    "late",
    "case_score",
    "hand_score",
    "to_review",
    "partners",
    "notes",
    "submission",
    "result",
    "late_deduction",
    "same_as",
    "section",
    "marked_by",
];

/// `same_as` has, by id, the students whose code is the same.
pub fn render(marks: &[Mark], same_as: &HashMap<String, Vec<String>>) -> Result<Vec<u8>> {
    let mut table =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    table.write_record(COLUMNS)?;
    let number = |points: Option<f64>| points.map(|points| points.to_string()).unwrap_or_default();
    for mark in marks {
        table.write_record([
            cell(&mark.student.name),
            cell(&mark.student.id),
            number(mark.score),
            number(mark.max_score),
            <&str>::from(mark.status).to_owned(),
            mark.late.map_or("", |late| if late { "yes" } else { "no" }).to_owned(),
            number(mark.case_score),
            number(mark.hand_score),
            mark.to_review.to_string(),
            cell(&mark.partners.join(" ")),
            cell(&mark.notes.iter().map(|note| note.trim_end_matches('.')).join(". ")),
            cell(&mark.origin),
            cell(mark.result.as_deref().unwrap_or_default()),
            number(mark.late_deduction.as_ref().map(|deduction| deduction.points)),
            cell(&same_as.get(&mark.student.id).map(|ids| listed(ids)).unwrap_or_default()),
            cell(mark.section.as_deref().unwrap_or_default()),
            cell(&mark.marked_by.join(", ")),
        ])?;
    }
    Ok(table.into_inner()?)
}

/// A spreadsheet cannot hold a whole class in one cell.
fn listed(ids: &[String]) -> String {
    const MOST: usize = 50;
    let more = (ids.len() > MOST).then(|| format!("and {} more", ids.len() - MOST));
    ids.iter().take(MOST).chain(&more).join(" ")
}

/// Keeps a cell from being a formula, even in a spreadsheet that splits rows at semicolons.
pub fn cell(cell: &str) -> String {
    let cell = inert(cell).replace(['\n', '\t'], " ");
    let defuse = |piece: &str| {
        let start = piece
            .trim_start_matches(|character: char| character.is_whitespace() || character == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    cell.split(';').map(defuse).join(";")
}

#[cfg(test)]
mod tests {
    use super::cell;

    #[test]
    fn formulas_become_text_and_names_stay() {
        for (text, written) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("a;-2+3", "a;'-2+3"),
            ("a;\"=1\"", "a;'\"=1\""),
            ("Étudiante A-B, 007", "Étudiante A-B, 007"),
        ] {
            assert_eq!(cell(text), written);
        }
    }
}
