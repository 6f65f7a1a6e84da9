//! A ruling on one student's work, and how that work has changed since.

use super::applied::Basis;
use super::ruling::Ruling;
use super::signed::{CasesGave, Signed};
use crate::records::roster::{NOTHING, RosterEntry};

pub struct Entry {
    pub signed: Signed,
    pub(super) basis: Basis,
    pub(super) identity: String,
}

/// What has happened to the work since a ruling was made on it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Since {
    HandedIn,
    Withdrawn,
    Changed,
    Graded,
    Moved { from: f64, to: f64 },
}

impl Entry {
    pub fn ruling(&self) -> &Ruling {
        &self.signed.ruling
    }

    /// Whether it was made on another version of the work than this one.
    pub fn is_outdated(&self, work: &RosterEntry) -> bool {
        self.basis.submission.as_ref().is_some_and(|seen| seen != work.version())
    }

    pub fn since(&self, work: &RosterEntry, cases: Option<CasesGave>) -> Option<Since> {
        if self.is_outdated(work) {
            return Some(match self.basis.submission.as_deref() {
                Some(NOTHING) => Since::HandedIn,
                _ if work.is_absent() => Since::Withdrawn,
                _ => Since::Changed,
            });
        }
        // The other kinds are about the code, which is the same whatever the cases earn.
        let corrects_the_cases =
            matches!(self.ruling(), Ruling::Override(_) | Ruling::Adjust(_) | Ruling::Case(_));
        match (self.basis.cases()?, cases?) {
            (CasesGave::Error, CasesGave::Points(_)) => Some(Since::Graded),
            (CasesGave::Points(from), CasesGave::Points(to))
                if from != to && corrects_the_cases =>
            {
                Some(Since::Moved { from, to })
            }
            _ => None,
        }
    }

    /// A mark that was set for want of one stops counting when the cases give one.
    pub fn has_lapsed(&self, work: &RosterEntry, cases: Option<CasesGave>) -> bool {
        matches!(self.ruling(), Ruling::Override(_))
            && matches!(self.since(work, cases), Some(Since::HandedIn | Since::Graded))
    }
}

impl Since {
    pub fn note(self) -> String {
        match self {
            Since::HandedIn => "Work has come in since your ruling".to_owned(),
            Since::Withdrawn => {
                "The work that you ruled on is no longer in the download".to_owned()
            }
            Since::Changed => "The submission has changed since your ruling".to_owned(),
            Since::Graded => "The work has been graded since you ruled on its error".to_owned(),
            Since::Moved { from, to } => {
                format!("The cases earned {from} when you set this mark, and now earn {to}")
            }
        }
    }
}
