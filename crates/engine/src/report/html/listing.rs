//! A file of code, cut into lines of highlighted pieces.

use std::path::Path;

use regex::Regex;
use serde::Serialize;
use synoptic::TokOpt;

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
    /// Such as `keyword`, `string` or `comment`.
    kind: Option<String>,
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
        let ending = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        let mut highlighter = synoptic::from_extension(&ending, TAB_WIDTH);
        highlighter.iter_mut().for_each(|highlighter| highlighter.run(&lines));

        let pieces = |(index, line): (usize, &String)| {
            let tokens = highlighter.iter().flat_map(|it| it.line(index, line));
            let pieces: Vec<Piece> = tokens.map(Piece::from).collect();
            // Colour must never change what a student wrote.
            let is_faithful = pieces.iter().map(|it| it.text.as_str()).collect::<String>() == *line;
            if is_faithful { pieces } else { vec![Piece { kind: None, text: line.clone() }] }
        };
        Listing {
            name: name.to_owned(),
            lines: lines.iter().enumerate().map(pieces).collect(),
            lines_left_out: text.lines().count() - lines.len(),
        }
    }

    /// Replaces each match in comments and strings, where students put their names.
    pub fn redact(&mut self, names: &Regex, mask: &str) {
        for piece in self.lines.iter_mut().flatten() {
            if matches!(piece.kind.as_deref(), Some("comment" | "string")) {
                piece.text = names.replace_all(&piece.text, mask).into_owned();
            }
        }
    }
}

impl From<TokOpt> for Piece {
    fn from(token: TokOpt) -> Piece {
        match token {
            TokOpt::Some(text, kind) => Piece { kind: Some(kind), text },
            TokOpt::None(text) => Piece { kind: None, text },
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn kinds(listing: &Listing, kind: &str) -> Vec<String> {
        let pieces = listing.lines.iter().flatten();
        pieces.filter(|it| it.kind.as_deref() == Some(kind)).map(|it| it.text.clone()).collect()
    }

    #[test]
    fn quotes_in_comments_and_hashes_in_strings_are_not_confused() {
        let listing = Listing::new("a.py", "# Max's game\nif max(x):\n\tprint('é # 1')\n");
        assert_eq!(kinds(&listing, "comment"), ["# Max's game"]);
        assert_eq!(kinds(&listing, "string"), ["'é # 1'"]);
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
