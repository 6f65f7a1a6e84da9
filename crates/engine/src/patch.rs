//! Changes to a program's text, whoever makes them: a marker, the search for a fix, or mutation.
//!
//! A patch is a list of edits that do not overlap, each placed in the text as it was before any of
//! them. `Submission::patched` gives the copy to grade.

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

/// Replaces the lines `old`, the first of which is at `line`. People read it in `rulings.yaml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub file: String,
    pub line: u32,
    pub old: Vec<String>,
    pub new: Vec<String>,
}

impl Edit {
    /// How far it moves the lines below it.
    pub fn shift(&self) -> i32 {
        self.new.len() as i32 - self.old.len() as i32
    }
}

/// The patch that turns one text into the other, in the order of the file.
pub fn between(file: &str, before: &str, after: &str) -> Vec<Edit> {
    let (before, after) = (before.lines().collect_vec(), after.lines().collect_vec());
    let owned = |lines: &[&str]| lines.iter().map(|line| (*line).to_owned()).collect();
    let steps = capture_diff_slices(Algorithm::Myers, &before, &after);
    let mut edits: Vec<Edit> = Vec::new();
    for step in steps.iter().filter(|step| step.tag() != DiffTag::Equal) {
        let (old, new) = (step.old_range(), step.new_range());
        // New lines take the line above with them, which shows where they go.
        let above = usize::from(old.is_empty() && old.start > 0);
        edits.push(Edit {
            file: file.to_owned(),
            line: (old.start - above + 1) as u32,
            old: owned(&before[old.start - above..old.end]),
            new: owned(&after[new.start - above..new.end]),
        });
    }
    edits
}

/// The text of `file` with those of the edits that are for it.
pub fn apply(patch: &[Edit], file: &str, text: &str) -> Result<String> {
    let mut lines = text.split('\n').map(|line| line.trim_end_matches('\r')).collect_vec();
    // Going upwards keeps the line numbers of the edits that are still to come.
    for Edit { line, old, new, .. } in in_order(patch, file).rev() {
        let start = (*line as usize).saturating_sub(1);
        let range = start..start + old.len();
        ensure!(
            lines.get(range.clone()).is_some_and(|found| found == old),
            "line {line} of {file} is not the line that the fix replaces"
        );
        lines.splice(range, new.iter().map(String::as_str));
    }
    Ok(lines.join("\n"))
}

/// The same patch for other code, if that holds each edit's old lines exactly once.
pub fn moved_to<'a>(
    patch: &[Edit],
    text_of: impl Fn(&str) -> Option<&'a str>,
) -> Option<Vec<Edit>> {
    let moved = |edit: &Edit| {
        let lines = text_of(&edit.file)?.lines().collect_vec();
        let found = lines.windows(edit.old.len().max(1)).positions(|window| window == edit.old);
        Some(Edit { line: found.exactly_one().ok()? as u32 + 1, ..edit.clone() })
    };
    patch.iter().map(moved).collect()
}

/// The line of the unpatched file that stands at this line of the patched one, or the nearest to it.
pub fn original_line(patch: &[Edit], file: &str, mut line: u32) -> u32 {
    for edit in in_order(patch, file) {
        let (old, new) = (edit.old.len() as u32, edit.new.len() as u32);
        if line < edit.line + new {
            return line.min(edit.line + old.saturating_sub(1));
        }
        line = line + old - new;
    }
    line
}

fn in_order<'a>(patch: &'a [Edit], file: &str) -> std::vec::IntoIter<&'a Edit> {
    patch.iter().filter(|edit| edit.file == file).sorted_by_key(|edit| edit.line)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_patch_moves_to_code_that_has_its_lines_once() {
        let patch = between("a.py", "a\nb\n", "a\nb\nmain()\n");
        let moved = moved_to(&patch, |_| Some("x\ny\nb\nz\n")).unwrap();
        assert_eq!(apply(&moved, "a.py", "x\ny\nb\nz\n").unwrap(), "x\ny\nb\nmain()\nz\n");
        assert_eq!(moved_to(&patch, |_| Some("b\nb\n")), None);
        assert!(apply(&patch, "a.py", "a\nc\n").is_err());
        assert_eq!([2, 3, 4, 5].map(|line| original_line(&moved, "a.py", line)), [2, 3, 3, 4]);
    }

    proptest! {
        #[test]
        fn the_patch_between_two_texts_turns_one_into_the_other(
            before in "([abc]?\n){0,8}", after in "([abc]?\n){1,8}"
        ) {
            let patch = between("a.py", &before, &after);
            prop_assert_eq!(apply(&patch, "a.py", &before).unwrap(), after);
        }
    }
}
