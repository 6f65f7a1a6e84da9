//! The report for a terminal: causes first, each with its evidence, then the marks.

use anstyle::AnsiColor;
use itertools::Itertools;

use super::inert;
use super::terminal::{BOLD, FAINT, Page, Window};
use super::view::{self, Field, Problem, View};
use crate::result::{CaseResult, Grade, Verdict, round};

const CASES_LISTED: usize = 8;

/// What the report tells the reader to run next.
pub struct Commands {
    /// The command line that made this report, without `--case`. `None` if the reader cannot run it.
    pub check: Option<String>,
    /// `None` if no fix can be searched for.
    pub explain: Option<String>,
}

/// The report as a file. `check` is as in `Commands`.
pub fn render(grade: &Grade, check: Option<&str>) -> String {
    render_in(grade, &Commands { check: check.map(str::to_owned), explain: None }, None)
}

/// The report of `grader check`, fitted to the terminal if there is one.
pub fn render_in(grade: &Grade, commands: &Commands, window: Option<Window>) -> String {
    let view = View::of(grade);
    let mut opening = Page::new(window);
    opening.line(title(&grade.title, grade.seed));
    grade.notes.iter().for_each(|note| opening.field("Note", note));
    if let Some(step) = &view.next_step {
        opening.line(format_args!("\n{BOLD}Next step:{BOLD:#} {}", inert(step).replace('\n', " ")));
    }

    let (mut body, mut closing) = (Page::new(window), Page::new(window));
    let (in_full, later) = view.to_fix.split_at(view.in_full);
    for shown in in_full.iter().chain(&view.to_read) {
        problem(&mut body, shown, commands.check.as_deref());
    }
    for_later(&mut body, later, &view);
    passes(&mut closing, grade);
    total(&mut closing, grade, commands);

    // The shell's prompt takes the last row.
    let has_scrolled = window.is_some_and(|window| body.rows() + closing.rows() > window.rows);
    if let Some(first) = view.to_fix.first().filter(|_| has_scrolled) {
        reminder(&mut body, first, view.to_fix.len() + view.to_read.len());
    }
    [opening, body, closing].map(Page::into_text).concat()
}

pub fn title(title: &str, seed: u64) -> String {
    format!("{BOLD}{}{BOLD:#} {FAINT}(seed {seed}){FAINT:#}", inert(title))
}

fn heading(case: &CaseResult) -> String {
    // A fault of the whole program costs more than the points of the case that met it first.
    let points = if case.heading.is_some() { String::new() } else { points(case) };
    format!("{} {BOLD}{}{BOLD:#} {points}", badge(case.verdict), inert(case.heading()))
        .trim_end()
        .into()
}

fn problem(page: &mut Page, problem: &Problem, check: Option<&str>) {
    let case = problem.case;
    page.line(format_args!("\n{}", heading(case)));
    page.field(if case.verdict == Verdict::Review { "Question" } else { "Problem" }, &case.message);
    problem.facts.iter().for_each(|fact| page.field(fact.label, &fact.text));
    if case.verdict == Verdict::Fail {
        page.field("Typed", &problem.terminal.entries());
        for (index, row) in problem.terminal.excerpt().iter().enumerate() {
            let label = if index == 0 { "Screen" } else { "" };
            page.quoted(label, &row.text, row.typed.as_deref(), row.is_marked);
        }
        problem.advice.iter().for_each(|advice| page.field(advice.label, &advice.text));
        let id = shlex::try_quote(&case.id).unwrap_or_default();
        check.iter().for_each(|check| page.command("Run again", &format!("{check} --case {id}")));
    }
    cost(page, problem);
}

fn cost(page: &mut Page, Problem { case, followers, .. }: &Problem) {
    let own = case.heading.is_some().then_some(case);
    let costly = own.into_iter().chain(followers).collect_vec();
    let lost = round(costly.iter().map(|other| other.max_score - other.score).sum());
    let ids = match costly.len() {
        0 => return,
        1..=CASES_LISTED => costly.iter().map(|other| &other.id).join(", "),
        count => format!("{count} cases"),
    };
    let points = if lost == 1.0 { "point" } else { "points" };
    match (case.verdict, own) {
        (Verdict::Review | Verdict::Error, _) => {
            page.field("Also", &format!("The same goes for {ids}."))
        }
        (_, Some(_)) => page.field("Cost", &format!("This costs {lost} {points}, in {ids}.")),
        (_, None) => {
            page.field("Also", &format!("This holds back {lost} more {points}, in {ids}."))
        }
    }
}

/// What an unfinished program has ahead of it, in a line or two each.
fn for_later(page: &mut Page, later: &[Problem], view: &View) {
    if !view.to_write.is_empty() {
        page.line(format_args!("\n{BOLD}Still to do, by its place in the handout{BOLD:#}"));
    }
    for task in &view.to_write {
        let line = format!("  {}: {}", task.place, task.requirements.join("; "));
        page.line(inert(&line).replace('\n', " "));
    }
    if !later.is_empty() {
        page.line(format_args!(
            "\n{BOLD}For later{BOLD:#} {FAINT}(--case ID shows one in full){FAINT:#}"
        ));
    }
    for Problem { case, .. } in later {
        page.line(format_args!("{} {FAINT}[{}]{FAINT:#}", heading(case), inert(&case.id)));
        page.field("Problem", &case.message);
    }
}

/// Says the first problem again, in few enough rows to stay on the screen with the score.
fn reminder(page: &mut Page, first: &Problem, problems: usize) {
    let brief = |text: &str, lines: usize| {
        let text = text.lines().take(lines).join("\n");
        match text.char_indices().nth(60 * lines) {
            Some((end, _)) => format!("{} ...", &text[..text[..end].rfind(' ').unwrap_or(end)]),
            None => text,
        }
    };
    let which = if problems > 1 { "Start with the first problem" } else { "The problem again" };
    page.line(format_args!("\n{FAINT}{which}, which is shown in full above:{FAINT:#}"));
    page.line(heading(first.case));
    page.field("Problem", &brief(&first.case.message, 4));
    for Field { label, text, is_quote } in first.facts.iter().chain(&first.advice) {
        if !is_quote {
            page.field(label, &brief(text, 2));
        }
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
    let part = |(name, score, most)| format!("{} {score}/{most}", inert(name));
    let parts = view::parts(grade).into_iter().map(part).collect_vec();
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
