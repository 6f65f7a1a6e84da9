//! Rules for single fields. They apply while a file is read, so a mistake gets the field's own line.

use std::path::{Component, Path};

use serde::de::Error;
use serde::{Deserialize, Deserializer};

pub fn read<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    is_valid: impl Fn(&T) -> bool,
    otherwise: &str,
) -> Result<T, D::Error> {
    Some(T::deserialize(from)?).filter(is_valid).ok_or_else(|| D::Error::custom(otherwise))
}

pub fn filled<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    read(from, |items: &Vec<T>| !items.is_empty(), "this list is empty. Give it at least one item.")
}

pub fn positive<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    read(from, |number| *number > 0, "found `0`. Write a whole number from 1 up here.")
}

pub fn finite<'de, D: Deserializer<'de>>(from: D) -> Result<f64, D::Error> {
    read(from, |number: &f64| number.is_finite(), "write a number here, such as 2 or 1.5.")
}

pub fn several<'de, D: Deserializer<'de>>(from: D) -> Result<usize, D::Error> {
    read(from, |number| *number > 1, "a value always comes out in one way. Ask for 2 or more.")
}

/// Text, or several texts, in which a template would stand unfilled.
pub fn literal<'de, D: Deserializer<'de>, T: Deserialize<'de> + serde::Serialize>(
    from: D,
) -> Result<T, D::Error> {
    let is_plain = |text: &T| serde_json::to_string(text).is_ok_and(|text| !text.contains("{{ "));
    read(from, is_plain, "templates are not filled in here. Write the text out.")
}

pub fn command<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let words: Vec<String> = literal(from)?;
    match words.first() {
        Some(program) if !program.contains(' ') => Ok(words),
        _ => Err(D::Error::custom("give the command word by word, as in [java, Main].")),
    }
}

pub fn packages<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    let is_word = |word: &str| {
        word.starts_with(|first: char| first.is_ascii_alphanumeric())
            && word.chars().all(|sign| sign.is_ascii_alphanumeric() || "-_.".contains(sign))
    };
    read(
        from,
        |names: &Vec<String>| names.iter().all(|name| name.splitn(2, "==").all(is_word)),
        "give each package as pip names it, alone or with one version: numpy or numpy==2.1.0.",
    )
}

pub fn fixture_path<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text: String = literal(from)?;
    let path = Path::new(&text);
    if path.file_name().is_none() || path.components().any(|part| part == Component::ParentDir) {
        return Err(D::Error::custom(
            "this names no file. Give a path such as words.txt or /data/words.txt, without `..`.",
        ));
    }
    Ok(text)
}
