//! Which marks stay out of the gradebook until a person has looked, because they rest on a guess.

use super::late::LateRules;
use crate::records::roster::{RosterEntry, UploadOrder};
use engine::result::Grade;

const ORDER_UNKNOWN: &str = "A file was handed in twice, and nothing says which came last";
const ORDER_BY_DATES: &str = "A file was handed in twice, and the one dated later lost points";

pub fn reason(entry: &RosterEntry, grade: &Grade, late: &LateRules) -> Option<&'static str> {
    let lost_points = grade.score.is_some_and(|score| score < grade.max_score);
    let of_the_files = match entry.upload_order {
        Some(UploadOrder::Guessed) => Some(ORDER_UNKNOWN),
        Some(UploadOrder::ByFileDates) if lost_points => Some(ORDER_BY_DATES),
        _ => None,
    };
    late.doubt(entry).or(of_the_files)
}
