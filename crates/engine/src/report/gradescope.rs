//! Gradescope's `results.json`. It never holds the seed, which is private there.

use itertools::Itertools;
use serde_json::{Value, json};

use super::view::View;
use super::{inert, plain};
use crate::result::{CaseResult, FORMAT, Grade, Verdict, Visibility};

/// Takes the whole grade: Gradescope hides cases, and then the total, by their `visibility`.
pub fn results(grade: &Grade) -> Value {
    let Some(score) = grade.score else {
        return failed(grade);
    };
    let tests = grade.cases.iter().map(|case| test(grade, case)).collect();
    let mut results = page(score, &overview(&grade.for_student()), tests);
    results["execution_time"] = json!(grade.timing.seconds.ceil() as u64);
    results["extra_data"] = json!({
        "format": FORMAT,
        "graded": true,
        "lab": grade.lab,
        "protection": grade.protection,
    });
    results
}

/// Gradescope has no way to give no score, so the zero says that it is not a mark.
pub fn not_graded(why: &str) -> Value {
    let output = format!(
        "NOT GRADED. {why}\nThe 0 here is not your mark. Submit again, and tell the course staff \
         if this happens twice."
    );
    let notice = json!({
        "name": "Not graded: this 0 is not your mark",
        "status": "failed",
        "output": output,
        "visibility": Visibility::Visible,
    });
    let mut results = page(0.0, &output, vec![notice]);
    results["extra_data"] = json!({"format": FORMAT, "graded": false});
    results
}

pub const GRADER_FAILED: &str = "The grader failed, which is not your fault.";

/// The errors are for the staff alone, since one may quote a hidden case.
fn failed(grade: &Grade) -> Value {
    let errors = grade
        .cases
        .iter()
        .filter(|case| case.verdict == Verdict::Error)
        .unique_by(|case| &case.message)
        .map(|case| {
            json!({
                "name": inert(&case.name),
                "status": "failed",
                "output": plain::of(grade, case),
                "visibility": Visibility::Hidden,
            })
        });
    let mut results = not_graded(GRADER_FAILED);
    if let Some(tests) = results["tests"].as_array_mut() {
        tests.extend(errors);
    }
    results
}

/// Gradescope would otherwise show `output` as HTML.
fn page(score: f64, output: &str, tests: Vec<Value>) -> Value {
    json!({
        "score": score,
        "output": output,
        "output_format": "text",
        "test_output_format": "text",
        "test_name_format": "text",
        "visibility": Visibility::Visible,
        "stdout_visibility": Visibility::Hidden,
        "tests": tests,
    })
}

fn overview(shown: &Grade) -> String {
    let passed = shown.cases.iter().filter(|case| has_passed(case)).count();
    let tally =
        format!("{}: {passed} of {} visible cases passed.", inert(&shown.title), shown.cases.len());
    let notes = shown.notes.iter().map(|note| ("Note", note));
    let view = View::of(shown);
    let to_fix = view.to_fix.iter().map(|problem| ("Look first at", &problem.case.name));
    let to_read = view.to_read.iter().map(|problem| ("A person will check", &problem.case.name));
    let manual = shown.for_a_person.iter();
    let result = shown.result.iter().map(|result| ("Result", result));
    let lines = result
        .chain(view.next_step.iter().map(|step| ("Next step", step)))
        .chain(notes)
        .chain(to_fix)
        .chain(to_read)
        .chain(manual.map(|item| ("Left to a person", &item.name)))
        .map(|(label, text)| plain::labelled(label, text));
    [tally].into_iter().chain(lines).join("\n")
}

fn test(grade: &Grade, case: &CaseResult) -> Value {
    let review = (case.verdict == Verdict::Review).then_some("review");
    json!({
        "name": inert(&case.name),
        "score": case.score,
        "max_score": case.max_score,
        "status": if has_passed(case) { "passed" } else { "failed" },
        "output": plain::of(grade, case),
        "tags": ([case.requirement.as_str()].into_iter().chain(review).collect_vec()),
        "visibility": case.visibility,
        "extra_data": {"id": case.id, "verdict": case.verdict},
    })
}

fn has_passed(case: &CaseResult) -> bool {
    case.verdict == Verdict::Pass || case.verdict == Verdict::Review && case.score == case.max_score
}
