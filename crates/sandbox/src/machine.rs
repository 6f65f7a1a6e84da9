//! The ways to run something on this machine.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::checkpoint::Keepers;
use super::commands::{self, is_in_submission, preload, tools::Tools};
use super::interpreter::Python;
use super::layers::{Layers, Level};
use super::observation::Detection;
use super::pool::Pool;
use super::probe::{self, Capabilities, MissingLayer, Options};
use super::sandbox::{Job, Sandbox, Work};
use super::{Session, cleanup, machine_faults, requests, workspace};
use engine::folder::Folder;
use engine::result::Visibility;
use engine::runner::{Built, Launch, Limits, Orders, Process, Program, Request, Runner, Task};
use engine::transcript::{Answer, Reply, Stop};

/// The interpreter, the layers and the wait detection, probed once for a process.
pub struct Machine {
    python: Python,
    sandbox: Sandbox,
    missing_layers: Vec<MissingLayer>,
    /// This is `None` where every run gets a cold start.
    servers: Option<Arc<Pool>>,
    keepers: Arc<Keepers>,
    tools: Tools,
    preload: preload::Libraries,
}

impl Machine {
    pub fn probe(options: &Options) -> Result<Self> {
        let Capabilities { python, sandbox, missing_layers } = probe::probe(options)?;
        let servers = (sandbox.check_forking().is_ok() && !options.cold).then(Arc::default);
        Ok(Self {
            python,
            sandbox,
            missing_layers,
            servers,
            keepers: Arc::default(),
            tools: Tools::default(),
            preload: preload::Libraries::default(),
        })
    }

    /// Forks one run, or says why Python runs get cold starts here.
    pub fn try_forking(&self) -> Result<()> {
        self.sandbox.check_forking()?;
        let pool = self.servers.as_ref().context("--cold-starts asks for that")?;
        let work = self.tool_work("tools.installed", &Value::Null);
        let job =
            Job { folder: None, work, fixtures: &[], hash_seed: 0, limits: &Limits::default() };
        self.sandbox
            .fork(&job, pool, Folder::default().owner(), Visibility::Visible)?
            .read()
            .map(drop)
    }

    pub fn level(&self) -> Level {
        self.sandbox.layers.level()
    }

    pub fn missing_layers(&self) -> &[MissingLayer] {
        &self.missing_layers
    }

    pub fn python_path(&self) -> &Path {
        &self.python.executable
    }

    /// Where the runs' folders are made.
    pub fn scratch_folder(&self) -> &Path {
        &self.sandbox.scratch_parent
    }

    /// What could keep some lab or some submission from being graded here, as whole messages.
    pub fn hazards(&self) -> Vec<String> {
        let folder = self.scratch_folder();
        let mut hazards = Vec::new();
        hazards.extend(
            machine_faults::check_programs_can_run(folder).err().map(|why| why.to_string()),
        );
        let needed = Limits::default().disk_mb;
        if let Some(free) = machine_faults::free_bytes(folder).filter(|free| free >> 20 < needed) {
            hazards.push(format!(
                "{} has {} MB free, and one run may write {needed} MB; make room, or set TMPDIR",
                folder.display(),
                free >> 20
            ));
        }
        if self.sandbox.layers.user {
            hazards.extend(machine_faults::closed_libraries(&self.python.import_path));
        }
        hazards
    }

    /// Whether the kernel shows us when a program in any language waits for input.
    pub fn sees_waits(&self) -> bool {
        self.sandbox.detection == Detection::SystemCalls
    }

    /// Starts a run whose terminal a person may see.
    pub fn open(&self, launch: &Launch) -> Result<Session> {
        let (Program::Command(command) | Program::Trusted(command)) = &launch.program else {
            let task = Task::running(&launch.program).context("this is no Python program")?;
            return self.start_task(launch, task);
        };
        let work = self.command_work(command, self.preload.pin(launch, self));
        let mut session = self.start_work(launch, work)?;
        if let Program::Command(_) = launch.program {
            session.source_folder = Some(launch.folder.clone());
        }
        Ok(session)
    }

    pub(super) fn start_task(&self, launch: &Launch, task: Task) -> Result<Session> {
        self.start_work(launch, Work::Python(&self.python, Orders { task, launch: Some(launch) }))
    }

