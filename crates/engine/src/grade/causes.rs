//! Tells whether two failures come of one fault, so that a report shows it once.

use std::collections::BTreeSet;

use crate::execute::Failure;
use crate::transcript::{Origin, Turn};

/// The same message can come of different faults, so the program must also have done the same.
pub fn have_one_cause(one: &Failure, other: &Failure) -> bool {
    let (own, theirs) = (&one.fault, &other.fault);
    if own.crash.is_some() || theirs.crash.is_some() {
        return own.crash == theirs.crash;
    }
    // The same known mistake was found behind both.
    if own.cause.is_some()
        && own.hint.is_some()
        && (&own.cause, &own.hint) == (&theirs.cause, &theirs.hint)
    {
        return true;
    }
    // One check that breaks in one way after different moves, as a score that every refusal lowers.
    let broken = |failure: &Failure| failure.played.script.as_ref()?.rule();
    if broken(one).is_some() && broken(one) == broken(other) && own.symptom == theirs.symptom {
        return true;
    }
    if (&own.message, &own.expected, &own.location)
        != (&theirs.message, &theirs.expected, &theirs.location)
    {
        return false;
    }
    let started = |failure: &Failure| Some(failure.played.launch.as_ref()?.program.clone());
    match (one.played.turns.last(), other.played.turns.last()) {
        (Some(own), Some(theirs)) => started(one) == started(other) && is_same_turn(own, theirs),
        // The message of a check on source or on a call says all that was tried.
        (None, None) => true,
        _ => false,
    }
}

/// Whether the same entry was answered in the same words, or by the same lines of code.
fn is_same_turn(one: &Turn, other: &Turn) -> bool {
    let origins = |turn: &Turn| -> BTreeSet<Origin> {
        turn.lines().flat_map(|(_, origins)| origins).chain(turn.asked_by()).cloned().collect()
    };
    let is_same_code = !origins(one).is_empty() && origins(one) == origins(other);
    one.typed() == other.typed() && (is_same_code || one.text() == other.text())
}
