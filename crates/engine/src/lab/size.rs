//! Bounds the values that a lab makes. Each may name the last many times, so they can multiply.

use minijinja::Value;
use minijinja::value::ValueKind;

use crate::yaml::{Mistake, Position};

const LARGEST_VALUE_MB: usize = 32;
const LARGEST_TOTAL_MB: usize = 128;
/// What an item takes in memory, apart from its text.
const ITEM_BYTES: usize = 32;
const DEEPEST: usize = 48;

/// Adds the value's size to `size`. It stops at the limit, so a huge value is refused quickly.
pub fn add(value: &Value, size: &mut usize, at: &Position) -> Result<(), Mistake> {
    add_at_depth(value, size, 0).map_err(|why| at.mistake(why))
}

pub fn of_value(value: &Value) -> Result<usize, String> {
    let mut size = 0;
    add_at_depth(value, &mut size, 0).map(|()| size)
}

fn add_at_depth(value: &Value, size: &mut usize, depth: usize) -> Result<(), String> {
    *size += ITEM_BYTES + value.as_str().map_or(0, str::len);
    if *size > LARGEST_VALUE_MB << 20 {
        return Err(format!(
            "this value is larger than {LARGEST_VALUE_MB} MB, which is about a million items. Make it smaller."
        ));
    } else if depth > DEEPEST {
        return Err(format!("this value is nested more than {DEEPEST} deep. Make it flatter."));
    }
    let is_map = value.kind() == ValueKind::Map;
    if is_map || matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable) {
        for item in value.try_iter().into_iter().flatten() {
            add_at_depth(&item, size, depth + 1)?;
            if is_map {
                add_at_depth(&value.get_item(&item).unwrap_or_default(), size, depth + 1)?;
            }
        }
    }
    Ok(())
}

/// The size of a file as a list of its lines.
pub fn of_list(text: &str) -> usize {
    text.len() + ITEM_BYTES * text.lines().count()
}

pub fn check_total(total: usize, at: &Position) -> Result<(), Mistake> {
    if total > LARGEST_TOTAL_MB << 20 {
        return Err(at.mistake(format!(
            "with this one, the lab's values are larger than {LARGEST_TOTAL_MB} MB in all. Make them smaller."
        )));
    }
    Ok(())
}
