//! Reads the processes and threads of a run from /proc.
//!
//! `procfs-core` parses the files, and we open them by path. The `procfs` crate itself holds a
//! descriptor for each thread, so a program with many threads could use up ours.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use procfs_core::process::{SmapsRollup, Stat};
use procfs_core::{FromRead, LoadAverage};

use crate::observation::{Detection, Tree, Usage};
use crate::unsafe_calls::with_file_access_of;

/// A walk stops here, so that a program that forks without end cannot keep it going.
const MOST_THREADS: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
pub struct Thread {
    pub process: u32,
    id: u32,
}

impl Thread {
    pub fn path(self, file: &str) -> String {
        format!("/proc/{}/task/{}/{file}", self.process, self.id)
    }

    pub fn read(self, file: &str) -> Option<String> {
        // A process may give itself a name that is no UTF-8.
        Some(String::from_utf8_lossy(&fs::read(self.path(file)).ok()?).into_owned())
    }

    pub fn parse<T: FromRead>(self, file: &str) -> Option<T> {
        T::from_file(self.path(file)).ok()
    }

    fn children(self) -> Option<Vec<u32>> {
        Some(self.read("children")?.split_whitespace().filter_map(|id| id.parse().ok()).collect())
    }

    /// The letter that `ps` shows.
    pub fn state(self) -> Option<char> {
        self.parse("stat").map(|stat: Stat| stat.state)
    }
}

fn main_thread(process: u32) -> Thread {
    Thread { process, id: process }
}

/// gVisor, for one, has a /proc without the files that we need.
pub fn best_detection() -> Detection {
    match main_thread(std::process::id()).children() {
        Some(_) => Detection::SystemCalls,
        None => Detection::Portable,
    }
}

pub fn only_child(parent: u32) -> Option<u32> {
    main_thread(parent).children()?.first().copied()
}

pub fn threads_on_machine() -> Option<u64> {
    Some(LoadAverage::from_file("/proc/loadavg").ok()?.max.into()).filter(|count| *count > 0)
}

/// Every thread of every process of the run.
pub fn threads_of(tree: Tree) -> Option<Vec<Thread>> {
    let mut pending = main_thread(tree.launcher).children()?;
    if let Some(server) = tree.server {
        pending.retain(|process| *process != server);
        pending.extend(main_thread(server).children().unwrap_or_default());
    }
    let mut threads = Vec::new();
    while threads.len() < MOST_THREADS
        && let Some(process) = pending.pop()
    {
        for entry in fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten() {
            if let Ok(id) = entry.file_name().to_string_lossy().parse() {
                let thread = Thread { process, id };
                pending.extend(thread.children().unwrap_or_default());
                threads.push(thread);
            }
        }
    }
    Some(threads)
}

pub fn usage(tree: Tree) -> Option<Usage> {
    let threads = threads_of(tree)?;
    let mut usage = Usage {
        threads: threads.len() as u64,
        running: threads.iter().any(|thread| matches!(thread.state(), Some('R' | 'D'))),
        processes: threads.iter().map(|thread| thread.process).collect(),
        ..Usage::default()
    };
    usage.processes.dedup();
    let mut ticks = stat_of(tree.launcher).map_or(0, |stat| ended_children_ticks(&stat));
    for &process in &usage.processes {
        if let Some(stat) = stat_of(process) {
            ticks += stat.utime + stat.stime + ended_children_ticks(&stat);
            usage.memory_bytes += resident_bytes(&stat);
            usage.unnamed_file_bytes += unnamed_file_bytes(process);
        }
    }
    usage.cpu_seconds = ticks as f64 / rustix::param::clock_ticks_per_second() as f64;
    Some(usage)
}

/// Counts a page that processes share once, where `usage` counts it for each. It is far slower.
pub fn distinct_memory_bytes(processes: &[u32], user: Option<u32>) -> Option<u64> {
    let bytes = |&process: &u32| {
        with_file_access_of(user, || proportional_bytes(process))
            .or_else(|| stat_of(process).as_ref().map(resident_bytes))
    };
    Some(processes.iter().filter_map(bytes).sum())
}

fn proportional_bytes(process: u32) -> Option<u64> {
    let rollup: SmapsRollup = main_thread(process).parse("smaps_rollup")?;
    rollup.memory_map_rollup.iter().next()?.extension.map.get("Pss").copied()
}

/// It sums all of the process's threads.
fn stat_of(process: u32) -> Option<Stat> {
    Stat::from_file(format!("/proc/{process}/stat")).ok()
}

fn ended_children_ticks(stat: &Stat) -> u64 {
    (stat.cutime + stat.cstime).unsigned_abs()
}

fn resident_bytes(stat: &Stat) -> u64 {
    stat.rss * rustix::param::page_size() as u64
}

fn unnamed_file_bytes(process: u32) -> u64 {
    let descriptors = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
    let files = descriptors.filter_map(|entry| Path::metadata(&entry.path()).ok());
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}
