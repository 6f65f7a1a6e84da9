//! GitHub Actions: annotations for the log, and Markdown for the job summary.

use itertools::Itertools;

use super::view::{Problem, View};
use super::{inert, plain};
use crate::result::{CaseResult, Grade, Verdict};

/// GitHub drops a step's further annotations of the same level.
const ANNOTATIONS_PER_LEVEL: usize = 10;
/// GitHub refuses a summary of over 1 MiB, and one step may check several labs.
const EVIDENCE_BYTES: usize = 200_000;

/// Keeps printed text from being a workflow command: a line that starts with `::`, or `##[` anywhere.
/// It remembers the line so far, because a program's output is printed in pieces.
pub struct CommandGuard {
    /// The last two ASCII characters of the line. GitHub may pass over the others.
    last: [char; 2],
    has_text: bool,
}

impl CommandGuard {
    #[expect(clippy::new_without_default, reason = "a static needs a constant constructor")]
    pub const fn new() -> Self {
        CommandGuard { last: [' '; 2], has_text: false }
    }

    /// Gives the text without its colours, and with a space inside each would-be command.
    pub fn pass(&mut self, text: &str) -> String {
        let mut safe = String::with_capacity(text.len());
        for character in anstream::adapter::strip_str(text).flat_map(str::chars) {
            match (self.last, character) {
                ([_, ':'], ':') if !self.has_text => safe.push(' '),
                (['#', '#'], '[') => safe.push(' '),
                _ => {}
            }
            safe.push(character);
            if matches!(character, '\n' | '\r') {
                *self = CommandGuard::new();
            } else if character.is_ascii_graphic() || character == ' ' {
                self.last = [self.last[1], character];
                self.has_text |= !matches!(character, ':' | ' ');
            }
        }
        safe
    }
}

/// One workflow command a line. `in_repository` finds a submission's file from the repository's top.
pub fn annotations(grade: &Grade, in_repository: impl Fn(&str) -> Option<String>) -> Vec<String> {
    let view = View::of(grade);
    let annotate = |level: &str, problem: &Problem| {
        let case = problem.case;
        let place = case.location.as_ref().and_then(|location| {
            let file = property(&in_repository(&location.file)?);
            Some(format!("file={file},line={},", location.line))
        });
        format!(
            "::{level} {}title={}::{}",
            place.unwrap_or_default(),
            property(&case.name),
            data(&plain::in_brief(problem))
        )
    };
    let score = format!("::notice title={}::{}", property(&grade.title), data(&score(grade)));
    [("error", view.to_fix), ("warning", view.to_read)]
        .iter()
        .flat_map(|(level, problems)| {
            let shown = problems.iter().take(ANNOTATIONS_PER_LEVEL);
            shown.map(|problem| annotate(level, problem))
        })
        .chain([score])
        .collect()
}

pub fn summary(grade: &Grade) -> String {
    let mut blocks =
        vec![format!("## {}", escape_markdown(&grade.title)), escape_markdown(&score(grade))];
    let notes = grade.notes.iter();
    blocks.extend(notes.map(|note| fenced(&plain::labelled("Note", note))));
    let mut room = EVIDENCE_BYTES;
    let view = View::of(grade);
    for Problem { case, .. } in view.to_fix.iter().chain(&view.to_read) {
        let details = fenced(&plain::of(grade, case));
        let Some(left) = room.checked_sub(details.len()) else {
            blocks.push("There is no room for more here. The log has the rest.".to_owned());
            break;
        };
        room = left;
        blocks.push(format!("### {}: {}", badge(case), escape_markdown(&case.name)));
        blocks.push(details);
    }
    let rows = grade.cases.iter().map(|case| {
        let (name, score, max_score) = (escape_markdown(&case.name), case.score, case.max_score);
        format!("| {} | {name} | {score}/{max_score} |", badge(case))
    });
    blocks.push(format!(
        "### All cases\n\n| Result | Case | Points |\n|---|---|--:|\n{}",
        rows.format("\n")
    ));
    blocks.join("\n\n") + "\n\n"
}

fn score(grade: &Grade) -> String {
    match grade.score {
        Some(score) => {
            let result = grade.result.iter().map(|result| format!(". Result: {result}"));
            format!("Score: {score}/{}{}", grade.max_score, result.format(""))
        }
        None => "No score: the grader failed. That is not the student's fault.".to_owned(),
    }
}

fn badge(case: &CaseResult) -> &'static str {
    match case.verdict {
        Verdict::Pass => "✅ Pass",
        Verdict::Fail => "❌ Fail",
        Verdict::Review => "👀 Review",
        Verdict::Skipped => "➖ Skipped",
        Verdict::Error => "⚠️ Error",
    }
}

fn fenced(evidence: &str) -> String {
    format!("```text\n{evidence}\n```")
}

/// Markdown that shows as written, on one line.
fn escape_markdown(text: &str) -> String {
    let mut shown = String::new();
    for character in inert(text).replace('\n', " ").chars() {
        if r"\`*_[]<>|&~#$".contains(character) {
            shown.push('\\');
        }
        shown.push(character);
    }
    shown
}

fn data(text: &str) -> String {
    inert(text).replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}

#[cfg(test)]
mod tests {
    use super::CommandGuard;

    #[test]
    fn a_command_is_broken_however_it_is_cut_or_coloured() {
        for (pieces, printed) in [
            (&["a\n  ::notice::b\r::error::c"][..], "a\n  : :notice::b\r: :error::c"),
            (&[":", ":notice::", " #", "#", "[error]"], ": :notice:: ## [error]"),
            (&["\x1b[1m:\x1b[0m:notice::"], ": :notice::"),
            (&["\u{3000}\u{ad}:\u{ad}:notice::"], "\u{3000}\u{ad}:\u{ad} :notice::"),
            (&["a::b\n  \"::c::\",\n"], "a::b\n  \"::c::\",\n"),
        ] {
            let mut guard = CommandGuard::new();
            assert_eq!(String::from_iter(pieces.iter().map(|piece| guard.pass(piece))), printed);
        }
    }
}
