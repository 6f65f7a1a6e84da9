use super::*;
use crate::transcript::{Draw, Origin, Outcomes, Pick};

/// Draws a greeting among `count` and then a number from `first`, adds `shift`, and takes guesses.
fn guessing(first: i64, count: u64, shift: i64) -> Fake {
    with_habit(first, count, shift, Habit::Plain)
}

#[derive(Clone, Copy, PartialEq)]
enum Habit {
    Plain,
    DrawsLate,
    ShowsTheSecret,
    RunsOn,
}

fn with_habit(first: i64, count: u64, shift: i64, habit: Habit) -> Fake {
    Fake::new(move |seen| {
        let draw = |ordinal: usize| {
            let pick =
                seen.launch.steered.by_ordinal.get(&ordinal).copied().unwrap_or(Pick::Index(3));
            let Pick::Index(index) = pick else { panic!("a whole number is drawn") };
            Draw {
                ordinal,
                origin: Some(Origin::at(&[ordinal as u32 + 1])),
                function: "randint".to_owned(),
                outcomes: Outcomes::Integers { first, step: 1, count },
                gave: (first + index as i64).into(),
                pick: Some(pick),
            }
        };
        let secret = draw(1).gave.as_i64().unwrap() + shift;
        let mut reply = match seen.typed.last() {
            Some(guess) if *guess == secret.to_string() => match habit {
                Habit::RunsOn => asks("found\nYou have 3 tries.\nGuess: "),
                _ => exits("found"),
            },
            None if habit == Habit::ShowsTheSecret => asks(&format!("{secret}\nGuess: ")),
            _ => asks("You have 3 tries.\nGuess: "),
        };
        if seen.typed.len() == usize::from(habit == Habit::DrawsLate) {
            reply.trace.draws = vec![draw(0), draw(1)];
        }
        reply
    })
}

fn secret(keys: &str) -> String {
    format!("draw: {{called: the secret, from: 1, to: 10, {keys}}}")
}

fn both_ends() -> String {
    let draw = secret("is: '{{ n }}', exact: true");
    format!(
        "for_each: {{item: n, in: [1, 10], steps: [start: {{}}, {draw}, send: '{{{{ n }}}}', ends]}}"
    )
}

#[test]
fn one_reading_of_the_draws_must_hold_for_the_whole_case() {
    assert_eq!(verdict(&guessing(1, 10, 0), &both_ends()), "pass");
    assert_eq!(verdict(&guessing(0, 10, 1), &both_ends()), "pass");
    assert_eq!(verdict(&guessing(0, 10, 0), &both_ends()), "fail");
    assert_eq!(verdict(&guessing(0, 11, 0), &both_ends()), "fail");
}

#[test]
fn a_wrong_range_costs_nothing_where_the_case_does_not_ask_about_it() {
    let steps = format!("{}, send: 7, ends", secret("is: 7"));
    assert_eq!(verdict(&guessing(0, 11, 0), &steps), "pass");
    assert_eq!(verdict(&guessing(0, 10, 0), &steps), "pass");
}

#[test]
fn a_draw_can_be_read_and_can_be_set_after_the_move() {
    let read = format!("{}, send: '{{{{ n }}}}', ends", secret("as: n"));
    assert_eq!(verdict(&guessing(0, 10, 1), &read), "pass");
    assert_eq!(
        verdict(&guessing(1, 10, 0), &format!("send: 7, {}, ends", secret("is: 7"))),
        "pass"
    );
}

#[test]
fn a_failure_says_what_was_set() {
    let steps = format!("steps: [{}, send: 8, ends]", secret("is: 7"));
    let message = outcome(&guessing(1, 10, 0), "", &steps).failure.unwrap().fault.message;
    assert!(message.ends_with("the grader made `randint` on line 1 give 7."), "{message}");
}

