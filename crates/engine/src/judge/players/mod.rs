//! Judges what a game for two says of whose turn it is and of who won, whatever it calls them.

mod called;
mod marks;
mod names;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::ops::Range;

use itertools::Itertools;

use super::meaning::{
    CLAUSE_ENDS, EarlierMessages, Message, Said, Statement, Strength, Verdict, is_news,
    lines_of_the_game,
};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::lab::vocabulary::{folded, grammar};
use crate::transcript::Turn;
use crate::transcript::echo::{Echo, Picks};
use crate::transcript::lines::{Familiar, Line, Novelty, lines_of, worded_lines};
use names::Names;

const PLAYERS: [&str; 2] = ["the player who moved first", "the player who moved second"];

/// `due` is 0 for the player who moved first, and 1 for the other.
pub fn turn(turns: &[Turn], due: usize, vocabulary: &Vocabulary) -> Finding {
    let (names, now) = (Names::learnt_from(turns, vocabulary), &turns[turns.len() - 1]);
    let question = format!("Does this say that it is the turn of {}?", PLAYERS[due]);
    let fault = |what: &str, cause: &str| {
        Fault::new(format!("{}, your program {what}", now.when()))
            .expected(format!("It is the turn of {}.", PLAYERS[due]))
            .cause(cause)
            .asked_in(now)
    };
    let calls = names.calls(now);
    let called = calls.iter().find_map(|call| {
        let players = call.mentions.iter().filter_map(|mention| names.player(mention));
        Some((call.line, players.unique().exactly_one().ok()?))
    });
    let nothing_typed = HashSet::new();
    let before = Familiar::of(&turns[..turns.len() - 1], &nothing_typed);
    let is_familiar = |line: &Line| before.novelty(line) <= Novelty::Copied;
    match called {
        Some((_, player)) if player == due => Finding::Holds,
        // A new kind of line may report the last move, and not call for the next.
        Some((text, _)) if lines_of(now).any(|line| line.text == text && is_familiar(&line)) => {
            let what = format!("called on the wrong player: `{}`", clip(text));
            fault(&what, "Calls on the wrong player").reading(question, text).into()
        }
        _ if names.mentions(&folded(now.text())).is_empty() && only_repeats(turns) => {
            fault("did not say whose turn it is.", "Does not say whose turn it is").into()
        }
        _ => Finding::unsure(
            question,
            &worded_lines(now.text()).collect_vec().into_iter().tail(3).join("\n"),
        ),
    }
}

/// Whether the last reply has only lines of earlier ones, but for the entries that it shows.
fn only_repeats(turns: &[Turn]) -> bool {
    let entries = turns.iter().filter_map(Turn::typed).map(folded).collect_vec();
    let joined = entries.concat();
    let without_entries = |line: &str| {
        let line = folded(line);
        let parts = line.split(|c: char| !c.is_alphanumeric());
        let is_entry =
            |part: &str| joined.starts_with(part) || entries.iter().any(|entry| entry == part);
        parts.filter(|part| !is_entry(part)).join(" ")
    };
    let [earlier @ .., now] = turns else { return false };
    let known: HashSet<String> =
        earlier.iter().flat_map(|turn| turn.text().lines()).map(without_entries).collect();
    let is_known = |line: String| line.is_empty() || known.contains(&line);
    !earlier.is_empty() && now.text().lines().map(without_entries).all(is_known)
}

