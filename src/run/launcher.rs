//! The launcher: a copy of this program that stands between the grader and one run.
//!
//! Its standard input is a socket that brings the [`Plan`] and takes back [`Notice`]s, its
//! standard output is the terminal, and its standard error is the pipe for the runner's events.
//! When the program ends or the socket closes, even because the grader was killed, it ends
//! every process of the run.

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use serde::{Deserialize, Serialize};

use super::layers::Layers;
use super::{Limits, platform, process_tree, unsafe_calls};

pub const ARGUMENT: &str = "--internal-launcher";
/// The runner's events go to descriptor 3, and the plan's `doors` follow.
pub const FIRST_DOOR: usize = 4;
const OPEN_FILES: u64 = 256;
const LONGEST_SWEEP: Duration = Duration::from_secs(5);

#[derive(Clone, Serialize, Deserialize)]
pub struct Plan {
    pub command: Vec<String>,
    pub environment: Vec<(String, String)>,
    pub working_folder: PathBuf,
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Folders to hand over as open descriptors, since the user cannot walk to them.
    pub doors: Vec<PathBuf>,
    pub sends_events: bool,
    pub user: Option<u32>,
    pub layers: Layers,
    pub portable: bool,
    pub limits: Limits,
    /// The kernel counts all of a user's processes, so this may exceed the run's own limit.
    pub user_processes: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Notice {
    Started,
    Failed(String),
    /// The command itself is missing, or is no program.
    NotRunnable(String),
    /// This and the next come only once every process of the run is gone.
    Exited(i32),
    Signalled(i32),
}

/// Acts as the launcher if this process was started as one. Call it before anything else.
pub fn helper_main() -> Option<ExitCode> {
    if std::env::args_os().nth(1)? != ARGUMENT {
        return None;
    }
    unsafe_calls::close_inherited_descriptors();
    unsafe_calls::restore_default_signals();
    notify(&supervise().unwrap_or_else(|error| Notice::Failed(format!("{error:#}"))));
    Some(ExitCode::SUCCESS)
}

fn notify(notice: &Notice) {
    if let Ok(line) = serde_json::to_string(notice) {
        let _ = rustix::io::write(io::stdin(), (line + "\n").as_bytes());
    }
}

fn supervise() -> Result<Notice> {
    let line = io::stdin().lock().lines().next().context("no plan came")??;
    let plan: Plan = serde_json::from_str(&line)?;
    if !plan.portable {
        platform::become_supervisor()?;
    }
    let program = match start(plan)? {
        Ok(program) => program,
        Err(reason) => return Ok(Notice::NotRunnable(reason)),
    };
    std::thread::Builder::new()
        .spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            let _ = process::kill_process(program, Signal::KILL);
        })
        .inspect_err(|_| end_descendants(program))?;
    let ending = wait_for(program);
    end_descendants(program);
    ending
}

/// The inner error is the command's own; the outer one is ours.
fn start(plan: Plan) -> Result<Result<Pid, String>> {
    let _inherited = open_inherited(&plan)?;
    let terminal = || io::stdout().as_fd().try_clone_to_owned();
    let (name, args) = plan.command.split_first().context("the command is empty")?;
    let name = name.clone();
    let mut command = Command::new(&name);
    command.args(args).env_clear().envs(plan.environment.clone());
    command.stdin(terminal()?).stderr(terminal()?);

    // An error from between fork and exec keeps only its number, so the words go by this pipe.
    let (complaints, mut complain) = io::pipe()?;
    let control = io::stdin().as_fd().try_clone_to_owned()?;
    unsafe_calls::before_exec(&mut command, move || {
        confine(&plan).map_err(|error| {
            let _ = write!(complain, "{error:#}");
            io::ErrorKind::Other
        })?;
        // Sent from here so that it always comes before the program's first output.
        rustix::io::write(&control, b"\"Started\"\n")?;
        Ok(())
    });
    let spawned = command.spawn();
    drop(command);
    match spawned {
        Ok(child) => Ok(Ok(Pid::from_child(&child))),
        Err(error) => {
            let complaint = io::read_to_string(complaints)?;
            ensure!(complaint.is_empty(), complaint);
            let own_fault = [libc::ENOENT, libc::EACCES, libc::ENOEXEC, libc::ENOTDIR];
            let reason = format!("cannot start {name}: {error}");
            ensure!(error.raw_os_error().is_some_and(|code| own_fault.contains(&code)), reason);
            Ok(Err(reason))
        }
    }
}

