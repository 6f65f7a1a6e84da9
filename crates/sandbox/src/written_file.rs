//! Reads a file that a program has written, without trusting anything on the way to it.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;
use walkdir::WalkDir;

use engine::folder::Folder;
use engine::runner::WrittenFile;

pub fn read(working_folder: &Path, path: &str) -> Result<WrittenFile> {
    read_up_to(WrittenFile::LARGEST, working_folder, path)
}

/// The plain files that a run has left. Their total size must have been checked.
pub fn read_all(working_folder: &Path) -> Result<Folder> {
    let mut folder = Folder::default();
    for entry in WalkDir::new(working_folder).follow_root_links(false).min_depth(1) {
        let entry = entry?;
        if let Some(path) = entry.path().strip_prefix(working_folder)?.to_str()
            && let WrittenFile::Bytes(bytes) = read_up_to(u32::MAX.into(), working_folder, path)?
        {
            folder.insert(path, bytes)?;
        }
    }
    Ok(folder)
}

fn read_up_to(largest: u64, working_folder: &Path, path: &str) -> Result<WrittenFile> {
    let parts = || Path::new(path).components().filter(|part| *part != Component::CurDir);
    ensure!(
        parts().next().is_some() && parts().all(|part| matches!(part, Component::Normal(_))),
        "the path {path:?} must name a file inside the working folder"
    );
    // The program may still be running, so each step is opened from the one before it.
    let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
    let opened = rustix::fs::open(working_folder, flags, Mode::empty()).and_then(|top| {
        parts().try_fold(top, |at, part| {
            rustix::fs::openat(at, part.as_os_str(), flags, Mode::empty())
        })
    });
    let file = match opened {
        Ok(descriptor) => File::from(descriptor),
        Err(Errno::NOENT | Errno::NOTDIR) => return Ok(WrittenFile::Missing),
        Err(Errno::LOOP | Errno::ACCESS | Errno::NXIO | Errno::OPNOTSUPP) => {
            return Ok(WrittenFile::NotPlain);
        }
        Err(error) => return Err(error).with_context(|| format!("cannot open {path}")),
    };
    let about = file.metadata()?;
    if !about.is_file() || about.nlink() > 1 {
        return Ok(WrittenFile::NotPlain);
    }
    let mut bytes = Vec::new();
    (file.take(largest + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {path}"))?;
    Ok(match bytes.len() as u64 > largest {
        true => WrittenFile::TooLarge,
        false => WrittenFile::Bytes(bytes),
    })
}
