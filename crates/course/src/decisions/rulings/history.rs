//! Every change that has been made to the rulings, and a copy of the file after the last of them.
//!
//! Whoever writes here holds the lock of the file.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::change::{Change, items};
use super::file::{self, COPY, RulingsFile};
use super::signed::{Signed, is_same_marker, now};
use super::words;
use crate::records::digest;
use crate::records::roster::Roster;
use crate::records::store::{Store, read_if_there};

const LOG: &str = "history.jsonl";

#[derive(Debug, Serialize, Deserialize)]
pub struct Event {
    /// `None` for an edit to the file.
    pub by: Option<String>,
    pub at: String,
    pub added: Vec<Signed>,
    pub removed: Vec<Signed>,
    /// The place in the log of the event that this one takes back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub undoes: Option<usize>,
}

/// An event as a person reads it.
#[derive(Serialize)]
pub struct Told {
    by: Option<String>,
    at: String,
    is_undo: bool,
    added: Vec<String>,
    removed: Vec<String>,
}

impl Event {
    fn entries(&self) -> impl Iterator<Item = &Signed> {
        self.added.iter().chain(&self.removed)
    }

    /// The id of the first student whose work it is about.
    pub fn student(&self) -> Option<&str> {
        self.entries().find_map(|entry| entry.ruling.student())
    }
}

/// A line that a kill cut short is left out.
pub fn read(store: &Store) -> Result<Vec<Event>> {
    let bytes = read_if_there(&store.record_path(LOG))?.unwrap_or_default();
    let lines = bytes.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

/// The newest comes first. With `students`, only what concerns them is told.
pub fn tell(store: &Store, roster: &Roster, students: &[&str]) -> Result<Vec<Told>> {
    let events = read(store)?;
    let rubric = items(events.iter().flat_map(|event| &event.added)).collect_vec();
    let is_wanted = |entry: &&Signed| {
        students.is_empty() || entry.ruling.student().is_some_and(|id| students.contains(&id))
    };
    let told = events.iter().rev().map(|event| {
        let line = |entry: &Signed| match event.by.as_ref().is_some_and(|by| entry.is_by(by)) {
            true => words::describe(&entry.ruling, roster, &rubric),
            false => words::with_author(entry, roster, &rubric),
        };
        Told {
            by: event.by.clone(),
            at: event.at.clone(),
            is_undo: event.undoes.is_some(),
            added: event.added.iter().filter(is_wanted).map(line).collect(),
            removed: event.removed.iter().filter(is_wanted).map(line).collect(),
        }
    });
    Ok(told.filter(|it| !it.added.is_empty() || !it.removed.is_empty()).collect())
}

/// The change that takes back this marker's latest one that still stands.
pub fn undoing(store: &Store, marker: &str) -> Result<Option<Change>> {
    let events = read(store)?;
    let undone: HashSet<usize> = events.iter().filter_map(|event| event.undoes).collect();
    let last = events.into_iter().enumerate().rfind(|(place, event)| {
        let is_theirs = event.by.as_ref().is_some_and(|by| is_same_marker(by, marker));
        is_theirs && event.undoes.is_none() && !undone.contains(place)
    });
    Ok(last.map(|(place, event)| Change {
        add: event.removed,
        remove: event.added,
        by: Some(marker.to_owned()),
        agreed: Vec::new(),
        undoes: Some(place),
    }))
}

/// Logs whatever a person has done to the file since the grader last saw it.
pub(super) fn note_edits(store: &Store, current: &RulingsFile) -> Result<()> {
    let copy = read_if_there(&store.record_path(COPY))?.unwrap_or_default();
    if copy == current.text().as_bytes() {
        return Ok(());
    }
    let before = file::entries_in(COPY, &String::from_utf8_lossy(&copy)).unwrap_or_default();
    let after = current.signed().cloned().collect_vec();
    let (added, removed) = (without(&after, &before), without(&before, &after));
    log(store, &Event { by: None, at: now(), added, removed, undoes: None }, current)
}

/// `after` is the file that the event has left.
pub(super) fn log(store: &Store, event: &Event, after: &RulingsFile) -> Result<()> {
    let write = || -> Result<()> {
        if event.entries().next().is_some() || event.undoes.is_some() {
            let mut log = File::options().append(true).create(true).open(store.record_path(LOG))?;
            log.write_all(format!("\n{}", serde_json::to_string(event)?).as_bytes())?;
        }
        let draft = store.record_path(&format!("{COPY}.new"));
        fs::write(&draft, after.text())?;
        Ok(fs::rename(draft, store.record_path(COPY))?)
    };
    write().with_context(|| format!("cannot write {}", store.record_path(LOG).display()))
}

fn without(all: &[Signed], those: &[Signed]) -> Vec<Signed> {
    let mut counts = those.iter().map(digest::of_record).counts();
    let is_left = |entry: &&Signed| match counts.get_mut(&digest::of_record(entry)) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    };
    all.iter().filter(is_left).cloned().collect()
}
