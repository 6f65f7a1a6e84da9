//! Grades one submission: takes it in, plays the lab's cases in parallel, and scores them.

mod advice;
mod causes;
mod excerpt;
mod games;
mod given;
mod packages;
mod parallel;
mod pictures;
mod schedule;
mod score;
mod trial;

use std::path::Path;
use std::sync::Arc;

use anyhow::{Result, bail};
use itertools::Itertools;

use crate::execute::{self, Author, Calibration, Failure, Outcome, Solved, Target};
use crate::judge::Fault;
use crate::lab::spec::Solution;
use crate::lab::step::Start;
use crate::lab::{Lab, Variables};
use crate::result::{FORMAT, Grade, NOT_OPENED, Timing};
use crate::runner::{self, Runner};
use crate::stopwatch::Instant;
use crate::submission::{self, Problem, Submission, Unpacked};
use crate::yaml::suggestion;
pub use parallel::in_parallel;
use schedule::Judged;
pub use trial::Trial;

#[derive(Debug, Clone, Default)]
pub struct Options {
    /// How many cases are played at once. Zero means one.
    pub jobs: usize,
    /// Only these cases, if any are named.
    pub cases: Vec<String>,
    pub part: Option<String>,
}

/// A grade, with what lies behind it.
pub struct Examined {
    pub grade: Grade,
    /// By the case's index in the lab. A case that was not run has none.
    pub outcomes: Vec<Option<Outcome>>,
    pub calibration: Option<Arc<Calibration>>,
}

/// A lab, dealt for one seed, on one machine.
pub struct Grader<'a> {
    lab: &'a Lab,
    runner: &'a dyn Runner,
    seed: u64,
    dealt: Variables,
    solved: Arc<Solved>,
    solution_pictures: pictures::SolutionPictures,
    keeps_games: bool,
}

impl<'a> Grader<'a> {
    pub fn new(lab: &'a Lab, runner: &'a dyn Runner, seed: u64) -> Result<Self> {
        Self::with_deal(lab, runner, seed, lab.deal(seed)?)
    }

    /// For a caller that dealt while the machine was being probed.
    pub fn with_deal(
        lab: &'a Lab,
        runner: &'a dyn Runner,
        seed: u64,
        dealt: Variables,
    ) -> Result<Self> {
        let paths_only = lab
            .spec
            .fixtures
            .values()
            .map(|fixture| runner::Fixture { path: fixture.path.clone(), content: "".into() });
        runner.can_serve(&runner::Launch {
            fixtures: paths_only.collect(),
            ..execute::bare_launch(lab, &Start::default(), &dealt)?
        })?;
        packages::check(lab, runner)?;
        Ok(Grader {
            lab,
            runner,
            seed,
            dealt,
            solved: Arc::default(),
            solution_pictures: Default::default(),
            keeps_games: false,
        })
    }

    /// Puts some whole games in each grade, for a person to read.
    pub fn keeping_games(self) -> Self {
        Grader { keeps_games: true, ..self }
    }

