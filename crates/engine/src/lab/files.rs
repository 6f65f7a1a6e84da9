//! Where a lab's files are: in the binary, in a folder, or in a pack.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::Name;
use super::pack::Pack;
use crate::submission::is_left_by_opening;
use crate::yaml::{Mistake, suggestion};
use reference::text::decode;

const LARGEST_FILE_MB: u64 = 16;

#[derive(Debug, Clone)]
pub enum Files {
    BuiltIn(&'static str),
    Folder(PathBuf),
    Pack(Pack),
}

impl Files {
    /// The path to show in a message.
    pub fn path(&self, name: &str) -> String {
        match self {
            Files::BuiltIn(lab) => format!("{lab}/{name}"),
            Files::Folder(folder) => folder.join(name).display().to_string(),
            Files::Pack(pack) => format!("{}/{name}", pack.name),
        }
    }

    pub fn read(&self, name: &str) -> Result<Cow<'static, str>> {
        match self {
            Files::BuiltIn(_) => built_in(&self.path(name)).map(Cow::Borrowed),
            Files::Folder(folder) => {
                let bytes = read_within_limit(&folder.join(name))
                    .with_context(|| format!("cannot read {}", self.path(name)))?;
                Ok(Cow::Owned(decode(&bytes)))
            }
            Files::Pack(pack) => {
                let bytes =
                    pack.get(name).with_context(|| format!("there is no {}", self.path(name)))?;
                Ok(Cow::Owned(decode(bytes)))
            }
        }
    }

    /// Reads a file that the lab names.
    pub fn read_named(&self, name: &Name) -> Result<Cow<'static, str>, Mistake> {
        self.read(&name.text).map_err(|error| {
            let cause = error.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
            if cause != Some(std::io::ErrorKind::NotFound) {
                return name.at.mistake(format!("{error:#}."));
            }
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
            Files::BuiltIn(_) | Files::Pack(_) => None,
            Files::Folder(folder) => Some(folder),
        }
    }
}

pub(super) fn read_within_limit(path: &Path) -> Result<Vec<u8>> {
    let metadata = std::fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not an ordinary file");
    ensure!(metadata.len() <= LARGEST_FILE_MB << 20, "it is larger than {LARGEST_FILE_MB} MB");
    Ok(std::fs::read(path)?)
}

/// Whether the file or folder appears when someone merely opens or runs the lab.
pub fn is_clutter(path: &Path) -> bool {
    path.file_name().is_some_and(|name| is_left_by_opening(&name.to_string_lossy()))
}

/// Every file under a folder of `cases/`, by its path within that folder.
pub fn built_in_folder(name: &str) -> Vec<(&'static Path, &'static [u8])> {
    let mut found = Vec::new();
    let mut folders = Vec::from_iter(cases::FILES.get_dir(name));
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs().filter(|inner| !is_clutter(inner.path())));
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
    let text = cases::FILES.get_file(path).and_then(|file| file.contents_utf8());
    text.with_context(|| format!("there is no built-in file {path}"))
}
