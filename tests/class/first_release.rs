//! `first_release/out` is a class that release 30f4583 graded and ruled on, less its pages.
//! It stands for what users have stored, so it is never edited or made again.

use std::fs;
use std::path::Path;

use predicates::prelude::*;
use predicates::str::contains;
use walkdir::WalkDir;

use crate::course::Course;

const COLUMNS: &str =
    "name id score max_score status late case_score hand_score to_review partners submission";

pub fn stored_class() -> Course {
    copy_of("first_release")
}

pub fn copy_of(release: &str) -> Course {
    let course = Course::new();
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/class").join(release);
    for entry in WalkDir::new(&stored).into_iter().map(Result::unwrap) {
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&stored).unwrap().to_str().unwrap();
            course.write(name, fs::read(entry.path()).unwrap());
        }
    }
    course
}

#[test]
fn its_marks_and_rulings_are_intact_when_opened_and_when_graded_again() {
    let course = stored_class();
    let kept = || {
        let files = ["out/filled-gradebook.csv", "out/rulings.yaml"].map(|name| course.read(name));
        // That release had no row for the sixth student, who handed in nothing.
        (course.grades(COLUMNS)[..5].to_vec(), files)
    };
    let before = kept();
    assert_eq!(course.grades("id score"), ["101|14", "104|14", "102|11.5", "103|9", "105|10"]);

    for command in ["review out --list", "class in --lab ./lab --out out"] {
        course
            .grader(command)
            .success()
            .stdout(contains("No mark moved").and(contains("1 message to read")));
        assert_eq!(kept(), before, "{command}");
        assert!(course.grades("notes")[3].contains("Appeal upheld"));
        assert!(course.read("out/details/102.html").contains("11.5"));
    }
}

#[test]
fn it_takes_new_rulings_after_its_old_ones() {
    let course = stored_class();
    let rulings = course.read("out/rulings.yaml");
    course.grader("review out --override 105 --score 12 --reason Agreed").success();
    assert!(course.read("out/rulings.yaml").starts_with(&rulings));
    assert_eq!(
        course.grades("id score"),
        ["101|14", "104|14", "102|11.5", "103|9", "105|12", "106|"]
    );
}
