//! The report of `grader explain` for a terminal.

use anstyle::{AnsiColor, Style};

use crate::explain::{Diagnosis, Explanation, Fix, Table, Unsolved};
use engine::report::inert;
use engine::report::terminal::{BOLD, FAINT, Page, Window};
use engine::report::text::title;

const SLIP: Style = AnsiColor::Yellow.on_default().bold();
const UNSOLVED: Style = AnsiColor::Red.on_default().bold();

/// `check` and `explain` are the command lines for the same submission and seed.
pub fn render(
    explanation: &Explanation,
    check: &str,
    explain: &str,
    window: Option<Window>,
) -> String {
    let Explanation { fixes, diagnoses, max_score, .. } = explanation;
    let mut page = Page::new(window);
    page.line(title(&explanation.title, explanation.seed));
    explanation.notes.iter().for_each(|note| page.field("Note", note));
    let Some(score) = explanation.score else {
        page.line(format_args!(
            "\n{BOLD}No score:{BOLD:#} the grader failed. That is not the student's fault."
        ));
        page.command("See why", check);
        return page.into_text();
    };
    let mut before = score;
    for (index, fix) in fixes.iter().enumerate() {
        slip(&mut page, fix, before, index > 0, *max_score);
        diagnoses.iter().filter(|it| it.is_beside(fix)).for_each(|it| why(&mut page, it));
        before = fix.score;
    }
    let is_fixed = |it: &&Diagnosis| fixes.iter().any(|fix| it.is_beside(fix));
    diagnoses.iter().filter(|it| !is_fixed(it)).for_each(|it| cause(&mut page, it));
    if let Some(left) = &explanation.unsolved {
        unsolved(&mut page, left, explanation, check);
    }
    let with_fixes = match fixes.last() {
        Some(last) if fixes.len() == 1 => {
            format!(" now, and {}/{max_score} with this fix", last.score)
        }
        Some(last) => format!(" now, and {}/{max_score} with these fixes", last.score),
        None => String::new(),
    };
    page.line(format_args!("\n{BOLD}Score: {score}/{max_score}{BOLD:#}{with_fixes}"));
    if fixes.is_empty() && explanation.unsolved.is_none() {
        page.line("No case fails, so there is nothing to fix.");
    } else if !fixes.is_empty() {
        let caution = match explanation.unsolved {
            None => "A fix passes the cases, on a new seed too, but may not be what you meant.",
            Some(_) => "A case still fails, and no small edit was found for it.",
        };
        page.line(format_args!("{FAINT}{caution} Your files are unchanged.{FAINT:#}"));
    }
    if fixes.iter().any(|fix| fix.patch.is_none()) {
        page.line(format_args!("If you are stuck, see the edit: {} --show-fix", inert(explain)));
    }
    page.into_text()
}

fn slip(page: &mut Page, fix: &Fix, before: f64, follows_another: bool, max_score: f64) {
    page.line(format_args!("\n{SLIP}SLIP{SLIP:#} {BOLD}{}{BOLD:#}", inert(&fix.kind)));
    page.field("Where", &format!("{}, line {}", fix.file, fix.line));
    page.quoted("", &fix.code, None, false);
    let this = if follows_another { "Fixing this too" } else { "Fixing this" };
    let earns = match fix.score > before {
        true => {
            format!("{this} takes your score from {before} to {} out of {max_score}.", fix.score)
        }
        false => format!("{this} earns nothing by itself, but the next fix needs it."),
    };
    page.field("Earns", &earns);
    // The names of the files and the places of the hunks have been given in words.
    let changes = fix.patch.iter().flat_map(|patch| patch.split(['\n', '\r']).skip(3));
    for (index, line) in
        changes.filter(|line| !line.is_empty() && !line.starts_with('\\')).enumerate()
    {
        let line = if line.starts_with("@@") { "[...]" } else { line };
        page.quoted(if index == 0 { "Fix" } else { "" }, line, None, false);
    }
}

fn cause(page: &mut Page, diagnosis: &Diagnosis) {
    let Diagnosis { kind, place, .. } = diagnosis;
    page.line(format_args!("\n{SLIP}CAUSE{SLIP:#} {BOLD}{}{BOLD:#}", inert(kind)));
    page.field("Where", &format!("{}, line {}", place.file, place.line));
    page.quoted("", &place.code, None, false);
    why(page, diagnosis);
}

fn why(page: &mut Page, diagnosis: &Diagnosis) {
    page.field("Seen", &diagnosis.message);
    page.field("Why", &diagnosis.advice);
}

fn unsolved(page: &mut Page, left: &Unsolved, explanation: &Explanation, check: &str) {
    page.line(format_args!(
        "\n{UNSOLVED}NO FIX FOUND{UNSOLVED:#} {BOLD}{}{BOLD:#}",
        inert(&left.name)
    ));
    page.field("Problem", &left.message);
    left.expected.iter().for_each(|expected| page.field("Expected", expected));
    if !left.unwritten.is_empty() {
        let names = left.unwritten.join("`, `");
        page.field("To write", &format!("So far there is only a placeholder for `{names}`."));
    }
    if !left.lines.is_empty() {
        page.field(
            "Search",
            &format!("No small edit will do: none of {} tries held up.", explanation.tries),
        );
    }
    let is_diagnosed = explanation.diagnoses.iter().any(|diagnosis| diagnosis.case == left.case);
    for (index, line) in left.variables.iter().filter(|_| !is_diagnosed).flat_map(lines).enumerate()
    {
        page.quoted(if index == 0 { "Values" } else { "" }, &line, None, false);
    }
    left.hint.iter().filter(|_| !is_diagnosed).for_each(|hint| page.field("Hint", hint));
    left.other_hints.iter().for_each(|hint| page.field("Also", hint));
    if !left.others.is_empty() {
        page.field("Then", &format!("These do not work yet either: {}.", left.others.join("; ")));
    }
    let id = shlex::try_quote(&left.case).unwrap_or_default();
    page.command("Details", &format!("{check} --case {id}"));
}

/// Lists make a table too wide for a terminal, so a row names only what has changed since the last.
fn lines(table: &Table) -> Vec<String> {
    let width = table.rows.iter().map(|row| row.when.chars().count()).max().unwrap_or(0);
    let mut known: Vec<Option<&String>> = vec![None; table.names.len()];
    let mut lines = Vec::new();
    for row in &table.rows {
        let mut changes = Vec::new();
        for ((name, value), known) in table.names.iter().zip(&row.values).zip(&mut known) {
            if let Some(value) = value
                && known.replace(value) != Some(value)
            {
                changes.push(format!("{name} = {value}"));
            }
        }
        let changes = if changes.is_empty() { "(the same)".to_owned() } else { changes.join(", ") };
        lines.push(format!("{:width$}  {changes}", row.when));
    }
    lines
}
