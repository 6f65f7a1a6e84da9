//! Keeps track of scratch folders and launchers, so that none outlives the grader.

use std::fs::{self, Permissions};
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::net::Shutdown;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, Weak};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

/// Starts the name of every scratch folder of this process, and of no other.
static PREFIX: LazyLock<String> =
    LazyLock::new(|| format!("grader-{:08x}-", RandomState::new().hash_one(0) as u32));

/// An interrupt takes this for writing and never gives it back.
static RUNNING: RwLock<()> = RwLock::new(());

static LAUNCHERS: Mutex<Vec<(Child, Weak<UnixStream>)>> = Mutex::new(Vec::new());

/// Blocks for good once the grader is interrupted, so that nothing new is made or reported.
pub fn unless_interrupted() -> RwLockReadGuard<'static, ()> {
    RUNNING.read().unwrap_or_else(PoisonError::into_inner)
}

fn launchers() -> MutexGuard<'static, Vec<(Child, Weak<UnixStream>)>> {
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A private temporary folder that an interrupt removes too.
pub fn scratch_folder() -> io::Result<TempDir> {
    scratch_folder_in(&std::env::temp_dir())
}

pub fn scratch_folder_in(parent: &Path) -> io::Result<TempDir> {
    let _running = unless_interrupted();
    tempfile::Builder::new()
        .prefix(&*PREFIX)
        .permissions(Permissions::from_mode(0o700))
        .tempdir_in(parent)
}

/// The usual place for temporary folders, and one that every user can reach.
pub fn scratch_parents() -> [PathBuf; 2] {
    [std::env::temp_dir(), "/tmp".into()]
}

/// Starts a launcher, which ends its run when `control` closes, and returns its process id.
pub fn spawn_launcher(command: &mut Command, control: &Arc<UnixStream>) -> io::Result<u32> {
    let _running = unless_interrupted();
    let child = command.spawn()?;
    let id = child.id();
    let mut launchers = launchers();
    // Reaped here, so that no run waits for the kernel to take its namespaces apart.
    launchers.retain_mut(|(child, control)| {
        control.strong_count() > 0 || matches!(child.try_wait(), Ok(None))
    });
    launchers.push((child, Arc::downgrade(control)));
    Ok(id)
}

/// Waits for the launchers whose runs are over.
pub fn reap_launchers() {
    launchers().retain_mut(|(child, control)| {
        control.strong_count() > 0 || child.kill().and_then(|()| child.wait()).is_err()
    });
}

/// Makes Ctrl-C, SIGTERM and a hang-up leave no process and no scratch folder.
pub fn end_runs_on_interrupt() {
    // Without the handler runs still end with the grader; only their folders would stay.
    let Ok(mut signals) = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up())) else {
        return;
    };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            let _stopped = RUNNING.write();
            end_all_runs();
            remove_all_scratch();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
}

/// Under `nohup`, which sends the output elsewhere, a hang-up must stay ignored.
fn hang_up() -> Option<i32> {
    io::IsTerminal::is_terminal(&io::stderr()).then_some(SIGHUP)
}

fn end_all_runs() {
    let mut launchers = launchers();
    for control in launchers.iter().filter_map(|(_, control)| control.upgrade()) {
        let _ = control.shutdown(Shutdown::Write);
    }
    for (child, _) in launchers.iter_mut() {
        let _ = child.wait();
    }
}

fn remove_all_scratch() {
    // Other threads may still be filling a folder, so one pass is not always enough.
    for parent in scratch_parents().iter().cycle().take(10) {
        for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(&*PREFIX) {
                remove_folder(&entry.path());
            }
        }
    }
}

/// Removes a folder in which a program may have made locked or very deep folders.
pub fn remove_folder(folder: &Path) {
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
