//! Late policies, extensions, and the mark for work that never came.

use predicates::prelude::*;
use predicates::str::contains;

use crate::course::{Course, RIGHT, wrong};

#[test]
fn with_times_each_day_begun_costs_after_grace_and_extensions() {
    let course = Course::new();
    for (id, time, program) in [
        ("a", "02-00-14-59", RIGHT),
        ("b", "02-00-15-00", RIGHT),
        ("c", "03-00-15-00", RIGHT),
        ("d", "20-12-00-00", RIGHT),
        ("e", "05-12-00-00", RIGHT),
        ("f", "05-12-00-00", RIGHT),
        ("g", "05-12-00-00", &wrong()),
    ] {
        course.write(&format!("in/Lab_{id}_attempt_2026-03-{time}_double.py"), program);
    }
    course.class("in --late-penalty 10%/day").code(2).stderr(contains("Add --due"));
    course.class("in --due '2026-03-01 23:59 Z'").code(2).stderr(contains("must have no offset"));
    course.class("in --extension z").code(2).stderr(contains("has the id \"z\""));
    assert_eq!(course.results_saved("out"), 0);

    let policy = "in --due '2026-03-01 23:59:59' --grace 15m --late-penalty 10%/day \
        --late-limit 50% --extension 'e=2026-03-04 23:59' --extension f";
    let marks =
        ["a|10|no|", "b|9|yes|1", "c|8|yes|2", "d|5|yes|5", "e|9|yes|1", "f|10|no|", "g|0|yes|1.5"];
    course.class(policy).success().stdout(contains("The late policy lowered 5 marks"));
    let rulings = course.read("out/rulings.yaml");
    for again in [policy, "in"] {
        course.class(again).success();
        assert_eq!(course.grades("id score late late_deduction"), marks);
        assert_eq!(course.read("out/rulings.yaml"), rulings);
    }
    course.grader("review out --override c --score 10 --reason Ill").success();
    assert_eq!(course.grades("score late_deduction")[2], "10|");
}

#[test]
fn with_only_a_flag_the_penalty_is_flat_and_the_lms_may_deduct_again() {
    let course = Course::new();
    course.write("in/a_1_11_double.py", RIGHT);
    course.write("in/b_LATE_2_12_double.py", RIGHT);
    course.class("in --late-penalty 10%/day").code(2).stderr(contains("Give a flat penalty"));
    course.class("in --late-penalty 2.5").success().stdout(contains("Canvas will deduct again"));
    assert_eq!(course.grades("id score"), ["1|10", "2|7.5"]);
    course.class("in --late-penalty 0").success().stdout(contains("deduct again").not());
    assert_eq!(course.grades("id score"), ["1|10", "2|10"]);
}

#[test]
fn moodle_gives_the_times_and_its_own_extensions_count() {
    let course = Course::new();
    course.write("in/A_1_assignsubmission_file/double.py", RIGHT);
    course.write("in/B_2_assignsubmission_file/double.py", RIGHT);
    course.write("in/E_5_assignsubmission_file/double.py", RIGHT);
    course.write("in/F_6_assignsubmission_file/double.py", RIGHT);
    let policy = "in --due '2026-03-01 23:59' --late-penalty 1/hour";
    course.class(policy).code(2).stderr(contains("Add --gradebook"));
    course.write(
        "sheet.csv",
        "Identifier,Full name,Status,Grade,Last modified (submission)\n\
         Participant 1,A,Submitted for grading - 2 hours 6 mins late,,\"Monday, 2 March 2026, 2:05 AM\"\n\
         Participant 2,B,Submitted for grading - Extension granted,,\"Monday, 2 March 2026, 2:05 AM\"\n\
         Participant 3,C,No submission - Extension granted,,-\n\
         Participant 4,D,No submission - Assignment is overdue by: 2 days,,-\n\
         Participant 5,E,\"Submitted - Extension granted until: Monday, 2 March 2026, 2:00 AM - 5 mins late\",,\
         \"Monday, 2 March 2026, 2:05 AM\"\n\
         Participant 6,F,Submitted for grading,,\"Monday, 2 March 2026, 1:30 AM\"\n",
    );
    course.class(&format!("{policy} --gradebook sheet.csv --no-submission 0")).success();
    assert_eq!(course.grades("id score"), ["1|7", "2|10", "5|9", "6|8", "3|", "4|0"]);
}

#[test]
fn those_who_handed_in_nothing_get_a_mark_only_when_that_is_certain() {
    let course = Course::new();
    course.hand_in("a", RIGHT);
    let book = "Student,ID,SIS Login ID,Section,Doubling (1)\nA,1,a,,<a>\nB,2,b,,<b>\nC,3,c,,EX\n\
        D,4,d,,7\nE,5,e,,<e>\n";
    let with = |a, b, e| book.replace("<a>", a).replace("<b>", b).replace("<e>", e);
    course.write("book.csv", with("", "", ""));
    course.class("in --no-submission 0").code(2).stderr(contains("needs --gradebook"));
    course
        .class("in --gradebook book.csv --no-submission 0")
        .success()
        .stdout(contains("Given a mark, with no submission (2)"));
    assert_eq!(course.read("out/filled-gradebook.csv"), with("10", "0", "0"));
    assert_eq!(course.grades("id score")[1..], ["b|0", "c|", "d|", "e|0"]);

    course.append("out/rulings.yaml", "  - override: {student: e, score: 8, reason: On paper}\n");
    course.hand_in("b-misspelt", RIGHT);
    course.class("in").success().stdout(contains("until every submission has its row"));
    assert_eq!(course.read("out/filled-gradebook.csv"), with("10", "", "8"));
}
