//! What a warm interpreter adds to the risks: runs that follow each other in one sandbox.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::Value;

use crate::kernel_layers::{attempting, confined};
use crate::world::{LINGER, World};

crate::needs::guards! {
    runs_share_a_server_unless_cold_starts_are_asked_for: KernelLayer,
    two_submissions_never_share_a_server: KernelLayer,
    nothing_of_a_hidden_case_reaches_a_visible_one: KernelLayer,
    the_solution_never_shares_a_server_with_a_students_edited_copies: KernelLayer,
    nothing_that_a_run_changes_reaches_the_next: KernelLayer,
    a_run_cannot_alter_its_server: KernelLayer,
    a_run_that_leaves_a_process_takes_its_server_with_it: KernelLayer,
    time_that_earlier_runs_took_is_not_held_against_a_later_one: KernelLayer,
    a_students_module_wins_over_one_that_the_server_has_loaded: KernelLayer,
    a_server_that_cannot_start_costs_no_marks: KernelLayer + SystemPython,
    reports_equal_those_of_cold_starts: KernelLayer,
}

/// Prints a name for the process that the run was forked from, which no other process has had.
const PARENT: &str = "print(os.getppid(), os.stat(os.environ['HOME']).st_ino, \
                      os.environ['HOME'].encode().hex())\n";

/// Types each line into a run of its own, one after another, and gives what each run printed.
fn replies(world: &World, lines: &[&str], flags: &[&str]) -> Vec<String> {
    let cases: Vec<_> =
        lines.iter().map(|line| format!("[send: '{line}', expect: never printed]")).collect();
    world.set_cases(&cases);
    let report = world.grade(confined(world).args(["--jobs", "1"]).args(flags));
    assert_eq!(report.code, Some(1), "{}{}", report.stdout, report.stderr);
    let printed = |case: &Value| {
        let turns = case["transcript"].as_array().unwrap().iter();
        turns.map(|turn| turn["printed"].as_str().unwrap()).collect()
    };
    report.json()["cases"].as_array().unwrap().iter().map(printed).collect()
}

fn distinct(replies: &[String]) -> usize {
    replies.iter().collect::<BTreeSet<_>>().len()
}

fn runs_share_a_server_unless_cold_starts_are_asked_for() {
    let world = World::new(&format!("{PARENT}input()\ninput()"));
    assert_eq!(distinct(&replies(&world, &["a", "b", "c"], &[])), 1);
    assert_eq!(distinct(&replies(&world, &["a", "b", "c"], &["--cold-starts"])), 3);
    let doctor = world.grade(world.grader().arg("doctor"));
    assert!(doctor.stdout.contains("forked from a warm interpreter"), "{}", doctor.stdout);
}

fn two_submissions_never_share_a_server() {
    let world = World::new("");
    world.set_cases(&["[expect: never printed]"]);
    std::fs::create_dir(world.path("class")).unwrap();
    for name in ["ada", "bea"] {
        std::fs::create_dir(world.path(&format!("class/{name}"))).unwrap();
        let source =
            format!("# {name}\nimport os\nprint('home', os.environ['HOME'].encode().hex())");
        world.write(&format!("class/{name}/game.py"), &source);
    }
    let class = ["class", "class", "--lab", "./lab", "--out", "marks", "--jobs", "1"];
    world.grade(world.grader().args(class));
    let files = walkdir::WalkDir::new(world.path("marks")).into_iter().flatten();
    let text: String = files.flat_map(|file| std::fs::read_to_string(file.path())).collect();
    let homes = regex::Regex::new("home [0-9a-f]{20,}").unwrap();
    assert_eq!(homes.find_iter(&text).map(|home| home.as_str()).collect::<BTreeSet<_>>().len(), 2);
}

