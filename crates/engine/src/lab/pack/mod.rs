//! A lab for students, as one zip: no solution, no hidden case, and no program of the lab's.
//!
//! It holds the lab's own YAML, written again without what students may not have, and the
//! `answers` that the solution, the dealer and the helper gave for each seed.

mod choose;
mod making;
mod rewrite;

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::answers::{Answers, Book};
use super::spec::Solution;
use super::{BUILT_IN, Files, Lab, files};
use crate::folder::Folder;
pub use making::{Made, make};

/// A pack has answers for the seeds from 1 to this.
pub const LAST_SEED: u64 = 20;
const FORMAT: u32 = 1;
const INDEX: &str = "pack.json";
const COURSE_FILES: &str = "course/";
const LARGEST_MB: u64 = 64;

#[derive(Debug, Clone, Default)]
pub struct Pack {
    /// What messages call it.
    pub(super) name: String,
    /// By their entries' names.
    files: BTreeMap<String, Vec<u8>>,
    pub(super) course_files: Folder,
    /// The names of the visible cases that could not go without the solution.
    left_out: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Index {
    format: u32,
    left_out: Vec<String>,
    answers: Book,
}

impl Pack {
    /// A file that the lab names.
    pub(super) fn get(&self, name: &str) -> Option<&[u8]> {
        self.files.get(&entry_name(name)).map(Vec::as_slice)
    }

    fn insert(&mut self, name: &str, content: impl Into<Vec<u8>>) {
        self.files.insert(entry_name(name), content.into());
    }

    fn zip(&self, answers: Book) -> Result<Vec<u8>> {
        let index = Index { format: FORMAT, left_out: self.left_out.clone(), answers };
        let index = serde_json::to_vec(&index)?;
        let own = self.files.iter().map(|(name, content)| (name.clone(), content.as_slice()));
        let given =
            self.course_files.files().map(|(name, it)| (COURSE_FILES.to_owned() + name, it));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in own.chain(given).chain([(INDEX.to_owned(), index.as_slice())]) {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(content)?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// A lab may name a file outside its folder, and no entry of a zip should point there.
fn entry_name(name: &str) -> String {
    format!("lab/{}", name.trim_start_matches('/').replace("../", "_up/"))
}

pub fn is_named_as_one(path: &str) -> bool {
    path.to_lowercase().ends_with(".zip")
}

pub(super) fn open_file(path: &str) -> Result<Lab> {
    let zip =
        files::read_within_limit(path.as_ref()).with_context(|| format!("cannot read {path}"))?;
    open(path, &zip)
}

/// Opens the bytes of a pack. `name` is for messages.
pub fn open(name: &str, zip: &[u8]) -> Result<Lab> {
    let (files, index) =
        read(zip).with_context(|| format!("{name} is not a pack from `grader export student`"))?;
    ensure!(
        index.format == FORMAT,
        "{name} has format {}, and this grader reads format {FORMAT}. Update the grader.",
        index.format
    );
    let mut course_files = Folder::default();
    for (entry, content) in &files {
        if let Some(path) = entry.strip_prefix(COURSE_FILES) {
            course_files
                .insert(path, content.as_slice())
                .with_context(|| format!("{name} is damaged"))?;
        }
    }
    let pack = Pack { name: name.to_owned(), files, course_files, left_out: index.left_out };
    let lab = Lab { answers: Answers::Packed(index.answers), ..Lab::load(Files::Pack(pack))? };
    // The reference program runs outside the sandbox, where a pack may have it do nothing but play.
    if let Some(Solution::Reference(words)) = &lab.spec.solution
        && !words.first().is_some_and(|game| BUILT_IN.contains(&game.as_str()))
    {
        bail!("the `reference` of {name} is none of the built-in games");
    }
    Ok(lab)
}

fn read(zip: &[u8]) -> Result<(BTreeMap<String, Vec<u8>>, Index)> {
    let mut archive = ZipArchive::new(Cursor::new(zip))?;
    let mut files = BTreeMap::new();
    let mut room = LARGEST_MB << 20;
    for number in 0..archive.len() {
        let entry = archive.by_index(number)?;
        let (name, mut content) = (entry.name()?.into_owned(), Vec::new());
        room -= entry.take(room).read_to_end(&mut content)? as u64;
        ensure!(room > 0, "it holds more than {LARGEST_MB} MB");
        files.insert(name, content);
    }
    let index = files.remove(INDEX).with_context(|| format!("it has no {INDEX}"))?;
    let index =
        serde_json::from_slice(&index).with_context(|| format!("its {INDEX} is damaged"))?;
    Ok((files, index))
}

impl Lab {
    /// The last seed that the lab can deal, if it is a pack that depends on its answers.
    pub fn last_seed(&self) -> Option<u64> {
        matches!(&self.answers, Answers::Packed(book) if !book.is_empty()).then_some(LAST_SEED)
    }

    /// Refuses a seed that a person named, if the pack does not have it.
    pub fn check_seed(&self, seed: u64) -> Result<()> {
        ensure!(
            self.usable_seed(seed) == seed,
            "this pack has only the seeds from 1 to {LAST_SEED}"
        );
        Ok(())
    }

    /// The seed itself, or else one that the pack has, so that a command may draw any seed.
    pub fn usable_seed(&self, seed: u64) -> u64 {
        self.last_seed().map_or(seed, |last| seed.wrapping_sub(1) % last + 1)
    }

    /// What a student's report says of the cases that a pack lacks.
    pub fn notes_on_left_out(&self) -> Vec<String> {
        let Files::Pack(pack) = &self.source else { return Vec::new() };
        let note =
            |name| format!("Not checked here, since it needs what only the course has: {name}");
        pack.left_out.iter().map(note).collect()
    }
}
