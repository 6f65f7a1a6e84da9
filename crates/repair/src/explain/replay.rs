//! Gives edited copies of a program the input of recorded runs, far more cheaply than a grading.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use engine::execute::Played;
use engine::folder::Folder;
use engine::patch::Edit;
use engine::runner::{Launch, Limits, Request, Runner, Task};
use engine::submission::Submission;
use engine::transcript::{END_OF_INPUT, Turn};

const MOST_FILES: usize = 40;
/// A watcher has its own bound, a count, so this is only a backstop.
const SECONDS_TO_WATCH: f64 = 6.0;

/// All that a run was given, apart from its launch.
#[derive(Debug, Clone, PartialEq)]
pub struct Input {
    pub typed: Vec<String>,
    pub requests: Vec<Request>,
}

impl Input {
    pub fn of(played: &Played) -> Input {
        let exchanges = played.turns.iter().flat_map(Turn::exchanges);
        let typed = exchanges.filter_map(|exchange| exchange.typed.clone()).collect();
        Input { typed, requests: played.requests.clone() }
    }

    /// A step is the opening, the reply to a typed line, or a call.
    pub fn steps(&self) -> usize {
        if self.requests.is_empty() { self.typed.len() + 1 } else { self.requests.len() }
    }

    /// The step of this input at which `other` ends, if it is a part of this one.
    pub fn place_of_last_step(&self, other: &Input) -> Option<usize> {
        match other.requests.last() {
            Some(last) => self.requests.iter().position(|request| request == last),
            None => self.starts_with(other).then(|| other.steps() - 1),
        }
    }

    pub fn starts_with(&self, other: &Input) -> bool {
        self.typed.starts_with(&other.typed) && self.requests.starts_with(&other.requests)
    }
}

/// What came of one replayed run. The student's code shares its process, so it is only a guide.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Replayed {
    /// For each step, a checksum of all that was printed or returned up to its end.
    pub checksums: Vec<u32>,
    pub end: End,
    pub raised: Option<Raised>,
    /// Whether the last step was a call that returned None.
    pub gave_none: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Waiting,
    Answered,
    Exited,
    Raised,
    Endless,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Raised {
    pub kind: String,
    pub message: String,
    /// Files and lines, with the innermost last.
    pub frames: Vec<(String, usize)>,
}

impl Raised {
    pub fn is_syntax_error(&self) -> bool {
        matches!(self.kind.as_str(), "SyntaxError" | "IndentationError" | "TabError")
    }
}

/// A run of the unedited program, with the report of the watcher that followed it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Watched<T> {
    #[serde(flatten)]
    pub run: Replayed,
    pub seen: T,
}

pub type Traced = Watched<Coverage>;

/// The report of `tracer.py`.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Coverage {
    /// The files and lines that each step ran.
    pub steps: Vec<Vec<(String, usize)>>,
    /// How many statements and expressions each step ran.
    pub work: Vec<usize>,
    /// The file, line and column of each comparison, with each answer that it gave.
    pub answers: Vec<(String, usize, usize, bool)>,
    /// The types and traits of values, which only the maker of edits reads.
    values: Value,
}

impl Coverage {
    pub fn total_work(&self) -> usize {
        self.work.iter().fold(0, |sum, work| sum.saturating_add(*work))
    }
}

/// The CPU time after which a replayed step is taken to be endless.
#[derive(Clone, Copy, Serialize)]
pub struct Seconds {
    pub opening: f64,
    pub later: f64,
}

/// Runs of one program that have the same launch. `replay/job.py` has the types of a job.
pub struct Replay<'a> {
    runner: &'a dyn Runner,
    launch: Launch,
    job: Value,
}

impl<'a> Replay<'a> {
    /// `None` if `played` is no run of a Python file.
    pub fn new(
        runner: &'a dyn Runner,
        submission: &Submission,
        played: &Played,
        inputs: &[Input],
    ) -> Result<Option<Self>> {
        let Some(launch) = played.launch.as_deref() else { return Ok(None) };
        let Some(file) = launch.program.python_file() else { return Ok(None) };
        let written = |input: &Input| {
            let task = match input.requests.is_empty() {
                true => Task::running(&launch.program),
                false => Some(Task::calling(&launch.program, &input.requests)?),
            };
            let typed = input.typed.iter().map(|line| Some(line).filter(|it| *it != END_OF_INPUT));
            anyhow::Ok(json!({"task": task, "typed": typed.collect_vec(), "guesses": []}))
        };
        let inputs: Vec<_> = inputs.iter().map(written).try_collect()?;
        let own = submission.source_files().filter(|name| name.ends_with(".py"));
        let own =
            own.filter(|name| !launch.course_files.iter().any(|other| other == name)).collect_vec();
        // The run may have been that of another copy, and its folder also has the course's files.
        let mut folder = launch.folder.clone();
        for name in &own {
            folder.insert(name, submission.folder().get(name).unwrap_or_default())?;
        }
        let files = [file].into_iter().chain(own).unique().take(MOST_FILES).collect_vec();
        let job = json!({"files": files, "inputs": inputs, "watcher": null, "edits": []});
        let limits = Limits { cpu_seconds: 120.0, output_kb: 16_384, ..launch.limits.clone() };
        let launch = Launch { folder, limits, ..launch.clone() };
        Ok(Some(Replay { runner, launch, job }))
    }

    /// Types these lines at the end of the first input, to reach code that it stops short of.
    pub fn add_guesses(&mut self, lines: &[&str]) {
        self.job["inputs"][0]["guesses"] = json!(lines);
    }

    /// Runs each input under the `Watcher` of this module of the Python package. The list ends
    /// before the first run that gave no report, as when it was killed.
    pub fn watch<T: DeserializeOwned>(&self, module: &str) -> Result<Vec<Watched<T>>> {
        let mut job = self.job.clone();
        job["watcher"] = json!(module);
        self.run(job, Seconds { opening: SECONDS_TO_WATCH, later: SECONDS_TO_WATCH })
    }

    pub fn trace(&self) -> Result<Vec<Traced>> {
        self.watch("replay.tracer")
    }

    /// For each edit, the first input's run, and then the others' if that one shows promise.
    pub fn run_edited(
        &self,
        mut edits: &[&Edit],
        unedited: &Replayed,
        seconds: Seconds,
    ) -> Result<Vec<Vec<Replayed>>> {
        let mut results = Vec::new();
        while !edits.is_empty() {
            let mut job = self.job.clone();
            (job["edits"], job["unedited"]) = (json!(edits), json!(unedited.checksums));
            let mut done: Vec<Vec<Replayed>> = self.run(job, seconds)?;
            // An edit that breaks a limit of the sandbox ends the replay, which goes on after it.
            done.resize((done.len() + 1).min(edits.len()), Vec::new());
            edits = &edits[done.len()..];
            results.extend(done);
        }
        Ok(results)
    }

    fn run<T: DeserializeOwned>(&self, mut job: Value, seconds: Seconds) -> Result<Vec<T>> {
        job["seconds"] = json!(seconds);
        let results = self.runner.replay(&self.launch, &job).context("cannot replay a run")?;
        Ok(results.into_iter().map_while(|result| serde_json::from_value(result).ok()).collect())
    }
}

/// Whether two runs can be replayed together.
pub fn start_alike(one: &Played, other: &Played) -> bool {
    let bare = |played: &Played| {
        let launch = played.launch.as_deref()?.clone();
        let limits = Limits::default();
        Some((Launch { folder: Folder::default(), limits, ..launch }, played.requests.is_empty()))
    };
    bare(one) == bare(other)
}
