//! Small edits to a Python program: faults to plant in a right one, and fixes to try on a wrong one.
//!
//! The course's own interpreter makes them, with the package under `python/grader_python/edits/`.

use std::sync::Arc;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use engine::folder::Folder;
use engine::runner::{Runner, ask_tool};

#[derive(Debug, Deserialize)]
pub struct File {
    pub path: String,
    pub text: String,
}

/// Puts `text` in place of the bytes from `start` to `end`.
#[derive(Debug, Clone, Deserialize)]
pub struct Edit<F = Arc<File>> {
    pub file: F,
    pub start: usize,
    pub end: usize,
    pub text: String,
    /// For a fix, the kind of slip that it would undo.
    #[serde(default)]
    pub kind: String,
    /// For a fix, how likely it is to be the right one, against others for the same program.
    #[serde(default)]
    pub weight: f64,
}

/// The faults of `script` and of the files in `folder` that it imports, in the order of their text.
pub fn faults(runner: &dyn Runner, folder: &Folder, script: &str) -> Result<Vec<Edit>> {
    list(runner, folder, "edits.faults", &script)
}

/// The fixes that the evidence points to, with the likeliest first. `fixes.py` reads the evidence.
pub fn fixes(runner: &dyn Runner, folder: &Folder, evidence: &impl Serialize) -> Result<Vec<Edit>> {
    list(runner, folder, "edits.fixes", evidence)
}

fn list(
    runner: &dyn Runner,
    folder: &Folder,
    module: &str,
    argument: &impl Serialize,
) -> Result<Vec<Edit>> {
    #[derive(Deserialize)]
    struct Listing {
        files: Vec<Arc<File>>,
        edits: Vec<Edit<usize>>,
    }
    let Listing { files, edits } = ask_tool(runner, folder, module, argument)?;
    let placed = |Edit { file, start, end, text, kind, weight }: Edit<usize>| {
        let file = files.get(file).filter(|file| file.text.get(start..end).is_some());
        let file = file.context("Python named a place that is in no file")?.clone();
        Ok(Edit { file, start, end, text, kind, weight })
    };
    edits.into_iter().map(placed).collect()
}

impl Edit {
    pub fn path(&self) -> &str {
        &self.file.path
    }

    /// The first line that changes, or the one after which a line is added.
    pub fn line(&self) -> usize {
        self.parts().0.matches('\n').count() + 1
    }

    /// The whole file, with the edit in it.
    pub fn applied(&self) -> String {
        let (before, _, after) = self.parts();
        [before, &self.text, after].concat()
    }

    /// The code as it was and as it is now, each on one line.
    pub fn change(&self) -> [String; 2] {
        let (before, old, after) = self.parts();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        [old, &self.text].map(|middle| {
            let code = [before, middle, after].concat();
            code.lines().map(str::trim).join(" ")
        })
    }

    /// Of edits made one after another, those left without this one and a later one that may only
    /// undo it, and then those left without this one alone.
    pub fn ways_to_drop(edits: &[Edit], index: usize) -> Vec<Vec<Edit>> {
        let Some(dropped) = edits.get(index) else { return Vec::new() };
        let last_line = dropped.line() + dropped.text.matches('\n').count();
        let may_undo = |later: &usize| {
            let later = &edits[*later];
            later.path() == dropped.path() && (dropped.line()..=last_line).contains(&later.line())
        };
        let without_later =
            (index + 1..edits.len()).filter(may_undo).map(|later| Edit::all_but(edits, later));
        let lists = without_later.flatten().chain([edits.to_vec()]);
        lists
            .filter_map(|edits| Edit::all_but(&edits, index))
            .filter(|kept| !kept.is_empty())
            .collect()
    }

    /// `None` if a later edit changes a part of the one that is left out.
    fn all_but(edits: &[Edit], index: usize) -> Option<Vec<Edit>> {
        let mut dropped = edits[index].clone();
        let mut kept = edits[..index].to_vec();
        for edit in &edits[index + 1..] {
            let mut edit = edit.clone();
            if edit.path() == dropped.path() {
                edit.file = dropped.file.clone();
                if edit.start >= dropped.start + dropped.text.len() {
                    edit.move_as_if(dropped.text.len(), dropped.end - dropped.start);
                } else if edit.end <= dropped.start {
                    dropped.move_as_if(edit.end - edit.start, edit.text.len());
                } else if edit.start <= dropped.start
                    && edit.end >= dropped.start + dropped.text.len()
                {
                    // It replaces all that the dropped edit wrote, so the text is the same from here on.
                    edit.end = edit.end + (dropped.end - dropped.start) - dropped.text.len();
                    return Some([&kept, &[edit][..], &edits[kept.len() + 2..]].concat());
                } else {
                    return None;
                }
                dropped.file =
                    Arc::new(File { path: edit.path().to_owned(), text: edit.applied() });
            }
            kept.push(edit);
        }
        Some(kept)
    }

    /// Moves the edit as if `old` bytes before it had become `new`.
    fn move_as_if(&mut self, old: usize, new: usize) {
        (self.start, self.end) = (self.start + new - old, self.end + new - old);
    }

    fn parts(&self) -> (&str, &str, &str) {
        let text = &self.file.text;
        (&text[..self.start], &text[self.start..self.end], &text[self.end..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_after_another(text: &str, changes: &[(&str, &str)]) -> Vec<Edit> {
        let mut text = text.to_owned();
        let edit = |(old, new): &(&str, &str)| {
            let start = text.find(old).unwrap();
            let file = Arc::new(File { path: "a.py".into(), text: text.clone() });
            let (end, kind) = (start + old.len(), String::new());
            let edit = Edit { file, start, end, text: new.to_string(), kind, weight: 0.0 };
            text = edit.applied();
            edit
        };
        changes.iter().map(edit).collect()
    }

    #[test]
    fn an_edit_can_be_dropped_unless_a_later_one_changes_a_part_of_it() {
        let without_first = |changes: &[_]| {
            let kept = Edit::all_but(&one_after_another("a b c", changes), 0)?;
            Some(kept.last()?.applied())
        };
        assert_eq!(without_first(&[("b", "xyz"), ("a", ""), ("c", "cc")]).unwrap(), " b cc");
        assert_eq!(without_first(&[("b", "xyz"), ("a xyz", "w"), ("c", "d")]).unwrap(), "w d");
        assert_eq!(without_first(&[("b", "xyz"), ("y", "w")]), None);
    }

    #[test]
    fn an_edit_is_dropped_together_with_one_that_undoes_it() {
        let edits = one_after_another("a\nb\nc", &[("b", "xyz"), ("c", "d"), ("y", "b")]);
        let ways = Edit::ways_to_drop(&edits, 0);
        let texts = ways.iter().map(|kept| (kept.len(), kept[kept.len() - 1].applied()));
        assert_eq!(texts.collect_vec(), [(1, "a\nb\nd".to_owned())]);
    }
}
