//! Turns outcomes into verdicts and points, and ties each consequence to its cause.

use itertools::Itertools;

use super::excerpt;
use super::schedule::Judged;
use crate::judge::Fault;
use crate::lab::{Case, Lab};
use crate::play::Outcome;
use crate::result::{CaseResult, Verdict, Visibility, round};

/// For all the transcripts of one report. Escaping may double it, and a report stays under 1 MB.
const TRANSCRIPT_BYTES: usize = 300_000;

pub fn results(lab: &Lab, judged: &[Option<Judged>], chosen: &[usize]) -> Vec<CaseResult> {
    let budget = TRANSCRIPT_BYTES / lab.cases.len();
    let result = |&index: &usize| {
        let case = &lab.cases[index];
        let root =
            Some(root(lab, judged, index)).filter(|root| *root != index && chosen.contains(root));
        let mut result = match judged[index].as_ref()? {
            Judged::Played(outcome) if outcome.inapplicable => return None,
            Judged::Played(outcome) => played(lab, case, outcome, budget),
            Judged::Skipped(need) => CaseResult {
                message: skipped(lab, judged, case, *need),
                ..blank(case, Verdict::Skipped)
            },
            Judged::Error(error) => {
                CaseResult { message: error.clone(), ..blank(case, Verdict::Error) }
            }
        };
        if let Some(root) = root.map(|root| &lab.cases[root]).filter(|root| may_name(case, root)) {
            result.follows = Some(root.id.text.clone());
            result.transcript.clear();
        }
        Some(result)
    };
    chosen.iter().filter_map(result).collect()
}

pub fn remarks(lab: &Lab, judged: &[Option<Judged>]) -> Vec<String> {
    let visible =
        lab.cases.iter().zip(judged).filter(|(case, _)| case.visibility == Visibility::Visible);
    visible
        .filter_map(|(_, judged)| judged.as_ref()?.outcome())
        .flat_map(|outcome| outcome.remarks.clone())
        .unique()
        .collect()
}

fn blank(case: &Case, verdict: Verdict) -> CaseResult {
    CaseResult {
        id: case.id.text.clone(),
        name: case.name.clone(),
        requirement: case.requirement.clone(),
        part: case.part.clone(),
        verdict,
        score: 0.0,
        max_score: case.points.0,
        message: String::new(),
        visibility: case.visibility,
        expected: None,
        hint: None,
        cause: None,
        follows: None,
        quote: None,
        transcript: Vec::new(),
    }
}

fn played(lab: &Lab, case: &Case, outcome: &Outcome, budget: usize) -> CaseResult {
    let points = case.points.0;
    match (&outcome.failure, &outcome.doubt) {
        (Some(failure), _) => {
            let fault = failure.fault.clone();
            CaseResult {
                score: if case.partial_credit { round(points * outcome.share) } else { 0.0 },
                message: fault.message,
                expected: fault.expected,
                hint: fault.hint.or_else(|| case.hint.clone()),
                cause: Some(fault.cause.unwrap_or_else(|| format!("Not met: {}", case.name))),
                transcript: excerpt::shown(&failure.turns, budget),
                ..blank(case, Verdict::Fail)
            }
        }
        (None, Some(doubt)) => CaseResult {
            score: if lab.spec.review_earns { points } else { 0.0 },
            message: doubt.question.clone(),
            quote: Some(doubt.quote.clone()),
            transcript: excerpt::shown(&doubt.turns, budget),
            ..blank(case, Verdict::Review)
        },
        (None, None) => CaseResult { score: points, ..blank(case, Verdict::Pass) },
    }
}

fn skipped(lab: &Lab, judged: &[Option<Judged>], case: &Case, need: usize) -> String {
    match &lab.cases[root(lab, judged, need)] {
        cause if may_name(case, cause) => {
            format!("Not tried, because `{}` ({}) failed.", cause.id.text, cause.name)
        }
        _ => "Not tried, because a hidden case failed.".to_owned(),
    }
}

fn may_name(case: &Case, other: &Case) -> bool {
    other.visibility == Visibility::Visible || other.visibility == case.visibility
}

/// The first case that failed for the reason that this one did not pass.
fn root(lab: &Lab, judged: &[Option<Judged>], index: usize) -> usize {
    let fault = |index: usize| Some(&judged[index].as_ref()?.outcome()?.failure.as_ref()?.fault);
    if let Some(Judged::Skipped(need)) = judged[index] {
        return root(lab, judged, need);
    }
    let Some(own) = fault(index) else {
        return index;
    };
    let is_same = |other: &Fault| {
        other.message == own.message || own.crash.is_some() && other.crash == own.crash
    };
    (0..index)
        .find(|&other| {
            may_name(&lab.cases[index], &lab.cases[other]) && fault(other).is_some_and(is_same)
        })
        .unwrap_or(index)
}
