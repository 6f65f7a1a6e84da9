//! Fixes on offer: the edits for one student, the same for others, and what they would earn.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::session::{Class, Session};
use crate::decisions::edits::{self, Edit};
use crate::decisions::messages;
use crate::decisions::regrade::{self, NO_CODE};
use crate::records::roster::RosterEntry;
use crate::records::sources::Sources;
use crate::records::store::SavedResult;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// This many of the fixes that the search found.
    Explanation(usize),
    /// A file that a person has edited.
    Copy { file: String, text: String },
}

#[derive(Serialize, Deserialize)]
pub struct Proposal {
    student: String,
    submission: String,
    edits: Vec<Edit>,
}

#[derive(Serialize)]
pub struct Offer {
    own: Proposal,
    /// The kinds of slip, if the search found them.
    kinds: Vec<String>,
    /// For those who lost points, have no fix yet, and have the same kinds of slip or the same lines.
    others: Vec<Proposal>,
}

#[derive(Serialize)]
pub struct Scores {
    before: f64,
    after: f64,
}

/// The student's code, with the fix that has been accepted so far.
pub fn working_copy(session: &Session, class: &Class, number: usize) -> Result<Sources> {
    let submission = class.submission(number)?;
    let accepted = regrade::accepted(&class.rulings, submission);
    edits::apply(accepted.map_or(&[], |fix| &fix.edits), &sources(session, class, submission)?)
}

pub fn offer(session: &Session, number: usize, source: &Source) -> Result<Offer> {
    let class = session.class()?;
    let submission = class.submission(number)?;
    let (edits, kinds) = match source {
        Source::Explanation(count) => found_fixes(session, &class, submission, *count)?,
        Source::Copy { file, text } => {
            let copy = working_copy(session, &class, number)?;
            let texts =
                copy.code().map(|(name, old)| (name, if name == file { text } else { old }));
            (edits_to(&sources(session, &class, submission)?, texts), Vec::new())
        }
    };
    ensure!(!edits.is_empty(), "The copy is the same as what was handed in.");

    let for_other = |other: &RosterEntry| match source {
        Source::Explanation(count) => {
            let (edits, their_kinds) = found_fixes(session, &class, other, *count).ok()?;
            (their_kinds == kinds).then_some(edits)
        }
        Source::Copy { .. } => edits::moved_to(&edits, &sources(session, &class, other).ok()?),
    };
    let (published, _) = session.last_published();
    let losers = published.index.overview.rows.iter().filter(|row| row.has_lost_points);
    let others = (losers.map(|row| row.number).dedup().filter(|other| *other != number))
        .filter_map(|other| class.roster.submissions.get(other))
        .filter(|other| regrade::accepted(&class.rulings, other).is_none())
        .filter_map(|other| Some(proposal(other, for_other(other)?)))
        .collect();
    Ok(Offer { own: proposal(submission, edits.clone()), kinds, others })
}

/// Grades the copy, and saves its result for the ruling that may follow.
pub fn regrade(session: &Session, proposal: &Proposal) -> Result<Scores> {
    let (class, store) = (session.class()?, &session.store);
    let submission = (class.roster.submission_of(&proposal.student))
        .filter(|submission| submission.version() == proposal.submission)
        .context("the submission has changed since this page was shown")?;
    let key = regrade::key(&class.roster, submission, &proposal.edits);
    if !store.result(&key).is_some_and(|result| result.is_final()) {
        let grade = session.regrader.grade(store, &class.roster, submission, &proposal.edits)?;
        let result = SavedResult::Graded(Box::new(grade));
        session.with_records_locked(|store| store.save_result(&key, &result))?;
    }
    let score = |key: &str| {
        let result = store.result(key).context("a result is lost. Run `grader class` again")?;
        let fault = format!("the grader failed: {}", result.fault().unwrap_or_default());
        let SavedResult::Graded(mut grade) = result else { anyhow::bail!(fault) };
        messages::settle(&mut grade, &class.rulings);
        grade.score.context(fault)
    };
    Ok(Scores { before: score(&class.roster.key(submission))?, after: score(&key)? })
}

fn proposal(submission: &RosterEntry, edits: Vec<Edit>) -> Proposal {
    let student = submission.students[0].id.clone();
    Proposal { student, submission: submission.version().to_owned(), edits }
}

fn sources(session: &Session, class: &Class, submission: &RosterEntry) -> Result<Sources> {
    session.store.sources(&class.roster.key(submission)).context(NO_CODE)
}

/// The edits of the first `count` fixes that the search found, and their kinds.
fn found_fixes(
    session: &Session,
    class: &Class,
    submission: &RosterEntry,
    count: usize,
) -> Result<(Vec<Edit>, Vec<String>)> {
    let explanation = session.store.explanation(&class.roster.key(submission));
    let fixes = explanation.as_ref().and_then(|explanation| explanation.fixes.get(..count));
    let fixes = fixes.context("no such fix was found. Run `grader class --explain`")?;
    // Each fix holds its whole file, with the earlier fixes in it.
    let latest = fixes.iter().rev().filter_map(|fix| fix.edited.as_ref()).unique_by(|it| &it.name);
    let texts = latest.map(|file| (file.name.as_str(), file.text.as_str()));
    let edits = edits_to(&sources(session, class, submission)?, texts);
    Ok((edits, fixes.iter().map(|fix| fix.kind.clone()).collect()))
}

fn edits_to<'a>(sources: &Sources, texts: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<Edit> {
    let of_file = |(name, text)| Some(edits::between(name, edits::text_of(sources, name)?, text));
    texts.filter_map(of_file).flatten().collect()
}
