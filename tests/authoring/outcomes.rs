//! Replies that are judged by the known outcome, where the vocabulary does not have their words.

use crate::habits::{graded, guess, throw};

#[test]
fn a_win_in_new_words_is_all_that_is_left_once_the_hints_are_understood() {
    let game = |[low, high]: [&str; 2], ending: &str| {
        guess(&format!(
            "secret = random.randint(1, 100)
while (guess := int(input('Guess: '))) != secret:
    print('{low}' if guess < secret else '{high}')
{ending}
"
        ))
        .0
    };
    let hints = ["Too low", "Too high"];
    assert_eq!(game(hints, "print('Shiver me timbers!')\ninput('Again? (yes/no) ')"), "");
    assert!(game(["Chini", "Juu"], "print('Sawa')").contains("right:review"));
    for ending in
        ["print('Sorry, matey')", "print('Thank ye for sailing')", "input('Sail again? (y/n) ')"]
    {
        assert!(game(hints, ending).starts_with("right:"), "{ending}");
    }
}

#[test]
fn a_reply_that_has_failed_one_case_is_no_question_in_another() {
    let (told, _) = guess(
        "secret = random.randint(1, 100)
while (guess := int(input('Guess: '))) != secret:
    print('Warm' if abs(guess - secret) < 4 else 'Too low' if guess < secret else 'Too high')
print('Correct')
",
    );
    assert!(told.contains(":fail") && !told.contains(":review"), "{told}");
}

fn round(keys: &str, drawn: &str, reply: &str) -> String {
    throw(&format!(
        "things, keys = ['rock', 'paper', 'scissors'], {keys}
mine = keys.index(input(''.join(f'{{key}} for {{thing}}\\n' for key, thing in zip(keys, things))))
its = {drawn}
ahead = (its - mine) % 3
print('It was', things[its])
{reply}
"
    ))
}

const BY_NUMBER: [&str; 2] = ["['1', '2', '3']", "random.randrange(3)"];
const IN_WORDS: &str = "print(['Tie', 'You lose', 'You win'][ahead])";

#[test]
fn a_score_or_a_numbered_side_tells_who_won_a_round() {
    let [keys, drawn] = BY_NUMBER;
    let score =
        |mine, its| format!("print('You', int(ahead == {mine}), ':', int(ahead == {its}), 'CPU')");
    assert_eq!(round(keys, drawn, &score(2, 1)), "");
    assert_eq!(round(keys, drawn, &score(1, 2)), "loss:review win:review");
    assert_eq!(round(keys, drawn, "print(['Tie', 'Player 2 wins', 'Player 1 wins'][ahead])"), "");
}

#[test]
fn a_draw_among_the_programs_own_keys_means_what_they_do() {
    assert_eq!(round("['s', 'p', 'c']", "keys.index(random.choice(keys))", IN_WORDS), "");
}

#[test]
fn results_that_are_all_reversed_pass_under_no_reading_of_the_draw() {
    let told = throw(
        "mine, its = int(input('1 rock, 2 paper, 3 scissors: ')), random.randint(1, 3)
print(mine, 'against', its)
print(['Tie', 'You win', 'You lose'][(its - mine) % 3])
",
    );
    assert_eq!(told, "loss:fail win:fail");
}

#[test]
fn a_tie_in_new_words_is_all_that_is_left_once_both_wins_are_understood() {
    let [keys, drawn] = BY_NUMBER;
    let with_a_tie = |tie| round(keys, drawn, &IN_WORDS.replace("Tie", tie));
    assert_eq!(with_a_tie("Great minds think alike"), "");
    assert_eq!(with_a_tie("Please type a throw"), "tie:review");
}

#[test]
fn the_pictures_of_the_throws_are_no_result() {
    let [keys, drawn] = BY_NUMBER;
    let pictures = r"print(*(['(@)', '[_]', '8<'][it] for it in (mine, its)), sep='\n')";
    let reply = format!("{pictures}\nif (mine, its) != (2, 0): {IN_WORDS}");
    assert_eq!(round(keys, drawn, &reply), "loss:fail");
}

#[test]
fn a_count_that_is_worded_as_a_win_is_no_wrong_result() {
    let [keys, drawn] = BY_NUMBER;
    let reply = "print(['Again', 'Alas', 'Yes'][ahead])\nprint('You won so far', int(ahead == 2))";
    assert!(!round(keys, drawn, reply).contains("fail"));
}

