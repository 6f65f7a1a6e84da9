//! Which rows of a gradebook are students, and which columns hold what.

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::assignment::{Assignment, column_called, column_for_lab, titles};
use super::header::{find_header, participant_id};
use super::sheet::{Row, Sheet, plain};
use crate::records::roster::{Lms, Student};
use crate::text::number;

pub struct Layout<'a> {
    pub lms: Lms,
    pub header: &'a Row,
    pub students: Vec<&'a Row>,
    /// The columns that identify a student, with the LMS's own id first.
    pub ids: Vec<usize>,
    /// The columns that make up a student's name.
    pub names: Vec<usize>,
    pub grade: usize,
    /// What the assignment is out of, if the file says.
    pub out_of: Option<f64>,
}

impl<'a> Layout<'a> {
    /// `column` is the title of the column to fill. Without it, `lab_names` help to find that.
    pub fn find(sheet: &'a Sheet, column: Option<&str>, lab_names: &[&str]) -> Result<Layout<'a>> {
        let (header_row, lms) = find_header(sheet).context("it has no header")?;
        let header = &sheet.rows[header_row];
        let is_header_again = |row: &&Row| row.texts().eq(header.texts());
        let body = sheet.rows[header_row + 1..].iter().filter(|row| !is_header_again(row));

        let (ids, names) = identifying_columns(header, lms);
        // A row with no name, such as a total that someone added, is nobody's.
        let has_name =
            |row: &Row| names.is_empty() || names.iter().any(|&it| !row.text(it).is_empty());
        let is_student = |row: &&Row| match lms {
            Lms::Blackboard | Lms::Brightspace if !has_name(row) => false,
            Lms::Moodle => participant_id(row.text(ids[0])).is_some(),
            _ => !states_maximum(row) && ids.iter().any(|&id| !matches!(row.text(id), "" | "#")),
        };
        let students = body.clone().filter(is_student).collect_vec();
        let grade = match column {
            Some(title) => column_called(header, lms, title)?,
            None if lms == Lms::Moodle => header.column(&["Grade"]).with_context(|| {
                let titles = titles(header, 0..header.len());
                format!("no column is called Grade. Name the one to fill with --column: {titles}")
            })?,
            None => column_for_lab(header, lms, &students, lab_names)?,
        };
        let mut layout = Layout { lms, header, students, ids, names, grade, out_of: None };
        layout.check()?;
        layout.out_of = layout.maximum(body.clone().find(|row| states_maximum(row)))?;
        Ok(layout)
    }

    pub fn id<'r>(&self, row: &'r Row, column: usize) -> &'r str {
        match (self.lms, row.text(column)) {
            (Lms::Moodle, text) if column == self.ids[0] => participant_id(text).unwrap_or(""),
            // Brightspace puts a sign in front, which keeps spreadsheets from dropping zeros.
            (Lms::Brightspace, text) => text.strip_prefix('#').unwrap_or(text),
            (_, text) => text,
        }
    }

    pub fn name(&self, row: &Row) -> String {
        self.names.iter().map(|&column| row.text(column)).join(" ").trim().to_owned()
    }

    pub fn label(&self, row: &Row) -> String {
        Student::new(self.id(row, self.ids[0]), &self.name(row)).label()
    }

    /// Whether the student is excused, is not assigned the work, or has a locked grade.
    pub fn is_closed(&self, row: &Row) -> bool {
        let is_no = |column| matches!(&*plain(row.text(column)), "no" | "n" | "false" | "0");
        matches!(&*plain(row.text(self.grade)), "ex" | "excused" | "exempt" | "na")
            || self.header.column(&["Grade can be changed"]).is_some_and(is_no)
    }

    /// The mark that the row has already, unless the cell only says that one is awaited.
    pub fn old_mark<'r>(&self, row: &'r Row) -> Option<&'r str> {
        let awaited = ["", "needsgrading", "needsmarking", "inprogress"];
        Some(row.text(self.grade)).filter(|old| !awaited.contains(&&*plain(old)))
    }

    /// Moodle writes any number of decimals and never groups thousands, so its `10.000` is ten.
    pub fn number(&self, text: &str) -> Option<f64> {
        let in_moodle = || text.replace(',', ".").parse::<f64>().ok().filter(|it| it.is_finite());
        number(text).or_else(|| in_moodle().filter(|it| self.lms == Lms::Moodle && *it >= 0.0))
    }

    fn check(&self) -> Result<()> {
        let title = self.header.text(self.grade);
        ensure!(
            !self.ids.contains(&self.grade) && !self.names.contains(&self.grade),
            "the column {title:?} says who the student is, so it cannot take marks"
        );
        ensure!(
            Assignment::read(title, self.lms).is_none_or(|assignment| assignment.takes_points),
            "the column {title:?} is worked out or is not in points, so it cannot take marks"
        );
        ensure!(
            self.lms != Lms::Moodle || self.header.column(&["Scale"]).is_none(),
            "the assignment is graded on a scale, not in points"
        );
        ensure!(!self.students.is_empty(), "it lists no students");
        let usual =
            self.students.iter().map(|row| row.len()).min().unwrap_or(0).max(self.header.len());
        let is_too_long = |row: &&&Row| {
            row.len() > usual || row.texts().skip(self.header.len()).any(|text| !text.is_empty())
        };
        if let Some(row) = self.students.iter().find(is_too_long) {
            bail!(
                "line {} has {} cells and the header has {}, so a mark could land in the \
                 wrong column. Export it again",
                row.line,
                row.len(),
                self.header.len()
            );
        }
        Ok(())
    }

    fn maximum(&self, points_possible: Option<&'a Row>) -> Result<Option<f64>> {
        let stated = match self.lms {
            Lms::Canvas => points_possible.map(|row| (row, row.text(self.grade))),
            Lms::Moodle => {
                // In any language the maximum stands next to the grade.
                let is_english = self.header.column(&["Identifier"]).is_some();
                let beside_grade = (!is_english).then_some(self.grade + 1);
                self.header.column(&["Maximum Grade"]).or(beside_grade).and_then(|column| {
                    let cells = self.students.iter().map(|&row| (row, row.text(column)));
                    cells.into_iter().find(|(_, text)| !text.is_empty())
                })
            }
            _ => Assignment::read(self.header.text(self.grade), self.lms)
                .and_then(|assignment| Some((self.header, assignment.maximum?))),
        };
        let Some((row, text)) = stated.filter(|(_, text)| !text.is_empty()) else {
            return Ok(None);
        };
        let line = row.line;
        self.number(text).map(Some).with_context(|| {
            format!("line {line}: {text:?} is not a plain number of points, such as 100 or 12.5")
        })
    }
}

/// Returns the columns of ids, of which there is one at least, and the columns of names.
fn identifying_columns(header: &Row, lms: Lms) -> (Vec<usize>, Vec<usize>) {
    let columns =
        |titles: &[&str]| titles.iter().filter_map(|title| header.column(&[title])).collect_vec();
    match lms {
        Lms::Canvas => (
            columns(&["ID", "SIS User ID", "SIS Login ID", "Integration ID"]),
            Vec::from_iter(header.column(&["Student", "LastName"])),
        ),
        Lms::Moodle => {
            let identifier = header.column(&["Identifier"]);
            let mut ids = columns(&["Email address", "ID number", "Username"]);
            ids.insert(0, identifier.unwrap_or(0));
            let name = header.column(&["Full name"]).or(identifier.is_none().then_some(1));
            (ids, Vec::from_iter(name))
        }
        _ => (
            columns(&["Username", "OrgDefinedId", "Student ID", "Email"]),
            columns(&["First Name", "Last Name"]),
        ),
    }
}

fn states_maximum(row: &Row) -> bool {
    row.texts().any(|text| plain(text) == "pointspossible")
}
