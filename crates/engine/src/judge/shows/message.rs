//! Judges an answer that is given in words, by comparing the program with itself.
//!
//! Nothing here knows what the words mean. Two runs that must get different answers cannot both be
//! right if they get the same one.

use std::collections::BTreeSet;
use std::mem::discriminant;

use itertools::Itertools;

use crate::judge::{Fault, Finding, clip};
use crate::transcript::items::{self, Item, Row};
use crate::transcript::letters::{singular, words};
use crate::transcript::{Stop, Turn};

/// Stands for the answer of a solution that prints none.
pub const NO_MESSAGE: &str = "(no message)";

/// A run of the same program in which another answer is due.
pub struct Other {
    /// That answer, in the solution's words.
    pub message: String,
    /// Empty if the program could not play that run.
    pub turns: Vec<Turn>,
}

/// Beside values, a message may be only their label, and a right program may use one label for all.
pub fn says(turns: &[Turn], message: &str, others: &[Other], is_beside_values: bool) -> Finding {
    let turn = &turns[turns.len() - 1];
    let (message, expected) = match message {
        NO_MESSAGE => ("", "None of the answers that other entries get.".to_owned()),
        _ => (message, format!("`{}`, in any words.", clip(message))),
    };
    let fault = |what: String| -> Finding {
        Fault::new(format!("{}, your program {what}.", turn.when()))
            .expected(expected.clone())
            .symptom("Gives the wrong answer")
            .into()
    };
    if !message.is_empty() && turn.text().trim().is_empty() && *turn.stop() != Stop::Waiting {
        return fault("ended without an answer".to_owned());
    }
    let wording = |turns: &[Turn]| Some(own_words(turns.last()?.text(), turns));
    let varies_its_words = !others.iter().filter_map(|other| wording(&other.turns)).all_equal();
    let judge = |other: &Other| {
        let other_turn = other.turns.last()?;
        let entries =
            other.turns.iter().filter_map(Turn::typed).map(|it| format!("`{it}`")).join(", ");
        let (due, not_due) = (own_words(message, turns), own_words(&other.message, &other.turns));
        let (ours, theirs) = (&due - &not_due, &not_due - &due);
        let (said, said_there) =
            (own_words(turn.text(), turns), own_words(other_turn.text(), &other.turns));
        let leans =
            |said: &BTreeSet<String>, to, from| !said.is_disjoint(to) && said.is_disjoint(from);
        let has_their_words = leans(&said, &theirs, &ours);
        let is_same = pattern(turn.text(), turns) == pattern(other_turn.text(), &other.turns)
            && discriminant(turn.stop()) == discriminant(other_turn.stop())
            && (*turn.stop() == Stop::Exited(0)) == (*other_turn.stop() == Stop::Exited(0));
        // A program that makes one of the solution's remarks knows that they are due.
        let lacks_a_remark = theirs.is_empty() && ours.len() > 1 && varies_its_words;
        if is_same && (has_their_words || lacks_a_remark || !is_beside_values) {
            let there = if entries.is_empty() {
                "in another run".to_owned()
            } else {
                format!("for {}", clip(&entries))
            };
            return Some(fault(format!(
                "answered just as it does {there}, though the answers should differ"
            )));
        }
        if message.is_empty() {
            return None;
        }
        let lines = pattern(turn.text(), turns);
        let is_copy = pattern(&other.message, &other.turns).iter().all(|line| lines.contains(line));
        if has_their_words && is_copy && !is_beside_values {
            return Some(fault(format!("gave the answer that belongs to {}", clip(&entries))));
        }
        // One of the two may have no word of its own, as "is prime" has none beside "is not prime".
        let (only_here, only_there) = (&said - &said_there, &said_there - &said);
        let has_moved = |words: &BTreeSet<String>, to| words.is_empty() || !words.is_disjoint(to);
        let is_swapped = ours != theirs
            && has_moved(&theirs, &only_here)
            && has_moved(&ours, &only_there)
            && only_here.is_disjoint(&ours)
            && only_there.is_disjoint(&theirs);
        // "3 is less than 5" and "5 is more than 3" mean the same.
        let compares = Row::of(message, &|_| false).items.len() > 1;
        let is_sure = !ours.is_empty() && !theirs.is_empty() && !compares;
        is_swapped.then(|| match is_sure || is_copy && !is_beside_values {
            true => fault(format!("gave the answer that belongs to {}", clip(&entries))),
            false => doubt(turn, message),
        })
    };
    let findings = others.iter().filter_map(judge).collect_vec();
    let was_compared = is_beside_values || others.iter().any(|other| !other.turns.is_empty());
    match was_compared || own_words(message, turns).is_subset(&own_words(turn.text(), turns)) {
        true => Finding::worst(findings),
        false => doubt(turn, message),
    }
}

fn doubt(turn: &Turn, message: &str) -> Finding {
    Finding::unsure(format!("Does this mean `{}`?", clip(message)), turn.text())
}

/// The words that do not only repeat what the program was given.
fn own_words(text: &str, turns: &[Turn]) -> BTreeSet<String> {
    let given = items::given(turns);
    let own = words(text).into_iter().filter(|word| !given.contains(&Item::parse(word)));
    own.map(|word| singular(&word).to_owned()).collect()
}

/// The lines, with a mark for each entry that they repeat and for each number.
/// 0 and 1 stay, since they may be answers themselves.
fn pattern(text: &str, turns: &[Turn]) -> Vec<String> {
    let given = items::given(turns);
    let mark = |item: &Item| match given.iter().rev().positions(|entry| entry == item).join(",") {
        entries if !entries.is_empty() => format!("<{entries}>"),
        _ => match item.number().map(|number| number.approximate) {
            Some(0.0 | 1.0) => item.text().to_owned(),
            Some(..0.0) => "<->".to_owned(),
            _ => "<>".to_owned(),
        },
    };
    let marked = |row: &Row| {
        let line = row.gaps.iter().cloned().interleave(row.items.iter().map(mark)).join(" ");
        line.to_lowercase().split_whitespace().join(" ")
    };
    items::rows(text, &|word| given.contains(&Item::parse(word.text))).iter().map(marked).collect()
}
