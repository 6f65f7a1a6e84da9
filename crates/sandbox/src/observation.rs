//! What can be seen of a run from outside, as plain data.

/// Says which processes belong to a run: all that descend from its launcher, but for a fork server.
#[derive(Clone, Copy)]
pub struct Tree {
    pub launcher: u32,
    pub server: Option<u32>,
}

impl Tree {
    pub fn under(launcher: u32) -> Self {
        Self { launcher, server: None }
    }
}

#[derive(Default)]
pub struct Usage {
    pub processes: Vec<u32>,
    pub threads: u64,
    /// Some thread is computing, or would be if it had a core.
    pub running: bool,
    pub cpu_seconds: f64,
    pub memory_bytes: u64,
    /// These are in open files that have no name, which a walk of the scratch folder misses.
    pub unnamed_file_bytes: u64,
}

/// How we learn that a program waits for input.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Detection {
    /// The kernel says which system call each thread is in.
    SystemCalls,
    /// The Python runner signals it, or else a quiet period shows it. /proc says who is running.
    ProcessStates,
    /// This is the same, with `ps` in place of /proc.
    Portable,
}

/// Whether the kernel says that a run is reading its terminal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "Only Linux can say."))]
pub enum Reading {
    No,
    /// It waits with a timeout, as an event loop does whether or not it wants input.
    Perhaps,
    Yes,
}
