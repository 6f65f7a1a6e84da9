//! Goes through each case with the dealt values and no program, to find mistakes before a student meets them.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use minijinja::value::ValueKind;

use super::step::{Call, Rule};
use super::validate::known_among;
use super::{Lab, Step, Template, Variables, untypable};
use crate::yaml::Mistake;

pub fn cases(lab: &Lab, dealt: &Variables) -> Result<(), Mistake> {
    let opening = Rehearsal::new(lab, dealt, &[]);
    for fixture in lab.spec.fixtures.values() {
        defined([&fixture.holds], &opening.named)?;
    }
    if let Some(learn) = lab.learn() {
        defined([&learn.among], &dealt.names().collect())?;
        filled(&learn.among, learn.among.data::<Vec<serde_json::Value>>(dealt)?)?;
    }
    let probe = lab.spec.manners.iter().map(|manners| &manners.probe);
    let apart = super::validate::all_steps(lab).into_iter().filter_map(|step| match step {
        Step::Announces(announces) => Some(&announces.unlike.as_ref()?.text),
        _ => None,
    });
    let apart = apart.unique().map(|name| &lab.dialogues[name]);
    let cases = lab.cases.iter().map(|case| &case.steps);
    cases
        .chain(probe)
        .chain(apart)
        .try_for_each(|steps| Rehearsal::new(lab, dealt, steps).steps(steps, true))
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

struct Rehearsal<'a> {
    lab: &'a Lab,
    values: Variables,
    /// The variables that are set by now.
    named: BTreeSet<&'a str>,
    /// Those of them whose value no program can change.
    settled: BTreeSet<&'a str>,
    times_set: HashMap<&'a str, usize>,
    entered: BTreeSet<&'a str>,
}

impl<'a> Rehearsal<'a> {
    fn new(lab: &'a Lab, dealt: &'a Variables, steps: &'a [Step]) -> Self {
        let set = lab.reach(steps).into_iter().flat_map(Step::binds);
        let times_set = set.chain(dealt.names()).counts();
        Rehearsal {
            lab,
            values: dealt.clone(),
            named: dealt.names().chain(lab.learn().map(|learn| learn.name.as_str())).collect(),
            settled: dealt.names().filter(|name| times_set[name] == 1).collect(),
            times_set,
            entered: BTreeSet::new(),
        }
    }

    /// Steps that are not `certain` stand behind a condition, which may keep them from values that do not fit.
    fn steps(
        &mut self,
        steps: impl IntoIterator<Item = &'a Step>,
        certain: bool,
    ) -> Result<(), Mistake> {
        steps.into_iter().try_for_each(|step| self.step(step, certain))
    }

