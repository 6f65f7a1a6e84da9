//! Downloads in the forms that each LMS really gives them.

use predicates::prelude::*;
use predicates::str::contains;

use crate::course::{Course, RIGHT, right_by, wrong};

#[test]
fn of_two_canvas_downloads_in_one_folder_the_later_upload_is_graded() {
    let course = Course::new();
    course.write("in/a_101_9001_double.py", wrong());
    course.write("in/a_LATE_101_9050_double-1.py", RIGHT);
    course.write("in/b_102_9002_double-7.py", wrong());
    course.write("in/b_102_10051_double-3f2b8c1e-9a4d-4e7b-b1c2-5d6e7f8a9b0c.py", RIGHT);
    course.write("in/c_103_9003_double.py", wrong());
    course.zip("in/c_LATE_103_9052_lab.zip", &[("lab/double.py", RIGHT.as_bytes())]);
    course.write("in/d_104_9004_double.py", format!("open('l-1.txt'), open('l-2.txt')\n{RIGHT}"));
    course.write("in/d_104_9005_l-1.txt", "1");
    course.write("in/d_104_9006_l-2.txt", "2");

    course.class("in").success().stdout(contains("Notes on what was handed in (3)"));
    assert_eq!(
        course.grades("id score late notes"),
        [
            "101|10|yes|Graded the later upload, not a_101_9001_double.py",
            "102|10|no|Graded the later upload, not b_102_9002_double-7.py",
            "103|10|yes|Graded the later upload, not c_103_9003_double.py",
            "104|10|no|",
        ]
    );
}

#[test]
fn a_canvas_quiz_gives_each_student_a_row() {
    let course = Course::new();
    course.write("in/a_student101_question_777_9001_double.py", RIGHT);
    course.write("in/b-c_student102_question_777_9002_double.py", wrong());
    course.class("in").success();
    assert_eq!(course.grades("id score late"), ["101|10|", "102|1.5|"]);
    assert!(!course.path("out/feedback.zip").exists());
}

#[test]
fn a_loose_source_file_is_graded_as_the_main_file() {
    let course = Course::new();
    course.write("in/s1.py", RIGHT);
    course.write("in/S2.PY", wrong());
    course.write("in/double.py", RIGHT);
    course.class("in").success().stdout(contains("any submission (1):\n  - double.py"));
    assert_eq!(course.grades("id score"), ["S2|1.5", "s1|10"]);
}

#[test]
fn ruby_line_breaks_in_gradescope_metadata_are_read() {
    let course = Course::new();
    let record = "submission_1:\n  :output: |\n    one\u{2028}    two\u{2028}  :submitters:\n  - :sid: '7'\n";
    course.write("in/submission_metadata.yml", record);
    course.write("in/submission_1/double.py", RIGHT);
    course.class("in").success();
    assert_eq!(course.grades("id score"), ["7|10"]);
}

fn receipt(name: &str, submitted: &str, comment: &str, files: &[(&str, &str)]) -> String {
    let files = files
        .iter()
        .map(|(own, name)| format!("\tOriginal filename: {own}\n\tFilename: {name}\n\n"));
    format!(
        "Name: {name}\nAssignment: Lab_7\nDate Submitted: {submitted}\nCurrent Grade: Needs Grading\n\n\
         Submission Field:\nNone.\n\nComments:\n{comment}\n\nFiles:\n{}",
        String::from_iter(files)
    )
}

#[test]
fn blackboard_is_read_by_its_receipts_and_its_gradebook_is_filled() {
    let course = Course::new();
    let file = |rest: &str, contents: &str| course.write(&format!("in/Lab_7_{rest}"), contents);
    file("a_1_attempt_2026-03-01-09-00-00_double.py", &wrong());
    file("a_1_attempt_2026-03-01-22-00-00_double.py", RIGHT);
    let late = "Monday, March 2, 2026 1:05:11 AM EST";
    file("a_1_attempt_2026-03-01-22-00-00.txt", &receipt("Student A (a_1)", late, "", &[]));
    let in_time = "Sunday, 1 March 2026 23:00:00 o'clock GMT";
    let mangled = [("double.py", "Lab_7_b_attem8f3c.py")];
    file("b_attempt_2026-03-01-23-00-00.txt", &receipt("Student B (b)", in_time, "", &mangled));
    file("b_attem8f3c.py", &wrong());
    let theirs = [("double.py", "Lab_7_a_1_attempt_2026-03-01-22-00-00_double.py")];
    file("c_attempt_2026-03-01-23-00-00.txt", &receipt("Student C (c)", in_time, "", &theirs));

    let book = "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Total Pts: up to 10 Score] |1\"\t\
        \"Lab 7 [Total Pts: 10 Score] |2\"\n\"A\"\t\"Student\"\t\"a_1\"\t\"\"\t\"Needs Grading\"\n\
        \"B\"\t\"Student\"\t\"b\"\t\"\"\t\"In Progress\"\n";
    let utf_16 = "\u{feff}".encode_utf16().chain(book.encode_utf16()).flat_map(u16::to_le_bytes);
    course.write("book.xls", Vec::from_iter(utf_16));
    course
        .class("in --gradebook book.xls --column Total")
        .code(2)
        .stderr(contains("is worked out"));
    course
        .class("in --gradebook book.xls --due '2026-03-01 23:59'")
        .success()
        .stdout(contains("3 submissions in a Blackboard").and(contains("replaced").not()));
    assert_eq!(
        course.grades("id name score late"),
        ["a_1|Student A|10|yes", "b|Student B|1.5|no", "c|Student C|0|no"]
    );
    assert_eq!(
        course.read("out/filled-gradebook.csv"),
        book.replace("Needs Grading", "10").replace("In Progress", "1.5")
    );
}

