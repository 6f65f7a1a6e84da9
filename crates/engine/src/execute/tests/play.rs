//! Generated play, on a game in which each word of a list scores its length once.

use itertools::Itertools;

use super::{lab, outcomes, verdict_of};
use crate::dialogue::fake::{Fake, asks, crashes, exits};
use crate::execute::Outcome;
use crate::lab::Lab;
use crate::transcript::{Reply, Stop, Turn};

const WORDS: [&str; 4] = ["head", "had", "ahead", "he"];

const CASES: [&str; 6] = [
    "play: [{deal: game, let: {found: []}},
            {move: word, pick: {word: \"{{ ['head', 'had', 'ahead', 'he'] | reject('in', found) | list }}\"},
             let: {found: '{{ found + [word] }}'}, steps: [send: '{{ word }}', expect: good]}]",
    "play: [{after: [word], steps: [expect: 'score {{ found | join | length }}']}]",
    "play: [{move: repeat, pick: {word: '{{ found }}'}, steps: [send: '{{ word }}', expect: again]}]",
    "play: [{move: shuffle, steps: [send: t, asks]}]",
    "play: [{move: quit, last: true, steps: [send: q, ends]}]",
    "play: [{after: [quit], steps: [expect: bye]}]",
];

/// A fault may change the words found, or give the reply to the last entry.
type Fault = fn(&[&str], &mut Vec<String>) -> Option<Reply>;

fn program(fault: Fault) -> Fake {
    Fake::new(move |seen| {
        let (lines, mut found) = (seen.lines(), Vec::new());
        let mut reply = asks("Your word: ");
        for (index, entry) in lines.iter().enumerate() {
            reply = match *entry {
                "q" => exits("bye"),
                word if found.iter().any(|known| known == word) => asks("again\nYour word: "),
                word if WORDS.contains(&word) => {
                    found.push(word.to_owned());
                    asks(&format!("good, score {}\nYour word: ", found.concat().len()))
                }
                _ => asks("Your word: "),
            };
            reply = fault(&lines[..=index], &mut found).unwrap_or(reply);
        }
        reply
    })
}

fn game() -> Lab {
    lab("", &CASES)
}

fn verdicts(outcomes: &[Outcome]) -> String {
    let verdict = |outcome: &Outcome| outcome.blocked_by.map_or(verdict_of(outcome), |_| "blocked");
    outcomes.iter().map(verdict).join(" ")
}

fn typed(outcome: &Outcome) -> Vec<&str> {
    outcome.failure.as_ref().unwrap().played.turns.iter().filter_map(Turn::typed).collect()
}

#[test]
fn a_right_program_meets_each_move_first_and_after_each_other_and_the_same_games_every_time() {
    let (fake, again) = (program(|_, _| None), program(|_, _| None));
    assert_eq!(verdicts(&outcomes(&fake, &game())), "pass pass pass pass pass pass");
    outcomes(&again, &game());
    assert_eq!(fake.typed(), again.typed());

    let kinds = fake.typed().into_iter().map(|game| {
        let entries = game.split(',').collect_vec();
        let kind = |(index, entry): (usize, &&str)| match *entry {
            "t" | "q" => entry.to_string(),
            _ if entries[..index].contains(entry) => "r".to_owned(),
            _ => "w".to_owned(),
        };
        format!("^{}", entries.iter().enumerate().map(kind).join(""))
    });
    let all = kinds.collect::<String>();
    for (before, after) in "^wrt".chars().cartesian_product("wrtq".chars()) {
        let pair = format!("{before}{after}");
        assert_eq!(all.contains(&pair), pair != "^r", "{pair} in {all}");
    }
    assert!(fake.typed().len() <= 11, "{:?}", fake.typed());
}

#[test]
fn a_fault_that_shows_later_is_shrunk_and_charged_to_the_move_that_caused_it() {
    let forgets = program(|lines, found| {
        found.retain(|_| lines.last() != Some(&"t"));
        None
    });
    let outcomes = outcomes(&forgets, &game());
    assert_eq!(verdicts(&outcomes), "pass pass pass fail pass pass");
    assert!(matches!(typed(&outcomes[3])[..], [_, "t", _]), "{:?}", typed(&outcomes[3]));
}

#[test]
fn two_faults_are_each_charged_once() {
    let fake = program(|lines, _| match lines {
        [.., "t"] => Some(crashes()),
        [.., "q"] => Some(exits("")),
        _ => None,
    });
    let outcomes = outcomes(&fake, &game());
    assert_eq!(verdicts(&outcomes), "pass pass pass fail pass fail");
    assert_eq!([typed(&outcomes[3]), typed(&outcomes[5])], [["t"], ["q"]]);
}

#[test]
fn a_case_beyond_a_broken_move_is_judged_where_that_move_works() {
    let sometimes =
        program(|lines, _| matches!(lines, [.., "t", "q"]).then(|| asks("Your word: ")));
    assert_eq!(verdicts(&outcomes(&sometimes, &game())), "pass pass pass pass fail pass");
    let never = program(|lines, _| matches!(lines, [.., "q"]).then(|| asks("Your word: ")));
    assert_eq!(verdicts(&outcomes(&never, &game())), "pass pass pass pass fail blocked");
}

#[test]
fn an_endless_loop_gets_its_whole_time_once() {
    let fake = program(|lines, _| lines.contains(&"t").then(|| Reply::new("", Stop::Spinning)));
    assert_eq!(verdicts(&outcomes(&fake, &game())), "pass pass pass fail pass pass");
    assert!(fake.typed().iter().filter(|game| game.ends_with('t')).count() <= 2);

    let fake = Fake::new(|_| Reply::new("", Stop::Spinning));
    assert_eq!(verdicts(&outcomes(&fake, &game())), "fail blocked blocked blocked blocked blocked");
    assert_eq!(fake.typed().len(), 1);
}

#[test]
fn a_doubt_is_asked_once_and_a_case_that_no_game_reaches_is_no_pass() {
    let unsure = "play: [{after: [word], steps: [review: {question: Is it right?}]}]";
    let unreached = "play: [{when: '{{ found | length > 9 }}', steps: [asks]}]";
    let outcomes = outcomes(&program(|_, _| None), &lab("", &[CASES[0], unsure, unreached]));
    assert_eq!(verdicts(&outcomes), "pass review review");
    assert_eq!((outcomes[1].doubts.len(), outcomes[1].doubts[0].played.turns.len()), (1, 2));
}

#[test]
fn a_hidden_case_has_no_part_in_a_visible_ones_games() {
    let hidden = format!("visibility: hidden, {}", CASES[3]);
    let outcomes = outcomes(&program(|_, _| None), &lab("", &[CASES[0], &hidden]));
    let shuffles =
        |case: usize| outcomes[case].played.turns.iter().any(|it| it.typed() == Some("t"));
    assert_eq!([shuffles(0), shuffles(1)], [false, true]);
}
