//! `grader new`: a lab drafted from a solution, or a working one to start from.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;

use super::machine::MachineArgs;
use super::print;
use super::schema::{self, CASES_SCHEMA, LAB_SCHEMA};
use engine::lab::{self, BUILT_IN, LAB_FILE};
use engine::report::inert;
use repair::draft::{self, Draft, Typed};

const MOST_LISTED: usize = 8;
const STARTER: &str = "starter";
/// The word lists' licences ask that this goes wherever they do.
const NOTICE: &str = "NOTICE.txt";

#[derive(clap::Args, Debug)]
#[command(after_help = "Examples:
  grader new ./tip --solution tip.py --typed run1.txt --typed run2.txt
  grader new ./vowels                  a small lab, with a solution and some faults
  grader new ./my-twist --from twist   a copy of a built-in lab")]
pub struct Args {
    /// A folder that is new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// Copy this built-in lab
    #[arg(long, value_name = "LAB", value_parser = BUILT_IN)]
    from: Option<String>,

    /// Draft the lab from this right program: its file, or a folder of its files
    #[arg(long, value_name = "PATH", conflicts_with = "from")]
    solution: Option<PathBuf>,

    /// The lines typed in one run of the solution, after which the input ends
    #[arg(long, value_name = "FILE", requires = "solution", num_args = 1..)]
    typed: Vec<PathBuf>,

    #[command(flatten)]
    machine: MachineArgs,
}

pub fn run(Args { folder, from, solution, typed, machine }: Args) -> Result<ExitCode> {
    let is_free =
        !folder.exists() || fs::read_dir(&folder).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(is_free, "{} is in use. Name a folder that is new or empty.", folder.display());
    let next = match solution {
        Some(solution) => {
            let typed: Vec<Typed> = typed.iter().map(|file| read_typed(file)).try_collect()?;
            let name = std::path::absolute(&folder)?.file_name().unwrap_or_default().to_owned();
            let draft = draft::lab(&machine.probe()?, &name.to_string_lossy(), &solution, &typed)?;
            write_lab(
                &folder,
                draft.files.iter().map(|(name, bytes)| (Path::new(name), &bytes[..])),
            )?;
            inert(&describe(&draft))
        }
        None => copy(&folder, from.as_deref())?.to_owned(),
    };

    // A bare `twist` would name the built-in lab, and not this folder.
    let is_built_in = BUILT_IN.iter().any(|name| folder.as_os_str() == *name);
    let path =
        if is_built_in { Path::new(".").join(&folder) } else { folder }.display().to_string();
    let word = shlex::try_quote(&path)?;
    print(&format!(
        "Wrote a lab in {path}.\n{next}\n\n  grader verify {word}\n  grader check SUBMISSION --lab {word}\n"
    ))?;
    Ok(ExitCode::SUCCESS)
}

/// Returns what to say of the copy.
fn copy(folder: &Path, from: Option<&str>) -> Result<&'static str> {
    write_lab(folder, lab::built_in_folder(from.unwrap_or(STARTER)))?;
    if from.is_none() {
        return Ok("Its cases are in cases.yaml, and samples/ holds the programs that prove them.");
    }
    write(&folder.join(NOTICE), lab::built_in(NOTICE)?.as_bytes())?;
    Ok(
        "It has no samples, so verify tries only the reference on it. To prove that its cases\ncan fail, add a solution with a faults.json under samples/.",
    )
}

fn read_typed(file: &Path) -> Result<Typed> {
    let source = file.display().to_string();
    let text =
        reference::text::decode(&fs::read(file).with_context(|| format!("cannot read {source}"))?);
    let entries = text.lines().map(str::to_owned).collect_vec();
    if let Some((line, why)) =
        (1..).zip(&entries).find_map(|(line, it)| Some((line, lab::untypable(it)?)))
    {
        bail!("{source}, line {line}: {why}");
    }
    Ok(Typed { source, entries })
}

fn describe(draft: &Draft) -> String {
    let listed = |heading: &str, items: Vec<String>| {
        let more =
            items.len().checked_sub(MOST_LISTED + 1).map(|it| format!("and {} more", it + 1));
        let shown = items.iter().take(MOST_LISTED).cloned().chain(more);
        (!items.is_empty()).then(|| {
            format!("\n{heading}\n  {}", shown.map(|it| it.replace('\n', "\n  ")).join("\n  "))
        })
    };
    let mut lines = vec![format!(
        "Cases: {}, from {} runs of the solution. Read cases.yaml beside your handout.",
        draft.cases, draft.games_tried
    )];
    if draft.asks_for_wording {
        lines.push(
            "The solution shows no result but its words, so the cases ask for those words."
                .to_owned(),
        );
    }
    lines.push(match draft.faults_planted {
        Some(all) => format!(
            "Faults planted in the solution: {all}, of which the cases catch {}.",
            all - draft.uncaught.len()
        ),
        None => "Faults are planted only in Python, so none was tried.".to_owned(),
    });
    lines.extend(listed(
        "No case reaches these. If the handout asks for one, add a typed run that does:",
        draft.unreached.clone(),
    ));
    let uncaught =
        draft.uncaught.iter().map(|fault| super::mutate::describe_fault(fault, "")).collect();
    lines.extend(listed("No case catches these faults. Some may be harmless:", uncaught));
    lines.join("\n")
}

fn write_lab<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a Path, &'a [u8])>,
) -> Result<()> {
    for (name, content) in files {
        write(&folder.join(name), &[editor_line(name).as_bytes(), content].concat())?;
    }
    schema::write_both(folder)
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
