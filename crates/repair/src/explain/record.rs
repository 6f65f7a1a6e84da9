//! What a search found. Its JSON form is the report of `grader explain --format json`.

use serde::{Deserialize, Serialize};

use engine::result::CaseResult;

pub const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub format: u32,
    pub lab: String,
    pub title: String,
    pub seed: u64,
    /// The mark on the visible cases, with no fix. `None` when a case ended in `error`.
    pub score: Option<f64>,
    pub max_score: f64,
    /// Each applies after those before it.
    pub fixes: Vec<Fix>,
    /// The misconceptions that failing runs show, with the one to start from first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diagnoses: Vec<Diagnosis>,
    /// The first failure that is left when all the fixes are in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsolved: Option<Unsolved>,
    /// Why there was no search, or why a patch will not apply.
    pub notes: Vec<String>,
    /// How much of `budget` the search used.
    pub tries: usize,
    pub budget: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fix {
    /// The file's path in what was handed in.
    pub file: String,
    /// The line as it was handed in, whatever earlier fixes have moved.
    pub line: usize,
    /// The kind of slip, in words that are the same for every student who made it.
    pub kind: String,
    /// What that line says.
    pub code: String,
    /// A unified diff, for `patch -p1` in the submission's folder.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patch: Option<String>,
    /// The mark on the visible cases, with this fix and those before it.
    pub score: f64,
    /// The same mark with hidden cases counted, for staff.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub whole_score: Option<f64>,
    /// For staff, who may grade it in place of what was handed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub edited: Option<EditedFile>,
}

/// A file with a fix and those before it, as `Submission::with_file` takes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct EditedFile {
    /// Its name in the grader's copy, which may differ from the name that it was handed in with.
    pub name: String,
    pub text: String,
}

/// A failure for which no fix was found.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unsolved {
    /// The id of the case.
    pub case: String,
    pub name: String,
    pub message: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The functions that are only placeholders, which no edit can fill in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unwritten: Vec<String>,
    /// What the runs of other failing cases have shown to be wrong.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_hints: Vec<String>,
    /// The other requirements that still fail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
    /// The lines that the failing turn or call ran, in the order of the file.
    pub lines: Vec<LineOfCode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variables: Option<Table>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// The id of the case whose run showed it.
    pub case: String,
    /// In words that are the same for every student who has it.
    pub kind: String,
    #[serde(flatten)]
    pub place: LineOfCode,
    /// What the run showed, with its values.
    pub message: String,
    /// What Python does, and where to go from here.
    pub advice: String,
}

/// The few variables behind a failure.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub names: Vec<String>,
    pub rows: Vec<Row>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Row {
    /// A turn, or a pass of a function's loop.
    pub when: String,
    /// As Python would write them, and `None` where a variable does not exist.
    pub values: Vec<Option<String>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LineOfCode {
    pub file: String,
    pub line: usize,
    pub code: String,
}

impl Diagnosis {
    /// Whether it is about the line that the fix changes.
    pub fn is_beside(&self, fix: &Fix) -> bool {
        self.place.file == fix.file && self.place.line == fix.line
    }
}

impl Unsolved {
    pub(super) fn of(case: &CaseResult, lines: Vec<LineOfCode>) -> Unsolved {
        let (name, message) = (case.heading().to_owned(), case.message.clone());
        Unsolved {
            case: case.id.clone(),
            name,
            message,
            expected: case.expected.clone(),
            hint: case.hint.clone(),
            unwritten: Vec::new(),
            other_hints: Vec::new(),
            others: Vec::new(),
            lines,
            variables: None,
        }
    }
}

impl Explanation {
    /// What a student may see: nothing of hidden cases, and the edits only if asked for.
    pub fn for_student(&self, show_fix: bool) -> Explanation {
        let shown = |fix: &Fix| Fix {
            patch: fix.patch.clone().filter(|_| show_fix),
            whole_score: None,
            edited: None,
            ..fix.clone()
        };
        Explanation { fixes: self.fixes.iter().map(shown).collect(), ..self.clone() }
    }
}
