//! Reads the result of a first round from a score, such as "You 0, Computer 1".

use itertools::Itertools;

use crate::judge::meaning::lines_of_the_game;
use crate::lab::Vocabulary;
use crate::lab::vocabulary::{glossed, grammar};
use crate::transcript::Turn;
use crate::transcript::echo::{Picks, runs};

/// The topics that give a number to the player or to the computer, the surest first.
const LABELS: [[&str; 2]; 2] = [["player", "computer"], ["players_count", "computers_count"]];

/// The result in words. It is empty unless each side has one number, and those could follow one round.
pub fn as_a_result(turn: &Turn, picks: &Picks, vocabulary: &Vocabulary) -> String {
    let [user, computer, _] = grammar("sides") else { return String::new() };
    let english = glossed(&lines_of_the_game(turn).map(|line| line.text).join("\n"));
    let is_a_thing =
        |word: &String| picks.names_the_players(word) || picks.names_the_programs(word);
    let is_of_a_throw =
        |line: &str| runs(line).iter().any(is_a_thing) || vocabulary.speaks_of("chose_a_key", line);
    let lines = english.lines().filter(|line| !is_of_a_throw(line));
    let counts = lines.flat_map(|line| counts(line, vocabulary)).unique().sorted();
    match counts.collect_vec()[..] {
        [(0, 0), (1, 0)] | [(0, 1), (1, 1)] => "tie".to_owned(),
        [(0, _), (1, 0)] => format!("{user} wins"),
        [(0, 0), (1, _)] => format!("{computer} wins"),
        _ => String::new(),
    }
}

/// Each number that is a side's, after 0 for the player or 1 for the computer.
fn counts(line: &str, vocabulary: &Vocabulary) -> Vec<(usize, u32)> {
    let signs = line.chars().collect_vec();
    let parts = signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let parts = parts.map(String::from_iter).collect_vec();
    let side = |label: &String| {
        LABELS.iter().find_map(|topics| {
            let mut sides = topics.iter().positions(|topic| vocabulary.speaks_of(topic, label));
            sides.next().filter(|_| sides.next().is_none())
        })
    };
    let count = |(at, part): (usize, &String)| {
        let number = part.parse().ok()?;
        // In "You 1 - 0 Computer" and "1 wins, 0 losses", a label follows its number.
        let before = at.checked_sub(1).map(|before| &parts[before]);
        let follows = parts[0].parse::<u32>().is_ok()
            || before.is_some_and(|text| !text.contains(char::is_alphabetic));
        Some((side(if follows { parts.get(at + 1)? } else { before? })?, number))
    };
    parts.iter().enumerate().filter_map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;

    #[test]
    fn a_score_tells_a_result_only_if_one_round_could_have_led_to_it() {
        let picks = Picks { players: Some("rock".into()), programs: Some("paper".into()) };
        for (reply, result) in [
            ("Your points: 0\nBot points: 1\nRound 2", "computer wins"),
            ("Round 1: You 10 - 0 Computer", "user wins"),
            ("Computer wins: 0, your wins: 0", "tie"),
            ("1 wins, 0 losses, 0 ties", "user wins"),
            ("Jugador 0 | Ordenador 1", "computer wins"),
            ("Computer picked 2\nYou: 1\nComputer: 0", "user wins"),
            ("You: 1 (rock)\nComputer: 0 (paper)", ""),
            ("You: 1\nComputer: 2", ""),
            ("Score: 1", ""),
        ] {
            let turns = Turn::dialogue(&[("", "Throw: "), ("rock", reply)]);
            assert_eq!(as_a_result(&turns[1], &picks, built_in_vocabulary()), result, "{reply}");
        }
    }
}
