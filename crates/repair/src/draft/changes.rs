//! Other things to type in place of an entry.

use std::ops::Range;

use bigdecimal::{BigDecimal, RoundingMode, Signed, ToPrimitive, Zero};
use itertools::Itertools;

use engine::judge::agrees::{Literals, number_places, with_number};
use engine::lab::untypable;
use engine::transcript::items::{Item, Row};

/// A number within this factor of the one that was typed is as likely to be allowed.
const SAME_SCALE: u32 = 10;
/// In hundredths. They reach the branches that turn on something worked out from the entry.
const SCALINGS: [i32; 7] = [135, 60, 210, 80, 33, 470, 115];
const SHIFTS: [u8; 2] = [7, 18];
/// A text with so many different letters is not held to a small alphabet, as a Roman numeral is.
const LETTERS_OF_FREE_TEXT: usize = 4;
const LONGEST_KEYWORD: usize = 24;
const MOST_WORDS_VARIED: usize = 3;
const NONSENSE: &str = "xyz";

/// How sure it is that the handout covers an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// It is like one that was typed.
    Usual,
    /// It counts if the solution takes it for another choice than those before.
    Choice,
    /// It counts if the solution answers it just as it answered a typed entry.
    Text,
    /// It counts if the solution has a branch for it.
    Unusual,
    /// It counts if the solution has a branch that refuses it.
    Nonsense,
}

pub struct Change {
    pub entry: String,
    pub risk: Risk,
}

/// What is known where an entry is typed.
pub struct Place<'a> {
    pub literals: &'a Literals,
    /// The other entries of the game.
    pub given: &'a [Item],
    /// The numbers that were typed for this question, in all the runs.
    pub typed: &'a [Item],
    /// What chance gave in the game.
    pub drawn: &'a [Item],
    /// The choices that the question names.
    pub offered: &'a [String],
    pub is_asked_once: bool,
    /// Another typed run has one of the solution's own words here, so this one may be what an `else` takes.
    pub takes_a_keyword: bool,
    /// The solution refused a typed entry, so it is meant to be given any text.
    pub takes_any_text: bool,
    /// C reads a word as whatever number was in the variable, so that tells nothing.
    pub may_mistype_numbers: bool,
}

