//! Copies of a submission with files changed.

use anyhow::{Context, Result};

use super::Submission;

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

    /// A copy in which the file `name` holds `text`. The file is added if it is new.
    pub fn with_file(&self, name: &str, text: &str) -> Result<Submission> {
        self.with_files([(name, text)])
    }

    pub fn with_files<'a>(
        &self,
        files: impl IntoIterator<Item = (&'a str, impl AsRef<[u8]>)>,
    ) -> Result<Submission> {
        let mut copy = self.clone();
        for (name, text) in files {
            copy.folder.insert(name, text.as_ref())?;
        }
        Ok(copy)
    }
}
