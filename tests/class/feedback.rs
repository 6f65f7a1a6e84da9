//! What goes back to students through the LMS.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read};

use crate::course::{Course, RIGHT, wrong};

fn unzip(zip: impl Read + std::io::Seek) -> BTreeMap<String, Vec<u8>> {
    let mut zip = zip::ZipArchive::new(zip).unwrap();
    let count = zip.len();
    let entry = |index| {
        let (mut file, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        file.read_to_end(&mut bytes).unwrap();
        (file.name().unwrap().into_owned(), bytes)
    };
    (0..count).map(entry).collect()
}

pub fn feedback_zip(course: &Course) -> BTreeMap<String, Vec<u8>> {
    unzip(File::open(course.path("out/feedback.zip")).unwrap())
}

#[test]
fn canvas_gets_files_that_read_well_under_the_students_own_names() {
    let course = Course::new();
    course.write("in/a_LATE_1001_90001_double.py", wrong());
    course.write("in/a_LATE_1001_90002_notes.pdf", "");
    course.zip("in/b_1002_90003_my_link.zip", &[("double.py", RIGHT.as_bytes())]);
    course.write("in/team_2_1003_90004_double.py", RIGHT);
    course.write("in/anon_x7_90005_double.py", RIGHT);
    course.write("in/d_1004_text.html", "Sorry");
    let listed = "hand their pages back yourself (1):\n  - d (1004)";
    course.class("in --late-penalty 1").success().stdout(predicates::str::contains(listed));

    let files = feedback_zip(&course);
    assert_eq!(
        Vec::from_iter(files.keys()),
        [
            "a_1001_90001_feedback-double.py",
            "anon_x7_90005_feedback-double.py",
            "b_1002_90003_feedback-my-link.zip",
            "team-2_1003_90004_feedback-double.py",
        ]
    );
    let text = str::from_utf8(&files["a_1001_90001_feedback-double.py"]).unwrap();
    assert!(text.lines().all(|line| line.starts_with('#')), "{text}");
    assert!(text.contains("A number is doubled") && text.contains("Handed in late"), "{text}");
    assert!(!text.contains("zebra") && !text.contains('\x1b'), "{text}");
    let inner = unzip(Cursor::new(&files["b_1002_90003_feedback-my-link.zip"]));
    assert_eq!(inner["feedback.html"], course.read("out/feedback/1002.html").as_bytes());

    course.grader("review out --override 1001 --score 7.25 --reason Secret").success();
    let changed = feedback_zip(&course);
    let text = str::from_utf8(&changed["a_1001_90001_feedback-double.py"]).unwrap();
    assert!(text.contains("7.25") && !text.contains("Secret"), "{text}");
    assert!(files.values().skip(1).eq(changed.values().skip(1)));
}

#[test]
fn moodle_gets_pages_under_its_own_prefixes_and_comments_that_erase_nothing() {
    let course = Course::new();
    course.write("in/A_11_assignsubmission_file/double.py", "raise ValueError('<b>\"é\"</b>')");
    course.write("in/B_12_assignsubmission_file_/double.py", RIGHT);
    course.write("in/C_13_assignsubmission_file_double.py", RIGHT);
    course.write(
        "sheet.csv",
        "Identifier,Full name,Grade,Last modified (grade),Feedback comments,Marker 1 comment\n\
         Participant 11,A,,-,\"See me, \"\"Ã\"\" ²\",Mine\nParticipant 12,B\nParticipant 14,D,,-,Keep,\n",
    );
    course.class("in --gradebook sheet.csv").success();
    let files = feedback_zip(&course);
    let names = [
        "A_11_assignsubmission_file/feedback.html",
        "B_12_assignsubmission_file_/feedback.html",
        "C_13_assignsubmission_file_feedback.html",
    ];
    assert_eq!(Vec::from_iter(files.keys()), names);
    assert_eq!(files[names[0]], course.read("out/feedback/11.html").as_bytes());

    let filled = course.read("out/filled-gradebook.csv");
    let mut table = csv::ReaderBuilder::new().flexible(true).from_reader(filled.as_bytes());
    let rows = Vec::from_iter(table.records().map(Result::unwrap));
    assert!(
        rows[0][4].starts_with("See me, \"Ã\" ²<p>") && rows[0][4].contains("&lt;b&gt;"),
        "{filled}"
    );
    assert!(rows[1][4].contains("No case failed") && !filled.contains("zebra"), "{filled}");
    assert_eq!([&rows[0][5], &rows[1][2], &rows[2][4]], ["Mine", "10", "Keep"]);

    course.write("sheet.csv", &filled);
    course.class("in --gradebook sheet.csv").success();
    assert_eq!(course.read("out/filled-gradebook.csv"), filled);
}

#[test]
fn the_command_in_a_canvas_file_runs_as_printed() {
    let (course, program) = (Course::new(), "print(undefined)\n");
    course.write("in/a_1001_90001_twist.py", program);
    course.grader("class in --out out --seed 7 --skip-solution-check").success();
    let text = String::from_utf8(feedback_zip(&course).into_values().next().unwrap()).unwrap();
    let command = text.lines().find_map(|line| Some(line.split_once(" grader ")?.1)).unwrap();
    assert!(command.starts_with("check . --lab twist --seed 7 --case "), "{text}");

    let students_own = Course::new();
    students_own.write("twist.py", program);
    students_own.grader(command).code(1).stdout(predicates::str::contains("NameError"));
}
