//! The kinds of entry in `rulings.yaml`.
//!
//! A student sees every `comment` and never a `reason`. A `submission` is the version of the
//! student's work that the person saw.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use crate::decisions::late::{Extension, LatePolicy, NoSubmission};
use crate::text::one_line;
use engine::patch::Edit;

/// No lab is worth as much, and sums of such numbers are still exact to the hundredth.
const MOST_POINTS: f64 = 1e6;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ruling {
    Message(Message),
    Cause(CauseRuling),
    Rubric(RubricItem),
    Apply(AppliedItem),
    Comment(Comment),
    Case(CaseRuling),
    Points(Points),
    Adjust(Adjustment),
    Fix(AcceptedFix),
    Override(Override),
    Done(Done),
    Partners(Vec<String>),
    LatePolicy(LatePolicy),
    Extension(Extension),
    NoSubmission(NoSubmission),
}

/// Says whether these words are right, for everyone whose program printed them. It holds wherever
/// the grader asks this `question` about them, or else in one `case`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Message {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub question: Option<String>,
    pub quote: String,
    pub verdict: Decision,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Decision {
    Pass,
    Fail,
}

/// Speaks to everyone who lost points to one cause, and may give some of them back.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CauseRuling {
    pub cause: String,
    pub comment: String,
    #[serde(default)]
    pub percent_back: f64,
}

