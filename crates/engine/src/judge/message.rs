//! Judges messages by comparing a program with itself: rejections, prompts and the introduction.

use itertools::Itertools;

use super::{Fault, Finding, clip, stop};
use crate::lab::Vocabulary;
use crate::transcript::letters::words;
use crate::transcript::lines::{Familiar, Line, Novelty, lines_of, typed_words, worded_lines};
use crate::transcript::{Stop, Turn};

/// A request may stand above a board of a line or two.
const LINES_NEAR_THE_CURSOR: usize = 3;
const WORDS_IN_A_SENTENCE: usize = 6;

/// `refused` are the earlier turns that were rejections too. Also returns the message's words.
pub fn rejected(
    turns: &[Turn],
    refused: &[usize],
    vocabulary: &Vocabulary,
) -> (Finding, Option<String>) {
    let Some((turn, earlier)) = turns.split_last() else {
        return (Finding::Holds, None);
    };
    if let broken @ Finding::Broken(_) = stop::asks(turn) {
        return (broken, None);
    }
    let accepted = (1..earlier.len()).filter(|index| !refused.contains(index));
    let mut accepted = accepted.map(|index| &earlier[index]).collect_vec();
    let has_only_the_opening = accepted.is_empty();
    if has_only_the_opening {
        accepted.extend(earlier.first());
    }
    let typed = typed_words(turns);
    let familiar = Familiar::of(accepted.iter().copied(), &typed);
    let last = lines_of(turn).filter(|line| !line.text.is_empty()).last().map(|line| line.index);
    // A rule of the opening may serve as the message, but a second copy of the prompt does not.
    let stands_out = |line: &Line| match familiar.novelty(line) {
        Novelty::Repeated => false,
        Novelty::Copied => has_only_the_opening && Some(line.index) != last,
        _ => true,
    };
    let (empty, message): (Vec<Line>, Vec<Line>) = lines_of(turn)
        .filter(stands_out)
        .partition(|line| vocabulary.speaks_of("stands_for_no_message", line.text));
    let is_sure = |line: &Line| match familiar.novelty(line) {
        _ if vocabulary.hints_at("stands_for_no_message", line.text) => false,
        Novelty::New => true,
        Novelty::Reworded => vocabulary.speaks_of("refuses_entry", line.text),
        _ => false,
    };
    let is_new_sign = |sign: char| {
        !sign.is_alphanumeric()
            && !sign.is_whitespace()
            && !accepted.iter().any(|turn| turn.text().contains(sign))
    };
    let has_a_new_sign = |line: &&str| line.chars().unique().any(is_new_sign);

    let text = message.iter().map(|line| line.text).join("\n");
    let question = "Does this tell the player that the entry was refused?";
    let fault = |what: String| {
        Fault::new(format!("{}, your program {what}.", turn.when()))
            .expected("A message that says why the entry does not count.")
    };
    let finding = if message.iter().any(is_sure) {
        Finding::Holds
    } else if !message.is_empty() {
        Finding::unsure(question, &text)
    } else if let Some(line) = empty.first() {
        fault(format!("printed `{}` in place of a message", clip(line.text)))
            .printed_on(turn, line.index)
            .cause("Prints a value that is no message")
            .hint("Look at the value that this line prints. A function that ends without `return` gives None.")
            .into()
    } else if let Some(line) = turn.text().lines().find(has_a_new_sign) {
        Finding::unsure(question, line)
    } else {
        fault("did not say that the entry was refused".to_owned())
            .symptom("Does not refuse a bad entry with a message")
            .into()
    };
    let entry = turn.typed().unwrap_or_default().to_lowercase();
    (finding, Some(words(&text).into_iter().filter(|word| *word != entry).join(" ")))
}

