//! The only `unsafe` code in the package: calls that have no safe wrapper.
#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

/// Runs `prepare` in the child, between fork and exec. The caller must have only one thread.
pub fn before_exec(
    command: &mut Command,
    prepare: impl FnMut() -> io::Result<()> + Send + Sync + 'static,
) {
    // SAFETY: with one thread no lock is held at the fork, so the child may allocate.
    unsafe { command.pre_exec(prepare) };
}

/// Closes all but the standard streams. The caller must not have opened anything yet.
pub fn close_inherited_descriptors() {
    #[cfg(target_os = "linux")]
    // SAFETY: no Rust value owns any of these descriptors.
    if unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, 0) } == 0 {
        return;
    }
    let entries = std::fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let open: Vec<i32> =
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok()).collect();
    for descriptor in open.into_iter().filter(|descriptor| *descriptor > 2) {
        // SAFETY: as above; the listing's own descriptor is closed already.
        unsafe { libc::close(descriptor) };
    }
}

/// Undoes any ignoring of signals by whoever started the grader, which a child would inherit.
pub fn restore_default_signals() {
    for signal in [libc::SIGCHLD, libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGXCPU] {
        // SAFETY: the default action runs none of our code.
        unsafe { libc::signal(signal, libc::SIG_DFL) };
    }
}

/// Gives later programs the same addresses on every run: beginners often print one.
#[cfg(target_os = "linux")]
pub fn fix_addresses() {
    // SAFETY: takes no pointer. Where a container refuses, addresses merely vary.
    unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as _) };
}

/// Runs `look` with this thread's file access as `user`, whom the kernel lets inspect that
/// user's processes even when root lacks the right to.
#[cfg(target_os = "linux")]
pub fn with_file_access_of<T>(user: Option<u32>, look: impl FnOnce() -> T) -> T {
    let Some(user) = user else { return look() };
    // SAFETY: these take no pointer and affect only the calling thread.
    let before = unsafe { (libc::setfsgid(user), libc::setfsuid(user)) };
    let seen = look();
    // SAFETY: as above.
    unsafe { (libc::setfsuid(before.1 as _), libc::setfsgid(before.0 as _)) };
    seen
}

/// Gives up root for good, for this user and a group of the same number.
pub fn become_user(user: u32) -> io::Result<()> {
    // SAFETY: the only pointer is null, with a length of zero.
    let done = unsafe {
        libc::setgroups(0, std::ptr::null()) == 0
            && libc::setgid(user) == 0
            && libc::setuid(user) == 0
    };
    if done { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Lets the unit tests' program be its own launcher, so that they never use an older build's.
// SAFETY: the loader calls the function once before `main`, when the arguments can be read.
#[cfg(test)]
#[used]
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(target_os = "macos", unsafe(link_section = "__DATA,__mod_init_func"))]
static BEFORE_THE_TESTS: extern "C" fn() = {
    extern "C" fn launch_if_asked() {
        // SAFETY: this runs none of our code, and Rust does the same before `main`.
        unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
        if super::helper_main().is_some() {
            std::process::exit(0);
        }
    }
    launch_if_asked
};
