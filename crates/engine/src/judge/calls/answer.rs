//! Says, in a beginner's terms, what is wrong with one answer.

use super::compare::{Comparison, Difference, Leeway};
use crate::judge::{Fault, Finding, clip, stop};
use crate::transcript::{Answer, Data, Exception, Stop};

/// A difference inside a shorter value is plain to see.
const EASILY_READ: usize = 30;

/// The value that this code gave, or why it gave none.
pub fn given<'a>(code: &str, answer: &'a Answer) -> Result<&'a Data, Fault> {
    let code = clip(code);
    let stopped = |stop: &Stop, when: &str| {
        stop::failure(stop, when).unwrap_or_else(|| {
            Fault::new(format!("`{code}` ended the program instead of returning."))
        })
    };
    Err(match answer {
        Answer::Returned { value, .. } => return Ok(value),
        Answer::Undefined { name, defined } => undefined(name, &code, defined),
        Answer::Raised { exception, .. } if exception.place.is_none() => misfit(&code, exception),
        Answer::Raised { exception, .. } => {
            stopped(&Stop::Raised(exception.clone()), &format!("In `{code}`"))
        }
        Answer::NotLoaded(stop) => stopped(stop, "While it was being loaded"),
        Answer::Stopped(Stop::Waiting) => Fault::new(format!("`{code}` waited for typed input."))
            .hint("A function like this gets all that it needs from its parameters."),
        Answer::Stopped(stop) => stopped(stop, &format!("In `{code}`")),
    })
}

/// An error in the expression that starts a dialogue, and in no line of the student's.
pub fn not_started(code: &str, error: &Exception) -> Fault {
    match error.message.split('\'').nth(1).filter(|_| error.kind == "NameError") {
        Some(name) => undefined(name, code, &[]),
        None => misfit(&clip(code), error),
    }
}

/// The error came from the case's own code, which could not use what the student defined.
fn misfit(code: &str, Exception { kind, message, .. }: &Exception) -> Fault {
    let hint = match kind.as_str() {
        _ if message.contains("'NoneType'") => "A function that ends without `return` gives None.",
        "AttributeError" => "Spell each method and attribute as the handout does.",
        "TypeError" if message.contains("argument") => {
            "Give it the parameters that the handout names. A method's first is `self`, and `__init__` has two underscores on each side."
        }
        _ => "Compare what your code defines and returns with what the handout asks for.",
    };
    Fault::new(format!("`{code}` does not work with your code.\n{kind}: {}", clip(message)))
        .cause(format!("Crash: {kind}"))
        .hint(hint)
}

fn undefined(name: &str, code: &str, defined: &[String]) -> Fault {
    let name = clip(name);
    let kind = match code.contains(&format!("{name}(")) {
        true if name.starts_with(char::is_uppercase) => "class",
        true => "function",
        false => "variable",
    };
    let distance = |near: &&String| strsim::damerau_levenshtein(&bare(near), &bare(&name));
    let fault = Fault::new(format!("Your file has no {kind} called `{name}`."))
        .cause(format!("No {kind} {name}"));
    match defined.iter().min_by_key(distance).filter(|near| distance(near) <= 2) {
        Some(near) => fault.hint(format!(
            "It has `{}`. Rename that to `{name}`, exactly as the handout spells it.",
            clip(near)
        )),
        None => fault.hint("Define it at the left margin, with the name that the handout gives."),
    }
}

/// A name without its capitals and underscores.
pub fn bare(name: &str) -> String {
    name.to_lowercase().replace('_', "")
}

/// `subject` and `verb` start the sentence, as in "`f(1)` returned".
pub fn judge_value(
    subject: &str,
    verb: &str,
    (value, printed): (&Data, &str),
    right: &Data,
    leeway: Leeway,
) -> Finding {
    let fault = match leeway.compare(value, right) {
        Comparison::Same => return Finding::Holds,
        Comparison::Unsure => {
            let question =
                format!("{subject} {verb} an object that is built in its own way. Is it right?");
            return Finding::unsure(question, &value.to_string());
        }
        Comparison::Differs(_) if *value == Data::None && !printed.trim().is_empty() => {
            Fault::new(format!("{subject} printed something, but {verb} None."))
                .hint("Give the answer back with `return`. Printing it is not enough.")
        }
        Comparison::Differs(_) if *value == Data::None && verb == "returned" => {
            Fault::new(format!("{subject} {verb} None.")).hint(
                "A function gives None when it reaches its end without a `return`. \
                 See that every way through it returns the answer.",
            )
        }
        Comparison::Differs(difference) => {
            Fault::new(format!("{subject} {verb} {}.{}", shown(value), detail(value, &difference)))
        }
    };
    let order = match leeway.any_order && right.items().is_some_and(|items| items.len() > 1) {
        true => ", in any order",
        false => "",
    };
    let room = leeway.within.map(|room| format!(", give or take {room}")).unwrap_or_default();
    fault.expected(format!("{}{order}{room}", shown(right))).into()
}

fn shown(data: &Data) -> String {
    clip(&data.to_string())
}

/// What a reader might miss when comparing the two values by eye.
fn detail(whole: &Data, Difference { path, value, right }: &Difference) -> String {
    let part = if path.is_empty() { "That".to_owned() } else { format!("Its `{}`", clip(path)) };
    let is_long = whole.to_string().len() > EASILY_READ;
    let lacking = |these: &[(Data, Data)], those: &[(Data, Data)]| {
        let known: std::collections::HashSet<_> =
            these.iter().map(|(key, _)| key.to_string()).collect();
        those.iter().map(|(key, _)| key).find(|key| !known.contains(&key.to_string())).map(shown)
    };
    match (value, right) {
        _ if kind(value) != kind(right) && *value != &Data::None && *right != &Data::None => {
            format!(" {part} is {}, not {}.", kind(value), kind(right))
        }
        (Data::Dict(entries), Data::Dict(rights)) if is_long => {
            match (lacking(entries, rights), lacking(rights, entries)) {
                (Some(key), _) => format!(" {part} lacks the key {key}."),
                (_, Some(key)) => format!(" {part} should not have the key {key}."),
                _ => String::new(),
            }
        }
        _ => match value.items().zip(right.items()).map(|(a, b)| (a.len(), b.len())) {
            Some((length, due)) if is_long && length != due => {
                format!(" {part} has a length of {length}, not {due}.")
            }
            _ if is_long && !path.is_empty() => {
                format!(" {part} is {}, not {}.", shown(value), shown(right))
            }
            _ => String::new(),
        },
    }
}

fn kind(data: &Data) -> String {
    match data {
        Data::Int(_) | Data::Float(_) | Data::OtherNumber { .. } => "a number".to_owned(),
        Data::Text(_) => "a string".to_owned(),
        _ => with_article(data.class()),
    }
}

pub fn with_article(class: &str) -> String {
    let article = if class.starts_with(|c| "aeioAEIO".contains(c)) { "an" } else { "a" };
    format!("{article} {}", clip(class))
}