#[test]
fn a_crash_in_one_kind_of_round_costs_only_that_case() {
    let [keys, drawn] = BY_NUMBER;
    for (ahead, case) in ["tie", "loss", "win"].into_iter().enumerate() {
        let reply = format!("if ahead == {ahead}: print(undefined)\n{IN_WORDS}");
        assert_eq!(round(keys, drawn, &reply), format!("{case}:fail"));
    }
}

/// A right tic-tac-toe up to its `ending`, in which `winner` and `other` are the players' `names`.
fn three_in_a_row(names: &str, ending: &str) -> String {
    let source = format!(
        "board, moves, names = list('.........'), 0, {names}
lines = [slice(n, n + 3) for n in (0, 3, 6)] + [slice(n, 9, 3) for n in range(3)] + [slice(0, 9, 4), slice(2, 7, 2)]
won = lambda: any(set(board[line]) in ({{'X'}}, {{'O'}}) for line in lines)
while moves < 9 and not won():
    square = int(input(names[moves % 2] + ', your square: ')) - 1
    if board[square] == '.':
        board[square], moves = 'XO'[moves % 2], moves + 1
    for row in lines[:3]: print(*board[row])
winner, other = names[1 - moves % 2], names[moves % 2]
print(f'{ending}' if won() else 'Draw')
"
    );
    graded("tic-tac-toe", "tictactoe.py", &source).0
}

#[test]
fn a_winner_may_be_singled_out_in_any_words_that_are_no_bad_news() {
    assert_eq!(three_in_a_row("'XO'", "Hats off to {winner}"), "");
    assert_eq!(three_in_a_row("'XO'", "Hats off to {other}"), "winner:review");
    assert_eq!(three_in_a_row("'XO'", "Hard luck, {winner}"), "winner:review");
}

#[test]
fn a_winner_may_be_addressed_after_the_news() {
    let names = "['Player 1', 'Player 2']";
    assert_eq!(three_in_a_row(names, "You have won, {winner}!"), "");
    assert_eq!(three_in_a_row(names, "You have won, {other}!"), "winner:fail");
}

#[test]
fn a_name_that_is_only_echoed_calls_on_nobody() {
    let names = "['Player 1', 'Player 2']
typed = [input(f'Name of {name}: ') for name in names]
print(typed[1])";
    assert_eq!(three_in_a_row(names, "{typed[names.index(winner)]} wins"), "");
}

#[test]
fn only_one_player_may_be_called_the_winner() {
    assert_eq!(three_in_a_row("'XO'", r"{winner} wins\n{other} loses"), "");
    assert_eq!(three_in_a_row("'XO'", r"{winner} wins\n{other} wins"), "winner:fail");
}

#[test]
fn players_may_have_names_of_the_programs_own() {
    assert_eq!(three_in_a_row("['Castor', 'Pollux']", "{winner} wins"), "");
    assert_eq!(three_in_a_row("['Castor', 'Pollux']", "{other} wins"), "winner:review");
}

#[test]
fn a_result_in_large_letters_goes_to_a_person() {
    let banner = r"# # # # ## # # ##\n# ## ## # # ## # #\n ## ## # # # # # ###";
    assert_eq!(three_in_a_row("'XO'", banner), "winner:review");
}

#[test]
fn a_lost_round_may_not_spoil_the_next() {
    let game = |reset: &str| {
        throw(&format!(
            "things, lost = ['rock', 'paper', 'scissors'], False
while True:
    {reset}
    mine, its = things.index(input('rock, paper or scissors: ')), random.randrange(3)
    lost = lost or its == (mine + 1) % 3
    print('I threw', things[its])
    print('Tie' if mine == its else 'You lose' if lost else 'You win')
"
        ))
    };
    assert_eq!(game("lost = False"), "");
    assert_eq!(game(""), "win:fail");
}

#[test]
fn a_secret_is_found_on_a_screen_that_has_every_number() {
    let game = |shown: &str| {
        guess(&format!(
            "secret = random.randint(1, 100)
print('It is one of', *range(1, 101), {shown})
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
"
        ))
        .0
    };
    assert_eq!(game(""), "");
    assert_eq!(game("secret"), "secret-stays:fail");
}

#[test]
fn a_secret_may_be_shown_only_when_the_game_is_over() {
    let game = |then: &str| {
        guess(&format!(
            "secret, tries = random.randint(1, 100), 0
while (guess := int(input('Guess: '))) != secret:
    tries += 1
    print('Too low' if guess < secret else 'Too high')
    if tries == 9:
        print('You lose, it was', secret)
        {then}
print('Correct')
"
        ))
        .0
    };
    assert_eq!(game("raise SystemExit"), "");
    assert_eq!(game("pass"), "secret-stays:fail");
}
