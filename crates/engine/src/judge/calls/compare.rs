//! Compares a student's value with the right one, as Python's `==` would but with room for floats.

use std::collections::{BTreeMap, VecDeque};

use itertools::Itertools;
use serde_json::json;

use crate::transcript::Data;

/// The room for floats, as a share of the right value or of 1, whichever is larger.
const ROUNDING: f64 = 1e-9;

#[derive(Debug, Clone, Copy, Default)]
pub struct Leeway {
    /// The order of the outermost list is free.
    pub any_order: bool,
    /// How far any number may be from the right one.
    pub within: Option<f64>,
    /// As in a lab file, a list stands for a tuple or a set too, and text for any key.
    pub as_in_yaml: bool,
}

#[derive(Debug, PartialEq)]
pub enum Comparison<'a> {
    Same,
    /// They are objects of one class that keep their state in different ways.
    Unsure,
    Differs(Difference<'a>),
}

/// The first parts that differ.
#[derive(Debug, PartialEq)]
pub struct Difference<'a> {
    /// How to reach them, such as `[2].name`. Empty for the whole values.
    pub path: String,
    pub value: &'a Data,
    pub right: &'a Data,
}

impl Leeway {
    pub fn compare<'a>(self, value: &'a Data, right: &'a Data) -> Comparison<'a> {
        let inner = Leeway { any_order: false, ..self };
        let differs = Comparison::Differs(Difference { path: String::new(), value, right });
        let is_same = match (value, right) {
            (Data::Dict(entries), Data::Dict(rights)) => {
                return inner.entries(entries, rights).unwrap_or(differs);
            }
            (Data::Object { .. }, Data::Object { .. }) if value.class() == right.class() => {
                return inner.objects(value, right).unwrap_or(differs);
            }
            // That is how a lab file writes what YAML cannot hold.
            (_, Data::Dict(_)) => {
                self.as_in_yaml && right.to_json() == json!({"repr": value.to_string()})
            }
            _ => match (value.items(), right.items(), number(value).zip(number(right))) {
                (Some(items), Some(rights), _) => {
                    if !self.are_of_one_kind(value, right) || items.len() != rights.len() {
                        return differs;
                    }
                    let is_set = |data| matches!(data, &Data::Set(_));
                    if self.any_order || is_set(value) || is_set(right) {
                        return inner.in_any_order(items, rights).unwrap_or(differs);
                    }
                    let pairs = items.iter().zip(rights).enumerate();
                    return inner.parts(pairs, |index| format!("[{index}]"));
                }
                (_, _, Some((number, right))) => self.is_near(&number, &right),
                _ => value == right,
            },
        };
        if is_same { Comparison::Same } else { differs }
    }

    fn are_of_one_kind(self, value: &Data, right: &Data) -> bool {
        self.as_in_yaml || std::mem::discriminant(value) == std::mem::discriminant(right)
    }

