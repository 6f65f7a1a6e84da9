//! The seccomp layer: closes what Landlock and namespaces leave open.

use std::collections::BTreeMap;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// A call with no rule always matches; otherwise one of its rules must.
type Rules = BTreeMap<i64, Vec<SeccompRule>>;

/// The network, other processes' memory, kernel state that outlives a run, and ways to hold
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

/// Landlock does not guard a file's attributes, and leaving the process group would make a
/// program harder to end. These report success and do nothing, so that `shutil.copy` still works.
const IGNORED: &[c_long] = &[
    SYS_fchmod,
    SYS_fchmodat,
    SYS_fchown,
    SYS_fchownat,
    SYS_utimensat,
    SYS_setxattr,
    SYS_lsetxattr,
    SYS_fsetxattr,
    SYS_removexattr,
    SYS_lremovexattr,
    SYS_fremovexattr,
    SYS_setsid,
    SYS_setpgid,
    SYS_setpriority,
];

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

const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;

pub fn filter(in_namespaces: bool, signals_confined: bool) -> Result<()> {
    let own_pid = u64::from(std::process::id());
    let is = |argument, value: u64| condition(argument, SeccompCmpOp::Eq, value);
    let not_itself = || SeccompRule::new(vec![condition(0, Ne, 0)?, condition(0, Ne, own_pid)?]);
    let mut refused: Rules = REFUSED.iter().map(|call| (*call, Vec::new())).collect();
    let mut refuse = |call, rule| refused.entry(call).or_default().push(rule);
    let when = |condition| SeccompRule::new(vec![condition]);

    // A datagram pair can send to any socket in the file system.
    for kind in [SOCK_DGRAM, SOCK_RAW] {
        refuse(SYS_socketpair, when(condition(1, MaskedEq(0xf), kind as u64)?)?);
    }
    refuse(SYS_socketpair, when(condition(0, Ne, AF_UNIX as u64)?)?);
    refuse(SYS_clone, when(condition(0, MaskedEq(CLONE_NEWUSER as u64), CLONE_NEWUSER as u64)?)?);
    refuse(SYS_prlimit64, not_itself()?);
    for request in [TIOCSTI, TIOCSETD, FS_IOC_SETFLAGS] {
        refuse(SYS_ioctl, when(is(1, request as _)?)?);
    }
    if !in_namespaces {
        for call in
            [SYS_sched_setaffinity, SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr]
        {
            refuse(call, not_itself()?);
        }
        // Before Linux 6.2, Landlock lets a program empty a file that it may only read.
        for &(call, flags) in OPENS {
            refuse(
                call,
                when(condition(flags, MaskedEq((O_ACCMODE | O_TRUNC) as u64), O_TRUNC as u64)?)?,
            );
        }
        refuse(SYS_truncate, when(condition(0, MaskedEq(0), 0)?)?);
    }
    if !signals_confined {
        for call in [SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo] {
            refuse(call, not_itself()?);
        }
        for (call, request) in [
            (SYS_fcntl, F_SETOWN as u64),
            (SYS_fcntl, F_SETOWN_EX as u64),
            (SYS_ioctl, FIOSETOWN),
            (SYS_ioctl, SIOCSPGRP),
        ] {
            refuse(call, when(is(1, request)?)?);
        }
    }

    seccompiler::apply_filter(&[missing_calls(), compile(refused, EPERM)?].concat())?;
    if !in_namespaces {
        let ignored = IGNORED.iter().chain(IGNORED_OLD_FORMS).map(|call| (*call, Vec::new()));
        seccompiler::apply_filter(&compile(ignored.collect(), 0)?)?;
    }
    Ok(())
}

fn condition(
    argument: u8,
    test: SeccompCmpOp,
    value: u64,
) -> Result<SeccompCondition, seccompiler::BackendError> {
    SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value)
}

fn compile(rules: Rules, error: c_int) -> Result<BpfProgram> {
    let on_match = SeccompAction::Errno(error as u32);
    let filter = SeccompFilter::new(
        rules,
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
    let instruction = |code: u32, skip_if_false, k| sock_filter {
        code: code as u16,
        jt: 0,
        jf: skip_if_false,
        k,
    };
    vec![
        instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0),
        instruction(BPF_JMP | BPF_JGE | BPF_K, 1, SYS_pidfd_send_signal as u32),
        instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | ENOSYS as u32),
        instruction(BPF_JMP | BPF_JEQ | BPF_K, 1, SYS_fallocate as u32),
        instruction(BPF_RET | BPF_K, 0, SECCOMP_RET_ERRNO | EOPNOTSUPP as u32),
    ]
}

#[cfg(test)]
mod tests {
    use std::process::{Command, Stdio};

    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;
    use rustix::process::{Pid, getpid, test_kill_process};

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
            let thread = scope.spawn(|| super::filter(false, false).map(|()| attempts()));
            thread.join().unwrap().unwrap()
        });
        assert_eq!(filtered, [Ok(()), Err(Errno::PERM), Err(Errno::PERM)]);
        assert_eq!(attempts(), [Ok(()); 3]);
        decoy.wait().unwrap();
    }
}
