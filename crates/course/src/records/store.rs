//! The grader's own records, in a folder beside the files for people.
//!
//! Every file arrives by a rename, so a kill at any moment leaves whole files or none.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::roster::Roster;
use super::sources::Sources;
use engine::result::{Grade, Verdict};
use repair::explain::{Diagnosis, Explanation};

/// It is not hidden, because CI services leave hidden folders out of their artifacts.
pub const RECORDS: &str = "grader-records";
pub const FORMAT: u32 = 1;
const ROSTER: &str = "roster.json";
const ERRORS: &str = "errors";
const UNFINISHED: &str = "unfinished";

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SavedResult {
    Graded(Box<Grade>),
    /// Our fault or the machine's, and why.
    Failed(String),
}

impl SavedResult {
    /// Why there is no mark, if there is none.
    pub fn fault(&self) -> Option<&str> {
        match self {
            SavedResult::Graded(grade) => grade
                .cases
                .iter()
                .find(|case| case.verdict == Verdict::Error)
                .map(|case| case.message.as_str()),
            SavedResult::Failed(cause) => Some(cause),
        }
    }

    /// A result that is not final is tried again by the next run.
    pub fn is_final(&self) -> bool {
        self.fault().is_none()
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    record: T,
}

pub struct Store {
    out: PathBuf,
    _locks: Vec<File>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    Alone,
    /// Alone, for a moment that others wait out, as when the marking server publishes.
    Briefly,
    /// Shards only add results, so they can share a folder.
    AsShard,
}

impl Store {
    pub fn is_in(folder: &Path) -> bool {
        folder.join(RECORDS).is_dir()
    }

    pub fn create(out: &Path, access: Access) -> Result<Store> {
        let records = out.join(RECORDS);
        let cannot_write = || format!("cannot write to {}", out.display());
        for folder in ["results", "sources", "explanations", ERRORS, UNFINISHED] {
            fs::create_dir_all(records.join(folder)).with_context(cannot_write)?;
        }
        let open =
            |name| File::options().read(true).append(true).create(true).open(records.join(name));
        let turn = open("turn.lock").with_context(cannot_write)?;
        let lock = open("lock").with_context(cannot_write)?;
        // Where there are no locks, nobody waits.
        let _ = turn.lock();
        ensure!(
            acquire(&lock, access),
            "another grader is at work in {}. Wait for it to finish",
            out.display()
        );
        if access != Access::AsShard {
            for leftover in fs::read_dir(records.join(UNFINISHED))? {
                fs::remove_file(leftover?.path()).with_context(cannot_write)?;
            }
        }
        let _locks = if access == Access::Briefly { vec![lock, turn] } else { vec![lock] };
        Ok(Store { out: out.to_owned(), _locks })
    }

    /// Opens the records for reading only.
    pub fn peek(out: &Path) -> Result<Store> {
        ensure!(
            Store::is_in(out),
            "{} holds no results: it has no {RECORDS} folder. Name the --out folder of `grader class`",
            out.display()
        );
        Ok(Store { out: out.to_owned(), _locks: Vec::new() })
    }

    pub fn out(&self) -> &Path {
        &self.out
    }

    pub fn record_path(&self, name: &str) -> PathBuf {
        self.out.join(RECORDS).join(name)
    }

    /// The class as the last whole run saw it.
    pub fn roster(&self) -> Result<Option<Roster>> {
        self.load(ROSTER)
    }

    pub fn save_roster(&self, roster: &Roster) -> Result<()> {
        self.save(ROSTER, roster)
    }

    /// A damaged result counts as none, and so is graded again.
    pub fn result(&self, key: &str) -> Option<SavedResult> {
        let from = |folder| self.load(&format!("{folder}/{key}.json")).ok().flatten();
        from(ERRORS).or_else(|| from("results"))
    }

