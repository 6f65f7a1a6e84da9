//! Copies of a submission with files changed.

use anyhow::{Context, Result};
use itertools::Itertools;

use super::Submission;
use crate::patch::{self, Edit};

impl Submission {
    /// The names, in the folder, of the files that are of the kinds that the lab asks for.
    pub fn source_files(&self) -> impl Iterator<Item = &str> {
        self.originals.keys().map(String::as_str)
    }

    pub fn text_of(&self, name: &str) -> Result<String> {
        let bytes = self.folder.get(name);
        let bytes = bytes.with_context(|| format!("the submission has no file {name:?}"))?;
        Ok(String::from_utf8_lossy(bytes).into_owned())
    }

    /// A copy with the patch in it, which is graded as any submission is.
    pub fn patched(&self, patch: &[Edit]) -> Result<Submission> {
        let mut copy = self.clone();
        for file in patch.iter().map(|edit| &edit.file).unique() {
            copy.folder
                .insert(file, patch::apply(patch, file, &self.text_of(file)?)?.as_bytes())?;
        }
        Ok(copy)
    }
}
