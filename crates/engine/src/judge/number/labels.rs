//! Asks a person when a number has the right value, but its label says that it is something else.
//!
//! A label is only a guess at what the student meant, so it never fails a program.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::Claim;
use crate::judge::Finding;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::grammar;
use crate::transcript::numbers::{Fit, Numbers, telling_words};

/// `right` holds the indexes of the numbers that have the right value.
pub fn judge(
    numbers: &Numbers,
    right: &BTreeSet<usize>,
    claim: &Claim,
    vocabulary: &Vocabulary,
) -> Finding {
    let suspects = swapped(numbers, right, claim)
        .or_else(|| mistaken_for_the_most(numbers, right, claim, vocabulary));
    let Some(suspects) = suspects else {
        return Finding::Holds;
    };
    let lines = suspects.into_iter().sorted().map(|index| numbers.line_of(&numbers.all[index]));
    let question = format!("Would a player read the right number here as {}?", claim.called);
    Finding::unsure(question, &lines.dedup().join("\n"))
}

/// The words that may label a number of this name.
pub fn labels_for(name: &str) -> BTreeSet<String> {
    let mut labels: BTreeSet<String> = telling_words(name).collect();
    for group in grammar("synonyms") {
        if group.split(' ').any(|word| labels.contains(word)) {
            labels.extend(group.split(' ').map(str::to_owned));
        }
    }
    labels
}

/// Finds the right value under the label of another of the lab's numbers.
fn swapped(numbers: &Numbers, right: &BTreeSet<usize>, claim: &Claim) -> Option<[usize; 2]> {
    let ours = labels_for(claim.called);
    let others =
        claim.names.iter().map(|name| labels_for(name)).filter(|it| !it.is_superset(&ours));
    let theirs: BTreeSet<String> = others.filter(|it| !it.is_subset(&ours)).flatten().collect();
    // A word that both names have, such as "left", tells nothing.
    let (ours, theirs) = (&ours - &theirs, &theirs - &ours);
    let has = |labels: &BTreeSet<String>, index: usize| !numbers.label(index).is_disjoint(labels);
    if right.iter().any(|index| has(&ours, *index)) {
        return None;
    }
    let misplaced = right.iter().copied().find(|index| has(&theirs, *index))?;
    let label = numbers.label(misplaced);
    let bears_the_name = |name: &String| telling_words(name).all(|word| label.contains(&word));
    let under_ours = (0..numbers.all.len()).rfind(|index| {
        has(&ours, *index) && numbers.label(*index).is_subset(&labels_for(claim.called))
    });
    Some([misplaced, under_ours.or(claim.names.iter().any(bears_the_name).then_some(misplaced))?])
}

/// Finds the most that could be had where the player's own number belongs, or the reverse.
fn mistaken_for_the_most(
    numbers: &Numbers,
    right: &BTreeSet<usize>,
    claim: &Claim,
    vocabulary: &Vocabulary,
) -> Option<[usize; 2]> {
    let most = claim.out_of.as_ref()?;
    let is_the_most = |index: &usize| numbers.all[*index].fit(most) == Fit::Yes;
    let shown = (0..numbers.all.len()).filter(is_the_most).filter(|it| !right.contains(it));
    let is_a_limit = |index: &usize| vocabulary.speaks_of("upper_limit", numbers.around(*index).0);
    let may_be_a_limit = |index: &usize| {
        let (before, after) = numbers.around(*index);
        // The words after it may lead up to the next number, as in "97 out of 26".
        let leads_on = right.contains(&(index + 1)) && is_a_limit(&(index + 1));
        vocabulary.hints_at("upper_limit", before)
            || !leads_on && vocabulary.hints_at("upper_limit", after)
    };
    let ours_is_a_limit = right.iter().all(is_a_limit);
    let suspect = shown.into_iter().find(|index| ours_is_a_limit || !may_be_a_limit(index))?;
    Some([*right.last()?, suspect])
}
