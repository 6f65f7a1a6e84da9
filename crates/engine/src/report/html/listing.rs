//! A file of code, cut into lines of highlighted pieces.

use regex::Regex;
use serde::Serialize;

use crate::lexer::{Kind, tokens};

const TAB_WIDTH: usize = 4;
/// Nobody reads past these, and a page that held more would be slow.
const MOST_LINES: usize = 3000;
const LONGEST_LINE: usize = 500;

#[derive(Serialize)]
pub struct Listing {
    name: String,
    lines: Vec<Vec<Piece>>,
    lines_left_out: usize,
}

#[derive(Debug, PartialEq, Serialize)]
struct Piece {
    kind: Option<Kind>,
    text: String,
}

impl Listing {
    pub fn new(name: &str, text: &str) -> Listing {
        let shorten = |line: &str| match line.char_indices().nth(LONGEST_LINE) {
            Some((end, _)) => format!("{} […]", &line[..end]),
            None => line.to_owned(),
        };
        let lines = text.lines().take(MOST_LINES).map(shorten);
        let lines: Vec<String> = lines.map(|it| it.replace('\t', &" ".repeat(TAB_WIDTH))).collect();
        let shown = lines.join("\n");

        let mut pieces: Vec<Vec<Piece>> = lines.iter().map(|_| Vec::new()).collect();
        let (mut line, mut end) = (0, 0);
        let mut add = |kind, text: &str| {
            for (breaks, text) in text.split('\n').enumerate() {
                line += breaks.min(1);
                if !text.is_empty() {
                    pieces[line].push(Piece { kind, text: text.to_owned() });
                }
            }
        };
        for (kind, range) in tokens(name, &shown).filter(|(kind, _)| *kind != Kind::Other) {
            add(None, &shown[end..range.start]);
            end = range.end;
            add(Some(kind), &shown[range]);
        }
        add(None, &shown[end..]);
        let lines_left_out = text.lines().count() - lines.len();
        Listing { name: name.to_owned(), lines: pieces, lines_left_out }
    }

    /// Replaces each match in comments and strings, where students put their names.
    pub fn redact(&mut self, names: &Regex, mask: &str) {
        for piece in self.lines.iter_mut().flatten() {
            if matches!(piece.kind, Some(Kind::Comment | Kind::String)) {
                piece.text = names.replace_all(&piece.text, mask).into_owned();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn kinds(listing: &Listing, kind: Kind) -> Vec<String> {
        let pieces = listing.lines.iter().flatten();
        pieces.filter(|it| it.kind == Some(kind)).map(|it| it.text.clone()).collect()
    }

    #[test]
    fn quotes_in_comments_and_hashes_in_strings_are_not_confused() {
        let listing = Listing::new("a.py", "# Max's game\nif max(x):\n\tprint('é # 1')\n");
        assert_eq!(kinds(&listing, Kind::Comment), ["# Max's game"]);
        assert_eq!(kinds(&listing, Kind::String), ["'é # 1'"]);
    }

    proptest! {
        #[test]
        fn any_code_is_shown_as_it_was_written(text in "([f\"'#{}\\\\ é🎲/*a1(]{0,12}\n){0,5}") {
            for name in ["a.py", "a.java", "a"] {
                let line = |it: &Vec<Piece>| it.iter().map(|it| &*it.text).collect::<String>() + "\n";
                let shown: String = Listing::new(name, &text).lines.iter().map(line).collect();
                prop_assert_eq!(&shown, &text);
            }
        }
    }
}
