//! Finds the comments, strings and words of a program, in Python or a language with C's comments.
//!
//! It gives only places in the text, so nothing that is built on it can change what was written.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;

/// Those of Python, C, Java and Rust that decide what a program does.
pub const KEYWORDS: [&str; 42] = [
    "False", "None", "True", "and", "as", "break", "case", "catch", "class", "continue", "def",
    "del", "do", "elif", "else", "except", "false", "finally", "fn", "for", "from", "global", "if",
    "import", "in", "is", "lambda", "loop", "new", "not", "null", "or", "pass", "raise", "return",
    "switch", "throw", "true", "try", "while", "with", "yield",
];

const SHORT_STRING: &str = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
static PYTHON: LazyLock<Regex> = LazyLock::new(|| {
    let long = r#""""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''"#;
    lexer(r"#[^\n]*|\\\n", &format!("(?i:[rbuf]{{0,2}})(?:{long}|{SHORT_STRING})"))
});
static C_FAMILY: LazyLock<Regex> = LazyLock::new(|| lexer(r"//[^\n]*|/\*.*?\*/", SHORT_STRING));

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Comment,
    String,
    Keyword,
    Digit,
    /// A name that is called or defined as a function.
    Function,
    Other,
}

fn lexer(comment: &str, string: &str) -> Regex {
    Regex::new(&format!(r"(?s){comment}|{string}|\w+|\S")).expect("the pattern is valid")
}

/// Only white space lies between the tokens.
pub fn tokens<'a>(
    file: &str,
    source: &'a str,
) -> impl Iterator<Item = (Kind, Range<usize>)> + use<'a> {
    let has_hashes = [".py", ".sh", ".rb"].iter().any(|ending| file.ends_with(ending));
    let (lexer, comments): (&'static Regex, _) =
        if has_hashes { (&PYTHON, ["#", "\\\n"]) } else { (&C_FAMILY, ["//", "/*"]) };
    lexer.find_iter(source).map(move |found| {
        let token = found.as_str();
        let kind = match token {
            _ if comments.iter().any(|start| token.starts_with(start)) => Kind::Comment,
            _ if token.len() > 1 && token.ends_with(['"', '\'']) => Kind::String,
            _ if KEYWORDS.contains(&token) => Kind::Keyword,
            _ if token.starts_with(|first: char| first.is_ascii_digit()) => Kind::Digit,
            _ if token.ends_with(char::is_alphanumeric)
                && source[found.end()..].starts_with('(') =>
            {
                Kind::Function
            }
            _ => Kind::Other,
        };
        (kind, found.range())
    })
}
