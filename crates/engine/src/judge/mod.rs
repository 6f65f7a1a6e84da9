//! Judges: pure functions from what a program did to a [`Finding`]. None starts a process.

pub mod agrees;
pub mod blanks;
pub mod board;
pub mod calls;
mod crash_hints;
pub mod draw;
pub mod ending;
pub mod exit;
pub mod grid;
pub mod labelled;
pub mod list;
pub mod mask;
pub mod meaning;
pub mod message;
pub mod number;
pub mod players;
pub mod says;
pub mod shows;
pub mod source;
pub mod stop;
pub mod suite;
pub mod text;

use itertools::Itertools;

use crate::result::Location;
use crate::transcript::numbers::Number;
use crate::transcript::{Origin, SourceLine, Turn};

const LONGEST_QUOTE: usize = 300;
const MOST_NAMED: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    Holds,
    /// Right as far as can be measured, but a person must read the quote.
    Unsure {
        question: String,
        quote: String,
    },
    Broken(Fault),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fault {
    pub message: String,
    pub expected: Option<String>,
    /// The mistake, in words that are the same for every student who made it, whatever the case.
    pub cause: Option<String>,
    /// What was seen to be wrong. It serves as the cause where the case names none.
    pub symptom: Option<String>,
    /// Advice that fits better than the case's own hint.
    pub hint: Option<String>,
    /// Set when the program crashed or ran away, and equal when it did so in the same way.
    pub crash: Option<String>,
    /// The line of the student's own code that is at fault, where that is known.
    pub location: Option<Location>,
    /// The index of the turn on which things went wrong, if that is not the last.
    pub turn: Option<usize>,
    /// The question and the quote with which a person can overrule a reading of the program's words.
    pub reading: Option<(String, String)>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Fault {
        Fault { message: message.into(), ..Fault::default() }
    }

    /// `file` is relative to the submission, and `line` counts from 1.
    pub fn at(self, file: &str, line: u32) -> Fault {
        Fault {
            location: Some(Location { file: file.to_owned(), line, code: String::new() }),
            ..self
        }
    }

    pub fn expected(self, expected: impl Into<String>) -> Fault {
        Fault { expected: Some(expected.into()), ..self }
    }

    pub fn cause(self, cause: impl Into<String>) -> Fault {
        Fault { cause: Some(cause.into()), ..self }
    }

    pub fn symptom(self, symptom: impl Into<String>) -> Fault {
        Fault { symptom: Some(symptom.into()), ..self }
    }

    pub fn in_turn(self, turn: usize) -> Fault {
        Fault { turn: Some(turn), ..self }
    }

    pub fn reading(self, question: impl Into<String>, quote: &str) -> Fault {
        Fault { reading: Some((question.into(), clip(quote.trim()))), ..self }
    }

    /// Names the code that printed this line of the turn, if just one line of code did.
    pub fn printed_on(self, turn: &Turn, line: usize) -> Fault {
        let origins = turn.lines().nth(line).map_or(&[][..], |(_, origins)| origins);
        match origins.iter().map(Origin::innermost).all_equal_value() {
            Ok(code) => self.naming(code, "printed that"),
            Err(_) => self,
        }
    }

    /// Names the code that asked the question with which the turn ends.
    pub fn asked_in(self, turn: &Turn) -> Fault {
        let code = turn.asked_by().map(Origin::innermost);
        code.into_iter().fold(self, |fault, code| fault.naming(code, "asked for the input"))
    }

    fn naming(mut self, SourceLine { file, line }: &SourceLine, did: &str) -> Fault {
        self.message += &format!("\nLine {line} of {file} {did}.");
        self.at(file, *line)
    }

    pub fn hint(self, hint: impl Into<String>) -> Fault {
        Fault { hint: Some(hint.into()), ..self }
    }
}

impl From<Fault> for Finding {
    fn from(fault: Fault) -> Finding {
        Finding::Broken(fault)
    }
}

impl From<Option<Fault>> for Finding {
    fn from(fault: Option<Fault>) -> Finding {
        fault.map_or(Finding::Holds, Finding::Broken)
    }
}

impl Finding {
    pub fn unsure(question: impl Into<String>, quote: &str) -> Finding {
        Finding::Unsure { question: question.into(), quote: clip(quote.trim()) }
    }

    /// The first that is broken, or else the first that is unsure.
    pub fn worst(findings: impl IntoIterator<Item = Finding>) -> Finding {
        let mut worst = Finding::Holds;
        for finding in findings {
            match finding {
                Finding::Broken(_) => return finding,
                _ if worst == Finding::Holds => worst = finding,
                _ => {}
            }
        }
        worst
    }
}

/// Asks about a number that is right only if it is read otherwise than it is written.
fn reading_in_doubt(number: &Number, line: &str) -> Finding {
    let question = match number.as_list() {
        [] => "Is the dash before the number only a separator, and no minus sign?",
        _ => "Do the commas part several numbers, and not the thousands of one?",
    };
    Finding::unsure(question, line)
}

fn clip(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// The first few, in backquotes, and how many more.
fn named<T: AsRef<str>>(items: &[T]) -> String {
    let first =
        items.iter().take(MOST_NAMED).map(|item| format!("`{}`", clip(item.as_ref()))).join(", ");
    match items.len().saturating_sub(MOST_NAMED) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
impl Finding {
    /// The finding in one line, for tests to compare.
    fn told(self) -> String {
        match self {
            Finding::Holds => "holds".to_owned(),
            Finding::Unsure { quote, .. } => format!("review: {quote}"),
            Finding::Broken(fault) => fault.message,
        }
    }
}

#[cfg(test)]
fn built_in_vocabulary() -> &'static crate::lab::Vocabulary {
    static LAB: std::sync::LazyLock<crate::lab::Lab> =
        std::sync::LazyLock::new(|| crate::lab::Lab::open("ghost").unwrap());
    &LAB.vocabulary
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_quotes_and_lists_are_cut_short() {
        assert_eq!(clip(&"é".repeat(301)), "é".repeat(300) + "...");
        assert_eq!(named(&["a", "b"]), "`a`, `b`");
        assert!(named(&["a"; 8]).ends_with("`a` and 2 more"));
    }
}
