//! The record of one graded submission. Its JSON form is the `--format json` report.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use crate::lab::ResultRule;
pub use crate::lab::spec::{ManualItem, Visibility};
pub use crate::transcript::{Picture, SourceLine};

pub const FORMAT: u32 = 1;

/// The `cause` of every case when nothing could be taken out of what was handed in.
pub const NOT_OPENED: &str = "The submission could not be opened";
/// The `cause` of a review of a program whose game the grader never reached. A person should look.
pub const NOT_ENTERED: &str = "The grader never found its way into the game";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Grade {
    pub format: u32,
    pub lab: String,
    /// Whether anyone can name the lab with `--lab`, with no folder of it.
    #[serde(default)]
    pub built_in: bool,
    pub title: String,
    pub seed: u64,
    /// `None` when a case ended in `error`: a fault of ours is never a mark.
    pub score: Option<f64>,
    pub max_score: f64,
    /// The named result that this grade earns, if the lab names results and this one is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// The lab's named results, best first. They are kept so that a ruling can change `result`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub result_rules: Vec<ResultRule>,
    pub cases: Vec<CaseResult>,
    /// What the lab leaves to a person. Its points are not in `max_score`.
    pub for_a_person: Vec<ManualItem>,
    /// Repairs to the packing, and remarks that cost nothing.
    pub notes: Vec<String>,
    /// Each place in the handout, with the ids of the requirements that it describes.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub handout: IndexMap<String, Vec<String>>,
    /// In a program that fails, the functions that are only begun.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unwritten: Vec<Unwritten>,
    /// A person might pick other files from what was handed in than the grader did.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub files_in_doubt: bool,
    pub protection: String,
    pub python: String,
    pub timing: Timing,
    /// Only a class keeps these, for the person who marks it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub games: Vec<Game>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drawings: Vec<Drawing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Unwritten {
    pub function: String,
    pub file: String,
    pub line: usize,
}

/// The program's window as a case left it, for a person to look at.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// The id of the case.
    pub case: String,
    pub name: String,
    pub has_failed: bool,
    pub picture: Picture,
    /// The solution's window at the end of the same case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solution: Option<Picture>,
}

/// The dialogue of a case that did not fail.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// The name of the case.
    pub name: String,
    pub turns: Vec<ShownTurn>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct CaseResult {
    pub id: String,
    pub name: String,
    pub requirement: String,
    /// The requirement in words, if the lab gives it a name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub requirement_name: Option<String>,
    pub part: String,
    pub verdict: Verdict,
    pub score: f64,
    pub max_score: f64,
    /// What went wrong, in a sentence or two. Empty for a pass.
    pub message: String,
    pub visibility: Visibility,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// What the program was given that makes the answer what it is: its command line, or dealt words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub given: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// The kind of fault, in words that are the same for every student who has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// For a fault of the whole program, such as a crash: what to call it in place of `name`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
    /// The failed case from which this result follows. Reports fold it under that one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub follows: Option<String>,
    /// For `review`: the program's words that a person must read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quote: Option<String>,
    /// Every message that the case could not judge. If it failed on the reading of a message, it
    /// has a `quote`, and that message is the last of these.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    /// The line of the student's own code that is at fault, where that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<Location>,
    /// The dialogue up to and including the turn that went wrong, which is the last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub transcript: Vec<ShownTurn>,
}

/// A question for a person about some words that a program printed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub question: String,
    pub quote: String,
}

/// A line in one of the student's files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// The path within the submission.
    pub file: String,
    pub line: u32,
    /// What that line says.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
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
    /// For each line of `printed`, the student's line that began it, where that is known.
    /// Unknown ones at the end are left off.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub printed_by: Vec<Option<SourceLine>>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Timing {
    pub seconds: f64,
    /// Starts of the student's program.
    pub runs: usize,
}

impl CaseResult {
    /// What a report puts above this case's problem.
    pub fn heading(&self) -> &str {
        self.heading.as_deref().unwrap_or(&self.name)
    }
}

impl Grade {
    /// What a student may see. Hidden cases are left out, with their points and any named result
    /// that they could change.
    pub fn for_student(&self) -> Grade {
        let mut shown = self.clone();
        let mut hidden = self.cases.iter().filter(|case| case.visibility != Visibility::Visible);
        if hidden.any(|case| self.result_depends_on(&case.id, case.max_score)) {
            shown.result_rules.clear();
        }
        shown.cases.retain(|case| case.visibility == Visibility::Visible);
        shown.games.clear();
        shown.drawings.retain(|drawing| shown.cases.iter().any(|case| case.id == drawing.case));
        shown.add_up();
        shown
    }

    pub fn place_in_handout(&self, requirement: &str) -> Option<&str> {
        let describes = |ids: &[String]| ids.iter().any(|id| id == requirement);
        self.handout.iter().find(|(_, ids)| describes(ids)).map(|(place, _)| place.as_str())
    }

    /// A command line that gives this grade again in the student's folder, if they have the lab.
    pub fn command(&self) -> Option<String> {
        self.built_in.then(|| format!("grader check . --lab {} --seed {}", self.lab, self.seed))
    }

    /// Sets the totals and the named result from the cases.
    pub fn add_up(&mut self) {
        let total = |points: fn(&CaseResult) -> f64| round(self.cases.iter().map(points).sum());
        let graded = self.cases.iter().all(|case| case.verdict != Verdict::Error);
        self.score = graded.then(|| total(|case| case.score));
        self.max_score = total(|case| case.max_score);
        let awaits_a_person =
            self.has_threshold() && self.for_a_person.iter().any(|item| item.points > 0.0);
        self.result =
            self.score.filter(|_| !awaits_a_person).and_then(|score| self.result_at(score));
    }

    /// The best named result for these cases and this score, which may include a person's points.
    pub fn result_at(&self, score: f64) -> Option<String> {
        let earned = self.result_rules.iter().find(|rule| {
            rule.at_least.is_none_or(|least| score >= least) && self.unmet(rule).next().is_none()
        });
        earned.map(|rule| rule.name.clone())
    }

    /// The cases that the rule asks for and that have not passed. A case under review counts as
    /// passed while it keeps its points.
    pub fn unmet<'a>(&'a self, rule: &'a ResultRule) -> impl Iterator<Item = &'a CaseResult> {
        let has_passed = |case: &CaseResult| match case.verdict {
            Verdict::Pass => true,
            Verdict::Review => case.score >= case.max_score,
            Verdict::Fail | Verdict::Skipped | Verdict::Error => false,
        };
        self.cases.iter().filter(move |case| rule.cases.contains(&case.id) && !has_passed(case))
    }

    fn result_depends_on(&self, id: &str, points: f64) -> bool {
        let mut required = self.result_rules.iter().flat_map(|rule| &rule.cases);
        points > 0.0 && self.has_threshold() || required.any(|case| case == id)
    }

    fn has_threshold(&self) -> bool {
        self.result_rules.iter().any(|rule| rule.at_least.is_some())
    }
}

/// To hundredths, and never `-0`, which is the sum of no floats.
pub fn round(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
