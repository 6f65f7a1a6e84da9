//! Joins a program's doubts about wording, so that a person reads its words once, side by side.

use std::collections::HashSet;

use itertools::Itertools;

use super::due_in;
use crate::result::{CaseResult, Doubt, Verdict};
use crate::transcript::lines::Wording;

const QUESTION: &str = "Does each reply say what stands before it?";

/// A hidden case's replies may show its input, so each visibility has a question of its own.
pub fn ask_once(cases: &mut [CaseResult]) {
    let in_review = cases.iter_mut().filter(|case| case.verdict == Verdict::Review);
    for (_, mut cases) in in_review.into_group_map_by(|case| case.visibility as u8) {
        let doubts = cases.iter().flat_map(|case| &case.doubts);
        let Some(joined) = joined(doubts) else { continue };
        for case in &mut cases {
            let doubts = case.doubts.drain(..).map(|doubt| match due_in(&doubt.question) {
                Some(_) => joined.clone(),
                None => doubt,
            });
            case.doubts = doubts.unique_by(|it| (it.question.clone(), it.quote.clone())).collect();
            if let Some(first) = case.doubts.first() {
                (case.message, case.quote) = (first.question.clone(), Some(first.quote.clone()));
            }
        }
    }
}

/// Whether a doubt is about words that are known to be wrong, since a case failed for that very reply.
pub fn is_settled_by(question: &str, quote: &str, failed_for: &str) -> bool {
    due_in(question).is_some() && wording(quote) == wording(failed_for)
}

fn wording(reply: &str) -> Vec<String> {
    match Wording::of(reply, &HashSet::new()).key() {
        words if words.is_empty() => vec![reply.replace(char::is_numeric, "")],
        words => words,
    }
}

/// `None` if there is only one thing to ask. Replies that differ only in their values count as one.
fn joined<'d>(doubts: impl Iterator<Item = &'d Doubt>) -> Option<Doubt> {
    let replies = doubts.filter_map(|doubt| Some((due_in(&doubt.question)?, doubt.quote.as_str())));
    let replies = replies.unique().collect_vec();
    let distinct = replies.iter().unique_by(|(due, reply)| (*due, wording(reply)));
    let mut lines = distinct.map(|(due, reply)| format!("{due}: {}", reply.lines().join(" / ")));
    (replies.len() > 1).then(|| Doubt { question: QUESTION.to_owned(), quote: lines.join("\n") })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::meaning::question_on_meaning;

    fn quote(doubts: &[(&str, &str)]) -> Option<String> {
        let doubt = |(due, quote): &(&str, &str)| Doubt {
            question: question_on_meaning(due),
            quote: quote.to_string(),
        };
        let other = Doubt { question: "Is the game over?".to_owned(), quote: "Ende".to_owned() };
        joined(doubts.iter().map(doubt).chain([other]).collect_vec().iter()).map(|it| it.quote)
    }

    #[test]
    fn each_wording_is_listed_once_with_what_it_had_to_mean() {
        let doubts = [("low", "12 ist klein"), ("high", "Zu\ngross"), ("low", "30 ist klein")];
        assert_eq!(quote(&doubts).unwrap(), "low: 12 ist klein\nhigh: Zu / gross");
        assert_eq!(quote(&[("low", "Brr"), ("low", "Brr")]), None);
    }
}
