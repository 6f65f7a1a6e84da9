//! Remembers answers that are the same for every student.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;
use sha2::{Digest, Sha256};

type Slot<T> = Arc<Mutex<Option<T>>>;

/// A question may hold a whole word list, so only its hash is kept.
#[derive(Default)]
pub struct Memo<T>(Mutex<HashMap<[u8; 32], Slot<T>>>);

impl<T: Clone> Memo<T> {
    /// Threads with the same question wait for the first. A failure may be the machine's, so it is forgotten.
    pub fn get_or_ask(
        &self,
        question: &str,
        ask: impl FnOnce() -> Result<T>,
        is_success: impl FnOnce(&T) -> bool,
    ) -> Result<T> {
        let key = Sha256::digest(question).into();
        let slot =
            self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = &*slot {
            return Ok(known.clone());
        }
        let answers = ask()?;
        if is_success(&answers) {
            *slot = Some(answers.clone());
        }
        Ok(answers)
    }
}
