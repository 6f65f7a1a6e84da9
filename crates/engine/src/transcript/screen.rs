//! Reads a terminal's bytes as the text that a person would have seen.
//!
//! Only the current line can be overwritten. Whatever moves the cursor to another row starts a
//! new line, so text from before a clear-screen is kept and words are never glued together.

use itertools::Itertools;
use vte::{Params, Parser, Perform};

/// A cursor move stops here, so that a few bytes cannot ask for a huge line.
const WIDEST_JUMP: usize = 200;

/// The text in `bytes`, with `\n` line ends and no other control character but tab and NUL.
pub fn plain_text(bytes: &[u8]) -> String {
    labelled_text([(None, bytes)]).0
}

/// As `plain_text`, for bytes that come in labelled pieces. For each line, it also gives the
/// labels of the pieces that can still be seen there.
pub fn labelled_text<'a>(
    pieces: impl IntoIterator<Item = (Option<u64>, &'a [u8])>,
) -> (String, Vec<Vec<u64>>) {
    let (mut screen, mut parser) = (Screen::default(), Parser::new());
    for (label, bytes) in pieces {
        screen.label = label;
        parser.advance(&mut screen, bytes);
    }
    screen.end_line();
    screen.text.pop();
    (screen.text, screen.labels)
}

#[derive(Default)]
struct Screen {
    text: String,
    labels: Vec<Vec<u64>>,
    line: Vec<(char, Option<u64>)>,
    column: usize,
    label: Option<u64>,
}

impl Screen {
    fn end_line(&mut self) {
        let seen = self.line.iter().filter(|(character, _)| !character.is_whitespace());
        self.labels.push(seen.filter_map(|(_, label)| *label).dedup().unique().collect());
        self.text.extend(self.line.drain(..).map(|(character, _)| character));
        self.text.push('\n');
        self.column = 0;
    }

    fn leave_row(&mut self) {
        if !self.line.is_empty() {
            self.end_line();
        }
        self.column = 0;
    }

    fn jump_to(&mut self, column: usize) {
        self.column = column.min(WIDEST_JUMP.max(self.line.len() + 1));
    }

    fn erase_in_line(&mut self, part: usize) {
        match part {
            0 => self.line.truncate(self.column),
            1 => (self.line.iter_mut().take(WIDEST_JUMP.min(self.column + 1)))
                .for_each(|cell| *cell = (' ', None)),
            _ => {
                self.line.clear();
                self.jump_to(self.column);
            }
        }
    }

    fn put(&mut self, character: char) {
        if self.line.len() <= self.column {
            self.line.resize(self.column + 1, (' ', None));
        }
        self.line[self.column] = (character, self.label);
        self.column += 1;
    }
}

impl Perform for Screen {
    fn print(&mut self, character: char) {
        if !character.is_control() {
            self.put(character);
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\n' | 0x0b | 0x0c => self.end_line(),
            b'\r' => self.column = 0,
            0x08 => self.column = self.column.saturating_sub(1),
            // A stray NUL is a bug that an exact check must be able to point at.
            b'\t' | 0 => self.put(byte.into()),
            // How the parser passes on a byte that is no UTF-8.
            0x80.. => self.put(char::REPLACEMENT_CHARACTER),
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, action: char) {
        if !intermediates.is_empty() {
            return;
        }
        let mut numbers = params.iter().map(|param| usize::from(param[0]));
        let first = numbers.next().unwrap_or(0);
        let count = first.max(1);
        match action {
            'C' => self.jump_to(self.column + count),
            'D' => self.column = self.column.saturating_sub(count),
            'G' => self.jump_to(count - 1),
            'K' => self.erase_in_line(first),
            'J' if first == 0 => self.erase_in_line(0),
            'A' | 'B' | 'E' | 'F' | 'J' | 'd' | 'u' => self.leave_row(),
            'H' | 'f' => {
                self.leave_row();
                self.jump_to(numbers.next().unwrap_or(0).saturating_sub(1));
            }
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        if intermediates.is_empty() && matches!(action, b'c' | b'8' | b'D' | b'E' | b'M') {
            self.leave_row();
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::plain_text;

    #[test]
    fn reads_what_a_person_would_see() {
        let examples: &[(&[u8], &str)] = &[
            (b"\x1b[1;31mScore\x1b[0m: 3\r\n> ", "Score: 3\n> "),
            (b"one\r\r\ntwo\r\n", "one\ntwo\n"),
            (b"10%\r99%", "99%"),
            (b"loading\r\x1b[Kok", "ok"),
            (b"cax\x08t", "cat"),
            (b"before\x1b[H\x1b[2J\x1b[3Jafter", "before\nafter"),
            (b"before\x1bcafter", "before\nafter"),
            (b"\x1b[1;1Hcub\x1b[2;3Hrub", "cub\n  rub"),
            (b"cub\x1b[2Crub", "cub  rub"),
            (b"\x1b]0;title\x07a\tb\x07", "a\tb"),
            (b"a\xffb\x80c\0", "a\u{fffd}b\u{fffd}c\0"),
            ("¡Olé! 🎉".as_bytes(), "¡Olé! 🎉"),
        ];
        for (bytes, text) in examples {
            assert_eq!(plain_text(bytes), *text, "{}", bytes.escape_ascii());
        }
    }

    fn terminal_bytes() -> impl Strategy<Value = Vec<u8>> {
        let piece = prop_oneof![
            prop::collection::vec(any::<u8>(), 0..8),
            "\x1b\\[[0-9]{0,6}(;[0-9]{0,6})?[A-Kdfmu]".prop_map(String::into_bytes),
            "[a-zé \r\n\t\x08]{0,8}".prop_map(String::into_bytes),
        ];
        prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #[test]
        fn any_bytes_become_inert_text_that_reads_the_same_again(bytes in terminal_bytes()) {
            let text = plain_text(&bytes);
            prop_assert!(text.chars().all(|c| !c.is_control() || "\n\t\0".contains(c)));
            prop_assert!(text.len() <= 60 * bytes.len());
            prop_assert_eq!(plain_text(text.as_bytes()), text);
        }

        #[test]
        fn colour_changes_no_text(lines in prop::collection::vec("\\PC{0,20}", 0..6)) {
            let coloured = lines.join("\x1b[0m\r\n\x1b[38;5;2m");
            prop_assert_eq!(plain_text(coloured.as_bytes()), lines.join("\n"));
        }
    }
}
