//! What holds under every set of layers.

use std::fs::{self, File};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::world::{LINGER, Report, World, after_shell, wait_until};

crate::needs::guards! {
    a_program_finds_its_fixture_and_inherits_nothing_from_the_grader,
    each_run_gets_a_fresh_folder_and_the_submission_is_unchanged,
    children_end_with_their_run,
    locked_and_very_deep_folders_are_removed,
    memory_is_bounded_for_one_process_and_for_shared_mappings,
    memory_that_children_share_counts_once_and_their_own_adds_up,
    disk_is_bounded_for_one_file_and_for_many,
    a_program_with_200_children_does_not_disturb_its_neighbours,
    a_flood_after_the_right_answer_fails_in_bounded_memory,
    many_runs_need_no_more_descriptors_than_a_few,
    an_interrupt_leaves_no_process_no_folder_and_no_mark,
    even_a_killed_grader_leaves_no_process,
}

fn is_portable() -> bool {
    std::env::var("GRADER_PORTABLE").is_ok_and(|value| value == "1")
}

fn a_program_finds_its_fixture_and_inherits_nothing_from_the_grader() {
    let world = World::new(
        "with open('/usr/local/doc/guard_words.txt') as words: assert words.read().strip() == 'cub'
assert os.getuid() != 0 and 'zebra' not in repr(os.environ)
import stat
for descriptor in range(3, 256):
    try: mode = os.fstat(descriptor).st_mode
    except OSError: continue
    assert descriptor == 3 and stat.S_ISFIFO(mode) or stat.S_ISDIR(mode), descriptor
print('¡fine! 🎉')",
    );
    world.set_cases(&["[exactly: '¡fine! 🎉']"]);
    let setup = "exec 7>report.txt 8<lab/cases.yaml; export TOKEN=zebra LANG=C LC_ALL=C; umask 077";
    world.grade(&mut after_shell(setup, &world.check())).assert_passes();
    assert!(!fs::exists("/usr/local/doc/guard_words.txt").unwrap());
}

fn each_run_gets_a_fresh_folder_and_the_submission_is_unchanged() {
    let world = World::new(
        "word = input()
for place in ('saved', os.environ['HOME'] + '/saved'):
    assert not os.path.exists(place)
    open(place, 'w').write(word)
os.remove('game.py')
print('fine')",
    );
    world.set_cases(&["[send: zebra, expect: fine]", "[send: okapi, expect: fine]"]);
    world.grade(world.check().args(["--jobs", "1"])).assert_passes();
    let files = fs::read_dir(world.path("submission")).unwrap();
    assert_eq!(files.map(|file| file.unwrap().file_name()).collect::<Vec<_>>(), ["game.py"]);
}

fn children_end_with_their_run() {
    // The portable path cannot follow a child into a session of its own.
    let detach = u8::from(!is_portable());
    for ending in ["exit()", "input()"] {
        let world =
            World::new(&format!("{LINGER}linger()\nlinger({detach})\nprint('fine')\n{ending}"));
        world.grade(&mut world.check()).assert_passes();
    }
}

fn locked_and_very_deep_folders_are_removed() {
    let world = World::new(
        "os.mkdir('locked', 0)
for _ in range(1500):
    os.mkdir('deep'); os.chdir('deep')",
    );
    assert_eq!(world.grade(&mut after_shell("ulimit -n 128", &world.check())).code, Some(1));
}

fn memory_is_bounded_for_one_process_and_for_shared_mappings() {
    let world = World::new("kept = b'x' * (200 << 20)\nprint('fine')");
    world.set_limits("memory_mb: 40");
    world.grade(&mut world.check()).assert_fails_with("MemoryError");
    world.set_program(
        "import mmap, signal
shared = mmap.mmap(-1, 120 << 20)
for _ in range(120): shared.write(b'x' * (1 << 20))
signal.pause()",
    );
    world.grade(&mut world.check()).assert_fails_with("too much memory");
}

