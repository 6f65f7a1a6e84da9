//! What is particular to programs that are started by a lab's command, in any language.

mod java;
pub mod preload;
pub mod tools;
mod uncaught;

use std::sync::LazyLock;

use anyhow::Result;
use regex::bytes::Regex;

use super::machine_faults;
use super::plan::Plan;
use engine::folder::Folder;

pub use java::with_sources_in_their_packages;
pub use uncaught::uncaught_error;

pub const PYTHON_NAMES: [&str; 2] = ["python3", "python"];
/// How a program starts on Linux and on macOS.
const PROGRAM_MARKS: [&[u8]; 2] = [b"\x7fELF", b"\xcf\xfa\xed\xfe"];

/// Whether a command names a file in the working folder, as `./game` does.
pub fn is_in_submission(command: &str) -> bool {
    command.contains('/') && !command.starts_with('/')
}

/// The names of the programs that a command may start, itself or through a shell.
pub fn programs_in(command: &[String]) -> Vec<&str> {
    let script = match command {
        [shell, option, script, ..] if shell.ends_with("sh") && option == "-c" => script.as_str(),
        _ => "",
    };
    let in_script = script.split([';', '&', '|', '(', '\n']).filter_map(|step| {
        step.split_whitespace().find(|word| !matches!(*word, "exec" | "env") && !word.contains('='))
    });
    command.first().map(String::as_str).into_iter().chain(in_script).collect()
}

/// Whether a command finds Python by its name, itself or through a script's first line.
pub fn uses_python(command: &[String]) -> bool {
    let words = command.iter().flat_map(|word| word.split([' ', ';', '&', '|', '(', '\n']));
    words.into_iter().any(|word| PYTHON_NAMES.contains(&word) || word.ends_with(".py"))
}

/// Makes `plan` run the command in a way that suits the program in its working folder.
pub fn plan_command(plan: &mut Plan, command: &[String], folder: Option<&Folder>) -> Result<()> {
    plan.command = command.to_vec();
    plan.has_private_tmp = plan.layers.bubblewrap;
    java::plan_run(plan);
    // LeakSanitizer stops a program with ptrace, which the sandbox refuses.
    // AddressSanitizer would also refuse to start after the library that pins chance.
    let options = "detect_leaks=0:verify_asan_link_order=0";
    plan.environment.push(("ASAN_OPTIONS".into(), options.into()));
    static SANITIZER: LazyLock<Regex> = LazyLock::new(|| Regex::new("__[amt]san_init").unwrap());
    plan.reserves_memory = folder.is_some_and(|folder| has_program_with(folder, &SANITIZER));
    if plan.reserves_memory {
        machine_faults::check_sanitizers_can_start()?;
    }
    Ok(())
}

/// Any of the programs may be the one that runs, since a command can go through `make` or a shell.
fn has_program_with(folder: &Folder, symbol: &Regex) -> bool {
    let is_program = |bytes: &[u8]| PROGRAM_MARKS.iter().any(|mark| bytes.starts_with(mark));
    folder.files().any(|(_, bytes)| is_program(bytes) && symbol.is_match(bytes))
}
