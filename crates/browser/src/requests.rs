//! What the page can ask for.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::host::{self, News};
use crate::runner::{Browser, PYTHON_ONLY};
use crate::{interpreter, play};
use engine::folder::Folder;
use engine::grade::{Grader, Options};
use engine::lab::spec::Solution;
use engine::lab::{Lab, pack};
use engine::report;
use engine::submission::{self, Problem, Submission, Unpacked};

/// Among a request's files, this name stands for the lab's pack. No student's file can have it.
const PACK: &str = "/pack";

#[derive(Deserialize)]
struct Request {
    /// A built-in lab's name, or the name of the pack.
    lab: String,
    files: Vec<String>,
    #[serde(flatten)]
    task: Task,
}

#[derive(Deserialize)]
#[serde(tag = "task", rename_all = "snake_case")]
enum Task {
    StartPython,
    Describe,
    /// Unpacks and repairs what was dropped, for the editor.
    Open,
    Check {
        seed: u64,
    },
    Play(play::Choice),
}

pub fn serve() {
    std::panic::set_hook(Box::new(|panic| {
        host::tell(&News::Broken { message: panic.to_string() })
    }));
    host::tell(&match carry_out() {
        Ok(result) => News::Done { result },
        Err(error) => News::Refused { message: format!("{error:#}") },
    });
}

fn carry_out() -> Result<Value> {
    let request: Request = serde_json::from_slice(&host::ask("request", "", &[]))?;
    match &request.task {
        Task::StartPython => {
            interpreter::restart();
            Ok(Value::Null)
        }
        Task::Describe => describe(&request.lab()?),
        Task::Open => Ok(opened(&request.submission(&request.lab()?)?)),
        Task::Check { seed } => check(&request.lab()?, *seed, request.unpacked()),
        Task::Play(choice) => {
            let lab = request.lab()?;
            play::play(&lab, choice, || request.submission(&lab)).map(|()| Value::Null)
        }
    }
}

impl Request {
    fn lab(&self) -> Result<Lab> {
        match self.files.iter().any(|name| name == PACK) {
            true => pack::open(&self.lab, &host::ask("file", PACK, &[])),
            false => Lab::open(&self.lab),
        }
    }

    fn unpacked(&self) -> Result<Unpacked, Problem> {
        let mut folder = Folder::default();
        for name in self.files.iter().filter(|name| *name != PACK) {
            let inserted = folder.insert(name, host::ask("file", name, &[]));
            inserted.map_err(|error| Problem::Refused(format!("{error}.")))?;
        }
        submission::unpack_files(&folder)
    }

    fn submission(&self, lab: &Lab) -> Result<Submission> {
        let arranged = self.unpacked().and_then(|unpacked| unpacked.arrange(&lab.files));
        arranged.map_err(|problem| anyhow!("{problem}"))
    }
}

fn describe(lab: &Lab) -> Result<Value> {
    ensure!(lab.script().is_some(), PYTHON_ONLY);
    if let [package, ..] = lab.packages()[..] {
        bail!("the lab needs the package {package}, and a browser has only Python's own modules");
    }
    let variables = engine::interactive::uncalibrated(lab, &lab.deal(lab.seed)?)?;
    Ok(json!({
        "name": lab.name,
        "title": lab.title,
        "files": lab.files,
        "seed": lab.seed,
        "last_seed": lab.last_seed(),
        "arguments": engine::interactive::arguments(lab, &variables, &[])?,
        "has_reference": matches!(lab.spec.solution, Some(Solution::Reference(_))),
    }))
}

fn opened(submission: &Submission) -> Value {
    let mut notes = submission.notes().to_vec();
    let mut texts = BTreeMap::new();
    for (name, bytes) in submission.folder().files() {
        if bytes.contains(&0) {
            notes.push(format!("{} is not text, so it was left out.", report::inert(name)));
        } else {
            texts.insert(name, reference::text::decode(bytes));
        }
    }
    json!({"texts": texts, "notes": notes})
}

fn check(lab: &Lab, seed: u64, unpacked: Result<Unpacked, Problem>) -> Result<Value> {
    interpreter::version()?;
    let grader = Grader::new(lab, &Browser, seed)?;
    let grade = grader.grade_unpacked(unpacked, &Options::default())?.for_student();
    Ok(json!({"page": report::html::page(&grade, None)?, "grade": grade}))
}
