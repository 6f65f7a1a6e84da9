//! Programs that are given a move as they ask for it, and do not play it.

use crate::habits::{graded, throw};

#[test]
fn one_reply_to_every_throw_on_offer_fails() {
    let (told, report) = graded(
        "rock-paper-scissors",
        "rps.py",
        "import random
mine, its = input('1 for rock, 2 for paper, 3 for scissors: '), random.randint(1, 3)
for ahead, result in enumerate(['Tie', 'You lose', 'You win']):
    if mine in (1, 2, 3) and (its - mine) % 3 == ahead: print(result)
print('That was round one')
",
    );
    assert!(told.starts_with("tie:fail") && !told.contains("review"), "{told}");
    assert!(report.contains("said just what it says for"), "{report}");
}

#[test]
fn a_throw_on_offer_that_is_called_invalid_fails() {
    let (told, report) = graded(
        "rock-paper-scissors",
        "rps.py",
        "import random
things = ['rock', 'paper', 'scissors']
mine, its = int(input('0 rock, 1 paper, 2 scissors: ')), random.randrange(3)
print('I threw', things[its])
print('Invalid entry' if (mine, its) == (2, 1) else ['Tie', 'You lose', 'You win'][(its - mine) % 3])
",
    );
    assert_eq!(told, "win:fail");
    assert!(report.contains("refused a legal move"), "{report}");
}

#[test]
fn an_offer_of_another_game_is_no_result() {
    let told = throw(
        "things, again = ['rock', 'paper', 'scissors'], 'y'
while again == 'y':
    mine, its = things.index(input('rock, paper or scissors: ')), random.randrange(3)
    if mine != its: print('I threw', things[its], ['', 'You lose', 'You win'][(its - mine) % 3])
    again = input('Play one more time? ')
",
    );
    assert_eq!(told, "tie:fail");
}
