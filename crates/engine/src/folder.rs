//! A program's files, held in memory, so that grading needs no disk until something is run.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Component, Path};
use std::sync::{Arc, Weak};

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// No file system that we run on holds a longer name.
const LONGEST_NAME: usize = 255;

/// Plain files by their relative paths, with `/` between the parts. A copy is cheap.
#[derive(Clone, Default)]
pub struct Folder {
    files: Arc<BTreeMap<String, Arc<[u8]>>>,
    /// Copies share this, edited or not.
    lineage: Arc<()>,
}

/// Stands for one folder and all the copies that were made of it.
#[derive(Clone, Debug)]
pub struct Owner(Weak<()>);

#[derive(Debug, thiserror::Error)]
#[error("{0:?} cannot be the path of a file in the submission")]
pub struct BadPath(String);

impl Folder {
    /// Reads the plain files under `path`, and never a link.
    pub fn read(path: &Path) -> Result<Folder> {
        let mut folder = Folder::default();
        for entry in WalkDir::new(path).min_depth(1) {
            let entry = entry.with_context(|| format!("cannot read {}", path.display()))?;
            if entry.file_type().is_file() {
                let bytes = std::fs::read(entry.path())
                    .with_context(|| format!("cannot read {}", entry.path().display()))?;
                folder.insert(&entry.path().strip_prefix(path)?.to_string_lossy(), bytes)?;
            }
        }
        Ok(folder)
    }

    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|bytes| &**bytes)
    }

    /// Each path with its file's bytes, in the order of the paths.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, bytes)| (path.as_str(), &**bytes))
    }

    /// Adds or replaces a file. The path may not leave the folder, or be both a file and a folder.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Arc<[u8]>>) -> Result<(), BadPath> {
        let is_name = |part| matches!(part, Component::Normal(name) if name.len() <= LONGEST_NAME);
        let is_plain = !path.is_empty() && Path::new(path).components().all(is_name);
        let is_under_a_file =
            path.match_indices('/').any(|(end, _)| self.files.contains_key(&path[..end]));
        let inside = format!("{path}/");
        let next = self.files.range(inside.clone()..).next();
        if !is_plain || is_under_a_file || next.is_some_and(|(next, _)| next.starts_with(&inside)) {
            return Err(BadPath(path.to_owned()));
        }
        Arc::make_mut(&mut self.files).insert(path.to_owned(), bytes.into());
        Ok(())
    }

    /// A copy with these files too. Each replaces whatever is in its way.
    pub fn overlaid(&self, over: &Folder) -> Folder {
        let mut whole = Folder { files: over.files.clone(), lineage: self.lineage.clone() };
        for (path, bytes) in self.files.iter().filter(|(path, _)| over.get(path).is_none()) {
            // The only paths that are refused here are those in the way.
            let _ = whole.insert(path, bytes.clone());
        }
        whole
    }

    /// These files, with this folder's owner.
    pub fn replaced_by(&self, other: Folder) -> Folder {
        Folder { files: other.files, lineage: self.lineage.clone() }
    }

    pub fn owner(&self) -> Owner {
        Owner(Arc::downgrade(&self.lineage))
    }
}

impl PartialEq for Folder {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.files, &other.files) || self.files == other.files
    }
}

impl fmt::Debug for Folder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.files.keys()).finish()
    }
}

impl Owner {
    /// Whether the folder and all of its copies have been dropped.
    pub fn is_gone(&self) -> bool {
        self.0.strong_count() == 0
    }
}

impl PartialEq for Owner {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_that_no_disk_could_hold_is_refused() {
        let mut folder = Folder::default();
        folder.insert("data/words.txt", *b"cub").unwrap();
        for path in ["", "/a", "../a", "a/../../b", "data", "data/words.txt/a", &"a".repeat(256)] {
            assert!(folder.insert(path, *b"").is_err(), "{path}");
        }
        folder.insert("data.txt", *b"").unwrap();
        assert_eq!(folder.files().count(), 2);
    }

    #[test]
    fn an_edited_copy_keeps_its_owner_and_leaves_the_original_alone() {
        let mut original = Folder::default();
        original.insert("a.py", *b"1").unwrap();
        let mut copy = original.clone();
        copy.insert("a.py", *b"2").unwrap();
        assert_eq!(original.get("a.py").unwrap(), b"1");

        let owner = original.owner();
        assert!(owner == copy.owner() && owner != Folder::default().owner());
        drop((original, copy));
        assert!(owner.is_gone());
    }
}
