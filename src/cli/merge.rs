//! `grader merge`: turns finished shards into what one run would have written.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::publish::{PublishArgs, finish};
use course::batch::merge::Shards;
use course::decisions::regrade::Regrader;
use course::records::store::{Access, Store};

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader merge lab7 --out lab7
  grader merge part-1 part-2 --out lab7 --gradebook export.csv")]
pub struct Args {
    /// The --out folders of the shards, or the one folder that they shared
    #[arg(value_name = "SHARD_DIR", required = true)]
    shards: Vec<PathBuf>,

    /// Where the results go. It may be one of the shards' folders
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    #[command(flatten)]
    publish: PublishArgs,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut shards = Shards::open(&args.shards)?;
    let store = Store::create(&args.out, Access::Alone)?;
    shards.roster.due = args.publish.late.due.or(shards.roster.due);
    args.publish.prepare(&store, &mut shards.roster)?;
    shards.copy_into(&store)?;
    store.save_roster(&shards.roster)?;
    finish(&store, shards.roster, &Regrader::new(Default::default(), None))
}
