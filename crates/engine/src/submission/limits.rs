//! Every bound on a submission. `docs/submissions.md` states them.

pub const MEGABYTE: u64 = 1 << 20;

// Beyond these a submission is refused. Clutter counts towards the last three only.
pub const FILES: usize = 5_000;
pub const FOLDER_DEPTH: usize = 32;
pub const PATH_BYTES: usize = 512;
pub const NAME_BYTES: usize = 255;
pub const UNPACKED_BYTES: u64 = 256 * MEGABYTE;
/// Entries held while we learn which folders are virtual environments.
pub const LISTED_ENTRIES: usize = 50_000;
pub const ENTRIES_WITH_CLUTTER: usize = 250_000;
/// A tar has no index, so its clutter must be decompressed too. Each tar is read twice.
pub const TAR_BYTES: u64 = 1024 * MEGABYTE;

// Beyond these, files are left out, largest first.
pub const FILE_BYTES: u64 = 8 * MEGABYTE;
pub const BYTES_IN_MEMORY: u64 = 32 * MEGABYTE;
pub const INNER_ARCHIVES: usize = 16;
pub const INNER_ARCHIVE_BYTES: u64 = 128 * MEGABYTE;
pub const NESTING: usize = 2;
/// Helpers are copied for every run.
pub const HELPERS: usize = 200;
pub const HELPER_BYTES: u64 = 8 * MEGABYTE;

pub fn in_megabytes(bytes: u64) -> String {
    format!("{} MB", bytes / MEGABYTE)
}
