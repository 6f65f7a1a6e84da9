//! A download as a tree of names, whether it is a zip or a folder.
//!
//! Nothing is unpacked here. One student's share of a zip is handed on as a smaller zip, so that
//! the defences in `submission` are the only ones needed.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use itertools::Itertools;
use jiff::{Timestamp, civil::DateTime, tz::Offset};
use walkdir::WalkDir;

use crate::records::digest::Hasher;
use engine::scratch;
use engine::submission::{ZipIndex, is_left_by_opening};

/// Past this, files count by size and checksum or date alone, so that a zip bomb costs little.
const HASHED_BYTES: u64 = 512 << 20;

pub enum Source {
    Folder(PathBuf),
    Zip {
        archive: ZipIndex,
        /// The index of each file. Folders have none.
        entries: BTreeMap<PathBuf, Option<usize>>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Child {
    /// It starts at the top of the download.
    pub path: PathBuf,
    pub name: String,
    pub is_folder: bool,
}

/// A file or folder of the download, and the name that the student gave it.
#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub path: PathBuf,
    /// It is empty for a folder that holds the whole submission.
    pub own_name: String,
    /// The files in it that newer ones have replaced.
    pub without: Vec<PathBuf>,
}

impl Part {
    pub fn new(path: &Path, own_name: &str) -> Part {
        Part { path: path.to_owned(), own_name: own_name.to_owned(), without: Vec::new() }
    }
}

impl Child {
    pub fn named(&self, own_name: &str) -> Part {
        Part::new(&self.path, own_name)
    }
}

struct Member {
    own_path: PathBuf,
    path: PathBuf,
    is_plain_file: bool,
}

impl Source {
    pub fn open(path: &Path) -> Result<Source> {
        let cannot_read = || format!("cannot read {}", path.display());
        if fs::metadata(path).with_context(cannot_read)?.is_dir() {
            return Ok(Source::Folder(path.to_owned()));
        }
        let archive =
            ZipIndex::open(File::open(path).with_context(cannot_read)?).with_context(|| {
                format!(
                    "{} is neither a folder nor a whole zip. Download it again, or unpack it first",
                    path.display()
                )
            })?;
        let mut entries = BTreeMap::new();
        for (index, name) in archive.names()?.iter().enumerate() {
            let parts = name.split(['/', '\\']).filter(|part| !matches!(*part, "" | "."));
            entries.insert(parts.collect(), (!name.ends_with(['/', '\\'])).then_some(index));
        }
        Ok(Source::Zip { archive, entries })
    }

    /// What a folder holds, in order of name, without hidden files and what tools leave behind.
    pub fn children(&self, folder: &Path) -> Result<Vec<Child>> {
        let mut found = BTreeMap::new();
        match self {
            Source::Folder(root) => {
                let place = root.join(folder);
                let cannot_read = || format!("cannot read {}", place.display());
                for entry in fs::read_dir(&place).with_context(cannot_read)? {
                    let entry = entry.with_context(cannot_read)?;
                    found.insert(entry.file_name(), entry.path().is_dir());
                }
            }
            Source::Zip { entries, .. } => {
                for (_, inside, index) in under(entries, folder) {
                    let mut parts = inside.iter();
                    if let Some(name) = parts.next() {
                        found.insert(name.to_owned(), index.is_none() || parts.next().is_some());
                    }
                }
            }
        }
        let children = found.into_iter().map(|(name, is_folder)| Child {
            path: folder.join(&name),
            name: name.to_string_lossy().into_owned(),
            is_folder,
        });
        Ok(children
            .filter(|child| !child.name.starts_with('.') && !is_left_by_opening(&child.name))
            .collect())
    }

    pub fn read<T>(&self, path: &Path, take: impl FnOnce(&mut dyn Read) -> Result<T>) -> Result<T> {
        let read = || match self {
            Source::Folder(root) => take(&mut File::open(root.join(path))?),
            Source::Zip { archive, entries } => archive.read(index_of(entries, path)?, take)?,
        };
        read().with_context(|| format!("cannot read {} in the download", path.display()))
    }

    pub fn digest(&self, parts: &[Part]) -> Result<String> {
        let mut whole = Hasher::default();
        let mut bytes_left = HASHED_BYTES;
        for member in self.members(parts)? {
            let mut contents = Hasher::default();
            if member.is_plain_file {
                bytes_left -= self.read(&member.path, |file| {
                    Ok(io::copy(&mut file.take(bytes_left), &mut contents)?)
                })?;
            }
            if bytes_left == 0 {
                write!(contents, "{}", self.rough_identity(&member.path)?)?;
            }
            whole.write_all(member.own_path.as_os_str().as_encoded_bytes())?;
            write!(whole, "\0{}\0{}\0", member.is_plain_file, contents.finish())?;
        }
        Ok(whole.finish())
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        match self {
            Source::Folder(root) => root.join(path).is_dir(),
            Source::Zip { entries, .. } => index_of(entries, path).is_err(),
        }
    }

