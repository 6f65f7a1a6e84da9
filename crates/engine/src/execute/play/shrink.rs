//! Cuts a failing game down to one in which every move is needed, and is as plain as it can be.

use std::sync::Arc;

use anyhow::Result;
use itertools::Itertools;

use super::game::{self, Move, Replay, Script};
use crate::execute::{Failure, Target};
use crate::lab::Lab;
use crate::lab::play::{Role, RuleId};

const MOST_TRIES: usize = 30;
/// Each try that fails by running away uses up the program's time.
const MOST_RUNAWAYS: usize = 2;

pub fn shrink(target: &Target, mut failure: Failure) -> Result<Failure> {
    let mut tried: Vec<Vec<Move>> = Vec::new();
    let mut runaways = 0;
    while let Some(script) = failure.played.script.clone()
        && let Some(moves) = simpler(target.lab, &script).find(|moves| !tried.contains(moves))
        && tried.len() < MOST_TRIES
        && runaways < MOST_RUNAWAYS
    {
        tried.push(moves.clone());
        let is_hurried = script.terms.is_hurried || failure.is_slow();
        let terms = Arc::new(game::Terms { is_hurried, ..(*script.terms).clone() });
        let Some(found) = game::play(target, &terms, &Replay::of(&moves))?.failure else {
            continue;
        };
        runaways += usize::from(found.is_slow());
        // In a hurry, a slow program may not even reach its first question.
        let is_our_doing = found.is_slow() && found.played.turns.len() == 1;
        if !is_our_doing
            && found.played.script.iter().any(|it| size(&it.moves) < size(&script.moves))
        {
            failure = found;
        }
    }
    Ok(failure)
}

fn size(moves: &[Move]) -> (usize, Vec<RuleId>, Vec<usize>) {
    let (rules, places) = moves.iter().map(|made| (made.rule, made.place)).unzip();
    (moves.len(), rules, places)
}

/// Games to try in place of this one. Those that settle whose fault it is come before those that only shorten it.
fn simpler<'s>(lab: &'s Lab, script: &'s Script) -> impl Iterator<Item = Vec<Move>> + 's {
    let moves = &script.moves;
    let count = moves.len();
    // The deal and the last move always stay.
    let keeping = move |keeps: &dyn Fn(usize) -> bool| {
        let kept = (0..count).filter(|index| [0, count - 1].contains(index) || keeps(*index));
        kept.map(|index| moves[index].clone()).collect_vec()
    };
    let advances = move |index: usize| lab.rule(moves[index].rule).role() == Role::Advance;
    let bold = [
        keeping(&|_| false),
        keeping(&|index| index + 2 == count),
        keeping(&advances),
        keeping(&|index| advances(index) || index + 2 == count),
    ];

    let latest_first =
        moves.iter().map(|made| made.rule).sorted().dedup().collect_vec().into_iter().rev();
    let without_a_rule = latest_first.flat_map(move |rule| {
        let replaced = plainer(lab, script, rule).into_iter().map(move |plain| {
            let replace = |made: &Move| match made.rule == rule {
                true => Move { rule: plain, place: 0, ..made.clone() },
                false => made.clone(),
            };
            moves.iter().map(replace).collect_vec()
        });
        [keeping(&|index| moves[index].rule != rule)].into_iter().chain(replaced)
    });

    let lengths = std::iter::successors(Some(count / 2), |length| Some(length / 2));
    let without_a_stretch = lengths.take_while(|length| *length > 0).flat_map(move |length| {
        let starts = (1..count - 1).step_by(length);
        starts.map(move |start| keeping(&|index| !(start..start + length).contains(&index)))
    });
    let first_choice = |made: &Move| Move { choice: Arc::default(), place: 0, ..made.clone() };
    let plainest =
        moves.iter().any(|made| made.place > 0).then(|| moves.iter().map(first_choice).collect());
    let all = bold.into_iter().chain(without_a_rule).chain(without_a_stretch).chain(plainest);
    all.filter(move |other| other != moves)
}

/// The earlier rules that can stand in for this one: the first of its name, and the first deal or advance.
fn plainer(lab: &Lab, script: &Script, id: RuleId) -> Vec<RuleId> {
    let rule = lab.rule(id);
    let earlier = script.terms.rules.iter().copied().take_while(|other| *other < id);
    let mut alike = earlier.filter(|other| lab.rule(*other).role() == rule.role());
    let first = alike.clone().next().filter(|_| matches!(rule.role(), Role::Deal | Role::Advance));
    first.into_iter().chain(alike.find(|other| lab.rule(*other).name() == rule.name())).collect()
}
