//! What `class`, `merge` and `review` share: the options for what is published, and the last step.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::late::{self, LateArgs};
use super::{COULD_NOT_GRADE, print, tell};
use course::decisions::regrade::Regrader;
use course::publish::gradebook::{Choices, Gradebook};
use course::publish::{self, similarity};
use course::records::roster::Roster;
use course::records::sources::Sources;
use course::records::store::Store;
use course::summary;
use engine::report::inert;

/// The options that only a whole class can use, and so not a shard.
pub const NOT_FOR_SHARDS: [&str; 8] = [
    "gradebook",
    "starter",
    "late_penalty",
    "late_limit",
    "time_zone",
    "grace",
    "extension",
    "no_submission",
];

#[derive(clap::Args, Debug)]
pub struct PublishArgs {
    /// The file or folder that the class was given, which then does not count as a likeness
    /// [default: the lab's `starter` folder]
    #[arg(long, value_name = "PATH")]
    pub starter: Option<PathBuf>,

    #[command(flatten)]
    gradebook: GradebookArgs,

    #[command(flatten)]
    pub late: LateArgs,
}

#[derive(clap::Args, Debug)]
#[command(next_help_heading = "Filling in a gradebook")]
struct GradebookArgs {
    /// Your gradebook from Canvas, Blackboard or Brightspace, or Moodle's grading worksheet.
    /// A copy is filled in, now and after later rulings
    #[arg(long, value_name = "CSV")]
    gradebook: Option<PathBuf>,

    /// The title of the column to fill [default: the assignment named after the lab,
    /// or the only one if it is empty]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    column: Option<String>,

    /// Converts marks to what the assignment is out of in the gradebook
    #[arg(long, requires = "gradebook")]
    scale: bool,

    /// The title of Moodle's column for comments [default: Feedback comments]
    #[arg(long, value_name = "TITLE", requires = "gradebook")]
    comments_column: Option<String>,

    /// Leaves Moodle's column for comments as it is
    #[arg(long, requires = "gradebook", conflicts_with = "comments_column")]
    no_comments: bool,
}

impl GradebookArgs {
    /// Reads the gradebook that was named, or else the last one.
    fn read(&self, store: &Store) -> Result<Option<Gradebook>> {
        let Some(path) = &self.gradebook else {
            return Gradebook::remembered(store);
        };
        let choices = Choices {
            column: self.column.clone(),
            scale: self.scale,
            fills_comments: !self.no_comments,
            comments_column: self.comments_column.clone(),
        };
        Gradebook::read(path, choices).map(Some)
    }
}

impl PublishArgs {
    /// Makes sure that the class can be published with these options, and only then saves them.
    /// The roster gains what the gradebook knows.
    pub fn prepare(&self, store: &Store, roster: &mut Roster) -> Result<()> {
        let gradebook = self.gradebook.read(store)?;
        publish::check(store, roster, gradebook.as_ref())?;
        if let Some(gradebook) = &gradebook {
            gradebook.check(roster)?;
            gradebook.inform(roster)?;
            publish::recall_earlier_arrivals(store, roster)?;
        }
        ensure!(
            gradebook.is_some() || !self.late.needs_gradebook(),
            "--no-submission needs --gradebook, which says who is in the class"
        );
        let rulings = self.late.rulings(store, roster)?;
        let starter = self.starter.as_ref().map(|path| {
            Sources::read_starter(path).with_context(|| format!("cannot read {}", path.display()))
        });
        if let Some(starter) = starter.transpose()? {
            similarity::remember_starter(store, &starter)?;
        }
        if let Some(gradebook) = gradebook {
            gradebook.remember(store)?;
        }
        late::save(store, roster, rulings)
    }
}

/// Writes the files for people, and says what is in them. Exits 2 if anyone is left without a mark.
pub fn finish(store: &Store, roster: Roster, regrader: &Regrader) -> Result<ExitCode> {
    regrader.grade_accepted_fixes(store, &roster)?;
    let published = publish::publish(store, roster)?;
    say(&summary::published(&published, store.out()));
    for warning in &published.warnings {
        tell(&format!("warning: {warning}"));
    }
    published.gradebook.transpose()?;
    let is_complete = published.marks.iter().all(|mark| mark.score.is_some() || mark.is_absent);
    Ok(ExitCode::from(if is_complete { 0 } else { COULD_NOT_GRADE }))
}

/// A summary that cannot be printed must not cost the results.
pub fn say(text: &str) {
    let _ = print(&format!("{}\n", inert(text)));
}
