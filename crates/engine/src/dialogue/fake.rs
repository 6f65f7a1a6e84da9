//! A scripted program for tests: its reply is a function of what has been typed.

use std::sync::{Arc, Mutex};

use anyhow::{Result, bail};
use serde_json::Value;

use crate::folder::Folder;
use crate::runner::{Launch, Process, Request, Runner, WrittenFile};
use crate::transcript::{Activity, Answer, Origin, Reply, Stop};

/// What a script can go by.
#[derive(Clone)]
pub struct SoFar {
    pub typed: Vec<String>,
    /// Counts the starts from 0, for a program that does not repeat itself.
    pub run: usize,
    pub launch: Launch,
}

impl SoFar {
    pub fn lines(&self) -> Vec<&str> {
        self.typed.iter().map(String::as_str).collect()
    }
}

#[derive(Clone)]
pub struct Fake {
    script: Arc<dyn Fn(&SoFar) -> Reply + Send + Sync>,
    runs: Arc<Mutex<Vec<SoFar>>>,
}

impl Fake {
    pub fn new(script: impl Fn(&SoFar) -> Reply + Send + Sync + 'static) -> Fake {
        Fake { script: Arc::new(script), runs: Arc::default() }
    }

    /// What was typed in each run, with commas between the lines.
    pub fn typed(&self) -> Vec<String> {
        self.runs.lock().unwrap().iter().map(|seen| seen.typed.join(",")).collect()
    }
}

impl Runner for Fake {
    fn start(&self, launch: &Launch) -> Result<Box<dyn Process>> {
        let mut runs = self.runs.lock().unwrap();
        let run = runs.len();
        runs.push(SoFar { typed: Vec::new(), run, launch: launch.clone() });
        Ok(Box::new(FakeProcess { fake: self.clone(), run }))
    }

    fn call(&self, _: &Launch, _: &[Request]) -> Result<Vec<Answer>> {
        bail!("a script has no functions")
    }

    fn tool(&self, _: &Folder, _: &str, _: &Value) -> Result<Value> {
        bail!("a script has no source")
    }

    fn protection(&self) -> String {
        String::new()
    }

    fn python(&self) -> String {
        String::new()
    }
}

struct FakeProcess {
    fake: Fake,
    run: usize,
}

impl Process for FakeProcess {
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply> {
        let seen = &mut self.fake.runs.lock().unwrap()[self.run];
        seen.typed.extend(typed.map(str::to_owned));
        Ok((self.fake.script)(seen))
    }

    fn written_file(&self, _: &str) -> Result<WrittenFile> {
        Ok(WrittenFile::Missing)
    }

    fn finish(self: Box<Self>) -> Result<Activity> {
        Ok(Activity::default())
    }
}

/// A question from a program that reports no origins.
pub fn asks(text: &str) -> Reply {
    Reply::new(text.to_owned(), Stop::Waiting)
}

/// A question from this line of a Python program.
pub fn asks_at(line: u32, text: &str) -> Reply {
    let mut reply = asks(text);
    reply.trace.asked_by = Some(Origin::at(&[line]));
    reply
}

pub fn exits(text: &str) -> Reply {
    Reply::new(text.to_owned(), Stop::Exited(0))
}

pub fn crashes() -> Reply {
    Reply::new(String::new(), Stop::Signalled("SIGSEGV".to_owned()))
}
