//! Reads the titles of a gradebook's assignments, and chooses the column to fill.

use anyhow::{Result, bail};
use itertools::Itertools;

use super::sheet::{Row, plain};
use crate::records::roster::Lms;
use crate::text::number;

pub struct Assignment<'a> {
    pub name: &'a str,
    /// What it is out of, if the title says.
    pub maximum: Option<&'a str>,
    /// A total, a percentage or a letter grade cannot take our marks.
    pub takes_points: bool,
}

impl Assignment<'_> {
    /// Returns `None` for the title of any other column.
    pub fn read(title: &str, lms: Lms) -> Option<Assignment<'_>> {
        let is_id = |id: &str| id.trim().parse::<u64>().is_ok();
        match lms {
            // Lab 7 (123)
            Lms::Canvas => {
                let (name, id) = title.strip_suffix(')')?.rsplit_once('(')?;
                is_id(id).then_some(Assignment { name, maximum: None, takes_points: true })
            }
            // Lab 7 [Total Pts: 100 Score] |123
            Lms::Blackboard => {
                let (title, _) = title.rsplit_once('|').filter(|(_, id)| is_id(id))?;
                let Some((name, about)) = title.rsplit_once('[') else {
                    return Some(Assignment { name: title, maximum: None, takes_points: true });
                };
                let mut words =
                    about.split_once(':')?.1.split([' ', ']']).filter(|it| !it.is_empty());
                let maximum = words.next();
                let takes_points = maximum.is_some_and(|it| it.starts_with(char::is_numeric))
                    && words.next().is_none_or(|shown_as| plain(shown_as) == "score");
                Some(Assignment { name, maximum, takes_points })
            }
            // Lab 7 Points Grade <Numeric MaxPoints:10 Weight:5>
            Lms::Brightspace => {
                let lower = title.to_ascii_lowercase();
                let (name, about) = lower.rsplit_once(" points grade")?;
                let after = about.split_once("maxpoints:").map(|(_, after)| after.len());
                let maximum =
                    after.and_then(|length| title[title.len() - length..].split([' ', '>']).next());
                let takes_points = about.is_empty() || about.contains("<numeric");
                let name = &title[..name.len()];
                Some(Assignment { name, maximum, takes_points })
            }
            _ => None,
        }
    }
}

/// Finds a column by its whole title, or by the name of its assignment.
pub fn column_called(header: &Row, lms: Lms, wanted: &str) -> Result<usize> {
    let is_it = |title: &str| {
        let name = Assignment::read(title, lms).map(|assignment| assignment.name);
        [Some(title), name].into_iter().flatten().any(|name| plain(name) == plain(wanted))
    };
    match header.texts().positions(is_it).collect_vec()[..] {
        [column] => Ok(column),
        [] => bail!(
            "no column is called {wanted:?}. Its columns are {}",
            titles(header, 0..header.len())
        ),
        ref several => {
            bail!("{wanted:?} could be any of {}", titles(header, several.iter().copied()))
        }
    }
}

/// Finds the one assignment that is named after the lab, or else the only one, if it is empty.
pub fn column_for_lab(header: &Row, lms: Lms, students: &[&Row], names: &[&str]) -> Result<usize> {
    let assignments = (0..header.len())
        .filter_map(|column| Some((column, Assignment::read(header.text(column), lms)?)))
        .filter(|(_, assignment)| assignment.takes_points)
        .collect_vec();
    let names_the_lab = |(_, assignment): &&(usize, Assignment)| {
        let title = plain(assignment.name);
        names.iter().any(|name| !plain(name).is_empty() && title.contains(&plain(name)))
    };
    if let Ok((column, _)) = assignments.iter().filter(names_the_lab).exactly_one() {
        return Ok(*column);
    }
    match assignments[..] {
        // Marks that are already there may be another assignment's.
        [(column, _)] if students.iter().all(|row| number(row.text(column)).is_none()) => {
            Ok(column)
        }
        [] => bail!(
            "it has no assignment that takes points. Name the column to fill with --column: {}",
            titles(header, 0..header.len())
        ),
        _ => bail!(
            "name the assignment to fill with --column: {}",
            titles(header, assignments.iter().map(|(column, _)| *column))
        ),
    }
}

pub fn titles(header: &Row, columns: impl Iterator<Item = usize>) -> String {
    columns.map(|column| format!("{:?}", header.text(column))).join(", ")
}