/// The likeliest to tell something come first.
pub fn changes(entry: &str, place: &Place) -> Vec<Change> {
    let is_offered = place.offered.iter().any(|choice| choice.eq_ignore_ascii_case(entry));
    let mut changes = Vec::new();
    let mut add = |risk, entries: Vec<String>| {
        changes.extend(entries.into_iter().map(|entry| Change { entry, risk }))
    };
    let places = number_places(entry);
    let is_keyword = |word: &str| is_keyword(word, place.literals);
    if is_offered
        && place.offered.len() > 1
        && (places.is_empty() || is_keyword(entry) || place.offered.len() > 2)
        || (is_keyword(entry)
            || place.is_asked_once && place.takes_a_keyword && !entry.contains(' '))
            && places.is_empty()
    {
        add(Risk::Choice, place.offered.iter().map(|choice| in_case_of(entry, choice)).collect());
        add(Risk::Nonsense, vec![if places.is_empty() { NONSENSE } else { "99" }.to_owned()]);
        // The solution's other words belong to other questions, if this one names its own.
        let names_its_own = is_offered && place.offered.len() > 1;
        let risk = if names_its_own { Risk::Unusual } else { Risk::Choice };
        add(risk, keywords(place.literals).collect());
    } else {
        add(Risk::Usual, times_of_day(entry, place.literals));
        if entry.contains(char::is_alphabetic)
            && (place.takes_any_text || place.is_asked_once && is_a_phrase(entry))
        {
            add(Risk::Text, retypings(entry, place.literals));
        }
        let for_numbers =
            places.iter().map(|(at, number)| numbers(entry, at, number.exact(), place).into_iter());
        for change in in_turns(for_numbers.collect()) {
            add(change.risk, vec![change.entry]);
        }
        let parts = entry.split(' ').collect_vec();
        let with_part = |index: usize, new: &str| {
            [&parts[..index], &[new], &parts[index + 1..]].concat().join(" ")
        };
        for (index, part) in parts.iter().enumerate().take(MOST_WORDS_VARIED) {
            if is_keyword(part) && number_places(part).is_empty() {
                add(Risk::Nonsense, vec![with_part(index, NONSENSE)]);
                add(
                    Risk::Choice,
                    keywords(place.literals).map(|word| with_part(index, &word)).collect(),
                );
            } else if part.chars().all(char::is_alphabetic) {
                add(
                    Risk::Usual,
                    respellings(part, entry).iter().map(|word| with_part(index, word)).collect(),
                );
            }
        }
        if parts.len() > 2 && parts.iter().map(|part| number_places(part).len()).all_equal() {
            add(
                Risk::Usual,
                vec![
                    parts[1..].join(" "),
                    parts.iter().rev().join(" "),
                    format!("{entry} {}", parts[parts.len() - 1]),
                ],
            );
        }
        if entry.contains(char::is_alphabetic) {
            let around = |word: String| [format!("{word}{entry}"), format!("{entry}{word}"), word];
            add(Risk::Unusual, keywords(place.literals).flat_map(around).collect());
            add(
                Risk::Unusual,
                vec![
                    entry.repeat(3),
                    entry.chars().take(1).collect(),
                    format!("{entry}1"),
                    format!("{entry}!"),
                ],
            );
            add(Risk::Unusual, vec![entry.to_uppercase(), entry.to_lowercase(), String::new()]);
        } else if place.may_mistype_numbers {
            add(Risk::Nonsense, vec![NONSENSE.to_owned()]);
        }
    }
    changes.retain(|change| {
        !is_a_time(entry) || is_a_time(&change.entry) || change.risk > Risk::Usual
    });
    // In `1.2.3.4`, what looks like a fraction is a whole number, which is not padded with zeros.
    let pads = |text: &str| text.split('.').skip(1).any(|it| it.len() > 1 && it.starts_with('0'));
    changes.retain(|change| entry.matches('.').count() < 2 || pads(entry) || !pads(&change.entry));
    changes.retain(|change| change.entry != entry && untypable(&change.entry).is_none());
    changes.into_iter().unique_by(|change| change.entry.clone()).collect()
}

pub fn is_keyword(word: &str, literals: &Literals) -> bool {
    literals.unprinted.iter().any(|it| it.eq_ignore_ascii_case(word))
}

fn is_a_phrase(entry: &str) -> bool {
    entry.contains(' ') && !entry.contains(char::is_numeric)
}

/// Texts that a careless test sorts otherwise than this one.
fn retypings(entry: &str, literals: &Literals) -> Vec<String> {
    let signs = entry.chars().collect_vec();
    let (start, end) = signs.split_at(signs.len() / 2);
    let (start, end) = (String::from_iter(start), String::from_iter(end));
    let mut texts = vec![entry.split(' ').rev().join(" ")];
    if is_a_phrase(entry) {
        texts.extend([entry.to_lowercase(), entry.to_uppercase()]);
        texts.extend(keywords(literals).flat_map(|word| [format!("{entry} {word}"), word]));
    } else {
        texts.extend([format!("{entry}{end}"), format!("{entry}{start}"), start.repeat(2)]);
        texts.extend([format!("{start} {start}"), format!("{end}{start}"), start]);
    }
    texts
}

fn is_a_time(entry: &str) -> bool {
    let is_below = |digits: &str, end: u8| digits.parse().is_ok_and(|number: u8| number < end);
    let parts = entry.split_once(':').filter(|(_, minutes)| minutes.len() == 2);
    parts.is_some_and(|(hours, minutes)| is_below(hours, 24) && is_below(minutes, 60))
}

/// In place of a time, each hour that the solution names, and a minute either side of it.
fn times_of_day(entry: &str, literals: &Literals) -> Vec<String> {
    let hours = literals.numbers.iter().filter_map(|number| number.exact().to_u8());
    let hours = hours.filter(|hour| (1..24).contains(hour) && is_a_time(entry)).unique();
    let width = if entry.starts_with('0') { 2 } else { 1 };
    let times = hours.flat_map(|hour| [(hour, 0), (hour, 1), (hour - 1, 59)]);
    times.map(|(hours, minutes)| format!("{hours:0width$}:{minutes:02}")).collect()
}

