//! The YAML tree, with positions.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput};
use serde::{Deserialize, Serialize};

use super::{Mistake, NO_BREAK_SPACE, NOT_YAML, Position};

const DEEPEST: usize = 48;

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
            Kind::Plain(text) => match text.as_str() {
                "True" | "TRUE" => Some(true.into()),
                "False" | "FALSE" => Some(false.into()),
                _ => serde_json::from_str(text).ok(),
            },
            _ => None,
        }
    }
}

pub fn parse(file: &str, text: &str) -> Result<Node, Mistake> {
    let mut reader =
        Reader { parser: Parser::new_from_str(text), file, lines: text.lines().collect() };
    let mut root = None;
    loop {
        match reader.event()? {
            (Event::StreamEnd, at) => {
                return root
                    .ok_or_else(|| at.mistake("the file is empty. Start it with `format: 1`."));
            }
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
        Position::among(&self.lines, self.file, marker.line(), marker.col())
    }

    fn event(&mut self) -> Result<(Event<'a>, Position), Mistake> {
        match self.parser.next_event() {
            Some(Ok((event, span))) => Ok((event, self.position(&span.start))),
            Some(Err(error)) => Err(self.position(error.marker()).mistake(format!(
                "{NOT_YAML}: {}. Indent with spaces, and put quotes around text that holds `: ` or `{{`.",
                error.info()
            ))),
            None => Ok((Event::StreamEnd, Position::default())),
        }
    }

    fn node(&mut self, event: Event<'a>, at: Position, depth: usize) -> Result<Node, Mistake> {
        if depth > DEEPEST {
            return Err(at.mistake(format!(
                "this is nested more than {DEEPEST} deep. Give some of it a name of its own."
            )));
        }
        let kind = match event {
            Event::Scalar(text, _, _, Some(tag))
                if tag.is_yaml_core_schema() && tag.suffix == "str" =>
            {
                Kind::Quoted(text.into_owned())
            }
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return Err(at.mistake(
                    "YAML takes a word that starts with `!` for a tag. Put quotes around the text.",
                ));
            }
            Event::Scalar(_, _, 1.., _) => {
                return Err(at.mistake("YAML takes a word that starts with `&` for an anchor. Put quotes around the text."));
            }
            Event::Scalar(text, ScalarStyle::Plain, ..) => match misreading(&text, &at) {
                Some(advice) => return Err(at.mistake(advice)),
                None => Kind::Plain(text.into_owned()),
            },
            Event::Scalar(text, ..) => Kind::Quoted(text.into_owned()),
            Event::SequenceStart(..) => Kind::List(self.children(depth)?),
            Event::MappingStart(..) => Kind::Map(entries(self.children(depth)?)?),
            Event::Alias(_) => {
                return Err(at.mistake("aliases (`*name`) are not allowed. Write the value out, or put quotes around text that starts with `*`."));
            }
            _ => {
                return Err(at.mistake("the file ends too early. Close the last bracket or quote."));
            }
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

/// How unquoted text would differ from what its writer meant, if it would.
fn misreading(text: &str, at: &Position) -> Option<&'static str> {
    let is_curled = |(open, close)| text.starts_with(open) && text.ends_with(close);
    if [('“', '”'), ('‘', '’')].into_iter().any(is_curled) {
        return Some("these curly quotes would be part of the text. Use straight ones: \"...\".");
    }
    if text.starts_with('\u{a0}') || text.ends_with('\u{a0}') {
        return Some(NO_BREAK_SPACE);
    }
    let before_the_cut = at
        .excerpt
        .split_once(" #")
        .filter(|(_, rest)| rest.starts_with(|c: char| c.is_ascii_digit()));
    before_the_cut
            .filter(|(kept, _)| text.contains(char::is_alphabetic) && kept.ends_with(text))
            .map(|_| "YAML takes all from ` #` on for a comment. Put quotes around the text, or a space after the `#`.")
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
