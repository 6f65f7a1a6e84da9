//! Judges what a student's functions return.

use itertools::Itertools;
use serde_json::Value;

use super::{Fault, clip, stop};
use crate::transcript::{Answer, Stop};

/// One call, with the value that it should return.
pub struct Trial {
    pub arguments: Vec<Value>,
    pub right: Value,
}

pub struct Tally {
    pub passed: usize,
    /// For the smallest input that fails.
    pub fault: Option<Fault>,
}

/// There may be fewer answers than trials, if a call ended the program.
pub fn returned(function: &str, trials: &[Trial], answers: &[Answer], any_order: bool) -> Tally {
    let judged = trials
        .iter()
        .zip(answers)
        .map(|(trial, answer)| (trial, wrong(function, trial, answer, any_order)))
        .collect_vec();
    let passed = judged.iter().filter(|(_, fault)| fault.is_none()).count();
    let faults =
        judged.into_iter().filter_map(|(trial, fault)| Some((size(&trial.arguments), fault?)));
    Tally { passed, fault: faults.min_by_key(|(size, _)| *size).map(|(_, fault)| fault) }
}

pub fn size(arguments: &[Value]) -> usize {
    arguments.iter().map(|argument| argument.to_string().len()).sum()
}

fn wrong(
    function: &str,
    Trial { arguments, right }: &Trial,
    answer: &Answer,
    any_order: bool,
) -> Option<Fault> {
    let Answer::Returned { value, class, printed, .. } = answer else {
        return self::value(function, arguments, answer).err();
    };
    let call = call(function, arguments);
    let fault = if right.is_array() && value.is_array() && class != "list" {
        Fault::new(format!("`{call}` returned a {class}, not a list."))
    } else if equal(value, right, any_order) {
        return None;
    } else if value.is_null() && !printed.trim().is_empty() {
        Fault::new(format!("`{call}` printed something, but returned None."))
            .hint("Give the answer back with `return`. Printing it is not enough.")
    } else {
        Fault::new(format!("`{call}` returned {}.", clip(&python(value))))
    };
    let order = if any_order && right.as_array().is_some_and(|items| items.len() > 1) {
        ", in any order"
    } else {
        ""
    };
    Some(fault.expected(format!("{}{order}", clip(&python(right)))))
}

/// The value that a call gave, or why it gave none.
pub fn value<'a>(
    function: &str,
    arguments: &[Value],
    answer: &'a Answer,
) -> Result<&'a Value, Fault> {
    let call = || call(function, arguments);
    Err(match answer {
        Answer::Returned { value, .. } => return Ok(value),
        Answer::Undefined { defined } => undefined(function, defined),
        Answer::Stopped(Stop::Waiting) => {
            Fault::new(format!("`{}` waited for typed input.", call()))
                .hint("A function like this gets all that it needs from its parameters.")
        }
        Answer::Stopped(stop) => {
            stop::failure(stop, &format!("In `{}`", call())).unwrap_or_else(|| {
                Fault::new(format!("`{}` ended the program instead of returning.", call()))
            })
        }
    })
}

fn undefined(function: &str, defined: &[String]) -> Fault {
    let distance = |name: &&String| strsim::damerau_levenshtein(&bare(name), &bare(function));
    let fault = Fault::new(format!("Your file has no function called `{function}`."))
        .cause(format!("No function {function}"));
    match defined.iter().min_by_key(distance).filter(|name| distance(name) <= 2) {
        Some(near) => fault.hint(format!(
            "It has `{}`. Rename that to `{function}`, exactly as the handout spells it.",
            clip(near)
        )),
        None => fault.hint("Define it at the left margin, with the name that the handout gives."),
    }
}

