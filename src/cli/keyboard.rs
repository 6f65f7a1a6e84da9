//! The lines that a person types for a program.

use std::io::{BufRead, IsTerminal, Write, stdin, stdout};

use anyhow::{Context, Result};

use super::tell;
use engine::lab::untypable;

/// The next line that a program can be given, or `None` at the end of input.
pub fn next_line() -> Result<Option<String>> {
    // A prompt has no line end to push it out. If that fails, so will the next `print`.
    let _ = stdout().flush();
    loop {
        let mut bytes = Vec::new();
        let read = stdin().lock().read_until(b'\n', &mut bytes);
        if read.context("cannot read what was typed")? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&bytes);
        let line = line.trim_end_matches(['\r', '\n']);
        match untypable(line) {
            None => return Ok(Some(line.to_owned())),
            Some(_) => tell(
                "note: that line is too long or holds a control key, such as an arrow. Type it again.",
            ),
        }
    }
}

/// Whether what is typed shows among the output without our help.
pub fn echoes() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

/// Like `next_line`, and leaves the output as a terminal would: with the line, and then a line end.
pub fn next_line_shown() -> Result<Option<String>> {
    let line = next_line()?;
    match &line {
        Some(_) if echoes() => {}
        Some(line) => super::print(&(engine::report::inert(line) + "\n"))?,
        None => super::print("\n")?,
    }
    Ok(line)
}
