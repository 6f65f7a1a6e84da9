//! Turns outcomes into verdicts and points, and ties each consequence to its cause.

use itertools::Itertools;

use super::causes::have_one_cause;
use super::excerpt;
use super::given::given;
use super::schedule::Judged;
use crate::execute::{Doubt, Failure, Outcome};
use crate::judge::Fault;
use crate::judge::meaning::{ask_once, is_settled_by};
use crate::judge::source::FILE_MISSING;
use crate::judge::stop::{COMPILE_ERROR, SYNTAX_ERROR};
use crate::lab::{Case, Lab};
use crate::result::{self, CaseResult, NOT_ENTERED, NOT_OPENED, Verdict, Visibility, round};
use crate::transcript::Turn;

/// For all the transcripts of one report. Escaping may double it, and a report stays under 1 MB.
const TRANSCRIPT_BYTES: usize = 300_000;
const MOST_ENTRIES_TOLD: usize = 12;

pub fn results(lab: &Lab, judged: &[Option<Judged>], chosen: &[usize]) -> Vec<CaseResult> {
    let budget = TRANSCRIPT_BYTES / lab.cases.len();
    let result = |&index: &usize| {
        let case = &lab.cases[index];
        let root =
            Some(root(lab, judged, index)).filter(|root| *root != index && chosen.contains(root));
        let mut result = match judged[index].as_ref()? {
            Judged::Played(outcome) if outcome.inapplicable => return None,
            Judged::Played(outcome) => {
                played(lab, case, outcome, &open_doubts(lab, judged, case, outcome), budget)
            }
            Judged::Skipped(need) => CaseResult {
                message: skipped(lab, judged, case, *need),
                ..blank(case, Verdict::Skipped)
            },
            Judged::Error(error) => {
                CaseResult { message: error.clone(), ..blank(case, Verdict::Error) }
            }
        };
        if let Some(root) = root.map(|root| &lab.cases[root]).filter(|root| case.may_show(root)) {
            result.follows = Some(root.id.text.clone());
            result.transcript.clear();
        }
        let requirement = lab.spec.requirements.get(&case.requirement);
        result.requirement_name = requirement.map(|name| name.text.clone());
        Some(result)
    };
    let mut results = chosen.iter().filter_map(result).collect_vec();
    ask_once(&mut results);
    results
}

/// A reply for which one case has failed is charged there, and is no question for a person in another.
fn open_doubts<'o>(
    lab: &Lab,
    judged: &[Option<Judged>],
    case: &Case,
    outcome: &'o Outcome,
) -> Vec<&'o Doubt> {
    let others = lab.cases.iter().zip(judged).filter(|(other, _)| case.may_show(other));
    let failures = others.filter_map(|(_, judged)| judged.as_ref()?.outcome()?.failure.as_ref());
    let charged = failures.filter_map(|failure| failure.fault.reading.as_ref());
    let is_open = |doubt: &&Doubt| {
        !charged.clone().any(|(_, reply)| is_settled_by(&doubt.question, &doubt.quote, reply))
    };
    outcome.doubts.iter().filter(is_open).collect()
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
        requirement_name: None,
        part: case.part.clone(),
        verdict,
        score: 0.0,
        max_score: case.points.0,
        message: String::new(),
        visibility: case.visibility,
        expected: None,
        given: None,
        hint: None,
        cause: None,
        heading: None,
        follows: None,
        quote: None,
        doubts: Vec::new(),
        location: None,
        transcript: Vec::new(),
    }
}

fn played(lab: &Lab, case: &Case, outcome: &Outcome, open: &[&Doubt], budget: usize) -> CaseResult {
    let points = case.points.0;
    let doubts = open.iter().map(|doubt| result::Doubt {
        question: doubt.question.clone(),
        quote: doubt.quote.clone(),
    });
    match (&outcome.failure, open.first()) {
        (Some(failure), _) => {
            let fault = failure.fault.clone();
            let cause = fault.cause.or(case.cause.clone()).or(fault.symptom);
            let reading = fault.reading.map(|(question, quote)| result::Doubt { question, quote });
            CaseResult {
                score: if case.partial_credit { part_of(points, outcome.share) } else { 0.0 },
                heading: heading(&failure.fault),
                message: told(failure),
                given: given(failure),
                expected: fault.expected,
                location: fault.location,
                hint: fault.hint.or_else(|| case.hint.clone()),
                cause: Some(cause.unwrap_or_else(|| format!("Breaks the rule: {}", case.name))),
                quote: reading.as_ref().map(|reading| reading.quote.clone()),
                doubts: doubts.chain(reading).collect(),
                transcript: excerpt::shown(&failure.played.turns, budget),
                ..blank(case, Verdict::Fail)
            }
        }
        (None, Some(doubt)) => CaseResult {
            score: if lab.spec.review_earns && !outcome.is_unproven { points } else { 0.0 },
            message: doubt.question.clone(),
            cause: doubt.question.starts_with(NOT_ENTERED).then(|| NOT_ENTERED.to_owned()),
            quote: Some(doubt.quote.clone()),
            doubts: doubts.collect(),
            transcript: excerpt::shown(&doubt.played.turns, budget),
            ..blank(case, Verdict::Review)
        },
        (None, None) => CaseResult { score: points, ..blank(case, Verdict::Pass) },
    }
}

