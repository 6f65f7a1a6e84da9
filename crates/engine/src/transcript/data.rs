//! A value that a student's code gave, as plain data.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// It is displayed as Python would write it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub enum Data {
    None,
    Bool(bool),
    /// Decimal digits, as many as it takes.
    Int(String),
    Float(f64),
    /// A Decimal, a Fraction or the like, with the `Int` or `Float` that it stands for.
    OtherNumber {
        shown: String,
        number: Box<Data>,
    },
    Text(String),
    List(Vec<Data>),
    Tuple(Vec<Data>),
    Set(Vec<Data>),
    Dict(Vec<(Data, Data)>),
    /// A range, a generator, an array or the like, with its first items.
    Series {
        class: String,
        items: Vec<Data>,
    },
    /// `shown` is its `repr`, if that says more than where it lies in memory.
    Object {
        class: String,
        shown: Option<String>,
        fields: Vec<(String, Data)>,
    },
    /// A value that holds itself, or lies too deep.
    Cut,
}

/// JSON stands for itself, but for an object whose one key is a tag, such as `{"$int": "12"}`.
impl From<Value> for Data {
    fn from(value: Value) -> Data {
        Data::from(&value)
    }
}

impl From<&Value> for Data {
    fn from(value: &Value) -> Data {
        match value {
            Value::Null => Data::None,
            Value::Bool(truth) => Data::Bool(*truth),
            Value::Number(number) => match number.as_f64().filter(|_| number.is_f64()) {
                Some(float) => Data::Float(float),
                None => Data::Int(number.to_string()),
            },
            Value::String(text) => Data::Text(text.clone()),
            Value::Array(items) => Data::List(each(items)),
            Value::Object(entries) => {
                let tagged =
                    entries.iter().exactly_one().ok().and_then(|(tag, it)| tagged(tag, it));
                let entry =
                    |(key, value): (&String, &Value)| (Data::Text(key.clone()), value.into());
                tagged.unwrap_or_else(|| Data::Dict(entries.iter().map(entry).collect()))
            }
        }
    }
}

impl From<Data> for Value {
    fn from(data: Data) -> Value {
        match data {
            Data::None => Value::Null,
            Data::Bool(truth) => json!(truth),
            Data::Text(text) => json!(text),
            Data::List(items) => json!(items),
            Data::Int(digits) => json!({"$int": digits}),
            Data::Float(float) => json!({"$float": format!("{float:?}")}),
            Data::Cut => json!({"$cut": null}),
            Data::Tuple(items) => json!({"$tuple": items}),
            Data::Set(items) => json!({"$set": items}),
            Data::Dict(entries) => json!({"$dict": in_turn(entries)}),
            Data::OtherNumber { shown, number } => json!({"$number": [shown, number]}),
            Data::Series { class, items } => json!({"$series": [class, items]}),
            Data::Object { class, shown, fields } => {
                json!({"$object": [class, shown, in_turn(fields)]})
            }
        }
    }
}

fn in_turn(entries: Vec<(impl Into<Value>, Data)>) -> Vec<Value> {
    entries.into_iter().flat_map(|(key, value)| [key.into(), value.into()]).collect()
}

fn each(items: &[Value]) -> Vec<Data> {
    items.iter().map(Data::from).collect()
}

fn tagged(tag: &str, content: &Value) -> Option<Data> {
    use Value::{Array, String};
    Some(match (tag, content, content.as_array().map_or(&[][..], Vec::as_slice)) {
        ("$int", String(digits), _) => Data::Int(digits.clone()),
        ("$float", String(text), _) => Data::Float(text.parse().ok()?),
        ("$cut", _, _) => Data::Cut,
        ("$tuple", Array(items), _) => Data::Tuple(each(items)),
        ("$set", Array(items), _) => Data::Set(each(items)),
        ("$dict", Array(parts), _) => Data::Dict(parts.iter().map(Data::from).tuples().collect()),
        ("$number", _, [String(shown), number]) => {
            Data::OtherNumber { shown: shown.clone(), number: Box::new(number.into()) }
        }
        ("$series", _, [String(class), Array(items)]) => {
            Data::Series { class: class.clone(), items: each(items) }
        }
        ("$object", _, [String(class), shown, Array(parts)]) => {
            let field =
                |(name, value): (&Value, &Value)| Some((name.as_str()?.into(), value.into()));
            let fields = parts.iter().tuples().filter_map(field).collect();
            Data::Object { class: class.clone(), shown: shown.as_str().map(Into::into), fields }
        }
        _ => return None,
    })
}

