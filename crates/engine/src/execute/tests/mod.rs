//! Cases run on a scripted fake, with no process.

mod branching;
mod chance;
mod checks;
mod closing;
mod mistakes;
mod play;
mod properties;
mod setup;

use super::{Author, Earlier, Outcome, Target, run_case};
use crate::dialogue::fake::{Fake, asks, crashes, exits};
use crate::lab::Lab;

/// A check that no judge can settle.
const UNSURE: &str = "review: {question: Is it right?}";

const DIALOGUES: &str = "{both: [send: ['{{ a }}', '{{ b }}']], other: [send: b],
    guessed: [if: {holds: [review: {question: Is it?}]}, send: b]}";

/// A lab with these further keys, and one case for each of these sets of keys.
fn lab(keys: &str, cases: &[&str]) -> Lab {
    let folder = tempfile::tempdir().unwrap();
    let spec = format!(
        "{{format: 1, name: a, title: A, files: [a.py], program: {{python: a.py}}, \
         case_files: [cases.yaml], {keys}}}"
    );
    let case = |(id, keys)| format!("{{id: c{id}, name: C, requirement: r, points: 1, {keys}}}");
    let cases: Vec<String> = cases.iter().enumerate().map(case).collect();
    std::fs::write(folder.path().join("lab.yaml"), spec).unwrap();
    let cases = format!("{{format: 1, dialogues: {DIALOGUES}, cases: [{}]}}", cases.join(", "));
    std::fs::write(folder.path().join("cases.yaml"), cases).unwrap();
    Lab::open(folder.path().to_str().unwrap()).unwrap()
}

/// Runs every case in order, as one grading does.
fn outcomes(fake: &Fake, lab: &Lab) -> Vec<Outcome> {
    let dealt = lab.deal(1).unwrap();
    let author = Author::Reference { command: Vec::new() };
    let target = Target::new(lab, fake, &dealt, 1, author).unwrap();
    let earlier = Earlier { passed: vec!["c0".to_owned()], crash: None };
    lab.cases.iter().map(|case| run_case(&target, case, &earlier).unwrap()).collect()
}

fn outcome(fake: &Fake, lab_keys: &str, case_keys: &str) -> Outcome {
    outcomes(fake, &lab(lab_keys, &[case_keys])).remove(0)
}

fn verdict_of(outcome: &Outcome) -> &'static str {
    match (&outcome.failure, outcome.doubts.is_empty()) {
        (Some(_), _) => "fail",
        (None, false) => "review",
        (None, true) => "pass",
    }
}

fn verdict(fake: &Fake, steps: &str) -> &'static str {
    verdict_of(&outcome(fake, "", &format!("steps: [{steps}]")))
}

/// Says all that it has been given. `quit` ends it, and `boom` crashes it.
fn parrot() -> Fake {
    Fake::new(|seen| match seen.lines()[..] {
        [.., "quit"] => exits("bye"),
        [.., "boom"] => crashes(),
        _ => asks(&format!("heard {} so far\nNext one please: ", seen.typed.join(" "))),
    })
}
