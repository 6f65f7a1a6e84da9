//! A CSV file in which some cells can be changed while every other byte stays.
//!
//! The `csv` crate cannot say where a cell lies in the file, and forgives an unclosed quote.

use std::ops::Range;

use anyhow::{Result, bail};
use unicode_normalization::UnicodeNormalization;

use reference::text::decode;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub struct Sheet<'a> {
    bytes: &'a [u8],
    pub delimiter: u8,
    pub is_utf8: bool,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: usize,
    cells: Vec<Cell>,
}

struct Cell {
    /// It includes the quotes.
    place: Range<usize>,
    text: String,
    as_written: String,
}

pub struct NewCell<'a> {
    pub row: &'a Row,
    pub column: usize,
    /// The new cell, with any quotes that it needs.
    pub cell: String,
}

impl Row {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// The text is trimmed and normalised, and is empty beyond the end of the row.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    pub fn as_written(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.as_written)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// The first column with one of these titles, whatever its case and spacing.
    pub fn column(&self, titles: &[&str]) -> Option<usize> {
        titles.iter().find_map(|title| self.texts().position(|text| plain(text) == plain(title)))
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// Keeps only the letters and digits, in lower case.
pub fn plain(text: &str) -> String {
    text.nfkc()
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

impl<'a> Sheet<'a> {
    pub fn parse(bytes: &'a [u8], delimiter: u8) -> Result<Sheet<'a>> {
        let mut sheet =
            Sheet { bytes, delimiter, is_utf8: str::from_utf8(bytes).is_ok(), rows: Vec::new() };
        let mut at = if bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let mut line = 1;
        while at < bytes.len() {
            let start = at;
            let mut cells = Vec::new();
            loop {
                let cell = sheet.cell_at(at, line)?;
                at = cell.place.end + 1;
                cells.push(cell);
                if bytes.get(at - 1) != Some(&delimiter) {
                    break;
                }
            }
            if bytes.get(at - 1..=at) == Some(b"\r\n") {
                at += 1;
            }
            sheet.rows.push(Row { line, cells });
            line += bytes[start..at.min(bytes.len())]
                .iter()
                .filter(|&&byte| byte == b'\n')
                .count()
                .max(1);
        }
        Ok(sheet)
    }

    fn cell_at(&self, start: usize, line: usize) -> Result<Cell> {
        let rest = &self.bytes[start..];
        let until_end = |bytes: &[u8]| {
            bytes.iter().take_while(|byte| ![self.delimiter, b'\r', b'\n'].contains(byte)).count()
        };
        let opening = rest.iter().take_while(|&&byte| byte == b' ').count();
        let (text, length) = if rest.get(opening) == Some(&b'"') {
            let mut closing = opening + 1;
            loop {
                match &rest[closing..] {
                    [] => bail!("line {line}: a quotation mark is never closed"),
                    [b'"', b'"', ..] => closing += 2,
                    [b'"', ..] => break,
                    _ => closing += 1,
                }
            }
            let length = closing + 1 + until_end(&rest[closing + 1..]);
            if !rest[closing + 1..length].iter().all(|byte| b" \t\x1a".contains(byte)) {
                bail!("line {line}: text follows the quotation mark that closes a cell");
            }
            (decode(&rest[opening + 1..closing]).replace("\"\"", "\""), length)
        } else {
            let length = until_end(rest);
            (decode(&rest[..length]), length)
        };
        Ok(Cell {
            place: start..start + length,
            text: text.trim().nfkc().collect(),
            as_written: text,
        })
    }

    /// The file with these cells replaced.
    pub fn with(&self, mut edits: Vec<NewCell>) -> Vec<u8> {
        edits.sort_by_key(|edit| (edit.row.line, edit.column));
        let mut changed = Vec::with_capacity(self.bytes.len());
        let mut copied = 0;
        for of_one_row in edits.chunk_by(|one, other| one.row.line == other.row.line) {
            let mut length = of_one_row[0].row.len();
            for NewCell { row, column, cell } in of_one_row {
                let end = row.cells.last().map_or(copied, |cell| cell.place.end);
                let place = row.cells.get(*column).map_or(end..end, |cell| cell.place.clone());
                changed.extend(&self.bytes[copied..place.start]);
                // A spreadsheet may have left out the empty cells at the end of a row.
                let missing = (column + 1).saturating_sub(length);
                changed.extend(std::iter::repeat_n(self.delimiter, missing));
                changed.extend(cell.as_bytes());
                (copied, length) = (place.end, length + missing);
            }
        }
        changed.extend(&self.bytes[copied..]);
        changed
    }
}

#[cfg(test)]
mod tests {
    use super::{NewCell, Sheet};

    #[test]
    fn only_the_chosen_cells_change() {
        let before = b"\xef\xbb\xbfa,b,c\r\n\"x,\"\"\ny\", \"2\" ,caf\xe9\nshort\r\n\r\nz,4,";
        let sheet = Sheet::parse(before, b',').unwrap();
        assert_eq!(sheet.rows[1].texts().collect::<Vec<_>>(), ["x,\"\ny", "2", "café"]);
        assert_eq!(sheet.rows.iter().map(|row| row.line).collect::<Vec<_>>(), [1, 2, 4, 5, 6]);
        let edit = |(row, column): (usize, usize)| NewCell {
            row: &sheet.rows[row],
            column,
            cell: "9.5".to_owned(),
        };
        assert_eq!(
            sheet.with([(1, 1), (2, 3), (2, 1), (4, 1)].map(edit).into()),
            b"\xef\xbb\xbfa,b,c\r\n\"x,\"\"\ny\",9.5,caf\xe9\nshort,9.5,,9.5\r\n\r\nz,9.5,"
        );
    }

    #[test]
    fn a_stray_quote_is_an_error_with_its_line() {
        for broken in ["a,b\n\"x,1\ny,2\n", "a,b\n\"x,1\n\"y\",2\n"] {
            let error = Sheet::parse(broken.as_bytes(), b',').err().unwrap();
            assert!(error.to_string().starts_with("line 2: "), "{error}");
        }
    }
}
