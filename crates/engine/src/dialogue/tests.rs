//! How a question is recognised and answered. Whole dialogues are tested in `execute`.

use super::fake::{asks, asks_at};
use super::{Likeness, Question};
use crate::lab::Vocabulary;

fn vocabulary() -> Vocabulary {
    Vocabulary::new(&Default::default()).unwrap()
}

fn worded(text: &str) -> Question {
    Question::in_reply(&asks(text))
}

fn at(line: u32, text: &str) -> Question {
    Question::in_reply(&asks_at(line, text))
}

#[test]
fn only_a_short_prompt_on_the_cursors_line_takes_in_the_line_above() {
    let are_same = |prompt: &str| {
        worded(&format!("Which colour?\n{prompt}"))
            .is_among([&worded(&format!("Play again?\n{prompt}"))])
    };
    assert!(!are_same("Type a b c d here: "));
    assert!(are_same("Please type your answer here: "));
    assert!(are_same("Type here:\n"));
}

#[test]
fn questions_are_alike_by_their_line_their_words_or_their_cursor() {
    for (one, other, likeness) in [
        (at(1, "Name: "), at(1, "Hello\nName: "), Likeness::Certain),
        (worded("Name: "), at(1, "Name: "), Likeness::Certain),
        (at(1, "Name: "), at(2, "Name: "), Likeness::Likely),
        (at(1, "Name: "), at(1, "Your move: "), Likeness::Likely),
        (worded("Name: "), worded("Well?\nName: "), Likeness::Possible),
        (worded("Again?\nYou: "), worded("Which?\nYou: "), Likeness::SamePrompt),
        (at(1, "Weiter\n... "), at(2, "Gut gemacht\n... "), Likeness::SameCursor),
        (at(1, "Weiter\n... "), at(2, "Gut gemacht\n> "), Likeness::Different),
    ] {
        assert_eq!([one.likeness(&other), other.likeness(&one)], [likeness; 2], "{other:?}");
    }
}

#[test]
fn a_pause_is_passed_and_a_wish_confirmed_unless_enter_would_mean_another_game() {
    for (text, answer) in [
        ("Press Enter to go on", Some("")),
        ("Are you sure? ", Some("y")),
        ("Press Enter to go on, or q to quit", None),
        ("Your move: ", None),
    ] {
        assert_eq!(worded(text).way_on(&vocabulary()), answer, "{text}");
    }
}

#[test]
fn the_first_answer_before_play_suits_the_question() {
    for (text, answer) in [
        ("Skip the rules? (n/y) ", "y"),
        ("Press Enter to begin", ""),
        ("How many players? ", "2"),
        ("Your name (first/last): ", "Student"),
        ("Pick a letter: ", "b"),
        ("Which level (easy/hard)? ", "easy"),
    ] {
        assert_eq!(worded(text).ways_in(&vocabulary(), &[])[0], answer, "{text}");
    }
}

#[test]
fn the_first_way_out_is_the_refusal_that_the_question_offers() {
    let offer = worded("1) Old menu\nPlay again? (yes/no) ");
    assert_eq!(offer.ways_out(&vocabulary())[0], "no");
    let invites = |answer| offer.invites(answer, &vocabulary());
    assert_eq!(["yes", "n", "1", ""].map(invites), [true, true, false, false]);
    let one_choice = worded("1) Old menu\nType (r) for more: ");
    assert!(one_choice.invites("r", &vocabulary()) && !one_choice.invites("1", &vocabulary()));
}

#[test]
fn only_a_yes_or_a_no_to_another_game_is_no_move() {
    for (text, entry, is_no_move) in [
        ("Play again? (y/n) ", "Y", true),
        ("Play again? (y/n) ", "rock", false),
        ("Another card? (y/n) ", "y", false),
        ("Name a letter to play again: ", "y", false),
    ] {
        assert_eq!(
            worded(text).only_offers_another_game(&vocabulary())
                && Question::is_yes_or_no(entry, &vocabulary()),
            is_no_move,
            "{text}"
        );
    }
}
