//! Messages that a person must read: what a ruling on one settles, and which are still unread.

use std::collections::{BTreeSet, HashMap, HashSet};

use itertools::Itertools;
use serde::Serialize;

use super::rulings::{Decision, Message, Ruling, Rulings};
use crate::records::sources::Sources;
use crate::text::one_line;
use engine::result::{CaseResult, Doubt, Grade, Verdict, Visibility};

const NOT_ACCEPTED: &str = "Prints a message that a person did not accept";

/// The messages on which a case's verdict rests. A case that failed for another reason has none.
pub fn doubts_of(case: &CaseResult) -> Vec<Doubt> {
    match case.verdict {
        Verdict::Review if case.doubts.is_empty() => {
            let last_printed = case.transcript.last().map(|turn| &turn.printed);
            let quote = case.quote.as_ref().or(last_printed).unwrap_or(&case.message);
            vec![Doubt { question: case.message.clone(), quote: quote.clone() }]
        }
        Verdict::Review => case.doubts.clone(),
        Verdict::Fail if case.quote.is_some() => case.doubts.clone(),
        _ => Vec::new(),
    }
}

/// Gives each case the verdict that the rulings on its messages call for, and returns those rulings.
pub fn settle(grade: &mut Grade, rulings: &Rulings) -> Vec<UsedRuling> {
    let mut used = Vec::new();
    for case in &mut grade.cases {
        let doubts = doubts_of(case);
        let ruled = |doubt: &Doubt| rulings.on_message(&case.id, &doubt.question, &doubt.quote);
        let ruled = doubts.iter().map(ruled).collect_vec();
        let with = |verdict| ruled.iter().position(|it| it.map(|it| it.verdict) == verdict);
        // The message that a case failed on is the last that it met.
        if case.verdict == Verdict::Fail && ruled.last().is_none_or(Option::is_none) {
            continue;
        }
        used.extend(
            ruled.iter().flatten().map(|&message| UsedRuling {
                message: message.clone(),
                visibility: case.visibility,
            }),
        );
        match (with(Some(Decision::Fail)), with(None)) {
            (Some(refused), _) if case.verdict == Verdict::Review => {
                (case.verdict, case.score) = (Verdict::Fail, 0.0);
                case.message =
                    "A person read your program's message. It does not say what the lab asks for."
                        .to_owned();
                case.quote = Some(doubts[refused].quote.clone());
                case.cause = Some(NOT_ACCEPTED.to_owned());
                case.doubts.clear();
            }
            (Some(_), _) => {}
            (None, Some(unread)) => {
                let Doubt { question, quote } = doubts[unread].clone();
                (case.verdict, case.message, case.quote) = (Verdict::Review, question, Some(quote));
                case.follows = None;
            }
            (None, None) if doubts.is_empty() => {}
            (None, None) => pass(case),
        }
    }
    release_followers(grade);
    grade.add_up();
    used
}

pub struct UsedRuling {
    pub message: Message,
    /// That of the case which met the message.
    pub visibility: Visibility,
}

pub fn pass(case: &mut CaseResult) {
    (case.verdict, case.score) = (Verdict::Pass, case.max_score);
    case.message.clear();
    (case.heading, case.quote, case.location) = (None, None, None);
    (case.cause, case.follows, case.hint, case.expected) = (None, None, None, None);
}

/// Lets a case stand alone when a ruling has lifted the failure that it followed from.
pub fn release_followers(grade: &mut Grade) {
    let failed = grade.cases.iter().filter(|case| case.verdict == Verdict::Fail);
    let failed: HashSet<String> = failed.map(|case| case.id.clone()).collect();
    for case in &mut grade.cases {
        case.follows.take_if(|leader| !failed.contains(leader));
    }
}

/// One message to read, however many cases and programs printed it.
#[derive(Debug, Clone, Serialize)]
pub struct Unread {
    pub question: String,
    /// They differ only in values that the program filled in, and the person is shown them all.
    pub quotes: BTreeSet<String>,
    /// The names of the cases that met it.
    pub cases: BTreeSet<String>,
    pub students: usize,
    /// The place in the roster of the first submission that printed it, and the case there.
    pub example_number: usize,
    pub example: CaseResult,
    #[serde(skip)]
    last_number: Option<usize>,
}

