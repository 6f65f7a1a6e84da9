//! Fills in a copy of the instructor's own gradebook, as their LMS exported it.

mod assignment;
mod fill;
mod header;
mod inform;
mod layout;
mod matcher;
mod moodle;
mod sheet;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::decisions::mark::Mark;
use crate::records::roster::{Lms, Roster};
use crate::records::store::Store;
use fill::Entries;
pub use fill::Filled;
use inform::inform;
use layout::Layout;
use matcher::Matches;
use reference::text::decode;
use sheet::Sheet;

pub const NAME: &str = "filled-gradebook.csv";
const RECORD: &str = "gradebook.json";

/// A copy is kept with the results, so that later rulings reach the gradebook too.
#[derive(Serialize, Deserialize)]
pub struct Gradebook {
    name: String,
    #[serde(flatten)]
    choices: Choices,
    bytes: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Choices {
    /// The title of the column for marks.
    pub column: Option<String>,
    pub scale: bool,
    /// Records from the first release lack this, and their comments stay as they were.
    #[serde(default)]
    pub fills_comments: bool,
    /// The title of the column for comments, in a worksheet that is not in English.
    #[serde(default)]
    pub comments_column: Option<String>,
}

impl Gradebook {
    pub fn read(path: &Path, choices: Choices) -> Result<Gradebook> {
        let mut bytes =
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            !bytes.starts_with(b"PK\x03\x04") && !bytes.starts_with(b"\xd0\xcf\x11\xe0"),
            "{} is a workbook or a zip. Save it as CSV",
            path.display()
        );
        // Canvas and Moodle do not import UTF-16, so this alone is not kept as it was.
        if bytes.contains(&0) {
            bytes = decode(&bytes).into_bytes();
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Gradebook { name, choices, bytes })
    }

    pub fn remembered(store: &Store) -> Result<Option<Gradebook>> {
        store.load(RECORD)
    }

    pub fn remember(&self, store: &Store) -> Result<()> {
        store.save(RECORD, self)
    }

    /// Fails if the marks could not be filled in, so that it is known before any grading.
    pub fn check(&self, roster: &Roster) -> Result<()> {
        self.with_layout(roster, |_, layout| {
            self.factor(layout, roster.max_score)?;
            self.comments_column(layout)?;
            ensure_someone_matches(layout, roster)
        })
    }

    /// Adds to the roster what the gradebook knows and the download did not: fuller names,
    /// Moodle's times and groups, and who handed in nothing.
    pub fn inform(&self, roster: &mut Roster) -> Result<()> {
        let before = roster.clone();
        self.with_layout(&before, |_, layout| {
            inform(layout, &Matches::find(layout, &before), roster);
            Ok(())
        })
    }

    /// `comments` has the lines of each student's comment, by id.
    pub fn fill(
        &self,
        roster: &Roster,
        marks: &[Mark],
        comments: &HashMap<String, Vec<String>>,
    ) -> Result<Filled> {
        self.with_layout(roster, |sheet, layout| {
            ensure_someone_matches(layout, roster)?;
            let factor = self.factor(layout, marks.iter().find_map(|mark| mark.max_score))?;
            let comments_column = self.comments_column(layout)?;
            let entries = Entries { marks, comments, comments_column, factor };
            Ok(Filled::new(&self.name, sheet, layout, roster, &entries))
        })
    }

    fn with_layout<T>(
        &self,
        roster: &Roster,
        take: impl FnOnce(&Sheet, &Layout) -> Result<T>,
    ) -> Result<T> {
        let attempt = || {
            let sheet = header::read_sheet(&self.bytes)?;
            let lab_names = [roster.setup.lab.as_str(), &roster.title];
            let layout = Layout::find(&sheet, self.choices.column.as_deref(), &lab_names)?;
            ensure!(
                matches!(roster.lms, Lms::Folders | Lms::Gradescope) || roster.lms == layout.lms,
                "it is from {:?}, and the submissions are from {:?}, whose ids mean other people",
                layout.lms,
                roster.lms
            );
            take(&sheet, &layout)
        };
        attempt().with_context(|| format!("cannot fill in {}", self.name))
    }

    fn factor(&self, layout: &Layout, max_score: Option<f64>) -> Result<f64> {
        let (title, scale) = (layout.header.text(layout.grade), self.choices.scale);
        match (layout.out_of, max_score) {
            (Some(theirs), Some(ours)) if theirs != ours => {
                let advice = match scale {
                    true => "Marks cannot be scaled to or from 0",
                    false => "Add --scale to convert the marks",
                };
                ensure!(
                    scale && theirs > 0.0 && ours > 0.0,
                    "{title:?} is out of {theirs} there, and the lab is out of {ours}. {advice}"
                );
                Ok(theirs / ours)
            }
            (None, _) if scale => {
                bail!("it does not say what {title:?} is out of, so --scale cannot work")
            }
            _ => Ok(1.0),
        }
    }

    fn comments_column(&self, layout: &Layout) -> Result<Option<usize>> {
        let takes_comments = self.choices.fills_comments && layout.lms == Lms::Moodle;
        let Some(title) = &self.choices.comments_column else {
            return Ok(layout.header.column(&["Feedback comments"]).filter(|_| takes_comments));
        };
        ensure!(takes_comments, "only a Moodle worksheet has a column for comments");
        let column = assignment::column_called(layout.header, layout.lms, title)?;
        ensure!(column > layout.grade + 1, "the column {title:?} is not one for comments");
        Ok(Some(column))
    }
}

fn ensure_someone_matches(layout: &Layout, roster: &Roster) -> Result<()> {
    if Matches::find(layout, roster).ids.iter().any(Option::is_some) {
        return Ok(());
    }
    ensure!(
        roster.lms != Lms::Brightspace || !layout.names.is_empty(),
        "a Brightspace download has names, and this file has none. Export the grades again with \
         Last Name and First Name ticked"
    );
    let example = roster.submissions.first().map(|entry| entry.students[0].label());
    bail!(
        "none of its students has a submission. It has students such as {:?}, and the download \
         has {:?}",
        layout.label(layout.students[0]),
        example.unwrap_or_default()
    )
}