fn memory_that_children_share_counts_once_and_their_own_adds_up() {
    let sharing = format!("{LINGER}kept = b'x' * (20 << 20)\nfor _ in range(8): linger()\n");
    // Only an audit ends this program, and it looks at the memory before it looks at the disk.
    let (then, reason) = match is_portable() {
        true => ("", "too much memory"),
        false => ("for name in 'abc': open(name, 'wb').truncate(30 << 20)", "written to disk"),
    };
    let world = World::new(&format!("{sharing}{then}\nsignal.pause()"));
    world.set_limits("memory_mb: 60");
    world.grade(&mut world.check()).assert_fails_with(reason);
    world.set_program(&format!(
        "{LINGER}for _ in range(8):
    kept = b'x' * (20 << 20)
    linger()
    del kept
signal.pause()"
    ));
    world.grade(&mut world.check()).assert_fails_with("too much memory");
}

fn disk_is_bounded_for_one_file_and_for_many() {
    let world = World::new("open('big', 'wb').truncate(100 << 20)\nprint('fine')");
    world.grade(&mut world.check()).assert_fails_with("too large");
    world.set_program(
        "import signal\nfor name in 'abc': open(name, 'wb').truncate(30 << 20)\nsignal.pause()",
    );
    world.grade(&mut world.check()).assert_fails_with("too much written to disk");
}

fn a_program_with_200_children_does_not_disturb_its_neighbours() {
    let world = World::new(&format!(
        "{LINGER}if input() == 'swarm':
    for _ in range(200): linger()
    signal.pause()
subprocess.run(['echo', 'fine'], check=True)"
    ));
    // Or the portable path, which counts shared memory for each child, may meet that limit first.
    world.set_limits("memory_mb: 4000");
    let lines = ["swarm", "1", "2", "3", "4", "5", "6", "7"];
    world.set_cases(&lines.map(|line| format!("[send: '{line}', expect: fine]")));
    let report = world.grade(world.check().args(["--jobs", "8"]));
    report.assert_fails_with("too many processes");
    assert_eq!(report.json()["score"], 7.0);
}

fn a_flood_after_the_right_answer_fails_in_bounded_memory() {
    let world = World::new("input()\nprint('fine')\nwhile True: print('é' * 5000)");
    let cases: Vec<_> = (0..4).map(|number| format!("[send: '{number}', expect: fine]")).collect();
    world.set_cases(&cases);
    let mut grader =
        world.check().stdout(File::create(world.path("report")).unwrap()).spawn().unwrap();
    let peak = peak_kilobytes(&mut grader);
    assert!((1..100_000).contains(&peak), "{peak} KB");
    let report = fs::read_to_string(world.path("report")).unwrap();
    assert!(report.len() < 1 << 20);
    assert_eq!(serde_json::from_str::<serde_json::Value>(&report).unwrap()["score"], 0.0);
}

fn peak_kilobytes(process: &mut Child) -> u64 {
    let mut peak = 0;
    while process.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", process.id())).unwrap();
        if let Some((_, rest)) = status.split_once("VmHWM:") {
            peak = rest.split_whitespace().next().unwrap().parse().unwrap();
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    peak
}

fn many_runs_need_no_more_descriptors_than_a_few() {
    let world = World::new("if int(input()) % 2: os.abort()\nprint('fine')\ninput()");
    let cases: Vec<_> = (0..60).map(|number| format!("[send: '{number}', expect: fine]")).collect();
    world.set_cases(&cases);
    let report = world.grade(&mut after_shell("ulimit -n 48", world.check().args(["--jobs", "2"])));
    assert_eq!(report.json()["score"], 30.0);
}

fn interrupt(signal: Signal) -> (World, Report) {
    let world = World::new(&format!("{LINGER}for _ in range(8): linger()\nsignal.pause()"));
    let grader = world.check().stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    wait_until("the program runs", || world.processes() >= 9);
    kill_process(Pid::from_child(&grader), signal).unwrap();
    let output = grader.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(signal.as_raw()));
    (world, output.into())
}

fn an_interrupt_leaves_no_process_no_folder_and_no_mark() {
    for signal in [Signal::INT, Signal::TERM] {
        let (world, report) = interrupt(signal);
        assert_eq!((world.processes(), world.scratch_folders()), (0, 0));
        assert_eq!(report.stdout, "");
    }
}

fn even_a_killed_grader_leaves_no_process() {
    let (world, _) = interrupt(Signal::KILL);
    wait_until("the run is gone", || world.processes() == 0);
}
