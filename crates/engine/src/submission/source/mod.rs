//! Folders, zips and tars behind one interface: a walk over entries that trusts none of them.

mod folder;
mod memory;
mod tar;
mod zip;
mod zip_index;

use std::io::{self, Read, Seek, Write};

pub use self::{
    folder::{Folder, unreadable},
    memory::Memory,
    tar::Tar,
    zip::Zip,
    zip_index::ZipIndex,
};
use super::Problem;
use super::names::{extension, shown};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    Link,
    Special,
}

pub struct Entry<'a> {
    /// As the source spells it, so it may point anywhere.
    pub name: &'a str,
    pub kind: Kind,
    /// As the source declares it.
    pub size: u64,
    /// Copies out exactly `size` bytes, or fails.
    pub copy_to: &'a mut dyn FnMut(&mut dyn Write) -> Result<(), Problem>,
}

pub type Visit<'a> = &'a mut dyn FnMut(Entry) -> Result<(), Problem>;

pub trait Source {
    /// Visits every entry, in the same order each time.
    fn walk(&mut self, visit: Visit) -> Result<(), Problem>;

    fn is_archive(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Zip,
    Tar,
    TarGz,
    Unsupported,
}

impl Format {
    pub fn from_name(name: &str) -> Option<Self> {
        match extension(name).as_str() {
            "zip" => Some(Self::Zip),
            "tar" => Some(Self::Tar),
            "gz" | "tgz" => Some(Self::TarGz),
            "rar" | "7z" | "xz" | "bz2" | "zst" => Some(Self::Unsupported),
            _ => None,
        }
    }

    /// The first bytes outrank the name: Safari unpacks a `.tar.gz` halfway, and people rename files.
    pub fn detect(name: &str, file: &mut (impl Read + Seek)) -> io::Result<Option<Self>> {
        const ZIPS_IN_DISGUISE: [&str; 6] = ["docx", "jar", "odt", "pages", "pptx", "xlsx"];
        const TAR_MARK_OFFSET: usize = 257;
        let mut start = Vec::new();
        file.by_ref().take(512).read_to_end(&mut start)?;
        file.rewind()?;
        Ok(match start.as_slice() {
            _ if ZIPS_IN_DISGUISE.contains(&extension(name).as_str()) => None,
            [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..] => Some(Self::Zip),
            [0x1f, 0x8b, ..] => Some(Self::TarGz),
            _ => match start.get(TAR_MARK_OFFSET..) {
                Some([b'u', b's', b't', b'a', b'r', 0, ..]) => Some(Self::Tar),
                Some([b'u', b's', b't', b'a', b'r', b' ', b' ', 0, ..]) => Some(Self::Tar),
                _ => Self::from_name(name),
            },
        })
    }
}

pub fn is_archive(name: &str) -> bool {
    Format::from_name(name).is_some()
}

/// Reads one byte more than was declared, which exposes a false size and runs the checksum.
fn copy_exactly(reader: impl Read, size: u64, writer: &mut dyn Write) -> io::Result<()> {
    if io::copy(&mut reader.take(size.saturating_add(1)), writer)? == size {
        Ok(())
    } else {
        Err(io::Error::other("its size is not the one recorded"))
    }
}

/// An error from the system is the machine's; one from a decoder is the archive's.
fn blame_archive(archive: &str, entry: Option<&str>, error: io::Error) -> Problem {
    let archive = shown(archive);
    // A damaged offset makes the system call a seek invalid.
    if error.raw_os_error().is_some() && error.kind() != io::ErrorKind::InvalidInput {
        return Problem::Machine(
            anyhow::Error::new(error).context(format!("cannot unpack {archive}")),
        );
    }
    let place = entry.map(|entry| format!("{}: ", shown(entry))).unwrap_or_default();
    Problem::Refused(format!(
        "{archive} is damaged or cannot be opened ({place}{}). \
         Pack your files again, as an ordinary zip, and hand that in.",
        shown(&error.to_string())
    ))
}
