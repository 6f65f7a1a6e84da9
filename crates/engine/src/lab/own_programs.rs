//! Runs a lab's dealer and its helper. They are the instructor's own programs, so they are not contained.

use std::io;
use std::path::Path;
use std::sync::OnceLock;

use anyhow::{Result, bail};
use serde_json::{Map, Value, json};

use super::{Lab, Name, json};
use reference::text::decode;

/// Runs a command in a folder with this input, and waits for its end.
pub type RunOwnProgram = fn(command: &[&str], folder: &Path, input: &str) -> io::Result<Finished>;

pub struct Finished {
    pub printed: Vec<u8>,
    pub complaint: Vec<u8>,
    /// Its exit status in words, unless it succeeded.
    pub failure: Option<String>,
}

static RUN: OnceLock<RunOwnProgram> = OnceLock::new();

/// Until this is called, no lab can run a program of its own.
pub fn run_own_programs_with(run: RunOwnProgram) {
    RUN.get_or_init(|| run);
}

/// The question under which a pack keeps what the dealer gave.
pub fn deal_for(seed: u64) -> String {
    format!("deal {seed}")
}

impl Lab {
    pub(super) fn run_dealer(&self, command: &[Name], seed: u64) -> Result<Map<String, Value>> {
        self.answers.get(&deal_for(seed), || self.dealt_by(command, seed))
    }

    pub fn ask_helper(&self, function: &str, arguments: &[Value]) -> Result<Value> {
        let question = json!([function, arguments]).to_string();
        self.answers.get(&question, || self.helped_with(function, arguments))
    }

    fn dealt_by(&self, command: &[Name], seed: u64) -> Result<Map<String, Value>> {
        let request = Request {
            failed: format!("the dealer failed for seed {seed}"),
            example: "deal.py",
            how_to_try: "with the seed as its last argument",
            argument: &seed.to_string(),
        };
        let printed = self.run_own(command, &request, "")?;
        json::read_object(&printed).map_err(|error| {
            request.failure(
                command,
                format!("it must print one JSON object and nothing else ({error})."),
            )
        })
    }

    /// The arguments may hold a student's text, so they travel as data and not on the command line.
    fn helped_with(&self, function: &str, arguments: &[Value]) -> Result<Value> {
        let request = Request {
            failed: format!("the helper failed for `{function}`"),
            example: "helper.py",
            how_to_try: "with the function as its last argument and a JSON list as its input",
            argument: function,
        };
        let printed = self.run_own(&self.spec.helper, &request, &json!(arguments).to_string())?;
        let read = json::read_object(&format!("{{\"value\": {printed}}}"));
        read.ok().and_then(|mut object| object.remove("value")).ok_or_else(|| {
            request
                .failure(&self.spec.helper, "it must print one JSON value and nothing else.".into())
        })
    }

    fn run_own(&self, command: &[Name], request: &Request, input: &str) -> Result<String> {
        let (Some(run), Some(folder), [_, ..]) = (RUN.get(), self.source.folder(), command) else {
            bail!("only a lab in a folder can have a program of its own");
        };
        let words = command.iter().map(|word| word.text.as_str()).chain([request.argument]);
        let finished = run(&Vec::from_iter(words), folder, input).map_err(|error| {
            let advice =
                format!("Give the command word by word, as in [python3, {}].", request.example);
            request.failure(command, format!("{error}. {advice}"))
        })?;
        if let Some(status) = finished.failure {
            let said = decode(&finished.complaint);
            let why =
                format!("{status}. Run it yourself, {}.\n{}", request.how_to_try, said.trim_end());
            return Err(request.failure(command, why));
        }
        Ok(decode(&finished.printed))
    }
}

/// One run of a lab's own program, and the words for its failure.
struct Request<'a> {
    failed: String,
    example: &'a str,
    how_to_try: &'a str,
    argument: &'a str,
}

impl Request<'_> {
    fn failure(&self, command: &[Name], why: String) -> anyhow::Error {
        command[0].at.mistake(format!("{}: {why}", self.failed)).into()
    }
}
