use super::*;
use crate::yaml::from_str;

const WON: &str = "{that: the player won, is: player_wins, not: computer_wins}";

/// The first reply is the opening, and the last is judged.
fn judge_with(own: &str, due: &str, replies: &[&str], opposite: &[&str]) -> String {
    let turns =
        |replies: &[&str]| Turn::dialogue(&replies.iter().map(|it| ("k", *it)).collect_vec());
    let vocabulary = Vocabulary::new(&from_str(own).unwrap()).unwrap();
    announces(
        &turns(replies),
        &[],
        &turns(opposite),
        &from_str(due).unwrap(),
        &mut Default::default(),
        &vocabulary,
    )
    .told()
}

fn judge(ending: &str) -> String {
    judge_with("{}", WON, &["Hello", ending], &[])
}

#[test]
fn the_winner_may_be_named_in_many_ways() {
    for ending in [
        "You win!",
        "You've won the raffle.",
        "You’re the winner",
        "I've lost.",
        "You've beaten me",
        "The computer's been defeated!",
        "That is a word, so I lose.",
        "The computer spelled a word and loses.",
        "And the winner is... the human",
        "If I had seen that, I would win. You won.",
        "Computer wins: 3\nYou win this one",
    ] {
        assert_eq!(judge(ending), "holds", "{ending}");
    }
}

#[test]
fn the_wrong_winner_fails_and_is_quoted() {
    for ending in
        ["You've lost.", "I've won!", "I'm the winner", "You haven't won", "You're the loser"]
    {
        let told = format!("After `k`, your program announced the wrong result: `{ending}`");
        assert_eq!(judge(ending), told);
    }
    assert!(judge("Congratulations, I win!").ends_with("wrong result: `I win!`"));
}

#[test]
fn a_guess_goes_to_a_person_whichever_way_it_points() {
    for ending in [
        "You win. I win.",
        "Well played!",
        "Sorry, better luck next time",
        "The tide turns",
        "Player 1 wins",
        "Player one wins",
        "The winner is player 2",
        "The Old Badger wins.",
        "The Old Badger loses.",
        "Finishing a word loses the game.",
    ] {
        let replies = ["The Old Badger plays k\nWord so far: k", ending];
        assert_eq!(judge_with("{}", WON, &replies, &[]), format!("review: {ending}"));
    }
}

#[test]
fn the_labs_own_words_outrank_the_built_in_ones() {
    let own = r"{player_wins: ['player 1 wins', 'you lose your chains', 'almost, almost'],
                 computer_wins: ['player 2 wins', hanged]}";
    let judge = |ending| judge_with(own, WON, &["Hello", ending], &[]);
    for right in [
        "Player 1 wins the toss.",
        "You lose your chains",
        "Almost, almost!",
        "You win, and were nearly hanged",
    ] {
        assert_eq!(judge(right), "holds", "{right}");
    }
    assert_eq!(judge("Player 1 wins\nPlayer 1 wins: 1\nPlayer 2 wins: 0"), "holds");
    assert!(judge("Player 2 wins if I may say so").contains("wrong result"));
    assert!(judge("You win! You escaped being hanged").starts_with("review"));
    let sides = "{player: {replace: [player 1]}, computer: [player 2]}";
    assert_eq!(judge_with(sides, WON, &["Hello", "Player 1 wins"], &[]), "holds");
    assert!(judge_with(sides, WON, &["Hello", "Player 2 wins"], &[]).contains("wrong result"));
}

#[test]
fn a_result_in_the_labs_own_words_may_come_again() {
    let own = "{player_wins: [player 1 wins], computer_wins: [player 2 wins]}";
    let judge =
        |last| judge_with(own, WON, &["Hello", "Player 1 wins", last], &["", "Player 2 wins"]);
    assert_eq!(judge("Player 1 wins"), "holds");
    assert!(judge("Player 2 wins").contains("wrong result"));
    assert_eq!(judge_with("{}", WON, &["Hello", "You win", "You win"], &[]), "review: You win");
}

#[test]
fn an_ending_must_be_new_and_differ_from_its_opposite() {
    let judge =
        |opening, ending, opposite| judge_with("{}", WON, &[opening, ending], &["", opposite]);
    for (opening, ending) in
        [("Fragment: kov", "Fragment: kovu"), ("Hi", "None"), ("You win", "You win")]
    {
        assert!(judge(opening, ending, "").ends_with("not announce the result."), "{ending}");
    }
    for (ending, opposite) in [("Ciao", "Ciao"), ("Total: 97", "Total: 26"), ("You win", "You win")]
    {
        assert!(judge("Hello", ending, opposite).ends_with("opposite result."), "{ending}");
    }
    for (ending, opposite) in [("X wins", "O wins"), ("Got 23 of 23", "Got 6 of 23")] {
        assert_eq!(judge("Hello", ending, opposite), format!("review: {ending}"));
    }
    assert_eq!(judge("Hello", "You win\nBye", "Bye"), "holds");
}

#[test]
fn a_farewell_alone_announces_nothing_but_perhaps_a_loss() {
    let judge = |due, ending| judge_with("{}", due, &["Hello", ending], &[]);
    for ending in ["Game over", "*** THE END ***\nThanks for playing!"] {
        assert!(judge("{that: it is a tie, is: tie}", ending).ends_with("announce the result."));
    }
    assert_eq!(judge("{that: you lost, is: computer_wins}", "Game over"), "review: Game over");
}

#[test]
fn a_lab_can_make_silence_fail_but_a_faint_sign_is_no_silence() {
    let due = WON.replace('}', ", silence: fail}");
    let judge = |ending| judge_with("{}", &due, &["Hello", ending], &[]);
    assert_eq!(judge("Ciao"), "After `k`, your program did not say the player won.");
    assert_eq!(judge("Well played!"), "review: Well played!");
    assert_eq!(judge("You win"), "holds");
}

#[test]
fn a_phrase_that_is_denied_announces_nothing() {
    let tie = |ending| judge_with("{}", "{that: it is a tie, is: tie}", &["Hello", ending], &[]);
    for ending in ["It is not a tie.", "That wasn't quite a draw"] {
        assert_eq!(tie(ending), format!("review: {ending}"));
    }
    assert_eq!(tie("No squares are left so it is a tie"), "holds");
    assert_eq!(judge("That is not a word so you win"), "holds");
    assert_eq!(judge("Oh no you win"), "holds");
}
