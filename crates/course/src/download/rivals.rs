//! Chooses among uploads that stand for one file, such as `game.py`, `game (1).py` and a zip.

use std::io::{self, Read};
use std::path::Path;

use anyhow::Result;
use itertools::Itertools;

use super::source::{Part, Source};
use super::uploads::Uploads;
use crate::records::roster::UploadOrder;
use engine::submission::{self, copy_number, is_archive, original_name};

/// Files whose dates are closer than this may have been copied or unzipped together.
const CLEARLY_LATER_SECONDS: i64 = 60;
const LONGEST_PROGRAM: u64 = 1 << 20;

/// Whether a file of this name is a program, or may hold one. Of data files, `level-1.txt` and
/// `level-2.txt` may both be meant.
pub fn is_work(name: &str, wanted: &[String]) -> bool {
    let name = original_name(name);
    let main_ending = wanted.first().map(|main| Path::new(main).extension());
    is_archive(&name)
        || main_ending == Some(Path::new(&name).extension())
        || wanted.iter().any(|wanted| original_name(wanted) == name)
}

/// Of `game.py` and a later `game-1.py`, removes the first. `parts` are in the order of upload.
pub fn drop_renamed_copies(parts: &mut Vec<Part>, wanted: &[String]) -> Vec<Part> {
    let is_replaced = |(place, part): &(usize, &Part)| {
        let name = identity(part, wanted);
        name.is_some() && parts[place + 1..].iter().any(|later| identity(later, wanted) == name)
    };
    let dropped = parts.iter().enumerate().filter(is_replaced).map(|it| it.1.clone()).collect_vec();
    parts.retain(|part| !dropped.contains(part));
    dropped
}

/// Leaves one upload for each file. `is_in_order` says that the LMS gave the order of the parts.
pub fn keep_newest(
    uploads: &mut Uploads,
    wanted: &[String],
    is_in_order: bool,
    source: &Source,
) -> Result<()> {
    let mut files = files_at_the_top(uploads, source);
    for name in contested_names(&files, wanted) {
        let versions = versions_of(&name, &files, wanted, source)?;
        if versions.iter().map(|version| &version.text).all_equal() {
            continue;
        }
        let versions = versions.into_iter().map(|version| version.part).collect_vec();
        let (newest, order) = match versions.last() {
            Some(last) if is_in_order => (*last, None),
            _ => newest_of(&versions, source),
        };
        let older = versions.iter().copied().filter(|part| *part != newest).collect_vec();
        let names = older.iter().map(|part| &part.own_name).join(", ");
        uploads.notes.push(match order {
            Some(UploadOrder::Guessed) => format!("Graded {}, not {names}", newest.own_name),
            _ => format!("Graded the later {}, not {names}", newest.own_name),
        });
        uploads.upload_order = uploads.upload_order.max(order);
        // A loose file wins over an archive anyway, and the archive may hold the other files.
        let is_in_the_way =
            |part: &&Part| !is_archive(&part.own_name) || is_archive(&newest.own_name);
        let dropped = older.into_iter().filter(is_in_the_way).cloned().collect_vec();
        files.retain(|file| !dropped.contains(file));
        uploads.parts.retain(|part| !dropped.contains(part));
        for part in &mut uploads.parts {
            let inside = dropped.iter().filter(|file| file.path.starts_with(&part.path));
            part.without.extend(inside.map(|file| file.path.clone()));
        }
    }
    Ok(())
}

