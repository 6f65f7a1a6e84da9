//! How a mark is made up: a row for the cases, and a row for each thing that a person did.

use std::collections::HashSet;

use itertools::Itertools;

use super::messages::{self, UsedRuling};
use super::row::{Kind, Row, total};
use super::rulings::{AcceptedFix, CaseRuling, Decision, Entry, Ruling, Rulings};
use crate::records::roster::RosterEntry;
use crate::text::one_line;
use engine::result::{CaseResult, Grade, Location, Verdict, Visibility, round};

const MARKED_DOWN: &str = "A person took points from a case";

pub struct Breakdown {
    /// As handed in, after the rulings on its messages.
    pub own: Grade,
    /// After the accepted fix and the rulings on single cases too.
    pub grade: Grade,
    /// The accepted fix, if it raises the mark.
    pub fix: Option<AcceptedFix>,
    pub rows: Vec<Row>,
    /// What the cases of `grade` earned beyond those of `own`, before rulings on either.
    gained: Row,
}

impl Breakdown {
    /// `fixed` is the grade of the copy that has the accepted fix. The fix counts only if it beats
    /// the work as it was handed in, once each has had the rulings on cases and causes.
    pub fn new(
        submission: &RosterEntry,
        mut own: Grade,
        fixed: Option<Grade>,
        rulings: &Rulings,
    ) -> Breakdown {
        let used = messages::settle(&mut own, rulings);
        let entries = rulings.about(submission);
        let mut breakdown = Breakdown::of_cases(submission, own.clone(), own, used, rulings);
        for entry in entries {
            let Ruling::Fix(fix) = entry.ruling() else { continue };
            let with_fix = fixed.clone().map(|mut fixed| {
                let used = messages::settle(&mut fixed, rulings);
                Breakdown::of_cases(submission, breakdown.own.clone(), fixed, used, rulings)
            });
            let mut rows = breakdown.take_if_better(with_fix, fix);
            rows = rows.into_iter().map(|row| row.made_by(entry, submission)).collect();
            breakdown.rows.splice(1..1, rows);
        }
        breakdown.add_items(submission, entries);
        breakdown
    }

    /// It has the row for `own`, and the rows for the rulings on the cases of `grade`.
    fn of_cases(
        submission: &RosterEntry,
        own: Grade,
        grade: Grade,
        used: Vec<UsedRuling>,
        rulings: &Rulings,
    ) -> Breakdown {
        let cases = Row {
            hidden_points: hidden_score(&own),
            ..Row::new(Kind::Cases, "The cases", own.score)
        };
        let gain = grade.score.unwrap_or(0.0) - own.score.unwrap_or(0.0);
        let gained = Row {
            hidden_points: hidden_score(&grade) - hidden_score(&own),
            ..Row::new(Kind::Fix, "More cases pass with the fix", Some(gain))
        };
        let mut breakdown = Breakdown { grade, own, fix: None, rows: vec![cases], gained };
        breakdown.add_messages(used, rulings);
        let entries = rulings.about(submission);
        for entry in entries {
            if let Ruling::Case(ruling) = entry.ruling() {
                let row = breakdown.rule_on_case(ruling);
                breakdown.rows.push(row.made_by(entry, submission));
            }
        }
        breakdown.add_causes(entries, rulings);
        messages::release_followers(&mut breakdown.grade);
        breakdown.grade.add_up();
        breakdown
    }

    fn add_messages(&mut self, mut used: Vec<UsedRuling>, rulings: &Rulings) {
        used.sort_by_key(|used| used.visibility != Visibility::Visible);
        for UsedRuling { message, visibility } in used {
            let verb =
                if message.verdict == Decision::Pass { "accepted" } else { "did not accept" };
            let title = format!("A person {verb} the message “{}”", one_line(&message.quote));
            let entry = rulings.signed(Ruling::Message(message));
            if self.rows.iter().all(|row| row.entry.as_ref() != Some(&entry)) {
                let row = Row::new(Kind::Message, title, None).signed(entry);
                self.rows.push(Row { is_hidden: visibility != Visibility::Visible, ..row });
            }
        }
    }

