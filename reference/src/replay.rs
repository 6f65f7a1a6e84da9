//! Plays a game with no terminal and no disk, as a browser must.
//!
//! A game cannot be paused there, so it is played again from the start for each new line.

use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result};

use super::console::Console;
use super::word_file::WordFile;

/// All that a game has printed so far.
pub struct Screen {
    pub text: String,
    pub wants_a_line: bool,
}

/// `command` begins with the program's name, and `files` has the word lists that it names.
pub fn replay(command: &[String], files: &[(&str, &str)], typed: &str) -> Result<Screen> {
    let open = |path: &Path| {
        let file = files.iter().find(|(name, _)| path == *name);
        let (name, text) = file.with_context(|| format!("there is no file {}", path.display()))?;
        Ok(WordFile { name: name.to_string(), bytes: text.as_bytes().to_vec() })
    };
    let mut input = BufReader::new(typed.as_bytes().chain(NothingYet));
    let mut printed = Vec::new();
    let console = &mut Console { input: &mut input, output: &mut printed };
    let is_wait = |error: &io::Error| error.kind() == io::ErrorKind::WouldBlock;
    let wants_a_line = match super::cli::run_words(command, console, &open) {
        Ok(()) => false,
        Err(error) if error.downcast_ref().is_some_and(is_wait) => true,
        Err(error) => return Err(error),
    };
    Ok(Screen { text: String::from_utf8(printed)?, wants_a_line })
}

struct NothingYet;

impl Read for NothingYet {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::WouldBlock.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_line_adds_to_the_screen_until_the_game_ends() {
        let command = "reference twist --seed 1 --puzzle cherub --words list";
        let command: Vec<String> = command.split(' ').map(String::from).collect();
        let after = |typed| replay(&command, &[("list", "cub\nherb\n")], typed).unwrap();
        let (first, last) = (after("cub\n"), after("cub\nherb\n"));
        assert!(first.wants_a_line && first.text.ends_with("t to shuffle): "));
        assert!(!last.wants_a_line && last.text.ends_with("Final score: 7\n"));
        assert!(last.text.starts_with(&first.text));
    }
}
