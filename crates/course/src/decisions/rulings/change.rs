//! A change to the rulings. Swapping its two lists undoes it.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::file::RulingsFile;
use super::ruling::Ruling;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    pub add: Vec<Ruling>,
    pub remove: Vec<Ruling>,
}

impl Change {
    pub fn adding(add: impl IntoIterator<Item = Ruling>) -> Change {
        Change { add: add.into_iter().collect(), remove: Vec::new() }
    }

    /// Refuses a change that was made from an older view of the file. Otherwise adds to it the
    /// removal of each use of a rubric item that it deletes.
    pub(super) fn fitted_to(mut self, file: &RulingsFile) -> Result<Change> {
        self.add.iter().try_for_each(Ruling::check)?;
        let is_there = |ruling: &Ruling| file.rulings().any(|other| other == ruling);
        ensure!(
            self.remove.iter().all(is_there),
            "that ruling has been changed since, in another tab or in the file"
        );
        let kept = || file.rulings().filter(|ruling| !self.remove.contains(ruling));
        if let Some(id) = item_ids(&self.add).find(|id| item_ids(kept()).any(|old| old == *id)) {
            anyhow::bail!("the rubric already has an item `{id}`");
        }
        let is_deleted = |id: &str| {
            item_ids(&self.remove).any(|removed| removed == id)
                && !item_ids(kept().chain(&self.add)).any(|left| left == id)
        };
        let is_orphan = |it: &&Ruling| matches!(it, Ruling::Apply(it) if is_deleted(&it.item));
        let orphans: Vec<Ruling> = kept().filter(is_orphan).cloned().collect();
        self.remove.extend(orphans);
        // An entry that is already there moves to the end, so that sending it twice counts once.
        let repeated: Vec<Ruling> = self.add.iter().filter(|it| is_there(it)).cloned().collect();
        for ruling in repeated {
            if !self.remove.contains(&ruling) {
                self.remove.push(ruling);
            }
        }
        Ok(self)
    }
}

fn item_ids<'a>(rulings: impl IntoIterator<Item = &'a Ruling>) -> impl Iterator<Item = &'a str> {
    rulings.into_iter().filter_map(|ruling| match ruling {
        Ruling::Rubric(item) => Some(item.id.as_str()),
        _ => None,
    })
}
