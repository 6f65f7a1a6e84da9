//! Gives edited copies of a program the input of recorded runs, far more cheaply than a grading.

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::edits::Edit;
use engine::execute::Played;
use engine::folder::Folder;
use engine::runner::{Launch, Limits, Program, Request, Runner};
use engine::submission::Submission;
use engine::transcript::Turn;

const DRIVER: &str = "grader-replay.py";
const MOST_FILES: usize = 40;
/// Tracing has its own bound, a count, so this is only a backstop.
const SECONDS_TO_TRACE: f64 = 6.0;

/// All that a run was given, apart from its launch.
#[derive(Debug, Clone, PartialEq, Serialize)]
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

/// A run of the unedited program, watched closely.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Traced {
    #[serde(flatten)]
    pub run: Replayed,
    /// The files and lines that each step ran.
    #[serde(default)]
    pub steps: Vec<Vec<(String, usize)>>,
    /// How many statements and expressions it ran.
    #[serde(default)]
    pub work: usize,
    /// What only the maker of edits reads, such as the types of values.
    #[serde(flatten)]
    rest: serde_json::Map<String, Value>,
}

/// Runs of one program that have the same launch.
pub struct Replay<'a> {
    runner: &'a dyn Runner,
    copy: Submission,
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
        let (file, args, expression) = match &launch.program {
            Program::Script { file, args } => (file, args.as_slice(), None),
            Program::Import { file } => (file, [].as_slice(), None),
            Program::Expression { file, expression } => (file, [].as_slice(), Some(expression)),
            Program::Command(_) | Program::Trusted(_) => return Ok(None),
        };
        let is_script =
            matches!(launch.program, Program::Script { .. }) && played.requests.is_empty();
        let others = submission.source_files().filter(|name| name.ends_with(".py") && name != file);
        let files = [file.as_str()].into_iter().chain(others).take(MOST_FILES).collect_vec();
        let job = json!({
            "file": file, "files": files, "args": args, "is_script": is_script,
            "expression": expression, "runs": inputs, "guesses": [], "edits": [], "tracer": null,
        });
        let limits = Limits { cpu_seconds: 120.0, output_kb: 16_384, ..launch.limits.clone() };
        let launch = Launch { limits, ..launch.clone() };
        let copy = submission.with_file(DRIVER, python::source("tools/replay.py")?)?;
        Ok(Some(Replay { runner, copy, launch, job }))
    }

    /// Types these lines at the end of the first input, to reach code that it stops short of.
    pub fn add_guesses(&mut self, lines: &[&str]) {
        self.job["guesses"] = json!(lines);
    }

    /// One for each input. It is empty if the program stopped the replay itself.
    pub fn trace(&self) -> Result<Vec<Traced>> {
        let job =
            json!({"tracer": python::source("tools/tracer.py")?, "seconds": SECONDS_TO_TRACE});
        Ok(self.run(job)?.pop().unwrap_or_default())
    }

    /// For each edit, the first input's run, and then the others' if that one shows promise.
    pub fn run_edited(
        &self,
        mut edits: &[Edit],
        unedited: &Replayed,
        seconds: f64,
    ) -> Result<Vec<Vec<Replayed>>> {
        let mut results = Vec::new();
        while !edits.is_empty() {
            let listed = edits.iter().map(|edit| {
                json!({"file": edit.path(), "start": edit.start, "end": edit.end, "text": edit.text})
            });
            let job = json!({
                "edits": listed.collect_vec(), "unedited": unedited.checksums, "seconds": seconds,
            });
            let mut done: Vec<Vec<Replayed>> = self.run(job)?;
            // An edit that breaks a limit of the sandbox ends the replay, which goes on after it.
            done.resize((done.len() + 1).min(edits.len()), Vec::new());
            edits = &edits[done.len()..];
            results.extend(done);
        }
        Ok(results)
    }

    fn run<T: DeserializeOwned>(&self, mut job: Value) -> Result<Vec<T>> {
        for (key, value) in self.job.as_object().into_iter().flatten() {
            if job.get(key).is_none() {
                job[key] = value.clone();
            }
        }
        let launch = Launch {
            folder: self.copy.folder().clone(),
            program: Program::Script { file: DRIVER.to_owned(), args: vec![job.to_string()] },
            ..self.launch.clone()
        };
        let reply = self.runner.start(&launch)?.exchange(None).context("cannot replay a run")?;
        let reports = reply.text.lines().filter_map(|line| line.strip_prefix("replayed "));
        Ok(reports.map_while(|json| serde_json::from_str(json).ok()).collect())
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
