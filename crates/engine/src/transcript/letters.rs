//! Reads words out of text, whether their letters are joined, spaced, boxed or listed.

use std::collections::HashSet;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::lab::vocabulary::{grammar, is_name_of};

/// What may stand where a letter has been taken out of a run.
const GAP_SIGNS: &str = "_-.*·•#?";

/// A run of letters, with what stood between it and the run before.
#[derive(Clone, Copy)]
struct Token<'a> {
    gap: &'a str,
    letters: &'a str,
}

/// These take no room, and only choose how an emoji is drawn.
pub const EMOJI_STYLES: [char; 3] = ['\u{fe0e}', '\u{fe0f}', '\u{20e3}'];

/// The text with decorated letters and digits (Ⓐ, 🅰, 🇦, Ａ, 𝐀) made plain.
pub fn undecorated(text: &str) -> String {
    let plain = |c: char| match c as u32 {
        code @ 0x1F150..=0x1F169 => char::from(b'A' + (code - 0x1F150) as u8),
        code @ 0x1F170..=0x1F189 => char::from(b'A' + (code - 0x1F170) as u8),
        code @ 0x1F1E6..=0x1F1FF => char::from(b'A' + (code - 0x1F1E6) as u8),
        _ => c,
    };
    if text.is_ascii() { text.to_owned() } else { text.chars().map(plain).nfkc().collect() }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(char::is_alphabetic) {
        let (gap, tail) = rest.split_at(start);
        let (letters, after) =
            tail.split_at(tail.find(|c: char| !c.is_alphabetic()).unwrap_or(tail.len()));
        tokens.push(Token { gap, letters });
        rest = after;
    }
    // In "u, b and c" the conjunction is only part of the spacing.
    let is_lone = |at: Option<&Token>| at.is_some_and(|token| token.letters.chars().count() == 1);
    let joins_letters = |at: usize| {
        at >= 2
            && is_lone(tokens.get(at - 2))
            && is_lone(tokens.get(at - 1))
            && is_lone(tokens.get(at + 1))
            && grammar("conjunctions")
                .iter()
                .any(|word| tokens[at].letters.eq_ignore_ascii_case(word))
    };
    (0..tokens.len()).filter(|at| !joins_letters(*at)).map(|at| tokens[at]).collect()
}

/// The joined words, in lower case and in order.
pub fn words(text: &str) -> Vec<String> {
    tokens(&undecorated(text)).iter().map(|token| token.letters.to_lowercase()).collect()
}

pub fn singular(word: &str) -> &str {
    grammar("plural_endings")
        .iter()
        .fold(word, |word, ending| word.trim_end_matches(ending.as_str()))
}

/// Whether a word is the thing's name, in any language or spelling that the glossary knows.
pub fn names_it(word: &str, thing: &str) -> bool {
    let [word, thing] = [word, thing].map(str::to_lowercase);
    singular(&thing) == singular(&word) || is_name_of(&word, &thing)
}

/// Every run of two or more lone letters, in the case shown: whole, and cut wherever its spacing changes.
pub fn spaced_runs(text: &str) -> Vec<String> {
    let text = undecorated(text);
    let tokens = tokens(&text);
    let mut runs = Vec::new();
    let is_lone = |token: &Token| token.letters.chars().count() == 1;
    for group in tokens.split(|token| !is_lone(token)).filter(|group| group.len() > 1) {
        // Tile values are part of the spacing: in `Q10 A1 Z10` the digits differ and the run is one.
        let spacing = |token: &Token| token.gap.replace(|c: char| c.is_numeric(), "");
        let spacings = group.iter().map(spacing).collect_vec();
        let mut even = Vec::new();
        let mut start = 0;
        for end in 2..=group.len() {
            if end == group.len() || spacings[end] != spacings[start + 1] {
                even.push(&group[start..end]);
                start = end - 1;
            }
        }
        let by_line = group.chunk_by(|_, next| !next.gap.contains('\n'));
        for run in even.into_iter().chain(by_line).chain([group]).filter(|run| run.len() > 1) {
            let spell = |run: &[Token]| run.iter().map(|token| token.letters).collect::<String>();
            runs.push(spell(run));
            let may_be_prose =
                grammar("one_letter_words").iter().any(|word| word == run[0].letters)
                    && run[0].gap.ends_with(' ')
                    || run[0].gap.ends_with(['\'', '’']) && run[0].gap.chars().count() == 1;
            if may_be_prose && run.len() > 2 {
                runs.push(spell(&run[1..]));
            }
        }
    }
    runs.into_iter().unique().collect()
}

/// All that the text can be read as spelling, in lower case.
pub fn spellings(text: &str) -> Vec<String> {
    let plain = undecorated(text);
    // A highlighted letter splits a word, as in `gho[s]`.
    let chunks = plain
        .split_whitespace()
        .map(|chunk| chunk.chars().filter(|c| c.is_alphabetic()).collect::<String>());
    let others =
        spaced_runs(text).into_iter().chain(chunks).map(|spelling| spelling.to_lowercase());
    words(text).into_iter().chain(others).filter(|spelling| !spelling.is_empty()).unique().collect()
}

/// How far a run of letters in groups may reach. The less is known of its letters, the less it may.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// From a colon or the start of a line.
    AfterLabel,
    /// Also from any word of a line that has no colon.
    OneLine,
    /// Also over line ends.
    Lines,
}

