//! Reads the steps that must hold: a list of them, or one `{{ expression }}`.

use schemars::JsonSchema;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Check, Control, Step};
use crate::lab::Template;
use crate::lab::field::{filled, read};
use crate::yaml::{Kind, Located, Node};

/// Steps that must hold, or one expression in braces that must be true.
#[derive(JsonSchema)]
#[schemars(untagged)]
pub enum Condition {
    Steps(Vec<Step>),
    Expression(String),
}

/// An expression becomes the one step that tests it, so that a condition is always steps.
pub fn condition<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Step>, D::Error> {
    let Located { value, at } = Located::deserialize(from)?;
    Ok(match value {
        Condition::Steps(steps) => steps,
        Condition::Expression(expression) => {
            let text =
                |text: &str| Template(Node { kind: Kind::Text(text.into()), at: at.clone() });
            let otherwise = text("A condition does not hold.");
            vec![Step::Check(Check::That { holds: text(&expression), otherwise })]
        }
    })
}

impl<'de> Deserialize<'de> for Condition {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ConditionVisitor)
    }
}

struct ConditionVisitor;

impl<'de> Visitor<'de> for ConditionVisitor {
    type Value = Condition;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a list of steps, or one \"{{ expression }}\"")
    }

    fn visit_str<E: Error>(self, expression: &str) -> Result<Condition, E> {
        Ok(Condition::Expression(expression.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, steps: A) -> Result<Condition, A::Error> {
        filled(SeqAccessDeserializer::new(steps)).map(Condition::Steps)
    }
}

pub fn checks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Step>, D::Error> {
    read(
        from,
        |steps: &Vec<Step>| steps.iter().any(may_check),
        "these steps check nothing, so they always hold. Add a check, such as `expect` or `asks`.",
    )
}

pub fn each_checks<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Vec<Step>>, D::Error> {
    #[derive(Deserialize)]
    struct Choice(#[serde(deserialize_with = "checks")] Vec<Step>);

    Ok(filled(from)?.into_iter().map(|Choice(steps)| steps).collect())
}

/// A dialogue may be in another file, so it is assumed to check something until every file is read.
fn may_check(step: &Step) -> bool {
    match step {
        Step::Control(Control::Do(_)) => true,
        Step::Control(Control::If { then, r#else, .. }) => then.iter().chain(r#else).any(may_check),
        _ => step.asserts() || step.inner().into_iter().any(may_check),
    }
}
