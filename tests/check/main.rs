//! `grader check`, as an instructor or a student runs it.

mod commands;
mod contract;
mod doubts;
mod explanations;
mod fairness;
mod fixes;
mod hints;
mod misconceptions;
mod terminal;
mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

fn known(lab: &str, style: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions").join(lab).join(style)
}

/// The lab's plainest right submission, with each piece of its main file replaced.
fn edited(lab: &str, edits: &[(&str, &str)]) -> TempDir {
    let copy = TempDir::new().unwrap();
    for entry in fs::read_dir(known(lab, "handout-sample")).unwrap() {
        let entry = entry.unwrap();
        fs::copy(entry.path(), copy.path().join(entry.file_name())).unwrap();
    }
    let main = copy.path().join(format!("{lab}.py"));
    let mut source = fs::read_to_string(&main).unwrap();
    for (find, replace) in edits {
        assert!(source.contains(find), "{find}");
        source = source.replace(find, replace);
    }
    fs::write(main, source).unwrap();
    copy
}

fn check(path: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command
        .env_remove("GITHUB_ACTIONS")
        .env_remove("GRADER_SEED")
        .arg("check")
        .arg(path)
        .args(options);
    command
}

/// The JSON report, without its timing.
fn report(path: &Path, options: &[&str]) -> Value {
    let output = check(path, options).args(["--format", "json"]).output().unwrap();
    let mut report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(report["timing"]["runs"].is_u64() && report["timing"]["seconds"].is_number());
    report["timing"].take();
    report
}

/// The failed cases that follow from no other.
fn causes(report: &Value) -> Vec<&Value> {
    let cases = report["cases"].as_array().unwrap().iter();
    cases.filter(|case| case["verdict"] == "fail" && case["follows"].is_null()).collect()
}

#[track_caller]
fn only_cause(report: &Value) -> &Value {
    let causes = causes(report);
    assert_eq!(causes.len(), 1, "{causes:#?}");
    causes[0]
}

fn message(case: &Value) -> &str {
    case["message"].as_str().unwrap()
}
