//! Cuts a program into the words that it shares with another, and those that are its own.

use std::sync::LazyLock;

use regex::Regex;
use serde::Serialize;
use similar::{Algorithm, DiffTag, capture_diff_slices};

#[derive(Debug, Serialize)]
pub struct Piece {
    text: String,
    differs: bool,
}

pub fn between(text: &str, other: &str) -> Vec<Piece> {
    static WORD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\w+| +|[\s\S]").expect("the pattern is valid"));
    let words = |text| WORD.find_iter(text).map(|word| word.as_str()).collect::<Vec<_>>();
    let (ours, theirs) = (words(text), words(other));
    let steps = capture_diff_slices(Algorithm::Myers, &ours, &theirs).into_iter();
    let steps = steps.filter(|step| step.tag() != DiffTag::Insert);
    let piece = |step: similar::DiffOp| Piece {
        text: ours[step.old_range()].concat(),
        differs: step.tag() != DiffTag::Equal,
    };
    steps.map(piece).collect()
}

#[cfg(test)]
mod tests {
    use super::between;

    #[test]
    fn only_the_words_that_differ_are_marked() {
        let pieces = between("total = a + 1  # sum\n", "t = a + 1\n");
        let marked = pieces.iter().filter(|it| it.differs).map(|it| it.text.as_str());
        assert_eq!(marked.collect::<Vec<_>>(), ["total", "  # sum"]);
        assert_eq!(pieces.iter().map(|it| &*it.text).collect::<String>(), "total = a + 1  # sum\n");
    }
}
