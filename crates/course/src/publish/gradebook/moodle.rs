//! What only Moodle's worksheet has: the state and time of each submission, and comments.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;

use super::layout::Layout;
use super::sheet::Row;
use crate::records::roster::{Lms, RosterEntry};
use crate::records::time::Time;

/// Moodle's export drops the tags, so these words alone tell our comment from anyone else's.
const START: &str = "From the autograder:";
const END: &str = "(End of the autograder report.)";

const DRAFT: &str = "Moodle has this as a draft, which the student has not submitted";

/// The British and the American form, once the weekday is taken off.
const TIMES: [&str; 3] = ["%d %B %Y, %I:%M %p", "%d %B %Y, %H:%M", "%B %d, %Y, %I:%M %p"];

fn cell<'r>(layout: &Layout, row: &'r Row, title: &str) -> Option<&'r str> {
    Some(row.text(layout.header.column(&[title]).filter(|_| layout.lms == Lms::Moodle)?))
}

/// Returns `None` unless a worksheet in English says that the work was submitted.
pub fn is_late(layout: &Layout, row: &Row) -> Option<bool> {
    let status = cell(layout, row, "Status")?.to_lowercase();
    let says_late = status.split(|sign: char| !sign.is_alphabetic()).any(|word| word == "late");
    status.starts_with("submitted").then_some(says_late)
}

/// Whether Moodle has work from this student, or is still waiting for it.
pub fn is_not_missing(layout: &Layout, row: &Row) -> bool {
    let status = cell(layout, row, "Status").unwrap_or_default().to_lowercase();
    status.starts_with("submitted") || status.starts_with("draft") || status.contains("extension")
}

/// Adds the rows' times to the entry, and a note if the work was never submitted. A group has a row
/// for each member, and its due time is the latest of theirs.
pub fn inform(layout: &Layout, rows: &[&Row], entry: &mut RosterEntry) {
    let (handed_in, due): (Vec<_>, Vec<_>) = rows.iter().map(|row| times(layout, row)).unzip();
    let latest = |times: Vec<Time>| times.into_iter().max_by_key(|time| time.sort_key());
    entry.time = handed_in.into_iter().collect::<Option<_>>().and_then(latest);
    entry.extended_until = latest(due.into_iter().flatten().collect());
    let status = |row| cell(layout, row, "Status").unwrap_or_default().to_lowercase();
    let is_draft = rows.iter().any(|row| status(row).starts_with("draft"));
    entry.notes.retain(|note| note != DRAFT);
    entry.notes.extend(is_draft.then(|| DRAFT.to_owned()));
}

/// When the work came in, and the student's own due time if Moodle gave them one. If there is an
/// extension whose time cannot be read, neither is returned, and Moodle's late flag decides.
fn times(layout: &Layout, row: &Row) -> (Option<Time>, Option<Time>) {
    let time_in = |title| first_time(cell(layout, row, title)?);
    let status = cell(layout, row, "Status").unwrap_or_default();
    match status.split_once("Extension").map(|(_, granted)| first_time(granted)) {
        Some(None) => (None, None),
        // The column Due date is there when some students have an override.
        granted => {
            (time_in("Last modified (submission)"), granted.flatten().or(time_in("Due date")))
        }
    }
}

fn first_time(text: &str) -> Option<Time> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new("day, (.+?:[0-9]{2}(?: [AaPp][Mm])?)").expect("the pattern is valid")
    });
    Time::local(&FORM.captures(text)?[1], &TIMES)
}

/// Keeps what a person wrote in the cell, and replaces our own earlier comment.
/// Moodle stores the cell as HTML, so `lines` are escaped.
pub fn comment(old: &str, lines: &[String]) -> String {
    let ours = old.find(START).and_then(|start| Some(start..old.rfind(END)? + END.len()));
    let mut kept = old.to_owned();
    if let Some(ours) = ours.filter(|ours| !ours.is_empty()) {
        kept.replace_range(ours, " ");
    }
    let kept = kept.replace("<p> </p>", "");
    let body = lines.iter().map(|line| escaped(&line.replace(END, ""), "&<>\"'"));
    format!("{}<p>{START}<br> {}<br> {END}</p>", kept.trim(), Vec::from_iter(body).join("<br> "))
}

/// Writes `signs` and all that is not ASCII as character references.
pub fn escaped(text: &str, signs: &str) -> String {
    let mut html = String::new();
    for character in text.chars() {
        let _ = match character {
            '&' if signs.contains('&') => write!(html, "&amp;"),
            '<' if signs.contains('<') => write!(html, "&lt;"),
            '>' if signs.contains('>') => write!(html, "&gt;"),
            _ if character.is_ascii() && !signs.contains(character) => write!(html, "{character}"),
            _ => write!(html, "&#{};", u32::from(character)),
        };
    }
    html
}

#[cfg(test)]
mod tests {
    use super::comment;

    #[test]
    fn our_comment_replaces_only_our_own() {
        let first = comment("See me.", &["It printed <b> & é".to_owned()]);
        assert!(first.starts_with("See me.<p>") && first.contains("&lt;b&gt; &amp; &#233;"));
        assert_eq!(comment(&first, &[]), comment("See me.", &[]));
        let exported = "See me.From the autograder: Old (End of the autograder report.) Better.";
        assert!(comment(exported, &[]).starts_with("See me.  Better.<p>"));
    }
}
