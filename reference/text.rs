//! The one reader of text files as people save them.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Some Windows tools still end a file with Ctrl-Z.
const END_OF_FILE_MARK: char = '\u{1a}';

/// Reads UTF-8, UTF-16 or Windows-1252, drops a byte-order mark, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark_length) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let body = &bytes[mark_length..];
    let text = if encoding == UTF_8 {
        utf8_or_windows_1252(body)
    } else {
        encoding.decode_without_bom_handling(body).0.into_owned()
    };
    text.trim_start_matches('\u{feff}')
        .trim_end_matches(END_OF_FILE_MARK)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// In UTF-16, mostly-Latin text has a zero in every other byte; no other text has zeros at all.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let (pairs, _) = bytes[..bytes.len().min(512)].as_chunks::<2>();
    let mostly_zero_at = |side: usize| {
        let latin = |pair: &&[u8; 2]| pair[side] == 0 && pair[1 - side] != 0;
        pairs.iter().filter(latin).count() * 2 > pairs.len()
    };
    if mostly_zero_at(1) {
        UTF_16LE
    } else if mostly_zero_at(0) {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// Decides piece by piece, because a file that has been through two editors can hold both.
fn utf8_or_windows_1252(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "café\n“cub”\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        for text in [TEXT.to_owned(), format!("\u{feff}{TEXT}")] {
            assert_eq!(decode(text.as_bytes()), TEXT);
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(decode(&bytes), TEXT);
            }
        }
        assert_eq!(decode(b"caf\xe9\n\x93cub\x94\n"), TEXT);
        assert_eq!(decode(b"caf\xc3\xa9\n\x93cub\x94\n"), TEXT);
    }

    #[test]
    fn every_line_end_becomes_a_newline() {
        assert_eq!(decode(b"a\r\nb\rc\n\r\n\x1a"), "a\nb\nc\n\n");
        assert_eq!(decode(b""), "");
    }
}
