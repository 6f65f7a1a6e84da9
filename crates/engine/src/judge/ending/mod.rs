//! Judges what a reply announces. This is the one meaning that only vocabulary can give.

use itertools::Itertools;

use super::meaning::{Statement, Strength, statements};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::{Announces, Silence};
use crate::transcript::Turn;
use crate::transcript::lines::{Familiar, Line, Novelty, lines_of, typed_words};
use crate::transcript::numbers::Numbers;

/// `opposite` is a dialogue with the other outcome, or empty.
pub fn announces(
    turns: &[Turn],
    opposite: &[Turn],
    due: &Announces,
    vocabulary: &Vocabulary,
) -> Finding {
    let Some((turn, earlier)) = turns.split_last() else {
        return Finding::Holds;
    };
    let typed = typed_words(turns.iter().chain(opposite));
    let (before, opening) = (Familiar::of(earlier, &typed), Familiar::of(earlier.first(), &typed));
    let lines = lines_of(turn).take(turn.before_farewell().split('\n').count());
    let (fresh, mut recurring): (Vec<Line>, Vec<Line>) = lines.partition(|line| {
        before.novelty(line) > Novelty::Copied
            && !before.has_only_grown(line)
            && !vocabulary.speaks_of("stands_for_no_message", line.text)
    });
    recurring.retain(|line| !opening.has_verbatim(line));

    let topics = [Some(&due.is), due.not.as_ref()].into_iter().flatten();
    let topics = topics.map(|topic| topic.text.as_str()).collect_vec();
    let mut said = Said::in_lines(&fresh, &topics, vocabulary);
    if said.right.max(said.wrong) < Some(Strength::Clear) {
        // A result may come again and again, but a built-in phrase that does may be part of a board.
        let again = Said::in_lines(&recurring, &topics, vocabulary);
        match again.right.max(again.wrong) {
            Some(Strength::Own) => said = again,
            Some(Strength::Clear) if said.lines.is_empty() => {
                said = Said { right: Some(Strength::Faint), wrong: None, ..again };
            }
            _ => {}
        }
    }

    let question = format!("Does this say {}?", due.that);
    let ending = said.lines.iter().map(|line| line.text).join("\n");
    let fault = |what: &str| {
        Fault::new(format!("{}, your program {what}", turn.when()))
            .expected(format!("A message that says {}.", due.that))
    };
    let is_clear = |strength| strength >= Some(Strength::Clear);
    if let Some(Statement { clause, line, .. }) = &said.wrong_statement
        && is_clear(said.wrong)
        && !is_clear(said.right)
    {
        let what = format!("announced the wrong result: `{}`", clip(clause));
        return fault(&what)
            .cause("Announces the wrong result")
            .printed_on(turn, said.lines[*line].index)
            .reading(question, &ending)
            .into();
    }
    if said.lines.is_empty() {
        return fault("did not announce the result.").cause("Does not announce the result").into();
    }
    let is_right = is_clear(said.right) && said.wrong < said.right;
    if let Some(other) = opposite.last() {
        let theirs = Familiar::of([other], &typed);
        let says_it_too = || {
            let lines = lines_of(other).collect_vec();
            is_clear(Said::in_lines(&lines, &topics, vocabulary).right)
        };
        let differs = |line: &Line| {
            theirs.novelty(line) > Novelty::Copied
                || !theirs.has_verbatim(line) && values_may_tell(line.text, &topics, vocabulary)
        };
        if !said.lines.iter().any(differs) && (!is_right || says_it_too()) {
            let what = "said nothing that it does not also say for the opposite result.";
            return fault(what)
                .cause("Ends with the same message whatever the result")
                .reading(question, &ending)
                .into();
        }
    }
    if is_right {
        return Finding::Holds;
    }
    if due.silence == Silence::Fail && said.right.or(said.wrong).is_none() {
        let what = format!("did not say {}.", due.that);
        return fault(&what)
            .cause("Does not announce the result")
            .reading(question, &ending)
            .into();
    }
    Finding::unsure(question, &ending)
}

/// What some lines say for the outcome that is due, and for its opposite.
struct Said<'a> {
    lines: Vec<Line<'a>>,
    right: Option<Strength>,
    wrong: Option<Strength>,
    wrong_statement: Option<Statement>,
}

impl<'a> Said<'a> {
    fn in_lines(lines: &[Line<'a>], topics: &[&str], vocabulary: &Vocabulary) -> Said<'a> {
        let texts = lines.iter().map(|line| line.text).collect_vec();
        let mut found = statements(&texts, topics, vocabulary).into_iter();
        let (right, wrong) = (found.next().flatten(), found.next().flatten());
        Said {
            lines: lines.to_vec(),
            right: right.map(|statement| statement.strength),
            wrong: wrong.as_ref().map(|statement| statement.strength),
            wrong_statement: wrong,
        }
    }
}

/// Whether a line's numbers or lone letters may tell the result, as in "O wins" and "23 of 23".
fn values_may_tell(line: &str, topics: &[&str], vocabulary: &Vocabulary) -> bool {
    vocabulary.speaks_of("numbered_player", line)
        || statements(&[line], topics, vocabulary).iter().any(Option::is_some)
        || Numbers::of(line)
            .all
            .windows(2)
            .any(|pair| pair[0].value.exact() == pair[1].value.exact())
}

#[cfg(test)]
mod tests;
