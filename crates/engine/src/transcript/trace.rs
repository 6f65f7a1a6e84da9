//! Which of the student's lines lie behind a reply, and what chance decided on the way.
//!
//! The Python runner reports this from inside the student's process. It says how to read the
//! screen, and never stands in for it.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

const LONGEST_FILE_NAME: usize = 200;
const MOST_FRAMES: usize = 32;

/// Empty for programs in other languages.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Trace {
    /// Where the program asked for the line that it now waits for.
    pub asked_by: Option<Origin>,
    /// The origins of each line of the text. Read it through `Reply::lines`.
    pub printed_by: Vec<Vec<Origin>>,
    pub draws: Vec<Draw>,
    /// What the window shows, if that has changed since the last reply.
    pub picture: Option<Arc<super::Picture>>,
    /// It waits for a click or a key, or for its window to be closed.
    pub waits_in_window: bool,
}

/// A line of one of the student's files. It is written `game.py:12`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SourceLine {
    /// Relative to the submission, and never outside it.
    pub file: Arc<str>,
    pub line: u32,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)
    }
}

impl From<SourceLine> for String {
    fn from(line: SourceLine) -> String {
        line.to_string()
    }
}

impl TryFrom<String> for SourceLine {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_inside = |file: &str| {
            file.len() <= LONGEST_FILE_NAME
                && !file.contains(char::is_control)
                && file.split('/').all(|part| !matches!(part, "" | "." | ".."))
        };
        match text.rsplit_once(':').map(|(file, line)| (file, line.parse())) {
            Some((file, Ok(line @ 1..))) if is_inside(file) => Ok(Self { file: file.into(), line }),
            _ => Err("expected a file of the submission and a line, such as game.py:12"),
        }
    }
}

/// The chain of the student's own lines that led to a read, a write or a draw, with recursion
/// folded. The same origin means the same question or message. Different ones prove nothing.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<SourceLine>")]
pub struct Origin(Arc<[SourceLine]>);

impl Origin {
    /// The outermost comes first.
    pub fn frames(&self) -> &[SourceLine] {
        &self.0
    }

    pub fn innermost(&self) -> &SourceLine {
        &self.0[self.0.len() - 1]
    }

    /// A chain of these lines of `game.py`.
    #[cfg(test)]
    pub fn at(lines: &[u32]) -> Origin {
        Origin(lines.iter().map(|&line| SourceLine { file: "game.py".into(), line }).collect())
    }
}

impl TryFrom<Vec<SourceLine>> for Origin {
    type Error = &'static str;

    fn try_from(frames: Vec<SourceLine>) -> Result<Self, Self::Error> {
        match frames.len() {
            1..=MOST_FRAMES => Ok(Origin(frames.into())),
            _ => Err("an origin has no lines, or too many"),
        }
    }
}

/// One use of chance. A run records 2,000, and then one last that is unsteerable.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub struct Draw {
    /// Counted from 0 over the whole run.
    pub ordinal: usize,
    pub origin: Option<Origin>,
    /// Such as `randint`.
    pub function: String,
    pub outcomes: Outcomes,
    /// What the call returned: a list for `sample` and `choices`, and the new order for `shuffle`.
    pub gave: Value,
    /// Which outcome that was, or which came first in the list.
    pub pick: Option<Pick>,
}

/// What a draw could have given.
///
/// `items` holds only the first of a long list. An object is given by its class alone, as
/// `"<Card>"`, and a member of an enum by its name.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcomes {
    Integers {
        first: i64,
        step: i64,
        count: u64,
    },
    /// An item whose weight is zero is left out.
    Items {
        count: u64,
        items: Vec<Value>,
    },
    /// A shuffle of these items.
    Ordering {
        count: u64,
        items: Vec<Value>,
    },
    Interval {
        low: f64,
        high: f64,
    },
    Unsteerable,
}

/// One of a draw's outcomes.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// Counted from 0.
    Index(u64),
    /// How far along the interval or the list, from 0 up to but not including 1.
    Fraction(f64),
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;

    #[test]
    fn an_origin_names_only_lines_inside_the_submission() {
        let origin: Origin = from_value(json!(["game.py:9", "lib/a:b.py:2"])).unwrap();
        assert_eq!(origin.innermost(), &SourceLine { file: "lib/a:b.py".into(), line: 2 });
        for frame in ["/etc/a:1", "../a.py:1", "a.py:0", "a.py", ":1", "a\x1b.py:1"] {
            assert!(from_value::<Origin>(json!([frame])).is_err(), "{frame}");
        }
        assert!(from_value::<Origin>(json!([])).is_err());
        assert!(from_value::<Origin>(json!(vec!["a.py:1"; MOST_FRAMES + 1])).is_err());
    }
}
