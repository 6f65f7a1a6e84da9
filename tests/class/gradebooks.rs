use predicates::prelude::*;
use predicates::str::contains;

use crate::course::{Course, RIGHT, wrong};

const CANVAS: &str = "\u{feff}\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (70),Doubling (71),Current Score\r
,,,,,,Manual Posting,\r
    Points Possible,,,,,5.00,10.00,(read only)\r
\"É, Student\",00042,S1,e1,Lab 1,4.00,<42>,80.00\r
\"É, Student\",43,S2,e2,Lab 1,3.00,<43>,60.00\r
\"F, Student\",44,S3,f,Lab 2,,,\r
\"G, Student\",45,S4,g,Lab 2,,EX,\r
";

const MOODLE: &str = "\
Identifier,\"Full name\",Status,Group,Grade,\"Maximum Grade\",\"Last modified (grade)\",\"Feedback comments\"
\"Participant 11\",\"Student A\",\"Submitted for grading - 2 hours late\",\"Team 1\",<11>,10.00,-,\"Two
lines\"
\"Participant 12\",\"Student B\",\"Submitted for grading\",\"Team 1\",<12>,10.00,-,
\"Participant 13\",\"Student C\",\"No submission\",\"Team 2\",<13>,10.00,-,
";

fn with_cells(gradebook: &str, cells: &[(&str, &str)]) -> String {
    let filled = cells
        .iter()
        .fold(gradebook.to_owned(), |text, (id, value)| text.replace(&format!("<{id}>"), value));
    regex::Regex::new("<[0-9]+>").unwrap().replace_all(&filled, "").into_owned()
}

fn canvas_class() -> Course {
    let course = Course::new();
    course.write("in/estudent_00042_901_double.py", RIGHT);
    course.write("in/estudent_43_902_double.py", wrong());
    course.write("in/gstudent_45_903_double.py", RIGHT);
    course.write("in/hstudent_42_904_double.py", wrong());
    course
}

#[test]
fn canvas_is_filled_by_id_and_nothing_else_changes() {
    let course = canvas_class();
    course.write("book.csv", with_cells(CANVAS, &[("43", "9.00")]));
    course.class("in --gradebook book.csv").success().stdout(
        contains("with no submission (1):\n  - F, Student (44)")
            .and(contains("not in the gradebook (1):\n  - hstudent (42)"))
            .and(contains("excused or locked (1):\n  - G, Student (45)"))
            .and(contains("(43): 9.00 to 1.5")),
    );
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        with_cells(CANVAS, &[("42", "10"), ("43", "1.5")])
    );

    assert_eq!(course.grades("id name")[..2], ["00042|É, Student", "42|hstudent"]);

    course.grader("review out --override 43 --score 8 --reason Appeal").success();
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        with_cells(CANVAS, &[("42", "10"), ("43", "8")])
    );
}

#[test]
fn another_maximum_needs_scale() {
    let course = canvas_class();
    let german = CANVAS.replace(',', ";").replace("10.00", "1.250,50");
    course.write("book.csv", with_cells(&german, &[]));
    course
        .class("in --gradebook book.csv")
        .code(2)
        .stderr(contains("out of 1250.5 there").and(contains("--scale")));
    assert_eq!(course.results_saved("out"), 0);
    course.class("in --gradebook book.csv --scale").success();
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        with_cells(&german, &[("42", "1250.5"), ("43", "187.58")])
    );
}

