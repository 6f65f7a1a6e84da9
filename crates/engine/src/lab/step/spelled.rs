//! The keys of `spelled`, and the two short forms that become it when a lab is read.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantNames;

use super::parts::{Parts, Shape};
use crate::lab::Template;
use crate::lab::field::literal;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spelled {
    /// In order, `?` is any letter and `[abc]` is one of those. In any order, one word of a list will do.
    pub text: Template,
    #[serde(default, deserialize_with = "literal")]
    pub called: Option<String>,
    #[serde(default)]
    pub any_order: bool,
    /// Only these letters stand in their places, with a blank for each other one.
    pub shown: Option<Template>,
    /// Names the letters as they were shown.
    pub r#as: Option<String>,
}

impl Spelled {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Spelled { text, called: _, any_order: _, shown, r#as } = self;
        parts.values([text], Shape::Sought).values(shown, Shape::Any).sets(r#as)
    }
}

#[derive(Deserialize, JsonSchema, VariantNames)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ShortForm {
    /// Short for `spelled` with `any_order`.
    Anagram { of: Template, r#as: Option<String> },
    /// Short for `spelled` with `shown`.
    Masked { word: Template, shown: Template },
}

impl From<ShortForm> for Spelled {
    fn from(short: ShortForm) -> Spelled {
        match short {
            ShortForm::Anagram { of, r#as } => {
                Spelled { text: of, called: None, any_order: true, shown: None, r#as }
            }
            ShortForm::Masked { word, shown } => Spelled {
                text: word,
                called: None,
                any_order: false,
                shown: Some(shown),
                r#as: None,
            },
        }
    }
}
