//! Habits that real programs have, each in a small program of its own, against the example labs.

use crate::scratch::Scratch;

/// The cases that do not pass, each with its verdict, and the text of the report.
pub fn graded(lab: &str, file: &str, source: &str) -> (String, String) {
    let scratch = Scratch::empty();
    scratch.copy(&format!("examples/labs/{lab}"), "lab");
    scratch.write(&format!("mine/{file}"), source);
    let commands = match file.rsplit_once('.') {
        Some((_, "c")) => Some(format!("build: [cc, {file}], run: [./a.out]")),
        Some((class, "java")) => Some(format!("build: [javac, {file}], run: [java, {class}]")),
        _ => None,
    };
    if let Some(commands) = commands {
        let name = file.split('.').next().unwrap();
        let program = format!("{{command: {{{commands}}}}}");
        scratch.replace("lab/lab.yaml", &format!("{{python: {name}.py}}"), &program);
        scratch.replace("lab/lab.yaml", &format!("[{name}.py]"), &format!("[{file}]"));
    }
    let ran = scratch.grader("check mine --lab lab --format json");
    let report = ran.json();
    let cases = report["cases"].as_array().unwrap().iter().filter(|it| it["verdict"] != "pass");
    let told: Vec<_> = cases.map(|case| format!("{}:{}", case["id"], case["verdict"])).collect();
    (told.join(" ").replace('"', ""), ran.stdout)
}

pub fn guess(source: &str) -> (String, String) {
    graded("guess", "guess.py", &format!("import random\n{source}"))
}

pub fn throw(source: &str) -> String {
    graded("rock-paper-scissors", "rps.py", &format!("import random\n{source}")).0
}

#[test]
fn a_right_guess_on_the_last_try_must_win_and_not_lose_as_well() {
    let game = |ending: &str| {
        guess(&format!(
            "secret, left = random.randint(1, 100), 7
while left:
    left -= 1
    guess = int(input('Guess: '))
    if guess == secret: break
    print('Too low' if guess < secret else 'Too high')
{ending}"
        ))
        .0
    };
    assert_eq!(game("print('Correct' if guess == secret else 'You lose')"), "");
    assert_eq!(game("print('Correct' if left else 'Kwaheri')"), "right:fail");
    assert_eq!(
        game("if guess == secret: print('Correct')\nif not left: print('You lose')"),
        "right:fail"
    );
}

#[test]
fn a_fraction_that_can_give_zero_costs_only_the_range() {
    let (told, report) = guess(
        "secret = int(100 * random.random())
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
",
    );
    assert_eq!(told, "range:fail");
    assert!(report.contains("draws a number from 0 to 99"), "{report}");
}

#[test]
fn a_first_move_is_not_taken_for_a_name_because_the_replies_differ() {
    let (told, _) = guess(
        "secret = random.randint(1, 100)
name = input('Alias: ')
print(name, 'a clue:', 'it is odd' if secret % 2 else 'it is even', 'and', 'wee' * (secret < 50))
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
",
    );
    assert_eq!(told, "");
}

#[test]
fn a_throw_may_be_shown_by_a_picture_but_must_be_shown() {
    let game = |things: &str, shown: &str| {
        throw(&format!(
            "things = {things}
mine = int(input('1 rock, 2 paper, 3 scissors: ')) - 1
its = random.randrange(3)
print({shown})
print(['Tie', 'You lose', 'You win'][(its - mine) % 3])
"
        ))
    };
    assert_eq!(game("['(@)', '[_]', '8<']", "things[mine], 'meets', things[its]"), "");
    assert_eq!(
        game("['rock', 'paper', 'scissors']", "'You threw', things[mine]"),
        "shows-throw:fail"
    );
}

#[test]
fn a_throw_may_be_shown_just_as_the_menu_showed_it() {
    for things in ["['(@)', '[_]', '8<']", "['Rock', 'Paper', 'Scissors']"] {
        let told = throw(&format!(
            "things = {things}
print('Type 1, 2 or 3 for', *things, sep='\\n')
mine, its = int(input()) - 1, random.randrange(3)
print('I have', things[its], sep='\\n')
print(['Tie', 'You lose', 'You win'][(its - mine) % 3])
"
        ));
        assert_eq!(told, "", "{things}");
    }
}

#[test]
fn throws_that_count_from_zero_are_not_typed_from_one() {
    let told = throw(
        "things = 'rock', 'paper', 'scissors'
mine, its = int(input('Your number? ')), random.randint(0, 2)
print('You had', things[mine])
print('I had', things[its])
print(['Tie', 'You lose', 'You win'][(its - mine) % 3])
",
    );
    assert_eq!(told, "");
}

