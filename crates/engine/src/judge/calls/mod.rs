//! Judges what a student's functions, classes and expressions give.

mod answer;
mod compare;
mod expression;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde_json::Value;

pub use answer::{bare, given, not_started};
pub use compare::Leeway;
pub use expression::{Due, Evaluation, evaluated};

use super::{Fault, Finding, clip};
use crate::transcript::{Answer, Data};
use compare::Comparison;

/// One call, with the value that it should return.
pub struct ExpectedCall {
    pub arguments: Vec<Value>,
    pub right: Data,
}

/// What came of several calls or expressions.
pub struct Results {
    /// How many did not fail.
    pub passed: usize,
    /// About the first that fails, or else the first that is in doubt.
    pub finding: Finding,
    /// Which one that is.
    pub index: usize,
}

impl FromIterator<Finding> for Results {
    fn from_iter<I: IntoIterator<Item = Finding>>(findings: I) -> Results {
        let findings = findings.into_iter().collect_vec();
        let rank = |finding: &Finding| match finding {
            Finding::Broken(_) => 0,
            Finding::Unsure { .. } => 1,
            Finding::Holds => 2,
        };
        let passed = findings.iter().filter(|finding| rank(finding) > 0).count();
        let worst = findings.into_iter().enumerate().min_by_key(|(_, finding)| rank(finding));
        let (index, finding) = worst.unwrap_or((0, Finding::Holds));
        Results { passed, finding, index }
    }
}

/// There may be fewer answers than trials, if a call ended the program.
pub fn returned(
    function: &str,
    trials: &[ExpectedCall],
    answers: &[Answer],
    any_order: bool,
) -> Results {
    let leeway = Leeway { any_order, within: None, as_in_yaml: true };
    let judge = |(ExpectedCall { arguments, right }, answer): (&ExpectedCall, &Answer)| {
        let call = written(function, arguments);
        let Answer::Returned { value, printed, .. } = answer else {
            return given(&call, answer).err().into();
        };
        // A list is always taken, and a tuple or a set only where the solution returns one.
        let is_odd = value.items().is_some()
            && right.items().is_some()
            && !["list", right.class()].contains(&value.class());
        let leeway = Leeway { as_in_yaml: !is_odd, ..leeway };
        answer::judge_value(&format!("`{call}`"), "returned", (value, printed), right, leeway)
    };
    trials.iter().zip(answers).map(judge).collect()
}

/// A measure by which the simplest input can be tried, and so reported, first.
pub fn size(arguments: &[Value]) -> usize {
    arguments.iter().map(|argument| argument.to_string().len()).sum()
}

/// The call as Python would write it.
pub fn written(function: &str, arguments: &[Value]) -> String {
    clip(&format!("{function}({})", arguments.iter().map(Data::from).join(", ")))
}

/// A call that gives no value fails, since nothing shows what it did to its arguments.
pub fn kept_arguments(function: &str, inputs: &[Vec<Value>], answers: &[Answer]) -> Results {
    let judge = |(arguments, answer): (&Vec<Value>, &Answer)| {
        let call = written(function, arguments);
        let Answer::Returned { arguments: after, .. } = answer else {
            return given(&call, answer).err();
        };
        let mut pairs = arguments.iter().map(Data::from).zip(after);
        let (before, after) = pairs
            .find(|(before, after)| Leeway::default().compare(after, before) != Comparison::Same)?;
        let (class, before, after) =
            (before.class(), clip(&before.to_string()), clip(&after.to_string()));
        let fault =
            Fault::new(format!("`{call}` changed the {class} that it was given to {after}."));
        Some(fault.expected(format!("It should still be {before}.")))
    };
    inputs.iter().zip(answers).map(judge).map(Finding::from).collect()
}
