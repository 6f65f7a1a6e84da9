//! What the class's page shows, gathered one submission at a time so that memory stays small.

mod cases;

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Serialize;

use super::gradebook::Filled;
use crate::decisions::breakdown::{cause_of, first_failures};
use crate::decisions::mark::{Mark, Marked, Status};
use crate::decisions::messages::{Unread, UnreadMessages};
use crate::decisions::row::Kind;
use crate::decisions::rulings::Rulings;
use crate::records::roster::{Roster, RosterEntry, Student};
use crate::records::store::Store;
use cases::{CaseFigures, CaseTally};
use engine::result::round;
use repair::explain::Explanation;

const BANDS: usize = 20;
/// A mark is much better when it gains this share of what the cases are worth.
const MUCH_BETTER: f64 = 0.1;

#[derive(Default)]
pub struct Tally {
    cases: CaseTally,
    messages: UnreadMessages,
    rows: Vec<Row>,
}

/// One student in the table.
#[derive(Clone, Serialize)]
pub struct Row {
    /// Their place among everyone in the class, which partners share.
    number: usize,
    pub student: Student,
    pub page: String,
    score: Option<f64>,
    case_score: Option<f64>,
    status: Status,
    is_late: bool,
    pub is_done: bool,
    section: Option<String>,
    marked_by: Vec<String>,
    /// What lateness, an extension or a fix did to the mark.
    remarks: Vec<Remark>,
    needs_a_look: Option<&'static str>,
    notes: Vec<Note>,
    /// Those that were found, while none has been accepted.
    pub fixes: Vec<FoundFix>,
    is_one_slip_away: bool,
    #[serde(skip)]
    pub has_lost_points: bool,
    /// The filters of the table that this row answers to.
    tags: Vec<String>,
}

#[derive(Clone, Serialize)]
struct Remark {
    title: String,
    points: Option<f64>,
}

#[derive(Clone, Serialize)]
struct Note {
    text: String,
    /// The id of the case that explains it.
    case: Option<String>,
}

#[derive(Clone, Serialize)]
pub struct FoundFix {
    pub kind: String,
    file: String,
    line: usize,
    /// What all the cases earn with this fix and those before it.
    score: f64,
}

impl FoundFix {
    pub fn all_in(explanation: Option<Explanation>) -> Vec<FoundFix> {
        let fixes = explanation.into_iter().flat_map(|explanation| explanation.fixes);
        fixes
            .map(|fix| {
                let score = fix.whole_score.unwrap_or(fix.score);
                FoundFix { kind: fix.kind, file: fix.file, line: fix.line, score }
            })
            .collect()
    }
}

#[derive(Serialize)]
struct FixGroup {
    kind: String,
    tag: String,
    /// Indexes into the table's rows.
    rows: Vec<usize>,
}

#[derive(Serialize)]
struct Band {
    tag: String,
    from: f64,
    to: f64,
    students: usize,
}

#[derive(Serialize)]
pub struct Overview {
    title: String,
    seed: u64,
    python: String,
    source: String,
    max_score: Option<f64>,
    mean: Option<f64>,
    median: Option<f64>,
    full_marks: usize,
    late: Option<usize>,
    done: usize,
    statuses: BTreeMap<Status, usize>,
    bands: Vec<Band>,
    #[serde(flatten)]
    pub cases: CaseFigures,
    pub messages: Vec<Unread>,
    fixes: Vec<FixGroup>,
    gradebook: Option<serde_json::Value>,
    pub rows: Vec<Row>,
}

