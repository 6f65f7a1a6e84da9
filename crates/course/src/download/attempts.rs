//! Chooses the files to grade when a download holds more than one attempt.
//!
//! The latest version of each file counts. A file that was handed in only the first time stays,
//! because students often send a forgotten file by itself.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use super::source::{Part, Source};
use super::uploads::Uploads;
use engine::submission::{self, is_archive, original_name};

/// Leaves `uploads` with one attempt, and notes what was passed over.
pub fn keep_latest(uploads: &mut Uploads, wanted: &[String], source: &Source) -> Result<()> {
    let mut passed_over = drop_renamed_copies(&mut uploads.parts, wanted);
    let mut carried_on = Vec::new();
    for mut attempt in std::mem::take(&mut uploads.earlier) {
        passed_over.extend(drop_renamed_copies(&mut attempt, wanted));
        // Files that cannot be opened replace nothing, and grading reports why.
        let later = source.with_files(&uploads.parts, |path| Ok(submission::unpack(path)))?.ok();
        let later_holds = |name: &str| later.as_ref().is_some_and(|later| later.holds(name));
        let later_names: HashSet<String> =
            uploads.parts.iter().map(|part| original_name(&part.own_name)).collect();
        let holds_main_file = wanted.first().is_some_and(|main| later_holds(main));
        for part in attempt {
            let name = original_name(&part.own_name);
            let is_a_folder = source.is_folder(&part.path);
            let is_replaced = later_names.contains(&name)
                || later_holds(&name)
                || holds_main_file && (is_archive(&name) || is_a_folder);
            if is_replaced {
                passed_over.push(part);
            } else {
                carried_on.push(part.own_name.clone());
                uploads.parts.push(part);
            }
        }
    }
    if !passed_over.is_empty() {
        let paths = passed_over.iter().map(|part| part.path.display()).join(", ");
        uploads.notes.push(format!("Graded the later upload, not {paths}"));
    }
    // Nothing says whether these two came together, and `check` would take the loose file.
    let is_main = |part: &&Part| {
        wanted.first().is_some_and(|main| original_name(main) == original_name(&part.own_name))
    };
    if let Some((last, before)) = uploads.parts.split_last().filter(|_| carried_on.is_empty())
        && let Some(loose) = before.iter().find(is_main).filter(|_| is_archive(&last.own_name))
    {
        let (loose, archive) = (&loose.own_name, &last.own_name);
        uploads.notes.push(format!("Graded {loose}, though {archive} was handed in too"));
    }
    if !carried_on.is_empty() {
        uploads.notes.push(format!("Took {} from an earlier attempt", carried_on.join(", ")));
    }
    Ok(())
}

/// Of `game.py` and a later `game-1.py`, removes the first. Data files are left alone, since
/// `level-1.txt` and `level-2.txt` may both be meant.
fn drop_renamed_copies(parts: &mut Vec<Part>, wanted: &[String]) -> Vec<Part> {
    if parts.len() < 2 {
        return Vec::new();
    }
    let identity = |part: &Part| {
        let name = original_name(&part.own_name);
        let main_ending = wanted.first().map(|main| Path::new(main).extension());
        let is_work = is_archive(&name)
            || main_ending == Some(Path::new(&name).extension())
            || wanted.iter().any(|wanted| original_name(wanted) == name);
        // A lab may itself ask for `part-1.py` and `part-2.py`.
        let is_asked_for = wanted.contains(&part.own_name)
            && wanted.iter().filter(|wanted| original_name(wanted) == name).count() > 1;
        (is_work && !is_asked_for).then_some(name)
    };
    let mut seen = HashSet::new();
    let (mut kept, dropped): (Vec<Part>, Vec<Part>) =
        parts.drain(..).rev().partition(|part| identity(part).is_none_or(|name| seen.insert(name)));
    kept.reverse();
    *parts = kept;
    dropped
}
