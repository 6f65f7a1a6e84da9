//! Lays out the chosen files and their helpers, and says what was repaired.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Context;
use itertools::Itertools;

use super::choose::{Choice, choose_all, is_in_doubt};
use super::languages::{java_source_root, misspelt_paths, quoted_paths};
use super::names::{below, copy_number, earlier_names, extension, file_name, listed, shown};
use super::{
    HandedIn, Original, Problem, Submission, Unpacked, encoding, limits, misspelt_path_note,
};
use crate::folder::{BadPath, Folder};

impl Unpacked {
    /// Lays out the lab's files, `wanted`, with the main one first. A missing one is no problem here.
    pub fn arrange(self, wanted: &[String]) -> Result<Submission, Problem> {
        let choices = choose_all(&self.files, wanted)?;
        if choices.is_empty()
            && let Some(reason) = self.unopened.first()
        {
            return Err(Problem::Refused(reason.clone()));
        }
        self.lay_out(wanted, &choices)
            .context("cannot make a copy of the submission")
            .map_err(Problem::Machine)
    }

    fn lay_out(&self, wanted: &[String], choices: &[Choice]) -> Result<Submission, BadPath> {
        let mut layout = Layout::default();
        let mut notes = choices.iter().flat_map(describe).collect_vec();
        for choice in choices {
            layout.add_text(choice.wanted, &choice.chosen.file.path, choice.bytes)?;
        }
        notes.extend(layout.add_helpers(&self.files, wanted, choices));
        let sources = layout.originals.keys().map(String::as_str);
        for (path, real) in misspelt_paths(&layout.folder, sources) {
            let bytes = layout.folder.get(&real).unwrap_or_default().to_vec();
            if layout.folder.insert(&path, bytes).is_ok() {
                notes.push(misspelt_path_note(&real));
            }
        }
        for (was_saved, names) in &layout.converted {
            notes.push(format!(
                "Converted {} to plain UTF-8 text (saved {was_saved}).",
                listed(names)
            ));
        }
        if !self.clutter.is_empty() {
            notes.push(format!("Ignored what your tools put in {}.", listed(&self.clutter)));
        }
        if choices.len() < wanted.len() {
            notes.extend(self.unopened.first().cloned());
        }
        let is_in_doubt = is_in_doubt(&self.files, wanted, choices) || self.lacks_a_file(&layout);
        let (folder, originals) = (layout.folder, layout.originals.into());
        Ok(Submission { folder, names: self.names(), notes, originals, is_in_doubt })
    }

    /// Whether the program names a file that was handed in, and that is too large or lies elsewhere.
    fn lacks_a_file(&self, layout: &Layout) -> bool {
        let present: BTreeSet<&str> = layout.folder.files().map(|(it, _)| file_name(it)).collect();
        let taken: BTreeSet<&str> = layout.originals.values().map(|it| it.path.as_str()).collect();
        let others = self.files.iter().filter(|file| !taken.contains(file.path.as_str()));
        let mut absent = others.map(|it| file_name(&it.path)).filter(|it| !present.contains(it));
        let sources = layout.originals.values().map(|it| String::from_utf8_lossy(&it.bytes));
        let quoted = sources.flat_map(|text| quoted_paths(&text).collect_vec()).collect_vec();
        let named: BTreeSet<&str> =
            quoted.iter().filter_map(|it| it.rsplit(['/', '\\']).next()).collect();
        absent.any(|name| named.contains(name))
    }
}

fn describe(choice: &Choice) -> Option<String> {
    let Choice { wanted, chosen, passed_over, .. } = choice;
    let path = shown(&chosen.file.path);
    let used = if path == *wanted { path } else { format!("{path} as {wanted}") };
    if passed_over.is_empty() {
        (used != *wanted).then(|| format!("Graded {used}."))
    } else {
        Some(format!("Graded {used}, not the different {}.", listed(passed_over)))
    }
}

#[derive(Default)]
struct Layout {
    folder: Folder,
    /// The files converted, by how they were saved.
    converted: BTreeMap<&'static str, Vec<String>>,
    originals: BTreeMap<String, Original>,
}

