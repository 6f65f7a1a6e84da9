//! Reads a submission into memory: the smallest files first, then the archives inside it.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek, Write};
use std::path::Path;

use anyhow::{Context, anyhow};
use itertools::Itertools;
use tempfile::SpooledTempFile;

use super::listing::{Listed, Totals, list, plain_path};
use super::names::{joined, shown};
use super::source::{self, Folder, Format, Memory, Source, Tar, Zip};
use super::{HandedIn, Problem, Unpacked, limits};

/// An inner archive goes to a scratch file once it is this large. A browser has no such files.
const SPOOLED_BYTES: usize = if cfg!(target_family = "wasm") { usize::MAX } else { 0 };

/// Takes in a folder, a single file, a zip or a tar.
pub fn unpack(path: &Path) -> Result<Unpacked, Problem> {
    let unreadable = |error| source::unreadable(path, error);
    let metadata = fs::metadata(path).map_err(unreadable)?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if metadata.is_file() {
        let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
        if let Some(format) = Format::detect(&name, &mut file).map_err(unreadable)? {
            return Intake::run(|intake| intake.take_archive(&name, format, file, 0));
        }
    }
    Intake::run(|intake| intake.take(&mut Folder(path), "", 0))
}

pub fn unpack_files(files: &crate::folder::Folder) -> Result<Unpacked, Problem> {
    Intake::run(|intake| intake.take(&mut Memory(files), "", 0))
}

/// Takes in an archive that is already in memory.
#[cfg(any(test, fuzzing))]
pub fn unpack_bytes(bytes: &[u8]) -> Result<Unpacked, Problem> {
    let mut reader = io::Cursor::new(bytes);
    let format = Format::detect("", &mut reader).ok().flatten().unwrap_or(Format::Zip);
    Intake::run(|intake| intake.take_archive("the archive", format, reader, 0))
}

struct Intake<'a> {
    unpacked: Unpacked,
    totals: Totals,
    memory_left: u64,
    archives_left: usize,
    archive_bytes_left: u64,
    tar_bytes_left: &'a Cell<u64>,
}

/// What the second walk does with a file.
struct Plan<'a> {
    file: &'a Listed,
    keep: bool,
    open: bool,
}

