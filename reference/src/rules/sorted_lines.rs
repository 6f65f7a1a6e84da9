//! Sorted text walked as a tree of prefixes, so that a megabyte of words needs no loading.

/// A run of whole lines, in byte order, that share their first `depth` bytes.
#[derive(Clone, Copy)]
pub struct SortedLines<'a> {
    text: &'a str,
    depth: usize,
}

impl<'a> SortedLines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, depth: 0 }
    }

    pub fn lines(self) -> impl Iterator<Item = &'a str> {
        self.text.lines()
    }

    /// The line that is the shared prefix and no more.
    pub fn exact(self) -> Option<&'a str> {
        self.lines().next().filter(|line| line.len() == self.depth)
    }

    /// The lines that go on with `rest`.
    pub fn followed_by(self, rest: &str) -> Self {
        rest.bytes().fold(self, |lines, byte| lines.split_after(byte).0)
    }

    /// Each small letter that comes next in some line, with those lines.
    pub fn branches(self) -> impl Iterator<Item = (char, Self)> {
        let mut remaining = self.split_after(b'a' - 1).1;
        std::iter::from_fn(move || {
            let letter = *remaining.text.as_bytes().get(self.depth)?;
            let branch;
            (branch, remaining) = remaining.split_after(letter);
            letter.is_ascii_lowercase().then_some((char::from(letter), branch))
        })
    }

    /// The lines that go on with `byte`, and the lines after those.
    fn split_after(self, byte: u8) -> (Self, Self) {
        let start = self.first_line_where(|next| next >= byte);
        let end = self.first_line_where(|next| next > byte);
        let matching = Self { text: &self.text[start..end], depth: self.depth + 1 };
        (matching, Self { text: &self.text[end..], ..self })
    }

    /// A binary search on the byte after the prefix. A line that ends there sorts first.
    fn first_line_where(self, is_reached: impl Fn(u8) -> bool) -> usize {
        let bytes = self.text.as_bytes();
        let (mut low, mut high) = (0, bytes.len());
        while low < high {
            let middle = low.midpoint(high);
            let (mut start, mut end) = (middle, middle);
            while start > low && bytes[start - 1] != b'\n' {
                start -= 1;
            }
            while end < high && bytes[end] != b'\n' {
                end += 1;
            }
            if start + self.depth < end && is_reached(bytes[start + self.depth]) {
                high = start;
            } else {
                low = high.min(end + 1);
            }
        }
        low
    }
}
