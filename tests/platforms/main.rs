//! JUnit, Gradescope, GitHub Actions and the small commands, through the real program.

mod commands;
mod export;
mod pack;
mod reports;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;
use tempfile::TempDir;

const GRADER: &str = env!("CARGO_BIN_EXE_grader");
const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/platforms");

const RIGHT: &str = "print(input('Word: '))\n";
/// Prints what would break or command each kind of reader, then crashes on line 4.
const HOSTILE: &str = r#"import sys
word = input('Word: ')
sys.stdout.buffer.write(b'}]\xff\0 ]]> <b>x</b>\n::error::forged\n ##[error]forged\n```\n# Forged\n')
raise ValueError(word + ' 100%0A\r\n::warning::forged\n```\x1b[31m\ufffe')
"#;

fn lab() -> PathBuf {
    Path::new(HERE).join("echo")
}

/// Whatever runs these tests, such as GitHub Actions, must not show through.
fn plain(program: impl AsRef<std::ffi::OsStr>) -> Command {
    let mut command = Command::new(program);
    for name in [
        "GITHUB_ACTIONS",
        "GITHUB_STEP_SUMMARY",
        "GRADER_SEED",
        "NO_COLOR",
        "CLICOLOR",
        "CLICOLOR_FORCE",
    ] {
        command.env_remove(name);
    }
    command.env("GRADER_REQUIRE_PROTECTION", "limits");
    command
}

fn grader(args: &[&str]) -> Command {
    let mut command = plain(GRADER);
    command.args(args);
    command
}

fn submission(source: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("echo.py"), source).unwrap();
    folder
}

fn check(submission: &Path, format: &str) -> Command {
    let mut command = grader(&["check", "--format", format, "--lab"]);
    command.arg(lab()).arg(submission);
    command
}

fn stdout(done: &Assert) -> String {
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

fn stderr(done: &Assert) -> String {
    String::from_utf8(done.get_output().stderr.clone()).unwrap()
}

/// Reads a `results.json`, once it has passed the check of Gradescope's format.
fn valid_results(path: &Path) -> Value {
    let mut check = Command::new("python3");
    check.arg(Path::new(HERE).join("results_format.py"));
    check.arg(path).assert().success();
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// All that Gradescope shows a student before anything is released.
fn student_view(results: &Value) -> String {
    let tests = results["tests"].as_array().unwrap().iter();
    let visible = tests.filter(|test| test["visibility"] == "visible");
    let shown = visible.chain([&results["output"]]);
    shown.map(Value::to_string).collect()
}
