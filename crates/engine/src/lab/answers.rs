//! What a lab's solution, dealer and helper give. A pack has none of the three, only their answers.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use sha2::{Digest, Sha256};

/// Each answer, by the hash of its question.
pub type Book = BTreeMap<String, Value>;

#[derive(Debug, Default)]
pub enum Answers {
    #[default]
    Asked,
    /// They are asked for and written down, for a pack.
    Noted(Mutex<Book>),
    Packed(Book),
}

impl Answers {
    /// The question must read the same on every machine.
    pub fn get<T: Serialize + DeserializeOwned>(
        &self,
        question: &str,
        ask: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        match self {
            Answers::Asked => ask(),
            Answers::Noted(book) => {
                let answer = ask()?;
                let written = serde_json::to_value(&answer)?;
                book.lock().unwrap_or_else(PoisonError::into_inner).insert(key(question), written);
                Ok(answer)
            }
            Answers::Packed(book) => {
                let answer = book.get(&key(question)).context(
                    "this pack does not have the right values for this case, so it cannot judge it. \
                     The course's own grading can.",
                )?;
                Ok(T::deserialize(answer)?)
            }
        }
    }
}

pub fn key(question: &str) -> String {
    Sha256::digest(question).iter().map(|byte| format!("{byte:02x}")).collect()
}
