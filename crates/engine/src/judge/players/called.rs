//! Finds the names that a program has given its players itself, as in "North to move" and "South to move".

use itertools::Itertools;

use crate::lab::vocabulary::folded;
use crate::transcript::Turn;
use crate::transcript::lines::worded_lines;

/// A request further up than this is no longer the one that is being answered.
pub const LINES_OF_A_REQUEST: usize = 3;

/// The word in which the first request differs from a later one, and the word in its place, folded.
/// Empty unless the last reply has one of the two. `is_known` rules out a word.
pub fn names(turns: &[Turn], is_known: impl Fn(&str) -> bool) -> Vec<String> {
    let [opening, between @ .., last] = turns else { return Vec::new() };
    let requests = |turn: &Turn| {
        worded_lines(&turn.last_reply().text)
            .rev()
            .take(LINES_OF_A_REQUEST)
            .map(words)
            .collect_vec()
    };
    let later = between.iter().flat_map(requests).unique().collect_vec();
    let swapped = |(first, other): (Vec<String>, &Vec<String>)| {
        let pairs = first.iter().zip(other).filter(|(one, another)| one != another);
        let pair = <[_; 2]>::from(pairs.exactly_one().ok()?);
        let is_a_name = |word: &&String| word.starts_with(char::is_uppercase);
        (first.len() == other.len() && pair.iter().all(is_a_name))
            .then(|| pair.map(|it| folded(it)))
    };
    let at_the_end = words(&folded(last.text()));
    let pairs = requests(opening).into_iter().cartesian_product(&later).filter_map(swapped);
    let mut unknown = pairs.filter(|pair| !pair.iter().any(|name| is_known(name)));
    unknown
        .find(|pair| pair.iter().any(|it| at_the_end.contains(it)))
        .into_iter()
        .flatten()
        .collect()
}

fn words(text: &str) -> Vec<String> {
    let parts = text.split(|c: char| !c.is_alphanumeric());
    parts.filter(|part| !part.is_empty()).map(str::to_owned).collect()
}
