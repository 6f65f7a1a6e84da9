//! The files of an instructor's own lab that grading needs.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::Entry;
use crate::lab::Lab;

/// Where the lab lies in the zip.
pub const FOLDER: &str = "lab";

/// All but the samples, hidden files and exports. The solution goes too, since cases may ask it
/// for the right values. A built-in lab needs none.
pub fn entries(lab: &Lab, seed: u64, out: &Path) -> Result<Vec<Entry>> {
    let Some(folder) = lab.source.folder() else {
        return Ok(Vec::new());
    };
    let left_out: Vec<_> = [folder.join("samples"), out.to_owned()]
        .into_iter()
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let is_needed = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !(name.starts_with('.')
            || name == "__pycache__"
            || name.ends_with("-gradescope.zip")
            || path
                .canonicalize()
                .is_ok_and(|path| left_out.contains(&path)))
    };
    let mut entries = Vec::new();
    let walk = WalkDir::new(folder)
        .min_depth(1)
        .follow_links(true)
        .sort_by_file_name();
    for found in walk
        .into_iter()
        .filter_entry(|found| is_needed(found.path()))
    {
        let found = found?;
        if found.file_type().is_file() {
            let path = found.path();
            let entry = entry(folder, path);
            entries.push(entry.with_context(|| format!("cannot pack {}", path.display()))?);
        }
    }
    try_out(&entries, seed).with_context(|| {
        format!(
            "the lab does not work from its copy, which has nothing from outside {}, and no \
             samples or hidden files",
            folder.display()
        )
    })?;
    Ok(entries)
}

fn entry(folder: &Path, path: &Path) -> Result<Entry> {
    let name = path.strip_prefix(folder)?.to_str();
    Ok(Entry {
        name: format!("{FOLDER}/{}", name.context("its name is not UTF-8")?),
        content: fs::read(path)?,
        is_executable: path.metadata()?.permissions().mode() & 0o100 != 0,
    })
}

fn try_out(entries: &[Entry], seed: u64) -> Result<()> {
    let scratch = crate::run::scratch_folder()?;
    for entry in entries {
        let path = scratch.path().join(&entry.name);
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(&path, &entry.content)?;
        if entry.is_executable {
            fs::set_permissions(&path, Permissions::from_mode(0o700))?;
        }
    }
    Lab::open(&scratch.path().join(FOLDER).to_string_lossy())?.deal(seed)?;
    Ok(())
}
