use std::io::{self, Read, Seek, Write};

use zip::read::{Config, OwnedZipFileEntry, ZipFileEntry, ZipReadOptions};
use zip::result::ZipError;
use zip::unstable::read::ZipIterable;

use super::{Entry, Kind, Source, Visit, blame_archive, copy_exactly};
use crate::submission::Problem;

pub struct Zip<'a, R> {
    pub name: &'a str,
    pub reader: R,
}

impl<R: Read + Seek> Source for Zip<'_, R> {
    fn walk(&mut self, visit: Visit) -> Result<(), Problem> {
        let damaged = |error| blame_archive(self.name, None, as_io_error(error));
        // Unlike `ZipArchive`, this holds one entry at a time, and hides none that share a name.
        let mut archive =
            ZipIterable::try_new(&mut self.reader, Config::default()).map_err(damaged)?;
        let entries = archive.files().map_err(damaged)?;
        while let Some(entry) = entries.next() {
            let entry = OwnedZipFileEntry::from(entry.map_err(damaged)?);
            let name = entry_name(&entry.as_ref()).map_err(damaged)?;
            let (kind, size) = (kind_of(&entry), entry.size());
            let copy_to = &mut |writer: &mut dyn Write| {
                copy_entry(entry.as_ref(), entries.reader_mut(), writer)
                    .map_err(|error| blame_archive(self.name, Some(&name), error))
            };
            visit(Entry { name: &name, kind, size, copy_to })?;
        }
        Ok(())
    }
}

/// macOS writes UTF-8 names without setting the flag that says so.
pub fn entry_name(entry: &ZipFileEntry) -> Result<String, ZipError> {
    match str::from_utf8(entry.name_raw()) {
        Ok(name) => Ok(name.to_owned()),
        Err(_) => Ok(entry.name()?.into_owned()),
    }
}

fn copy_entry(
    entry: ZipFileEntry,
    archive: &mut (impl Read + Seek),
    writer: &mut dyn Write,
) -> io::Result<()> {
    if entry.encrypted() {
        return Err(io::Error::other("it needs a password"));
    }
    let size = entry.size();
    let file = entry.with_reader(archive, ZipReadOptions::new()).map_err(as_io_error)?;
    copy_exactly(file, size, writer)
}

fn kind_of(entry: &OwnedZipFileEntry) -> Kind {
    // A zip gives a file's type in the four highest bits of its mode, as Unix does.
    const FOLDER: u32 = 0o04;
    const FILE: u32 = 0o10;
    const LINK: u32 = 0o12;
    const PIPE_DEVICES_AND_SOCKET: [u32; 4] = [0o01, 0o02, 0o06, 0o14];
    match entry.unix_mode().unwrap_or(FILE << 12) >> 12 & 0o17 {
        LINK => Kind::Link,
        _ if entry.is_dir() => Kind::Folder,
        FOLDER => Kind::Folder,
        kind if PIPE_DEVICES_AND_SOCKET.contains(&kind) => Kind::Special,
        _ => Kind::File,
    }
}

fn as_io_error(error: ZipError) -> io::Error {
    match error {
        ZipError::Io(error) => error,
        other => io::Error::other(other),
    }
}
