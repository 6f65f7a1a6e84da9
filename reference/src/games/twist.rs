use std::io;

use itertools::Itertools;
use rand::Rng;

use crate::console::Console;
use crate::rules::twist::{Board, Rejection};

const INTRODUCTION: &str = "\
Welcome to TextTwist!

Make as many words as you can from six letters, using each letter at most once.
A word needs three letters or more, and earns a point for each of them.
Fill in every blank to win.
";
const WORDS_IN_A_ROW: usize = 5;

pub fn play(console: &mut Console, mut board: Board, rng: &mut impl Rng) -> io::Result<()> {
    console.say(INTRODUCTION)?;
    let mut letters = board.shuffled(&board.puzzle().to_uppercase(), rng);
    loop {
        console.say(status(&board))?;
        if board.is_complete() {
            console.say("Congratulations, you found all the words and won the game!")?;
            return console.say(format!("Final score: {}", board.score()));
        }
        console.say(format!("Your letters are: {letters}"))?;
        let entry = console.ask("Enter a word (q to quit, t to shuffle): ")?;
        match entry.to_lowercase().as_str() {
            "q" => return console.say(farewell(&board)),
            "t" => letters = board.shuffled(&letters, rng),
            word => {
                if let Err(rejection) = board.guess(word) {
                    console.say(format!("Sorry, {}.\n", explain(rejection)))?;
                }
            }
        }
    }
}

fn status(board: &Board) -> String {
    let cells = board
        .slots()
        .iter()
        .map(|slot| if slot.is_found { slot.word.to_owned() } else { "-".repeat(slot.word.len()) });
    let (score, found) = (board.score(), board.found().count());
    format!("{}\nScore: {score}\t Words found: {found}\n", grid(cells))
}

fn farewell(board: &Board) -> String {
    let words = grid(board.slots().iter().map(|slot| slot.word.to_owned()));
    format!(
        "\nYou quit with some words still missing. These were the possible words:\n\
         {words}\n\nFinal score: {}",
        board.score()
    )
}

fn grid(cells: impl Iterator<Item = String>) -> String {
    let padded = cells.map(|cell| format!("{cell:8}")).collect_vec();
    padded.chunks(WORDS_IN_A_ROW).map(|row| row.concat().trim_end().to_owned()).join("\n")
}

fn explain(rejection: Rejection) -> String {
    match rejection {
        Rejection::TooShort => "that is too short: a word needs at least three letters".into(),
        Rejection::AlreadyFound => "you have already found that word".into(),
        Rejection::ForeignLetter(letter) => {
            format!("{:?} is not one of your letters", letter.to_ascii_uppercase())
        }
        Rejection::OverusedLetter(letter) => {
            format!("that uses {:?} more times than you have it", letter.to_ascii_uppercase())
        }
        Rejection::NotAWord => "that word is not in the dictionary".into(),
    }
}
