//! A student's mark: the stored result with the rulings laid over it.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::breakdown::{Breakdown, Kind, Row, cause_of, first_failures, total};
use super::hold;
use super::late::LateDeduction;
use super::regrade;
use super::rulings::{Change, Done, Entry, Override, Ruling, Rulings};
use crate::records::roster::{Absent, Roster, RosterEntry, Student};
use crate::records::store::{SavedResult, Store};
use engine::judge::source::FILE_MISSING;
use engine::result::{CaseResult, Grade, NOT_ENTERED, NOT_OPENED, Verdict, Visibility, round};

pub const FIXED: &str = "Graded with a fix";

/// Where several apply, the first is given.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Status {
    Error,
    Recheck,
    Overridden,
    NoSubmission,
    NeedsPoints,
    Unreadable,
    MissingFiles,
    Review,
    Graded,
}

#[derive(Debug, Clone, Serialize)]
pub struct Mark {
    pub student: Student,
    pub partners: Vec<String>,
    pub origin: String,
    pub late: Option<bool>,
    /// It has been taken from `score` already. An override replaces it too.
    pub late_deduction: Option<LateDeduction>,
    pub status: Status,
    /// `None` when we failed to grade, which is never a zero.
    pub score: Option<f64>,
    pub max_score: Option<f64>,
    /// From the cases alone, after rulings on their messages.
    pub case_score: Option<f64>,
    /// What a person's other rulings have added to that, if they have made any.
    pub hand_score: Option<f64>,
    /// Points that the lab leaves to a person, and that nobody has given yet.
    pub awaited: f64,
    /// The named result that the final mark earns.
    pub result: Option<String>,
    /// They add up to `score`, unless that was set by hand.
    pub rows: Vec<Row>,
    pub set_by_hand: Option<Override>,
    pub to_review: usize,
    /// Why the mark may be wrong, until a person has looked.
    pub needs_a_look: Option<&'static str>,
    pub notes: Vec<String>,
}

impl Mark {
    /// A mark with nothing in it yet.
    fn blank(student: &Student, status: Status) -> Mark {
        Mark {
            student: student.clone(),
            partners: Vec::new(),
            origin: String::new(),
            late: None,
            late_deduction: None,
            status,
            score: None,
            max_score: None,
            case_score: None,
            hand_score: None,
            awaited: 0.0,
            result: None,
            rows: Vec::new(),
            set_by_hand: None,
            to_review: 0,
            needs_a_look: None,
            notes: Vec::new(),
        }
    }

    /// The mark of someone who handed in nothing, if a ruling gives them one.
    pub fn of_absent(absent: &Absent, rulings: &Rulings, max_score: Option<f64>) -> Option<Mark> {
        let id = &absent.student.id;
        let set_by_hand = rulings.override_of_absent(id).cloned();
        let is_exempt = absent.is_exempt || rulings.late.extensions.contains_key(id);
        let (status, score, note) = match &set_by_hand {
            Some(set) => (Status::Overridden, set.score, format!("Set by hand: {}", set.reason)),
            None => {
                let mark = rulings.late.no_submission.as_ref().filter(|_| !is_exempt)?;
                (Status::NoSubmission, mark.score, "Nothing was handed in".to_owned())
            }
        };
        let (score, notes) = (Some(round(score)), vec![note]);
        Some(Mark { score, max_score, set_by_hand, notes, ..Mark::blank(&absent.student, status) })
    }

    /// The mark for a gradebook, once no part of it is missing.
    pub fn final_score(&self) -> Option<f64> {
        self.score.filter(|_| self.awaited == 0.0 && self.needs_a_look.is_none())
    }
}

/// One submission, and the mark of each student who handed it in.
pub struct Marked {
    /// `None` when the submission could not be graded at all.
    pub breakdown: Option<Breakdown>,
    pub marks: Vec<Mark>,
}

impl Marked {
    pub fn new(
        store: &Store,
        roster: &Roster,
        submission: &RosterEntry,
        rulings: &Rulings,
    ) -> Marked {
        let (own, mut fault) = load(store, &roster.key(submission));
        let mut fixed = None;
        if let Some(fix) = regrade::accepted(rulings, submission) {
            let (grade, its_fault) = load(store, &regrade::key(roster, submission, &fix.edits));
            fault = fault.or(its_fault.map(|why| format!("the copy with your fix: {why}")));
            fixed = grade;
        }
        let breakdown = own.map(|own| {
            let most = max_score(&own);
            let mut breakdown = Breakdown::new(submission, own, fixed, rulings);
            breakdown.keep_within(most, rulings);
            breakdown
        });
        let mark =
            |student| mark(submission, student, breakdown.as_ref(), fault.as_deref(), rulings);
        Marked { marks: submission.students.iter().map(mark).collect(), breakdown }
    }

