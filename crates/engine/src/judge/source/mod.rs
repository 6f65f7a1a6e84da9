//! Judges the files handed in, and their Python source.

mod uses;

use itertools::Itertools;
use regex::Regex;

pub use uses::{Sought, forbidden, required};

use super::calls::bare;
use super::{Fault, Finding, clip, named, stop};
use crate::lab::Vocabulary;
use crate::transcript::Stop;
use crate::transcript::outline::{Function, Outline};

pub const FILE_MISSING: &str = "A file is missing";
/// A loop of fewer statements only calls a function or two.
const STATEMENTS_IN_A_TURN: usize = 3;
const WORDS_IN_A_SENTENCE: usize = 8;

pub fn missing(file: &str, handed_in: &[String]) -> Fault {
    let others = match handed_in {
        [] => String::new(),
        names => format!(" The submission has {}.", named(names)),
    };
    Fault::new(format!("`{file}` was not handed in.{others}"))
        .cause(FILE_MISSING)
        .hint(format!("Save your work as `{file}`, spelled just so, and hand it in again."))
}

pub fn words(file: &str, text: &str, at_least: usize) -> Finding {
    let fault = match text.split_whitespace().count() {
        0 if at_least > 0 => Fault::new(format!("`{file}` is empty.")),
        count if count < at_least => {
            Fault::new(format!("`{file}` says only `{}`.", clip(text.trim())))
        }
        _ => return Finding::Holds,
    };
    fault.expected(format!("At least {at_least} words.")).into()
}

pub fn discusses(
    file: &str,
    text: &str,
    topic: &str,
    called: &str,
    vocabulary: &Vocabulary,
) -> Finding {
    // A question may have been copied from the handout.
    let answers =
        text.split_inclusive(['.', '!', '?', '\n']).filter(|part| !part.ends_with('?')).join("");
    if answers.split_whitespace().count() >= WORDS_IN_A_SENTENCE
        && vocabulary.speaks_of(topic, &answers)
    {
        return Finding::Holds;
    }
    Finding::unsure(format!("Is this {called} in `{file}`?"), text)
}

pub fn longest_line(file: &str, text: &str, limit: usize) -> Finding {
    let long = (1..)
        .zip(text.lines().map(|line| line.trim_end().chars().count()))
        .find(|(_, length)| *length > limit);
    long.map(|(line, length)| {
        Fault::new(format!("Line {line} of `{file}` is {length} characters long."))
            .expected(format!("At most {limit}."))
    })
    .into()
}

pub fn has(file: &str, text: &str, regex: &Regex, means: &str) -> Finding {
    (!regex.is_match(text)).then(|| Fault::new(format!("`{file}` does not have {means}."))).into()
}

pub fn lacks(file: &str, text: &str, regex: &Regex, means: &str) -> Finding {
    let found = (1..).zip(text.lines()).find(|(_, line)| regex.is_match(line));
    found
        .map(|(number, line)| {
            Fault::new(format!("Line {number} of `{file}` has {means}: `{}`", clip(line.trim())))
        })
        .into()
}

pub fn one_indentation(file: &str, outline: &Outline) -> Finding {
    let [tabs, spaces] = outline.indented_lines[..] else {
        return Finding::Holds;
    };
    Fault::new(format!(
        "`{file}` is indented with tabs on line {tabs} and with spaces on line {spaces}."
    ))
    .into()
}

pub fn header_lines(file: &str, outline: &Outline, at_least: usize) -> Finding {
    let count = outline.header_lines;
    let fault = || {
        Fault::new(format!("`{file}` has {count} # lines before its code."))
            .expected(format!("At least {at_least}."))
    };
    (count < at_least).then(fault).into()
}

pub fn header_states(
    file: &str,
    outline: &Outline,
    topic: &str,
    called: &str,
    vocabulary: &Vocabulary,
) -> Finding {
    let filled = outline
        .top_text
        .lines()
        .filter(|line| !vocabulary.speaks_of("unfilled", line))
        .collect_vec();
    if vocabulary.speaks_of(topic, &filled.join("\n")) {
        return Finding::Holds;
    }
    match filled.iter().filter(|line| vocabulary.hints_at(topic, line)).join("\n") {
        hints if hints.is_empty() => {
            Fault::new(format!("The comments at the top of `{file}` do not have {called}.")).into()
        }
        hints => Finding::unsure(format!("Is this {called}?"), &hints),
    }
}

