//! Matches the draw that a case speaks of to the draws that a program made.
//!
//! A program may draw the thing itself, a number that stands for it, or a fraction to scale, and it
//! may draw for a greeting too. Each way of taking its draws is a [`Reading`].

mod choices;
mod faults;
pub mod guessed;
mod named;
mod possible;
pub mod rounds;
#[cfg(test)]
mod tests;
pub mod unseen;
mod written;

use itertools::Itertools;

pub use choices::Choices;
use faults::{described, drawn_once, expected, one_too_low, undrawn, wrong_range};
pub use faults::{given_away, none_fits, not_drawn_again, places_of, steering_note};
pub use named::{Things, key_in};
pub use possible::Possible;

use super::{Fault, Finding};
use crate::transcript::{Draw, Origin, Outcomes, Pick};

/// Up to this many things, every way of giving them numbers is tried.
const MOST_REORDERED: u64 = 3;
/// A student may write 1000 for 100, but a far wider range is meant to be cut down.
const TIMES_TOO_WIDE_FOR_A_SLIP: u64 = 100;

pub struct Sought<'a> {
    pub called: &'a str,
    pub choices: Choices,
    /// Empty, or what the player types for each of the choices.
    pub keys: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Reading {
    origin: Option<Origin>,
    mapping: Mapping,
    /// The program has drawn there several times, and it is not the first draw that counts.
    takes_all: bool,
}

#[derive(Debug, Clone, PartialEq)]
enum Mapping {
    /// The draw gives the thing itself.
    ByValue,
    /// Its first outcome stands for the first choice, and so on, as in `randrange(100) + 1`.
    InOrder,
    /// A fraction is scaled by the highest choice and cut, as in `int(random() * 100)`, so it can give 0.
    FromZero,
    /// For each choice, the place of the outcome that stands for it.
    Reordered(Vec<u64>),
    /// Each choice has an equal share of the outcomes, in order.
    Scaled,
}

/// The readings, the likeliest first, and whether the true one is sure to be among them.
pub fn readings(sought: &Sought, draws: &[Draw]) -> (Vec<Reading>, bool) {
    let choices = &sought.choices;
    let firsts = draws.iter().unique_by(|draw| &draw.origin).collect_vec();
    let exact = firsts.iter().copied().filter(|draw| choices.are_just_those_of(draw)).collect_vec();
    let mut found: Vec<(&Draw, Mapping)> =
        exact.iter().map(|draw| (*draw, Mapping::ByValue)).collect();
    if exact.is_empty() {
        // A fraction, which has no size, comes after a draw of the right size and before any other.
        let distance = |draw: &&Draw| {
            size(draw).map_or(1, |size| size.abs_diff(choices.count()).saturating_mul(2))
        };
        for draw in firsts.iter().copied().sorted_by_key(distance) {
            let mappings = by_the_keys(sought, draw).into_iter().chain(mappings(choices, draw));
            found.extend(mappings.dedup().map(|mapping| (draw, mapping)));
        }
    }
    let is_unread = |draw: &Draw| {
        may_be_used_otherwise(choices, draw) || draw.outcomes == Outcomes::Unsteerable
    };
    // Two small draws may be put together into one large one.
    let is_small = |draw: &&Draw| matches!(draw.outcomes, Outcomes::Integers { count, .. } if count < choices.count() / 2);
    let has_size = firsts.iter().any(|draw| size(draw) == Some(choices.count()));
    let may_combine = !has_size && draws.iter().filter(is_small).count() > 1;
    let is_complete = !exact.is_empty() || !(draws.iter().any(is_unread) || may_combine);
    let reading = |(takes_all, (draw, mapping)): (bool, &(&Draw, Mapping))| {
        let reading = Reading { origin: draw.origin.clone(), mapping: mapping.clone(), takes_all };
        (!takes_all || reading.draws_in(draws).len() > 1).then_some(reading)
    };
    ([false, true].into_iter().cartesian_product(&found).filter_map(reading).collect(), is_complete)
}

