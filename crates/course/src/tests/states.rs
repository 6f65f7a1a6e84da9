//! A ruling and the state that it was made against, and students who handed in nothing.

use serde_json::json;

use super::class::{Class, RIGHT, WRONG, adjust, apply, item, set};
use crate::decisions::mark::{Marked, Status};
use crate::decisions::rulings::{Change, Rulings};

fn state(class: &Class, id: &str) -> (Option<f64>, Option<f64>, Status) {
    let mark = class.mark(id);
    (mark.score, mark.final_score(), mark.status)
}

fn confirm(class: &Class, id: &str, by: &str) -> anyhow::Result<()> {
    let mut roster = class.informed();
    let rulings = Rulings::load(&class.store, &mut roster)?;
    let work = roster.submission_of(id).unwrap();
    let change = Marked::new(&class.store, &roster, work, &rulings).confirmation(work, &rulings);
    class.save(Change { by: Some(by.into()), ..change }).map(drop)
}

#[test]
fn a_mark_that_was_set_for_want_of_one_does_not_outlive_a_right_program() {
    let mut class = Class::new([None, RIGHT, RIGHT]);
    class.change("Ana", json!({"add": [set("1", 0.0), set("4", 0.0)]})).unwrap();
    for id in ["1", "4"] {
        assert_eq!(state(&class, id), (Some(0.0), Some(0.0), Status::Overridden));
    }
    class.regrade("1", RIGHT);
    class.hand_in("4", RIGHT);
    for id in ["1", "4"] {
        assert_eq!(state(&class, id), (Some(20.0), None, Status::Recheck));
        assert!(
            confirm(&class, id, "Ben")
                .unwrap_err()
                .to_string()
                .contains("set to 0: Private [Ana, ")
        );
        confirm(&class, id, "Ana").unwrap();
        assert_eq!(state(&class, id), (Some(20.0), Some(20.0), Status::Graded));
    }
}

#[test]
fn an_adjustment_is_flagged_when_the_cases_move_and_keeps_its_author() {
    let class = Class::new([WRONG, RIGHT, WRONG]);
    let rulings = [adjust("1", 5.0), item("names", "Poor names", -1.0), apply("3", "names")];
    class.change("Ana", json!({"add": rulings})).unwrap();
    class.publish().unwrap();
    ["1", "3"].iter().for_each(|id| class.regrade(id, Some([true, true, false])));
    assert_eq!(state(&class, "1"), (Some(17.0), Some(17.0), Status::Recheck));
    assert_eq!(state(&class, "3").2, Status::Graded);
    confirm(&class, "1", "Ben").unwrap();
    let mark = class.mark("1");
    assert_eq!((mark.status, mark.marked_by), (Status::Graded, vec!["Ana".to_owned()]));
}

#[test]
fn someone_who_handed_in_nothing_is_a_student_everywhere() {
    let class = Class::new([RIGHT; 3]);
    class.rule("Ana", json!({"comment": {"student": "4", "comment": "Come and see me"}})).unwrap();
    assert_eq!(state(&class, "4"), (None, None, Status::NoSubmission));
    assert!(class.read("feedback/4.html").contains("Come and see me"));
    assert!(class.read("index.html").contains("data-id=\"4\""));
    assert!(class.read("filled-gradebook.csv").ends_with("D,4,d,Y,\n"));

    let refusal = class.rule("Ana", adjust("4", 7.0)).unwrap_err();
    assert!(refusal.to_string().contains("D (4) handed in nothing, so there is no mark to adjust"));
    class
        .change("Ana", json!({"add": [{"no_submission": {"score": 1}}, adjust("4", 7.0)]}))
        .unwrap();
    let figures = json!(class.publish().unwrap().index);
    assert_eq!((&figures["mean"], &figures["bands"][8]["students"]), (&json!(17.0), &json!(1)));
    assert!(class.read("filled-gradebook.csv").ends_with("D,4,d,Y,8\n"));
}

#[test]
fn a_ruling_that_can_reach_no_mark_is_an_error_with_its_line() {
    let class = Class::new([RIGHT; 3]);
    for (entry, cause) in [
        ("partners: [1, 44]", "nobody in this class has the id \"44\""),
        ("rubric: {id: a, comment: x, points: 1e308}", "up to a million, not 1e308"),
        ("adjust: {student: 1, comment: x, points: -1e308}", "up to a million"),
        ("case: {student: 4, case: first, points: 1, comment: x}", "no work to rule on"),
        ("{done: {student: 1}, cases: many}", "`cases` is a number of points or `error`"),
        ("{done: {student: 1}, bye: Ana}", "`bye` does not fit here"),
        ("ajust: {student: 1}", "Did you mean `adjust`?"),
    ] {
        class.write("rulings.yaml", &format!("format: 1\nlab: lab\nrulings:\n- {entry}\n"));
        let error = class.publish().err().unwrap().to_string();
        assert!(error.contains("line 4") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_typed_ruling_that_changes_nothing_draws_a_warning_with_its_line() {
    let class = Class::new([WRONG; 3]);
    class.write(
        "rulings.yaml",
        "format: 1\nlab: lab\nrulings:\n\
         - override: {student: 1, score: 3, reason: x}\n\
         - adjust: {student: 1, points: 2, comment: x}\n\
         - cause: {cause: frist, comment: x}\n\
         - message: {case: first, quote: Bye, verdict: pass}\n",
    );
    let warnings = class.publish().unwrap().warnings;
    assert_eq!(warnings.len(), 3);
    for (line, warning) in (5..).zip(warnings) {
        assert!(warning.starts_with(&format!("rulings.yaml, line {line}: ")), "{warning}");
    }
}

#[test]
fn an_emptied_file_is_refused_until_it_is_restored_or_started_again() {
    let class = Class::new([RIGHT; 3]);
    class.rule("Ana", set("1", 8.0)).unwrap();
    class.write("rulings.yaml", "");
    let error = class.publish().err().unwrap().to_string();
    assert!(
        error.contains("it last held 1 ruling") && error.contains("rulings-copy.yaml"),
        "{error}"
    );

    class.write("rulings.yaml", &class.read("grader-records/rulings-copy.yaml"));
    assert_eq!(class.mark("1").score, Some(8.0));
    class.write("rulings.yaml", error.rsplit("in it: ").next().unwrap());
    assert_eq!(class.mark("1").score, Some(20.0));
}
