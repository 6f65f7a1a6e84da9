//! The rules under each case's `play`. Together they describe one game.

pub(super) mod validate;

use indexmap::IndexMap;
use itertools::Itertools;
use schemars::JsonSchema;
use serde::Deserialize;

use super::step::Named;
use super::{Case, Lab, Name, Step, Template};

/// The variable that a step sets to true to stop a game.
pub const OVER: &str = "over";
/// For one deal.
pub const MOST_GAMES: usize = 200;
/// For one game.
pub const MOST_MOVES: usize = 200;

/// One rule of the lab's game: a deal, a move, or else a check that follows some of them.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayRule {
    /// Makes this a way to begin a game, and names it.
    pub deal: Option<Name>,
    /// Makes this a move, and names it. Moves of one kind may share a name.
    pub r#move: Option<Name>,
    /// The rule applies only just after a deal or a move of one of these names.
    #[serde(default)]
    pub after: Vec<Name>,
    /// One `{{ expression }}`. The rule applies only while it is true.
    pub when: Option<Template>,
    /// Variables, each with the list from which the grader picks its value.
    #[serde(default)]
    pub pick: IndexMap<String, Template>,
    /// How the game changes. These variables are set before the steps, and for the rest of the game.
    #[serde(default)]
    pub r#let: IndexMap<String, Template>,
    /// This move ends the game.
    #[serde(default)]
    pub last: bool,
    /// How many games begin with this deal. Without it, each value of `pick` gets one.
    pub games: Option<usize>,
    /// After this many moves, a game of this deal goes straight on to its end.
    pub turns: Option<usize>,
    #[serde(default)]
    pub steps: Vec<Step>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Role {
    Deal,
    /// A move that changes the game.
    Advance,
    /// A move that leaves the game as it was, such as a bad entry.
    Aside,
    Ending,
    Check,
}

/// Where a rule is written. A later rule is the greater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct RuleId {
    /// The index of its case in the lab.
    pub case: usize,
    index: usize,
}

impl PlayRule {
    pub fn role(&self) -> Role {
        match (&self.deal, &self.r#move) {
            (Some(_), _) => Role::Deal,
            (None, None) => Role::Check,
            (None, Some(_)) if self.last => Role::Ending,
            (None, Some(_)) if self.r#let.is_empty() => Role::Aside,
            (None, Some(_)) => Role::Advance,
        }
    }

    pub fn name(&self) -> Option<&str> {
        self.deal.as_ref().or(self.r#move.as_ref()).map(|name| name.text.as_str())
    }

    pub fn may_follow(&self, other: &PlayRule) -> bool {
        self.after.is_empty() || self.after.iter().any(|name| other.name() == Some(&name.text))
    }
}

impl Lab {
    pub fn rule(&self, id: RuleId) -> &PlayRule {
        &self.cases[id.case].play[id.index]
    }

    /// Every rule, in the order written.
    pub fn rules(&self) -> impl Iterator<Item = RuleId> + Clone {
        let of_case = |(case, written): (usize, &Case)| {
            (0..written.play.len()).map(move |index| RuleId { case, index })
        };
        self.cases.iter().enumerate().flat_map(of_case)
    }

    /// The first rule in a role, which is taken to be the plainest.
    pub fn first_rule(&self, role: Role) -> Option<RuleId> {
        self.rules().find(|rule| self.rule(*rule).role() == role)
    }

    pub(super) fn find_cases_before_play(&self) -> Vec<usize> {
        let named = self.cases.iter().filter(|case| !case.play.is_empty()).flat_map(|case| {
            let steps = case.play.iter().flat_map(|rule| self.reach(&rule.steps));
            steps.flat_map(|step| step.named(Named::Case)).chain(&case.needs)
        });
        let cases = named.filter_map(|id| self.index_of(&id.text));
        cases.filter(|index| self.cases[*index].play.is_empty()).unique().collect()
    }

    /// Whether one case needs another, at any remove.
    pub fn needs(&self, case: usize, other: usize) -> bool {
        let mut needed = vec![case];
        let mut next = 0;
        while let Some(case) = needed.get(next).copied() {
            for need in self.cases[case].needs.iter().filter_map(|id| self.index_of(&id.text)) {
                if !needed.contains(&need) {
                    needed.push(need);
                }
            }
            next += 1;
        }
        needed[1..].contains(&other)
    }
}
