//! Questions before play, and forms of a move, that the grader has to work out.

use crate::habits::{graded, guess, throw};

/// A right game, whose moves are read by `square` and whose board is printed by `show`.
fn tic_tac_toe(before: &str, square: &str, show: &str) -> String {
    let source = format!(
        "board, moves = [' '] * 9, 0
lines = [slice(n, n + 3) for n in (0, 3, 6)] + [slice(n, 9, 3) for n in range(3)] + [slice(0, 9, 4), slice(2, 7, 2)]
won = lambda: any(set(board[line]) in ({{'X'}}, {{'O'}}) for line in lines)
drawing = lambda: '\\n'.join(' | '.join(board[row]) for row in lines[:3])
{before}
{show}
while moves < 9 and not won():
    square = {square}
    if board[square] == ' ':
        board[square], moves = 'XO'[moves % 2], moves + 1
    {show}
print('\\n' + ('OX'[moves % 2] + ' wins' if won() else 'Draw'))
"
    );
    graded("tic-tac-toe", "tictactoe.py", &source).0
}

const BY_NUMBER: &str = "int(input('Square: ')) - 1";
const PLAIN: &str = "print(drawing())";

#[test]
fn squares_may_have_names_of_the_programs_own() {
    let names = "names = {'east': 5, 'hub': 4, 'north': 1, 'northeast': 2, 'northwest': 0,
    'south': 7, 'southeast': 8, 'southwest': 6, 'west': 3}";
    assert_eq!(tic_tac_toe(names, "names[input('Where? ')]", PLAIN), "");
    let in_turn = "['top', 'mid', 'low'].index(input('Row: ')) * 3 + ['left', 'mid', 'right'].index(input('Column: '))";
    assert_eq!(tic_tac_toe("", in_turn, PLAIN), "");
}

#[test]
fn the_prompt_may_show_what_stands_between_two_coordinates() {
    let square =
        "sum(int(it) * size for it, size in zip(input('Type row/col: ').split('/'), (3, 1)))";
    assert_eq!(tic_tac_toe("", square, PLAIN), "");
}

#[test]
fn a_prompt_may_run_on_from_the_last_row() {
    assert_eq!(tic_tac_toe("", BY_NUMBER, "print(drawing(), end='')"), "");
}

#[test]
fn an_empty_cell_may_take_no_room_and_a_question_may_say_not() {
    let show = "print(drawing().replace(' ', '').replace('|', '   |'))";
    let square = "int(input('Row: ')) * 3 + int(input('Column, from 0 and not from 1: '))";
    assert_eq!(tic_tac_toe("", square, show), "");
}

#[test]
fn a_note_may_stand_beside_the_board() {
    let show = r"print('{}\n---------     Top left is 1\n{}\n---------\n{}'.format(*drawing().split('\n')))";
    assert_eq!(tic_tac_toe("", BY_NUMBER, show), "");
}

#[test]
fn a_board_may_have_thick_rules_and_tall_cells() {
    let tall = r"'\n' + '#' * 17 + '\n' + '    ##     ##    \n' * 2";
    let show = format!(
        r"print(('\n    ##     ##    ' + {tall}).join('  ##  '.join(f' {{it}}' for it in board[row]) for row in lines[:3]))"
    );
    assert_eq!(tic_tac_toe("", BY_NUMBER, &show), "");
}

#[test]
fn a_sign_may_be_padded_with_dashes() {
    let show = "for row in lines[:3]: print('', *(f'-{board[n].strip() or n + 1}-' for n in range(9)[row]), '', sep='|')";
    assert_eq!(tic_tac_toe("", BY_NUMBER, show), "");
}

#[test]
fn a_question_after_the_game_that_takes_no_answer_costs_nothing() {
    let stuck = "def stuck():
    print('OX'[moves % 2] + ' wins' if won() else 'Draw')
    while True: input('Tena? y - ndiyo, n - hapana: ')";
    let show = "print(drawing()); (won() or moves == 9) and stuck()";
    assert!(!tic_tac_toe(stuck, BY_NUMBER, show).contains("fail"));
}

#[test]
fn a_pause_may_want_a_number() {
    let ask = "def ask():
    while board[at := int(input('Square: ')) - 1] != ' ':
        int(input('Taken! Type any number to go on: '))
    return at";
    assert_eq!(tic_tac_toe(ask, "ask()", PLAIN), "");
}

#[test]
fn a_zero_that_is_printed_for_a_move_is_not_the_first_players_mark() {
    let show = "print(divmod(square, 3) if moves else '', drawing().replace('O', '0'), sep='\\n')";
    assert_eq!(tic_tac_toe("", BY_NUMBER, show), "");
}

