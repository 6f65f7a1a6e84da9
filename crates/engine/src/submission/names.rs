//! File names: their parts, what browsers and course sites do to them, and how to show them.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use unicode_normalization::UnicodeNormalization;

const LONGEST_SHOWN: usize = 120;
const MOST_LISTED: usize = 5;
const MOST_REPAIRS: usize = 6;

/// Each pattern's two groups are the name without the addition.
const ADDITIONS: [&str; 8] = [
    // Moodle, Blackboard and Canvas put the student in front.
    r"^.*_assignsubmission_file_()(.+)$",
    r"^.*_attempt_[0-9]{4}(?:-[0-9]{2}){5}_()(.+)$",
    r"^(?:.*?_)??(?:[0-9]+|anon_[A-Za-z0-9]+)_[0-9]+_()(.+)$",
    r"^Copy of ()(.+)$",
    // Editors and browsers add an extension or a number at the very end.
    r"^(.+\.[A-Za-z0-9]+?)(?:\.txt|\.TXT|\.py|\.[0-9]+| ?\([0-9]+\))()$",
    // Canvas adds a UUID once a name has been handed in seven times.
    r"^(.+?)-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}(\.[^.]+)$",
    // Second downloads, second attempts and copies get a number or a word.
    r"^(.+?)(?: ?\([0-9]+\)|\[[0-9]+\]|[- ][0-9]+| - Copy| copy| )(\.[^.]+)$",
    // Google Classroom puts the student behind.
    r"^(.+?) - .+(\.[^.]+)$",
];

/// The name, then the name with each addition taken off in turn. The last is the likely original.
pub fn earlier_names(name: &str) -> Vec<String> {
    static PATTERNS: LazyLock<[Regex; ADDITIONS.len()]> =
        LazyLock::new(|| ADDITIONS.map(|pattern| Regex::new(pattern).expect("a tested pattern")));
    let undo = |name: &String| {
        // Most names are plain, and compiling the patterns would be most of the time spent here.
        let may_have_addition = name.matches('.').count() > 1
            || name.contains(|c: char| c.is_ascii_digit() || c == ' ')
            || name.contains("_assignsubmission_");
        let mut patterns = may_have_addition.then(|| PATTERNS.iter())?;
        let parts = patterns.find_map(|pattern| pattern.captures(name))?;
        Some(format!("{}{}", &parts[1], &parts[2]))
    };
    std::iter::successors(Some(name.to_owned()), undo).take(1 + MOST_REPAIRS).collect()
}

/// The name without any addition, folded, so that every copy of one file gives the same.
pub fn original_name(name: &str) -> String {
    folded(&earlier_names(file_name(name)).pop().unwrap_or_default())
}

/// Whether no browser, course site or copy has added to this name.
pub fn is_as_named(name: &str) -> bool {
    earlier_names(name).len() == 1
}

/// The number that a second download or upload gets, as in `game (2).py`, or else 0.
pub fn copy_number(name: &str) -> u32 {
    static NUMBERED: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?:\(([0-9]{1,2})\)|\[([0-9]{1,2})\]|-([0-9]))(?:\.[A-Za-z]+)*$")
            .expect("a tested pattern")
    });
    let digits = NUMBERED.captures(name).map(|found| found.extract::<1>().1[0]);
    digits.and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

/// Equal for names that differ only in case, in how accents are stored, or in what parts words.
pub fn folded(name: &str) -> String {
    name.trim().nfc().collect::<String>().to_lowercase().replace(['-', ' '], "_")
}

pub fn file_name(path: &str) -> &str {
    path.rsplit_once('/').map_or(path, |(_, name)| name)
}

/// Empty for a file at the top.
pub fn folder_of(path: &str) -> &str {
    path.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// In small letters, and empty if there is none.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension).to_lowercase()
}

pub fn joined(folder: &str, path: &str) -> String {
    if folder.is_empty() { path.to_owned() } else { format!("{folder}/{path}") }
}

/// The rest of `path`, if it lies below `folder`.
pub fn below<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    if folder.is_empty() { Some(path) } else { path.strip_prefix(folder)?.strip_prefix('/') }
}

/// A student's text made fit for a message: of bounded length, with invisible characters spelled out.
pub fn shown(text: &str) -> String {
    let mut shown = String::new();
    for character in text.nfc().take(LONGEST_SHOWN) {
        match character {
            '\\' | '\'' | '"' => shown.push(character),
            _ => shown.extend(character.escape_debug()),
        }
    }
    if text.nfc().nth(LONGEST_SHOWN).is_some() {
        shown.push_str("...");
    }
    shown
}

/// "a", "a and b", "a, b and c", or the first few and how many more.
pub fn listed(names: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let mut names = names.into_iter();
    let mut parts = names.by_ref().take(MOST_LISTED).map(|name| shown(name.as_ref())).collect_vec();
    match names.count() {
        0 => {}
        more => parts.push(format!("{more} more")),
    }
    match parts.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => parts.concat(),
    }
}
