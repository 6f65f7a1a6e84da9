//! The keys of the checks that call a student's functions.

use schemars::JsonSchema;
use serde::Deserialize;

use super::parts::{Named, Parts, Shape};
use crate::lab::{Name, Template, Variables};
use crate::yaml::Mistake;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub function: Template,
    /// A list of argument lists.
    pub with: Template,
    /// The right value for each. Without it, the solution gives them.
    pub returns: Option<Template>,
    /// The function's name in the solution, where that differs.
    pub solved_by: Option<String>,
    /// The order of a returned list is free.
    #[serde(default)]
    pub any_order: bool,
    pub builds_on: Option<BuildsOn>,
}

/// If one of these cases failed, it is enough that the function is right given the student's other functions.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BuildsOn {
    pub cases: Vec<Name>,
    /// Python, over `args` and the student's functions, for the value to return. Of a list, any will do.
    pub expression: Template,
}

impl Call {
    pub(super) fn parts<'a>(&'a self, parts: Parts<'a>) -> Parts<'a> {
        let Call { function, with, returns, solved_by: _, any_order: _, builds_on } = self;
        parts
            .values([function], Shape::Any)
            .values([with], Shape::ArgumentLists)
            .values(returns, Shape::Any)
            .values(builds_on.iter().map(|base| &base.expression), Shape::Any)
            .names(builds_on.iter().flat_map(|base| &base.cases), Named::Case)
            .python_only(true)
    }

    /// The values under `returns`, if there are any: one for each of the calls.
    pub fn written_returns(
        &self,
        calls: usize,
        variables: &Variables,
    ) -> Result<Option<Vec<serde_json::Value>>, Mistake> {
        let Some(returns) = &self.returns else {
            return Ok(None);
        };
        match returns.values(variables)? {
            values if values.len() == calls => Ok(Some(values)),
            values => Err(returns.at().mistake(format!(
                "`with` has {calls} argument lists and `returns` has {} values. Give one value for each.",
                values.len()
            ))),
        }
    }
}
