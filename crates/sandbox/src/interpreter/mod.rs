//! Finds the real interpreter, and starts the runner in it.

mod bytecode_cache;
mod package;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{MetadataExt, symlink};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::commands::PYTHON_NAMES;
use super::plan::{FIRST_OPEN_FOLDER, Plan};
use super::sandbox::SEARCH_PATH;
use engine::runner::Orders;
use engine::scratch;
use package::Package;

const OLDEST: (u32, u32) = (3, 8);

pub struct Python {
    pub version: String,
    /// The interpreter itself, behind any shim, link or virtual environment.
    pub executable: PathBuf,
    prefix: PathBuf,
    pub import_path: Vec<PathBuf>,
    package: Package,
    /// Goes on compiling the package while the layers are tried.
    compiler: Child,
}

impl Python {
    pub fn find(command: &Path, scratch_parent: &Path) -> Result<Self> {
        let parent = scratch_parent.display();
        let package = Package::write(scratch_parent)
            .with_context(|| format!("cannot make a scratch folder in {parent}"))?;
        let name = command.display();
        let (answer, mut compiler) = ask_about_itself(command, &package).with_context(|| {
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
            package,
            compiler,
        };
        let version = &python.version;
        let mut numbers = version.split('.').map(|number| number.parse().unwrap_or(0));
        ensure!(
            (numbers.next(), numbers.next()) >= (Some(OLDEST.0), Some(OLDEST.1)),
            "{name} is Python {version}, and {needed} is needed; name one with --python"
        );
        Ok(python)
    }

    /// Waits until the package is compiled. Were that to fail, runs would only start more slowly.
    pub fn finish_compiling(&mut self) {
        if self.compiler.wait().is_ok_and(|status| status.success()) {
            self.package.keep_compiled();
        }
    }

    /// Makes `plan` try out what a run needs, and then wait for input.
    pub fn plan_trial(&self, plan: &mut Plan) {
        self.plan_code(plan, &starting(&["startup.trial"]));
    }

    /// Makes `plan` start the runner with these `orders`, and returns their size.
    pub fn plan_run(&self, plan: &mut Plan, orders: &Orders, fixtures: &Path) -> Result<usize> {
        self.plan_code(plan, &starting(&["runner"]));
        let import_path: Vec<_> = self
            .import_path
            .iter()
            .map(|path| through_descriptors(path, &plan.open_folders))
            .collect();
        let orders = orders.to_json(&fixtures.to_string_lossy(), &import_path);
        let orders_file = plan.writable.join(".orders.json");
        fs::write(&orders_file, &orders).context("cannot write to the scratch folder")?;
        plan.command.push(orders_file.to_string_lossy().into());
        Ok(orders.len())
    }

    /// Makes the names `python3` and `python` find this interpreter and its packages in a command.
    pub fn put_on_the_path(&self, plan: &mut Plan) -> Result<()> {
        self.open_to(plan);
        let reached = |path: &Path| through_descriptors(path, &plan.open_folders);
        // Unlike PYTHONPATH, a virtual environment leaves any other Python alone.
        let environment = plan.writable.join(".python");
        let release = self.version.split('.').take(2).collect::<Vec<_>>().join(".");
        let packages = environment.join(format!("lib/python{release}/site-packages"));
        let programs = environment.join("bin");
        let make = || {
            fs::create_dir_all(&packages)?;
            fs::create_dir(&programs)?;
            let home = reached(self.executable.parent().unwrap_or(&self.prefix));
            let settings = format!("home = {home}\ninclude-system-site-packages = false\n");
            fs::write(environment.join("pyvenv.cfg"), settings)?;
            let folders = self.import_path.iter().map(|folder| reached(folder) + "\n");
            fs::write(packages.join("installed.pth"), folders.collect::<String>())?;
            let link = |name| symlink(reached(&self.executable), programs.join(name));
            PYTHON_NAMES.into_iter().try_for_each(link)
        };
        make().context("cannot write to the scratch folder")?;
        plan.environment.push(("PATH".into(), format!("{}:{SEARCH_PATH}", programs.display())));
        Ok(())
    }

    /// Lets the plan's program start this interpreter.
    fn open_to(&self, plan: &mut Plan) {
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
    }

    fn plan_code(&self, plan: &mut Plan, code: &str) {
        self.open_to(plan);
        let executable = through_descriptors(&self.executable, &plan.open_folders);
        let package = self.package.path().to_string_lossy();
        plan.command = [&executable, "-S", "-B", "-c", code, &package].map(String::from).into();
        plan.sends_events = true;
    }

    /// This leaves out the rest of the prefix, which may be a home folder or a course's repository.
    fn needed_paths(&self) -> Vec<PathBuf> {
        let mut paths = vec![self.executable.clone(), self.package.path().into()];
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
pub fn make_server(plan: &mut Plan) {
    let run = starting(&["runner"]);
    for code in plan.command.iter_mut().filter(|word| **word == run) {
        *code = starting(&["startup.server", "runner"]);
    }
    plan.is_server = true;
}

/// Code that calls `main` in each of these modules. The first argument is the package's folder.
fn starting(modules: &[&str]) -> String {
    let calls =
        modules.iter().map(|name| format!("; from grader_python.{name} import main; main()"));
    format!("import sys; sys.path[0] = sys.argv[1]{}", calls.collect::<String>())
}

fn ask_about_itself(command: &Path, package: &Package) -> io::Result<(Vec<u8>, Child)> {
    let (mut reader, writer) = io::pipe()?;
    let child = Command::new(command)
        .args(["-E", "-c", &starting(&["startup.probe"])])
        .args([package.path(), &package.worth_compiling()])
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
