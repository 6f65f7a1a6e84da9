//! A student's mark: the stored result with the rulings laid over it.

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;

use super::breakdown::{self, Breakdown};
use super::late::LateDeduction;
use super::row::{Kind, Row, total};
use super::rulings::{CasesGave, Change, Done, Entry, Override, Ruling, Rulings, Signed, Since};
use super::{hold, notes, regrade};
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::store::{SavedResult, Store};
use engine::result::{Grade, Verdict, round};

pub use super::notes::FIXED;

/// Where several apply, the first is given.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    strum::IntoStaticStr,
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
    #[default]
    Graded,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Mark {
    pub student: Student,
    pub section: Option<String>,
    pub partners: Vec<String>,
    pub origin: String,
    pub is_absent: bool,
    pub late: Option<bool>,
    /// It has been taken from `score` already. An override replaces it too.
    pub late_deduction: Option<LateDeduction>,
    pub status: Status,
    /// `None` when we failed to grade, which is never a zero, or when nobody has said what handing
    /// in nothing earns.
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
    /// Everyone who has ruled on this work.
    pub marked_by: Vec<String>,
    pub notes: Vec<String>,
}

impl Mark {
    /// The mark for a gradebook, once no part of it is missing.
    pub fn final_score(&self) -> Option<f64> {
        self.score.filter(|_| self.awaited == 0.0 && self.needs_a_look.is_none())
    }

    /// Whether they handed in nothing, and have been given no mark for that.
    pub fn is_blank(&self) -> bool {
        self.is_absent && self.score.is_none()
    }
}

/// One submission and the mark of each student who handed it in, or one student who has none.
pub struct Marked {
    /// `None` when nothing was handed in, or the submission could not be graded at all.
    pub breakdown: Option<Breakdown>,
    /// `None` when nothing was handed in.
    pub cases: Option<CasesGave>,
    pub marks: Vec<Mark>,
    /// Whether a person has said so, and no message or recheck has been left for them.
    pub is_done: bool,
}

impl Marked {
    pub fn new(store: &Store, roster: &Roster, work: &RosterEntry, rulings: &Rulings) -> Marked {
        let (breakdown, fault) = graded(store, roster, work, rulings);
        let case_score = breakdown.as_ref().and_then(|it| it.own.score);
        let cases =
            (!work.is_absent()).then(|| case_score.map_or(CasesGave::Error, CasesGave::Points));
        let mut marked = Marked { breakdown, cases, marks: Vec::new(), is_done: false };
        let has_looked = rulings.about(work).iter().any(|entry| {
            matches!(entry.ruling(), Ruling::Done(_)) && entry.since(work, cases).is_none()
        });

        let mut shared = marked.shared_mark(roster, work, rulings);
        shared.score = shared.score.filter(|_| fault.is_none());
        shared.needs_a_look = shared.needs_a_look.filter(|_| !has_looked);
        let mark = |student| Mark {
            section: roster.section_of(student).map(str::to_owned),
            ..marked.mark_of(student, &shared, work, fault.as_deref(), rulings)
        };
        marked.marks = work.students.iter().map(mark).collect();
        let is_settled = |mark: &Mark| mark.to_review == 0 && mark.status != Status::Recheck;
        marked.is_done = has_looked && marked.marks.iter().all(is_settled);
        marked
    }

    /// The cases after every ruling.
    pub fn grade(&self) -> Option<&Grade> {
        self.breakdown.as_ref().map(|breakdown| &breakdown.grade)
    }

    /// The change that confirms each ruling whose work has changed, under its author's name.
    pub fn confirmation(&self, work: &RosterEntry, rulings: &Rulings) -> Change {
        let stale = rulings.about(work).iter().filter(|it| it.since(work, self.cases).is_some());
        let renew = |entry: &Entry| {
            let ruling = entry.ruling().renewed(work.version(), entry.is_outdated(work))?;
            let is_kept = !entry.has_lapsed(work, self.cases) && !matches!(ruling, Ruling::Done(_));
            is_kept.then(|| Signed { ruling, cases: self.cases, ..entry.signed.clone() })
        };
        let remove = stale.clone().map(|entry| entry.signed.clone()).collect();
        Change { remove, ..Change::adding(stale.filter_map(renew)) }
    }

    /// What partners share: all but an override and the lateness that it replaces.
    fn shared_mark(&self, roster: &Roster, work: &RosterEntry, rulings: &Rulings) -> Mark {
        let authors = rulings.about(work).iter().filter_map(|entry| entry.signed.by.clone());
        let mut mark = Mark {
            origin: work.origin.clone(),
            is_absent: work.is_absent(),
            late: rulings.late.is_late(work).filter(|_| !work.is_absent()),
            max_score: roster.max_score,
            marked_by: authors.unique().collect(),
            ..Mark::default()
        };
        if let Some(Breakdown { own, grade, rows, .. }) = &self.breakdown {
            let awaited =
                rows.iter().filter(|row| row.points.is_none()).filter_map(|row| row.out_of);
            mark.max_score = Some(max_score(own));
            mark.case_score = own.score;
            mark.awaited = round(awaited.sum());
            mark.rows.clone_from(rows);
            mark.to_review = grade.cases.iter().filter(|it| it.verdict == Verdict::Review).count();
            mark.needs_a_look =
                hold::reason(work, grade, &rulings.late).or(notes::reason_to_look(grade));
        } else if work.is_absent() {
            let id = &work.students[0].id;
            let title = match roster.is_exempt(id) {
                true => "No work was found under this name",
                false => "Nothing was handed in",
            };
            mark.rows.push(Row::new(Kind::Cases, title, rulings.mark_for_nothing(roster, id)));
        }
        let has_mark = mark.rows.first().is_some_and(|cases| cases.points.is_some());
        mark.rows.extend(breakdown::remarks(work, rulings));
        if has_mark {
            let limit = breakdown::limit(&mark.rows, mark.max_score.unwrap_or(f64::MAX), rulings);
            mark.rows.extend(limit);
            mark.score = Some(total(&mark.rows));
        }
        let by_hand = mark.rows.iter().filter(|row| row.kind != Kind::Cases);
        mark.hand_score = by_hand.filter_map(|row| row.points).sum1().map(round);
        mark.rows.extend(extensions(work, rulings));
        mark
    }

