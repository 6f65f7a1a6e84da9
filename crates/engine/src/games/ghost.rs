//! The Ghost opponent: lines of play, each with a dictionary that leaves the computer no way off it.
//!
//! Words are invented, and each is listed after all 26 opening letters, so the same moves steer any
//! right program to the same ending. `?` stands for the opening letter, which the program picks.

use anyhow::{Context, Result};
use itertools::{Itertools, iproduct};
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{BuiltInDealer, Stock};
use reference::rules::ghost::counts_as_word;
use reference::words::is_fit_for_class;

/// What stands on the table at the first menu: the human starts, the computer does, or
/// the human was asked for a letter with no menu and the computer has answered.
const OPENINGS: [&str; 3] = ["", "?", "?e"];

pub struct Ghost;

impl BuiltInDealer for Ghost {
    fn values(&self, _: &Stock, rng: &mut ChaCha8Rng) -> Result<Value> {
        let letters = (0..1000)
            .map(|_| Letters::new(rng))
            .find(Letters::is_fit)
            .context("no invented word is fit to show")?;
        let lines = OPENINGS.map(|opening| Table { opening, letters: &letters }.lines());
        Ok(json!({"dead_letter": letters.dead, "lines": lines, "padding": padding()}))
    }
}

/// Some 20,000 words as one text. They sort before every line's words, and no line of play leads to them.
fn padding() -> String {
    const LETTERS: &[u8] = b"bdhjlmqvwxyz";
    let mut words = String::new();
    for (a, b, c, d) in iproduct!(LETTERS, LETTERS, LETTERS, LETTERS) {
        words.push_str("aea");
        words.extend([*a, *b, *c, *d, b'\n'].map(char::from));
    }
    words.pop();
    words
}

struct Letters {
    /// The human's and the computer's letters in turn. The human's is first and last.
    path: String,
    /// Continues no word.
    dead: char,
    /// Starts the words that are never played.
    decoy: char,
}

impl Letters {
    fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut shuffled = |letters: &str| {
            let mut letters = letters.chars().collect_vec();
            letters.shuffle(rng);
            letters
        };
        // These start no short English word, and no program takes them for commands.
        let rare = shuffled("jkv");
        let human = rare[..1].iter().copied().chain(shuffled("bdfgmprt")).take(5).collect_vec();
        let computer = [shuffled("ou"), shuffled("ei")].concat();
        Letters {
            path: human.into_iter().interleave(computer).collect(),
            dead: rare[1],
            decoy: rare[2],
        }
    }

    fn is_fit(&self) -> bool {
        ('a'..='z').all(|first| is_fit_for_class(&format!("{first}{}", self.path)))
    }
}

struct Table<'a> {
    opening: &'static str,
    letters: &'a Letters,
}

