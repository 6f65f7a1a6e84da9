//! Gives a submission to the partners that the rulings name.

use itertools::Itertools;

use super::file::{NAME, RulingsFile};
use super::ruling::Ruling;
use crate::records::roster::{Roster, Student};

/// Lists that share a student are one group, in whatever order they stand.
pub fn groups(file: &RulingsFile) -> Vec<Vec<String>> {
    let mut groups: Vec<Vec<String>> = Vec::new();
    for ruling in file.rulings() {
        let Ruling::Partners(ids) = ruling else { continue };
        let joined = groups.extract_if(.., |group| group.iter().any(|id| ids.contains(id)));
        let group = joined.flatten().chain(ids.iter().cloned()).unique().collect();
        groups.push(group);
    }
    groups
}

/// Returns a warning for each group that has no one submission to share.
pub fn join(roster: &mut Roster, file: &RulingsFile) -> Vec<String> {
    groups(file).iter().filter_map(|ids| join_one(roster, ids)).collect()
}

fn join_one(roster: &mut Roster, ids: &[String]) -> Option<String> {
    let theirs = roster.submissions.iter_mut().filter(|it| ids.iter().any(|id| it.is_by(id)));
    match theirs.exactly_one() {
        Ok(submission) => {
            for id in ids {
                if !submission.is_by(id) {
                    submission.students.push(Student::new(id, ""));
                }
            }
            None
        }
        Err(theirs) => Some(format!(
            "{NAME} names the partners {}, who have {} submissions between them, not one. No mark is shared.",
            ids.join(", "),
            theirs.count()
        )),
    }
}
