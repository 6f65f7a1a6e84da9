//! Judges what came of one test of a pytest or unittest file.

use serde::Deserialize;

use super::{Fault, calls};
use crate::transcript::{Answer, Exception};

const LONGEST_MESSAGE: usize = 1500;

/// What `grader_python.suite` reports.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TestResult {
    Passed,
    /// `share` is what the test itself awarded.
    Failed {
        message: String,
        share: f64,
    },
    Raised(Exception),
    Skipped(String),
    AskedForInput,
    /// The test file itself imports a module that is not there.
    MissingModule(String),
    /// Python finds a test that the lab has no case for.
    Unlisted(String),
    NotFound,
    /// What is wrong with the test file.
    Broken(String),
}

/// The fault and the share of the points that it leaves, unless the result says nothing of the program.
pub fn fault(name: &str, result: TestResult) -> Option<(Fault, f64)> {
    let shortened = |text: &str| match text.trim().char_indices().nth(LONGEST_MESSAGE) {
        Some((end, _)) => format!("{}…", &text.trim()[..end]),
        None => text.trim().to_owned(),
    };
    let fault = match result {
        TestResult::Failed { message, share } => {
            return Some((Fault::new(shortened(&message)), share.clamp(0.0, 1.0)));
        }
        TestResult::Raised(exception) => {
            calls::given(name, &Answer::Raised { exception, classes: Vec::new() }).err()?
        }
        TestResult::Skipped(why) => Fault::new(format!("The test was skipped. {}", shortened(&why))),
        TestResult::AskedForInput => Fault::new("Your code waited for typed input while it was being tested.")
            .cause("Asks for input when it is tested")
            .hint("The tests import your file. Put the lines that start your program under `if __name__ == \"__main__\":`, and give functions what they need through their parameters."),
        TestResult::Passed | TestResult::MissingModule(_) | TestResult::Unlisted(_) | TestResult::NotFound | TestResult::Broken(_) => return None,
    };
    Some((fault, 0.0))
}
