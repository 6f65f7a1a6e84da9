//! Who is marking: the student that each has open, and the section that each has taken.
//!
//! It is kept among the records, so that every server on the class knows it.

use std::fs;

use anyhow::{Context, Result};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::decisions::rulings::{self, is_same_marker};
use crate::records::store::{Store, read_if_there};

const RECORD: &str = "markers.json";
/// A page reports twice a minute, and browsers slow one that is hidden to once a minute.
const SECONDS_UNTIL_GONE: i64 = 150;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Marker {
    pub name: String,
    pub section: Option<String>,
    student: Option<String>,
    /// In seconds since 1970.
    last_seen: i64,
}

impl Marker {
    pub fn open(&mut self, student: Option<String>) {
        (self.student, self.last_seen) = (student, Timestamp::now().as_second());
    }

    pub fn has_open(&self, student: &str) -> bool {
        self.student.as_deref() == Some(student)
            && Timestamp::now().as_second() - self.last_seen < SECONDS_UNTIL_GONE
    }
}

/// Lets `act` change one marker while their colleagues stand still.
pub fn update<T>(
    store: &Store,
    name: &str,
    act: impl FnOnce(&mut Marker, &[Marker]) -> Result<T>,
) -> Result<T> {
    let (path, _lock) = (store.record_path(RECORD), rulings::lock(store)?);
    // Nothing here is worth an error, so a damaged record starts again.
    let bytes = read_if_there(&path)?.unwrap_or_default();
    let mut markers: Vec<Marker> = serde_json::from_slice(&bytes).unwrap_or_default();
    let known = markers.extract_if(.., |it| is_same_marker(&it.name, name)).last();
    let mut marker = Marker { name: name.to_owned(), ..known.unwrap_or_default() };
    let result = act(&mut marker, &markers)?;
    markers.push(marker);
    fs::write(&path, serde_json::to_vec(&markers)?)
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(result)
}
