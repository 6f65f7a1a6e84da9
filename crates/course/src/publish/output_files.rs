//! Remembers what the grader wrote, so that it never replaces a file of someone else's.
//!
//! A file is ours only while its contents are what we wrote. Each write is logged before it is
//! made, so a kill between the two still leaves a file that we know.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;

use anyhow::{Context, Result, bail};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::records::digest;
use crate::records::store::{FORMAT, Store, read_if_there};

const LOG: &str = "written.jsonl";

#[derive(Clone, Serialize, Deserialize)]
struct LogEntry {
    format: u32,
    name: String,
    contents: String,
    /// A digest of what the file was made from.
    inputs: String,
}

enum Found {
    Nothing,
    Ours(LogEntry),
    Theirs,
}

pub struct OutputFiles<'a> {
    store: &'a Store,
    log: File,
    earlier: BTreeMap<String, Vec<LogEntry>>,
    current: BTreeMap<String, LogEntry>,
    left_alone: BTreeSet<String>,
    /// What would be in each file that was left alone, if that has changed since it was edited.
    unwritten: BTreeMap<String, Vec<u8>>,
}

impl<'a> OutputFiles<'a> {
    pub fn open(store: &'a Store) -> Result<OutputFiles<'a>> {
        let path = store.record_path(LOG);
        let text = read_if_there(&path)?.unwrap_or_default();
        let mut earlier: BTreeMap<String, Vec<LogEntry>> = BTreeMap::new();
        // A line that a kill cut short stands for a write that never happened.
        for line in text
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<LogEntry>(line).ok())
        {
            earlier.entry(line.name.clone()).or_default().push(line);
        }
        let log = File::options().append(true).create(true).open(&path);
        let log = log.with_context(|| format!("cannot write {}", path.display()))?;
        Ok(OutputFiles {
            store,
            log,
            earlier,
            current: BTreeMap::new(),
            left_alone: BTreeSet::new(),
            unwritten: BTreeMap::new(),
        })
    }

    pub fn ensure_writable(&self, name: &str) -> Result<()> {
        if matches!(self.find(name)?, Found::Theirs) {
            let why = if self.earlier.contains_key(name) {
                "has been edited since the grader wrote it"
            } else {
                "was not written by the grader"
            };
            bail!(
                "{} {why}, so it will not be replaced. Move it, or choose another --out",
                self.store.out().join(name).display()
            );
        }
        Ok(())
    }

    /// Calls `make` only if the file is missing or was made from other inputs.
    pub fn write_from(
        &mut self,
        name: &str,
        inputs: String,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<()> {
        self.write_bytes_from(name, inputs, || Ok(make()?.into_bytes()))
    }

    pub fn write(&mut self, name: &str, bytes: Vec<u8>) -> Result<()> {
        self.write_bytes_from(name, digest::of_bytes(&bytes), || Ok(bytes))
    }

    fn write_bytes_from(
        &mut self,
        name: &str,
        inputs: String,
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<()> {
        let line = match self.find(name)? {
            Found::Theirs => {
                self.left_alone.insert(name.to_owned());
                let last_written = self.earlier.get(name).and_then(|lines| lines.last());
                if last_written.is_none_or(|line| line.inputs != inputs) {
                    self.unwritten.insert(name.to_owned(), make()?);
                }
                return Ok(());
            }
            Found::Ours(line) if line.inputs == inputs => line,
            Found::Ours(_) | Found::Nothing => {
                let (path, bytes) = (self.store.out().join(name), make()?);
                let line = LogEntry {
                    format: FORMAT,
                    name: name.to_owned(),
                    contents: digest::of_bytes(&bytes),
                    inputs,
                };
                let cannot_write = || format!("cannot write {}", path.display());
                let logged = format!("\n{}", serde_json::to_string(&line)?);
                self.log.write_all(logged.as_bytes()).with_context(cannot_write)?;
                fs::create_dir_all(path.parent().unwrap_or(self.store.out()))
                    .with_context(cannot_write)?;
                self.store.replace(&path, &bytes)?;
                line
            }
        };
        self.current.insert(name.to_owned(), line);
        Ok(())
    }

    /// A file's contents, with a person's edits only if they were made to the current version.
    pub fn up_to_date(&self, name: &str) -> Result<Vec<u8>> {
        let path = self.store.out().join(name);
        match self.unwritten.get(name) {
            Some(bytes) => Ok(bytes.clone()),
            None => fs::read(&path).with_context(|| format!("cannot read {}", path.display())),
        }
    }

    /// The files that this run has written, or found to be up to date.
    pub fn names(&self) -> BTreeSet<String> {
        self.current.keys().cloned().collect()
    }

    /// Removes our files that this run had no use for, and names those that it could not replace.
    pub fn close(self) -> Result<Vec<String>> {
        let mut kept: Vec<&LogEntry> = self.current.values().collect();
        for (name, lines) in
            self.earlier.iter().filter(|(name, _)| !self.current.contains_key(*name))
        {
            let path = self.store.out().join(name);
            match self.find(name)? {
                Found::Ours(_) => fs::remove_file(&path)
                    .with_context(|| format!("cannot remove {}", path.display()))?,
                Found::Theirs => kept.extend(lines),
                Found::Nothing => {}
            }
        }
        let lines: Vec<String> = kept.into_iter().map(serde_json::to_string).try_collect()?;
        self.store.replace(&self.store.record_path(LOG), lines.join("\n").as_bytes())?;
        Ok(self.left_alone.into_iter().collect())
    }

    fn find(&self, name: &str) -> Result<Found> {
        let path = self.store.out().join(name);
        let stays_inside = name.split('/').all(|part| !matches!(part, "" | ".."));
        if !stays_inside || fs::symlink_metadata(&path).is_ok_and(|metadata| !metadata.is_file()) {
            return Ok(Found::Theirs);
        }
        let Some(bytes) = read_if_there(&path)? else {
            return Ok(Found::Nothing);
        };
        let contents = digest::of_bytes(&bytes);
        let line = self
            .earlier
            .get(name)
            .and_then(|lines| lines.iter().rfind(|line| line.contents == contents));
        Ok(line.cloned().map_or(Found::Theirs, Found::Ours))
    }
}
