use predicates::prelude::*;
use predicates::str::contains;

use crate::course::{Course, RIGHT, right_by, wrong};
use crate::first_release::stored_class;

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
         - override: {student: 007, score: 9, reason: Like Student Z}\n",
    );
    course.grader("review out --list").success();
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
            "line 4: points must be 0 or more",
        ),
        (format!("{start}- points: {{student: a, item: style, points: 1}}"), "no item `style`"),
        (
            format!("{start}\n- override: {{student: a, score: 90, reason: x}}"),
            "line 5: a mark of 90 is more than the lab's maximum of 10",
        ),
        (
            format!("{start}- override: {{student: A1, score: 1, reason: x}}"),
            "line 4: nobody in this class has the id \"A1\". Did you mean `a`?",
        ),
        (
            format!("{start}- message: {{case: farwell, quote: Bye, verdict: pass}}"),
            "line 4: the lab has no case `farwell`. Did you mean `farewell`?",
        ),
        (
            format!("{start}- case: {{student: a, case: doubles, points: 7, comment: x}}"),
            "line 4: `doubles` is worth 6 at most, not 7",
        ),
        (format!("{start}- apply: {{student: a, item: x}}"), "line 4: the rubric has no item `x`"),
        (format!("{start}- adjust: {{student: a, points: .nan, comment: x}}"), "must be a number"),
        (format!("{start}- adjust: {{student: a, points: 1, comment: ''}}"), "needs a comment"),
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
    course
        .grader("review out --override a --score 90 --reason x")
        .code(2)
        .stderr(contains("--above-maximum"));
    assert_eq!(course.read("out/rulings.yaml"), start);
    course.grader("review in").code(2).stderr(contains("holds no results"));
    assert_eq!(course.read("out/grades.csv"), grades);
}

#[test]
fn a_colleagues_override_is_replaced_only_on_request_and_a_rubric_can_be_brought_in() {
    let course = Course::new();
    course.hand_in("a", RIGHT);
    course.class("in").success();
    course.write(
        "last/rulings.yaml",
        "{format: 1, lab: x, rulings: [rubric: {id: a, comment: Long}]}",
    );
    let set = |more: &str| course.grader(&format!("review out --override a --reason x {more}"));
    set("--score 1 --by Ana --rubric-from last").success();
    set("--score 2 --by Ben").code(2).stderr(contains("[Ana, ").and(contains("--replace")));
    set("--score 2 --by Ben --replace").success();
    assert_eq!(course.grades("score marked_by"), ["2|Ben"]);
    assert!(course.read("out/rulings.yaml").contains("Long"));
}

#[test]
fn a_mark_goes_above_the_maximum_only_when_that_is_asked_for() {
    let course = Course::new();
    ["a", "b", "c"].iter().for_each(|id| course.hand_in(id, RIGHT));
    course.class("in").success();
    course.append(
        "out/rulings.yaml",
        "- adjust: {student: a, points: 2, comment: Neat}\n\
         - adjust: {student: b, points: 2, comment: Neat}\n\
         - adjust: {student: b, points: 1, comment: Hints, above_maximum: true}\n",
    );
    course.grader("review out --override c --score 90 --reason x --above-maximum").success();
    assert_eq!(course.grades("score"), ["10", "11", "90"]);
    assert!(course.read("out/feedback/a.html").contains("cannot go above the maximum"));
}

#[test]
fn an_override_is_flagged_when_the_cases_under_it_move_and_outlives_its_student() {
    let course = Course::new();
    ["a", "b", "c"].iter().for_each(|id| course.hand_in(id, wrong()));
    course.class("in").success();
    course.append("out/rulings.yaml", "- override: {student: a, score: 4, reason: By hand}\n");
    course.grader("review out --override b --score 5 --reason Private --comment Public").success();
    let page = course.read("out/feedback/b.html");
    assert!(page.contains("Public") && !page.contains("Private"));

    course.write("lab/cases.yaml", course.read("lab/cases.yaml").replace("42", "63"));
    course
        .class("in")
        .success()
        .stdout(contains("earned 1.5 when you set this mark, and now earn 7.5"));
    assert_eq!(course.grades("score status"), ["4|recheck", "5|recheck", "7.5|review"]);
    course.answering("review out", "\ny\n8\n").success();
    assert_eq!(course.grades("score status"), ["4|overridden", "8|overridden", "7.5|review"]);

    std::fs::remove_dir_all(course.path("in/a")).unwrap();
    course.class("in").success().stderr(contains("nobody in this class has the id \"a\""));
}

