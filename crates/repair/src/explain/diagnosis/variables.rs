//! Chooses the few variables behind a failure, and lays them out turn by turn.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Deserialize;

use super::super::record::{Row, Table};
use super::super::replay::Input;
use super::clipped;
use engine::execute::Failure;

const MOST_COLUMNS: usize = 4;
const MOST_ROWS: usize = 8;

#[derive(Deserialize)]
pub struct Variables {
    /// At the end of each step.
    turns: Vec<Column>,
    /// At the end of each pass of the outermost loop in the last step.
    passes: Vec<Column>,
}

#[derive(Deserialize)]
struct Column {
    name: String,
    /// `None` where the variable does not exist.
    values: Vec<Option<String>>,
    /// The lines that use it, or that run only after a test of it.
    lines: Vec<u32>,
    /// It is printed or returned.
    is_shown: bool,
}

impl Variables {
    pub fn table(self, failure: &Failure) -> Option<Table> {
        let Input { typed, requests } = Input::of(&failure.played);
        let is_by_pass = typed.is_empty() && !self.passes.is_empty();
        let columns = if is_by_pass { self.passes } else { self.turns };
        let count = columns.first()?.values.len();
        let label = |row: usize| match row.checked_sub(1).and_then(|line| typed.get(line)) {
            _ if is_by_pass => format!("after pass {}", row + 1),
            _ if !requests.is_empty() => "at the end".to_owned(),
            Some(line) => format!("after `{line}`"),
            None => "at the start".to_owned(),
        };
        // Of several calls, only the last went wrong.
        let most = if is_by_pass || requests.is_empty() { MOST_ROWS } else { 1 };
        let rows = count.saturating_sub(most)..count;

        let blamed = failure.fault.location.as_ref().map(|at| at.line);
        let rank = |column: &Column| {
            let varies = !column.values.iter().flatten().all_equal();
            let is_blamed = blamed.is_some_and(|line| column.lines.contains(&line));
            (is_blamed, varies && column.is_shown, varies, column.is_shown)
        };
        let has_values =
            |column: &Column| column.values.iter().skip(rows.start).any(Option::is_some);
        let matters = |column: &Column| rank(column) != Default::default();
        let chosen = (columns.into_iter().filter(has_values).filter(matters))
            .sorted_by_key(|column| Reverse(rank(column)))
            .unique_by(|column| column.name.clone())
            .take(MOST_COLUMNS)
            .collect_vec();
        let row = |row: usize| {
            let value = |column: &Column| column.values.get(row)?.as_deref().map(clipped);
            Row { when: label(row), values: chosen.iter().map(value).collect() }
        };
        let names = chosen.iter().map(|column| clipped(&column.name)).collect_vec();
        (!names.is_empty()).then(|| Table { names, rows: rows.map(row).collect() })
    }
}
