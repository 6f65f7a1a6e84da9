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
    none_fits(sought, unused).filter(|_| !earlier.gave.is_array())?;
    Some(at_draw(drawn_once(sought), earlier))
}

pub(super) fn drawn_once(sought: &Sought) -> Fault {
    Fault::new(format!("Your program drew {} once, and used it again.", sought.called))
        .expected(expected(sought))
        .cause(format!("Draws {} only once", sought.called))
        .hint("Draw inside the loop, so that each round has a draw of its own.")
}

/// The fault of a program that shows the outcome of the first of these games. A number may be on the
/// screen for another reason, unless each of two games has its own outcome more often than the other does.
pub fn given_away(sought: &Sought, games: &[(&[Turn], String)]) -> Option<Fault> {
    let ((turns, outcome), others) = games.split_first()?;
    let count = |turns, outcome| places_of(outcome, turns).count();
    let (other, _) = others.iter().find(|(other, its)| {
        count(turns, outcome) > count(other, outcome) && count(other, its) > count(turns, its)
    })?;
    let lines_of_the_other = other.iter().flat_map(|turn| turn.text().split('\n')).collect_vec();
    let (at, line, _) =
        places_of(outcome, turns).find_or_first(|(.., text)| !lines_of_the_other.contains(text))?;
    let turn = &turns[at];
    let fault =
        Fault::new(format!("{}, your program showed {}, {outcome}.", turn.when(), sought.called))
            .expected(format!("{} stays hidden.", capitalised(sought.called)))
            .cause(format!("Shows {}", sought.called))
            .hint("Remove the line that prints it. It may be left from testing.");
    Some(fault.printed_on(turn, line).in_turn(at))
}

/// Wherever the screen has this outcome: the index of the turn, and the line's index and text.
pub fn places_of<'t>(
    outcome: &'t str,
    turns: &'t [Turn],
) -> impl Iterator<Item = (usize, usize, &'t str)> {
    let lines = turns.iter().enumerate().flat_map(|(at, turn)| {
        turn.text().split('\n').enumerate().map(move |(line, text)| (at, line, text))
    });
    lines.flat_map(move |place| {
        let words = place.2.split(|c: char| !c.is_alphanumeric());
        words.filter(move |word| word.eq_ignore_ascii_case(outcome)).map(move |_| place)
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
