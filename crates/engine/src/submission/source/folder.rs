use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::{Entry, Kind, Source, Visit, copy_exactly};
use crate::submission::Problem;
use crate::submission::clutter::is_clutter_folder;

/// A folder on disk, or a single file as if it were alone in one.
pub struct Folder<'a>(pub &'a Path);

impl Source for Folder<'_> {
    fn walk(&mut self, visit: Visit) -> Result<(), Problem> {
        let is_worth_entering = |entry: &DirEntry| {
            entry.depth() == 0
                || !entry.file_type().is_dir()
                || !is_clutter_folder(&entry.file_name().to_string_lossy())
        };
        // The path that was asked for may itself be a link: that is the user's choice.
        let root = self.0.canonicalize().map_err(|error| unreadable(self.0, error))?;
        for entry in
            WalkDir::new(&root).sort_by_file_name().into_iter().filter_entry(is_worth_entering)
        {
            let entry = entry.map_err(|error| unreadable(self.0, error.into()))?;
            let metadata = entry.metadata().map_err(|error| unreadable(self.0, error.into()))?;
            let name = match entry.depth() {
                0 if metadata.is_dir() => continue,
                0 => self.0.file_name().unwrap_or_default(),
                _ => entry.path().strip_prefix(&root).unwrap_or(entry.path()).as_os_str(),
            };
            let kind = match metadata.file_type() {
                kind if kind.is_file() => Kind::File,
                kind if kind.is_dir() => Kind::Folder,
                kind if kind.is_symlink() => Kind::Link,
                _ => Kind::Special,
            };
            visit(Entry {
                name: &name.to_string_lossy(),
                kind,
                size: metadata.len(),
                copy_to: &mut |writer| {
                    copy_file(entry.path(), metadata.len(), writer)
                        .map_err(|error| unreadable(entry.path(), error))
                },
            })?;
        }
        Ok(())
    }

    fn is_archive(&self) -> bool {
        false
    }
}

pub fn unreadable(path: &Path, error: io::Error) -> Problem {
    Problem::Machine(anyhow::Error::new(error).context(format!("cannot read {path:?}")))
}

/// The flags guard against a file swapped for a link or a pipe since it was listed.
fn copy_file(path: &Path, size: u64, writer: &mut dyn Write) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(
        &mut options,
        libc::O_NOFOLLOW | libc::O_NONBLOCK,
    );
    copy_exactly(options.read(true).open(path)?, size, writer)
}
