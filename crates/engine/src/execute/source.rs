//! Puts each rule about a file to its judge.

use super::executor::Executor;
use super::outcome::Halt;
use crate::judge::Finding;
use crate::judge::calls::Results;
use crate::judge::source::{self, Sought};
use crate::lab::Template;
use crate::lab::step::{Features, Rule};
use crate::result::Unwritten;
use crate::transcript::outline::UseKind;

impl Executor<'_> {
    pub fn source(&mut self, file: &Template, rules: &[Rule]) -> Result<(), Halt> {
        let file = &file.text(&self.state.variables)?;
        let target = self.target;
        let text = &target.text_of(file)?;
        let outline = || target.outline_of(file);
        for rule in rules {
            let finding: Finding = match rule {
                Rule::Words(at_least) => source::words(file, text, *at_least),
                Rule::LongestLine(limit) => source::longest_line(file, text, *limit),
                Rule::Has { regex, means } => source::has(file, text, &regex.regex()?, means),
                Rule::Lacks { regex, means } => source::lacks(file, text, &regex.regex()?, means),
                Rule::OneIndentation => source::one_indentation(file, &*outline()?),
                Rule::HeaderLines(at_least) => source::header_lines(file, &*outline()?, *at_least),
                Rule::HeaderStates { about, called } => source::header_states(
                    file,
                    &*outline()?,
                    &about.text,
                    called,
                    &target.lab.vocabulary,
                ),
                Rule::Docstrings => source::docstrings(&*outline()?, &[]),
                Rule::DocstringsExcept(excused) => {
                    self.state.remarks.extend(source::docstring_remarks(&*outline()?, excused));
                    source::docstrings(&*outline()?, excused)
                }
                Rule::Discusses { about, called } => {
                    source::discusses(file, text, &about.text, called, &target.lab.vocabulary)
                }
                Rule::Described => source::described(&*outline()?),
                Rule::SnakeCase => source::snake_case(&*outline()?),
                Rule::LoopIn(function) => source::loop_in(&*outline()?, function),
                Rule::CallsFrom { function, at_least } => {
                    source::calls_from(&*outline()?, function, *at_least)
                }
                Rule::Forbids(features) => {
                    let outline = outline()?;
                    worst(features, |sought| source::forbidden(file, text, &outline, sought))
                }
                Rule::Requires(features) => {
                    let outline = outline()?;
                    worst(features, |sought| source::required(file, &outline, sought))
                }
                Rule::WorkIn(functions) => {
                    source::work_in(file, &*outline()?, &functions.texts(&self.state.variables)?)
                }
            };
            self.count_finding(finding)?;
        }
        Ok(())
    }
}

/// A rule is one check, however many things it names.
fn worst(Features(lists): &Features, judge: impl Fn(&Sought) -> Finding) -> Finding {
    let imports = lists.imports.iter().map(|name| (UseKind::Import, name.as_str()));
    let calls = lists.calls.iter().map(|name| (UseKind::Call, name.as_str()));
    let constructs = lists.constructs.iter().map(|name| (UseKind::Construct, name.into()));
    let judge = |(kind, name)| judge(&Sought { kind, name, within: lists.r#in.as_deref() });
    Results::from_iter(imports.chain(calls).chain(constructs).map(judge)).finding
}

impl super::Target<'_> {
    /// The placeholders among the functions of the lab's Python file, from the top.
    pub fn unwritten(&self) -> Option<Vec<Unwritten>> {
        let file = self.lab.script()?;
        let outline = self.outline_of(file).ok()?;
        let own = outline.functions.iter().filter(|it| !it.nested && !it.name.starts_with("__"));
        let mut found: Vec<_> = (own.filter(|function| function.unwritten))
            .map(|it| Unwritten { function: it.name.clone(), file: file.to_owned(), line: it.line })
            .collect();
        found.sort_by_key(|function| function.line);
        Some(found)
    }
}
