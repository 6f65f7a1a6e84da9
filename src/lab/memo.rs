//! Remembers answers that are the same for every student.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use sha2::{Digest, Sha256};

type Slot<T> = Arc<Mutex<Option<T>>>;

/// A question may hold a whole word list, so only its hash is kept.
#[derive(Debug, Default)]
pub struct Memo<T>(Mutex<HashMap<[u8; 32], Slot<T>>>);

impl<T: Clone> Memo<T> {
    /// Threads with the same question wait for the first. An error is not remembered.
    pub fn get_or_try<E>(
        &self,
        question: &str,
        answer: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let key = Sha256::digest(question).into();
        let slot =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        match &*slot {
            Some(known) => Ok(known.clone()),
            None => Ok(slot.insert(answer()?).clone()),
        }
    }
}
