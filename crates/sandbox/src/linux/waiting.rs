//! Asks the kernel whether a run is waiting for its terminal.
//!
//! It is when some thread is blocked reading that terminal, no thread is running, and none ran
//! while we looked. Timing never decides the answer.

use std::fs::{self, File};
use std::os::unix::fs::{FileExt, FileTypeExt, MetadataExt};

use procfs_core::process::Syscall;

use super::procfs::{Thread, threads_of};
use crate::observation::{Reading, Tree};
use crate::terminal::Terminal;
use crate::unsafe_calls::with_file_access_of;

/// This is more than a program may have open.
const MOST_DESCRIPTORS: u64 = 1024;

pub fn can_see_system_calls(tree: Tree, user: Option<u32>) -> bool {
    let threads = threads_of(tree).unwrap_or_default();
    threads
        .first()
        .is_some_and(|thread| with_file_access_of(user, || thread.read("syscall").is_some()))
}

pub fn reading(tree: Tree, user: Option<u32>, terminal: &Terminal) -> Reading {
    let (Some(before), Ok(terminal)) =
        (resting_threads(tree), rustix::fs::fstat(terminal.program_side()))
    else {
        return Reading::No;
    };
    let waits = before.iter().filter_map(|(thread, _)| {
        Blocked { thread: *thread, terminal: terminal.st_rdev }.reading()
    });
    match with_file_access_of(user, || waits.max()) {
        Some(reading) if resting_threads(tree).as_ref() == Some(&before) => reading,
        _ => Reading::No,
    }
}

/// Each thread with a record of how much it has run, unless one of them is running now.
fn resting_threads(tree: Tree) -> Option<Vec<(Thread, String)>> {
    let at_rest = |thread: Thread| {
        matches!(thread.state()?, 'S' | 'Z').then_some(())?;
        // Not every kernel keeps schedstat; status counts context switches too, more slowly.
        Some((thread, thread.read("schedstat").or_else(|| thread.read("status"))?))
    };
    threads_of(tree)?.into_iter().map(at_rest).collect()
}

struct Blocked {
    thread: Thread,
    /// The terminal's device number.
    terminal: u64,
}

impl Blocked {
    fn reading(&self) -> Option<Reading> {
        let Syscall::Blocked {
            syscall_number: call, argument_registers: [a, b, c, d, e, _], ..
        } = self.thread.parse("syscall")?
        else {
            return None;
        };
        let (descriptors, without_timeout) = match call {
            libc::SYS_read | libc::SYS_readv | libc::SYS_splice => (vec![a], true),
            libc::SYS_pselect6 => (self.selected(a, b)?, e == 0),
            libc::SYS_ppoll => (self.polled(a, b)?, c == 0),
            libc::SYS_epoll_pwait => (self.registered(a)?, (d as i32) < 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_select => (self.selected(a, b)?, e == 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_poll => (self.polled(a, b)?, (c as i32) < 0),
            #[cfg(target_arch = "x86_64")]
            libc::SYS_epoll_wait => (self.registered(a)?, (d as i32) < 0),
            _ => return None,
        };
        let on_terminal = descriptors.into_iter().any(|descriptor| self.is_terminal(descriptor));
        on_terminal.then_some(if without_timeout { Reading::Yes } else { Reading::Perhaps })
    }

    fn is_terminal(&self, descriptor: u64) -> bool {
        let dev_tty = rustix::fs::makedev(5, 0);
        fs::metadata(self.thread.path(&format!("fd/{descriptor}"))).is_ok_and(|file| {
            file.file_type().is_char_device() && [self.terminal, dev_tty].contains(&file.rdev())
        })
    }

    fn memory(&self, address: u64, length: u64) -> Option<Vec<u8>> {
        let mut bytes = vec![0; length as usize];
        File::open(self.thread.path("mem")).ok()?.read_exact_at(&mut bytes, address).ok()?;
        Some(bytes)
    }

    fn selected(&self, count: u64, read_set: u64) -> Option<Vec<u64>> {
        let count = count.min(MOST_DESCRIPTORS);
        let bits = self.memory(read_set, count.div_ceil(8))?;
        Some((0..count).filter(|bit| bits[*bit as usize / 8] >> (bit % 8) & 1 == 1).collect())
    }

    fn polled(&self, entries: u64, count: u64) -> Option<Vec<u64>> {
        let bytes = self.memory(entries, count.min(MOST_DESCRIPTORS) * 8)?;
        let wanted = |&[a, b, c, d, e, f, _, _]: &[u8; 8]| {
            let for_input = i16::from_ne_bytes([e, f]) & libc::POLLIN != 0;
            for_input.then(|| u32::from_ne_bytes([a, b, c, d]).into())
        };
        Some(bytes.as_chunks().0.iter().filter_map(wanted).collect())
    }

    fn registered(&self, epoll: u64) -> Option<Vec<u64>> {
        let wanted = |line: &str| {
            let ["tfd:", descriptor, "events:", events, ..] =
                line.split_whitespace().collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let for_input = u32::from_str_radix(events, 16).ok()? & libc::EPOLLIN as u32 != 0;
            descriptor.parse().ok().filter(|_| for_input)
        };
        Some(self.thread.read(&format!("fdinfo/{epoll}"))?.lines().filter_map(wanted).collect())
    }
}
