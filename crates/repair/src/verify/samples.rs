//! Submissions whose right verdict is known.
//!
//! A folder is a right submission. Its `faults.json` plants single faults in it, each a wrong one.
//! A folder with a `wrong.json` is itself wrong.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use engine::scratch;
use engine::yaml::Position;
use reference::text::decode;

const FAULTS_FILE: &str = "faults.json";
const WRONG_FILE: &str = "wrong.json";

pub struct Sample {
    pub name: String,
    folder: PathBuf,
    pub label: Label,
}

pub enum Label {
    Right,
    Fault(PlantedFault),
    Wrong(Wrong),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlantedFault {
    pub id: String,
    pub requirement: String,
    pub note: String,
    pub file: String,
    #[serde(default)]
    pub edits: Vec<Replacement>,
    #[serde(default)]
    pub delete: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Replacement {
    pub find: String,
    pub replace: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wrong {
    pub note: String,
    /// The most that it may score.
    pub at_most: f64,
}

/// The samples in each folder under `root`.
pub fn under(root: &Path) -> Result<Vec<Sample>> {
    let entries = fs::read_dir(root)
        .with_context(|| format!("cannot read the samples in {}", root.display()))?;
    let mut folders: Vec<PathBuf> =
        entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
    let is_clutter = |name: &str| name.starts_with('.') || name.starts_with("__");
    folders.retain(|folder| {
        folder.is_dir() && !is_clutter(&folder.file_name().unwrap_or_default().to_string_lossy())
    });
    folders.sort();
    itertools::process_results(folders.iter().map(|folder| in_folder(folder)), |samples| {
        samples.flatten().collect()
    })
}

pub fn in_folder(folder: &Path) -> Result<Vec<Sample>> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let sample = |name, label| Sample { name, folder: folder.to_owned(), label };
    let mut samples = vec![sample(
        name.to_string(),
        read_json(&folder.join(WRONG_FILE))?.map_or(Label::Right, Label::Wrong),
    )];
    let faults: Vec<PlantedFault> = read_json(&folder.join(FAULTS_FILE))?.unwrap_or_default();
    samples.extend(
        faults.into_iter().map(|fault| sample(format!("{name}+{}", fault.id), Label::Fault(fault))),
    );
    Ok(samples)
}

fn read_json<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    if !path.exists() {
        return Ok(None);
    }
    let text = decode(&fs::read(path).with_context(|| format!("cannot read {}", path.display()))?);
    serde_json::from_str(&text).map_err(|error| {
        let lines: Vec<&str> = text.lines().collect();
        let at = Position::among(
            &lines,
            &path.display().to_string(),
            error.line(),
            error.column().saturating_sub(1),
        );
        let cause = error.to_string();
        let cause = cause.rsplit_once(" at line ").map_or(&*cause, |(cause, _)| cause);
        at.mistake(format!("{cause}.")).into()
    })
}

impl Sample {
    /// A copy with its fault planted.
    pub fn write_out(&self) -> Result<TempDir> {
        let copy = scratch::folder()?;
        for entry in walkdir::WalkDir::new(&self.folder).min_depth(1) {
            let entry = entry?;
            let target = copy.path().join(entry.path().strip_prefix(&self.folder)?);
            if entry.file_type().is_dir() {
                fs::create_dir(target)?;
            } else if entry.file_name() != FAULTS_FILE && entry.file_name() != WRONG_FILE {
                fs::write(target, fs::read(entry.path())?)?;
            }
        }
        if let Label::Fault(fault) = &self.label {
            let place =
                || format!("{}, fault `{}`", self.folder.join(FAULTS_FILE).display(), fault.id);
            fault.plant(copy.path()).with_context(place)?;
        }
        Ok(copy)
    }
}

impl PlantedFault {
    fn plant(&self, folder: &Path) -> Result<()> {
        let path = folder.join(&self.file);
        let is_inside = Path::new(&self.file)
            .components()
            .all(|part| matches!(part, std::path::Component::Normal(_)));
        ensure!(is_inside && path.is_file(), "the submission has no file {}", self.file);
        if self.delete {
            return Ok(fs::remove_file(path)?);
        }
        ensure!(!self.edits.is_empty(), "it changes nothing. Give it `edits`, or `delete`");
        let mut text = decode(&fs::read(&path)?);
        for Replacement { find, replace } in &self.edits {
            let times = text.matches(find.as_str()).count();
            ensure!(times == 1, "{find:?} must occur once in {}, not {times} times", self.file);
            text = text.replace(find, replace);
        }
        Ok(fs::write(path, text)?)
    }
}
