//! A change that a marker asks for, and what it comes to in the file as it is by then.

use std::collections::BTreeSet;
use std::mem::discriminant;

use anyhow::{Result, ensure};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::file::RulingsFile;
use super::ruling::{RubricItem, Ruling};
use super::signed::{Signed, now};
use super::words;
use crate::records::roster::Roster;
use crate::text::one_line;

const LONGEST_NAME: usize = 60;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    /// One that has no author yet gets the marker's name.
    pub add: Vec<Signed>,
    /// One that has no author stands for the same ruling by anyone.
    pub remove: Vec<Signed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub by: Option<String>,
    /// The entries of a [`Question`] to which the marker has said yes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub agreed: Vec<Signed>,
    /// The place in the history of the change that this one takes back.
    #[serde(skip)]
    pub undoes: Option<usize>,
}

/// The change was not made, because it reaches decisions that the marker has not been told of.
#[derive(Debug, Serialize, thiserror::Error)]
#[error("{heading}\n  - {}", lines.join("\n  - "))]
pub struct Question {
    pub heading: String,
    pub lines: Vec<String>,
    pub entries: Vec<Signed>,
}

#[derive(Debug, thiserror::Error)]
#[error("that ruling has been changed since, by a colleague or in the file")]
pub struct Stale;

/// A change in terms of one file.
pub struct Fitted<'a> {
    file: &'a RulingsFile,
    pub removed: BTreeSet<usize>,
    pub added: Vec<Signed>,
}

impl Change {
    pub fn adding(add: impl IntoIterator<Item = impl Into<Signed>>) -> Change {
        Change { add: add.into_iter().map(Into::into).collect(), ..Change::default() }
    }

    pub(super) fn fitted_to<'a>(
        &self,
        file: &'a RulingsFile,
        roster: &Roster,
        marker: &str,
    ) -> Result<Fitted<'a>> {
        let length = marker.chars().count();
        ensure!((1..=LONGEST_NAME).contains(&length), "a name has 1 to {LONGEST_NAME} letters");
        self.add.iter().try_for_each(|it| it.ruling.check())?;

        let mut fitted = Fitted { file, removed: BTreeSet::new(), added: self.add.clone() };
        for wanted in &self.remove {
            let same = || fitted.kept().filter(|(_, it)| it.ruling == wanted.ruling);
            let by_anyone = || same().last().filter(|_| wanted.by.is_none());
            let (place, _) =
                same().find(|(_, it)| *it == wanted).or_else(by_anyone).ok_or(Stale)?;
            fitted.removed.insert(place);
        }
        fitted.name_new_items();
        fitted.remove_what_is_replaced(roster);
        let deleted = fitted.deleted_items();
        let orphans = fitted.kept().filter(|(_, it)| uses_any(it, &deleted));
        let orphans = orphans.map(|(place, _)| place).collect_vec();
        fitted.removed.extend(orphans);

        for entry in fitted.added.iter_mut().filter(|it| it.by.is_none() && self.undoes.is_none()) {
            (entry.by, entry.at) = (Some(marker.to_owned()), Some(now()));
        }
        fitted.ask_first(self, roster, marker)?;
        Ok(fitted)
    }
}

impl<'a> Fitted<'a> {
    fn kept(&self) -> impl Iterator<Item = (usize, &'a Signed)> {
        self.file.signed().enumerate().filter(|(place, _)| !self.removed.contains(place))
    }

