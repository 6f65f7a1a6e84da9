//! The files of an instructor's own lab that grading needs.

use std::collections::BTreeSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

use super::Entry;
use engine::lab::spec::{Deal, Solution};
use engine::lab::{Lab, Name};
use engine::scratch;
use engine::submission::is_left_by_opening;

const TOP: &str = "lab";

/// The lab's folder without its samples, hidden files and exports, and what it names outside that.
/// The solution goes too, since cases may ask it for the right values.
pub struct LabCopy {
    /// What to give `--lab`, from the top of the zip.
    pub place: String,
    pub entries: Vec<Entry>,
}

pub fn make(lab: &Lab, seed: u64, out: &Path) -> Result<LabCopy> {
    let Some(folder) = lab.source.folder() else {
        return Ok(LabCopy { place: lab.name.clone(), entries: Vec::new() });
    };
    let folder = folder.canonicalize()?;
    let mut base = folder.as_path();
    let mut roots = vec![folder.clone()];
    for (levels, path) in named_files(lab).filter_map(outside) {
        let above = folder.ancestors().nth(levels).unwrap_or(Path::new("/"));
        base = base.min(above);
        roots.push(above.join(path));
    }

    let left_out = [folder.join("samples"), out.to_owned()].map(|path| path.canonicalize().ok());
    let is_needed = |found: &DirEntry| {
        let name = found.file_name().to_string_lossy();
        let path = found.path().canonicalize();
        let is_clutter =
            name.starts_with('.') || is_left_by_opening(&name) || name.ends_with("-gradescope.zip");
        found.depth() == 0 || !(is_clutter || path.is_ok_and(|path| left_out.contains(&Some(path))))
    };
    let mut files = BTreeSet::new();
    for root in roots {
        let walk = WalkDir::new(root).follow_links(true).into_iter();
        for found in walk.filter_entry(is_needed) {
            files.extend(Some(found?.into_path()).filter(|path| path.is_file()));
        }
    }
    let entries = files
        .iter()
        .map(|path| entry(base, path).with_context(|| format!("cannot pack {}", path.display())));
    let copy = LabCopy { place: place(base, &folder)?, entries: entries.collect::<Result<_>>()? };
    try_out(&copy, seed).context(
        "the lab does not work from its copy, which has no samples or hidden files, and from \
         outside its folder only what lab.yaml names",
    )?;
    Ok(copy)
}

fn named_files(lab: &Lab) -> impl Iterator<Item = &Name> {
    let spec = &lab.spec;
    let solution = match &spec.solution {
        Some(Solution::Folder(name)) => Some(name),
        _ => None,
    };
    let dealer = match &spec.deal {
        Some(Deal::Command(command)) => command.as_slice(),
        _ => &[],
    };
    let files = spec.case_files.iter().chain(spec.lists.values());
    files.chain(solution).chain(dealer).chain(&spec.helper).chain(&spec.course_files)
}

/// For a name such as `../shared/cases.yaml`: how many folders it goes up, and the rest of it.
fn outside(name: &Name) -> Option<(usize, &str)> {
    let rest = name.text.trim_start_matches("../");
    let levels = (name.text.len() - rest.len()) / "../".len();
    (levels > 0).then_some((levels, rest))
}

fn place(base: &Path, path: &Path) -> Result<String> {
    let place = Path::new(TOP).join(path.strip_prefix(base)?);
    let place = place.to_str().context("its name is not UTF-8")?;
    Ok(place.trim_end_matches('/').to_owned())
}

fn entry(base: &Path, path: &Path) -> Result<Entry> {
    Ok(Entry {
        name: place(base, path)?,
        content: fs::read(path)?,
        is_executable: path.metadata()?.permissions().mode() & 0o100 != 0,
    })
}

fn try_out(copy: &LabCopy, seed: u64) -> Result<()> {
    let scratch = scratch::folder()?;
    for entry in &copy.entries {
        let path = scratch.path().join(&entry.name);
        fs::create_dir_all(path.parent().unwrap_or(scratch.path()))?;
        fs::write(&path, &entry.content)?;
        if entry.is_executable {
            fs::set_permissions(&path, Permissions::from_mode(0o700))?;
        }
    }
    Lab::open(&scratch.path().join(&copy.place).to_string_lossy())?.deal(seed)?;
    Ok(())
}
