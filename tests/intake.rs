//! `grader check` on work that was packed badly. `src/submission/tests` has the finer cases.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use flate2::{Compression, write::GzEncoder};
use predicates::str::contains;
use serde_json::Value;
use tempfile::tempdir;
use zip::{ZipWriter, write::SimpleFileOptions};

fn solution_path(lab: &str, name: &str) -> PathBuf {
    let submissions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions");
    submissions.join(lab).join("handout-sample").join(name)
}

fn solution(lab: &str, name: &str) -> Vec<u8> {
    fs::read(solution_path(lab, name)).unwrap()
}

fn write_zip(path: &Path, files: &[(&str, &[u8])]) {
    let mut zip = ZipWriter::new(File::create(path).unwrap());
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
}

fn check(path: &Path, options: &[&str]) -> Assert {
    Command::new(env!("CARGO_BIN_EXE_grader")).arg("check").arg(path).args(options).assert()
}

fn report(path: &Path, exit_code: i32) -> Value {
    let assert = check(path, &["--format", "json"]).code(exit_code);
    serde_json::from_slice(&assert.get_output().stdout).unwrap()
}

#[track_caller]
fn assert_noted(report: &Value, note: &str) {
    assert!(report["notes"].to_string().contains(note), "{}", report["notes"]);
}

/// The requirements that lost points, once each.
fn lost(report: &Value) -> Vec<&str> {
    let cases = report["cases"].as_array().unwrap().iter();
    let mut lost: Vec<_> = cases
        .filter(|case| case["score"] != case["max_score"])
        .map(|case| case["requirement"].as_str().unwrap())
        .collect();
    lost.dedup();
    lost
}

/// A refusal is the student's result, and earns nothing.
#[track_caller]
fn assert_refused(path: &Path, reason: &str) {
    let assert = check(path, &["--lab", "twist", "--format", "json"]).code(1);
    let report: Value = serde_json::from_slice(&assert.get_output().stdout).unwrap();
    assert_eq!(report["score"], 0.0);
    let message = report["cases"][0]["message"].as_str().unwrap();
    assert!(message.contains(reason), "{message}");
}

#[test]
fn a_zip_from_a_mac_gets_full_marks_and_a_note() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("Lab 7.zip");
    write_zip(
        &path,
        &[
            ("Lab 7/design_twist.py", &solution("twist", "design_twist.py")),
            ("Lab 7/twist.py", &solution("twist", "twist.py")),
            ("__MACOSX/Lab 7/._twist.py", b"\0\x05\x16\x07"),
        ],
    );
    let report = report(&path, 0);
    assert_eq!(report["score"], 100.0);
    assert_noted(&report, "Graded Lab 7/twist.py as twist.py.");
}

#[test]
fn a_renamed_file_alone_loses_only_what_is_missing() {
    for (lab, name, renamed, missing) in [
        ("twist", "twist.py", "twist-1.py", "design"),
        ("scrabble", "scrabble.py", "scrabble-2.py", "readme"),
    ] {
        let folder = tempdir().unwrap();
        let path = folder.path().join(renamed);
        fs::write(&path, solution(lab, name)).unwrap();
        let report = report(&path, 1);
        assert_eq!(lost(&report), [missing]);
        assert_noted(&report, &format!("Graded {renamed} as {name}."));
    }
}

#[test]
fn a_renamed_tar_inside_a_folder_is_opened() {
    let folder = tempdir().unwrap();
    let file = File::create(folder.path().join("lab-1.tar.gz")).unwrap();
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
    for name in ["scrabble.py", "readme.txt"] {
        tar.append_path_with_name(solution_path("scrabble", name), format!("lab/{name}")).unwrap();
    }
    tar.into_inner().unwrap().finish().unwrap();
    let report = report(folder.path(), 0);
    assert_eq!(report["score"], 100.0);
    assert_noted(&report, "Graded lab-1.tar.gz/lab/scrabble.py as scrabble.py.");
}

#[test]
fn files_saved_by_notepad_get_full_marks_and_are_left_as_they_were() {
    let folder = tempdir().unwrap();
    let files = [("scrabble.py", "Scrabble.py.txt"), ("readme.txt", "README.txt")].map(
        |(name, saved_as)| {
            let text = String::from_utf8(solution("scrabble", name)).unwrap().replace('\n', "\r\n");
            let bytes: Vec<u8> =
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let path = folder.path().join(saved_as);
            fs::write(&path, &bytes).unwrap();
            (path, bytes)
        },
    );
    let report = report(folder.path(), 0);
    assert_eq!(report["score"], 100.0);
    assert_noted(&report, "UTF-16");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), files.len());
    for (path, bytes) in files {
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

#[test]
fn a_zip_that_climbs_out_is_refused_and_writes_nothing() {
    let folder = tempdir().unwrap();
    let decoy = folder.path().join("decoy.txt");
    fs::write(&decoy, "safe").unwrap();
    let scratch = folder.path().join("scratch");
    fs::create_dir(&scratch).unwrap();
    let path = scratch.join("lab.zip");
    write_zip(&path, &[("twist.py", &solution("twist", "twist.py")), ("../decoy.txt", b"changed")]);
    assert_refused(&path, "../decoy.txt points outside");
    assert_eq!(fs::read_to_string(decoy).unwrap(), "safe");
}

#[test]
fn a_link_to_the_solution_earns_nothing() {
    let folder = tempdir().unwrap();
    let target = solution_path("twist", "twist.py");
    std::os::unix::fs::symlink(&target, folder.path().join("twist.py")).unwrap();
    assert_refused(folder.path(), "twist.py is a link");

    let path = folder.path().join("lab.zip");
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    zip.add_symlink("twist.py", target.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    zip.finish().unwrap();
    assert_refused(&path, "twist.py is a link");
}

#[test]
fn a_corrupt_zip_is_the_students_result() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("lab.zip");
    fs::write(&path, b"PK\x03\x04 and no more").unwrap();
    fs::write(folder.path().join("notes.txt"), "See the zip.").unwrap();
    assert_refused(&path, "lab.zip is damaged");
    assert_refused(folder.path(), "lab.zip is damaged");
    let unnamed = check(&path, &[]).code(1);
    let output = unnamed.get_output();
    let printed = [&output.stdout[..], &output.stderr].concat();
    assert!(String::from_utf8_lossy(&printed).contains("lab.zip is damaged"));
}

#[test]
fn two_different_versions_are_both_named() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("twist-1.py"), "print(1)\n").unwrap();
    fs::write(folder.path().join("twist-2.py"), "print(2)\n").unwrap();
    assert_refused(folder.path(), "twist-1.py and twist-2.py differ");
}

#[test]
fn an_empty_folder_is_the_students_result_but_a_missing_one_is_not() {
    let folder = tempdir().unwrap();
    check(folder.path(), &["--lab", "ghost"]).code(1).stdout(contains("ghost.py"));
    check(&folder.path().join("absent"), &["--lab", "ghost"])
        .code(2)
        .stdout("")
        .stderr(contains("absent"));
}
