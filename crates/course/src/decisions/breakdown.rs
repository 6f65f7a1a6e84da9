//! How a mark is made up: a row for the cases, and a row for each thing that a person did.

use itertools::Itertools;
use serde::Serialize;

use super::messages::{self, UsedRuling};
use super::rulings::{AcceptedFix, CaseRuling, Decision, Entry, Ruling, Rulings};
use crate::records::roster::RosterEntry;
use crate::text::one_line;
use engine::result::{CaseResult, Grade, Location, Verdict, Visibility, round};

const MARKED_DOWN: &str = "A person took points from a case";

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Cases,
    Message,
    Fix,
    Deduction,
    Case,
    Cause,
    Item,
    Rubric,
    Adjustment,
    Comment,
    Limit,
    Late,
    Override,
}

#[derive(Debug, Clone, Default, Serialize)]
pub struct Row {
    pub kind: Kind,
    pub title: String,
    /// What it adds to the mark.
    pub points: Option<f64>,
    pub out_of: Option<f64>,
    pub comment: Option<String>,
    pub place: Option<Location>,
    /// The entry behind it. It may hold a private reason.
    pub ruling: Option<Ruling>,
    pub is_outdated: bool,
    /// The part of `points` that comes from hidden cases.
    #[serde(skip)]
    hidden_points: f64,
    /// Whether the title would give away a hidden case.
    #[serde(skip)]
    is_hidden: bool,
}

impl Row {
    pub fn new(kind: Kind, title: impl Into<String>, points: Option<f64>) -> Row {
        Row { kind, title: title.into(), points: points.map(round), ..Row::default() }
    }

    pub fn with_comment(self, comment: impl Into<Option<String>>) -> Row {
        Row { comment: comment.into(), ..self }
    }

    pub fn made_by(self, entry: &Entry, submission: &RosterEntry) -> Row {
        let is_outdated = entry.is_outdated(submission);
        let place = self.place.filter(|_| !is_outdated);
        Row { ruling: Some(entry.ruling.clone()), is_outdated, place, ..self }
    }

    /// Leaves out private reasons, and all but the comment of what concerns hidden cases.
    pub fn for_student(&self) -> Option<Row> {
        if self.is_hidden {
            let row = Row::new(self.kind, "A hidden case", None).with_comment(self.comment.clone());
            return row.comment.is_some().then_some(row);
        }
        let points = self.points.map(|points| round(points - self.hidden_points));
        Some(Row { points, ruling: None, ..self.clone() })
    }
}

pub fn total<'a>(rows: impl IntoIterator<Item = &'a Row>) -> f64 {
    round(rows.into_iter().filter_map(|row| row.points).sum())
}

pub struct Breakdown {
    /// As handed in, after the rulings on its messages.
    pub own: Grade,
    /// After the accepted fix and the rulings on single cases too.
    pub grade: Grade,
    /// The accepted fix, if it raises the mark.
    pub fix: Option<AcceptedFix>,
    pub rows: Vec<Row>,
}

impl Breakdown {
    /// `fixed` is the grade of the copy that has the accepted fix.
    pub fn new(
        submission: &RosterEntry,
        mut own: Grade,
        fixed: Option<Grade>,
        rulings: &Rulings,
    ) -> Breakdown {
        let mut used = messages::settle(&mut own, rulings);
        let cases = Row {
            hidden_points: hidden_score(&own),
            ..Row::new(Kind::Cases, "The cases", own.score)
        };
        let mut breakdown = Breakdown { grade: own.clone(), own, fix: None, rows: vec![cases] };
        if let Some(mut fixed) = fixed {
            let used_by_fixed = messages::settle(&mut fixed, rulings);
            if fixed.score > breakdown.own.score {
                (breakdown.grade, used) = (fixed, used_by_fixed);
            }
        }
        breakdown.add_messages(used);
        let entries = rulings.about(submission);
        for entry in entries.iter().sorted_by_key(|entry| !matches!(entry.ruling, Ruling::Fix(_))) {
            let rows = match &entry.ruling {
                Ruling::Fix(fix) => breakdown.fix_rows(fix),
                Ruling::Case(ruling) => vec![breakdown.rule_on_case(ruling)],
                _ => continue,
            };
            breakdown.rows.extend(rows.into_iter().map(|row| row.made_by(entry, submission)));
        }
        breakdown.add_causes(entries, rulings);
        messages::release_followers(&mut breakdown.grade);
        breakdown.grade.add_up();
        breakdown.add_items(submission, entries);
        breakdown.add_comments(submission, rulings);
        breakdown
    }

