use super::*;
use crate::judge::built_in_vocabulary;
use crate::transcript::{Exchange, Reply, Stop};

/// Each reply but the first follows a move. In the opening, `<Name>` is an answer that was typed.
fn game(replies: &[&str]) -> Vec<Turn> {
    let mut parts = replies[0].split(['<', '>']);
    let first = ("", parts.next().unwrap());
    let pairs = [first].into_iter().chain(replies[1..].iter().map(|reply| ("k", *reply)));
    let mut turns = Turn::dialogue(&pairs.collect_vec());
    for (typed, text) in parts.tuples() {
        let reply = Reply::new(text.to_owned(), Stop::Waiting);
        turns[0].extend(Exchange { typed: Some(typed.to_owned()), reply });
    }
    turns
}

fn second_to_move(replies: &[&str]) -> String {
    turn(&game(replies), 1, built_in_vocabulary()).told()
}

fn first_won(replies: &[&str]) -> String {
    won(&game(replies), 0, &mut EarlierMessages::new(), built_in_vocabulary()).told()
}

#[test]
fn players_are_known_by_digit_word_mark_or_typed_name_whichever_starts() {
    for [opening, next] in [
        ["Player 1: ", "Player 2: "],
        ["Player two, your move\nLetter: ", "Player one, your move\nLetter: "],
        ["O to play: ", "X to play: "],
        ["Name? <Student>Name? <Robin>It is Robin's turn.\nGo: ", "It is Student's turn.\nGo: "],
    ] {
        assert_eq!(second_to_move(&[opening, next]), "holds", "{opening}");
        let same_again = opening.rsplit('>').next().unwrap();
        assert!(second_to_move(&[opening, same_again]).contains("wrong player"), "{opening}");
    }
}

#[test]
fn a_turn_fails_for_silence_only_if_nothing_on_the_screen_could_tell() {
    assert!(second_to_move(&["Letter: ", "Letter: "]).ends_with("whose turn it is."));
    assert!(second_to_move(&["Enter x and y: ", "Enter x and y: "]).ends_with("whose turn it is."));
    assert!(second_to_move(&["Red: ", "Yellow: "]).starts_with("review"));
    assert!(
        second_to_move(&["Player 1: ", "Player 1 ended that turn\nNext: "]).starts_with("review")
    );
}

#[test]
fn the_winner_is_read_through_whatever_ties_a_name_to_the_first_move() {
    for (opening, right, wrong) in [
        ("Player 2: ", "Player 2 wins!", "Player 2 has lost."),
        ("Player 1: ", "Player 2 loses, as that is a word", "The winner is Player 2"),
        ("Player 1 is o and Player 2 is x\nPlayer 1: ", "Player 'O' won", "X beats O"),
        (
            "Player 1's name? <Student>Player 2's name? <Robin>Player 2: ",
            "Robin, you win!",
            "Student (X) wins",
        ),
        ("Name? <Student>Name? <Robin>Your move, Robin: ", "Robinwon", "Studentwon"),
        (
            "Name? <Student>Name? <Robin>Robin, you're up!\n> ",
            "Robin made 20 and wins the game",
            "Well done, Student! You are the champion.",
        ),
        ("Square: ", "X is the winner", "It's a tie"),
    ] {
        let board = if opening == "Square: " { " X | . | .\nSquare: " } else { "Next: " };
        assert_eq!(first_won(&[opening, board, right]), "holds", "{right}");
        assert!(first_won(&[opening, board, wrong]).contains("wrong result"), "{wrong}");
    }
}

#[test]
fn a_name_that_nothing_ties_to_a_move_goes_to_a_person_unless_its_number_is_right() {
    assert_eq!(first_won(&["Letter: ", "Player 1 wins"]), "holds");
    for ending in ["Player 2 wins", "You win!", "Student wins", "The ghost wins"] {
        assert_eq!(first_won(&["Letter: ", ending]), format!("review: {ending}"));
    }
    assert!(first_won(&["Letter: ", "Letter: "]).ends_with("did not announce the result."));
}

