//! The seccomp layer: closes what Landlock and namespaces leave open.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq as Equal, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// A call with no rule always matches; otherwise one of its rules must.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// These reach the network, other processes' memory or kernel state that outlives a run, or hold
/// memory or disk that the limits do not see.
const REFUSED: &[c_long] = &[
    SYS_socket,
    SYS_ptrace,
    SYS_process_vm_readv,
    SYS_process_vm_writev,
    SYS_unshare,
    SYS_setns,
    SYS_mount,
    SYS_bpf,
    SYS_perf_event_open,
    SYS_userfaultfd,
    SYS_keyctl,
    SYS_add_key,
    SYS_request_key,
    SYS_shmget,
    SYS_shmat,
    SYS_shmctl,
    SYS_msgget,
    SYS_msgsnd,
    SYS_msgrcv,
    SYS_msgctl,
    SYS_semget,
    SYS_semop,
    SYS_semtimedop,
    SYS_semctl,
    SYS_mq_open,
    SYS_mq_unlink,
    SYS_memfd_create,
    SYS_syslog,
    SYS_open_by_handle_at,
    SYS_inotify_add_watch,
    SYS_fanotify_init,
    SYS_ioprio_set,
];

/// These could leave a mark on a folder or a process that outlives the run. They report success
/// and do nothing, so that `shutil.copy2` still works.
const IGNORED: &[c_long] = &[
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    SYS_setpriority,
];

/// Without namespaces these are ignored too. Landlock does not guard a file's attributes, and
/// leaving the process group would make a program harder to end.
const IGNORED_WITHOUT_NAMESPACES: &[c_long] =
    &[SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setsid, SYS_setpgid];

#[cfg(target_arch = "x86_64")]
const IGNORED_OLD_FORMS: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const IGNORED_OLD_FORMS: &[c_long] = &[];

/// Each call that opens a file, with the position of its flags.
const OPENS: &[(c_long, u8)] = &[
    (SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (SYS_open, 1),
];

const SIGNALLING: [c_long; 5] =
    [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo];
const SCHEDULING: [c_long; 4] =
    [SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr];

const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;
const FS_IOC_FSSETXATTR: u64 = 0x401c_5820;

/// These make a file send its signals to a process of the caller's choice.
const SIGNALS_BY_FILE: [(c_long, u64); 4] = [
    (SYS_fcntl, F_SETOWN as u64),
    (SYS_fcntl, F_SETOWN_EX as u64),
    (SYS_ioctl, FIOSETOWN),
    (SYS_ioctl, SIOCSPGRP),
];

/// What the second filter needs to know about the run that it binds.
pub struct Run {
    pub id: u32,
    /// The fork server that it came from, which has the same user and the same namespaces.
    pub server: Option<i32>,
    pub in_namespaces: bool,
    /// Another layer already keeps its signals inside the sandbox.
    pub signals_confined: bool,
}

/// The filter for everything in a sandbox, a fork server included.
pub fn common_filter(in_namespaces: bool) -> Result<BpfProgram> {
    let mut refused: Rules = REFUSED.iter().map(|call| (*call, Vec::new())).collect();
    let mut refuse = |call, rule| refused.entry(call).or_default().push(rule);

    // A datagram pair can send to any socket in the file system.
    for kind in [SOCK_DGRAM, SOCK_RAW] {
        refuse(SYS_socketpair, when(1, MaskedEq(0xf), kind as u64)?);
    }
    refuse(SYS_socketpair, when(0, Ne, AF_UNIX as u64)?);
    refuse(SYS_clone, when(0, MaskedEq(CLONE_NEWUSER as u64), CLONE_NEWUSER as u64)?);
    for request in [TIOCSTI, TIOCSETD, FS_IOC_SETFLAGS, FS_IOC_SETVERSION] {
        refuse(SYS_ioctl, when(1, Equal, request as _)?);
    }
    refuse(SYS_ioctl, when(1, Equal, FS_IOC_FSSETXATTR)?);
    if !in_namespaces {
        // Before Linux 6.2, Landlock lets a program empty a file that it may only read.
        for &(call, flags) in OPENS {
            refuse(call, when(flags, MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC as u64)?);
        }
        refuse(SYS_truncate, when(0, MaskedEq(0), 0)?);
    }
    Ok([missing_calls(), compile(refused)?].concat())
}

/// The filter that keeps a run from acting on other processes. It is applied once the run has
/// its own session.
pub fn run_filter(run: &Run) -> Result<BpfProgram> {
    let not_itself =
        || SeccompRule::new(vec![condition(0, Ne, 0)?, condition(0, Ne, run.id.into())?]);
    let mut refused = Rules::new();
    let mut refuse = |call, rule| refused.entry(call).or_default().push(rule);

    refuse(SYS_prlimit64, not_itself()?);
    for (calls, is_confined) in
        [(&SCHEDULING[..], run.in_namespaces), (&SIGNALLING, run.signals_confined)]
    {
        for &call in calls {
            if !is_confined {
                refuse(call, not_itself()?);
            } else if let Some(server) = run.server {
                refuse(call, when(0, Equal, server as u64)?);
            }
        }
    }
    if let Some(server) = run.server {
        // Such a timer could wake a keeper that was stopped between games.
        refuse(SYS_timer_create, when(0, MaskedEq(0), 0)?);
        // These name the server's process group, and every process.
        for target in [-server, -1] {
            refuse(SYS_kill, when(0, Equal, (target as u32).into())?);
        }
    }
    if !run.signals_confined || run.server.is_some() {
        for (call, request) in SIGNALS_BY_FILE {
            refuse(call, when(1, Equal, request)?);
        }
    }
    Ok([ignored_calls(run.in_namespaces), compile(refused)?].concat())
}

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> Result<SeccompRule> {
    Ok(SeccompRule::new(vec![condition(argument, test, value)?])?)
}

fn condition(
    argument: u8,
    test: SeccompCmpOp,
    value: u64,
) -> Result<SeccompCondition, seccompiler::BackendError> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)
}

