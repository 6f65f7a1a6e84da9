//! What a page shows of one grade, in the order in which it shows it.

use itertools::Itertools;
use serde::Serialize;

use super::Terminal;
use crate::lab::BUILT_IN;
use crate::result::{CaseResult, Grade, Verdict, round};

#[derive(Serialize)]
pub struct Sections<'a> {
    grade: &'a Grade,
    /// The costliest comes first.
    to_fix: Vec<ShownCase<'a>>,
    to_read: Vec<ShownCase<'a>>,
    games: Vec<Game<'a>>,
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct ShownCase<'a> {
    case: &'a CaseResult,
    terminal: Terminal,
    /// The cases that fail only because this one does.
    followers: Vec<&'a str>,
    lost: f64,
    /// Runs this case again, in the student's folder.
    command: String,
}

#[derive(Serialize)]
struct Game<'a> {
    name: &'a str,
    terminal: Terminal,
}

#[derive(Serialize)]
struct Part<'a> {
    name: &'a str,
    score: f64,
    max_score: f64,
    rows: Vec<CaseRow<'a>>,
}

#[derive(Serialize)]
struct CaseRow<'a> {
    case: &'a CaseResult,
    /// The id of the case whose failure explains this one, unless it passed.
    explained_by: Option<&'a str>,
}

impl<'a> Sections<'a> {
    pub fn new(grade: &'a Grade) -> Sections<'a> {
        let cases = &grade.cases;
        let roots = not_passed(cases).filter(|case| root_of(case, cases).id == case.id);
        let (to_read, mut to_fix): (Vec<_>, Vec<_>) = (roots.map(|case| shown_case(case, grade)))
            .partition(|shown| shown.case.verdict == Verdict::Review);
        to_fix.sort_by(|one, other| other.lost.total_cmp(&one.lost));

        let row = |case: &'a CaseResult| CaseRow {
            case,
            explained_by: (case.verdict != Verdict::Pass).then(|| &*root_of(case, cases).id),
        };
        let part = |name: &'a str| {
            let theirs = || cases.iter().filter(|case| case.part == name);
            Part {
                name,
                score: round(theirs().map(|case| case.score).sum()),
                max_score: round(theirs().map(|case| case.max_score).sum()),
                rows: theirs().map(row).collect(),
            }
        };
        let games = grade.games.iter();
        Sections {
            grade,
            to_fix,
            to_read,
            games: games
                .map(|it| Game { name: &it.name, terminal: Terminal::new(&it.turns) })
                .collect(),
            parts: cases.iter().map(|case| case.part.as_str()).unique().map(part).collect(),
        }
    }
}

fn not_passed(cases: &[CaseResult]) -> impl Iterator<Item = &CaseResult> {
    cases.iter().filter(|case| case.verdict != Verdict::Pass)
}

/// A leader that is hidden from this reader is not in `cases`, so its followers stand alone.
fn root_of<'a>(case: &'a CaseResult, cases: &'a [CaseResult]) -> &'a CaseResult {
    let leader_of =
        |case: &&CaseResult| not_passed(cases).find(|it| Some(&it.id) == case.follows.as_ref());
    std::iter::successors(Some(case), leader_of).take(cases.len()).last().unwrap_or(case)
}

fn shown_case<'a>(case: &'a CaseResult, grade: &'a Grade) -> ShownCase<'a> {
    let cases = &grade.cases;
    let group = not_passed(cases).filter(|it| root_of(it, cases).id == case.id).collect_vec();
    let lab = if BUILT_IN.contains(&&*grade.lab) { &grade.lab } else { "LAB_FOLDER" };
    let id = shlex::try_quote(&case.id).unwrap_or_default();
    ShownCase {
        case,
        terminal: Terminal::new(&case.transcript),
        followers: group.iter().filter(|it| it.id != case.id).map(|it| &*it.name).collect(),
        lost: round(group.iter().map(|other| other.max_score - other.score).sum()),
        command: format!("grader check . --lab {lab} --seed {} --case {id}", grade.seed),
    }
}
