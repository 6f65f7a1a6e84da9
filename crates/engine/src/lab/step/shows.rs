//! The keys of the `shows` check.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::Step;
use super::parts::{Parts, Shape};
use crate::lab::Template;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shows {
    /// Numbers and words, in any order, anywhere since the last `shows` that had some.
    pub values: Option<Template>,
    /// Each is a list of numbers or words, which come in this order with no other among them.
    #[serde(default)]
    pub lists: Vec<Template>,
    /// The lines of a picture, which the program may draw with any signs.
    pub picture: Option<Template>,
    /// An answer, which the program may give in any words.
    pub message: Option<Template>,
    /// Other answers, each with the steps that lead to it. The program's own must differ from those.
    #[serde(default)]
    pub unlike: IndexMap<String, Vec<Step>>,
    /// How far off a number may be. Without it, a decimal may be rounded otherwise.
    pub within: Option<Template>,
    /// The words of `values` and `lists` must keep their case.
    #[serde(default)]
    pub match_case: bool,
}

impl Shows {
    pub(super) fn with_a_result<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let shows = Shows::deserialize(from)?;
        let has_values =
            shows.values.is_some() || !shows.lists.is_empty() || shows.picture.is_some();
        if shows.message.is_some() == shows.unlike.is_empty() {
            Err(D::Error::custom("`message` and `unlike` go together. Give both."))
        } else if !has_values && shows.message.is_none() {
            Err(D::Error::custom("give `values`, `lists`, `picture` or `message`."))
        } else {
            Ok(shows)
        }
    }

    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Shows { values, lists, picture, message, unlike, within, match_case: _ } = self;
        parts
            .values(values.iter().chain(lists).chain(picture).chain(message), Shape::Sought)
            .values(within, Shape::Number)
            .steps(unlike.values().flatten())
    }
}
