//! Where a lab's files are: in the binary, or in a folder.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use super::Name;
use crate::reference::text::decode;
use crate::yaml::{Mistake, suggestion};

static CASES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/cases");

pub const BUILT_IN: [&str; 3] = ["twist", "scrabble", "ghost"];

#[derive(Debug)]
pub enum Files {
    BuiltIn(&'static str),
    Folder(PathBuf),
}

impl Files {
    /// The path to show in a message.
    pub fn path(&self, name: &str) -> String {
        match self {
            Files::BuiltIn(lab) => format!("{lab}/{name}"),
            Files::Folder(folder) => folder.join(name).display().to_string(),
        }
    }

    pub fn read(&self, name: &str) -> Result<Cow<'static, str>> {
        match self {
            Files::BuiltIn(_) => built_in(&self.path(name)).map(Cow::Borrowed),
            Files::Folder(folder) => {
                let bytes = std::fs::read(folder.join(name))
                    .with_context(|| format!("cannot read {}", self.path(name)))?;
                Ok(Cow::Owned(decode(&bytes)))
            }
        }
    }

    /// Reads a file that the lab names.
    pub fn read_named(&self, name: &Name) -> Result<Cow<'static, str>, Mistake> {
        self.read(&name.text).map_err(|error| {
            let beside = self.folder().and_then(|folder| std::fs::read_dir(folder).ok());
            let files =
                beside.into_iter().flatten().flatten().filter(|entry| entry.path().is_file());
            let mut files: Vec<_> =
                files.filter_map(|entry| entry.file_name().into_string().ok()).collect();
            files.sort();
            let advice = suggestion(&name.text, files.iter().map(String::as_str));
            name.at.mistake(format!("{error:#}. {advice}"))
        })
    }

    pub fn folder(&self) -> Option<&Path> {
        match self {
            Files::BuiltIn(_) => None,
            Files::Folder(folder) => Some(folder),
        }
    }

    /// Changes whenever one of the named files, or a file under a named folder, does.
    pub fn fingerprint(&self, names: &[&str]) -> String {
        let mut hash = Sha256::new();
        for name in names {
            let contents = match self {
                Files::BuiltIn(_) => {
                    vec![self.read(name).unwrap_or_default().into_owned().into_bytes()]
                }
                Files::Folder(folder) => walkdir::WalkDir::new(folder.join(name))
                    .sort_by_file_name()
                    .into_iter()
                    .filter_map(|entry| std::fs::read(entry.ok()?.path()).ok())
                    .collect(),
            };
            for content in contents {
                hash.update((content.len() as u64).to_le_bytes());
                hash.update(content);
            }
        }
        hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

/// Every file under a folder of `cases/`, by its path within that folder.
pub fn built_in_folder(name: &str) -> Vec<(&'static Path, &'static [u8])> {
    let mut found = Vec::new();
    let mut folders = Vec::from_iter(CASES.get_dir(name));
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs().filter(|inner| !inner.path().ends_with("__pycache__")));
        found.extend(
            folder
                .files()
                .filter_map(|file| Some((file.path().strip_prefix(name).ok()?, file.contents()))),
        );
    }
    found
}

/// A file under `cases/`.
pub fn built_in(path: &str) -> Result<&'static str> {
    let text = CASES.get_file(path).and_then(|file| file.contents_utf8());
    text.with_context(|| format!("there is no built-in file {path}"))
}
