//! What the grader says and does when a layer is missing or broken.

use std::env;
use std::process::Command;

use crate::world::World;

crate::needs::guards! {
    a_bubblewrap_that_is_refused_costs_no_marks_and_doctor_says_why,
    a_bubblewrap_that_cannot_close_the_network_is_not_used,
    a_slow_start_is_no_failure: Bubblewrap,
    a_sandbox_that_breaks_after_the_probe_gives_no_mark: Bubblewrap,
    a_demand_that_cannot_be_met_exits_2,
    weak_protection_gives_one_warning_unless_it_was_accepted,
    a_python_that_does_not_work_is_a_setup_error,
}

/// Frees the command from the layers that `.ci/guards` forces.
fn unforced(mut command: Command) -> Command {
    command.env_remove("GRADER_LAYERS").env_remove("GRADER_PORTABLE");
    command
}

fn with_mock_bwrap(world: &World, script: &str, command: Command) -> Command {
    world.write("decoys/bwrap", &format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n"));
    let path = format!("{}:{}", world.path("decoys").display(), env::var("PATH").unwrap());
    let mut command = unforced(command);
    command.env("PATH", path);
    command
}

const REFUSED: &str = "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1";

fn a_bubblewrap_that_is_refused_costs_no_marks_and_doctor_says_why() {
    let world = World::new("print('fine')");
    let report = world.grade(&mut with_mock_bwrap(&world, REFUSED, world.check()));
    report.assert_passes();
    assert!(!report.json()["protection"].as_str().unwrap().contains("bubblewrap"));

    let doctor = world.grade(with_mock_bwrap(&world, REFUSED, world.grader()).arg("doctor"));
    doctor.assert_passes();
    assert!(doctor.stdout.contains("No bubblewrap: bwrap: setting up uid map: Permission denied"));
    assert!(doctor.stdout.contains("AppArmor"));
}

fn a_bubblewrap_that_cannot_close_the_network_is_not_used() {
    let world = World::new("print('fine')");
    let script = "case \"$*\" in *--unshare-net*) echo 'bwrap: loopback: Failed' >&2; exit 1;; esac; exec bwrap \"$@\"";
    let report = world.grade(&mut with_mock_bwrap(&world, script, world.check()));
    report.assert_passes();
    let protection = report.json()["protection"].to_string();
    assert!(!protection.contains("bubblewrap"));
    assert!(
        protection.contains("seccomp") && protection.contains("Landlock")
            || report.stderr.contains("network")
    );
}

fn a_slow_start_is_no_failure() {
    let world = World::new("print('fine')");
    let mut check = with_mock_bwrap(&world, "sleep 0.2; exec bwrap \"$@\"", world.check());
    world.grade(check.args(["--require-protection", "bubblewrap"])).assert_passes();
}

fn a_sandbox_that_breaks_after_the_probe_gives_no_mark() {
    let world = World::new("print('fine')");
    let once = world.path("decoys/once");
    let script = format!("mkdir '{}' 2>/dev/null && exec bwrap \"$@\"\n{REFUSED}", once.display());
    let mut check = with_mock_bwrap(&world, &script, world.check());
    let report = world.grade(check.args(["--require-protection", "bubblewrap"]));
    assert_eq!(report.code, Some(2));
    assert!((report.stdout + &report.stderr).contains("Permission denied"));
}

fn a_demand_that_cannot_be_met_exits_2() {
    let world = World::new("print('fine')");
    for flag in ["--require-protection", "--layers"] {
        let report =
            world.grade(with_mock_bwrap(&world, REFUSED, world.check()).args([flag, "bubblewrap"]));
        assert_eq!((report.code, report.stdout.as_str()), (Some(2), ""));
        assert!(report.stderr.contains("uid map: Permission denied"), "{}", report.stderr);
    }
}

fn weak_protection_gives_one_warning_unless_it_was_accepted() {
    let world = World::new("input()\nprint('fine')");
    world.set_cases(&["[send: a, expect: fine]", "[send: b, expect: fine]"]);
    for (flags, warnings) in
        [(&["--portable"][..], 1), (&["--portable", "--require-protection", "limits"], 0)]
    {
        let report = world.grade(unforced(world.check()).args(flags));
        report.assert_passes();
        assert_eq!(report.stderr.matches("weak protection").count(), warnings);
    }
}

fn a_python_that_does_not_work_is_a_setup_error() {
    let world = World::new("print('fine')");
    world.write(
        "decoys/broken",
        "#!/bin/sh\necho 'pyenv: version 3.99 is not installed' >&2; exit 1",
    );
    for (python, cause) in [
        ("decoys/missing", "cannot start decoys/missing"),
        ("decoys/broken", "3.99 is not installed"),
    ] {
        let report = world.grade(world.check().args(["--python", python]));
        assert_eq!(report.code, Some(2));
        assert!(
            report.stderr.contains(cause) && report.stderr.contains("--python"),
            "{}",
            report.stderr
        );
    }
}
