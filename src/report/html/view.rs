//! What the page of one submission shows, in the order in which it shows it.

use itertools::Itertools;
use serde::Serialize;

use super::Terminal;
use crate::result::{CaseResult, Grade, ManualItem, Verdict, round};

/// What a class knows about a submission, beyond its grade.
#[derive(Default, Serialize)]
pub struct Handed<'a> {
    pub title: &'a str,
    pub student: Option<String>,
    pub by_hand: Vec<ByHand<'a>>,
    /// A mark that the instructor set in place of the total.
    pub set_to: Option<f64>,
    pub has_hidden_cases: bool,
    pub staff: Option<Staff<'a>>,
}

#[derive(Serialize)]
pub struct ByHand<'a> {
    pub item: &'a ManualItem,
    pub given: Option<f64>,
}

/// For the instructor's copy alone.
#[derive(Serialize)]
pub struct Staff<'a> {
    pub index: String,
    pub feedback: String,
    pub origin: &'a str,
    pub partners: &'a [String],
    pub notes: &'a [String],
}

#[derive(Serialize)]
pub struct View<'a> {
    handed: &'a Handed<'a>,
    grade: Option<&'a Grade>,
    score: Option<f64>,
    max_score: f64,
    /// Points that a person has yet to give, and that `max_score` leaves out until then.
    awaited: f64,
    to_fix: Vec<Finding<'a>>,
    to_read: Vec<Finding<'a>>,
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct Finding<'a> {
    case: &'a CaseResult,
    terminal: Terminal,
    /// The cases that fail only because this one does.
    followers: Vec<&'a str>,
    lost: f64,
}

#[derive(Serialize)]
struct Part<'a> {
    name: &'a str,
    score: f64,
    max_score: f64,
    cases: Vec<&'a CaseResult>,
}

impl<'a> View<'a> {
    pub fn new(grade: Option<&'a Grade>, handed: &'a Handed<'a>) -> View<'a> {
        let cases = grade.map_or(&[][..], |grade| &grade.cases);
        let worth = |is_given: bool| {
            total(
                handed
                    .by_hand
                    .iter()
                    .filter(|marked| marked.given.is_some() == is_given)
                    .map(|marked| marked.item.points),
            )
        };
        let (given_worth, awaited) = match handed.set_to {
            Some(_) => (worth(true) + worth(false), 0.0),
            None => (worth(true), worth(false)),
        };
        let given = total(handed.by_hand.iter().filter_map(|marked| marked.given));
        let (to_read, mut to_fix): (Vec<_>, Vec<_>) = findings(cases)
            .into_iter()
            .partition(|finding| finding.case.verdict == Verdict::Review);
        to_fix.sort_by(|one, other| other.lost.total_cmp(&one.lost));
        let part = |name: &'a str| {
            let cases = cases.iter().filter(|case| case.part == name).collect_vec();
            Part {
                name,
                score: total(cases.iter().map(|case| case.score)),
                max_score: total(cases.iter().map(|case| case.max_score)),
                cases,
            }
        };
        View {
            handed,
            grade,
            score: handed.set_to.or(grade.and_then(|grade| Some(round(grade.score? + given)))),
            max_score: round(grade.map_or(0.0, |grade| grade.max_score) + given_worth),
            awaited,
            to_fix,
            to_read,
            parts: cases.iter().map(|case| case.part.as_str()).unique().map(part).collect(),
        }
    }
}

fn findings<'a>(cases: &'a [CaseResult]) -> Vec<Finding<'a>> {
    let not_passed = || cases.iter().filter(|case| case.verdict != Verdict::Pass);
    let leader_of =
        |case: &&CaseResult| not_passed().find(|other| Some(&other.id) == case.follows.as_ref());
    // A leader that is hidden from this reader is not in `cases`, so its followers stand alone.
    let root_of = |case: &'a CaseResult| {
        std::iter::successors(Some(case), leader_of).take(cases.len()).last().unwrap_or(case)
    };
    let finding = |case: &'a CaseResult| {
        let group = not_passed().filter(|other| root_of(other).id == case.id).collect_vec();
        Finding {
            case,
            terminal: Terminal::new(&case.transcript),
            followers: group
                .iter()
                .filter(|other| other.id != case.id)
                .map(|other| other.name.as_str())
                .collect(),
            lost: total(group.iter().map(|other| other.max_score - other.score)),
        }
    };
    not_passed().filter(|case| leader_of(case).is_none()).map(finding).collect()
}

fn total(points: impl Iterator<Item = f64>) -> f64 {
    round(points.sum())
}