    /// An error is never kept as a result. It is noted apart, only so that it can be reported.
    pub fn save_result(&self, key: &str, result: &SavedResult) -> Result<()> {
        let (kept, dropped) =
            if result.is_final() { ("results", ERRORS) } else { (ERRORS, "results") };
        // An explanation is of the result that it was found for.
        self.forget(&format!("explanations/{key}.json"))?;
        self.replace(&self.record_path(&format!("{kept}/{key}.json")), &encode(result)?)?;
        self.forget(&format!("{dropped}/{key}.json"))
    }

    /// The files behind the result with this key. Records from the first release have none.
    pub fn sources(&self, key: &str) -> Option<Sources> {
        self.load(&format!("sources/{key}.json")).ok().flatten()
    }

    pub fn save_sources(&self, key: &str, sources: &Sources) -> Result<()> {
        self.replace(&self.record_path(&format!("sources/{key}.json")), &encode(sources)?)
    }

    /// Any one submission's grade, which names the lab's cases and items.
    pub fn any_grade(&self, roster: &Roster) -> Option<Grade> {
        roster.submissions.iter().find_map(|entry| match self.result(&roster.key(entry))? {
            SavedResult::Graded(grade) => Some(*grade),
            SavedResult::Failed(_) => None,
        })
    }

    /// What `--explain` found for the result with this key.
    pub fn explanation(&self, key: &str) -> Option<Explanation> {
        self.load(&format!("explanations/{key}.json")).ok().flatten()
    }

    pub fn load<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>> {
        let path = self.record_path(name);
        let Some(bytes) = read_if_there(&path)? else {
            return Ok(None);
        };
        match serde_json::from_slice::<Versioned<T>>(&bytes) {
            Ok(Versioned { format: FORMAT, record }) => Ok(Some(record)),
            Ok(Versioned { format, .. }) => {
                bail!(
                    "{} is in format {format}, and this grader reads format {FORMAT}",
                    path.display()
                )
            }
            Err(cause) => bail!(
                "{} is damaged or from another version ({cause}). Delete it and run `grader class` again",
                path.display()
            ),
        }
    }

    pub fn save(&self, name: &str, record: &impl Serialize) -> Result<()> {
        let (path, bytes) = (self.record_path(name), encode(record)?);
        if fs::read(&path).is_ok_and(|old| old == bytes) {
            return Ok(());
        }
        self.replace_durably(&path, &bytes)
    }

    pub fn diagnoses(&self, key: &str) -> Vec<Diagnosis> {
        self.explanation(key).map(|explanation| explanation.diagnoses).unwrap_or_default()
    }

    pub fn save_explanation(&self, key: &str, explanation: &Explanation) -> Result<()> {
        self.replace(&self.record_path(&format!("explanations/{key}.json")), &encode(explanation)?)
    }

    pub fn forget(&self, name: &str) -> Result<()> {
        let path = self.record_path(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            other => other.with_context(|| format!("cannot remove {}", path.display())),
        }
    }

    pub fn replace(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes, |_| Ok(()))
    }

    /// Use this for what cannot be worked out again after a power cut.
    pub fn replace_durably(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.write(path, bytes, File::sync_all)
    }

    fn write(&self, path: &Path, bytes: &[u8], settle: fn(&File) -> io::Result<()>) -> Result<()> {
        let write = || -> io::Result<()> {
            let mut file = tempfile::Builder::new()
                .permissions(Permissions::from_mode(0o666))
                .tempfile_in(self.record_path(UNFINISHED))?;
            file.write_all(bytes)?;
            settle(file.as_file())?;
            file.persist(path)?;
            Ok(())
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }
}

pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

fn encode(record: &impl Serialize) -> Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Versioned { format: FORMAT, record })?)
}

/// Waits a moment, because the children of a killed grader can hold its lock while they die.
fn acquire(lock: &File, access: Access) -> bool {
    for _ in 0..40 {
        let attempt = match access {
            Access::Alone | Access::Briefly => lock.try_lock(),
            Access::AsShard => lock.try_lock_shared(),
        };
        // Some cluster file systems have no locks at all, which is no reason to refuse.
        if !matches!(attempt, Err(TryLockError::WouldBlock)) {
            return true;
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    false
}
