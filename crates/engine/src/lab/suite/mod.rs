//! Makes a case of each test in a pytest or unittest file.

mod statements;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use serde::Deserialize;

use super::spec::{Points, Visibility};
use super::{Case, Name};
use crate::yaml::{self, Mistake, Position};
use statements::{Statement, statements, string};

/// The test that a case runs in place of steps.
#[derive(Debug)]
pub struct Test {
    /// Its file's path in the lab, and so in the working folder.
    pub file: String,
    /// As in `TestBank.test_deposit`.
    pub name: String,
    pub suite: Arc<Suite>,
}

impl Test {
    /// The path of the file with pytest's shared fixtures, which the lab may or may not have.
    pub fn conftest(&self) -> String {
        let folder = self.file.rfind('/').map_or("", |end| &self.file[..=end]);
        format!("{folder}conftest.py")
    }
}

/// A test file as one case is given it. The student's code can read it, so it lacks the tests that
/// the case may not show.
#[derive(Debug)]
pub struct Suite {
    pub source: Arc<str>,
    /// Every test that was found in the file. The runner says if Python finds another.
    pub names: Vec<String>,
    pub needs_pytest: bool,
}

#[derive(Clone)]
struct WrittenTest {
    name: String,
    at: Position,
    description: Option<String>,
    weight: Option<f64>,
    visibility: Visibility,
    has_partial_credit: bool,
    /// It is skipped, or only feeds a leaderboard.
    is_left_out: bool,
    indent: usize,
    /// From its first decorator to its last line.
    lines: Range<usize>,
}

#[derive(Clone, Default)]
struct Class {
    is_unittest: bool,
    tests: Vec<WrittenTest>,
}

pub fn is_test_file(name: &Name) -> bool {
    name.text.ends_with(".py")
}

/// `path` is what a message calls the file.
pub fn cases(file: &Name, path: &str, source: &str) -> Result<Vec<Case>, Mistake> {
    if file.text.split('/').any(|part| matches!(part, "" | "." | "..")) {
        return Err(file
            .at
            .mistake("give a path inside the lab's folder, such as tests/test_bank.py."));
    }
    let reader = Reader { path, lines: source.lines().collect(), statements: statements(source) };
    let (tests, needs_pytest) = reader.tests()?;
    let graded = tests.iter().filter(|test| !test.is_left_out).collect_vec();
    if graded.is_empty() {
        return Err(file
            .at
            .mistake("this file has no tests. The name of each must begin with `test`."));
    }
    // Gradescope gives nothing for a test with no weight.
    let unweighted = if graded.iter().any(|test| test.weight.is_some()) { 0.0 } else { 1.0 };
    let stem = file.text.rsplit('/').next().unwrap_or_default().trim_end_matches(".py");
    let mut suites: Vec<(Visibility, Arc<Suite>)> = Vec::new();
    let mut cases = Vec::new();
    for test in graded {
        let known = suites.iter().find(|(visibility, _)| *visibility == test.visibility);
        let suite = known.map(|(_, suite)| suite.clone()).unwrap_or_else(|| {
            let names = tests.iter().map(|test| test.name.clone()).collect();
            let source = reader.as_shown_to(test.visibility, &tests).into();
            Arc::new(Suite { source, names, needs_pytest })
        });
        suites.push((test.visibility, suite.clone()));
        let blank: Case = yaml::from_str("{id: a, name: a, points: 0, steps: []}")?;
        let case = Case {
            id: Name { text: format!("{stem}.{}", test.name), at: test.at.clone() },
            name: test.description.clone().unwrap_or_else(|| test.name.clone()),
            points: Points(test.weight.unwrap_or(unweighted)),
            visibility: test.visibility,
            partial_credit: test.has_partial_credit,
            test: Some(Test { file: file.text.clone(), name: test.name.clone(), suite }),
            ..blank
        };
        cases.push(case.in_part(stem));
    }
    Ok(cases)
}

struct Reader<'a> {
    path: &'a str,
    lines: Vec<&'a str>,
    statements: Vec<Statement>,
}

