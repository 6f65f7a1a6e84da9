//! The scratch folder of one run: the only place where the program may write.

use std::fs::{self, File, OpenOptions, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, PermissionsExt, lchown};
use std::path::{Component, Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::Fixture;
use engine::folder::Folder;
use engine::scratch;

/// What the disk limit charges for an entry, however small, so that it bounds their number too.
const SMALLEST_ENTRY: u64 = 4096;

/// The kernel's clock for files may tick this seldom.
const FILE_CLOCK_TICK: Duration = Duration::from_millis(10);
const MOST_LISTED: usize = 1000;

/// Every entry of a workspace, with the time since 1970 at which anything about it last changed.
#[derive(PartialEq)]
pub struct Listing(Vec<(PathBuf, Duration)>);

impl Listing {
    /// Whether any change from now on is sure to give another listing.
    pub fn is_settled(&self) -> bool {
        let now = UNIX_EPOCH.elapsed().unwrap_or_default();
        self.0.iter().all(|(_, changed)| *changed + FILE_CLOCK_TICK < now)
    }
}

pub struct Workspace {
    folder: TempDir,
}

impl Workspace {
    pub fn create(parent: &Path) -> Result<Self> {
        let folder = scratch::folder_in(parent)
            .with_context(|| format!("cannot make a scratch folder in {}", parent.display()))?;
        Ok(Self { folder })
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    pub fn working_folder(&self) -> PathBuf {
        self.root().join("submission")
    }

    /// Absolute fixtures lie under this folder, by their whole path.
    pub fn fixture_folder(&self) -> PathBuf {
        self.root().join("fixtures")
    }

    pub fn place_of(&self, fixture: &Fixture) -> PathBuf {
        match fixture.is_absolute() {
            true => self.fixture_folder().join(fixture.path.trim_start_matches('/')),
            false => self.working_folder().join(&fixture.path),
        }
    }

    pub fn fill(&self, submission: Option<&Folder>, fixtures: &[Fixture]) -> Result<()> {
        let working = self.working_folder();
        fs::create_dir(&working).context("cannot make the working folder")?;
        for (name, bytes) in submission.into_iter().flat_map(Folder::files) {
            write_runnable(&working, name, bytes).with_context(|| format!("cannot copy {name}"))?;
        }
        for fixture in fixtures {
            check_fixture_path(fixture)?;
            write_over(&self.place_of(fixture), fixture.content.as_bytes())
                .with_context(|| format!("cannot write the fixture {}", fixture.path))?;
        }
        Ok(())
    }

    /// Removes all that is in the folder. No process of a run may be alive.
    pub fn empty(&self) -> Result<()> {
        fs::set_permissions(self.root(), Permissions::from_mode(0o700))?;
        for entry in fs::read_dir(self.root())? {
            let entry = entry?;
            match entry.file_type()?.is_dir() {
                true => fs::remove_dir_all(entry.path())?,
                false => fs::remove_file(entry.path())?,
            }
        }
        // Some file systems never shrink a folder, so its size would show what it once held.
        ensure!(self.root().metadata()?.len() <= SMALLEST_ENTRY, "the scratch folder has grown");
        Ok(())
    }

    pub fn hand_to(&self, user: u32) -> io::Result<()> {
        // The top folder goes last: until then nobody else can put a link in our way.
        for entry in WalkDir::new(self.root()).contents_first(true) {
            lchown(entry?.path(), Some(user), Some(user))?;
        }
        Ok(())
    }

    /// `None` if there is too much to list, or something that we cannot look into.
    pub fn listing(&self) -> Option<Listing> {
        let entries = WalkDir::new(self.root()).into_iter().enumerate().map(|(index, entry)| {
            let entry = entry.ok().filter(|_| index < MOST_LISTED)?;
            let about = fs::symlink_metadata(entry.path()).ok()?;
            let changed = Duration::new(about.ctime().try_into().ok()?, about.ctime_nsec() as u32);
            Some((entry.into_path(), changed))
        });
        entries.collect::<Option<_>>().map(Listing)
    }

    /// The bytes in use, counted no further than just past `enough`.
    pub fn size(&self, enough: u64) -> u64 {
        let mut total = 0;
        for entry in WalkDir::new(self.root()) {
            total += match entry.and_then(|entry| entry.metadata()) {
                Ok(metadata) => metadata.len().max(SMALLEST_ENTRY),
                Err(error)
                    if error.io_error().is_some_and(|e| e.kind() == io::ErrorKind::NotFound) =>
                {
                    0
                }
                // A folder that we cannot look into could hide any amount.
                Err(_) => return u64::MAX,
            };
            if total > enough {
                break;
            }
        }
        total
    }

    /// Removes the random part of this folder's name from text, so that reports repeat.
    pub fn disguise(&self, text: &str) -> String {
        text.replace(&*self.fixture_folder().to_string_lossy(), "")
            .replace(&*self.root().to_string_lossy(), "/scratch")
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        scratch::remove(self.root());
    }
}

pub fn check_fixture_path(fixture: &Fixture) -> Result<()> {
    let path = Path::new(&fixture.path);
    ensure!(
        path.file_name().is_some() && !path.components().any(|part| part == Component::ParentDir),
        "the fixture path {:?} must name a file, without `..`",
        fixture.path
    );
    Ok(())
}

/// Writes a file, removing whatever the student had in its way.
fn write_over(path: &Path, content: &[u8]) -> io::Result<()> {
    if let Some(file) = path.ancestors().find(|place| place.is_file()) {
        fs::remove_file(file)?;
    } else if path.is_dir() {
        fs::remove_dir_all(path)?;
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    File::create_new(path)?.write_all(content)
}

/// Every copy may be run: archives lose the bit, and a sandboxed linker cannot always set it.
fn write_runnable(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    // Folders are made one level at a time, so that a scratch folder that Ctrl-C removed stays gone.
    for parent in name.match_indices('/').map(|(end, _)| folder.join(&name[..end])) {
        if !parent.is_dir() {
            fs::create_dir(parent)?;
        }
    }
    let to = folder.join(name);
    let mut copy =
        OpenOptions::new().write(true).create(true).truncate(true).mode(0o755).open(&to)?;
    copy.write_all(bytes)?;
    // A launcher that another thread is starting may briefly share `copy`, and a file that is
    // open for writing cannot be run. The second lock waits until the last sharer has let go.
    if copy.lock().is_ok() {
        drop(copy);
        File::open(to)?.lock_shared()?;
    }
    Ok(())
}