/// Every run of this many letters that is printed in groups, as in `abc efg i k`, in lower case.
///
/// A run is all that follows a label, so that no part of a longer one is taken for the whole.
pub fn grouped_runs(text: &str, length: usize, reach: Reach) -> Vec<String> {
    let text = undecorated(text).to_lowercase();
    let tokens = tokens(&text);
    let is_inside = |gap: &str| {
        gap.chars().all(|c| {
            c.is_whitespace() && (reach == Reach::Lines || c != '\n') || GAP_SIGNS.contains(c)
        })
    };
    let starts_afresh = |at: usize| at == 0 || tokens[at].gap.contains(['\n', ':', '=']);
    // With no colon before it on its line, a run may begin after any word of its label.
    let mut follows_a_colon = false;
    let may_start = |(at, token): (usize, &Token)| {
        let (on_this_line, is_new_line) =
            token.gap.rsplit_once('\n').map_or((token.gap, false), |(_, rest)| (rest, true));
        follows_a_colon = follows_a_colon && !is_new_line || on_this_line.contains([':', '=']);
        starts_afresh(at) || !is_inside(token.gap) || reach != Reach::AfterLabel && !follows_a_colon
    };
    let may_start = tokens.iter().enumerate().map(may_start).collect_vec();
    let ends_a_run = |end: &usize| {
        tokens.get(*end).is_none_or(|next| next.gap.contains('\n') || !is_inside(next.gap))
    };
    let run_up_to = |end: usize| {
        let (mut start, mut letters) = (end, 0);
        while letters < length && start > 0 && (start == end || is_inside(tokens[start].gap)) {
            start -= 1;
            letters += tokens[start].letters.chars().count();
        }
        let is_whole = letters == length && end - start > 1 && may_start[start];
        is_whole.then(|| tokens[start..end].iter().map(|token| token.letters).collect())
    };
    (1..=tokens.len()).filter(ends_a_run).filter_map(run_up_to).collect()
}

/// Splits the words into those that the text shows and those that it does not.
pub fn shown_and_missing<'a>(text: &str, words: &'a [String]) -> (Vec<&'a str>, Vec<&'a str>) {
    let spelled: HashSet<String> = spellings(text).into_iter().collect();
    words.iter().map(String::as_str).partition(|word| spelled.contains(&word.to_lowercase()))
}

/// Each order in which the text shows exactly these letters.
pub fn anagrams(text: &str, of: &str) -> Vec<String> {
    let wanted = sorted(&of.to_lowercase());
    let size = wanted.chars().count().max(1);
    let words = words(text);
    let pieces = |length: usize| {
        let even = words
            .windows(size / length)
            .filter(|window| window.iter().all(|word| word.chars().count() == length));
        even.map(|window| window.concat()).filter(|letters| sorted(letters) == wanted).collect_vec()
    };
    let whole = [pieces(size), pieces(1)].concat();
    // Groups come last, since two short words may happen to use the same letters.
    let grouped = || {
        [2, 3]
            .into_iter()
            .filter(|length| size > *length && size.is_multiple_of(*length))
            .flat_map(pieces)
            .chain(
                grouped_runs(text, size, Reach::OneLine)
                    .into_iter()
                    .filter(|run| sorted(run) == wanted),
            )
            .unique()
            .collect()
    };
    if whole.is_empty() { grouped() } else { whole }
}

pub fn sorted(letters: &str) -> String {
    letters.chars().sorted().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_read_in_any_layout() {
        for shown in [
            "Letters: HUBCER",
            "h u b c e r",
            "['H', 'U', 'B', 'C', 'E', 'R']",
            "│ H │ U │ B │\n│ C │ E │ R │",
            "ⒽⓊⒷⒸⒺⓇ",
            "HUB CER",
            "Letters: HU B CER",
            "Letters left HU B CER",
            "Use h, u, b, c, e, and r.",
            "1:h 2:u 3:b 4:c 5:e 6:r",
        ] {
            assert_eq!(anagrams(shown, "cherub"), ["hubcer"], "{shown}");
        }
        assert!(anagrams("H U B C E", "cherub").is_empty());
        assert!(anagrams("HUBCEE", "cherub").is_empty());
    }

    #[test]
    fn spaced_words_are_told_apart_by_their_spacing() {
        let spelled = spellings("C U B   H E R B | is a k o v, or gho[s]t");
        for word in ["cub", "herb", "kov", "ghost"] {
            assert!(spelled.contains(&word.to_owned()), "{word} in {spelled:?}");
        }
        assert!(!spelled.contains(&"her".to_owned()));
    }

    #[test]
    fn a_run_may_have_gaps_where_letters_were_taken() {
        for text in [
            "Still free: abc efg ijkl\nTake which? ",
            "Still free abc efg ijkl",
            "Free: _ ABC _ E F G - ijkl (10)",
            "abc efg\n ijkl\nNext: ",
        ] {
            assert!(
                grouped_runs(text, 10, Reach::Lines).contains(&"abcefgijkl".to_owned()),
                "{text}"
            );
        }
        for part in ["abcefg", "efgijkl"] {
            let runs = grouped_runs("Free: abc efg ijkl", part.len(), Reach::Lines);
            assert!(!runs.contains(&part.to_owned()), "{part}");
        }
        assert!(grouped_runs("Word: kov\nA) Add", 4, Reach::AfterLabel).is_empty());
    }
}
