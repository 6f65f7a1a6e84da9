//! `second_release/out` is a class that release ce382ad graded and gave every kind of ruling, less
//! its pages. It stands for what users have stored, so it is never edited or made again.

use predicates::str::contains;

use crate::course::RIGHT;
use crate::first_release::copy_of;
use crate::server::Server;

const COLUMNS: &str = "name id score max_score status late case_score hand_score to_review \
                       partners submission late_deduction";

#[test]
fn it_opens_whole_and_keeps_its_marks_when_graded_again() {
    let course = copy_of("second_release");
    let kept = || (course.grades(COLUMNS), course.read("out/rulings.yaml"));
    let before = kept();
    assert_eq!(course.grades("score"), ["14", "14", "9", "12", "12", "2", "0"]);

    let server = Server::start(&course);
    assert!(server.page("mark?student=11").contains("A clear loop"));
    assert!(server.page("mark?student=13").contains("For needing the fix"));
    assert_eq!(server.page("history").matches("no name recorded").count(), 20);
    server.stop();
    assert_eq!(kept(), before);

    course.class("in.zip").success().stdout(contains("No mark moved")).stderr("");
    assert_eq!(kept(), before);
    let gradebook = course.read("out/filled-gradebook.csv");
    for text in ["Say what it holds", "The handout was unclear", "Close enough", "office hours"] {
        assert!(gradebook.contains(text), "{text}");
    }
}

#[test]
fn its_mark_for_an_absent_student_gives_way_to_their_work() {
    let course = copy_of("second_release");
    let download = std::fs::File::open(course.path("in.zip")).unwrap();
    zip::ZipArchive::new(download).unwrap().extract(course.path("in")).unwrap();
    course.write("in/Student F_16_assignsubmission_file/double.py", RIGHT);
    course.class("in").success().stdout(contains("Work has come in since your ruling"));
    assert!(course.grades("id score status").contains(&"16|10|recheck".to_owned()));
}
