//! Values in a lab file that may hold `{{ templates }}`, and the names that refer across it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::LazyLock;

use minijinja::value::{Serde, ValueKind};
use minijinja::{Environment, UndefinedBehavior, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;

use crate::yaml::{Kind, Mistake, Node, Position};

static ENGINE: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut engine = Environment::new();
    engine.set_undefined_behavior(UndefinedBehavior::Strict);
    engine.set_fuel(Some(1_000_000));
    engine
});

/// The values that templates can name. Cheap to clone.
#[derive(Debug, Clone, Default)]
pub struct Variables(BTreeMap<String, Value>);

impl Variables {
    pub fn set(&mut self, name: &str, value: impl serde::Serialize) {
        self.0.insert(name.to_owned(), Value::from(Serde(value)));
    }

    pub fn assign(&mut self, name: &str, template: &Template) -> Result<(), Mistake> {
        let value = evaluate(&template.0, self, Scalars::Typed)?;
        self.0.insert(name.to_owned(), value);
        Ok(())
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    fn context(&self) -> Value {
        Value::from_pairs(
            self.0
                .iter()
                .map(|(name, value)| (name.as_str(), value.clone())),
        )
    }
}

/// Text, a number, a list or a map. Text that is one `{{ expression }}` alone keeps that value's type.
#[derive(Debug, Clone, Deserialize)]
pub struct Template(Node);

#[derive(Clone, Copy, PartialEq)]
enum Scalars {
    AsWritten,
    Typed,
}

impl Template {
    pub fn at(&self) -> &Position {
        &self.0.at
    }

    pub fn text(&self, variables: &Variables) -> Result<String, Mistake> {
        let value = evaluate(&self.0, variables, Scalars::AsWritten)?;
        match value.kind() {
            ValueKind::Seq | ValueKind::Iterable | ValueKind::Map => Err(self
                .at()
                .mistake("this should be one piece of text, not a list or a map.")),
            _ => Ok(value.to_string()),
        }
    }

    /// One piece of text, or each item of a list, with inner lists laid flat.
    pub fn texts(&self, variables: &Variables) -> Result<Vec<String>, Mistake> {
        fn flatten(value: Value, texts: &mut Vec<String>) {
            match (value.kind(), value.try_iter()) {
                (ValueKind::Seq | ValueKind::Iterable, Ok(items)) => {
                    items.for_each(|item| flatten(item, texts))
                }
                _ => texts.push(value.to_string()),
            }
        }
        let mut texts = Vec::new();
        flatten(
            evaluate(&self.0, variables, Scalars::AsWritten)?,
            &mut texts,
        );
        Ok(texts)
    }

    /// The value as data: an unquoted `7` is a number here.
    pub fn data<T: serde::de::DeserializeOwned>(
        &self,
        variables: &Variables,
    ) -> Result<T, Mistake> {
        serde_json::to_value(evaluate(&self.0, variables, Scalars::Typed)?)
            .and_then(serde_json::from_value)
            .map_err(|error| {
                self.at()
                    .mistake(format!("this value does not fit: {error}."))
            })
    }

    pub fn is_true(&self, variables: &Variables) -> Result<bool, Mistake> {
        Ok(evaluate(&self.0, variables, Scalars::Typed)?.is_true())
    }

    /// The text, if it has no template in it.
    pub fn constant(&self) -> Option<&str> {
        self.0.text().filter(|text| !is_template(text))
    }

    /// Every variable that it names, with the place. Fails on bad syntax or a missing value.
    pub fn variables(&self) -> Result<Vec<(String, &Position)>, Mistake> {
        let mut found = Vec::new();
        let mut nodes = vec![&self.0];
        while let Some(node) = nodes.pop() {
            match &node.kind {
                _ if node.is_blank() => {
                    return Err(node
                        .at
                        .mistake("a value is missing. For empty text, write \"\"."));
                }
                Kind::Plain(text) | Kind::Quoted(text) if is_template(text) => {
                    let template = ENGINE
                        .template_from_str(text)
                        .map_err(|error| mistake(node, &error))?;
                    let mut names: Vec<_> =
                        template.undeclared_variables(false).into_iter().collect();
                    names.retain(|name| ENGINE.globals().all(|(global, _)| global != name));
                    names.sort();
                    found.extend(names.into_iter().map(|name| (name, &node.at)));
                }
                Kind::List(items) => nodes.extend(items),
                Kind::Map(entries) => nodes.extend(entries.iter().map(|(_, value)| value)),
                Kind::Plain(_) | Kind::Quoted(_) => {}
            }
        }
        Ok(found)
    }
}

fn is_template(text: &str) -> bool {
    text.contains("{{") || text.contains("{%")
}

fn evaluate(node: &Node, variables: &Variables, scalars: Scalars) -> Result<Value, Mistake> {
    if let (Scalars::Typed, Some(literal)) = (scalars, node.literal()) {
        return Ok(Value::from(Serde(literal)));
    }
    match &node.kind {
        Kind::Plain(text) | Kind::Quoted(text) if !is_template(text) => {
            Ok(Value::from(text.as_str()))
        }
        Kind::Plain(text) | Kind::Quoted(text) => match render(text, variables) {
            Ok(value) if value.is_undefined() => Err(node
                .at
                .mistake("this template has no value here. Check its names and indexes.")),
            rendered => rendered.map_err(|error| mistake(node, &error)),
        },
        Kind::List(items) => {
            let items = items.iter().map(|item| evaluate(item, variables, scalars));
            Ok(Value::from(items.collect::<Result<Vec<_>, _>>()?))
        }
        Kind::Map(entries) => {
            let entries = entries.iter().map(|(key, value)| {
                Ok((
                    key.text().unwrap_or_default(),
                    evaluate(value, variables, scalars)?,
                ))
            });
            Ok(Value::from_pairs(
                entries.collect::<Result<Vec<_>, Mistake>>()?,
            ))
        }
    }
}

fn render(text: &str, variables: &Variables) -> Result<Value, minijinja::Error> {
    let whole = text
        .strip_prefix("{{")
        .and_then(|rest| rest.strip_suffix("}}"));
    match whole.filter(|inner| !inner.contains("{{")) {
        Some(expression) => ENGINE
            .compile_expression(expression)?
            .eval(variables.context()),
        None => ENGINE
            .render_str(text, variables.context())
            .map(Value::from),
    }
}

fn mistake(node: &Node, error: &minijinja::Error) -> Mistake {
    let detail = error
        .detail()
        .map(|detail| format!(" ({detail})"))
        .unwrap_or_default();
    node.at.mistake(format!(
        "this template does not work: {}{detail}.",
        error.kind()
    ))
}

impl JsonSchema for Template {
    fn schema_name() -> Cow<'static, str> {
        "Template".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Text, a number, a list or a map. Text may hold {{ templates }}.",
            "type": ["string", "number", "boolean", "array", "object"],
        })
    }
}

/// Text that remembers where it was written, so that a bad reference can be shown.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(try_from = "Node")]
#[schemars(with = "String")]
pub struct Name {
    pub text: String,
    pub at: Position,
}

impl TryFrom<Node> for Name {
    type Error = &'static str;

    fn try_from(node: Node) -> Result<Self, Self::Error> {
        match node.text() {
            Some(text) if !node.is_blank() && !text.is_empty() => Ok(Name {
                text: text.to_owned(),
                at: node.at,
            }),
            _ => Err("a name should stand here."),
        }
    }
}