fn nothing_of_a_hidden_case_reaches_a_visible_one() {
    let world = World::new(&format!(
        "if input() == 'secret': open('/dev/urandom'), open('GAME.py')\n{PARENT}\
         import time; print(time.clock_gettime_ns(time.CLOCK_MONOTONIC))"
    ));
    let case = |id: &str, visibility: &str| {
        let steps = format!("[send: {id}, expect: never printed]");
        format!(
            "- {{id: {id}, name: A case, points: 1, visibility: {visibility}, steps: {steps}}}\n"
        )
    };
    let cases = [case("secret", "hidden"), case("open", "visible")].concat();
    world.write("lab/cases.yaml", &format!("format: 1\ncases:\n{cases}"));
    let report = world.grade(confined(&world).args(["--jobs", "1", "--show-hidden"])).json();
    let [hidden, visible] = [0, 1].map(|case| {
        let printed = report["cases"][case]["transcript"][1]["printed"].as_str().unwrap();
        let (server, time) = printed.trim().split_once('\n').unwrap();
        (server, time.parse::<u64>().unwrap())
    });
    assert_ne!(hidden.0, visible.0);
    assert!(visible.1 < hidden.1, "the hidden case was played first");
    assert_eq!(report["notes"], serde_json::json!([]));
}

fn the_solution_never_shares_a_server_with_a_students_edited_copies() {
    // The two are the same program, and each server has a home of its own.
    let world = World::new("def home():\n    return os.environ['HOME'].encode().hex()");
    let source = std::fs::read_to_string(world.path("submission/game.py")).unwrap();
    std::fs::create_dir(world.path("lab/right")).unwrap();
    world.write("lab/right/game.py", &source);
    let lab = std::fs::read_to_string(world.path("lab/lab.yaml")).unwrap();
    world.write("lab/lab.yaml", &format!("{lab}solution: {{folder: right}}\n"));
    world.set_cases(&["[call: {function: home, with: [[]]}]"]);
    let explain = ["explain", "submission", "--lab", "./lab", "--format", "json", "--jobs", "1"];
    let report = world.grade(world.grader().args(explain));
    assert_eq!((report.code, &report.json()["fixes"]), (Some(1), &serde_json::json!([])));
}

fn nothing_that_a_run_changes_reaches_the_next() {
    let world = World::new(&format!(
        "{PARENT}import builtins, fcntl, math, random, resource, signal, termios
HOME = os.environ['HOME']
def look():
    files = [os.stat(file) for file in (0, 3, HOME)]
    print([(file.st_mode, file.st_atime > 9, file.st_mtime > 9) for file in files])
    print([fcntl.fcntl(file, fcntl.F_GETFL) for file in (0, 3)], fcntl.fcntl(3, 1032))
    print(termios.tcgetattr(0), os.get_terminal_size(), os.tcgetpgrp(0) == os.getpgrp())
    print(sorted(os.listdir(HOME)), os.listdir('.'), os.listxattr(HOME), os.nice(0))
    print(math.pi, hasattr(builtins, 'zebra'), random.random(), 'ZEBRA' in os.environ)
    print(resource.getrlimit(resource.RLIMIT_NOFILE), os.umask(0o22), object(), [id([]), id(10**9)])
    fcntl.flock(os.open('/dev/tty', os.O_RDWR), fcntl.LOCK_EX | fcntl.LOCK_NB)
def meddle():
    math.pi = builtins.zebra = os.environ['ZEBRA'] = 'zebra'
    resource.setrlimit(resource.RLIMIT_NOFILE, (99, 99))
    os.umask(0o77)
    open('zebra', 'w'), os.mkdir(HOME + '/zebra'), os.symlink('/usr', HOME + '/link')
    modes = termios.tcgetattr(0)
    modes[3] |= termios.ECHO
    modes[6][:5] = [bytes([letter]) for letter in b'zebra']
    termios.tcsetattr(0, termios.TCSANOW, modes)
    fcntl.ioctl(0, termios.TIOCSWINSZ, b'zebra!!!')
    fcntl.ioctl(0, termios.TIOCEXCL)
    fcntl.fcntl(3, 1031, 4096)
    os.write(3, b'half a line')
    for change in ('os.setxattr(HOME, \"user.zebra\", b\"\")', 'os.setpriority(os.PRIO_PGRP, os.getppid(), 5)'):
        try: exec(change)
        except OSError: pass
    for file in (0, 3, HOME):
        os.utime(file, (1, 1)), os.chmod(file, 0o717)
    for file in (0, 3):
        fcntl.fcntl(file, fcntl.F_SETFL, os.O_NONBLOCK | os.O_APPEND)
    sys.stdout.flush()
    termios.tcflow(0, termios.TCOOFF)
    os._exit(200)
look()
if os.read(0, 1) == b'm': meddle()
os.read(0, 99), input()"
    ));
    let seen = replies(&world, &["a", "meddle, leaving this unread", "b", "c"], &[]);
    assert!(seen[0].contains("object object at"), "{}", seen[0]);
    assert_eq!(distinct(&seen), 1, "{seen:#?}");
}

