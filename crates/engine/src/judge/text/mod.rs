//! Judges literal text.

#[cfg(test)]
mod tests;

use itertools::Itertools;
use regex::Regex;

use super::{Fault, Finding, clip, named, reading_in_doubt};
use crate::transcript::decimal::{Tolerance, Wanted};
use crate::transcript::letters::{spellings, undecorated};
use crate::transcript::numbers::{Fit, Number, Numbers};
use crate::transcript::prompt::{Parted, without_prompt};
use crate::transcript::{Stop, Turn};

/// How closely what is shown must follow what is wanted.
#[derive(Debug, Clone, Copy, Default)]
pub struct Strictness {
    pub within: Tolerance,
    /// Letters keep their case, and numbers their digits.
    pub as_written: bool,
}

pub fn expect(turn: &Turn, wanted: &[String], strictness: Strictness) -> Finding {
    expect_in(turn, turn.text(), wanted, strictness)
}

/// As [`expect`], but what the program asks for next does not count.
pub fn expect_without_prompt(turns: &[Turn], wanted: &[String], strictness: Strictness) -> Finding {
    let turn = &turns[turns.len() - 1];
    let Parted { answer, at_cursor } = without_prompt(turn, &turns[0]);
    let finding = expect_in(turn, &answer, wanted, strictness);
    let Finding::Broken(fault) = finding else { return finding };
    if expect_in(turn, &format!("{answer}\n{at_cursor}"), wanted, strictness) == Finding::Holds {
        let question =
            format!("Does this give {} as a message, apart from its question?", named(wanted));
        return Finding::unsure(question, &at_cursor);
    }
    let message = format!("{} Its prompt does not count.", fault.message);
    Fault { message, ..fault }.into()
}

pub(super) fn expect_in(
    turn: &Turn,
    text: &str,
    wanted: &[String],
    strictness: Strictness,
) -> Finding {
    let Strictness { within, as_written } = strictness;
    let numbers = Numbers::of(text);
    let due = wanted.iter().filter_map(|sought| Wanted::parse(sought, within)).collect_vec();
    let is_due = |part| due.iter().any(|due| due.is_met_by(part));
    let mut finding = Finding::Holds;
    let mut missing = Vec::new();
    for sought in wanted {
        match Wanted::parse(sought, within).map(|number| numbers.best_fit(&number)) {
            Some(Some((_, Fit::Yes))) => {}
            // That every part is wanted shows that the commas part a list.
            Some(Some((number, _)))
                if number.as_list().iter().map(is_due).all_equal_value() == Ok(true) => {}
            Some(Some((number, _))) => finding = reading_in_doubt(number, numbers.line_of(number)),
            // A code such as `12e4` may be meant as text.
            Some(None) if !sought.contains(['e', 'E']) => missing.push(sought),
            _ if has_words(text, sought) => {}
            _ => missing.push(sought),
        }
    }
    let Some(first) = missing.first() else {
        let is_written_so = |sought: &&String| stands_in(&spaced(text), &spaced(sought));
        return match wanted.iter().filter(|_| as_written).find(|sought| !is_written_so(sought)) {
            Some(sought) => written_otherwise(turn, sought).into(),
            None => finding,
        };
    };
    let near = near_miss(text, first);
    let nearest =
        near.iter().map(|near| format!(" The nearest that it printed is `{near}`.")).join("");
    let fault = Fault::new(format!(
        "{}, your program did not show {}.{nearest}",
        turn.when(),
        named(&missing)
    ));
    let line = near.and_then(|near| turn.text().lines().position(|line| line.contains(&near)));
    let tolerance =
        if within.0 > 0.0 { format!(", give or take {}", within.0) } else { String::new() };
    line.into_iter()
        .fold(fault, |fault, line| fault.printed_on(turn, line))
        .expected(named(wanted) + &tolerance)
        .into()
}

fn written_otherwise(turn: &Turn, sought: &str) -> Fault {
    let found = turn.text().lines().find_position(|line| holds(line, sought));
    let (index, line) = found.unwrap_or((usize::MAX, turn.text()));
    let message = format!(
        "{}, your program printed `{}`, but `{}` must be written just so.",
        turn.when(),
        clip(line.trim()),
        clip(sought)
    );
    let symptom = match Wanted::parse(sought, Tolerance::default()) {
        Some(_) => "Writes a number with other digits",
        None => "Writes text with other capitals or spacing",
    };
    Fault::new(message).printed_on(turn, index).expected(named(&[sought])).symptom(symptom)
}

/// Whether the text has these words or this number, where a doubt cannot be put to a person.
pub fn holds(text: &str, wanted: &str) -> bool {
    match Wanted::parse(wanted, Tolerance::default()) {
        Some(number) => Numbers::of(text).best_fit(&number).is_some(),
        None => has_words(text, wanted),
    }
}

