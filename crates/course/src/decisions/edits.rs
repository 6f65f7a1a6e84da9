//! Changes to a copy of a student's code, in a form that a person can read in `rulings.yaml`.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::records::sources::Sources;

/// Replaces the lines `old`, the first of which is at `line` in the student's own file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    pub file: String,
    pub line: u32,
    pub old: Vec<String>,
    pub new: Vec<String>,
}

/// The edits that turn one text into the other, in the order of the file.
pub fn between(file: &str, before: &str, after: &str) -> Vec<Edit> {
    let (before, after) = (before.lines().collect_vec(), after.lines().collect_vec());
    let owned = |lines: &[&str]| lines.iter().map(|line| (*line).to_owned()).collect();
    let steps = capture_diff_slices(Algorithm::Myers, &before, &after);
    // Places are counted here, because a deletion's own place in the new text can be wrong.
    let (mut edits, mut old_end, mut new_end) = (Vec::new(), 0, 0);
    for (is_same, run) in &steps.iter().chunk_by(|step| step.tag() == DiffTag::Equal) {
        let (old, new) = (old_end, new_end);
        for step in run {
            old_end += step.old_range().len();
            new_end += step.new_range().len();
        }
        if !is_same {
            // New lines take the line above with them, which shows where they go.
            let above = usize::from(old == old_end && old > 0);
            edits.push(Edit {
                file: file.to_owned(),
                line: (old - above + 1) as u32,
                old: owned(&before[old - above..old_end]),
                new: owned(&after[new - above..new_end]),
            });
        }
    }
    edits
}

pub fn apply(edits: &[Edit], sources: &Sources) -> Result<Sources> {
    let mut copy = sources.clone();
    // Going upwards keeps the line numbers of the edits that are still to come.
    for edit in edits.iter().sorted_by_key(|edit| edit.line).rev() {
        let Edit { file, line, old, new } = edit;
        let wanted = copy.wanted.iter_mut().map(|(name, text)| (&*name, text));
        let (_, text) = (wanted.chain(&mut copy.helpers).find(|(name, _)| *name == file))
            .with_context(|| format!("the submission has no {file}"))?;
        let mut lines = text.lines().collect_vec();
        let start = (*line as usize).saturating_sub(1);
        let range = start..start + old.len();
        ensure!(
            lines.get(range.clone()).is_some_and(|found| found == old),
            "line {line} of {file} is not the line that the fix replaces"
        );
        lines.splice(range, new.iter().map(String::as_str));
        *text = lines.join("\n") + "\n";
    }
    Ok(copy)
}

/// The same edits for other code, if that holds each edit's old lines exactly once.
pub fn moved_to(edits: &[Edit], sources: &Sources) -> Option<Vec<Edit>> {
    let moved = |edit: &Edit| {
        let lines = text_of(sources, &edit.file)?.lines().collect_vec();
        let found = lines.windows(edit.old.len().max(1)).positions(|window| window == edit.old);
        Some(Edit { line: found.exactly_one().ok()? as u32 + 1, ..edit.clone() })
    };
    edits.iter().map(moved).collect()
}

/// The student's own line that stands at this line of the edited copy, or the nearest to it.
pub fn original_line(edits: &[Edit], file: &str, mut line: u32) -> u32 {
    for edit in edits.iter().filter(|edit| edit.file == file).sorted_by_key(|edit| edit.line) {
        let (old, new) = (edit.old.len() as u32, edit.new.len() as u32);
        if line < edit.line + new {
            return line.min(edit.line + old.saturating_sub(1));
        }
        line = line + old - new;
    }
    line
}

pub fn text_of<'a>(sources: &'a Sources, file: &str) -> Option<&'a str> {
    sources.code().find(|(name, _)| *name == file).map(|(_, text)| text)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn sources(text: &str) -> Sources {
        Sources { wanted: vec![("a.py".into(), text.into())], ..Sources::default() }
    }

    #[test]
    fn edits_move_to_code_that_has_their_lines_once() {
        let edits = between("a.py", "a\nb\n", "a\nb\nmain()\n");
        let moved = moved_to(&edits, &sources("x\ny\nb\nz\n")).unwrap();
        assert_eq!(
            apply(&moved, &sources("x\ny\nb\nz\n")).unwrap(),
            sources("x\ny\nb\nmain()\nz\n")
        );
        assert_eq!(moved_to(&edits, &sources("b\nb\n")), None);
        assert!(apply(&edits, &sources("a\nc\n")).is_err());
        assert_eq!([2, 3, 4, 5].map(|line| original_line(&moved, "a.py", line)), [2, 3, 3, 4]);
    }

    proptest! {
        #[test]
        fn the_edits_between_two_texts_turn_one_into_the_other(
            before in "([abc]?\n){0,8}", after in "([abc]?\n){1,8}"
        ) {
            let edits = between("a.py", &before, &after);
            prop_assert_eq!(apply(&edits, &sources(&before)).unwrap(), sources(&after));
        }
    }
}
