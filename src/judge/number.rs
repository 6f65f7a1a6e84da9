//! Follows a number from turn to turn, by its values and not by its label.

use std::collections::BTreeMap;

use super::{Fault, Finding, capitalised};
use crate::transcript::Turn;
use crate::transcript::numbers::{Number, Place, numbers, places};

/// `course` is each turn in which the number was due so far, with its value. The last is judged.
pub fn followed(turns: &[Turn], course: &[(usize, f64)], called: &str) -> Finding {
    let Some(&(turn, due)) = course.last() else {
        return Finding::Holds;
    };
    let seen: Vec<BTreeMap<Place, Number>> =
        course.iter().map(|&(turn, _)| places(turns[turn].text())).collect();
    let keeps_course = |place: &Place, length: usize| {
        seen.iter()
            .zip(course)
            .take(length)
            .all(|(places, &(_, value))| places.get(place).is_some_and(|number| number.is(value)))
    };
    if seen[0].keys().any(|place| keeps_course(place, course.len()))
        || comes_and_goes(turns, course)
    {
        return Finding::Holds;
    }
    let now = &seen[seen.len() - 1];
    let earlier = course.len() - 1;
    let shown = now.iter().find(|(place, _)| earlier > 0 && keeps_course(place, earlier));
    let shown = shown.or_else(|| now.iter().find(|(place, _)| place.is_labelled_as(called)));
    let when = turns[turn].when();
    let fault = match shown {
        Some((_, number)) if !number.is(due) => {
            Fault::new(format!("{when}, your program showed {} as {called}.", number.value()))
                .cause(format!("{} is wrong", capitalised(called)))
        }
        _ if has_unexplained_movement(turns, turn) => {
            Fault::new(format!("{when}, none of the numbers that your program showed is {called}."))
                .cause(format!("{} is wrong or not shown", capitalised(called)))
        }
        _ => Fault::new(format!("{when}, your program did not show {called}."))
            .cause(format!("{} is not shown", capitalised(called))),
    };
    fault.expected(format!("{} should be {due}.", capitalised(called))).into()
}

/// For programs that word each turn differently: every value appears in its turn more often than in some other.
fn comes_and_goes(turns: &[Turn], course: &[(usize, f64)]) -> bool {
    let shown: Vec<Vec<Number>> =
        course.iter().map(|&(turn, _)| numbers(turns[turn].text())).collect();
    let times = |shown: &[Number], value| shown.iter().filter(|number| number.is(value)).count();
    let stands_out = |(here, &(_, value)): (&Vec<Number>, &(usize, f64))| {
        shown.iter().any(|other| times(other, value) < times(here, value))
    };
    shown.iter().zip(course).all(stands_out)
}

/// Whether more than one number is new in this turn, so that one of them may be a wrong value for ours.
fn has_unexplained_movement(turns: &[Turn], turn: usize) -> bool {
    let before =
        turn.checked_sub(1).map(|before| numbers(turns[before].text())).unwrap_or_default();
    numbers(turns[turn].text()).iter().filter(|number| !before.contains(number)).count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn judge(replies: &[&str], values: &[f64]) -> Finding {
        let pairs: Vec<(&str, &str)> =
            [""].iter().chain(replies).map(|reply| ("word", *reply)).collect();
        let course: Vec<(usize, f64)> = (1..).zip(values.iter().copied()).collect();
        followed(&Turn::dialogue(&pairs), &course, "the score")
    }

    #[test]
    fn any_label_or_none_will_do() {
        for replies in [
            ["4 doubloons", "9 doubloons"],
            ["[004] 1/23", "[009] 2/23"],
            ["Wow, 4!", "You are up to 9 now"],
            ["4 for you", "Word 2 makes it 9, with 21 left"],
        ] {
            assert_eq!(judge(&replies, &[4.0, 9.0]), Finding::Holds, "{replies:?}");
        }
    }

    #[test]
    fn printing_every_number_is_no_score() {
        let all = "1 2 3 4 5 6 7 8 9 10";
        assert_ne!(judge(&[all, all], &[4.0, 9.0]), Finding::Holds);
    }

    #[test]
    fn a_wrong_value_is_told_from_a_missing_one() {
        assert_eq!(
            judge(&["4 gems", "5 gems"], &[4.0, 9.0]).told(),
            "After `word`, your program showed 5 as the score."
        );
        assert_eq!(
            judge(&["Score: 1"], &[4.0]).told(),
            "After `word`, your program showed 1 as the score."
        );
        assert_eq!(
            judge(&["Found: 1"], &[4.0]).told(),
            "After `word`, your program did not show the score."
        );
    }

    #[test]
    fn numbers_that_move_may_be_a_wrong_score() {
        assert!(judge(&["1 found, 7 gems"], &[4.0]).told().contains("none of the numbers"));
        assert!(
            judge(&["4 gems, 23 words", "23 words"], &[4.0, 9.0]).told().contains("did not show")
        );
    }

    #[test]
    fn a_value_that_stands_still_must_keep_its_place() {
        assert_eq!(judge(&["4 gems", "No. 4 gems"], &[4.0, 4.0]), Finding::Holds);
    }

    #[test]
    fn a_right_value_is_never_quoted_as_the_wrong_one() {
        assert!(!judge(&["Score: 5", "Score: 9"], &[4.0, 9.0]).told().contains("showed 9"));
    }

    #[test]
    fn a_wrong_score_has_one_cause_for_the_whole_class() {
        let Finding::Broken(fault) = judge(&["Score: 1"], &[4.0]) else { panic!() };
        assert_eq!(fault.cause.unwrap(), "The score is wrong");
    }
}
