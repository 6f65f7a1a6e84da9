//! Keeps fork servers between runs.

use std::ops::{Deref, DerefMut};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustix::process::{Resource, getrlimit};

use super::instance::Instance;
use engine::folder::Owner;
use engine::result::Visibility;
use engine::runner::Limits;

/// A server's own CPU time counts against the limit that its runs inherit, which may be 1 s.
const MOST_RUNS: usize = 200;
const MOST_IDLE: u64 = 64;
/// An idle server keeps four of our descriptors open, and together they may take a quarter.
const DESCRIPTORS_FOR_EACH: u64 = 16;

/// Runs share a server only if all of this is the same.
#[derive(Clone, PartialEq)]
pub struct Key {
    pub owner: Owner,
    /// A server's process ids count on from run to run, so a hidden case's input could show in them.
    pub visibility: Visibility,
    /// The order of Python's hashes follows from it, and is fixed when the interpreter starts.
    pub hash_seed: u64,
    pub limits: Limits,
}

struct Idle {
    key: Key,
    instance: Instance,
    runs: usize,
}

#[derive(Default)]
pub struct Pool {
    /// The server that has been idle the longest comes first.
    idle: Mutex<Vec<Idle>>,
    has_failed: AtomicBool,
}

impl Pool {
    pub fn take(self: &Arc<Self>, key: &Key) -> Option<Lease> {
        let mut idle = self.idle();
        let index = idle.iter().rposition(|server| server.key == *key)?;
        let Idle { key, instance, runs } = idle.remove(index);
        Some(Lease { instance: Some(instance), home: Some((self.clone(), key, runs)) })
    }

    /// Lends out a server that has just started.
    pub fn adopt(self: &Arc<Self>, key: Key, instance: Instance) -> Lease {
        self.remove_where(|_, server| server.key.owner.is_gone());
        Lease { instance: Some(instance), home: Some((self.clone(), key, 0)) }
    }

    /// Records that a server would not start, so that no later run waits for another to fail.
    pub fn give_up(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }

    pub fn has_given_up(&self) -> bool {
        self.has_failed.load(Ordering::Relaxed)
    }

    /// Ends the idle servers, all at once.
    pub fn clear(&self) {
        self.remove_where(|_, _| true);
    }

    fn put_back(&self, server: Idle) {
        self.idle().push(server);
        let descriptors = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
        let room = MOST_IDLE.min(descriptors / DESCRIPTORS_FOR_EACH) as usize;
        self.remove_where(|newer, _| newer >= room);
    }

    /// The test is also told how many servers have been used more recently.
    fn remove_where(&self, is_unwanted: impl Fn(usize, &Idle) -> bool) {
        let mut idle = self.idle();
        let mut newer = idle.len();
        let is_unwanted = |server: &mut Idle| {
            newer -= 1;
            is_unwanted(newer, server)
        };
        let removed: Vec<_> = idle.extract_if(.., is_unwanted).collect();
        drop(idle);
        removed.iter().for_each(|server| server.instance.process.hang_up());
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Idle>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The use of a sandbox for one run. A fork server then goes back to its pool, if it is sound.
pub struct Lease {
    /// This is `None` only while the lease is dropped.
    instance: Option<Instance>,
    /// The number counts the server's earlier runs.
    home: Option<(Arc<Pool>, Key, usize)>,
}

impl From<Instance> for Lease {
    fn from(instance: Instance) -> Self {
        Self { instance: Some(instance), home: None }
    }
}

impl Deref for Lease {
    type Target = Instance;

    fn deref(&self) -> &Instance {
        self.instance.as_ref().expect("a lease holds its instance until it is dropped")
    }
}

impl DerefMut for Lease {
    fn deref_mut(&mut self) -> &mut Instance {
        self.instance.as_mut().expect("a lease holds its instance until it is dropped")
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let (Some(mut instance), Some((pool, key, runs))) =
            (self.instance.take(), self.home.take())
            && runs < MOST_RUNS
            && instance.reset().is_ok()
        {
            pool.put_back(Idle { key, instance, runs: runs + 1 });
        }
    }
}
