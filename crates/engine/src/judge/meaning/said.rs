//! What a program has said so far, with which each new message is compared.

use std::collections::BTreeSet;

use crate::transcript::echo::Echo;

pub type EarlierMessages = BTreeSet<Said>;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Said {
    pub echo: Echo,
    /// What it had to mean.
    pub meant: String,
    /// The vocabulary knew its words, and they did mean that.
    pub was_read: bool,
}

impl Said {
    pub fn unread(echo: Echo, meant: &str) -> Said {
        Said { echo, meant: meant.to_owned(), was_read: false }
    }
}
