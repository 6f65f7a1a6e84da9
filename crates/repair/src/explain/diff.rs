//! Writes an edit of the grader's clean copy as a patch for the file that the student really has.

use similar::{Algorithm, DiffOp, DiffTag, capture_diff_slices, group_diff_ops};

const CONTEXT: usize = 2;
const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// A file as it was saved, with the fixes so far.
pub struct SavedFile {
    path: String,
    bytes: Vec<u8>,
}

/// A unified diff.
pub struct Diff {
    pub text: String,
    /// False if the file is in an encoding that a patch in UTF-8 cannot match.
    pub applies: bool,
}

impl SavedFile {
    pub fn new(path: &str, bytes: &[u8]) -> Self {
        SavedFile { path: path.to_owned(), bytes: bytes.to_vec() }
    }

    /// Makes the change that turned the clean text `old` into `new`.
    pub fn change(&mut self, old: &str, new: &str) -> Diff {
        let changed = self.changed(old, new);
        // Lines that are not UTF-8 can be left out of the context, so long as they do not change.
        let exact = changed.as_ref().and_then(|changed| {
            (0..=CONTEXT).rev().find_map(|context| self.diff(&self.bytes, changed, context))
        });
        self.bytes = changed.unwrap_or_default();
        let clean = || self.diff(old.as_bytes(), new.as_bytes(), CONTEXT).unwrap_or_default();
        Diff { applies: exact.is_some(), text: exact.unwrap_or_else(clean) }
    }

    /// `None` if the saved lines cannot be matched with the clean ones.
    fn changed(&self, old: &str, new: &str) -> Option<Vec<u8>> {
        let body = self.bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&self.bytes);
        let saved = lines_with_ends(body);
        let (old, new): (Vec<&str>, Vec<&str>) =
            (old.split('\n').collect(), new.split('\n').collect());
        if saved.len() != old.len() || body.contains(&0) {
            return None;
        }
        let usual_end = Some(saved[0].1).filter(|end| !end.is_empty()).unwrap_or(b"\n");
        let mut lines: Vec<(&[u8], &[u8])> = Vec::new();
        for change in capture_diff_slices(Algorithm::Myers, &old, &new) {
            let beside = saved[change.old_range().start.min(saved.len() - 1)].1;
            match change.tag() {
                DiffTag::Equal => lines.extend(&saved[change.old_range()]),
                _ => lines
                    .extend(new[change.new_range()].iter().map(|line| (line.as_bytes(), beside))),
            }
        }
        let mut bytes = self.bytes[..self.bytes.len() - body.len()].to_vec();
        for (index, (line, end)) in lines.iter().enumerate() {
            bytes.extend(*line);
            if index + 1 < lines.len() {
                bytes.extend(if end.is_empty() { usual_end } else { end });
            }
        }
        Some(bytes)
    }

    /// `None` if a line that it must show is not UTF-8. To `patch`, only a line feed ends a line.
    fn diff(&self, old: &[u8], new: &[u8], context: usize) -> Option<String> {
        let lines =
            |bytes| <[u8]>::split_inclusive(bytes, |byte| *byte == b'\n').collect::<Vec<_>>();
        let (old, new) = (lines(old), lines(new));
        let mut text = format!("--- {}\n+++ {}\n", self.name("a"), self.name("b"));
        for hunk in group_diff_ops(capture_diff_slices(Algorithm::Myers, &old, &new), context) {
            let span = |range: fn(&DiffOp) -> std::ops::Range<usize>| {
                let count: usize = hunk.iter().map(|change| range(change).len()).sum();
                format!("{},{count}", range(&hunk[0]).start + usize::from(count > 0))
            };
            text += &format!("@@ -{} +{} @@\n", span(DiffOp::old_range), span(DiffOp::new_range));
            for change in hunk.iter().flat_map(|change| change.iter_changes(&old, &new)) {
                text += &format!("{}{}", change.tag(), str::from_utf8(change.value()).ok()?);
                if !text.ends_with('\n') {
                    text += "\n\\ No newline at end of file\n";
                }
            }
        }
        Some(text)
    }

    fn name(&self, side: &str) -> String {
        let name = format!("{side}/{}", self.path);
        if !name.contains(|sign: char| {
            sign.is_whitespace() || sign.is_control() || "\"\\".contains(sign)
        }) {
            return name;
        }
        let escaped = name.chars().map(|sign| match sign {
            '"' | '\\' => format!("\\{sign}"),
            _ if sign.is_ascii_control() => format!("\\{:03o}", u32::from(sign)),
            _ => sign.to_string(),
        });
        format!("\"{}\"", escaped.collect::<String>())
    }
}

/// The last has no end, and is empty if the text closes with one.
fn lines_with_ends(mut bytes: &[u8]) -> Vec<(&[u8], &[u8])> {
    let mut lines = Vec::new();
    while let Some(end) = bytes.iter().position(|byte| matches!(byte, b'\r' | b'\n')) {
        let next = end + 1 + usize::from(bytes[end..].starts_with(b"\r\n"));
        lines.push((&bytes[..end], &bytes[end..next]));
        bytes = &bytes[next..];
    }
    lines.push((bytes, &[]));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    fn patch(saved: &[u8], old: &str, new: &str) -> Diff {
        SavedFile::new("a.py", saved).change(old, new)
    }

    #[test]
    fn a_line_added_at_the_end_takes_the_files_own_line_end() {
        let patch = patch(b"a\r\nb", "a\nb", "a\nb\nc");
        let no_end = "\n\\ No newline at end of file\n";
        assert!(
            patch.text.ends_with(&format!(" a\r\n-b{no_end}+b\r\n+c{no_end}")),
            "{}",
            patch.text
        );
    }

    #[test]
    fn lines_that_are_not_utf_8_are_left_out_of_the_context_if_they_can_be() {
        let beside = patch(b"# caf\xe9\nb\n", "# café\nb\n", "# café\nc\n");
        assert!(beside.applies && beside.text.ends_with("@@ -2,1 +2,1 @@\n-b\n+c\n"));
        assert!(!patch(b"caf\xe9\n", "café\n", "cafés\n").applies);
    }
}