/// A program that draws among the very entries that it takes means the same by them.
fn by_the_keys(sought: &Sought, draw: &Draw) -> Option<Mapping> {
    let place = |key: &String| match &draw.outcomes {
        Outcomes::Items { items, .. } => {
            items.iter().position(|item| item.as_str() == Some(key)).map(|place| place as u64)
        }
        Outcomes::Integers { first, step: 1, count } => {
            let place = key.parse::<i64>().ok()?.checked_sub(*first)?;
            u64::try_from(place).ok().filter(|place| place < count)
        }
        _ => None,
    };
    let places: Vec<u64> = sought.keys.iter().map(place).collect::<Option<_>>()?;
    (Some(places.len() as u64) == size(draw)).then_some(Mapping::Reordered(places))
}

fn mappings(choices: &Choices, draw: &Draw) -> Vec<Mapping> {
    let wanted = choices.count();
    let by_value = (choices.shared_with(draw) > 0).then_some(Mapping::ByValue);
    let orders = |places: u64| match choices {
        Choices::Items(_) if wanted <= MOST_REORDERED => {
            (0..places.max(wanted)).permutations(wanted as usize).map(Mapping::Reordered).collect()
        }
        _ => vec![Mapping::InOrder],
    };
    match (choices, &draw.outcomes) {
        (_, Outcomes::Unsteerable) => Vec::new(),
        (Choices::Numbers(_), Outcomes::Interval { high, .. }) if *high > 1.0 => {
            by_value.into_iter().chain([Mapping::InOrder]).collect()
        }
        (Choices::Numbers(range), Outcomes::Interval { .. }) if *range.start() == 1 => {
            vec![Mapping::InOrder, Mapping::FromZero]
        }
        (_, Outcomes::Interval { .. }) => orders(wanted),
        // A large number may be cut down by its remainder, or by thresholds.
        (_, Outcomes::Integers { .. }) if is_far_larger(choices, draw) => {
            orders(wanted).into_iter().chain([Mapping::Scaled]).collect()
        }
        (Choices::Numbers(_), Outcomes::Integers { first, count, .. }) => {
            let may_be_shifted = *count == wanted || *first == 0 && count.abs_diff(wanted) == 1;
            by_value.into_iter().chain(may_be_shifted.then_some(Mapping::InOrder)).collect()
        }
        (Choices::Items(_), _) if let Some(places) = choices.by_elimination(draw) => {
            vec![Mapping::Reordered(places)]
        }
        (Choices::Items(_), _) if 2 * choices.shared_with(draw) > wanted => vec![Mapping::ByValue],
        // One outcome too many or too few is the commonest slip in a range.
        (Choices::Items(_), Outcomes::Integers { count, .. }) if count.abs_diff(wanted) == 1 => {
            let shifted = (*count > wanted).then(|| Mapping::Reordered((1..=wanted).collect()));
            orders(wanted).into_iter().chain(shifted).collect()
        }
        (Choices::Items(_), _)
            if size(draw) == Some(wanted) && !choices.include_every_item_of(draw) =>
        {
            orders(wanted)
        }
        _ if size(draw) == Some(wanted) => by_value.into_iter().chain(orders(wanted)).collect(),
        (Choices::Numbers(_), _) => by_value.into_iter().collect(),
        (Choices::Items(_), _) => Vec::new(),
    }
}

/// Whether the program may map this draw to the choices in a way that no reading has.
fn may_be_used_otherwise(choices: &Choices, draw: &Draw) -> bool {
    let has_many_orders = matches!(choices, Choices::Items(_)) && choices.count() > MOST_REORDERED;
    is_far_larger(choices, draw) || has_many_orders && choices.shared_with(draw) == 0
}

/// Whether it is a whole number from a range too wide to be a slip for the right one.
fn is_far_larger(choices: &Choices, draw: &Draw) -> bool {
    let Outcomes::Integers { count, .. } = draw.outcomes else { return false };
    match choices {
        Choices::Items(_) => count > choices.count() + 1,
        Choices::Numbers(_) => count / TIMES_TOO_WIDE_FOR_A_SLIP >= choices.count(),
    }
}

