//! One case's explanation as plain text, for the reports that other programs display.

use itertools::Itertools;

use super::inert;
use crate::result::{CaseResult, Location, ShownTurn, Verdict};

const DIALOGUE_LINES: usize = 60;
const MOST_LINES_NAMED: usize = 8;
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
    let source = source_of(case).filter(|_| case.verdict == Verdict::Fail);
    let fields = [
        (opening, Some(&case.message)),
        ("Expected", case.expected.as_ref()),
        ("It says", case.quote.as_ref()),
        ("Cause", follows.as_ref()),
        ("Code", source.as_ref()),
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

/// The student's lines behind a failure: the one at fault, or else those that asked and answered.
pub fn source_of(case: &CaseResult) -> Option<String> {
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

/// If one of the last two entries was typed just once before, the turns of its first and second time.
pub fn first_of_repeat(turns: &[ShownTurn]) -> Option<(usize, usize)> {
    let entry = |index: usize| Some(turns[index].typed.as_deref()?.trim().to_lowercase());
    (0..turns.len()).rev().take(2).find_map(|again| {
        let repeated = entry(again).filter(|entry| !entry.is_empty())?;
        let earlier = (0..again).filter(|first| entry(*first).as_ref() == Some(&repeated));
        Some((earlier.exactly_one().ok()?, again))
    })
}

/// The end of the screen as the student would have seen it, with the typed lines marked.
fn dialogue(turns: &[ShownTurn]) -> Option<String> {
    let mut screen = vec![(' ', String::new())];
    let mut entry_rows = Vec::new();
    for turn in turns {
        entry_rows.push(screen.len() - 1);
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
    let repeat = first_of_repeat(turns).into_iter().flat_map(|(first, again)| [first, again]);
    let kept = repeat.map(|turn| entry_rows[turn]).filter(|row| *row < left_out).collect_vec();
    let cut = left_out - kept.len();
    let cut = (cut > 0).then(|| (' ', format!("[... {cut} lines cut ...]")));
    let lines = (kept.iter().map(|row| &screen[*row]))
        .chain(&cut)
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