    fn add_messages(&mut self, mut used: Vec<UsedRuling>) {
        used.sort_by_key(|used| used.visibility != Visibility::Visible);
        for UsedRuling { message, visibility } in used {
            let verb =
                if message.verdict == Decision::Pass { "accepted" } else { "did not accept" };
            let title = format!("A person {verb} the message “{}”", one_line(&message.quote));
            let ruling = Some(Ruling::Message(message));
            if self.rows.iter().all(|row| row.ruling != ruling) {
                let is_hidden = visibility != Visibility::Visible;
                self.rows.push(Row { ruling, is_hidden, ..Row::new(Kind::Message, title, None) });
            }
        }
    }

    /// A fix never lowers a mark, so its deduction is at most what it gains.
    fn fix_rows(&mut self, fix: &AcceptedFix) -> Vec<Row> {
        let gain = self.grade.score.unwrap_or(0.0) - self.own.score.unwrap_or(0.0);
        if gain <= 0.0 {
            let title = "A fix that does not raise the mark of this submission";
            return vec![Row { is_hidden: true, ..Row::new(Kind::Fix, title, None) }];
        }
        self.fix = Some(fix.clone());
        let hidden_points = hidden_score(&self.grade) - hidden_score(&self.own);
        let gained = Row::new(Kind::Fix, "More cases pass with the fix", Some(gain));
        let deduction = Some(-fix.deduction.min(gain));
        let deducted = Row::new(Kind::Deduction, "For needing the fix", deduction);
        vec![Row { hidden_points, ..gained }, deducted.with_comment(fix.comment.clone())]
    }

    fn rule_on_case(&mut self, ruling: &CaseRuling) -> Row {
        let Some(case) = self.grade.cases.iter_mut().find(|case| case.id == ruling.case) else {
            let title = format!("A ruling on `{}`, which the lab no longer has", ruling.case);
            return Row { is_hidden: true, ..Row::new(Kind::Case, title, None) };
        };
        let title = format!("{}: given {} of {}", case.name, ruling.points, case.max_score);
        let row = Row::new(Kind::Case, title, Some(ruling.points - case.score));
        match case.verdict {
            Verdict::Error => {}
            _ if ruling.points >= case.max_score => messages::pass(case),
            Verdict::Pass | Verdict::Review => {
                (case.verdict, case.cause) = (Verdict::Fail, Some(MARKED_DOWN.to_owned()));
                (case.message, case.quote) = (ruling.comment.clone(), None);
            }
            Verdict::Fail | Verdict::Skipped => {}
        }
        case.score = ruling.points;
        Row { is_hidden: is_hidden(case), ..row.with_comment(ruling.comment.clone()) }
    }

