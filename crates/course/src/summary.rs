//! What a run has to tell the instructor, as plain text.

use std::path::Path;

use itertools::Itertools;

use crate::batch::Batch;
use crate::decisions::mark::Status;
use crate::download::Download;
use crate::publish::gradebook::{self, Filled};
use crate::publish::{Change, FEEDBACK, INDEX, Published};
use crate::publish::{feedback, grades_csv, similarity};
use crate::records::roster::{Lms, Roster};
use crate::text::{count, one_line};

/// Longer lists of names are in full on the class's page.
const NAMES_SHOWN: usize = 20;

pub fn download(download: &Download, roster: &Roster) -> String {
    let found = count(roster.submissions.len(), "submission");
    let mut lines = vec![format!(
        "{}, seed {}: {found} in a {}.",
        roster.title, roster.setup.seed, download.lms
    )];
    lines.extend(list("Not part of any submission", &download.left_out, usize::MAX));
    let noted = roster.submissions.iter().filter(|entry| !entry.notes.is_empty());
    let noted =
        noted.map(|entry| format!("{}: {}", entry.students[0].label(), entry.notes.join(". ")));
    lines.extend(list("Notes on what was handed in", &noted.collect_vec(), NAMES_SHOWN));
    lines.join("\n")
}

pub fn batch(batch: &Batch) -> String {
    let copies = if batch.copies > 0 {
        format!(", {} identical to another", batch.copies)
    } else {
        String::new()
    };
    format!("{} graded now{copies}, {} unchanged.", batch.to_grade(), batch.unchanged)
}

pub fn published(published: &Published, out: &Path) -> String {
    let Published { marks, changes, .. } = published;
    let statuses = marks.iter().map(|mark| mark.status).counts();
    let with = |status| statuses.get(&status).copied().unwrap_or(0);
    let tallies = statuses
        .iter()
        .sorted()
        .rev()
        .map(|(status, number)| format!("{number} {}", <&str>::from(*status)))
        .join(", ");
    let mut lines = vec![String::new(), format!("{}: {tallies}.", count(marks.len(), "student"))];

    let noted = |status| {
        let theirs = marks.iter().filter(|mark| mark.status == status);
        theirs
            .map(|mark| {
                format!(
                    "{}: {}",
                    mark.student.label(),
                    mark.notes.first().map_or("", String::as_str)
                )
            })
            .collect_vec()
    };
    lines.extend(list(
        "No mark, through no fault of theirs; the same command tries again",
        &noted(Status::Error),
        NAMES_SHOWN,
    ));
    lines.extend(list("To recheck", &noted(Status::Recheck), NAMES_SHOWN));
    let held = marks.iter().filter_map(|it| Some((it.student.label(), it.needs_a_look?)));
    let held = held.map(|(student, why)| format!("{student}: {why}")).collect_vec();
    lines.extend(list("Kept out of the gradebook until you have looked", &held, NAMES_SHOWN));
    match changes {
        Some(changes) if changes.is_empty() => lines.push("No mark moved.".to_owned()),
        Some(changes) => lines.extend(list(
            "Marks that moved",
            &changes.iter().map(change).collect_vec(),
            usize::MAX,
        )),
        None => {}
    }

    let mut files = vec![
        (INDEX, "the class at a glance"),
        (grades_csv::NAME, "every mark"),
        (FEEDBACK, "pages to hand back"),
    ];
    if let Some(Ok(filled)) = &published.gradebook {
        lines.extend(gradebook(filled));
        files.push((gradebook::NAME, "ready to import"));
    }
    if published.withholds_no_submission {
        let held = "Nobody gets the mark for no submission until every submission has its row.";
        lines.push(held.to_owned());
    }
    if let Some(packed) = &published.feedback {
        let heading = format!("Not in {}, so hand their pages back yourself", feedback::NAME);
        lines.extend(list(&heading, &packed.left_out, usize::MAX));
        let purpose = match published.lms {
            Lms::Canvas => "for Re-Upload Submissions; each upload adds a comment",
            _ => "for Upload multiple feedback files in a zip, after the worksheet",
        };
        files.push((feedback::NAME, purpose));
    }
    let same = format!(
        "{} of submissions that are the same, for staff only",
        count(published.similarity.groups, "group")
    );
    files.extend((published.similarity.groups > 0).then_some((similarity::PAGE, same.as_str())));
    files.extend(published.similarity.has_code.then_some((similarity::CODE, "for Dolos or JPlag")));
    lines.extend(late_work(published));
    lines.push(String::new());
    let files = files
        .into_iter()
        .map(|(name, purpose)| (out.join(name).display().to_string(), purpose))
        .collect_vec();
    let width = files.iter().map(|(path, _)| path.chars().count()).max().unwrap_or(0);
    lines.extend(files.iter().map(|(path, purpose)| format!("  {path:width$}  {purpose}")));

    let waiting = [
        (published.index.overview.messages.len(), "message", "to read"),
        (with(Status::NeedsPoints), "student", "to give points to"),
        (with(Status::Recheck), "student", "to recheck"),
        (marks.iter().filter_map(|mark| mark.needs_a_look).count(), "student", "to look at"),
    ];
    let waiting = waiting
        .iter()
        .filter(|(number, ..)| *number > 0)
        .map(|(number, noun, what)| format!("{} {what}", count(*number, noun)))
        .join(", ");
    if !waiting.is_empty() {
        let folder = out.to_string_lossy();
        lines.push(format!(
            "\nWaiting for you: {waiting}. Run: grader review {} --web",
            shlex::try_quote(&folder).unwrap_or_default()
        ));
    }
    lines.extend(published.index.alarm.iter().map(|alarm| format!("\nWarning: {alarm}")));
    lines.join("\n")
}

