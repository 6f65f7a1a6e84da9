//! `grader doctor`: what this machine has, and how to get more.

use std::process::ExitCode;

use anyhow::Result;

use super::machine::MachineArgs;
use super::print;
use engine::report::inert;
use engine::runner::Runner;
use sandbox::{Level, Machine, MissingLayer};

#[derive(clap::Args, Debug)]
pub struct Args {
    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let machine = Machine::probe(&args.machine.options())?;
    let waits = match machine.sees_waits() {
        true => "seen exactly, in any language",
        false => "seen exactly in Python; in other languages, taken from a quiet period",
    };
    let starts = match machine.try_forking() {
        Ok(()) => "are forked from a warm interpreter".to_owned(),
        Err(reason) => format!("each start a new interpreter, which is slower: {reason:#}"),
    };
    let mut lines = vec![
        format!("Interpreter  {} at {}", machine.python(), machine.python_path().display()),
        format!("Protection   {}", machine.protection()),
        format!("Input waits  {waits}"),
        format!("Python runs  {starts}"),
        format!("Scratch      {}", machine.scratch_folder().display()),
        String::new(),
        meaning(machine.level()).into(),
    ];
    for missing in machine.missing_layers() {
        lines.push(format!("\nNo {}: {}\n  {}", missing.layer, missing.reason, remedy(missing)));
    }
    lines.extend(machine.hazards().iter().map(|hazard| format!("\nWarning: {hazard}.")));
    print(&inert(&(lines.join("\n") + "\n")))?;
    Ok(ExitCode::SUCCESS)
}

fn meaning(level: Level) -> &'static str {
    match level {
        Level::Bubblewrap => {
            "Level `bubblewrap`, the strongest: a submission cannot reach the network, your files \
             or other programs."
        }
        Level::Kernel => {
            "Level `kernel`: a submission cannot reach the network, your files or other programs.\n\
             Only Python programs can be given a file at an absolute path."
        }
        Level::User => {
            "Level `user`, which is weak: a submission can reach the network and any file that is \
             open to all users."
        }
        Level::Limits => {
            "Level `limits`, which is weak: a submission can do whatever you can. That is fine for \
             checking your own work."
        }
    }
}

fn remedy(missing: &MissingLayer) -> &'static str {
    match missing.layer {
        _ if !cfg!(target_os = "linux") => {
            "Grade other people's code in a Linux virtual machine or container."
        }
        "bubblewrap" if missing.reason.contains("not installed") => {
            "Install it, with `apt install bubblewrap` or `dnf install bubblewrap`."
        }
        "bubblewrap" => {
            "It needs the right to make namespaces. On Ubuntu 24.04, give bwrap an AppArmor profile \
             that allows `userns`. Containers usually refuse; Landlock serves there."
        }
        "Landlock" => {
            "It needs Linux 5.13 or later, with `landlock` among the security modules (the `lsm=` boot option)."
        }
        "seccomp" => "It needs a kernel with seccomp filters, on x86-64, ARM64 or RISC-V.",
        _ => {
            "Programs run as root. Name a Python that every user can read, as with \
             `--python /usr/bin/python3`, or run the grader as an ordinary user."
        }
    }
}
