//! Fixes on offer: the edits for one student, the same for others, and what they would earn.

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::session::{Class, Session};
use crate::decisions::breakdown::first_failures;
use crate::decisions::messages;
use crate::decisions::regrade::{self, NO_CODE};
use crate::records::roster::RosterEntry;
use crate::records::sources::Sources;
use crate::records::store::SavedResult;
use engine::patch::{self, Edit};
use engine::result::Location;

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
    /// What is still wrong with the copy. A fault at a known line, such as a syntax error, comes first.
    problem: Option<String>,
    /// The line of the copy at which that is.
    place: Option<Location>,
}

/// The student's code, with the fix that has been accepted so far.
pub fn working_copy(session: &Session, class: &Class, student: &str) -> Result<Sources> {
    let submission = class.work_of(student)?;
    let accepted = regrade::accepted(&class.rulings, submission);
    sources(session, class, submission)?.patched(accepted.map_or(&[], |fix| &fix.edits))
}

pub fn offer(session: &Session, student: &str, source: &Source) -> Result<Offer> {
    let class = session.class()?;
    let submission = class.work_of(student)?;
    let (edits, kinds) = match source {
        Source::Explanation(count) => found_fixes(session, &class, submission, *count)?,
        Source::Copy { file, text } => {
            let copy = working_copy(session, &class, student)?;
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
        Source::Copy { .. } => {
            let theirs = sources(session, &class, other).ok()?;
            patch::moved_to(&edits, |file| theirs.text_of(file))
        }
    };
    let (published, _) = session.last_published();
    let losers = published.index.overview.rows.iter().filter(|row| row.has_lost_points);
    let others = (losers.filter(|row| !submission.is_by(&row.student.id)))
        .filter_map(|row| class.roster.submission_of(&row.student.id))
        .dedup()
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
    let graded = |key: &str| {
        let result = store.result(key).context("a result is lost. Run `grader class` again")?;
        let fault = format!("the grader failed: {}", result.fault().unwrap_or_default());
        let SavedResult::Graded(mut grade) = result else { anyhow::bail!(fault) };
        messages::settle(&mut grade, &class.rulings);
        Ok((grade.score.context(fault)?, grade))
    };
    let ((before, _), (after, copy)) = (graded(&class.roster.key(submission))?, graded(&key)?);
    let failure = first_failures(&copy).min_by_key(|case| case.location.is_none());
    let place = failure.and_then(|case| case.location.clone());
    Ok(Scores { before, after, problem: failure.map(|case| case.message.clone()), place })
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
    let of_file = |(name, text)| Some(patch::between(name, sources.text_of(name)?, text));
    texts.filter_map(of_file).flatten().collect()
}
