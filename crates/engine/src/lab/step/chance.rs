//! The keys of the `draw` check.

use schemars::JsonSchema;
use serde::Deserialize;

use super::parts::{Parts, Shape};
use crate::lab::{Name, Template, Variables};
use crate::yaml::Mistake;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Draw {
    /// Its name in a message, such as "the secret". Steps with one name are about one draw.
    pub called: Name,
    /// The least whole number that it may give.
    pub from: Option<Template>,
    /// The greatest whole number that it may give.
    pub to: Option<Template>,
    /// What it may give, in place of `from` and `to`.
    pub among: Option<Template>,
    /// The outcome that the draw is made to give.
    pub is: Option<Template>,
    /// The variable that gets the outcome.
    pub r#as: Option<String>,
    /// Takes the program as it is, so that `is` is only a wish. This variable gets the outcome as
    /// `value`, which is none if it cannot be known, and the ends of the real range as `from` and `to`.
    pub actual: Option<String>,
    /// The player's own choice, where the outcome has to be read from a reply that may repeat that.
    pub besides: Option<Template>,
    /// The first move is a guess at this number. Where the draw cannot be set, `actual` then gets the guess that wins.
    #[serde(default)]
    pub guessed: bool,
    /// The program must not have shown the outcome so far.
    #[serde(default)]
    pub hidden: bool,
    /// The last reply must show the outcome, by its name or by a sign of the program's own.
    #[serde(default)]
    pub shown: bool,
    /// It must be able to give all of these outcomes and no other. Without `is` and `as`, that is the check.
    #[serde(default)]
    pub exact: bool,
}

impl Draw {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Draw {
            called: _,
            from,
            to,
            among,
            is,
            r#as,
            actual,
            besides,
            guessed: _,
            hidden: _,
            shown: _,
            exact: _,
        } = self;
        parts
            .values(from.iter().chain(to), Shape::Number)
            .values(among.iter().chain(is).chain(besides), Shape::Sought)
            .sets(r#as.iter().chain(actual))
            .python_only(actual.is_none())
    }

    /// Whether the step is only about the range, and the case does not play with the outcome.
    pub fn only_checks(&self) -> bool {
        self.is.is_none()
            && self.r#as.is_none()
            && self.actual.is_none()
            && !self.hidden
            && !self.shown
    }

    pub fn players_choice(&self, variables: &Variables) -> Result<Option<String>, Mistake> {
        self.besides.as_ref().map(|it| it.text(variables)).transpose()
    }

    pub fn keys_agree(&self) -> Result<(), Mistake> {
        match (&self.from, &self.to, &self.among) {
            (Some(_), Some(_), None) if self.shown => Err(self
                .called
                .at
                .mistake("`shown` is for a draw `among` things. For a number, use `expect`.")),
            (from, ..) if self.guessed && (from.is_none() || self.actual.is_none()) => {
                Err(self.called.at.mistake("`guessed` needs `from`, `to` and `actual`."))
            }
            (Some(_), Some(_), None) | (None, None, Some(_)) => Ok(()),
            _ => Err(self.called.at.mistake("give `from` and `to`, or else `among`.")),
        }
    }
}
