//! Finds the mistakes in a lab that its types cannot: bad references, cycles and cases that assert nothing.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use super::spec::{Deal, Program, Solution};
use super::step::{Author, Call, Rule};
use super::{Lab, Name, Step, Template, Variables};
use crate::yaml::{Mistake, Position, suggestion};

pub fn structure(lab: &Lab) -> Result<()> {
    if lab.cases.is_empty() {
        bail!(
            "{}: the lab has no cases. Name a file that has some in `case_files`.",
            lab.source.path("lab.yaml")
        );
    }
    settings(lab)?;
    for step in all_steps(lab) {
        references(lab, step)?;
    }
    for (name, steps) in &lab.dialogues {
        let mut named = lab.reach(steps).into_iter().filter_map(Step::dialogue);
        if let Some(again) = named.find(|inner| inner.text == *name) {
            bail!(again.at.mistake(format!(
                "the dialogue `{name}` plays itself. Use `for_each` to repeat steps."
            )));
        }
    }
    let mut first_with_id: BTreeMap<&str, &Position> = BTreeMap::new();
    for case in &lab.cases {
        let Name { text: id, at } = &case.id;
        if let Some(first) = first_with_id.insert(id, at) {
            bail!(at.mistake(format!(
                "the id `{id}` is repeated from {}, line {}. Rename one.",
                first.file, first.line
            )));
        }
        for need in &case.needs {
            known_case(lab, need)?;
        }
        if !lab.reach(&case.steps).iter().any(|step| step.asserts()) {
            bail!(at.mistake(format!(
                "the case `{id}` asserts nothing. Add a check, such as `expect` or `asks`."
            )));
        }
    }
    Ok(no_cycle(lab)?)
}

/// Run after the deal, when the names that templates may use are known.
pub fn variables(lab: &Lab, dealt: &Variables) -> Result<(), Mistake> {
    let learnt = lab.learn().map(|learn| learn.name.as_str());
    let everywhere: BTreeSet<&str> = dealt.names().chain(learnt).collect();
    let fixtures = lab.spec.fixtures.values().map(|fixture| &fixture.holds);
    defined(fixtures, &everywhere)?;
    let probe = lab.spec.manners.iter().map(|manners| &manners.probe);
    for steps in lab.cases.iter().map(|case| &case.steps).chain(probe) {
        let steps = lab.reach(steps);
        let mut known = everywhere.clone();
        known.extend(steps.iter().flat_map(|step| step.binds()));
        defined(steps.iter().flat_map(|step| step.templates()), &known)?;
    }
    Ok(())
}

pub fn defined<'a>(
    templates: impl IntoIterator<Item = &'a Template>,
    known: &BTreeSet<&str>,
) -> Result<(), Mistake> {
    for template in templates {
        for (name, at) in template.variables()? {
            known_among("variable", &name, at, known.iter().copied())?;
        }
    }
    Ok(())
}

fn settings(lab: &Lab) -> Result<()> {
    match &lab.spec.program {
        Program::Python(file) => known_among(
            "file",
            &file.text,
            &file.at,
            lab.files.iter().map(String::as_str),
        )?,
        Program::Command { run, .. } if run.is_empty() => {
            bail!(
                "{}: `run` is empty. Give the command that starts the program.",
                lab.source.path("lab.yaml")
            )
        }
        Program::Command { .. } => {}
    }
    if let Some(Deal::Game(game)) = &lab.spec.deal {
        known_among("game", &game.text, &game.at, super::BUILT_IN)?;
    }
    if let (Some(Solution::Folder(name)), Some(folder)) =
        (&lab.spec.solution, lab.solution_folder())
        && !folder.is_dir()
    {
        bail!(
            name.at
                .mistake(format!("there is no folder {}.", folder.display()))
        );
    }
    Ok(())
}

fn all_steps(lab: &Lab) -> Vec<&Step> {
    let probe = lab.spec.manners.iter().flat_map(|manners| &manners.probe);
    let written = lab
        .cases
        .iter()
        .flat_map(|case| &case.steps)
        .chain(lab.dialogues.values().flatten());
    let mut steps: Vec<&Step> = written.chain(probe).collect();
    let mut next = 0;
    while let Some(step) = steps.get(next).copied() {
        steps.extend(step.inner());
        next += 1;
    }
    steps
}

