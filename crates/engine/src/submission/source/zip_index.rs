//! Reads a large zip, such as a class's download, an entry at a time and in any order.

use std::borrow::Cow;
use std::fs::File;
use std::io::{BufReader, Read};
use std::sync::{Mutex, MutexGuard, PoisonError};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::zip::entry_name;

type Archive = ZipArchive<BufReader<File>>;

/// It unpacks nothing. A student's entries go on, as a smaller zip, through the usual defences.
pub struct ZipIndex(Mutex<Archive>);

impl ZipIndex {
    pub fn open(file: File) -> ZipResult<ZipIndex> {
        Ok(ZipIndex(Mutex::new(ZipArchive::new(BufReader::new(file))?)))
    }

    /// The name of each entry, in the order of their indexes.
    pub fn names(&self) -> ZipResult<Vec<String>> {
        let archive = self.archive();
        (0..archive.len()).map(|index| entry_name(&archive.by_index_data(index)?)).collect()
    }

    pub fn is_link(&self, index: usize) -> ZipResult<bool> {
        Ok(self.archive().by_index_data(index)?.is_symlink())
    }

    pub fn size_and_checksum(&self, index: usize) -> ZipResult<(u64, u32)> {
        let archive = self.archive();
        let entry = archive.by_index_data(index)?;
        Ok((entry.size(), entry.crc32()))
    }

    pub fn modified(&self, index: usize) -> Option<zip::DateTime> {
        self.archive().by_index_data(index).ok()?.last_modified()
    }

    pub fn read<T>(&self, index: usize, take: impl FnOnce(&mut dyn Read) -> T) -> ZipResult<T> {
        Ok(take(&mut self.archive().by_index(index)?))
    }

    /// Writes a zip of these entries under new names. A link stays one, but leads nowhere.
    pub fn copy_out(&self, entries: Vec<(usize, Cow<str>)>, file: File) -> ZipResult<()> {
        let mut smaller = ZipWriter::new(file);
        for (index, name) in entries {
            if self.is_link(index)? {
                smaller.add_symlink(name, "nowhere", SimpleFileOptions::default())?;
            } else {
                smaller.raw_copy_file_rename(self.archive().by_index_raw(index)?, name)?;
            }
        }
        smaller.finish().map(drop)
    }

    fn archive(&self) -> MutexGuard<'_, Archive> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
