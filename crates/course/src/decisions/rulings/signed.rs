//! An entry of `rulings.yaml`: a ruling, who made it and when, and what the cases gave at the time.

use std::fmt;
use std::str::FromStr;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, Error, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::ruling::Ruling;
use crate::text::{one_line, stored_as_text};

/// An entry that was typed into the file, or saved by an earlier release, has only its ruling.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Signed {
    #[serde(flatten)]
    pub ruling: Ruling,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<CasesGave>,
}

/// What the cases gave the submission that a person ruled on.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum CasesGave {
    Points(f64),
    Error,
}

impl Signed {
    pub fn against(ruling: Ruling, cases: Option<CasesGave>) -> Signed {
        Signed { ruling, by: None, at: None, cases }
    }

    pub fn is_by(&self, marker: &str) -> bool {
        self.by.as_ref().is_some_and(|by| is_same_marker(by, marker))
    }
}

impl From<Ruling> for Signed {
    fn from(ruling: Ruling) -> Signed {
        Signed::against(ruling, None)
    }
}

pub fn is_same_marker(one: &str, other: &str) -> bool {
    one_line(one).to_lowercase() == one_line(other).to_lowercase()
}

/// The name for decisions that are made on the command line.
pub fn usual_marker() -> String {
    let named = |variable| std::env::var(variable).ok().filter(|name| !name.trim().is_empty());
    named("GRADER_MARKER").or_else(|| named("USER")).unwrap_or_else(|| "The instructor".to_owned())
}

pub fn now() -> String {
    jiff::ZonedDateTime::now().strftime("%Y-%m-%d %H:%M:%S %:z").to_string()
}

impl FromStr for CasesGave {
    type Err = String;

    fn from_str(text: &str) -> Result<CasesGave, String> {
        match text.parse::<f64>() {
            Ok(points) if points.is_finite() => Ok(CasesGave::Points(points)),
            _ if text == "error" => Ok(CasesGave::Error),
            _ => Err(format!("`cases` is a number of points or `error`, not {text:?}")),
        }
    }
}

impl fmt::Display for CasesGave {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            CasesGave::Points(points) => points.fmt(formatter),
            CasesGave::Error => formatter.write_str("error"),
        }
    }
}

stored_as_text!(CasesGave);

// `#[serde(flatten)]` would buffer the entry, which loses the line of a mistake and reads the id
// `007` as a number.
impl<'de> Deserialize<'de> for Signed {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Signed, D::Error> {
        from.deserialize_map(SignedVisitor)
    }
}

struct SignedVisitor;

impl<'de> Visitor<'de> for SignedVisitor {
    type Value = Signed;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a ruling, such as `adjust: {...}`")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Signed, A::Error> {
        let mut rest = WithoutSignature { map, by: None, at: None, cases: None };
        let ruling = Ruling::deserialize(MapAccessDeserializer::new(&mut rest))?;
        if let Some(key) = rest.next_key::<String>()? {
            return Err(A::Error::custom(format!(
                "`{key}` does not fit here. Start a new entry with `- `, or indent it under the key above."
            )));
        }
        Ok(Signed { ruling, by: rest.by, at: rest.at, cases: rest.cases })
    }
}

/// Takes the signature's keys out of a map as it is read.
struct WithoutSignature<A> {
    map: A,
    by: Option<String>,
    at: Option<String>,
    cases: Option<CasesGave>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for WithoutSignature<A> {
    type Error = A::Error;

    fn next_key_seed<K>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error>
    where
        K: DeserializeSeed<'de>,
    {
        while let Some(key) = self.map.next_key::<String>()? {
            match key.as_str() {
                "by" => self.by = self.map.next_value()?,
                "at" => self.at = self.map.next_value()?,
                "cases" => self.cases = self.map.next_value()?,
                _ => return seed.deserialize(key.into_deserializer()).map(Some),
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}
