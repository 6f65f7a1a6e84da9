//! What a step holds and names, whatever its verb.

use super::step::{BuildsOn, Call, Rule};
use super::{Name, Step, Template};

impl Step {
    /// Whether this step can fail a program by itself.
    pub fn asserts(&self) -> bool {
        use Step::*;
        if let Start(start) = self {
            // That another file runs without an error is worth a case.
            return start.import || start.file.is_some();
        }
        !matches!(
            self,
            Send(_)
                | IfAsked(_)
                | PlayAgain
                | Let(_)
                | Compute { .. }
                | Do(_)
                | ForEach { .. }
                | If { .. }
                | Given { .. }
                | Any { .. }
        )
    }

    /// The steps written inside this one.
    pub fn inner(&self) -> Vec<&Step> {
        match self {
            Step::ForEach { steps, .. }
            | Step::Varies { steps, .. }
            | Step::Not { holds: steps, .. } => steps.iter().collect(),
            Step::If { holds, then, r#else } => holds.iter().chain(then).chain(r#else).collect(),
            Step::Given { then, r#else, .. } => then.iter().chain(r#else).collect(),
            Step::Any { of, .. } => of.iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    /// The dialogue that it names.
    pub fn dialogue(&self) -> Option<&Name> {
        match self {
            Step::Do(name) => Some(name),
            Step::Announces(announces) => announces.unlike.as_ref(),
            _ => None,
        }
    }

    /// The cases whose verdicts it asks about.
    pub fn consults(&self) -> &[Name] {
        match self {
            Step::Given { cases, .. }
            | Step::Call(Call { builds_on: Some(BuildsOn { cases, .. }), .. }) => cases,
            _ => &[],
        }
    }

    /// The variables that it sets.
    pub fn binds(&self) -> Vec<&str> {
        match self {
            Step::Let(values) => values.keys().map(String::as_str).collect(),
            Step::Compute { r#as: name, .. }
            | Step::Tiles { r#as: name, .. }
            | Step::ForEach { item: name, .. } => vec![name],
            Step::Matches { r#as, .. }
            | Step::Anagram { r#as, .. }
            | Step::Spelled { r#as, .. } => r#as.as_deref().into_iter().collect(),
            Step::Rejected => vec!["message"],
            _ => Vec::new(),
        }
    }

    pub fn templates(&self) -> Vec<&Template> {
        use Step::*;
        match self {
            Start(start) => {
                start.file.iter().chain(&start.args).chain(start.fixtures.values()).collect()
            }
            Send(one) | IfAsked(one) | Expect(one) | Exactly(one) | Blanks(one) => vec![one],
            ForEach { r#in: one, .. } | Matches { means: one, .. } | Hides { words: one, .. } => {
                vec![one]
            }
            Number { is: one, .. }
            | Anagram { of: one, .. }
            | Spelled { text: one, .. }
            | Not { otherwise: one, .. } => vec![one],
            Let(values) => values.values().collect(),
            Compute { function, with, .. } | KeepsArguments { function, with } => {
                vec![function, with]
            }
            Any { otherwise: optional, .. }
            | Tiles { not: optional, .. }
            | Review { quote: optional, .. } => optional.iter().collect(),
            Varies { value: first, otherwise, .. } | That { holds: first, otherwise } => {
                vec![first, otherwise]
            }
            Masked { word, shown } => vec![word, shown],
            Labelled { by, is } => vec![by, is],
            Lists { words, not, .. } => not.iter().chain([words]).collect(),
            Call(call) => [&call.function, &call.with]
                .into_iter()
                .chain(&call.returns)
                .chain(call.builds_on.iter().map(|base| &base.expression))
                .collect(),
            Source { file, rules } => {
                let of_rules = rules.iter().filter_map(|rule| match rule {
                    Rule::WorkIn(functions) => Some(functions),
                    _ => None,
                });
                of_rules.chain([file]).collect()
            }
            PlayAgain
            | Do(_)
            | If { .. }
            | Given { .. }
            | Rejected
            | Asks
            | Prompted
            | Once { .. }
            | Announces(_)
            | Ends
            | Opens { .. }
            | NeverCrashes
            | Loads => Vec::new(),
        }
    }
}
