//! Judges what follows a game: an exit status, a new game, or a file left behind.

use std::collections::HashSet;

use itertools::Itertools;

use super::{Fault, Finding, clip};
use crate::lab::step::Status;
use crate::transcript::lines::{Line, lines_of, worded_lines};
use crate::transcript::{Draw, Origin, Stop, Turn};

/// So many lines of an opening are enough to hold a board.
const LINES_OF_A_BOARD: usize = 8;

pub fn status(turn: &Turn, due: Status) -> Finding {
    let what = match (turn.stop(), due) {
        (Stop::Exited(status), Status::Is(due)) if *status == due => return Finding::Holds,
        (Stop::Exited(status), Status::Nonzero) if *status != 0 => return Finding::Holds,
        (Stop::Exited(status), _) => format!("ended with exit status {status}"),
        _ => "did not exit".to_owned(),
    };
    let expected = match due {
        Status::Is(due) => format!("Exit status {due}."),
        Status::Nonzero => "Any exit status but 0, to show that something went wrong.".to_owned(),
    };
    Fault::new(format!("{}, your program {what}.", turn.when()))
        .expected(expected)
        .cause("Ends with the wrong exit status")
        .into()
}

/// Whether the last reply begins a new game: it draws or prints what only the opening did.
/// `None` if nothing suggests that. `taken` are the ordinals of the draws that the case plays with.
pub fn starts_again(turns: &[Turn], taken: &[usize]) -> Option<Finding> {
    let [opening, between @ .., last] = turns else { return None };
    if *last.stop() != Stop::Waiting {
        return None;
    }
    let only_at_the_ends = |has: &dyn Fn(&Turn) -> bool| has(last) && !between.iter().any(has);
    let draws_like = |turn: &Turn, first: &Draw| {
        turn.draws().any(|draw| draw.origin == first.origin || draw.outcomes == first.outcomes)
    };
    if opening.draws().any(|first| only_at_the_ends(&|turn| draws_like(turn, first))) {
        return Some(Finding::Holds);
    }
    // A game that goes on with the old draw is no new game, whatever it prints.
    if opening.draws().any(|first| taken.contains(&first.ordinal) && !draws_like(last, first)) {
        return None;
    }
    // In a game for two, a line that comes every other turn is missing from one turn between.
    let has_long_gap = between.len() != 1;
    let printers: HashSet<&Origin> =
        between.iter().flat_map(lines_of).flat_map(|line| line.origins).collect();
    let is_telling = |line: &Line| match worded_lines(line.text).next().and(line.origins.first()) {
        Some(origin) => !printers.contains(origin),
        None => has_long_gap && !line.text.is_empty(),
    };
    let board = opening.text().lines().tail(LINES_OF_A_BOARD).join("\n");
    let empty_board = drawing(&opening.last_reply().text);
    let ends_as_it_began = |turn: &Turn| {
        turn.text().trim_end().ends_with(board.trim())
            || empty_board.len() > 1 && drawing(turn.text()).ends_with(&empty_board)
    };
    let repeats = has_long_gap && only_at_the_ends(&ends_as_it_began)
        || lines_of(opening).filter(is_telling).unique_by(|line| line.text).any(|line| {
            only_at_the_ends(&|turn| lines_of(turn).any(|other| other.text == line.text))
        });
    // With no turn between, a line may as well be one that every turn has.
    repeats.then(|| match between {
        [] => Finding::unsure("Does a new game begin here?", last.text()),
        _ => Finding::Holds,
    })
}

/// The lines that have signs and no words.
fn drawing(text: &str) -> Vec<&str> {
    let lines = text.lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && worded_lines(line).next().is_none()).collect()
}

/// For the end of a message about a written file, which no transcript shows.
pub fn quoted_file(file: &Turn) -> String {
    match file.text().trim_end() {
        "" => "\nThe file is empty.".to_owned(),
        text => format!("\nThe file holds:\n{}", clip(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn again(replies: &[&str]) -> Option<String> {
        let pairs = replies.iter().map(|reply| ("5", *reply)).collect_vec();
        starts_again(&Turn::dialogue(&pairs), &[]).map(Finding::told)
    }

    #[test]
    fn nonzero_takes_any_status_but_0() {
        let holds = |code| {
            let reply = crate::transcript::Reply::new("", Stop::Exited(code));
            let turn = Turn::new(crate::transcript::Exchange { typed: None, reply });
            status(&turn, Status::Nonzero) == Finding::Holds
        };
        assert_eq!([0, 1, 255].map(holds), [false, true, true]);
    }

    #[test]
    fn a_new_game_repeats_what_only_the_opening_had() {
        let opening = "I have a number.\nGuess: ";
        let holds = Some("holds".to_owned());
        let low = "Low\nGuess: ";
        assert_eq!(again(&[opening, low, low, "Yes!\nI have a number.\nGuess: "]), holds);
        assert_eq!(
            again(&[".|.\n.|.\n> ", "X|.\n.|.\n> ", "X|O\n.|.\n> ", "X wins\n.|.\n.|.\n> "]),
            holds
        );
        let swapped = "X wins\n.|.\n.|.\nBo: ";
        assert_eq!(again(&[".|.\n.|.\nAl: ", "X|.\n.|.\nBo: ", "X|O\n.|.\nAl: ", swapped]), holds);
        assert_eq!(again(&[opening, low, low, "Yes!\nGuess: "]), None);
        assert_eq!(again(&["Player 1: ", "Player 2: ", "Player 1: "]), None);
        assert!(again(&[opening, "Yes!\nGuess: "]).unwrap().starts_with("review"));
    }
}