#[test]
fn another_game_may_begin_with_the_first_ones_questions() {
    let game = |first: &str, each: &str| {
        throw(&format!(
            "things, again = ['rock', 'paper', 'scissors'], 'yes'
{first}
while again == 'yes':
    print('Good luck,', input('Name: '))
    mine = things.index(input('Rock, paper or scissors: '))
    {each}
    print('I threw', things[its])
    print(['Tie', 'You lose', 'You win'][(its - mine) % 3])
    again = input('More? yes/no ')
"
        ))
    };
    assert_eq!(game("", "its = random.randrange(3)"), "");
    assert_eq!(game("its = random.randrange(3)", ""), "random-throw:fail");
}

#[test]
fn throws_may_be_emoji_in_any_order_against_a_computer_with_a_name() {
    let game = |winners: &str| {
        throw(&format!(
            "things = ['✂️', '📄', '🪨']
mine = int(input('1=✂️ 2=📄 3=🪨? ')) - 1
its = random.choice(things)
print('You threw', things[mine])
print('Marvin threw', its)
print(['Tie', {winners}][(things.index(its) - mine) % 3])
"
        ))
    };
    assert_eq!(game("'You win', 'Marvin wins'"), "");
    assert!(game("'Marvin wins', 'You win'").contains("loss:fail"));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_throw_in_c_is_judged_for_every_pair_and_for_its_chance() {
    let game = |seed: &str, draw: &str, shown: &str, loses: &str| {
        let source = format!(
            r#"#include <stdio.h>
            #include <stdlib.h>
            #include <time.h>
            int main(void) {{
                const char *things[] = {{"rock", "paper", "scissors"}};
                int mine, its;
                {seed};
                printf("0 rock, 1 paper, 2 scissors: ");
                if (scanf("%d", &mine) != 1) return 1;
                its = {draw};
                {shown};
                puts(its == mine ? "Tie" : {loses} ? "You lose" : "You win");
            }}"#
        );
        graded("rock-paper-scissors", "rps.c", &source).0
    };
    let [seed, draw] = ["srand(time(NULL))", "rand() % 3"];
    let [shown, loses] = [r#"printf("I threw %s\n", things[its])"#, "its == (mine + 1) % 3"];
    assert_eq!(game(seed, draw, shown, loses), "");
    assert_eq!(game(seed, draw, r#"printf("Computer's move: %d\n", its)"#, loses), "");
    assert_eq!(game(seed, draw, shown, "its == mine + 1"), "loss:fail");
    assert_eq!(game(seed, "rand() % 2", shown, loses), "random-throw:fail");
    assert_eq!(game("", draw, shown, loses), "random-throw:fail");
    assert_eq!(game(seed, draw, "", loses), "shows-throw:fail");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_throw_in_c_is_drawn_afresh_in_each_round() {
    let game = |first: &str, each: &str| {
        let source = format!(
            r#"#include <stdio.h>
            #include <stdlib.h>
            #include <time.h>
            int main(void) {{
                const char *things[] = {{"rock", "paper", "scissors"}};
                const char *results[] = {{"Tie", "You lose", "You win"}};
                int mine, its, stop = 0;
                srand(time(NULL));
                {first};
                while (stop != 1) {{
                    printf("0 rock, 1 paper, 2 scissors: ");
                    if (scanf("%d", &mine) != 1) return 1;
                    {each};
                    printf("I threw %s\n%s\n", things[its], results[(its + 3 - mine) % 3]);
                    printf("Type 1 to leave, 2 to stay: ");
                    if (scanf("%d", &stop) != 1) return 1;
                }}
            }}"#
        );
        graded("rock-paper-scissors", "rps.c", &source).0
    };
    assert_eq!(game("", "its = rand() % 3"), "");
    assert_eq!(game("its = rand() % 3", ""), "random-throw:fail");
}

#[test]
fn players_choose_different_marks_and_a_last_pause_ends_the_game() {
    let game = |draw: &str| {
        let source = format!(
            "marks = [input(f'Player {{n}}, pick a letter: ').upper()[0] for n in (1, 2)]
board, moves = list('123456789'), 0
lines = [slice(n, n + 3) for n in (0, 3, 6)] + [slice(n, 9, 3) for n in range(3)] + [slice(0, 9, 4), slice(2, 7, 2)]
won = lambda: any(len(set(board[line])) == 1 for line in lines)
while moves < 9 and not won():
    square = int(input('Square: ')) - 1
    if board[square].isdigit():
        board[square], moves = marks[moves % 2], moves + 1
    for row in lines[:3]: print(*board[row], sep=' | ')
print({draw})
input()
"
        );
        graded("tic-tac-toe", "tictactoe.py", &source).0
    };
    let winner = "f'{marks[1 - moves % 2]} wins'";
    assert_eq!(game(&format!("{winner} if won() else 'Draw'")), "");
    assert_eq!(game(&format!("{winner} if won() else 'Game over'")), "draw:fail");
    assert_eq!(game(&format!("{winner} if moves < 9 else 'Unentschieden'")), "winner:fail");
}
