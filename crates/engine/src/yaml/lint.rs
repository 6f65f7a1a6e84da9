//! Refuses YAML that is too large, and YAML that is valid but does not say what its writer meant.
//!
//! The library would read `expect: Guess #1` as `Guess`, and `expect: &c and so on` as `and so on`.
//! See `yaml_that_would_be_misread` in tests/authoring.

use std::collections::HashMap;

use serde_saphyr::granit_parser::{ErrorKind, Event, Parser, ScanError};

use super::document::Document;
use super::{Mistake, Position};

const DEEPEST: usize = 48;
const MOST_VALUES: usize = 500_000;
const NOT_YAML: &str = "this is not YAML";
const NO_BREAK_SPACE: &str =
    "there is a no-break space here, which YAML takes for a letter. Type a plain space.";

/// A list or a map that has begun and not yet ended.
enum Open {
    List,
    /// The line of each key so far, and whether the last one still awaits its value.
    Map {
        keys: HashMap<String, usize>,
        awaits_value: bool,
    },
}

pub fn check(document: &Document) -> Result<(), Mistake> {
    let mut open: Vec<Open> = Vec::new();
    let mut values = 0;
    for event in Parser::new_from_str(document.text()) {
        let (event, span) = event.map_err(|error| not_yaml(document, &error))?;
        if matches!(event, Event::SequenceEnd { .. } | Event::MappingEnd { .. }) {
            open.pop();
        }
        let is_blank = matches!(&event, Event::Scalar { value, style, .. } if style.is_omitted() || value == "~");
        if !event.is_node() || is_blank && open.is_empty() {
            continue;
        }
        let at = || document.position(span.start.line(), span.start.col());
        values += 1;
        if values > 1 && open.is_empty() {
            return Err(at().mistake("a second document starts here. Remove the `---` above."));
        } else if values > MOST_VALUES {
            return Err(at().mistake(format!(
                "the file has over {MOST_VALUES} keys and values. Put long lists in text files, under `lists`."
            )));
        } else if open.len() > DEEPEST {
            return Err(too_deep(&at()));
        } else if let Some(advice) = misreading(&event, &document.text()[end_of(&span)..]) {
            return Err(at().mistake(advice));
        }
        if let Some(Open::Map { keys, awaits_value }) = open.last_mut() {
            if !*awaits_value {
                add_key(keys, &event, span.start.line()).map_err(|advice| at().mistake(advice))?;
            }
            *awaits_value = !*awaits_value;
        }
        match event {
            Event::SequenceStart { .. } => open.push(Open::List),
            Event::MappingStart { .. } => {
                open.push(Open::Map { keys: HashMap::new(), awaits_value: false })
            }
            _ => {}
        }
    }
    Ok(())
}

fn end_of(span: &serde_saphyr::granit_parser::Span) -> usize {
    span.end.byte_offset().unwrap_or_default()
}

fn add_key(keys: &mut HashMap<String, usize>, key: &Event, line: usize) -> Result<(), String> {
    let Event::Scalar { value: name, .. } = key else {
        return Err("a key must be text. If this is a template, quote it: \"{{ name }}\".".into());
    };
    match keys.insert(name.to_string(), line) {
        None => Ok(()),
        Some(first) => Err(format!(
            "`{name}` is repeated from line {first}. Remove one, or start a new list item with `- `."
        )),
    }
}

/// How a value would differ from what its writer meant, if it would. `after` is the rest of the file.
fn misreading(event: &Event, after: &str) -> Option<&'static str> {
    match event {
        Event::Scalar { tag: Some(tag), .. } if tag.is_yaml_core_schema_tag("str") => None,
        Event::Scalar { tag: Some(_), .. }
        | Event::SequenceStart { tag: Some(_), .. }
        | Event::MappingStart { tag: Some(_), .. } => {
            Some("YAML takes a word that starts with `!` for a tag. Put quotes around the text.")
        }
        Event::Scalar { anchor_id: 1.., .. } => Some(
            "YAML takes a word that starts with `&` for an anchor. Put quotes around the text.",
        ),
        Event::Alias { .. } => Some(
            "aliases (`*name`) are not allowed. Write the value out, or put quotes around text that starts with `*`.",
        ),
        Event::Scalar { value, style, .. } if style.is_plain() => misread_text(value, after),
        _ => None,
    }
}

fn misread_text(text: &str, after: &str) -> Option<&'static str> {
    let is_curled = |(open, close)| text.starts_with(open) && text.ends_with(close);
    let comment = after.strip_prefix(" #").unwrap_or_default();
    if [('“', '”'), ('‘', '’')].into_iter().any(is_curled) {
        Some("these curly quotes would be part of the text. Use straight ones: \"...\".")
    } else if text.starts_with('\u{a0}') || text.ends_with('\u{a0}') {
        Some(NO_BREAK_SPACE)
    } else if comment.starts_with(|c: char| c.is_ascii_digit())
        && text.contains(char::is_alphabetic)
    {
        Some(
            "YAML takes all from ` #` on for a comment. Put quotes around the text, or a space after the `#`.",
        )
    } else {
        None
    }
}

fn not_yaml(document: &Document, error: &ScanError) -> Mistake {
    let at = document.position(error.marker().line(), error.marker().col());
    match error.kind() {
        ErrorKind::RecursionLimitExceeded => too_deep(&at),
        _ => at.mistake(format!(
            "{NOT_YAML}: {}. Indent with spaces, and put quotes around text that holds `: ` or `{{`.",
            error.info()
        )),
    }
}

fn too_deep(at: &Position) -> Mistake {
    at.mistake(format!(
        "this is nested more than {DEEPEST} deep. Give some of it a name of its own."
    ))
}

/// Finds tabs and the marks of a web page, which the parser reports as something else, somewhere else.
pub fn unseen_cause(document: &Document, found: &Mistake) -> Option<Mistake> {
    let blames_a_tab = found.message.starts_with(NOT_YAML) && found.message.contains(" tab");
    (1..).zip(document.text().lines()).find_map(|(number, line)| {
        let at = |column| document.position(number, column);
        if line.starts_with("```") {
            return Some(at(0).mistake("this line is Markdown, not YAML. Remove it."));
        }
        let indent = line.len() - line.trim_start_matches(' ').len();
        if blames_a_tab && line[indent..].starts_with('\t') {
            return Some(at(indent).mistake("this line is indented with a tab. Use spaces."));
        }
        let (before, _) = line.split_once('\u{a0}')?;
        let key = before.trim_start_matches([' ', '-']);
        let shapes_the_file = key.is_empty() || key.ends_with(':') && !key.contains(' ');
        shapes_the_file.then(|| at(before.chars().count()).mistake(NO_BREAK_SPACE))
    })
}