/// The first of each list, then the second of each, and so on.
pub fn in_turns<T>(mut lists: Vec<impl Iterator<Item = T>>) -> Vec<T> {
    let round = || {
        Some(lists.iter_mut().filter_map(Iterator::next).collect_vec()).filter(|it| !it.is_empty())
    };
    std::iter::from_fn(round).flatten().collect()
}

fn numbers(entry: &str, at: &Range<usize>, old: &BigDecimal, place: &Place) -> Vec<Change> {
    let decimals = old.fractional_digit_count().max(0);
    let step = BigDecimal::new(1.into(), decimals);
    let exact = |items: &[Item]| {
        items.iter().filter_map(|it| Some(it.number()?.exact().clone())).collect_vec()
    };
    let in_texts = place.literals.unprinted.iter().map(|text| Item::parse(text)).collect_vec();
    let constants =
        place.literals.numbers.iter().map(|it| it.exact().clone()).chain(exact(&in_texts));
    let constants = constants.unique().collect_vec();
    let with_neighbours = |value: &BigDecimal| [value.clone(), value - &step, value + &step];
    // For a test such as `year % 100`, the nearest multiples serve better than the constant.
    let multiples = |constant: &BigDecimal| {
        let below = old - old % constant;
        [&below - constant, &below + constant, below]
    };
    let divisors = constants.iter().filter(|it| it.is_integer() && **it > step && *it < old);
    let scaled = SCALINGS.map(|by| {
        let value =
            (old * BigDecimal::new(by.into(), 2)).with_scale_round(decimals, RoundingMode::Up);
        if decimals > 0 { off_halves(&value) } else { value }
    });
    let drawn = exact(place.drawn).iter().flat_map(with_neighbours).collect_vec();
    // Someone who typed up to one of the solution's bounds, and no further, has shown where the entries end.
    let typed = exact(place.typed).into_iter().unique().collect_vec();
    let is_a_bound = |most: &&BigDecimal| {
        constants.iter().any(|it| it == *most || *it == *most + BigDecimal::from(1))
    };
    let most = typed.iter().max().filter(|_| typed.len() > 1).filter(is_a_bound);
    let lists = vec![
        drawn.clone(),
        typed.iter().cloned().chain(exact(place.given)).collect(),
        scaled.into_iter().chain(with_neighbours(old)).collect(),
        divisors.flat_map(multiples).collect(),
        if decimals == 0 { landmarks(old) } else { Vec::new() },
        constants.iter().flat_map(with_neighbours).collect(),
        vec![BigDecimal::zero(), -old, step.clone()],
    ];
    let is_like_it = |new: &BigDecimal| {
        let (small, large) = (new.abs().min(old.abs()), new.abs().max(old.abs()));
        new.signum() == old.signum() && small * BigDecimal::from(SAME_SCALE) >= large
            || old.is_zero() && *new == step
    };
    // A program that was given a whole number need not take any other.
    let values = in_turns(lists.into_iter().map(Vec::into_iter).collect());
    let values = values.into_iter().filter(|value| decimals > 0 || value.is_integer());
    let change = |value: BigDecimal| {
        let is_usual = is_like_it(&value) && most.is_none_or(|most| value <= *most)
            || typed.iter().any(|it| *it <= value) && typed.iter().any(|it| *it >= value)
            || drawn.contains(&value) && value.is_positive();
        Change {
            entry: with_number(entry, at, &value),
            risk: if is_usual { Risk::Usual } else { Risk::Unusual },
        }
    };
    values.map(change).sorted_by_key(|change| most.and(Some(change.risk))).collect()
}

/// The squares and the round numbers on either side, where a student's bounds tend to be off by one.
fn landmarks(number: &BigDecimal) -> Vec<BigDecimal> {
    let Some(number) = number.to_u32().filter(|number| *number > 1) else { return Vec::new() };
    let (root, power) = (u64::from(number.isqrt()), 10u64.pow(number.ilog10()));
    let roots = [root / 2, root - 1, root, root + 1, root + 2, root + 3];
    let squares = roots.into_iter().map(|root| root * root);
    squares.chain([power, power * 10]).filter(|it| *it > 1).map(BigDecimal::from).collect()
}

