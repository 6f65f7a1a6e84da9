//! Which marks stay out of the gradebook until a person has looked, because they rest on a guess.

use super::late::LateRules;
use crate::records::roster::{RosterEntry, UploadOrder};
use engine::judge::stop::MISSING_MODULE;
use engine::result::{Grade, NOT_OPENED};

const ORDER_UNKNOWN: &str = "A file was handed in twice, and nothing says which came last";
const ORDER_BY_DATES: &str = "A file was handed in twice, and the one dated later lost points";
const OTHER_FILES: &str = "The points may have been lost to the name or the place of a file";
const OTHER_PROGRAM: &str = "Another program came after the one that was graded";
const UNOPENED: &str = "The grader could not take the lab's files out of what was handed in";
const NOT_INSTALLED: &str = "The program imports a module that is not installed here";

pub fn reason(entry: &RosterEntry, grade: &Grade, late: &LateRules) -> Option<&'static str> {
    let lost_points = grade.score.is_some_and(|score| score < grade.max_score);
    let has_cause = |cause| grade.cases.iter().any(|case| case.cause.as_deref() == Some(cause));
    let of_the_files = match entry.upload_order {
        Some(UploadOrder::Guessed) => Some(ORDER_UNKNOWN),
        _ if !lost_points => None,
        Some(UploadOrder::ByFileDates) => Some(ORDER_BY_DATES),
        Some(UploadOrder::OtherProgramLater) => Some(OTHER_PROGRAM),
        _ if grade.files_in_doubt => Some(OTHER_FILES),
        _ if has_cause(NOT_OPENED) => Some(UNOPENED),
        _ if has_cause(MISSING_MODULE) => Some(NOT_INSTALLED),
        _ => None,
    };
    late.doubt(entry).or(of_the_files)
}