fn references(lab: &Lab, step: &Step) -> Result<(), Mistake> {
    let topic = |name: &Name| known_among("topic", &name.text, &name.at, lab.vocabulary.topics());
    let fixture = |name: &str, at| {
        known_among(
            "fixture",
            name,
            at,
            lab.spec.fixtures.keys().map(String::as_str),
        )
    };
    if let Some(name) = step.dialogue() {
        known_among(
            "dialogue",
            &name.text,
            &name.at,
            lab.dialogues.keys().map(String::as_str),
        )?;
    }
    step.consults()
        .iter()
        .try_for_each(|id| known_case(lab, id))?;
    if let (Some(at), None) = (python_only(step), lab.script()) {
        return Err(at.mistake("this step works only in a lab whose `program` is `python`."));
    }
    match step {
        Step::Start(start) => start
            .fixtures
            .iter()
            .try_for_each(|(name, holds)| fixture(name, holds.at())),
        Step::Send(line) | Step::IfAsked(line) => match line.constant().map(super::untypable) {
            Some(Some(reason)) => Err(line.at().mistake(reason)),
            _ => Ok(()),
        },
        Step::Matches { regex, .. } => regex.regex().map(drop),
        Step::Once { about, .. } => topic(about),
        Step::Announces(announces) => topic(&announces.is).and(topic(&announces.not)),
        Step::Opens { fixture: name, .. } => fixture(&name.text, &name.at),
        Step::Call(Call {
            function,
            returns: None,
            ..
        })
        | Step::Compute {
            by: Author::Solution,
            function,
            ..
        } if lab.spec.solution.is_none() => Err(function.at().mistake(
            "nothing gives the right values. Add `returns`, or a `solution` in lab.yaml.",
        )),
        Step::Source { rules, .. } => rules.iter().try_for_each(|rule| match rule {
            Rule::Has { regex, .. } | Rule::Lacks { regex, .. } => regex.regex().map(drop),
            Rule::HeaderStates { about, .. } => topic(about),
            _ => Ok(()),
        }),
        _ => Ok(()),
    }
}

fn python_only(step: &Step) -> Option<&Position> {
    match step {
        Step::Call(Call { function, .. })
        | Step::KeepsArguments { function, .. }
        | Step::Compute { function, .. } => Some(function.at()),
        Step::Opens { fixture, .. } => Some(&fixture.at),
        Step::Start(start) => start.file.as_ref().map(Template::at),
        _ => None,
    }
}

fn known_case(lab: &Lab, id: &Name) -> Result<(), Mistake> {
    known_among(
        "case",
        &id.text,
        &id.at,
        lab.cases.iter().map(|case| case.id.text.as_str()),
    )
}

fn known_among<'a>(
    kind: &str,
    name: &str,
    at: &Position,
    known: impl IntoIterator<Item = &'a str>,
) -> Result<(), Mistake> {
    let known: Vec<&str> = known.into_iter().collect();
    if known.contains(&name) {
        return Ok(());
    }
    Err(at.mistake(format!(
        "there is no {kind} `{name}`. {}",
        suggestion(name, known)
    )))
}

fn no_cycle(lab: &Lab) -> Result<(), Mistake> {
    let before: Vec<Vec<usize>> = lab
        .cases
        .iter()
        .map(|case| lab.prerequisites(case))
        .collect();
    let mut waiting: BTreeSet<usize> = (0..before.len()).collect();
    while let Some(&ready) = waiting
        .iter()
        .find(|&&case| before[case].iter().all(|other| !waiting.contains(other)))
    {
        waiting.remove(&ready);
    }
    // Every case still waiting waits for another, so following them must come round.
    let mut path: Vec<usize> = waiting.first().copied().into_iter().collect();
    while let Some(&next) = path
        .last()
        .and_then(|&case| before[case].iter().find(|other| waiting.contains(other)))
    {
        if let Some(start) = path.iter().position(|&case| case == next) {
            let ids: Vec<&str> = path[start..]
                .iter()
                .chain([&next])
                .map(|&case| lab.cases[case].id.text.as_str())
                .collect();
            let message = format!(
                "these cases need each other: {}. Remove one link.",
                ids.join(" needs ")
            );
            return Err(lab.cases[next].id.at.mistake(message));
        }
        path.push(next);
    }
    Ok(())
}
