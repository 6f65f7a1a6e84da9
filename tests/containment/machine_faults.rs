//! A right program on a machine that is set up badly gets its marks, or an error, and never a zero.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::needs::own_mounts;
use crate::world::{World, after_shell, through};

crate::needs::guards! {
    a_noexec_temporary_folder_is_avoided_or_named: Mounts,
    a_disk_that_fills_during_a_run_or_a_build_gives_no_mark: Mounts,
    a_library_that_the_runs_user_cannot_read_gives_no_mark,
    a_python_whose_prefix_is_spelt_another_way_keeps_its_standard_library,
    a_command_gets_the_chosen_python_with_its_packages,
    a_labs_packages_are_checked_before_grading,
    a_java_with_no_runtime_behind_it_gives_no_mark,
    a_sanitizer_that_cannot_reserve_its_memory_gives_no_mark,
}

/// The command, after these mounts have been made where no other process sees them.
fn after_mounting(mounts: &str, command: &Command) -> Command {
    through(own_mounts(), &after_shell(&format!("set -e; {mounts}"), command))
}

fn doctor(world: &World) -> Command {
    let mut doctor = world.grader();
    doctor.arg("doctor");
    doctor
}

fn a_noexec_temporary_folder_is_avoided_or_named() {
    let world = World::new("");
    world.set_commands("[cp, game.sh, game]", "[./game]", "echo fine");
    let scratch = "mount -t tmpfs -o noexec none scratch";
    world.grade(&mut after_mounting(scratch, &world.check())).assert_passes();

    // The grader itself may lie under /tmp, so it first gets a mount of its own.
    let everywhere = format!(
        "{scratch}; mount --bind \"$1\" \"$1\"
        for folder in /tmp /var/tmp; do
            mount --rbind $folder $folder; mount -o remount,bind,noexec $folder
        done"
    );
    for run in ["[./game]", "[sh, -c, ./game]"] {
        world.set_commands("[cp, game.sh, game]", run, "echo fine");
        world.grade(&mut after_mounting(&everywhere, &world.check())).assert_is_error("noexec");
    }
    assert!(
        world.grade(&mut after_mounting(&everywhere, &doctor(&world))).stdout.contains("noexec")
    );
    world.set_commands("[cp, game.sh, game]", "[sh, game]", "echo fine");
    world.grade(&mut after_mounting(&everywhere, &world.check())).assert_passes();
}

fn a_disk_that_fills_during_a_run_or_a_build_gives_no_mark() {
    let world = World::new("");
    let small = "mount -t tmpfs -o size=4m none scratch";
    let check = || world.grade(&mut after_mounting(small, &world.check()));
    world.set_program("open('saved', 'w').write('x' * 1000)\nprint('fine')");
    check().assert_passes();
    world.set_program("1 / 0");
    check().assert_fails_with("ZeroDivisionError");
    for program in [
        "import tempfile\nwith tempfile.TemporaryFile() as file: file.write(bytes(9 << 20))",
        "try: open('saved', 'wb').write(bytes(9 << 20))\nexcept OSError: exit('I cannot save.')",
    ] {
        world.set_program(&format!("{program}\nprint('fine')"));
        check().assert_is_error("is full");
    }
    // As a compiler does, this build removes what it could not finish.
    let build = "head -c 9000000 /dev/zero >game.o || { rm game.o; exit 1; }";
    world.set_commands("[sh, game.sh]", "[echo, fine]", build);
    check().assert_is_error("is full");
    assert!(world.grade(&mut after_mounting(small, &doctor(&world))).stdout.contains("MB free"));
}

/// Makes a virtual environment with a module and a package in it, and gives its site folder.
fn make_venv(world: &World) -> String {
    let make = "import os, sys, sysconfig, venv
venv.create(sys.argv[1], symlinks=True)
site = sysconfig.get_path('purelib', 'posix_prefix', {'base': sys.argv[1]})
os.mkdir(site + '/package')
for file in ('module.py', 'package/__init__.py'): open(f'{site}/{file}', 'w').write('WORD = \"fine\"')
print(end=site)";
    let python = std::env::var_os("GRADER_PYTHON").unwrap_or("python3".into());
    let made = Command::new(python).args(["-c", make]).arg(world.path("decoys/venv")).output();
    String::from_utf8(made.unwrap().stdout).unwrap()
}