impl Table<'_> {
    fn lines(&self) -> Value {
        let Letters { path, dead, decoy } = self.letters;
        let four = &path[..4 - self.opening.len()];
        let start = &path[..2];
        let doubled = format!("{start}{}{}{}", &path[1..2], &path[1..2], &path[4..7]);
        let alphabet = format!("{start}{}w{}", ('a'..='z').join("w"), &path[..3]);

        let short_words = (1..=3 - self.opening.len()).map(|length| self.word(&path[..length]));
        let strays = || {
            ('a'..='z')
                .cartesian_product(["al", "ale"])
                .map(|(letter, end)| format!("{}y{letter}{end}", &path[..1]))
        };
        let dead_end = format!("{start}{dead}ol");
        let names =
            strays().chain([path[..5].to_owned(), dead_end.clone()]).map(|tail| self.word(&tail));
        let names =
            self.spell_out(names).into_iter().map(|word| word[..1].to_uppercase() + &word[1..]);
        let possessives =
            [1, 3, 5].map(|length| format!("{}'{}", &path[..length], &path[length..=length + 1]));
        let possessives = strays().chain([dead_end]).map(|tail| tail + "'s").chain(possessives);

        let choices = "aeiy".chars().map(|letter| format!("{}{letter}{decoy}", &path[..3]));
        // Most words that hold the last fragment only have it in the middle, wherever a program looks.
        let fragments = "aeiy".chars().chain(path[3..4].chars());
        let in_the_middle =
            iproduct!(fragments, ["a", "z"], "bdhlm".chars()).map(|(letter, first, last)| {
                format!("{first}{}{letter}{dead}{last}", self.word(&path[..3]))
            });
        let mut choice =
            self.line(&path[..5], choices.chain(in_the_middle).map(|tail| self.word(&tail)));
        choice["rounds"][1]["after"] =
            json!(self.word(&format!("{}[aeiy{}]", &path[..3], &path[3..4])));

        let longer = ["s", "ed", "er", "est", "ing", "ness"]
            .map(|end| self.word(&format!("{}{end}", &path[..6])));
        let inner_words = (0..=path.len() - 4).map(|start| path[start..start + 4].to_owned());
        // With nothing on the table, the first of those would be the fragment itself.
        let inner_words = inner_words.skip(usize::from(self.opening.is_empty()));

        // The second game takes another way from the third letter on, or else the player opens it.
        let other_way = format!("{start}{decoy}{}", &path[3..7]);
        let mut series = self.line(path, [self.word(&other_way)]);
        series["again"] = self.bare_line(&other_way, Vec::new());
        let mut rematch = self.only(&path[..6]);
        rematch["again"] = rematch.clone();
        rematch["swapped"] =
            Table { opening: "", ..*self }.bare_line(&format!("s{}", &path[..6]), Vec::new());

        json!({
            "long": self.line(path, []),
            "one_word": self.only(path),
            "computer_loses": self.line(&path[..6], longer),
            "computer_loses_later": self.only(&path[..8]),
            "four_letters": self.line(four, []),
            "doubled": self.line(&doubled, []),
            "alphabet": self.line(&alphabet, []),
            "choice": choice,
            "inner_words": self.line(path, inner_words),
            "series": series,
            "rematch": rematch,
            "short_words": self.line(path, short_words),
            "names": self.bare_line(path, self.spell_out([self.word(path)]).into_iter().chain(names).collect()),
            "apostrophes": self.line(path, possessives.map(|tail| self.word(&tail))),
        })
    }

    fn word(&self, tail: &str) -> String {
        format!("{}{tail}", self.opening)
    }

    /// A line with its word, a longer one, and decoys for a computer that looks in the wrong place.
    fn line(&self, path: &str, extra: impl IntoIterator<Item = String>) -> Value {
        let Letters { path: main, dead, decoy } = self.letters;
        let decoys = [
            format!("{decoy}{}", "lywh".repeat(3)),
            format!("{decoy}{}", "whly".repeat(3)),
            format!("{decoy}{}{dead}ol", self.word(&main[..4])),
        ];
        let words = [path.to_owned(), format!("{path}ly")]
            .into_iter()
            .chain(decoys)
            .map(|tail| self.word(&tail));
        self.bare_line(path, self.spell_out(words.chain(extra)))
    }

    /// A line with its word and no other.
    fn only(&self, path: &str) -> Value {
        self.bare_line(path, self.spell_out([self.word(path)]))
    }

    fn bare_line(&self, path: &str, mut dictionary: Vec<String>) -> Value {
        let Letters { path: main, dead, decoy } = self.letters;
        if self.opening.is_empty() {
            let unused = ('a'..='z').filter(|letter| letter != dead && !main.starts_with(*letter));
            dictionary.extend(unused.map(|letter| format!("{letter}{decoy}lywh")));
        }
        dictionary.sort_by_cached_key(|word| word.to_lowercase());
        let last = (path.len() - 1) / 2 * 2;
        let round = |at: usize| json!({"letter": &path[at..=at], "fragment": self.word(&path[..=at]), "after": self.word(&path[..at + 2])});
        let off_the_line = |word: &&String| counts_as_word(word) && !word.contains(&main[..2]);
        json!({
            "rounds": (0..last).step_by(2).map(round).collect_vec(),
            "last": {"letter": &path[last..=last], "fragment": self.word(&path[..=last])},
            "word": self.word(path),
            "finisher": if path.len() % 2 == 1 { "human" } else { "computer" },
            "other_word": dictionary.iter().rfind(off_the_line).map_or("lywh", String::as_str),
            "dictionary": dictionary,
        })
    }

    /// Each word once for every opening letter.
    fn spell_out(&self, words: impl IntoIterator<Item = String>) -> Vec<String> {
        let openers = if self.opening.is_empty() { 'a'..='a' } else { 'a'..='z' };
        let words = words.into_iter().cartesian_product(openers);
        words.map(|(word, first)| word.replace('?', &first.to_string())).unique().collect()
    }
}
