//! What comes of running a case.

use std::sync::Arc;

use super::play::Script;
use crate::dialogue::Dialogue;
use crate::judge::Fault;
use crate::lab::Name;
use crate::result::NOT_ENTERED;
use crate::runner::{Launch, Request};
use crate::transcript::Turn;
use crate::yaml::Mistake;

/// A run as far as it went. It is empty for a check that needs no dialogue.
#[derive(Debug, Clone, Default)]
pub struct Played {
    pub launch: Option<Arc<Launch>>,
    pub turns: Vec<Turn>,
    /// The calls of a check on functions. If it failed: those that went right, then one that did not.
    pub requests: Vec<Request>,
    /// The moves, if the run was a generated game.
    pub script: Option<Arc<Script>>,
}

impl From<&Dialogue<'_>> for Played {
    fn from(dialogue: &Dialogue) -> Played {
        let (launch, turns) = (Some(dialogue.launch().clone()), dialogue.turns().to_vec());
        Played { launch, turns, ..Played::default() }
    }
}

/// A fault, with the dialogue that led to it.
#[derive(Debug, Clone)]
pub struct Failure {
    pub fault: Fault,
    pub played: Played,
}

impl Failure {
    /// Whether the program had to be waited for until a limit ran out.
    pub(super) fn is_slow(&self) -> bool {
        self.played.turns.iter().any(|turn| turn.stop().is_slow())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Failure {
        Failure { fault, played: Played::default() }
    }
}

/// A question that a person must answer about what the program printed.
#[derive(Debug, Clone)]
pub struct Doubt {
    pub question: String,
    pub quote: String,
    pub played: Played,
}

#[derive(Debug, Clone, Default)]
pub struct Outcome {
    pub failure: Option<Failure>,
    /// Each distinct doubt, in the order met. A case that failed may have some too.
    pub doubts: Vec<Doubt>,
    /// The program was never seen to play, so a doubt earns nothing until a person has looked.
    pub is_unproven: bool,
    /// The share of its points that a failed case keeps under `partial_credit`, from 0 to 1.
    pub share: f64,
    /// How many of its checks held. An unsure one counts for half.
    pub checks_held: f64,
    /// The first crash or runaway of the lab's program, whether or not it failed the case.
    pub crash: Option<Failure>,
    /// The last run.
    pub played: Played,
    pub remarks: Vec<String>,
    /// The case is about Python, and the target is the Rust reference.
    pub inapplicable: bool,
    /// No game came to this case, for the failure of the one at this index, which `failure` repeats.
    pub blocked_by: Option<usize>,
}

impl Outcome {
    /// An unproven case earns nothing, so whoever looks for a fix takes it as failed.
    pub fn failed_if_unproven(mut self) -> Outcome {
        if let Some(doubt) = self.doubts.first().filter(|_| self.is_unproven) {
            let message = doubt.question.rsplit_once(". ").map_or("", |(told, _)| told);
            let fault = Fault::new(format!("{message}.")).cause(NOT_ENTERED);
            self.failure = Some(Failure { fault, played: doubt.played.clone() });
        }
        self
    }
}

/// What a case may ask about the cases judged before it.
#[derive(Default)]
pub struct Earlier {
    pub passed: Vec<String>,
    pub crash: Option<Failure>,
}

impl Earlier {
    pub(super) fn all_passed(&self, cases: &[Name]) -> bool {
        cases.iter().all(|id| self.passed.contains(&id.text))
    }
}

/// Why a case stopped before its last step.
#[derive(Debug)]
pub enum Halt {
    Failed(Box<Failure>),
    /// Whatever came next would rest on a guess.
    Unsure(Box<Doubt>),
    PythonOnly,
    /// Our fault, the lab's or the machine's.
    Error(anyhow::Error),
}

impl From<Fault> for Halt {
    fn from(fault: Fault) -> Halt {
        Halt::Failed(Box::new(fault.into()))
    }
}

impl From<Doubt> for Halt {
    fn from(doubt: Doubt) -> Halt {
        Halt::Unsure(Box::new(doubt))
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

/// Outside a case, a program that cannot start is an error like any other.
impl From<Halt> for anyhow::Error {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Failed(failure) => anyhow::anyhow!(failure.fault.message),
            Halt::Unsure(doubt) => anyhow::anyhow!(doubt.question),
            Halt::PythonOnly => anyhow::anyhow!("only a Python program can do this"),
            Halt::Error(error) => error,
        }
    }
}
