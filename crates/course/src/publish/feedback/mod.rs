//! Gathers each student's feedback in the forms that an LMS takes in bulk.

mod archive;
mod text;

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::output_files::OutputFiles;
use crate::decisions::mark::Mark;
use crate::records::roster::{Lms, Roster, RosterEntry};
use crate::records::sources::CODE;
use crate::records::store::read_if_there;
use engine::result::Grade;

pub const NAME: &str = "feedback.zip";

/// Canvas shows feedback under the name of a student's file, so it must be of the same kind.
/// The kinds that suit a report best come first.
const CANVAS_KINDS: [&[&str]; 3] = [&CODE, &["txt", "md"], &["zip"]];

enum Contents {
    Text(String),
    /// A page in the output folder, by its path there.
    Page(String),
    /// A zip that holds a page, for a student who handed in only a zip.
    ZippedPage(String),
}

pub struct Feedback {
    lms: Lms,
    files: Vec<(String, Contents)>,
    /// The lines of each student's comment in a Moodle worksheet, by id.
    pub comments: HashMap<String, Vec<String>>,
    /// Students for whom the LMS would take no file.
    left_out: Vec<String>,
}

/// What went into the zip.
pub struct Packed {
    pub left_out: Vec<String>,
}

impl Feedback {
    pub fn new(roster: &Roster) -> Feedback {
        // Rosters from the first release have no names to return feedback under.
        let has_names = roster.submissions.iter().any(|entry| !entry.feedback_names.is_empty());
        let lms = if has_names { roster.lms } else { Lms::Folders };
        Feedback { lms, files: Vec::new(), comments: HashMap::new(), left_out: Vec::new() }
    }

    /// `page` is the path of the student's page in the output folder.
    pub fn add(&mut self, entry: &RosterEntry, grade: Option<&Grade>, mark: &Mark, page: String) {
        let has_word_from_a_person = mark.rows.iter().any(|row| row.entry.is_some());
        if mark.is_absent && !has_word_from_a_person {
            return;
        }
        // A mark that is kept out of the gradebook must not reach the student another way.
        if mark.score.is_none() && !mark.is_absent || mark.needs_a_look.is_some() {
            return self.left_out.push(mark.student.label());
        }
        self.comments.insert(mark.student.id.clone(), text::summary(grade, mark));
        let is_first = mark.student.id == entry.students[0].id;
        let is_participant = mark.student.id.parse::<u64>().is_ok();
        let file = match self.lms {
            // Canvas itself copies a comment to the rest of a group.
            Lms::Canvas if !is_first => return,
            Lms::Canvas => for_canvas(entry, grade, mark, page),
            Lms::Moodle if is_first && !mark.is_absent => {
                entry.feedback_names.first().map(|name| (name.clone(), Contents::Page(page)))
            }
            // Moodle does not check the name, so the id of a partner or an absentee is enough.
            Lms::Moodle if is_participant => {
                let name =
                    format!("Partner_{}_assignsubmission_file/feedback.html", mark.student.id);
                Some((name, Contents::Page(page)))
            }
            _ => None,
        };
        match file {
            Some(file) => self.files.push(file),
            None => self.left_out.push(mark.student.label()),
        }
    }

    /// Writes the zip, if the LMS takes one. The pages must have been written already.
    pub fn pack(self, files: &mut OutputFiles, out: &Path) -> Result<Option<Packed>> {
        if self.files.is_empty() {
            return Ok(None);
        }
        let read = |page: &str| files.up_to_date(page);
        let contents = self.files.iter().map(|(name, contents)| {
            let bytes = match contents {
                Contents::Text(text) => text.clone().into_bytes(),
                Contents::Page(page) => read(page)?,
                Contents::ZippedPage(page) => {
                    archive::write([Ok(("feedback.html", read(page)?))].into_iter(), &[])?
                }
            };
            Ok((name.as_str(), bytes))
        });
        let earlier = read_if_there(&out.join(NAME)).ok().flatten().unwrap_or_default();
        let bytes = archive::write(contents, &earlier)?;
        files.write(NAME, bytes)?;
        Ok(Some(Packed { left_out: self.left_out }))
    }
}

fn for_canvas(
    entry: &RosterEntry,
    grade: Option<&Grade>,
    mark: &Mark,
    page: String,
) -> Option<(String, Contents)> {
    let ending = |name: &str| name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let name = CANVAS_KINDS.iter().find_map(|kind| {
        entry.feedback_names.iter().find(|name| kind.contains(&ending(name).as_str()))
    })?;
    let contents = match ending(name).as_str() {
        "zip" => Contents::ZippedPage(page),
        _ => Contents::Text(text::report(grade, mark, name)),
    };
    Some((name.clone(), contents))
}
