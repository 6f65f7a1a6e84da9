//! Reads YAML that people write: scalars stay as written, and every mistake has a place.

mod de;
mod node;

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use node::{Kind, Node};

const LONGEST_EXCERPT: usize = 120;
const NOT_YAML: &str = "this is not YAML";
const NO_BREAK_SPACE: &str =
    "there is a no-break space here, which YAML takes for a letter. Type a plain space.";

pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    from_file("", text)
}

/// As [`from_str`], with the file's name in every position.
pub fn from_file<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Mistake> {
    let text = text.trim_start_matches('\u{feff}');
    let read = node::parse(name, text).and_then(|root| de::read(&root));
    read.map_err(|mistake| unseen_cause(name, text, &mistake).unwrap_or(mistake))
}

/// Tabs and the marks of a web page, which the parser would report as something else and somewhere else.
fn unseen_cause(name: &str, text: &str, found: &Mistake) -> Option<Mistake> {
    let lines: Vec<&str> = text.lines().collect();
    (1..).zip(&lines).find_map(|(number, line)| {
        let at = |column| Position::among(&lines, name, number, column);
        if line.starts_with("```") {
            return Some(at(0).mistake("this line is Markdown, not YAML. Remove it."));
        }
        let indent = line.len() - line.trim_start_matches(' ').len();
        if line[indent..].starts_with('\t')
            && found.message.starts_with(NOT_YAML)
            && found.message.contains(" tab")
        {
            return Some(at(indent).mistake("this line is indented with a tab. Use spaces."));
        }
        let (before, _) = line.split_once('\u{a0}')?;
        let key = before.trim_start_matches([' ', '-']);
        let shapes_the_file = key.is_empty() || key.ends_with(':') && !key.contains(' ');
        shapes_the_file.then(|| at(before.chars().count()).mistake(NO_BREAK_SPACE))
    })
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub excerpt: String,
}

impl Position {
    /// `line` counts from 1 and `column` from 0.
    pub fn among(lines: &[&str], file: &str, line: usize, column: usize) -> Position {
        let line = line.clamp(1, lines.len().max(1));
        let excerpt = lines.get(line - 1).copied().unwrap_or_default().chars();
        Position {
            file: file.to_owned(),
            line,
            column,
            excerpt: excerpt
                .take(LONGEST_EXCERPT)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect(),
        }
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { message: message.into(), at: Some(Box::new(self.clone())) }
    }
}

#[derive(Debug)]
pub struct Mistake {
    message: String,
    at: Option<Box<Position>>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(at) = &self.at else {
            return f.write_str(&self.message);
        };
        match at.file.as_str() {
            "" => write!(f, "line {}", at.line)?,
            file => write!(f, "{file}, line {}", at.line)?,
        }
        write!(f, ": {}\n    {}", self.message, at.excerpt)?;
        if at.column <= at.excerpt.chars().count() {
            write!(f, "\n    {}^", " ".repeat(at.column))?;
        }
        Ok(())
    }
}

impl std::error::Error for Mistake {}

/// A scalar that reads back as exactly this text, with whatever would not show in an editor escaped.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        '\0'..' '
        | '\u{7f}'..='\u{9f}'
        | '\u{200b}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(character))
        }
        _ => character.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

/// The sentence that follows "unknown X": the nearest known name, or else all of them.
pub fn suggestion<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let distance =
        |name: &str| strsim::damerau_levenshtein(&unknown.to_lowercase(), &name.to_lowercase());
    match known.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= 1 + name.len() / 4 => format!("Did you mean `{name}`?"),
        Some(_) => format!("The choices are: {}.", known.join(", ")),
        None => "None is defined.".to_owned(),
    }
}
