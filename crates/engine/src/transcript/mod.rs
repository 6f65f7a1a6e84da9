//! What a program did in one run, as plain data, and the ways of reading it.

pub mod blanks;
mod data;
pub mod decimal;
pub mod echo;
pub mod grid;
pub mod items;
pub mod letters;
pub mod lines;
pub mod numbers;
pub mod outline;
mod picture;
pub mod prompt;
mod trace;
mod turn;

pub mod screen;

use serde::{Deserialize, Serialize};

pub use data::Data;
pub use picture::Picture;
pub use trace::{Draw, Origin, Outcomes, Pick, SourceLine, Trace};
pub use turn::{END_OF_INPUT, Exchange, Turn};

/// What the program printed between two moments at which it waited for input.
#[derive(Debug, Clone, PartialEq)]
pub struct Reply {
    /// Plain text with `\n` line ends: no escape sequences, and no echo of what was typed.
    pub text: String,
    pub stop: Stop,
    pub trace: Trace,
}

impl Reply {
    /// A reply about which nothing is known but what was seen.
    pub fn new(text: impl Into<String>, stop: Stop) -> Reply {
        Reply { text: text.into(), stop, trace: Trace::default() }
    }

    /// The text split at each `\n`, with the origins that printed each line, from left to right.
    /// White space has no origin.
    pub fn lines(&self) -> impl Iterator<Item = (&str, &[Origin])> {
        let origins = self.trace.printed_by.iter().map(Vec::as_slice);
        self.text.split('\n').zip(origins.chain(std::iter::repeat(&[][..])))
    }
}

/// Why the output stopped.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Stop {
    Waiting,
    Exited(i32),
    Raised(Exception),
    /// Ended by a signal of its own making, such as `SIGSEGV`.
    Signalled(String),
    /// Used up its CPU time.
    Spinning,
    /// Neither computing nor reading until the clock ran out.
    Stalled,
    /// Printed more than its limit.
    Flooding,
}

impl Stop {
    /// Whether the program used up its time.
    pub fn is_slow(&self) -> bool {
        matches!(self, Stop::Spinning | Stop::Stalled)
    }

    pub fn is_a_runaway(&self) -> bool {
        self.is_slow() || *self == Stop::Flooding
    }
}

/// An uncaught error, a syntax error included.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Exception {
    /// The class name, such as `IndexError`.
    pub kind: String,
    pub message: String,
    /// The innermost frame in the student's own files. A pack must not keep the solution's.
    #[serde(skip_serializing)]
    pub place: Option<ErrorSite>,
    #[serde(skip)]
    pub language: Language,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Language {
    #[default]
    Python,
    /// This includes C++.
    C,
    Go,
    Java,
    JavaScript,
    Ruby,
    Rust,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct ErrorSite {
    /// Relative to the submission.
    pub file: String,
    pub line: u32,
    pub source: String,
}

/// What the Python runner saw from the inside. Empty for other languages.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Activity {
    /// One entry for each time a fixture was opened, by the path that the lab gave it.
    pub opened: Vec<String>,
    /// Fixtures that the program opened and never closed itself.
    pub left_open: Vec<String>,
    /// Sources of chance that it used and we cannot pin.
    pub unpinned: Vec<String>,
    /// A file that it named with other capitals or with a backslash.
    pub misspelt: Option<String>,
}

/// What came of one request to a student's file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Returned {
        value: Data,
        /// The arguments as they were after the call.
        arguments: Vec<Data>,
        printed: String,
    },
    /// `classes` are the exception's own and those from which that derives.
    Raised { exception: Exception, classes: Vec<String> },
    /// The file does not define this name. It does define these functions and classes.
    Undefined { name: String, defined: Vec<String> },
    /// The request exited, asked for input or ran away.
    Stopped(Stop),
    /// The file stopped before the first request.
    NotLoaded(Stop),
}
