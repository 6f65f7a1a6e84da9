//! The YAML tree, with positions.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};
use serde::{Deserialize, Serialize};

use super::{Mistake, Position};

const DEEPEST: usize = 48;
const LONGEST_EXCERPT: usize = 120;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub kind: Kind,
    pub at: Position,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    /// Without quotes, so it may stand for a number, a truth value or nothing.
    Plain(String),
    Quoted(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.kind {
            Kind::Plain(text) | Kind::Quoted(text) => Some(text),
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
            Kind::Plain(text) => serde_json::from_str(text).ok(),
            _ => None,
        }
    }
}

pub fn parse(file: &str, text: &str) -> Result<Node, Mistake> {
    let mut reader = Reader {
        parser: Parser::new_from_str(text),
        file,
        lines: text.lines().collect(),
    };
    let mut root = None;
    loop {
        match reader.event()? {
            (Event::StreamEnd, at) => return root.ok_or_else(|| at.mistake("the file is empty.")),
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            (event, at) => {
                let node = reader.node(event, at, 0)?;
                match root {
                    _ if node.is_blank() => {}
                    None => root = Some(node),
                    Some(_) => {
                        return Err(node
                            .at
                            .mistake("a second document starts here. Remove the `---` above."));
                    }
                }
            }
        }
    }
}

struct Reader<'a> {
    parser: Parser<'a, StrInput<'a>>,
    file: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Reader<'a> {
    fn position(&self, marker: &Marker) -> Position {
        let line = marker.line().clamp(1, self.lines.len().max(1));
        let excerpt = self.lines.get(line - 1).copied().unwrap_or_default();
        Position {
            file: self.file.to_owned(),
            line,
            column: marker.col(),
            excerpt: excerpt
                .chars()
                .take(LONGEST_EXCERPT)
                .map(|c| if c.is_control() { ' ' } else { c })
                .collect(),
        }
    }

    fn event(&mut self) -> Result<(Event<'a>, Position), Mistake> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, self.position(&span.start))),
            Some(Err(error)) => Err(self.position(error.marker()).mistake(format!(
                "this is not YAML: {}. Indent with spaces, and put quotes around text that holds `: ` or `{{`.",
                error.info()
            ))),
            None => Ok((Event::StreamEnd, Position::default())),
        }
    }

    fn node(&mut self, event: Event<'a>, at: Position, depth: usize) -> Result<Node, Mistake> {
        if depth > DEEPEST {
            return Err(at.mistake(format!("this is nested more than {DEEPEST} deep.")));
        }
        let kind = match event {
            Event::Scalar(text, ScalarStyle::Plain, ..) => Kind::Plain(text.into_owned()),
            Event::Scalar(text, ..) => Kind::Quoted(text.into_owned()),
            Event::SequenceStart(..) => Kind::List(self.children(depth)?),
            Event::MappingStart(..) => Kind::Map(entries(self.children(depth)?)?),
            Event::Alias(_) => {
                return Err(at.mistake("aliases (`*name`) are not allowed. Write the value out."));
            }
            _ => return Err(at.mistake("the file ends too early.")),
        };
        Ok(Node { kind, at })
    }

    fn children(&mut self, depth: usize) -> Result<Vec<Node>, Mistake> {
        let mut children = Vec::new();
        loop {
            match self.event()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(children),
                (event, at) => children.push(self.node(event, at, depth + 1)?),
            }
        }
    }
}

fn entries(children: Vec<Node>) -> Result<Vec<(Node, Node)>, Mistake> {
    let mut first_seen = std::collections::HashMap::new();
    let mut entries = Vec::new();
    for (key, mut value) in itertools::Itertools::tuples(children.into_iter()) {
        let Some(name) = key.text() else {
            return Err(key
                .at
                .mistake("a key must be text. If this is a template, quote it: \"{{ name }}\"."));
        };
        if let Some(line) = first_seen.insert(name.to_owned(), key.at.line) {
            return Err(key.at.mistake(format!(
                "`{name}` is repeated from line {line}. Remove one, or start a new list item with `- `."
            )));
        }
        if value.is_blank() {
            value.at = key.at.clone();
        }
        entries.push((key, value));
    }
    Ok(entries)
}
