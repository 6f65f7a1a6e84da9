//! What the server knows about the class, and the thread that keeps the published files up to date.
//!
//! The disk is the only truth. Each request checks it, so an editor, a second server or a regrade
//! may change the class while this server runs.

use std::fs;
use std::path::Path;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::decisions::regrade::Regrader;
use crate::decisions::rulings::history::Event;
use crate::decisions::rulings::{Change, Rulings};
use crate::panics;
use crate::publish::{self, Published};
use crate::records::digest;
use crate::records::roster::{Roster, RosterEntry};
use crate::records::store::{Access, Store};
use engine::scratch::{self, InterruptDelay};

/// Decisions come in bursts, and one round of publishing serves a whole burst.
const PAUSE: Duration = Duration::from_millis(700);
/// Publishing fails while the class is being graded again, and must catch up by itself afterwards.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

pub struct Session {
    /// For reading. Records are written through [`Session::with_records_locked`].
    pub store: Store,
    pub regrader: Regrader,
    class: Mutex<Arc<Class>>,
    writer: Mutex<()>,
    publishing: Mutex<Publishing>,
    wake: Condvar,
}

/// The roster and the rulings at one moment.
pub struct Class {
    /// As it is stored, before the gradebook and the rulings add to it.
    stored: Roster,
    pub roster: Roster,
    /// Each submission, and then each student who has none.
    pub everyone: Vec<RosterEntry>,
    pub rulings: Rulings,
}

struct Publishing {
    /// Counts the requests to publish, and those that have been met.
    asked: u64,
    met: u64,
    is_awaited: bool,
    /// Held while a request is unmet, so that Ctrl-C straight after a decision cannot leave the
    /// gradebook without it.
    delay: Option<InterruptDelay>,
    last: Arc<Published>,
    /// Why the latest attempt failed.
    problem: Option<String>,
}

impl Class {
    fn read(store: &Store) -> Result<Class> {
        let stored = stored_roster(store)?;
        let mut roster = publish::informed(store, stored.clone())?;
        let rulings = Rulings::load(store, &mut roster)?;
        Ok(Class::new(stored, roster, rulings))
    }

    fn new(stored: Roster, mut roster: Roster, rulings: Rulings) -> Class {
        roster.name_partners();
        Class { stored, everyone: roster.everyone(), roster, rulings }
    }

    /// The place among everyone of the student with this id or [`alias`].
    pub fn number_of(&self, student: &str) -> Result<usize> {
        let by_alias = || self.everyone.iter().position(|work| alias(work) == student);
        let number = self.everyone.iter().position(|work| work.is_by(student)).or_else(by_alias);
        number.context("the class has no such student")
    }

    pub fn work_of(&self, student: &str) -> Result<&RosterEntry> {
        Ok(&self.everyone[self.number_of(student)?])
    }
}

/// Stands for a student's id in the address while names are hidden.
pub fn alias(work: &RosterEntry) -> String {
    digest::of_bytes(work.students[0].id.as_bytes())[..12].to_owned()
}

impl Session {
    pub fn open(out: &Path, published: Published, regrader: Regrader) -> Result<Session> {
        let store = Store::peek(out)?;
        let last = Arc::new(published);
        Ok(Session {
            class: Mutex::new(Arc::new(Class::read(&store)?)),
            writer: Mutex::default(),
            publishing: Mutex::new(Publishing {
                asked: 0,
                met: 0,
                is_awaited: false,
                delay: None,
                last,
                problem: None,
            }),
            wake: Condvar::new(),
            store,
            regrader,
        })
    }

    pub fn class(&self) -> Result<Arc<Class>> {
        let mut class = lock(&self.class);
        if !class.rulings.is_current() || class.stored != stored_roster(&self.store)? {
            *class = Arc::new(Class::read(&self.store)?);
            self.ask_to_publish();
        }
        Ok(class.clone())
    }