pub fn won(
    turns: &[Turn],
    due: usize,
    said: &mut EarlierMessages,
    vocabulary: &Vocabulary,
) -> Finding {
    let [earlier @ .., now] = turns else { return Finding::Holds };
    let (names, nothing_typed) = (Names::learnt_from(turns, vocabulary), HashSet::new());
    let before = Familiar::of(earlier, &nothing_typed);
    let news = lines_of_the_game(now).filter(|line| is_news(line, &before, vocabulary)).collect();
    let topics = ["player_wins", "computer_wins", "tie"];
    // Only one thing is announced, so a name and a verb belong together wherever they stand.
    let as_one_clause = |english: &str| {
        let words = english.split(|c: char| c.is_whitespace() || CLAUSE_ENDS.contains(&c));
        let mut line = words.map(|word| names.set_apart(word)).join(" ");
        // In "2 wins", a number that stands alone is the player's.
        let number = line.split(' ').filter(|word| word.contains(char::is_numeric)).exactly_one();
        if let Ok(number @ ("1" | "2")) = number
            && names.mentions(&line).is_empty()
        {
            line = line.replace(number, &format!("p{number}"));
        }
        retold(&line, &names.in_their_order(), due, names.last_to_move(turns), vocabulary)
    };
    let retell = |line: &str| retold(line, &names, due, None, vocabulary);
    let message =
        Message::retold(now, news, &topics, vocabulary, retell).or_reworded(as_one_clause);
    let that = format!("that {} won", PLAYERS[due]);
    // "You win" is true whoever has just moved.
    let text = message.text();
    let echo = Echo::of(&text, "", &Picks::default());
    let serves_for_both = message.strength() < Some(Strength::Usual)
        && !vocabulary.hints_at("player_wins", message.english())
        && !text.is_empty()
        && !vocabulary.speaks_of("player", message.english())
        && said.contains(&Said::unread(echo.clone(), PLAYERS[1 - due]));
    let serves_for_a_draw = said.iter().any(|Said { echo: other, meant, .. }| {
        meant == "tie" && other.words().next().is_some() && other.says_no_more_than(&echo)
    });
    said.insert(Said::unread(echo, PLAYERS[due]));
    // A program that singles out the player who has just made the winning move says that they won.
    let is_only_named = || {
        let new = message.lines.iter().filter(|line| before.novelty(line) == Novelty::New);
        let named = new.filter(|line| !vocabulary.speaks_of("request", line.text));
        let named = named.flat_map(|line| names.mentions(&folded(line.text)));
        matches!(message.verdict(0, Silence::Review), Verdict::Unknown)
            && !message.favours_another_than(0)
            && names.last_to_move(turns) == Some(due)
            && named.filter_map(|it| names.player(&it)).all_equal_value() == Ok(due)
            && message.may_bring_good_news()
            && !["whose_turn", "not_a_result"]
                .iter()
                .any(|it| vocabulary.speaks_of(it, message.english()))
    };
    // A tally may name a draw too, but beside the players or above its numbers.
    let is_a_result = |(topic, said): &(usize, &Statement)| {
        let line = message.lines[said.line];
        topics[*topic] == "tie"
            && names.mentions(&folded(line.text)).is_empty()
            && !lines_of(now).skip(line.index).any(|line| line.text.contains(char::is_numeric))
    };
    // The same words with the other player in them, and no number, are no tally.
    let is_said_of_both = |(_, said): &(usize, &Statement)| {
        let swapped = retold(message.lines[said.line].text, &names, 1 - due, None, vocabulary);
        !swapped.contains(char::is_numeric)
            && message.lines.iter().any(|line| {
                retell(line.text) == swapped && line.index != message.lines[said.line].index
            })
    };
    match message.contradictions(0).find(|it| is_a_result(it) || is_said_of_both(it)) {
        Some((_, said)) => {
            let what =
                format!("announced the winner, and also said `{}`", clip(message.quote(said)));
            let fault = message.misread(&that, &what, "Announces two results");
            message.printed(fault, said).into()
        }
        None if serves_for_a_draw => {
            let what = "said what it says when the game is a draw.";
            message.misread(&that, what, "Announces a draw when a player has won").into()
        }
        None if serves_for_both => {
            let what = "said just what it says when the other player wins.";
            message.misread(&that, what, "Does not say who won").into()
        }
        None if is_only_named() => Finding::Holds,
        None => message.unless_a_banner(earlier, &that, message.announces(&that, Silence::Review)),
    }
}

/// The line as a game against the computer would put it, with the due winner as the user.
/// The vocabulary for such games can then read it. `you` is whom it speaks to, unless it names a player.
fn retold(
    line: &str,
    names: &Names,
    winner: usize,
    you: Option<usize>,
    vocabulary: &Vocabulary,
) -> String {
    let [user, computer, someone] = grammar("sides") else { return String::new() };
    let line = folded(line).replace(['(', ')', '[', ']', '"'], " ");
    let side = |player| match player {
        Some(player) if player == winner => user,
        Some(_) => computer,
        None => someone,
    };
    let mentions = names.mentions(&line);
    // In "Robin (X) wins", the mark is Robin's.
    let just_named = |at: &Range<usize>| {
        let before = mentions.iter().rfind(|mention| mention.at.end <= at.start)?;
        names.player(before).filter(|_| line[before.at.end..at.start].trim().is_empty())
    };
    let named = mentions.iter().map(|mention| {
        (mention.at.clone(), side(names.player(mention).or_else(|| just_named(&mention.at))))
    });
    // In "Player 1, you win", `you` is the player who has just been addressed.
    let addressed = |at: &Range<usize>| {
        let before = mentions.iter().rfind(|mention| mention.at.end <= at.start)?;
        let gap = &line[before.at.end..at.start];
        let is_adjacent =
            !gap.contains(char::is_alphanumeric) || vocabulary.hints_at("player_wins", gap);
        names.player(before).filter(|_| is_adjacent)
    };
    // In "You won, Player 1", it is the one who is addressed next.
    let addressed_next = |at: &Range<usize>| {
        let after = mentions.iter().exactly_one().ok().filter(|it| at.end <= it.at.start)?;
        let gap = &line[at.start..after.at.start];
        names.player(after).filter(|_| vocabulary.speaks_of("tells_you_the_result", gap))
    };
    let you = you.filter(|_| mentions.is_empty());
    let spoken_to =
        |at: &Range<usize>| you.filter(|_| vocabulary.speaks_of("you", &line[at.clone()]));
    let players = vocabulary.find("player", &line).into_iter();
    let players = players
        .map(|at| (at.clone(), side(addressed(&at).or(addressed_next(&at)).or(spoken_to(&at)))));
    let others = vocabulary.find("computer", &line).into_iter().map(|at| (at, someone));
    let (mut retold, mut done) = (String::new(), 0);
    for (at, word) in named.chain(players).chain(others).sorted_by_key(|(at, _)| at.start) {
        if at.start >= done {
            // A name may be printed with no space after it, as in `Robinwins`.
            let gap = if line[at.end..].starts_with(char::is_alphabetic) { " " } else { "" };
            retold.extend([&line[done..at.start], word, gap]);
            done = at.end;
        }
    }
    // A bare "Winner!" would be taken to speak to the user.
    let with_a_subject = |sentence: &str| {
        let has_a_side = [user, computer].iter().any(|side| sentence.contains(*side));
        let needs_none = has_a_side || !sentence.contains(char::is_alphabetic);
        if needs_none { sentence.to_owned() } else { format!(" {someone} {sentence}") }
    };
    let sentences =
        (retold + &line[done..]).split_inclusive(['.', '!']).map(with_a_subject).join("");
    sentences.split_whitespace().join(" ")
}
