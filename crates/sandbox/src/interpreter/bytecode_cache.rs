//! Keeps the compiled package between commands, since compiling it takes many Python starts.
//!
//! Nothing depends on the cache: Python compiles whatever it does not find, or cannot use.

use std::fs::{self, DirBuilder, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sha2::{Digest, Sha256};

const PREFIX: &str = "runner-";

/// Python uses a compiled file only while its source has the time that it had then.
pub fn source_time() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000)
}

pub struct BytecodeCache {
    /// Its name holds a hash of the sources, and it has the files of each Python version.
    folder: PathBuf,
}

impl BytecodeCache {
    /// The user's cache for these named sources, unless someone else could write to it.
    pub fn open(sources: &[(&str, &str)]) -> Option<Self> {
        let named = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
        let usual = || Some(PathBuf::from(std::env::var_os("HOME")?).join(".cache"));
        Self::open_in(&named.filter(|path| path.is_absolute()).or_else(usual)?, sources)
    }

    fn open_in(caches: &Path, sources: &[(&str, &str)]) -> Option<Self> {
        let ours = caches.join("grader");
        // Root must leave nothing in the home of the user who called `sudo`.
        let is_private = |folder: &Path| {
            let me = rustix::process::geteuid().as_raw();
            folder.metadata().is_ok_and(|about| about.uid() == me && about.mode() & 0o002 == 0)
        };
        is_private(caches.ancestors().find(|folder| folder.exists())?).then_some(())?;
        DirBuilder::new().recursive(true).mode(0o700).create(&ours).ok()?;
        let mut hash = Sha256::new();
        sources.iter().for_each(|(name, text)| hash.update([name, "\0", text, "\0"].concat()));
        let hash: String = hash.finalize()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
        is_private(&ours).then(|| Self { folder: ours.join(format!("{PREFIX}{hash}")) })
    }

    /// Fills the `__pycache__` of one part of the package, for every user to read.
    pub fn restore(&self, part: &Path, compiled: &Path) -> io::Result<()> {
        let entries = fs::read_dir(self.place_of(part))?;
        fs::create_dir(compiled)?;
        fs::set_permissions(compiled, Permissions::from_mode(0o755))?;
        for entry in entries {
            let entry = entry?;
            let copy = compiled.join(entry.file_name());
            // Python would stop at half a file, as a full disk could leave.
            fs::copy(entry.path(), &copy).inspect_err(|_| drop(fs::remove_file(&copy)))?;
        }
        Ok(())
    }

    /// Keeps what is new in a `__pycache__`. Call it before any submission has run.
    pub fn save(&self, part: &Path, compiled: &Path) -> io::Result<()> {
        let caches = self.folder.parent().unwrap_or(&self.folder);
        if fs::create_dir(&self.folder).is_ok() {
            self.remove_other_versions(caches)?;
        }
        fs::create_dir_all(self.place_of(part))?;
        for entry in fs::read_dir(compiled)? {
            let entry = entry?;
            let kept = self.place_of(part).join(entry.file_name());
            if !kept.exists() {
                let copy = tempfile::NamedTempFile::new_in(caches)?;
                fs::copy(entry.path(), &copy)?;
                copy.as_file().sync_data()?;
                copy.persist(kept)?;
            }
        }
        Ok(())
    }

    fn place_of(&self, part: &Path) -> PathBuf {
        self.folder.join(part).join("__pycache__")
    }

    fn remove_other_versions(&self, caches: &Path) -> io::Result<()> {
        let is_stale = |entry: &fs::DirEntry| {
            let age =
                entry.metadata().and_then(|about| about.modified()).map(|time| time.elapsed());
            entry.file_name().to_string_lossy().starts_with(PREFIX)
                && matches!(age, Ok(Ok(age)) if age > Duration::from_hours(24))
        };
        let mut stale = fs::read_dir(caches)?.flatten().filter(is_stale);
        stale.try_for_each(|entry| fs::remove_dir_all(entry.path()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn compiled_files_come_back_only_for_the_same_sources_and_from_a_private_folder() {
        let home = tempfile::tempdir().unwrap();
        let open = |text| BytecodeCache::open_in(&home.path().join(".cache"), &[("a.py", text)]);
        let [first, second, third] = ["1", "2", "3"].map(|name| home.path().join(name));
        let part = Path::new("runner");
        fs::create_dir(&first).unwrap();
        fs::write(first.join("a.pyc"), "compiled").unwrap();
        open("pass").unwrap().save(part, &first).unwrap();

        open("pass").unwrap().restore(part, &second).unwrap();
        assert_eq!(fs::read(second.join("a.pyc")).unwrap(), b"compiled");
        assert!(open("exit").unwrap().restore(part, &third).is_err() && !third.exists());
        fs::set_permissions(home.path().join(".cache"), Permissions::from_mode(0o777)).unwrap();
        assert!(open("pass").is_none());
    }
}
