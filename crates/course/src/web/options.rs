//! What the buttons of the marking page would do for one submission.

use std::collections::HashSet;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use crate::decisions::mark::{self, Mark, Marked};
use crate::decisions::messages::{self, doubts_of};
use crate::decisions::rulings::{
    CauseRuling, Change, Decision, Entry, Points, RubricItem, Ruling, Rulings, Signed,
};
use crate::publish::Overview;
use crate::records::roster::RosterEntry;
use crate::text::one_line;
use engine::result::{CaseResult, Verdict};

const COMMENTS_OFFERED: usize = 100;

#[derive(Serialize)]
pub struct CaseOptions<'a> {
    ruling: Option<&'a Ruling>,
    cause: Option<Value>,
    message: Option<Value>,
}

#[derive(Serialize)]
pub struct RubricEntry<'a> {
    item: &'a RubricItem,
    /// `None` if an earlier item has its key.
    pub key: Option<u8>,
    applied: Vec<&'a Ruling>,
    uses: usize,
}

pub fn for_case<'a>(
    case: &CaseResult,
    submission: &RosterEntry,
    rulings: &'a Rulings,
    overview: &Overview,
) -> CaseOptions<'a> {
    let mut own = rulings.about(submission).iter().map(Entry::ruling);
    CaseOptions {
        ruling: own.find(|ruling| matches!(ruling, Ruling::Case(it) if it.case == case.id)),
        cause: cause_options(case, rulings, overview),
        message: message_options(case, rulings, overview),
    }
}

/// Confirms what was ruled on an earlier version, and gives full points wherever none are given yet.
pub fn finish(submission: &RosterEntry, marked: &Marked, rulings: &Rulings) -> Change {
    let mut change = marked.confirmation(submission, rulings);
    let needs_points = marked.marks.iter().any(|mark| mark.awaited > 0.0);
    let items = marked.grade().into_iter().flat_map(|grade| &grade.for_a_person);
    for item in items.filter(|item| needs_points && item.points > 0.0) {
        let mut given = rulings.about(submission).iter();
        if !given.any(|entry| matches!(entry.ruling(), Ruling::Points(it) if it.item == item.id)) {
            let points = Ruling::Points(Points {
                student: submission.students[0].id.clone(),
                item: item.id.clone(),
                points: item.points,
                comment: None,
                reason: None,
                submission: Some(submission.version().to_owned()),
            });
            change.add.push(Signed::against(points, marked.cases));
        }
    }
    change.add.push(Signed::against(mark::done(submission), marked.cases));
    change
}

pub fn rubric<'a>(submission: &RosterEntry, rulings: &'a Rulings) -> Vec<RubricEntry<'a>> {
    let item_of = |ruling: &'a Ruling| match ruling {
        Ruling::Apply(applied) => Some(&applied.item),
        _ => None,
    };
    let uses = rulings.on_every_submission().filter_map(|it| Some((item_of(it)?, it.student())));
    let uses = uses.unique().counts_by(|(item, _)| item);
    let own = || rulings.about(submission).iter().map(Entry::ruling);
    let mut keys_taken = HashSet::new();
    let entry = |item: &'a RubricItem| RubricEntry {
        item,
        key: item.key.filter(|key| keys_taken.insert(*key)),
        applied: own().filter(|ruling| item_of(ruling) == Some(&item.id)).collect(),
        uses: uses.get(&item.id).copied().unwrap_or(0),
    };
    // The order is that of the keyboard, on which 0 comes after 9.
    let place = |entry: &RubricEntry| entry.key.map_or(10, |key| (key + 9) % 10);
    rulings.rubric.values().map(entry).sorted_by_key(place).collect()
}

fn cause_options(case: &CaseResult, rulings: &Rulings, overview: &Overview) -> Option<Value> {
    let cause = case.cause.as_ref().filter(|_| case.verdict == Verdict::Fail)?;
    let counted = overview.cases.causes.iter().find(|known| known.title == *cause);
    let blank = || CauseRuling { cause: cause.clone(), comment: String::new(), percent_back: 0.0 };
    let ruled = rulings.causes.get(cause);
    Some(json!({
        "students": counted.map_or(1, |known| known.students),
        "ruling": Ruling::Cause(ruled.cloned().unwrap_or_else(blank)),
        "is_ruled": ruled.is_some(),
    }))
}

fn message_options(case: &CaseResult, rulings: &Rulings, overview: &Overview) -> Option<Value> {
    let is_unread = |quote: &str, question| rulings.on_message(&case.id, question, quote).is_none();
    let doubts = doubts_of(case);
    let doubt = match case.verdict {
        Verdict::Fail => doubts.last()?,
        _ => doubts.iter().find(|doubt| is_unread(&doubt.quote, &doubt.question))?,
    };
    let quote = one_line(&doubt.quote);
    let group = (overview.messages.iter())
        .find(|unread| unread.question == doubt.question && unread.quotes.contains(&quote));
    let variants = (group.into_iter().flat_map(|unread| &unread.quotes))
        .filter(|other| **other != quote && is_unread(other, &doubt.question))
        .collect_vec();
    let change = |verdict| {
        let quotes = variants.iter().copied().chain([&quote]);
        Change::adding(quotes.map(|quote| messages::ruling(&doubt.question, quote, verdict)))
    };
    Some(json!({
        "question": doubt.question, "variants": variants,
        "accept": change(Decision::Pass), "refuse": change(Decision::Fail),
    }))
}

pub fn for_override(submission: &RosterEntry, mark: &Mark, name: &str) -> Value {
    let blank = || json!({"student": mark.student.id, "score": mark.score});
    let mut set = mark.set_by_hand.as_ref().map_or_else(blank, |set| json!(set));
    (set["submission"], set["case_score"]) = (json!(submission.version()), Value::Null);
    json!({"name": name, "ruling": {"override": set}})
}

pub fn common_comments(rulings: &Rulings) -> Vec<&str> {
    let comments = rulings.on_every_submission().filter_map(|ruling| match ruling {
        Ruling::Comment(it) => Some(it.comment.as_str()),
        Ruling::Case(it) => Some(it.comment.as_str()),
        Ruling::Adjust(it) => Some(it.comment.as_str()),
        Ruling::Points(it) => it.comment.as_deref(),
        _ => None,
    });
    let by_use =
        comments.counts().into_iter().sorted_by_key(|&(text, uses)| (usize::MAX - uses, text));
    by_use.map(|(text, _)| text).take(COMMENTS_OFFERED).collect()
}
