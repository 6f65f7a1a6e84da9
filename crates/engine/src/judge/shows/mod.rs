//! Judges whether a program shows some results, whatever its wording and layout.

mod list;
mod message;
mod picture;
#[cfg(test)]
mod tests;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use message::{NO_MESSAGE, Other};

use super::text::{self, Strictness};
use super::{Fault, Finding, clip};
use crate::transcript::Turn;
use crate::transcript::decimal::{Decimal, Tolerance, Wanted};
use crate::transcript::items::Item;
use crate::transcript::numbers::{Number, Numbers};

/// A right program may round to this many decimals, though the solution shows more.
const MOST_DECIMALS: i64 = 2;
/// So many decimals show that nobody chose how to round the number.
const UNROUNDED_DECIMALS: i64 = 4;
/// A number that is off by this share may come from a shorter constant, such as 3.14.
const NEARLY: f64 = 0.001;
/// A program that counts through so many numbers has not given one of them as its result.
const COUNTING_THROUGH: usize = 30;

/// What a program must show.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Due {
    /// Numbers and words, in any order.
    pub values: Vec<String>,
    /// Each has its items in order, and no others.
    pub lists: Vec<Vec<String>>,
    pub picture: Vec<String>,
    /// The solution's words for an answer that may be given in any others.
    pub message: Option<String>,
    pub match_case: bool,
    pub within: Option<f64>,
}

impl Due {
    pub fn has_values(&self) -> bool {
        !(self.values.is_empty() && self.lists.is_empty() && self.picture.is_empty())
    }

    pub fn is_empty(&self) -> bool {
        !self.has_values() && self.message.is_none()
    }

    /// Without `within`, a number with decimals may be rounded otherwise than the one that is due.
    fn tolerance(&self, number: &Decimal) -> Tolerance {
        let places = match number.decimals() {
            0 => None,
            _ if number.exact().is_integer() => Some(MOST_DECIMALS),
            decimals => Some(decimals.min(MOST_DECIMALS)),
        };
        Tolerance(self.within.or(places.map(half_a_unit)).unwrap_or_default())
    }

    fn is_met(&self, due: &Item, shown: &Item) -> bool {
        match (due, shown) {
            (Item::Number(due), Item::Number(shown)) => {
                Wanted { value: due.clone(), within: self.tolerance(due) }.is_met_by(shown)
            }
            _ => due == shown,
        }
    }
}

fn half_a_unit(decimals: i64) -> f64 {
    0.5 * 10f64.powi(-(decimals as i32))
}

/// `since` is the index of the first turn in which the values may stand.
/// `others` are runs of the same program that must get another message.
pub fn shows(turns: &[Turn], since: usize, due: &Due, others: &[Other]) -> Finding {
    let (turn, earlier) = (&turns[turns.len() - 1], &turns[..turns.len() - 1]);
    let earlier = earlier.iter().skip(since).map(Turn::above_the_cursor);
    let text = earlier.chain([turn.text()]).join("\n");
    let numbers = Numbers::of(&text);
    let is_counted_through = |value: &&String| {
        let wanted = Wanted::parse(value, Tolerance::default());
        due.lists.is_empty() && wanted.is_some_and(|wanted| counts_through(&numbers, &wanted))
    };
    if let Some(value) = due.values.iter().find(is_counted_through) {
        let what = format!("counted through many numbers, and did not give `{value}` as a result");
        return Fault::new(format!("{}, your program {what}.", turn.when())).into();
    }
    let values = due.values.iter().map(|value| shows_value(turn, &text, value, due));
    let lists = due.lists.iter().map(|items| list::in_order(turns, items, due));
    let picture = (!due.picture.is_empty()).then(|| picture::draws(turn, &due.picture));
    let message = due.message.iter().map(|it| message::says(turns, it, others, due.has_values()));
    Finding::worst(values.chain(lists).chain(picture).chain(message))
}

fn shows_value(turn: &Turn, text: &str, value: &String, due: &Due) -> Finding {
    let sought = std::slice::from_ref(value);
    let Some(number) = Decimal::parse(value) else {
        let strictness = Strictness { as_written: due.match_case, ..Strictness::default() };
        let finding = text::expect_in(turn, text, sought, strictness);
        let parted = || text.lines().find(|line| spells_with_spaces(line, value));
        return match finding {
            Finding::Broken(_)
                if !text::holds(text, value)
                    && let Some(line) = parted() =>
            {
                Finding::unsure(format!("Does this show `{}`?", clip(value)), line)
            }
            finding => finding,
        };
    };
    let within = due.tolerance(&number);
    match text::expect_in(turn, text, sought, Strictness { within, as_written: false }) {
        Finding::Broken(fault) if due.within.is_none() => {
            let numbers = Numbers::of(text);
            let Some(near) = numbers.all.iter().find(|shown| is_nearly(&shown.value, &number))
            else {
                return fault.into();
            };
            Finding::unsure(format!("Is this close enough to {value}?"), numbers.line_of(near))
        }
        finding => finding,
    }
}

/// Finds `Fizz Buzz` for `FizzBuzz`.
fn spells_with_spaces(line: &str, word: &str) -> bool {
    let is_plain = word.chars().all(char::is_alphanumeric);
    let pairs = line.split_whitespace().tuple_windows();
    is_plain
        && pairs.into_iter().any(|(first, second)| text::holds(&format!("{first}{second}"), word))
}

fn is_nearly(shown: &Decimal, due: &Decimal) -> bool {
    let distance = (shown.approximate - due.approximate).abs();
    let is_rounded_sooner = due.decimals() >= UNROUNDED_DECIMALS
        && shown.decimals() > 0
        && distance <= half_a_unit(shown.decimals());
    let is_a_fraction = !due.exact().is_integer() && shown.decimals() > 0;
    is_rounded_sooner || is_a_fraction && distance <= due.approximate.abs() * NEARLY
}

/// Whether the number is shown only on the way, by a program that counts up past it.
fn counts_through(numbers: &Numbers, wanted: &Wanted) -> bool {
    let is_next = |one: &Decimal, next: &Decimal| next.approximate - one.approximate == 1.0;
    let counts = numbers.all.chunk_by(|one, next| is_next(&one.value, &next.value));
    let mut with_it = counts.filter(|count| count.iter().any(|it| wanted.is_met_by(&it.value)));
    let goes_past = |count: &[Number]| {
        count.len() >= COUNTING_THROUGH && !wanted.is_met_by(&count[count.len() - 1].value)
    };
    with_it.next().is_some_and(goes_past) && with_it.all(goes_past)
}
