//! What to run, as plain data.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::folder::Folder;
use crate::result::Visibility;
use crate::transcript::Pick;

/// The real date would make a report change from one day to the next.
pub const USUAL_DAY: Date = date(2026, 1, 15);

#[derive(Clone, PartialEq, Debug)]
pub struct Launch {
    /// Its files are copied into a fresh working folder for each run.
    pub folder: Folder,
    /// The files in the folder that the course wrote. A crash is never shown at a line of theirs.
    pub course_files: Vec<String>,
    pub program: Program,
    pub fixtures: Vec<Fixture>,
    /// Decides Python's random numbers and its time of day, and the seed that C takes from the clock.
    pub seed: u64,
    /// Decides the order of Python's sets. Each new one costs the start of an interpreter.
    pub hash_seed: u64,
    /// The day that Python's clock shows.
    pub today: Date,
    /// That of the case. Runs that differ in it must share nothing that a program can mark.
    pub visibility: Visibility,
    pub limits: Limits,
    pub steered: Steering,
    /// Whether an uncaught error in Python also prints its traceback, for a person who is playing.
    pub shows_traceback: bool,
    /// A runner sets this to have Python keep the program at its first wait, for later runs.
    pub shares_start: bool,
    /// Whether it will be given clicks and keys. If not, it passes by itself whatever waits for one.
    pub moves_in_window: bool,
}

impl Launch {
    pub fn new(folder: Folder, program: Program) -> Self {
        Self {
            folder,
            course_files: Vec::new(),
            program,
            fixtures: Vec::new(),
            seed: 0,
            hash_seed: 0,
            today: USUAL_DAY,
            visibility: Visibility::Visible,
            limits: Limits::default(),
            steered: Steering::default(),
            shows_traceback: false,
            shares_start: false,
            moves_in_window: false,
        }
    }
}

/// The outcomes that a Python program's draws are to give, in place of the seed's.
///
/// The generator is used as it would have been, so other draws stay the same. A pick that a draw
/// cannot give is passed over, as the draw's own `pick` then shows. Steering ends with the last
/// recorded draw, so that a loop which draws until it gets something new comes to an end.
#[derive(Clone, Default, PartialEq, Debug, Serialize)]
pub struct Steering {
    pub by_ordinal: BTreeMap<usize, Pick>,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Program {
    /// A Python file, run as `__main__`.
    Script { file: String, args: Vec<String> },
    /// A Python file, imported under its module name.
    Import { file: String },
    /// A Python file, loaded in silence and without playing its game. Then the expression, such
    /// as `hangman("kayak")`, is run in it and has the terminal.
    Expression { file: String, expression: String },
    /// A program in any language. An absolute fixture needs bubblewrap.
    Command(Vec<String>),
    /// A program of ours, by absolute path. It gets the terminal and the limits, and no sandbox.
    Trusted(Vec<String>),
}

impl Program {
    pub fn python_file(&self) -> Option<&str> {
        match self {
            Program::Script { file, .. }
            | Program::Import { file }
            | Program::Expression { file, .. } => Some(file),
            Program::Command(_) | Program::Trusted(_) => None,
        }
    }
}

#[derive(Clone, PartialEq, Debug)]
pub struct Fixture {
    /// Absolute, or relative to the working folder, where it replaces the student's file.
    pub path: String,
    pub content: Arc<str>,
}

impl Fixture {
    pub fn is_absolute(&self) -> bool {
        self.path.starts_with('/')
    }
}

/// What one run may use, over all of its turns.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
pub struct Limits {
    pub cpu_seconds: f64,
    pub memory_mb: u64,
    pub output_kb: u64,
    pub disk_mb: u64,
    /// Threads count too.
    pub processes: u64,
    /// How long one turn may spend neither computing nor reading.
    pub idle_seconds: f64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 4.0,
            memory_mb: 512,
            output_kb: 2048,
            disk_mb: 64,
            processes: 128,
            idle_seconds: 6.0,
        }
    }
}

/// A question for a student's Python file.
#[derive(Clone, PartialEq, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Call {
        function: String,
        arguments: Vec<Value>,
    },
    /// Evaluated in the student's module with `names` bound.
    Evaluate {
        expression: String,
        names: Map<String, Value>,
    },
    /// Statements whose names later requests can use, but the student's code cannot.
    Execute(String),
    /// Statements that run in the student's module before it is loaded.
    Given(String),
    /// One test of a file that has these `names`. The student's file is then left for it to import.
    Test {
        file: String,
        name: String,
        names: Vec<String>,
        needs_pytest: bool,
    },
}
