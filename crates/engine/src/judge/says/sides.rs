//! Retells a round against the computer, with each side under a name that the vocabulary knows.

use itertools::Itertools;

use crate::judge::draw::key_in;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::{folded, grammar, with_pictures_named};
use crate::transcript::echo::{Picks, runs};
use crate::transcript::letters::EMOJI_STYLES;

/// The text with each thing's side for its name, so that "Rock wins" says who won.
pub fn by_their_things(text: &str, picks: &Picks) -> String {
    let [user, computer, _] = grammar("sides") else { return String::new() };
    let side =
        |word: String| match (picks.names_the_players(&word), picks.names_the_programs(&word)) {
            (true, false) => user.clone(),
            (false, true) => computer.clone(),
            _ => word,
        };
    runs(text).into_iter().map(side).collect()
}

/// Each line without the two things that lead up to its verdict, as in "Rock x paper: defeat".
pub fn after_the_things(text: &str, picks: &Picks) -> String {
    let verdict = |line: &str| {
        let runs = runs(line);
        let players = runs.iter().rposition(|word| picks.names_the_players(word))?;
        let programs = runs.iter().rposition(|word| picks.names_the_programs(word))?;
        let rest = &runs[players.max(programs) + 1..];
        rest.first().filter(|gap| !gap.trim().is_empty()).map(|_| rest.concat())
    };
    text.lines().map(|line| verdict(line).unwrap_or_default()).join("\n")
}

/// The text with each side for the name that the program gives it, as in "Zed threw paper".
pub fn by_their_names(text: &str, picks: &Picks) -> String {
    let [user, computer, _] = grammar("sides") else { return String::new() };
    let of_the_player = |word: &str| picks.names_the_players(word);
    let of_the_program = |word: &str| picks.names_the_programs(word);
    let players = label(text, of_the_player, of_the_program);
    let programs = label(text, of_the_program, of_the_player);
    let names = [(name(&programs, &players), computer), (name(&players, &programs), user)];
    let names = names.into_iter().filter(|(name, _)| !name.trim().is_empty());
    names.fold(text.to_owned(), |text, (name, side)| with_whole_words_replaced(&text, &name, side))
}

/// The text with the player for "Player 1", and the computer for "Player 2".
pub fn by_their_numbers(text: &str, vocabulary: &Vocabulary) -> String {
    let sides = ["player_one", "player_two"].into_iter().zip(grammar("sides"));
    sides.fold(text.to_owned(), |mut text, (topic, side)| {
        let places = vocabulary.find(topic, &text).into_iter();
        places.rev().for_each(|at| text.replace_range(at, side));
        text
    })
}

/// The text with a name for each picture, and for the key in "Computer chose 2". They would else pass for news.
pub fn with_the_thing_named(text: &str, picks: &Picks, vocabulary: &Vocabulary) -> String {
    let Some(thing) = picks.programs.as_ref().filter(|_| picks.players.is_some()) else {
        return text.to_owned();
    };
    let mut text = with_pictures_named(&folded(text)).replace(EMOJI_STYLES, "");
    for at in vocabulary.find("chose_a_key", &text).into_iter().rev() {
        let key = at.end - key_in(&text[at.clone()]).len()..at.end;
        text.replace_range(key, &format!(" {thing}"));
    }
    text
}

/// The runs before the thing, on the first line that names it and not the other.
fn label(text: &str, is_it: impl Fn(&str) -> bool, is_other: impl Fn(&str) -> bool) -> Vec<String> {
    let before_it = |line: Vec<String>| {
        let at = line.iter().position(|word| is_it(word))?;
        let is_alone = !line.iter().any(|word| is_other(word));
        is_alone.then(|| line[..at].iter().skip_while(|run| !is_a_word(run)).cloned().collect())
    };
    text.lines().map(runs).find_map(before_it).unwrap_or_default()
}

/// The start of a label, up to its first word that the other side's label lacks.
fn name(label: &[String], other: &[String]) -> String {
    let own = label.iter().position(|run| is_a_word(run) && !other.contains(run));
    own.map(|last| label[..=last].concat()).unwrap_or_default()
}

fn with_whole_words_replaced(text: &str, name: &str, side: &str) -> String {
    let (text, name) = (runs(text), runs(name));
    let (mut rest, mut replaced) = (&text[..], Vec::new());
    while let [first, others @ ..] = rest {
        let after_the_name = rest.strip_prefix(&name[..]);
        replaced.push(if after_the_name.is_some() { side } else { first });
        rest = after_the_name.unwrap_or(others);
    }
    replaced.into_iter().join("")
}

fn is_a_word(run: &str) -> bool {
    run.starts_with(char::is_alphanumeric)
}
