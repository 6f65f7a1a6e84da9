//! Goes through each case with the dealt values and no program, to find mistakes before a student meets them.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use minijinja::value::ValueKind;

use super::step::{Action, Check, Control, DialogueCall, Rule, Shape};
use super::validate::known_among;
use super::{Lab, Step, Template, Variables, untypable, window};
use crate::yaml::Mistake;

pub fn cases(lab: &Lab, dealt: &Variables) -> Result<(), Mistake> {
    let at_the_start = DryRun::new(lab, dealt, &[]);
    for fixture in lab.spec.fixtures.values() {
        defined([&fixture.holds], &at_the_start.named)?;
    }
    if let Some(learn) = lab.learn() {
        learn.keys_agree()?;
        for list in learn.among.iter().chain(&learn.items) {
            defined([list], &dealt.names().collect())?;
            filled(list, list.data::<Vec<serde_json::Value>>(dealt)?)?;
        }
    }
    let probe = lab.spec.manners.iter().map(|manners| &manners.probe);
    let opposites = super::validate::all_steps(lab).into_iter().filter_map(|step| match step {
        Step::Check(Check::Announces(announces)) => Some(&announces.unlike.as_ref()?.text),
        _ => None,
    });
    let opposites = opposites.unique().map(|name| &lab.dialogues[name]);
    let cases = lab.cases.iter().flat_map(super::Case::step_lists);
    cases
        .chain(probe)
        .chain(opposites)
        .try_for_each(|steps| DryRun::new(lab, dealt, steps).steps(steps, true))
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

struct DryRun<'a> {
    lab: &'a Lab,
    values: Variables,
    /// The variables that are set by now.
    named: BTreeSet<&'a str>,
    /// Those of them whose value no program can change.
    settled: BTreeSet<&'a str>,
    times_set: HashMap<&'a str, usize>,
    entered: BTreeSet<&'a str>,
}

impl<'a> DryRun<'a> {
    fn new(lab: &'a Lab, dealt: &'a Variables, steps: &'a [Step]) -> Self {
        let set = lab.reach(steps).into_iter().flat_map(Step::binds);
        let times_set = set.chain(dealt.names()).counts();
        DryRun {
            lab,
            values: dealt.clone(),
            named: dealt.names().chain(lab.learn().map(|learn| learn.name.text.as_str())).collect(),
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
            Step::Control(Control::Do(DialogueCall { name, parameters }))
                if self.entered.insert(&name.text) =>
            {
                self.knows(parameters.values(), certain)?;
                self.named.extend(parameters.keys().map(String::as_str));
                self.steps(&self.lab.dialogues[&name.text], certain)
            }
            Step::Action(Action::Let(values)) => values.iter().try_for_each(|(name, value)| {
                if self.knows([value], certain)? && self.times_set[name.as_str()] == 1 {
                    self.values.assign(name, value)?;
                    self.settled.insert(name);
                }
                self.named.insert(name);
                Ok(())
            }),
            Step::Control(Control::ForEach { item, r#in, steps, until }) if !until.is_empty() => {
                self.knows([r#in], certain)?;
                self.named.insert(item);
                self.steps(steps.iter().chain(until), false)
            }
            Step::Control(Control::ForEach { item, r#in, steps, .. }) => {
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
                let is_condition = matches!(
                    step,
                    Step::Control(Control::If { .. } | Control::Any { .. } | Control::Not { .. })
                );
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
    for (written, shape) in step.parts().values {
        has_shape(lab, written, shape, values)?;
    }
    let Step::Check(check) = step else { return Ok(()) };
    match check {
        Check::Hides { words: list, allow, .. } if words(list, values)?.len() <= *allow => {
            Err(list.at().mistake("`allow` lets every one of these words through. Lower it."))
        }
        Check::Says(says) => says.due(values).map(drop),
        Check::Player(player) => player.who(values).map(drop),
        Check::Agrees(agrees) => agrees.deal(values, lab.seed).map(drop),
        Check::Call(call) => {
            call.written_returns(call.with.argument_lists(values)?.len(), values).map(drop)
        }
        Check::Source { file, rules }
            if !file.text(values)?.ends_with(".py") && !rules.iter().all(Rule::reads_any_text) =>
        {
            Err(file.at().mistake("this is no Python file. Keep to the rules `words`, `longest_line`, `has` and `lacks`."))
        }
        _ => Ok(()),
    }
}

fn has_shape(
    lab: &Lab,
    written: &Template,
    shape: Shape,
    values: &Variables,
) -> Result<(), Mistake> {
    match shape {
        Shape::Any | Shape::Condition => Ok(()),
        Shape::Texts => texts(written, values).map(drop),
        Shape::Typed => {
            let lines = match window::writes_a_map(&written.0) {
                true => written.typed_lines(values)?,
                false => filled(written, texts(written, values)?)?,
            };
            let reason = lines.iter().find_map(|line| untypable(line));
            reason.map_or(Ok(()), |reason| Err(written.at().mistake(reason)))
        }
        Shape::Sought => sought(written, values).map(drop),
        Shape::Lines if texts(written, values)?.join("\n").is_empty() => {
            Err(written.at().mistake(NOTHING_SOUGHT))
        }
        Shape::Lines => Ok(()),
        Shape::Words => words(written, values).map(drop),
        Shape::Number => written.numeral(values).map(drop),
        Shape::Numbers => written.numerals(values).map(drop),
        Shape::Status => written.status(values).map(drop),
        Shape::Rows => written.rows(values).map(drop),
        Shape::Arguments => written.values(values).map(drop),
        Shape::ArgumentLists => written.argument_lists(values).map(drop),
        Shape::Date => written.date(values).map(drop),
        Shape::HandedInFile => {
            let files = lab.files_beside_the_program();
            known_among("handed-in file", &written.text(values)?, written.at(), files)
        }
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
