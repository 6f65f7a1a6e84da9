//! Finds the strongest set of layers under which Python really runs here.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rustix::fs::Access;

use super::interpreter::{self, Python};
use super::layers::{Layer, Layers, Level};
use super::observation::Detection;
use super::sandbox::{Job, Sandbox, Work};
use super::{Limits, machine_faults, platform};
use engine::scratch;
use engine::transcript::Stop;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The interpreter, if not `python3` from the PATH.
    pub python: Option<PathBuf>,
    /// Fail unless protection is at least this strong.
    pub require: Option<Level>,
    /// Use exactly these layers, or fail. If empty, use all that work.
    pub layers: Vec<Layer>,
    /// Use nothing that only Linux has.
    pub portable: bool,
    /// Start a new interpreter in a new sandbox for every run, and fork none.
    pub cold: bool,
}

/// A layer that was tried and is not in force.
#[derive(Clone, Debug)]
pub struct MissingLayer {
    pub layer: &'static str,
    pub reason: String,
}

pub struct Capabilities {
    pub python: Python,
    pub sandbox: Sandbox,
    pub missing_layers: Vec<MissingLayer>,
}

pub fn probe(options: &Options) -> Result<Capabilities> {
    let is_root = rustix::process::geteuid().is_root();
    let scratch_parent = scratch_parent(is_root)?;
    let mut python =
        Python::find(options.python.as_deref().unwrap_or("python3".as_ref()), &scratch_parent)?;
    let mut sandbox = Sandbox {
        layers: Layers::default(),
        detection: if options.portable { Detection::Portable } else { platform::best_detection() },
        portable: options.portable,
        launcher: own_program()?,
        bubblewrap: find_program("bwrap", &std::env::var_os("PATH").unwrap_or_default()),
        scratch_parent,
    };
    let wanted = wanted_layers(options, is_root)?;
    let mut missing_layers = Vec::new();
    // Nearly always the first trial settles it.
    if try_layers(&mut sandbox, wanted, &python).is_err() {
        missing_layers = add_layers_one_by_one(&mut sandbox, wanted, &python)?;
    }

    python.finish_compiling();

    let reasons: String = missing_layers
        .iter()
        .map(|missing| format!("\n  {}: {}", missing.layer, missing.reason))
        .collect();
    let has = sandbox.layers;
    ensure!(
        options.layers.is_empty()
            || (has.landlock, has.bubblewrap) == (wanted.landlock, wanted.bubblewrap),
        "the layers named by --layers do not all work here{reasons}"
    );
    ensure!(
        options.require.is_none_or(|level| has.level() >= level),
        "the protection here ({}) is weaker than --require-protection asks; see `grader doctor`{reasons}",
        has.describe()
    );
    Ok(Capabilities { python, sandbox, missing_layers })
}

fn wanted_layers(options: &Options, is_root: bool) -> Result<Layers> {
    let wants =
        |layer| options.layers.contains(&layer) || (options.layers.is_empty() && !options.portable);
    let (landlock, bubblewrap) = (wants(Layer::Landlock), wants(Layer::Bubblewrap));
    if options.portable && (landlock || bubblewrap) {
        bail!("--portable cannot be used with the landlock or bubblewrap layer");
    }
    Ok(Layers { user: is_root, seccomp: landlock || bubblewrap, landlock, bubblewrap })
}

/// Keeps each wanted layer that works with those before it, and says why the others do not.
fn add_layers_one_by_one(
    sandbox: &mut Sandbox,
    wanted: Layers,
    python: &Python,
) -> Result<Vec<MissingLayer>> {
    type Switch = fn(&mut Layers) -> &mut bool;
    let switches: [(&str, Switch); 4] = [
        ("seccomp", |layers| &mut layers.seccomp),
        ("Landlock", |layers| &mut layers.landlock),
        ("bubblewrap", |layers| &mut layers.bubblewrap),
        ("unprivileged user", |layers| &mut layers.user),
    ];
    let mut missing_layers = Vec::new();
    for (layer, switch) in switches {
        let mut candidate = sandbox.layers;
        *switch(&mut candidate) = true;
        if *switch(&mut { wanted })
            && let Err(error) = try_layers(sandbox, candidate, python)
        {
            missing_layers.push(MissingLayer { layer, reason: format!("{error:#}") });
        }
    }
    if sandbox.layers == Layers::default() {
        try_layers(sandbox, Layers::default(), python)
            .context("cannot run Python on this machine")?;
    }
    Ok(missing_layers)
}

/// Switches `sandbox` to these layers if a trial run works under them.
fn try_layers(sandbox: &mut Sandbox, layers: Layers, python: &Python) -> Result<()> {
    ensure!(
        cfg!(target_os = "linux") || layers == Layers { user: layers.user, ..Layers::default() },
        "needs Linux"
    );
    ensure!(!layers.bubblewrap || sandbox.bubblewrap.is_some(), "bwrap is not installed");
    ensure!(!layers.landlock || layers.seccomp, "needs seccomp to close the network");
    let mut candidate = Sandbox { layers, ..sandbox.clone() };
    let mut session = candidate.start(&Job {
        folder: None,
        work: Work::Trial(python),
        fixtures: &[],
        hash_seed: 0,
        limits: &Limits::default(),
    })?;
    let stop = session.read()?.stop;
    ensure!(stop == Stop::Waiting, "Python did not start: {stop:?}");
    if candidate.detection == Detection::SystemCalls && !session.watch.can_see_system_calls() {
        candidate.detection = Detection::ProcessStates;
    }
    *sandbox = candidate;
    Ok(())
}

/// Takes the first place where programs can run and, when we are root, that every user can reach.
fn scratch_parent(is_root: bool) -> Result<PathBuf> {
    let [usual, others @ ..] = scratch::parents();
    let usual = usual.canonicalize().with_context(|| {
        format!("cannot use {} for scratch folders; set TMPDIR", usual.display())
    })?;
    let is_writable = |folder: &PathBuf| rustix::fs::access(folder, Access::WRITE_OK).is_ok();
    let others = others.iter().flat_map(|folder| folder.canonicalize()).filter(is_writable);
    let mut places: Vec<_> = std::iter::once(usual.clone()).chain(others).collect();
    places.retain(|folder| !is_root || interpreter::is_public(folder));
    let best = places.iter().find(|folder| machine_faults::check_programs_can_run(folder).is_ok());
    Ok(best.or(places.first()).cloned().unwrap_or(usual))
}

fn own_program() -> Result<PathBuf> {
    let program = std::env::current_exe().context("cannot find the grader's own program")?;
    program.canonicalize().with_context(|| format!("cannot find {}", program.display()))
}

pub fn find_program(name: &str, search_path: &std::ffi::OsStr) -> Option<PathBuf> {
    let is_program = |path: &Path| {
        path.metadata().is_ok_and(|about| about.is_file() && about.mode() & 0o111 != 0)
    };
    std::env::split_paths(search_path)
        .map(|folder| folder.join(name))
        .find(|path| path.is_absolute() && is_program(path))
}