/// Notes a program that came after the main file and that this does not name. A student who
/// replaces `game.py` with `final.py` leaves both where one download is unzipped over another.
pub fn notice_a_later_program(uploads: &mut Uploads, wanted: &[String], source: &Source) {
    let files = files_at_the_top(uploads, source);
    let is_called = |file: &Part, name: &str| original_name(&file.own_name) == original_name(name);
    let main = wanted.first().and_then(|main| files.iter().find(|file| is_called(file, main)));
    let Some(main) = main else { return };
    let is_later = |file: &&Part| {
        let dates = source.date(&file.path).zip(source.date(&main.path));
        dates.is_some_and(|(date, of_main)| date - of_main > CLEARLY_LATER_SECONDS)
    };
    let is_unused = |file: &&Part| {
        let stem = Path::new(&file.own_name).file_stem().unwrap_or_default().to_string_lossy();
        let text = source.read(&main.path, |it| Ok(io::read_to_string(it.take(LONGEST_PROGRAM))?));
        !text.is_ok_and(|text| text.contains(&*stem))
    };
    let programs = files.iter().filter(|file| {
        is_work(&file.own_name, wanted)
            && !is_archive(&file.own_name)
            && !wanted.iter().any(|name| is_called(file, name))
    });
    if let Some(later) = programs.filter(is_later).find(is_unused) {
        uploads.notes.push(format!("Graded {}, though {} is newer", main.own_name, later.own_name));
        uploads.upload_order = uploads.upload_order.max(Some(UploadOrder::OtherProgramLater));
    }
}

/// The files that were uploaded one by one, without those that newer ones have replaced.
fn files_at_the_top(uploads: &Uploads, source: &Source) -> Vec<Part> {
    let mut files = Vec::new();
    for part in &uploads.parts {
        if !source.is_folder(&part.path) {
            files.push(part.clone());
        } else if part.own_name.is_empty() {
            // A folder that cannot be read is reported when its turn comes to be graded.
            let children = source.children(&part.path).unwrap_or_default();
            let kept =
                children.iter().filter(|it| !it.is_folder && !part.without.contains(&it.path));
            files.extend(kept.map(|it| it.named(&it.name)));
        }
    }
    files
}

/// The name that all copies of this file share, unless copies of it may each be meant.
fn identity(part: &Part, wanted: &[String]) -> Option<String> {
    let name = original_name(&part.own_name);
    // A lab may itself ask for `part-1.py` and `part-2.py`.
    let is_asked_for = wanted.contains(&part.own_name)
        && wanted.iter().filter(|wanted| original_name(wanted) == name).count() > 1;
    (is_work(&name, wanted) && !is_asked_for).then_some(name)
}

/// The lab's files, and each helper that may have a copy beside it.
fn contested_names(files: &[Part], wanted: &[String]) -> Vec<String> {
    let helpers = files
        .iter()
        .map(|file| &file.own_name)
        .filter(|name| is_work(name, wanted) && !is_archive(name) && submission::is_as_named(name));
    wanted.iter().chain(helpers).unique_by(|name| original_name(name)).cloned().collect()
}

struct Version<'a> {
    part: &'a Part,
    text: Vec<u8>,
}

/// The uploads that hold the file `name`, if more than one may.
fn versions_of<'a>(
    name: &str,
    files: &'a [Part],
    wanted: &[String],
    source: &Source,
) -> Result<Vec<Version<'a>>> {
    let is_wanted = wanted.iter().any(|wanted| wanted == name);
    let may_hold = |file: &&Part| {
        identity(file, wanted) == Some(original_name(name))
            || is_wanted && is_archive(&file.own_name)
    };
    let holders = files.iter().filter(may_hold).collect_vec();
    if holders.len() < 2 {
        return Ok(Vec::new());
    }
    let read = |path: &Path| Ok(submission::unpack(path).ok().and_then(|it| it.text_of(name)));
    let mut versions = Vec::new();
    for part in holders {
        let text = source.with_files(std::slice::from_ref(part), read)?;
        versions.extend(text.map(|text| Version { part, text }));
    }
    Ok(versions)
}

fn newest_of<'a>(versions: &[&'a Part], source: &Source) -> (&'a Part, Option<UploadOrder>) {
    let dates: Option<Vec<i64>> = versions.iter().map(|part| source.date(&part.path)).collect();
    let by_date = dates.into_iter().flatten().zip(versions).sorted_by_key(|(date, _)| -date);
    if let Some(((last, newest), (before, _))) = by_date.into_iter().next_tuple()
        && last - before > CLEARLY_LATER_SECONDS
    {
        return (newest, Some(UploadOrder::ByFileDates));
    }
    let likeliest = versions.iter().max_by_key(|Part { own_name: name, .. }| {
        (!is_archive(name), copy_number(name), submission::is_as_named(name))
    });
    (likeliest.unwrap_or(&versions[0]), Some(UploadOrder::Guessed))
}