impl Tally {
    /// `number` is the place of the work among everyone's. Returns the fixes that are on offer.
    pub fn add(
        &mut self,
        store: &Store,
        roster: &Roster,
        (number, submission): (usize, &RosterEntry),
        marked: &Marked,
        rulings: &Rulings,
    ) -> Vec<FoundFix> {
        let key = roster.key(submission);
        let (mut tags, mut fixes, mut is_one_slip_away) = (Vec::new(), Vec::new(), false);
        if let Some(breakdown) = &marked.breakdown
            && let Some(score) = breakdown.own.score
        {
            tags = self.cases.add(&breakdown.own, &marked.marks);
            let sources = || store.sources(&key);
            self.messages.add(number, marked.marks.len(), &breakdown.grade, rulings, sources);
            if score < breakdown.own.max_score && breakdown.fix.is_none() {
                fixes = FoundFix::all_in(store.explanation(&key));
            }
            let much = breakdown.own.max_score * MUCH_BETTER;
            is_one_slip_away = fixes.first().is_some_and(|fix| fix.score - score >= much);
            tags.extend(is_one_slip_away.then(|| "slip".to_owned()));
        }
        let note = |text: &String| {
            let mut failures = marked.grade().into_iter().flat_map(first_failures);
            let case = failures.find(|case| cause_of(case) == text).map(|case| case.id.clone());
            Note { text: text.clone(), case }
        };
        self.rows.extend(marked.marks.iter().map(|mark| {
            Row {
                number,
                student: mark.student.clone(),
                page: String::new(),
                score: mark.score,
                case_score: mark.case_score,
                status: mark.status,
                is_late: mark.late == Some(true),
                is_done: marked.is_done,
                section: mark.section.clone(),
                marked_by: mark.marked_by.clone(),
                remarks: (mark.rows.iter())
                    .filter(|row| {
                        matches!(row.kind, Kind::Late | Kind::Extension | Kind::Deduction)
                    })
                    .map(|row| Remark { title: row.title.clone(), points: row.points })
                    .collect(),
                needs_a_look: mark.needs_a_look,
                notes: mark.notes.iter().map(note).collect(),
                fixes: fixes.clone(),
                is_one_slip_away,
                has_lost_points: marked.grade().is_some_and(|it| it.score < Some(it.max_score)),
                tags: tags.clone(),
            }
        }));
        fixes
    }

    /// `marks` and `pages` are in the order in which the students were added.
    pub fn overview(
        self,
        roster: &Roster,
        marks: &[Mark],
        pages: &[String],
        gradebook: Option<&Filled>,
    ) -> Overview {
        let max_score = marks.iter().find_map(|mark| mark.max_score);
        let most = max_score.unwrap_or(0.0);
        let scores =
            marks.iter().filter_map(|mark| mark.score).sorted_by(f64::total_cmp).collect_vec();
        let mean = |scores: &[f64]| {
            (!scores.is_empty()).then(|| round(scores.iter().sum::<f64>() / scores.len() as f64))
        };
        let middle =
            &scores[scores.len().saturating_sub(1) / 2..scores.len().min(scores.len() / 2 + 1)];

        let edge = |band: usize| round(most * band as f64 / BANDS as f64);
        let band_of = |score: f64| (1..BANDS).take_while(|&band| edge(band) <= score).count();
        let counts = scores.iter().map(|&score| band_of(score)).counts();
        let band = |band| Band {
            tag: format!("b{band}"),
            from: edge(band),
            to: edge(band + 1),
            students: counts.get(&band).copied().unwrap_or(0),
        };
        let mut rows = self.rows;
        for ((row, mark), page) in rows.iter_mut().zip(marks).zip(pages) {
            row.page.clone_from(page);
            row.tags.extend(mark.score.map(|score| format!("b{}", band_of(score))));
        }
        Overview {
            title: roster.title.clone(),
            seed: roster.setup.seed,
            python: roster.setup.python.clone(),
            source: roster.lms.to_string(),
            max_score,
            mean: mean(&scores),
            median: mean(middle),
            full_marks: scores.iter().filter(|&&score| score >= most).count(),
            late: marks.iter().filter_map(|mark| mark.late.map(usize::from)).sum1(),
            done: rows.iter().filter(|row| row.is_done).count(),
            statuses: marks.iter().map(|mark| mark.status).counts().into_iter().collect(),
            bands: (0..BANDS).map(band).collect(),
            cases: self.cases.figures(),
            messages: self.messages.into_list(),
            fixes: group_by_first_fix(&mut rows),
            gradebook: gradebook.and_then(|filled| serde_json::to_value(filled).ok()),
            rows,
        }
    }
}

/// The largest group comes first. Each row gets its group's tag.
fn group_by_first_fix(rows: &mut [Row]) -> Vec<FixGroup> {
    let mut groups: IndexMap<String, FixGroup> = IndexMap::new();
    for (index, row) in rows.iter_mut().enumerate() {
        if let Some(FoundFix { kind, .. }) = row.fixes.first() {
            let tag = format!("f{}", groups.len());
            let empty = || FixGroup { kind: kind.clone(), tag, rows: Vec::new() };
            let group = groups.entry(kind.clone()).or_insert_with(empty);
            group.rows.push(index);
            row.tags.push(group.tag.clone());
        }
    }
    groups.into_values().sorted_by_key(|group| std::cmp::Reverse(group.rows.len())).collect()
}
