//! Remembers the entries that have been applied, and what each was first applied to.
//!
//! An entry written by hand names no version of the submission, so this is how a later change is
//! noticed. It is also how a typing mistake is told from a student who has since left the class.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::ruling::Ruling;
use super::signed::CasesGave;
use crate::records::digest;
use crate::records::store::Store;

const RECORD: &str = "rulings-applied.json";
/// The first release kept only versions, under this name.
const FIRST_RELEASE_RECORD: &str = "first-seen.json";
/// Every release leaves this behind when it has applied the rulings.
const PUBLISHED: &str = "scores.json";

/// What a ruling was made on.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Basis {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    case_score: Option<f64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    was_error: bool,
}

impl Basis {
    pub fn cases(&self) -> Option<CasesGave> {
        self.case_score.map(CasesGave::Points).or(self.was_error.then_some(CasesGave::Error))
    }

    pub fn set_cases(&mut self, cases: Option<CasesGave>) {
        (self.case_score, self.was_error) = match cases {
            Some(CasesGave::Points(points)) => (Some(points), false),
            other => (None, other.is_some()),
        };
    }
}

/// By the [`identity`] of each entry.
pub type Applied = BTreeMap<String, Basis>;

pub fn identity(ruling: &Ruling) -> String {
    digest::of_record(ruling)
}

fn is_from_first_release(store: &Store) -> bool {
    !store.record_path(RECORD).exists() && store.record_path(PUBLISHED).exists()
}

pub fn load<'a>(store: &Store, rulings: impl Iterator<Item = &'a Ruling>) -> Result<Applied> {
    if !is_from_first_release(store) {
        return Ok(store.load(RECORD)?.unwrap_or_default());
    }
    let versions: BTreeMap<String, String> = store.load(FIRST_RELEASE_RECORD)?.unwrap_or_default();
    let migrate = |ruling: &Ruling| {
        let old_form = match ruling {
            Ruling::Points(it) => json!({"points": {"student": it.student, "item": it.item,
                "points": it.points, "reason": it.reason, "submission": it.submission}}),
            Ruling::Override(it) => json!({"override": {"student": it.student, "score": it.score,
                "reason": it.reason, "submission": it.submission}}),
            Ruling::Message(_) | Ruling::Partners(_) => json!(null),
            _ => return None,
        };
        let submission = versions.get(&digest::of_record(&old_form)).cloned();
        Some((identity(ruling), Basis { submission, ..Basis::default() }))
    };
    Ok(rulings.filter_map(migrate).collect())
}

pub fn save(store: &Store, applied: &Applied) -> Result<()> {
    store.save(RECORD, applied)
}
