//! Finds the student in the download whom a row of the gradebook is for.
//!
//! Ids decide wherever the download and the gradebook share them. A name is used only for a Moodle
//! group and in Brightspace, and only if nobody else has it.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::layout::Layout;
use super::sheet::{Row, plain};
use crate::records::roster::{Lms, Roster, Student};

pub struct Matches {
    /// For each student row, the id of its student in the download.
    pub ids: Vec<Option<String>>,
    /// Whether both sides use the LMS's own numbers, so that a row with no match has no submission.
    pub is_exact: bool,
    /// The column of Moodle's groups, in a group assignment.
    pub group_column: Option<usize>,
    id_column: usize,
}

impl Matches {
    pub fn find(layout: &Layout, roster: &Roster) -> Matches {
        let students = roster.submissions.iter().flat_map(|entry| &entry.students).collect_vec();
        let mut matches = Matches {
            ids: Vec::new(),
            is_exact: false,
            group_column: None,
            id_column: layout.ids[0],
        };
        let found = match roster.lms {
            Lms::Moodle => {
                matches.group_column = group_column(layout, &students);
                matches.is_exact = matches.group_column.is_none();
                in_moodle(layout, &students, matches.group_column)
            }
            Lms::Brightspace => in_brightspace(layout, &students),
            Lms::Canvas => {
                // A quiz, which has no late flag, runs the id together with the name.
                matches.is_exact = roster.submissions.iter().all(|entry| entry.late.is_some());
                by_id(layout, layout.ids[0], &students)
            }
            Lms::Blackboard => by_id(layout, layout.ids[0], &students),
            // Folders and Gradescope go by a login, a student number or an address.
            Lms::Folders | Lms::Gradescope => {
                let count =
                    |column: &&usize| by_id(layout, **column, &students).iter().flatten().count();
                matches.id_column = *layout.ids.iter().rev().max_by_key(count).unwrap_or(&0);
                by_id(layout, matches.id_column, &students)
            }
        };
        matches.ids = found.into_iter().map(|student| Some(student?.id.clone())).collect();
        matches
    }

    /// The id under which a row with no submission is known. It is never one of the download's.
    pub fn absent_id(&self, layout: &Layout, row: &Row) -> String {
        if self.group_column.is_some() {
            return row.text(layout.ids[0]).to_owned();
        }
        let mut ids = [self.id_column].into_iter().chain(layout.ids.iter().copied());
        ids.find_map(|column| Some(layout.id(row, column)).filter(|id| !id.is_empty()))
            .unwrap_or_default()
            .to_owned()
    }
}

fn by_id<'s>(layout: &Layout, column: usize, students: &[&'s Student]) -> Vec<Option<&'s Student>> {
    let known: HashMap<String, &Student> = (students.iter())
        .flat_map(|&it| it.email.iter().chain([&it.id]).map(move |id| (comparable(id), it)))
        .collect();
    let find = |row: &&Row| known.get(&comparable(layout.id(row, column))).copied();
    layout.students.iter().map(find).collect()
}

/// A group's number is not a participant's, though the two can be equal. So where there may be
/// groups, a number counts only beside the participant's own name, as older releases write it.
fn in_moodle<'s>(
    layout: &Layout,
    students: &[&'s Student],
    group_column: Option<usize>,
) -> Vec<Option<&'s Student>> {
    let may_have_groups = group_column.is_some() || layout.header.column(&["Identifier"]).is_none();
    let group_of = |row: &Row| group_column.map_or("", |column| row.text(column)).to_owned();
    let groups = layout.students.iter().map(|row| group_of(row)).unique();
    let groups = only_ones(groups.map(|group| (group_name(&group), ())));
    let handed_in = only_ones(students.iter().map(|&it| (group_name(&it.name), it)));

    let pairs = layout.students.iter().zip(by_id(layout, layout.ids[0], students));
    let settle = |(row, by_number): (&&Row, Option<&'s Student>)| {
        let is_theirs = |student: &&Student| {
            // With blind marking, the name in the download is the label before the number.
            let label = row.text(layout.ids[0]).trim_end_matches(char::is_numeric);
            let name = plain(&student.name);
            let own_names = [plain(&layout.name(row)), plain(label)];
            let is_own = own_names.iter().any(|own| !own.is_empty() && name.ends_with(own));
            name.is_empty() || is_own && !groups.contains_key(&group_name(&student.name))
        };
        let group = group_name(&group_of(row));
        let of_group = handed_in.get(&group).filter(|_| groups.contains_key(&group)).copied();
        by_number.filter(|student| !may_have_groups || is_theirs(student)).or(of_group)
    };
    pairs.map(settle).collect()
}

