//! Guard tests: unruly submissions, graded through the command line.
//!
//! They touch only decoy files, processes and loopback listeners that the test itself makes, and
//! every runaway is bounded. `.ci/guards` repeats them under each set of layers.
//!
//! Each test runs if this machine has what it needs. `--include-ignored` runs it regardless.

#[cfg(target_os = "linux")]
mod fork_server;
#[cfg(target_os = "linux")]
mod kernel_layers;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod machine_faults;
#[cfg(target_os = "linux")]
mod needs;
#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod world;

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    let modules = [
        fork_server::trials,
        kernel_layers::trials,
        limits::trials,
        machine_faults::trials,
        probe::trials,
    ];
    let trials = modules.iter().flat_map(|trials| trials()).collect();
    libtest_mimic::run(&libtest_mimic::Arguments::from_args(), trials).exit_code()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The guard tests need Linux, so none was run.");
}
