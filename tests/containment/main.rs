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
    let mut trials: Vec<_> = modules.iter().flat_map(|trials| trials()).collect();
    // The harness takes one filter, and `cargo test` takes several, such as `limits:: probe::`.
    let (mut options, mut filters) = (Vec::<String>::new(), Vec::new());
    for word in std::env::args() {
        let is_filter = word.ends_with("::") && options.last().is_some_and(|last| last != "--skip");
        if is_filter { filters.push(word) } else { options.push(word) }
    }
    trials.retain(|trial| filters.is_empty() || filters.iter().any(|it| trial.name().contains(it)));
    libtest_mimic::run(&libtest_mimic::Arguments::from_iter(options), trials).exit_code()
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The guard tests need Linux, so none was run.");
}
