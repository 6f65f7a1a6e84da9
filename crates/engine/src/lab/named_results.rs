//! Named results, such as "pass" and "not yet": their mistakes, and their form in a grade.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Lab;
use super::spec::NamedResult;
use super::validate::known_among;
use crate::yaml::Mistake;

/// What earns one named result, with each part replaced by its cases.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ResultRule {
    pub name: String,
    /// The ids of the cases that must pass.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<String>,
    /// The lowest score that earns it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at_least: Option<f64>,
}

impl Lab {
    pub fn result_rules(&self) -> Vec<ResultRule> {
        let rule = |result: &NamedResult| {
            let required = self.cases.iter().filter(|case| {
                result.cases.iter().any(|id| id.text == case.id.text)
                    || result.parts.iter().any(|part| part.text == case.part)
            });
            ResultRule {
                name: result.name.text.clone(),
                cases: required.map(|case| case.id.text.clone()).collect(),
                at_least: result.at_least.map(|points| points.0).filter(|points| *points > 0.0),
            }
        };
        self.spec.results.iter().map(rule).collect()
    }
}

impl ResultRule {
    /// Whether everyone who meets `other` meets this rule too.
    fn asks_no_more_than(&self, other: &ResultRule) -> bool {
        self.at_least <= other.at_least && self.cases.iter().all(|id| other.cases.contains(id))
    }
}

/// Every result must be within reach, and every submission must get one.
pub fn check(lab: &Lab) -> Result<(), Mistake> {
    let by_hand = lab.spec.for_a_person.iter().map(|item| item.points);
    let total: f64 = lab.cases.iter().map(|case| case.points.0).chain(by_hand).sum();
    let total = (total * 100.0).round() / 100.0;
    let rules = lab.result_rules();
    for (index, (result, rule)) in lab.spec.results.iter().zip(&rules).enumerate() {
        for id in &result.cases {
            let ids = lab.cases.iter().map(|case| case.id.text.as_str());
            known_among("case", &id.text, &id.at, ids)?;
        }
        for part in &result.parts {
            let parts = lab.cases.iter().map(|case| case.part.as_str()).unique();
            known_among("part", &part.text, &part.at, parts)?;
        }
        let (name, at) = (&rule.name, &result.name.at);
        if let Some(least) = rule.at_least.filter(|least| *least > total) {
            return Err(at.mistake(format!(
                "`{name}` needs {least} points, but the lab has only {total}. Give `at_least` in points, not as a percentage."
            )));
        }
        if let Some(easier) = rules[..index].iter().find(|above| above.asks_no_more_than(rule)) {
            return Err(at.mistake(format!(
                "nobody can get `{name}`, because `{}` comes first and asks for no more. Put the best result first.",
                easier.name
            )));
        }
        if index + 1 == rules.len() && (rule.at_least.is_some() || !rule.cases.is_empty()) {
            return Err(at.mistake(format!(
                "a submission that misses `{name}` would get no result. Add a last one with only a name, such as `- name: not yet`."
            )));
        }
    }
    Ok(())
}
