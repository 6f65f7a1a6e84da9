//! Which upload is graded, when it came, and what waits for a person.

use std::fs::File;
use std::time::{Duration, SystemTime};

use predicates::str::contains;

use crate::course::{Course, RIGHT, right_by, wrong};

/// The ids of those who wait for a person for a reason that holds these words.
fn held(course: &Course, words: &str) -> Vec<String> {
    let rows = course.grades("id notes");
    let rows = rows.iter().filter(|row| row.contains("Needs a look") && row.contains(words));
    rows.map(|row| row.split('|').next().unwrap().to_owned()).collect()
}

#[test]
fn of_two_uploads_the_newer_is_graded_and_a_guess_stays_out_of_the_gradebook() {
    let course = Course::new();
    let place = |id: u32, name: &str| format!("in/S_{id}_assignsubmission_file/{name}");
    let stale = |id: u32, name: &str, contents: &str| {
        course.write(&place(id, name), contents);
        let file = File::options().write(true).open(course.path(&place(id, name))).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(9999)).unwrap();
    };
    stale(1, "double.py", &wrong());
    course.write(&place(1, "double (1).py"), RIGHT);
    stale(2, "double.py", &wrong());
    course.zip(&place(2, "lab.zip"), &[("lab/double.py", RIGHT.as_bytes())]);
    stale(3, "double (1).py", &wrong());
    course.write(&place(3, "double.py"), RIGHT);
    course.write(&place(4, "double.py"), wrong());
    course.write(&place(4, "double (1).py"), RIGHT);
    stale(5, "double.py", RIGHT);
    course.write(&place(5, "double copy.py"), wrong());
    stale(6, "util.py", "1 / 0");
    course.write(&place(6, "util (1).py"), "");
    course.write(&place(6, "double.py"), format!("import util\n{RIGHT}"));
    course.write(&place(7, "lab3.py"), RIGHT);
    course.write(&place(8, "lab.rar"), "Rar!");
    course.write(&place(9, "double.py"), format!("import never_installed\n{RIGHT}"));
    stale(10, "double.py", &wrong());
    course.write(&place(10, "final.py"), RIGHT);
    let sheet = |marks: [&str; 9]| {
        let rows = (1..).zip(marks).map(|(id, mark)| format!("Participant {id},S,{mark}\n"));
        format!("Identifier,Full name,Grade\n{}", String::from_iter(rows))
    };
    course.write("sheet.csv", sheet([""; 9]));

    course.class("in --gradebook sheet.csv").success().stdout(contains("5 students to look at"));
    let scores = ["1|10", "10|1.5", "2|10", "3|10", "4|10", "5|1.5", "6|10", "7|10", "8|0", "9|0"];
    assert_eq!(course.grades("id score"), scores);
    assert_eq!(held(&course, "Another program"), ["10"]);
    assert_eq!(held(&course, "handed in twice"), ["4", "5"]);
    assert_eq!(held(&course, "not installed"), ["9"]);
    let filled = sheet(["10", "10", "10", "", "", "10", "10", "", ""]);
    assert_eq!(course.read("out/filled-gradebook.csv"), filled);
}

#[test]
fn canvas_numbers_its_uploads_so_a_later_zip_wins() {
    let course = Course::new();
    course.write("in/a_1_901_double.py", wrong());
    course.zip("in/a_1_950_lab.zip", &[("double.py", RIGHT.as_bytes())]);
    course.zip("in/b_2_902_first.zip", &[("double.py", wrong().as_bytes())]);
    course.zip("in/b_2_951_final.zip", &[("double.py", RIGHT.as_bytes())]);
    course.write("in/c_3_903_double.py", RIGHT);
    course.write("in/c_LATE_3_952_screen.png", "");
    course.class("in").success();
    assert_eq!(course.grades("id score late"), ["1|10|no", "2|10|no", "3|10|no"]);
    assert!(held(&course, "").is_empty());
}

