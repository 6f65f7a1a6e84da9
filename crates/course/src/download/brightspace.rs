//! Brightspace names a folder `<user id>-<number> - <name> - <time>` for each attempt, or puts
//! that in front of each file. Some sites add a student number before the name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Result, bail};
use itertools::Itertools;
use regex::Regex;

use super::source::{Child, Part, Source};
use super::uploads::{Contents, Uploads};
use crate::records::roster::Student;
use crate::records::time::Time;

/// Brightspace's own list of the submissions.
const INDEX: &str = "index.html";

struct FileName<'a> {
    child: &'a Child,
    id: &'a str,
    student_number: Option<&'a str>,
    name: &'a str,
    time: &'a str,
    /// It is empty for a folder.
    own_name: &'a str,
}

pub fn is_entry(child: &Child) -> bool {
    file_name(child).is_some()
}

/// How many students the names are for.
pub fn owners(children: &[Child]) -> usize {
    children.iter().filter_map(file_name).map(|file| file.id).unique().count()
}

pub fn read(children: &[Child], source: &Source) -> Result<Contents> {
    let mut contents = Contents::default();
    let mut by_id: BTreeMap<&str, Vec<FileName>> = BTreeMap::new();
    for child in children.iter().filter(|child| child.name != INDEX) {
        match file_name(child) {
            Some(file) => by_id.entry(file.id).or_default().push(file),
            None => contents.left_out.push(child.name.clone()),
        }
    }
    for (id, files) in by_id {
        let first = &files[0];
        let names = |other: &FileName| format!("{:?} and {:?}", first.child.name, other.child.name);
        if let Some(other) = files.iter().find(|file| file.name != first.name) {
            bail!(
                "{} give one Brightspace id to two names, so it is not a student's",
                names(other)
            );
        }
        if let Some(other) = files.iter().find(|file| file.time != first.time)
            && files.iter().any(|file| time(file.time).is_none())
        {
            bail!(
                "cannot tell which of {} came later. Remove the earlier, or download the \
                 assignment with Brightspace set to English",
                names(other)
            );
        }
        let mut attempts: BTreeMap<&str, Vec<Part>> = BTreeMap::new();
        for file in &files {
            attempts.entry(file.time).or_default().extend(parts(file, source)?);
        }
        let attempts = attempts.into_iter().map(|(text, parts)| (time(text), parts)).collect();
        let number = first.student_number.map(str::to_owned);
        let student = Student { number, ..Student::new(id, first.name) };
        contents.uploads.push(Uploads::of_attempts(student, attempts));
    }
    Ok(contents)
}

/// A folder's files are taken one by one, since a later attempt may replace only some of them.
fn parts(file: &FileName, source: &Source) -> Result<Vec<Part>> {
    let inside = if file.child.is_folder { source.children(&file.child.path)? } else { Vec::new() };
    if inside.is_empty() {
        return Ok(vec![file.child.named(file.own_name)]);
    }
    Ok(inside.iter().map(|child| child.named(&child.name)).collect_vec())
}

fn file_name(child: &Child) -> Option<FileName<'_>> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        let day = r"\p{L}+\.? [0-9]{1,2}|[0-9]{1,2}\.? (?:de )?\p{L}+\.?(?: de)?";
        let time = format!(r"(?:{day}),? [0-9]{{4}}[^-]*?");
        let who = r"(?:([^ ]+) - )?(.+?)";
        Regex::new(&format!(r"^(?s)([0-9]+)-[0-9]+ - {who} ?- ({time})(?: - (.*[^.].*))?$"))
            .expect("the pattern is valid")
    });
    let fields = FORM.captures(&child.name)?;
    let field = |index| fields.get(index).map(|field| field.as_str());
    let own_name = field(5).or(child.is_folder.then_some(""))?;
    let (id, student_number, name, time) = (field(1)?, field(2), field(3)?, field(4)?);
    Some(FileName { child, id, student_number, name, time, own_name })
}

/// A file name cannot hold a colon, so 9:26 is written `926` or `9_26`.
fn time(text: &str) -> Option<Time> {
    static FORM: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(.+ [0-9]{4}),? ([0-9]{1,2})[:_.]?([0-9]{2})\s?([AaPp][Mm]|)$")
            .expect("the pattern is valid")
    });
    let (_, [day, hour, minute, half]) = FORM.captures(text)?.extract();
    let day = day.replace([',', '.'], "").replace("Sept ", "Sep ");
    let clock = if half.is_empty() { "%H:%M" } else { "%I:%M%p" };
    let formats = ["%b %d", "%B %d", "%d %b", "%d %B"].map(|day| format!("{day} %Y {clock}"));
    Time::local(&format!("{day} {hour}:{minute}{half}"), &formats.each_ref().map(String::as_str))
}

#[cfg(test)]
mod tests {
    use super::super::uploads::children;

    #[test]
    fn every_known_form_of_name_is_read() {
        let names = children(&[
            "1-50 - Student A-B - Oct 10, 2025 1022 AM/",
            "2-50 - N0123 - Student B- 3 October, 2025 926 PM - game - Copy.py",
            "3-50 - Student C - Sept 4, 2025 12_05 AM - game.py",
            "4-50 - Student D - 4 May 2025 1705/",
            "5-50 - Student E - 4 mai 2025 17h05/",
        ]);
        let read = names.iter().map(|child| {
            let file = super::file_name(child).unwrap();
            let time = super::time(file.time).map(String::from).unwrap_or_default();
            [file.student_number.unwrap_or(""), file.name, &time, file.own_name].join("|")
        });
        assert_eq!(
            read.collect::<Vec<_>>(),
            [
                "|Student A-B|2025-10-10 10:22:00|",
                "N0123|Student B|2025-10-03 21:26:00|game - Copy.py",
                "|Student C|2025-09-04 00:05:00|game.py",
                "|Student D|2025-05-04 17:05:00|",
                "|Student E||",
            ]
        );
    }
}