impl Reader<'_> {
    /// The tests in the file's order, and whether any is more than unittest can run.
    fn tests(&self) -> Result<(Vec<WrittenTest>, bool), Mistake> {
        let mut needs_pytest = self
            .statements
            .iter()
            .any(|it| it.text.starts_with("import pytest") || it.text.starts_with("from pytest"));
        let mut classes: BTreeMap<&str, Class> = BTreeMap::new();
        let mut tests = Vec::new();
        for index in self.statements.iter().positions(|statement| statement.indent == 0) {
            if let Some(test) = self.test(index)? {
                needs_pytest = true;
                tests.push(test);
            } else if let Some((name, class)) = self.class(index, &classes)? {
                if class.is_unittest || name.starts_with("Test") {
                    needs_pytest |= !class.is_unittest && !class.tests.is_empty();
                    let is_skipped = self.decorators(index).any(|(name, ..)| name == "skip");
                    tests.extend(class.tests.iter().map(|test| WrittenTest {
                        name: format!("{name}.{}", test.name),
                        is_left_out: test.is_left_out || is_skipped,
                        ..test.clone()
                    }));
                }
                classes.insert(name, class);
            }
        }
        // Of two with one name, Python keeps the later.
        let mut tests = tests.into_iter().rev().unique_by(|test| test.name.clone()).collect_vec();
        tests.reverse();
        Ok((tests, needs_pytest))
    }

    fn class(
        &self,
        index: usize,
        earlier: &BTreeMap<&str, Class>,
    ) -> Result<Option<(&str, Class)>, Mistake> {
        let Some(header) = self.statements[index].text.strip_prefix("class ") else {
            return Ok(None);
        };
        let mut words =
            header.split(['(', ',', ')', ':']).map(str::trim).filter(|word| !word.is_empty());
        let name = words.next().unwrap_or_default();
        let mut class = Class::default();
        for base in words {
            let known = earlier.get(base).cloned();
            class.is_unittest |=
                known.as_ref().map_or(base.contains("Test"), |base| base.is_unittest);
            class.tests.extend(known.unwrap_or_default().tests);
        }
        let body = self.body(index);
        for inner in body
            .clone()
            .filter(|inner| self.statements[*inner].indent == self.statements[body.start].indent)
        {
            class.tests.extend(self.test(inner)?);
        }
        Ok(Some((name, class)))
    }

    fn test(&self, index: usize) -> Result<Option<WrittenTest>, Mistake> {
        let statement = &self.statements[index];
        let header = statement.text.trim_start_matches("async ").strip_prefix("def ");
        let name = header.and_then(|header| header.split('(').next()).map(str::trim);
        let Some(name) = name.filter(|name| name.starts_with("test")) else { return Ok(None) };
        let body = &self.statements[self.body(index)];
        let docstring = body.first().and_then(|first| string(&first.text));
        let mut test = WrittenTest {
            name: name.to_owned(),
            at: self.position(statement),
            description: docstring
                .and_then(|text| Some(text.trim().lines().next()?.trim().to_owned())),
            weight: None,
            visibility: Visibility::Visible,
            has_partial_credit: false,
            is_left_out: false,
            indent: statement.indent,
            lines: statement.lines.start..body.last().unwrap_or(statement).lines.end,
        };
        for (name, argument, decorator) in self.decorators(index) {
            let mistake = |advice: &str| self.position(decorator).mistake(advice);
            test.lines.start = decorator.lines.start;
            match name {
                "fixture" => return Ok(None),
                "skip" | "leaderboard" => test.is_left_out = true,
                "weight" | "partial_credit" => {
                    let advice = "the grader reads a weight without running the file. Write a number from 0 up, such as 2 or 10/3.";
                    test.weight = Some(self.number(argument).ok_or_else(|| mistake(advice))?);
                    test.has_partial_credit |= name == "partial_credit";
                }
                "visibility" => {
                    let known = string(argument)
                        .and_then(|text| Visibility::deserialize(serde_json::json!(text)).ok());
                    let advice = "write \"visible\", \"hidden\", \"after_due_date\" or \"after_published\" here.";
                    test.visibility = known.ok_or_else(|| mistake(advice))?;
                }
                _ => {}
            }
        }
        Ok(Some(test))
    }

    /// A number, a fraction, or a name that the file gives to one of those.
    fn number(&self, written: &str) -> Option<f64> {
        let mut assigned = self
            .statements
            .iter()
            .filter(|it| it.indent == 0)
            .filter_map(|it| it.text.split_once('='));
        let value = assigned.rfind(|(name, _)| name.trim() == written.trim());
        let written = value.map_or(written, |(_, value)| value);
        let (above, below) = written.split_once('/').unwrap_or((written, "1"));
        let points = above.trim().parse::<f64>().ok()? / below.trim().parse::<f64>().ok()?;
        (0.0..=1e6).contains(&points).then_some(points)
    }

    /// Each one's last name and what stands in its brackets, from the nearest upwards.
    fn decorators(&self, index: usize) -> impl Iterator<Item = (&str, &str, &Statement)> {
        self.statements[..index].iter().rev().map_while(|statement| {
            let text = statement.text.strip_prefix('@')?;
            let (name, argument) = text.split_once('(').unwrap_or((text, ""));
            Some((
                name.rsplit('.').next()?.trim(),
                argument.strip_suffix(')').unwrap_or(argument),
                statement,
            ))
        })
    }

    fn body(&self, index: usize) -> Range<usize> {
        let is_inside = |inner: &&Statement| inner.indent > self.statements[index].indent;
        index + 1..index + 1 + self.statements[index + 1..].iter().take_while(is_inside).count()
    }

    fn position(&self, statement: &Statement) -> Position {
        Position::among(&self.lines, self.path, statement.lines.start + 1, statement.indent)
    }

    /// The other lines keep their numbers.
    fn as_shown_to(&self, visibility: Visibility, tests: &[WrittenTest]) -> String {
        let mut lines = self.lines.iter().map(|line| line.to_string()).collect_vec();
        for test in tests
            .iter()
            .filter(|test| ![Visibility::Visible, visibility].contains(&test.visibility))
        {
            let margin = self.lines[test.lines.start].get(..test.indent).unwrap_or_default();
            lines.iter_mut().take(test.lines.end).skip(test.lines.start).for_each(String::clear);
            lines[test.lines.start] = format!("{margin}pass");
        }
        lines.join("\n") + "\n"
    }
}
