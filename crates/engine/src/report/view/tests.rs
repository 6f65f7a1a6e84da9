use serde_json::{Value, json};

use super::*;
use crate::report::{html, text};

/// Each case is worth 2 points, and has these fields besides.
fn grade(cases: &[Value]) -> Grade {
    let case = |(index, fields): (usize, &Value)| {
        let is_lost = ["fail", "skipped"].map(Some).contains(&fields["verdict"].as_str());
        let mut case = json!({
            "id": format!("c{index}"), "name": format!("Rule {index}"), "part": "", "max_score": 2,
            "requirement": format!("r{index}"), "score": if is_lost { 0 } else { 2 },
            "message": format!("Message {index}."), "visibility": "visible",
        });
        case.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        case
    };
    let mut grade: Grade = serde_json::from_value(json!({
        "format": 1, "lab": "a", "title": "A", "seed": 1, "score": 0, "max_score": 0,
        "cases": cases.iter().enumerate().map(case).collect_vec(), "for_a_person": [], "notes": [],
        "protection": "", "python": "", "timing": {"seconds": 0, "runs": 0},
        "handout": {"section 1": ["r0", "r1"], "section 2": ["r2"]},
    }))
    .unwrap();
    grade.add_up();
    grade
}

#[test]
fn one_fault_is_one_problem_and_the_next_step() {
    let skipped = json!({"verdict": "skipped", "follows": "c1"});
    let grade = grade(&[json!({"verdict": "pass"}), json!({"verdict": "fail"}), skipped]);
    let view = View::of(&grade);
    assert_eq!((view.to_fix.len(), view.to_fix[0].lost), (1, 4.0));
    assert_eq!(view.to_fix[0].advice[0].text, "See section 1.");
    assert_eq!(view.next_step.unwrap(), "Work on “Rule 1”. It stands between you and 4 points.");
}

#[test]
fn an_unfinished_program_gets_one_problem_in_full_and_its_place_in_the_handout() {
    let mut cases = vec![json!({"verdict": "fail", "hint": "Look."}); 12];
    cases[0] = json!({"verdict": "pass"});
    let mut grade = grade(&cases);
    grade.unwritten = vec![Unwritten { function: "show".into(), file: "a.py".into(), line: 4 }];
    let report = anstream::adapter::strip_str(&text::render(&grade, None)).to_string();
    assert_eq!(report.matches("Look.").count(), 1, "{report}");
    for said in
        ["Write `show` (a.py, line 4)", "section 1: Rule 1\n", "section 2: Rule 2\n", "Message 11."]
    {
        assert!(report.contains(said), "{said} in {report}");
    }
}

#[test]
fn a_crash_comes_before_a_placeholder() {
    let place = json!({"file": "a.py", "line": 9});
    let mut grade = grade(&[json!({"verdict": "fail", "heading": "Crash", "location": place})]);
    grade.unwritten = vec![Unwritten { function: "show".into(), file: "a.py".into(), line: 4 }];
    assert!(View::of(&grade).next_step.unwrap().starts_with("Fix the error at a.py, line 9."));
}

#[test]
fn full_marks_under_review_leave_a_student_nothing_to_do() {
    let review = json!({"verdict": "review", "message": "Is it a refusal?", "quote": "Hm"});
    let mut grade = grade(&vec![review; 12]);
    assert_eq!(View::of(&grade).to_read.len(), 1);
    let page = html::page(&grade, None).unwrap();
    assert!(page.contains("There is nothing to do"), "{page}");
    assert_eq!(page.matches("Is it a refusal?").count(), 1);

    grade.cases[3].score = 0.0;
    assert_eq!(View::of(&grade).next_step, None);
}
