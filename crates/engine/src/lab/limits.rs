//! Bounds the shape of a lab. It runs before the other checks, which can then recurse freely.

use std::collections::HashMap;

use super::step::{Action, Control};
use super::{Lab, Name, Step, Variables};
use crate::yaml::{Mistake, Position};

/// The most steps in one case, with its dialogues and loops written out.
const MOST_STEPS: usize = 100_000;
const MOST_STEPS_IN_ALL: usize = 1_000_000;
const MOST_CASES: usize = 2000;
const MOST_DIALOGUES: usize = 1000;
/// Running a step inside another takes more of the stack.
const DEEPEST: usize = 64;

pub fn check_count(cases: usize, dialogues: usize, file: &Position) -> Result<(), Mistake> {
    for (count, most, what) in
        [(cases, MOST_CASES, "cases"), (dialogues, MOST_DIALOGUES, "dialogues")]
    {
        if count > most {
            return Err(file.mistake(format!(
                "with this file, the lab has over {most} {what}. Use `for_each` to try many values in one."
            )));
        }
    }
    Ok(())
}

/// Without the dealt values, each loop counts as one round. So this is called before and after the deal.
pub fn check_steps(lab: &Lab, dealt: Option<&Variables>) -> Result<(), Mistake> {
    let mut walk = Walk { lab, values: None, open: Vec::new(), measured: HashMap::new() };
    let mut in_all = 0;
    for case in &lab.cases {
        walk.values = dealt.cloned();
        in_all += walk.steps(case.all_step_lists().flatten(), 0)?.check(&case.id)?.steps;
        if in_all > MOST_STEPS_IN_ALL {
            return Err(case.id.at.mistake(format!(
                "with this case, the lab has over {MOST_STEPS_IN_ALL} steps. Shorten the lists that its loops go through."
            )));
        }
    }
    walk.values = dealt.cloned();
    walk.steps(lab.spec.manners.iter().flat_map(|manners| &manners.probe), 0)?;
    lab.dialogues.values().try_for_each(|steps| walk.steps(steps, 0).map(drop))
}

/// The number of steps and the levels of nesting, with dialogues and loops written out.
#[derive(Clone, Copy, Default)]
struct Extent {
    steps: usize,
    depth: usize,
}

impl Extent {
    fn check(self, name: &Name) -> Result<Extent, Mistake> {
        if self.steps > MOST_STEPS {
            return Err(name.at.mistake(format!(
                "with its dialogues and loops written out, `{}` has over {MOST_STEPS} steps. Shorten it.",
                name.text
            )));
        } else if self.depth > DEEPEST {
            return Err(too_deep(name));
        }
        Ok(self)
    }
}

fn too_deep(name: &Name) -> Mistake {
    name.at.mistake(format!(
        "steps and dialogues are nested more than {DEEPEST} deep here. Play dialogues one after another."
    ))
}

struct Walk<'a> {
    lab: &'a Lab,
    /// The values that are known with no program. A loop's item is the first of its list.
    values: Option<Variables>,
    /// The dialogues that have been entered and not yet left.
    open: Vec<&'a str>,
    measured: HashMap<&'a str, Extent>,
}

impl<'a> Walk<'a> {
    /// `level` is the number of steps that enclose these.
    fn steps(
        &mut self,
        steps: impl IntoIterator<Item = &'a Step>,
        level: usize,
    ) -> Result<Extent, Mistake> {
        let mut whole = Extent::default();
        for step in steps {
            let rounds = self.set_values(step);
            let inside = match step.dialogue() {
                Some(name) => self.dialogue(name, level + 1)?,
                None => self.steps(step.inner(), level + 1)?,
            };
            if let Step::Control(Control::ForEach { r#in: list, .. }) = step
                && rounds * inside.steps > MOST_STEPS
            {
                return Err(list.at().mistake(format!(
                    "written out, this loop has over {MOST_STEPS} steps. Shorten its list, or those inside it."
                )));
            }
            whole.steps += 1 + rounds * inside.steps;
            whole.depth = whole.depth.max(1 + inside.depth);
        }
        Ok(whole)
    }

    /// Sets what the step sets, and returns how many times it plays the steps inside it.
    /// A template that does not work yet is left to the dry run, which reports it.
    fn set_values(&mut self, step: &Step) -> usize {
        match (step, &mut self.values) {
            (Step::Action(Action::Let(named)), Some(values)) => {
                named.iter().try_for_each(|(name, value)| values.assign(name, value)).ok();
                1
            }
            (Step::Control(Control::ForEach { item, r#in: list, .. }), Some(values)) => {
                let items: Vec<serde_json::Value> = list.data(values).unwrap_or_default();
                items.first().inspect(|first| values.set(item, first));
                items.len().max(list.written_length()).max(1)
            }
            _ => 1,
        }
    }

    fn dialogue(&mut self, name: &'a Name, level: usize) -> Result<Extent, Mistake> {
        if let Some(known) = self.measured.get(name.text.as_str()) {
            return Ok(*known);
        } else if self.open.contains(&name.text.as_str()) {
            return Err(name.at.mistake(format!(
                "the dialogue `{}` plays itself. Use `for_each` to repeat steps.",
                name.text
            )));
        } else if level > DEEPEST {
            return Err(too_deep(name));
        }
        self.open.push(&name.text);
        // A dialogue that does not exist is reported with the other bad references.
        let steps = self.lab.dialogues.get(&name.text).map_or(&[][..], Vec::as_slice);
        let extent = self.steps(steps, level)?.check(name)?;
        self.open.pop();
        self.measured.insert(&name.text, extent);
        Ok(extent)
    }
}
