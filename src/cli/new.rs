//! `grader new`: a working lab to start from.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::print;
use super::schema::{self, CASES_SCHEMA, LAB_SCHEMA};
use engine::lab::{self, BUILT_IN, LAB_FILE};

const STARTER: &str = "starter";
/// The word lists' licences ask that this goes wherever they do.
const NOTICE: &str = "NOTICE.txt";

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader new ./vowels                  a small lab, with a solution and some faults
  grader new ./my-twist --from twist   a copy of a built-in lab")]
pub struct Args {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Copy this built-in lab
    #[arg(long, value_name = "LAB", value_parser = BUILT_IN)]
    from: Option<String>,
}

pub fn run(Args { folder, from }: Args) -> Result<ExitCode> {
    let is_free =
        !folder.exists() || fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is in use. Name a folder that is new or empty.", folder.display());
    for (name, content) in lab::built_in_folder(from.as_deref().unwrap_or(STARTER)) {
        write(&folder.join(name), &[editor_line(name).as_bytes(), content].concat())?;
    }
    schema::write_both(&folder)?;
    if from.is_some() {
        write(&folder.join(NOTICE), lab::built_in(NOTICE)?.as_bytes())?;
    }

    // A bare `twist` would name the built-in lab, and not this folder.
    let is_built_in = BUILT_IN.iter().any(|name| folder.as_os_str() == *name);
    let path =
        if is_built_in { Path::new(".").join(&folder) } else { folder }.display().to_string();
    let word = shlex::try_quote(&path)?;
    let next = match from {
        None => "Its cases are in cases.yaml, and samples/ holds the programs that prove them.",
        Some(_) => {
            "It has no samples, so verify tries only the reference on it. To prove that its cases\ncan fail, add a solution with a faults.json under samples/."
        }
    };
    print(&format!(
        "Wrote a lab in {path}.\n{next}\n\n  grader verify {word}\n  grader check SUBMISSION --lab {word}\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// The comment that points an editor to the file's schema.
fn editor_line(file: &Path) -> String {
    let schema = match file.extension() {
        _ if file == Path::new(LAB_FILE) => LAB_SCHEMA,
        Some(extension) if extension == "yaml" => CASES_SCHEMA,
        _ => return String::new(),
    };
    format!("# yaml-language-server: $schema={schema}\n")
}

fn write(path: &Path, content: &[u8]) -> Result<()> {
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.and_then(|()| fs::write(path, content))
        .with_context(|| format!("cannot write {}", path.display()))
}
