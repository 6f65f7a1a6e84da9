//! The steps that do something: start a program, type, or set a variable.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::VariantNames;

use super::parts::{Parts, Shape};
use crate::lab::Template;
use crate::lab::spec::Limits;

#[derive(Debug, Deserialize, JsonSchema, VariantNames)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    /// Begins a new run. Without it, the lab's program starts at the first step that needs it.
    Start(Start),
    /// Types a line, or each line of a list. `{click: [x, y]}`, `{press: KEY}` and `{wait: SECONDS}` go to its window.
    Send(Template),
    /// Types a line only if the program is asking something new, other than whether to play again.
    IfAsked(Template),
    /// Says yes, if the program offers another game.
    PlayAgain,
    /// Presses Ctrl-D, so that the program finds the end of its input.
    EndInput,

    /// Gives names to values.
    Let(IndexMap<String, Template>),
    /// Names the result of a function of the solution, of the student's own, or of the lab's helper program.
    Compute { by: ComputedBy, function: Template, with: Template, r#as: String },
}

impl Action {
    pub(super) fn parts(&self) -> Parts<'_> {
        let parts = Parts::default();
        match self {
            Action::Start(start) => start.parts(parts),
            Action::Send(lines) | Action::IfAsked(lines) => parts.values([lines], Shape::Typed),
            Action::PlayAgain | Action::EndInput => parts,
            Action::Let(values) => parts.values(values.values(), Shape::Any).sets(values.keys()),
            Action::Compute { by, function, with, r#as } => parts
                .values([function], Shape::Any)
                .values([with], Shape::Arguments)
                .sets([r#as])
                .python_only(!matches!(by, ComputedBy::Helper)),
        }
    }
}

#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Start {
    /// Another Python file of the submission to run.
    pub file: Option<Template>,
    /// Import the file, in place of running it.
    #[serde(default)]
    pub import: bool,
    /// A Python expression, such as `hangman("kayak")`, to run in place of the file's own main part.
    pub call: Option<Template>,
    pub args: Option<Template>,
    /// Other contents for some of the lab's fixtures.
    #[serde(default)]
    pub fixtures: BTreeMap<String, Template>,
    /// The fixtures' last lines have no line end.
    #[serde(default)]
    pub no_final_newline: bool,
    #[serde(default)]
    pub limits: Limits,
    /// The program finds its folder as the case's last run left it.
    #[serde(default)]
    pub keep_files: bool,
    /// Another date for this run's clock, as in 2026-03-02.
    pub today: Option<Template>,
    /// An endless loop is no fault in this run.
    #[serde(default)]
    pub may_loop: bool,
    /// Each of the run's first draws gives its lowest outcome, or its highest.
    pub luck: Option<Luck>,
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Luck {
    Lowest,
    Highest,
}

impl Start {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Start {
            file,
            import,
            call,
            args,
            fixtures,
            no_final_newline: _,
            limits: _,
            keep_files: _,
            today,
            may_loop: _,
            luck,
        } = self;
        parts
            .values(file, Shape::HandedInFile)
            .values(call, Shape::Sought)
            .values(args, Shape::Texts)
            .values(fixtures.values(), Shape::Any)
            .values(today, Shape::Date)
            .python_only(
                *import || file.is_some() || call.is_some() || today.is_some() || luck.is_some(),
            )
    }

    /// Whether it runs something other than the lab's program, whose crashes are then not the program's.
    pub fn runs_another_program(&self) -> bool {
        self.import || self.file.is_some()
    }
}

#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ComputedBy {
    Solution,
    Student,
    Helper,
}