fn has_words(text: &str, wanted: &str) -> bool {
    let wanted = spaced(wanted).to_lowercase();
    stands_in(&spaced(text).to_lowercase(), &wanted) || spellings(text).contains(&wanted)
}

/// Whether it is there, and is no part of a longer word or number.
fn stands_in(whole: &str, wanted: &str) -> bool {
    let numbers = Numbers::of(whole).all;
    let joins = |inner: Option<char>, outer: Option<char>| {
        inner.zip(outer).is_some_and(|(a, b)| a.is_alphanumeric() && b.is_alphanumeric())
    };
    let stands_alone = |(start, _): (usize, &str)| {
        let range = start..start + wanted.len();
        !joins(wanted.chars().next(), whole[..start].chars().next_back())
            && !joins(wanted.chars().next_back(), whole[range.end..].chars().next())
            && !Number::any_is_cut(&numbers, &range)
    };
    whole.match_indices(wanted).any(stands_alone)
}

fn spaced(text: &str) -> String {
    undecorated(text).split_whitespace().join(" ")
}

fn near_miss(text: &str, wanted: &str) -> Option<String> {
    let length = wanted.split_whitespace().count().max(1);
    let distance =
        |near: &String| strsim::damerau_levenshtein(&near.to_lowercase(), &wanted.to_lowercase());
    let pieces = text.split_whitespace().take(2000).collect_vec();
    let alike = pieces
        .windows(length)
        .map(|window| window.join(" "))
        .filter(|near| near.len().abs_diff(wanted.len()) <= 3);
    alike.min_by_key(distance).filter(|near| distance(near) * 4 <= wanted.len())
}

pub fn exactly(turn: &Turn, wanted: &str) -> Finding {
    let shown = turn.text().split('\n').collect_vec();
    let wanted = wanted.lines().collect_vec();
    let differences = |(_, window): &(usize, &[&str])| {
        window.iter().zip(&wanted).map(|(a, b)| columns_that_differ(a, b)).sum::<usize>()
    };
    let Some((first, nearest)) =
        shown.windows(wanted.len().max(1)).enumerate().min_by_key(differences)
    else {
        return Fault::new(format!("{}, your program printed too few lines.", turn.when()))
            .expected(wanted.join("\n"))
            .into();
    };
    let Some((row, (line, right))) =
        nearest.iter().zip(&wanted).find_position(|(line, right)| line != right)
    else {
        return Finding::Holds;
    };
    differs(turn, first + row, line, right).into()
}

fn differs(turn: &Turn, row: usize, line: &str, right: &str) -> Fault {
    let column = line.chars().zip(right.chars()).take_while(|(a, b)| a == b).count();
    let name = |line: &str| match line.chars().nth(column) {
        None => "the end of the line".to_owned(),
        Some(c) => format!("{c:?} (U+{:04X})", c as u32),
    };
    let around: String = line.chars().skip(column.saturating_sub(20)).take(40).collect();
    let message = format!(
        "{}, a line has {} at column {}, where {} belongs: `{around}`.",
        turn.when(),
        name(line),
        column + 1,
        name(right)
    );
    Fault::new(message).printed_on(turn, row).expected(clip(right))
}

/// The turn has these lines and no others. A prompt at the cursor and empty lines at the end do not count.
pub fn wholly(turn: &Turn, wanted: &str) -> Finding {
    let text = turn.exchanges()[0].reply.text.as_str();
    let text = match turn.exchanges()[0].reply.stop {
        Stop::Waiting if text != wanted => text.rsplit_once('\n').map_or("", |(above, _)| above),
        _ => text,
    };
    let [shown, due] = [text, wanted].map(|text| text.trim_end_matches(['\n', '\r']).lines());
    let pairs = shown.zip_longest(due).map(|pair| pair.left_and_right());
    let what = match pairs.enumerate().find(|(_, (line, right))| line != right) {
        Some((row, (Some(line), Some(right)))) => return differs(turn, row, line, right).into(),
        Some((row, (Some(line), None))) => {
            let message = format!("{}, there is a line too many: `{}`.", turn.when(), clip(line));
            Fault::new(message).printed_on(turn, row)
        }
        Some((row, _)) => Fault::new(format!("{}, line {} is missing.", turn.when(), row + 1)),
        None => return Finding::Holds,
    };
    what.expected(clip(wanted)).into()
}

fn columns_that_differ(a: &str, b: &str) -> usize {
    a.chars()
        .zip_longest(b.chars())
        .filter(|pair| pair.as_ref().both().is_none_or(|(a, b)| a != b))
        .count()
}

/// Also returns the first group, or else the whole match.
pub fn matches(turn: &Turn, regex: &Regex, means: &str) -> (Finding, Option<String>) {
    match regex.captures(turn.text()) {
        Some(found) => {
            (Finding::Holds, found.get(1).or(found.get(0)).map(|part| part.as_str().to_owned()))
        }
        None => (
            Fault::new(format!("{}, your program did not show {means}.", turn.when())).into(),
            None,
        ),
    }
}
