use serde_json::{Value, json};

use super::*;
use crate::judge::built_in_vocabulary;
use crate::transcript::Turn;

fn draw(line: u32, outcomes: Outcomes) -> Draw {
    let (origin, function) = (Some(Origin::at(&[line])), "randint".to_owned());
    Draw { ordinal: 0, origin, function, outcomes, gave: Value::Null, pick: None }
}

fn integers(first: i64, last: i64) -> Draw {
    draw(1, Outcomes::Integers { first, step: 1, count: (last - first + 1) as u64 })
}

fn items(line: u32, items: &[&str]) -> Draw {
    let count = items.len() as u64;
    draw(line, Outcomes::Items { count, items: items.iter().map(|item| json!(item)).collect() })
}

fn secret() -> Sought<'static> {
    Sought { called: "the secret", choices: Choices::Numbers(1..=100), keys: Vec::new() }
}

fn throw() -> Sought<'static> {
    let choices = ["rock", "paper", "scissors"].map(String::from).to_vec();
    Sought { called: "the throw", choices: Choices::Items(choices), keys: Vec::new() }
}

/// Under each reading, the pick that gives the choice at this index.
fn picks(sought: &Sought, draws: &[Draw], index: u64) -> Vec<Option<Pick>> {
    let pick = |reading: Reading| reading.pick(sought, reading.draws_in(draws)[0], index).ok();
    readings(sought, draws).0.into_iter().map(pick).collect()
}

#[test]
fn a_draw_of_the_thing_itself_has_one_reading_whatever_else_is_drawn() {
    let taunts = items(9, &["Rock on!", "Boo", "Hm"]);
    assert_eq!(picks(&secret(), &[taunts.clone(), integers(1, 100)], 6), [Some(Pick::Index(6))]);
    for own in [["Scissors!", "Rock!", "Paper!"], ["s", "r", "p"]] {
        assert_eq!(picks(&throw(), &[taunts.clone(), items(2, &own)], 0), [Some(Pick::Index(1))]);
    }
}

#[test]
fn a_number_from_zero_may_be_the_secret_or_one_less() {
    assert_eq!(picks(&secret(), &[integers(0, 99)], 6), [7, 6].map(|at| Some(Pick::Index(at))));
    assert_eq!(picks(&secret(), &[integers(0, 99)], 99), [None, Some(Pick::Index(99))]);
}

#[test]
fn a_fraction_is_aimed_at_the_middle_of_its_share_counted_from_one_or_from_zero() {
    let fraction = draw(1, Outcomes::Interval { low: 0.0, high: 1.0 });
    assert_eq!(picks(&secret(), &[fraction], 6), [0.065, 0.075].map(|it| Some(Pick::Fraction(it))));
}

#[test]
fn numbers_may_stand_for_three_things_in_any_order() {
    let found = picks(&throw(), &[integers(1, 3)], 0);
    assert_eq!(found, [0, 0, 1, 1, 2, 2].map(|at| Some(Pick::Index(at))));
}

#[test]
fn a_wrong_range_is_named_and_a_shifted_one_is_not_judged_unplayed() {
    let told = |draw: Draw, is_played| {
        let found = readings(&secret(), std::slice::from_ref(&draw)).0;
        found.last().unwrap().range(&secret(), &draw, is_played).told()
    };
    assert_eq!(told(integers(1, 100), false), "holds");
    assert_eq!(told(integers(0, 100), true), "Your program draws a number from 0 to 100.");
    assert_eq!(told(integers(1, 99), true), "Your program draws a number from 1 to 99.");
    assert_eq!(told(integers(0, 99), true), "holds");
    assert!(told(integers(0, 99), false).starts_with("review"));
}

#[test]
fn a_program_is_only_said_not_to_draw_when_nothing_that_it_drew_could_serve() {
    let told = |sought, draws: &[Draw]| none_fits(&sought, draws).map(|fault| fault.message);
    assert_eq!(told(secret(), &[]).unwrap(), "Your program has drawn nothing at random by now.");
    assert!(told(secret(), &[items(1, &["Hi", "Ho"])]).unwrap().contains("only draws among 2"));
    assert_eq!(told(secret(), &[draw(1, Outcomes::Unsteerable)]), None);
    assert_eq!(told(throw(), &[integers(1, 300)]), None);
    assert!(!readings(&secret(), &[integers(0, 9), integers(0, 9)]).1);
}

#[test]
fn a_large_number_may_be_cut_down_by_remainder_or_by_share() {
    let found = picks(&throw(), &[integers(0, 999_999)], 1);
    assert_eq!((found[0], found[6]), (Some(Pick::Index(1)), Some(Pick::Fraction(0.5))));
    assert!(!readings(&secret(), &[integers(0, 999_999)]).1);
}

