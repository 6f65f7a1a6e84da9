use predicates::str::contains;

use crate::course::{Course, RIGHT, wrong};

#[test]
fn feedback_holds_no_hidden_case_and_nobody_else() {
    let course = Course::new();
    course.hand_in("first-student", wrong());
    course.hand_in("second-student", wrong());
    course.class("in").success();

    let (feedback, details) = (
        course.read("out/feedback/second-student.html"),
        course.read("out/details/second-student.html"),
    );
    for secret in ["zebra", "86420135", "172840270"] {
        assert!(details.contains(secret) && !feedback.contains(secret), "{secret}");
    }
    assert!(feedback.contains("Hidden cases") && feedback.contains("Went wrong here"));
    assert!(!feedback.contains("first-student") && !feedback.contains("Protection"));
    assert_eq!(feedback.matches("href").count(), feedback.matches("href=\"#").count());
    assert!(feedback.contains("<a href=\"#case-doubles\">") && !feedback.contains("grader check"));
    assert!(details.contains("\"keyword\">") && !feedback.contains("\"keyword\">"));
}

#[test]
fn the_class_page_doubts_a_case_that_most_fail_and_does_not_blame_one_never_tried() {
    let course = Course::new();
    let after = "  - {id: after, name: A later step, requirement: later, points: 1, needs: [doubles], \
                 steps: [asks]}\n";
    course.append("lab/cases.yaml", after);
    ["a", "b", "c"].iter().for_each(|id| course.hand_in(id, wrong()));
    course.hand_in("d", RIGHT);
    course.class("in").success();
    let page = course.read("out/index.html");
    assert!(page.contains("the lab may be at fault") && page.contains("<li>A number is doubled: "));
    assert!(page.contains("A later step: 1 passed, 0 to review, 0 failed, 3 not tried"));

    ["e", "f"].iter().for_each(|id| course.hand_in(id, RIGHT));
    course.class("in").success();
    assert!(!course.read("out/index.html").contains("the lab may be at fault"));
}

#[test]
fn the_class_page_asks_for_a_look_at_a_program_that_the_grader_never_got_into() {
    let course = Course::new();
    course.append("lab/lab.yaml", "manners: {probe: [send: 4, expect: 8]}\n");
    let lock = "input('Name: ')\nwhile input('The password, please: ') != 'open sesame':\n    print('Denied.')\n";
    course.hand_in("locked", format!("{lock}{RIGHT}"));
    course.hand_in("wrong", wrong());
    course.class("in").success().stdout(contains("1 student to look at"));
    assert!(course.read("out/index.html").contains("Please look at 1 submission"));
    assert_eq!(course.grades("status")[0], "review");

    course.append("out/rulings.yaml", "- done: {student: locked}\n");
    course.grader("review out --list").success();
    assert!(!course.read("out/index.html").contains("Please look at"));
}
