//! What a program has said so far, with which each new message is compared.

use std::collections::BTreeSet;

use crate::transcript::echo::Echo;

pub type EarlierMessages = BTreeSet<Said>;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Said {
    pub echo: Echo,
    /// What it had to mean.
    pub meant: String,
    /// What its words tell, if the vocabulary knows them.
    pub told: Option<String>,
}

impl Said {
    pub fn unread(echo: Echo, meant: &str) -> Said {
        Said { echo, meant: meant.to_owned(), told: None }
    }

    pub fn was_read_as_meant(&self) -> bool {
        self.told.as_ref() == Some(&self.meant)
    }
}
