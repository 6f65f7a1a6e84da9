//! Finds the real interpreter, and starts the runner in it.

mod bytecode_cache;

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde_json::Value;
use tempfile::TempDir;

use super::plan::{FIRST_OPEN_FOLDER, Plan};
use super::{Launch, Request, Steering};
use bytecode_cache::BytecodeCache;
use engine::scratch;

const OLDEST: (u32, u32) = (3, 8);
const START: &str =
    "import sys; sys.path[0] = sys.argv[1]; from grader_python import runner; runner.main()";
const COMPILED: &str = "grader_python/runner/__pycache__";

/// What the runner is to do, and what it is to steer on the way.
#[derive(Serialize)]
pub struct Orders<'a> {
    #[serde(flatten)]
    pub task: Task<'a>,
    pub steered: Option<&'a Steering>,
}

impl<'a> Task<'a> {
    pub fn within(self, launch: &'a Launch) -> Orders<'a> {
        Orders { task: self, steered: Some(&launch.steered) }
    }

    pub fn alone(self) -> Orders<'a> {
        Orders { task: self, steered: None }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Task<'a> {
    Script { file: &'a str, args: &'a [String] },
    Expression { file: &'a str, expression: &'a str },
    Import { file: &'a str },
    Call { file: &'a str, requests: &'a [Request] },
    Tool { source: &'a str, args: &'a [String] },
}

pub struct Python {
    pub version: String,
    /// The interpreter itself, behind any shim, link or virtual environment.
    pub executable: PathBuf,
    prefix: PathBuf,
    pub import_path: Vec<PathBuf>,
    runner: TempDir,
    /// Goes on compiling the runner while the layers are tried.
    compiler: Child,
    cache: Option<BytecodeCache>,
}

impl Python {
    pub fn find(command: &Path, scratch_parent: &Path) -> Result<Self> {
        let parent = scratch_parent.display();
        let runner = write_runner(scratch_parent)
            .with_context(|| format!("cannot make a scratch folder in {parent}"))?;
        let cache = BytecodeCache::open(&python::sources());
        let _ = cache.as_ref().map(|cache| cache.restore(&runner.path().join(COMPILED)));
        let name = command.display();
        let (answer, mut compiler) =
            ask_about_itself(command, runner.path()).with_context(|| {
                format!("cannot start {name}; install Python 3 or name it with --python")
            })?;
        let needed = format!("Python {}.{} or later", OLDEST.0, OLDEST.1);

        // The first field is whatever a start-up script printed, and the last is empty.
        let fields: Vec<_> = answer.split(|byte| *byte == 0).collect();
        let [_, version, executable, prefix, import_path @ .., _] = fields.as_slice() else {
            let _ = compiler.wait();
            let said = String::from_utf8_lossy(&answer);
            let last_line = said.trim().lines().last().unwrap_or("it gave no answer");
            bail!("{name} is not a working {needed} ({last_line}); name one with --python");
        };
        let path = |bytes: &&[u8]| PathBuf::from(OsStr::from_bytes(bytes));
        let python = Self {
            version: String::from_utf8_lossy(version).into_owned(),
            executable: path(executable),
            prefix: path(prefix),
            import_path: import_path.iter().map(path).collect(),
            runner,
            compiler,
            cache,
        };
        let version = &python.version;
        let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
        ensure!(
            (numbers.next(), numbers.next()) >= (Some(OLDEST.0), Some(OLDEST.1)),
            "{name} is Python {version}, and {needed} is needed; name one with --python"
        );
        Ok(python)
    }

    /// Waits until the runner is compiled. Were that to fail, runs would only start more slowly.
    pub fn finish_compiling(&mut self) {
        if self.compiler.wait().is_ok_and(|status| status.success())
            && let Some(cache) = self.cache.take()
        {
            let _ = cache.save(&self.runner.path().join(COMPILED));
        }
    }

    /// Makes `plan` try out what a run needs, and then wait for input.
    pub fn plan_trial(&self, plan: &mut Plan) -> Result<()> {
        self.plan_code(plan, python::source("startup/trial.py")?);
        Ok(())
    }

    /// Makes `plan` start the runner with these `orders`, and returns their size.
    pub fn plan_run(&self, plan: &mut Plan, mut orders: Value) -> Result<usize> {
        self.plan_code(plan, START);
        let import_path =
            self.import_path.iter().map(|path| through_descriptors(path, &plan.open_folders));
        orders["import_path"] = import_path.collect();
        let orders = orders.to_string();
        let orders_file = plan.writable.join(".orders.json");
        fs::write(&orders_file, &orders).context("cannot write to the scratch folder")?;
        plan.command.push(orders_file.to_string_lossy().into());
        Ok(orders.len())
    }

    fn plan_code(&self, plan: &mut Plan, code: &str) {
        for path in self.needed_paths() {
            if !plan.readable.iter().any(|above| path.starts_with(above)) {
                plan.readable.push(path);
            }
        }
        if plan.layers.user && !plan.layers.bubblewrap && cfg!(target_os = "linux") {
            plan.open_folders = self.private_folders();
        }
        if plan.open_folders.contains(&self.prefix) {
            let libraries = through_descriptors(&self.prefix.join("lib"), &plan.open_folders);
            plan.environment.push(("LD_LIBRARY_PATH".into(), libraries));
        }
        let executable = through_descriptors(&self.executable, &plan.open_folders);
        let runner = self.runner.path().to_string_lossy();
        plan.command = [&executable, "-S", "-B", "-c", code, &runner].map(String::from).into();
        plan.sends_events = true;
    }

    /// This leaves out the rest of the prefix, which may be a home folder or a course's repository.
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
    fn private_folders(&self) -> Vec<PathBuf> {
        let mut open_folders: Vec<PathBuf> = Vec::new();
        for folder in std::iter::once(&self.prefix).chain(&self.import_path) {
            if !is_public(folder)
                && !open_folders.iter().any(|open_folder| folder.starts_with(open_folder))
            {
                open_folders.push(folder.clone());
            }
        }
        open_folders
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        let _ = self.compiler.wait();
    }
}

/// Turns the plan of a run into that of a fork server for such runs.
pub fn make_server(plan: &mut Plan) -> Result<()> {
    let server = python::source("startup/server.py")?;
    plan.command.iter_mut().filter(|word| *word == START).for_each(|word| *word = server.into());
    plan.is_server = true;
    Ok(())
}

fn ask_about_itself(command: &Path, runner: &Path) -> io::Result<(Vec<u8>, Child)> {
    let (mut reader, writer) = io::pipe()?;
    let probe = python::source("startup/probe.py")?;
    let code = format!("import sys; sys.path[0] = sys.argv[1]\n{probe}");
    let child = Command::new(command)
        .args(["-E", "-c", &code])
        .arg(runner)
        .stdin(Stdio::null())
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut answer = Vec::new();
    reader.read_to_end(&mut answer)?;
    drop(scratch::unless_interrupted());
    Ok((answer, child))
}

/// Whether every user can walk to this folder.
pub fn is_public(folder: &Path) -> bool {
    folder.ancestors().all(|step| step.metadata().is_ok_and(|about| about.mode() & 0o001 != 0))
}

/// A path that starts at an open descriptor needs no right to the folders above it.
fn through_descriptors(path: &Path, open_folders: &[PathBuf]) -> String {
    let through = |(index, open_folder): (usize, &PathBuf)| {
        let inside = path.strip_prefix(open_folder).ok()?;
        Some(Path::new("/proc/self/fd").join((FIRST_OPEN_FOLDER + index).to_string()).join(inside))
    };
    let reached = open_folders.iter().enumerate().find_map(through);
    reached.as_deref().unwrap_or(path).to_string_lossy().into()
}

fn write_runner(scratch_parent: &Path) -> io::Result<TempDir> {
    let folder = scratch::folder_in(scratch_parent)?;
    let package = folder.path().join("grader_python");
    let runner = package.join("runner");
    fs::create_dir_all(&runner)?;
    let is_needed = |(name, _): &(&str, &str)| name.starts_with("runner/") || !name.contains('/');
    for (name, source) in python::sources().into_iter().filter(is_needed) {
        let mut file = File::create(package.join(name))?;
        file.write_all(source.as_bytes())?;
        file.set_permissions(Permissions::from_mode(0o644))?;
        file.set_modified(bytecode_cache::source_time())?;
    }
    for path in [&runner, &package, folder.path()] {
        fs::set_permissions(path, Permissions::from_mode(0o755))?;
    }
    Ok(folder)
}
