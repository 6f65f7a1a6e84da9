//! `grader review`: asks a person what the cases could not decide, in a terminal or a browser.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::machine::MachineArgs;
use super::publish::{finish, say};
use super::{print, tell};
use course::decisions::mark::Marked;
use course::decisions::regrade::Regrader;
use course::decisions::review::{Response, questions, unscored_items};
use course::decisions::rulings::{Change, Override, Ruling, Rulings};
use course::publish;
use course::publish::gradebook::Gradebook;
use course::records::roster::Roster;
use course::records::store::{Access, Store};
use course::web::Server;
use reference::text::decode;

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader review lab7 --web
  grader review lab7
  grader review lab7 --override 4711 --score 90 --reason 'Appeal upheld'")]
pub struct Args {
    /// The --out folder of `grader class`
    #[arg(value_name = "DIR")]
    out: PathBuf,

    /// Serves a page for marking by hand, to this machine alone, and prints its address
    #[arg(long, conflicts_with_all = ["list", "student"])]
    web: bool,

    /// The port for --web [default: any that is free]
    #[arg(long, value_name = "N", requires = "web")]
    port: Option<u16>,

    /// Shows what is waiting and asks nothing. Your edits to rulings.yaml still take effect
    #[arg(long, conflicts_with = "student")]
    list: bool,

    /// The lab's folder, for grading fixed copies [default: where it was for `grader class`]
    #[arg(long, value_name = "DIR")]
    lab: Option<String>,

    #[command(flatten)]
    set: OverrideArgs,

    #[command(flatten)]
    machine: MachineArgs,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Setting one mark")]
struct OverrideArgs {
    /// Sets this student's whole mark, and asks nothing
    #[arg(long = "override", value_name = "ID", requires_all = ["score", "reason"])]
    student: Option<String>,

    /// The mark to set
    #[arg(long, value_name = "POINTS", requires = "student")]
    score: Option<f64>,

    /// Why, for your records. The student does not see it
    #[arg(long, value_name = "TEXT", requires = "student")]
    reason: Option<String>,

    /// Why, for the student's page
    #[arg(long, value_name = "TEXT", requires = "student")]
    comment: Option<String>,

    /// Allows a mark above the lab's maximum
    #[arg(long, requires = "student")]
    above_maximum: bool,
}

pub fn run(args: Args) -> Result<ExitCode> {
    Store::peek(&args.out)?;
    let store = Store::create(&args.out, Access::Alone)?;
    let roster = store.roster()?.with_context(|| {
        format!(
            "grading in {} has not finished. Run `grader class` again, \
             or `grader merge` after shards",
            args.out.display()
        )
    })?;
    publish::check(&store, &roster, Gradebook::remembered(&store)?.as_ref())?;
    let regrader = Regrader::new(args.machine.options(), args.lab);
    if args.web {
        return serve(store, roster, regrader, args.port.unwrap_or(0));
    }

    let mut informed = publish::informed(&store, roster.clone())?;
    let rulings = Rulings::load(&store, &mut informed)?;
    match args.set.ruling(&store, &informed, &rulings)? {
        Some(ruling) => save(&store, &informed, Change::adding([ruling]))?,
        None => walk_through(&store, &informed, &rulings, args.list)?,
    }
    finish(&store, roster, &regrader)
}

fn serve(store: Store, roster: Roster, regrader: Regrader, port: u16) -> Result<ExitCode> {
    let server = Server::bind(port)?;
    // A server that was killed may have left the files behind its last decision.
    regrader.grade_accepted_fixes(&store, &roster)?;
    let published = publish::publish(&store, roster)?;
    for warning in &published.warnings {
        tell(&format!("warning: {warning}"));
    }
    let out = store.out().to_owned();
    // The lock goes, so that the class can be graded again while the server runs.
    drop(store);
    print(&format!("{}\n", server.address()))?;
    tell("Open that address to mark. Each decision is saved at once, and Ctrl-C stops the server.");
    server.run(&out, published, regrader)?;
    Ok(ExitCode::SUCCESS)
}

impl OverrideArgs {
    fn ruling(self, store: &Store, roster: &Roster, rulings: &Rulings) -> Result<Option<Ruling>> {
        let (Some(student), Some(score), Some(reason)) = (self.student, self.score, self.reason)
        else {
            return Ok(None);
        };
        let submission = roster.submission_of(&student);
        ensure!(
            submission.is_some() || roster.is_absent(&student),
            "nobody in this class has the id {student:?}. The ids are in grades.csv"
        );
        let marked = submission.map(|submission| Marked::new(store, roster, submission, rulings));
        Ok(Some(Ruling::Override(Override {
            student,
            score,
            reason,
            comment: self.comment,
            above_maximum: self.above_maximum,
            submission: submission.map(|submission| submission.version().to_owned()),
            case_score: marked.and_then(|marked| marked.marks[0].case_score),
        })))
    }
}

/// Each answer is saved at once, so stopping loses nothing.
fn walk_through(store: &Store, roster: &Roster, rulings: &Rulings, only_list: bool) -> Result<()> {
    let questions = questions(store, roster, rulings);
    let unscored = unscored_items(store, roster);
    if !unscored.is_empty() {
        say(&format!(
            "No case judges these, and the lab gives them no points. To mark them, use --web:\n  - {}",
            unscored.join("\n  - ")
        ));
    }
    if questions.is_empty() {
        say("Nothing is waiting for you.");
    }
    for (index, question) in questions.iter().enumerate() {
        say(&format!("\n[{} of {}] {}", index + 1, questions.len(), question.text()));
        if only_list {
            continue;
        }
        loop {
            let line = read_line(&question.prompt())?;
            match line.map_or(Response::Stop, |line| question.answer(&line)) {
                Response::Change(change) => break save(store, roster, change)?,
                Response::Skip => break,
                Response::Stop => return Ok(()),
                Response::Unclear => say("That is not one of the answers."),
            }
        }
    }
    Ok(())
}

fn save(store: &Store, roster: &Roster, change: Change) -> Result<()> {
    Rulings::save(store, &mut roster.clone(), change).map(drop)
}

/// `None` at the end of the input.
fn read_line(prompt: &str) -> Result<Option<String>> {
    print(&format!("{prompt} (Enter skips, q stops) "))?;
    std::io::stdout().flush()?;
    let mut line = Vec::new();
    let length = std::io::stdin().lock().read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| decode(&line)))
}
