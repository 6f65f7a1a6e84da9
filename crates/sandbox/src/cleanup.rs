//! Keeps track of launchers, so that no run and no scratch folder outlives the grader.

use std::io;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use engine::scratch::{self, unless_interrupted};

static LAUNCHERS: Mutex<Vec<(Child, Weak<UnixStream>)>> = Mutex::new(Vec::new());

fn launchers() -> MutexGuard<'static, Vec<(Child, Weak<UnixStream>)>> {
    LAUNCHERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts a launcher, which ends its run when `control` closes, and returns its process id.
pub fn spawn_launcher(command: &mut Command, control: &Arc<UnixStream>) -> io::Result<u32> {
    let _running = unless_interrupted();
    let child = command.spawn()?;
    let id = child.id();
    let mut launchers = launchers();
    // They are reaped here, so that no run waits for the kernel to take its namespaces apart.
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
            let _stopped = scratch::interrupt();
            end_all_runs();
            scratch::remove_all();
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