    pub fn lab(&self) -> &'a Lab {
        self.lab
    }

    pub fn runner(&self) -> &'a dyn Runner {
        self.runner
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn grade(&self, path: &Path, options: &Options) -> Result<Grade> {
        self.grade_unpacked(submission::unpack(path), options)
    }

    pub fn grade_unpacked(
        &self,
        unpacked: Result<Unpacked, Problem>,
        options: &Options,
    ) -> Result<Grade> {
        let started = Instant::now();
        let chosen = self.choose(options)?;
        match unpacked.and_then(|unpacked| unpacked.arrange(&self.lab.files)) {
            Ok(submission) => self.grade_submission(&submission, options),
            Err(Problem::Machine(error)) => Err(error),
            Err(Problem::Refused(why)) => {
                let failure = Failure::from(
                    Fault::new(why)
                        .cause(NOT_OPENED)
                        .hint("Hand in the files themselves, or a plain zip of them."),
                );
                let refused = Judged::Played(Box::new(Outcome {
                    failure: Some(failure),
                    ..Outcome::default()
                }));
                Ok(self.record(&vec![Some(refused); self.lab.cases.len()], &chosen, started))
            }
        }
    }

    pub fn grade_submission(&self, submission: &Submission, options: &Options) -> Result<Grade> {
        Ok(self.examine(submission, options)?.grade)
    }

    pub fn examine(&self, submission: &Submission, options: &Options) -> Result<Examined> {
        let mut examined = self.run_cases(Author::Student(submission), options)?;
        examined.grade.notes.splice(0..0, submission.notes().iter().cloned());
        examined.grade.files_in_doubt = submission.is_in_doubt();
        for location in examined.grade.cases.iter_mut().filter_map(|case| case.location.as_mut()) {
            location.code = excerpt::line_of_code(submission, location);
        }
        examined.grade.drawings = self.drawings(&examined.outcomes);
        Ok(examined)
    }

    /// Grades the `reference` program at this path. Cases about Python are left out.
    pub fn grade_reference(&self, program: &Path, options: &Options) -> Result<Grade> {
        let Some(Solution::Reference(args)) = &self.lab.spec.solution else {
            bail!("the lab has no reference game")
        };
        let command =
            [program.display().to_string()].into_iter().chain(args.iter().cloned()).collect();
        Ok(self.run_cases(Author::Reference { command }, options)?.grade)
    }

    fn target<'t>(&'t self, author: Author<'t>) -> Result<Target<'t>> {
        Ok(Target::new(self.lab, self.runner, &self.dealt, self.seed, author)?
            .sharing(&self.solved))
    }

    fn run_cases(&self, author: Author, options: &Options) -> Result<Examined> {
        let (chosen, started) = (self.choose(options)?, Instant::now());
        let target = self.target(author)?;
        let judged = schedule::judge(&target, &chosen, options.jobs);
        let mut grade = self.record(&judged, &chosen, started);
        advice::add(&mut grade, &target);
        grade.timing.runs = target.runs.count();
        grade.notes.extend(self.lab.notes_on_left_out());
        grade.notes.extend(target.runs.notes());
        let outcomes = judged.into_iter().map(|judged| judged?.into_outcome()).collect();
        Ok(Examined { grade, outcomes, calibration: target.known_calibration() })
    }

    fn record(&self, judged: &[Option<Judged>], chosen: &[usize], started: Instant) -> Grade {
        let is_whole = chosen.len() == self.lab.cases.len();
        let mut grade = Grade {
            format: FORMAT,
            lab: self.lab.name.clone(),
            built_in: self.lab.source.folder().is_none(),
            title: self.lab.title.clone(),
            seed: self.seed,
            score: None,
            max_score: 0.0,
            result: None,
            result_rules: if is_whole { self.lab.result_rules() } else { Vec::new() },
            cases: score::results(self.lab, judged, chosen),
            for_a_person: if is_whole { self.lab.spec.for_a_person.clone() } else { Vec::new() },
            notes: score::remarks(self.lab, judged),
            handout: advice::handout(self.lab),
            unwritten: Vec::new(),
            files_in_doubt: false,
            protection: self.runner.protection(),
            python: self.runner.python(),
            games: if self.keeps_games { games::longest(self.lab, judged) } else { Vec::new() },
            drawings: Vec::new(),
            timing: Timing {
                seconds: (started.elapsed().as_secs_f64() * 1000.0).round() / 1000.0,
                runs: 0,
            },
        };
        grade.add_up();
        grade
    }

    fn choose(&self, options: &Options) -> Result<Vec<usize>> {
        let cases = &self.lab.cases;
        if let Some(id) = options.cases.iter().find(|id| self.lab.index_of(id).is_none()) {
            bail!(
                "the lab has no case `{id}`. {}",
                suggestion(id, cases.iter().map(|case| case.id.text.as_str()))
            );
        }
        if let Some(part) =
            options.part.as_ref().filter(|part| cases.iter().all(|case| case.part != **part))
        {
            bail!(
                "the lab has no part `{part}`. {}",
                suggestion(part, cases.iter().map(|case| case.part.as_str()).unique())
            );
        }
        let chosen = cases.iter().positions(|case| {
            (options.cases.is_empty() || options.cases.contains(&case.id.text))
                && options.part.as_ref().is_none_or(|part| case.part == *part)
        });
        let chosen = chosen.collect_vec();
        if chosen.is_empty() {
            bail!("none of those cases is in that part. Give --case or --part, not both.");
        }
        Ok(chosen)
    }
}