/// A shrunk game is short enough to type again, so its message starts with all of it.
fn told(Failure { fault, played }: &Failure) -> String {
    let entries = played.turns.iter().filter_map(Turn::typed).map(|entry| match entry {
        "" => "an empty line".to_owned(),
        entry => format!("`{entry}`"),
    });
    let entries = entries.collect_vec();
    let is_told = played.script.is_some() && (2..=MOST_ENTRIES_TOLD).contains(&entries.len());
    let Some(last) = played.turns.last().filter(|_| is_told) else { return fault.message.clone() };
    match fault.message.strip_prefix(&format!("{}, ", last.when())) {
        Some(what) => format!("Type {}: {what}", entries.join(", ")),
        None => format!("Type {}. {}", entries.join(", "), fault.message),
    }
}

/// The case that meets such a fault first is seldom about it, so its name would mislead.
fn heading(fault: &Fault) -> Option<String> {
    let stops_every_case =
        |cause: &str| [NOT_OPENED, FILE_MISSING, SYNTAX_ERROR, COMPILE_ERROR].contains(&cause);
    fault.cause.clone().filter(|cause| fault.crash.is_some() || stops_every_case(cause))
}

/// Rounding must not give a failed case all of its points.
fn part_of(points: f64, share: f64) -> f64 {
    round((points * share).min(points - 0.01).max(0.0))
}

fn skipped(lab: &Lab, judged: &[Option<Judged>], case: &Case, need: usize) -> String {
    match &lab.cases[root(lab, judged, need)] {
        cause if case.may_show(cause) => {
            format!("Not tried, because `{}` ({}) failed.", cause.id.text, cause.name)
        }
        _ => "Not tried, because a hidden case failed.".to_owned(),
    }
}

