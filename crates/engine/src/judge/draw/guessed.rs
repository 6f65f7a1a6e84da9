//! Finds a secret number from the replies to first guesses, in games that all have the same luck.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

/// Where the replies give no direction, a range of up to so many numbers is tried whole.
const MOST_TRIED_IN_TURN: usize = 21;
/// A program may word its reply to each guess differently, and then nothing narrows the search.
const MOST_GAMES: usize = 80;

/// What a first guess gets.
#[derive(Clone, PartialEq)]
pub struct Reply {
    /// Without the numbers, which may be the guess or a count.
    pub words: Vec<String>,
    pub says_it_is_right: bool,
    pub next: Next,
}

/// What the program asks after a guess, from the least like a game that goes on to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Next {
    /// It has ended, or asks what follows a game.
    Nothing,
    AnotherQuestion,
    TheSameQuestion,
}

/// The guess that wins. `written` are the numbers in the source, and `reply` gives `None` to call the search off.
pub fn secret<E>(
    range: &RangeInclusive<i64>,
    written: &[i64],
    mut reply: impl FnMut(i64) -> Result<Option<Reply>, E>,
) -> Result<Option<i64>, E> {
    let (mut known, mut stopped_by) = (BTreeMap::new(), None);
    let mut reply_to = |guess: i64| -> Option<Reply> {
        if known.len() >= MOST_GAMES {
            return None;
        }
        let ask = || reply(guess).map_err(|error| stopped_by = Some(error)).ok().flatten();
        known.entry(guess).or_insert_with(ask).clone()
    };
    let found = search(range, written, &mut reply_to);
    stopped_by.map_or(Ok(found), Err)
}

fn search(
    range: &RangeInclusive<i64>,
    written: &[i64],
    reply_to: &mut impl FnMut(i64) -> Option<Reply>,
) -> Option<i64> {
    let (first, last) = (*range.start(), *range.end());
    // Whatever the hints say, they change at the secret. They may change where a guess is close, too.
    let far = [reply_to(first)?, reply_to(last)?];
    let mut stretches = vec![(first, last)];
    while let Some((from, to)) = stretches.pop() {
        let ends = [reply_to(from)?, reply_to(to)?];
        let is_far = ends[0] == ends[1] && far.contains(&ends[0]);
        if !is_far && to - from > 1 {
            let middle = from.midpoint(to);
            if !ends.contains(&reply_to(middle)?) && wins(middle, range, reply_to)? {
                return Some(middle);
            }
            stretches.extend([(from, middle), (middle, to)]);
        }
    }
    let is_short = last - first < MOST_TRIED_IN_TURN as i64;
    let others = written.iter().copied().unique().take(MOST_TRIED_IN_TURN);
    let at_the_ends = [first, last, first + 1, last - 1].into_iter();
    for guess in at_the_ends.chain(others).chain(range.clone().take_while(|_| is_short)) {
        if wins(guess, range, reply_to)? {
            return Some(guess);
        }
    }
    None
}

/// Outside the range, a game that stops may have been quit.
fn wins(
    guess: i64,
    range: &RangeInclusive<i64>,
    reply_to: &mut impl FnMut(i64) -> Option<Reply>,
) -> Option<bool> {
    let own = reply_to(guess)?;
    let may_have_won = own.next < Next::TheSameQuestion && range.contains(&guess);
    if !own.says_it_is_right && !may_have_won {
        return Some(false);
    }
    let is_a_guess = |next: &i64| range.contains(next) || !range.contains(&guess);
    let beside = [guess - 1, guess + 1].into_iter().filter(is_a_guess).map(reply_to);
    let differs = |other: &Reply| match own.says_it_is_right {
        true => !other.says_it_is_right,
        false => other.next > own.next,
    };
    Some(beside.collect::<Option<Vec<_>>>()?.iter().all(differs))
}

/// The whole numbers that stand in a source, in order.
pub fn numbers_in(sources: &[String]) -> Vec<i64> {
    let words = sources.iter().flat_map(|source| source.split(|c: char| !c.is_alphanumeric()));
    words.filter_map(|word| word.parse::<u32>().ok()).map(i64::from).collect()
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use super::*;

    /// The guess that is found, and the number of games that it took.
    fn found(
        top: i64,
        written: &[i64],
        game: impl Fn(i64) -> (&'static str, bool),
    ) -> (Option<i64>, usize) {
        let mut games = 0;
        let found = secret::<()>(&(1..=top), written, |guess| {
            games += 1;
            let (text, asks_again) = game(guess);
            let next = if asks_again { Next::TheSameQuestion } else { Next::Nothing };
            let words = vec![text.to_owned()];
            Ok(Some(Reply { words, says_it_is_right: text == "right", next }))
        });
        (found.unwrap(), games)
    }

    #[test]
    fn hints_in_any_words_lead_to_every_secret() {
        for secret in 1..=100 {
            let plain = |guess: i64| match guess.cmp(&secret) {
                Ordering::Less => ("chini", true),
                Ordering::Equal => ("sawa", false),
                Ordering::Greater => ("juu", true),
            };
            let (number, games) = found(100, &[], plain);
            assert!(number == Some(secret) && games <= 11, "{secret}: {number:?} in {games}");
            let is_close = |guess: i64| guess.abs_diff(secret) == 1;
            let warm = |guess| if is_close(guess) { ("karibu", true) } else { plain(guess) };
            assert_eq!(found(100, &[], warm).0, Some(secret));
        }
    }

    #[test]
    fn with_no_hints_the_source_and_a_short_range_are_tried() {
        let game = |secret| move |guess| (if guess == secret { "right" } else { "no" }, false);
        assert_eq!(found(10, &[], game(7)).0, Some(7));
        assert_eq!(found(100, &[3, 4500], game(4500)).0, Some(4500));
        assert_eq!(found(100, &[3], game(45)).0, None);
    }

    #[test]
    fn replies_that_never_settle_do_not_hold_the_search_up() {
        let babble = |guess: i64| {
            (["a", "b", "c", "d", "e", "f", "g"][guess.count_ones() as usize % 7], true)
        };
        assert_eq!(
            found(1 << 40, &[], |guess| if guess == 1 { ("low", true) } else { babble(guess) }).0,
            None
        );
    }

    #[test]
    fn no_secret_is_found_in_a_game_that_is_quit_or_always_won() {
        assert_eq!(found(100, &[0], |guess| ("no", guess != 0)).0, None);
        assert_eq!(found(100, &[5], |_| ("right", false)).0, None);
    }
}
