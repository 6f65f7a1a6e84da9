//! Turns text as an editor saved it into UTF-8 with plain line ends.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::bytes::Regex;

use reference::text::decode;

const UTF_8_MARK: &[u8] = b"\xef\xbb\xbf";

pub struct Repaired<'a> {
    pub bytes: Cow<'a, [u8]>,
    /// How it was saved, if that was changed. It completes "was saved ...".
    pub was_saved: Option<&'static str>,
}

pub fn repair(bytes: &[u8]) -> Repaired<'_> {
    let untouched = Repaired { bytes: bytes.into(), was_saved: None };
    let was_saved = if bytes.contains(&0) {
        "as UTF-16"
    } else if bytes.starts_with(UTF_8_MARK) {
        "with a byte-order mark"
    } else if str::from_utf8(bytes).is_err() {
        if declares_another_encoding(bytes) {
            return untouched;
        }
        "in an old Windows encoding"
    } else if bytes.contains(&b'\r') {
        "with Windows or old Mac line ends"
    } else if bytes.ends_with(b"\x1a") {
        "with an end-of-file mark"
    } else {
        return untouched;
    };
    let text = decode(bytes);
    if is_binary(&text) {
        return untouched;
    }
    Repaired { bytes: text.into_bytes().into(), was_saved: Some(was_saved) }
}

/// Python obeys a `# coding: latin-1` line, so converting such a file would garble it.
fn declares_another_encoding(bytes: &[u8]) -> bool {
    static DECLARATION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)\A(?:.*\n)??[ \t]*#.*?coding[:=][ \t]*([-\w.]+)")
            .expect("a tested pattern")
    });
    DECLARATION
        .captures(bytes)
        .is_some_and(|found| !found[1].to_ascii_lowercase().starts_with(b"utf"))
}

fn is_binary(text: &str) -> bool {
    // Bell to carriage return, and escape, do turn up in programs that draw on a terminal.
    let is_never_in_text = |byte| matches!(byte, 0..=6 | 0x0e..=0x1a | 0x1c..=0x1f);
    text.starts_with("%PDF-") || text.bytes().any(is_never_in_text)
}
