//! The first walk over a source: judges every entry by its name, kind and size, and reads none.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Problem;
use super::clutter::{ToolFolders, is_clutter};
use super::limits::{self, in_megabytes};
use super::names::{joined, shown};
use super::source::{Kind, Source};

const ADVICE: &str = "Hand in only the lab's own files.";

pub struct Listed {
    /// Its place in the walk.
    pub index: usize,
    pub path: String,
    pub size: u64,
    kind: Kind,
}

pub struct Listing {
    pub files: Vec<Listed>,
    pub clutter: BTreeSet<String>,
}

/// What a submission has used so far, inner archives included.
#[derive(Default)]
pub struct Totals {
    entries: usize,
    files: usize,
    unpacked_bytes: u64,
}

/// Lists the student's own files. `inside` is the path of the source, if it is an inner archive.
pub fn list(
    source: &mut dyn Source,
    inside: &str,
    totals: &mut Totals,
) -> Result<Listing, Problem> {
    let refuse = |path: &str, reason: &str| {
        Problem::Refused(format!("{} {reason}", shown(&joined(inside, path))))
    };
    let is_archive = source.is_archive();
    let mut entries = Vec::new();
    let mut clutter = BTreeSet::new();
    let mut tool_folders = ToolFolders::default();
    let mut walked = 0;
    source.walk(&mut |entry| {
        let index = walked;
        walked += 1;
        totals.entries += 1;
        if totals.entries > limits::ENTRIES_WITH_CLUTTER {
            let what = "entries, counting those that tools made";
            return Err(refuse(entry.name, &too_many(limits::ENTRIES_WITH_CLUTTER, what)));
        }
        if entries.len() > limits::LISTED_ENTRIES {
            let what = "files, counting virtual environments";
            return Err(refuse(entry.name, &too_many(limits::LISTED_ENTRIES, what)));
        }
        // Dropbox gives the top of its zips an entry, `/`, which holds nothing.
        if is_archive && entry.size == 0 && entry.name.chars().all(|it| matches!(it, '/' | '\\')) {
            return Ok(());
        }
        let path = plain_path(entry.name, is_archive).ok_or_else(|| {
            refuse(
                entry.name,
                "points outside the submission. Pack your files again, from inside their folder.",
            )
        })?;
        if is_clutter(&path) {
            clutter.extend(path.starts_with("__MACOSX/").then(|| "__MACOSX".to_owned()));
            return Ok(());
        }
        check_shape(&path).map_err(|reason| refuse(&path, &reason))?;
        // This is checked here as well as in the total, so that a tar is not decompressed to get past it.
        if is_archive && entry.size > limits::UNPACKED_BYTES {
            return Err(refuse(&path, &too_large()));
        }
        if entry.kind != Kind::Folder && !path.is_empty() && !entry.name.ends_with('/') {
            tool_folders.notice(&path);
            entries.push(Listed { index, path, size: entry.size, kind: entry.kind });
        }
        Ok(())
    })?;

    let mut files = Vec::new();
    for entry in entries {
        if let Some(folder) = tool_folders.owner_of(&entry.path) {
            clutter.extend((!folder.is_empty()).then(|| folder.to_owned()));
        } else {
            totals.admit(&entry, is_archive).map_err(|reason| refuse(&entry.path, &reason))?;
            files.push(entry);
        }
    }
    Ok(Listing { files, clutter })
}

impl Totals {
    fn admit(&mut self, entry: &Listed, is_archive: bool) -> Result<(), String> {
        self.files += 1;
        // A large file on disk costs nothing: it is left where it is.
        self.unpacked_bytes += if is_archive { entry.size } else { 0 };
        match entry.kind {
            Kind::Link => Err("is a link to another file. Hand in the file itself.".into()),
            Kind::Special => Err(format!("is a device, pipe or other special file. {ADVICE}")),
            _ if self.files > limits::FILES => Err(too_many(limits::FILES, "files")),
            _ if self.unpacked_bytes > limits::UNPACKED_BYTES => Err(too_large()),
            _ => Ok(()),
        }
    }
}

fn too_many(limit: usize, what: &str) -> String {
    format!("takes the submission past the limit of {limit} {what}. {ADVICE}")
}

fn too_large() -> String {
    let limit = in_megabytes(limits::UNPACKED_BYTES);
    format!("takes the submission past the limit of {limit} unpacked. {ADVICE}")
}

/// The name as a relative path with `/` between its parts, or `None` if it would climb out.
pub fn plain_path(name: &str, is_archive: bool) -> Option<String> {
    if !is_archive {
        return Some(name.to_owned());
    }
    // Some Windows tools write backslashes.
    let name = name.replace('\\', "/");
    let is_absolute =
        matches!(name.as_bytes(), [b'/', ..] | [b'A'..=b'Z' | b'a'..=b'z', b':', b'/', ..]);
    let climbs = name.split('/').any(|part| part == "..");
    (!is_absolute && !climbs)
        .then(|| name.split('/').filter(|part| !matches!(*part, "" | ".")).join("/"))
}

fn check_shape(path: &str) -> Result<(), String> {
    if path.matches('/').count() > limits::FOLDER_DEPTH {
        Err(format!("lies more than {} folders deep. {ADVICE}", limits::FOLDER_DEPTH))
    } else if path.len() > limits::PATH_BYTES
        || path.split('/').any(|part| part.len() > limits::NAME_BYTES)
    {
        Err("has too long a name. Shorten it.".into())
    } else if path.contains('\0') {
        Err("has a name that no file can have. Pack your files again.".into())
    } else {
        Ok(())
    }
}
