//! Takes in a folder, file or archive, and repairs its packing on a copy.
//!
//! [`unpack`] reads what was handed in into memory, within [`limits`]. [`Unpacked::arrange`] then
//! picks the lab's files and lays them out as a [`Folder`], which holds only plain files.

mod arrange;
mod choose;
mod clutter;
mod edited;
mod encoding;
mod languages;
mod limits;
mod listing;
mod names;
mod source;
#[cfg(test)]
mod tests;
mod unpack;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::folder::Folder;
pub use clutter::is_left_by_opening;
pub use languages::java_package;
pub use names::{copy_number, is_as_named, original_name};
pub use source::{ZipIndex, is_archive};
#[cfg(any(test, fuzzing))]
pub use unpack::unpack_bytes;
pub use unpack::{unpack, unpack_files};

/// Tells a student that a path in their program is not spelt as the file's own is.
pub fn misspelt_path_note(real: &str) -> String {
    format!(
        "Your program names {} with other capitals or with a backslash. That works here, and \
         not on every computer. This costs nothing.",
        names::shown(real)
    )
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    /// The student's result, in a student's words.
    #[error("{0}")]
    Refused(String),
    /// Our fault or the machine's: no grade can be given.
    #[error("{0:#}")]
    Machine(anyhow::Error),
}

/// A bounded private copy of what was handed in.
#[derive(Debug, Default)]
pub struct Unpacked {
    files: Vec<HandedIn>,
    /// Folders that tools made, and that are worth a note.
    clutter: Vec<String>,
    /// Why inner archives were not opened. That matters only if the lab's files are nowhere else.
    unopened: Vec<String>,
}

#[derive(Debug)]
struct HandedIn {
    /// Relative, with `/` between its parts. An inner archive counts as a folder.
    path: String,
    /// How many inner archives it lies in.
    nesting: usize,
    /// `None` when it was too large to keep.
    bytes: Option<Vec<u8>>,
}

impl Unpacked {
    /// Whether some file has this name, or one that can be repaired to it.
    pub fn holds(&self, wanted: &str) -> bool {
        !choose::candidates(&self.files, wanted, &[]).is_empty()
    }

    /// What would be graded as the file `wanted`, if some file has its name or a form of it.
    pub fn text_of(&self, wanted: &str) -> Option<Vec<u8>> {
        let candidates = choose::candidates(&self.files, wanted, &[]);
        let choice = choose::choose(wanted, &candidates, None).ok()??;
        Some(encoding::repair(choice.bytes).bytes.into_owned())
    }

    /// The paths of what was handed in, safe to print.
    pub fn names(&self) -> Vec<String> {
        self.files.iter().map(|file| names::shown(&file.path)).collect()
    }
}

/// The lab's files under their right names, with their helpers.
#[derive(Debug, Clone)]
pub struct Submission {
    folder: Folder,
    names: Vec<String>,
    notes: Vec<String>,
    originals: Arc<BTreeMap<String, Original>>,
    is_in_doubt: bool,
}

/// A source file as it was handed in, before its name and its encoding were repaired.
#[derive(Debug)]
pub struct Original {
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Submission {
    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// What was handed in for the source file that has this name in the folder.
    pub fn original(&self, name: &str) -> Option<&Original> {
        self.originals.get(name)
    }

    /// Each repair, in a student's words.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Whether the choice of files was a guess, or one that is missing may be here in another form.
    pub fn is_in_doubt(&self) -> bool {
        self.is_in_doubt
    }

    /// Whether the folder holds a file of exactly this name.
    pub fn has(&self, name: &str) -> bool {
        self.folder.get(name).is_some()
    }

    /// The paths of what was handed in, safe to print.
    pub fn names(&self) -> Vec<String> {
        self.names.clone()
    }
}
