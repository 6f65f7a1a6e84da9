//! The names by which one part of a lab refers to another.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::yaml::{Node, Position};

/// Text that remembers where it was written, so that a bad reference can be shown.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(try_from = "Node")]
#[schemars(with = "String")]
pub struct Name {
    pub text: String,
    pub at: Position,
}

impl TryFrom<Node> for Name {
    type Error = &'static str;

    fn try_from(node: Node) -> Result<Self, Self::Error> {
        match node.text() {
            Some(text) if !node.is_blank() && !text.is_empty() => {
                Ok(Name { text: text.to_owned(), at: node.at })
            }
            _ => {
                Err("a name should stand here. Put quotes around text that holds `: `, `[` or `{`.")
            }
        }
    }
}