    /// Returns once the change is on the disk.
    pub fn save(&self, change: Change) -> Result<Event> {
        let mut class = lock(&self.class);
        let stored = stored_roster(&self.store)?;
        let mut roster = publish::informed(&self.store, stored.clone())?;
        let (made, rulings) = class.rulings.save_next(&self.store, &mut roster, change)?;
        *class = Arc::new(Class::new(stored, roster, rulings));
        self.ask_to_publish();
        Ok(made)
    }

    pub fn with_records_locked<T>(&self, write: impl FnOnce(&Store) -> Result<T>) -> Result<T> {
        let _writer = lock(&self.writer);
        write(&Store::create(self.store.out(), Access::Briefly)?)
    }

    /// What was last published, and why that is out of date if it is.
    pub fn last_published(&self) -> (Arc<Published>, Option<String>) {
        let publishing = lock(&self.publishing);
        (publishing.last.clone(), publishing.problem.clone())
    }

    pub fn publish_now(&self) -> Result<Arc<Published>> {
        self.ask_to_publish();
        self.wait_for_publishing()
    }

    /// Only a file that the grader has just published can be read, whatever else the folder holds.
    pub fn published_file(&self, name: &str) -> Result<Option<Vec<u8>>> {
        self.class()?;
        let is_ours = self.wait_for_publishing()?.files.contains(name);
        let path = self.store.out().join(name);
        let is_plain = || path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
        Ok((is_ours && is_plain()).then(|| fs::read(&path)).transpose()?)
    }

    fn ask_to_publish(&self) {
        let mut publishing = lock(&self.publishing);
        publishing.asked += 1;
        publishing.delay.get_or_insert_with(scratch::delay_interrupt);
        self.wake.notify_all();
    }

    fn wait_for_publishing(&self) -> Result<Arc<Published>> {
        let mut publishing = lock(&self.publishing);
        let asked = publishing.asked;
        publishing.is_awaited |= publishing.met < asked;
        self.wake.notify_all();
        let publishing = self.wake.wait_while(publishing, |now| now.met < asked);
        let publishing = publishing.unwrap_or_else(PoisonError::into_inner);
        if let Some(problem) = &publishing.problem {
            bail!("{problem}");
        }
        Ok(publishing.last.clone())
    }

    pub fn keep_publishing(&self) -> ! {
        let is_idle = |now: &mut Publishing| now.met == now.asked;
        loop {
            if lock(&self.publishing).problem.is_some() {
                drop(self.wake.wait_timeout_while(
                    lock(&self.publishing),
                    PAUSE_AFTER_FAILURE,
                    is_idle,
                ));
                self.ask_to_publish();
            }
            drop(self.wake.wait_while(lock(&self.publishing), is_idle));
            self.publish_once();
        }
    }

    fn publish_once(&self) {
        drop(self.wake.wait_timeout_while(lock(&self.publishing), PAUSE, |now| !now.is_awaited));
        let asked = {
            let mut publishing = lock(&self.publishing);
            publishing.is_awaited = false;
            publishing.asked
        };
        // If this thread died, the delay would never end, and Ctrl-C could not stop the server.
        let published = panics::as_error(|| {
            self.with_records_locked(|store| {
                let roster = stored_roster(store)?;
                self.regrader.grade_accepted_fixes(store, &roster)?;
                publish::publish(store, roster)
            })
        });
        let mut publishing = lock(&self.publishing);
        publishing.met = asked;
        if publishing.asked == asked {
            publishing.delay = None;
        }
        match published {
            Ok(published) => (publishing.last, publishing.problem) = (Arc::new(published), None),
            Err(error) => publishing.problem = Some(format!("{error:#}")),
        }
        self.wake.notify_all();
    }
}

fn stored_roster(store: &Store) -> Result<Roster> {
    store.roster()?.context("the class's records have gone. Run `grader class` again")
}

/// Each value is replaced whole, so a panic elsewhere cannot have left one half made.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
