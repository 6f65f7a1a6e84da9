//! Judges messages by comparing a program with itself: rejections, prompts and the introduction.

use itertools::Itertools;

use super::{Fault, Finding, stop};
use crate::lab::Vocabulary;
use crate::transcript::Turn;
use crate::transcript::letters::words;
use crate::transcript::lines::{new_lines, typed_words, worded_lines};

/// `refused` are the earlier turns that were rejections too. Also returns the message's words.
pub fn rejected(turns: &[Turn], refused: &[usize]) -> (Finding, Option<String>) {
    let Some((turn, earlier)) = turns.split_last() else {
        return (Finding::Holds, None);
    };
    if let broken @ Finding::Broken(_) = stop::asks(turn) {
        return (broken, None);
    }
    let mut accepted = (1..earlier.len())
        .filter(|index| !refused.contains(index))
        .map(|index| earlier[index].text())
        .collect_vec();
    if accepted.is_empty() {
        accepted.extend(earlier.first().map(Turn::text));
    }
    let typed = typed_words(turns);
    let message = new_lines(turn.text(), accepted.iter().copied(), &typed);
    if !message.is_empty() {
        let entry = turn.typed().unwrap_or_default().to_lowercase();
        return (
            Finding::Holds,
            Some(words(&message.join(" ")).into_iter().filter(|word| *word != entry).join(" ")),
        );
    }
    let is_new_sign = |sign: &char| {
        !sign.is_alphanumeric()
            && !sign.is_whitespace()
            && !accepted.iter().any(|text| text.contains(*sign))
    };
    let finding = match turn.text().lines().find(|line| line.chars().any(|sign| is_new_sign(&sign)))
    {
        Some(line) => {
            Finding::unsure("Does this tell the player that the entry was refused?", line)
        }
        None => Fault::new(format!(
            "{}, your program did not say that the entry was refused.",
            turn.when()
        ))
        .expected("A message that says why the entry does not count.")
        .into(),
    };
    (finding, Some(String::new()))
}

pub fn prompted(turn: &Turn, vocabulary: &Vocabulary) -> Finding {
    let text = &turn.last_reply().text;
    let cursor_line = text.rsplit('\n').next().unwrap_or_default();
    let above = worded_lines(text).rev().take(3).collect_vec();
    if worded_lines(cursor_line).next().is_some()
        || above.iter().any(|line| vocabulary.speaks_of("request", line))
    {
        return Finding::Holds;
    }
    let is_status = |line: &str| {
        line.contains(|c: char| c.is_ascii_digit()) || vocabulary.speaks_of("status", line)
    };
    match above.first() {
        Some(line) if !is_status(line) => {
            Finding::unsure("Does this ask the player for their move?", line)
        }
        _ => Fault::new(format!(
            "{}, your program waited for input without saying what to type.",
            turn.when()
        ))
        .expected("A prompt in words.")
        .into(),
    }
}

/// The opening must have enough words that later turns do not repeat.
pub fn once(
    turns: &[Turn],
    called: &str,
    least_words: usize,
    topic: &str,
    vocabulary: &Vocabulary,
) -> Finding {
    let Some((opening, later)) = turns.split_first() else {
        return Finding::Holds;
    };
    let typed = typed_words(turns);
    let signs = |text: &str| vocabulary.mentions(topic, text).len();
    let unrepeated = new_lines(opening.text(), later.iter().map(Turn::text), &typed).join("\n");
    let length = words(&unrepeated).len();
    if length >= least_words && signs(&unrepeated) >= 2 {
        return Finding::Holds;
    }
    let is_sentence = |line: &&str| {
        words(line).len() >= 6 && signs(line) > 0 && !unrepeated.contains(line.trim())
    };
    let prompt = opening.text().lines().next_back();
    let repeated = opening
        .text()
        .lines()
        .filter(|line| Some(*line) != prompt)
        .filter(is_sentence)
        .collect_vec();
    if words(&repeated.join(" ")).len() >= 2 * least_words {
        return Fault::new(format!("Your program printed {called} again on later turns."))
            .expected("Once, at the start.")
            .into();
    }
    if length >= 2 * least_words {
        return Finding::unsure(format!("Does this give {called}?"), &unrepeated);
    }
    Fault::new(format!("Your program did not give {called} once, at the start."))
        .expected("A sentence or two before the first turn, not repeated later.")
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;

    fn refusal(reply: &str) -> Finding {
        rejected(
            &Turn::dialogue(&[("", "Hi\n> "), ("cub", "Yes, cub!\nScore 3\n> "), ("xyz", reply)]),
            &[],
        )
        .0
    }

    #[test]
    fn a_rejection_is_text_that_accepted_entries_do_not_get() {
        assert_eq!(refusal("Arr, walk on\nScore 3\n> "), Finding::Holds);
        assert!(matches!(refusal("Score 3\n> "), Finding::Broken(_)));
        assert!(matches!(refusal("Yes, xyz!\nScore 6\n> "), Finding::Broken(_)));
        assert!(matches!(refusal("❌\n> "), Finding::Unsure { .. }));
    }

    #[test]
    fn a_message_is_captured_without_the_entry_and_may_come_again() {
        let turns =
            Turn::dialogue(&[("", "> "), ("cub", "> "), ("x", "No x\n> "), ("y", "No y\n> ")]);
        assert_eq!(rejected(&turns, &[2, 3]), (Finding::Holds, Some("no".to_owned())));
    }

    #[test]
    fn a_prompt_is_words_at_the_cursor_or_a_request_above_it() {
        let told = |text| prompted(&Turn::dialogue(&[("", text)])[0], built_in_vocabulary()).told();
        assert_eq!(told("Score 3\nSpeak "), "holds");
        assert_eq!(told("Enter a word\nScore 3\n> "), "holds");
        assert_eq!(told("Speak, friend\n> "), "review: Speak, friend");
        for silent in ["Total 3\n> ", "Letters HUBCER\n", "> "] {
            assert!(told(silent).ends_with("without saying what to type."), "{silent}");
        }
    }

    #[test]
    fn an_introduction_is_about_the_game_and_comes_once() {
        let told = |opening: &str, later: &str| {
            let turns = Turn::dialogue(&[("", &format!("{opening}\n> ")), ("cub", later)]);
            once(&turns, "the rules", 4, "game_rules", built_in_vocabulary()).told()
        };
        let rules = "Make as many words as you can from six letters";
        let story = "It was a dark and very stormy night";
        assert_eq!(told("Make words from these", "> "), "holds");
        assert_eq!(told(rules, rules), "Your program printed the rules again on later turns.");
        assert_eq!(told(story, "> "), format!("review: {story}"));
        for (opening, later) in [
            ("Make words now", ""),
            ("Welcome to my game of words", ""),
            ("Type any one word of yours", "Type any one word of yours"),
            (story, story),
        ] {
            assert!(told(opening, later).contains("did not give the rules once"), "{opening}");
        }
    }
}
