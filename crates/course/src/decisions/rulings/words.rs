//! A ruling in a line of words, for staff.

use itertools::Itertools;

use super::ruling::{Decision, RubricItem, Ruling};
use super::signed::Signed;
use crate::records::roster::Roster;
use crate::text::one_line;

pub fn with_author(entry: &Signed, roster: &Roster, rubric: &[&RubricItem]) -> String {
    let author = match (&entry.by, &entry.at) {
        (Some(by), Some(at)) => format!("{by}, {at}"),
        (Some(by), None) => by.clone(),
        (None, _) => "no name recorded".to_owned(),
    };
    format!("{} [{}]", describe(&entry.ruling, roster, rubric), one_line(&author))
}

pub fn describe(ruling: &Ruling, roster: &Roster, rubric: &[&RubricItem]) -> String {
    let item_text = |item: &RubricItem| format!("“{}” ({:+})", item.comment, item.points);
    let on_line = |line: Option<u32>| line.map(|it| format!(" on line {it}")).unwrap_or_default();
    let what = match ruling {
        Ruling::Message(it) if it.verdict == Decision::Pass => format!("Accepts “{}”", it.quote),
        Ruling::Message(it) => format!("Refuses “{}”", it.quote),
        Ruling::Cause(it) => {
            format!("{}% back for “{}”: {}", it.percent_back, it.cause, it.comment)
        }
        Ruling::Rubric(item) => format!("The rubric item {}", item_text(item)),
        Ruling::Apply(it) => {
            let item = rubric.iter().rfind(|item| item.id == it.item);
            format!("{}{}", item.map_or(it.item.clone(), |item| item_text(item)), on_line(it.line))
        }
        Ruling::Comment(it) => format!("the comment “{}”{}", it.comment, on_line(it.line)),
        Ruling::Case(it) => format!("{} for the case {}: {}", it.points, it.case, it.comment),
        Ruling::Points(it) => format!("{} for {}", it.points, it.item),
        Ruling::Adjust(it) => format!("{:+} for “{}”", it.points, it.comment),
        Ruling::Fix(it) => format!("a fix, with {} off", it.deduction),
        Ruling::Override(it) => format!("the mark set to {}: {}", it.score, it.reason),
        Ruling::Done(_) => "done".to_owned(),
        Ruling::Partners(ids) => {
            format!("Partners: {}", ids.iter().map(|id| roster.label_of(id)).join(" and "))
        }
        Ruling::LatePolicy(_) => "The late policy".to_owned(),
        Ruling::Extension(it) => match it.until {
            Some(until) => format!("an extension until {until}"),
            None => "an extension with no end".to_owned(),
        },
        Ruling::NoSubmission(it) => format!("{} for handing in nothing", it.score),
    };
    one_line(&match ruling.student() {
        Some(id) => format!("{}: {what}", roster.label_of(id)),
        None => what,
    })
}
