//! `grader review`: asks a person what the cases could not decide, in a terminal or a browser.

use std::io::{BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};

use super::machine::MachineArgs;
use super::publish::{finish, say};
use super::{print, tell};
use course::decisions::mark::Marked;
use course::decisions::regrade::Regrader;
use course::decisions::review::{Response, questions, unscored_items};
use course::decisions::rulings::{self, Change, Override, Question, Ruling, Rulings, Signed};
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
  grader review lab8 --web --rubric-from lab7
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

    /// Your name, for the decisions that you make here [default: your login]
    #[arg(long, value_name = "NAME", env = "GRADER_MARKER")]
    by: Option<String>,

    /// Brings in the rubric of another class, from its --out folder or its rulings.yaml
    #[arg(long, value_name = "PATH")]
    rubric_from: Option<PathBuf>,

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

    /// Replaces a mark that someone else has set
    #[arg(long, requires = "student")]
    replace: bool,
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
    let mut informed = publish::informed(&store, roster.clone())?;
    let rulings = Rulings::load(&store, &mut informed)?;
    informed.name_partners();
    let save = |change| {
        let change = Change { by: args.by.clone(), ..change };
        Rulings::save(&store, &mut informed.clone(), change).map(drop)
    };
    if let Some(path) = &args.rubric_from {
        save(rubric_from(path, &rulings)?)?;
    }
    if args.web {
        return serve(store, roster, regrader, args.port.unwrap_or(0));
    }
    match args.set.change(&store, &informed, &rulings)? {
        Some(change) => save(change).map_err(|error| match error.is::<Question>() {
            true => anyhow!("{error}\nAdd --replace if you mean to"),
            false => error,
        })?,
        None => walk_through(&store, &informed, &rulings, args.list, save)?,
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

fn rubric_from(path: &Path, rulings: &Rulings) -> Result<Change> {
    let path = if path.is_dir() { path.join(rulings::NAME) } else { path.to_owned() };
    let bytes = std::fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
    rulings.with_rubric_of(&path.display().to_string(), &decode(&bytes))
}

impl OverrideArgs {
    fn change(self, store: &Store, roster: &Roster, rulings: &Rulings) -> Result<Option<Change>> {
        let (Some(student), Some(score), Some(reason)) = (self.student, self.score, self.reason)
        else {
            return Ok(None);
        };
        let work = roster.everyone().into_iter().find(|work| work.is_by(&student));
        let work = work.with_context(|| {
            format!("nobody in this class has the id {student:?}. The ids are in grades.csv")
        })?;
        let set = Ruling::Override(Override {
            student,
            score,
            reason,
            comment: self.comment,
            above_maximum: self.above_maximum,
            submission: Some(work.version().to_owned()),
            case_score: None,
        });
        let set = Signed::against(set, Marked::new(store, roster, &work, rulings).cases);
        let earlier = rulings.about(&work).iter().map(|entry| entry.signed.clone());
        let agreed = earlier.filter(|entry| self.replace || entry.by.is_none()).collect();
        Ok(Some(Change { agreed, ..Change::adding([set]) }))
    }
}

/// Each answer is saved at once, so stopping loses nothing.
fn walk_through(
    store: &Store,
    roster: &Roster,
    rulings: &Rulings,
    only_list: bool,
    save: impl Fn(Change) -> Result<()>,
) -> Result<()> {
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
                Response::Change(change) => match save(change) {
                    Err(error) if error.is::<Question>() => {
                        break say(&format!("Not saved. {error}"));
                    }
                    saved => break saved?,
                },
                Response::Skip => break,
                Response::Stop => return Ok(()),
                Response::Unclear => say("That is not one of the answers."),
            }
        }
    }
    Ok(())
}

/// `None` at the end of the input.
fn read_line(prompt: &str) -> Result<Option<String>> {
    print(&format!("{prompt} (Enter skips, q stops) "))?;
    std::io::stdout().flush()?;
    let mut line = Vec::new();
    let length = std::io::stdin().lock().read_until(b'\n', &mut line)?;
    Ok((length > 0).then(|| decode(&line)))
}
