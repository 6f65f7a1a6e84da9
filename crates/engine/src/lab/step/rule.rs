//! The rules that the `source` check applies to a file.

use schemars::JsonSchema;
use serde::Deserialize;
use strum::IntoStaticStr;

use super::parts::{Named, Parts, Shape};
use crate::lab::field::literal;
use crate::lab::{Name, Template};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Rule {
    /// The file has at least this many words.
    Words(usize),
    /// No line is longer than this.
    LongestLine(usize),
    /// Lines are indented with tabs or with spaces, not both.
    OneIndentation,
    /// The text matches a regular expression, which `means` describes.
    Has { regex: Name, means: String },
    /// No line matches a regular expression, which `means` describes.
    Lacks { regex: Name, means: String },
    /// At least this many `#` lines come before the code.
    HeaderLines(usize),
    /// The comments at the top speak of a topic of the vocabulary.
    HeaderStates {
        about: Name,
        #[serde(deserialize_with = "literal")]
        called: String,
    },
    /// Every function has a docstring.
    Docstrings,
    /// Every function has a docstring, but one of these that lacks it draws only a remark.
    DocstringsExcept(Vec<String>),
    /// The text is a sentence or more on a topic of the vocabulary. If it may not be, a person is asked.
    Discusses {
        about: Name,
        #[serde(deserialize_with = "literal")]
        called: String,
    },
    /// Every function but `main` has a docstring or a comment.
    Described,
    /// Functions and variables are snake_case, constants UPPER_CASE.
    SnakeCase,
    /// This function has a loop that does more than call one or two functions.
    LoopIn(String),
    /// This function calls at least this many of the file's own functions.
    CallsFrom { function: String, at_least: usize },
    /// One of these functions is more than a stub.
    WorkIn(Template),
    /// The code has none of these.
    Forbids(Features),
    /// The code has each of these.
    Requires(Features),
}

/// Things to look for in the syntax tree.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "FeatureLists")]
#[schemars(with = "FeatureLists")]
pub struct Features(pub FeatureLists);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FeatureLists {
    /// Modules, such as `math`.
    #[serde(default)]
    pub imports: Vec<String>,
    /// Functions and methods, such as `sorted`, `sort` or `math.sqrt`.
    #[serde(default)]
    pub calls: Vec<String>,
    #[serde(default)]
    pub constructs: Vec<Construct>,
    /// Look only in this function and in those that it calls.
    pub r#in: Option<String>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Construct {
    For,
    While,
    Comprehension,
    /// Any of `for`, `while` and `comprehension`.
    Loop,
    Recursion,
    If,
    Break,
    Continue,
    Def,
    Class,
    Lambda,
    Try,
    Raise,
    With,
    Global,
    Yield,
    Slice,
}

impl TryFrom<FeatureLists> for Features {
    type Error = String;

    fn try_from(lists: FeatureLists) -> Result<Features, String> {
        let is_name =
            |part: &str| !part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '_');
        let mut names = lists.imports.iter().chain(&lists.calls).chain(&lists.r#in);
        if let Some(odd) = names.find(|name| !name.split('.').all(is_name)) {
            return Err(format!(
                "`{odd}` is no Python name. Write one such as `sort` or `math.sqrt`."
            ));
        }
        if lists.imports.is_empty() && lists.calls.is_empty() && lists.constructs.is_empty() {
            return Err("this names nothing. Give `imports`, `calls` or `constructs`.".to_owned());
        }
        Ok(Features(lists))
    }
}

impl Rule {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        use Rule::*;
        match self {
            Has { regex, means: _ } | Lacks { regex, means: _ } => {
                parts.names([regex], Named::Pattern)
            }
            HeaderStates { about, called: _ } | Discusses { about, called: _ } => {
                parts.names([about], Named::Topic)
            }
            WorkIn(functions) => parts.values([functions], Shape::Any),
            Words(_)
            | LongestLine(_)
            | OneIndentation
            | HeaderLines(_)
            | Docstrings
            | DocstringsExcept(_)
            | Described
            | SnakeCase
            | LoopIn(_)
            | CallsFrom { .. }
            | Forbids(_)
            | Requires(_) => parts,
        }
    }

    /// Whether it applies to a file in any language.
    pub fn reads_any_text(&self) -> bool {
        matches!(
            self,
            Rule::Words(_)
                | Rule::Discusses { .. }
                | Rule::LongestLine(_)
                | Rule::Has { .. }
                | Rule::Lacks { .. }
        )
    }
}
