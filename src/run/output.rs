//! Collects what a program prints, in bounded memory.

use crate::transcript::screen::plain_text;

/// How much of a run's text is kept whole. After that, each reply keeps only its two ends.
const ALLOWANCE: usize = 384 << 10;
const KEPT_ENDS: usize = 8 << 10;
/// Begins with an escape sequence, which cancels any that the cut left open.
const GAP: &str = "\x1b[m\r\n[... output left out ...]\r\n";

/// A line counts for at least this many bytes, so that endless short lines reach the output
/// limit long before the CPU limit.
const LINE_WEIGHT: u64 = 40;

pub struct Output {
    limit: u64,
    bytes: u64,
    lines: u64,
    weight_before_turn: u64,
    allowance: usize,
    start: Vec<u8>,
    end: Vec<u8>,
    left_out: bool,
    last_reply: Vec<u8>,
}

impl Output {
    pub fn new(limit_kb: u64) -> Self {
        Self {
            limit: limit_kb.saturating_mul(1024),
            bytes: 0,
            lines: 0,
            weight_before_turn: 0,
            allowance: ALLOWANCE,
            start: Vec::new(),
            end: Vec::new(),
            left_out: false,
            last_reply: Vec::new(),
        }
    }

    /// Stops at the very byte that passes the limit, so that a flood reads the same every time.
    pub fn push(&mut self, bytes: &[u8]) {
        let before = self.bytes;
        for byte in bytes {
            if self.is_over_limit() {
                break;
            }
            self.bytes += 1;
            self.lines += u64::from(*byte == b'\n');
        }
        let bytes = &bytes[..(self.bytes - before) as usize];
        let room = self.allowance.max(KEPT_ENDS) - self.start.len();
        let (start, end) = bytes.split_at(room.min(bytes.len()));
        self.start.extend(start);
        self.end.extend(end);
        if self.end.len() > KEPT_ENDS {
            self.end.drain(..self.end.len() - KEPT_ENDS);
            self.left_out = true;
        }
    }

    fn weight(&self) -> u64 {
        self.bytes.max(self.lines * LINE_WEIGHT)
    }

    pub fn is_over_limit(&self) -> bool {
        self.weight() > self.limit
    }

    /// Whether this turn printed so much that a program which ran out of time was really flooding.
    pub fn is_heavy(&self) -> bool {
        self.weight() - self.weight_before_turn > self.limit / 16
    }

    /// The text since the last reply.
    pub fn take_reply(&mut self) -> String {
        let mut bytes = std::mem::take(&mut self.start);
        let end = std::mem::take(&mut self.end);
        if std::mem::take(&mut self.left_out) {
            bytes = join_ends(&bytes, &end);
        } else {
            bytes.extend(end);
        }
        let mut text = plain_text(&bytes);
        // Cursor moves can make the text far longer than its bytes.
        if text.len() > self.allowance + 2 * KEPT_ENDS + GAP.len() {
            text = plain_text(&join_ends(text.as_bytes(), text.as_bytes()));
        }
        self.allowance = self.allowance.saturating_sub(text.len());
        self.weight_before_turn = self.weight();
        self.last_reply = bytes;
        text
    }

    /// Like `take_reply`, but only ever the two ends.
    pub fn take_flood(&mut self) -> String {
        self.allowance = 0;
        if !self.is_over_limit() {
            // The clock stopped this one, so its end would differ from one run to the next.
            self.end.clear();
            self.left_out = true;
        }
        self.take_reply()
    }

    pub fn last_reply(&self) -> &[u8] {
        &self.last_reply
    }
}

fn join_ends(start: &[u8], end: &[u8]) -> Vec<u8> {
    let start = String::from_utf8_lossy(&start[..start.len().min(KEPT_ENDS)]);
    let end = String::from_utf8_lossy(&end[end.len().saturating_sub(KEPT_ENDS)..]);
    let start = start.trim_end_matches(char::REPLACEMENT_CHARACTER);
    let end = end.trim_start_matches(char::REPLACEMENT_CHARACTER);
    format!("{start}{GAP}{end}").into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_reply_keeps_both_ends_and_whole_characters() {
        let mut output = Output::new(2048);
        let printed = format!("first{}last.", "é".repeat(500_000));
        printed.as_bytes().chunks(1001).for_each(|chunk| output.push(chunk));
        let text = output.take_reply();
        assert!(text.starts_with("firsté") && text.ends_with("élast."));
        assert!(text.contains("é\n[... output left out ...]\né"));
        assert!(text.len() < 3 * KEPT_ENDS && !output.is_over_limit());
    }

    #[test]
    fn many_long_replies_stay_bounded_together() {
        let mut output = Output::new(2048);
        let kept = (0..20).map(|_| {
            output.push(&b"\x1b[200Cx\n".repeat(1000));
            output.take_reply().len()
        });
        assert!(kept.sum::<usize>() < ALLOWANCE + 20 * 3 * KEPT_ENDS);
    }

    #[test]
    fn blank_lines_flood_sooner_than_their_bytes_would() {
        let mut output = Output::new(1);
        output.push(&[b'\n'; 100]);
        assert!(output.is_over_limit());
    }
}
