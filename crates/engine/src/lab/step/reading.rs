//! The keys of the checks that read text, numbers and boards.

use std::borrow::Cow;

use itertools::Itertools;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::json;

use super::parts::{Parts, Shape};
use crate::lab::field::literal;
use crate::lab::{Template, Variables};
use crate::yaml::{Kind, Mistake, Node, suggestion};

pub const EMPTY_CELL: char = '.';
pub const ANY_CELL: char = '?';
const LONGEST_SIDE: usize = 26;

/// Text, a number or a list of them, alone or under `text`.
#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub struct Expect {
    pub text: Template,
    pub within: Option<Template>,
    pub without_prompt: bool,
    pub as_written: bool,
}

impl Expect {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Expect { text, within, without_prompt: _, as_written: _ } = self;
        parts.values([text], Shape::Sought).values(within, Shape::Number)
    }
}

impl TryFrom<Node> for Expect {
    type Error = String;

    fn try_from(node: Node) -> Result<Self, String> {
        let (text, [within, without_prompt, as_written]) =
            text_with_keys(node, ["within", "without_prompt", "as_written"])?;
        let as_written = flag("as_written", as_written)?;
        if as_written && within.is_some() {
            return Err("a number `as_written` cannot be off. Take out `within`.".to_owned());
        }
        let without_prompt = flag("without_prompt", without_prompt)?;
        Ok(Expect { text, within: within.map(Template), without_prompt, as_written })
    }
}

impl JsonSchema for Expect {
    fn schema_name() -> Cow<'static, str> {
        "Expect".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let template = generator.subschema_for::<Template>();
        let keys = json!({
            "text": template,
            "within": template,
            "without_prompt": {"type": "boolean", "description": "The next prompt does not count."},
            "as_written": {"type": "boolean", "description": "Case and digits must be the same."},
        });
        text_schema("Text, a number or a list of them, alone or under `text`.", keys)
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub struct Exactly {
    pub text: Template,
    pub whole: bool,
}

impl TryFrom<Node> for Exactly {
    type Error = String;

    fn try_from(node: Node) -> Result<Self, String> {
        let (text, [whole]) = text_with_keys(node, ["whole"])?;
        Ok(Exactly { text, whole: flag("whole", whole)? })
    }
}

impl JsonSchema for Exactly {
    fn schema_name() -> Cow<'static, str> {
        "Exactly".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let keys = json!({
            "text": generator.subschema_for::<Template>(),
            "whole": {"type": "boolean", "description": "There is no other line."},
        });
        text_schema("A line or a list of lines, alone or under `text`.", keys)
    }
}

/// Reads text that stands alone, or under `text` beside some of these keys.
fn text_with_keys<const N: usize>(
    node: Node,
    keys: [&str; N],
) -> Result<(Template, [Option<Node>; N]), String> {
    let known = || ["text"].into_iter().chain(keys);
    let is_known = |key: &Node| known().any(|name| key.text() == Some(name));
    let entries = match node.kind {
        Kind::Map(entries) if entries.iter().any(|(key, _)| is_known(key)) => entries,
        _ => return Ok((node.into(), keys.map(|_| None))),
    };
    if let Some((key, _)) = entries.iter().find(|(key, _)| !is_known(key)) {
        let key = key.text().unwrap_or_default();
        return Err(format!("unknown key `{key}`. {}", suggestion(key, known())));
    }
    let value =
        |name: &str| Some(entries.iter().find(|(key, _)| key.text() == Some(name))?.1.clone());
    let text = value("text").ok_or("the key `text` is missing. Give what to look for.")?;
    Ok((text.into(), keys.map(value)))
}

fn flag(name: &str, value: Option<Node>) -> Result<bool, String> {
    let flag = value.map_or(Some(false), |value| value.literal()?.as_bool());
    flag.ok_or_else(|| format!("`{name}` is either `true` or `false`."))
}

fn text_schema(description: &str, keys: serde_json::Value) -> Schema {
    json_schema!({
        "description": description,
        "type": ["string", "number", "boolean", "array", "object"],
        "properties": keys,
        "required": ["text"],
        "additionalProperties": false,
    })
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
