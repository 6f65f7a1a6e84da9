//! `grader labs`: the labs, their files and their cases.

use std::process::ExitCode;

use anstyle::Style;
use anyhow::Result;
use itertools::Itertools;

use super::print;
use engine::lab::{BUILT_IN, Case, Lab};
use engine::report::inert;
use engine::result::{Visibility, round};

const BOLD: Style = Style::new().bold();

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader labs
  grader labs ghost
  grader labs ./my-lab --show-hidden")]
pub struct Args {
    /// Names or folders [default: the built-in labs]
    #[arg(value_name = "LAB", default_values = BUILT_IN, hide_default_value = true)]
    labs: Vec<String>,

    /// List and count hidden cases too. Not for a student's eyes
    #[arg(long)]
    show_hidden: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let pages = args.labs.iter();
    let pages = pages.map(|name| Ok(describe(&Lab::open(name)?, args.show_hidden)));
    print(&pages.collect::<Result<Vec<_>>>()?.join("\n"))?;
    Ok(ExitCode::SUCCESS)
}

fn describe(lab: &Lab, show_hidden: bool) -> String {
    let (shown, hidden): (Vec<&Case>, Vec<&Case>) =
        lab.cases.iter().partition(|case| show_hidden || case.visibility == Visibility::Visible);
    let mut lines = vec![
        format!("{BOLD}{}{BOLD:#}: {}, {}", inert(&lab.name), inert(&lab.title), points(&shown)),
        inert(&format!("  Hand in: {}", lab.files.join(", "))),
    ];
    let width = shown.iter().map(|case| case.id.text.chars().count()).max();
    let width = width.unwrap_or_default();
    for part in shown.iter().map(|case| &case.part).unique() {
        let cases = shown.iter().copied().filter(|case| case.part == *part);
        let cases = cases.collect_vec();
        lines.push(inert(&format!("  Part {part}, {}:", points(&cases))));
        lines.extend(cases.iter().map(|case| {
            let (id, points, name) = (&case.id.text, case.points.0, &case.name);
            let mark = match case.visibility {
                Visibility::Visible => "",
                Visibility::Hidden => " (hidden)",
                Visibility::AfterDueDate => " (hidden until the due date)",
                Visibility::AfterPublished => " (hidden until marks are published)",
            };
            inert(&format!("    {id:width$} {points:>4}  {name}{mark}"))
        }));
    }
    if !hidden.is_empty() {
        lines.push(format!("  Hidden cases, not counted: {}", hidden.len()));
    }
    let manual = lab.spec.for_a_person.iter();
    lines.extend(manual.map(|item| inert(&format!("  Left to a person: {}", item.name))));
    lines.join("\n") + "\n"
}

fn points(cases: &[&Case]) -> String {
    let points = round(cases.iter().map(|case| case.points.0).sum());
    format!("{points} point{}", if points == 1.0 { "" } else { "s" })
}