impl Intake<'_> {
    fn run(take: impl FnOnce(&mut Intake) -> Result<(), Problem>) -> Result<Unpacked, Problem> {
        let mut intake = Intake {
            unpacked: Unpacked::default(),
            totals: Totals::default(),
            memory_left: limits::BYTES_IN_MEMORY,
            archives_left: limits::INNER_ARCHIVES,
            archive_bytes_left: limits::INNER_ARCHIVE_BYTES,
            tar_bytes_left: &Cell::new(2 * limits::TAR_BYTES),
        };
        take(&mut intake)?;
        let mut unpacked = intake.unpacked;
        let is_all_archives =
            unpacked.files.iter().all(|file| Format::from_name(&file.path).is_some());
        if is_all_archives && let Some(reason) = unpacked.unopened.first() {
            return Err(Problem::Refused(reason.clone()));
        }
        unpacked.files.sort_by(|one, other| one.path.cmp(&other.path));
        Ok(unpacked)
    }

    fn take_archive(
        &mut self,
        name: &str,
        format: Format,
        reader: impl Read + Seek,
        nesting: usize,
    ) -> Result<(), Problem> {
        let inside = if nesting == 0 { "" } else { name };
        match format {
            Format::Zip => self.take(&mut Zip { name, reader }, inside, nesting),
            Format::Tar | Format::TarGz => {
                let (is_gzipped, bytes_left) = (format == Format::TarGz, self.tar_bytes_left);
                self.take(&mut Tar { name, reader, is_gzipped, bytes_left }, inside, nesting)
            }
            Format::Unsupported => Err(Problem::Refused(format!(
                "{} is a kind of archive that cannot be opened here. Hand in a zip or a tar.gz.",
                shown(name)
            ))),
        }
    }

    fn take(
        &mut self,
        source: &mut dyn Source,
        inside: &str,
        nesting: usize,
    ) -> Result<(), Problem> {
        let listing = list(source, inside, &mut self.totals)?;
        let plans = self.plan(&listing.files, nesting);
        let mut copies = copy_out(source, &plans)?;
        self.unpacked.clutter.extend(listing.clutter.iter().map(|folder| joined(inside, folder)));
        for file in &listing.files {
            let path = joined(inside, &file.path);
            let Copied { bytes, archive } = copies.remove(&file.index).unwrap_or_default();
            if let Some(format) = Format::from_name(&path) {
                match self.take_inner_archive(&path, format, archive, nesting + 1) {
                    Err(Problem::Refused(reason)) => self.unpacked.unopened.push(reason),
                    other => other?,
                }
            }
            self.unpacked.files.push(HandedIn { path, nesting, bytes });
        }
        Ok(())
    }

    fn take_inner_archive(
        &mut self,
        path: &str,
        named_format: Format,
        archive: Option<SpooledTempFile>,
        nesting: usize,
    ) -> Result<(), Problem> {
        let mut reader = BufReader::new(archive.ok_or_else(|| {
            Problem::Refused(format!(
                "{} was not opened: it is too large, one of too many, or inside too many other \
                 archives. Hand in the lab's files themselves.",
                shown(path)
            ))
        })?);
        let format = reader.rewind().and_then(|()| Format::detect(path, &mut reader));
        let format = format.context("cannot read a scratch file").map_err(Problem::Machine)?;
        self.take_archive(path, format.unwrap_or(named_format), reader, nesting)
    }

    /// Source files are small, so taking the smallest first means that large files cannot crowd them out.
    fn plan<'f>(&mut self, files: &'f [Listed], nesting: usize) -> BTreeMap<usize, Plan<'f>> {
        let kept_for_inner_archives = self.memory_left / 2;
        let mut plans = BTreeMap::new();
        for file in files.iter().sorted_by_key(|file| (file.size, &file.path)) {
            let keep =
                file.size <= limits::FILE_BYTES.min(self.memory_left - kept_for_inner_archives);
            if keep {
                self.memory_left -= file.size;
            }
            let open = Format::from_name(&file.path).is_some()
                && nesting < limits::NESTING
                && self.archives_left > 0
                && file.size <= self.archive_bytes_left;
            if open {
                self.archives_left -= 1;
                self.archive_bytes_left -= file.size;
            }
            if keep || open {
                plans.insert(file.index, Plan { file, keep, open });
            }
        }
        plans
    }
}

/// A file's contents: in memory, in a nameless scratch file if it is an archive to open, or both.
#[derive(Default)]
struct Copied {
    bytes: Option<Vec<u8>>,
    archive: Option<SpooledTempFile>,
}

impl Write for Copied {
    fn write(&mut self, buffer: &[u8]) -> io::Result<usize> {
        if let Some(bytes) = &mut self.bytes {
            bytes.extend_from_slice(buffer);
        }
        if let Some(archive) = &mut self.archive {
            archive.write_all(buffer)?;
        }
        Ok(buffer.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The second walk over a source.
fn copy_out(
    source: &mut dyn Source,
    plans: &BTreeMap<usize, Plan>,
) -> Result<BTreeMap<usize, Copied>, Problem> {
    let is_archive = source.is_archive();
    let mut copies = BTreeMap::new();
    let mut walked = 0;
    source.walk(&mut |entry| {
        let index = walked;
        walked += 1;
        let is_as_listed = |plan: &&Plan| {
            entry.size == plan.file.size
                && plain_path(entry.name, is_archive).is_some_and(|path| path == plan.file.path)
        };
        if let Some(plan) = plans.get(&index).filter(is_as_listed) {
            let mut copied = Copied {
                bytes: plan.keep.then(|| Vec::with_capacity(entry.size as usize)),
                archive: plan.open.then(|| SpooledTempFile::new(SPOOLED_BYTES)),
            };
            (entry.copy_to)(&mut copied)?;
            copies.insert(index, copied);
        }
        Ok(())
    })?;
    if copies.len() < plans.len() {
        return Err(Problem::Machine(anyhow!(
            "the submission changed while it was being read; try again"
        )));
    }
    Ok(copies)
}
