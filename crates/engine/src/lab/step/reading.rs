//! The keys of the checks that read text, numbers and boards.

use std::borrow::Cow;

use itertools::Itertools;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::parts::{Parts, Shape};
use crate::lab::field::literal;
use crate::lab::{Template, Variables};
use crate::yaml::{Kind, Mistake, Node, suggestion};

pub const EMPTY_CELL: char = '.';
pub const ANY_CELL: char = '?';
const LONGEST_SIDE: usize = 26;
const EXPECT_KEYS: [&str; 3] = ["text", "within", "without_prompt"];

#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub struct Expect {
    pub text: Template,
    pub within: Option<Template>,
    pub without_prompt: bool,
}

impl Expect {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Expect { text, within, without_prompt: _ } = self;
        parts.values([text], Shape::Sought).values(within, Shape::Number)
    }
}

impl TryFrom<Node> for Expect {
    type Error = String;

    fn try_from(node: Node) -> Result<Self, String> {
        let is_key =
            |(key, _): &(Node, Node)| key.text().is_some_and(|it| EXPECT_KEYS.contains(&it));
        let entries = match node.kind {
            Kind::Map(entries) if entries.iter().any(is_key) => entries,
            _ => return Ok(Expect { text: node.into(), within: None, without_prompt: false }),
        };
        let (mut text, mut within, mut without_prompt) = (None, None, false);
        for (key, value) in entries {
            match key.text().unwrap_or_default() {
                "text" => text = Some(value.into()),
                "within" => within = Some(value.into()),
                "without_prompt" => {
                    let flag = value.literal().and_then(|literal| literal.as_bool());
                    without_prompt = flag.ok_or("`without_prompt` is either `true` or `false`.")?;
                }
                key => {
                    return Err(format!("unknown key `{key}`. {}", suggestion(key, EXPECT_KEYS)));
                }
            }
        }
        let text = text.ok_or("the key `text` is missing. Give what to look for.")?;
        Ok(Expect { text, within, without_prompt })
    }
}

impl JsonSchema for Expect {
    fn schema_name() -> Cow<'static, str> {
        "Expect".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let template = generator.subschema_for::<Template>();
        json_schema!({
            "description": "Text, a number or a list of them, alone or under `text`. A number may be \
                            off by `within`. With `without_prompt`, the prompt does not count.",
            "type": ["string", "number", "boolean", "array", "object"],
            "properties": {"text": template, "within": template, "without_prompt": {"type": "boolean"}},
            "required": ["text"],
            "additionalProperties": false,
        })
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(extend("oneOf" = [{"required": ["is"]}, {"required": ["changes_by"]}]))]
pub struct Number {
    #[serde(deserialize_with = "literal")]
    pub called: String,
    /// Its value now.
    pub is: Option<Template>,
    /// How far it has moved, or a list of the amounts allowed. A fall is negative.
    pub changes_by: Option<Template>,
    /// How far off it may be.
    pub within: Option<Template>,
    /// The most that it could be. If that is shown in its stead, a person is asked.
    pub out_of: Option<Template>,
}

impl Number {
    pub(super) fn with_one_value<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = Number::deserialize(from)?;
        match number.is.is_some() == number.changes_by.is_some() {
            true => Err(D::Error::custom("give either `is` or `changes_by`.")),
            false => Ok(number),
        }
    }

    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Number { called: _, is, changes_by, within, out_of } = self;
        let single = [is, within, out_of].into_iter().flatten();
        parts.values(single, Shape::Number).values(changes_by, Shape::Numbers)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    /// From the top down, with a character for each cell: `.` is empty, `?` is anything, and any other is a piece.
    pub rows: Template,
    /// The characters for the pieces, for those that `rows` does not name.
    #[serde(default = "noughts_and_crosses")]
    pub pieces: String,
    #[serde(deserialize_with = "literal")]
    pub called: String,
    /// Names the rows that were read.
    pub r#as: Option<String>,
}

impl Grid {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Grid { rows, pieces: _, called: _, r#as } = self;
        parts.values([rows], Shape::Rows).sets(r#as)
    }
}

fn noughts_and_crosses() -> String {
    "XO".to_owned()
}

/// What comes of a reply that speaks of neither outcome.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Silence {
    #[default]
    Review,
    Fail,
}

impl Template {
    /// One number or a list of them, each as it is written, so that no digit of a large one is lost.
    pub fn numerals(&self, variables: &Variables) -> Result<Vec<String>, Mistake> {
        let numerals = self.texts(variables)?;
        let is_number = |text: &str| text.parse::<f64>().is_ok() && text.contains(char::is_numeric);
        match numerals.iter().find(|text| !is_number(text)) {
            None if !numerals.is_empty() => Ok(numerals),
            other => Err(self.at().mistake(format!(
                "`{}` is not a number. Give one such as 7, 1.5 or \"{{{{ score }}}}\".",
                other.map_or("[]", String::as_str)
            ))),
        }
    }

    pub fn numeral(&self, variables: &Variables) -> Result<String, Mistake> {
        self.text(variables)?;
        Ok(self.numerals(variables)?.concat())
    }

    pub fn number(&self, variables: &Variables) -> Result<f64, Mistake> {
        Ok(self.numeral(variables)?.parse().unwrap_or_default())
    }

    /// The rows of a board.
    pub fn rows(&self, variables: &Variables) -> Result<Vec<String>, Mistake> {
        let rows = self.texts(variables)?;
        let width = rows.iter().map(|row| row.chars().count()).all_equal_value();
        let fits = width.is_ok_and(|width| (2..=LONGEST_SIDE).contains(&width))
            && rows.len() <= LONGEST_SIDE
            && !rows.concat().contains(char::is_whitespace);
        fits.then_some(rows).ok_or_else(|| {
            self.at().mistake(format!(
                "give up to {LONGEST_SIDE} rows of one length, from 2 to {LONGEST_SIDE}, with `.` for \
                 an empty cell, as in [X.O, .X., \"...\"]."
            ))
        })
    }
}