    /// When a file was last changed, in seconds from a start that all files here share.
    pub fn date(&self, path: &Path) -> Option<i64> {
        let instant = match self {
            Source::Folder(root) => {
                Timestamp::try_from(fs::metadata(root.join(path)).ok()?.modified().ok()?).ok()?
            }
            Source::Zip { archive, entries } => {
                let at = archive.modified(index_of(entries, path).ok()?)?;
                let [month, day, hour, minute, second] =
                    [at.month(), at.day(), at.hour(), at.minute(), at.second()]
                        .map(u8::cast_signed);
                let clock =
                    DateTime::new(at.year().cast_signed(), month, day, hour, minute, second, 0);
                Offset::UTC.to_timestamp(clock.ok()?).ok()?
            }
        };
        Some(instant.as_second())
    }

    /// Lends a path that `grader check` could take, with the files under their own names.
    pub fn with_files<T>(
        &self,
        parts: &[Part],
        take: impl FnOnce(&Path) -> Result<T>,
    ) -> Result<T> {
        let scratch = scratch::folder()?;
        take(&self.stage(parts, scratch.path())?)
    }

    fn stage(&self, parts: &[Part], scratch: &Path) -> Result<PathBuf> {
        match (self, parts) {
            (Source::Folder(root), [whole])
                if whole.own_name.is_empty() && whole.without.is_empty() =>
            {
                Ok(root.join(&whole.path))
            }
            (Source::Folder(root), _) => {
                for member in self.members(parts)? {
                    let copy = scratch.join(&member.own_path);
                    fs::create_dir_all(copy.parent().unwrap_or(scratch))?;
                    if member.is_plain_file {
                        fs::copy(root.join(&member.path), copy)?;
                    } else {
                        std::os::unix::fs::symlink("nowhere", copy)?;
                    }
                }
                Ok(scratch.to_owned())
            }
            (Source::Zip { archive, entries }, _) => {
                let path = scratch.join("submission.zip");
                let members = self.members(parts)?;
                let renamed = members.iter().map(|member| {
                    Ok((index_of(entries, &member.path)?, member.own_path.to_string_lossy()))
                });
                archive.copy_out(renamed.collect::<Result<Vec<_>>>()?, File::create(&path)?)?;
                Ok(path)
            }
        }
    }

    /// Every file of a submission, in order of its own path. Of two with one name, the later stays.
    fn members(&self, parts: &[Part]) -> Result<Vec<Member>> {
        let mut members = BTreeMap::new();
        for part in parts {
            for (path, is_plain_file) in self.files_under(&part.path)? {
                let inside = path.strip_prefix(&part.path)?;
                let own_path: PathBuf = Path::new(&part.own_name).iter().chain(inside).collect();
                let is_clutter =
                    own_path.iter().any(|it| is_left_by_opening(&it.to_string_lossy()));
                if !is_clutter && !part.without.contains(&path) {
                    members.insert(own_path.clone(), Member { own_path, path, is_plain_file });
                }
            }
        }
        Ok(members.into_values().collect())
    }

    /// Links inside a submission are listed, never followed.
    fn files_under(&self, top: &Path) -> Result<Vec<(PathBuf, bool)>> {
        match self {
            Source::Folder(root) if !root.join(top).is_dir() => {
                Ok(vec![(top.to_owned(), fs::symlink_metadata(root.join(top))?.is_file())])
            }
            Source::Folder(root) => WalkDir::new(root.join(top))
                .min_depth(1)
                .into_iter()
                .filter_entry(|entry| !is_left_by_opening(&entry.file_name().to_string_lossy()))
                .filter_ok(|entry| !entry.file_type().is_dir())
                .map(|entry| {
                    let entry = entry?;
                    Ok((entry.path().strip_prefix(root)?.to_owned(), entry.file_type().is_file()))
                })
                .collect(),
            Source::Zip { archive, entries } => under(entries, top)
                .filter_map(|(path, _, index)| Some((path, index?)))
                .map(|(path, index)| Ok((path.to_owned(), !archive.is_link(index)?)))
                .collect(),
        }
    }

    fn rough_identity(&self, path: &Path) -> Result<String> {
        Ok(match self {
            Source::Folder(root) => {
                let metadata = fs::symlink_metadata(root.join(path))?;
                format!("{} {:?}", metadata.len(), metadata.modified()?)
            }
            Source::Zip { archive, entries } => {
                let (size, checksum) = archive.size_and_checksum(index_of(entries, path)?)?;
                format!("{size} {checksum}")
            }
        })
    }
}

/// Each entry at or below `top`: its whole path, its path from `top`, and its index.
fn under<'a>(
    entries: &'a BTreeMap<PathBuf, Option<usize>>,
    top: &'a Path,
) -> impl Iterator<Item = (&'a Path, &'a Path, Option<usize>)> {
    entries.range(top.to_owned()..).map_while(move |(path, index)| {
        Some((path.as_path(), path.strip_prefix(top).ok()?, *index))
    })
}

fn index_of(entries: &BTreeMap<PathBuf, Option<usize>>, path: &Path) -> Result<usize> {
    entries.get(path).copied().flatten().context("it is not a file")
}
