//! Says what went wrong with a followed number, and no more than the output shows.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::labels::labels_for;
use super::{Claim, Due, Sightings};
use crate::judge::{Fault, Finding, capitalised, clip};
use crate::transcript::Turn;
use crate::transcript::decimal::Decimal;
use crate::transcript::numbers::{Numbers, Place, telling_words};

/// The number that the program seems to give as ours.
struct Suspect {
    index: usize,
    /// What stood in its place on an earlier turn.
    was: Option<Decimal>,
}

/// `stands_still` is a number that has the right value, in new wording, and had it before too.
pub fn explain(
    turns: &[Turn],
    numbers: &Numbers,
    earlier: Option<&Sightings>,
    claim: &Claim,
    stands_still: Option<usize>,
) -> Finding {
    let (now, called, name) = (turns.len() - 1, claim.called, capitalised(claim.called));
    let expected = match &claim.due {
        Due::Is(wanted) => format!("{name} should be {wanted}."),
        Due::ChangesBy(amounts) => {
            format!("{name} should change by {}.", amounts.iter().join(" or "))
        }
    };
    let Some(suspect) = suspect(turns, numbers, earlier, claim) else {
        if let Some(index) = stands_still {
            let question = format!("Does this show {called}?");
            return Finding::unsure(question, numbers.line_of(&numbers.all[index]));
        }
        return unseen(turns, numbers, claim).expected(expected).into();
    };
    if let Some(fault) =
        earlier.and_then(|it| went_wrong_sooner(turns, numbers, &suspect, it, claim))
    {
        return fault.into();
    }
    let shown = numbers.all[suspect.index].value.approximate;
    let was = suspect.was.as_ref().map(|was| was.approximate);
    let due = claim.due.after(&suspect.was).into_iter().exactly_one().ok();
    let symptom = symptom(was, shown, due.map(|due| due.value.approximate));
    wrong_value(&turns[now], numbers, suspect.index, called)
        .symptom(format!("{name} {symptom}"))
        .expected(expected)
        .into()
}

/// A number is ours if it stands where ours did, under the same label, or if its label is our name.
fn suspect(
    turns: &[Turn],
    numbers: &Numbers,
    earlier: Option<&Sightings>,
    claim: &Claim,
) -> Option<Suspect> {
    let turn_before = earlier.map(|it| it.turn).or(turns.len().checked_sub(2));
    let before = Numbers::of(turn_before.map_or("", |turn| turns[turn].text()));
    let (places_before, labels) = (before.places(), labels_for(claim.called));
    // Until it has moved once, any of several numbers may be the one that changes by an amount.
    let known = earlier.filter(|earlier| earlier.values().count() == 1);
    let was_followed = |place: &Place| known.is_some_and(|it| it.places.contains_key(place));
    let ranked = numbers.places().into_iter().filter_map(|(place, index)| {
        let label = numbers.label(index);
        let same = places_before.get(&place).filter(|old| before.label(**old) == label);
        let same = same.filter(|_| !matches!(place, Place::FromEnd(_)));
        let followed = same.is_some() && was_followed(&place);
        let labelled = !label.is_empty() && label.is_subset(&labels);
        let rank =
            (followed, is_named(numbers, index, claim.called), labelled, index, same.is_some());
        let was = same.map(|old| before.all[*old].value.clone());
        (followed || labelled).then_some((rank, Suspect { index, was }))
    });
    let (_, suspect) = ranked.max_by_key(|(rank, _)| *rank)?;
    let is_right = |wanted| numbers.all[suspect.index].fit(wanted) != super::Fit::No;
    (!claim.due.after(&suspect.was).iter().any(is_right)).then_some(suspect)
}

fn is_named(numbers: &Numbers, index: usize, called: &str) -> bool {
    let name: BTreeSet<String> = telling_words(called).collect();
    !name.is_empty() && numbers.label(index) == name
}

fn wrong_value(turn: &Turn, numbers: &Numbers, index: usize, called: &str) -> Fault {
    let number = &numbers.all[index];
    let (when, value) = (turn.when(), clip(&number.value.to_string()));
    let message = match is_named(numbers, index, called) {
        true => format!("{when}, your program showed {value} as {called}."),
        false => format!(
            "{when}, your program printed `{}`, but {value} is the wrong value for {called}.",
            clip(numbers.line_of(number))
        ),
    };
    Fault::new(message).printed_on(turn, number.line)
}

/// Finds the unchecked turn on which the number went off by as much as it is off now.
fn went_wrong_sooner(
    turns: &[Turn],
    numbers: &Numbers,
    suspect: &Suspect,
    earlier: &Sightings,
    claim: &Claim,
) -> Option<Fault> {
    let (Due::Is(due), Some(was)) = (&claim.due, &suspect.was) else {
        return None;
    };
    let surplus = numbers.all[suspect.index].value.approximate - due.value.approximate;
    // A number that never moved is just as far off, though nothing went wrong on the way.
    let has_moved = numbers.all[suspect.index].value.exact() != was.exact();
    let label = numbers.label(suspect.index);
    (earlier.turn + 1..turns.len() - 1).filter(|_| has_moved).find_map(|turn| {
        let then = Numbers::of(turns[turn].text());
        let index = (0..then.all.len()).rfind(|index| then.label(*index) == label)?;
        let name = capitalised(claim.called);
        (!label.is_empty() && then.all[index].value.approximate - was.approximate == surplus).then(
            || {
                wrong_value(&turns[turn], &then, index, claim.called)
                    .symptom(format!("{name} changes when it should stay the same"))
                    .expected(format!("{name} should still be {was}."))
                    .in_turn(turn)
            },
        )
    })
}

/// The rest of a sentence about the number, which is the same for all who made this mistake.
fn symptom(was: Option<f64>, shown: f64, due: Option<f64>) -> &'static str {
    let is_off_by_one = due.is_some_and(|due| (shown - due).abs() == 1.0);
    let Some(was) = was else {
        return if is_off_by_one { "is off by one" } else { "has the wrong value" };
    };
    match (shown - was, due.map(|due| due - was)) {
        (_, Some(0.0)) => "changes when it should stay the same",
        (_, Some(due)) if shown == due => "is the latest amount, and not a running total",
        (0.0, _) => "is shown without being brought up to date",
        (change, Some(due)) if change == -due => "moves the wrong way",
        (change, Some(due)) if change == 2.0 * due => "is changed twice for one move",
        _ if is_off_by_one => "is off by one",
        (1.0 | -1.0, _) => "changes by 1, whatever the amount",
        _ => "changes by the wrong amount",
    }
}

/// The number may be there under a label that we do not know, so the message allows for that.
fn unseen(turns: &[Turn], numbers: &Numbers, claim: &Claim) -> Fault {
    let (when, called) = (turns[turns.len() - 1].when(), claim.called);
    let what = match &claim.due {
        _ if numbers.all.is_empty() => format!("your program did not show {called}"),
        Due::Is(wanted) => format!("your program did not show {called} as {wanted}"),
        Due::ChangesBy(_) => {
            format!("no number that your program showed changed as {called} should")
        }
    };
    let symptom = if numbers.all.is_empty() { "is not shown" } else { "is missing or wrong" };
    Fault::new(format!("{when}, {what}.")).symptom(format!("{} {symptom}", capitalised(called)))
}
