//! Finds the real interpreter, and starts the runner in it.

use std::ffi::OsStr;
use std::fs::{self, Permissions};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::launcher::{FIRST_DOOR, Plan};
use super::{Request, cleanup};

const OLDEST: (u32, u32) = (3, 8);
const PROBE: &str = include_str!("probe.py");
const START: &str =
    "import sys; sys.path[0] = sys.argv[1]; import grader_runner; grader_runner.main()";

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("grader_runner/", $name)))),*] };
}
const RUNNER: [(&str, &str); 9] = sources![
    "__init__.py",
    "calls.py",
    "chance.py",
    "channel.py",
    "clock.py",
    "crash.py",
    "files.py",
    "imports.py",
    "keyboard.py"
];

/// What the runner is to do.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task<'a> {
    Script {
        file: &'a str,
        args: &'a [String],
    },
    Import {
        file: &'a str,
    },
    Call {
        file: &'a str,
        requests: &'a [Request],
    },
    Tool {
        source: &'a str,
        args: &'a [String],
    },
}

pub struct Python {
    pub version: String,
    /// The interpreter itself, behind any shim, link or virtual environment.
    pub executable: PathBuf,
    prefix: PathBuf,
    import_path: Vec<PathBuf>,
    runner: TempDir,
}

impl Python {
    pub fn find(command: &Path, scratch_parent: &Path) -> Result<Self> {
        let runner = write_runner(scratch_parent).with_context(|| {
            format!(
                "cannot make a scratch folder in {}",
                scratch_parent.display()
            )
        })?;
        let name = command.display();
        let answer = Command::new(command)
            .args([
                "-E",
                "-c",
                &format!("import sys; sys.path[0] = sys.argv[1]\n{PROBE}"),
            ])
            .arg(runner.path())
            .stdin(Stdio::null())
            .output()
            .with_context(|| {
                format!("cannot start {name}; install Python 3 or name it with --python")
            })?;
        drop(cleanup::unless_interrupted());
        let complaint = String::from_utf8_lossy(&answer.stderr);
        let complaint = complaint
            .trim()
            .lines()
            .last()
            .unwrap_or("it gave no answer");
        let (major, minor) = OLDEST;

        // The first field is whatever a start-up script printed, and the last is empty.
        let fields: Vec<_> = answer.stdout.split(|byte| *byte == 0).collect();
        let [_, version, executable, prefix, import_path @ .., _] = fields.as_slice() else {
            bail!("{name} is not a working Python {major}.{minor} or later: {complaint}");
        };
        let version = String::from_utf8_lossy(version).into_owned();
        let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
        ensure!(
            (numbers.next(), numbers.next()) >= (Some(major), Some(minor)),
            "{name} is Python {version}, and {major}.{minor} or later is needed; name one with --python"
        );
        ensure!(
            answer.status.success(),
            "{name} cannot load the grader's runner: {complaint}"
        );
        let path = |bytes: &&[u8]| PathBuf::from(OsStr::from_bytes(bytes));
        Ok(Self {
            version,
            executable: path(executable),
            prefix: path(prefix),
            import_path: import_path.iter().map(path).collect(),
            runner,
        })
    }

    /// Makes `plan` start the runner with these `orders`, and returns their size.
    pub fn prepare(&self, plan: &mut Plan, mut orders: Value) -> Result<usize> {
        for path in self.needed_paths() {
            if !plan
                .readable
                .iter()
                .any(|readable| path.starts_with(readable))
            {
                plan.readable.push(path);
            }
        }
        if plan.layers.user && !plan.layers.bubblewrap && cfg!(target_os = "linux") {
            plan.doors = self.doors();
        }
        let doors = plan.doors.clone();
        let reach = |path: &Path| through_doors(path, &doors).to_string_lossy().into_owned();
        if doors.contains(&self.prefix) {
            plan.environment
                .push(("LD_LIBRARY_PATH".into(), reach(&self.prefix.join("lib"))));
        }

        orders["import_path"] = json!(
            self.import_path
                .iter()
                .map(|path| reach(path))
                .collect::<Vec<_>>()
        );
        let orders = orders.to_string();
        let orders_file = plan.writable.join(".orders.json");
        fs::write(&orders_file, &orders).context("cannot write to the scratch folder")?;
        plan.command = vec![reach(&self.executable)];
        plan.command
            .extend(["-S", "-B", "-c", START].map(String::from));
        plan.command
            .extend([reach(self.runner.path()), reach(&orders_file)]);
        plan.sends_events = true;
        Ok(orders.len())
    }

    /// Never the whole prefix, which may be a home folder or a course's repository.
    fn needed_paths(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.executable.clone(), self.runner.path().into()];
        paths.extend(
            ["lib", "lib64"]
                .map(|name| self.prefix.join(name))
                .into_iter()
                .filter(|path| path.is_dir()),
        );
        paths.extend(self.import_path.iter().cloned());
        paths
    }

    /// The interpreter's folders that lie inside a private one, such as root's home.
    fn doors(&self) -> Vec<PathBuf> {
        let mut doors: Vec<PathBuf> = Vec::new();
        for folder in std::iter::once(&self.prefix).chain(&self.import_path) {
            if !is_public(folder) && !doors.iter().any(|door| folder.starts_with(door)) {
                doors.push(folder.clone());
            }
        }
        doors
    }
}

/// Whether every user can walk to this folder.
pub fn is_public(folder: &Path) -> bool {
    folder
        .ancestors()
        .all(|step| step.metadata().is_ok_and(|about| about.mode() & 0o001 != 0))
}

/// A path that starts at an open descriptor needs no right to the folders above it.
fn through_doors(path: &Path, doors: &[PathBuf]) -> PathBuf {
    let through = |(index, door): (usize, &PathBuf)| {
        let inside = path.strip_prefix(door).ok()?;
        Some(
            Path::new("/proc/self/fd")
                .join((FIRST_DOOR + index).to_string())
                .join(inside),
        )
    };
    doors
        .iter()
        .enumerate()
        .find_map(through)
        .unwrap_or_else(|| path.into())
}

fn write_runner(scratch_parent: &Path) -> std::io::Result<TempDir> {
    let folder = cleanup::scratch_folder_in(scratch_parent)?;
    let package = folder.path().join("grader_runner");
    fs::create_dir(&package)?;
    for (name, source) in RUNNER {
        fs::write(package.join(name), source)?;
        fs::set_permissions(package.join(name), Permissions::from_mode(0o644))?;
    }
    for path in [&package, folder.path()] {
        fs::set_permissions(path, Permissions::from_mode(0o755))?;
    }
    Ok(folder)
}
