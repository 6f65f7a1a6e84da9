//! Games to try, each of which differs from a known one in one entry or in its luck.

use std::collections::VecDeque;

use itertools::Itertools;

use super::changes::{Place, Risk, changes, in_turns, is_keyword};
use super::search::{Found, OTHER_CHANCES, Played, Search, has_a_loop};
use super::steps::is_pause;
use engine::dialogue::Question;
use engine::judge::agrees::{self, question};
use engine::transcript::items::{self, Item};
use engine::transcript::{END_OF_INPUT, Turn};

const MOST_FURTHER_ENTRIES: usize = 12;

/// Each entry comes with the question that it is meant for.
type Entries = VecDeque<(String, String)>;

pub struct Plan {
    pub entries: Entries,
    /// The game and the entry that were changed to make it.
    pub parent: (usize, usize),
    pub chance: u64,
    pub risk: Risk,
}

impl Plan {
    /// Gives the entry for the question with which some turns end. A change may lead the solution
    /// to skip questions, or to ask more.
    pub fn typist<'a>(
        &self,
        parent: &'a Played,
    ) -> impl FnMut(&[Turn]) -> Option<String> + Clone + 'a {
        let (mut planned, changed, mut further) = (self.entries.clone(), self.parent.1, 0);
        move |turns| {
            let asked = question(turns.last()?);
            if let Some(skipped) = planned.iter().position(|(question, _)| *question == asked) {
                return planned.drain(..=skipped).next_back().map(|(_, entry)| entry);
            }
            further += 1;
            let may_go_on =
                further <= MOST_FURTHER_ENTRIES && (parent.has_ended() || !planned.is_empty());
            may_go_on.then(|| way_on(parent, &asked, changed))
        }
    }
}

/// What to type where the plan has nothing: the last answer to this question, or else the entry
/// that was changed, which serves where its change was refused in other words.
fn way_on(parent: &Played, asked: &str, changed: usize) -> String {
    let entries = parent.entries();
    let last = parent.dialogue()[..entries.len()].iter().rposition(|turn| question(turn) == asked);
    entries.get(last.unwrap_or(changed)).cloned().unwrap_or_default()
}

/// The last entry is varied first, since a right program may look at its entries only once it has them all.
pub fn around(search: &Search, game: usize) -> Vec<Plan> {
    let played = &search.played[game];
    if played.risk == Risk::Nonsense {
        return Vec::new();
    }
    let typed = || search.played.iter().filter(|played| played.found == Found::Typed);
    let (turns, vocabulary) = (played.dialogue(), search.vocabulary());
    let asked: Entries = turns.iter().map(question).zip(played.entries()).collect();
    let given = items::given(turns);
    let draws = turns.iter().flat_map(Turn::draws).filter(|_| search.sets_draws);
    let drawn = draws.map(|draw| Item::parse(&draw.gave.to_string())).collect_vec();
    // An unusual entry is not carried into more cases, each of which would charge for it again.
    let least_risk = |index: usize| match (played.risk, played.parent) {
        (Risk::Unusual, Some((_, changed))) if changed == index => Risk::Usual,
        (Risk::Unusual | Risk::Text, _) => Risk::Unusual,
        _ => Risk::Usual,
    };
    let plan = |index, risk: Risk, change: &dyn Fn(&mut Entries)| {
        let mut entries = asked.clone();
        change(&mut entries);
        Plan {
            entries,
            parent: (game, index),
            chance: played.chance,
            risk: risk.max(least_risk(index)),
        }
    };
    let is_varied = |index: &usize| {
        let entry = &asked[*index].1;
        entry != END_OF_INPUT && !is_pause(&turns[*index], entry, vocabulary)
    };
    let for_entry = |index: usize| {
        let (question, entry) = &asked[index];
        let typed_here =
            typed().flat_map(|it| it.dialogue().iter().map(agrees::question).zip(it.entries()));
        let typed_here =
            typed_here.filter(|(other, _)| other == question).map(|(_, entry)| entry).collect_vec();
        let place = Place {
            typed: &typed_here.iter().map(|entry| Item::parse(entry)).collect_vec(),
            is_asked_once: asked.iter().filter(|(other, _)| other == question).count() == 1,
            takes_a_keyword: typed_here.iter().any(|entry| is_keyword(entry, search.literals)),
            takes_any_text: asked.len() == 1
                && typed().any(|it| search.complaints(&it.game.turns) > 0),
            literals: search.literals,
            given: &given,
            drawn: &drawn,
            offered: &Question::in_reply(turns[index].last_reply()).offered(vocabulary),
            may_mistype_numbers: search.player.target.lab.script().is_some(),
        };
        let mut plans = Vec::new();
        if asked.iter().skip(index).take_while(|(other, _)| other == question).count() > 2 {
            plans.push(plan(index, Risk::Usual, &|entries| drop(entries.remove(index))));
            plans.push(plan(index, Risk::Usual, &|entries| {
                entries.insert(index, asked[index].clone())
            }));
            // A loop's first entry is where a variable still lacks its value.
            let first = asked.iter().position(|(other, _)| other == question).unwrap_or(index);
            plans.push(plan(index, Risk::Usual, &|entries| entries.swap(first, index)));
        }
        for change in changes(entry, &place) {
            plans
                .push(plan(index, change.risk, &|entries| entries[index].1 = change.entry.clone()));
        }
        plans.into_iter()
    };
    let mut lists = (0..asked.len()).rev().filter(is_varied).map(for_entry).collect_vec();
    let chances = (1..=OTHER_CHANCES)
        .filter(|_| turns.iter().any(|it| it.draws().next().is_some()) && search.sets_draws);
    let with_other_luck = chances.map(|chance| Plan { chance, ..plan(0, Risk::Usual, &|_| ()) });
    lists.push(with_other_luck.collect_vec().into_iter());
    in_turns(lists)
}

/// In a loop, an entry may have moved, and two changes to one number would lead far from what was typed.
pub fn with_a_second_change(search: &Search, game: usize) -> Vec<Plan> {
    let played = &search.played[game];
    let first = played
        .parent
        .filter(|_| !has_a_loop(&played.game.turns) && !search.is_past_a_crash(played));
    let Some((_, changed)) = first else { return Vec::new() };
    let mut plans = around(search, game);
    plans.retain(|plan| plan.parent.1 != changed && plan.risk <= Risk::Choice);
    plans
}