#[test]
fn blackboard_is_late_by_its_zone_and_only_for_an_attempt_that_changed_the_work() {
    let course = Course::new();
    let attempt = |id: &str, time: &str, shown: &str, program: Option<&str>| {
        let name = format!("in/Lab_{id}_attempt_2026-03-{time}");
        let receipt = format!("Name: S ({id})\nAssignment: Lab\nDate Submitted: Sunday, {shown}\n");
        course.write(&format!("{name}.txt"), receipt);
        program.inspect(|program| course.write(&format!("{name}_double.py"), program));
    };
    attempt("a", "08-03-09-59", "March 8, 2026 3:09:59 AM EDT", Some(RIGHT));
    for (id, again) in [("b", None), ("c", Some(RIGHT)), ("d", Some(&right_by("d")))] {
        attempt(id, "08-01-50-00", "March 8, 2026 1:50:00 AM EST", Some(RIGHT));
        attempt(id, "08-05-00-00", "March 8, 2026 5:00:00 AM EDT", again);
    }
    course.class("in --due '2026-03-08 01:59:59' --grace 15m --late-penalty 1/hour").success();
    assert_eq!(course.grades("id score late"), ["a|10|no", "b|10|no", "c|10|no", "d|8|yes"]);
}

#[test]
fn a_time_that_cannot_be_read_waits_for_a_person_by_name() {
    let course = Course::new();
    course.write("in/1-50 - Student A - 30 sep 2026 2100/double.py", RIGHT);
    course.write("in/2-50 - Student B - 3 okt 2026 2100/double.py", RIGHT);
    let policy = "in --due '2026-09-30 23:59' --late-penalty 1/day";
    course.class(policy).success().stdout(contains("Student B (2): It is not known when"));
    course.class("in --extension 2").success();
    assert!(held(&course, "").is_empty());
}

#[test]
fn moodle_work_that_is_newer_than_the_worksheet_waits_for_a_fresh_one() {
    let course = Course::new();
    let hand_in = |id: u32, program: &str| {
        course.write(&format!("in/S_{id}_assignsubmission_file/double.py"), program);
    };
    let sheet = |second: &str, third: &str| {
        let header = "Identifier,Full name,Status,Grade,Last modified (submission)";
        let draft = "Draft (not submitted),,\"Sunday, 1 March 2026, 9:00 PM\"";
        let rows =
            format!("Participant 1,S,{draft}\nParticipant 2,S,{second}\nParticipant 3,S,{third}");
        course.write("sheet.csv", format!("{header}\n{rows}\n"));
    };
    hand_in(1, RIGHT);
    hand_in(2, &wrong());
    sheet("Submitted,,\"Sunday, 1 March 2026, 9:00 PM\"", "No submission,,-");
    let command = "in --gradebook sheet.csv --due '2026-03-01 23:59' --late-penalty 1/day";
    let said =
        course.class(command).success().stdout(contains("S (1): Moodle has this as a draft"));
    said.stdout(contains("Import the worksheet before you upload feedback.zip"));

    hand_in(2, RIGHT);
    hand_in(3, RIGHT);
    for again in ["in", command] {
        course.class(again).success();
        assert_eq!(held(&course, "late penalty"), ["2", "3"]);
    }
    let late = "Submitted - 2 days late,,\"Tuesday, 3 March 2026, 9:00 PM\"";
    sheet(late, late);
    course.class(command).success();
    assert_eq!(course.grades("score"), ["10", "8", "8"]);
    assert!(held(&course, "").is_empty());
}

#[test]
fn two_people_with_one_gradescope_id_keep_two_rows() {
    let course = Course::new();
    let record = |(number, who): (u32, &str)| {
        course.write(&format!("in/submission_{number}/double.py"), RIGHT);
        format!(
            "submission_{number}:\n  :submitters:\n  - {{':sid': 0, ':email': {who}@example.org}}\n"
        )
    };
    let records = [(1, "a"), (2, "b"), (3, "b")].map(record);
    course.write("in/submission_metadata.yml", records.concat());
    course.class("in").success().stdout(contains("Someone else also has the student id"));
    assert_eq!(course.grades("id score"), ["a@example.org|10", "b@example.org|10"]);
}

#[test]
fn an_edited_page_goes_into_the_zip_only_while_its_mark_stands() {
    let course = Course::new();
    let in_the_zip = || {
        let mut zip = zip::ZipArchive::new(File::open(course.path("out/feedback.zip")).unwrap());
        std::io::read_to_string(zip.as_mut().unwrap().by_index(0).unwrap()).unwrap()
    };
    course.write("in/S_1_assignsubmission_file/double.py", RIGHT);
    course.class("in").success();
    course.append("out/feedback/1.html", "See me");
    course.class("in").success();
    assert!(in_the_zip().contains("See me"));
    course.grader("review out --override 1 --score 7 --reason x --comment Resat").success();
    assert!(in_the_zip().contains("Resat") && !in_the_zip().contains("See me"));
}
