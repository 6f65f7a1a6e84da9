//! Finds the numbers that the solution works out from a game's entries, and judges whether they are shown.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Finding, text};
use crate::transcript::Turn;
use crate::transcript::decimal::{Decimal, Tolerance};
use crate::transcript::lines::{Wording, typed_words};
use crate::transcript::numbers::Numbers;

/// A right program may round to this many decimals, though the solution shows more.
const MOST_DECIMALS: i32 = 2;
const MOST_ENTRIES_VARIED: usize = 6;

/// Where a number stands in a reply: the words of its line, and how many such numbers come before it.
type Slot = (String, usize);

/// Games like this one, each with one entry changed. What changes with them depends on the entries.
pub fn variants(entries: &[String]) -> Vec<Vec<String>> {
    let changes = |entry: &String| -> Vec<String> {
        let number = Decimal::parse(entry.trim());
        let plus = |step: &str| Some(number.as_ref()?.plus(&Decimal::parse(step)?)?.to_string());
        match &number {
            // A small change stays within what the solution accepts, and a large one can take the lead.
            Some(_) => ["1", "-1", "1037"].into_iter().filter_map(plus).collect(),
            None => vec![entry.repeat(2)],
        }
    };
    let varied = entries.iter().enumerate().take(MOST_ENTRIES_VARIED).flat_map(|(index, entry)| {
        changes(entry).into_iter().map(move |changed| {
            let mut variant = entries.to_vec();
            variant[index] = changed;
            variant
        })
    });
    varied.collect()
}

/// For each turn of `game`, the numbers that follow from the entries. `again` is the same game with
/// other luck, `variants` are as from [`variants`], and `others` are the step's other games.
pub fn worked_out(
    game: &[Turn],
    again: &[Turn],
    variants: &[Vec<Turn>],
    others: &[Vec<Turn>],
) -> Vec<Vec<String>> {
    let in_turn = |index: usize| {
        let is_last = index + 1 == game.len();
        let alike = variants.iter().filter_map(|variant| variant.get(..=index));
        let endings = others.iter().filter(|_| is_last).map(Vec::as_slice);
        let compared = alike.chain(endings).map(|turns| (turns, numbers(turns))).collect_vec();
        let by_luck = again.get(..=index).map(numbers).unwrap_or_default();
        let is_worked_out = |(slot, value): &(Slot, Decimal)| {
            let seen =
                compared.iter().filter_map(|(turns, numbers)| Some((*turns, numbers.get(slot)?)));
            let seen = seen.chain([(&game[..=index], value)]).collect_vec();
            let repeats_entry = |entry: usize| {
                let mut with_it = seen.iter().filter(|(turns, _)| turns.len() == index + 1);
                with_it.all(|(turns, value)| {
                    let typed = turns[entry].typed().and_then(|typed| Decimal::parse(typed.trim()));
                    typed.is_some_and(|typed| typed.exact() == value.exact())
                })
            };
            by_luck.get(slot).is_some_and(|other| other.exact() == value.exact())
                && !seen.iter().map(|(_, value)| value.exact()).all_equal()
                && !(1..=index).any(repeats_entry)
        };
        let values = in_order(&game[index]).into_iter().filter(is_worked_out);
        values.map(|(_, value)| value.to_string()).unique().collect()
    };
    (0..game.len()).map(in_turn).collect()
}

fn numbers(turns: &[Turn]) -> HashMap<Slot, Decimal> {
    turns.last().map(in_order).unwrap_or_default().into_iter().collect()
}

fn in_order(turn: &Turn) -> Vec<(Slot, Decimal)> {
    let numbers = Numbers::of(turn.text());
    let typed = typed_words([turn]);
    let mut counts: HashMap<String, usize> = HashMap::new();
    let slotted = numbers.all.iter().map(|number| {
        let wording = Wording::of(numbers.line_of(number), &typed).key().join(" ");
        let count = counts.entry(wording.clone()).and_modify(|count| *count += 1).or_default();
        ((wording, *count), number.value.clone())
    });
    slotted.collect()
}

/// Without `within`, a number with decimals may be rounded otherwise than the solution's.
pub fn shows(turn: &Turn, values: &[String], within: Option<f64>) -> Finding {
    let findings = values.iter().map(|value| {
        let decimals = value.split_once('.').map(|(_, digits)| digits.len().min(99) as i32);
        let is_whole = value.parse::<f64>().is_ok_and(|number| number.fract() == 0.0);
        let places = decimals
            .map(|decimals| if is_whole { MOST_DECIMALS } else { decimals.min(MOST_DECIMALS) });
        let rounding = places.map_or(0.0, |places| 0.5 * 10f64.powi(-places));
        let within = Tolerance(within.unwrap_or(rounding));
        text::expect(
            turn,
            std::slice::from_ref(value),
            text::Strictness { within, as_written: false },
        )
    });
    let gravity = |finding: &Finding| match finding {
        Finding::Broken(_) => 0,
        Finding::Unsure { .. } => 1,
        Finding::Holds => 2,
    };
    findings.min_by_key(gravity).unwrap_or(Finding::Holds)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn values(entries: [&str; 2], reply: impl Fn(f64, f64, bool) -> String) -> Vec<String> {
        let play = |entries: &[String], luck| {
            let reply = reply(entries[0].parse().unwrap(), entries[1].parse().unwrap(), luck);
            Turn::dialogue(&[
                ("", "Number 1: "),
                (&entries[0], "Number 2: "),
                (&entries[1], &reply),
            ])
        };
        let entries = entries.map(String::from);
        let variants = variants(&entries).iter().map(|entries| play(entries, false)).collect_vec();
        worked_out(&play(&entries, false), &play(&entries, true), &variants, &[]).concat()
    }

    #[test]
    fn echoes_constants_and_luck_are_not_asked_for() {
        let reply = |a, b, luck| {
            format!("Of 2 numbers, {a} + {b} = {}\nTicket {}", a + b, a + f64::from(luck))
        };
        assert_eq!(values(["3", "4"], reply), ["7"]);
    }

    #[test]
    fn a_result_that_equals_an_entry_is_no_echo() {
        assert_eq!(values(["30", "4"], |a, b, _| format!("Larger: {}", a.max(b))), ["30"]);
    }

    #[test]
    fn decimals_may_be_rounded_otherwise_but_whole_numbers_are_exact() {
        let holds = |shown: &str, due: &str| {
            shows(&Turn::dialogue(&[("", shown)])[0], &[due.to_owned()], None) == Finding::Holds
        };
        assert!(holds("3.33", "3.3333333") && holds("3.3333", "3.3") && holds("4", "4.0"));
        assert!(!holds("3.3", "3.3333333") && !holds("4.2", "4") && !holds("4.04", "4.0"));
    }
}