impl Unread {
    pub fn rulings(&self, verdict: Decision) -> Vec<Ruling> {
        self.quotes.iter().map(|quote| ruling(&self.question, quote, verdict)).collect()
    }
}

pub fn ruling(question: &str, quote: &str, verdict: Decision) -> Ruling {
    let (question, quote) = (Some(question.to_owned()), one_line(quote));
    Ruling::Message(Message { case: None, question, quote, verdict, reason: None })
}

/// Gathers the unread messages of a class.
#[derive(Default)]
pub struct UnreadMessages {
    unread: Vec<Unread>,
    /// Into `unread`, by a question with a quote or with its [`shape`].
    indexes: HashMap<(String, String), usize>,
}

impl UnreadMessages {
    /// `sources` is called only if the grade has something to read.
    pub fn add(
        &mut self,
        number: usize,
        students: usize,
        grade: &Grade,
        rulings: &Rulings,
        sources: impl FnOnce() -> Option<Sources>,
    ) {
        let own_words = std::cell::LazyCell::new(|| sources().map(|sources| words_in(&sources)));
        for case in grade.cases.iter().filter(|case| case.verdict == Verdict::Review) {
            for Doubt { question, quote } in doubts_of(case) {
                if rulings.on_message(&case.id, &question, &quote).is_some() {
                    continue;
                }
                let quote = one_line(&quote);
                let shape = own_words.as_ref().map_or(quote.clone(), |own| shape(&quote, own));
                let keys = [quote.clone(), shape].map(|text| (question.clone(), text));
                let known = keys.iter().find_map(|key| self.indexes.get(key)).copied();
                let index = known.unwrap_or_else(|| {
                    self.unread.push(Unread {
                        question,
                        quotes: BTreeSet::new(),
                        cases: BTreeSet::new(),
                        students: 0,
                        example_number: number,
                        example: case.clone(),
                        last_number: None,
                    });
                    self.unread.len() - 1
                });
                for key in keys {
                    self.indexes.entry(key).or_insert(index);
                }
                let unread = &mut self.unread[index];
                unread.quotes.insert(quote);
                unread.cases.insert(case.name.clone());
                if unread.last_number.replace(number) != Some(number) {
                    unread.students += students;
                }
            }
        }
    }

    /// The commonest comes first.
    pub fn into_list(mut self) -> Vec<Unread> {
        self.unread.sort_by_key(|unread| std::cmp::Reverse(unread.students));
        self.unread
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())
}

fn words_in(sources: &Sources) -> HashSet<String> {
    // In `\nYou`, the word is `You`.
    let text = sources.code().map(|(_, text)| text).join("\n").replace("\\n", " ");
    words(&text.replace("\\t", " ")).map(str::to_lowercase).collect()
}

/// A quote without the words that are not in the program's code, since those came from the game.
/// So `abc is a word, I win` and `xyz is a word, I win` are one ending.
fn shape(quote: &str, own_words: &HashSet<String>) -> String {
    let is_own = |word: &&str| own_words.contains(&word.to_lowercase());
    if !words(quote).any(|word| is_own(&word)) {
        return quote.to_owned();
    }
    let pieces = quote.chars().chunk_by(|letter| letter.is_alphanumeric());
    let pieces = pieces.into_iter().map(|(is_word, letters)| (is_word, String::from_iter(letters)));
    pieces.map(|(is_word, it)| if is_word && !is_own(&&*it) { "…".into() } else { it }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_values_from_the_game_are_left_out_of_a_shape() {
        let code = r#"print(f"\nPlayer {n} made {word}: {'won' if n == 1 else 'lost'}", 2)"#;
        let own =
            words_in(&Sources { wanted: vec![("a.py".into(), code.into())], ..Sources::default() });
        assert_eq!(shape("Player 1 made GHOST: won", &own), "Player 1 made …: won");
        assert_eq!(shape("Player 2 made abc: lost", &own), "Player 2 made …: lost");
        assert_eq!(shape("Read from a file", &own), "Read from a file");
    }
}
