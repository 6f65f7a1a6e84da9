//! All the runs of one program: how they are started, and what they have shown so far.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Result;

use crate::result::Visibility;
use crate::runner::{Launch, Process, Runner};
use crate::submission::misspelt_path_note;
use crate::transcript::{Activity, Exchange, Stop};

/// Keeps memory bounded when a program prints a great deal in every run.
const LARGEST_RECORDING: usize = 300_000;

/// The output limit is divided by this while floods are cut short.
const SHORTER_FLOODS: u64 = 16;

/// How a run was started, and all that was typed and printed in it.
#[derive(Clone)]
pub(super) struct Recording {
    pub launch: Arc<Launch>,
    pub exchanges: Vec<Arc<Exchange>>,
}

impl Recording {
    /// What came next in this run, if it began as `so_far` did and had the same line typed.
    fn continues(&self, so_far: &Recording, typed: Option<&str>) -> Option<Arc<Exchange>> {
        let next = self.exchanges.get(so_far.exchanges.len())?;
        let is_same = |(mine, theirs)| Arc::ptr_eq(mine, theirs) || mine == theirs;
        let fits = next.typed.as_deref() == typed
            && (Arc::ptr_eq(&self.launch, &so_far.launch) || self.launch == so_far.launch)
            && self.exchanges.iter().zip(&so_far.exchanges).all(is_same);
        fits.then(|| next.clone())
    }
}

/// Shared by all the cases of one grading, so that several can judge one run.
pub struct Runs<'a> {
    pub runner: &'a dyn Runner,
    recordings: Mutex<Vec<Recording>>,
    uses_recordings: AtomicBool,
    cuts_floods_short: AtomicBool,
    started: AtomicUsize,
    notes: Mutex<BTreeSet<String>>,
    dialogues: AtomicUsize,
}

impl<'a> Runs<'a> {
    pub fn new(runner: &'a dyn Runner) -> Self {
        Runs {
            runner,
            recordings: Mutex::default(),
            uses_recordings: AtomicBool::new(true),
            cuts_floods_short: AtomicBool::new(false),
            started: AtomicUsize::new(0),
            notes: Mutex::default(),
            dialogues: AtomicUsize::new(0),
        }
    }

    pub fn count(&self) -> usize {
        self.started.load(Ordering::Relaxed)
    }

    /// The starts that were for a dialogue. Calls of functions may go on beside a search.
    pub fn dialogues(&self) -> usize {
        self.dialogues.load(Ordering::Relaxed)
    }

    pub fn count_one_more(&self) {
        self.started.fetch_add(1, Ordering::Relaxed);
    }

    /// What the student should know of how the program used its computer.
    pub fn notes(&self) -> Vec<String> {
        lock(&self.notes).iter().cloned().collect()
    }

    /// From now on, every reply comes from a running process.
    pub fn stop_using_recordings(&self) {
        self.uses_recordings.store(false, Ordering::Relaxed);
    }

    /// For trying entries on a program that meets a wrong one with endless output, as `scanf` leads many to do.
    pub fn cut_floods_short(&self, cuts: bool) {
        self.cuts_floods_short.store(cuts, Ordering::Relaxed);
    }

    pub(super) fn start(&self, launch: &Launch) -> Result<Box<dyn Process>> {
        self.count_one_more();
        self.dialogues.fetch_add(1, Ordering::Relaxed);
        if !self.cuts_floods_short.load(Ordering::Relaxed) {
            return self.runner.start(launch);
        }
        let mut launch = launch.clone();
        launch.limits.output_kb = launch.limits.output_kb.div_ceil(SHORTER_FLOODS);
        self.runner.start(&launch)
    }

    pub(super) fn recorded(
        &self,
        so_far: &Recording,
        typed: Option<&str>,
    ) -> Option<Arc<Exchange>> {
        if !self.uses_recordings.load(Ordering::Relaxed) {
            return None;
        }
        lock(&self.recordings).iter().find_map(|recording| recording.continues(so_far, typed))
    }

    pub(super) fn finish(&self, process: Box<dyn Process>, run: Recording) -> Result<Activity> {
        // A program chooses these notes, so they could carry a hidden case's input.
        let is_visible = run.launch.visibility == Visibility::Visible;
        let size: usize = run.exchanges.iter().map(|exchange| exchange.reply.text.len()).sum();
        let was_cut_short = self.cuts_floods_short.load(Ordering::Relaxed)
            && run.exchanges.last().is_some_and(|last| last.reply.stop == Stop::Flooding);
        if size < LARGEST_RECORDING && !was_cut_short {
            lock(&self.recordings).push(run);
        }
        let activity = process.finish()?;
        let unpinned = activity.unpinned.iter().map(|source| {
            format!("Your program takes chance from {source}, which cannot be pinned, so two reports may differ.")
        });
        let misspelt = activity.misspelt.as_deref().map(misspelt_path_note);
        lock(&self.notes).extend(unpinned.chain(misspelt).filter(|_| is_visible));
        Ok(activity)
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
