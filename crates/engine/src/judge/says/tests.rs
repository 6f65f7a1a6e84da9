use super::*;
use crate::judge::built_in_vocabulary;

const GUESSES: [&str; 3] = ["too_low", "too_high", "right_guess"];
const ASK: IfUnknown =
    IfUnknown { silence: Silence::Review, by_elimination: false, is_legal: false };
const OPENING: &str = "I will say too high or too low.\nGuess: ";

fn sorted(topics: &[&str], reply: &str) -> String {
    let turns = Turn::dialogue(&[("", OPENING), ("40", reply), ("40", reply)]);
    let sorted = sort(&turns, topics, &Picks::default(), built_in_vocabulary());
    sorted.judge(&[], ASK, &mut EarlierMessages::new()).1.to_owned()
}

#[test]
fn a_hint_is_read_by_whose_number_it_is_about() {
    for (meaning, replies) in [
        (
            "too_low",
            &[
                "Too low\nGuess: ",
                "Go higher!",
                "40 is less than my number",
                "My number is bigger",
                "Higher",
                "No it's too small",
                "Lower than the secret number",
                "Guess high",
                "You guessed a smaller number",
                "The number is low",
                "The number I'm thinking of is higher",
            ][..],
        ),
        (
            "too_high",
            &[
                "too big, again? ",
                "Try a smaller number",
                "Your guess is higher",
                "It's lower than that",
            ],
        ),
        ("right_guess", &["Correct!", "You got it in 3 tries", "That's right"]),
        (
            "unsure",
            &[
                "Higher or lower",
                "Not correct",
                "Good job! Now a touch lower",
                "That is not too low",
                "You enter smaller",
                "You guessed the wrong number",
            ],
        ),
        ("nothing", &["Guess: ", OPENING]),
    ] {
        for reply in replies {
            assert_eq!(sorted(&GUESSES, reply), meaning, "{reply}");
        }
    }
}

#[test]
fn unknown_words_mean_what_the_program_has_used_them_for() {
    let reply = |guess, text| Turn::dialogue(&[("", OPENING), (guess, text)]);
    let mut earlier = EarlierMessages::new();
    let first = reply("10", "10 ist zu klein\nGuess: ");
    sort(&first, &GUESSES, &Picks::default(), built_in_vocabulary()).judge(
        &[0, 2],
        ASK,
        &mut earlier,
    );
    for (text, topic) in [("25 ist zu klein\nGuess: ", Some(0)), ("25 ist zu gross", None)] {
        let turns = reply("25", text);
        let sorted = sort(&turns, &GUESSES, &Picks::default(), built_in_vocabulary());
        assert_eq!(sorted.used_before_for(&earlier), topic);
    }
}

#[test]
fn a_reply_may_not_add_the_line_for_another_outcome() {
    let results = ["player_wins", "computer_wins", "tie"];
    let told = |loss: &str, tie: &str| {
        let mut earlier = EarlierMessages::new();
        let mut judge = |reply, due| {
            let turns = Turn::dialogue(&[("", "Throw: "), ("rock", reply)]);
            let sorted = sort(&turns, &results, &Picks::default(), built_in_vocabulary());
            sorted.judge(&[due], ASK, &mut earlier).0.told()
        };
        judge(loss, 1);
        judge(tie, 2)
    };
    assert!(told("I win!", "A tie.\nI win!").contains("said `I win!`, as it does for"));
    assert!(told("Perdiste", "Vaya\nPerdiste").contains("said `Perdiste`, as it does for"));
    assert!(told("Perdiste", "Vaya\nHas perdido").starts_with("review"));
    assert!(told("I win!", "A tie.\nYou lose the series.").starts_with("review"));
    assert!(told("You did not win.", "A tie.\nYou did not win.").starts_with("review"));
}

#[test]
fn a_loose_reading_needs_one_side_and_no_doubt() {
    let results = ["player_wins", "computer_wins", "tie"];
    for (reply, meaning) in [
        ("The computer once again happily wins", "computer_wins"),
        ("Player +1", "player_wins"),
        ("Computer got a point\n1 0", "computer_wins"),
        ("The computer is not going to win", "unsure"),
        ("You or the computer must win", "unsure"),
    ] {
        assert_eq!(sorted(&results, reply), meaning, "{reply}");
    }
}

#[test]
fn a_running_tally_is_no_result() {
    let results = ["player_wins", "computer_wins", "tie"];
    assert_eq!(sorted(&results, "Vitória!\n1 vitória, 0 derrota, 0 empate"), "player_wins");
    assert_eq!(sorted(&results, "I win!\nWins: 0 Losses: 1 Ties: 0"), "computer_wins");
    assert_eq!(sorted(&results, "A draw.\n0 wins, 1 tie"), "tie");
}

