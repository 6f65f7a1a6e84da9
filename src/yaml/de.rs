//! Serde's view of the tree.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};

use super::{Kind, Mistake, Node, suggestion};

pub fn read<'a, T: Deserialize<'a>>(node: &'a Node) -> Result<T, Mistake> {
    node.locate(T::deserialize(node))
}

impl de::Error for Mistake {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Mistake {
            message: message.to_string(),
            at: None,
        }
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format!(
            "unknown key `{field}`. {}",
            suggestion(field, known.iter().copied())
        ))
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self::unknown_field(variant, known)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("`{field}` is missing here."))
    }
}

impl Node {
    /// Gives a mistake this node's position, unless a deeper node already has.
    fn locate<T>(&self, result: Result<T, Mistake>) -> Result<T, Mistake> {
        result.map_err(|mistake| match mistake.at {
            Some(_) => mistake,
            None => self.at.mistake(mistake.message),
        })
    }
}

impl<'a> IntoDeserializer<'a, Mistake> for &'a Node {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for &'a Node {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.locate(match (self.literal(), &self.kind) {
            (Some(literal), _) => literal.deserialize_any(visitor).map_err(de::Error::custom),
            (_, Kind::Plain(text) | Kind::Quoted(text)) => visitor.visit_borrowed_str(text),
            (_, Kind::List(items)) => visitor.visit_seq(SeqDeserializer::new(items.iter())),
            (_, Kind::Map(entries)) => visitor.visit_map(MapDeserializer::new(
                entries.iter().map(|(key, value)| (key, value)),
            )),
        })
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.text() {
            _ if self.is_blank() => Err(self
                .at
                .mistake("a value is missing. For empty text, write \"\".")),
            Some(text) => self.locate(visitor.visit_borrowed_str(text)),
            None => Err(self
                .at
                .mistake("this should be text. Put quotes around text that holds `: ` or `[`.")),
        }
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_str(visitor)
    }

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.literal() {
            Some(serde_json::Value::Null) => visitor.visit_none(),
            _ => self.locate(visitor.visit_some(self)),
        }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.kind {
            Kind::List(_) => self.deserialize_any(visitor),
            _ => Err(self
                .at
                .mistake("this should be a list. Start each item with `- `, or write [a, b].")),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.locate(visitor.visit_newtype_struct(self))
    }

    /// A type that asks for a [`Node`] gets this one, position and all.
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        name: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        match self.kind {
            _ if name == "Node" => serde_json::to_value(self)
                .and_then(|node| node.deserialize_any(visitor))
                .map_err(de::Error::custom),
            Kind::Map(_) => self.deserialize_any(visitor),
            _ => Err(self
                .at
                .mistake("this should be a set of `key: value` lines.")),
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        let choice = match &self.kind {
            Kind::Map(entries) => match entries.as_slice() {
                [(name, value)] => Choice {
                    name,
                    value: Some(value),
                },
                [_, (second, _), ..] => {
                    return Err(second.at.mistake(
                        "only one key fits here. Start a new item with `- `, or indent this under the key above.",
                    ));
                }
                [] => return Err(self.at.mistake("this is empty.")),
            },
            _ => Choice {
                name: self,
                value: None,
            },
        };
        self.locate(visitor.visit_enum(choice))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char bytes byte_buf unit unit_struct tuple tuple_struct map ignored_any
    }
}

/// An enum, written `name` or `name: value`.
struct Choice<'a> {
    name: &'a Node,
    value: Option<&'a Node>,
}

impl<'a> Choice<'a> {
    fn value(&self) -> Result<&'a Node, Mistake> {
        let name = self.name.text().unwrap_or_default();
        self.value.ok_or_else(|| {
            self.name
                .at
                .mistake(format!("`{name}` needs a value: `{name}: ...`."))
        })
    }
}

impl<'a> de::EnumAccess<'a> for Choice<'a> {
    type Error = Mistake;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<(S::Value, Self), Mistake> {
        Ok((seed.deserialize(self.name)?, self))
    }
}

impl<'a> de::VariantAccess<'a> for Choice<'a> {
    type Error = Mistake;

    fn unit_variant(self) -> Result<(), Mistake> {
        match self.value {
            Some(value) if !value.is_blank() => Err(value
                .at
                .mistake("this takes no value. Write its name alone.")),
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Mistake> {
        seed.deserialize(self.value()?)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Mistake> {
        self.value()?.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistake> {
        self.value()?.deserialize_struct("", fields, visitor)
    }
}