impl Data {
    /// The name of its Python class.
    pub fn class(&self) -> &str {
        match self {
            Data::None => "NoneType",
            Data::Bool(_) => "bool",
            Data::Int(_) => "int",
            Data::Float(_) => "float",
            Data::OtherNumber { .. } => "number",
            Data::Text(_) => "str",
            Data::List(_) => "list",
            Data::Tuple(_) => "tuple",
            Data::Set(_) => "set",
            Data::Dict(_) => "dict",
            Data::Series { class, .. } | Data::Object { class, .. } => class,
            Data::Cut => "object",
        }
    }

    /// The items of a list, a tuple, a set or a series.
    pub fn items(&self) -> Option<&[Data]> {
        match self {
            Data::List(items)
            | Data::Tuple(items)
            | Data::Set(items)
            | Data::Series { items, .. } => Some(items),
            _ => None,
        }
    }

    /// As a lab file would write it: every collection is a list, and every key is text.
    pub fn to_json(&self) -> Value {
        match self {
            Data::None => Value::Null,
            Data::Bool(truth) => json!(truth),
            Data::Int(digits) => match digits.parse::<serde_json::Number>() {
                Ok(number) if !number.is_f64() => number.into(),
                _ => json!({"$int": digits}),
            },
            Data::Float(float) if float.is_finite() => json!(float),
            Data::Float(_) => json!({"$float": self.to_string()}),
            Data::OtherNumber { number, .. } => number.to_json(),
            Data::Text(text) => json!(text),
            Data::List(items)
            | Data::Tuple(items)
            | Data::Set(items)
            | Data::Series { items, .. } => items.iter().map(Data::to_json).collect(),
            Data::Dict(entries) => {
                entries.iter().map(|(key, it)| (key.as_key(), it.to_json())).collect()
            }
            Data::Object { .. } | Data::Cut => json!({"repr": self.to_string()}),
        }
    }

    /// As a key of a map in a lab file.
    pub fn as_key(&self) -> String {
        match self {
            Data::Text(text) => text.clone(),
            other => other.to_string(),
        }
    }
}

impl fmt::Display for Data {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let listed = |items: &[Data]| items.iter().join(", ");
        match self {
            Data::None => write!(out, "None"),
            Data::Bool(truth) => write!(out, "{}", if *truth { "True" } else { "False" }),
            Data::Int(shown) | Data::OtherNumber { shown, .. } => write!(out, "{shown}"),
            Data::Float(float) => write!(out, "{}", format!("{float:?}").to_lowercase()),
            Data::Text(text) => write!(out, "{}", json!(text)),
            Data::List(items) => write!(out, "[{}]", listed(items)),
            Data::Tuple(items) if items.len() == 1 => write!(out, "({},)", items[0]),
            Data::Tuple(items) => write!(out, "({})", listed(items)),
            Data::Set(items) if items.is_empty() => write!(out, "set()"),
            Data::Set(items) => write!(out, "{{{}}}", listed(items)),
            Data::Dict(entries) => {
                write!(
                    out,
                    "{{{}}}",
                    entries.iter().map(|(key, it)| format!("{key}: {it}")).join(", ")
                )
            }
            Data::Series { class, items } => write!(out, "<{class} of [{}]>", listed(items)),
            Data::Object { shown: Some(shown), .. } => write!(out, "{shown}"),
            Data::Object { class, fields, .. } => {
                write!(
                    out,
                    "<{class}{}>",
                    fields.iter().map(|(name, it)| format!(" {name}={it}")).join(",")
                )
            }
            Data::Cut => write!(out, "..."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_tag_is_only_a_key() {
        for value in [
            json!({"$int": 1}),
            json!({"$object": []}),
            json!({"$float": "x"}),
            json!({"$set": [], "a": 1}),
        ] {
            assert_eq!(Data::from(&value).class(), "dict");
        }
    }

    #[test]
    fn what_a_lab_file_can_write_comes_back_the_same() {
        let value = json!([null, true, -3, u64::MAX, {"$int": "-99999999999999999999"}, 2.0, {"$float": "-inf"}, {"a": ["b"]}]);
        assert_eq!(Data::from(&value).to_json(), value);
    }
}
