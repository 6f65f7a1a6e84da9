//! Values in a lab file that may hold `{{ templates }}`.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::Date;
use minijinja::Value;
use minijinja::value::ValueKind;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::jinja::{self, expression, is_template};
use super::{json, size};
use crate::yaml::{Kind, Mistake, Node, Position};

const NO_VALUE: &str = "this template has no value here. Check its names and indexes.";

/// The values that templates can name. Cheap to clone.
#[derive(Debug, Clone, Default)]
pub struct Variables {
    values: Arc<BTreeMap<Arc<str>, Value>>,
    /// The size of each value that a template made.
    sizes: Arc<BTreeMap<Arc<str>, usize>>,
}

impl Variables {
    pub fn set(&mut self, name: &str, value: impl serde::Serialize) {
        let value = serde_json::to_value(value).map(|value| json::to_template_value(&value));
        Arc::make_mut(&mut self.values).insert(name.into(), value.unwrap_or_default());
    }

    pub fn assign(&mut self, name: &str, template: &Template) -> Result<(), Mistake> {
        let mut size = 0;
        let value = evaluate_adding(&template.0, self, Scalars::Faithful, &mut size)?;
        Arc::make_mut(&mut self.sizes).insert(name.into(), size);
        size::check_total(self.sizes.values().sum(), template.at())?;
        Arc::make_mut(&mut self.values).insert(name.into(), value);
        Ok(())
    }

    /// Gives a variable the value that it has in `other`, or none.
    pub fn copy_from(&mut self, other: &Variables, name: &str) {
        let values = Arc::make_mut(&mut self.values);
        match other.values.get(name) {
            Some(value) => values.insert(name.into(), value.clone()),
            None => values.remove(name),
        };
    }

    pub fn is_true(&self, name: &str) -> bool {
        self.values.get(name).is_some_and(Value::is_true)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(Arc::as_ref)
    }

    pub(super) fn context(&self) -> Value {
        Value::from_dyn_object(self.values.clone())
    }
}

/// Text, a number, a list or a map. Text that is one `{{ expression }}` alone keeps that value's type.
#[derive(Debug, Clone, Deserialize)]
pub struct Template(pub(super) Node);

