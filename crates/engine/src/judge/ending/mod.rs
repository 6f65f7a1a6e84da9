//! Judges what a reply announces. This is the one meaning that only vocabulary can give.

use itertools::Itertools;

use super::Finding;
use super::meaning::{
    EarlierMessages, Message, Said, Strength, Verdict, is_news, lines_of_the_game, statements,
};
use crate::lab::Vocabulary;
use crate::lab::step::Announces;
use crate::transcript::Turn;
use crate::transcript::echo::{Echo, Picks};
use crate::transcript::lines::{Familiar, Line, Novelty, lines_of, typed_words};
use crate::transcript::numbers::Numbers;

/// `endings` are the turns that ended earlier games, whose results are news when they come again.
/// `opposite` is a dialogue with the other outcome, or empty.
pub fn announces(
    turns: &[Turn],
    endings: &[usize],
    opposite: &[Turn],
    due: &Announces,
    said: &mut EarlierMessages,
    vocabulary: &Vocabulary,
) -> Finding {
    let Some((turn, earlier)) = turns.split_last() else {
        return Finding::Holds;
    };
    let typed = typed_words(turns.iter().chain(opposite));
    let in_play = earlier.iter().enumerate().filter(|(at, _)| !endings.contains(at));
    let (before, opening) = (
        Familiar::of(in_play.map(|(_, turn)| turn), &typed),
        Familiar::of(earlier.first(), &typed),
    );
    let (news, mut recurring): (Vec<Line>, Vec<Line>) =
        lines_of_the_game(turn).partition(|line| is_news(line, &before, vocabulary));
    recurring.retain(|line| !opening.has_verbatim(line));

    let topics = [Some(&due.is), due.not.as_ref()].into_iter().flatten();
    let topics = topics.map(|topic| topic.text.as_str()).collect_vec();
    let read = |turn, lines| Message::read(turn, lines, &topics, vocabulary);
    let mut message = read(turn, news);
    said.insert(Said::unread(Echo::of(&message.text(), "", &Picks::default()), &due.is.text));
    let mut is_certain = true;
    if message.strength() < Some(Strength::Clear) {
        // A result may come again and again, but a built-in phrase that does may be part of a board.
        let again = read(turn, recurring);
        match again.strength() {
            Some(Strength::Own) => message = again,
            Some(Strength::Clear) if message.lines.is_empty() => {
                (message, is_certain) = (again, false);
            }
            _ => {}
        }
    }

    let is_right = |message: &Message| matches!(message.verdict(0, due.silence), Verdict::Right);
    let serves_for_both = |other| {
        let theirs = Familiar::of([other], &typed);
        let differs = |line: &Line| {
            theirs.novelty(line) > Novelty::Copied
                || !theirs.has_verbatim(line) && values_may_tell(line.text, &topics, vocabulary)
        };
        let tells_them_apart = match message.verdict(0, due.silence) {
            Verdict::Wrong(..) | Verdict::Missing => true,
            Verdict::Right => !is_right(&read(other, lines_of(other).collect())),
            Verdict::Silent | Verdict::Unknown => false,
        };
        !tells_them_apart && !message.lines.iter().any(differs)
    };
    if opposite.last().is_some_and(serves_for_both) {
        let what = "said nothing that it does not also say for the opposite result.";
        let cause = "Ends with the same message whatever the result";
        return message.misread(&due.that, what, cause).into();
    } else if !is_certain {
        return message.doubt(&due.that);
    }
    message.unless_a_banner(earlier, &due.that, message.announces(&due.that, due.silence))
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
