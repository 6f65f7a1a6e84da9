//! Parts a turn's text into what answers the last entry and what asks for the next.

use itertools::Itertools;

use super::{Stop, Turn};

pub struct Parted {
    /// The text without any line that may be a prompt.
    pub answer: String,
    /// What stands at the cursor and was not in the first prompt. It may be a message as well.
    pub at_cursor: String,
}

/// The prompt is the lines with which the opening ended too, whatever their numbers.
pub fn without_prompt(turn: &Turn, opening: &Turn) -> Parted {
    let shape = |line: &str| line.trim().replace(|c: char| c.is_ascii_digit(), "");
    let first = opening.last_reply();
    let first_prompt = first.lines().filter(|(text, _)| !text.trim().is_empty()).collect_vec();
    let (mut answer, mut at_cursor) = (Vec::new(), Vec::new());
    for reply in turn.exchanges().iter().map(|exchange| &exchange.reply) {
        let mut lines = reply.lines().filter(|(text, _)| !text.trim().is_empty()).collect_vec();
        if reply.stop == Stop::Waiting {
            let has_cursor_text = !reply.text.ends_with('\n') && !lines.is_empty();
            let mut first_prompt = first_prompt.iter().rev().peekable();
            if has_cursor_text && let Some((cursor, _)) = lines.pop() {
                let usual = first_prompt.next().map_or("", |(text, _)| text.trim());
                if shape(cursor) != shape(usual) {
                    at_cursor.push(cursor.trim().strip_suffix(usual).unwrap_or(cursor));
                }
            }
            // Above the cursor, a line whose numbers have changed is news, such as a score.
            let is_opening = std::ptr::eq(reply, first);
            while !is_opening
                && let Some((text, _)) = lines.last()
                && first_prompt.next_if(|(usual, _)| usual.trim() == text.trim()).is_some()
            {
                lines.pop();
            }
        }
        answer.extend(lines.into_iter().map(|(text, _)| text));
    }
    Parted { answer: answer.join("\n"), at_cursor: at_cursor.join("\n") }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parted(opening: &str, reply: &str) -> [String; 2] {
        let turns = Turn::dialogue(&[("", opening), ("x", reply)]);
        let Parted { answer, at_cursor } = without_prompt(&turns[1], &turns[0]);
        [answer, at_cursor]
    }

    #[test]
    fn the_prompt_is_what_the_opening_ended_with_too() {
        assert_eq!(parted("Hi\nGuess 1 of 7: ", "Low\nGuess 2 of 7: "), ["Low", ""]);
        assert_eq!(parted("Hi\nRock or paper?\n> ", "Rock\n\nRock or paper?\n> "), ["Rock", ""]);
        assert_eq!(parted("Hi\nRock or paper?\n", "Rock\nRock or paper?\n"), ["Rock", ""]);
        assert_eq!(parted("Total 0\n> ", "Total 7\n> "), ["Total 7", ""]);
    }

    #[test]
    fn new_words_at_the_cursor_are_kept_apart() {
        assert_eq!(parted("Guess: ", "Too low. Guess: "), ["", "Too low. "]);
        assert_eq!(parted("Guess: ", "Yes\nAgain, 1 or 2? "), ["Yes", "Again, 1 or 2? "]);
    }
}
