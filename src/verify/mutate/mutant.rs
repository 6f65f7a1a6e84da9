//! One small fault in a right submission.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::Deserialize;

use crate::run::Machine;

pub struct Mutant {
    file: Arc<File>,
    index: usize,
}

#[derive(Deserialize)]
struct File {
    path: String,
    text: String,
    edits: Vec<Edit>,
}

#[derive(Deserialize)]
struct Edit {
    start: usize,
    end: usize,
    text: String,
}

/// The mutants of `script` and of the files in `folder` that it imports, in the order of their text.
pub fn find(machine: &Machine, folder: &Path, script: &str) -> Result<Vec<Mutant>> {
    let json = machine.tool(folder, include_str!("mutants.py"), &[script.to_owned()])?;
    let files: Vec<Arc<File>> =
        serde_json::from_str(&json).context("cannot read the list of mutants")?;
    let mut mutants = Vec::new();
    for file in files {
        let fits = |edit: &Edit| file.text.get(edit.start..edit.end).is_some();
        ensure!(file.edits.iter().all(fits), "Python named a place that is not in {}", file.path);
        mutants.extend((0..file.edits.len()).map(|index| Mutant { file: file.clone(), index }));
    }
    Ok(mutants)
}

impl Mutant {
    pub fn path(&self) -> &str {
        &self.file.path
    }

    pub fn line(&self) -> usize {
        self.parts().0.matches('\n').count() + 1
    }

    /// The whole file, with the fault in it.
    pub fn text(&self) -> String {
        let (before, _, after) = self.parts();
        [before, &self.edit().text, after].concat()
    }

    /// The code as it was and as it is now, each on one line.
    pub fn change(&self) -> [String; 2] {
        let (before, old, after) = self.parts();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();
        [old, &self.edit().text].map(|middle| {
            let code = [before, middle, after].concat();
            code.lines().map(str::trim).join(" ")
        })
    }

    fn edit(&self) -> &Edit {
        &self.file.edits[self.index]
    }

    fn parts(&self) -> (&str, &str, &str) {
        let (Edit { start, end, .. }, text) = (self.edit(), &self.file.text);
        (&text[..*start], &text[*start..*end], &text[*end..])
    }
}
