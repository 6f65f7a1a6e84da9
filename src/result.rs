//! The record of one graded submission. Its JSON form is the `--format json` report.

use serde::{Deserialize, Serialize};

pub use crate::lab::spec::{ManualItem, Visibility};

pub const FORMAT: u32 = 1;

/// The `cause` of every case when nothing could be taken out of what was handed in.
pub const NOT_OPENED: &str = "The submission could not be opened";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub format: u32,
    pub lab: String,
    pub title: String,
    pub seed: u64,
    /// `None` when a case ended in `error`: a fault of ours is never a mark.
    pub score: Option<f64>,
    pub max_score: f64,
    pub cases: Vec<CaseResult>,
    /// What the lab leaves to a person. Its points are not in `max_score`.
    pub for_a_person: Vec<ManualItem>,
    /// Repairs to the packing, and remarks that cost nothing.
    pub notes: Vec<String>,
    pub protection: String,
    pub python: String,
    pub timing: Timing,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    pub id: String,
    pub name: String,
    pub requirement: String,
    pub part: String,
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// What went wrong, in a sentence or two. Empty for a pass.
    pub message: String,
    pub visibility: Visibility,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The kind of fault, in words that are the same for every student who has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// The failed case from which this result follows. Reports fold it under that one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// For `review`: the program's words that a person must read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quote: Option<String>,
    /// The dialogue up to and including the turn that went wrong, which is the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub transcript: Vec<ShownTurn>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Pass,
    Fail,
    Review,
    Skipped,
    Error,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ShownTurn {
    /// `None` for what the program printed when it started.
    pub typed: Option<String>,
    pub printed: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub seconds: f64,
    /// Starts of the student's program.
    pub runs: usize,
}

impl Grade {
    /// What a student may see: hidden cases are left out, and so are their points.
    pub fn for_student(&self) -> Grade {
        let mut shown = self.clone();
        shown.cases.retain(|case| case.visibility == Visibility::Visible);
        shown.add_up();
        shown
    }

    /// Sets the totals from the cases.
    pub fn add_up(&mut self) {
        let total = |points: fn(&CaseResult) -> f64| round(self.cases.iter().map(points).sum());
        let graded = self.cases.iter().all(|case| case.verdict != Verdict::Error);
        self.score = graded.then(|| total(|case| case.score));
        self.max_score = total(|case| case.max_score);
    }
}

/// To hundredths, and never `-0`, which is the sum of no floats.
pub fn round(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
