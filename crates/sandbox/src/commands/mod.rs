//! What is particular to programs that are started by a lab's command, in any language.

mod java;
mod uncaught;

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::plan::Plan;

pub use uncaught::uncaught_error;

/// Whether a command names a file in the working folder, as `./game` does.
pub fn is_in_submission(command: &str) -> bool {
    command.contains('/') && !command.starts_with('/')
}

/// Makes `plan` run the command in a way that suits the program in its working folder.
pub fn plan_command(plan: &mut Plan, command: &[String]) {
    plan.command = command.to_vec();
    java::find_main_class_in_its_package(&mut plan.command, &plan.working_folder);
    // LeakSanitizer stops a program with ptrace, which the sandbox refuses.
    plan.environment.push(("ASAN_OPTIONS".into(), "detect_leaks=0".into()));
    plan.reserves_memory =
        is_in_submission(&command[0]) && has_sanitizer(&plan.working_folder.join(&command[0]));
}

fn has_sanitizer(program: &Path) -> bool {
    static START_UP: LazyLock<Regex> = LazyLock::new(|| Regex::new("__[amt]san_init").unwrap());
    fs::read(program).is_ok_and(|bytes| START_UP.is_match(&bytes))
}
