//! Puts one run together: its workspace, terminal, launcher and plan.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::commands::preload::Pin;
use super::commands::{self, is_in_submission};
use super::instance::Instance;
use super::interpreter::{self, Python};
use super::layers::{Layers, Level};
use super::observation::{Detection, Tree};
use super::plan::Plan;
use super::pool::{Key, Lease, Pool};
use super::process::Process;
use super::session::Handover;
use super::terminal::Terminal;
use super::watch::Watch;
use super::workspace::Workspace;
use super::{Fixture, Limits, Session, launcher, platform};
use engine::folder::{Folder, Owner};
use engine::result::Visibility;
use engine::runner::Orders;
use engine::runner::events::Events;
use engine::runner::output::Output;

/// Where commands are looked for. The grader's own PATH may lead into a home folder.
pub const SEARCH_PATH: &str = match cfg!(target_os = "macos") {
    true => "/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin",
    false => "/usr/local/bin:/usr/bin:/bin",
};

/// What every program may read, where it exists.
const SYSTEM_FOLDERS: [&str; 9] = [
    "/usr",
    "/etc",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/home/linuxbrew/.linuxbrew",
];

/// How runs are started on this machine.
#[derive(Clone)]
pub struct Sandbox {
    pub layers: Layers,
    pub detection: Detection,
    /// Use nothing that only Linux has.
    pub portable: bool,
    pub launcher: PathBuf,
    pub bubblewrap: Option<PathBuf>,
    pub scratch_parent: PathBuf,
}

pub struct Job<'a> {
    pub folder: Option<&'a Folder>,
    pub work: Work<'a>,
    pub fixtures: &'a [Fixture],
    pub hash_seed: u64,
    pub limits: &'a Limits,
}

pub enum Work<'a> {
    Python(&'a Python, Orders<'a>),
    Trial(&'a Python),
    Command {
        command: &'a [String],
        /// The interpreter that the names `python3` and `python` are to find, if it uses them.
        python: Option<&'a Python>,
        pin: Option<Pin<'a>>,
    },
}

/// What filling a workspace for a job gave.
struct Setup {
    plan: Plan,
    /// Each file that bubblewrap is to show, with the absolute path at which it appears.
    mounted_fixtures: Vec<(PathBuf, PathBuf)>,
    disk_used: u64,
    request_bytes: usize,
}

impl Sandbox {
    /// Starts the job in a sandbox of its own.
    pub fn start(&self, job: &Job) -> Result<Session> {
        let workspace = Workspace::create(&self.scratch_parent)?;
        let setup = self.set_up(job, &workspace)?;
        let instance = self.spawn(workspace, &setup)?;
        Ok(self.session(job, instance.into(), setup))
    }

    /// Says why not, if a run could alter a fork server here, or could not be told from it.
    pub fn check_forking(&self) -> Result<()> {
        ensure!(
            self.layers.seccomp && self.layers.level() >= Level::Kernel,
            "it takes seccomp, with Landlock or bubblewrap, to protect a warm one"
        );
        ensure!(
            self.layers.user || !rustix::process::geteuid().is_root(),
            "a program that runs as root could alter a warm one"
        );
        ensure!(self.detection != Detection::Portable, "/proc does not list a process's children");
        Ok(())
    }

    /// Forks a Python job from one of the owner's servers, which is started if none is idle.
    pub fn fork(
        &self,
        job: &Job,
        pool: &Arc<Pool>,
        owner: Owner,
        visibility: Visibility,
    ) -> Result<Session> {
        let key = Key { owner, visibility, hash_seed: job.hash_seed, limits: job.limits.clone() };
        if let Some(mut server) = pool.take(&key) {
            let setup = self.set_up(job, &server.workspace)?;
            server.user.map(|user| server.workspace.hand_to(user)).transpose()?;
            server.process.fork()?;
            return Ok(self.session(job, server, setup));
        }
        let workspace = Workspace::create(&self.scratch_parent)?;
        let mut setup = self.set_up(job, &workspace)?;
        interpreter::make_server(&mut setup.plan);
        let server = self.spawn(workspace, &setup).and_then(|mut server| {
            let id = platform::only_child(server.tree.launcher);
            server.tree.server = Some(id.context("cannot find the fork server")?);
            server.process.fork().map(|()| server)
        });
        let server = server.inspect_err(|_| pool.give_up())?;
        Ok(self.session(job, pool.adopt(key, server), setup))
    }

