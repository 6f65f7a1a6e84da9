use itertools::Itertools;

use super::*;
use crate::execute::launch::run_seed;
use crate::execute::tally::{Checked, Tally};
use crate::execute::{Failure, Played};
use crate::judge::Fault;
use crate::runner::{Launch, Limits};

fn of_steps(fake: &Fake, steps: &str) -> Outcome {
    outcome(fake, "", &format!("steps: [{steps}]"))
}

fn launch(lab_keys: &str, start: &str) -> Launch {
    let outcome = outcome(&parrot(), lab_keys, &format!("steps: [start: {{{start}}}, asks]"));
    (*outcome.played.launch.unwrap()).clone()
}

#[test]
fn a_fixture_ends_in_one_line_end_unless_it_is_empty_or_the_case_says_otherwise() {
    let content = |start| {
        let launch = launch("fixtures: {words: {path: words.txt, holds: [a, b]}}", start);
        launch.fixtures[0].content.to_string()
    };
    assert_eq!(content(""), "a\nb\n");
    assert_eq!(content("no_final_newline: true"), "a\nb");
    assert_eq!(content(r#"fixtures: {words: "c\n"}"#), "c\n");
    assert_eq!(content("fixtures: {words: ''}"), "");
}

#[test]
fn a_runs_limits_outrank_the_labs() {
    let limits =
        launch("limits: {cpu_seconds: 7, memory_mb: 99}", "limits: {memory_mb: 77, output_kb: 9}")
            .limits;
    assert_eq!(
        limits,
        Limits { cpu_seconds: 7.0, memory_mb: 77, output_kb: 9, ..Limits::default() }
    );
}

#[test]
fn a_case_that_needs_python_does_not_apply_to_the_reference() {
    for start in ["import: true", "call: f()", "file: a.py"] {
        assert!(of_steps(&parrot(), &format!("start: {{{start}}}, asks")).inapplicable, "{start}");
    }
}

#[test]
fn one_message_serves_for_every_refusal() {
    let strict = Fake::new(|seen| match seen.lines().last() {
        Some(&"bad") => asks("That will not do.\nNext one please: "),
        _ => asks("Next one please: "),
    });
    assert_eq!(verdict(&strict, "send: [a, bad], rejected, send: [b, bad], rejected"), "pass");
    assert_eq!(verdict(&strict, "send: bad, rejected, send: a, rejected"), "fail");
}

#[test]
fn checks_are_given_their_filled_in_values() {
    for (check, due) in [
        ("spelled: {text: '{{ word }}', called: it}", "pass"),
        ("spelled: {text: '{{ word }}s', called: it}", "fail"),
        ("anagram: {of: mulp}", "pass"),
        ("masked: {word: '{{ word }}', shown: '{{ word }}'}", "pass"),
        ("masked: {word: '{{ word }}', shown: p}", "fail"),
        ("lists: {words: [pear], called: it}", "pass"),
    ] {
        assert_eq!(
            verdict(&parrot(), &format!("let: {{word: plum}}, send: [pear, plum], {check}")),
            due,
            "{check}"
        );
    }
    let barred = "send: [pear, plum], lists: {words: [pear], not: [plum], called: it}";
    assert_ne!(verdict(&parrot(), barred), "pass");
}

#[test]
fn a_failure_ends_at_the_turn_that_went_wrong() {
    let steps = "send: [a, b], once: {called: the rules, words: 30, about: game_rules}";
    assert_eq!(of_steps(&parrot(), steps).failure.unwrap().played.turns.len(), 1);
}

#[test]
fn an_ending_must_differ_from_its_opposite() {
    let ending = |of_b: &'static str, unlike: &str| {
        let fake = Fake::new(move |seen| match seen.lines()[..] {
            [] => asks("Go: "),
            ["a"] => exits("So ist es eben"),
            _ => exits(of_b),
        });
        verdict(
            &fake,
            &format!("send: a, announces: {{that: it is won, is: player_wins, unlike: {unlike}}}"),
        )
    };
    assert_eq!(ending("So ist es eben", "other"), "fail");
    assert_eq!(ending("Leider verloren", "other"), "review");
    assert_eq!(ending("So ist es eben", "guessed"), "review");
}

#[test]
fn a_doubt_about_an_ending_quotes_its_last_lines() {
    let fake = Fake::new(|seen| match seen.typed.len() {
        0 => asks("Your move: "),
        1 => asks("one\ntwo\nthree\nWhich word was it? "),
        _ => exits(""),
    });
    assert_eq!(of_steps(&fake, "send: a, ends").doubts[0].quote, "two\nthree\nWhich word was it?");
}

#[test]
fn progress_counts_a_doubt_for_half() {
    let steps = format!("asks, asks, asks, {UNSURE}, send: a, {UNSURE}, {UNSURE}, ends");
    assert_eq!(of_steps(&parrot(), &steps).checks_held, 4.5);
}

#[test]
fn a_person_is_asked_each_question_about_one_quote() {
    let asked = |steps: &str| of_steps(&parrot(), &format!("{UNSURE}, {steps}")).doubts.len();
    assert_eq!([asked("review: {question: Is it kind?}"), asked(UNSURE)], [2, 1]);
}

#[test]
fn the_first_crash_is_kept_unless_it_rests_on_a_guess() {
    let crash_after = |line| format!("not: {{holds: [send: [{line}, boom], asks], otherwise: X}}");
    let outcome = of_steps(&parrot(), &format!("{}, {}", crash_after("a"), crash_after("b")));
    assert_eq!(outcome.crash.unwrap().played.turns[1].typed(), Some("a"));
    let guessed = format!("if: {{holds: [{UNSURE}], then: [{}], else: [ends]}}", crash_after("a"));
    let outcome = of_steps(&parrot(), &guessed);
    assert_eq!((verdict_of(&outcome), outcome.crash.is_some()), ("review", false));
}

#[test]
fn a_check_that_partly_held_counts_for_that_part() {
    let mut tally = Tally::default();
    let failure = Failure { fault: Fault::new("Wrong."), played: Played::default() };
    tally.count(Checked::Failed { failure, share: 0.5 });
    tally.count(Checked::Held);
    assert_eq!(tally.share(true), 0.75);
}

#[test]
fn runs_get_seeds_that_differ() {
    assert!((0..1000).map(|chance| run_seed(1, chance)).all_unique());
}

#[test]
fn letters_that_may_be_either_of_two_words_end_as_no_pass_or_fail() {
    let fake = Fake::new(|_| asks("Letters: zbelda\nBeware of danger.\nYour word: "));
    let steps = |holds| {
        format!(
            "spelled: {{text: [blazed, ranged], any_order: true, as: order}}, \
             that: {{holds: \"{{{{ {holds} }}}}\", otherwise: No.}}"
        )
    };
    assert_eq!(verdict(&fake, &steps("order == 'zbelda'")), "review");
    assert_eq!(verdict(&fake, &steps("order == 'danger'")), "review");
    assert_eq!(verdict(&fake, &steps("order == 'credit'")), "fail");
    assert_eq!(verdict(&fake, &steps("order")), "pass");
}
