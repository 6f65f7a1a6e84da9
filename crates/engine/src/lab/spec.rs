//! `lab.yaml` and case files, as they are written. The comments here become the JSON Schema's descriptions.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::field::{command, filled, finite, fixture_path, literal, packages};
use super::play::PlayRule;
use super::step::checks;
use super::vocabulary::OwnTopic;
use super::{Name, Step, Template};
use crate::yaml::{Mistake, Node};

const FORMAT: u32 = 1;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LabFile {
    #[serde(rename = "format")]
    _format: Format,
    /// A short name for records.
    pub name: String,
    /// The heading of a report.
    pub title: String,
    /// The seed that applies without `--seed`.
    #[serde(default = "first_seed")]
    pub seed: u64,
    /// The files that a student hands in, the main one first.
    #[serde(deserialize_with = "filled")]
    pub files: Vec<Name>,
    /// How to run a submission.
    pub program: ProgramSpec,
    #[serde(default)]
    pub limits: Limits,
    /// Text files of the lab, each given to templates as a list of its lines.
    #[serde(default)]
    pub lists: BTreeMap<String, Name>,
    /// Where the seeded values come from.
    pub deal: Option<Deal>,
    /// A program of the lab's that `compute` can ask in mid-game, word by word.
    #[serde(default)]
    pub helper: Vec<Name>,
    /// Further values, worked out in order after the deal.
    #[serde(default)]
    pub values: IndexMap<String, Template>,
    /// Files that the program finds when it runs.
    #[serde(default)]
    pub fixtures: BTreeMap<String, Fixture>,
    /// Files or folders of the lab, such as a header, that are copied beside every submission.
    #[serde(default)]
    pub course_files: Vec<Name>,
    /// The Python packages that programs may import, as pip names them: `numpy` or `numpy==2.1.0`.
    #[serde(default, deserialize_with = "packages")]
    pub packages: Vec<String>,
    /// The date that a Python program finds on its clock, as in 2026-03-01.
    pub today: Option<Template>,
    /// A right program, for `verify` and for the values of function cases.
    pub solution: Option<Solution>,
    pub manners: Option<MannersSpec>,
    /// Patterns that add to the built-in topics, replace them or make new ones.
    #[serde(default)]
    pub vocabulary: BTreeMap<String, OwnTopic>,
    /// Whether a case under review keeps its points until a person rules.
    #[serde(default = "yes")]
    pub review_earns: bool,
    /// A name for each requirement that the cases give, by its id.
    #[serde(default)]
    pub requirements: BTreeMap<String, Name>,
    /// Each place in the handout, such as `section 2`, with the requirements that it describes.
    #[serde(default)]
    pub handout: IndexMap<String, Vec<Name>>,
    /// What no case judges.
    #[serde(default)]
    pub for_a_person: Vec<ManualItem>,
    /// Named results, best first. A submission gets the first one whose conditions it meets.
    #[serde(default)]
    pub results: Vec<NamedResult>,
    /// The files that hold the cases, in the order of the report: YAML, or pytest or unittest files.
    #[serde(deserialize_with = "filled")]
    pub case_files: Vec<Name>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    #[serde(rename = "format")]
    _format: Format,
    /// The part of the lab that these cases belong to, for `--part` and the report.
    #[serde(default = "main_part")]
    pub part: String,
    /// Named lists of steps, which `do` plays from any file of the lab.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, Vec<Step>>")]
    pub dialogues: IndexMap<Name, Vec<Step>>,
    #[serde(default)]
    pub cases: Vec<Case>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Case {
    /// Its name for `--case` and `needs`.
    pub id: Name,
    /// A sentence that is true of a right program.
    #[serde(deserialize_with = "literal")]
    pub name: String,
    /// The line of the handout that it tests. Without it, the `id` serves.
    #[serde(default)]
    pub requirement: String,
    pub points: Points,
    /// Advice, shown if the case fails.
    #[serde(default, deserialize_with = "literal")]
    pub hint: Option<String>,
    /// The mistake that fails it, as one would say it in a lecture.
    #[serde(default, deserialize_with = "literal")]
    pub cause: Option<String>,
    /// Particular mistakes, which are looked for in order if the case fails.
    #[serde(default)]
    pub mistakes: Vec<KnownMistake>,
    /// Cases without which this one is skipped.
    #[serde(default)]
    pub needs: Vec<Name>,
    #[serde(default)]
    pub visibility: Visibility,
    /// Go on after a failed check, and give points for the share that held.
    #[serde(default)]
    pub partial_credit: bool,
    #[serde(default)]
    pub steps: Vec<Step>,
    /// Its rules of the lab's game, from which the grader makes games of its own.
    #[serde(default)]
    pub play: Vec<PlayRule>,
    #[serde(skip)]
    pub part: String,
    #[serde(skip)]
    pub test: Option<super::suite::Test>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct KnownMistake {
    /// Steps that hold for a program with this mistake. They begin afresh, and cost nothing.
    #[serde(deserialize_with = "checks")]
    pub when: Vec<Step>,
    #[serde(default, deserialize_with = "literal")]
    pub cause: Option<String>,
    /// Advice, shown in place of the case's own.
    #[serde(deserialize_with = "literal")]
    pub hint: String,
}

impl Case {
    /// Its own steps, and then those of each known mistake.
    pub fn step_lists(&self) -> impl Iterator<Item = &Vec<Step>> {
        [&self.steps].into_iter().chain(self.mistakes.iter().map(|mistake| &mistake.when))
    }

    /// Those lists, and the steps of each rule of play.
    pub fn all_step_lists(&self) -> impl Iterator<Item = &Vec<Step>> {
        self.step_lists().chain(self.play.iter().map(|rule| &rule.steps))
    }

    pub(super) fn in_part(mut self, part: &str) -> Case {
        if self.requirement.is_empty() {
            self.requirement = self.id.text.clone();
        }
        Case { part: part.to_owned(), ..self }
    }

    /// A hidden case's name and dialogue must not come out through a visible one.
    pub fn may_show(&self, other: &Case) -> bool {
        other.visibility == Visibility::Visible || other.visibility == self.visibility
    }
}

/// When a student may see a case's details.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    #[default]
    Visible,
    Hidden,
    AfterDueDate,
    AfterPublished,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ManualItem {
    pub id: String,
    pub name: String,
    #[serde(default, deserialize_with = "finite")]
    pub points: f64,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NamedResult {
    /// What reports call it, such as "pass" or "not yet".
    pub name: Name,
    /// Cases that must pass.
    #[serde(default)]
    pub cases: Vec<Name>,
    /// Parts in which every case must pass.
    #[serde(default)]
    pub parts: Vec<Name>,
    /// The lowest score that earns it, in points.
    pub at_least: Option<Points>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum ProgramSpec {
    /// The Python file to run.
    Python(Name),
    /// A program in any language.
    Command {
        /// Run once, on a copy of the submission.
        #[serde(default, deserialize_with = "literal")]
        build: Vec<String>,
        /// The command that starts the program, word by word.
        #[serde(deserialize_with = "command")]
        run: Vec<String>,
    },
}

/// The bounds of one run.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    pub cpu_seconds: Option<Seconds>,
    pub memory_mb: Option<std::num::NonZeroU32>,
    pub output_kb: Option<std::num::NonZeroU32>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Deal {
    /// A built-in dealer: `twist`, `scrabble` or `ghost`.
    Game(Name),
    /// The seed picks one of these sets of values.
    Variants(#[serde(deserialize_with = "filled")] Vec<IndexMap<String, Template>>),
    /// Run in the lab's folder with the seed as its last argument; prints a JSON object.
    Command(#[serde(deserialize_with = "filled")] Vec<Name>),
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    /// Absolute, or relative to the program's working folder.
    #[serde(deserialize_with = "fixture_path")]
    pub path: String,
    /// Text, or a list of lines.
    pub holds: Template,
    /// The flag that gives this file to the `reference` program.
    pub flag: Option<String>,
    /// A file of the lab, such as the full word list, that takes the place of `holds` in `grader play`.
    pub in_play: Option<Name>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Solution {
    /// A folder of the lab that holds a right submission.
    Folder(Name),
    /// The arguments that start this lab's game in the `reference` program.
    Reference(Vec<String>),
}

/// How to tell that a program's opening questions are over and its game has begun.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MannersSpec {
    /// Steps that hold once the game has begun.
    #[serde(deserialize_with = "filled")]
    pub probe: Vec<Step>,
    /// A value on which right programs may differ. It takes the choice with which the probe holds.
    pub learn: Option<Learn>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Learn {
    pub name: Name,
    /// The values to try, in order.
    pub among: Option<Template>,
    /// The rows and columns of a board. The value lists what is typed for each square, by rows.
    pub squares: Option<[u8; 2]>,
    /// The things that a player chooses from. The value lists what is typed for each.
    pub items: Option<Template>,
}

impl Learn {
    pub fn keys_agree(&self) -> Result<(), Mistake> {
        let is_a_board = |sides: [u8; 2]| sides.iter().all(|side| (3..=9).contains(side));
        let advice = match (&self.among, self.squares, &self.items) {
            (None, None, None) | (_, Some(_), Some(_)) => "give `among`, `squares` or `items`.",
            (_, Some(sides), _) if !is_a_board(sides) => "a board has 3 to 9 rows and columns.",
            _ => return Ok(()),
        };
        Err(self.name.at.mistake(advice))
    }

    /// Whether the value is the form of a move, which the grader looks for in the program.
    pub fn is_of_a_form(&self) -> bool {
        self.squares.is_some() || self.items.is_some()
    }
}

/// The version of the file format.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(try_from = "u32")]
struct Format;

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Self, String> {
        match format {
            FORMAT => Ok(Format),
            0 => Err(format!("there is no format 0. Write `format: {FORMAT}`.")),
            _ => {
                Err(format!("this grader reads format {FORMAT}, not {format}. Update the grader."))
            }
        }
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "Node")]
#[schemars(with = "f64", extend("minimum" = 0))]
pub struct Points(pub f64);

impl TryFrom<Node> for Points {
    type Error = &'static str;

    fn try_from(points: Node) -> Result<Self, Self::Error> {
        let points = points.text().and_then(|text| text.parse().ok());
        let valid = points.filter(|points| (0.0..=1e6).contains(points));
        valid.map(Points).ok_or("points must be a number from 0 up, such as 2 or 1.5.")
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Seconds(pub f64);

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        (0.1..=3600.0)
            .contains(&seconds)
            .then_some(Seconds(seconds))
            .ok_or("seconds must be from 0.1 to 3600.")
    }
}

fn first_seed() -> u64 {
    1
}

fn yes() -> bool {
    true
}

fn main_part() -> String {
    "main".to_owned()
}
