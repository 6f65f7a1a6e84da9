//! What a student is told about a draw.

use itertools::Itertools;

use super::{Sought, choices, readings};
use crate::judge::{Fault, capitalised, clip, named};
use crate::transcript::{Draw, Origin, Outcomes, Turn};

/// The fault of a program that has no reading, if it surely cannot draw what is sought.
pub fn none_fits(sought: &Sought, draws: &[Draw]) -> Option<Fault> {
    let what = match draws.first() {
        _ if !readings(sought, draws).1 => return None,
        None => "has drawn nothing at random by now".to_owned(),
        Some(first) => {
            let is_numeric = |draw: &&Draw| matches!(draw.outcomes, Outcomes::Integers { .. });
            format!("only draws {}", described(draws.iter().find(is_numeric).unwrap_or(first)))
        }
    };
    Some(undrawn(sought, &what))
}

/// The fault of a program that has drawn for an earlier round, and not for this one.
pub fn not_drawn_again(sought: &Sought, earlier: &Draw, unused: &[Draw]) -> Option<Fault> {
    // One call that gives a list may have drawn for every round.
    let fault = none_fits(sought, unused).filter(|_| !earlier.gave.is_array())?;
    let message = format!("Your program drew {} once, and used it again.", sought.called);
    let fault = Fault { message, ..fault }
        .cause(format!("Draws {} only once", sought.called))
        .hint("Draw inside the loop, so that each round has a draw of its own.");
    Some(at_draw(fault, earlier))
}

/// The fault of a program that shows the outcome of the first of these games. A number may be on the
/// screen for another reason, unless another game has its own outcome in its place.
pub fn given_away(sought: &Sought, games: &[(&[Turn], String)]) -> Option<Fault> {
    let ((turns, outcome), others) = games.split_first()?;
    let follows = |(other, its): &(&[Turn], String)| {
        shown(sought, other, its).is_some() && shown(sought, other, outcome).is_none()
    };
    shown(sought, turns, outcome).filter(|_| others.iter().any(follows))
}

/// The fault of a program whose screen has this outcome, where that must be hidden.
pub fn shown(sought: &Sought, turns: &[Turn], outcome: &str) -> Option<Fault> {
    let has_it = |line: &str| {
        line.split(|c: char| !c.is_alphanumeric()).any(|word| word.eq_ignore_ascii_case(outcome))
    };
    turns.iter().enumerate().find_map(|(at, turn)| {
        let line = turn.text().split('\n').position(has_it)?;
        let fault = Fault::new(format!(
            "{}, your program showed {}, {outcome}.",
            turn.when(),
            sought.called
        ))
        .expected(format!("{} stays hidden.", capitalised(sought.called)))
        .cause(format!("Shows {}", sought.called))
        .hint("Remove the line that prints it. It may be left from testing.");
        Some(fault.printed_on(turn, line).in_turn(at))
    })
}

pub(super) fn undrawn(sought: &Sought, what: &str) -> Fault {
    Fault::new(format!("Your program {what}."))
        .expected(expected(sought))
        .cause(format!("Does not draw {} at random", sought.called))
}

/// What a student needs to know to make sense of a game in which this draw was set.
pub fn steering_note(draw: &Draw) -> String {
    let place = draw.origin.as_ref().map(|origin| format!(" on line {}", origin.innermost().line));
    let gave = clip(&draw.gave.to_string());
    format!(
        "For this game, the grader made `{}`{} give {gave}.",
        draw.function,
        place.unwrap_or_default()
    )
}

pub(super) fn wrong_range(sought: &Sought, draw: &Draw) -> Fault {
    let fault = Fault::new(format!("Your program draws {}.", described(draw)))
        .expected(expected(sought))
        .cause(format!("Draws {} from the wrong range", sought.called));
    let is_off_by_one = matches!(draw.outcomes, Outcomes::Integers { count, .. } if count.abs_diff(sought.choices.count()) <= 1);
    let fault = match draw.function.as_str() {
        "randint" if is_off_by_one => fault.hint("randint(a, b) can give both a and b."),
        "randrange" if is_off_by_one => fault.hint("randrange(a, b) can give a, but never b."),
        _ => fault,
    };
    at_draw(fault, draw)
}

/// The fault of a program that scales a fraction, and does not add 1.
pub(super) fn one_too_low(sought: &Sought, draw: &Draw) -> Fault {
    let message = format!("Your program draws a number from 0 to {}.", sought.choices.count() - 1);
    Fault { message, ..wrong_range(sought, draw) }
        .hint("random() can give 0, but never 1. Add 1 after you have made it a whole number.")
}

fn at_draw(fault: Fault, draw: &Draw) -> Fault {
    match draw.origin.as_ref().map(Origin::innermost) {
        Some(place) => fault.at(&place.file, place.line),
        None => fault,
    }
}

pub(super) fn expected(sought: &Sought) -> String {
    format!("{} is drawn {}.", capitalised(sought.called), sought.choices)
}

pub(super) fn described(draw: &Draw) -> String {
    match &draw.outcomes {
        Outcomes::Integers { first, step, count } => {
            let last = i128::from(*first) + i128::from(*step) * (i128::from(*count) - 1);
            let steps =
                if step.abs() == 1 { String::new() } else { format!(", in steps of {step}") };
            format!("a number from {first} to {last}{steps}")
        }
        Outcomes::Items { count, items } | Outcomes::Ordering { count, items } => {
            let texts = items.iter().map(choices::text_of).collect_vec();
            format!("among {count} items: {}", named(&texts))
        }
        Outcomes::Interval { low, high } => format!("a fraction between {low} and {high}"),
        Outcomes::Unsteerable => format!("with `{}`", clip(&draw.function)),
    }
}
