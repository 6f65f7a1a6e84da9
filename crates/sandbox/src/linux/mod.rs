//! Everything that only Linux has. `elsewhere.rs` stands in for it on other systems.

mod bubblewrap;
mod file_access;
mod keeper;
mod procfs;
mod system_calls;
mod waiting;

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::path::Path;

use anyhow::{Context, Result};
use rustix::fs::{Mode, OFlags};
use rustix::process::{self, DumpableBehavior, Pid, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use super::plan::Plan;
use super::unsafe_calls;

pub use bubblewrap::bubblewrap;
pub use keeper::Keeper;
pub use procfs::{best_detection, distinct_memory_bytes, only_child, threads_on_machine, usage};
pub use waiting::{can_see_system_calls, reading};

/// No process has this id. `python/server.py` puts a run's own in its place.
const OWN_ID: u32 = 0x7fff_fffe;
const USUAL_PIPE_BYTES: usize = 1 << 16;

/// Makes the launcher inherit the run's orphans, and closes its memory to a program of its user.
pub fn become_supervisor() -> Result<()> {
    // Sandboxed kernels may lack these two. Ending the process group works there too.
    let _ = process::set_child_subreaper(Some(process::getpid()));
    // If the machine runs out of memory, the run must be the one to go, not the grader.
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
    Ok(process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?)
}

/// Applies the plan's layers to this process, which is about to become the program.
pub fn confine(plan: &Plan) -> Result<()> {
    // The rules are made first, while we can still open every path that the rules name.
    let rules = plan.layers.landlock.then(|| file_access::rules(plan)).transpose()?;
    if let Some(user) = plan.user {
        unsafe_calls::become_user(user).context("cannot change to an unprivileged user")?;
    }
    if plan.portable {
        return Ok(());
    }
    unsafe_calls::fix_addresses();
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    thread::set_no_new_privs(true)?;
    if plan.layers.landlock || plan.layers.bubblewrap {
        let none = CapabilitySet::empty();
        thread::set_capabilities(
            None,
            CapabilitySets { effective: none, permitted: none, inheritable: none },
        )?;
    }
    if let Some(rules) = rules {
        file_access::enforce(rules)?;
    }
    if plan.layers.seccomp {
        let mut filters = vec![system_calls::common_filter(plan.layers.bubblewrap)?];
        // Each run of a fork server adds the second filter for itself.
        if !plan.is_server {
            filters.push(system_calls::run_filter(&run(plan, std::process::id(), None))?);
        }
        for filter in filters {
            seccompiler::apply_filter(&filter).context("cannot filter system calls")?;
        }
    }
    Ok(())
}

/// The second system call filter as the kernel takes it, with a stand-in for the run's own id.
pub fn filter_for_forked_runs(plan: &Plan, server: Pid) -> Result<Vec<u8>> {
    let filter = system_calls::run_filter(&run(plan, OWN_ID, Some(server.as_raw_pid())))?;
    let bytes = |step: &seccompiler::sock_filter| {
        [&step.code.to_ne_bytes()[..], &[step.jt, step.jf], &step.k.to_ne_bytes()].concat()
    };
    Ok(filter.iter().flat_map(bytes).collect())
}

fn run(plan: &Plan, id: u32, server: Option<i32>) -> system_calls::Run {
    let layers = plan.layers;
    let signals_confined =
        layers.bubblewrap || layers.user || (layers.landlock && file_access::confines_signals());
    system_calls::Run { id, server, in_namespaces: layers.bubblewrap, signals_confined }
}

/// Opens a folder for the program to inherit, in a way that leaves it no position or lock to share.
pub fn open_for_program(folder: &Path) -> io::Result<OwnedFd> {
    Ok(rustix::fs::open(folder, OFlags::PATH, Mode::empty())?)
}

pub fn reset_pipe(pipe: BorrowedFd) -> io::Result<()> {
    rustix::pipe::fcntl_setpipe_size(pipe, USUAL_PIPE_BYTES)?;
    Ok(())
}
