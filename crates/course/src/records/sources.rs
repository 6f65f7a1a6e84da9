//! A copy of each submission's text files, so that nothing after grading needs the download.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use engine::folder::Folder;
use engine::patch::{self, Edit};
use engine::submission::is_left_by_opening;
use reference::text::decode;

/// Data files such as word lists are larger than this, and programs are smaller.
const LARGEST_FILE: u64 = 256 << 10;
const MOST_BYTES: u64 = 1 << 20;
/// The endings of the files that count as code when submissions are compared.
pub const CODE: [&str; 15] =
    ["py", "c", "cc", "cpp", "cs", "go", "h", "hpp", "java", "js", "kt", "rb", "rs", "sh", "ts"];

/// The text of the files as they were graded, by the names under which they were graded.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    /// The files that the lab asks for, in the lab's order.
    pub wanted: Vec<(String, String)>,
    /// What else lay beside them.
    pub helpers: BTreeMap<String, String>,
}

impl Sources {
    /// Reads the folder of an arranged submission. Large and binary files are left out.
    pub fn read(folder: &Folder, wanted: &[String]) -> Sources {
        let place = |name: &str| wanted.iter().position(|wanted| wanted == name);
        let mut files: Vec<_> = folder.files().collect();
        files.sort_by_key(|(name, bytes)| (place(name).unwrap_or(usize::MAX), bytes.len()));
        let (mut sources, mut bytes_left) = (Sources::default(), MOST_BYTES);
        for (name, bytes) in files {
            let size = bytes.len() as u64;
            let text = str::from_utf8(bytes).ok().filter(|_| size <= LARGEST_FILE.min(bytes_left));
            let Some(text) = text else { continue };
            bytes_left -= size;
            if place(name).is_some() {
                sources.wanted.push((name.to_owned(), text.to_owned()));
            } else {
                sources.helpers.insert(name.to_owned(), text.to_owned());
            }
        }
        sources
    }

    /// Reads the starter code from one file or from a folder. Its longest file comes first.
    pub fn read_starter(path: &Path) -> Result<Sources> {
        let root = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let is_kept =
            |entry: &walkdir::DirEntry| !is_left_by_opening(&entry.file_name().to_string_lossy());
        let mut wanted = Vec::new();
        for entry in WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_kept) {
            let entry = entry?;
            if entry.path().is_file()
                && is_code(entry.path())
                && entry.metadata()?.len() <= LARGEST_FILE
            {
                let name = entry.path().strip_prefix(root)?.to_string_lossy().into_owned();
                wanted.push((name, decode(&fs::read(entry.path())?)));
            }
        }
        ensure!(!wanted.is_empty(), "it holds no source file, such as one that ends .py");
        wanted.sort_by_key(|(_, text)| std::cmp::Reverse(text.len()));
        Ok(Sources { wanted, helpers: BTreeMap::new() })
    }

    pub fn text_of(&self, file: &str) -> Option<&str> {
        self.code().find(|(name, _)| *name == file).map(|(_, text)| text)
    }

    pub fn patched(mut self, edits: &[Edit]) -> Result<Sources> {
        for file in edits.iter().map(|edit| &edit.file).unique() {
            let wanted = self.wanted.iter_mut().map(|(name, text)| (&*name, text));
            let (_, text) = (wanted.chain(&mut self.helpers).find(|(name, _)| *name == file))
                .with_context(|| format!("the submission has no {file}"))?;
            *text = patch::apply(edits, file, text)?;
        }
        Ok(self)
    }

    /// Every file's name and text, with the lab's own files first.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let all = self.wanted.iter().map(|(name, text)| (name, text)).chain(&self.helpers);
        all.map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// The files that are programs, and not a readme or data.
    pub fn programs(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter(|(name, _)| is_code(Path::new(name)))
    }

    /// The lab's files, and then the helpers in the same language, each as its name and text.
    pub fn code(&self) -> impl Iterator<Item = (&str, &str)> {
        let is_code = |name: &str| {
            let ending = Path::new(name).extension();
            self.wanted.first().is_some_and(|(main, _)| Path::new(main).extension() == ending)
        };
        let wanted = self.wanted.iter().map(|(name, text)| (name, text));
        let helpers = self.helpers.iter().filter(move |(name, _)| is_code(name));
        wanted.chain(helpers).map(|(name, text)| (name.as_str(), text.as_str()))
    }
}

fn is_code(path: &Path) -> bool {
    path.extension().is_some_and(|ending| CODE.iter().any(|code| ending == *code))
}