    fn command_work<'a>(
        &'a self,
        command: &'a [String],
        pin: Option<preload::Pin<'a>>,
    ) -> Work<'a> {
        Work::Command {
            command,
            python: commands::uses_python(command).then_some(&self.python),
            pin,
        }
    }

    fn tool_work<'a>(&'a self, module: &'a str, argument: &'a Value) -> Work<'a> {
        Work::Python(&self.python, Orders { task: Task::Tool { module, argument }, launch: None })
    }

    fn start_work(&self, launch: &Launch, work: Work) -> Result<Session> {
        self.can_serve(launch)?;
        let job = Job {
            folder: Some(&launch.folder),
            work,
            fixtures: &launch.fixtures,
            hash_seed: launch.hash_seed,
            limits: &launch.limits,
        };
        // Whatever stops a fork happens before the student's code starts, so a cold start can follow.
        if let (Some(pool), Work::Python(..)) = (&self.servers, &job.work)
            && !pool.has_given_up()
            && let Ok(session) =
                self.sandbox.fork(&job, pool, launch.folder.owner(), launch.visibility)
        {
            return Ok(session);
        }
        self.sandbox_for(&launch.program).start(&job)
    }

    fn sandbox_for(&self, program: &Program) -> Sandbox {
        let trusted = matches!(program, Program::Trusted(_));
        let layers = if trusted { Layers::default() } else { self.sandbox.layers };
        Sandbox { layers, ..self.sandbox.clone() }
    }
}

impl Runner for Machine {
    fn can_serve(&self, launch: &Launch) -> Result<()> {
        launch.fixtures.iter().try_for_each(workspace::check_fixture_path)?;
        let (Program::Command(command) | Program::Trusted(command)) = &launch.program else {
            return Ok(());
        };
        self.tools.check(command, &self.sandbox, &launch.limits)?;
        if is_in_submission(&command[0]) {
            machine_faults::check_programs_can_run(&self.sandbox.scratch_parent)?;
        }
        if let Some(fixture) = launch.fixtures.iter().find(|fixture| fixture.is_absolute()) {
            ensure!(
                self.sandbox_for(&launch.program).layers.bubblewrap,
                "only bubblewrap can show `{}` a file at {}, and it is not in force ({}); \
                 see `grader doctor`, or give the fixture a relative path",
                command[0],
                fixture.path,
                self.protection()
            );
        }
        Ok(())
    }

    fn start(&self, launch: &Launch) -> Result<Box<dyn Process>> {
        // A keeper signals its game, which seccomp allows only where another layer confines signals.
        let Layers { bubblewrap, user, .. } = self.sandbox.layers;
        let is_python = Task::running(&launch.program).is_some();
        match self.servers.is_some() && (bubblewrap || user) && is_python {
            true => self.keepers.start(launch, |launch| self.open(launch)),
            false => Ok(Box::new(self.open(launch)?)),
        }
    }

    fn call(&self, launch: &Launch, requests: &[Request]) -> Result<Vec<Answer>> {
        requests::call(self, launch, requests)
    }

    fn replay(&self, launch: &Launch, job: &Value) -> Result<Vec<Value>> {
        let mut session = self.start_task(launch, Task::Replay { job })?;
        session.read()?;
        Ok(std::mem::take(&mut session.events.replayed))
    }

    fn build(&self, folder: &Folder, command: &[String], limits: &Limits) -> Result<Built> {
        self.tools.check(command, &self.sandbox, limits)?;
        let folder = &commands::with_sources_in_their_packages(folder, command);
        let work = self.command_work(command, None);
        let mut session = self.sandbox.start(&Job {
            folder: Some(folder),
            work,
            fixtures: &[],
            hash_seed: 0,
            limits,
        })?;
        let mut reply = session.read()?;
        session.instance.process.end();
        let made = session.instance.workspace.working_folder();
        // The build could have left a link in place of its folder, or huge files full of holes.
        if reply.stop == Stop::Exited(0)
            && (made.is_symlink() || session.watch.disk_is_overfull(&session.instance.workspace, 0))
        {
            reply.stop = Stop::Signalled("SIGKILL (too much written to disk)".into());
        }
        let is_built = reply.stop == Stop::Exited(0);
        Ok(Built { reply, folder: if is_built { Folder::read(&made)? } else { folder.clone() } })
    }

    fn tool(&self, folder: &Folder, module: &str, argument: &Value) -> Result<Value> {
        let work = self.tool_work(module, argument);
        let limits = &Limits { cpu_seconds: 20.0, memory_mb: 1024, ..Limits::default() };
        let mut session = self.sandbox.start(&Job {
            folder: Some(folder),
            work,
            fixtures: &[],
            hash_seed: 0,
            limits,
        })?;
        let Reply { text, stop, .. } = session.read()?;
        let last_line = text.trim().lines().last().unwrap_or_default();
        let result = session.events.result.take();
        result.with_context(|| format!("the grader's `{module}` failed ({stop:?}): {last_line}"))
    }

    fn protection(&self) -> String {
        self.sandbox.layers.describe()
    }

    fn python(&self) -> String {
        format!("Python {}", self.python.version)
    }
}

impl Drop for Machine {
    fn drop(&mut self) {
        self.keepers.clear();
        self.servers.iter().for_each(|pool| pool.clear());
        cleanup::reap_launchers();
    }
}