    fn parts<'a, K>(
        self,
        pairs: impl IntoIterator<Item = (K, (&'a Data, &'a Data))>,
        step: impl Fn(K) -> String,
    ) -> Comparison<'a> {
        let mut whole = Comparison::Same;
        for (key, (value, right)) in pairs {
            match self.compare(value, right) {
                Comparison::Same => {}
                Comparison::Unsure => whole = Comparison::Unsure,
                Comparison::Differs(mut difference) => {
                    difference.path.insert_str(0, &step(key));
                    return Comparison::Differs(difference);
                }
            }
        }
        whole
    }

    fn in_any_order<'a>(self, items: &'a [Data], rights: &'a [Data]) -> Option<Comparison<'a>> {
        let fits = |item: &Data, right: &Data| {
            !matches!(self.compare(item, right), Comparison::Differs(_))
        };
        let pairs = paired(items, rights, Data::to_string, fits)?;
        Some(self.parts(pairs.into_iter().enumerate(), |_| String::new()))
    }

    fn entries<'a>(
        self,
        entries: &'a [(Data, Data)],
        rights: &'a [(Data, Data)],
    ) -> Option<Comparison<'a>> {
        let is_same_key = |(key, _): &(Data, Data), (right, _): &(Data, Data)| {
            (self.as_in_yaml && key.as_key() == right.as_key())
                || Leeway { within: None, ..self }.compare(key, right) == Comparison::Same
        };
        let pairs = paired(entries, rights, |(key, _)| key.as_key(), is_same_key)?;
        let values = pairs.into_iter().map(|((key, value), (_, right))| (key, (value, right)));
        Some(self.parts(values, |key| format!("[{key}]")))
    }

    /// A student is free to name and keep an object's state in another way than the solution.
    fn objects<'a>(self, value: &'a Data, right: &'a Data) -> Option<Comparison<'a>> {
        let (
            Data::Object { shown, fields, .. },
            Data::Object { shown: right_shown, fields: rights, .. },
        ) = (value, right)
        else {
            return None;
        };
        let by_name = |fields: &'a [(String, Data)]| -> BTreeMap<&str, (&str, &Data)> {
            let bare =
                |name: &'a str| name.rsplit("__").next().unwrap_or(name).trim_start_matches('_');
            fields.iter().map(|(name, value)| (bare(name), (name.as_str(), value))).collect()
        };
        let (fields, rights) = (by_name(fields), by_name(rights));
        if fields.is_empty() && rights.is_empty() {
            return (shown == right_shown).then_some(Comparison::Same);
        }
        let shared = rights.iter().filter_map(|(bare, (right_name, right))| {
            let (name, value) = fields.get(bare)?;
            Some((*name, (*value, *right), !name.starts_with('_') && !right_name.starts_with('_')))
        });
        let shared = shared.collect_vec();
        let compare = |only_public: bool| {
            let chosen = shared.iter().filter(|(_, _, is_public)| *is_public || !only_public);
            self.parts(chosen.map(|(name, pair, _)| (name, *pair)), |name| format!(".{name}"))
        };
        Some(match compare(false) {
            Comparison::Same if shared.len() == rights.len() => Comparison::Same,
            Comparison::Differs(_) if let public @ Comparison::Differs(_) = compare(true) => public,
            _ if shown.is_some() && shown == right_shown => Comparison::Same,
            _ => Comparison::Unsure,
        })
    }

    fn is_near(self, number: &Number, right: &Number) -> bool {
        let (a, b) = (number.float, right.float);
        let room = self.within.unwrap_or(0.0);
        match (number.digits, right.digits) {
            (Some(digits), Some(right)) => match (digits.parse::<i128>(), right.parse::<i128>()) {
                (Ok(a), Ok(b)) => a.abs_diff(b) as f64 <= room,
                _ => digits == right,
            },
            // A float that has lost the last digits of a whole number is not that number.
            (None, Some(right)) if room == 0.0 && b != 0.0 => {
                format!("{a:.0}") == right && (a - b).abs() <= ROUNDING * b.abs()
            }
            _ if !a.is_finite() || !b.is_finite() => a == b || (a.is_nan() && b.is_nan()),
            _ if room > 0.0 => (a - b).abs() <= room + ROUNDING * room.max(b.abs()),
            _ => (a - b).abs() <= ROUNDING * b.abs().max(1.0),
        }
    }
}

/// Gives each right item a partner. Sorting first makes that quick when they are written alike.
fn paired<'a, T>(
    items: &'a [T],
    rights: &'a [T],
    sort_key: impl Fn(&T) -> String,
    fits: impl Fn(&T, &T) -> bool,
) -> Option<Vec<(&'a T, &'a T)>> {
    if items.len() != rights.len() {
        return None;
    }
    let sorted = |items: &'a [T]| items.iter().sorted_by_cached_key(|item| sort_key(item));
    let mut unpaired: VecDeque<_> = sorted(items).collect();
    let partner = |right| {
        let index = unpaired.iter().position(|item| fits(item, right))?;
        Some((unpaired.remove(index)?, right))
    };
    sorted(rights).map(partner).collect()
}

struct Number<'a> {
    float: f64,
    /// For a whole number.
    digits: Option<&'a str>,
}

fn number(data: &Data) -> Option<Number<'_>> {
    let digits = match data {
        Data::Bool(truth) => ["0", "1"][usize::from(*truth)],
        Data::Int(digits) => digits,
        Data::Float(float) => return Some(Number { float: *float, digits: None }),
        Data::OtherNumber { number: inner, .. } => return number(inner),
        _ => return None,
    };
    Some(Number { float: digits.parse().ok()?, digits: Some(digits) })
}
