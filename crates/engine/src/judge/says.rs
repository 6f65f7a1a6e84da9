//! Sorts a reply into one of several meanings, such as too low, too high and right.

use itertools::Itertools;

use super::meaning::{Statement, Strength, statements};
use super::{Fault, Finding, clip};
use crate::lab::Vocabulary;
use crate::lab::step::Silence;
use crate::lab::vocabulary::folded;
use crate::transcript::Turn;
use crate::transcript::lines::{Line, lines_of};

/// What a reply says, apart from the lines that the opening had too.
pub struct Sorted<'a> {
    turn: &'a Turn,
    topics: &'a [&'a str],
    lines: Vec<Line<'a>>,
    /// The one topic that it clearly speaks of.
    found: Option<(usize, Statement)>,
    has_a_sign: bool,
}

/// Earlier messages, and what each had to mean.
pub type EarlierMessages = Vec<(String, String)>;

pub fn sort<'a>(turns: &'a [Turn], topics: &'a [&'a str], vocabulary: &Vocabulary) -> Sorted<'a> {
    let turn = &turns[turns.len() - 1];
    let opening = turns[..turns.len() - 1].first().map(Turn::text).unwrap_or_default();
    let is_message = |line: &Line| {
        !line.text.is_empty() && !opening.lines().any(|other| other.trim() == line.text)
    };
    let lines = lines_of(turn).take(turn.before_farewell().split('\n').count());
    let lines = lines.filter(is_message).collect_vec();
    let said = statements(&lines.iter().map(|line| line.text).collect_vec(), topics, vocabulary);
    let said = said.into_iter().enumerate().filter_map(|(topic, said)| Some((topic, said?)));
    let said = said.collect_vec();
    let is_clear = |(topic, said): &(usize, Statement)| {
        said.strength >= Strength::Clear && !is_negated(&said.clause, topics[*topic], vocabulary)
    };
    let strongest =
        said.iter().filter(|said| is_clear(said)).max_set_by_key(|(_, said)| said.strength);
    let found = strongest.into_iter().exactly_one().ok().cloned();
    Sorted { turn, topics, lines, found, has_a_sign: !said.is_empty() }
}

fn is_negated(clause: &str, topic: &str, vocabulary: &Vocabulary) -> bool {
    let clause = folded(clause);
    let start = vocabulary.find(topic, &clause).first().map_or(0, |phrase| phrase.start);
    vocabulary.find("negation", &clause).iter().any(|negation| negation.end <= start)
}

impl Sorted<'_> {
    pub fn name(&self) -> &str {
        match &self.found {
            Some((topic, _)) => self.topics[*topic],
            None if self.lines.is_empty() => "nothing",
            None => "unsure",
        }
    }

    /// Whether the reply means the topic at this index.
    pub fn judge(&self, due: usize, silence: Silence, earlier: &mut EarlierMessages) -> Finding {
        let Sorted { turn, topics, .. } = *self;
        let message = self.lines.iter().map(|line| line.text).join("\n");
        let twin = earlier.iter().find(|(other, meant)| *other == message && meant != topics[due]);
        let twin = twin.map(|(_, meant)| in_words(meant));
        earlier.push((message.clone(), topics[due].to_owned()));

        let due_words = in_words(topics[due]);
        let question = format!("Does this mean \"{due_words}\"?");
        let fault = |what: String, cause: String| {
            Fault::new(format!("{}, your program {what}", turn.when()))
                .expected(format!("A message that means \"{due_words}\"."))
                .cause(cause)
        };
        let unsaid = format!("Does not say \"{due_words}\"");
        match (&self.found, twin) {
            (Some((topic, _)), _) if *topic == due => Finding::Holds,
            (Some((topic, said)), _) => {
                let found = in_words(topics[*topic]);
                let what = format!("said `{}`, which means \"{found}\".", clip(&said.clause));
                fault(what, format!("Says \"{found}\" in place of \"{due_words}\""))
                    .printed_on(turn, self.lines[said.line].index)
                    .reading(question, &message)
                    .into()
            }
            (None, _) if self.lines.is_empty() => {
                fault("printed no message.".to_owned(), unsaid).into()
            }
            (None, Some(other)) => {
                let what = format!("said just what it says for \"{other}\".");
                fault(what, unsaid).reading(question, &message).into()
            }
            (None, _) if silence == Silence::Fail && !self.has_a_sign => {
                let what = format!("said nothing that means \"{due_words}\".");
                fault(what, unsaid).reading(question, &message).into()
            }
            (None, _) => Finding::unsure(question, &message),
        }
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
        sort(&turns, topics, built_in_vocabulary()).name().to_owned()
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
                &["Higher", "The number is greater", "Not correct", "That is not too low", "Warm"],
            ),
            ("nothing", &["Guess: ", OPENING]),
        ] {
            for reply in replies {
                assert_eq!(sorted(&GUESSES, reply), meaning, "{reply}");
            }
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
        assert_eq!(told(["Higher", "Lower"], Silence::Fail), "review: Lower");
        assert!(told(["Brr", "Too low"], Silence::Review).ends_with("which means \"too low\"."));
    }
}
