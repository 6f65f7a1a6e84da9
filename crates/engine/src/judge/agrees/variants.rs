//! Games that are like a given one. What changes with them depends on the entries.

use std::ops::Range;

use bigdecimal::BigDecimal;

use crate::transcript::END_OF_INPUT;
use crate::transcript::decimal::Decimal;
use crate::transcript::numbers::Numbers;

const MOST_ENTRIES_VARIED: usize = 8;
const MOST_NUMBERS_VARIED: usize = 3;

/// Each has one entry changed.
pub fn variants(entries: &[String]) -> Vec<Vec<String>> {
    let varied = entries.iter().enumerate().filter(|(_, entry)| *entry != END_OF_INPUT);
    let varied = varied.take(MOST_ENTRIES_VARIED).flat_map(|(index, entry)| {
        changes(entry).into_iter().map(move |changed| {
            let mut variant = entries.to_vec();
            variant[index] = changed;
            variant
        })
    });
    varied.collect()
}

fn changes(entry: &str) -> Vec<String> {
    let mut changes = Vec::new();
    for (at, number) in number_places(entry) {
        // A small change stays within what the solution accepts, and a large one can take the lead.
        let moved = [1, -1, 1037].map(|step| number.exact() + BigDecimal::from(step));
        changes.extend(moved.iter().map(|value| with_number(entry, &at, value)));
    }
    if entry.contains(char::is_alphabetic) {
        changes.extend([entry.repeat(2), entry.chars().rev().skip(1).collect()]);
    }
    changes
}

/// The first few numbers in an entry, such as those of `$50.00` and `3/4`, each with its place.
pub fn number_places(entry: &str) -> Vec<(Range<usize>, Decimal)> {
    let numbers = Numbers::of(entry).all.into_iter().filter_map(|number| {
        let before =
            entry.get(..number.at.start).filter(|_| entry.is_char_boundary(number.at.end))?;
        let is_signed = number.value.written().starts_with('-') && before.ends_with('-');
        let is_bare_fraction = number.value.decimals() > 0 && before.ends_with('.');
        let start = number.at.start - usize::from(is_signed || is_bare_fraction);
        Some((start..number.at.end, number.value))
    });
    numbers.take(MOST_NUMBERS_VARIED).collect()
}

/// The entry with another number in this place, which keeps the old one's decimals and leading zeros.
pub fn with_number(entry: &str, at: &Range<usize>, value: &BigDecimal) -> String {
    let old = &entry[at.clone()];
    let decimals = old.split_once('.').map_or(0, |(_, digits)| digits.len()) as i64;
    let value = value.normalized();
    let text = value.with_scale(decimals.max(value.fractional_digit_count())).to_plain_string();
    let width = if old.starts_with('0') && decimals == 0 { old.len() } else { 0 };
    format!("{}{text:0>width$}{}", &entry[..at.start], &entry[at.end..])
}
