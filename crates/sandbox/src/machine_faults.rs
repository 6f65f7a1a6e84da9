//! Tells the machine's failures from the program's, so that neither costs a student a mark.

use std::fs::File;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use rustix::fs::{FallocateFlags, StatVfsMountFlags, fallocate, statvfs};
use rustix::io::Errno;
use rustix::process::{Resource, getrlimit};
use walkdir::WalkDir;

use engine::transcript::{Exception, Stop};

/// With less room than this, a small write may already have failed.
const LEAST_ROOM: u64 = 64 << 10;
const DISK_IS_FULL: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
const NEVER_OVERCOMMIT: &str = "2";
/// The exit statuses that a shell, `make` and most tools give for a program that will not start.
const COULD_NOT_RUN: [i32; 4] = [1, 2, 126, 127];

/// Fails if the machine may be why a turn printed `text` and stopped as it did. A program can print
/// anything, so its words only say what to measure. `allowed` is how many bytes it may write.
pub fn check_turn(text: &str, stop: &Stop, scratch: &Path, allowed: u64) -> Result<()> {
    let said = |words: &&str| match stop {
        Stop::Waiting | Stop::Exited(0) => false,
        Stop::Raised(error) if error.message.contains(words) => true,
        _ => text.contains(words),
    };
    let parent = scratch.parent().unwrap_or(scratch);
    let is_full = free_bytes(scratch).is_some_and(|free| free < LEAST_ROOM)
        || DISK_IS_FULL.iter().any(said) && !has_room(parent, allowed);
    ensure!(
        !is_full,
        "the disk that holds {} is full; make room on it, or set TMPDIR to another",
        parent.display()
    );
    if matches!(stop, Stop::Exited(status) if COULD_NOT_RUN.contains(status))
        && text.to_lowercase().contains("permission denied")
    {
        check_programs_can_run(parent)?;
    }
    Ok(())
}

/// A quota does not show in the free space, so the room is also claimed for a moment.
fn has_room(folder: &Path, bytes: u64) -> bool {
    let can_claim = |file: File| {
        let claimed = fallocate(file, FallocateFlags::empty(), 0, bytes);
        !matches!(claimed, Err(Errno::NOSPC | Errno::DQUOT))
    };
    free_bytes(folder).is_none_or(|free| free >= bytes)
        && tempfile::tempfile_in(folder).is_ok_and(can_claim)
}

/// Fails if a program could not reserve the terabytes that a sanitizer needs.
pub fn check_sanitizers_can_start() -> Result<()> {
    let is_limited = [Resource::As, Resource::Data].map(|it| getrlimit(it).current.is_some());
    let policy = std::fs::read_to_string("/proc/sys/vm/overcommit_memory").unwrap_or_default();
    ensure!(
        !is_limited.contains(&true) && policy.trim() != NEVER_OVERCOMMIT,
        "the program's sanitizer cannot work here; lift `ulimit -v` and `ulimit -d` and let the \
         kernel overcommit memory, or build it without the sanitizer"
    );
    Ok(())
}

pub fn check_programs_can_run(folder: &Path) -> Result<()> {
    ensure!(
        statvfs(folder).map_or(true, |disk| !disk.f_flag.contains(NO_PROGRAMS)),
        "{} is mounted noexec, so a compiled program cannot run there; set TMPDIR to a folder \
         that is not",
        folder.display()
    );
    Ok(())
}

/// Only Linux says through `statvfs` that a mount is noexec.
#[cfg(target_os = "linux")]
const NO_PROGRAMS: StatVfsMountFlags = StatVfsMountFlags::NOEXEC;
#[cfg(not(target_os = "linux"))]
const NO_PROGRAMS: StatVfsMountFlags = StatVfsMountFlags::from_bits_retain(1 << 63);

/// The room that is left for a user other than root, if the file system says.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let disk = statvfs(folder).ok().filter(|disk| disk.f_blocks > 0)?;
    let has_no_more_files = disk.f_files > 0 && disk.f_favail == 0;
    Some(if has_no_more_files { 0 } else { disk.f_bavail.saturating_mul(disk.f_frsize) })
}

/// Fails if the error names an installed package that a run's own user may not read.
pub fn check_libraries(error: &Exception, import_path: &[PathBuf]) -> Result<()> {
    for quoted in error.message.split('\'').skip(1).step_by(2) {
        for folder in import_path {
            let package = match (error.kind.as_str(), Path::new(quoted).strip_prefix(folder)) {
                ("PermissionError", Ok(inside)) => {
                    inside.iter().next().and_then(|top| top.to_str())
                }
                // Python takes a folder that it cannot read for an empty package.
                ("ModuleNotFoundError" | "ImportError" | "AttributeError", _) => Some(quoted),
                _ => None,
            };
            let Some(package) = package else { continue };
            let entries = folder.read_dir().into_iter().flatten().flatten();
            for entry in entries
                .filter(|entry| top_name(&entry.file_name().to_string_lossy()) == top_name(package))
            {
                let files = WalkDir::new(entry.path()).into_iter().flatten();
                let mut paths =
                    std::iter::once(folder.clone()).chain(files.map(|file| file.into_path()));
                if let Some(closed) = paths.find(|path| is_closed(path)) {
                    bail!(closed_library(&closed, folder));
                }
            }
        }
    }
    Ok(())
}

/// Names each folder of the import path that a run's own user cannot read at the top level.
pub fn closed_libraries(import_path: &[PathBuf]) -> Vec<String> {
    let first_closed = |folder: &PathBuf| {
        let mut entries = WalkDir::new(folder).max_depth(1).into_iter().flatten();
        entries
            .find(|entry| is_closed(entry.path()))
            .map(|entry| closed_library(entry.path(), folder))
    };
    import_path.iter().filter_map(first_closed).collect()
}

fn closed_library(path: &Path, folder: &Path) -> String {
    format!(
        "programs run as an unprivileged user, who cannot read {}; open it with `chmod -R a+rX {}`",
        path.display(),
        folder.display()
    )
}

/// Python does without its caches, so they do not count.
fn is_closed(path: &Path) -> bool {
    let needed = |is_folder| if is_folder { 0o005 } else { 0o004 };
    !path.iter().any(|part| part == "__pycache__")
        && path.metadata().is_ok_and(|about| !about.mode() & needed(about.is_dir()) != 0)
}

fn top_name(module_or_file: &str) -> &str {
    module_or_file.split('.').next().unwrap_or_default()
}
