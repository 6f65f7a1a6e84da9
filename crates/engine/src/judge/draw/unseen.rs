//! What can be told of a draw that the grader cannot see, as in Java or C.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Choices, Sought, expected, written};
use crate::judge::{Fault, Finding};
use crate::lab::Vocabulary;
use crate::transcript::Turn;

/// A seed that we cannot pin may change only once a second, and then the tries prove little.
const LEAST_CHANGES: usize = 12;

/// The fault of a program whose source does not speak of chance at all, or never seeds it.
pub fn never_draws(sought: &Sought, sources: &[String], vocabulary: &Vocabulary) -> Option<Fault> {
    if written::is_never_seeded(sources) {
        return Some(alike(
            sought,
            "Your program never calls `srand`, so every game draws the same.",
        ));
    }
    let draws = |source: &String| vocabulary.speaks_of("draws_at_random", source);
    (!sources.is_empty() && !sources.iter().any(draws))
        .then(|| super::undrawn(sought, "draws nothing at random"))
}

/// The fault of a program that was started many times and never drew one of the things.
pub fn never_shown(
    sought: &Sought,
    seen: &[Option<u64>],
    sources: &[String],
    vocabulary: &Vocabulary,
) -> Option<Fault> {
    let seen: Vec<u64> = seen.iter().copied().collect::<Option<_>>()?;
    let missing = (0..sought.choices.count()).find(|index| !seen.contains(index))?;
    let changes = seen.iter().dedup().count() - 1;
    if changes == 0 && !reads_the_clock(sources, vocabulary) {
        return Some(drawn_alike(sought, &sought.choices.text(seen[0])));
    }
    (changes >= LEAST_CHANGES).then(|| {
        let thing = sought.choices.text(missing);
        Fault::new(format!("In {} games, your program never drew `{thing}`.", seen.len()))
            .expected(expected(sought))
            .cause(format!("Draws {} from the wrong range", sought.called))
    })
}

/// The fault of a program that drew its first thing again in the last round of each of many games.
pub fn never_drawn_again(sought: &Sought, games: &[[Option<u64>; 2]]) -> Option<Fault> {
    let is_kept = |[first, last]: &[Option<u64>; 2]| first.is_some() && first == last;
    (games.iter().all(is_kept) && games.iter().dedup().count() > LEAST_CHANGES)
        .then(|| super::drawn_once(sought))
}

pub fn drawn_alike(sought: &Sought, outcome: &str) -> Fault {
    alike(sought, &format!("Each time that it was started, your program drew `{outcome}`."))
}

fn alike(sought: &Sought, message: &str) -> Fault {
    Fault::new(message)
        .expected(expected(sought))
        .cause(format!("Draws {} alike in every game", sought.called))
        .hint("In C, call srand(time(NULL)) once, before the first rand().")
}

/// Whether runs that draw alike may only have been started within one second.
pub fn reads_the_clock(sources: &[String], vocabulary: &Vocabulary) -> bool {
    sources.iter().any(|source| vocabulary.speaks_of("seeds_its_chance", source))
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
        let from = if phrase.contains(&format!(" -{from}")) { -from } else { from };
        (from < to).then_some((phrase, from..=to))
    };
    let ungrouped = opening.text().replace(",000", "000");
    let stated = vocabulary.mentions("states_a_range", &ungrouped).into_iter();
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