/// Outside English it is found by what it holds, because its title is not known.
fn group_column(layout: &Layout, students: &[&Student]) -> Option<usize> {
    if layout.header.column(&["Identifier"]).is_some() {
        return layout.header.column(&["Group"]);
    }
    let names: HashSet<String> = students.iter().map(|it| group_name(&it.name)).collect();
    let holds_names = |&column: &usize| {
        let cells = layout.students.iter().map(|row| group_name(row.text(column)));
        cells.into_iter().any(|name| !name.is_empty() && names.contains(&name))
    };
    (0..layout.grade)
        .filter(|column| !layout.names.contains(column) && !layout.ids.contains(column))
        .find(holds_names)
}

/// The id in a Brightspace download is not in its gradebook, so it matches nothing there.
fn in_brightspace<'s>(layout: &Layout, students: &[&'s Student]) -> Vec<Option<&'s Student>> {
    // A partner from rulings.yaml has no name, and is known by an id from the gradebook.
    let numbered = only_ones(students.iter().filter_map(|&student| {
        let id = student.number.as_ref().or(student.name.is_empty().then_some(&student.id))?;
        Some((comparable(id), student))
    }));
    let by_number = |row: &Row| {
        layout.ids.iter().find_map(|&id| numbered.get(&comparable(layout.id(row, id)))).copied()
    };
    let placed: HashSet<&str> =
        layout.students.iter().filter_map(|row| Some(by_number(row)?.id.as_str())).collect();
    let named = only_ones(students.iter().map(|&student| (name_key(&student.name), student)));
    let rows = only_ones(layout.students.iter().map(|row| (name_key(&layout.name(row)), ())));
    let by_name = |row: &Row| {
        let name = name_key(&layout.name(row));
        let student = *named.get(&name).filter(|_| rows.contains_key(&name))?;
        (!placed.contains(student.id.as_str())).then_some(student)
    };
    layout.students.iter().map(|row| by_number(row).or_else(|| by_name(row))).collect()
}

/// Keeps the keys that are not empty and that occur once.
fn only_ones<T>(pairs: impl Iterator<Item = (String, T)>) -> HashMap<String, T> {
    let grouped = pairs.filter(|(key, _)| !key.is_empty()).into_group_map().into_iter();
    grouped.filter_map(|(key, all)| Some((key, all.into_iter().exactly_one().ok()?))).collect()
}

/// Ids are text: `042` is not `42`. Only an address may differ in case.
fn comparable(id: &str) -> String {
    let id: String = id.nfkc().collect();
    if id.contains('@') { id.to_lowercase() } else { id }
}

/// Sites differ in which name they put first.
fn name_key(name: &str) -> String {
    name.split([' ', ',']).map(plain).filter(|word| !word.is_empty()).sorted().join(" ")
}

/// Moodle escapes a group's name as HTML and then removes some signs, so `&` leaves `amp;` behind.
/// This takes both forms to the same text. `1.11` and `11.1` stay apart.
fn group_name(name: &str) -> String {
    let name = String::from_iter(name.nfkc()).replace('_', " ");
    let name = name.replace(['&', '<', '>', '"', '`', '|', '\'', ':', '\\', '/'], "");
    let leftovers = ["amp;", "lt;", "gt;", "quot;", "#039;", "#39;"];
    leftovers.iter().fold(name, |name, leftover| name.replace(leftover, "")).trim().to_owned()
}