#[test]
fn a_winner_may_be_named_in_another_language_but_not_beside_a_draw() {
    let boards =
        [". | . | .\nElige o sal: ", "X | . | .\nElige o sal: ", "X | O | .\nElige o sal: "];
    let told = |ending| first_won(&[&boards[..], &[ending]].concat());
    for right in [
        "¡Ha ganado el jugador X!",
        "X - выиграл",
        "Победил X",
        "playerX has won",
        "X wins\nX  O  Tie",
    ] {
        assert_eq!(told(right).starts_with("review"), right.ends_with("Tie"), "{right}");
        assert!(!told(right).contains("your program"), "{right}");
    }
    assert!(told("Gana O").starts_with("review"));
    assert!(told("X wins\nIt's a draw").contains("also said `It's a draw`"));
}

#[test]
fn marks_of_the_programs_own_are_learnt_from_the_first_moves() {
    let boards = ["R 2 3\n4 5 6\nGo: ", "R G 3\n4 5 6\nGo: ", "R G R\n4 5 6\nGo: "];
    for opening in ["Go: ", "1|2|3\n4|5|6\nGo: "] {
        let told = |ending| first_won(&[&[opening], &boards[..], &[ending]].concat());
        assert_eq!(told("R wins!"), "holds", "{opening}");
        assert!(told("G wins!").contains("wrong result"), "{opening}");
    }
}

#[test]
fn a_mark_belongs_to_the_player_who_chose_it_and_not_to_one_who_was_offered_it() {
    let opening = "Player 1 takes X or O: <o>. . .\nSquare: ";
    assert_eq!(first_won(&[opening, "O . .\nSquare: ", "Player 1 wins"]), "holds");
}

#[test]
fn one_ending_for_both_winners_names_neither() {
    let told = |ending: &str| {
        let turns = Turn::dialogue(&[("", "Square: "), ("1", ending)]);
        let mut said = EarlierMessages::new();
        won(&turns, 0, &mut said, built_in_vocabulary());
        won(&turns, 1, &mut said, built_in_vocabulary()).told()
    };
    assert!(told("Game over").ends_with("when the other player wins."));
    assert!(told("You did it").starts_with("review"));
}

#[test]
fn a_win_may_not_be_told_as_a_draw_is_in_any_words() {
    let told = |ending: &str| {
        let draw = Said::unread(Echo::of("Hikiwake", "", &Picks::default()), "tie");
        let turns = game(&["Player 1: ", ending]);
        won(&turns, 0, &mut EarlierMessages::from([draw]), built_in_vocabulary()).told()
    };
    assert!(told("Hikiwake").ends_with("when the game is a draw."));
    assert!(told("Player 1 wins\nHikiwake").ends_with("when the game is a draw."));
    assert_eq!(told("Player 1 wins"), "holds");
}

#[test]
fn a_name_and_a_verb_are_enough_wherever_they_stand() {
    let boards = [". . .\n. . .\nGo: ", "X . .\n. . .\nGo: ", "X O .\n. . .\nGo: "];
    let told = |ending: &str| {
        let ending = format!("X O X\n. . .\n{ending}");
        first_won(&[&boards[..], &[&ending]].concat())
    };
    for ending in [
        "The winner, by a mile, is @",
        "@wins",
        "@Ganhou",
        "Winner is@",
        "@ hat gewonen",
        "@\nWINNER",
    ] {
        assert_eq!(told(&format!("Well, {}", ending.replace('@', "X"))), "holds", "{ending}");
        assert_ne!(told(&format!("Well, {}", ending.replace('@', "O"))), "holds", "{ending}");
    }
    assert_eq!(told("You win!"), "holds");
    for doubtful in ["You lose!", "Well, X did not quite manage to win", "X, O: one is a winner"] {
        assert_ne!(told(doubtful), "holds", "{doubtful}");
    }
}

#[test]
fn a_zero_may_be_a_mark_but_not_beside_a_name() {
    let boards = [". . .\n. . .\nGo: ", "0 . .\n. . .\nGo: ", "0 X .\n. . .\nGo: "];
    let told = |ending| first_won(&[&boards[..], &[ending]].concat());
    assert_eq!(told("0 wins!"), "holds");
    assert!(told("X wins!").contains("wrong result"));
    assert!(told("X has won 0 games").starts_with("review"));
}

#[test]
fn a_mark_between_two_numbered_squares_is_still_the_first() {
    let boards = ["1 2 3\n4 5 6\nGo: ", "1 X 3\n4 5 6\nGo: ", "1 X 3\nO 5 6\nGo: ", "X wins"];
    assert_eq!(first_won(&boards), "holds");
}