impl From<Node> for Template {
    fn from(node: Node) -> Template {
        Template(node)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scalars {
    AsWritten,
    /// `7` and `1.5` are numbers, but `1.10` stays text, since it may yet be typed.
    Faithful,
    Typed,
}

impl Template {
    pub fn at(&self) -> &Position {
        &self.0.at
    }

    pub fn text(&self, variables: &Variables) -> Result<String, Mistake> {
        let value = evaluate(&self.0, variables, Scalars::AsWritten)?;
        match value.kind() {
            ValueKind::Seq | ValueKind::Iterable | ValueKind::Map => {
                Err(self.at().mistake("this is a list or a map. Give one piece of text."))
            }
            _ => Ok(value.to_string()),
        }
    }

    pub fn date(&self, variables: &Variables) -> Result<Date, Mistake> {
        let date = Date::strptime("%Y-%m-%d", self.text(variables)?).ok();
        date.filter(|date| (1970..3000).contains(&date.year())).ok_or_else(|| {
            self.at().mistake("give a date from 1970 on, as year-month-day: 2026-03-01.")
        })
    }

    /// One piece of text, or each item of a list, with inner lists laid flat.
    pub fn texts(&self, variables: &Variables) -> Result<Vec<String>, Mistake> {
        Ok(self.items(variables)?.iter().map(Value::to_string).collect())
    }

    pub(super) fn items(&self, variables: &Variables) -> Result<Vec<Value>, Mistake> {
        fn flatten(value: Value, flat: &mut Vec<Value>) {
            match (value.kind(), value.try_iter()) {
                (ValueKind::Seq | ValueKind::Iterable, Ok(items)) => {
                    items.for_each(|item| flatten(item, flat))
                }
                _ => flat.push(value),
            }
        }
        let mut flat = Vec::new();
        flatten(evaluate(&self.0, variables, Scalars::AsWritten)?, &mut flat);
        if flat.iter().any(Value::is_undefined) {
            return Err(self.at().mistake(NO_VALUE));
        }
        Ok(flat)
    }

    /// A list as data: an unquoted `7` is a number here, while `007` and `1.10` stay as written.
    pub fn data<T: DeserializeOwned>(&self, variables: &Variables) -> Result<T, Mistake> {
        self.read(variables, Scalars::Faithful, "a list, such as [a, b]")
    }

    /// The arguments of one call, or the values of several: every unquoted number is a number.
    pub fn values(&self, variables: &Variables) -> Result<Vec<serde_json::Value>, Mistake> {
        self.read(variables, Scalars::Typed, "a list, such as [7] for one value")
    }

    pub fn argument_lists(
        &self,
        variables: &Variables,
    ) -> Result<Vec<Vec<serde_json::Value>>, Mistake> {
        let shape = "a list of argument lists, such as [[7], [8]] for two calls";
        let lists: Vec<_> = self.read(variables, Scalars::Typed, shape)?;
        if lists.is_empty() {
            return Err(self.at().mistake(format!("this makes no call. Give {shape}.")));
        }
        Ok(lists)
    }

    fn read<T: DeserializeOwned>(
        &self,
        variables: &Variables,
        scalars: Scalars,
        shape: &str,
    ) -> Result<T, Mistake> {
        json::from_template_value(&evaluate(&self.0, variables, scalars)?)
            .and_then(serde_json::from_value)
            .map_err(|_| self.at().mistake(format!("this value does not fit. Give {shape}.")))
    }

    pub fn is_true(&self, variables: &Variables) -> Result<bool, Mistake> {
        Ok(evaluate(&self.0, variables, Scalars::Typed)?.is_true())
    }

    /// The number of items in a list that is written out, and 0 for any other value.
    pub(super) fn written_length(&self) -> usize {
        if let Kind::List(items) = &self.0.kind { items.len() } else { 0 }
    }

    /// Whether it is one `{{ expression }}` and nothing else.
    pub(super) fn is_expression(&self) -> bool {
        self.0.text().and_then(expression).is_some()
    }

    /// Every variable that it names, with the place. Fails on bad syntax or a missing value.
    pub fn variables(&self) -> Result<Vec<(String, &Position)>, Mistake> {
        let mut found = Vec::new();
        let mut nodes = vec![&self.0];
        while let Some(node) = nodes.pop() {
            match &node.kind {
                _ if node.is_blank() => {
                    return Err(node.at.mistake("a value is missing. For empty text, write \"\"."));
                }
                Kind::Text(text) if is_template(text) => {
                    let names = jinja::variables(text).map_err(|why| node.at.mistake(why))?;
                    found.extend(names.into_iter().map(|name| (name, &node.at)));
                }
                Kind::List(items) => nodes.extend(items),
                Kind::Map(entries) => nodes.extend(entries.iter().map(|(_, value)| value)),
                Kind::Plain(_) | Kind::Text(_) => {}
            }
        }
        Ok(found)
    }
}

fn evaluate(node: &Node, variables: &Variables, scalars: Scalars) -> Result<Value, Mistake> {
    evaluate_adding(node, variables, scalars, &mut 0)
}

/// Adds the size of each piece to `size` as it is made, so that a list of large pieces stops early.
fn evaluate_adding(
    node: &Node,
    variables: &Variables,
    scalars: Scalars,
    size: &mut usize,
) -> Result<Value, Mistake> {
    let mut inner = |node| evaluate_adding(node, variables, scalars, size);
    let value = match &node.kind {
        Kind::List(items) => {
            return items.iter().map(inner).collect::<Result<Vec<_>, _>>().map(Value::from);
        }
        Kind::Map(entries) => {
            let entries = entries
                .iter()
                .map(|(key, value)| Ok((key.text().unwrap_or_default(), inner(value)?)));
            return entries.collect::<Result<Vec<_>, _>>().map(Value::from_pairs);
        }
        Kind::Plain(text) => literal(node, scalars).unwrap_or_else(|| Value::from(text.as_str())),
        Kind::Text(text) if !is_template(text) => Value::from(text.as_str()),
        Kind::Text(text) => {
            jinja::render(text, variables.context()).map_err(|why| node.at.mistake(why))?
        }
    };
    if value.is_undefined() {
        return Err(node.at.mistake(NO_VALUE));
    }
    size::add(&value, size, &node.at)?;
    Ok(value)
}

/// The number, truth value or null that an unquoted scalar stands for here, if it stands for one.
fn literal(node: &Node, scalars: Scalars) -> Option<Value> {
    let text = node.text().filter(|_| scalars != Scalars::AsWritten)?;
    json::large_integer(text).or_else(|| {
        let literal = node.literal()?;
        let is_faithful = !literal.is_number() || literal.to_string().as_str() == text;
        (is_faithful || scalars == Scalars::Typed).then(|| json::to_template_value(&literal))
    })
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
