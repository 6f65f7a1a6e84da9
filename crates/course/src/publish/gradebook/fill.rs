//! Puts each mark into its row, and lists whatever the instructor should look at.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::layout::Layout;
use super::matcher::Matches;
use super::moodle;
use super::sheet::{NewCell, Row, Sheet, quoted};
use crate::decisions::mark::Mark;
use crate::records::roster::{Lms, Roster};
use engine::result::round;

const NO_SUBMISSION: &str = "In the gradebook, with no submission";
const GIVEN_ANYWAY: &str = "Given a mark, with no submission";
const NO_ROW: &str = "Handed in, but not in the gradebook";
const NO_ONE_ROW: &str = "Handed in, but not in the gradebook, or not the only one of that name";
const INCOMPLETE: &str = "Left as they were, because the mark is not complete";
const CLOSED: &str = "Left as they were, because they are excused or locked";
const REPLACED: &str = "An earlier mark was replaced";

#[derive(Serialize)]
pub struct Filled {
    #[serde(skip)]
    pub bytes: Vec<u8>,
    pub lms: Lms,
    pub source: String,
    pub column: String,
    pub count: usize,
    pub comments: usize,
    pub is_tab_separated: bool,
    pub lists: Vec<People>,
}

#[derive(Serialize)]
pub struct People {
    pub heading: &'static str,
    pub names: Vec<String>,
}

/// What is to go into a gradebook.
pub struct Entries<'a> {
    pub marks: &'a [Mark],
    /// The lines of each student's comment, by id.
    pub comments: &'a HashMap<String, Vec<String>>,
    pub comments_column: Option<usize>,
    /// What the marks are multiplied by.
    pub factor: f64,
}

impl Filled {
    pub fn new(
        source: &str,
        sheet: &Sheet,
        layout: &Layout,
        roster: &Roster,
        entries: &Entries,
    ) -> Filled {
        let mut filled = Filled {
            bytes: Vec::new(),
            lms: layout.lms,
            source: source.to_owned(),
            column: layout.header.text(layout.grade).to_owned(),
            count: 0,
            comments: 0,
            is_tab_separated: sheet.delimiter == b'\t',
            lists: Vec::new(),
        };
        let matches = Matches::find(layout, roster);
        let given = || entries.marks.iter().filter(|mark| !mark.is_blank());
        let marks: HashMap<&str, &Mark> =
            given().map(|mark| (mark.student.id.as_str(), mark)).collect();
        let (mut edits, mut placed) = (Vec::new(), HashSet::new());
        for (&row, id) in layout.students.iter().zip(&matches.ids) {
            let absent_id =
                || Some(matches.absent_id(layout, row)).filter(|id| roster.is_absent(id));
            let Some(mark) = id.clone().or_else(absent_id).and_then(|id| marks.get(&*id)) else {
                filled.list(NO_SUBMISSION, layout.label(row));
                continue;
            };
            placed.insert(&mark.student.id);
            let Some(score) = filled.score_for(layout, row, mark, entries.factor) else {
                continue;
            };
            if id.is_none() {
                filled.list(GIVEN_ANYWAY, format!("{}: {score}", layout.label(row)));
            }
            // Blackboard asks for quotes round every cell.
            let cell = if layout.lms == Lms::Blackboard { quoted(&score) } else { score };
            edits.push(NewCell { row, column: layout.grade, cell });
            filled.count += 1;
            if let Some((column, lines)) =
                entries.comments_column.zip(entries.comments.get(&mark.student.id))
            {
                let comment = moodle::comment(row.as_written(column), lines);
                let cell = if sheet.is_utf8 { comment } else { moodle::escaped(&comment, "") };
                edits.push(NewCell { row, column, cell: quoted(&cell) });
                filled.comments += 1;
            }
        }
        let goes_by_name = roster.lms == Lms::Brightspace || matches.group_column.is_some();
        for mark in given().filter(|mark| !placed.contains(&mark.student.id)) {
            filled.list(if goes_by_name { NO_ONE_ROW } else { NO_ROW }, mark.student.label());
        }
        filled.bytes = sheet.with(edits);
        filled
    }

    /// Returns `None` if the row must stay as it is.
    fn score_for(
        &mut self,
        layout: &Layout,
        row: &Row,
        mark: &Mark,
        factor: f64,
    ) -> Option<String> {
        let person = layout.label(row);
        let Some(score) = mark.final_score().map(|score| round(score * factor)) else {
            self.list(INCOMPLETE, person);
            return None;
        };
        if layout.is_closed(row) {
            self.list(CLOSED, person);
            return None;
        }
        if let Some(old) = layout.old_mark(row).filter(|old| layout.number(old) != Some(score)) {
            self.list(REPLACED, format!("{person}: {old} to {score}"));
        }
        match layout.lms {
            _ if layout.out_of.is_none_or(|most| score <= most) => {}
            Lms::Moodle => self.list("Above the maximum, so Moodle will skip them", person),
            Lms::Brightspace => self.list("Above the maximum, which needs Can Exceed", person),
            _ => {}
        }
        Some(score.to_string())
    }

    fn list(&mut self, heading: &'static str, name: String) {
        match self.lists.iter_mut().find(|list| list.heading == heading) {
            Some(list) => list.names.push(name),
            None => self.lists.push(People { heading, names: vec![name] }),
        }
    }
}
