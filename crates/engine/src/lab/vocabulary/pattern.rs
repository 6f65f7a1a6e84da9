//! Compiles the regular expressions that a lab's author writes, and explains their mistakes.

use std::ops::Range;
use std::sync::OnceLock;

use regex::{Regex, RegexBuilder};
use unicode_normalization::UnicodeNormalization;

use crate::lab::Name;
use crate::yaml::Mistake;

/// Each topic that stands inside a longer pattern adds a few levels of brackets.
const DEEPEST_BRACKETS: u32 = 500;

/// The text as topics read it: in lower case, with one form for each accent and apostrophe.
pub fn folded(text: &str) -> String {
    with_one_form(text).to_lowercase()
}

pub fn with_one_form(text: &str) -> String {
    let plain = |c| match c {
        '’' | '‘' | 'ʼ' | '´' => '\'',
        // In lower case this letter becomes two characters, which no pattern would expect.
        'İ' => 'i',
        other => other,
    };
    if text.is_ascii() { text.to_owned() } else { text.nfc().map(plain).collect() }
}

/// It is compiled on first use, since a check needs only a few topics.
#[derive(Debug)]
pub struct LazyRegex {
    pattern: String,
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

impl LazyRegex {
    pub fn new(pattern: String) -> Self {
        LazyRegex { pattern, compiled: OnceLock::new() }
    }

    fn regex(&self) -> Result<&Regex, &regex::Error> {
        let compile = || {
            RegexBuilder::new(&self.pattern).multi_line(true).nest_limit(DEEPEST_BRACKETS).build()
        };
        self.compiled.get_or_init(compile).as_ref()
    }

    /// A failure is laid at the lab's pattern that went into this one.
    pub fn compiles(&self, written: &Name) -> Result<(), Mistake> {
        self.regex().map(drop).map_err(|error| {
            written.at.mistake(format!(
                "with the topics inside it, this pattern is too large: {}. Shorten it.",
                cause(error)
            ))
        })
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.regex().is_ok_and(|regex| regex.is_match(text))
    }

    pub fn find(&self, text: &str) -> Vec<Range<usize>> {
        let found = self.regex().into_iter().flat_map(|regex| regex.find_iter(text));
        found.map(|found| found.range()).collect()
    }
}

impl Name {
    pub(super) fn is_meant_as_written(&self) -> Result<(), Mistake> {
        let advice = match &self.text {
            text if text.contains('\u{8}') => {
                "in double quotes, `\\b` is a backspace. Put a pattern in single quotes."
            }
            text if text.contains("{{") => {
                "a pattern cannot hold a template. Capture the text with `as`, and test it with `that`."
            }
            _ => return Ok(()),
        };
        Err(self.at.mistake(advice))
    }

    pub fn regex(&self) -> Result<Regex, Mistake> {
        self.is_meant_as_written()?;
        RegexBuilder::new(&self.text)
            .multi_line(true)
            .build()
            .map_err(|error| bad_pattern(self, &error))
    }
}

pub fn bad_pattern(pattern: &Name, error: &dyn std::fmt::Display) -> Mistake {
    pattern.at.mistake(format!(
        "this is not a regular expression: {}. Put `\\` before a sign that stands for itself.",
        cause(error)
    ))
}

fn cause(error: &dyn std::fmt::Display) -> String {
    let error = error.to_string();
    let last_line = error.lines().last().unwrap_or_default();
    last_line.trim_start_matches("error: ").trim_end_matches('.').to_owned()
}
