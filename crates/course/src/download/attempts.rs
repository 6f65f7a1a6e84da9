//! Chooses the files to grade when a download holds more than one attempt.
//!
//! The latest version of each file counts. A file that was handed in only the first time stays,
//! because students often send a forgotten file by itself.

use std::collections::HashSet;

use anyhow::Result;
use itertools::Itertools;

use super::rivals::{self, is_work};
use super::source::{Part, Source};
use super::uploads::{Attempt, Uploads};
use engine::submission::{self, is_archive, original_name};

/// Leaves `uploads` with one attempt, and notes what was passed over. `is_in_order` says that
/// the files of each attempt are in the order of their upload.
pub fn keep_latest(
    uploads: &mut Uploads,
    wanted: &[String],
    is_in_order: bool,
    source: &Source,
) -> Result<()> {
    date_by_the_work(uploads, wanted, source);
    let (mut passed_over, mut carried_on) = (Vec::new(), Vec::new());
    if is_in_order {
        passed_over = rivals::drop_renamed_copies(&mut uploads.parts, wanted);
    }
    rivals::keep_newest(uploads, wanted, is_in_order, source)?;
    for Attempt { parts: mut attempt, .. } in std::mem::take(&mut uploads.earlier) {
        if is_in_order {
            passed_over.extend(rivals::drop_renamed_copies(&mut attempt, wanted));
        }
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
    if !carried_on.is_empty() && !is_in_order {
        rivals::keep_newest(uploads, wanted, false, source)?;
    }
    if !passed_over.is_empty() {
        let paths = passed_over.iter().map(|part| part.path.display()).join(", ");
        uploads.notes.push(format!("Graded the later upload, not {paths}"));
    }
    if !carried_on.is_empty() {
        uploads.notes.push(format!("Took {} from an earlier attempt", carried_on.join(", ")));
    }
    Ok(())
}

/// Gives `uploads` the time of the last attempt that changed the work. One that brought only a
/// comment, a screenshot or the same files again makes nobody late.
fn date_by_the_work(uploads: &mut Uploads, wanted: &[String], source: &Source) {
    let contents = |part: &Part| source.digest(&[Part::new(&part.path, "file")]).ok();
    let mut arrival = None;
    let mut latest = &uploads.parts;
    for (number, attempt) in uploads.earlier.iter().enumerate() {
        let is_new = |part: &Part| {
            let name = original_name(&part.own_name);
            let mut before = uploads.earlier[number..].iter().flat_map(|it| it.parts.iter().rev());
            let before = before.find(|old| original_name(&old.own_name) == name);
            before.is_none_or(|old| contents(old).is_none() || contents(old) != contents(part))
        };
        let is_graded = |part: &&Part| {
            let is_a_folder = !part.own_name.is_empty() && source.is_folder(&part.path);
            is_a_folder || is_work(&part.own_name, wanted)
        };
        if latest.iter().filter(is_graded).any(is_new) {
            break;
        }
        (arrival, latest) = (Some(attempt.arrival), &attempt.parts);
    }
    if let Some(arrival) = arrival {
        (uploads.time, uploads.late) = (arrival.time, arrival.late);
        uploads.notes.push("The last attempt changed no work, so its time does not count".into());
    }
}
