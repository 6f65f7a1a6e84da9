//! What a page shows of one grade: its view, its games and every case.

use serde::Serialize;

use crate::report::view::{self, Terminal, View};
use crate::result::{CaseResult, Grade, Verdict};

#[derive(Serialize)]
pub struct Sections<'a> {
    grade: &'a Grade,
    #[serde(flatten)]
    view: View<'a>,
    games: Vec<ShownGame<'a>>,
    parts: Vec<Part<'a>>,
}

#[derive(Serialize)]
struct ShownGame<'a> {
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
        let row = |case: &'a CaseResult| CaseRow {
            case,
            explained_by: (case.verdict != Verdict::Pass).then(|| &*view::root_of(case, cases).id),
        };
        let part = |(name, score, max_score)| Part {
            name,
            score,
            max_score,
            rows: cases.iter().filter(|case| case.part == name).map(row).collect(),
        };
        let games = grade.games.iter();
        Sections {
            grade,
            view: View::of(grade),
            games: games
                .map(|it| ShownGame { name: &it.name, terminal: Terminal::new(&it.turns) })
                .collect(),
            parts: view::parts(grade).into_iter().map(part).collect(),
        }
    }
}
