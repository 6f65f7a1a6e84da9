//! The library's errors, in words that tell an instructor what to write.
//!
//! Its own speak of "externally tagged enums" and "usize". See `keys` in tests/authoring.

use serde_saphyr::{Error, MessageFormatter, UserMessageFormatter};

use super::document::Document;
use super::{Mistake, suggestion};

/// `written` is the text at the error's location.
pub fn explain(error: &Error, document: &Document, written: &str) -> Mistake {
    let unknown = |name: &str, known: &[&str]| {
        format!("unknown key `{name}`. {}", suggestion(name, known.iter().copied()))
    };
    let found = |wanted: &str| match written {
        "" | "~" | ":" => format!("found nothing. Write {} here.", in_words(wanted)),
        _ => format!("found `{written}`. Write {} here.", in_words(wanted)),
    };
    let message = match error {
        Error::Message { msg, .. } => msg.clone(),
        Error::SerdeUnknownField { field, expected, .. } => unknown(field, expected),
        Error::SerdeUnknownVariant { variant, expected, .. } => unknown(variant, expected),
        Error::SerdeMissingField { field, .. } => {
            format!("`{field}` is missing here. Add `{field}: ...`.")
        }
        Error::SerdeInvalidType { unexpected, .. } if unexpected == "unit variant" => {
            format!("`{written}` needs a value: `{written}: ...`.")
        }
        Error::SerdeInvalidType { expected, .. } | Error::SerdeInvalidValue { expected, .. } => {
            found(expected)
        }
        Error::InvalidScalar { ty, .. } => found(ty),
        Error::NullIntoString { .. } => "a value is missing. For empty text, write \"\".".into(),
        Error::Unexpected { expected: "sequence start", .. } => {
            "this should be a list. Start each item with `- `, or write [a, b].".into()
        }
        Error::Unexpected { expected: "mapping start", .. } => {
            "this should be a set of `key: value` lines.".into()
        }
        Error::Unexpected { expected: "string scalar", .. } => {
            "this should be one value, not a list or a map. Put quotes around text that holds `: ` or `[`.".into()
        }
        Error::ExpectedMappingEndAfterEnumVariantValue { .. } => {
            "only one key fits here. Start a new item with `- `, or indent this under the key above.".into()
        }
        Error::ExpectedStringKeyForExternallyTaggedEnum { .. } => {
            "this is empty. Fill it in, or remove it.".into()
        }
        Error::ExternallyTaggedEnumExpectedScalarOrMapping { .. } => {
            "a list does not fit here. Remove one `- `, or the brackets.".into()
        }
        Error::UnexpectedValueForUnitEnumVariant { .. } => {
            "this takes no value. Write its name alone.".into()
        }
        other => format!("{}.", UserMessageFormatter.format_message(other)),
    };
    let at = error.location().map(|location| document.position_of(location));
    at.unwrap_or_else(|| document.position(1, 0)).mistake(message)
}

fn in_words(type_name: &str) -> &str {
    match type_name {
        "boolean" => "`true` or `false`",
        "floating point" => "a number",
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number from 0 up",
        "i32" | "i64" => "a whole number",
        "a nonzero u32" | "a nonzero usize" => "a whole number from 1 up",
        other => other,
    }
}
