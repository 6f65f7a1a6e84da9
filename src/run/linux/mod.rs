//! Everything that only Linux has. `elsewhere.rs` stands in for it on other systems.

mod bubblewrap;
mod file_access;
mod procfs;
mod system_calls;
mod waiting;

use anyhow::{Context, Result};
use rustix::process::{self, DumpableBehavior, Signal};
use rustix::thread::{self, CapabilitySet, CapabilitySets};

use super::launcher::Plan;
use super::unsafe_calls;

pub use bubblewrap::bubblewrap;
pub use procfs::{best_detection, distinct_memory_bytes, only_child, threads_on_machine, usage};
pub use waiting::{can_see_system_calls, reading};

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
    // Made first, while we can still open every path that the rules name.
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
        let signals_confined = plan.layers.bubblewrap
            || plan.layers.user
            || (plan.layers.landlock && file_access::confines_signals());
        system_calls::filter(plan.layers.bubblewrap, signals_confined)
            .context("cannot filter system calls")?;
    }
    Ok(())
}
