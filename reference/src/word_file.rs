//! Word lists on disk: reading a course's own, and writing ours out.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;

use super::rules::ghost::{Dictionary, counts_as_word};
use super::rules::twist::PUZZLE_LENGTH;
use super::text::decode;
use super::words::{GHOST_WORDS, NOTICE, SCRABBLE_WORDS, TWIST_PUZZLES, TWIST_WORDS};

const LARGEST_FILE: u64 = 64 << 20;
/// This is far above any real word. It bounds how deep perfect Ghost searches.
const LONGEST_ENTRY: usize = 200;

/// Our lists, under the names that the handouts' programs open.
const HANDOUT_FILES: [(&str, &str); 5] = [
    ("twist_words.txt", TWIST_WORDS),
    ("twist_puzzles.txt", TWIST_PUZZLES),
    ("twl98.txt", SCRABBLE_WORDS),
    ("words", GHOST_WORDS),
    ("WORD_LISTS_NOTICE.txt", NOTICE),
];

/// One word a line.
pub type List = Cow<'static, str>;

/// A course's own list, not yet checked.
pub struct WordFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl WordFile {
    pub fn read(path: &Path) -> Result<WordFile> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read {name}"))?;
        ensure!(
            bytes.len() as u64 <= LARGEST_FILE,
            "{name} is larger than {} MB",
            LARGEST_FILE >> 20
        );
        Ok(WordFile { name, bytes })
    }
}

pub fn twist_words(file: Option<WordFile>) -> Result<List> {
    file.map_or(Ok(TWIST_WORDS.into()), |file| Ok(tile_words(&file)?.to_lowercase().into()))
}

pub fn scrabble_words(file: Option<WordFile>) -> Result<List> {
    file.map_or(Ok(SCRABBLE_WORDS.into()), |file| Ok(tile_words(&file)?.into()))
}

pub fn twist_puzzles(file: Option<WordFile>) -> Result<List> {
    let Some(file) = &file else {
        return Ok(TWIST_PUZZLES.into());
    };
    let puzzles = read_entries(file, "a puzzle of six letters", is_puzzle)?;
    Ok(puzzles.join("\n").to_lowercase().into())
}

pub fn ghost_dictionary(file: Option<WordFile>) -> Result<Dictionary> {
    let Some(file) = &file else {
        return Ok(Dictionary::built_in());
    };
    // System dictionaries hold entries such as "2,4-d" and "&c", which the filter drops.
    let is_one_entry = |entry: &str| !entry.contains(|c: char| c.is_whitespace() || c.is_control());
    let entries = read_entries(file, "one word", is_one_entry)?;
    ensure!(
        entries.iter().any(|entry| counts_as_word(entry)),
        "{} has no word that counts in Ghost: a word needs four letters or more, \
         no apostrophe, and no capital (which marks a proper noun)",
        file.name
    );
    Ok(Dictionary::new(entries.iter().map(String::as_str)))
}

pub fn is_puzzle(entry: &str) -> bool {
    entry.len() == PUZZLE_LENGTH && is_plain(entry)
}

fn is_plain(entry: &str) -> bool {
    entry.bytes().all(|byte| byte.is_ascii_alphabetic())
}

/// The words that tiles can spell, in capitals, once each. "don't" and "café" are passed over.
fn tile_words(file: &WordFile) -> Result<String> {
    let is_word_character =
        |c: char| c.is_alphabetic() || matches!(c, '\'' | '’' | '-' | '.' | '\u{300}'..='\u{36f}');
    let entries = read_entries(file, "one word", |entry| entry.chars().all(is_word_character))?;
    let plain = entries.iter().filter(|entry| is_plain(entry));
    let words = plain.map(|word| word.to_uppercase()).unique().join("\n");
    ensure!(!words.is_empty(), "{} has no word made of the letters a to z", file.name);
    Ok(words)
}

/// The file's lines, trimmed, without the blank ones.
fn read_entries(
    WordFile { name, bytes }: &WordFile,
    expected: &str,
    is_valid: impl Fn(&str) -> bool,
) -> Result<Vec<String>> {
    let mut entries = Vec::new();
    for (line, number) in decode(bytes).lines().zip(1..) {
        let entry =
            line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'));
        if !entry.is_empty() {
            ensure!(
                entry.len() <= LONGEST_ENTRY && is_valid(entry),
                "{name}, line {number}: expected {expected}, but found {:?}",
                entry.chars().take(40).collect::<String>()
            );
            entries.push(entry.to_owned());
        }
    }
    ensure!(!entries.is_empty(), "{name} is empty: expected {expected} on each line");
    Ok(entries)
}

/// Writes our lists into `folder` and returns their paths. A course's own list is never lost unasked.
pub fn write_built_in(folder: &Path, may_replace: bool) -> Result<Vec<PathBuf>> {
    let files = HANDOUT_FILES.map(|(name, text)| (folder.join(name), text));
    for (path, text) in &files {
        ensure!(
            may_replace || !path.exists() || fs::read(path).is_ok_and(|old| old == text.as_bytes()),
            "{} already exists and differs from ours; choose another folder, or add --force",
            path.display()
        );
    }
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (path, text) in &files {
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(files.map(|(path, _)| path).into())
}