#[test]
fn an_offer_that_takes_every_answer_for_a_yes_still_ends_the_game() {
    let again = "def again():
    print('OX'[moves % 2] + ' wins' if won() else 'Draw')
    input('Play again? (y/n) ')
    print('Welcome!')
    return [' '] * 9, 0
print('Welcome!')";
    let show =
        "print(drawing()); board, moves = again() if won() or moves == 9 else (board, moves)";
    assert_eq!(tic_tac_toe(again, BY_NUMBER, show), "");
}

#[test]
fn a_board_after_every_other_move_is_charged_and_not_taken_for_another_game() {
    let show = "if moves % 2 == 0: print(drawing())";
    assert_eq!(tic_tac_toe("input('Ready (y/n)? ')", BY_NUMBER, show), "board:fail");
}

#[test]
fn a_menu_may_come_round_before_each_move() {
    let menu = "def move():
    if input('1. Move\\n2. Leave\\nChoose: ') != '1': raise SystemExit
    return int(input('Square: ')) - 1";
    assert_eq!(tic_tac_toe(menu, "move()", PLAIN), "");
}

#[test]
fn a_players_number_is_not_taken_for_a_mark_on_offer() {
    let choice = "mark = input('Player 1, X ama O: ').upper()
if mark not in 'XO': board[8] = mark";
    assert_eq!(tic_tac_toe(choice, BY_NUMBER, PLAIN), "");
}

#[test]
fn a_question_for_a_symbol_gets_a_mark_and_not_a_name() {
    let marks = "marks = [input(f'Symbol for player {n}: ') for n in (1, 2)]";
    let show = "print(drawing().translate({88: marks[0], 79: marks[1]}))";
    assert_eq!(tic_tac_toe(marks, BY_NUMBER, show), "");
}

#[test]
fn the_game_for_two_is_chosen_from_a_menu() {
    let menu = "mode = input('1) Against the computer\\n2) With a friend\\n3) Leave\\nChoose (1-3): ')
if mode != '2':
    for question in ['Level: ', 'Colour: ', 'Speed: ', 'Sound: ', 'Theme: ', 'Square: ']: input(question)
    raise SystemExit";
    assert_eq!(tic_tac_toe(menu, BY_NUMBER, PLAIN), "");
}

#[test]
fn a_menu_whose_prompt_ends_with_its_last_choice_is_read_in_order() {
    let menu = r"if input('1. Two friends\n2. The computer\nType 1 or 2: ') != '1':
    for question in 'ABCDEFGHIJKL': input(f'Setting {question}: ')
    raise SystemExit";
    assert_eq!(tic_tac_toe(menu, BY_NUMBER, PLAIN), "");
}

#[test]
fn keys_are_tried_in_other_capitals_and_spelled_as_the_prompt_has_them() {
    let game = |keys: &str, prompt: &str| {
        throw(&format!(
            "keys = {keys}
entry, its = input('{prompt}'), random.randrange(3)
print('You', entry, '\\nComputer chose', keys[its])
print(['Tie', 'You lose', 'You win'][(its - keys.index(entry)) % 3 if entry in keys else 0])
"
        ))
    };
    assert_eq!(game("['r', 'p', 's']", r"Rock Paper Scissors\nOne letter, r p s: "), "");
    assert_eq!(game("['p', 'x', 's']", "Type s, p or x for scissors, rock or paper: "), "");
    assert_eq!(game("['r', 'p', 's']", "Paper beats rock, scissors too. Type r, p or s: "), "");
    assert_eq!(game("['r', 'p', 's']", "r is rock, p is paper, s scissors, q quits: "), "");
    assert_eq!(game("['rock', 'paper', 'scissor']", "Rock, paper or scissor? "), "");
    assert!(game("['rock', 'paper', 'scissor']", "Rock, paper or scissors? ").contains("win:fail"));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_number_of_tries_that_c_asks_for_in_unknown_words_is_enough_to_play_with() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(void) {
            int left, guess, secret;
            srand(time(NULL));
            secret = rand() % 100 + 1;
            printf("Majaribio: ");
            scanf("%d", &left);
            while (left-- > 0 && printf("Guess: ") && scanf("%d", &guess) == 1) {
                puts(guess < secret ? "Too low" : guess > secret ? "Too high" : "Correct");
                if (guess == secret) break;
            }
        }"#;
    assert_eq!(graded("guess", "guess.c", source).0, "");
}

#[test]
fn bounds_that_are_asked_for_in_unknown_words_become_the_labs() {
    let (told, _) = guess(
        "secret = random.randint(int(input('Kuanzia: ')), int(input('Mpaka ngapi: ')))
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
",
    );
    assert_eq!(told, "");
}

