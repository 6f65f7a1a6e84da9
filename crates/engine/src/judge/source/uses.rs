//! Judges which imports, calls and constructs a file has. Comments and strings do not count.

use std::collections::BTreeSet;

use super::uncompiled;
use crate::judge::{Fault, Finding, clip};
use crate::transcript::outline::{Outline, Owner, Use, UseKind};

/// One thing that a rule names, and the function to which the rule is confined, if any.
pub struct Sought<'a> {
    pub kind: UseKind,
    pub name: &'a str,
    pub within: Option<&'a str>,
}

pub fn forbidden(file: &str, text: &str, outline: &Outline, sought: &Sought) -> Finding {
    if let Some(fault) = uncompiled(outline) {
        return fault.into();
    }
    let found = matching(&outline.uses, sought);
    let source =
        |found: &Use| text.lines().nth(found.line.saturating_sub(1) as usize).unwrap_or("").trim();
    let first_of = |owner| found.iter().find(|found| found.owner == owner);
    let what = described(sought, true);
    match (first_of(Owner::Python), first_of(Owner::Either)) {
        (Some(found), _) => {
            let place = sought.within.map(|function| format!(" in `{function}` or its helpers"));
            let message = format!(
                "Line {} of `{file}` {what}, which this lab does not allow{}: `{}`",
                found.line,
                place.unwrap_or_default(),
                clip(source(found))
            );
            Fault::new(message).at(file, found.line).cause(format!("The code {what}")).into()
        }
        (None, Some(found)) => Finding::unsure(
            format!(
                "Is this line allowed? The lab forbids code that {what}, and the text alone does not show whether it does."
            ),
            source(found),
        ),
        (None, None) => Finding::Holds,
    }
}

pub fn required(file: &str, outline: &Outline, sought: &Sought) -> Finding {
    let message = match sought.within {
        _ if !matching(&outline.uses, sought).is_empty() => return Finding::Holds,
        Some(name) if outline.functions.iter().all(|function| function.name != name) => {
            format!("There is no function called `{name}`.")
        }
        within => format!(
            "`{}` does not {}, as this lab asks.",
            within.unwrap_or(file),
            described(sought, false)
        ),
    };
    uncompiled(outline).unwrap_or(Fault::new(message)).into()
}

fn described(Sought { kind, name, .. }: &Sought, third_person: bool) -> String {
    let s = if third_person { "s" } else { "" };
    match (kind, *name) {
        (UseKind::Import, _) => format!("import{s} `{name}`"),
        (UseKind::Call, _) => format!("call{s} `{name}`"),
        (UseKind::Construct, "recursion") => format!("use{s} recursion"),
        (UseKind::Construct, "loop" | "comprehension" | "slice") => format!("use{s} a {name}"),
        (UseKind::Construct, _) => format!("use{s} `{name}`"),
    }
}

fn matching<'a>(uses: &'a [Use], sought: &Sought) -> Vec<&'a Use> {
    let reached = sought.within.map(|function| reached_from(uses, function));
    let is_named = |found: &Use| match sought.kind {
        _ if found.name == sought.name => true,
        UseKind::Import => {
            found.name.strip_prefix(sought.name).is_some_and(|rest| rest.starts_with('.'))
        }
        UseKind::Call => {
            found.name.strip_suffix(sought.name).is_some_and(|rest| rest.ends_with('.'))
        }
        UseKind::Construct => false,
    };
    // What is imported at the top of the file serves every function.
    let is_inside = |found: &Use| match &reached {
        Some(_) if found.kind == UseKind::Import && found.inside.is_empty() => true,
        Some(reached) => found.inside.iter().any(|function| reached.contains(function.as_str())),
        None => true,
    };
    uses.iter()
        .filter(|found| found.kind == sought.kind && is_named(found) && is_inside(found))
        .collect()
}

/// The function, and those of the file's own that it may call, at any remove.
fn reached_from<'a>(uses: &'a [Use], function: &'a str) -> BTreeSet<&'a str> {
    let own_calls = uses.iter().filter(|it| it.kind == UseKind::Call && it.owner != Owner::Python);
    let (mut reached, mut unvisited) = (BTreeSet::new(), vec![function]);
    while let Some(caller) = unvisited.pop() {
        if reached.insert(caller) {
            let calls =
                own_calls.clone().filter(|call| call.inside.iter().any(|name| name == caller));
            unvisited.extend(calls.map(|call| call.name.trim_start_matches('.')));
        }
    }
    reached
}
