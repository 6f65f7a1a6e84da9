//! The program under test, and what has been learnt about it so far.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use anyhow::Result;

use super::calibration::Calibration;
use super::chance::Secrets;
use super::launch::{arguments, for_the_build, launch_with_fixtures, run_seed};
use super::memo::Memo;
use super::outcome::Halt;
use super::play::Games;
use super::solution::Solved;
use crate::dialogue;
use crate::folder::Folder;
use crate::judge::{self, Fault};
use crate::lab::step::Start;
use crate::lab::{Lab, Variables, spec};
use crate::runner::{self, Built, Launch, Program, Runner};
use crate::submission::Submission;
use crate::transcript::Stop;
use crate::transcript::outline::Outline;

pub enum Author<'a> {
    Student(&'a Submission),
    /// The `reference` program, with the arguments that pick this lab's game.
    Reference {
        command: Vec<String>,
    },
}

/// Shared by all the cases of one grading.
pub struct Target<'a> {
    pub lab: &'a Lab,
    pub runs: dialogue::Runs<'a>,
    /// Lowers every run's limit, for a caller that tries many programs and expects some to loop.
    pub most_cpu_seconds: f64,
    pub(super) author: Author<'a>,
    pub(super) dealt: &'a Variables,
    pub(super) calibration: OnceLock<Result<Arc<Calibration>, String>>,
    pub(super) solved: Arc<Solved>,
    pub(super) seed: u64,
    pub(super) games: Games,
    pub(super) secrets: Memo<Option<Secrets>>,
    /// The submission, with the course's files.
    folder: Folder,
    built: Option<Built>,
    outlines: Mutex<HashMap<String, Arc<Outline>>>,
}

impl<'a> Target<'a> {
    pub fn new(
        lab: &'a Lab,
        runner: &'a dyn Runner,
        dealt: &'a Variables,
        seed: u64,
        author: Author<'a>,
    ) -> Result<Self> {
        let folder = match &author {
            Author::Student(submission) => submission.folder().overlaid(&lab.course_files),
            Author::Reference { .. } => Folder::default(),
        };
        let built = match (&lab.spec.program, &author) {
            (spec::ProgramSpec::Command { build, .. }, Author::Student(_)) if !build.is_empty() => {
                Some(runner.build(&for_the_build(lab, &folder, dealt), build, &build_limits())?)
            }
            _ => None,
        };
        Ok(Target {
            lab,
            runs: dialogue::Runs::new(runner),
            most_cpu_seconds: f64::INFINITY,
            author,
            dealt,
            calibration: OnceLock::new(),
            solved: Arc::default(),
            seed: lab.usable_seed(seed),
            games: Games::default(),
            secrets: Memo::default(),
            folder,
            built,
            outlines: Mutex::default(),
        })
    }

    /// The manners that have been learnt, if they lead into the game.
    pub fn known_calibration(&self) -> Option<Arc<Calibration>> {
        self.calibration.get()?.clone().ok().filter(|known| known.reaches_the_game())
    }

    /// Takes the manners of a nearly equal program, unless some are known already.
    pub fn assume(&self, calibration: Arc<Calibration>) {
        self.calibration.get_or_init(|| Ok(calibration));
    }

    /// Takes the solution's answers from `solved`, and leaves new ones there for other targets.
    pub fn sharing(self, solved: &Arc<Solved>) -> Self {
        Target { solved: solved.clone(), ..self }
    }

    pub fn runner(&self) -> &'a dyn Runner {
        self.runs.runner
    }

    /// How to start the program. Each `chance` gives it other random numbers.
    pub fn launch(
        &self,
        start: &Start,
        variables: &Variables,
        chance: u64,
    ) -> Result<Launch, Halt> {
        let mut launch = launch_with_fixtures(self.lab, start, variables)?;
        (launch.seed, launch.hash_seed) = (run_seed(self.seed, chance), run_seed(self.seed, 0));
        launch.limits.cpu_seconds = launch.limits.cpu_seconds.min(self.most_cpu_seconds);
        match &self.author {
            Author::Student(_) => {
                match &launch.program {
                    Program::Script { file, .. }
                    | Program::Import { file }
                    | Program::Expression { file, .. } => {
                        // A course's own module may be the program that drives the student's.
                        let is_given = self.lab.course_files.get(file).is_some();
                        self.require(if is_given { &self.lab.files[0] } else { file })?
                    }
                    _ => self.require_build()?,
                }
                launch.folder =
                    self.built.as_ref().map_or(&self.folder, |built| &built.folder).to_owned();
            }
            Author::Reference { .. } if start.runs_another_program() || start.call.is_some() => {
                return Err(Halt::PythonOnly);
            }
            Author::Reference { command } => {
                let mut command = [command.clone(), arguments(start, variables)?].concat();
                command.extend(["--seed".to_owned(), launch.seed.to_string()]);
                for (fixture, (name, written)) in
                    launch.fixtures.iter_mut().zip(&self.lab.spec.fixtures)
                {
                    fixture.path = format!("{name}.txt");
                    command.extend(
                        written.flag.iter().flat_map(|flag| [flag.clone(), fixture.path.clone()]),
                    );
                }
                launch.program = Program::Trusted(command);
            }
        }
        Ok(launch)
    }

    pub(super) fn submission(&self) -> Result<&Submission, Halt> {
        match self.author {
            Author::Student(submission) => Ok(submission),
            Author::Reference { .. } => Err(Halt::PythonOnly),
        }
    }

    fn require(&self, file: &str) -> Result<(), Halt> {
        let submission = self.submission()?;
        match submission.has(file) {
            true => Ok(()),
            false => Err(judge::source::missing(file, &submission.names()).into()),
        }
    }

    fn require_build(&self) -> Result<(), Halt> {
        let failed = self
            .built
            .as_ref()
            .map(|built| &built.reply)
            .filter(|reply| reply.stop != Stop::Exited(0));
        if failed.is_some() || self.built.is_none() {
            self.lab.files.iter().take(1).try_for_each(|file| self.require(file))?;
        }
        failed.map(judge::stop::uncompiled).map_or(Ok(()), |fault: Fault| Err(fault.into()))
    }

    pub(super) fn text_of(&self, file: &str) -> Result<String, Halt> {
        self.require(file)?;
        Ok(reference::text::decode(self.submission()?.folder().get(file).unwrap_or_default()))
    }

    /// The text of each file that the lab asks for and the student has handed in.
    pub(super) fn sources(&self) -> Vec<String> {
        self.lab.files.iter().filter_map(|file| self.text_of(file).ok()).collect()
    }

    /// The text of every file that was handed in, helpers and data too.
    pub(super) fn all_texts(&self) -> Vec<String> {
        let files = self.submission().into_iter().flat_map(|own| own.folder().files());
        files.map(|(_, bytes)| reference::text::decode(bytes)).collect()
    }

    pub(super) fn outline_of(&self, file: &str) -> Result<Arc<Outline>, Halt> {
        let mut outlines = self.outlines.lock().unwrap_or_else(PoisonError::into_inner);
        if !outlines.contains_key(file) {
            let folder = self.submission()?.folder();
            let outline = runner::ask_tool(self.runner(), folder, "analysis", file)?;
            outlines.insert(file.to_owned(), Arc::new(outline));
        }
        Ok(outlines[file].clone())
    }
}

fn build_limits() -> runner::Limits {
    runner::Limits { cpu_seconds: 60.0, memory_mb: 2048, ..runner::Limits::default() }
}