#[test]
fn rulings_on_cases_and_causes_count_once_and_show_nothing_hidden() {
    let course = Course::new();
    ["a", "b"].iter().for_each(|id| course.hand_in(id, wrong()));
    course.class("in").success();
    let causes = course.grades("notes").remove(0);
    for cause in causes.split(". ") {
        let ruling = format!("- cause: {{cause: {cause:?}, comment: Unclear, percent_back: 50}}\n");
        course.append("out/rulings.yaml", &ruling);
    }
    course.append(
        "out/rulings.yaml",
        "- case: {student: b, case: zebra, points: 2.5, comment: Close enough}\n\
         - case: {student: b, case: farewell, points: 1, comment: Curt}\n",
    );
    course.grader("review out --list").success().stderr("");
    assert_eq!(course.grades("score hand_score status"), ["5.75|4.25|review", "6.5|5|graded"]);
    let pages = ["a", "b"].map(|id| course.read(&format!("out/feedback/{id}.html")));
    assert!(pages[0].contains("Unclear") && pages[0].contains(">5.75</strong>"));
    assert!(pages[1].contains("Close enough") && pages[1].contains(">6.5</strong>"));
    assert!(!pages.concat().contains("zebra"));
}

#[test]
fn one_answer_settles_an_ending_in_every_case_that_met_it() {
    let course = Course::new();
    let case = |id: &str, word: &str| {
        format!(
            "  - {{id: {id}, name: {id}, requirement: r, points: 2, \
             steps: [send: {word}, review: {{question: Is this a win?}}]}}\n"
        )
    };
    let cases = [case("one", "abc"), case("two", "abc"), case("three", "xyz"), case("four", "zz")];
    course.write("lab/cases.yaml", format!("format: 1\ncases:\n{}", cases.concat()));
    course.hand_in("a", "word = input()\nprint(word, 'it is' if len(word) > 2 else 'is short')\n");
    course.class("in").success().stdout(contains("2 messages to read"));
    course
        .answering("review out", "n\ny\n")
        .success()
        .stdout(contains("one, and 2 other cases").and(contains("| xyz it is")));
    assert_eq!(course.grades("score status"), ["2|graded"]);
}

#[test]
fn what_the_first_release_let_through_keeps_its_meaning_but_is_not_let_through_again() {
    let course = stored_class();
    let let_through = "  - points: {student: 105, item: style, points: 40}
  - points: {student: 105, item: style, points: 4}
  - override: {student: 101, score: 16, reason: Bonus}
  - override: {student: typo, score: 1, reason: x}\n";
    course.append("out/rulings.yaml", let_through);
    course
        .write("lab/cases.yaml", course.read("lab/cases.yaml").replace("expect: 42", "expect: 43"));
    course.class("in").success().stderr(contains("a mark of 16").and(contains("\"typo\"")));
    let grades = course.grades("id score status");
    assert_eq!([&grades[0], &grades[4]], ["101|16|recheck", "105|8|review"]);

    course.append("out/rulings.yaml", "  - override: {student: 102, score: 16, reason: Bonus}\n");
    course
        .grader("review out --list")
        .code(2)
        .stderr(contains("more than the lab's maximum of 15"));
}

#[test]
fn accepting_an_ending_lifts_the_failures_that_rest_on_it() {
    let course = Course::new();
    let won =
        "steps: [send: go, announces: {that: the player won, is: player_wins, not: computer_wins}]";
    let case = |id: &str, more: &str| {
        format!("  - {{id: {id}, name: {id}, requirement: r, points: 2, {more}}}\n")
    };
    let cases = [case("one", won), case("two", won), case("later", "needs: [one], steps: [asks]")];
    course.write("lab/cases.yaml", format!("format: 1\ncases:\n{}", cases.concat()));
    course.hand_in("a", "input('Move? ')\nprint('You lose!')\n");
    course.class("in").success();
    assert_eq!(course.grades("score"), ["0"]);

    let report = course.grader("check in/a --lab ./lab --format json").code(1);
    let report: serde_json::Value = serde_json::from_slice(&report.get_output().stdout).unwrap();
    let mut ruling = report["cases"][0]["doubts"][0].clone();
    ruling["verdict"] = "pass".into();
    course.append("out/rulings.yaml", &format!("- message: {ruling}\n"));
    course.grader("review out --list").success().stdout(contains("1 student to look at"));
    assert_eq!(course.grades("score status"), ["4|review"]);
    assert!(
        course.read("out/feedback/a.html").contains("A person accepted the message “You lose!”")
    );
}