/// The first case that failed for the reason that this one did not pass.
fn root(lab: &Lab, judged: &[Option<Judged>], index: usize) -> usize {
    let failure = |index: usize| judged[index].as_ref()?.outcome()?.failure.as_ref();
    let need = |index: &usize| match judged[*index] {
        Some(Judged::Skipped(need)) => Some(need),
        _ => None,
    };
    // Two cases of a game may each stand in the other's way.
    let index = std::iter::successors(Some(index), need).take(judged.len()).last().unwrap_or(index);
    let Some(own) = failure(index) else {
        return index;
    };
    let is_root = |&other: &usize| {
        lab.cases[index].may_show(&lab.cases[other])
            && failure(other).is_some_and(|other| have_one_cause(own, other))
    };
    (0..index).find(is_root).unwrap_or(index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::execute::Played;

    const LAB: &str = "{format: 1, name: a, title: A, files: [a.py], program: {python: a.py},
        case_files: [cases.yaml], review_earns: EARNS}";
    const CASES: &str = "{format: 1, cases: [
        {id: secret, name: S, requirement: r, points: 1, steps: [asks], visibility: hidden},
        {id: first, name: F, requirement: r, points: 2, steps: [asks], hint: Look.},
        {id: second, name: T, requirement: r, points: 4, steps: [asks], partial_credit: true},
        {id: third, name: U, requirement: r, points: 8, steps: [asks]}]}";
    const ALL: [usize; 4] = [0, 1, 2, 3];

    fn lab(review_earns: bool) -> Lab {
        lab_of(CASES, review_earns)
    }

    fn lab_of(cases: &str, review_earns: bool) -> Lab {
        let folder = tempfile::tempdir().unwrap();
        let spec = LAB.replace("EARNS", &review_earns.to_string());
        std::fs::write(folder.path().join("lab.yaml"), spec).unwrap();
        std::fs::write(folder.path().join("cases.yaml"), cases).unwrap();
        Lab::open(folder.path().to_str().unwrap()).unwrap()
    }

    fn as_played(outcome: Outcome) -> Option<Judged> {
        Some(Judged::Played(Box::new(outcome)))
    }

    fn opening(text: &str) -> Played {
        Played { turns: Turn::dialogue(&[("", text)]), ..Played::default() }
    }

    fn failed(message: &str, crash: Option<&str>) -> Option<Judged> {
        let fault = Fault { crash: crash.map(Into::into), ..Fault::new(message) };
        let fault = fault.expected("More.");
        let failure = Some(Failure { fault, played: opening(&"x".repeat(2000)) });
        as_played(Outcome { failure, share: 1.0 / 3.0, ..Outcome::default() })
    }

    fn follows(judged: &[Option<Judged>], chosen: &[usize]) -> Vec<Option<String>> {
        results(&lab(true), judged, chosen).into_iter().map(|case| case.follows).collect()
    }

    #[test]
    fn a_failure_earns_a_share_only_where_the_case_allows_it() {
        let judged = [
            as_played(Outcome::default()),
            failed("a", None),
            failed("b", None),
            Some(Judged::Error("Ours.".into())),
        ];
        let cases = results(&lab(true), &judged, &ALL);
        assert_eq!(cases.iter().map(|case| case.score).collect_vec(), [1.0, 0.0, 1.33, 0.0]);
        let CaseResult { message, expected, hint, cause, transcript, .. } = &cases[1];
        let told = [expected, hint, cause].map(|text| text.as_deref().unwrap());
        assert_eq!((message.as_str(), told), ("a", ["More.", "Look.", "Breaks the rule: F"]));
        assert_eq!(transcript[0].printed.len(), 2000);
        assert_eq!((cases[3].verdict, cases[3].message.as_str()), (Verdict::Error, "Ours."));
    }

    #[test]
    fn a_review_keeps_its_points_unless_the_lab_says_otherwise() {
        let doubts =
            vec![Doubt { question: "Is it?".into(), quote: "Hm".into(), played: opening("Hm") }];
        let judged = [as_played(Outcome { doubts, ..Outcome::default() })];
        for (earns, score) in [(true, 1.0), (false, 0.0)] {
            let case = results(&lab(earns), &judged, &[0]).remove(0);
            assert_eq!(
                (case.verdict, case.score, case.transcript.len()),
                (Verdict::Review, score, 1)
            );
            assert_eq!((case.message, case.quote), ("Is it?".into(), Some("Hm".into())));
        }
    }

    #[test]
    fn the_same_fault_or_crash_follows_from_the_first_case_that_had_it() {
        let first = || Some("first".to_owned());
        let judged = [None, failed("a", Some("x")), failed("a", None), failed("b", Some("x"))];
        assert_eq!(follows(&judged, &ALL), [None, None, first()]);
        assert_eq!(follows(&judged, &[3]), [None]);
        let judged = [None, failed("a", None), failed("a", None), failed("b", None)];
        assert_eq!(follows(&judged, &ALL), [None, first(), None]);
        let judged = [None, failed("a", Some("x")), failed("b", Some("y")), failed("c", None)];
        assert_eq!(follows(&judged, &ALL), [None, None, None]);
    }

    #[test]
    fn a_skipped_case_names_the_root_cause_unless_that_is_hidden() {
        let last = |judged: &[_]| results(&lab(true), judged, &ALL).pop().unwrap();
        let skipped = |need| Some(Judged::Skipped(need));
        let case = last(&[None, failed("a", None), skipped(1), skipped(2)]);
        assert_eq!(case.message, "Not tried, because `first` (F) failed.");
        let case = last(&[failed("a", None), None, None, skipped(0)]);
        assert_eq!(
            (case.message, case.follows),
            ("Not tried, because a hidden case failed.".into(), None)
        );
    }

    #[test]
    fn remarks_of_hidden_cases_and_cases_that_do_not_apply_are_left_out() {
        let remark =
            |text: &str| as_played(Outcome { remarks: vec![text.into()], ..Outcome::default() });
        let inapplicable = as_played(Outcome { inapplicable: true, ..Outcome::default() });
        let judged = [remark("zebra"), remark("open"), remark("open"), inapplicable];
        assert_eq!(remarks(&lab(true), &judged), ["open"]);
        assert_eq!(results(&lab(true), &judged, &ALL).len(), 3);
    }

    #[test]
    fn the_cases_of_a_large_lab_share_the_room_for_transcripts() {
        let case = |id| format!("{{id: c{id}, name: C, requirement: r, points: 1, steps: [asks]}}");
        let cases = format!("{{format: 1, cases: [{}]}}", (0..100).map(case).join(", "));
        let shown = results(&lab_of(&cases, true), &[failed("a", None)], &[0]);
        assert!(shown[0].transcript[0].printed.contains("1000 characters cut"));
    }
}
