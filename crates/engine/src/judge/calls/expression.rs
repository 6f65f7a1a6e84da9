//! Judges an expression by what it does in the solution.

use itertools::Itertools;

use super::answer::{given, judge_value, with_article};
use super::compare::Leeway;
use crate::judge::{Fault, Finding, clip, named, text};
use crate::transcript::{Answer, Data};

/// What an expression must do, besides giving the solution's value.
#[derive(Debug, Clone, Default)]
pub struct Due {
    /// The class of the error that it must raise, in place of giving a value.
    pub raises: Option<String>,
    /// Texts and numbers that it must print, in any wording.
    pub prints: Vec<String>,
    pub prints_as_solution: bool,
}

pub struct Evaluation<'a> {
    pub expression: &'a str,
    /// The code that came before it and may bear on it.
    pub after: &'a [String],
    pub due: &'a Due,
    pub leeway: Leeway,
    pub solution: &'a Answer,
}

pub fn evaluated(evaluation: &Evaluation, answer: &Answer) -> Finding {
    let Evaluation { expression, after, due, leeway, solution } = *evaluation;
    let subject = &format!("`{}`", clip(expression.trim()));
    let finding = match (&due.raises, answer, solution) {
        (Some(class), _, _) => raised(evaluation, subject, class, answer).into(),
        (
            _,
            Answer::Returned { value, printed, .. },
            Answer::Returned { value: right, printed: right_lines, .. },
        ) => {
            // What a function gives is of no matter where its job is to print.
            let only_prints =
                *right == Data::None && (due.prints_as_solution || !due.prints.is_empty());
            let lines = due.prints_as_solution.then(|| other_lines(subject, printed, right_lines));
            match unprinted(subject, (value, printed), &due.prints).or(lines.flatten()) {
                Some(fault) => fault.into(),
                None if only_prints => Finding::Holds,
                None => judge_value(subject, "gave", (value, printed), right, leeway),
            }
        }
        _ => given(expression.trim(), answer).err().into(),
    };
    match finding {
        Finding::Broken(mut fault) if !after.is_empty() && fault.message.contains(subject) => {
            let lines =
                after.iter().flat_map(|code| code.lines()).map(|line| format!("\n    {line}"));
            fault.message += &clip(&format!("\nThis ran before it:{}", lines.format("")));
            fault.into()
        }
        other => other,
    }
}

fn raised(evaluation: &Evaluation, subject: &str, class: &str, answer: &Answer) -> Option<Fault> {
    let solution_raises_it = matches!(evaluation.solution, Answer::Raised { exception, .. } if exception.place.is_some());
    let fault = match answer {
        // A missing method or a wrong parameter also raises, but not in the student's own code.
        Answer::Raised { exception, .. } if solution_raises_it && exception.place.is_none() => {
            return given(evaluation.expression, answer).err();
        }
        Answer::Raised { classes, .. } if classes.iter().any(|it| it == class) => return None,
        Answer::Raised { exception, .. } => {
            let fault = Fault::new(format!("{subject} raised {}.", with_article(&exception.kind)));
            exception.place.iter().fold(fault, |fault, place| fault.at(&place.file, place.line))
        }
        Answer::Returned { value: Data::None, printed, .. } if !printed.trim().is_empty() => {
            Fault::new(format!("{subject} printed something, but raised no error.")).hint(format!(
                "Write `raise {class}(...)`, and do not catch it in the same function."
            ))
        }
        Answer::Returned { value: Data::None, .. } => {
            Fault::new(format!("{subject} raised no error."))
        }
        Answer::Returned { value, .. } => {
            Fault::new(format!("{subject} gave {}, and raised no error.", clip(&value.to_string())))
        }
        _ => return given(evaluation.expression, answer).err(),
    };
    Some(fault.expected(format!("It should raise {}.", with_article(class))))
}

fn unprinted(subject: &str, (value, printed): (&Data, &str), wanted: &[String]) -> Option<Fault> {
    let missing = wanted.iter().filter(|wanted| !text::holds(printed, wanted)).collect_vec();
    let fault = match printed.trim() {
        _ if missing.is_empty() => return None,
        "" if *value != Data::None => {
            Fault::new(format!("{subject} gave a value, but printed nothing."))
        }
        "" => Fault::new(format!("{subject} printed nothing.")),
        printed => Fault::new(format!(
            "{subject} did not print {}. It printed:\n{}",
            named(&missing),
            clip(printed)
        )),
    };
    Some(fault.expected(named(wanted)))
}

/// Spaces at the end of a line, and empty lines at the end, cannot be seen and do not count.
fn other_lines(subject: &str, printed: &str, right: &str) -> Option<Fault> {
    let lines = |text: &'_ str| {
        text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect_vec()
    };
    let (lines, rights) = (lines(printed), lines(right));
    let index =
        (0..lines.len().max(rights.len())).find(|index| lines.get(*index) != rights.get(*index))?;
    let message = match lines.get(index) {
        Some(line) => format!("Line {} of what {subject} printed is `{}`.", index + 1, clip(line)),
        None if index == 0 => format!("{subject} printed nothing."),
        None => format!("{subject} stopped printing after line {index}."),
    };
    Some(Fault::new(message).expected(match rights.get(index) {
        Some(line) => format!("Line {} should be `{}`.", index + 1, clip(line)),
        None => "It should not print that line.".to_owned(),
    }))
}
