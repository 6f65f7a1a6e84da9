//! Reads the processes and threads of a run from /proc.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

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

    fn children(self) -> Option<Vec<u32>> {
        Some(self.read("children")?.split_whitespace().filter_map(|id| id.parse().ok()).collect())
    }

    /// The letter that `ps` shows.
    pub fn state(self) -> Option<char> {
        self.read("stat")?.rsplit_once(") ")?.1.chars().next()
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
    let load = fs::read_to_string("/proc/loadavg").ok()?;
    load.split_once('/')?.1.split(' ').next()?.parse().ok().filter(|count| *count > 0)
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
    let mut ticks = Account::of(tree.launcher).map_or(0, |account| account.ended_children_ticks);
    for &process in &usage.processes {
        if let Some(account) = Account::of(process) {
            ticks += account.own_ticks + account.ended_children_ticks;
            usage.memory_bytes += account.resident_bytes;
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
            .or_else(|| Some(Account::of(process)?.resident_bytes))
    };
    Some(processes.iter().filter_map(bytes).sum())
}

fn proportional_bytes(process: u32) -> Option<u64> {
    let rollup = main_thread(process).read("smaps_rollup")?;
    let kilobytes: u64 = rollup.split_once("\nPss:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes << 10)
}

struct Account {
    own_ticks: u64,
    ended_children_ticks: u64,
    resident_bytes: u64,
}

impl Account {
    fn of(process: u32) -> Option<Self> {
        let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<_> = stat.rsplit_once(") ")?.1.split(' ').collect();
        // Numbered as in proc_pid_stat(5), where the first two come before the bracket.
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        Some(Self {
            own_ticks: field(14)? + field(15)?,
            ended_children_ticks: field(16)? + field(17)?,
            resident_bytes: field(24)? * rustix::param::page_size() as u64,
        })
    }
}

fn unnamed_file_bytes(process: u32) -> u64 {
    let descriptors = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
    let files = descriptors.filter_map(|entry| Path::metadata(&entry.path()).ok());
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| file.len()).sum()
}
