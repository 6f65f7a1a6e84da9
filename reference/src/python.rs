//! Values as Python prints them, so that a student can compare answers by eye.

use std::fmt::Display;

use itertools::Itertools;

/// A list of strings that hold only letters.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    format!("[{}]", items.into_iter().map(|item| format!("'{item}'")).join(", "))
}

pub fn boolean(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}
