//! Reads a file that a program has written, without trusting anything on the way to it.

use std::fs::File;
use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::path::{Component, Path};

use anyhow::{Context, Result, ensure};
use rustix::fs::{Mode, OFlags};
use rustix::io::Errno;

use engine::runner::WrittenFile;

pub fn read(working_folder: &Path, path: &str) -> Result<WrittenFile> {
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
    (file.take(WrittenFile::LARGEST + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {path}"))?;
    Ok(match bytes.len() as u64 > WrittenFile::LARGEST {
        true => WrittenFile::TooLarge,
        false => WrittenFile::Bytes(bytes),
    })
}