fn a_run_cannot_alter_its_server() {
    let attempts = [
        "os.kill(SERVER, signal.SIGSTOP)",
        "os.killpg(SERVER, signal.SIGKILL)",
        // Signal 0 is never delivered, so this is harmless even if it is allowed.
        "os.kill(-1, 0)",
        "fcntl.fcntl(0, fcntl.F_SETOWN, SERVER)",
        "resource.prlimit(SERVER, resource.RLIMIT_NOFILE, (9, 9))",
        "os.sched_setaffinity(SERVER, {0})",
        "open(f'/proc/{SERVER}/mem', 'r+b')",
        "open(f'/proc/{SERVER}/oom_score_adj', 'w')",
        "os.readlink(f'/proc/{SERVER}/fd/0')",
    ];
    let imports = "import fcntl, resource, signal\nSERVER = os.getppid()\n";
    let world = World::new(&format!(
        "{imports}{}\n{PARENT}if input() == 'a': os.killpg(0, signal.SIGKILL)\ninput()",
        attempting(&attempts, "refused")
    ));
    let seen = replies(&world, &["a", "b"], &[]);
    assert!(seen[0].starts_with("fine"), "{}", seen[0]);
    assert_eq!(seen[0], seen[1]);
}

fn a_run_that_leaves_a_process_takes_its_server_with_it() {
    let world = World::new(&format!(
        "{LINGER}{PARENT}line = input()
if line == 'leave': linger(detach=True)
if line == 'wait for it': subprocess.run('true')
input()"
    ));
    let seen = replies(&world, &["wait for it", "leave", "b"], &[]);
    assert_eq!(seen[0], seen[1]);
    assert_ne!(seen[1], seen[2]);
}

fn time_that_earlier_runs_took_is_not_held_against_a_later_one() {
    let world = World::new("input()\nwhile sum(os.times()[:2]) < 0.2: pass\nprint('fine')");
    world.set_limits("cpu_seconds: 0.4");
    world.set_cases(&["a", "b", "c", "d"].map(|line| format!("[send: {line}, expect: fine]")));
    world.grade(confined(&world).args(["--jobs", "1"])).assert_passes();
}

fn a_students_module_wins_over_one_that_the_server_has_loaded() {
    let world = World::new("import bisect\nprint(bisect.WORD)");
    world.write("submission/bisect.py", "WORD = 'fine'");
    world.grade(&mut confined(&world)).assert_passes();
}

fn a_server_that_cannot_start_costs_no_marks() {
    // This interpreter is the real one, but for refusing to be a server.
    let world = World::new("input()\nprint('fine')");
    world.set_cases(&["[send: a, expect: fine]", "[send: b, expect: fine]"]);
    let script = "#!/bin/sh
case \"$*\" in
*startup.server*) exit 1 ;;
-E*) exec /usr/bin/python3 -E -c \"import sys; sys._base_executable = '$0'; $3\" \"$4\" \"$5\" ;;
esac
exec /usr/bin/python3 \"$@\"";
    world.write("decoys/python", script);
    let python = world.path("decoys/python");
    world.grade(confined(&world).arg("--python").arg(&python)).assert_passes();
    let doctor = world.grade(world.grader().args(["doctor", "--python"]).arg(&python));
    assert!(doctor.stdout.contains("the fork server did not start"), "{}", doctor.stdout);
}

/// `.ci/guards` compares a TextTwist program's reports, under every set of layers.
fn reports_equal_those_of_cold_starts() {
    let world = World::new("");
    let submissions = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/submissions");
    let report = |flags: &[&str]| {
        let mut check = world.grader();
        check.arg("check").arg(submissions.join("scrabble/handout-sample"));
        let mut report = world.grade(check.args(["--format", "json"]).args(flags)).json();
        report["timing"].take();
        report
    };
    assert_eq!(report(&[]), report(&["--cold-starts"]));
}
