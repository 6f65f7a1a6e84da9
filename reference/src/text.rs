//! The one reader of text files as people save them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector leans towards the encodings of a country's domain. This one means Windows-1252.
const WESTERN: &[u8] = b"uk";
/// Some Windows tools still end a file with Ctrl-Z.
const END_OF_FILE_MARK: char = '\u{1a}';

/// Turns a file's bytes into text as Firefox does, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, _, _) = detector.guess(Some(WESTERN), Utf8Detection::Allow).decode(bytes);
    text.trim_end_matches(END_OF_FILE_MARK).replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use super::decode;

    const TEXT: &str = "café\n“cub”\n";

    #[test]
    fn every_encoding_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        assert_eq!(decode(TEXT.as_bytes()), TEXT);
        assert_eq!(decode(marked.as_bytes()), TEXT);
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = marked.encode_utf16().flat_map(to_bytes).collect();
            assert_eq!(decode(&bytes), TEXT);
        }
        assert_eq!(decode(b"caf\xe9\n\x93cub\x94\n"), TEXT);
    }

    #[test]
    fn a_few_letters_of_windows_1252_are_not_taken_for_another_encoding() {
        let names =
            "Muñoz,Zoë,Søren Kjærgård,João Conceição,Þórður,Weiß,Niccolò,Šárka,Ça,Hämäläinen,Œuvre";
        let signs = "£5,5 €,20°C,it’s,a – b,© 2026,½,¿Qué?,« oui »,# é,2×3,wait…,•••,====»»»";
        for text in names.split(',').chain(signs.split(',')).chain([names, signs]) {
            let (bytes, _, _) = encoding_rs::WINDOWS_1252.encode(text);
            assert_eq!(decode(&bytes), text);
        }
    }

    #[test]
    fn every_line_end_becomes_a_newline() {
        assert_eq!(decode(b"a\r\nb\rc\n\r\n\x1a"), "a\nb\nc\n\n");
        assert_eq!(decode(b""), "");
    }
}
