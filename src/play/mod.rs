//! Plays a case: starts runs, types its lines, and puts each check to its judge.

mod checks;
mod conversation;
mod files;
mod functions;
mod line;
mod manners;
mod player;
mod question;
mod sitting;
mod subject;

pub use sitting::{Sitting, rehearse};
pub use subject::{Author, Subject, bare_launch};

use crate::judge::Fault;
use crate::lab::{Case, Name};
use crate::transcript::Turn;
use crate::yaml::Mistake;
use player::Player;

/// A fault, with the dialogue that led to it.
#[derive(Debug, Clone)]
pub struct Failure {
    pub fault: Fault,
    pub turns: Vec<Turn>,
}

/// A message that a person must read.
#[derive(Debug, Clone)]
pub struct Doubt {
    pub question: String,
    pub quote: String,
    pub turns: Vec<Turn>,
}

#[derive(Debug, Clone, Default)]
pub struct Outcome {
    pub failure: Option<Failure>,
    pub doubt: Option<Doubt>,
    /// The share of its checks that held, from 0 to 1.
    pub share: f64,
    /// The first crash or runaway of the lab's program, whether or not it failed the case.
    pub crash: Option<Failure>,
    pub remarks: Vec<String>,
    /// The case is about Python, and the subject is the Rust reference.
    pub inapplicable: bool,
}

/// What a case may ask about the cases judged before it.
#[derive(Default)]
pub struct Earlier {
    pub passed: Vec<String>,
    pub crash: Option<Failure>,
}

impl Earlier {
    fn all_passed(&self, cases: &[Name]) -> bool {
        cases.iter().all(|id| self.passed.contains(&id.text))
    }
}

/// Why playing stopped before the last step.
#[derive(Debug)]
pub enum Halt {
    Failed(Box<Failure>),
    PythonOnly,
    /// The program does not repeat itself, so a recording misled us.
    Diverged,
    /// Our fault, the lab's or the machine's.
    Error(anyhow::Error),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Failed(Box::new(Failure { fault, turns: Vec::new() }))
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Halt {
        Halt::Error(error)
    }
}

impl From<Mistake> for Halt {
    fn from(mistake: Mistake) -> Halt {
        Halt::Error(mistake.into())
    }
}

pub fn play<'a>(
    subject: &'a Subject<'a>,
    case: &'a Case,
    earlier: &'a Earlier,
) -> anyhow::Result<Outcome> {
    loop {
        let mut player = Player::new(subject, earlier, case.partial_credit);
        match player.steps(&case.steps) {
            Ok(()) => return Ok(player.outcome(None)),
            Err(Halt::Failed(failure)) => return Ok(player.outcome(Some(*failure))),
            Err(Halt::PythonOnly) => {
                return Ok(Outcome { inapplicable: true, share: 1.0, ..Outcome::default() });
            }
            Err(Halt::Error(error)) => return Err(error),
            // Recordings are off from now on, so this comes round only once.
            Err(Halt::Diverged) => {}
        }
    }
}
