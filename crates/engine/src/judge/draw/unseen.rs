//! What can be told of a draw that the grader cannot see, as in Java or C.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Choices, Sought, expected, written};
use crate::judge::{Fault, Finding};
use crate::lab::Vocabulary;
use crate::lab::vocabulary::glossed;
use crate::transcript::Turn;
use crate::transcript::letters::{names_it, words};
use crate::transcript::prompt::{Parted, without_prompt};

/// The fault of a program whose source does not speak of chance at all.
pub fn never_draws(sought: &Sought, sources: &[String], vocabulary: &Vocabulary) -> Option<Fault> {
    let draws = |source: &String| vocabulary.speaks_of("draws_at_random", source);
    (!sources.is_empty() && !sources.iter().any(draws))
        .then(|| super::undrawn(sought, "draws nothing at random"))
}

/// The range that the source plainly draws from, and whether it is the one that is due.
pub fn written_range(
    sought: &Sought,
    due: &RangeInclusive<i64>,
    sources: &[String],
) -> Option<(Finding, RangeInclusive<i64>)> {
    let (range, call) = written::range(sources)?;
    let drawn = Choices::Numbers(range.clone());
    let fault = Fault::new(format!("Your program draws a number {drawn}."))
        .expected(expected(sought))
        .cause(format!("Draws {} from the wrong range", sought.called))
        .hint(format!("Work out the lowest and the highest value of `{call}`."));
    Some(((range != *due).then_some(fault).into(), range))
}

/// The range that the opening states, or else the one that is due, and whether they agree.
pub fn stated_range(
    sought: &Sought,
    due: &RangeInclusive<i64>,
    opening: &Turn,
    vocabulary: &Vocabulary,
) -> (Finding, RangeInclusive<i64>) {
    let ends = |phrase: String| {
        let numbers = phrase.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let (from, to): (i64, i64) = numbers.collect_tuple()?;
        (from < to).then_some((phrase, from..=to))
    };
    let stated = vocabulary.mentions("states_a_range", opening.text()).into_iter();
    let stated = stated.filter_map(ends).unique_by(|(_, range)| range.clone()).collect_vec();
    let Some((phrase, range)) = stated.last().filter(|_| stated.iter().all(|it| it.1 != *due))
    else {
        return (Finding::Holds, due.clone());
    };
    // "Between 0 and 100" may be loosely put, and one of several ranges may be a menu's.
    let is_near = range.start().abs_diff(*due.start()).max(range.end().abs_diff(*due.end())) <= 1;
    let question = format!("Is {} drawn {}?", sought.called, sought.choices);
    if is_near || stated.len() > 1 {
        return (Finding::unsure(question, phrase), range.clone());
    }
    let fault =
        Fault::new(format!("Your program asks for a number {}.", Choices::Numbers(range.clone())))
            .expected(expected(sought))
            .cause(format!("Draws {} from the wrong range", sought.called))
            .reading(question, phrase);
    (fault.into(), range.clone())
}

/// The thing that the last reply shows as drawn. It may repeat the player's own, which is `besides`.
/// `keys` is empty, or has what the player types for each of the choices.
pub fn item_shown(
    choices: &Choices,
    turns: &[Turn],
    besides: Option<u64>,
    keys: &[String],
    vocabulary: &Vocabulary,
) -> Option<u64> {
    let Parted { answer, at_cursor } = without_prompt(turns.last()?, turns.first()?);
    let named = |line: &str| {
        let is_it = |index: &u64, word: &String| names_it(word, &choices.text(*index));
        let named = |word: &String| (0..choices.count()).find(|index| is_it(index, word));
        // In "Computer chose r", a lone letter is the player's key for the thing, or at the end its first letter.
        let are_letters = |key: &String| key.chars().exactly_one().is_ok_and(char::is_alphabetic);
        let has_keys = !keys.is_empty() && keys.iter().all(are_letters);
        let starts = |letter: &String| {
            let name = |index: u64| {
                if has_keys { keys[index as usize].clone() } else { choices.text(index) }
            };
            let starts_so = |index: &u64| name(*index).to_lowercase().starts_with(letter);
            (0..choices.count()).filter(starts_so).exactly_one().ok()
        };
        let line = line.to_lowercase();
        let parts = line.split(|c: char| !c.is_alphanumeric() && c != '\'');
        let parts = parts.map(|it| it.trim_matches('\'')).filter(|it| !it.is_empty()).collect_vec();
        let lone = parts.iter().skip(if has_keys { 1 } else { parts.len().max(2) - 1 });
        let lone = lone.filter(|part| part.chars().count() == 1).map(|part| part.to_string());
        words(&line).iter().filter_map(named).chain(lone.filter_map(|it| starts(&it))).collect_vec()
    };
    // A line that names them all is a menu or a farewell.
    let is_about_this_round =
        |line: &&str| (named(line).into_iter().unique().count() as u64) < choices.count();
    let is_news = |line: &&str| turns[0].text().lines().all(|old| old.trim() != line.trim());
    let lines = answer.lines().chain(at_cursor.lines());
    let lines = lines.filter(is_about_this_round).filter(is_news).collect_vec();
    let (own, others): (Vec<u64>, Vec<u64>) =
        lines.iter().flat_map(|line| named(line)).partition(|index| Some(*index) == besides);
    let is_the_programs = |line: &&str| {
        let (sides, english) = (["computer", "both_sides"], glossed(line));
        !named(line).is_empty() && sides.iter().any(|side| vocabulary.speaks_of(side, &english))
            || vocabulary.speaks_of("tie", &english)
    };
    match others.into_iter().unique().at_most_one().ok()? {
        None => besides.filter(|_| own.len() > 1 || lines.iter().any(is_the_programs)),
        other => other,
    }
}
