//! Values that remember where and how they were written.
//!
//! Where any kind of value may stand, the library reads `1.10` as 1.1 and `no` as false. A lab must
//! type them as they are written. See `scalars_stay_as_written`.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_saphyr::Spanned;

use super::Position;
use super::document::Document;

/// Any value, with its place in the file.
#[derive(Debug, Clone, PartialEq)]
pub struct Located<T> {
    pub value: T,
    pub at: Position,
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Located<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Spanned { value, defined, .. } = Spanned::deserialize(from)?;
        Ok(Located { value, at: Document::open().position_of(defined) })
    }
}

/// Text, a list or a map, whichever the file has.
#[derive(Debug, Clone, PartialEq)]
pub struct Node {
    pub kind: Kind,
    pub at: Position,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    /// Text without quotes that may stand for a number, a truth value or nothing.
    Plain(String),
    Text(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Plain(text) | Kind::Text(text) => Some(text),
            Kind::List(_) | Kind::Map(_) => None,
        }
    }

    pub fn is_blank(&self) -> bool {
        matches!(&self.kind, Kind::Plain(text) if text.is_empty() || text == "~")
    }

    /// The number, truth value or null that an unquoted scalar spells.
    pub fn literal(&self) -> Option<serde_json::Value> {
        match &self.kind {
            _ if self.is_blank() => Some(serde_json::Value::Null),
            Kind::Plain(text) => match text.as_str() {
                "True" | "TRUE" => Some(true.into()),
                "False" | "FALSE" => Some(false.into()),
                _ => serde_json::from_str(text).ok(),
            },
            _ => None,
        }
    }
}

impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let Spanned { value: Unconverted(kind), defined, .. } = Spanned::deserialize(from)?;
        let document = Document::open();
        let kind = kind.unwrap_or_else(|| {
            let written = document.text().get(Document::range(defined)).unwrap_or_default();
            // The span of a value that is left out covers the sign before it.
            Kind::Plain(
                if matches!(written, ":" | "," | "}" | "]" | "-") { "" } else { written }
                    .to_owned(),
            )
        });
        Ok(Node { kind, at: document.position_of(defined) })
    }
}

/// Holds `None` for a scalar that the library converted, whose text is then taken from the file.
struct Unconverted(Option<Kind>);

impl<'de> Deserialize<'de> for Unconverted {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(KindVisitor).map(Unconverted)
    }
}

struct KindVisitor;

macro_rules! converted {
    ($($method:ident($($type:ty)?))*) => {$(
        fn $method<E>(self $(, _: $type)?) -> Result<Self::Value, E> {
            Ok(None)
        }
    )*};
}

impl<'de> Visitor<'de> for KindVisitor {
    type Value = Option<Kind>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("text, a list or a map")
    }

    converted!(visit_unit() visit_bool(bool) visit_f64(f64));
    converted!(visit_i64(i64) visit_u64(u64) visit_i128(i128) visit_u128(u128));

    fn visit_str<E>(self, text: &str) -> Result<Self::Value, E> {
        Ok(Some(Kind::Text(text.to_owned())))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let items = std::iter::from_fn(|| list.next_element().transpose());
        Ok(Some(Kind::List(items.collect::<Result<_, _>>()?)))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let entries = std::iter::from_fn(|| map.next_entry().transpose());
        Ok(Some(Kind::Map(entries.collect::<Result<_, _>>()?)))
    }
}
