//! The player's keyboard and screen.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

/// This leaves room for a whole dictionary as an argument, and an endless line cannot fill memory.
const LONGEST_LINE: u64 = 16 << 20;

pub struct Console<'a> {
    pub input: &'a mut dyn BufRead,
    pub output: &'a mut dyn Write,
}

impl Console<'_> {
    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    /// Returns the trimmed answer. The end of input is an error that [`player_left`] knows.
    pub fn ask(&mut self, prompt: &str) -> io::Result<String> {
        write!(self.output, "{prompt}")?;
        self.output.flush()?;
        match self.read_line()? {
            Some(answer) => Ok(answer),
            None => self.say("").and(Err(io::ErrorKind::UnexpectedEof.into())),
        }
    }

    /// Asks until `parse` takes the answer.
    pub fn ask_until<T>(
        &mut self,
        prompt: &str,
        complaint: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> io::Result<T> {
        loop {
            match parse(&self.ask(prompt)?) {
                Some(answer) => return Ok(answer),
                None => self.say(complaint)?,
            }
        }
    }

    /// The next line, trimmed, or `None` at the end of input.
    pub fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        let length = (&mut self.input).take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if length as u64 == LONGEST_LINE {
            let megabytes = LONGEST_LINE >> 20;
            return Err(io::Error::other(format!("a line of input is longer than {megabytes} MB")));
        }
        let line = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }
}

/// Whether the input ended or the output was closed: both are ordinary ways to stop.
pub fn player_left(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::UnexpectedEof | io::ErrorKind::BrokenPipe)
}
