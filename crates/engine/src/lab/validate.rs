//! Finds the mistakes in a lab that its types cannot: bad references, cycles and cases that assert nothing.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};

use super::spec::{Deal, ProgramSpec, Solution};
use super::step::{Action, Agrees, Call, Check, ComputedBy, Control, Named, Says, Shape, Spelled};
use super::vocabulary::OwnTopic;
use super::{Case, Lab, Name, Step, Vocabulary};
use crate::yaml::{Mistake, Position, suggestion};

pub fn structure(lab: &Lab) -> Result<()> {
    if let ([], [file, ..]) = (&lab.cases[..], &lab.spec.case_files[..]) {
        bail!(file.at.mistake("the lab has no cases. Name a file that has some under `cases`."));
    }
    settings(lab)?;
    for step in all_steps(lab) {
        references(lab, step)?;
    }
    if let Some(name) =
        all_steps(lab).into_iter().find_map(|step| condition_without_a_check(lab, step))
    {
        bail!(name.at.mistake(format!(
            "the dialogue `{}` checks nothing, so this condition always holds. Add a check, such as `expect` or `asks`.",
            name.text
        )));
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
        let steps = lab.reach(&case.steps);
        if case.test.is_some() && lab.script().is_none() {
            bail!(at.mistake("a test file works only in a lab whose `program` is `python`."));
        }
        if case.test.is_none() && case.play.is_empty() && !can_fail(lab, &case.steps) {
            let advice = match steps.iter().any(|step| step.asserts()) {
                true => {
                    "A check under `if: holds` only chooses, so put one under `then` or `else`."
                }
                false => "Add a check, such as `expect` or `asks`.",
            };
            bail!(at.mistake(format!("the case `{id}` asserts nothing. {advice}")));
        }
        if lab.script().is_none() && steps.iter().any(|step| step.parts().python_only) {
            bail!(at.mistake(format!(
                "the case `{id}` uses `import` or `loads`, but the lab's `program` is not `python`. Remove it."
            )));
        }
        let is_alone =
            || lab.cases.iter().all(|other| other.part != case.part || lab.watches_all_runs(other));
        let only_watches = matches!(case.steps[..], [Step::Check(Check::NeverCrashes)]);
        if only_watches && case.play.is_empty() && is_alone() {
            bail!(at.mistake(format!(
                "the case `{id}` has no dialogue to watch. Move it to a part that has some."
            )));
        }
    }
    Ok(no_cycle(lab)?)
}

/// A topic that nothing reads is a misspelt one.
pub fn own_topics(lab: &Lab) -> Result<(), Mistake> {
    let own = &lab.spec.vocabulary;
    let named = all_steps(lab)
        .into_iter()
        .flat_map(|step| step.named(Named::Topic))
        .map(|topic| topic.text.as_str());
    let read: BTreeSet<&str> =
        named.chain(Vocabulary::built_in_topics().map(|name| -> &str { name })).collect();
    for (topic, OwnTopic { patterns, .. }) in own {
        let is_included = |pattern: &Name| pattern.text.contains(&format!("<{topic}>"));
        let is_read = read.contains(topic.trim_end_matches("_faint").trim_end_matches("_usual"))
            || own.values().flat_map(|topic| &topic.patterns).any(is_included);
        if let (false, Some(first)) = (is_read, patterns.first()) {
            let advice = suggestion(topic, read.iter().copied());
            return Err(first.at.mistake(format!("nothing uses the topic `{topic}`. {advice}")));
        }
    }
    Ok(())
}

