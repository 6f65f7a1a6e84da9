//! A place in a file, and a mistake that is shown there.

use std::fmt;

const LONGEST_EXCERPT: usize = 120;

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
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
        Position::in_line(lines.get(line - 1).copied().unwrap_or_default(), file, line, column)
    }

    pub(super) fn in_line(text: &str, file: &str, line: usize, column: usize) -> Position {
        Position {
            file: file.to_owned(),
            line,
            column,
            excerpt: text
                .chars()
                .take(LONGEST_EXCERPT)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect(),
        }
    }

    pub fn mistake(&self, message: impl Into<String>) -> Mistake {
        Mistake { message: message.into(), at: Box::new(self.clone()) }
    }
}

#[derive(Debug)]
pub struct Mistake {
    pub(super) message: String,
    at: Box<Position>,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = &self.at;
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