#[test]
fn brightspace_is_matched_by_name_only_where_the_name_is_one_students() {
    let course = Course::new();
    let wrong = wrong();
    course.zip(
        "lab.zip",
        &[
            ("index.html", b"<html>"),
            ("11-500 - Student A - Oct 9, 2025 1122 PM/double.py", wrong.as_bytes()),
            ("11-500 - Student A - Oct 10, 2025 922 AM/double(1).py", RIGHT.as_bytes()),
            ("11-500 - Student A - Oct 10, 2025 1001 AM/notes.txt", b"I forgot this"),
            ("12-500 - Student B - Oct 9, 2025 100 PM/double.py", RIGHT.as_bytes()),
            ("13-500 - N4 - C Student- 9 October, 2025 100 PM - double.py", wrong.as_bytes()),
        ],
    );
    let book = "OrgDefinedId,Username,Last Name,First Name,\
        DOUBLING POINTS GRADE <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\r\n\
        #N1,#a,A,Student,<a>,#\r\n#12,#b1,B,Student,,#\r\n#N3,#b2,B,Student,<b2>,#\r\n\
        #N4,#c,Married,Student,<c>,#\r\nTotal,,,,,\r\n";
    let with = |a, b2, c| book.replace("<a>", a).replace("<b2>", b2).replace("<c>", c);
    course.write("book.csv", with("", "", ""));
    course.class("lab.zip --gradebook book.csv --no-submission 0").success().stdout(
        contains("not the only one of that name (1):\n  - Student B (12)")
            .and(contains("Total").not()),
    );
    assert_eq!(course.grades("id score"), ["11|10", "12|10", "13|1.5", "b1|", "b2|"]);
    assert!(course.grades("notes")[0].contains("Took double(1).py from an earlier attempt"));
    assert_eq!(course.read("out/filled-gradebook.csv"), with("10", "", "1.5"));

    course.append("out/rulings.yaml", "  - partners: [12, b2]\n");
    course.grader("review out --list").success();
    assert_eq!(course.read("out/filled-gradebook.csv"), with("10", "10", "1.5"));
}

#[test]
fn a_shape_that_is_not_understood_is_refused_by_name() {
    for (names, cause) in [
        (["1-5 - A - 2025.10.09/double.py", "2-5 - B - 2025.10.09/double.py"], "from Brightspace"),
        (
            ["Lab_a_attempt_20251009_double.py", "Lab_b_attempt_20251009_double.py"],
            "from Blackboard",
        ),
        (
            ["L1_a_attempt_2026-03-01-09-00-00_x.py", "L2_a_attempt_2026-03-01-09-00-00_x.py"],
            "mixes Blackboard assignments (\"L1\", \"L2\")",
        ),
        (["double.py", "helper.py"], "looks like one submission"),
    ] {
        let course = Course::new();
        names.iter().for_each(|name| course.write(&format!("in/{name}"), RIGHT));
        course.class("in").code(2).stderr(contains(cause));
        assert!(!course.path("out").exists());
    }
    let course = Course::new();
    course.write("in/section1/a_1_11_double.py", RIGHT);
    course.zip("in/section2.zip", &[("b_2_12_double.py", b""), ("c_3_13_double.py", b"")]);
    course.class("in").code(2).stderr(contains("\"section2.zip\" is a whole Canvas download"));
}

#[test]
fn a_whole_class_with_nothing_is_put_down_to_the_download_or_the_lab() {
    let course = Course::new();
    let blame = || contains("likely cause is the download or the lab");
    (1..=3).for_each(|id| course.write(&format!("in/{id}/double.pdf"), RIGHT));
    course.class("in").success().stdout(contains("3 of 3 submissions lack a file").and(blame()));
    (1..=3).for_each(|id| course.hand_in(&id.to_string(), "1 / 0"));
    course.class("in").success().stdout(contains("3 of 3 submissions score 0").and(blame()));
    course.hand_in("1", right_by(1));
    course.class("in").success().stdout(blame().not());
}
