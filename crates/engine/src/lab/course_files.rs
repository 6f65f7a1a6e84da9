//! The files that a course gives to every student, such as a header, a module or data.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::files::{Files, is_clutter};
use super::spec::LabFile;
use crate::folder::Folder;
use crate::yaml::Mistake;

/// They are copied for every run.
const MOST_MB: u64 = 32;
const MOST_FILES: usize = 1000;

/// Each file or folder goes in under the last part of its name, as `cp -r` would put it.
pub fn read(spec: &LabFile, source: &Files) -> Result<Folder, Mistake> {
    if let Files::Pack(pack) = source {
        return Ok(pack.course_files.clone());
    }
    let (mut given, mut bytes) = (Folder::default(), 0);
    for name in &spec.course_files {
        let path = source.folder().unwrap_or(Path::new("")).join(&name.text);
        let mut add = || {
            ensure!(Path::new(&name.text).file_name().is_some(), "it names no file or folder");
            let walk = WalkDir::new(&path).follow_links(true).sort_by_file_name().into_iter();
            for entry in walk.filter_entry(|entry| !is_clutter(entry.path())) {
                let entry = entry?;
                if !entry.file_type().is_file() {
                    continue;
                }
                let place = entry.path().strip_prefix(path.parent().unwrap_or(&path))?;
                let place = place.to_str().context("a name in it is not UTF-8")?;
                let is_the_students = spec.files.iter().any(|file| file.text == place);
                ensure!(!is_the_students, "it would replace the student's own {place}");
                ensure!(given.get(place).is_none(), "another course file is called {place} too");
                bytes += entry.metadata()?.len();
                ensure!(
                    bytes <= MOST_MB << 20 && given.files().count() < MOST_FILES,
                    "with it, the course files are over {MOST_MB} MB or {MOST_FILES} files"
                );
                given.insert(place, std::fs::read(entry.path())?)?;
            }
            Ok(())
        };
        add().map_err(|why: anyhow::Error| {
            name.at.mistake(format!("cannot use `{}`: {}.", name.text, why.root_cause()))
        })?;
    }
    Ok(given)
}