impl Reading {
    pub fn draws_in<'d>(&self, draws: &'d [Draw]) -> Vec<&'d Draw> {
        let there = draws.iter().filter(|draw| draw.origin == self.origin);
        there.take(if self.takes_all { usize::MAX } else { 1 }).collect()
    }

    /// How to make the draw give the choice at this index.
    pub fn pick(&self, sought: &Sought, draw: &Draw, index: u64) -> Result<Pick, Fault> {
        let place = match &self.mapping {
            Mapping::ByValue => {
                let pick = sought.choices.pick_for(index, draw);
                return pick.ok_or_else(|| wrong_range(sought, draw));
            }
            Mapping::InOrder | Mapping::Scaled => index,
            Mapping::FromZero if index + 1 == sought.choices.count() => {
                return Err(one_too_low(sought, draw));
            }
            Mapping::FromZero => index + 1,
            Mapping::Reordered(places) => places[index as usize],
        };
        match size(draw).filter(|_| self.mapping != Mapping::Scaled) {
            None => Ok(Pick::Fraction((place as f64 + 0.5) / sought.choices.count() as f64)),
            Some(size) if place < size => Ok(Pick::Index(place)),
            Some(_) => Err(wrong_range(sought, draw)),
        }
    }

    /// Which of the choices the draw can be made to give.
    pub fn possible(&self, sought: &Sought, draw: &Draw) -> Possible {
        Possible::of(sought.choices.count(), |index| self.pick(sought, draw, index).is_ok())
    }

    /// The index of the choice that the draw gave.
    pub fn index_drawn(&self, sought: &Sought, draw: &Draw) -> Option<u64> {
        let wanted = sought.choices.count();
        let place = match draw.pick? {
            Pick::Index(place) => place,
            Pick::Fraction(fraction) => (fraction * wanted as f64) as u64,
        };
        match &self.mapping {
            Mapping::ByValue => sought.choices.index_drawn(draw),
            Mapping::Scaled => Some((place as f64 / size(draw)? as f64 * wanted as f64) as u64),
            Mapping::InOrder => (place < wanted).then_some(place),
            Mapping::FromZero => place.checked_sub(1),
            Mapping::Reordered(places) => {
                places.iter().position(|at| *at == place).map(|at| at as u64)
            }
        }
    }

    /// Whether the draw has just the outcomes sought. Unless the case goes on to play with the
    /// outcome, nothing shows that a number or a fraction stands for them.
    pub fn range(&self, sought: &Sought, draw: &Draw, is_played: bool) -> Finding {
        let fits = match (size(draw), &self.mapping) {
            _ if sought.choices.are_just_those_of(draw) => return Finding::Holds,
            (_, Mapping::FromZero) => return one_too_low(sought, draw).into(),
            // An end of an interval may be rounded either way.
            (None, Mapping::ByValue) => {
                let [first, last] = self.possible(sought, draw).ends();
                first <= 1 && last + 2 >= sought.choices.count()
            }
            (None, _) => true,
            _ if is_far_larger(&sought.choices, draw) => true,
            (Some(_), Mapping::ByValue) => false,
            (Some(size), _) => size == sought.choices.count(),
        };
        match (fits, is_played) {
            (false, _) => wrong_range(sought, draw).into(),
            (true, true) => Finding::Holds,
            (true, false) => {
                let question = format!("Is {} drawn {}?", sought.called, sought.choices);
                Finding::unsure(question, &format!("The program draws {}.", described(draw)))
            }
        }
    }
}

/// How many outcomes the draw has. A fraction has no such number.
fn size(draw: &Draw) -> Option<u64> {
    match draw.outcomes {
        Outcomes::Integers { count, .. }
        | Outcomes::Items { count, .. }
        | Outcomes::Ordering { count, .. } => Some(count),
        Outcomes::Interval { .. } | Outcomes::Unsteerable => None,
    }
}
