//! The outcomes that a case names, and where each stands among those of a program's draw.

use std::fmt;
use std::ops::RangeInclusive;

use itertools::Itertools;
use serde_json::Value;

use crate::lab::vocabulary::with_pictures_named;
use crate::transcript::letters::{names_it, words};
use crate::transcript::{Draw, Outcomes, Pick};

/// A scaled fraction this far past a whole number gives that number, whether it is cut or rounded.
const PAST_A_WHOLE_NUMBER: f64 = 0.25;

pub enum Choices {
    Numbers(RangeInclusive<i64>),
    Items(Vec<String>),
}

impl Choices {
    pub fn count(&self) -> u64 {
        match self {
            Choices::Numbers(range) => (range.end() - range.start() + 1).max(0) as u64,
            Choices::Items(items) => items.len() as u64,
        }
    }

    pub fn get(&self, index: u64) -> Value {
        match self {
            Choices::Numbers(range) => (range.start() + index as i64).into(),
            Choices::Items(items) => items[index as usize].as_str().into(),
        }
    }

    pub fn text(&self, index: u64) -> String {
        text_of(&self.get(index))
    }

    pub fn index_of(&self, text: &str) -> Option<u64> {
        match self {
            Choices::Numbers(range) => {
                let number = text.trim().parse().ok().filter(|number| range.contains(number))?;
                Some(number.abs_diff(*range.start()))
            }
            Choices::Items(items) => items.iter().position(|item| item == text).map(|at| at as u64),
        }
    }

    /// The choice that a program's own item stands for: `Rock!`, `rock` and `r` are all `rock`.
    fn index_meant(&self, item: &Value) -> Option<u64> {
        let text = text_of(item);
        let Choices::Items(choices) = self else { return self.index_of(&text) };
        let (text, own_words) = (text.to_lowercase(), words(&with_pictures_named(&text)));
        let is_meant = |choice: &String| {
            let choice = choice.to_lowercase();
            let shortens = matches!(&own_words[..], [word] if choice.starts_with(word.as_str()));
            shortens || own_words.iter().any(|word| names_it(word, &choice))
        };
        let same = choices.iter().position(|choice| choice.to_lowercase() == text.trim());
        same.or_else(|| choices.iter().positions(is_meant).exactly_one().ok()).map(|at| at as u64)
    }

    pub(super) fn index_drawn(&self, draw: &Draw) -> Option<u64> {
        match (&draw.outcomes, &draw.gave) {
            (Outcomes::Interval { .. }, gave) => self.index_of(&gave.as_f64()?.floor().to_string()),
            (_, Value::Array(several)) => self.index_meant(several.first()?),
            (_, gave) => self.index_meant(gave),
        }
    }

    /// How to make the draw give this very choice.
    pub(super) fn pick_for(&self, index: u64, draw: &Draw) -> Option<Pick> {
        let number = self.text(index).parse::<i64>().ok();
        match &draw.outcomes {
            Outcomes::Integers { first, step, count } => {
                let distance = number?.checked_sub(*first)?;
                let place = u64::try_from(distance.checked_div(*step)?).ok()?;
                (distance % step == 0 && place < *count).then_some(Pick::Index(place))
            }
            Outcomes::Items { items, .. } | Outcomes::Ordering { items, .. } => {
                let place = items.iter().position(|item| self.index_meant(item) == Some(index))?;
                Some(Pick::Index(place as u64))
            }
            Outcomes::Interval { low, high } => {
                let aim = (number? as f64 + PAST_A_WHOLE_NUMBER).min(high - PAST_A_WHOLE_NUMBER);
                let fraction = (aim - low) / (high - low);
                (number? as f64 <= *high && (0.0..1.0).contains(&fraction))
                    .then_some(Pick::Fraction(fraction))
            }
            Outcomes::Unsteerable => None,
        }
    }

    /// The place of each choice in a draw that has one of them under another name, such as "stone".
    pub(super) fn by_elimination(&self, draw: &Draw) -> Option<Vec<u64>> {
        let (Outcomes::Items { items, .. } | Outcomes::Ordering { items, .. }) = &draw.outcomes
        else {
            return None;
        };
        let meant = items.iter().map(|item| self.index_meant(item)).collect_vec();
        let unknown = meant.iter().positions(Option::is_none).exactly_one().ok()?;
        let place =
            |index| meant.iter().position(|it| *it == Some(index)).unwrap_or(unknown) as u64;
        let is_whole = items.len() as u64 == self.count() && meant.iter().all_unique();
        is_whole.then(|| (0..self.count()).map(place).collect())
    }

    /// How many of the choices the draw can give as they are.
    pub(super) fn shared_with(&self, draw: &Draw) -> u64 {
        let overlap = |range: &RangeInclusive<i64>, least: i64, most: i64| {
            most.min(*range.end())
                .saturating_sub(least.max(*range.start()))
                .saturating_add(1)
                .max(0) as u64
        };
        match (self, &draw.outcomes) {
            (Choices::Numbers(range), Outcomes::Integers { first, step, count }) => {
                let span = step.saturating_mul(i64::try_from(*count).unwrap_or(i64::MAX) - 1);
                let last = first.saturating_add(span);
                overlap(range, last.min(*first), last.max(*first))
                    .div_ceil(step.unsigned_abs().max(1))
            }
            (Choices::Numbers(range), Outcomes::Interval { low, high }) => {
                overlap(range, *low as i64, *high as i64)
            }
            (_, Outcomes::Items { items, .. } | Outcomes::Ordering { items, .. }) => {
                items.iter().filter_map(|item| self.index_meant(item)).unique().count() as u64
            }
            (Choices::Items(_), Outcomes::Integers { .. }) => (0..self.count())
                .filter(|index| self.pick_for(*index, draw).is_some())
                .count() as u64,
            (Choices::Items(_), Outcomes::Interval { .. }) | (_, Outcomes::Unsteerable) => 0,
        }
    }

    /// Whether the draw is among items, and each of them is one of the choices.
    pub(super) fn include_every_item_of(&self, draw: &Draw) -> bool {
        let (Outcomes::Items { items, .. } | Outcomes::Ordering { items, .. }) = &draw.outcomes
        else {
            return false;
        };
        items.iter().all(|item| self.index_meant(item).is_some())
    }

    /// Whether the draw can give each of the choices, and nothing else.
    pub(super) fn are_just_those_of(&self, draw: &Draw) -> bool {
        let has_no_other = match &draw.outcomes {
            Outcomes::Integers { count, .. } => *count == self.count(),
            _ => self.include_every_item_of(draw),
        };
        has_no_other && self.shared_with(draw) == self.count()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Choices::Numbers(range) => {
                write!(formatter, "from {} to {}", range.start(), range.end())
            }
            Choices::Items(items) => write!(formatter, "among {}", crate::judge::named(items)),
        }
    }
}

pub(super) fn text_of(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