    /// A cause covers the cases that follow from it too, but not one that has a ruling of its own.
    fn add_causes(&mut self, entries: &[Entry], rulings: &Rulings) {
        let has_own_ruling = |case: &&CaseResult| {
            entries.iter().any(|it| matches!(&it.ruling, Ruling::Case(it) if it.case == case.id))
        };
        for ruling in rulings.causes.values() {
            let is_leader = |id: &String| {
                first_failures(&self.grade).any(|it| it.id == *id && cause_of(it) == ruling.cause)
            };
            let covered = (self.grade.cases.iter())
                .filter(|case| is_leader(case.follows.as_ref().unwrap_or(&case.id)))
                .filter(|case| !has_own_ruling(case))
                .collect_vec();
            let back =
                |case: &&CaseResult| (case.max_score - case.score) * ruling.percent_back / 100.0;
            if !covered.is_empty() {
                let points = (ruling.percent_back > 0.0).then(|| covered.iter().map(back).sum());
                let row = Row::new(Kind::Cause, &ruling.cause, points);
                self.rows.push(Row {
                    hidden_points: covered.iter().filter(|case| is_hidden(case)).map(back).sum(),
                    is_hidden: covered.iter().all(|case| is_hidden(case)),
                    ruling: Some(Ruling::Cause(ruling.clone())),
                    ..row.with_comment(ruling.comment.clone())
                });
            }
        }
    }

    fn add_items(&mut self, submission: &RosterEntry, entries: &[Entry]) {
        for item in self.own.for_a_person.iter().filter(|item| item.points > 0.0) {
            let row = |points| Row {
                out_of: Some(item.points),
                ..Row::new(Kind::Item, &item.name, points)
            };
            let given = entries.iter().find_map(|entry| match &entry.ruling {
                Ruling::Points(given) if given.item == item.id => Some(
                    (row(Some(given.points)).with_comment(given.comment.clone()))
                        .made_by(entry, submission),
                ),
                _ => None,
            });
            self.rows.push(given.unwrap_or_else(|| row(None)));
        }
    }

    fn add_comments(&mut self, submission: &RosterEntry, rulings: &Rulings) {
        let at = |row: Row, file: &Option<String>, line: Option<u32>| Row {
            place: file.clone().zip(line).map(|(file, line)| Location {
                file,
                line,
                code: String::new(),
            }),
            ..row
        };
        for entry in rulings.about(submission) {
            let row = match &entry.ruling {
                Ruling::Apply(applied) => {
                    let item = &rulings.rubric[&applied.item];
                    let points = (item.points != 0.0).then_some(item.points);
                    at(Row::new(Kind::Rubric, &item.comment, points), &applied.file, applied.line)
                }
                Ruling::Comment(it) => {
                    at(Row::new(Kind::Comment, &it.comment, None), &it.file, it.line)
                }
                Ruling::Adjust(it) => Row::new(Kind::Adjustment, &it.comment, Some(it.points)),
                _ => continue,
            };
            self.rows.push(row.made_by(entry, submission));
        }
    }

    /// Keeps the total from 0 to the maximum, plus the points that were allowed above that.
    pub fn keep_within(&mut self, max_score: f64, rulings: &Rulings) {
        let may_exceed = |row: &&Row| match &row.ruling {
            Some(Ruling::Adjust(adjustment)) => adjustment.above_maximum,
            Some(Ruling::Apply(applied)) => rulings.rubric[&applied.item].above_maximum,
            _ => false,
        };
        let most = max_score + total(self.rows.iter().filter(may_exceed)).max(0.0);
        let sum = total(&self.rows);
        if sum > round(most) {
            let title = "A mark cannot go above the maximum";
            self.rows.push(Row::new(Kind::Limit, title, Some(most - sum)));
        } else if sum < 0.0 {
            self.rows.push(Row::new(Kind::Limit, "A mark cannot go below 0", Some(-sum)));
        }
    }
}

/// The failed cases that do not merely follow from another.
pub fn first_failures(grade: &Grade) -> impl Iterator<Item = &CaseResult> {
    grade.cases.iter().filter(|case| case.verdict == Verdict::Fail && case.follows.is_none())
}

pub fn cause_of(case: &CaseResult) -> &str {
    case.cause.as_deref().unwrap_or(&case.name)
}

fn is_hidden(case: &CaseResult) -> bool {
    case.visibility != Visibility::Visible
}

fn hidden_score(grade: &Grade) -> f64 {
    grade.cases.iter().filter(|case| is_hidden(case)).map(|case| case.score).sum()
}
