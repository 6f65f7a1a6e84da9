//! The keys of the checks on what a reply means: `says` and `player`.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Silence;
use super::parts::{Named, Parts, Shape};
use crate::lab::field::filled;
use crate::lab::{Name, Template, Variables};
use crate::yaml::{Mistake, suggestion};

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Says {
    /// The topics of the vocabulary for all that a reply may mean here.
    #[serde(deserialize_with = "filled")]
    pub among: Vec<Name>,
    /// The one that it must mean, or a list of those that it may mean.
    pub is: Option<Template>,
    /// Names the one that it means, or `unsure`, or `nothing` if it has no message.
    pub r#as: Option<String>,
    /// Names the message itself, which is the reply without the lines that the opening had too.
    pub text_as: Option<String>,
    /// What comes of a message that is on none of the topics.
    #[serde(default)]
    pub silence: Silence,
    /// Words of the program's own, which the vocabulary lacks, pass once two other topics have been understood.
    #[serde(default)]
    pub by_elimination: bool,
}

impl Says {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Says { among, is, r#as, text_as, silence: _, by_elimination: _ } = self;
        parts.names(among, Named::Topic).values(is, Shape::Sought).sets(r#as.iter().chain(text_as))
    }

    pub fn topics(&self) -> Vec<&str> {
        self.among.iter().map(|topic| topic.text.as_str()).collect()
    }

    /// The indexes of the topics that the reply may mean. It is empty if the step names none.
    pub fn due(&self, variables: &Variables) -> Result<Vec<usize>, Mistake> {
        let Some(written) = &self.is else { return Ok(Vec::new()) };
        let names = written.texts(variables)?;
        names.iter().map(|name| one_of(written, name, &self.topics())).collect()
    }
}

/// Each key takes `first` or `second`. The first player is the one who made the first move.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Player {
    /// The reply says that it is this player's turn.
    Turn(Template),
    /// The reply says that this player won, or that the other lost.
    Won(Template),
}

impl Player {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let (Player::Turn(who) | Player::Won(who)) = self;
        parts.values([who], Shape::Sought)
    }

    /// 0 for the first player, and 1 for the second.
    pub fn who(&self, variables: &Variables) -> Result<usize, Mistake> {
        let (Player::Turn(who) | Player::Won(who)) = self;
        one_of(who, &who.text(variables)?, &["first", "second"])
    }
}

fn one_of(written: &Template, value: &str, known: &[&str]) -> Result<usize, Mistake> {
    known.iter().position(|name| *name == value).ok_or_else(|| {
        let advice = suggestion(value, known.iter().copied());
        written.at().mistake(format!("`{value}` does not fit here. {advice}"))
    })
}
