//! Finds the header of a gradebook, and tells from it which LMS made the file.

use anyhow::{Result, anyhow};
use itertools::Itertools;

use super::assignment::Assignment;
use super::sheet::{Row, Sheet};
use crate::records::roster::Lms;

/// A title or two may stand above the header.
const HEADER_WITHIN: usize = 20;

/// Splits the file at whichever delimiter brings out a header that we know.
pub fn read_sheet(bytes: &[u8]) -> Result<Sheet<'_>> {
    let mut first_error = None;
    let count =
        |delimiter: &u8| std::cmp::Reverse(bytes.iter().filter(|byte| *byte == delimiter).count());
    for (place, delimiter) in b",;\t|".iter().copied().sorted_by_key(count).enumerate() {
        match Sheet::parse(bytes, delimiter) {
            Ok(sheet) if find_header(&sheet).is_some() => return Ok(sheet),
            Err(error) if place == 0 => first_error = Some(error),
            _ => {}
        }
    }
    Err(first_error.unwrap_or_else(|| {
        anyhow!(
            "it is neither a Canvas gradebook export (with the columns Student and ID), a Moodle \
             grading worksheet (Identifier and Grade), a Blackboard Grade Center download \
             (Username, and titles that end like |123) nor a Brightspace grades export \
             (OrgDefinedId or Username, and titles with Points Grade)"
        )
    }))
}

/// Returns the index of the header's row.
pub fn find_header(sheet: &Sheet) -> Option<(usize, Lms)> {
    let top = || sheet.rows.iter().take(HEADER_WITHIN);
    let titled = top().enumerate().find_map(|(index, row)| Some((index, maker_of(row)?)));
    // Moodle's titles follow the user's language, but each row starts "Participant 123" in any.
    let is_participant = |row: &Row| {
        row.len() > 3 && participant_id(row.text(0)).is_some_and(|id| id != row.text(0))
    };
    titled.or_else(|| {
        let above = top().position(is_participant)?.checked_sub(1)?;
        (sheet.rows[above].len() > 3).then_some((above, Lms::Moodle))
    })
}

fn maker_of(header: &Row) -> Option<Lms> {
    let has = |titles: &[&str]| header.column(titles).is_some();
    let has_assignment = |lms| header.texts().any(|title| Assignment::read(title, lms).is_some());
    if header.len() < 2 {
        None
    } else if has(&["ID"]) && has(&["Student", "LastName", "Section"]) {
        Some(Lms::Canvas)
    } else if has(&["Identifier"]) {
        Some(Lms::Moodle)
    } else if has(&["Username"]) && has_assignment(Lms::Blackboard) {
        Some(Lms::Blackboard)
    } else if has(&["OrgDefinedId", "Username"])
        && (has(&["End-of-Line Indicator"]) || has_assignment(Lms::Brightspace))
    {
        Some(Lms::Brightspace)
    } else {
        None
    }
}

/// The number that ends "Participant 123".
pub fn participant_id(identifier: &str) -> Option<&str> {
    let label = identifier.trim_end_matches(|character: char| character.is_ascii_digit());
    let is_label = !label.contains(|character: char| character.is_ascii_digit());
    Some(&identifier[label.len()..]).filter(|number| is_label && !number.is_empty())
}
