//! The status of a mark, and the notes that go with it.

use itertools::Itertools;

use super::breakdown::{cause_of, first_failures};
use super::mark::{Mark, Status};
use super::row::Kind;
use super::rulings::Since;
use engine::judge::source::FILE_MISSING;
use engine::result::{CaseResult, Grade, NOT_ENTERED, NOT_OPENED, Verdict, Visibility};

pub const FIXED: &str = "Graded with a fix";
pub const SET_BEFORE_GRADING: &str = "A person gave points before there was graded work";

pub fn reason_to_look(grade: &Grade) -> Option<&'static str> {
    let is_untried = |case: &CaseResult| {
        case.verdict == Verdict::Skipped && case.follows.is_none() && case.score < case.max_score
    };
    // A case that a hidden one held back does not name it, so it would look the same.
    let is_visible = |case: &CaseResult| case.visibility == Visibility::Visible;
    if grade.cases.iter().any(|it| it.verdict != Verdict::Pass && cause_of(it) == NOT_ENTERED) {
        Some(NOT_ENTERED)
    } else if grade.cases.iter().any(is_untried) && first_failures(grade).all(is_visible) {
        Some("Some cases were never tried, because of a failure that a ruling has lifted")
    } else {
        None
    }
}

/// `changes` has what has happened to the work since each of its rulings.
pub fn add_status_and_notes(
    mark: &mut Mark,
    grade: Option<&Grade>,
    fault: Option<&str>,
    changes: &[Since],
) {
    let causes = grade.into_iter().flat_map(first_failures).map(cause_of).unique().collect_vec();
    let status = [
        (Status::Error, mark.score.is_none() && !mark.is_absent),
        (Status::Recheck, !changes.is_empty()),
        (Status::Overridden, mark.set_by_hand.is_some()),
        (Status::NoSubmission, mark.is_absent),
        (Status::NeedsPoints, mark.awaited > 0.0),
        (Status::Unreadable, causes.contains(&NOT_OPENED)),
        (Status::MissingFiles, causes.contains(&FILE_MISSING)),
        (Status::Review, mark.to_review > 0 || mark.needs_a_look.is_some()),
    ];
    mark.status =
        status.into_iter().find(|(_, applies)| *applies).map_or(Status::Graded, |it| it.0);

    let is_above = mark.score.zip(mark.max_score).is_some_and(|(score, most)| score > most);
    let has_fix = mark.rows.iter().any(|row| row.kind == Kind::Deduction);
    mark.notes.extend(fault.map(|fault| format!("Not graded: {fault}")));
    mark.notes.extend(changes.iter().map(|since| since.note()).unique());
    let notes = [
        mark.set_by_hand.as_ref().map(|set| format!("Set by hand: {}", set.reason)),
        mark.is_absent.then(|| mark.rows[0].title.clone()),
        mark.needs_a_look.map(|why| format!("Needs a look: {why}")),
        has_fix.then(|| FIXED.to_owned()),
        is_above.then(|| "Above the maximum".to_owned()),
    ];
    mark.notes.extend(notes.into_iter().flatten().chain(causes.into_iter().map(str::to_owned)));
}
