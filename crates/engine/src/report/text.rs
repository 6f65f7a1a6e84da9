//! The report for a terminal: causes first, each with its evidence, then the marks.

use anstyle::AnsiColor;
use itertools::Itertools;

use super::evidence::{first_of_repeat, source_of};
use super::inert;
use super::terminal::{BOLD, FAINT, Page, Window};
use crate::result::{CaseResult, Grade, ShownTurn, Verdict, round};

const LINES_BEFORE_ENTRY: usize = 8;
const LINES_AFTER_ENTRY: usize = 30;
const ENTRIES_LISTED: usize = 24;
const CASES_LISTED: usize = 8;

/// What the report tells the reader to run next.
pub struct Commands {
    /// The command line that made this report, without `--case`.
    pub check: String,
    /// `None` if no fix can be searched for.
    pub explain: Option<String>,
}

/// The report as a file. `command` is as `Commands::check`.
pub fn render(grade: &Grade, command: &str) -> String {
    render_in(grade, &Commands { check: command.to_owned(), explain: None }, None)
}

/// The report of `grader check`, fitted to the terminal if there is one.
pub fn render_in(grade: &Grade, commands: &Commands, window: Option<Window>) -> String {
    let mut opening = Page::new(window);
    opening.line(title(&grade.title, grade.seed));
    grade.notes.iter().for_each(|note| opening.field("Note", note));

    let (mut body, mut closing) = (Page::new(window), Page::new(window));
    let leads = leads(grade);
    leads.iter().for_each(|case| problem(&mut body, grade, case, &commands.check));
    passes(&mut closing, grade);
    total(&mut closing, grade, commands);

    // The shell's prompt takes the last row.
    let has_scrolled = window.is_some_and(|window| body.rows() + closing.rows() > window.rows);
    if let Some(first) =
        leads.first().filter(|first| has_scrolled && first.verdict != Verdict::Review)
    {
        reminder(&mut body, first, leads.len());
    }
    [opening, body, closing].map(Page::into_text).concat()
}

pub fn title(title: &str, seed: u64) -> String {
    format!("{BOLD}{}{BOLD:#} {FAINT}(seed {seed}){FAINT:#}", inert(title))
}

/// The cases to explain, with the gravest first.
fn leads(grade: &Grade) -> Vec<&CaseResult> {
    let with_verdict = |verdict| {
        let cases = grade.cases.iter().filter(move |case| case.verdict == verdict);
        (cases.filter(|case| case.follows.is_none()))
            .unique_by(move |case| if verdict == Verdict::Error { &case.message } else { &case.id })
    };
    let verdicts = [Verdict::Error, Verdict::Fail, Verdict::Skipped, Verdict::Review];
    verdicts.into_iter().flat_map(with_verdict).collect()
}

fn heading(case: &CaseResult) -> String {
    // A fault of the whole program costs more than the points of the case that met it first.
    let points = if case.heading.is_some() { String::new() } else { points(case) };
    format!("{} {BOLD}{}{BOLD:#} {points}", badge(case.verdict), inert(case.heading()))
        .trim_end()
        .into()
}

fn problem(page: &mut Page, grade: &Grade, case: &CaseResult, check: &str) {
    page.line(format_args!("\n{}", heading(case)));
    page.field(if case.verdict == Verdict::Review { "Question" } else { "Problem" }, &case.message);
    page.field("Expected", case.expected.as_deref().unwrap_or_default());
    page.field("It says", case.quote.as_deref().unwrap_or_default());
    if case.verdict == Verdict::Fail {
        dialogue(page, &case.transcript);
        page.field("Code", &source_of(case).unwrap_or_default());
        page.field("Hint", case.hint.as_deref().unwrap_or_default());
        let id = shlex::try_quote(&case.id).unwrap_or_default();
        page.command("Run again", &format!("{check} --case {id}"));
    }
    let followers = grade.cases.iter().filter(|other| other.follows.as_ref() == Some(&case.id));
    let own = case.heading.is_some().then_some(case);
    let costly = own.into_iter().chain(followers).collect_vec();
    let lost = round(costly.iter().map(|other| other.max_score - other.score).sum());
    let ids = match costly.len() {
        0 => return,
        1..=CASES_LISTED => costly.iter().map(|other| &other.id).join(", "),
        count => format!("{count} cases"),
    };
    let points = if lost == 1.0 { "point" } else { "points" };
    match own {
        Some(_) => page.field("Cost", &format!("This costs {lost} {points}, in {ids}.")),
        None => page.field("Also", &format!("This holds back {lost} more {points}, in {ids}.")),
    }
}

/// Says the first problem again, in few enough rows to stay on the screen with the score.
fn reminder(page: &mut Page, case: &CaseResult, problems: usize) {
    let brief = |text: &str, lines: usize| {
        let text = text.lines().take(lines).join("\n");
        match text.char_indices().nth(60 * lines) {
            Some((end, _)) => format!("{} ...", &text[..text[..end].rfind(' ').unwrap_or(end)]),
            None => text,
        }
    };
    let which = if problems > 1 { "Start with the first problem" } else { "The problem again" };
    page.line(format_args!("\n{FAINT}{which}, which is shown in full above:{FAINT:#}"));
    page.line(heading(case));
    page.field("Problem", &brief(&case.message, 4));
    page.field("Expected", &brief(case.expected.as_deref().unwrap_or_default(), 1));
    page.field("Code", &brief(&source_of(case).unwrap_or_default(), 2));
    page.field("Hint", &brief(case.hint.as_deref().unwrap_or_default(), 2));
}