/// Whether some step can cost the program a point. What stands under `if: holds` cannot.
fn can_fail(lab: &Lab, steps: &[Step]) -> bool {
    let counted: fn(&Step) -> Vec<&Step> = |step| match step {
        Step::Control(Control::ForEach { steps, .. }) => steps.iter().collect(),
        Step::Control(Control::If { then, r#else, .. }) => then.iter().chain(r#else).collect(),
        _ => step.inner(),
    };
    lab.walk(steps, counted).into_iter().any(Step::asserts)
}

/// Finds a condition that checks nothing, because the dialogue that it plays has no check.
fn condition_without_a_check<'a>(lab: &'a Lab, step: &'a Step) -> Option<&'a Name> {
    let conditions = match step {
        Step::Control(Control::Any { of, .. }) => of.as_slice(),
        Step::Control(Control::Not { holds, .. }) => std::slice::from_ref(holds),
        _ => &[],
    };
    let unchecked = conditions.iter().find(|steps| !can_fail(lab, steps))?;
    lab.reach(unchecked).into_iter().find_map(Step::dialogue)
}

fn settings(lab: &Lab) -> Result<()> {
    let named = lab.spec.requirements.iter().map(|(id, name)| (id, &name.at));
    let described = lab.spec.handout.values().flatten().map(|id| (&id.text, &id.at));
    for (id, at) in named.chain(described) {
        let given = lab.cases.iter().map(|case| case.requirement.as_str());
        known_among("requirement", id, at, BTreeSet::from_iter(given))?;
    }
    match &lab.spec.program {
        ProgramSpec::Python(file) => {
            known_among("handed-in file", &file.text, &file.at, lab.files_beside_the_program())?
        }
        ProgramSpec::Command { .. } => {}
    }
    if let Some(Deal::Game(game)) = &lab.spec.deal {
        known_among("game", &game.text, &game.at, super::BUILT_IN)?;
    }
    for file in lab.spec.fixtures.values().filter_map(|fixture| fixture.in_play.as_ref()) {
        lab.source.read_named(file)?;
    }
    if let Some(Deal::Variants(variants)) = &lab.spec.deal {
        for (number, other) in (1..).zip(variants) {
            if let Some((name, value)) =
                variants.iter().flatten().find(|(name, _)| !other.contains_key(*name))
            {
                bail!(value.at().mistake(format!(
                    "variant {number} has no `{name}`. Give every variant the same names."
                )));
            }
        }
    }
    if let (Some(Solution::Folder(name)), Some(folder)) =
        (&lab.spec.solution, lab.solution_folder())
        && !folder.is_dir()
    {
        bail!(name.at.mistake(format!(
            "there is no folder {}. Make it, and put a right submission in it.",
            folder.display()
        )));
    }
    Ok(())
}

pub fn all_steps(lab: &Lab) -> Vec<&Step> {
    let probe = lab.spec.manners.iter().flat_map(|manners| &manners.probe);
    let written =
        lab.cases.iter().flat_map(Case::all_step_lists).chain(lab.dialogues.values()).flatten();
    lab.reach(written.chain(probe))
}

fn references(lab: &Lab, step: &Step) -> Result<(), Mistake> {
    let parts = step.parts();
    for (name, kind) in &parts.names {
        let Name { text, at } = name;
        match kind {
            Named::Dialogue => {
                known_among("dialogue", text, at, lab.dialogues.keys().map(String::as_str))
            }
            Named::Case => known_case(lab, name),
            Named::Topic => known_among("topic", text, at, lab.vocabulary.topics()),
            Named::Fixture => known_fixture(lab, text, at),
            Named::Pattern => pattern_can_fail(name),
            Named::WrittenFile => inside_working_folder(name),
        }?;
    }
    if let Some(at) = parts.position().filter(|_| parts.python_only && lab.script().is_none()) {
        return Err(at.mistake("this step works only in a lab whose `program` is `python`. Check the dialogue instead."));
    }
    for (written, shape) in &parts.values {
        if *shape == Shape::Condition && !written.is_expression() {
            return Err(written.at().mistake(
                "this is text, which is always true. Write one expression in braces, as in \"{{ a == b }}\".",
            ));
        }
    }
    keys_agree(lab, step)
}

/// The few rules that are about several keys of one step.
fn keys_agree(lab: &Lab, step: &Step) -> Result<(), Mistake> {
    match step {
        Step::Check(Check::Agrees(agrees)) if !lab.has_solution_folder() => {
            Err(agrees.at().mistake(
                "nothing gives the right values. Name a `folder` under `solution` in lab.yaml.",
            ))
        }
        Step::Check(Check::Says(Says { among, is: None, r#as: None, text_as: None, .. })) => {
            Err(among[0].at.mistake("this always holds. Give `is`, `as` or `text_as`."))
        }
        Step::Action(Action::Start(start)) | Step::Check(Check::Agrees(Agrees { start, .. })) => {
            start.fixtures.iter().try_for_each(|(name, holds)| known_fixture(lab, name, holds.at()))
        }
        Step::Control(Control::Varies { value, ways, tries, .. }) if tries < ways => Err(value
            .at()
            .mistake(format!("{tries} tries cannot give {ways} ways. Raise `tries`."))),
        Step::Check(Check::Draw(draw)) => draw.keys_agree(),
        Step::Check(Check::Spelled(Spelled { shown: Some(shown), any_order, r#as, .. }))
            if *any_order || r#as.is_some() =>
        {
            Err(shown.at().mistake(
                "with `shown`, the letters have their places. Take out `any_order` and `as`.",
            ))
        }
        Step::Check(Check::Writes { file, holds })
            if lab.reach(holds).iter().any(|step| step.needs_a_running_program()) =>
        {
            Err(file.at.mistake(
                "only checks on text can stand under `writes`. Move the other steps above it.",
            ))
        }
        Step::Action(Action::Compute { by: ComputedBy::Helper, function, .. })
            if lab.spec.helper.is_empty() =>
        {
            Err(function.at().mistake(
                "the lab has no helper. Add one in lab.yaml, as in `helper: [python3, helper.py]`.",
            ))
        }
        Step::Check(Check::Opens { fixture, at_least: 0, at_most: None }) => {
            Err(fixture.at.mistake("this always holds. Give `at_least` or `at_most`."))
        }
        Step::Check(Check::Opens { fixture, at_least, at_most: Some(most) }) if at_least > most => {
            Err(fixture.at.mistake("this never holds. Lower `at_least`, or raise `at_most`."))
        }
        Step::Check(Check::Evaluate(step)) if !lab.has_solution_folder() => {
            Err(step.0.expressions[0].0.expression.at().mistake(
                "nothing gives the right values. Add a `solution` with a `folder` in lab.yaml.",
            ))
        }
        Step::Check(Check::Call(Call { function, returns: None, .. }))
        | Step::Action(Action::Compute { by: ComputedBy::Solution, function, .. })
            if lab.spec.solution.is_none() =>
        {
            Err(function.at().mistake(
                "nothing gives the right values. Add `returns`, or a `solution` in lab.yaml.",
            ))
        }
        _ => Ok(()),
    }
}

fn inside_working_folder(file: &Name) -> Result<(), Mistake> {
    if file.text.split('/').any(|part| matches!(part, "" | "..")) {
        return Err(file
            .at
            .mistake("give a path inside the program's working folder, such as out.txt."));
    }
    Ok(())
}

fn pattern_can_fail(pattern: &Name) -> Result<(), Mistake> {
    let regex = pattern.regex()?;
    if ["", "a", "1"].iter().all(|text| regex.is_match(text)) {
        return Err(pattern.at.mistake(
            "this matches any text. Look for a `*`, `?` or `|` that lets it match nothing at all.",
        ));
    }
    Ok(())
}

fn known_fixture(lab: &Lab, name: &str, at: &Position) -> Result<(), Mistake> {
    known_among("fixture", name, at, lab.spec.fixtures.keys().map(String::as_str))
}

fn known_case(lab: &Lab, id: &Name) -> Result<(), Mistake> {
    known_among("case", &id.text, &id.at, lab.cases.iter().map(|case| case.id.text.as_str()))
}

pub fn known_among<'a>(
    kind: &str,
    name: &str,
    at: &Position,
    known: impl IntoIterator<Item = &'a str>,
) -> Result<(), Mistake> {
    let known: Vec<&str> = known.into_iter().collect();
    if known.contains(&name) {
        return Ok(());
    }
    Err(at.mistake(format!("there is no {kind} `{name}`. {}", suggestion(name, known))))
}

fn no_cycle(lab: &Lab) -> Result<(), Mistake> {
    let before: Vec<Vec<usize>> = lab.cases.iter().map(|case| lab.prerequisites(case)).collect();
    let mut waiting: BTreeSet<usize> = (0..before.len()).collect();
    while let Some(&ready) =
        waiting.iter().find(|&&case| before[case].iter().all(|other| !waiting.contains(other)))
    {
        waiting.remove(&ready);
    }
    // Every case still waiting waits for another, so following them must come round.
    let mut path: Vec<usize> = waiting.first().copied().into_iter().collect();
    while let Some(&next) =
        path.last().and_then(|&case| before[case].iter().find(|other| waiting.contains(other)))
    {
        if let Some(start) = path.iter().position(|&case| case == next) {
            let ids: Vec<&str> = path[start..]
                .iter()
                .chain([&next])
                .map(|&case| lab.cases[case].id.text.as_str())
                .collect();
            let message =
                format!("these cases need each other: {}. Remove one link.", ids.join(" needs "));
            return Err(lab.cases[next].id.at.mistake(message));
        }
        path.push(next);
    }
    Ok(())
}
