//! Tells from a table of rounds whether a program shows what it drew, where no reply names it.

use std::collections::HashSet;

use itertools::Itertools;

use super::Sought;
use crate::judge::{Fault, Finding};
use crate::transcript::echo::{Echo, Picks, SENTENCE_ENDS};

/// One round, with each side's thing by its index among the choices.
pub struct Round {
    pub players: u64,
    /// `None` if the draw could not be set.
    pub programs: Option<u64>,
    pub is_a_tie: bool,
    pub is_refused: bool,
    pub entry: String,
    pub reply: String,
}

/// Whether the program gives one result for two of the player's things, in the same words. Those
/// rounds had different draws, so the words show neither. A tie shows the draw by being one.
pub fn draw_is_hidden(sought: &Sought, rounds: &[Round]) -> bool {
    let echo = |round: &Round| {
        let picks = Picks { players: Some(sought.choices.text(round.players)), programs: None };
        Echo::of(&round.reply, &round.entry, &picks)
    };
    let played = rounds.iter().filter(|round| !is_unplayed(&round.reply, rounds));
    let played = played.map(|round| (round, echo(round))).collect_vec();
    let twins = played.iter().array_combinations().filter(|[(one, its), (other, others)]| {
        let may_differ = one.programs.is_none() || one.programs != other.programs;
        one.players != other.players && may_differ && its.says_what(others)
    });
    let twins = twins.collect_vec();
    // Where the words tell no winner, still only one of two such replies can be the tie's.
    let are_two = twins
        .iter()
        .any(|[(one, its), _]| one.programs.is_none() && !its.says_what(&twins[0][0].1));
    are_two || twins.iter().any(|pair| pair.iter().all(|(round, _)| !round.is_a_tie))
}

/// Judges the reply to a round in which the program drew the thing at this index.
pub fn shown(sought: &Sought, rounds: &[Round], drawn: Option<u64>, reply: &str) -> Finding {
    if drawn.is_some_and(|drawn| has_a_sign_for(drawn, rounds)) || is_unplayed(reply, rounds) {
        return Finding::Holds;
    } else if !draw_is_hidden(sought, rounds)
        && !drawn.is_some_and(|drawn| comes_without(drawn, reply, rounds))
    {
        return Finding::unsure(format!("Does this show {}?", sought.called), reply);
    }
    Fault::new(format!("Your reply does not show {}.", sought.called))
        .expected("The reply differs with what was drawn, and not only with the result.")
        .cause(format!("Does not show {}", sought.called))
        .into()
}

/// The fault of a program that has one reply for every round, whatever is typed and drawn.
pub fn all_alike(rounds: &[Round]) -> Option<Fault> {
    let entries = rounds.iter().map(|round| format!("`{}`", round.entry)).unique().join(", ");
    (!rounds.is_empty() && rounds.iter().all(|round| says_nothing(&round.reply, rounds))).then(|| {
        Fault::new(format!("Your program gives one and the same reply to each of {entries}."))
            .expected("The reply tells how the round went.")
            .cause("Plays no round")
            .hint("Print the entry just before you compare it. Check its type, its spelling and its capitals.")
    })
}

/// Whether the program answers some rounds and not this one. That is the fault of its result.
pub fn is_unplayed(reply: &str, rounds: &[Round]) -> bool {
    let is_empty = |it: &Round| it.is_refused || says_nothing(&it.reply, rounds);
    let is_refused = rounds.iter().any(|round| round.is_refused && round.reply == reply);
    (is_refused || says_nothing(reply, rounds)) && !rounds.iter().all(is_empty)
}

fn says_nothing(reply: &str, rounds: &[Round]) -> bool {
    let lines = counted(reply.lines());
    rounds.iter().all(|round| lines.is_subset(&counted(round.reply.lines())))
}

/// Whether each line of the reply also comes in a round in which neither side has the thing.
fn comes_without(thing: u64, reply: &str, rounds: &[Round]) -> bool {
    let others = rounds.iter().filter(|it| it.programs != Some(thing) && it.players != thing);
    fn lines(reply: &str) -> HashSet<(&str, usize)> {
        counted(reply.lines().map(|line| line.trim_end_matches(SENTENCE_ENDS)))
    }
    let elsewhere: HashSet<_> = others.flat_map(|round| lines(&round.reply)).collect();
    !elsewhere.is_empty() && lines(reply).is_subset(&elsewhere)
}

/// Each sign with the number of times that it came before, since a menu may have it once already.
fn counted<'s>(signs: impl Iterator<Item = &'s str>) -> HashSet<(&'s str, usize)> {
    let counts = signs.counts().into_iter();
    counts.flat_map(|(sign, count)| (0..count).map(move |before| (sign, before))).collect()
}

/// Whether some word, picture or line comes whenever the thing is drawn, and never without the thing.
fn has_a_sign_for(thing: u64, rounds: &[Round]) -> bool {
    fn signs(round: &Round) -> HashSet<(&str, usize)> {
        counted(round.reply.split_whitespace().chain(round.reply.lines()))
    }
    let with_it = rounds.iter().filter(|round| round.programs == Some(thing) && !round.is_a_tie);
    let with_it = with_it.filter(|round| !is_unplayed(&round.reply, rounds));
    let without = rounds.iter().filter(|it| it.programs != Some(thing) && it.players != thing);
    let always = with_it.map(signs).reduce(|all, next| &all & &next).unwrap_or_default();
    !without.map(signs).fold(always, |own, others| &own - &others).is_empty()
}