/// All that was typed, then the screen around the entry that went wrong.
fn dialogue(page: &mut Page, turns: &[ShownTurn]) {
    let Some((wrong, earlier)) = turns.split_last() else { return };
    let entries = turns.iter().filter_map(|turn| turn.typed.as_deref());
    let entries = entries.map(|typed| if typed.trim().is_empty() { "(nothing)" } else { typed });
    let entries = entries.collect_vec();
    let skipped = if entries.len() > ENTRIES_LISTED { "..., " } else { "" };
    page.field("Typed", &format!("{skipped}{}", entries.iter().tail(ENTRIES_LISTED).join(", ")));

    // Each row is a line, what was typed at its end, and whether that is the entry that went wrong.
    let mut rows: Vec<(&str, Option<&str>, bool)> = Vec::new();
    let entry = |index: usize, is_wrong| {
        let prompt =
            index.checked_sub(1).and_then(|before| turns[before].printed.rsplit('\n').next());
        (prompt.unwrap_or_default(), turns[index].typed.as_deref(), is_wrong)
    };
    let repeat = first_of_repeat(turns);
    let repeated = repeat.into_iter().flat_map(|(first, again)| [first, again]);
    let before = earlier.last().filter(|_| wrong.typed.is_some()).map(|turn| turn.printed.as_str());
    let mut before = before.iter().flat_map(|text| text.split('\n')).collect_vec();
    before.pop();
    let is_cut = before.len() >= LINES_BEFORE_ENTRY;
    for index in repeated.filter(|index| *index < earlier.len()) {
        rows.push(entry(index, false));
        rows.extend((is_cut || index + 1 < earlier.len()).then_some(("[...]", None, false)));
    }
    rows.extend(before.into_iter().tail(LINES_BEFORE_ENTRY - 1).map(|line| (line, None, false)));
    rows.extend(wrong.typed.is_some().then(|| entry(earlier.len(), true)));

    let mut after = wrong.printed.lines().collect_vec();
    let (half, cut) = (LINES_AFTER_ENTRY / 2, after.len().saturating_sub(LINES_AFTER_ENTRY));
    let mark = format!("[... {cut} lines cut ...]");
    // The mark of a cut takes a line itself.
    if cut > 1 {
        after.splice(half..half + cut, [mark.as_str()]);
    }
    rows.extend(after.into_iter().map(|line| (line, None, false)));
    let rows = rows.into_iter().skip_while(|(line, typed, _)| line.is_empty() && typed.is_none());
    for (index, (line, typed, is_wrong)) in rows.enumerate() {
        page.quoted(if index == 0 { "Screen" } else { "" }, line, typed, is_wrong);
    }
}

fn passes(page: &mut Page, grade: &Grade) {
    let (badge, total) = (badge(Verdict::Pass), grade.cases.len());
    let passed = grade.cases.iter().filter(|case| case.verdict == Verdict::Pass).collect_vec();
    page.line("");
    if passed.len() < total {
        return page.line(format_args!("{badge} {} of {total} cases", passed.len()));
    }
    for case in passed {
        page.line(format_args!("{badge} {} {}", inert(&case.name), points(case)));
    }
}

fn total(page: &mut Page, grade: &Grade, commands: &Commands) {
    let Some(score) = grade.score else {
        return page.line(format_args!(
            "\n{BOLD}No score:{BOLD:#} the grader failed. That is not the student's fault."
        ));
    };
    let parts = grade.cases.iter().map(|case| &case.part).unique().map(|part| {
        let sum = |points: fn(&CaseResult) -> f64| {
            round(grade.cases.iter().filter(|case| case.part == *part).map(points).sum())
        };
        format!("{} {}/{}", inert(part), sum(|case| case.score), sum(|case| case.max_score))
    });
    let parts = parts.collect_vec();
    let by_part = if parts.len() > 1 { format!(" ({})", parts.join(", ")) } else { String::new() };
    page.line(format_args!("\n{BOLD}Score: {score}/{}{BOLD:#}{by_part}", grade.max_score));
    if let Some(result) = &grade.result {
        page.line(format_args!("{BOLD}Result: {}{BOLD:#}", inert(result)));
    }
    if let Some(explain) = &commands.explain {
        page.line(format_args!("To search for the line at fault: {}", inert(explain)));
    }
    if !grade.for_a_person.is_empty() {
        let items = grade.for_a_person.iter().map(|item| inert(&item.name)).join("; ");
        page.line(format_args!("{FAINT}Left to a person: {items}.{FAINT:#}"));
    }
    page.line(format_args!("{FAINT}{}. Protection: {}.{FAINT:#}", grade.python, grade.protection));
}

fn badge(verdict: Verdict) -> String {
    let (word, colour) = match verdict {
        Verdict::Pass => ("PASS", AnsiColor::Green),
        Verdict::Fail => ("FAIL", AnsiColor::Red),
        Verdict::Review => ("REVIEW", AnsiColor::Yellow),
        Verdict::Skipped => ("SKIPPED", AnsiColor::Yellow),
        Verdict::Error => ("ERROR", AnsiColor::Magenta),
    };
    let style = colour.on_default().bold();
    format!("{style}{word}{style:#}")
}

fn points(CaseResult { score, max_score, .. }: &CaseResult) -> String {
    if *max_score == 0.0 { String::new() } else { format!("{FAINT}({score}/{max_score}){FAINT:#}") }
}
