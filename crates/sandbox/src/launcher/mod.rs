//! The launcher: a copy of this program that stands between the grader and a sandbox's program.
//!
//! Its standard input is a socket that brings the [`Plan`] and takes back [`Notice`]s, its
//! standard output is the terminal, and its standard error is the pipe for the runner's events.
//! When the program ends or the socket closes, even because the grader was killed, it ends
//! every process of the run. The program may be a fork server, whose children are the runs.

mod control;
mod server;
mod sweep;

use std::io::{self, Write};
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rustix::io::FdFlags;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};
use rustix::termios::{self, QueueSelector};

use super::plan::{FIRST_OPEN_FOLDER, Notice, Plan};
use super::{platform, unsafe_calls};
use control::notify;
use server::Server;
use sweep::end_descendants;

pub const ARGUMENT: &str = "--internal-launcher";
const OPEN_FILES: u64 = 256;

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

fn supervise() -> Result<Notice> {
    let mut plan = control::receive_plan()?;
    if !plan.portable {
        platform::become_supervisor()?;
    }
    let mut inherited = open_inherited(&plan)?;
    let link = plan.is_server.then(|| link_to_server(&mut plan, &mut inherited)).transpose()?;
    let program = match start(plan.clone())? {
        Ok(program) => program,
        Err(reason) => return Ok(Notice::NotRunnable(reason)),
    };
    drop(inherited);
    if let Some(link) = link {
        return Server::serve(program, link, &plan);
    }
    std::thread::Builder::new()
        .spawn(move || kill_when_asked(program))
        .inspect_err(|_| end_descendants(program))?;
    let ending = wait_for(program);
    end_descendants(program);
    ending
}

fn kill_when_asked(program: Pid) {
    while control::receive_order().is_some() {}
    let _ = process::kill_process(program, Signal::KILL);
    // On macOS a program cannot finish dying until its output is gone, and nobody reads it now.
    while termios::tcflush(io::stdout(), QueueSelector::OFlush).is_ok() {
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// The server finds its end of the link by its last argument.
fn link_to_server(plan: &mut Plan, inherited: &mut Vec<OwnedFd>) -> io::Result<UnixStream> {
    let (ours, theirs) = UnixStream::pair()?;
    rustix::io::fcntl_setfd(&theirs, FdFlags::empty())?;
    plan.command.push(theirs.as_raw_fd().to_string());
    inherited.push(theirs.into());
    Ok(ours)
}

/// The inner error is the command's own; the outer one is ours.
fn start(plan: Plan) -> Result<Result<Pid, String>> {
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
        // It is sent from here so that it always comes before the program's first output.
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
    } else if !plan.open_folders.is_empty() {
        let placeholder = std::fs::File::open("/dev/null")?;
        inherited.push(placeholder.into());
    }
    for (index, open_folder) in plan.open_folders.iter().enumerate() {
        let folder = platform::open_for_program(open_folder)
            .with_context(|| format!("cannot open {}", open_folder.display()))?;
        ensure!(
            folder.as_raw_fd() as usize == FIRST_OPEN_FOLDER + index,
            "a stray descriptor is open"
        );
        inherited.push(folder);
    }
    Ok(inherited)
}

/// Runs in the process that is about to become the program.
fn confine(plan: &Plan) -> Result<()> {
    process::setsid()?;
    // A fork server leaves the terminal for each of its runs to take.
    if !plan.is_server {
        process::ioctl_tiocsctty(io::stdout()).context("cannot take the terminal")?;
    }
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
    if plan.reserves_memory {
        return Ok(());
    }
    // The address space is not limited, since Java and node reserve gigabytes. macOS refuses this.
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
            return Ok(control::ending(status.as_raw()));
        }
    }
}
