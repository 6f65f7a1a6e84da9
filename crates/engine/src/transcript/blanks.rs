//! Reads the blanks of a board, whatever symbol draws them.

use std::collections::BTreeMap;

use itertools::Itertools;

const WIDEST_JOINER: usize = 4;

/// How blanks are drawn: `_ _ _` is the symbol `_` and the joiner ` `.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Style {
    symbol: char,
    joiner: String,
    /// The first letter is given as a hint, as in `c--`.
    hinted: bool,
}

/// How many blanks there are of each length.
pub type Lengths = BTreeMap<usize, usize>;

/// Every style that the text could be using, the likeliest first.
pub fn styles(text: &str) -> Vec<Style> {
    let mut seen: BTreeMap<(char, String), usize> = BTreeMap::new();
    for line in text.lines() {
        let line = line.chars().collect_vec();
        for (at, &symbol) in line.iter().enumerate().filter(|(_, c)| may_be_blank(**c)) {
            if let Some(width) =
                line[at + 1..].iter().take(WIDEST_JOINER + 1).position(|next| *next == symbol)
            {
                let joiner: String = line[at + 1..][..width].iter().collect();
                if !joiner.contains(char::is_alphanumeric) {
                    *seen.entry((symbol, joiner)).or_default() += 1;
                }
            }
        }
    }
    let common = seen.into_iter().sorted_by_key(|(_, count)| std::cmp::Reverse(*count)).take(24);
    let both =
        [false, true].into_iter().cartesian_product(common.map(|(style, _)| style).collect_vec());
    both.map(|(hinted, (symbol, joiner))| Style { symbol, joiner, hinted }).collect()
}

fn may_be_blank(c: char) -> bool {
    !c.is_whitespace() && (!c.is_alphanumeric() || "xXoO".contains(c))
}

impl Style {
    pub fn lengths(&self, text: &str) -> Lengths {
        let next = format!("{}{}", self.joiner, self.symbol);
        let mut lengths = Lengths::new();
        for line in text.lines() {
            let mut rest = line;
            while let Some((before, after)) = rest.split_once(self.symbol) {
                let mut length = 1;
                rest = after;
                while let Some(further) = rest.strip_prefix(&next) {
                    length += 1;
                    rest = further;
                }
                let has_hint = before
                    .strip_suffix(&self.joiner)
                    .is_some_and(|before| before.ends_with(char::is_alphabetic));
                *lengths.entry(length + usize::from(self.hinted && has_hint)).or_default() += 1;
            }
        }
        lengths
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn some_style_reads_each_kind_of_blank() {
        let boards = [
            "---  ----",
            "_ _ _   _ _ _ _",
            "['???', '????']",
            "[ ][ ][ ] [ ][ ][ ][ ]",
            "◻️◻️◻️ ◻️◻️◻️◻️",
            "c-- h---",
            "XXX, XXXX",
        ];
        for board in boards {
            let read = |style: &Style| style.lengths(board) == Lengths::from([(3, 1), (4, 1)]);
            assert!(styles(board).iter().any(read), "{board}");
        }
    }
}
