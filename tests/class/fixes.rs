use std::fs;

use predicates::str::contains;

use crate::course::{Course, RIGHT, wrong};

#[test]
fn everyone_who_lost_points_is_searched_once_and_no_mark_changes() {
    let course = Course::new();
    course.hand_in("a", RIGHT);
    course.hand_in("b", wrong());
    course.hand_in("c", wrong());
    course.class("in").success();
    let marks = course.grades("id score");

    course
        .class("in --explain")
        .success()
        .stdout(contains("fix for 2 of the 2 submissions that lost points (1 searched"));
    course.hand_in("d", "");
    course
        .class("in --explain")
        .success()
        .stdout(contains("fix for 2 of the 3 submissions that lost points (1 searched"));
    assert_eq!(course.grades("id score")[..3], marks);

    let saved = fs::read_dir(course.path("out/grader-records/explanations")).unwrap();
    let saved: String =
        saved.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    assert!(
        saved.contains(r#""score":7.5,"whole_score":10.0"#) && !saved.contains("zebra"),
        "{saved}"
    );
}

#[test]
fn shards_hand_their_explanations_to_the_merge() {
    let course = Course::new();
    course.hand_in("b", wrong());
    course.grader("class in --lab ./lab --out part --shard 1/1 --explain").success();
    course.grader("merge part --out out").success();
    course
        .class("in --explain")
        .success()
        .stdout(contains("fix for 1 of the 1 submission that lost points (0 searched"));
}

#[test]
fn a_misconception_is_on_both_copies_of_the_report() {
    let course = Course::new();
    let doubler = "def double(n):\n    n = n * 2\nwhile (line := input()) != 'q':\n    n = int(line)\n    double(n)\n    print(n)";
    course.hand_in("b", doubler);
    course.class("in --explain").success();
    for page in ["out/feedback/b.html", "out/details/b.html"] {
        assert!(course.read(page).contains("became 42 inside <code>double</code>"), "{page}");
    }
}
