//! Moodle writes `<name>_<participant id>_assignsubmission_file` as a folder or in front of each
//! file. A group has its own name and id there, and those in no group share a name with no id.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex::Regex;

use super::source::Child;
use super::uploads::{Contents, Uploads};
use crate::records::roster::Student;

static ENTRY: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?s)(.*?)(_[0-9]+|)_assignsubmission_([a-z]+)_?(.*)$")
        .expect("the pattern is valid")
});

struct Entry<'a> {
    child: &'a Child,
    name: &'a str,
    id: &'a str,
    is_upload: bool,
    own_name: &'a str,
}

pub fn is_entry(child: &Child) -> bool {
    entry(child).is_some()
}

pub fn read(children: &[Child]) -> Contents {
    let mut contents = Contents::default();
    let mut by_id: BTreeMap<&str, Vec<Entry>> = BTreeMap::new();
    for child in children {
        match entry(child) {
            Some(entry) => by_id.entry(entry.id).or_default().push(entry),
            None => contents.left_out.push(child.name.clone()),
        }
    }
    for (id, mut entries) in by_id {
        // Online text alone still earns a row, which will say that the files are missing.
        if entries.iter().any(|entry| entry.is_upload) {
            entries.retain(|entry| entry.is_upload);
        }
        let parts = entries.iter().map(|entry| entry.child.named(entry.own_name)).collect();
        contents.uploads.push(Uploads::new(Student::new(id, entries[0].name), parts));
    }
    contents
}

/// Moodle takes feedback under the prefix that it gave the download, in the same form.
pub fn feedback_names(uploads: &Uploads) -> Vec<String> {
    let (student, part) = (&uploads.students[0], &uploads.parts[0]);
    let in_download = part.path.file_name().unwrap_or_default().to_string_lossy();
    let prefix = in_download.strip_suffix(&part.own_name).unwrap_or_default();
    let separator = if part.own_name.is_empty() { "/" } else { "" };
    // Moodle passes over a name that starts like a hidden file's, and one without an id.
    let name = format!("{}{separator}feedback.html", prefix.trim_start_matches(['.', '~']));
    Vec::from_iter((student.id != student.name).then_some(name))
}

fn entry(child: &Child) -> Option<Entry<'_>> {
    let (_, [name, id, plugin, own_name]) = ENTRY.captures(&child.name)?.extract();
    let id = id.strip_prefix('_').unwrap_or(name);
    let is_usable = !id.is_empty()
        && !matches!(own_name, "." | "..")
        && (child.is_folder || !own_name.is_empty());
    is_usable.then_some(Entry { child, name, id, is_upload: plugin == "file", own_name })
}

#[cfg(test)]
mod tests {
    use super::super::uploads::children;

    #[test]
    fn folders_and_flat_files_are_read() {
        let contents = super::read(&children(&[
            "Default group_assignsubmission_file/",
            "Student A_11_assignsubmission_file/",
            "Student A_11_assignsubmission_onlinetext/",
            "Student B_12_assignsubmission_file_/",
            "Student C_13_assignsubmission_file_design_game.py",
            "Student C_13_assignsubmission_file_game.py",
            "Student D_14_assignsubmission_onlinetext_onlinetext.html",
        ]));
        assert_eq!(
            contents.lines(),
            [
                "11|Student A||",
                "12|Student B||",
                "13|Student C||design_game.py,game.py",
                "14|Student D||onlinetext.html",
                "Default group|Default group||"
            ]
        );
    }
}
