//! `grader schema`: JSON Schemas of the lab files, made from the types that read them.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use super::print;
use engine::lab::spec::{CaseFile, LabFile};

pub const LAB_SCHEMA: &str = "lab.schema.json";
pub const CASES_SCHEMA: &str = "cases.schema.json";

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader schema cases > cases.schema.json
  grader schema --out ./my-lab     renews the two files that `grader new` wrote")]
pub struct Args {
    /// The kind of file [default: one schema that takes either]
    #[arg(value_enum)]
    kind: Option<Kind>,

    /// Write lab.schema.json and cases.schema.json in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "kind")]
    out: Option<PathBuf>,
}

#[derive(clap::ValueEnum, Clone, Copy, Debug)]
enum Kind {
    /// lab.yaml
    Lab,
    /// A case file
    Cases,
}

/// A lab.yaml or a case file.
#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "only its schema is used")]
enum AnyLabFile {
    Lab(Box<LabFile>),
    Cases(CaseFile),
}

pub fn run(args: Args) -> Result<ExitCode> {
    match (args.out, args.kind) {
        (Some(folder), _) => write_both(&folder)?,
        (None, Some(Kind::Lab)) => print(&schema::<LabFile>()?)?,
        (None, Some(Kind::Cases)) => print(&schema::<CaseFile>()?)?,
        (None, None) => print(&schema::<AnyLabFile>()?)?,
    }
    Ok(ExitCode::SUCCESS)
}

pub fn write_both(folder: &Path) -> Result<()> {
    for (name, text) in [(LAB_SCHEMA, schema::<LabFile>()?), (CASES_SCHEMA, schema::<CaseFile>()?)]
    {
        let path = folder.join(name);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// In draft 7, which editors know best.
fn schema<T: JsonSchema>() -> Result<String> {
    let schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>();
    Ok(serde_json::to_string_pretty(&schema)? + "\n")
}