#[test]
fn a_program_that_draws_nothing_fails_only_the_check_on_its_range() {
    assert_eq!(verdict(&parrot(), &format!("{}, ends", secret("is: 7"))), "review");
    assert_eq!(verdict(&parrot(), &secret("is: 7, exact: true")), "fail");
    for idle in [Fake::new(|_| exits("Hello")), Fake::new(|_| asks(""))] {
        assert_eq!(verdict(&idle, &secret("is: 7")), "fail");
    }
}

#[test]
fn a_failure_under_readings_that_may_all_be_wrong_goes_to_a_person() {
    assert_eq!(
        verdict(&guessing(1, 3, 5), &format!("{}, send: 2, ends", secret("is: 2"))),
        "review"
    );
}

#[test]
fn setting_a_draw_plays_side_answers_again_too() {
    let fake = Fake::new(|seen| {
        let mut reply = asks(["Roll: ", "Your word: ", "Play again? (y/n) "][seen.typed.len() % 3]);
        let outcomes = Outcomes::Integers { first: 1, step: 1, count: 10 };
        let (origin, function) = (None, "randint".to_owned());
        let draw = Draw { ordinal: 0, origin, function, outcomes, gave: 1.into(), pick: None };
        reply.trace.draws.extend((seen.typed.len() == 4).then_some(draw));
        reply
    });
    verdict(&fake, &format!("send: go, if_asked: word, play_again, send: go, {}", secret("is: 7")));
    assert_eq!(fake.typed(), ["go,word,y,go"; 2]);
}

#[test]
fn nothing_more_is_typed_once_a_draw_that_was_set_has_ended_the_game() {
    let fake = guessing(1, 10, 0);
    verdict(&fake, &format!("send: [7, 8], {}, ends", secret("is: 7")));
    assert_eq!(fake.typed().last().unwrap(), "7");
}

#[test]
fn a_secret_is_chosen_from_the_range_that_the_program_draws_from_whenever_it_draws() {
    let play = "send: '{{ n.value }}', ends, that: {holds: '{{ n.to == 4 }}', otherwise: No.}";
    let steps = format!("{}, {play}", secret("is: 10, actual: n"));
    for habit in [Habit::Plain, Habit::DrawsLate] {
        assert_eq!(verdict(&with_habit(1, 4, 0, habit), &steps), "pass");
    }
}

#[test]
fn a_secret_is_shown_only_if_the_screen_follows_the_draw() {
    let steps = format!("{}, send: 3, ends", secret("is: 3, hidden: true"));
    assert_eq!(verdict(&with_habit(1, 10, 0, Habit::ShowsTheSecret), &steps), "fail");
    assert_eq!(verdict(&guessing(1, 10, 0), &steps), "pass");
}

#[test]
fn a_game_that_runs_on_with_the_old_draw_has_not_started_again() {
    let steps = format!("{}, send: 7, ends: {{or_starts_again: true}}", secret("is: 7"));
    assert_eq!(verdict(&with_habit(1, 10, 0, Habit::RunsOn), &steps), "fail");
}

#[test]
fn a_draw_that_serves_for_a_second_round_is_named() {
    let draw = secret("is: 7, exact: true");
    let steps = format!("steps: [{draw}, send: 1, {draw}, send: 1, {draw}]");
    let fault = outcome(&guessing(1, 10, 0), "", &steps).failure.unwrap().fault;
    assert_eq!(fault.cause.as_deref(), Some("Draws the secret only once"));
}

#[test]
fn a_draw_that_cannot_be_seen_is_read_from_the_screen_and_waited_for() {
    let hands = Fake::new(|seen| match seen.typed.first() {
        None => asks("Rock, paper or scissors? "),
        Some(_) => exits(&format!("You: rock\nMe: {}", ["paper", "rock", "scissor"][seen.run % 3])),
    });
    for wish in ["rock", "paper", "scissors"] {
        let keys = format!("among: [rock, paper, scissors], besides: rock, is: {wish}, actual: it");
        let got = format!("that: {{holds: '{{{{ it.value == \"{wish}\" }}}}', otherwise: No.}}");
        assert_eq!(
            verdict(&hands, &format!("send: r, draw: {{called: it, {keys}}}, {got}")),
            "pass"
        );
    }
}
