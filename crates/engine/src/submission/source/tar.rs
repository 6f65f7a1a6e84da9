use std::cell::Cell;
use std::io::{self, Read, Seek};

use flate2::read::GzDecoder;
use tar::{Archive, EntryType};

use super::{Entry, Kind, Source, Visit, blame_archive, copy_exactly};
use crate::submission::Problem;
use crate::submission::limits::{MEGABYTE, TAR_BYTES, in_megabytes};

/// The tar crate holds an entry's extended headers in memory, however large they claim to be.
const HEADER_BYTES: u64 = MEGABYTE;

pub struct Tar<'a, R> {
    pub name: &'a str,
    pub reader: R,
    pub is_gzipped: bool,
    /// Shared by every tar in a submission, and by both walks over each.
    pub bytes_left: &'a Cell<u64>,
}

impl<R: Read + Seek> Source for Tar<'_, R> {
    fn walk(&mut self, visit: Visit) -> Result<(), Problem> {
        let damaged = |error| blame_archive(self.name, None, error);
        self.reader.rewind().map_err(damaged)?;
        let stream: Box<dyn Read> = if self.is_gzipped {
            Box::new(GzDecoder::new(&mut self.reader))
        } else {
            Box::new(&mut self.reader)
        };
        let until_next_entry = Cell::new(HEADER_BYTES);
        let mut archive = Archive::new(Metered {
            stream,
            in_all: self.bytes_left,
            until_next_entry: &until_next_entry,
        });
        for entry in archive.entries().map_err(damaged)? {
            let mut entry = entry.map_err(damaged)?;
            let (entry_type, size) = (entry.header().entry_type(), entry.size());
            let stored = if entry_type.is_gnu_sparse() { 0 } else { size };
            until_next_entry.set(stored.saturating_add(HEADER_BYTES));
            let kind = match entry_type {
                EntryType::XGlobalHeader => continue,
                EntryType::Regular | EntryType::Continuous => Kind::File,
                EntryType::Directory => Kind::Folder,
                EntryType::Symlink | EntryType::Link => Kind::Link,
                _ => Kind::Special,
            };
            let name = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
            let copy_to = &mut |writer: &mut dyn io::Write| {
                copy_exactly(&mut entry, size, writer)
                    .map_err(|error| blame_archive(self.name, Some(&name), error))
            };
            visit(Entry { name: &name, kind, size, copy_to })?;
        }
        // The checksum comes after the last entry.
        io::copy(&mut archive.into_inner(), &mut io::sink()).map_err(damaged)?;
        Ok(())
    }
}

struct Metered<'a, R> {
    stream: R,
    in_all: &'a Cell<u64>,
    until_next_entry: &'a Cell<u64>,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.stream.read(buffer)?;
        let spend =
            |left: &Cell<u64>| left.get().checked_sub(count as u64).map(|rest| left.set(rest));
        spend(self.in_all).ok_or_else(|| {
            io::Error::other(format!("it unpacks to more than {}", in_megabytes(TAR_BYTES)))
        })?;
        spend(self.until_next_entry)
            .ok_or_else(|| io::Error::other("it holds far more data than its files account for"))?;
        Ok(count)
    }
}
