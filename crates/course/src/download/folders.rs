//! Without an LMS, each student has one folder, archive or source file, named by their id.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use super::source::Child;
use super::uploads::{Contents, Uploads};
use crate::records::roster::Student;
use engine::submission::original_name;

/// Kinds that we cannot open are here too, so that their owners get a row that says so.
const ARCHIVES: [&str; 8] =
    [".zip", ".tar.gz", ".tgz", ".tar", ".tar.bz2", ".tar.xz", ".7z", ".rar"];
const SOURCES: [&str; 5] = [".py", ".java", ".c", ".cpp", ".rs"];
/// With more source files than this beside the lab's own, a folder is taken for a class.
const MOST_HELPERS: usize = 1;

pub fn is_submission(child: &Child) -> bool {
    id(child).is_some()
}

/// Whether this is what a wrapping folder would hold, rather than one student's own files.
pub fn is_a_class(children: &[Child]) -> bool {
    let is_source = |child: &Child| !child.is_folder && stem(&child.name, &SOURCES).is_some();
    !children.iter().any(is_source)
        && children.iter().filter(|child| is_submission(child)).count() > 1
}

pub fn read(children: &[Child]) -> Contents {
    let uses = children.iter().filter_map(id).counts();
    let mut contents = Contents::default();
    for child in children {
        let Some(id) = id(child) else {
            contents.left_out.push(child.name.clone());
            continue;
        };
        let id = if uses[id] == 1 { id } else { &child.name };
        let part = child.named(if child.is_folder { "" } else { &child.name });
        contents.uploads.push(Uploads::new(Student::new(id, id), vec![part]));
    }
    contents
}

/// A source file that is named for its student is graded as the lab's main file.
pub fn name_loose_files(
    all: &mut Vec<Uploads>,
    left_out: &mut Vec<String>,
    wanted: &[String],
) -> Result<()> {
    let Some(main) = wanted.first() else {
        return Ok(());
    };
    let own_name = |uploads: &Uploads| uploads.parts[0].own_name.clone();
    // A file with the lab's own name is nobody's. It is the solution, or the folder is one student's.
    let unnamed = all.extract_if(.., |uploads| wanted.contains(&own_name(uploads))).collect_vec();
    let has_only_files = all.iter().all(|uploads| stem(&own_name(uploads), &SOURCES).is_some());
    if let Some(first) = unnamed.first() {
        ensure!(
            !has_only_files || all.len() > MOST_HELPERS,
            "this looks like one submission, since {} lies at its top. Grade it with \
             `grader check`, or give each student a folder",
            own_name(first)
        );
    }
    left_out.extend(unnamed.iter().map(own_name));

    for uploads in all {
        let name = own_name(uploads);
        let ends_with = |wanted: &String| {
            original_name(&name).ends_with(&format!("_{}", original_name(wanted)))
        };
        if let Some(other) = wanted[1..].iter().find(|it| ends_with(it)) {
            bail!(
                "{name:?} looks like one student's {other}, lying loose beside their other files. \
                 Give each student a folder named by their id"
            );
        }
        let is_same_language = Path::new(&name).extension().zip(Path::new(main).extension());
        if is_same_language.is_some_and(|(theirs, ours)| theirs.eq_ignore_ascii_case(ours))
            && original_name(&name) != original_name(main)
        {
            uploads.parts[0].own_name.clone_from(main);
        }
    }
    Ok(())
}

fn id(child: &Child) -> Option<&str> {
    if child.is_folder {
        return Some(&child.name);
    }
    stem(&child.name, &ARCHIVES).or_else(|| stem(&child.name, &SOURCES))
}

fn stem<'a>(name: &'a str, endings: &[&str]) -> Option<&'a str> {
    endings.iter().find_map(|ending| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
        end.eq_ignore_ascii_case(ending).then_some(stem)
    })
}

#[cfg(test)]
mod tests {
    use super::super::uploads::children;

    #[test]
    fn ids_are_names_and_never_collide() {
        let contents =
            super::read(&children(&["007/", "a/", "a.zip", "b.TAR.GZ", "é.py", "notes.txt"]));
        assert_eq!(
            contents.lines(),
            ["007|007||", "a|a||", "a.zip|a.zip||a.zip", "b|b||b.TAR.GZ", "é|é||é.py"]
        );
        assert_eq!(contents.left_out, ["notes.txt"]);
    }
}
