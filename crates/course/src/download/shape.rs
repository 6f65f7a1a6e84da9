//! Tells from the names in a download which LMS made it, and refuses what no reader understands.

use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;

use super::source::{Child, Source};
use super::{blackboard, brightspace, canvas, folders, gradescope, moodle};
use crate::records::roster::Lms;

/// A folder of whole downloads holds one for each section or lab, so it has few entries.
const MOST_DOWNLOADS: usize = 12;

/// These marks give an LMS away even when the rest of a name is not in a form that we know.
const MARKS: [(&str, &str); 4] = [
    ("Blackboard", "_attempt_[0-9]{4}"),
    ("Brightspace", "^[0-9]+-[0-9]+ - "),
    ("Moodle", "_assignsubmission_"),
    ("Canvas", "_question_[0-9]+_[0-9]+_"),
];

pub fn recognise(children: &[Child]) -> Lms {
    // Stray notes and gradebooks have no vote.
    let mostly = |is_theirs: fn(&Child) -> bool| {
        let others =
            children.iter().filter(|child| !is_theirs(child) && folders::is_submission(child));
        children.iter().filter(|child| is_theirs(child)).count() > others.count()
    };
    if children.iter().any(gradescope::is_metadata) {
        Lms::Gradescope
    } else if mostly(moodle::is_entry) {
        Lms::Moodle
    } else if mostly(blackboard::is_entry) {
        Lms::Blackboard
    } else if mostly(brightspace::is_entry) {
        Lms::Brightspace
    } else if mostly(canvas::is_entry) {
        Lms::Canvas
    } else {
        Lms::Folders
    }
}

/// Fails if reading `children` as a folder or file for each student would give nonsense rows.
pub fn ensure_plain_folders(children: &[Child], source: &Source) -> Result<()> {
    static PATTERNS: LazyLock<[Regex; MARKS.len()]> =
        LazyLock::new(|| MARKS.map(|(_, mark)| Regex::new(mark).expect("the pattern is valid")));
    const OTHERWISE: &str = "or, if each entry really is one student's, add --from folders";

    let entries: Vec<&Child> = children.iter().filter(|it| folders::is_submission(it)).collect();
    for ((lms, _), pattern) in MARKS.iter().zip(&*PATTERNS) {
        let marked: Vec<_> = entries.iter().filter(|it| pattern.is_match(&it.name)).collect();
        if marked.len() * 2 > entries.len() {
            bail!(
                "{:?} looks like a name from {lms}, in a form that the grader does not know. Give \
                 each student a folder named by their id {OTHERWISE}",
                marked[0].name
            );
        }
    }
    for child in entries.iter().filter(|_| entries.len() <= MOST_DOWNLOADS) {
        if let Some(lms) = download_inside(child, source) {
            bail!(
                "{:?} is a whole {lms}, not one student's work. Grade it by itself {OTHERWISE}",
                child.name
            );
        }
    }
    Ok(())
}

fn download_inside(child: &Child, source: &Source) -> Option<Lms> {
    let inside = match source {
        _ if child.is_folder => source.children(&child.path),
        Source::Folder(root) => Source::open(&root.join(&child.path)).ok()?.children(Path::new("")),
        Source::Zip { .. } => return None,
    };
    let inside = inside.ok()?;
    let lms = recognise(&inside);
    // A student's own folder may keep the names that the LMS gave to their files.
    let students = match lms {
        Lms::Canvas => canvas::read(&inside).uploads.len(),
        Lms::Moodle => moodle::read(&inside).uploads.len(),
        Lms::Blackboard => blackboard::owners(&inside),
        Lms::Brightspace => brightspace::owners(&inside),
        Lms::Gradescope => inside.len(),
        Lms::Folders => 0,
    };
    (students > 1).then_some(lms)
}
