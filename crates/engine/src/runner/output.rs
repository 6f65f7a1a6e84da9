//! Collects what a program prints, in bounded memory.

use super::marks::{MarkFilter, OriginId, Piece};
use crate::transcript::screen::{labelled_text, plain_text};

/// How much of a run's text is kept whole. After that, each reply keeps only its two ends.
const ALLOWANCE: usize = 384 << 10;
const KEPT_ENDS: usize = 8 << 10;
/// Begins with an escape sequence, which cancels any that the cut left open.
const GAP: &str = "\x1b[m\r\n[... output left out ...]\r\n";

/// A line counts for at least this many bytes, so that endless short lines reach the output
/// limit long before the CPU limit.
const LINE_WEIGHT: u64 = 40;

/// The runner makes fewer marks than this in a turn. Any more count as output.
const MOST_MARKS: usize = 30_000;

/// The text of one reply, and for each of its lines the origins that printed it.
pub struct Printed {
    pub text: String,
    pub origins: Vec<Vec<OriginId>>,
}

#[derive(Clone)]
pub struct Output {
    filter: MarkFilter,
    /// Each change of origin in this turn, by the number of bytes that came before it.
    marks: Vec<(usize, Option<OriginId>)>,
    turn_bytes: usize,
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
            filter: MarkFilter::default(),
            marks: Vec::new(),
            turn_bytes: 0,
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

    pub fn push(&mut self, bytes: &[u8]) {
        let mut filter = std::mem::take(&mut self.filter);
        filter.split(bytes, |piece| match piece {
            Piece::Text(text) => self.push_text(text),
            Piece::Mark(origin) => self.push_mark(origin),
        });
        self.filter = filter;
    }

    fn push_mark(&mut self, origin: Option<OriginId>) {
        if self.marks.len() < MOST_MARKS {
            let is_last = self.marks.len() + 1 == MOST_MARKS;
            self.marks.push((self.turn_bytes, origin.filter(|_| !is_last)));
        } else if !self.is_over_limit() {
            self.bytes += LINE_WEIGHT;
        }
    }

    /// Stops at the very byte that passes the limit, so that a flood reads the same every time.
    fn push_text(&mut self, bytes: &[u8]) {
        let before = self.bytes;
        for byte in bytes {
            if self.is_over_limit() {
                break;
            }
            self.bytes += 1;
            self.lines += u64::from(*byte == b'\n');
        }
        let bytes = &bytes[..(self.bytes - before) as usize];
        self.turn_bytes += bytes.len();
        let room = self.allowance.max(KEPT_ENDS).saturating_sub(self.start.len());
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
    pub fn take_reply(&mut self) -> Printed {
        let held = self.filter.release();
        self.push_text(&held);
        let mut bytes = std::mem::take(&mut self.start);
        let end = std::mem::take(&mut self.end);
        let pieces = if std::mem::take(&mut self.left_out) {
            let (head, tail) = (head(&bytes), tail(&end));
            let mut pieces = self.pieces(head, 0);
            pieces.push((None, GAP.as_bytes()));
            pieces.extend(self.pieces(tail, self.turn_bytes - tail.len()));
            pieces
        } else {
            bytes.extend(end);
            self.pieces(&bytes, 0)
        };
        self.last_reply = pieces.iter().flat_map(|(_, bytes)| *bytes).copied().collect();
        let (text, origins) = labelled_text(pieces);
        let mut printed = Printed { text, origins };
        // Cursor moves can make the text far longer than its bytes.
        if printed.text.len() > self.allowance + 2 * KEPT_ENDS + GAP.len() {
            printed.keep_ends();
        }
        self.allowance = self.allowance.saturating_sub(printed.text.len());
        self.weight_before_turn = self.weight();
        self.turn_bytes = 0;
        self.marks.clear();
        printed
    }

    /// Parts these bytes, which begin at `offset` in the turn's output, by their origins.
    fn pieces<'a>(&self, bytes: &'a [u8], offset: usize) -> Vec<(Option<OriginId>, &'a [u8])> {
        let mut pieces = Vec::new();
        let (mut from, mut origin) = (0, None);
        for &(position, next) in self.marks.iter().chain(&[(usize::MAX, None)]) {
            let to = position.saturating_sub(offset).min(bytes.len());
            pieces.extend((from < to).then(|| (origin, &bytes[from..to])));
            (from, origin) = (to, next);
        }
        pieces
    }