/// The rules below need a file that compiles.
fn uncompiled(outline: &Outline) -> Option<Fault> {
    stop::failure(&Stop::Raised(outline.error.clone()?), "At the start")
}

fn each_function(outline: &Outline, lacks: impl Fn(&Function) -> bool, what: &str) -> Finding {
    let lacking = outline
        .functions
        .iter()
        .filter(|function| !function.nested && lacks(function))
        .collect_vec();
    let names = lacking.iter().map(|function| &function.name).collect_vec();
    let fault = lacking.first().map(|first| {
        Fault::new(format!("There is no {what} for {} (line {}).", named(&names), first.line))
    });
    uncompiled(outline).or(fault).into()
}

pub fn docstring_remarks(outline: &Outline, excused: &[String]) -> Vec<String> {
    let lacks = |function: &&Function| !function.docstring && excused.contains(&function.name);
    let remark = |function: &Function| {
        format!(
            "`{}` has no docstring. One would help a reader. This costs nothing.",
            function.name
        )
    };
    outline.functions.iter().filter(lacks).map(remark).collect()
}

pub fn docstrings(outline: &Outline, excused: &[String]) -> Finding {
    each_function(
        outline,
        |function| {
            !function.docstring
                && !function.name.starts_with("__")
                && !excused.contains(&function.name)
        },
        "docstring",
    )
}

pub fn described(outline: &Outline) -> Finding {
    let lacks =
        |function: &Function| !function.docstring && !function.comment && function.name != "main";
    each_function(outline, lacks, "comment or docstring")
}

pub fn snake_case(outline: &Outline) -> Finding {
    let is_odd = |name: &str, function: bool| {
        name.contains(char::is_uppercase) && (function || name.contains(char::is_lowercase))
    };
    let odd = outline
        .names
        .iter()
        .filter(|named| is_odd(&named.name, named.function))
        .unique_by(|named| &named.name)
        .collect_vec();
    let names = odd.iter().map(|odd| &odd.name).collect_vec();
    let fault = odd.first().map(|first| {
        Fault::new(format!(
            "These names are not snake_case: {} (line {}).",
            named(&names),
            first.line
        ))
    });
    uncompiled(outline).or(fault).into()
}

fn in_function(
    outline: &Outline,
    name: &str,
    judge: impl Fn(&Function) -> Option<Fault>,
) -> Finding {
    let judged = match outline.functions.iter().rfind(|function| function.name == name) {
        Some(function) => judge(function),
        None => Some(Fault::new(format!("There is no function called `{name}`."))),
    };
    uncompiled(outline).or(judged).into()
}

pub fn loop_in(outline: &Outline, name: &str) -> Finding {
    in_function(outline, name, |function| match function.loop_sizes.iter().max() {
        None => Some(Fault::new(format!("`{name}` has no loop."))),
        Some(size) if *size < STATEMENTS_IN_A_TURN => Some(Fault::new(format!(
            "The loop in `{name}` has only a step or two, so it does not show what a turn is made of."
        ))),
        Some(_) => None,
    })
}

pub fn calls_from(outline: &Outline, name: &str, at_least: usize) -> Finding {
    in_function(outline, name, |function| {
        let is_own = |called: &&String| {
            *called != name && outline.functions.iter().any(|own| own.name == **called)
        };
        let count = function.calls.iter().filter(is_own).count();
        (count < at_least).then(|| {
            Fault::new(format!("`{name}` calls {count} of your own functions."))
                .expected(format!("At least {at_least}."))
        })
    })
}

/// A file that does not compile was changed by someone, so it counts as work.
pub fn work_in(file: &str, outline: &Outline, names: &[String]) -> Finding {
    let is_written = |function: &Function| {
        !function.stub && names.iter().any(|name| bare(name) == bare(&function.name))
    };
    let untouched = outline.error.is_none() && !outline.functions.iter().any(is_written);
    let fault = || {
        Fault::new(format!("`{file}` has no work yet in any of {}.", named(names)))
            .cause("No work yet")
    };
    untouched.then(fault).into()
}

#[cfg(test)]
mod tests;