#[test]
fn a_doubtful_gradebook_is_refused_before_any_grading() {
    let course = canvas_class();
    for (gradebook, cause) in [
        (CANVAS.replace("Doubling", "Lab 1"), "--column: \"Quiz (70)\", \"Lab 1 (71)\""),
        (CANVAS.replace("\"F, Student\"", "F, Student"), "line 6 has 9 cells"),
        (CANVAS.replace("Doubling (71)", "Notes"), "--column: \"Quiz (70)\""),
        ("Student,ID,Doubling (1)\nA,7,\n".to_owned(), "none of its students has a submission"),
        (MOODLE.to_owned(), "it is from Moodle"),
        ("name,mark\n".to_owned(), "neither a Canvas gradebook export"),
    ] {
        course.write("book.csv", gradebook);
        course
            .class("in --gradebook book.csv")
            .code(2)
            .stderr(contains("book.csv").and(contains(cause)));
    }
    assert_eq!(course.results_saved("out"), 0);
}

#[test]
fn moodle_is_filled_by_participant_in_any_language() {
    let course = Course::new();
    course.zip(
        "moodle.zip",
        &[
            ("Student A_11_assignsubmission_file/double.py", RIGHT.as_bytes()),
            ("Student B_12_assignsubmission_file_double.py", wrong().as_bytes()),
        ],
    );
    let marks = [("11", "10"), ("12", "1.5")];
    course.write("sheet.csv", with_cells(MOODLE, &[]));
    course
        .class("moodle.zip --gradebook sheet.csv --no-comments")
        .success()
        .stdout(contains("tick \"Allow updating records"));
    assert_eq!(course.read("out/filled-gradebook.csv"), with_cells(MOODLE, &marks));
    assert_eq!(
        course.grades("id name late"),
        ["11|Student A|yes", "12|Student B|no", "Participant 13|Student C|"]
    );

    let german = MOODLE
        .replace("Identifier", "ID")
        .replace("Grade", "Bewertung")
        .replace("Participant ", "Teilnehmer/in");
    course.write("sheet.csv", with_cells(&german, &[]));
    course.class("moodle.zip --gradebook sheet.csv").code(2).stderr(contains("--column"));
    course.class("moodle.zip --gradebook sheet.csv --column Bewertung --no-comments").success();
    assert_eq!(course.read("out/filled-gradebook.csv"), with_cells(&german, &marks));
}

#[test]
fn a_moodle_group_shares_its_mark_and_its_number_is_nobodys_id() {
    let course = Course::new();
    course.write("in/Team 1_13_assignsubmission_file/double.py", RIGHT);
    course.write("sheet.csv", with_cells(MOODLE, &[]));
    course.class("in --gradebook sheet.csv --no-comments").success();
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        with_cells(MOODLE, &[("11", "10"), ("12", "10")])
    );
}

#[test]
fn moodle_groups_are_matched_as_moodle_writes_their_names() {
    let course = Course::new();
    course.write("in/A amp; B_12_assignsubmission_file/double.py", RIGHT);
    course.write("in/Default group_assignsubmission_file/double.py", wrong());
    course.write("in/Renamed since_14_assignsubmission_file/double.py", RIGHT);
    course.write("in/Old-Student E_15_assignsubmission_file_/double.py", RIGHT);
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade\n\
        Participant 11,Student A,A & B,<11>,10.000\nParticipant 12,Student B,Other,<12>,10.000\n\
        Participant 13,Student C,Default group,<13>,10.000\n\
        Participant 14,Student D,Other,<14>,10.000\nParticipant 15,Student E,Old,<15>,10.000\n";
    course.write("sheet.csv", with_cells(sheet, &[]));
    course.class("in --gradebook sheet.csv").success().stdout(contains("- Renamed since (14)"));
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        with_cells(sheet, &[("11", "10"), ("13", "1.5"), ("15", "10")])
    );
}

#[test]
fn grades_csv_holds_no_formula() {
    let course = Course::new();
    course.hand_in("=1+1", RIGHT);
    course.class("in").success();
    course.grader("review out --override '=1+1' --score 3 --reason 'a;@b'").success();
    assert_eq!(course.grades("name id score notes"), ["'=1+1|'=1+1|3|Set by hand: a;'@b"]);
    assert!(course.read("out/grades.csv").starts_with("\u{feff}name,id,score,max_score,"));
}