    /// The cases after every ruling.
    pub fn grade(&self) -> Option<&Grade> {
        self.breakdown.as_ref().map(|breakdown| &breakdown.grade)
    }

    /// The change that confirms each ruling which was made on another version or case score.
    pub fn confirmation(&self, submission: &RosterEntry, rulings: &Rulings) -> Change {
        let case_score = self.marks[0].case_score;
        let stale = (rulings.about(submission).iter())
            .filter(|entry| entry.is_outdated(submission) || has_moved(entry, case_score))
            .map(|entry| &entry.ruling);
        let renewed = stale.clone().filter_map(|it| it.renewed(submission.version(), case_score));
        Change { add: renewed.collect(), remove: stale.cloned().collect() }
    }
}

/// The ruling which says that a person has finished with this version of a submission.
pub fn done(submission: &RosterEntry) -> Ruling {
    let student = submission.students[0].id.clone();
    Ruling::Done(Done { student, submission: Some(submission.version().to_owned()) })
}

pub fn is_done(submission: &RosterEntry, rulings: &Rulings) -> bool {
    let mut entries = rulings.about(submission).iter();
    entries.any(|entry| matches!(entry.ruling, Ruling::Done(_)) && !entry.is_outdated(submission))
}

/// Records the case score under each override of the first release, before a regrade can move it.
pub fn adopt_first_release(store: &Store) -> Result<()> {
    if !Rulings::are_from_first_release(store) {
        return Ok(());
    }
    // Publishing reports whatever is wrong with these.
    let Ok(Some(mut roster)) = store.roster() else { return Ok(()) };
    let Ok(mut rulings) = Rulings::load(store, &mut roster) else { return Ok(()) };
    for submission in &roster.submissions {
        let case_score = Marked::new(store, &roster, submission, &rulings).marks[0].case_score;
        rulings.note_case_score(submission, case_score);
    }
    rulings.remember(store)
}

/// A stored grade, and the fault that keeps it from being a mark.
fn load(store: &Store, key: &str) -> (Option<Grade>, Option<String>) {
    let Some(result) = store.result(key) else {
        return (None, Some("its result is lost; run `grader class` again".to_owned()));
    };
    let fault = result.fault().map(str::to_owned);
    match result {
        SavedResult::Graded(grade) => (Some(*grade), fault),
        SavedResult::Failed(_) => (None, fault),
    }
}

fn max_score(grade: &Grade) -> f64 {
    round(grade.max_score + grade.for_a_person.iter().map(|item| item.points).sum::<f64>())
}

/// Whether the cases under an override now earn something else.
fn has_moved(entry: &Entry, case_score: Option<f64>) -> bool {
    entry.case_score().zip(case_score).is_some_and(|(then, now)| then != now)
}

fn reason_to_look(grade: &Grade) -> Option<&'static str> {
    let is_untried = |case: &CaseResult| {
        case.verdict == Verdict::Skipped && case.follows.is_none() && case.score < case.max_score
    };
    // A case that a hidden one held back does not name it, so it would look the same.
    let is_visible = |case: &CaseResult| case.visibility == Visibility::Visible;
    if grade.cases.iter().any(|it| it.verdict != Verdict::Pass && cause_of(it) == NOT_ENTERED) {
        Some(NOT_ENTERED)
    } else if grade.cases.iter().any(is_untried) && first_failures(grade).all(is_visible) {
        Some("Some cases were never tried, because of a failure that a ruling has lifted")
    } else {
        None
    }
}

