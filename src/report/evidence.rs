//! One case's explanation as plain text, for the reports that other programs display.

use itertools::Itertools;

use super::inert;
use crate::result::{CaseResult, ShownTurn, Verdict};

const DIALOGUE_LINES: usize = 60;
const LINE_CHARACTERS: usize = 400;

/// Empty for a pass. Every line starts with a label or a bar, so nothing that a student wrote can
/// start a log command or close a Markdown fence.
pub fn of(case: &CaseResult) -> String {
    let opening = match case.verdict {
        Verdict::Pass => return String::new(),
        Verdict::Review => "A person will check",
        Verdict::Fail | Verdict::Skipped => "Problem",
        Verdict::Error => "The grader failed",
    };
    let follows = case
        .follows
        .as_ref()
        .filter(|_| case.verdict == Verdict::Fail)
        .map(|cause| format!("The same fault as in `{cause}`."));
    let fields = [
        (opening, Some(&case.message)),
        ("Expected", case.expected.as_ref()),
        ("It says", case.quote.as_ref()),
        ("Cause", follows.as_ref()),
        ("Hint", case.hint.as_ref()),
    ];
    fields
        .into_iter()
        .filter_map(|(label, text)| Some(labelled(label, text?)))
        .chain(dialogue(&case.transcript))
        .join("\n")
}

pub fn labelled(label: &str, text: &str) -> String {
    format!("{label}: {}", inert(text).lines().join("\n  │ "))
}

/// The cases to read first: those that did not pass, less those that follow from another.
pub fn causes(cases: &[CaseResult]) -> impl Iterator<Item = &CaseResult> {
    cases.iter().filter(|case| case.verdict != Verdict::Pass && case.follows.is_none())
}

/// The end of the screen as the student would have seen it, with the typed lines marked.
fn dialogue(turns: &[ShownTurn]) -> Option<String> {
    let mut screen = vec![(' ', String::new())];
    for turn in turns {
        if let Some((typed, prompt)) = turn.typed.as_ref().zip(screen.last_mut()) {
            *prompt = ('>', format!("{}{}", prompt.1, typed.replace('\n', " ")));
        } else {
            screen.pop();
        }
        screen.extend(turn.printed.split('\n').map(|line| (' ', line.to_owned())));
    }
    screen.pop_if(|last| *last == (' ', String::new()));
    if screen.is_empty() {
        return None;
    }
    let left_out = screen.len().saturating_sub(DIALOGUE_LINES);
    let cut = (left_out > 0).then(|| (' ', format!("[... {left_out} lines cut ...]")));
    let lines = cut
        .iter()
        .chain(&screen[left_out..])
        .map(|(mark, line)| format!("{mark} │ {}", inert(&shorten(line))));
    let typed = turns.iter().filter_map(|turn| turn.typed.as_deref());
    let typed = typed.map(|line| format!("`{line}`")).join(", ");
    let typed = (!typed.is_empty()).then(|| labelled("Typed", &typed));
    Some(
        typed
            .into_iter()
            .chain(["Screen:".to_owned()])
            .chain(lines.map(|line| line.trim_end().to_owned()))
            .join("\n"),
    )
}

fn shorten(line: &str) -> String {
    match line.char_indices().nth(LINE_CHARACTERS) {
        Some((end, _)) => format!("{}[... cut ...]", &line[..end]),
        None => line.to_owned(),
    }
}