    /// Like `take_reply`, but only ever the two ends.
    pub fn take_flood(&mut self) -> Printed {
        self.allowance = 0;
        if !self.is_over_limit() {
            // The clock stopped this one, so its end would differ from one run to the next.
            self.filter.release();
            self.end.clear();
            self.left_out = true;
        }
        self.take_reply()
    }

    pub fn last_reply(&self) -> &[u8] {
        &self.last_reply
    }
}

impl Printed {
    fn keep_ends(&mut self) {
        let (head, tail) = (head(self.text.as_bytes()), tail(self.text.as_bytes()));
        let lines = |bytes: &[u8]| bytes.split(|byte| *byte == b'\n').count();
        let mut origins = self.origins[..lines(head)].to_vec();
        origins.push(Vec::new());
        origins.extend_from_slice(&self.origins[self.origins.len() - lines(tail)..]);
        *self = Printed { text: plain_text(&[head, GAP.as_bytes(), tail].concat()), origins };
    }
}

/// The start of a long text, up to the last whole character.
fn head(bytes: &[u8]) -> &[u8] {
    let head = &bytes[..bytes.len().min(KEPT_ENDS)];
    &head[..head.len() - head.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len())]
}

/// The end of a long text, from the first whole character.
fn tail(bytes: &[u8]) -> &[u8] {
    let tail = &bytes[bytes.len().saturating_sub(KEPT_ENDS)..];
    &tail[tail.iter().take(3).take_while(|byte| matches!(byte, 0x80..0xc0)).count()..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_reply_keeps_both_ends_and_whole_characters() {
        let mut output = Output::new(2048);
        let printed = format!("first{}last.", "é".repeat(500_000));
        printed.as_bytes().chunks(1001).for_each(|chunk| output.push(chunk));
        let text = output.take_reply().text;
        assert!(text.starts_with("firsté") && text.ends_with("élast."));
        assert!(text.contains("é\n[... output left out ...]\né"));
        assert!(text.len() < 3 * KEPT_ENDS && !output.is_over_limit());
    }

    #[test]
    fn many_long_replies_stay_bounded_together() {
        let mut output = Output::new(2048);
        let kept = (0..20).map(|_| {
            output.push(&b"\x1b[200Cx\n".repeat(1000));
            output.take_reply().text.len()
        });
        assert!(kept.sum::<usize>() < ALLOWANCE + 20 * 3 * KEPT_ENDS);
    }

    fn marked(id: u64, text: &str) -> String {
        format!("\x1b_g{id:x}\x1b\\{text}\x1b_g\x1b\\")
    }

    #[test]
    fn marks_leave_no_trace_in_the_text_wherever_a_read_ends() {
        let texts = ["\x1b[3", "1mgone\r", "café", "\x1b_g1\x1b", "[m!\n", "x\x1b[2Jy\x1b"];
        let printed: String = (10..).zip(texts).map(|(id, text)| marked(id, text)).collect();
        for size in 1..printed.len() {
            let mut output = Output::new(1);
            printed.as_bytes().chunks(size).for_each(|chunk| output.push(chunk));
            let Printed { text, origins } = output.take_reply();
            assert_eq!(text, "café!\nx\ny");
            assert_eq!(origins, [vec![12, 14], vec![15], vec![15]]);
            assert_eq!(output.last_reply(), texts.concat().as_bytes());
        }
    }

    #[test]
    fn the_lines_on_both_sides_of_a_cut_keep_their_origins() {
        for filler in ["-".repeat(300), "\x1b[200C-".to_owned()] {
            let mut output = Output::new(2048);
            (1..3000).for_each(|id| output.push(marked(id, &format!("{filler}{id}\n")).as_bytes()));
            let Printed { text, origins } = output.take_reply();
            assert!(text.contains("left out") && text.ends_with("-2999\n"));
            assert_eq!(text.split('\n').count(), origins.len());
            for (line, origins) in text.lines().zip(origins) {
                if let Some(Ok(id)) = line.rsplit_once('-').map(|(_, id)| id.parse::<u64>()) {
                    assert_eq!(origins, [id]);
                }
            }
        }
    }

    #[test]
    fn endless_marks_are_a_flood() {
        let mut output = Output::new(64);
        output.push(marked(1, "").repeat(MOST_MARKS).as_bytes());
        assert!(output.is_over_limit() && output.marks.len() == MOST_MARKS);
    }

    #[test]
    fn blank_lines_flood_sooner_than_their_bytes_would() {
        let mut output = Output::new(1);
        output.push(&[b'\n'; 100]);
        assert!(output.is_over_limit());
    }
}
