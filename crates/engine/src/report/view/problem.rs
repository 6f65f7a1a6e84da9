//! One case that did not pass, with all that a report says about it.

use itertools::Itertools;
use serde::Serialize;

use super::Terminal;
use crate::result::{CaseResult, Grade, Location, ShownTurn, Verdict, round};

const MOST_LINES_NAMED: usize = 8;

#[derive(Serialize)]
pub struct Problem<'a> {
    pub case: &'a CaseResult,
    /// What bears out the case's message. These come before the screen.
    pub facts: Vec<Field>,
    pub terminal: Terminal,
    /// Where to look and what to try. These come after the screen.
    pub advice: Vec<Field>,
    /// The other cases that did not pass for this reason.
    pub followers: Vec<&'a CaseResult>,
    /// The points that this case and its followers lost.
    pub lost: f64,
}

#[derive(Serialize)]
pub struct Field {
    pub label: &'static str,
    pub text: String,
    /// The program's own words, in which a backtick means nothing.
    pub is_quote: bool,
}

impl<'a> Problem<'a> {
    pub fn new(grade: &Grade, case: &'a CaseResult, followers: Vec<&'a CaseResult>) -> Self {
        let facts = [
            Field::of("Expected", case.expected.clone()),
            Field::of("Given", case.given.clone()),
            Field::of("It says", case.quote.clone()).map(|it| Field { is_quote: true, ..it }),
        ];
        // A crash or a missing file is seldom about the requirement of the case that met it.
        let place = grade.place_in_handout(&case.requirement).filter(|_| case.heading.is_none());
        let advice = [
            Field::of("Code", source_of(case)),
            Field::of("Hint", case.hint.clone()),
            Field::of("Handout", place.map(|place| format!("See {place}."))),
        ];
        let lost = followers.iter().chain([&case]).map(|case| case.max_score - case.score);
        Problem {
            case,
            facts: facts.into_iter().flatten().collect(),
            terminal: Terminal::new(&case.transcript),
            advice: advice
                .into_iter()
                .flatten()
                .filter(|_| case.verdict == Verdict::Fail)
                .collect(),
            lost: round(lost.sum()),
            followers,
        }
    }
}

impl Field {
    fn of(label: &'static str, text: Option<String>) -> Option<Field> {
        Some(Field { label, text: text?, is_quote: false })
    }
}

/// The student's lines behind a failure: the one at fault, or else those that asked and answered.
fn source_of(case: &CaseResult) -> Option<String> {
    if let Some(Location { file, line, code }) = &case.location {
        let place = format!("{file}, line {line}");
        let quoted = if code.is_empty() { place.clone() } else { format!("{place}: {code}") };
        // The message of a crash quotes its line already.
        return (!case.message.contains(&place)).then_some(quoted);
    }
    let (wrong, earlier) = case.transcript.split_last()?;
    let prompt =
        |turn: &ShownTurn| turn.printed_by.get(turn.printed.matches('\n').count()).cloned()?;
    let asked = earlier.last().and_then(prompt).filter(|_| wrong.typed.is_some());
    let asked = asked.map(|at| format!("{} asked for this entry on line {}.", at.file, at.line));
    let printed = wrong.printed_by.iter().flatten().unique().collect_vec();
    let printed = printed.first().filter(|_| printed.len() <= MOST_LINES_NAMED).map(|first| {
        let named = printed.iter().map(|at| match at.file == first.file {
            true => at.line.to_string(),
            false => format!("{} of {}", at.line, at.file),
        });
        let lines = if printed.len() == 1 { "line" } else { "lines" };
        let what = if wrong.typed.is_some() { "reply" } else { "opening" };
        format!("{} printed the {what} on {lines} {}.", first.file, named.format(", "))
    });
    Some(asked.into_iter().chain(printed).join("\n")).filter(|text| !text.is_empty())
}
