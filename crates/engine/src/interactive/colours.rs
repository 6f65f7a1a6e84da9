//! Passes on a program's text, colours and cursor moves, and nothing else that a terminal obeys.

use itertools::Itertools;
use vte::{Params, Parser, Perform};

use crate::report::inert;

const RESET: &str = "\x1b[0m";
const MOST_STYLES_KEPT: usize = 16;

#[derive(Default)]
pub struct Colours {
    /// The style sequences since the last reset.
    styles: Vec<String>,
    text: String,
}

impl Colours {
    /// Each reply ends unstyled and the next takes its style up again, so Ctrl-C leaves no colour behind.
    pub fn filter(&mut self, reply: &[u8]) -> String {
        self.text = self.styles.concat();
        Parser::new().advance(self, reply);
        if !self.styles.is_empty() {
            self.text.push_str(RESET);
        }
        std::mem::take(&mut self.text)
    }
}

impl Perform for Colours {
    fn print(&mut self, character: char) {
        self.text += &inert(character.encode_utf8(&mut [0; 4]));
    }

    fn execute(&mut self, byte: u8) {
        if matches!(byte, b'\n' | b'\r' | b'\t' | 0x08) {
            self.text.push(byte.into());
        }
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], ignore: bool, action: char) {
        let numbers = params.iter().map(|param| param.iter().join(":")).join(";");
        let erases_scrollback = action == 'J' && numbers.starts_with('3');
        if ignore
            || !intermediates.is_empty()
            || !"mABCDEFGHJKf".contains(action)
            || erases_scrollback
        {
            return;
        }
        let sequence = format!("\x1b[{numbers}{action}");
        self.text += &sequence;
        if sequence == RESET {
            self.styles.clear();
        } else if action == 'm' {
            self.styles.push(sequence);
            self.styles.drain(..self.styles.len().saturating_sub(MOST_STYLES_KEPT));
        }
    }

    fn esc_dispatch(&mut self, intermediates: &[u8], _: bool, action: u8) {
        // Games reset the whole terminal only to clear it.
        if intermediates.is_empty() && action == b'c' {
            self.text += "\x1b[H\x1b[2J";
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_colours_and_drops_titles_queries_and_modes() {
        let reply = b"\x1b[1;31mred\x1b[m\x1b]0;title\x07\x1b[6n\x1b[?25l\x1b[3J\x1b[2J!\r\n";
        assert_eq!(Colours::default().filter(reply), "\x1b[1;31mred\x1b[0m\x1b[2J!\r\n");
    }

    #[test]
    fn a_colour_left_on_is_lifted_at_the_prompt_and_comes_back() {
        let mut colours = Colours::default();
        assert_eq!(colours.filter(b"\x1b[32m> "), "\x1b[32m> \x1b[0m");
        assert_eq!(colours.filter(b"ok\x1b[0m"), "\x1b[32mok\x1b[0m");
        assert_eq!(colours.filter(b"plain"), "plain");
    }
}
