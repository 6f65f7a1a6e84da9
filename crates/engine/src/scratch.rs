//! Scratch folders, made so that an interrupt can remove them all.

use std::fs::{self, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::{
    Condvar, LazyLock, Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard,
};

use tempfile::TempDir;

/// Starts the name of every scratch folder of this process, and of no other.
static PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("grader-{:08x}-", RandomState::new().hash_one(0) as u32));

/// An interrupt takes this for writing and never gives it back.
static RUNNING: RwLock<()> = RwLock::new(());

static DELAYS: Mutex<usize> = Mutex::new(0);
static DELAY_ENDED: Condvar = Condvar::new();

/// Makes an interrupt wait for some short work, which may go on making folders meanwhile. One thread
/// may take it and leave the work to another.
pub struct InterruptDelay(());

pub fn delay_interrupt() -> InterruptDelay {
    *delays() += 1;
    InterruptDelay(())
}

impl Drop for InterruptDelay {
    fn drop(&mut self) {
        *delays() -= 1;
        DELAY_ENDED.notify_all();
    }
}

fn delays() -> MutexGuard<'static, usize> {
    DELAYS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Blocks for good once the grader is interrupted, so that nothing new is made or reported.
pub fn unless_interrupted() -> RwLockReadGuard<'static, ()> {
    RUNNING.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn interrupt() -> RwLockWriteGuard<'static, ()> {
    drop(DELAY_ENDED.wait_while(delays(), |count| *count > 0));
    RUNNING.write().unwrap_or_else(PoisonError::into_inner)
}

/// A private temporary folder that an interrupt removes too.
pub fn folder() -> io::Result<TempDir> {
    folder_in(&std::env::temp_dir())
}

pub fn folder_in(parent: &Path) -> io::Result<TempDir> {
    let _running = unless_interrupted();
    tempfile::Builder::new()
        .prefix(&*PREFIX)
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(parent)
}

/// The usual place for temporary folders, and two that every user can reach.
pub fn parents() -> [PathBuf; 3] {
    [std::env::temp_dir(), "/tmp".into(), "/var/tmp".into()]
}

pub fn remove_all() {
    // Other threads may still be filling a folder, so one pass is not always enough.
    for parent in parents().iter().cycle().take(15) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&*PREFIX) {
                remove(&entry.path());
            }
        }
    }
}

/// Removes a folder in which a program may have made locked or very deep folders.
pub fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_ok() {
        return;
    }
    // Moving each subfolder up to the top keeps paths short and few descriptors open.
    let unlock = |path: &Path| fs::set_permissions(path, Permissions::from_mode(0o700));
    let _ = unlock(folder);
    let mut pending = vec![folder.to_owned()];
    let mut moved = 0;
    while let Some(next) = pending.pop() {
        let entries: Vec<_> = fs::read_dir(next).into_iter().flatten().flatten().collect();
        for entry in entries {
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                moved += 1;
                let top = folder.join(format!("{}{moved}", *PREFIX));
                if unlock(&entry.path()).and_then(|()| fs::rename(entry.path(), &top)).is_ok() {
                    pending.push(top);
                }
            }
        }
    }
    let _ = fs::remove_dir_all(folder);
}