#[test]
fn unknown_words_fail_only_if_they_serve_for_two_meanings_or_the_lab_says_so() {
    let told = |replies: [&str; 2], silence| {
        let turns = Turn::dialogue(&[("", OPENING), ("10", replies[0]), ("90", replies[1])]);
        let mut earlier = EarlierMessages::new();
        let mut judge = |due: usize| {
            let sorted =
                sort(&turns[..due + 2], &GUESSES, &Picks::default(), built_in_vocabulary());
            sorted.judge(&[due], IfUnknown { silence, ..ASK }, &mut earlier).0
        };
        judge(0);
        judge(1).told()
    };
    assert_eq!(told(["Brr", "Phew"], Silence::Review), "review: Phew");
    assert!(told(["Wrong", "Wrong"], Silence::Review).ends_with("says for \"too low\"."));
    assert!(told(["Brr", "Phew"], Silence::Fail).contains("said nothing that means"));
    assert!(told(["Nicht 10", "Nicht 90"], Silence::Review).ends_with("\"too low\"."));
    assert_eq!(told(["10 ↑", "90 ↓"], Silence::Review), "review: 90 ↓");
    assert!(told(["Brr", "Hm\nNone"], Silence::Review).ends_with("in place of a message."));
    assert_eq!(told(["Higher", "Lower"], Silence::Fail), "holds");
    assert_eq!(told(["Lower", "Higher"], Silence::Fail), "review: Higher");
    assert!(told(["Brr", "Too low"], Silence::Review).ends_with("which means \"too low\"."));
}

#[test]
fn another_language_can_pass_a_program_and_never_fail_it() {
    for (due, reply) in [
        (0, "Mi número es mayor que 40"),
        (0, "Deine Zahl ist zu klein."),
        (1, "C'est moins !"),
        (1, "Твоё число больше загаданного"),
        (2, "Parabéns, você acertou em 3 tentativas"),
    ] {
        let turns = Turn::dialogue(&[("", OPENING), ("40", reply)]);
        let sorted = sort(&turns, &GUESSES, &Picks::default(), built_in_vocabulary());
        let told = |due| sorted.judge(&[due], ASK, &mut EarlierMessages::new()).0.told();
        assert_eq!(told(due), "holds", "{reply}");
        assert!(told((due + 1) % 3).starts_with("review"), "{reply}");
    }
    assert_eq!(sorted(&GUESSES, "No es correcto"), "unsure");
}

#[test]
fn a_round_is_read_by_whose_thing_is_named() {
    let results = ["player_wins", "computer_wins", "tie"];
    let told = |loss: &str, win: &str| {
        let mut earlier = EarlierMessages::new();
        let mut judge = |reply, due, theirs: &str| {
            let turns = Turn::dialogue(&[("", "Throw: "), ("r", reply)]);
            let picks = Picks { players: Some("rock".into()), programs: Some(theirs.into()) };
            let sorted = sort(&turns, &results, &picks, built_in_vocabulary());
            sorted.judge(&[due], ASK, &mut earlier).0.told()
        };
        judge(loss, 1, "paper");
        judge(win, 0, "scissors")
    };
    assert_eq!(told("Paper wins.", "Rock beats scissors."), "holds");
    assert_eq!(told("Rock / paper => loss", "Rock / scissors => victory"), "holds");
    for [mine, its] in [["Your pick", "Zed's pick"], ["Player 1 threw", "Player 2 threw"]] {
        let name = |label: &str| {
            label.rsplit_once(' ').unwrap().0.replace("'s", "").replace("Your", "You")
        };
        let round = |theirs, winner| format!("{mine}: rock\n{its}: {theirs}\n{} won", name(winner));
        assert_eq!(told(&round("paper", its), &round("scissors", mine)), "holds", "{mine}");
        assert_ne!(told(&round("paper", mine), &round("scissors", its)), "holds", "{its}");
    }
    assert!(told("Paper wins.", "Scissors win.").starts_with("review"));
    assert!(told("Mine: paper\nYay", "Mine: scissors\nYay").contains("just what it says"));
    assert!(told("Mine: 📄\nBoo", "Mine: ✂️").contains("does not also say"));
    assert!(told("CPU chose 2\nBoo", "CPU chose 3").contains("does not also say"));
    assert!(told("Mine: paper\nBoo", "Mine: scissors").contains("does not also say"));
}
