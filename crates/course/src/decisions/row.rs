//! One line of the sum that makes a mark, and what a student may see of such a sum.

use serde::Serialize;

use super::rulings::{Entry, Signed};
use crate::records::roster::RosterEntry;
use engine::result::{Location, round};

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Cases,
    Hidden,
    Message,
    Fix,
    Deduction,
    Case,
    Cause,
    Item,
    Rubric,
    Adjustment,
    Comment,
    Limit,
    Extension,
    Late,
    Override,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Row {
    pub kind: Kind,
    pub title: String,
    /// What it adds to the mark.
    pub points: Option<f64>,
    pub out_of: Option<f64>,
    pub comment: Option<String>,
    pub place: Option<Location>,
    /// The entry behind it. It may hold a private reason.
    pub entry: Option<Signed>,
    pub by: Option<String>,
    pub is_outdated: bool,
    /// The part of `points` that comes from hidden cases.
    #[serde(skip)]
    pub(super) hidden_points: f64,
    /// Whether the title is for staff alone, as that of a hidden case is.
    #[serde(skip)]
    pub(super) is_hidden: bool,
}

impl Row {
    pub fn new(kind: Kind, title: impl Into<String>, points: Option<f64>) -> Row {
        Row { kind, title: title.into(), points: points.map(round), ..Row::default() }
    }

    pub fn for_staff(kind: Kind, title: impl Into<String>) -> Row {
        Row { is_hidden: true, ..Row::new(kind, title, None) }
    }

    pub fn with_comment(self, comment: impl Into<Option<String>>) -> Row {
        Row { comment: comment.into(), ..self }
    }

    pub fn signed(self, entry: Signed) -> Row {
        Row { by: entry.by.clone(), entry: Some(entry), ..self }
    }

    pub fn made_by(self, entry: &Entry, work: &RosterEntry) -> Row {
        let is_outdated = entry.is_outdated(work);
        let place = self.place.filter(|_| !is_outdated);
        Row { is_outdated, place, ..self }.signed(entry.signed.clone())
    }

    fn for_student(&self) -> Option<Row> {
        if self.is_hidden {
            let row = Row::new(self.kind, "A hidden case", None).with_comment(self.comment.clone());
            return row.comment.is_some().then(|| Row { by: self.by.clone(), ..row });
        }
        let points = self.points.map(|points| round(points - self.hidden_points));
        Some(Row { points, entry: None, ..self.clone() })
    }
}

pub fn total<'a>(rows: impl IntoIterator<Item = &'a Row>) -> f64 {
    round(rows.into_iter().filter_map(|row| row.points).sum())
}

/// Leaves out private reasons. All that comes from hidden cases, which are worth `hidden_worth`,
/// is put into one row, so the sum is still the recorded mark.
pub fn for_student(rows: &[Row], hidden_worth: Option<f64>) -> Vec<Row> {
    let mut shown: Vec<Row> = rows.iter().filter_map(Row::for_student).collect();
    let is_graded = rows.first().is_some_and(|cases| cases.points.is_some());
    if let Some(worth) = hidden_worth.filter(|_| is_graded) {
        let hidden = Row::new(Kind::Hidden, "Hidden cases", Some(total(rows) - total(&shown)));
        shown.insert(1, Row { out_of: Some(round(worth)).filter(|it| *it > 0.0), ..hidden });
    }
    shown
}