/// A name without its capitals and underscores.
pub fn bare(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

pub fn changed_arguments(
    function: &str,
    inputs: &[Vec<Value>],
    answers: &[Answer],
) -> Option<Fault> {
    let changes = inputs.iter().zip(answers).filter_map(|(before, answer)| {
        let Answer::Returned { arguments: after, .. } = answer else {
            return None;
        };
        before
            .iter()
            .zip(after)
            .find(|(before, after)| before != after)
            .map(|change| (before, change))
    });
    let (arguments, (before, after)) = changes.min_by_key(|(arguments, _)| size(arguments))?;
    let message = format!(
        "`{}` changed the list that it was given to {}.",
        call(function, arguments),
        clip(&python(after))
    );
    Some(Fault::new(message).expected(format!("It should still be {}.", clip(&python(before)))))
}

/// As Python compares, but with a little room for floats.
fn equal(value: &Value, right: &Value, any_order: bool) -> bool {
    let number = |value: &Value| value.as_f64().or(value.as_bool().map(f64::from));
    match (value, right) {
        (Value::Array(items), Value::Array(rights)) => {
            let in_order = |items: &[Value]| {
                let mut items = items.to_vec();
                if any_order {
                    items.sort_by_cached_key(Value::to_string);
                }
                items
            };
            items.len() == rights.len()
                && in_order(items).iter().zip(&in_order(rights)).all(|(a, b)| equal(a, b, false))
        }
        _ if value.is_f64() || right.is_f64() || value.is_boolean() != right.is_boolean() => {
            number(value)
                .zip(number(right))
                .is_some_and(|(a, b)| (a - b).abs() <= 1e-9 * b.abs().max(1.0))
        }
        _ => value == right,
    }
}

fn call(function: &str, arguments: &[Value]) -> String {
    clip(&format!("{function}({})", arguments.iter().map(python).join(", ")))
}

fn python(value: &Value) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Array(items) => format!("[{}]", items.iter().map(python).join(", ")),
        Value::Object(entries) => match (entries.len(), entries.get("repr")) {
            (1, Some(Value::String(repr))) => repr.clone(),
            _ => format!(
                "{{{}}}",
                entries.iter().map(|(key, value)| format!("{key:?}: {}", python(value))).join(", ")
            ),
        },
        Value::Number(_) | Value::String(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn answer(value: Value, class: &str) -> Answer {
        Answer::Returned {
            value,
            class: class.to_owned(),
            arguments: Vec::new(),
            printed: String::new(),
        }
    }

    #[test]
    fn the_smallest_failing_input_is_reported() {
        let trials = [("KNACK", 15), ("AT", 2), ("K", 5)]
            .map(|(word, score)| Trial { arguments: vec![json!(word)], right: json!(score) });
        let tally = returned(
            "score_word",
            &trials,
            &[13, 2, 4].map(|score| answer(json!(score), "int")),
            false,
        );
        assert_eq!(tally.passed, 1);
        assert_eq!(tally.fault.unwrap().message, "`score_word(\"K\")` returned 4.");
    }

    #[test]
    fn order_may_be_free_but_repeats_and_the_class_count() {
        let trial = Trial { arguments: Vec::new(), right: json!(["A", "B"]) };
        let is_wrong = |value, class, any_order| {
            wrong("f", &trial, &answer(value, class), any_order).is_some()
        };
        assert!(!is_wrong(json!(["B", "A"]), "list", true));
        assert!(is_wrong(json!(["B", "A"]), "list", false));
        assert!(is_wrong(json!(["A", "B", "B"]), "list", true));
        assert!(is_wrong(json!(["A", "B"]), "set", true));
    }

    #[test]
    fn values_compare_as_in_python() {
        assert!(
            equal(&json!(0.30000000000000004), &json!(0.3), false)
                && equal(&json!(1), &json!(true), false)
        );
        assert!(
            !equal(&json!(null), &json!(false), false) && !equal(&json!("3"), &json!(3), false)
        );
    }

    #[test]
    fn a_misnamed_function_is_pointed_out() {
        let fault = undefined("score_word", &["score_tile".to_owned(), "scoreWord".to_owned()]);
        assert!(fault.hint.unwrap().starts_with("It has `scoreWord`."));
    }

    #[test]
    fn a_wrong_answer_is_explained_in_pythons_terms() {
        let fault = |answer, right, any_order| {
            let trial = Trial { arguments: vec![json!({"a": true})], right };
            wrong("f", &trial, &answer, any_order).unwrap()
        };
        let printing = |value| Answer::Returned {
            value,
            class: "int".into(),
            arguments: Vec::new(),
            printed: "3".into(),
        };
        assert!(
            fault(printing(json!(null)), json!(3), false).message.contains("printed something")
        );
        assert!(fault(printing(json!(4)), json!(3), false).message.ends_with("returned 4."));
        assert_eq!(
            fault(answer(json!(null), "NoneType"), json!(3), false).message,
            "`f({\"a\": True})` returned None."
        );
        assert!(
            fault(answer(json!({"repr": "<map>"}), "map"), json!([1]), false)
                .message
                .ends_with("returned <map>.")
        );
        assert!(
            fault(Answer::Stopped(Stop::Waiting), json!(3), false)
                .message
                .ends_with("typed input.")
        );
        assert!(
            fault(Answer::Stopped(Stop::Exited(0)), json!(3), false)
                .message
                .ends_with("instead of returning.")
        );
        let expected =
            |right, any_order| fault(printing(json!(0)), right, any_order).expected.unwrap();
        assert_eq!(expected(json!([1, 2]), true), "[1, 2], in any order");
        assert_eq!(expected(json!([1, 2]), false), "[1, 2]");
        assert_eq!(expected(json!([1]), true), "[1]");
    }

    #[test]
    fn a_changed_argument_is_shown() {
        let change = |after| {
            let answer = Answer::Returned {
                value: json!(true),
                class: "bool".into(),
                arguments: vec![after],
                printed: String::new(),
            };
            changed_arguments("f", &[vec![json!([1, 2])]], &[answer]).map(|fault| fault.message)
        };
        assert_eq!(change(json!([1, 2])), None);
        assert_eq!(
            change(json!([2])).unwrap(),
            "`f([1, 2])` changed the list that it was given to [2]."
        );
    }

    #[test]
    fn the_room_for_floats_is_small_and_grows_with_the_value() {
        assert!(equal(&json!(3.0), &json!(3), false) && equal(&json!(3), &json!(3.0), false));
        assert!(equal(&json!(1e12 + 1.0), &json!(1e12), false));
        assert!(!equal(&json!(3.001), &json!(3), false));
    }
}