fn a_library_that_the_runs_user_cannot_read_gives_no_mark() {
    let world = World::new("import module, package\nprint(module.WORD and package.WORD)");
    let site = make_venv(&world);
    let with_venv =
        |mut command: Command| world.grade(command.args(["--python", "decoys/venv/bin/python"]));
    for (name, closed, open) in
        [("", 0o700, 0o755), ("module.py", 0o600, 0o644), ("package", 0o700, 0o755)]
    {
        let set_mode =
            |mode| fs::set_permissions(format!("{site}/{name}"), Permissions::from_mode(mode));
        set_mode(closed).unwrap();
        // An ordinary user's runs have that same user, who can still read all of it.
        if rustix::process::geteuid().is_root() {
            with_venv(world.check()).assert_is_error("chmod -R a+rX");
            assert!(with_venv(doctor(&world)).stdout.contains("chmod -R a+rX"));
        } else {
            with_venv(world.check()).assert_passes();
        }
        set_mode(open).unwrap();
    }
    with_venv(world.check()).assert_passes();
    fs::set_permissions(format!("{site}/package"), Permissions::from_mode(0o700)).unwrap();
    world.set_program("import never_installed");
    with_venv(world.check()).assert_fails_with("never_installed");
}

fn a_python_whose_prefix_is_spelt_another_way_keeps_its_standard_library() {
    let world = World::new("import random\nprint('fine')");
    let site = make_venv(&world);
    // Python 3.8 to 3.10 keep any `..` of the command, and Homebrew's leads through a link.
    let link = world.path("decoys/opt");
    for prefix in [
        "sys.base_prefix + '/lib/..'".to_owned(),
        format!("os.symlink(sys.base_prefix, {link:?}) or {link:?}"),
    ] {
        let once = format!("os.path.exists({link:?}) and {link:?} or {prefix}");
        fs::write(format!("{site}/move.pth"), format!("import os, sys; sys.base_prefix = {once}"))
            .unwrap();
        world.grade(world.check().args(["--python", "decoys/venv/bin/python"])).assert_passes();
    }
}

fn a_command_gets_the_chosen_python_with_its_packages() {
    let world = World::new("");
    make_venv(&world);
    world
        .write("submission/game.py", "#!/usr/bin/env python3\nimport package\nprint(package.WORD)");
    for run in ["[python3, game.py]", "[sh, -c, 'exec python game.py']", "[./game.py]"] {
        world.set_commands("[]", run, "");
        world.grade(world.check().args(["--python", "decoys/venv/bin/python"])).assert_passes();
    }
}

fn a_labs_packages_are_checked_before_grading() {
    let world = World::new("import package\nprint(package.WORD)");
    let about = format!("{}/two_words-2.0.dist-info", make_venv(&world));
    fs::create_dir(&about).unwrap();
    fs::write(format!("{about}/METADATA"), "Name: two-words\nVersion: 2.0\n").unwrap();
    let lab = fs::read_to_string(world.path("lab/lab.yaml")).unwrap();
    let needing = |packages: &str| {
        world.write("lab/lab.yaml", &format!("{lab}packages: [{packages}]\n"));
        world.grade(world.check().args(["--python", "decoys/venv/bin/python"]))
    };
    needing("two-words, two_words==2.0.0").assert_passes();
    needing("two-words, two-words==3, absent").assert_is_error("pip install two-words==3 absent`");
    needing("--index-url").assert_is_error("as pip names it");
}

fn a_java_with_no_runtime_behind_it_gives_no_mark() {
    let world = World::new("");
    // As on macOS, the program is there and the runtime is not.
    std::os::unix::fs::symlink("/bin/false", world.path("decoys/java")).unwrap();
    world.set_commands("[]", &format!("[{}, Game]", world.path("decoys/java").display()), "");
    let mut check = world.check();
    let report = world.grade(check.env("GRADER_LAYERS", "limits"));
    report.assert_is_error("java`, which does not start here");
}

fn a_sanitizer_that_cannot_reserve_its_memory_gives_no_mark() {
    let world = World::new("");
    world.set_commands("[]", "[sh, game.sh]", "echo fine");
    world.write("submission/game", "\x7fELF __asan_init");
    let mut limited = after_shell("ulimit -v 8000000", &world.check());
    world.grade(&mut limited).assert_is_error("sanitizer cannot work here");
}