fn mark(
    submission: &RosterEntry,
    student: &Student,
    breakdown: Option<&Breakdown>,
    fault: Option<&str>,
    rulings: &Rulings,
) -> Mark {
    let partners = submission.students.iter().filter(|other| other.id != student.id);
    let mut mark = Mark {
        partners: partners.map(|other| other.id.clone()).collect(),
        origin: submission.origin.clone(),
        late: rulings.late.is_late(submission),
        ..Mark::blank(student, Status::Graded)
    };
    if let Some(Breakdown { own, grade, rows, .. }) = breakdown {
        let by_hand = rows.iter().filter(|row| row.kind != Kind::Cases);
        let awaited = rows.iter().filter(|row| row.points.is_none()).filter_map(|row| row.out_of);
        mark.score = fault.is_none().then(|| total(rows));
        mark.max_score = Some(max_score(own));
        mark.case_score = own.score;
        mark.hand_score = by_hand.filter_map(|row| row.points).sum1().map(round);
        mark.awaited = round(awaited.sum());
        mark.rows.clone_from(rows);
        mark.to_review = grade.cases.iter().filter(|it| it.verdict == Verdict::Review).count();
        let reason = hold::reason(submission, grade, &rulings.late).or(reason_to_look(grade));
        mark.needs_a_look = reason.filter(|_| !is_done(submission, rulings));
    }

    let set = rulings.about(submission).iter().find_map(|entry| match &entry.ruling {
        Ruling::Override(set) if set.student == student.id => Some((entry, set)),
        _ => None,
    });
    if let Some((entry, set)) = set {
        let row = Row::new(Kind::Override, format!("The mark was set to {}", set.score), None);
        mark.rows.push(row.with_comment(set.comment.clone()).made_by(entry, submission));
        (mark.score, mark.set_by_hand) = (Some(round(set.score)), Some(set.clone()));
        (mark.awaited, mark.needs_a_look) = (0.0, None);
    } else if let Some((earned, most)) = mark.score.zip(mark.max_score)
        && let Some(deduction) = rulings.late.deduction(submission, earned, most)
    {
        mark.rows.push(Row::new(Kind::Late, &deduction.reason, Some(-deduction.points)));
        (mark.score, mark.late_deduction) = (Some(total(&mark.rows)), Some(deduction));
    }

    let grade = breakdown.map(|breakdown| &breakdown.grade);
    mark.result = mark.final_score().and_then(|score| grade?.result_at(score));
    let moved = set.filter(|(entry, _)| has_moved(entry, mark.case_score));
    let moved_from = moved.and_then(|(entry, _)| entry.case_score());
    let mut mark = with_status_and_notes(mark, grade, fault, moved_from);
    mark.notes.extend_from_slice(&submission.notes);
    mark
}

/// `moved_from` is what the cases earned at the time of an override, if they now earn something else.
fn with_status_and_notes(
    mark: Mark,
    grade: Option<&Grade>,
    fault: Option<&str>,
    moved_from: Option<f64>,
) -> Mark {
    let causes = grade.into_iter().flat_map(first_failures).map(cause_of).unique().collect_vec();
    let has_changed = mark.rows.iter().any(|row| row.is_outdated);
    let status = [
        (Status::Error, mark.score.is_none()),
        (Status::Recheck, has_changed || moved_from.is_some()),
        (Status::Overridden, mark.set_by_hand.is_some()),
        (Status::NeedsPoints, mark.awaited > 0.0),
        (Status::Unreadable, causes.contains(&NOT_OPENED)),
        (Status::MissingFiles, causes.contains(&FILE_MISSING)),
        (Status::Review, mark.to_review > 0 || mark.needs_a_look.is_some()),
    ];
    let status = status.into_iter().find(|(_, applies)| *applies).map_or(Status::Graded, |it| it.0);

    let is_above = mark.score.zip(mark.max_score).is_some_and(|(score, most)| score > most);
    let has_fix = mark.rows.iter().any(|row| row.kind == Kind::Deduction);
    let notes = [
        fault.map(|fault| format!("Not graded: {fault}")),
        has_changed.then(|| "The submission has changed since your ruling".to_owned()),
        (moved_from.zip(mark.case_score)).map(|(then, now)| {
            format!("The cases earned {then} when you set this mark, and now earn {now}")
        }),
        mark.set_by_hand.as_ref().map(|set| format!("Set by hand: {}", set.reason)),
        mark.needs_a_look.map(|why| format!("Needs a look: {why}")),
        has_fix.then(|| FIXED.to_owned()),
        is_above.then(|| "Above the maximum".to_owned()),
    ];
    let notes = notes.into_iter().flatten().chain(causes.into_iter().map(str::to_owned)).collect();
    Mark { status, notes, ..mark }
}