    pub fn gone(&self) -> impl Iterator<Item = &'a Signed> {
        self.removed.iter().map(|&place| &self.file.entries[place].value)
    }

    fn deleted_items(&self) -> Vec<&'a RubricItem> {
        let left = self.kept().map(|(_, it)| it).chain(&self.added);
        let left: BTreeSet<&str> = items(left).map(|item| item.id.as_str()).collect();
        items(self.gone()).filter(|item| !left.contains(item.id.as_str())).collect()
    }

    /// Two markers may each choose the same id or key for an item before they see the other's.
    fn name_new_items(&mut self) {
        let mut known = items(self.kept().map(|(_, it)| it)).cloned().collect_vec();
        let mut ids = Vec::new();
        self.added.retain_mut(|entry| {
            let Ruling::Rubric(item) = &mut entry.ruling else { return true };
            let says_the_same = |it: &&RubricItem| {
                (&it.id, &it.comment, it.points) == (&item.id, &item.comment, item.points)
            };
            if known.iter().any(|it| says_the_same(&it)) {
                return false;
            }
            let asked_for = item.id.clone();
            while known.iter().any(|it| it.id == item.id) {
                item.id.push_str("-again");
            }
            let is_free = |key: &u8| known.iter().all(|it| it.key != Some(*key));
            item.key =
                item.key.and_then(|key| [key].into_iter().chain(1..10).chain([0]).find(is_free));
            ids.push((asked_for, item.id.clone()));
            known.push(item.clone());
            true
        });
        for entry in &mut self.added {
            if let Ruling::Apply(applied) = &mut entry.ruling
                && let Some((_, id)) = ids.iter().find(|(asked_for, _)| *asked_for == applied.item)
            {
                applied.item.clone_from(id);
            }
        }
    }

    /// A ruling that is already in force stays under the name of whoever made it first.
    fn remove_what_is_replaced(&mut self, roster: &Roster) {
        let owner = |it: &Signed| it.ruling.on_work_of().map(|(id, _)| roster.owner(id).to_owned());
        for new in std::mem::take(&mut self.added) {
            let is_replaced =
                |old: &Signed| new.ruling.replaces(&old.ruling) && owner(old) == owner(&new);
            let replaced = self.kept().filter(|(_, old)| is_replaced(old)).collect_vec();
            let is_in_force = replaced.last().is_some_and(|(_, old)| {
                old.ruling == new.ruling && (new.cases.is_none() || new.cases == old.cases)
            });
            if !is_in_force {
                self.removed.extend(replaced.iter().map(|(place, _)| place));
                self.added.push(new);
            }
        }
    }

    fn ask_first(&self, change: &Change, roster: &Roster, marker: &str) -> Result<(), Question> {
        let is_renewed = |old: &Signed| {
            self.added.iter().any(|new| {
                (&new.by, &new.at, discriminant(&new.ruling))
                    == (&old.by, &old.at, discriminant(&old.ruling))
            })
        };
        let is_a_colleagues = |it: &Signed| {
            !it.is_by(marker) && !matches!(it.ruling, Ruling::Done(_)) && !is_renewed(it)
        };
        let deleted = self.deleted_items();
        let is_asked_about = |it: &&Signed| match &it.ruling {
            Ruling::Rubric(item) if deleted.contains(&item) && change.undoes.is_none() => true,
            _ => is_a_colleagues(it) || uses_any(it, &deleted) && !change.remove.contains(it),
        };
        let edited = items(self.gone()).collect_vec();
        let reached = self.kept().map(|(_, it)| it).filter(|it| uses_any(it, &edited));
        let entries =
            self.gone().filter(is_asked_about).chain(reached.filter(|it| !it.is_by(marker)));
        let entries = entries.cloned().collect_vec();
        if entries.iter().all(|it| change.agreed.contains(it)) {
            return Ok(());
        }
        let heading = match (deleted.first(), edited.first()) {
            (Some(item), _) => format!("This deletes “{}” for everyone:", one_line(&item.comment)),
            (_, Some(item)) => format!("This changes “{}” for everyone:", one_line(&item.comment)),
            _ => "This replaces or removes what someone else decided:".to_owned(),
        };
        let rubric = items(self.file.signed()).collect_vec();
        let lines = entries.iter().map(|it| words::with_author(it, roster, &rubric)).collect();
        Err(Question { heading, lines, entries })
    }
}

pub fn items<'a>(
    entries: impl Iterator<Item = &'a Signed>,
) -> impl Iterator<Item = &'a RubricItem> {
    entries.filter_map(|entry| match &entry.ruling {
        Ruling::Rubric(item) => Some(item),
        _ => None,
    })
}

fn uses_any(entry: &Signed, items: &[&RubricItem]) -> bool {
    matches!(&entry.ruling, Ruling::Apply(it) if items.iter().any(|item| item.id == it.item))
}
