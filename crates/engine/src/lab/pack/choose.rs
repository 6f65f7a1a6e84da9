//! Which cases can go in a pack.

use std::collections::BTreeSet;

use anyhow::Result;

use crate::lab::spec::Visibility;
use crate::lab::step::{Action, Call, Check, ComputedBy, Control};
use crate::lab::{Case, Lab, Step};

/// The indices of the visible cases whose right values can be worked out beforehand.
/// Those with an id among `refused` are known not to be such.
pub fn cases(lab: &Lab, refused: &[String]) -> Result<BTreeSet<usize>> {
    let dealt = lab.deal(lab.seed)?;
    let dealt: BTreeSet<&str> = dealt.names().collect();
    let is_fit = |case: &Case| {
        case.visibility == Visibility::Visible
            && !refused.contains(&case.id.text)
            && asks_only_what_is_known(lab, case, dealt.clone())
    };
    let mut kept: BTreeSet<usize> =
        (0..lab.cases.len()).filter(|index| is_fit(&lab.cases[*index])).collect();
    while let Some(stranded) = kept.iter().copied().find(|index| is_stranded(lab, *index, &kept)) {
        kept.remove(&stranded);
    }
    Ok(kept)
}

fn is_stranded(lab: &Lab, index: usize, kept: &BTreeSet<usize>) -> bool {
    let case = &lab.cases[index];
    let before = lab.prerequisites(case);
    let is_gone = |other: &usize| !kept.contains(other);
    if !lab.watches_all_runs(case) {
        return before.iter().any(is_gone);
    }
    let mut needed = case.needs.iter().filter_map(|id| lab.index_of(&id.text));
    needed.any(|other| is_gone(&other)) || (!before.is_empty() && before.iter().all(is_gone))
}

/// Whether the case's questions to the solution and the helper follow from the seed alone.
/// One that holds something which the student's program printed cannot be asked beforehand.
fn asks_only_what_is_known<'a>(lab: &'a Lab, case: &'a Case, mut known: BTreeSet<&'a str>) -> bool {
    let steps: Vec<&Step> = case.all_step_lists().flat_map(|steps| lab.reach(steps)).collect();
    let is_known = |step: &Step, known: &BTreeSet<&str>| {
        let parts = step.parts();
        let named =
            parts.values.iter().flat_map(|(value, _)| value.variables().unwrap_or_default());
        named
            .map(|(name, _)| name)
            .all(|name| known.contains(&*name) || parts.sets.contains(&&*name))
    };
    let mut deriving: Vec<&Step> =
        steps.iter().copied().filter(|step| only_derives(step)).collect();
    while let Some(next) = deriving.iter().position(|step| is_known(step, &known)) {
        known.extend(deriving.swap_remove(next).parts().sets);
    }
    // The questions are found by grading the solution, and no mistake is looked for in that.
    let mut on_failure = case.mistakes.iter().flat_map(|mistake| lab.reach(&mistake.when));
    let can_be_asked = |step: &Step| lab.has_solution_folder() && is_known(step, &known);
    !on_failure.any(|step| asks(lab, step))
        && steps.iter().all(|step| !asks(lab, step) || can_be_asked(step))
}

/// Whether the step sets its variables from others, without a look at the student's program.
fn only_derives(step: &Step) -> bool {
    match step {
        Step::Action(Action::Compute { by, .. }) => !matches!(by, ComputedBy::Student),
        Step::Action(Action::Let(_)) | Step::Control(Control::ForEach { .. } | Control::Do(_)) => {
            true
        }
        _ => false,
    }
}

fn asks(lab: &Lab, step: &Step) -> bool {
    match step {
        Step::Action(Action::Compute { by: ComputedBy::Helper, .. }) => true,
        Step::Action(Action::Compute { by: ComputedBy::Solution, .. })
        | Step::Check(Check::Agrees(_) | Check::Evaluate(_))
        | Step::Check(Check::Call(Call { returns: None, .. })) => lab.has_solution_folder(),
        _ => false,
    }
}