pub fn prompted(turn: &Turn, vocabulary: &Vocabulary) -> Finding {
    let text = &turn.last_reply().text;
    // `input(print(...))` puts `None` at the cursor.
    let says_something = |line: &&str| !vocabulary.speaks_of("stands_for_no_message", line);
    let cursor_line = text.rsplit('\n').next().unwrap_or_default();
    let above =
        worded_lines(text).filter(says_something).rev().take(LINES_NEAR_THE_CURSOR).collect_vec();
    if worded_lines(cursor_line).any(|line| says_something(&line))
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
        _ if *turn.stop() != Stop::Waiting => stop::asks(turn),
        _ => Fault::new(format!(
            "{}, your program waited for input without saying what to type.",
            turn.when()
        ))
        .asked_in(turn)
        .symptom("Asks for input with no prompt")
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
    let familiar = Familiar::of(later, &typed);
    let signs = |text: &str| vocabulary.mentions(topic, text).len();
    let joined = |lines: &[Line]| lines.iter().map(|line| line.text).join("\n");
    let (repeated, unrepeated): (Vec<Line>, Vec<Line>) =
        lines_of(opening).partition(|line| familiar.has_wording_of(line));
    // Code that says something else on every turn is giving tips or news, and not an introduction.
    let fixed = unrepeated.iter().filter(|line| familiar.novelty(line) == Novelty::New);
    let gives_it = |text: &str| words(text).len() >= least_words && signs(text) >= 2;
    if gives_it(&joined(&fixed.copied().collect_vec())) {
        return Finding::Holds;
    }

    let prompt = opening.text().lines().count().checked_sub(1);
    let is_sentence = |line: &Line| {
        Some(line.index) != prompt
            && words(line.text).len() >= WORDS_IN_A_SENTENCE
            && signs(line.text) > 0
    };
    let repeated = repeated.into_iter().filter(is_sentence).collect_vec();
    let unrepeated = joined(&unrepeated);
    if words(&joined(&repeated)).len() >= 2 * least_words.max(1) && !gives_it(&unrepeated) {
        return Fault::new(format!("Your program printed {called} again on later turns."))
            .printed_on(opening, repeated[0].index)
            .cause(format!("Prints {called} on every turn"))
            .hint(format!("Print {called} before the loop, and not inside it."))
            .expected("Once, at the start.")
            .into();
    }
    if words(&unrepeated).len() >= 2 * least_words || gives_it(&unrepeated) {
        return Finding::unsure(format!("Does this give {called}?"), &unrepeated);
    }
    Fault::new(format!("Your program did not give {called} once, at the start."))
        .symptom(format!("Does not give {called}"))
        .expected("A sentence or two before the first turn, not repeated later.")
        .in_turn(0)
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;
    use crate::transcript::lines::traced;

    fn refusal(reply: &str) -> Finding {
        rejected(
            &Turn::dialogue(&[("", "Hi\n> "), ("cub", "Yes, cub!\nScore 3\n> "), ("xyz", reply)]),
            &[],
            built_in_vocabulary(),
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
    fn none_is_no_message() {
        for nothing in ["None", "(null)", "<function complain at 0x7f00>"] {
            let told = refusal(&format!("{nothing}\nScore 3\n> ")).told();
            assert!(
                told.ends_with(&format!("printed `{nothing}` in place of a message.")),
                "{told}"
            );
        }
        assert_eq!(refusal("Error: None\n> ").told(), "review: Error: None");
        assert_eq!(refusal("Too short\nNone\n> "), Finding::Holds);
        assert_eq!(refusal("None of those letters fit\n> "), Finding::Holds);
    }

    #[test]
    fn origins_tell_a_refusal_from_praise_and_from_a_second_prompt() {
        let told = |reply| {
            let accepted = ["1| Nice!\n2| Plus 3\n3| Go", "1| Super!\n2| Plus 4\n3| Go"];
            let turns =
                traced(&[("", "3| Go"), ("cub", accepted[0]), ("curb", accepted[1]), ("x", reply)]);
            rejected(&turns, &[], built_in_vocabulary()).0.told()
        };
        assert_eq!(told("7| Walk the plank\n3| Go"), "holds");
        assert_eq!(told("1| That is not a word\n3| Go"), "holds");
        assert_eq!(told("1| Splendid!\n3| Go"), "review: Splendid!");
        assert_eq!(told("8| Plus 0\n3| Go"), "review: Plus 0");
        assert!(told("2| Plus 1\n9| Go").ends_with("did not say that the entry was refused."));
        assert!(told("5| None\n3| Go").ends_with("\nLine 5 of game.py printed that."));
    }

    #[test]
    fn changing_tips_are_not_surely_an_introduction() {
        let tips =
            ["1| Longer words score more points", "1| Try the plural", "1| Look for endings"];
        let turns = traced(&[("", tips[0]), ("cub", tips[1]), ("curb", tips[2])]);
        let told = once(&turns, "the rules", 4, "game_rules", built_in_vocabulary()).told();
        assert_eq!(told, "review: Longer words score more points");
    }

    #[test]
    fn a_message_is_captured_without_the_entry_and_may_come_again() {
        let turns =
            Turn::dialogue(&[("", "> "), ("cub", "> "), ("x", "No x\n> "), ("y", "No y\n> ")]);
        assert_eq!(
            rejected(&turns, &[2, 3], built_in_vocabulary()),
            (Finding::Holds, Some("no".to_owned()))
        );
    }

    #[test]
    fn a_prompt_is_words_at_the_cursor_or_a_request_above_it() {
        let told = |text| prompted(&Turn::dialogue(&[("", text)])[0], built_in_vocabulary()).told();
        assert_eq!(told("Score 3\nSpeak "), "holds");
        assert_eq!(told("Enter a word\nScore 3\n> "), "holds");
        assert_eq!(told("Speak, friend\n> "), "review: Speak, friend");
        for silent in ["Total 3\n> ", "Letters HUBCER\n", "> ", "Total 3\nNone"] {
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
