//! The file that is being read.
//!
//! The library's spans are bare offsets, and serde cannot hand a value any context. So the file is
//! kept in a thread-local while it is read, where a value can find its name and its own text.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use serde_saphyr::Location;

use super::Position;

thread_local! {
    static OPEN: RefCell<Option<Rc<Document>>> = const { RefCell::new(None) };
}

pub struct Document {
    name: String,
    text: String,
    lines: Vec<Range<usize>>,
}

impl Document {
    pub fn new(name: &str, text: &str) -> Rc<Document> {
        let mut end = 0;
        let lines = text.split_inclusive('\n').map(|line| {
            let start = end;
            end += line.len();
            start..start + line.trim_end_matches(['\r', '\n']).len()
        });
        Rc::new(Document { name: name.to_owned(), lines: lines.collect(), text: text.to_owned() })
    }

    pub fn while_open<T>(self: &Rc<Self>, read: impl FnOnce() -> T) -> T {
        let outer = OPEN.replace(Some(self.clone()));
        let value = read();
        OPEN.set(outer);
        value
    }

    pub fn open() -> Rc<Document> {
        OPEN.with_borrow(Clone::clone).unwrap_or_else(|| Document::new("", ""))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// `line` counts from 1 and `column` from 0.
    pub fn position(&self, line: usize, column: usize) -> Position {
        let line = line.clamp(1, self.lines.len().max(1));
        let range = self.lines.get(line - 1).cloned().unwrap_or_default();
        Position::in_line(&self.text[range], &self.name, line, column)
    }

    pub fn position_of(&self, location: Location) -> Position {
        self.position(location.line() as usize, (location.column() as usize).saturating_sub(1))
    }

    /// The bytes of the text that a location covers.
    pub fn range(location: Location) -> Range<usize> {
        let start = location.span().byte_offset().unwrap_or_default() as usize;
        start..start + location.span().byte_len().unwrap_or_default() as usize
    }
}