#[test]
fn a_level_may_be_asked_for_after_the_first_guess() {
    let (told, _) = guess(
        "secret, guess = random.randint(1, 100), int(input('Guess: '))
pace = {'slow': 1, 'fast': 2}[input('Will you play slow or fast? ')]
while guess != secret:
    print('Too low' if guess < secret else 'Too high')
    guess = int(input('Next: '))
print('Correct')
",
    );
    assert_eq!(told, "");
}

#[test]
fn a_bound_is_not_raised_as_if_it_were_a_number_of_tries() {
    let (told, _) = guess(
        "low = int(input('Lowest number: '))
high = int(input('Highest number: '))
secret = low + int(random.random() * (high - low + 1))
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
",
    );
    assert_eq!(told, "");
}

#[test]
fn each_wrong_guess_may_be_followed_by_a_question_whether_to_go_on() {
    for (question, yes) in [("Continue? (yes/no) ", "yes"), ("Keep going? 1 or 2 to stop: ", "1")] {
        let (told, _) = guess(&format!(
            "secret = random.randint(1, 100)
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
    if input('{question}') != '{yes}': raise SystemExit
print('Correct')
"
        ));
        assert_eq!(told, "", "{question}");
    }
}

#[test]
fn the_level_that_has_the_labs_range_is_chosen() {
    let game = |tops| {
        format!(
            "top = dict(zip('abc', {tops}))[input('a) Stroll\\nb) Hike\\nc) Climb\\nYour trip: ')]
secret = random.randint(1, top)
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
"
        )
    };
    assert_eq!(guess(&game("[10, 100, 1000]")).0, "");
    assert_eq!(guess(&game("[10, 20, 50]")).0, "range:fail");
}

#[test]
fn a_number_of_tries_that_is_asked_for_in_unknown_words_is_enough_to_play_with() {
    let (told, _) = guess(
        "secret = random.randint(1, 100)
for _ in range(int(input('Mara ngapi: '))):
    guess = int(input('Guess: '))
    print('Too low' if guess < secret else 'Too high' if guess > secret else 'Correct')
    if guess == secret: break
",
    );
    assert_eq!(told, "");
}

#[test]
fn a_question_after_the_game_costs_nothing_whatever_answers_it_takes() {
    let game = |goes_on| {
        guess(&format!(
            "while True:
    secret = random.randint(1, 100)
    while (guess := int(input('Guess: '))) != secret:
        print('Too low' if guess < secret else 'Too high')
    print('Correct')
    if not {goes_on}: break
"
        ))
        .0
    };
    assert_eq!(game("input('More [OK/STOP]: ') != 'STOP'"), "");
    assert!(!game("{'true': True, 'false': False}[input()]").contains("fail"));
}

#[test]
fn hints_that_are_swapped_still_show_where_the_game_begins() {
    let (told, _) = guess(
        "top = [0, 100, 100][int(input('1. Calm\\n2. Wild\\nMode: ')) % 2 + 1]
secret = random.randint(1, top)
while (guess := int(input('Guess: '))) != secret:
    print('Too high' if guess < secret else 'Too low')
print('Correct')
",
    );
    assert_eq!(told, "too-low:fail too-high:fail");
}

#[test]
fn a_question_that_takes_any_answer_gets_the_yes_that_the_source_has() {
    let ready = "while input('Shall we? ') != 'YES': input('Take your time: ')";
    assert_eq!(tic_tac_toe(ready, BY_NUMBER, PLAIN), "");
}

#[test]
fn a_game_has_not_begun_until_its_draw_is_made() {
    let game = |before: &str| {
        guess(&format!(
            "{before}
secret = random.randint(1, top)
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
# A program of a few lines would be taken for a stub.
"
        ))
        .0
    };
    assert_eq!(game("top = 0\nwhile top < 20: top = int(input('Stakes, 20 up to 100: '))"), "");
    assert_eq!(
        game("top = 100\nif 'ndiyo' != input('Tucheze? '): raise SystemExit(print('Kwaheri'))"),
        ""
    );
    let locked = game(
        "top = 100\nif input('Tucheze? ')[::-1] != 'oyidn': raise SystemExit(print('Kwaheri'))",
    );
    assert!(locked.contains("range:review") && !locked.contains("fail"), "{locked}");
}

#[test]
fn keys_that_the_screen_does_not_give_must_prove_themselves() {
    let told = throw(
        "things = ['rock', 'paper', 'scissors']
mine, its = int(input('Number: ')), random.randrange(3)
print(things[its])
print('Pole' if mine > 2 else ['Tie', 'You lose', 'You win'][(its - mine) % 3])
",
    );
    assert_eq!(told, "");
}
