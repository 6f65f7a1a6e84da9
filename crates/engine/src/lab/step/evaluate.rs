//! The keys of `evaluate`. It, and each of its expressions, has a short form and a long one.

use std::fmt;

use schemars::JsonSchema;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::parts::{Parts, Shape};
use crate::lab::field::finite;
use crate::lab::{Name, Template};
use crate::yaml::{Kind, Located, Node};

/// A list of expressions, or a map that has them under `expressions`.
#[derive(Debug, JsonSchema)]
#[schemars(with = "Form<Evaluate, Vec<Expression>>")]
pub struct Evaluation(pub Evaluate);

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Evaluate {
    /// The handed-in file, if it is not the lab's program.
    pub file: Option<Template>,
    /// Statements that the course supplies. They run before the file, as if they stood at its top.
    pub given: Option<Template>,
    /// Statements that run once before the expressions, which can use their names.
    pub setup: Option<Template>,
    /// They are evaluated in order, in one run.
    #[serde(deserialize_with = "expressions")]
    pub expressions: Vec<Expression>,
    /// The order of a list that an expression gives is free.
    #[serde(default)]
    pub any_order: bool,
    /// How far a number, anywhere in a value, may be from the solution's.
    #[serde(default, deserialize_with = "distance")]
    pub within: Option<f64>,
}

/// Python, or a map that has it under `expression`.
#[derive(Debug, JsonSchema)]
#[schemars(with = "Form<ExpressionKeys, String>")]
pub struct Expression(pub ExpressionKeys);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ExpressionKeys {
    pub expression: Template,
    /// It raises an error of this class, or of one derived from it.
    pub raises: Option<Name>,
    /// It prints this text, or each of a list, as `expect` finds them.
    pub prints: Option<Template>,
    /// It prints the same lines as in the solution.
    #[serde(default)]
    pub prints_as_solution: bool,
}

impl Evaluate {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Evaluate { file, given, setup, expressions, any_order: _, within: _ } = self;
        let with_expression = |parts: Parts<'a>, Expression(keys): &'a Expression| {
            let ExpressionKeys { expression, raises: _, prints, prints_as_solution: _ } = keys;
            parts.values([expression], Shape::Texts).values(prints, Shape::Sought)
        };
        (expressions.iter().fold(parts, with_expression))
            .values(file, Shape::HandedInFile)
            .values(given.iter().chain(setup), Shape::Texts)
            .python_only(true)
    }
}

/// What a file has where either form may stand.
#[derive(JsonSchema)]
#[schemars(untagged, inline)]
enum Form<Long, Short> {
    Long(Long),
    Short(Short),
}

/// The short forms.
enum Short {
    One(String),
    List(Vec<Expression>),
}

impl<'de, Long: Deserialize<'de>> Deserialize<'de> for Form<Long, Short> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct FormVisitor<Long>(std::marker::PhantomData<Long>);

        impl<'de, Long: Deserialize<'de>> Visitor<'de> for FormVisitor<Long> {
            type Value = Form<Long, Short>;

            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("Python in quotes, such as \"top_k([4, 5], 1)\"")
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
                Ok(Form::Short(Short::One(text.to_owned())))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
                let items = Vec::deserialize(SeqAccessDeserializer::new(items))?;
                Ok(Form::Short(Short::List(items)))
            }

            fn visit_map<A: MapAccess<'de>>(self, keys: A) -> Result<Self::Value, A::Error> {
                Long::deserialize(MapAccessDeserializer::new(keys)).map(Form::Long)
            }
        }

        from.deserialize_any(FormVisitor(std::marker::PhantomData))
    }
}

impl<'de> Deserialize<'de> for Evaluation {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Located { value, at } = Located::deserialize(from)?;
        Ok(Evaluation(match value {
            Form::Long(keys) => keys,
            Form::Short(short) => {
                Evaluate { expressions: listed(short, at)?, ..Evaluate::default() }
            }
        }))
    }
}

impl<'de> Deserialize<'de> for Expression {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Located { value, at } = Located::deserialize(from)?;
        match value {
            Form::Short(Short::One(text)) => plain(text, at),
            Form::Short(Short::List(_)) => {
                Err(Error::custom("this is a list. Put quotes around Python that starts with `[`."))
            }
            Form::Long(keys @ ExpressionKeys { .. })
                if keys.raises.is_some() && (keys.prints.is_some() || keys.prints_as_solution) =>
            {
                Err(Error::custom(
                    "what is printed before an error is not judged. Keep `raises` alone.",
                ))
            }
            Form::Long(keys) => Ok(Expression(keys)),
        }
    }
}

fn plain<E: Error>(text: String, at: crate::yaml::Position) -> Result<Expression, E> {
    // In `[f(1, 2)]`, YAML sees two items.
    if text.matches('(').count() > text.matches(')').count() && !text.contains(['"', '\'']) {
        return Err(E::custom(
            "a bracket is left open. Put quotes around Python that holds a comma.",
        ));
    }
    let expression = Template::from(Node { kind: Kind::Text(text), at });
    Ok(Expression(ExpressionKeys {
        expression,
        raises: None,
        prints: None,
        prints_as_solution: false,
    }))
}

fn listed<E: Error>(short: Short, at: crate::yaml::Position) -> Result<Vec<Expression>, E> {
    match short {
        Short::One(text) => Ok(vec![plain(text, at)?]),
        Short::List(items) if items.is_empty() => {
            Err(E::custom("this list is empty. Give it at least one item."))
        }
        Short::List(items) => Ok(items),
    }
}

fn expressions<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Expression>, D::Error> {
    let Located { value, at } = Located::deserialize(from)?;
    match value {
        Form::Long(keys) => Ok(vec![Expression(keys)]),
        Form::Short(short) => listed(short, at),
    }
}

fn distance<'de, D: Deserializer<'de>>(from: D) -> Result<Option<f64>, D::Error> {
    match finite(from)? {
        room if room > 0.0 => Ok(Some(room)),
        _ => Err(Error::custom("write a number above 0 here, such as 0.005.")),
    }
}
