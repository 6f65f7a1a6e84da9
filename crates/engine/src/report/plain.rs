//! One problem as plain text, for the reports that other programs display.

use itertools::Itertools;

use super::inert;
use super::view::{Problem, Row};
use crate::result::{CaseResult, Grade, Verdict};

const LINE_CHARACTERS: usize = 400;

/// Empty for a pass. Every line starts with a label or a bar, so nothing that a student wrote can
/// start a log command or close a Markdown fence.
pub fn of(grade: &Grade, case: &CaseResult) -> String {
    let problem = Problem::new(grade, case, Vec::new());
    let (entries, rows) = (problem.terminal.entries(), problem.terminal.excerpt());
    let typed = (!entries.is_empty()).then(|| labelled("Typed", &entries));
    let screen =
        (!rows.is_empty()).then(|| format!("Screen:\n{}", rows.iter().map(row).join("\n")));
    [in_brief(&problem)].into_iter().chain(typed).chain(screen).join("\n")
}

/// The same without the dialogue.
pub fn in_brief(Problem { case, facts, advice, .. }: &Problem) -> String {
    let opening = match case.verdict {
        Verdict::Pass => return String::new(),
        Verdict::Review => "A person will check",
        Verdict::Fail | Verdict::Skipped => "Problem",
        Verdict::Error => "The grader failed",
    };
    let follows = case.follows.iter().filter(|_| case.verdict == Verdict::Fail);
    [labelled(opening, &case.message)]
        .into_iter()
        .chain(follows.map(|cause| labelled("Cause", &format!("The same fault as in `{cause}`."))))
        .chain(facts.iter().chain(advice).map(|field| labelled(field.label, &field.text)))
        .join("\n")
}

pub fn labelled(label: &str, text: &str) -> String {
    format!("{label}: {}", inert(text).lines().join("\n  │ "))
}

fn row(Row { text, typed, is_marked }: &Row) -> String {
    let line = format!("{text}{}", typed.as_deref().unwrap_or_default().replace('\n', " "));
    let line = match line.char_indices().nth(LINE_CHARACTERS) {
        Some((end, _)) => format!("{}[... cut ...]", &line[..end]),
        None => line,
    };
    format!("{} │ {}", if *is_marked { '>' } else { ' ' }, inert(&line)).trim_end().to_owned()
}