    fn step(&mut self, step: &'a Step, certain: bool) -> Result<(), Mistake> {
        match step {
            Step::Do(name) if self.entered.insert(&name.text) => {
                self.steps(&self.lab.dialogues[&name.text], certain)
            }
            Step::Let(values) => values.iter().try_for_each(|(name, value)| {
                if self.knows([value], certain)? && self.times_set[name.as_str()] == 1 {
                    self.values.assign(name, value)?;
                    self.settled.insert(name);
                }
                self.named.insert(name);
                Ok(())
            }),
            Step::ForEach { item, r#in, steps } => {
                let mut items: Vec<serde_json::Value> = Vec::new();
                if self.knows([r#in], certain)? {
                    items = filled(r#in, r#in.data(&self.values)?)?;
                }
                self.named.insert(item);
                // Only a list that is written out is sure to be short.
                if items.is_empty() || r#in.is_expression() || self.times_set[item.as_str()] > 1 {
                    return self.steps(steps, certain);
                }
                self.settled.insert(item);
                items.iter().try_for_each(|value| {
                    self.values.set(item, value);
                    self.steps(steps, certain)
                })
            }
            _ => {
                let is_condition =
                    matches!(step, Step::If { .. } | Step::Any { .. } | Step::Not { .. });
                self.steps(step.inner(), certain && !is_condition)?;
                if self.knows(step.templates(), certain)? {
                    fits(self.lab, step, &self.values)?;
                }
                self.named.extend(step.binds());
                Ok(())
            }
        }
    }

    /// Whether the templates can be filled in now. Fails if one names a variable that is not set.
    fn knows(
        &self,
        templates: impl IntoIterator<Item = &'a Template>,
        certain: bool,
    ) -> Result<bool, Mistake> {
        let mut knows = true;
        for template in templates {
            for (name, at) in template.variables()? {
                if !self.named.contains(&*name) && self.times_set.contains_key(&*name) {
                    return Err(at.mistake(format!(
                        "`{name}` is not set yet. Move this below the step that sets it."
                    )));
                }
                known_among("variable", &name, at, self.named.iter().copied())?;
                knows &= certain && self.settled.contains(&*name);
            }
        }
        Ok(knows)
    }
}

/// Refuses values with which the step could not be played, or would hold whatever the program did.
fn fits(lab: &Lab, step: &Step, values: &Variables) -> Result<(), Mistake> {
    let handed_in = |file: &Template| {
        let name = file.text(values)?;
        known_among("handed-in file", &name, file.at(), lab.files.iter().map(String::as_str))
            .map(|()| name)
    };
    match step {
        Step::Start(start) => {
            start.file.iter().try_for_each(|file| handed_in(file).map(drop))?;
            start.args.iter().try_for_each(|args| texts(args, values).map(drop))
        }
        Step::Send(lines) | Step::IfAsked(lines) => {
            let reason =
                filled(lines, texts(lines, values)?)?.iter().find_map(|line| untypable(line));
            reason.map_or(Ok(()), |reason| Err(lines.at().mistake(reason)))
        }
        Step::Expect(wanted)
        | Step::Anagram { of: wanted, .. }
        | Step::Spelled { text: wanted, .. }
        | Step::Masked { word: wanted, .. } => sought(wanted, values).map(drop),
        Step::Exactly(lines) if texts(lines, values)?.join("\n").is_empty() => {
            Err(lines.at().mistake(NOTHING_SOUGHT))
        }
        Step::Hides { words: list, allow, .. } if words(list, values)?.len() <= *allow => {
            Err(list.at().mistake("`allow` lets every one of these words through. Lower it."))
        }
        Step::Lists { words: list, .. } => words(list, values).map(drop),
        Step::Number { is, .. } => is.number(values).map(drop),
        Step::Labelled { by, is } => words(by, values).and(is.number(values)).map(drop),
        Step::Call(call) => {
            call.written_returns(call.with.argument_lists(values)?.len(), values).map(drop)
        }
        Step::KeepsArguments { with, .. } => with.argument_lists(values).map(drop),
        Step::Compute { with, .. } => with.values(values).map(drop),
        Step::Source { file, rules } => {
            let reads_any_text = |rule: &Rule| {
                matches!(
                    rule,
                    Rule::Words(_) | Rule::LongestLine(_) | Rule::Has { .. } | Rule::Lacks { .. }
                )
            };
            if handed_in(file)?.ends_with(".py") || rules.iter().all(reads_any_text) {
                return Ok(());
            }
            Err(file.at().mistake("this is no Python file. Keep to the rules `words`, `longest_line`, `has` and `lacks`."))
        }
        _ => Ok(()),
    }
}

const NOTHING_SOUGHT: &str =
    "this text is empty, so every reply has it. Give the text to look for.";

fn filled<T>(written: &Template, items: Vec<T>) -> Result<Vec<T>, Mistake> {
    if items.is_empty() {
        return Err(written
            .at()
            .mistake("this list is empty, so nothing would be tried. Give it at least one item."));
    }
    Ok(items)
}

fn texts(written: &Template, values: &Variables) -> Result<Vec<String>, Mistake> {
    let text = |item: minijinja::Value| match item.kind() {
        ValueKind::Map => {
            Err("this is a map, where text belongs. Put quotes around text that holds `: `."
                .to_owned())
        }
        ValueKind::Bool | ValueKind::None => Err(format!(
            "this is the value {item}, where text belongs. Put quotes around it where it is set."
        )),
        _ => Ok(item.to_string()),
    };
    let texts: Result<_, String> = written.items(values)?.into_iter().map(text).collect();
    texts.map_err(|why| written.at().mistake(why))
}

fn sought(written: &Template, values: &Variables) -> Result<Vec<String>, Mistake> {
    let texts = filled(written, texts(written, values)?)?;
    if texts.iter().any(|text| text.trim().is_empty()) {
        return Err(written.at().mistake(NOTHING_SOUGHT));
    }
    Ok(texts)
}

fn words(written: &Template, values: &Variables) -> Result<Vec<String>, Mistake> {
    let words = sought(written, values)?;
    match words.iter().find(|word| !word.chars().all(char::is_alphabetic)) {
        None => Ok(words),
        Some(other) => Err(written.at().mistake(format!(
            "`{other}` is not one word of letters, so it would never be seen. For other text, use `expect`, or `not` around it."
        ))),
    }
}

impl Call {
    /// The values under `returns`, if there are any: one for each of the calls.
    pub fn written_returns(
        &self,
        calls: usize,
        variables: &Variables,
    ) -> Result<Option<Vec<serde_json::Value>>, Mistake> {
        let Some(returns) = &self.returns else {
            return Ok(None);
        };
        match returns.values(variables)? {
            values if values.len() == calls => Ok(Some(values)),
            values => Err(returns.at().mistake(format!(
                "`with` has {calls} argument lists and `returns` has {} values. Give one value for each.",
                values.len()
            ))),
        }
    }
}