fn compile(refused: Rules) -> Result<BpfProgram> {
    let on_match = SeccompAction::Errno(EPERM as u32);
    let filter = SeccompFilter::new(
        refused,
        SeccompAction::Allow,
        on_match,
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(filter.try_into()?)
}

/// Makes the kernel look like Linux 5.0, for which every C library has fallbacks. That rules
/// out io_uring, clone3, openat2, the x32 numbers and whatever is added after this was written.
/// Files also cannot be grown without writing, which could fill a disk between two audits.
fn missing_calls() -> BpfProgram {
    answer_early([(BPF_JGE, SYS_pidfd_send_signal, ENOSYS), (BPF_JEQ, SYS_fallocate, EOPNOTSUPP)])
}

fn ignored_calls(in_namespaces: bool) -> BpfProgram {
    let more =
        IGNORED_WITHOUT_NAMESPACES.iter().chain(IGNORED_OLD_FORMS).filter(|_| !in_namespaces);
    answer_early(IGNORED.iter().chain(more).map(|call| (BPF_JEQ, *call, 0)))
}

/// Starts a filter. Each answer is a test, a call's number to test against, and the error to give.
fn answer_early(answers: impl IntoIterator<Item = (u32, c_long, c_int)>) -> BpfProgram {
    let instruction = |code: u32, skip_if_false, k| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_false,
        k,
    };
    let mut program = vec![instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0)];
    for (test, call, error) in answers {
        program.push(instruction(BPF_JMP | test | BPF_K, 1, call as u32));
        program.push(instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | error as u32));
    }
    program
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;
    use rustix::process::{Pid, getpid, test_kill_process};

    use super::{Run, common_filter, run_filter};

    #[test]
    #[ignore = "needs seccomp"]
    fn the_filter_makes_up_for_an_old_landlock() {
        let mut decoy = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        let attempts = || {
            let emptied =
                rustix::fs::open(file.path(), OFlags::RDONLY | OFlags::TRUNC, Mode::empty());
            [
                test_kill_process(getpid()),
                test_kill_process(Pid::from_child(&decoy)),
                emptied.map(drop),
            ]
        };
        // A filter binds only the thread that applies it.
        let filtered = std::thread::scope(|scope| {
            let thread = scope.spawn(|| {
                let id = std::process::id();
                let run = Run { id, server: None, in_namespaces: false, signals_confined: false };
                for filter in [common_filter(false), run_filter(&run)] {
                    seccompiler::apply_filter(&filter.unwrap()).unwrap();
                }
                attempts()
            });
            thread.join().unwrap()
        });
        assert_eq!(filtered, [Ok(()), Err(Errno::PERM), Err(Errno::PERM)]);
        assert_eq!(attempts(), [Ok(()); 3]);
        decoy.wait().unwrap();
    }
}
