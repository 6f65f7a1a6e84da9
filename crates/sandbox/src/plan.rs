//! What the grader and a launcher say to each other.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::layers::Layers;
use engine::runner::Limits;

/// The runner's events go to descriptor 3, and the plan's `open_folders` follow.
pub const FIRST_OPEN_FOLDER: usize = 4;

/// After the plan, this byte asks a fork server's launcher for a run.
pub const START_RUN: u8 = b'+';
/// This byte ends that run, and leaves the server alive.
pub const END_RUN: u8 = b'-';

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub command: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub working_folder: PathBuf,
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Folders to hand over as open descriptors, since the user cannot walk to them.
    pub open_folders: Vec<PathBuf>,
    pub sends_events: bool,
    /// The command is a fork server, and each of its children is one run.
    pub is_server: bool,
    /// The program reserves terabytes that it never uses, so only the audit limits its memory.
    pub reserves_memory: bool,
    /// Bubblewrap shows `private_tmp` at /tmp.
    pub has_private_tmp: bool,
    pub user: Option<u32>,
    pub layers: Layers,
    pub portable: bool,
    pub limits: Limits,
    /// The kernel counts all of a user's processes, so this may exceed the run's own limit.
    pub user_processes: Option<u64>,
}

impl Plan {
    /// Python's runner sends paths in /tmp to this folder too.
    pub fn private_tmp(&self) -> PathBuf {
        self.writable.join("tmp")
    }
}

/// A launcher sends each of these as one line of JSON.
#[derive(Serialize, Deserialize)]
pub enum Notice {
    Started,
    Failed(String),
    /// The command itself is missing, or is no program.
    NotRunnable(String),
    /// This and the next come only once every process of the run is gone.
    Exited(i32),
    Signalled(i32),
    /// The fork server is the only process in the sandbox, and is ready for a run.
    Idle,
}
