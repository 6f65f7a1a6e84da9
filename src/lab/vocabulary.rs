//! Word patterns, kept as data, for the meanings that behaviour alone does not give.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use regex::{Regex, RegexBuilder};

use super::Name;
use crate::yaml::Mistake;

#[derive(Debug)]
pub struct Vocabulary(BTreeMap<String, Topic>);

#[derive(Debug)]
struct Topic {
    pattern: String,
    /// Compiled on first use, since a check needs only a few topics.
    regex: OnceLock<Option<Regex>>,
}

impl Vocabulary {
    /// Joins the built-in topics and a lab's own. In a pattern, `<topic>` stands for that topic's patterns.
    pub fn new(
        built_in: &BTreeMap<String, Vec<Name>>,
        own: &BTreeMap<String, Vec<Name>>,
    ) -> Result<Self, Mistake> {
        let mut written: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        for (topic, patterns) in built_in {
            written.insert(topic, patterns.iter().map(|pattern| pattern.text.clone()).collect());
        }
        // The text is read in lower case, where a lab's own capitals would never match.
        for (topic, patterns) in own {
            let any_case = patterns.iter().map(|pattern| format!("(?i:{})", pattern.text));
            written.entry(topic).or_default().extend(any_case);
        }
        let group = |patterns: &[String]| format!("(?:{})", patterns.join("|"));
        let expand = |pattern: String| {
            let filled = written.iter().fold(pattern, |pattern, (topic, patterns)| {
                pattern.replace(&format!("<{topic}>"), &group(patterns))
            });
            filled.replace(r"\b", r"(?-u:\b)")
        };
        for pattern in own.values().flatten() {
            pattern.is_meant_as_written()?;
            let included =
                pattern.text.split('<').skip(1).filter_map(|rest| Some(rest.split_once('>')?.0));
            for topic in included.filter(|name| {
                name.len() > 1 && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')
            }) {
                super::validate::known_among("topic", topic, &pattern.at, written.keys().copied())?;
            }
            regex_syntax::parse(&expand(pattern.text.clone()))
                .map_err(|error| bad_pattern(pattern, &error))?;
        }
        let topics =
            written.iter().filter(|(_, patterns)| !patterns.is_empty()).map(|(name, patterns)| {
                (
                    name.to_string(),
                    Topic { pattern: expand(group(patterns)), regex: OnceLock::new() },
                )
            });
        Ok(Vocabulary(topics.collect()))
    }

    pub fn topics(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The distinct pieces of the text, in lower case, that speak of the topic.
    pub fn mentions(&self, topic: &str, text: &str) -> Vec<String> {
        let compile =
            |topic: &Topic| RegexBuilder::new(&topic.pattern).multi_line(true).build().ok();
        let Some(regex) =
            self.0.get(topic).and_then(|topic| topic.regex.get_or_init(|| compile(topic)).as_ref())
        else {
            return Vec::new();
        };
        let text = text.to_lowercase().replace('’', "'");
        itertools::Itertools::unique(regex.find_iter(&text).map(|found| found.as_str().to_owned()))
            .collect()
    }

    pub fn speaks_of(&self, topic: &str, text: &str) -> bool {
        !self.mentions(topic, text).is_empty()
    }

    /// Whether the text has one of the topic's weaker signs, which are listed under `TOPIC_faint`.
    pub fn hints_at(&self, topic: &str, text: &str) -> bool {
        self.speaks_of(&format!("{topic}_faint"), text)
    }
}

impl Name {
    fn is_meant_as_written(&self) -> Result<(), Mistake> {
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

fn bad_pattern(pattern: &Name, error: &dyn std::fmt::Display) -> Mistake {
    let error = error.to_string();
    let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
    pattern.at.mistake(format!(
        "this is not a regular expression: {cause}. Put `\\` before a sign that stands for itself."
    ))
}
