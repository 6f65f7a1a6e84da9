//! What the engine asks of whatever runs programs: a machine's sandbox, a browser, or a test's fake.
//!
//! An `Err` from a runner is our fault or the machine's, never the student's.

pub mod events;
mod launch;
mod marks;
pub mod output;

use anyhow::Result;

use crate::folder::Folder;
use crate::transcript::outline::{Outline, Use};
use crate::transcript::{Activity, Answer, Reply};
pub use launch::{Fixture, Launch, Limits, Program, Request, Steering};

pub trait Runner: Sync {
    /// Says why not, if the launch cannot be run here as the lab means it.
    fn can_serve(&self, launch: &Launch) -> Result<()>;

    fn start(&self, launch: &Launch) -> Result<Box<dyn Process>>;

    /// One answer for each request, from one process, cut short if that process ends.
    fn call(&self, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>>;

    fn build(&self, folder: &Folder, command: &[String], limits: &Limits) -> Result<Built>;

    /// Runs a script of ours beside the student's files, which it cannot import, for its output.
    fn tool(&self, folder: &Folder, python_source: &str, args: &[String]) -> Result<String>;

    /// The file's functions, names and comments. Nothing in it is run.
    fn outline(&self, folder: &Folder, file: &str) -> Result<Outline>;

    /// The file's imports, calls and constructs, or none if it does not compile.
    fn uses(&self, folder: &Folder, file: &str) -> Result<Vec<Use>>;

    /// Names the layers in force, in one line for the report.
    fn protection(&self) -> String;

    /// Names the interpreter's version, as in `Python 3.11.7`.
    fn python(&self) -> String;
}

/// One start of a program.
pub trait Process {
    /// The reply to a typed line, or with `None` the opening.
    fn exchange(&mut self, typed: Option<&str>) -> Result<Reply>;
    fn written_file(&self, path: &str) -> Result<WrittenFile>;
    fn finish(self: Box<Self>) -> Result<Activity>;
}

/// What came of a compile step.
pub struct Built {
    pub reply: Reply,
    /// The files, with what a successful build added.
    pub folder: Folder,
}

#[derive(Debug, Clone, PartialEq)]
pub enum WrittenFile {
    Bytes(Vec<u8>),
    Missing,
    /// A link, a folder or a pipe, or a file whose permissions keep us out.
    NotPlain,
    /// Longer than `WrittenFile::LARGEST`.
    TooLarge,
}

impl WrittenFile {
    pub const LARGEST: u64 = 1 << 20;
}
