//! The right program of a lab, ready to run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use engine::execute::Author;
use engine::lab::{Lab, spec};
use engine::submission::{self, Submission};

pub enum Solution {
    Submitted(Submission),
    Reference { command: Vec<String> },
}

impl Solution {
    /// The submission at `given`, or else the lab's own solution.
    pub fn open(
        lab: &Lab,
        given: Option<&Path>,
        reference_program: fn() -> Result<PathBuf>,
    ) -> Result<Solution> {
        if let Some(path) = given.map(Path::to_owned).or(lab.solution_folder()) {
            return submitted(lab, &path).map(Solution::Submitted);
        }
        let Some(spec::Solution::Reference(args)) = &lab.spec.solution else {
            bail!(
                "{} names no `solution`. Give a right submission with --solution.",
                lab.source.path("lab.yaml")
            )
        };
        let program = reference_program()?.display().to_string();
        Ok(Solution::Reference { command: [&[program], args.as_slice()].concat() })
    }

    pub fn author(&self) -> Author<'_> {
        match self {
            Solution::Submitted(submission) => Author::Student(submission),
            Solution::Reference { command } => Author::Reference { command: command.clone() },
        }
    }
}

fn submitted(lab: &Lab, path: &Path) -> Result<Submission> {
    submission::unpack(path)
        .and_then(|unpacked| unpacked.arrange(&lab.files))
        .with_context(|| format!("cannot open {}", path.display()))
}