/// Says how many marks lateness lowered, and whether the LMS would lower them again.
fn late_work(published: &Published) -> Option<String> {
    let lowered = published.marks.iter().filter(|mark| mark.late_deduction.is_some()).count();
    let filled = published.gradebook.as_ref().and_then(|filled| filled.as_ref().ok());
    let again = match filled.map_or(published.lms, |filled| filled.lms) {
        Lms::Canvas => {
            " Canvas will deduct again if the course has a late policy. Turn that off in the \
             Gradebook's settings, or use --late-penalty 0 here."
        }
        Lms::Moodle => {
            " Moodle 5.0 and later will deduct again if the assignment has Grade penalties set to \
             Yes. Turn that off, or use --late-penalty 0 here."
        }
        Lms::Blackboard | Lms::Brightspace => " Check that your LMS is not set to deduct again.",
        Lms::Gradescope | Lms::Folders => "",
    };
    (lowered > 0).then(|| format!("The late policy lowered {}.{again}", count(lowered, "mark")))
}

fn gradebook(filled: &Filled) -> Vec<String> {
    let mut lines = vec![format!(
        "{} went into {:?} of {}.",
        count(filled.count, "mark"),
        filled.column,
        filled.source
    )];
    lines.extend(
        filled.lists.iter().flat_map(|people| list(people.heading, &people.names, NAMES_SHOWN)),
    );
    if filled.comments > 0 {
        let comments = count(filled.comments, "feedback comment");
        lines.push(format!("{comments} went in too, after any that were there."));
    }
    if filled.lms == Lms::Moodle {
        lines.push(format!(
            "Import the worksheet before you upload {}, or Moodle will skip every row.",
            feedback::NAME
        ));
        lines.push(
            "If you have imported this worksheet before, tick \"Allow updating records that have \
             been modified more recently in Moodle than in the spreadsheet\", or Moodle will skip \
             those rows. That also overwrites what was entered in Moodle since."
                .to_owned(),
        );
    }
    if filled.is_tab_separated {
        lines.push("The file is separated by tabs, so choose Tab when you import it.".to_owned());
    }
    lines
}

fn change(change: &Change) -> String {
    let shown = |score: &Option<f64>| score.map_or("no mark".to_owned(), |score| score.to_string());
    match change {
        Change::Moved { student, from, to } => {
            format!("{student}: {} -> {}", shown(from), shown(to))
        }
        Change::Added { student } => format!("{student}: new"),
        Change::Gone { id } => format!("{id}: no longer in the download"),
    }
}

fn list(heading: &str, items: &[String], most: usize) -> Vec<String> {
    if items.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![format!("{heading} ({}):", items.len())];
    lines.extend(items.iter().take(most).map(|item| format!("  - {}", one_line(item))));
    if items.len() > most {
        lines.push(format!("  and {} more, listed in {INDEX} or grades.csv", items.len() - most));
    }
    lines
}
