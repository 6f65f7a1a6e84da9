//! The texts and numbers that are written in a solution, in any language.
//!
//! A printed word that stands in one of its texts is the solution's wording. Any other is a result.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::folder::Folder;
use crate::transcript::decimal::Decimal;
use crate::transcript::items::Word;
use crate::transcript::letters::{singular, words};

const WITH_HASH_COMMENTS: [&str; 5] = ["py", "rb", "sh", "pl", "r"];
const WITH_SLASH_COMMENTS: [&str; 13] =
    ["c", "h", "cc", "cpp", "hpp", "cs", "java", "kt", "js", "mjs", "ts", "go", "rs"];
/// A language prints these of itself.
const BUILT_IN_WORDS: [&str; 7] = ["true", "false", "none", "null", "nil", "nan", "inf"];
const CALLS_THAT_PRINT: [&str; 8] =
    ["print(", "input(", "printf(", "println(", "println!(", "puts(", "log(", "<<"];

const LITERAL: &str = concat!(
    r#"(?s)"""(.*?)"""|'''(.*?)'''|`(.*?)`"#,
    r#"|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'"#,
    r"|(?-u:\b)(?<number>[0-9]+(?:\.[0-9]+)?)",
);
static AMONG_HASH_COMMENTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"{LITERAL}|#[^\n]*")));
static AMONG_SLASH_COMMENTS: LazyLock<Regex> =
    LazyLock::new(|| pattern(&format!(r"{LITERAL}|//[^\n]*|/\*.*?\*/")));
/// An escape or a format, which would cling to the next word.
static CODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\\(?:033|x1[bB]|e)\[[0-9;]*m|\\[a-z]|%[-+0-9.]*l*[a-z]"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is constant")
}

#[derive(Debug, Default)]
pub struct Literals {
    pub texts: Vec<String>,
    /// Those of the texts that it does not simply print. It may compare an entry with them.
    pub unprinted: Vec<String>,
    pub numbers: Vec<Decimal>,
    exit_messages: Vec<String>,
    words: HashSet<String>,
    neighbours: HashSet<(String, String)>,
}

impl Literals {
    pub fn is_source(file: &str) -> bool {
        literal_in(file).is_some()
    }

    pub fn of(folder: &Folder) -> Literals {
        let mut literals = Literals::default();
        for (file, bytes) in folder.files() {
            literals.add(file, &reference::text::decode(bytes));
        }
        literals
    }

    pub fn add(&mut self, file: &str, code: &str) {
        for found in literal_in(file).iter().flat_map(|literal| literal.captures_iter(code)) {
            if let Some(number) = found.name("number") {
                self.numbers.extend(Decimal::parse(number.as_str()));
            } else if let Some(text) = found.iter().skip(1).flatten().next() {
                let own = stems(&Literals::without_codes(text.as_str()));
                self.neighbours.extend(own.iter().cloned().tuple_windows::<(_, _)>());
                self.words.extend(own.into_iter().chain(stems(text.as_str())));
                let before = code[..text.start()].trim_end_matches(['f', '"', '\'', ' ']);
                let before = before.rsplit('\n').next().unwrap_or_default().replace(" (", "(");
                if before.ends_with("exit(") {
                    self.exit_messages.push(text.as_str().to_owned());
                } else if !CALLS_THAT_PRINT.iter().any(|call| before.ends_with(call)) {
                    self.unprinted.push(text.as_str().to_owned());
                }
                self.texts.push(text.as_str().to_owned());
            }
        }
    }

    pub fn without_codes(text: &str) -> Cow<'_, str> {
        CODE.replace_all(text, " ")
    }

    /// Whether the message is given to a call such as `sys.exit("...")`.
    pub fn is_an_exit_message(&self, message: &str) -> bool {
        let said = stems(message);
        self.exit_messages
            .iter()
            .any(|text| stems(text).first().is_some_and(|it| said.contains(it)))
    }

    /// Whether the solution has this word written in it. Without its source, any may be.
    pub fn has(&self, word: &str) -> bool {
        let is_known = |word: &String| {
            self.words.contains(word) || BUILT_IN_WORDS.iter().any(|it| singular(it) == word)
        };
        self.texts.is_empty() && self.numbers.is_empty() || stems(word).iter().all(is_known)
    }

    /// Whether the word is written beside one of its neighbours, and so is no entry that looks like it.
    pub fn has_in_a_phrase(&self, word: &Word) -> bool {
        let stems = stems(&[word.before, word.text, word.after].join(" "));
        stems.into_iter().tuple_windows().any(|pair| self.neighbours.contains(&pair))
    }
}

fn literal_in(file: &str) -> Option<&'static Regex> {
    match file.rsplit_once('.')?.1.to_lowercase().as_str() {
        ending if WITH_HASH_COMMENTS.contains(&ending) => Some(&AMONG_HASH_COMMENTS),
        ending if WITH_SLASH_COMMENTS.contains(&ending) => Some(&AMONG_SLASH_COMMENTS),
        _ => None,
    }
}

fn stems(text: &str) -> Vec<String> {
    words(text).iter().map(|word| singular(word).to_owned()).collect()
}
