//! Weighs what gradings say for a fix. An edit that passes a weak case is usually wrong, so passing
//! is not enough: the rest of the lab must bear it out.

use std::rc::Rc;

use itertools::Itertools;

use super::version::{Version, hides_the_rest};
use crate::edits::Suggestion;
use engine::lab::Lab;
use engine::result::Verdict;

/// One edit of a repair, with the grading that it leads to.
#[derive(Clone)]
pub struct Step {
    pub suggestion: Suggestion,
    /// Whether it was made to get past a syntax error or a crash.
    pub is_for_crash: bool,
    pub before: Rc<Version>,
    pub after: Rc<Version>,
}

impl Step {
    pub fn earns(&self) -> bool {
        self.after.score() > self.before.score()
    }

    /// Whether it may stand in a repair at all. It may lead on to a crash, which a later step must mend.
    pub fn is_admissible(&self) -> bool {
        let worse = self.after.worse_than(&self.before);
        let is_excused = |case: &usize| self.after.has_crashed(*case);
        self.is_for_crash || self.earns() && worse.iter().all(is_excused)
    }

    /// Whether `last`, which has this step and those after it, shows that the step is right.
    pub fn is_borne_out(&self, lab: &Lab, last: &Version) -> bool {
        if !last.worse_than(&self.before).is_empty() {
            return false;
        }
        // A person reading the output would be needed to tell a guess from a fix.
        let gained = self.after.gained_over(&self.before);
        let in_doubt = gained.iter().filter(|case| last.verdict(**case) == Some(Verdict::Review));
        if !self.suggestion.is_plain() && !self.is_for_crash && 3 * in_doubt.count() > gained.len()
        {
            return false;
        }
        if last.works() {
            let gained = last.gained_over(&self.before);
            let sure = gained.iter().filter(|case| last.verdict(**case) == Some(Verdict::Pass));
            return !self.suggestion.is_long_shot() || 2 * sure.count() > gained.len();
        }
        if self.crashes_itself(last) {
            return false;
        }
        if !self.earns() {
            let leads_on = last.score() > self.after.score();
            return leads_on && self.suggestion.is_plain() && !self.changes_a_wrong_answer(last);
        }
        let mended = self.mended(lab);
        // This also refuses a step that mends no case.
        let failures = mended.iter().filter_map(|case| self.before.failure(*case));
        if failures.map(|failure| &failure.played).all(|run| self.suggestion.must_mend_all(run)) {
            return false;
        }
        // Where much of the lab still cannot be played, the few cases that pass are thin evidence.
        let skipped = last.cases().filter(|case| last.verdict(*case) == Some(Verdict::Skipped));
        if !self.suggestion.is_plain() && 4 * skipped.count() > last.cases().count() {
            return false;
        }
        let is_confirmed = |case: &usize| is_confirmed(lab, last, *case);
        // A plain slip that crashed the program is real, whatever else is wrong behind it.
        let is_evident = self.is_for_crash && self.suggestion.is_plain();
        (is_evident || mended.iter().all(is_confirmed)) && !self.changes_a_wrong_answer(last)
    }

    /// The cases that were played and failed, and that pass with this step. One that was only
    /// skipped, or that asks for no more than the absence of a crash, is merely released.
    fn mended(&self, lab: &Lab) -> Vec<usize> {
        let is_mended = |&case: &usize| {
            self.before.verdict(case) == Some(Verdict::Fail)
                && self.after.verdict(case) == Some(Verdict::Pass)
                && !lab.watches_all_runs(&lab.cases[case])
        };
        self.after.cases().filter(is_mended).collect_vec()
    }

    /// Whether the program is left crashing on a line that this step added.
    fn crashes_itself(&self, last: &Version) -> bool {
        let edit = &self.suggestion.edit;
        let added =
            edit.new.iter().filter(|_| edit.shift() > 0).filter(|it| !edit.old.contains(it));
        let crashes = last.cases().filter(|case| last.has_crashed(*case));
        let places = crashes.filter_map(|case| last.result(case)?.location.as_ref());
        places.cartesian_product(added).any(|(at, line)| at.code.trim() == line.trim())
    }

    /// Whether some case still fails at the same check, in another way. Then the edit has touched
    /// what is wrong there, and has not put it right.
    fn changes_a_wrong_answer(&self, last: &Version) -> bool {
        last.cases().any(|case| {
            let Some((old, new)) = self.before.failure(case).zip(last.failure(case)) else {
                return false;
            };
            !hides_the_rest(old)
                && old.fault.message != new.fault.message
                && self.before.checks_before_failure(case) == last.checks_before_failure(case)
                && self
                    .after
                    .failure(case)
                    .is_some_and(|now| now.fault.message != old.fault.message)
        })
    }
}

/// Whether no case fails that asks more of the same thing: one with its requirement, or one that needs it.
fn is_confirmed(lab: &Lab, last: &Version, case: usize) -> bool {
    let own = &lab.cases[case];
    let is_related = |other: &usize| {
        let other = &lab.cases[*other];
        other.requirement == own.requirement || other.needs.iter().any(|id| id.text == own.id.text)
    };
    last.cases().filter(is_related).all(|other| last.verdict(other) != Some(Verdict::Fail))
}
