//! Takes the runner's marks out of a program's output.
//!
//! The runner wraps each piece of text in `ESC _ g ID ESC \` and `ESC _ g ESC \`, where ID is the
//! origin's number in hexadecimal. The marks share the text's buffers, so they arrive in its order.

const OPENING: &[u8] = b"\x1b_g";
const ESCAPE: u8 = 0x1b;
const MOST_DIGITS: usize = 12;

/// The number by which the runner refers to an origin.
pub type OriginId = u64;

pub enum Piece<'a> {
    Text(&'a [u8]),
    /// What follows comes from this origin, or from none that is known.
    Mark(Option<OriginId>),
}

/// Holds back bytes that may be the start of a mark, since a read can end anywhere.
#[derive(Clone, Default)]
pub struct MarkFilter {
    held: Vec<u8>,
}

impl MarkFilter {
    pub fn split(&mut self, mut bytes: &[u8], mut take: impl FnMut(Piece)) {
        while let Some(&byte) = bytes.first() {
            let mut used = 1;
            if self.held.is_empty() && byte != ESCAPE {
                used = bytes.iter().position(|byte| *byte == ESCAPE).unwrap_or(bytes.len());
                take(Piece::Text(&bytes[..used]));
            } else if !self.is_continued_by(byte) {
                // The escape that would have closed this one may open another.
                let kept = usize::from(self.held.len() > 1 && self.held.ends_with(&[ESCAPE]));
                take(Piece::Text(self.held.drain(..self.held.len() - kept).as_slice()));
                used = 0;
            } else if byte == b'\\' {
                let digits = str::from_utf8(&self.held[OPENING.len()..self.held.len() - 1]);
                take(Piece::Mark(digits.ok().and_then(|hex| u64::from_str_radix(hex, 16).ok())));
                self.held.clear();
            } else {
                self.held.push(byte);
            }
            bytes = &bytes[used..];
        }
    }

    /// Gives up what is held back, when nothing more is coming.
    pub fn release(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.held)
    }

    fn is_continued_by(&self, byte: u8) -> bool {
        match OPENING.get(self.held.len()) {
            Some(next) => byte == *next,
            None if self.held.ends_with(&[ESCAPE]) => byte == b'\\',
            None => {
                byte == ESCAPE
                    || (byte.is_ascii_hexdigit() && self.held.len() < OPENING.len() + MOST_DIGITS)
            }
        }
    }
}
