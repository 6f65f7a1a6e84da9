//! Reads a step, and sorts it by its verb into an action, a control or a check.
//!
//! Serde's `untagged` would do that too, but it loses the line of a mistake and its reason.

use std::sync::LazyLock;

use serde::de::value::{EnumAccessDeserializer, StrDeserializer, UnitDeserializer};
use serde::de::{DeserializeSeed, EnumAccess, Error, VariantAccess, Visitor};
use serde::{Deserialize, Deserializer};
use strum::VariantNames;

use super::spelled::ShortForm;
use super::{Action, Check, Control, Step};

static VERBS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    [Action::VARIANTS, Control::VARIANTS, Check::VARIANTS, ShortForm::VARIANTS].concat()
});

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Step, D::Error> {
        from.deserialize_enum("Step", &VERBS, StepVisitor)
    }
}

struct StepVisitor;

impl<'de> Visitor<'de> for StepVisitor {
    type Value = Step;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a step")
    }

    fn visit_enum<A: EnumAccess<'de>>(self, written: A) -> Result<Step, A::Error> {
        let (verb, keys): (String, _) = written.variant()?;
        let step = EnumAccessDeserializer::new(Verb { verb: &verb, keys });
        match verb.as_str() {
            verb if Action::VARIANTS.contains(&verb) => Action::deserialize(step).map(Step::Action),
            verb if Control::VARIANTS.contains(&verb) => {
                Control::deserialize(step).map(Step::Control)
            }
            verb if Check::VARIANTS.contains(&verb) => Check::deserialize(step).map(Step::Check),
            verb if ShortForm::VARIANTS.contains(&verb) => {
                ShortForm::deserialize(step).map(|short| Step::Check(Check::Spelled(short.into())))
            }
            verb => Err(Error::unknown_variant(verb, &VERBS)),
        }
    }
}

/// A verb that has been read, and its keys, which have not.
struct Verb<'a, K> {
    verb: &'a str,
    keys: K,
}

impl<'de, K: VariantAccess<'de>> EnumAccess<'de> for Verb<'_, K> {
    type Error = K::Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), K::Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.verb))?, self))
    }
}

impl<'de, K: VariantAccess<'de>> VariantAccess<'de> for Verb<'_, K> {
    type Error = K::Error;

    /// A verb that holds an `Option` may stand alone, as `ends` does.
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, K::Error> {
        let mut unused = Some(seed);
        self.keys.newtype_variant_seed(Lent(&mut unused)).or_else(|error| {
            let nothing = UnitDeserializer::<K::Error>::new();
            unused.and_then(|seed| seed.deserialize(nothing).ok()).ok_or(error)
        })
    }

    fn unit_variant(self) -> Result<(), K::Error> {
        self.keys.unit_variant()
    }

    fn tuple_variant<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, K::Error> {
        self.keys.tuple_variant(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, K::Error> {
        self.keys.struct_variant(fields, visitor)
    }
}

/// A seed that stays with its owner if there was no value to use it on.
struct Lent<'a, S>(&'a mut Option<S>);

impl<'de, S: DeserializeSeed<'de>> DeserializeSeed<'de> for Lent<'_, S> {
    type Value = S::Value;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<S::Value, D::Error> {
        self.0.take().ok_or_else(|| Error::custom("a value was read twice"))?.deserialize(from)
    }
}
