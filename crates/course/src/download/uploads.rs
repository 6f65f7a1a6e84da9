//! What the reader of each LMS gives back.

#[cfg(test)]
use super::source::Child;
use super::source::Part;
use crate::records::roster::{Arrival, Student, UploadOrder};
use crate::records::time::{Time, Zone};

/// All that one student or group has in the download.
#[derive(Debug, Default)]
pub struct Uploads {
    pub students: Vec<Student>,
    pub late: Option<bool>,
    pub time: Option<Time>,
    /// The latest attempt, with its oldest file first.
    pub parts: Vec<Part>,
    /// The attempts before that one, latest first.
    pub earlier: Vec<Attempt>,
    pub zone: Option<Zone>,
    pub upload_order: Option<UploadOrder>,
    /// What the instructor should know about the choice of files.
    pub notes: Vec<String>,
}

#[derive(Debug)]
pub struct Attempt {
    pub arrival: Arrival,
    pub parts: Vec<Part>,
}

/// What the reader of one LMS makes of the top of a download.
#[derive(Default)]
pub struct Contents {
    pub uploads: Vec<Uploads>,
    /// What belongs to no submission.
    pub left_out: Vec<String>,
}

impl Uploads {
    pub fn new(student: Student, parts: Vec<Part>) -> Uploads {
        Uploads { students: vec![student], parts, ..Uploads::default() }
    }

    /// Takes each attempt's time and files, in any order.
    pub fn of_attempts(student: Student, mut attempts: Vec<(Option<Time>, Vec<Part>)>) -> Uploads {
        attempts.sort_by_key(|(time, _)| time.map(Time::sort_key));
        let (time, parts) = attempts.pop().unwrap_or_default();
        let attempt = |(time, parts)| Attempt { arrival: Arrival { time, late: None }, parts };
        let earlier = attempts.into_iter().rev().map(attempt).collect();
        Uploads { time, earlier, ..Uploads::new(student, parts) }
    }
}

#[cfg(test)]
pub fn children(names: &[&str]) -> Vec<Child> {
    let child = |name: &&str| Child {
        path: name.trim_end_matches('/').into(),
        name: name.trim_end_matches('/').to_owned(),
        is_folder: name.ends_with('/'),
    };
    names.iter().map(child).collect()
}

#[cfg(test)]
impl Contents {
    /// Gives one line each, with the id, the name, the lateness and the files' own names.
    pub fn lines(&self) -> Vec<String> {
        use itertools::Itertools;
        let line = |uploads: &Uploads| {
            let Student { id, name, .. } = &uploads.students[0];
            let late = if uploads.late == Some(true) { "late" } else { "" };
            let files = uploads.parts.iter().map(|part| &part.own_name).join(",");
            format!("{id}|{name}|{late}|{files}")
        };
        self.uploads.iter().map(line).collect()
    }
}