#[test]
fn one_thing_under_another_name_is_known_by_the_others() {
    let drawn = [items(1, &["paper", "stone", "scissors"])];
    assert_eq!(picks(&throw(), &drawn, 0), [Some(Pick::Index(1))]);
    assert_eq!(picks(&throw(), &[items(1, &["paper", "paper", "scissors"])], 0), [None]);
}

#[test]
fn the_range_of_an_unseen_draw_is_the_one_that_the_program_states() {
    let told = |opening| {
        let turns = Turn::dialogue(&[("", opening)]);
        let vocabulary = built_in_vocabulary();
        let (finding, range) = unseen::stated_range(&secret(), &(1..=100), &turns[0], vocabulary);
        (finding.told(), *range.end())
    };
    assert_eq!(told("You have 1-7 tries. Go: "), ("holds".to_owned(), 100));
    assert_eq!(
        told("Guess (1-10): "),
        ("Your program asks for a number from 1 to 10.".to_owned(), 10)
    );
    assert!(told("A number between 0 and 101: ").0.starts_with("review"));
}

#[test]
fn an_unseen_throw_is_the_one_in_the_reply_that_is_not_the_players() {
    for (reply, shown) in [
        ("You: rock\nMe: Scissor", Some(2)),
        ("You chose r\nComputer chose p", Some(1)),
        ("Computer chose rock", Some(0)),
        ("You chose rock\nYou lose", None),
        ("You have rock and the computer has shears", None),
        ("Rock, paper, scissors, shoot!\nIt's", None),
    ] {
        let reply = format!("{reply}\nGo: ");
        let turns = Turn::dialogue(&[("", "Go: "), ("r", &reply)]);
        let vocabulary = built_in_vocabulary();
        assert_eq!(Things::of(&throw(), vocabulary).drawn(&turns, Some(0)), shown, "{reply}");
    }
}

#[test]
fn a_letter_names_the_throw_that_the_player_types_it_for() {
    let turns = Turn::dialogue(&[("", "Go: "), ("p", "Computer chose s\nGo: ")]);
    let sought = Sought { keys: ["s", "p", "z"].map(String::from).into(), ..throw() };
    let things = Things::of(&sought, built_in_vocabulary());
    assert_eq!(things.drawn(&turns, Some(1)), Some(0));
}

#[test]
fn a_number_is_a_thing_only_where_the_computer_is_said_to_choose_it() {
    let sought = Sought { keys: ["1", "2", "3"].map(String::from).into(), ..throw() };
    let things = Things::of(&sought, built_in_vocabulary());
    let drawn = |reply| things.drawn(&Turn::dialogue(&[("", "> "), ("1", reply)]), Some(0));
    assert_eq!(drawn("You picked 1 and the computer picked 3"), Some(2));
    assert_eq!(drawn("Computer chose 1 (paper)"), Some(1));
    assert_eq!(drawn("Computer: 2 points"), None);
}

#[test]
fn one_reply_to_every_round_is_a_fault_that_names_the_entries() {
    let fault = |replies: [&str; 2]| {
        let round = |(players, reply): (u64, &str)| rounds::Round {
            players,
            programs: None,
            is_a_tie: false,
            is_refused: false,
            entry: players.to_string(),
            reply: reply.to_owned(),
        };
        rounds::all_alike(&(0..).zip(replies).map(round).collect_vec()).map(|it| it.message)
    };
    assert!(fault(["Bye", "Bye"]).unwrap().ends_with("each of `0`, `1`."));
    assert_eq!(fault(["Bye", "Ha\nBye"]), None);
}

#[test]
fn a_draw_is_shown_by_any_sign_that_comes_only_with_it() {
    let told = |reply: fn(usize, usize, &str) -> String| {
        let round = |(players, programs): (usize, usize)| rounds::Round {
            players: players as u64,
            programs: Some(programs as u64),
            is_a_tie: players == programs,
            is_refused: false,
            entry: players.to_string(),
            reply: reply(players, programs, ["Even", "Ha", "Oh"][(3 + programs - players) % 3]),
        };
        let table = (0..3).cartesian_product(0..3).map(round).collect_vec();
        rounds::shown(&throw(), &table, Some(1), &table[1].reply).told()
    };
    const SIGNS: [&str; 3] = ["()", "[]", "8<"];
    assert_eq!(told(|mine, its, end| format!("{} {} {end}", SIGNS[mine], SIGNS[its])), "holds");
    assert!(told(|mine, _, end| format!("You had {mine}. {end}")).contains("does not show"));
    assert!(told(|mine, _, end| format!("{} {end}", SIGNS[mine])).starts_with("review"));
}
