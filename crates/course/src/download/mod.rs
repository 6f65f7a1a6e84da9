//! Finds each student's files, id and time of submission in what an LMS hands out.

mod attempts;
mod blackboard;
mod brightspace;
mod canvas;
mod folders;
mod gradescope;
mod moodle;
mod rivals;
mod shape;
mod source;
mod uploads;

use std::path::Path;

use anyhow::{Result, ensure};

use crate::records::digest;
use crate::records::roster::{Lms, RosterEntry};
use crate::records::store::Store;
use shape::recognise;
use source::{Child, Source};
use uploads::Contents;
pub use uploads::Uploads;

pub struct Download {
    source: Source,
    pub lms: Lms,
    pub uploads: Vec<Uploads>,
    /// What belongs to no submission.
    pub left_out: Vec<String>,
}

impl Download {
    /// `out` is passed over, should it lie inside the download.
    pub fn open(path: &Path, named: Option<Lms>, out: &Path) -> Result<Download> {
        let source = Source::open(path)?;
        let children = top_of(&source, path, out)?;
        let lms = named.unwrap_or_else(|| recognise(&children));
        if lms == Lms::Folders && named.is_none() {
            shape::ensure_plain_folders(&children, &source)?;
        }
        let Contents { uploads, left_out } = match lms {
            Lms::Canvas => canvas::read(&children),
            Lms::Moodle => moodle::read(&children),
            Lms::Blackboard => blackboard::read(&children, &source)?,
            Lms::Brightspace => brightspace::read(&children, &source)?,
            Lms::Gradescope => gradescope::read(&children, &source)?,
            Lms::Folders => folders::read(&children),
        };
        let example = left_out.first().map(|name| format!(". It holds names such as {name:?}"));
        ensure!(
            !uploads.is_empty(),
            "found no submissions in {}, read as a {lms}{}",
            path.display(),
            example.unwrap_or_default()
        );
        Ok(Download { source, lms, uploads, left_out })
    }

    /// Settles which files are graded, now that the names that the lab wants are known.
    pub fn choose_files(&mut self, wanted: &[String]) -> Result<()> {
        if self.lms == Lms::Folders {
            folders::name_loose_files(&mut self.uploads, &mut self.left_out, wanted)?;
        }
        // Only Canvas numbers each upload.
        let is_in_order = self.lms == Lms::Canvas;
        for uploads in &mut self.uploads {
            attempts::keep_latest(uploads, wanted, is_in_order, &self.source)?;
            // In a student's own folder, any file may have been saved last.
            if !matches!(self.lms, Lms::Folders | Lms::Gradescope) {
                rivals::notice_a_later_program(uploads, wanted, &self.source);
            }
        }
        Ok(())
    }

    pub fn roster_entries(&self) -> Vec<RosterEntry> {
        let describe = |uploads: &Uploads| {
            let origin = uploads.parts[0].path.to_string_lossy().into_owned();
            // The cause is met again, and reported, when the submission's turn comes.
            let unreadable = |_| digest::of_record(&("unreadable", &origin));
            RosterEntry {
                digest: self.digest(uploads).unwrap_or_else(unreadable),
                students: uploads.students.clone(),
                late: uploads.late,
                time: uploads.time,
                zone: uploads.zone.clone(),
                earlier_arrival: None,
                upload_order: uploads.upload_order,
                extended_until: None,
                group: None,
                notes: uploads.notes.clone(),
                feedback_names: match self.lms {
                    Lms::Canvas => canvas::feedback_names(uploads),
                    Lms::Moodle => moodle::feedback_names(uploads),
                    _ => Vec::new(),
                },
                origin,
            }
        };
        self.uploads.iter().map(describe).collect()
    }

    pub fn digest(&self, uploads: &Uploads) -> Result<String> {
        self.source.digest(&uploads.parts)
    }

    /// Lends a path to the submission, with its files under the names that the student gave them.
    pub fn with_files<T>(
        &self,
        uploads: &Uploads,
        take: impl FnOnce(&Path) -> Result<T>,
    ) -> Result<T> {
        self.source.with_files(&uploads.parts, take)
    }
}

/// The entries of the download, below any folders that merely wrap it.
fn top_of(source: &Source, path: &Path, out: &Path) -> Result<Vec<Child>> {
    let out = out.canonicalize().ok();
    let is_output =
        |place: &Path| Store::is_in(place) || out.is_some() && place.canonicalize().ok() == out;
    ensure!(
        !is_output(path),
        "{} is where results go. Keep the submissions and --out in different folders",
        path.display()
    );
    let children_of = |folder: &Path| -> Result<Vec<Child>> {
        let mut children = source.children(folder)?;
        children.retain(|child| !(child.is_folder && is_output(&path.join(&child.path))));
        Ok(children)
    };
    let mut children = children_of(Path::new(""))?;
    while let [wrapper] = &children[..]
        && wrapper.is_folder
        && recognise(&children) == Lms::Folders
    {
        let inside = children_of(&wrapper.path)?;
        if recognise(&inside) == Lms::Folders && !folders::is_a_class(&inside) {
            break;
        }
        children = inside;
    }
    Ok(children)
}
