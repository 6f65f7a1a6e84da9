//! Finds the mistakes in a lab's rules of play.

use std::collections::BTreeSet;

use super::{MOST_GAMES, MOST_MOVES, OVER, PlayRule, Role};
use crate::lab::validate::known_among;
use crate::lab::{Case, Lab, Step, Template, Variables, dry_run};
use crate::yaml::Mistake;

pub fn structure(lab: &Lab) -> Result<(), Mistake> {
    let names = BTreeSet::from_iter(lab.rules().filter_map(|id| lab.rule(id).name()));
    for case in lab.cases.iter().filter(|case| !case.play.is_empty()) {
        let mistake = |why: &str| Err(case.id.at.mistake(why));
        let mut deals = lab.rules().filter(|id| lab.rule(*id).role() == Role::Deal);
        if !deals.any(|deal| case.may_show(&lab.cases[deal.case])) {
            return mistake(
                "nothing begins a game for this case. Add a rule such as `deal: game` to it, or to a case that is not hidden.",
            );
        } else if case.partial_credit {
            return mistake("a case with `play` passes or fails whole. Remove `partial_credit`.");
        }
        for rule in &case.play {
            keys_agree(case, rule)?;
            for name in &rule.after {
                known_among("deal or move", &name.text, &name.at, names.iter().copied())?;
            }
        }
    }
    Ok(())
}

fn keys_agree(case: &Case, rule: &PlayRule) -> Result<(), Mistake> {
    let role = rule.role();
    let why = if rule.deal.is_some() && rule.r#move.is_some() {
        "a rule is a deal or a move, not both. Make it two rules.".to_owned()
    } else if role == Role::Deal && (rule.last || !rule.after.is_empty() || rule.when.is_some()) {
        "a deal begins a game, so it takes no `after`, `when` or `last`.".to_owned()
    } else if role != Role::Deal && rule.games.or(rule.turns).is_some() {
        "only a deal takes `games` and `turns`.".to_owned()
    } else if role == Role::Check && (rule.last || !rule.pick.is_empty()) {
        "a rule with `pick` or `last` needs a name under `move`.".to_owned()
    } else if role != Role::Deal && rule.steps.is_empty() {
        "a move or a check needs `steps`.".to_owned()
    } else if rule.games.is_some_and(|games| !(1..=MOST_GAMES).contains(&games)) {
        format!("`games` must be from 1 to {MOST_GAMES}.")
    } else if rule.turns.is_some_and(|turns| turns > MOST_MOVES) {
        format!("`turns` must be from 0 to {MOST_MOVES}.")
    } else if let Some(text) = rule.when.as_ref().filter(|when| !when.is_expression()) {
        return Err(text.at().mistake(
            "this is text, which is always true. Write one expression in braces, as in \"{{ a == b }}\".",
        ));
    } else {
        return Ok(());
    };
    let name = rule.deal.iter().chain(&rule.r#move).chain(&rule.after).next();
    Err(name.unwrap_or(&case.id).at.mistake(why))
}

/// Moves come in any order, so a rule may name a variable that any rule sets.
pub fn variables(lab: &Lab, dealt: &Variables) -> Result<(), Mistake> {
    let mut known = BTreeSet::from_iter(dealt.names().chain([OVER]));
    known.extend(lab.learn().map(|learn| learn.name.text.as_str()));
    let mut templates: Vec<&Template> = Vec::new();
    for rule in lab.rules().map(|id| lab.rule(id)) {
        let (steps, set) = (lab.reach(&rule.steps), rule.pick.iter().chain(&rule.r#let));
        known.extend(set.clone().map(|(name, _)| name.as_str()));
        known.extend(steps.iter().copied().flat_map(Step::binds));
        templates.extend(set.map(|(_, value)| value).chain(&rule.when));
        templates.extend(steps.into_iter().flat_map(Step::templates));
    }
    dry_run::defined(templates, &known)
}
