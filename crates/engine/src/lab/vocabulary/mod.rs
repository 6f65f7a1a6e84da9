//! Word patterns, kept as data, for the meanings that behaviour alone does not give.

mod glossary;
mod nesting;
mod pattern;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use itertools::Itertools;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use super::{Name, files};
use crate::yaml::{self, Kind, Mistake, Node};
pub use glossary::{glossed, is_name_of, with_pictures_named};
use pattern::LazyRegex;
pub use pattern::folded;

const FILE: &str = "vocabulary.yaml";
const ANSWER_PREFIX: &str = "answer_";
const GRAMMAR_PREFIX: &str = "grammar_";

static BUILT_IN: LazyLock<BTreeMap<String, Vec<String>>> = LazyLock::new(|| {
    let text = files::built_in(FILE).expect("the vocabulary is built into the program");
    yaml::from_file(FILE, text).expect("a test loads the built-in vocabulary")
});

/// The words of one of the built-in `grammar_` lists, with which all text is read.
pub fn grammar(list: &str) -> &'static [String] {
    &BUILT_IN[&format!("{GRAMMAR_PREFIX}{list}")]
}

/// The built-in topics joined with a lab's own.
#[derive(Debug)]
pub struct Vocabulary {
    topics: BTreeMap<String, Topic>,
    answers: BTreeMap<String, Vec<String>>,
}

#[derive(Debug)]
struct Topic {
    all: LazyRegex,
    /// The patterns that the lab itself wrote for this topic.
    own: Option<LazyRegex>,
}

/// What a lab writes for one topic.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub struct OwnTopic {
    pub patterns: Vec<Name>,
    /// Whether the built-in patterns of this topic are left out.
    pub replaces: bool,
}

impl Vocabulary {
    pub fn new(own: &BTreeMap<String, OwnTopic>) -> Result<Self, Mistake> {
        let mut answers = BTreeMap::new();
        let mut written: BTreeMap<&str, nesting::Written> = BTreeMap::new();
        for (name, built_in) in BUILT_IN.iter() {
            if name.starts_with(ANSWER_PREFIX) {
                answers.insert(name.clone(), built_in.clone());
            } else if !name.starts_with(GRAMMAR_PREFIX) {
                written.insert(name, nesting::Written { built_in, ..Default::default() });
            }
        }
        for (name, topic) in own {
            if let Some(texts) = answers.get_mut(name) {
                texts.retain(|_| !topic.replaces);
                texts.splice(..0, topic.patterns.iter().map(|answer| answer.text.clone()));
            } else {
                let entry = written.entry(name).or_default();
                (entry.own, entry.replaces) = (&topic.patterns, topic.replaces);
            }
        }
        let topics = nesting::expand(&written)?.into_iter().map(|(name, expanded)| {
            let topic =
                Topic { all: LazyRegex::new(expanded.all), own: expanded.own.map(LazyRegex::new) };
            // A pattern that cannot be compiled would otherwise match nothing, in silence.
            expanded.changed_by.iter().try_for_each(|pattern| topic.all.compiles(pattern))?;
            Ok((name.to_owned(), topic))
        });
        Ok(Vocabulary { topics: topics.try_collect()?, answers })
    }

    /// The names of the built-in lists that a lab may add to or replace.
    pub fn built_in_topics() -> impl Iterator<Item = &'static str> {
        BUILT_IN.keys().map(String::as_str).filter(|name| !name.starts_with(GRAMMAR_PREFIX))
    }

    pub fn topics(&self) -> impl Iterator<Item = &str> {
        self.topics.keys().map(String::as_str)
    }

    /// The lines to type for one of the `answer_` lists, a lab's own first.
    pub fn answers(&self, list: &str) -> Vec<&str> {
        self.answers.get(list).into_iter().flatten().map(String::as_str).collect()
    }

    /// Where a [`folded`] text speaks of the topic.
    pub fn find(&self, topic: &str, folded: &str) -> Vec<Range<usize>> {
        self.topics.get(topic).map(|topic| topic.all.find(folded)).unwrap_or_default()
    }

    /// Where a [`folded`] text speaks of the topic in the lab's own words.
    pub fn find_own(&self, topic: &str, folded: &str) -> Vec<Range<usize>> {
        let own = self.topics.get(topic).and_then(|topic| topic.own.as_ref());
        own.map(|regex| regex.find(folded)).unwrap_or_default()
    }

    /// The distinct pieces of the text, in lower case, that speak of the topic.
    pub fn mentions(&self, topic: &str, text: &str) -> Vec<String> {
        let text = folded(text);
        self.find(topic, &text).into_iter().map(|at| text[at].to_owned()).unique().collect()
    }

    pub fn speaks_of(&self, topic: &str, text: &str) -> bool {
        self.topics.get(topic).is_some_and(|topic| topic.all.is_match(&folded(text)))
    }

    /// Whether the text has one of the topic's weaker signs, which are listed under `TOPIC_faint`.
    pub fn hints_at(&self, topic: &str, text: &str) -> bool {
        self.speaks_of(&format!("{topic}_faint"), text)
    }
}

impl TryFrom<Node> for OwnTopic {
    type Error = &'static str;

    fn try_from(node: Node) -> Result<Self, Self::Error> {
        const SHAPE: &str = "give a list of patterns, or `replace:` and such a list.";
        let (list, replaces) = match &node.kind {
            Kind::Map(entries) => match entries.as_slice() {
                [(key, list)] if key.text() == Some("replace") => (list, true),
                _ => return Err(SHAPE),
            },
            _ => (&node, false),
        };
        let patterns = match &list.kind {
            Kind::List(items) => items.iter().cloned().map(Name::try_from).try_collect()?,
            _ if list.is_blank() => Vec::new(),
            _ => return Err(SHAPE),
        };
        Ok(OwnTopic { patterns, replaces })
    }
}

impl JsonSchema for OwnTopic {
    fn schema_name() -> Cow<'static, str> {
        "Topic".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Patterns to add to a topic, or under `replace` to take its place.",
            "type": ["array", "object"],
            "items": {"type": "string"},
            "properties": {"replace": {"type": "array", "items": {"type": "string"}}},
            "additionalProperties": false,
        })
    }
}
