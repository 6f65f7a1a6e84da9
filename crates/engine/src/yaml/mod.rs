//! Reads and writes YAML with serde-saphyr, and gives every mistake a place and plain words.
//!
//! Each file here holds something that the library does not do, and names the test that shows it.

mod document;
mod lint;
mod messages;
mod mistake;
mod node;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_saphyr::{DuplicateKeyPolicy, Error, MergeKeyPolicy, NonFiniteFloatPolicy};

use document::Document;
pub use mistake::{Mistake, Position, suggestion};
pub use node::{Kind, Located, Node};

/// Each number in quotes costs another reading of the file, so the bytes read in all are bounded.
const MOST_BYTES_REREAD: usize = 8 << 20;

pub fn from_str<T: DeserializeOwned>(text: &str) -> Result<T, Mistake> {
    from_file("", text)
}

/// Reads a file's text. `name` is the file's name in every position.
pub fn from_file<T: DeserializeOwned>(name: &str, text: &str) -> Result<T, Mistake> {
    let document = Document::new(name, text.trim_start_matches('\u{feff}'));
    let read = lint::check(&document).and_then(|()| document.while_open(|| deserialize(&document)));
    read.map_err(|mistake| lint::unseen_cause(&document, &mistake).unwrap_or(mistake))
}

/// Format 1 takes `"7"` and `007` where a number belongs and `null` where text does, and the library
/// takes none of them. So the text is read again with the one that it refused put right.
/// See `quoted_numbers_and_the_word_null_keep_their_meaning`.
fn deserialize<T: DeserializeOwned>(document: &Document) -> Result<T, Mistake> {
    let mut text = document.text().to_owned();
    let mut null_is_text = false;
    let mut readings_left = MOST_BYTES_REREAD / (text.len() + 1);
    loop {
        let read = serde_saphyr::from_str_multiple_with_options(&text, options(null_is_text));
        let error = match read.map(|documents: Vec<T>| documents.into_iter().next()) {
            Ok(Some(value)) => return Ok(value),
            Ok(None) => {
                let at = document.position(1, 0);
                return Err(at.mistake("the file is empty. Start it with `format: 1`."));
            }
            Err(error) => error,
        };
        let range = error.location().map(Document::range).unwrap_or_default();
        let written = text.get(range.clone()).unwrap_or_default();
        let bare = without_quotes_or_zeros(written).filter(|_| readings_left > 0);
        match error {
            Error::NullIntoString { .. }
                if !null_is_text && written.eq_ignore_ascii_case("null") =>
            {
                null_is_text = true;
            }
            Error::InvalidScalar { .. } if let Some(bare) = bare => {
                readings_left -= 1;
                // It is padded, so that nothing else moves.
                text.replace_range(range.clone(), &format!("{bare:0$}", range.len()));
            }
            _ => return Err(messages::explain(&error, document, written)),
        }
    }
}

fn without_quotes_or_zeros(written: &str) -> Option<String> {
    let word = written.trim_matches(['"', '\'']);
    let bare = word.parse::<u64>().map_or(word.to_owned(), |number| number.to_string());
    let is_one_word = bare.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    (is_one_word && !bare.is_empty() && bare != written).then_some(bare)
}

fn options(null_is_text: bool) -> serde_saphyr::Options {
    serde_saphyr::options! {
        // The lint has already bounded the size and the depth, and refused repeated keys.
        budget: None,
        duplicate_keys: DuplicateKeyPolicy::PassThrough,
        merge_keys: MergeKeyPolicy::AsOrdinary,
        non_finite_float_policy: NonFiniteFloatPolicy::PassThrough,
        null_as_string: null_is_text,
        with_snippet: false,
    }
}

/// Writes YAML in which every piece of text is in quotes and stays on one line.
pub fn to_string(value: &impl Serialize) -> anyhow::Result<String> {
    let options = serde_saphyr::ser_options! { prefer_block_scalars: false, quote_all: true };
    Ok(serde_saphyr::to_string_with_options(value, options)?)
}

/// A scalar that reads back as exactly this text, with whatever would not show in an editor escaped.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '"' | '\\' => format!("\\{character}"),
        '\0'..' '
        | '\u{7f}'..='\u{9f}'
        | '\u{200b}'
        | '\u{2028}'..='\u{202e}'
        | '\u{2066}'..='\u{2069}'
        | '\u{feff}'
        | '\u{fffe}'
        | '\u{ffff}' => {
            format!("\\u{:04x}", u32::from(character))
        }
        _ => character.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}