/// A comment with points, which is written once and applied to many students.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RubricItem {
    pub id: String,
    pub comment: String,
    #[serde(default)]
    pub points: f64,
    /// The digit that applies it on the marking page.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<u8>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub above_maximum: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AppliedItem {
    pub student: String,
    pub item: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Is about one line of code, or about the whole submission.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Comment {
    pub student: String,
    pub comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Sets what one case earns for one submission.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseRuling {
    pub student: String,
    pub case: String,
    pub points: f64,
    pub comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Marks something that the lab leaves to a person.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub student: String,
    pub item: String,
    pub points: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Moves a mark up or down.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Adjustment {
    pub student: String,
    pub points: f64,
    pub comment: String,
    #[serde(default, skip_serializing_if = "is_false")]
    pub above_maximum: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Takes what the cases give a corrected copy, less a deduction.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AcceptedFix {
    pub student: String,
    pub deduction: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    pub edits: Vec<Edit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

/// Replaces one student's whole mark. Unlike the others, it is not shared by partners.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Override {
    pub student: String,
    pub score: f64,
    pub reason: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comment: Option<String>,
    #[serde(default, skip_serializing_if = "is_false")]
    pub above_maximum: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
    /// What the cases earned when the person looked, as earlier releases wrote it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub case_score: Option<f64>,
}

/// Says that a person has finished with a submission.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Done {
    pub student: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

impl Ruling {
    /// For a ruling on one student's work, that student and the version that was seen.
    pub fn on_work_of(&self) -> Option<(&str, Option<&str>)> {
        match self {
            Ruling::Apply(AppliedItem { student, submission, .. })
            | Ruling::Comment(Comment { student, submission, .. })
            | Ruling::Case(CaseRuling { student, submission, .. })
            | Ruling::Points(Points { student, submission, .. })
            | Ruling::Adjust(Adjustment { student, submission, .. })
            | Ruling::Fix(AcceptedFix { student, submission, .. })
            | Ruling::Override(Override { student, submission, .. })
            | Ruling::Done(Done { student, submission }) => Some((student, submission.as_deref())),
            Ruling::Message(_)
            | Ruling::Cause(_)
            | Ruling::Rubric(_)
            | Ruling::Partners(_)
            | Ruling::LatePolicy(_)
            | Ruling::Extension(_)
            | Ruling::NoSubmission(_) => None,
        }
    }

    /// The one student whom it is about.
    pub fn student(&self) -> Option<&str> {
        match self {
            Ruling::Extension(extension) => Some(&extension.student),
            _ => self.on_work_of().map(|(student, _)| student),
        }
    }

    /// Whether this ruling takes the place of an earlier one on the same submission.
    pub fn replaces(&self, earlier: &Ruling) -> bool {
        match (self, earlier) {
            (Ruling::Apply(new), Ruling::Apply(old)) => {
                (&new.item, &new.file, new.line) == (&old.item, &old.file, old.line)
            }
            (Ruling::Comment(new), Ruling::Comment(old)) => new == old,
            (Ruling::Cause(new), Ruling::Cause(old)) => new.cause == old.cause,
            (Ruling::Message(new), Ruling::Message(old)) => {
                (&new.case, &new.question) == (&old.case, &old.question)
                    && one_line(&new.quote) == one_line(&old.quote)
            }
            (Ruling::Case(new), Ruling::Case(old)) => new.case == old.case,
            (Ruling::Points(new), Ruling::Points(old)) => new.item == old.item,
            (Ruling::Override(new), Ruling::Override(old)) => new.student == old.student,
            (Ruling::Fix(_), Ruling::Fix(_)) | (Ruling::Done(_), Ruling::Done(_)) => true,
            _ => false,
        }
    }

    /// The same ruling, confirmed for this version of the work. If that `is_new`, its lines may
    /// have moved, so a comment loses its line and a fix is dropped.
    pub fn renewed(&self, version: &str, is_new: bool) -> Option<Ruling> {
        let submission = Some(version.to_owned());
        let (file, line) = (None, None);
        Some(match self.clone() {
            Ruling::Override(old) => {
                Ruling::Override(Override { submission, case_score: None, ..old })
            }
            same if !is_new => same,
            Ruling::Apply(old) => Ruling::Apply(AppliedItem { submission, file, line, ..old }),
            Ruling::Comment(old) => Ruling::Comment(Comment { submission, file, line, ..old }),
            Ruling::Case(old) => Ruling::Case(CaseRuling { submission, ..old }),
            Ruling::Points(old) => Ruling::Points(Points { submission, ..old }),
            Ruling::Adjust(old) => Ruling::Adjust(Adjustment { submission, ..old }),
            _ => return None,
        })
    }

    /// Finds the mistakes that can be seen without knowing the class.
    pub fn check(&self) -> Result<()> {
        match self {
            Ruling::Message(message) => ensure!(
                message.case.is_some() != message.question.is_some(),
                "a ruling on a message needs either a `question` or a `case`"
            ),
            Ruling::Cause(CauseRuling { comment, percent_back, .. }) => {
                check_comment(comment)?;
                ensure!(
                    (0.0..=100.0).contains(percent_back),
                    "`percent_back` must be from 0 to 100, not {percent_back}"
                );
            }
            Ruling::Rubric(item) => {
                check_comment(&item.comment)?;
                check_signed(item.points)?;
                ensure!(item.key.is_none_or(|key| key < 10), "`key` must be one digit");
            }
            Ruling::Apply(applied) => check_place(applied.file.as_ref(), applied.line)?,
            Ruling::Comment(comment) => {
                check_comment(&comment.comment)?;
                check_place(comment.file.as_ref(), comment.line)?;
            }
            Ruling::Case(case) => check_points(case.points).and(check_comment(&case.comment))?,
            Ruling::Points(points) => check_points(points.points)?,
            Ruling::Adjust(it) => check_signed(it.points).and(check_comment(&it.comment))?,
            Ruling::Fix(fix) => {
                check_points(fix.deduction)?;
                ensure!(!fix.edits.is_empty(), "a fix needs at least one edit");
            }
            Ruling::Override(set) => {
                check_points(set.score)?;
                ensure!(!set.reason.trim().is_empty(), "an override needs a reason");
            }
            Ruling::Partners(ids) => ensure!(ids.len() > 1, "name two partners or more"),
            Ruling::NoSubmission(mark) => check_points(mark.score)?,
            Ruling::Done(_) | Ruling::LatePolicy(_) | Ruling::Extension(_) => {}
        }
        Ok(())
    }
}

fn check_points(points: f64) -> Result<()> {
    ensure!(points >= 0.0, "points must be 0 or more, not {points:?}");
    check_signed(points)
}

fn check_signed(points: f64) -> Result<()> {
    ensure!(points.abs() <= MOST_POINTS, "points must be a number up to a million, not {points:?}");
    Ok(())
}

fn check_comment(comment: &str) -> Result<()> {
    ensure!(!comment.trim().is_empty(), "this needs a comment, so that the student knows why");
    Ok(())
}

fn check_place(file: Option<&String>, line: Option<u32>) -> Result<()> {
    ensure!(file.is_some() == line.is_some(), "give both a `file` and a `line`, or neither");
    ensure!(line != Some(0), "lines count from 1");
    Ok(())
}
