//! Sorts a reply into one of several meanings, such as too low, too high and right.

use itertools::Itertools;

use super::meaning::{Message, Strength, Verdict, lines_of_the_game, question_on_meaning};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::transcript::Turn;
use crate::transcript::lines::Line;

/// What a reply says, apart from the lines that the opening had too.
pub struct Sorted<'a> {
    turns: &'a [Turn],
    topics: &'a [&'a str],
    message: Message<'a>,
}

/// Earlier messages, without the values that any reply may repeat, and what each had to mean.
pub type EarlierMessages = std::collections::BTreeSet<(String, String)>;

pub fn sort<'a>(turns: &'a [Turn], topics: &'a [&'a str], vocabulary: &Vocabulary) -> Sorted<'a> {
    let turn = &turns[turns.len() - 1];
    let opening = turns[..turns.len() - 1].first().map(Turn::text).unwrap_or_default();
    let is_message = |line: &Line| {
        !line.text.is_empty() && !opening.lines().any(|other| other.trim() == line.text)
    };
    let lines = lines_of_the_game(turn).filter(is_message).collect();
    Sorted { turns, topics, message: Message::read(turn, lines, topics, vocabulary) }
}

impl Sorted<'_> {
    /// The topic for which the program has used these very words, where we do not know them.
    pub fn used_before_for(&self, earlier: &EarlierMessages) -> Option<usize> {
        let wording = self.without_the_entry();
        let is_clear = self.message.strength() >= Some(Strength::Clear);
        let was_due = |topic: &&str| earlier.contains(&(wording.clone(), topic.to_string()));
        let topic = self.topics.iter().positions(was_due).exactly_one().ok();
        topic.filter(|_| !is_clear && !wording.is_empty())
    }

    /// The topic that it tells, unless the program has shown that its words mean another.
    pub fn name(&self, used_before_for: Option<usize>) -> &str {
        match used_before_for.or(self.message.meaning().map(|(topic, _)| topic)) {
            Some(topic) => self.topics[topic],
            None if self.message.lines.is_empty() => "nothing",
            None => "unsure",
        }
    }

    /// Whether the reply means the topic at this index.
    pub fn judge(&self, due: usize, silence: Silence, earlier: &mut EarlierMessages) -> Finding {
        let Sorted { turns, topics, message } = self;
        let wording = self.without_the_entry();
        let twin = earlier.iter().find(|(other, meant)| *other == wording && meant != topics[due]);
        let twin = twin.map(|(_, meant)| in_words(meant));
        earlier.insert((wording, topics[due].to_owned()));

        let due_words = in_words(topics[due]);
        let (question, text) = (question_on_meaning(&due_words), message.text());
        let fault = |what: String| {
            Fault::new(format!("{}, your program {what}", turns[turns.len() - 1].when()))
                .expected(format!("A message that means \"{due_words}\"."))
                .cause(format!("Does not say \"{due_words}\""))
        };
        let misread = match (message.verdict(due, silence), twin) {
            (Verdict::Right, _) => return Finding::Holds,
            (Verdict::Missing, _) => return fault("printed no message.".to_owned()).into(),
            (Verdict::Unknown, None) => return Finding::unsure(question, &text),
            (Verdict::Wrong(topic, said), _) => {
                let (quote, found) = (clip(message.quote(said)), in_words(topics[topic]));
                let fault = fault(format!("said `{quote}`, which means \"{found}\"."))
                    .cause(format!("Says \"{found}\" in place of \"{due_words}\""));
                message.printed(fault, said)
            }
            (_, Some(other)) => fault(format!("said just what it says for \"{other}\".")),
            (Verdict::Silent, None) => fault(format!("said nothing that means \"{due_words}\".")),
        };
        misread.reading(question, &text).into()
    }

    /// The number that was typed tells no outcome. Other numbers and signs may.
    fn without_the_entry(&self) -> String {
        let entry = self.turns.last().and_then(Turn::typed).unwrap_or_default();
        // A key such as 1 may stand in a score as well.
        let is_entry = |run: &String| run == entry && run.len() > 1;
        let signs = self.message.text().chars().collect_vec();
        let runs = signs.chunk_by(|a, b| a.is_numeric() == b.is_numeric()).map(String::from_iter);
        runs.filter(|run| !is_entry(run)).collect()
    }
}

