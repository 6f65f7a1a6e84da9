//! Writes a zip again without compressing what has not changed, which is most of it after a ruling.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipArchive, ZipWriter};

/// `earlier` is the last version of the zip, or anything else if there is none.
pub fn write<'a>(
    files: impl Iterator<Item = Result<(&'a str, Vec<u8>)>>,
    earlier: &[u8],
) -> Result<Vec<u8>> {
    let mut earlier = ZipArchive::new(Cursor::new(earlier)).ok();
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // With a fixed time, the same contents give the same bytes.
    let options = SimpleFileOptions::default().last_modified_time(DateTime::DEFAULT);
    for file in files {
        let (name, bytes) = file?;
        let mut checksum = flate2::Crc::new();
        checksum.update(&bytes);
        let old = earlier.as_mut().and_then(|old| old.by_index_raw(old.index_for_name(name)?).ok());
        match old.filter(|old| (old.size(), old.crc32()) == (bytes.len() as u64, checksum.sum())) {
            Some(unchanged) => zip.raw_copy_file(unchanged)?,
            None => {
                zip.start_file(name, options)?;
                zip.write_all(&bytes)?;
            }
        }
    }
    Ok(zip.finish()?.into_inner())
}