    fn mark_of(
        &self,
        student: &Student,
        shared: &Mark,
        work: &RosterEntry,
        fault: Option<&str>,
        rulings: &Rulings,
    ) -> Mark {
        let partners = work.students.iter().filter(|other| other.id != student.id);
        let partners = partners.map(|other| other.id.clone()).collect();
        let mut mark = Mark { student: student.clone(), partners, ..shared.clone() };
        let mut changes = Vec::new();
        for entry in rulings.about(work) {
            match entry.ruling() {
                Ruling::Done(_) => continue,
                Ruling::Override(set) if set.student != student.id => continue,
                Ruling::Override(set) if entry.has_lapsed(work, self.cases) => {
                    let title =
                        format!("The mark was set to {}, which no longer counts", set.score);
                    mark.rows.push(Row::for_staff(Kind::Override, title).made_by(entry, work));
                    mark.needs_a_look = Some(notes::SET_BEFORE_GRADING);
                }
                Ruling::Override(set) => {
                    let row = Row::new(
                        Kind::Override,
                        format!("The mark was set to {}", set.score),
                        None,
                    );
                    mark.rows.push(row.with_comment(set.comment.clone()).made_by(entry, work));
                    mark.set_by_hand = Some(set.clone());
                }
                Ruling::Adjust(_) | Ruling::Apply(_)
                    if entry.since(work, self.cases) == Some(Since::HandedIn) =>
                {
                    mark.needs_a_look = Some(notes::SET_BEFORE_GRADING);
                }
                _ => {}
            }
            changes.extend(entry.since(work, self.cases));
        }
        match &mark.set_by_hand {
            Some(set) => {
                (mark.score, mark.awaited, mark.needs_a_look) = (Some(round(set.score)), 0.0, None)
            }
            None if work.is_absent() => {}
            None => deduct_for_lateness(&mut mark, work, rulings),
        }
        mark.result = mark.final_score().and_then(|score| self.grade()?.result_at(score));
        notes::add_status_and_notes(&mut mark, self.grade(), fault, &changes);
        mark.notes.extend_from_slice(&work.notes);
        mark
    }
}

/// The ruling which says that a person has finished with this version of the work.
pub fn done(work: &RosterEntry) -> Ruling {
    let student = work.students[0].id.clone();
    Ruling::Done(Done { student, submission: Some(work.version().to_owned()) })
}

/// Records the state under each ruling that names none, before a regrade can move it.
pub fn note_what_was_seen(store: &Store, mut roster: Roster) -> Result<()> {
    // Publishing reports whatever is wrong with these.
    let Ok(mut rulings) = Rulings::load(store, &mut roster) else { return Ok(()) };
    for work in &roster.submissions {
        if rulings.awaits_cases(work) {
            rulings.note_cases(work, Marked::new(store, &roster, work, &rulings).cases);
        }
    }
    rulings.remember(store)
}

/// The stored results with the rulings on their cases, and the fault that keeps them from being a mark.
fn graded(
    store: &Store,
    roster: &Roster,
    work: &RosterEntry,
    rulings: &Rulings,
) -> (Option<Breakdown>, Option<String>) {
    if work.is_absent() {
        return (None, None);
    }
    let (own, mut fault) = load(store, &roster.key(work));
    let mut fixed = None;
    if let Some(fix) = regrade::accepted(rulings, work) {
        let (grade, its_fault) = load(store, &regrade::key(roster, work, &fix.edits));
        fault = fault.or(its_fault.map(|why| format!("the copy with your fix: {why}")));
        fixed = grade;
    }
    (own.map(|own| Breakdown::new(work, own, fixed, rulings)), fault)
}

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

fn extensions(work: &RosterEntry, rulings: &Rulings) -> Vec<Row> {
    let row = |until| match until {
        Some(until) => Row::new(Kind::Extension, format!("An extension until {until}"), None),
        None => Row::new(Kind::Extension, "An extension, so lateness costs nothing", None),
    };
    let granted = work.students.iter().filter_map(|it| rulings.late.extensions.get(&it.id));
    let granted =
        granted.map(|it| row(it.until).signed(rulings.signed(Ruling::Extension(it.clone()))));
    let in_the_lms = work
        .extended_until
        .map(|until| Row::for_staff(Kind::Extension, format!("The LMS has this due at {until}")));
    granted.chain(in_the_lms).collect()
}

fn deduct_for_lateness(mark: &mut Mark, work: &RosterEntry, rulings: &Rulings) {
    let Some((earned, most)) = mark.score.zip(mark.max_score) else { return };
    if let Some(deduction) = rulings.late.deduction(work, earned, most) {
        mark.rows.push(Row::new(Kind::Late, &deduction.reason, Some(-deduction.points)));
        (mark.score, mark.late_deduction) = (Some(total(&mark.rows)), Some(deduction));
    } else if mark.late == Some(true) {
        mark.rows
            .push(Row::for_staff(Kind::Late, "Handed in late, and nothing was taken for that"));
    }
}
