//! Gives the same fingerprint to programs that differ only in comments, layout and names.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use super::tokens;
use crate::records::digest;
use crate::records::sources::Sources;

/// People write a program that is shorter than this alike without meeting. It is about ten lines.
const FEWEST_TOKENS: usize = 80;

/// The lines that everyone was given.
#[derive(Default)]
pub struct StarterLines(HashSet<Vec<String>>);

impl StarterLines {
    pub fn new(starter: &Sources) -> StarterLines {
        let files = starter.files().filter(|(_, text)| !text.is_empty());
        StarterLines(files.flat_map(|(name, text)| tokens::by_line(name, text)).collect())
    }
}

/// The main file and the code that it names. A design or a scratch file makes no difference.
pub fn program(sources: &Sources) -> Vec<(&str, &str)> {
    let mut code = sources.programs();
    let Some(main) = code.next() else {
        return Vec::new();
    };
    let lines = main.1.lines().filter(|line| !line.trim_start().starts_with("# "));
    let words: HashSet<&str> =
        lines.flat_map(|line| line.split(|it: char| !it.is_alphanumeric() && it != '_')).collect();
    let is_named = |(name, _): &(&str, &str)| {
        Path::new(name).file_stem().is_some_and(|stem| words.contains(&*stem.to_string_lossy()))
    };
    [main].into_iter().chain(code.filter(is_named)).collect()
}

/// Returns `None` if too little of the program is the student's own for a match to mean anything.
pub fn of(sources: &Sources, starter: &StarterLines) -> Option<String> {
    let files = program(sources).into_iter().map(|(name, text)| tokens::by_line(name, text));
    let files = files.collect_vec();
    let own_lines = files.iter().flatten().filter(|line| !starter.0.contains(*line));
    let is_long_enough = own_lines.map(Vec::len).sum::<usize>() >= FEWEST_TOKENS;
    let reduced = files.iter().map(|lines| tokens::joined(lines)).sorted().collect_vec();
    is_long_enough.then(|| digest::of_record(&reduced))
}
