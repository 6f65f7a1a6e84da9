//! The verbs of the case language. The comments on them become the JSON Schema's descriptions.

mod action;
mod agrees;
mod call;
mod chance;
mod check;
mod condition;
mod control;
mod evaluate;
mod meaning;
mod parts;
mod read;
mod reading;
mod rule;
mod shows;
mod spelled;

use schemars::JsonSchema;

pub use action::*;
pub use agrees::Agrees;
pub use call::*;
pub use chance::*;
pub use check::*;
pub(super) use condition::checks;
pub use control::*;
pub use evaluate::{Evaluate, Expression};
pub use meaning::*;
pub use parts::{Named, Parts, Shape};
pub use reading::*;
pub use rule::*;
pub use shows::Shows;
pub use spelled::Spelled;

use super::{Name, Template};

/// One step of a case: a verb, alone or with its keys.
#[derive(Debug, JsonSchema)]
#[schemars(untagged)]
pub enum Step {
    Action(Action),
    Control(Control),
    Check(#[schemars(with = "WrittenCheck")] Check),
}

#[derive(JsonSchema)]
#[schemars(untagged, inline)]
#[expect(dead_code, reason = "only its schema is used")]
enum WrittenCheck {
    Whole(Box<Check>),
    Short(Box<spelled::ShortForm>),
}

impl Step {
    pub fn parts(&self) -> Parts<'_> {
        match self {
            Step::Action(action) => action.parts(),
            Step::Control(control) => control.parts(),
            Step::Check(check) => check.parts(),
        }
    }

    /// Whether this step can fail a program by itself.
    pub fn asserts(&self) -> bool {
        match self {
            // That another file runs without an error is worth a case.
            Step::Action(action) => {
                matches!(action, Action::Start(start) if start.runs_another_program())
            }
            Step::Control(control) => {
                matches!(control, Control::Not { .. } | Control::Varies { .. })
            }
            Step::Check(_) => true,
        }
    }

    pub fn needs_a_running_program(&self) -> bool {
        match self {
            Step::Action(action) => !matches!(action, Action::Let(_) | Action::Compute { .. }),
            Step::Control(_) => false,
            Step::Check(check) => {
                matches!(
                    check,
                    Check::Ends(_) | Check::Draw(_) | Check::Writes { .. } | Check::Agrees(_)
                )
            }
        }
    }

    /// The steps written inside this one.
    pub fn inner(&self) -> Vec<&Step> {
        self.parts().steps
    }

    /// The variables that it sets.
    pub fn binds(&self) -> Vec<&str> {
        self.parts().sets
    }

    pub fn templates(&self) -> Vec<&Template> {
        self.parts().values.into_iter().map(|(template, _)| template).collect()
    }

    pub fn named(&self, wanted: Named) -> Vec<&Name> {
        let names = self.parts().names.into_iter();
        names.filter_map(|(name, kind)| (kind == wanted).then_some(name)).collect()
    }

    /// The dialogue that it names.
    pub fn dialogue(&self) -> Option<&Name> {
        self.named(Named::Dialogue).pop()
    }
}
