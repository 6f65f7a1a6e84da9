use predicates::prelude::*;
use predicates::str::contains;

use crate::course::{Course, RIGHT, right_by, wrong};

#[test]
fn a_message_is_asked_once_and_its_ruling_survives_a_regrade() {
    let course = Course::new();
    course.hand_in("a", right_by("a"));
    course.hand_in("b", right_by("b"));
    course.hand_in("c", RIGHT.replace("Bye", "Say \"what\": #1"));
    course.class("in").success().stdout(contains("2 messages to read"));
    course.append("out/rulings.yaml", "# A comment of my own\n");

    course.answering("review out", "perhaps\ny\nq\n").success().stdout(
        contains("[1 of 2] The program says goodbye (2 students)")
            .and(contains("not one of the answers")),
    );
    assert_eq!(course.grades("id score status"), ["a|10|graded", "b|10|graded", "c|10|review"]);
    course
        .answering("review out", "n\n")
        .success()
        .stdout(contains("[1 of 1]").and(contains("c: 10 -> 8.5")));

    course.class("in --seed 2").success().stdout(contains("No mark moved"));
    assert_eq!(course.grades("id score status"), ["a|10|graded", "b|10|graded", "c|8.5|graded"]);
    assert!(course.read("out/feedback/c.html").contains("does not say what the lab asks for"));
    assert!(course.read("out/rulings.yaml").contains("# A comment of my own"));

    course.hand_in("c", RIGHT.replace("Bye", "So long"));
    course.class("in --seed 2").success().stdout(contains("1 message to read"));
}

#[test]
fn points_from_a_person_complete_the_mark_and_are_asked_again_after_a_change() {
    let course = Course::new();
    course.append(
        "lab/lab.yaml",
        "for_a_person:\n  - {id: style, name: The code is tidy, points: 5}\n",
    );
    course.hand_in("a", RIGHT);
    course.write("book.csv", "Student,ID,SIS Login ID,Section,Lab (1)\nA,1,a,,\n");
    course.class("in --gradebook book.csv").success().stdout(contains("the mark is not complete"));
    assert_eq!(course.grades("score max_score status"), ["10|15|needs_points"]);
    assert_eq!(course.read("out/filled-gradebook.csv"), course.read("book.csv"));

    course.answering("review out", "y\n6\n-1\n3,5\n").success();
    assert_eq!(course.grades("score hand_score status"), ["13.5|3.5|graded"]);
    assert!(course.read("out/filled-gradebook.csv").ends_with("A,1,a,,13.5\n"));

    course.hand_in("a", wrong());
    course.class("in").success();
    assert_eq!(course.grades("score status"), ["5|recheck"]);
    course
        .answering("review out", "2\n")
        .success()
        .stdout(contains("You gave 3.5 to an earlier version"));
    assert_eq!(course.grades("score status"), ["3.5|graded"]);
}

#[test]
fn entries_written_by_hand_count_and_are_flagged_after_a_change() {
    let course = Course::new();
    course.hand_in("007", wrong());
    course.class("in").success();
    course.append(
        "out/rulings.yaml",
        "- partners: [007, 008]\n\
         - override: {student: 007, score: 9, reason: Like Student Z}\n\
         - override: {student: typo, score: 1, reason: x}\n",
    );
    course
        .grader("review out --list")
        .success()
        .stderr(contains("\"typo\", who has no submission"));
    assert_eq!(course.grades("id score status"), ["007|9|overridden", "008|1.5|review"]);
    assert!(!course.read("out/feedback/007.html").contains("Student Z"));

    course.hand_in("007", RIGHT);
    course.class("in").success().stdout(contains("To recheck (1)"));
    assert_eq!(course.grades("id score status"), ["007|9|recheck", "008|10|review"]);
    course.answering("review out", "\ny\n").success();
    assert_eq!(course.grades("id score status"), ["007|9|overridden", "008|10|review"]);
}

#[test]
fn mistakes_in_rulings_are_named_and_change_nothing() {
    let course = Course::new();
    course.hand_in("a", RIGHT);
    course.class("in").success();
    let grades = course.read("out/grades.csv");
    let start = "format: 1\nlab: double\nrulings:\n";
    for (text, cause) in [
        (
            format!("{start}- override: {{student: a, scroe: 1, reason: x}}"),
            "rulings.yaml, line 4: unknown key `scroe`",
        ),
        (
            format!("{start}- override: {{student: a, score: -1, reason: x}}"),
            "entry 1: points must be 0 or more",
        ),
        (format!("{start}- points: {{student: a, item: style, points: 1}}"), "no item `style`"),
        (start.replace("double", "twist"), "is for the lab \"twist\""),
        (start.replace('1', "2"), "is in format 2"),
    ] {
        course.write("out/rulings.yaml", text);
        course.grader("review out --list").code(2).stderr(contains(cause));
    }
    course.write("out/rulings.yaml", start);
    course
        .grader("review out --override b --score 1 --reason x")
        .code(2)
        .stderr(contains("the id \"b\""));
    course
        .grader("review out --override a --score 1 --reason ' '")
        .code(2)
        .stderr(contains("needs a reason"));
    course.grader("review in").code(2).stderr(contains("holds no results"));
    assert_eq!(course.read("out/grades.csv"), grades);
}
