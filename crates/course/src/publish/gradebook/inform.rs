//! Adds to the roster what the gradebook knows and the download did not.

use std::collections::HashMap;

use itertools::Itertools;

use super::layout::Layout;
use super::matcher::Matches;
use super::moodle;
use super::sheet::Row;
use crate::records::roster::{Absent, Lms, Roster, RosterEntry, Student};

const SECTIONS: [&str; 4] = ["Section", "Sections", "Section Name", "Child Course ID"];

pub fn inform(layout: &Layout, matches: &Matches, roster: &mut Roster) {
    let rows = || layout.students.iter().copied().zip(&matches.ids);
    let rows_of: HashMap<&String, Vec<&Row>> =
        rows().filter_map(|(row, id)| Some((id.as_ref()?, row))).into_group_map();
    // A submission that found no row may belong to any of the rows that found no submission.
    let lacks_a_row = |entry: &RosterEntry| !rows_of.contains_key(&entry.students[0].id);
    let is_in_doubt = !matches.is_exact && roster.submissions.iter().any(lacks_a_row);
    roster.absence_is_in_doubt = is_in_doubt;

    let section_column = layout.header.column(&SECTIONS);
    roster.absent.clear();
    roster.enrolled.clear();
    for (row, found) in rows() {
        let id = found.clone().unwrap_or_else(|| matches.absent_id(layout, row));
        if found.is_none() {
            let has_mark = layout.old_mark(row).is_some_and(|old| layout.number(old) != Some(0.0));
            roster.absent.push(Absent {
                student: Student::new(&id, &layout.name(row)),
                is_exempt: is_in_doubt
                    || has_mark
                    || layout.is_closed(row)
                    || moodle::is_not_missing(layout, row),
            });
        }
        // A ruling may name a partner by any id that would find their row.
        let other_ids = match roster.lms {
            Lms::Brightspace => &layout.ids[..],
            Lms::Moodle => &layout.ids[..1],
            _ => &[],
        };
        let ids = other_ids.iter().map(|&column| layout.id(row, column).to_owned()).chain([id]);
        let section = section_column.map_or("", |column| row.text(column));
        roster.enrolled.extend(ids.map(|id| (id, section.to_owned())));
    }
    for entry in &mut roster.submissions {
        if let Some(rows) = rows_of.get(&entry.students[0].id) {
            inform_entry(layout, matches, roster.lms, rows, entry);
        }
    }
}

/// A Moodle group has a row for each member. It gets the best that any of them is allowed.
fn inform_entry(
    layout: &Layout,
    matches: &Matches,
    lms: Lms,
    rows: &[&Row],
    entry: &mut RosterEntry,
) {
    // Canvas's download has only a squashed form of each name.
    let name = layout.name(rows[0]);
    if lms == Lms::Canvas && !name.is_empty() {
        entry.students[0].name = name;
    }
    if lms == Lms::Moodle {
        moodle::inform(layout, rows, entry);
        entry.group = matches.group_column.map(|column| rows[0].text(column).to_owned());
    }
    if entry.time.is_none() || lms == Lms::Moodle {
        entry.late =
            rows.iter().filter_map(|row| moodle::is_late(layout, row)).min().or(entry.late);
    }
}
