//! What a step holds and names, whatever its verb. A lab is checked from these, before it runs.

use super::Step;
use crate::lab::{Name, Template};
use crate::yaml::Position;

#[derive(Default)]
pub struct Parts<'a> {
    pub values: Vec<(&'a Template, Shape)>,
    pub names: Vec<(&'a Name, Named)>,
    /// The variables that the step sets.
    pub sets: Vec<&'a str>,
    /// The steps written inside it.
    pub steps: Vec<&'a Step>,
    pub python_only: bool,
}

/// What a value must be for its step to be played, and to be able to fail.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Any,
    /// Text or a list of texts.
    Texts,
    /// Lines that a terminal can take.
    Typed,
    /// Texts to look for, none of them empty.
    Sought,
    /// Lines to look for, of which some may be empty.
    Lines,
    /// Words of letters only.
    Words,
    Number,
    /// A number or a list of numbers.
    Numbers,
    /// An exit status, or `nonzero`.
    Status,
    /// The rows of a board.
    Rows,
    /// One `{{ expression }}`.
    Condition,
    /// The arguments of one call.
    Arguments,
    /// The arguments of several calls.
    ArgumentLists,
    HandedInFile,
    Date,
}

/// What a name refers to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Named {
    Dialogue,
    Case,
    Topic,
    Fixture,
    /// A regular expression.
    Pattern,
    /// A file that the program is to write in its working folder.
    WrittenFile,
}

impl<'a> Parts<'a> {
    pub fn values(mut self, values: impl IntoIterator<Item = &'a Template>, shape: Shape) -> Self {
        self.values.extend(values.into_iter().map(|value| (value, shape)));
        self
    }

    pub fn names(mut self, names: impl IntoIterator<Item = &'a Name>, kind: Named) -> Self {
        self.names.extend(names.into_iter().map(|name| (name, kind)));
        self
    }

    pub fn sets<T: AsRef<str> + ?Sized + 'a>(
        mut self,
        variables: impl IntoIterator<Item = &'a T>,
    ) -> Self {
        self.sets.extend(variables.into_iter().map(T::as_ref));
        self
    }

    pub fn steps(mut self, steps: impl IntoIterator<Item = &'a Step>) -> Self {
        self.steps.extend(steps);
        self
    }

    pub fn python_only(self, python_only: bool) -> Self {
        Parts { python_only, ..self }
    }

    /// Where the step is written. A bare verb has no value to tell that.
    pub fn position(&self) -> Option<&'a Position> {
        let of_value = self.values.first().map(|(value, _)| value.at());
        of_value.or(self.names.first().map(|(name, _)| &name.at))
    }
}
