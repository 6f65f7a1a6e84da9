//! Says which case a failing game is charged to.

use super::game::Script;
use crate::lab::Lab;
use crate::lab::play::{Role, RuleId};
use crate::lab::spec::Visibility;

/// The rules that take part in a failure: the one that broke, and the moves that led to it.
/// Nearly every game needs the lab's first deal and its first advance, so those do not count.
fn involved<'s>(lab: &Lab, script: &'s Script) -> impl Iterator<Item = RuleId> + 's {
    let plainest = [Role::Deal, Role::Advance].map(|role| lab.first_rule(role));
    let moves = script.moves.iter().map(|made| made.rule);
    moves.filter(move |rule| !plainest.contains(&Some(*rule))).chain(script.rule())
}

/// Every move of a shrunk game is needed, and a lab lists its plain cases first. So the fault is that
/// of the last case involved. A game that a hidden case takes part in must stay hidden.
pub fn culprit(lab: &Lab, script: &Script) -> Option<usize> {
    let cases = involved(lab, script).map(|rule| rule.case);
    cases.max_by_key(|case| (lab.cases[*case].visibility != Visibility::Visible, *case))
}

/// Whether a failure may be due to this case, whichever was charged for it. It is not if the
/// case's move came last and did all that it should, and another case's check then broke.
pub fn may_be_due_to(lab: &Lab, script: &Script, case: usize) -> bool {
    let before_the_last = script.moves.split_last().map_or(&[][..], |(_, earlier)| earlier);
    let is_a_move_of_it = |rule: RuleId| rule.case == case && lab.rule(rule).role() != Role::Deal;
    culprit(lab, script) == Some(case)
        || script.rule().is_some_and(|broken| broken.case == case)
        || before_the_last.iter().any(|made| is_a_move_of_it(made.rule))
}