    /// Returns the rows of the fix. It never lowers a mark, so its deduction is at most its gain.
    fn take_if_better(&mut self, with_fix: Option<Breakdown>, fix: &AcceptedFix) -> Vec<Row> {
        let gain =
            |it: &Breakdown| round(total(it.rows.iter().chain([&it.gained])) - total(&self.rows));
        let Some((gain, better)) = with_fix.map(|it| (gain(&it), it)).filter(|it| it.0 > 0.0)
        else {
            let title = "A fix that does not raise the mark of this submission";
            return vec![Row::for_staff(Kind::Fix, title)];
        };
        *self = Breakdown { fix: Some(fix.clone()), ..better };
        let deducted =
            Row::new(Kind::Deduction, "For needing the fix", Some(-fix.deduction.min(gain)));
        vec![self.gained.clone(), deducted.with_comment(fix.comment.clone())]
    }

    fn rule_on_case(&mut self, ruling: &CaseRuling) -> Row {
        let Some(case) = self.grade.cases.iter_mut().find(|case| case.id == ruling.case) else {
            let title = format!("A ruling on `{}`, which the lab no longer has", ruling.case);
            return Row::for_staff(Kind::Case, title);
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
            entries.iter().any(|it| matches!(it.ruling(), Ruling::Case(it) if it.case == case.id))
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
                let entry = rulings.signed(Ruling::Cause(ruling.clone()));
                let row = Row::new(Kind::Cause, &ruling.cause, points).signed(entry);
                self.rows.push(Row {
                    hidden_points: covered.iter().filter(|case| is_hidden(case)).map(back).sum(),
                    is_hidden: covered.iter().all(|case| is_hidden(case)),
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
            let given = entries.iter().find_map(|entry| match entry.ruling() {
                Ruling::Points(given) if given.item == item.id => Some(
                    (row(Some(given.points)).with_comment(given.comment.clone()))
                        .made_by(entry, submission),
                ),
                _ => None,
            });
            self.rows.push(given.unwrap_or_else(|| row(None)));
        }
    }
}

/// Rubric items, comments and adjustments, which need no cases. An item that is on several lines
/// counts once.
pub fn remarks(work: &RosterEntry, rulings: &Rulings) -> Vec<Row> {
    let at = |row: Row, file: &Option<String>, line: Option<u32>| {
        let place = |(file, line)| Location { file, line, code: String::new() };
        Row { place: file.clone().zip(line).map(place), ..row }
    };
    let (mut rows, mut counted) = (Vec::new(), HashSet::new());
    for entry in rulings.about(work) {
        let row = match entry.ruling() {
            Ruling::Apply(applied) => {
                let item = &rulings.rubric[&applied.item];
                let points =
                    (item.points != 0.0 && counted.insert(&item.id)).then_some(item.points);
                at(Row::new(Kind::Rubric, &item.comment, points), &applied.file, applied.line)
            }
            Ruling::Comment(it) => {
                at(Row::new(Kind::Comment, &it.comment, None), &it.file, it.line)
            }
            Ruling::Adjust(it) => Row::new(Kind::Adjustment, &it.comment, Some(it.points)),
            _ => continue,
        };
        rows.push(row.made_by(entry, work));
    }
    rows
}

/// The row that keeps the total from 0 to the maximum, plus the points that were allowed above that.
pub fn limit(rows: &[Row], max_score: f64, rulings: &Rulings) -> Option<Row> {
    let may_exceed = |row: &&Row| match row.entry.as_ref().map(|entry| &entry.ruling) {
        Some(Ruling::Adjust(adjustment)) => adjustment.above_maximum,
        Some(Ruling::Apply(applied)) => rulings.rubric[&applied.item].above_maximum,
        _ => false,
    };
    let most = max_score + total(rows.iter().filter(may_exceed)).max(0.0);
    let sum = total(rows);
    if sum > round(most) {
        Some(Row::new(Kind::Limit, "A mark cannot go above the maximum", Some(most - sum)))
    } else {
        (sum < 0.0).then(|| Row::new(Kind::Limit, "A mark cannot go below 0", Some(-sum)))
    }
}

/// What the hidden cases are worth, if there are any.
pub fn hidden_worth(grade: &Grade) -> Option<f64> {
    grade.cases.iter().filter(|case| is_hidden(case)).map(|case| case.max_score).sum1()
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
