//! Saves a change to the rulings, whole or not at all.

use anyhow::{Result, anyhow};

use super::change::{Change, Stale};
use super::file::{self, RulingsFile};
use super::history::{self, Event};
use super::signed::{now, usual_marker};
use super::validate::Rejected;
use super::{Rulings, applied, partners};
use crate::records::roster::Roster;
use crate::records::store::Store;
use crate::text::one_line;

impl Rulings {
    /// Saves a change, unless it would leave a mistake in the file or raises a
    /// [`Question`](super::Question). Returns all that was changed, and the rulings that are then in
    /// force. `roster` gains partners as in [`Rulings::load`].
    pub fn save(store: &Store, roster: &mut Roster, change: Change) -> Result<(Event, Rulings)> {
        let _lock = file::lock(store)?;
        save_over(&RulingsFile::read(store, &roster.setup.lab)?, store, roster, change)
    }

    /// Does the same, and reads the file again only if it no longer holds these rulings.
    pub fn save_next(
        &self,
        store: &Store,
        roster: &mut Roster,
        change: Change,
    ) -> Result<(Event, Rulings)> {
        let lock = file::lock(store)?;
        if self.is_current() {
            return save_over(&self.file, store, roster, change);
        }
        drop(lock);
        Rulings::save(store, roster, change)
    }
}

fn save_over(
    earlier: &RulingsFile,
    store: &Store,
    roster: &mut Roster,
    change: Change,
) -> Result<(Event, Rulings)> {
    history::note_edits(store, earlier)?;
    let marker = one_line(&change.by.clone().unwrap_or_else(usual_marker));
    let (by, undoes) = (Some(marker.clone()), change.undoes);
    let mut event = Event { by, at: now(), added: Vec::new(), removed: Vec::new(), undoes };

    let mut with_partners = roster.clone();
    partners::join(&mut with_partners, earlier);
    let fitted = match change.fitted_to(earlier, &with_partners, &marker) {
        // What cannot be taken back must not stand in the way of the marker's earlier changes.
        Err(error) if error.is::<Stale>() && undoes.is_some() => {
            return history::log(store, &event, earlier).and(Err(error));
        }
        fitted => fitted?,
    };
    let changed = earlier.changed(&fitted.removed, &fitted.added)?;
    (event.removed, event.added) = (fitted.gone().cloned().collect(), fitted.added);

    let applied = applied::load(store, earlier.rulings())?;
    let rulings = Rulings::new(changed, &applied, store, roster).map_err(|error| {
        match error.downcast_ref::<Rejected>() {
            // The entry was never written, so its line would mean nothing.
            Some(it) if event.added.contains(&it.entry) => anyhow!(it.problem.clone()),
            _ => error,
        }
    })?;
    rulings.file.write_over(earlier)?;
    // The decision is saved by now. If the log fails, the next look at the file notes it as an edit.
    let _ = history::log(store, &event, &rulings.file);
    Ok((event, rulings))
}