/// Opens the descriptors that the program inherits, which get the lowest free numbers.
fn open_inherited(plan: &Plan) -> Result<Vec<OwnedFd>> {
    let mut inherited = Vec::new();
    if plan.sends_events {
        inherited.push(rustix::io::dup(io::stderr())?);
    }
    for (index, door) in plan.doors.iter().enumerate() {
        let folder = File::open(door).with_context(|| format!("cannot open {}", door.display()))?;
        ensure!(folder.as_raw_fd() as usize == FIRST_DOOR + index, "a stray descriptor is open");
        rustix::io::fcntl_setfd(&folder, rustix::io::FdFlags::empty())?;
        inherited.push(folder.into());
    }
    Ok(inherited)
}

/// Runs in the process that is about to become the program.
fn confine(plan: &Plan) -> Result<()> {
    process::setsid()?;
    process::ioctl_tiocsctty(io::stdout()).context("cannot take the terminal")?;
    process::umask(rustix::fs::Mode::from_raw_mode(0o022));
    std::env::set_current_dir(&plan.working_folder).context("cannot enter the working folder")?;
    platform::confine(plan)?;
    set_limits(plan).context("cannot set the limits")
}

fn set_limits(plan: &Plan) -> io::Result<()> {
    let lower = |resource, soft: u64, hard: u64| {
        let ceiling = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let limit = Rlimit { current: Some(soft.min(ceiling)), maximum: Some(hard.min(ceiling)) };
        process::setrlimit(resource, limit)
    };
    let fix = |resource, most| lower(resource, most, most);
    let seconds = plan.limits.cpu_seconds.ceil() as u64;
    lower(Resource::Cpu, seconds, seconds.saturating_add(1))?;
    fix(Resource::Core, 0)?;
    fix(Resource::Nofile, OPEN_FILES)?;
    fix(Resource::Fsize, plan.limits.disk_mb.saturating_mul(1 << 20))?;
    if let Some(most) = plan.user_processes {
        fix(Resource::Nproc, most)?;
    }
    // Not the address space, of which Java and node reserve gigabytes. macOS refuses this one.
    let memory = fix(Resource::Data, plan.limits.memory_mb.saturating_mul(1 << 20));
    if cfg!(target_os = "linux") {
        memory?;
    }
    Ok(())
}

fn wait_for(program: Pid) -> Result<Notice> {
    loop {
        let ended = rustix::io::retry_on_intr(|| process::wait(WaitOptions::empty()))?;
        if let Some((_, status)) = ended.filter(|(pid, _)| *pid == program) {
            return Ok(match status.terminating_signal() {
                Some(signal) => Notice::Signalled(signal),
                None => Notice::Exited(status.exit_status().unwrap_or(1)),
            });
        }
    }
}

/// On Linux orphans become our children, so having no child left means that none is alive.
/// Elsewhere, all that we can watch is the program's process group.
fn end_descendants(program: Pid) {
    let _ = process::kill_process_group(program, Signal::KILL);
    let start = Instant::now();
    while start.elapsed() < LONGEST_SWEEP {
        match process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => continue,
            Ok(None) => process_tree::descendants(std::process::id()).into_iter().for_each(kill),
            // The dead stay in the group until someone reaps them, which may be never.
            Err(_) if start.elapsed() > LONGEST_SWEEP / 5 => return,
            Err(_) if process::test_kill_process_group(program).is_err() => return,
            Err(_) => {}
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

/// Kills a process, and the group that it leads if there is one.
fn kill(id: u32) {
    if let Some(pid) = Pid::from_raw(id as i32) {
        let _ = process::kill_process_group(pid, Signal::KILL);
        let _ = process::kill_process(pid, Signal::KILL);
    }
}
