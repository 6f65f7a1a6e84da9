//! Carries values between templates and JSON, and keeps whole numbers exact at any size.
//!
//! A JSON number here holds 64 bits, so a larger one travels as `{"$int": "-123"}`, which the
//! Python runner reads and writes too.

use std::cmp::Ordering;
use std::fmt;
use std::sync::{Arc, LazyLock};

use minijinja::Value;
use minijinja::value::{DynObject, Object, ObjectRepr, Serde, ValueKind};
use regex::{Captures, Regex};
use serde_json::{Map, Result, Value as Json, json};

const TAG: &str = "$int";

/// A whole number of over 128 bits. A template can show it and compare it, but not calculate with it.
#[derive(Debug)]
struct HugeInteger(String);

impl Object for HugeInteger {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn custom_cmp(self: &Arc<Self>, other: &DynObject) -> Option<Ordering> {
        let (own, other) = (&self.0, &other.downcast_ref::<Self>()?.0);
        let by_size = (own.len(), own).cmp(&(other.len(), other));
        Some(match (own.starts_with('-'), other.starts_with('-')) {
            (false, false) => by_size,
            (true, true) => by_size.reverse(),
            (is_negative, other_is_negative) => other_is_negative.cmp(&is_negative),
        })
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

fn is_large_integer(text: &str) -> bool {
    let digits = text.strip_prefix('-').unwrap_or(text);
    digits.starts_with(|first| ('1'..='9').contains(&first))
        && digits.bytes().all(|digit| digit.is_ascii_digit())
        && text.parse::<i64>().is_err()
        && text.parse::<u64>().is_err()
}

/// The whole number that the text spells, if it takes more than 64 bits.
pub fn large_integer(text: &str) -> Option<Value> {
    is_large_integer(text).then(|| match text.parse::<i128>() {
        Ok(number) => Value::from(number),
        Err(_) => Value::from_object(HugeInteger(text.to_owned())),
    })
}

pub fn to_template_value(json: &Json) -> Value {
    let digits = json.get(TAG).and_then(Json::as_str);
    match json {
        Json::Array(items) => Value::from(Vec::from_iter(items.iter().map(to_template_value))),
        Json::Object(map) => digits.and_then(large_integer).unwrap_or_else(|| {
            Value::from_pairs(map.iter().map(|(key, item)| (key.as_str(), to_template_value(item))))
        }),
        Json::String(text) => Value::from(text.as_str()),
        scalar => Value::from(Serde(scalar)),
    }
}

pub fn from_template_value(value: &Value) -> Result<Json> {
    let items = || value.try_iter().into_iter().flatten();
    let entry = |key: Value| {
        Ok((key.to_string(), from_template_value(&value.get_item(&key).unwrap_or_default())?))
    };
    match value.kind() {
        ValueKind::Seq | ValueKind::Iterable => {
            items().map(|it| from_template_value(&it)).collect()
        }
        ValueKind::Map => items().map(entry).collect::<Result<_>>().map(Json::Object),
        ValueKind::Number | ValueKind::Plain if is_large_integer(&value.to_string()) => {
            Ok(json!({TAG: value.to_string()}))
        }
        _ => serde_json::to_value(value),
    }
}

/// Reads a JSON object that another program wrote.
pub fn read_object(text: &str) -> Result<Map<String, Json>> {
    // A string is matched whole, so that the digits in it are left alone.
    static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#""(?:[^"\\]|\\.)*"|-?[0-9][0-9.eE+-]*"#).expect("the pattern is valid")
    });
    serde_json::from_str(&TOKEN.replace_all(text, |token: &Captures| match &token[0] {
        digits if is_large_integer(digits) => json!({TAG: digits}).to_string(),
        other => other.to_owned(),
    }))
}
