//! Serde's view of the tree.

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, Unexpected, Visitor};
use serde_json::Value;

use super::{Kind, Mistake, Node, suggestion};

pub fn read<'a, T: Deserialize<'a>>(node: &'a Node) -> Result<T, Mistake> {
    node.locate(T::deserialize(node))
}

impl de::Error for Mistake {
    fn custom<T: std::fmt::Display>(message: T) -> Self {
        Mistake { message: message.to_string(), at: None }
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::custom(format!("unknown key `{field}`. {}", suggestion(field, known.iter().copied())))
    }

    fn unknown_variant(variant: &str, known: &'static [&'static str]) -> Self {
        Self::unknown_field(variant, known)
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("`{field}` is missing here. Add `{field}: ...`."))
    }

    fn invalid_type(found: Unexpected, wanted: &dyn de::Expected) -> Self {
        let found = match found {
            Unexpected::Unit => "nothing".to_owned(),
            Unexpected::Seq => "a list".to_owned(),
            Unexpected::Map => "`key: value` lines".to_owned(),
            Unexpected::Str(text) => format!("`{text}`"),
            Unexpected::Bool(truth) => format!("`{truth}`"),
            Unexpected::Unsigned(number) => format!("`{number}`"),
            Unexpected::Signed(number) => format!("`{number}`"),
            Unexpected::Float(number) => format!("`{number}`"),
            other => other.to_string(),
        };
        let wanted = wanted.to_string();
        let wanted = match wanted.as_str() {
            "a boolean" => "`true` or `false`",
            "f64" => "a number",
            "u32" | "u64" | "usize" => "a whole number from 0 up",
            "a nonzero u32" => "a whole number from 1 up",
            "a map" => "`key: value` lines",
            other => other,
        };
        Self::custom(format!("found {found}. Write {wanted} here."))
    }

    fn invalid_value(found: Unexpected, wanted: &dyn de::Expected) -> Self {
        Self::invalid_type(found, wanted)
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

/// The nodes of a list, or the keys and values of a map in turn.
struct Children<I>(I);

impl<'a, I: Iterator<Item = &'a Node>> de::SeqAccess<'a> for Children<I> {
    type Error = Mistake;

    fn next_element_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        let read = |node: &'a Node| node.locate(seed.deserialize(node));
        self.0.next().map(read).transpose()
    }
}

impl<'a, I: Iterator<Item = &'a Node>> de::MapAccess<'a> for Children<I> {
    type Error = Mistake;

    fn next_key_seed<S: DeserializeSeed<'a>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Mistake> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'a>>(&mut self, seed: S) -> Result<S::Value, Mistake> {
        de::SeqAccess::next_element_seed(self, seed)?
            .ok_or_else(|| de::Error::custom("a value is missing."))
    }
}

/// Where a number is wanted, `"2"`, `+2` and `.5` are numbers too.
macro_rules! numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
            let text = self.text().unwrap_or_default();
            match (text.parse(), text.parse::<f64>()) {
                (Ok(whole), _) => self.locate(visitor.visit_u64(whole)),
                (_, Ok(number)) if number.is_finite() && self.literal().is_none() => {
                    self.locate(visitor.visit_f64(number))
                }
                _ => self.deserialize_any(visitor),
            }
        }
    )*};
}

impl<'a> Deserializer<'a> for &'a Node {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.locate(match (self.literal(), &self.kind) {
            (Some(Value::Bool(truth)), _) => visitor.visit_bool(truth),
            (Some(Value::Number(number)), _) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(whole)) => visitor.visit_i64(whole),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            (Some(_), _) => visitor.visit_unit(),
            (_, Kind::Plain(text) | Kind::Quoted(text)) => visitor.visit_borrowed_str(text),
            (_, Kind::List(items)) => visitor.visit_seq(Children(items.iter())),
            (_, Kind::Map(entries)) => {
                visitor.visit_map(Children(entries.iter().flat_map(|(key, value)| [key, value])))
            }
        })
    }

    numbers!(deserialize_u32 deserialize_u64 deserialize_f64);

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.text().map(str::to_lowercase).as_deref() {
            Some("true" | "yes" | "on") => visitor.visit_bool(true),
            Some("false" | "no" | "off") => visitor.visit_bool(false),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Mistake> {
        match self.text() {
            _ if self.is_blank() => {
                Err(self.at.mistake("a value is missing. For empty text, write \"\"."))
            }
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
            Some(Value::Null) => visitor.visit_none(),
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
            _ => Err(self.at.mistake("this should be a set of `key: value` lines.")),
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
                [(name, value)] => Choice { name, value: Some(value) },
                [_, (second, _), ..] => {
                    return Err(second.at.mistake(
                        "only one key fits here. Start a new item with `- `, or indent this under the key above.",
                    ));
                }
                [] => return Err(self.at.mistake("this is empty. Fill it in, or remove it.")),
            },
            Kind::List(_) => {
                return Err(self
                    .at
                    .mistake("a list does not fit here. Remove one `- `, or the brackets."));
            }
            _ => Choice { name: self, value: None },
        };
        self.locate(visitor.visit_enum(choice))
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 i32 i64 u8 u16 f32 char bytes byte_buf unit unit_struct tuple tuple_struct map ignored_any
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
        self.value
            .ok_or_else(|| self.name.at.mistake(format!("`{name}` needs a value: `{name}: ...`.")))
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
            Some(value) if !value.is_blank() => {
                Err(value.at.mistake("this takes no value. Write its name alone."))
            }
            _ => Ok(()),
        }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'a>>(self, seed: S) -> Result<S::Value, Mistake> {
        let value = self.value()?;
        value.locate(seed.deserialize(value))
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