impl Layout {
    /// Adds what lies beside and below the chosen files, and returns notes on it.
    fn add_helpers(
        &mut self,
        files: &[HandedIn],
        wanted: &[String],
        choices: &[Choice],
    ) -> Vec<String> {
        let is_source =
            |name: &str| wanted.iter().any(|wanted| extension(wanted) == extension(name));
        let helpers = files
            .iter()
            .filter(|file| !choices.iter().any(|choice| std::ptr::eq(choice.chosen.file, *file)))
            .filter_map(|file| Helper::beside(choices, file))
            .sorted_by_key(|helper| (helper.rank, helper.name.matches('/').count(), helper.size()));

        let (mut files_left, mut bytes_left) = (limits::HELPERS, limits::HELPER_BYTES);
        let (mut notes, mut left_out, mut to_restore) = (Vec::new(), Vec::new(), Vec::new());
        for helper in helpers {
            let fits = files_left > 0 && helper.size() <= bytes_left;
            let Some(bytes) = helper.file.bytes.as_deref().filter(|_| fits) else {
                left_out.push(&helper.file.path);
                continue;
            };
            files_left -= 1;
            bytes_left -= helper.size();
            let path = helper.file.path.as_str();
            self.add_helper(helper.name, path, bytes, is_source(helper.name));
            let original = helper.original_name(is_source(helper.name));
            to_restore.extend(original.map(|original| (helper.name, path, original, bytes)));
        }
        // This comes last, so that a file which really has the name keeps it.
        let mut restored = Vec::new();
        for (name, path, original, bytes) in to_restore {
            if !wanted.contains(&original)
                && self.add_helper(&original, path, bytes, is_source(&original))
            {
                restored.push(format!("{name} as {original}"));
            }
        }
        if !restored.is_empty() {
            notes.push(format!("Used {}.", listed(restored)));
        }
        if !left_out.is_empty() {
            notes.push(format!("Left out {}: too large, or too many files.", listed(left_out)));
        }
        notes
    }

    /// Returns false if the name is taken, or is one that no file can have.
    fn add_helper(&mut self, name: &str, path: &str, bytes: &[u8], is_source: bool) -> bool {
        self.folder.get(name).is_none()
            && match is_source {
                true => self.add_text(name, path, bytes).is_ok(),
                false => self.folder.insert(name, bytes).is_ok(),
            }
    }

    fn add_text(&mut self, name: &str, path: &str, bytes: &[u8]) -> Result<(), BadPath> {
        let repaired = encoding::repair(bytes);
        self.folder.insert(name, &*repaired.bytes)?;
        let original = Original { path: path.to_owned(), bytes: bytes.to_vec() };
        self.originals.insert(name.to_owned(), original);
        if let Some(was_saved) = repaired.was_saved {
            self.converted.entry(was_saved).or_default().push(name.to_owned());
        }
        Ok(())
    }
}

struct Helper<'a> {
    file: &'a HandedIn,
    /// Its path from the folder of the chosen file that it goes with.
    name: &'a str,
    /// Which choice that is. Of two helpers with one name, the main file's wins.
    rank: usize,
    is_beside_renamed_file: bool,
}

impl<'a> Helper<'a> {
    fn beside(choices: &[Choice], file: &'a HandedIn) -> Option<Self> {
        choices.iter().enumerate().find_map(|(rank, Choice { chosen, bytes, .. })| {
            let in_another_package = || {
                let is_java = extension(&file.path) == "java";
                below(is_java.then(|| java_source_root(chosen.home, bytes))??, &file.path)
            };
            let name = below(chosen.home, &file.path).or_else(in_another_package);
            let name = name.filter(|_| file.nesting == chosen.file.nesting)?;
            let is_beside_renamed_file = chosen.is_renamed && !name.contains('/');
            Some(Self { file, name, rank, is_beside_renamed_file })
        })
    }

    fn size(&self) -> u64 {
        self.file.bytes.as_ref().map_or(u64::MAX, |bytes| bytes.len() as u64)
    }

    /// Whatever renamed the lab's file renamed its neighbours too, and `import` needs their old names.
    /// A module that was handed in again by itself has a number too.
    fn original_name(&self, is_source: bool) -> Option<String> {
        let is_a_later_copy = is_source && !self.name.contains('/') && copy_number(self.name) > 0;
        let original = (self.is_beside_renamed_file || is_a_later_copy)
            .then(|| earlier_names(self.name).pop())??;
        (original != self.name && !matches!(original.as_str(), "." | "..")).then_some(original)
    }
}
