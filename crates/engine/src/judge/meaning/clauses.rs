//! Finds which of several topics a message speaks of, and how far that can be trusted.

use std::ops::Range;

use itertools::Itertools;

use crate::lab::Vocabulary;
use crate::lab::vocabulary::folded;

pub const CLAUSE_ENDS: [char; 10] = ['.', '!', '?', ';', ',', '。', '！', '？', '；', '，'];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// A guess, which may only lead to asking a person.
    Faint,
    /// A phrase that most programs use for this topic. It can pass a program, but never fail one.
    Usual,
    /// A phrase of the built-in vocabulary.
    Clear,
    /// A phrase that the lab itself gives for this topic.
    Own,
}

/// The part of a message that speaks of a topic.
#[derive(Debug, Clone, PartialEq)]
pub struct Statement {
    pub strength: Strength,
    pub clause: String,
    /// The index of its line among those that were read.
    pub line: usize,
}

/// The strongest statement on each topic, in the order of the topics.
///
/// Where the lab's own words give a clause one meaning, the built-in ones give it no other.
pub fn statements(
    lines: &[&str],
    topics: &[&str],
    vocabulary: &Vocabulary,
) -> Vec<Option<Statement>> {
    let mut strongest: Vec<Option<Statement>> = vec![None; topics.len()];
    for (line, text) in lines.iter().enumerate().unique_by(|(_, text)| **text) {
        // An ellipsis is a pause for effect, not the end of a clause.
        let unpaused = text.replace("...", " ").replace('…', " ");
        let mut clauses = unpaused.split_inclusive(CLAUSE_ENDS).map(str::trim).collect_vec();
        let has_own =
            |topic: &str, text: &str| !vocabulary.find_own(topic, &folded(text)).is_empty();
        let spans_clauses = |topic: &&str| {
            has_own(topic, text) && !clauses.iter().any(|clause| has_own(topic, clause))
        };
        if topics.iter().any(spans_clauses) {
            clauses = vec![text];
        }
        for clause in clauses {
            let found =
                topics.iter().map(|topic| strength(clause, topic, vocabulary)).collect_vec();
            let least =
                if found.contains(&Some(Strength::Own)) { Strength::Own } else { Strength::Faint };
            for (best, found) in strongest.iter_mut().zip(found) {
                if let Some(strength) = found.filter(|strength| *strength >= least)
                    && best.as_ref().is_none_or(|best| best.strength < strength)
                {
                    *best = Some(Statement { strength, clause: clause.to_owned(), line });
                }
            }
        }
    }
    strongest
}

fn strength(clause: &str, topic: &str, vocabulary: &Vocabulary) -> Option<Strength> {
    let text = folded(clause);
    let phrases = vocabulary.find(topic, &text);
    let is_denied = |phrase: &Range<usize>| vocabulary.speaks_of("denial", &text[..phrase.start]);
    if phrases.is_empty() {
        let usual = format!("{topic}_usual");
        // A built-in pattern may let any words stand between those that it asks for.
        let is_doubtful = |phrase: &Range<usize>| match vocabulary.find_own(&usual, &text)[..] {
            [] => {
                vocabulary.speaks_of("negation", &text[..phrase.end])
                    || ["not_a_result", "numbered_player"]
                        .iter()
                        .any(|it| vocabulary.speaks_of(it, &text))
            }
            _ => is_denied(phrase),
        };
        return match vocabulary.find(&usual, &text).iter().all(is_doubtful) {
            true => vocabulary.hints_at(topic, &text).then_some(Strength::Faint),
            false => Some(Strength::Usual),
        };
    }
    if phrases.iter().all(is_denied) || !vocabulary.find_own("not_a_result", &text).is_empty() {
        return Some(Strength::Faint);
    }
    let hedges = vocabulary.find("not_a_result", &text);
    if let Some(own) = vocabulary.find_own(topic, &text).first() {
        // Only a word before the lab's phrase, as in "nearly hanged", can change what it says.
        let is_hedged = hedges.iter().any(|hedge| hedge.end <= own.start)
            || vocabulary.find("counts_games", &text).iter().any(|tally| tally.end > own.end);
        return Some(if is_hedged { Strength::Faint } else { Strength::Own });
    }
    let named_by_the_lab =
        ["player", "computer"].map(|side| vocabulary.find_own(side, &text)).concat();
    let is_settled = |hedge: &Range<usize>| {
        named_by_the_lab.iter().any(|name| name.start < hedge.end && hedge.start < name.end)
    };
    let unknown_sides = vocabulary.find("numbered_player", &text);
    let is_plain = hedges.iter().chain(&unknown_sides).all(is_settled);
    Some(if is_plain { Strength::Clear } else { Strength::Faint })
}