    fn set_up(&self, job: &Job, workspace: &Workspace) -> Result<Setup> {
        workspace.fill(job.folder, job.fixtures)?;
        let disk_used = workspace.size(u64::MAX);
        let mut plan = self.plan(job, workspace);
        let mut request_bytes = 0;
        let mut mounted_fixtures = Vec::new();
        match &job.work {
            Work::Python(python, orders) => {
                request_bytes = python.plan_run(&mut plan, orders, &workspace.fixture_folder())?;
            }
            Work::Trial(python) => python.plan_trial(&mut plan),
            Work::Command { command, python, pin } => {
                commands::plan_command(&mut plan, command, job.folder)?;
                pin.iter().try_for_each(|pin| pin.plan_run(&mut plan))?;
                if plan.has_private_tmp {
                    std::fs::create_dir(plan.private_tmp())
                        .context("cannot make a private /tmp")?;
                }
                python.map(|python| python.put_on_the_path(&mut plan)).transpose()?;
                for fixture in job.fixtures.iter().filter(|fixture| fixture.is_absolute()) {
                    mounted_fixtures
                        .push((workspace.place_of(fixture), fixture.path.clone().into()));
                }
            }
        }
        Ok(Setup { plan, mounted_fixtures, disk_used, request_bytes })
    }

    fn spawn(&self, workspace: Workspace, setup: &Setup) -> Result<Instance> {
        let mut plan = setup.plan.clone();
        let terminal = Terminal::open().context("cannot open a pseudo-terminal")?;
        let mut command = match self.bubblewrap.as_deref().filter(|_| self.layers.bubblewrap) {
            Some(bubblewrap) => {
                platform::bubblewrap(bubblewrap, &self.launcher, &plan, &setup.mounted_fixtures)
            }
            None => Command::new(&self.launcher),
        };
        command.arg(launcher::ARGUMENT);
        let process = Process::spawn(command, &terminal)?;
        let tree = Tree::under(process.id);
        let mut instance = Instance { process, terminal, workspace, user: None, tree };
        if self.layers.user {
            instance.choose_user()?;
        }
        plan.user = instance.user;
        plan.readable.extend(setup.mounted_fixtures.iter().map(|(_, shown)| shown.clone()));
        instance.process.begin(&plan)?;
        if self.layers.bubblewrap {
            instance.tree.launcher = platform::only_child(tree.launcher).unwrap_or(tree.launcher);
        }
        Ok(instance)
    }

    fn session(&self, job: &Job, instance: Lease, mut setup: Setup) -> Session {
        setup.plan.user = instance.user;
        Session {
            watch: Watch::new(self.detection, instance.tree, &setup.plan, setup.disk_used),
            output: Output::new(job.limits.output_kb),
            events: Events::new(
                job.fixtures.iter().map(|fixture| fixture.path.clone()),
                setup.request_bytes,
            ),
            handover: match &job.work {
                Work::Command { command, .. } if is_in_submission(&command[0]) => Handover::Launch,
                Work::Command { .. } => Handover::Start,
                Work::Python(..) | Work::Trial(_) => Handover::RunnerReady,
            },
            source_folder: None,
            import_path: match job.work {
                Work::Python(python, _) if self.layers.user => python.import_path.clone(),
                _ => Vec::new(),
            },
            may_have_keeper: false,
            stop: None,
            instance,
        }
    }

    fn plan(&self, job: &Job, workspace: &Workspace) -> Plan {
        let home = workspace.root().to_string_lossy();
        let hash_seed = (job.hash_seed as u32 ^ (job.hash_seed >> 32) as u32).to_string();
        let environment = [
            ("PATH", SEARCH_PATH),
            ("HOME", &home),
            ("TMPDIR", &home),
            ("USER", "student"),
            ("LANG", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
            ("TERM", "xterm"),
            ("TZ", "UTC0"),
            ("PYTHONHASHSEED", &hash_seed),
            ("PYTHONUTF8", "1"),
            // Without this, numpy would start a thread for each core, and pass the limits on a large machine.
            ("OMP_NUM_THREADS", "1"),
        ];
        // This is above the run's own limit, so that the watch, which is the same under all layers, decides.
        let ceiling = job.limits.processes.saturating_mul(2);
        Plan {
            command: Vec::new(),
            environment: environment.map(|(name, value)| (name.into(), value.into())).into(),
            working_folder: workspace.working_folder(),
            writable: workspace.root().into(),
            readable: SYSTEM_FOLDERS
                .iter()
                .map(PathBuf::from)
                .filter(|path| path.exists())
                .collect(),
            open_folders: Vec::new(),
            sends_events: false,
            is_server: false,
            reserves_memory: false,
            has_private_tmp: false,
            user: None,
            layers: self.layers,
            portable: self.portable,
            limits: job.limits.clone(),
            user_processes: match self.layers.user {
                true => Some(ceiling),
                // The count may be shared with everything else that this user runs.
                false => platform::threads_on_machine()
                    .map(|threads| threads + ceiling.saturating_mul(8)),
            },
        }
    }
}
