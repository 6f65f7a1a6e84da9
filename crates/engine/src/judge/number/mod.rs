//! Follows a number from turn to turn, by its values and not by its label.

mod labels;
mod mistake;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bigdecimal::BigDecimal;
use itertools::Itertools;

use super::Finding;
use crate::lab::Vocabulary;
use crate::transcript::Turn;
use crate::transcript::decimal::{Decimal, Wanted};
use crate::transcript::numbers::{Fit, Numbers, Place};

/// When a number changes by an amount and its wording changes too, so many earlier values are tried.
const MOST_EARLIER_VALUES: usize = 64;

/// What a case says of a number in the latest turn.
pub struct Claim<'a> {
    pub called: &'a str,
    pub due: Due,
    /// The most that the number could be, which a program may show beside it.
    pub out_of: Option<Wanted>,
    /// The names of all the numbers that the lab follows.
    pub names: &'a [String],
}

pub enum Due {
    Is(Wanted),
    /// Since it was last checked, or else since the turn before, by one of these amounts.
    ChangesBy(Vec<Wanted>),
}

/// All that the checks so far have shown of one number, so that a check reads only its own turn.
#[derive(Debug, Clone, Default)]
pub struct Followed(Option<Arc<Sightings>>);

#[derive(Debug)]
struct Sightings {
    turn: usize,
    /// Where a number has had the right values, with the value that stands there now.
    places: BTreeMap<Place, Decimal>,
    /// How often each number has been in every one of the turns checked.
    always_shown: Counts,
}

type Counts = BTreeMap<BigDecimal, usize>;

impl Followed {
    pub fn check(&mut self, turns: &[Turn], claim: &Claim, vocabulary: &Vocabulary) -> Finding {
        let now = turns.len() - 1;
        let numbers = Numbers::of(turns[now].text());
        let (places, counts) = (numbers.places(), counts(&numbers));
        let earlier = self.0.take().or_else(|| match claim.due {
            Due::Is(_) => None,
            Due::ChangesBy(_) => Some(Arc::new(Sightings::of_every_number(turns))),
        });
        let earlier = earlier.as_deref();

        let in_its_place = |(place, before): (&Place, &Decimal)| {
            let index = *places.get(place)?;
            Some((index, best_fit(&numbers, index, &claim.due.after([before]))))
        };
        let kept = earlier.iter().flat_map(|earlier| &earlier.places).filter_map(in_its_place);
        let mut fitting: BTreeMap<usize, Fit> = kept.filter(|(_, fit)| *fit != Fit::No).collect();
        let wanted = claim.due.after(earlier.iter().flat_map(|earlier| earlier.values()));
        let mut stands_still = None;
        if fitting.is_empty() {
            // A program may word each turn differently. A number that is always there proves nothing.
            let is_news = |index: &usize| {
                let value = numbers.all[*index].value.exact();
                earlier
                    .is_none_or(|it| it.always_shown.get(value).is_none_or(|n| *n < counts[value]))
            };
            let fits = (0..numbers.all.len()).map(|it| (it, best_fit(&numbers, it, &wanted)));
            let (news, old): (Vec<_>, Vec<_>) =
                fits.filter(|(_, fit)| *fit != Fit::No).partition(|(index, _)| is_news(index));
            let was_right = |index: usize| {
                let value = numbers.all[index].value.exact();
                earlier
                    .is_some_and(|it| it.values().exactly_one().is_ok_and(|it| it.exact() == value))
            };
            stands_still = old.first().map(|(index, _)| *index).filter(|index| was_right(*index));
            fitting = news.into_iter().collect();
        }
        let right = places.iter().filter(|(_, index)| fitting.contains_key(index)).collect_vec();

        let finding = match fitting.iter().max_by_key(|(_, fit)| **fit) {
            Some((&index, Fit::IfReadOtherwise)) => {
                let number = &numbers.all[index];
                super::reading_in_doubt(number, numbers.line_of(number))
            }
            Some(_) => {
                labels::judge(&numbers, &fitting.keys().copied().collect(), claim, vocabulary)
            }
            None => mistake::explain(turns, &numbers, earlier, claim, stands_still),
        };
        // After a wrong value, the next change is measured from the turn before it.
        let is_lost = right.is_empty() && matches!(claim.due, Due::ChangesBy(_));
        self.0 = (!is_lost).then(|| {
            Arc::new(Sightings {
                turn: now,
                places: right
                    .into_iter()
                    .map(|(place, index)| {
                        (place.clone(), numbers.all[*index].read_as(&wanted).clone())
                    })
                    .collect(),
                always_shown: earlier
                    .map_or(counts.clone(), |it| fewest(&it.always_shown, &counts)),
            })
        });
        finding
    }
}

impl Sightings {
    /// Before the first check, any number of the turn before may be the one.
    fn of_every_number(turns: &[Turn]) -> Sightings {
        let turn = turns.len().saturating_sub(2);
        let numbers = Numbers::of(if turns.len() > 1 { turns[turn].text() } else { "" });
        let places = numbers.places().into_iter();
        Sightings {
            turn,
            places: places
                .map(|(place, index)| (place, numbers.all[index].value.clone()))
                .collect(),
            always_shown: counts(&numbers),
        }
    }

    fn values(&self) -> impl Iterator<Item = &Decimal> {
        let mut seen = BTreeSet::new();
        self.places.values().filter(move |it| seen.insert(it.exact())).take(MOST_EARLIER_VALUES)
    }
}

impl Due {
    /// The values that are right now, given those that the number may have had.
    fn after<'a>(&self, earlier: impl IntoIterator<Item = &'a Decimal>) -> Vec<Wanted> {
        match self {
            Due::Is(wanted) => vec![wanted.clone()],
            Due::ChangesBy(amounts) => {
                let changed = |(value, amount): (&Decimal, &Wanted)| {
                    Some(Wanted { value: value.plus(&amount.value)?, within: amount.within })
                };
                earlier.into_iter().cartesian_product(amounts).filter_map(changed).collect()
            }
        }
    }
}

fn best_fit(numbers: &Numbers, index: usize, wanted: &[Wanted]) -> Fit {
    wanted.iter().map(|wanted| numbers.all[index].fit(wanted)).max().unwrap_or(Fit::No)
}

fn counts(numbers: &Numbers) -> Counts {
    let mut counts = Counts::new();
    for number in &numbers.all {
        *counts.entry(number.value.exact().clone()).or_default() += 1;
    }
    counts
}

fn fewest(one: &Counts, other: &Counts) -> Counts {
    one.iter().filter_map(|(value, n)| Some((value.clone(), *other.get(value)?.min(n)))).collect()
}