/// A number near this one, whose halves, quarters and percentages seldom end on a 5. Right programs round those either way.
fn off_halves(value: &BigDecimal) -> BigDecimal {
    let (digits, decimals) = value.as_bigint_and_exponent();
    let mut fours = digits / 4u8;
    if (&fours % 5u8).is_zero() {
        fours += if value.is_negative() { -1 } else { 1 };
    }
    BigDecimal::new(fours * 4u8, decimals)
}

/// The solution's short texts, with which it may compare an entry.
fn keywords(literals: &Literals) -> impl Iterator<Item = String> {
    let is_short = |text: &&String| {
        (1..=LONGEST_KEYWORD).contains(&text.len())
            && text.trim() == *text
            && Row::of(text, &|_| true).items.len() <= 2
            && !text.contains(['{', '\\', ':'])
            && !text.starts_with("__")
    };
    literals.unprinted.iter().filter(is_short).unique().cloned()
}

/// Words with capitals in the same places.
fn respellings(word: &str, entry: &str) -> Vec<String> {
    let letters = word.to_lowercase().chars().collect_vec();
    let shifted = |by: u8| {
        let shift = |c: char| {
            if c.is_ascii_lowercase() { char::from(b'a' + (c as u8 - b'a' + by) % 26) } else { c }
        };
        letters.iter().copied().map(shift).collect::<String>()
    };
    let is_free = entry.to_lowercase().chars().unique().count() >= LETTERS_OF_FREE_TEXT;
    let half = &letters[..letters.len().div_ceil(2)];
    let mut words: Vec<String> = vec![
        letters.iter().rev().collect(),
        half.iter().chain(half.iter().rev()).collect(),
        half.iter().chain(&letters).collect(),
        letters.iter().skip(1).collect(),
    ];
    words.extend(SHIFTS.into_iter().filter(|_| is_free || letters.len() == 1).map(shifted));
    let is_as_long = |new: &String| {
        if letters.len() == 1 { new.chars().count() == 1 } else { new.chars().count() > 1 }
    };
    words.iter().filter(|new| is_as_long(new)).map(|new| in_case_of(word, new)).collect()
}

fn in_case_of(model: &str, word: &str) -> String {
    let is_all_capitals = model.contains(char::is_uppercase) && !model.contains(char::is_lowercase);
    let capitals = model.chars().map(char::is_uppercase).chain(std::iter::repeat(is_all_capitals));
    word.chars()
        .zip(capitals)
        .map(|(c, is_capital)| if is_capital { c.to_ascii_uppercase() } else { c })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_risk(risk: Risk, entry: &str, code: &str) -> Vec<String> {
        let mut literals = Literals::default();
        literals.add("a.py", code);
        let place = Place {
            literals: &literals,
            given: &[],
            typed: &[],
            drawn: &[],
            offered: &[],
            is_asked_once: true,
            takes_a_keyword: false,
            takes_any_text: false,
            may_mistype_numbers: true,
        };
        changes(entry, &place).into_iter().filter(|it| it.risk == risk).map(|it| it.entry).collect()
    }

    #[test]
    fn usual_numbers_keep_the_sign_the_scale_and_the_form_of_what_was_typed() {
        let usual =
            with_risk(Risk::Usual, "2024", "year % 100 == 0 or year < 1582.5 or year > 3000");
        assert!(["1900", "2999", "3001"].iter().all(|year| usual.contains(&year.to_string())));
        assert!(
            usual.iter().all(|year| year.parse().is_ok_and(|year: u32| year > 200)),
            "{usual:?}"
        );
        assert!(with_risk(Risk::Unusual, "$2.50", "").contains(&"$0.00".to_owned()));
    }

    #[test]
    fn a_time_stays_a_time() {
        let usual = with_risk(Risk::Usual, "7:30", "7 <= hours <= 8");
        assert!(usual.iter().all(|it| is_a_time(it)) && usual.contains(&"8:01".to_owned()));
    }

    #[test]
    fn a_choice_is_changed_only_for_the_solutions_own_words() {
        let code = "input('Add or quit: ') in ('add', 'quit')";
        assert_eq!(with_risk(Risk::Choice, "add", code), ["quit"]);
        assert!(with_risk(Risk::Usual, "add", code).is_empty());
    }
}
