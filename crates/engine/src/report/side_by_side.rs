//! Two programs' turns in two columns.

use anstyle::Style;
use itertools::Itertools;
use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

use super::inert;
use crate::judge::stop;
use crate::transcript::{Stop, Turn};

const BOLD: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();
const GUTTER: &str = " │ ";
const NARROWEST_COLUMN: usize = 8;
const TAB_STOP: usize = 8;
/// Of a longer reply, only the two ends are shown.
const MOST_LINES: usize = 80;

pub struct Columns {
    column: usize,
}

impl Columns {
    pub fn within(width: usize) -> Columns {
        let column = width.saturating_sub(display_width(GUTTER)) / 2;
        Columns { column: column.max(NARROWEST_COLUMN) }
    }

    pub fn heading(&self, titles: [&str; 2]) -> String {
        self.rows(titles, BOLD)
    }

    /// One move and its two replies. A program that had already ended has no turn.
    pub fn turn(&self, turns: [Option<&Turn>; 2]) -> String {
        let rule = "─".repeat(self.column);
        let typed = turns.iter().flatten().find_map(|turn| turn.typed());
        let entry = typed.map(|typed| {
            let entry = format!("> {typed}");
            self.rows(turns.map(|turn| turn.map_or("", |_| &entry)), BOLD)
        });
        let [left, right] = turns.map(|turn| turn.map(as_seen).unwrap_or_default());
        format!(
            "{FAINT}{rule}─┼─{rule}{FAINT:#}\n{}{}",
            entry.unwrap_or_default(),
            self.rows([&left, &right], Style::new())
        )
    }

    fn rows(&self, texts: [&str; 2], style: Style) -> String {
        let [left, right] = texts.map(|text| self.wrap(text));
        let row = |(left, right): (String, String)| {
            let padding = " ".repeat(self.column.saturating_sub(display_width(&left)));
            let gutter = if right.is_empty() { GUTTER.trim_end() } else { GUTTER };
            format!(
                "{style}{left}{style:#}{padding}{FAINT}{gutter}{FAINT:#}{style}{right}{style:#}\n"
            )
        };
        let pairs = left.into_iter().zip_longest(right);
        pairs.map(|pair| row(pair.or_default())).collect()
    }

    fn wrap(&self, text: &str) -> Vec<String> {
        let options = Options::new(self.column)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .wrap_algorithm(WrapAlgorithm::FirstFit);
        // Terminals disagree on the width of joined and styled emoji, and agree on that of their parts.
        let text = inert(&text.replace(['\u{200d}', '\u{fe0f}'], ""));
        let lines = text.lines().map(without_tabs).collect_vec();
        let wrapped = lines.iter().flat_map(|line| textwrap::wrap(line, &options));
        let mut wrapped = wrapped.map(String::from).collect_vec();
        if let Some(extra @ 2..) = wrapped.len().checked_sub(MOST_LINES) {
            let gap = format!("[... {extra} lines left out ...]");
            let gap = textwrap::wrap(&gap, &options).into_iter().map(String::from);
            wrapped.splice(MOST_LINES / 2..MOST_LINES / 2 + extra, gap);
        }
        wrapped
    }
}

/// The replies with the answers that the grader gave between them, and how the program stopped.
pub fn as_seen(turn: &Turn) -> String {
    let mut text = String::new();
    for (index, exchange) in turn.exchanges().iter().enumerate() {
        match exchange.typed.as_deref().filter(|_| index > 0) {
            Some("") => text += "[Enter]\n",
            Some(answer) => text += &format!("[{answer}]\n"),
            None => {}
        }
        text += &exchange.reply.text;
    }
    let ending = match turn.stop() {
        Stop::Waiting => return text,
        Stop::Exited(0) => "[ended]".to_owned(),
        Stop::Exited(code) => format!("[ended with exit status {code}]"),
        other => stop::failure(other, "Here")
            .map_or(String::new(), |fault| format!("[{}]", fault.message)),
    };
    let line_end = if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
    format!("{text}{line_end}{ending}\n")
}

fn without_tabs(line: &str) -> String {
    let mut pieces = line.split('\t');
    let mut spaced = pieces.next().unwrap_or_default().to_owned();
    let mut column = display_width(&spaced);
    for piece in pieces {
        let gap = TAB_STOP - column % TAB_STOP;
        spaced += &" ".repeat(gap);
        spaced += piece;
        column += gap + display_width(piece);
    }
    spaced
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn plain(width: usize, left: &str, right: &str) -> String {
        let rows = Columns::within(width).rows([left, right], Style::new());
        anstream::adapter::strip_str(&rows).to_string()
    }

    #[test]
    fn wide_characters_tabs_and_long_lines_keep_the_gutter_straight() {
        assert_eq!(
            plain(27, "得点\t4\n🎉 e\u{301} a long line", "ok\x1b[2J"),
            "得点    4    │ ok␛[2J\n🎉 e\u{301} a long  │\nline         │\n"
        );
    }

    #[test]
    fn a_flood_shows_its_two_ends() {
        let rows = plain(80, &(1..=500).join("\n"), "");
        assert!(rows.starts_with("1 ") && rows.contains("\n500 "));
        assert!(rows.contains("[... 420 lines left out ...]"));
    }

    proptest! {
        #[test]
        fn no_row_is_wider_than_the_terminal(
            room in 19..90usize,
            left in "[a-c 語🎉\t\n\x1b]{0,80}",
            right in "[a-c 語🎉\t\n\x1b]{0,80}",
        ) {
            for row in plain(room, &left, &right).lines() {
                prop_assert!(display_width(row) <= room);
                prop_assert_eq!(display_width(row.split('│').next().unwrap()), (room - 3) / 2 + 1);
            }
        }
    }
}
