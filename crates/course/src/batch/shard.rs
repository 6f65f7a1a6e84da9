//! One of several parts of a class, which can be graded on a machine of its own.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::records::roster::RosterEntry;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Shard {
    /// It counts from 1.
    pub number: u32,
    pub of: u32,
}

impl Shard {
    /// Content decides, so identical submissions meet, and a new download moves only what changed.
    pub fn of(submission: &RosterEntry, count: u32) -> Shard {
        let hash = u64::from_str_radix(submission.version(), 16).unwrap_or(0);
        Shard { number: (hash % u64::from(count)) as u32 + 1, of: count }
    }
}

impl FromStr for Shard {
    type Err = String;

    fn from_str(text: &str) -> Result<Shard, String> {
        let numbers =
            text.split_once('/').and_then(|(number, of)| number.parse().ok().zip(of.parse().ok()));
        match numbers {
            Some((number, of)) if (1..=of).contains(&number) => Ok(Shard { number, of }),
            _ => Err("write I/N with I from 1 to N, such as 2/8".to_owned()),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}/{}", self.number, self.of)
    }
}
