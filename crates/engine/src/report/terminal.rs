//! Labelled lines for a terminal, wrapped so that no word is broken.

use std::fmt::{Display, Write};

use anstyle::{AnsiColor, Style};
use textwrap::{Options, WordSplitter, WrapAlgorithm};

use super::inert;

pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
const TYPED: Style = AnsiColor::Cyan.on_default().bold();
const LABEL_WIDTH: usize = 10;
/// Before the text of a field come two spaces and the label, and on later lines a bar and a space.
const MARGIN: usize = LABEL_WIDTH + 4;
const NARROWEST: usize = 40;

/// The size of the terminal that a report is for.
#[derive(Debug, Clone, Copy)]
pub struct Window {
    pub columns: usize,
    pub rows: usize,
}

pub struct Page {
    text: String,
    /// `None` for a file or a pipe, where lines are left whole.
    columns: Option<usize>,
}

impl Page {
    pub fn new(window: Option<Window>) -> Page {
        Page { text: String::new(), columns: window.map(|window| window.columns.max(NARROWEST)) }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn rows(&self) -> usize {
        self.text.lines().count()
    }

    /// Our own words. Where they are wrapped, the later rows are indented.
    pub fn line(&mut self, line: impl Display) {
        for line in line.to_string().split('\n') {
            let rows = self.wrapped(line, 2).join("\n  ");
            self.row(rows);
        }
    }

    /// Later rows start with a bar, so that nothing a student wrote starts a line of a log.
    pub fn field(&mut self, label: &str, text: &str) {
        let text = inert(text);
        let rows: Vec<_> = text.lines().flat_map(|line| self.wrapped(line, MARGIN)).collect();
        for (index, row) in rows.iter().enumerate() {
            match index {
                0 => self.row(format_args!("  {FAINT}{label:LABEL_WIDTH$}{FAINT:#}{row}")),
                _ => self.row(format_args!("  {:LABEL_WIDTH$}{FAINT}│{FAINT:#} {row}", "")),
            }
        }
    }

    /// A command to copy. Where it is wrapped, a shell still reads it as one.
    pub fn command(&mut self, label: &str, command: &str) {
        let command = inert(command);
        if command.contains(['\n', '\'', '"']) {
            return self.field(label, &command);
        }
        let rows = self.wrapped(&command, MARGIN).join(&format!(" \\\n  {:LABEL_WIDTH$}", ""));
        self.row(format_args!("  {FAINT}{label:LABEL_WIDTH$}{FAINT:#}{rows}"));
    }

    /// One line of a program's screen or source, with what was typed at its end, if anything was.
    pub fn quoted(&mut self, label: &str, line: &str, typed: Option<&str>, is_marked: bool) {
        let typed = typed.map(|typed| format!("{TYPED}{}{TYPED:#}", inert(typed)));
        let line = inert(line) + typed.as_deref().unwrap_or_default();
        for (index, row) in self.wrapped(&line, MARGIN).iter().enumerate() {
            let (label, bar) = if index == 0 { (label, '│') } else { ("", '┆') };
            let mark = if is_marked && index == 0 { '>' } else { ' ' };
            let start = format!("  {FAINT}{label:8}{FAINT:#}{TYPED}{mark}{TYPED:#}");
            self.row(format!("{start} {FAINT}{bar}{FAINT:#} {row}").trim_end());
        }
    }

    fn row(&mut self, row: impl Display) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{row}");
    }

    fn wrapped(&self, line: &str, margin: usize) -> Vec<String> {
        let Some(columns) = self.columns else { return vec![line.to_owned()] };
        // Only a word that is wider than the whole row is broken.
        let options = Options::new(columns - margin)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        textwrap::wrap(&line.replace('\t', "    "), options).into_iter().map(Into::into).collect()
    }
}
