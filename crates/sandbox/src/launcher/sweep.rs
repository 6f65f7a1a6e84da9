//! Ends the processes of a run.

use std::time::{Duration, Instant};

use rustix::process::{self, Pid, Signal, WaitOptions};

use crate::process_tree;

const LONGEST_SWEEP: Duration = Duration::from_secs(5);

/// On Linux orphans become our children, so having no child left means that none is alive.
/// Elsewhere, all that we can watch is the program's process group.
pub fn end_descendants(program: Pid) {
    let _ = process::kill_process_group(program, Signal::KILL);
    let start = Instant::now();
    while start.elapsed() < LONGEST_SWEEP {
        match process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => continue,
            Ok(None) => process_tree::descendants(std::process::id()).into_iter().for_each(kill),
            // The dead stay in the group until someone reaps them, which may be never.
            Err(_) if start.elapsed() > LONGEST_SWEEP / 5 => return,
            Err(_) if process::test_kill_process_group(program).is_err() => return,
            Err(_) => {}
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Kills a process, and the group that it leads if there is one.
fn kill(id: u32) {
    if let Some(pid) = Pid::from_raw(id as i32) {
        let _ = process::kill_process_group(pid, Signal::KILL);
        let _ = process::kill_process(pid, Signal::KILL);
    }
}