fn in_words(topic: &str) -> String {
    topic.replace('_', " ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::built_in_vocabulary;

    const GUESSES: [&str; 3] = ["too_low", "too_high", "right_guess"];
    const OPENING: &str = "I will say too high or too low.\nGuess: ";

    fn sorted(topics: &[&str], reply: &str) -> String {
        let turns = Turn::dialogue(&[("", OPENING), ("40", reply), ("40", reply)]);
        sort(&turns, topics, built_in_vocabulary()).name(None).to_owned()
    }

    #[test]
    fn a_hint_is_read_by_whose_number_it_is_about() {
        for (meaning, replies) in [
            (
                "too_low",
                &[
                    "Too low\nGuess: ",
                    "Go higher!",
                    "40 is less than my number",
                    "My number is bigger",
                    "Higher",
                    "No it's too small",
                ][..],
            ),
            (
                "too_high",
                &[
                    "too big, again? ",
                    "Try a smaller number",
                    "Your guess is higher",
                    "It's lower than that",
                ],
            ),
            ("right_guess", &["Correct!", "You got it in 3 tries", "That's right"]),
            (
                "unsure",
                &["Higher or lower", "Not correct", "That is not too low", "Warm"],
            ),
            ("nothing", &["Guess: ", OPENING]),
        ] {
            for reply in replies {
                assert_eq!(sorted(&GUESSES, reply), meaning, "{reply}");
            }
        }
    }

    #[test]
    fn unknown_words_mean_what_the_program_has_used_them_for() {
        let reply = |guess, text| Turn::dialogue(&[("", OPENING), (guess, text)]);
        let mut earlier = EarlierMessages::new();
        let first = reply("10", "10 ist zu klein");
        sort(&first, &GUESSES, built_in_vocabulary()).judge(0, Silence::Review, &mut earlier);
        for (text, topic) in [("25 ist zu klein", Some(0)), ("25 ist zu gross", None)] {
            let turns = reply("25", text);
            let sorted = sort(&turns, &GUESSES, built_in_vocabulary());
            assert_eq!(sorted.used_before_for(&earlier), topic);
        }
    }

    #[test]
    fn a_running_tally_is_no_result() {
        let results = ["player_wins", "computer_wins", "tie"];
        assert_eq!(sorted(&results, "I win!\nWins: 0 Losses: 1 Ties: 0"), "computer_wins");
        assert_eq!(sorted(&results, "A draw.\n0 wins, 1 tie"), "tie");
    }

    #[test]
    fn unknown_words_fail_only_if_they_serve_for_two_meanings_or_the_lab_says_so() {
        let told = |replies: [&str; 2], silence| {
            let turns = Turn::dialogue(&[("", OPENING), ("10", replies[0]), ("90", replies[1])]);
            let mut earlier = EarlierMessages::new();
            let mut judge = |due: usize| {
                sort(&turns[..due + 2], &GUESSES, built_in_vocabulary()).judge(
                    due,
                    silence,
                    &mut earlier,
                )
            };
            judge(0);
            judge(1).told()
        };
        assert_eq!(told(["Brr", "Phew"], Silence::Review), "review: Phew");
        assert!(told(["Wrong", "Wrong"], Silence::Review).ends_with("says for \"too low\"."));
        assert!(told(["Brr", "Phew"], Silence::Fail).contains("said nothing that means"));
        assert!(told(["Nicht 10", "Nicht 90"], Silence::Review).ends_with("\"too low\"."));
        assert_eq!(told(["10 ↑", "90 ↓"], Silence::Review), "review: 90 ↓");
        assert_eq!(told(["Higher", "Lower"], Silence::Fail), "holds");
        assert_eq!(told(["Lower", "Higher"], Silence::Fail), "review: Higher");
        assert!(told(["Brr", "Too low"], Silence::Review).ends_with("which means \"too low\"."));
    }
}
