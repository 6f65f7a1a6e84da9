use super::*;
use crate::dialogue::fake::asks_at;
use crate::transcript::Reply;

/// Takes one move at line 1, and then replies by the lines typed since.
fn game(then: impl Fn(&[&str]) -> Reply + Send + Sync + 'static) -> Fake {
    Fake::new(move |seen| match seen.lines().split_first() {
        None => asks_at(1, "Your move: "),
        Some((_, later)) => then(later),
    })
}

fn ends(fake: &Fake) -> &'static str {
    verdict(fake, "send: a, ends")
}

#[test]
fn nothing_is_typed_into_a_question_that_took_a_move() {
    let reworded = game(|_| asks_at(1, "Three lives are left, so choose with care"));
    let retry = game(|_| asks_at(2, "Well done!\nYour move: "));
    let without_origins =
        Fake::new(|seen| asks(&format!("Unused {}\nNext key: ", ["abc", "bc"][seen.typed.len()])));
    for fake in [reworded, retry, without_origins] {
        assert_eq!((ends(&fake), fake.typed()), ("fail", vec!["a".to_owned()]));
    }
}

#[test]
fn a_move_question_that_turns_into_an_offer_goes_to_a_person() {
    for reply in [asks_at(1, "Play again? "), asks_at(2, "Encore une partie ?\nYour move: ")] {
        let fake = game(move |_| reply.clone());
        assert_eq!((ends(&fake), fake.typed().len()), ("review", 1));
    }
}

#[test]
fn an_offer_is_declined_in_the_way_that_it_asks_for() {
    for (offer, way_out) in [
        ("Play again? (yes/no) ", "no"),
        ("1) New game\n2) Leave\n> ", "2"),
        ("Once more?\n7: Another game\n8: Leave\n9: Help\n", "8"),
        ("Press 'r' for a new game and '#' to leave ", "#"),
        ("Play again? (oui/non) ", "non"),
        ("Press Enter to close", ""),
        ("Play again?\nYour move: ", "n"),
    ] {
        let fake = game(move |typed| match typed.last() {
            Some(last) if *last == way_out => exits("Bye"),
            _ => asks_at(2, offer),
        });
        assert_eq!((ends(&fake), fake.typed().len()), ("pass", 1), "{offer}");
    }
}

#[test]
fn a_wish_to_quit_is_confirmed_and_then_another_game_declined() {
    let fake = game(|typed| match typed {
        [] => asks_at(2, "Stop here? (y/n) "),
        ["y"] => asks_at(3, "Play again? "),
        ["y", "n"] => exits(""),
        _ => asks_at(1, "Your move: "),
    });
    assert_eq!(ends(&fake), "pass");
}

#[test]
fn an_unknown_question_is_an_offer_only_if_it_can_also_be_accepted() {
    let offer = game(|typed| match typed {
        [] => asks_at(2, "Encore (oui/non) "),
        ["oui"] => asks_at(1, "Your move: "),
        _ => exits("Salut"),
    });
    assert_eq!(ends(&offer), "pass");
    let challenge =
        game(|typed| if typed.is_empty() { asks_at(2, "Your word: ") } else { exits("You lose") });
    assert_eq!(ends(&challenge), "review");
}

#[test]
fn what_was_typed_in_vain_is_in_the_transcript() {
    let goes_on = game(|typed| match typed {
        [] => asks_at(2, "Play again? "),
        _ => asks_at(1, "Your move: "),
    });
    let failure = outcome(&goes_on, "", "steps: [send: a, ends]").failure.unwrap();
    assert_eq!(failure.played.turns[1].exchanges()[1].typed.as_deref(), Some("n"));
}

#[test]
fn a_crash_is_blamed_on_a_refusal_but_not_on_a_guess() {
    let told = |question: &'static str| {
        let fake =
            game(move |typed| if typed.is_empty() { asks_at(2, question) } else { crashes() });
        outcome(&fake, "", "steps: [send: a, ends]").failure.unwrap().fault.message
    };
    assert!(told("Play again? (y/n) ").contains("SIGSEGV"));
    assert!(told("Which column? ").contains("went on asking"));
}

#[test]
fn an_offer_that_takes_none_of_our_answers_goes_to_a_person() {
    assert_eq!(ends(&game(|_| asks_at(2, "Play again? "))), "review");
    let wants_a_number =
        game(|typed| if typed.is_empty() { asks_at(2, "Play again? ") } else { crashes() });
    assert_eq!(ends(&wants_a_number), "review");
    assert_eq!(ends(&game(|_| asks_at(2, "Which column? "))), "fail");
}

#[test]
fn a_yes_that_a_case_gives_to_an_offer_is_no_move() {
    let fake = game(|typed| match typed {
        [.., "y"] => asks_at(1, "Your move: "),
        [.., "n"] => exits(""),
        _ => asks_at(2, "Play again? (y/n) "),
    });
    assert_eq!(verdict(&fake, "send: [a, y, b], ends"), "pass");
    assert_eq!(verdict(&fake, "send: a, if_asked: y, play_again, send: b, ends"), "pass");
}

#[test]
fn if_asked_answers_only_a_new_question() {
    for (reply, typed) in [
        (asks_at(1, "Some other words: "), "a"),
        (asks_at(2, "Your word: "), "a,word"),
        (asks_at(2, "Do you know one? (y/n) "), "a,n"),
    ] {
        let fake = game(move |_| reply.clone());
        verdict(&fake, "send: a, if_asked: word, asks");
        assert_eq!(fake.typed(), [typed]);
    }
}

#[test]
fn a_game_that_returns_to_its_menu_is_over() {
    let fake = Fake::new(|seen| match seen.lines().last() {
        Some(&"1") => asks_at(2, "Give me a number: "),
        Some(&"4") if seen.typed.len() > 1 => asks_at(2, "That makes 16\nGive me a number: "),
        _ => asks_at(1, "1) Play\nChoose from the menu: "),
    });
    let outcome =
        outcome(&fake, "manners: {probe: [send: 4, expect: 16]}", "steps: [send: q, ends]");
    assert_eq!(verdict_of(&outcome), "pass");
}
