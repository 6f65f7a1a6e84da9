//! The steps that choose among other steps, repeat them or take them back.

use std::borrow::Cow;

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use strum::VariantNames;

use super::Step;
use super::condition::{Condition, checks, condition, each_checks};
use super::parts::{Named, Parts, Shape};
use crate::lab::field::{filled, several};
use crate::lab::{Name, Template};
use crate::yaml::{Kind, Node};

#[derive(Debug, Deserialize, JsonSchema, VariantNames)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Control {
    /// Plays a named dialogue: `do: NAME`, or `do: {NAME: {PARAMETER: VALUE}}`.
    Do(DialogueCall),
    /// Plays the steps once for each item of a list.
    ForEach {
        item: String,
        r#in: Template,
        #[serde(deserialize_with = "filled")]
        steps: Vec<Step>,
        /// Ends the loop after the first round at whose end this holds.
        #[serde(default, deserialize_with = "condition")]
        #[schemars(with = "Option<Condition>")]
        until: Vec<Step>,
    },
    /// Chooses by whether some steps hold, or one expression. They cost nothing if they do not.
    If {
        #[serde(deserialize_with = "condition")]
        #[schemars(with = "Condition")]
        holds: Vec<Step>,
        #[serde(default)]
        then: Vec<Step>,
        #[serde(default)]
        r#else: Vec<Step>,
    },
    /// Chooses by whether other cases passed, so that one fault is not charged twice.
    Given {
        #[serde(deserialize_with = "filled")]
        cases: Vec<Name>,
        #[serde(default)]
        then: Vec<Step>,
        #[serde(default)]
        r#else: Vec<Step>,
    },
    /// Holds if one of these lists of steps does.
    Any {
        #[serde(deserialize_with = "each_checks")]
        of: Vec<Vec<Step>>,
        otherwise: Option<Template>,
    },
    /// Holds if these steps do not. Whatever they type is taken back.
    Not {
        #[serde(deserialize_with = "checks")]
        holds: Vec<Step>,
        otherwise: Template,
    },
    /// Repeats the steps, each time with new chance, until a value has come out in enough different ways.
    Varies {
        value: Template,
        #[serde(deserialize_with = "several")]
        ways: usize,
        tries: usize,
        otherwise: Template,
        #[serde(deserialize_with = "filled")]
        steps: Vec<Step>,
    },
}

impl Control {
    pub(super) fn parts(&self) -> Parts<'_> {
        let parts = Parts::default();
        match self {
            Control::Do(DialogueCall { name, parameters }) => parts
                .names([name], Named::Dialogue)
                .values(parameters.values(), Shape::Any)
                .sets(parameters.keys()),
            Control::ForEach { item, r#in, steps, until } => {
                parts.values([r#in], Shape::Any).sets([item]).steps(steps).steps(until)
            }
            Control::If { holds, then, r#else } => parts.steps(holds).steps(then).steps(r#else),
            Control::Given { cases, then, r#else } => {
                parts.names(cases, Named::Case).steps(then).steps(r#else)
            }
            Control::Any { of, otherwise } => {
                parts.values(otherwise, Shape::Any).steps(of.iter().flatten())
            }
            Control::Not { holds, otherwise } => parts.values([otherwise], Shape::Any).steps(holds),
            Control::Varies { value, ways: _, tries: _, otherwise, steps } => {
                parts.values([value, otherwise], Shape::Any).steps(steps)
            }
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "Node")]
pub struct DialogueCall {
    pub name: Name,
    /// Variables that are set only while the dialogue plays.
    pub parameters: IndexMap<String, Template>,
}

impl TryFrom<Node> for DialogueCall {
    type Error = &'static str;

    fn try_from(node: Node) -> Result<Self, Self::Error> {
        const SHAPE: &str = "give a dialogue's name, or `NAME: {PARAMETER: VALUE}`.";
        let Kind::Map(entries) = node.kind else {
            return Ok(DialogueCall { name: node.try_into()?, parameters: IndexMap::new() });
        };
        let Ok([(name, Node { kind: Kind::Map(given), .. })]) = <[_; 1]>::try_from(entries) else {
            return Err(SHAPE);
        };
        let parameter =
            |(key, value): (Node, Node)| Ok((Name::try_from(key)?.text, Template(value)));
        let parameters = given.into_iter().map(parameter).collect::<Result<_, Self::Error>>()?;
        Ok(DialogueCall { name: name.try_into()?, parameters })
    }
}

impl JsonSchema for DialogueCall {
    fn schema_name() -> Cow<'static, str> {
        "DialogueCall".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": ["string", "object"],
            "minProperties": 1,
            "maxProperties": 1,
            "additionalProperties": {"type": "object"},
        })
    }
}
