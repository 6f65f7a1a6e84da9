use super::*;
use engine::transcript::{ErrorSite, Exception};

const WORDS: &str = "/usr/local/doc/grader-test/words.txt";

#[test]
fn a_fixture_is_found_however_it_is_opened() {
    let game = Sample::python(&format!(
        "import codecs, fileinput, glob, io, os, pathlib\n\
         p = '{WORDS}'\n\
         assert os.path.exists(p) and os.path.isfile(p) and os.access(p, os.R_OK)\n\
         assert os.path.getsize(p) == 3 and glob.glob(os.path.dirname(p) + '/*') == [p]\n\
         print(open(file=p).read(), io.open(p, 'rb').read().decode(), codecs.open(p, encoding='utf-8').read())\n\
         print(pathlib.Path(p).resolve().read_text(), os.read(os.open(p, 0), 9).decode(), *fileinput.input(p))\n\
         print(open('own.txt').read(), open(p).name, os.getcwd())\n\
         os.chdir(os.path.dirname(p)); print(open('words.txt').read())"
    ))
    .file("own.txt", "the student's")
    .fixture("own.txt", "ours")
    .fixture(WORDS, "cub");
    for machine in machines() {
        let expected = format!("cub cub cub\ncub cub cub\nours {WORDS} /scratch/submission\ncub\n");
        assert_eq!(game.output(&machine), expected);
    }
}

#[test]
fn opens_and_closes_are_known_while_the_program_waits() {
    let game = Sample::python(&format!(
        "for _ in range(2):\n    with open('{WORDS}') as file: file.read()\n\
         for line in open('./more.txt'): pass\n\
         open('/dev/urandom', 'rb').read(1)\n\
         input()"
    ))
    .fixture(WORDS, "cub")
    .fixture("more.txt", "rub");
    for machine in machines() {
        let mut session = machine.open(&game.launch).unwrap();
        assert_eq!(session.read().unwrap().stop, Stop::Waiting);
        let activity = session.finish().unwrap();
        assert_eq!(activity.opened, [WORDS, WORDS, "more.txt"]);
        assert_eq!(activity.left_open, ["more.txt"]);
        assert_eq!(activity.unpinned, ["/dev/urandom"]);
    }
}

#[test]
fn chance_follows_our_seed_unless_the_student_fixed_their_own() {
    let mut game = Sample::python(
        "import datetime, os, random, secrets, time, uuid\n\
         print(random.random())\n\
         for seed in (None, time.time(), time.time_ns(), time.monotonic(), datetime.datetime.now().timestamp()):\n    \
             random.seed(seed); print(random.random())\n\
         print(random.Random().random(), random.SystemRandom().random(), secrets.token_hex(), os.urandom(4), uuid.uuid4(), sep='\\n')\n\
         random.seed(os.getpid()); print(random.random(), random.Random(f'{os.getppid()}').random())\n\
         print(list(set('abcdefghijklmnop')))\n\
         random.seed(42); print(random.random())",
    );
    let [best, portable] = machines();
    let first = game.output(&best);
    assert_eq!(first, game.output(&portable));
    (game.launch.seed, game.launch.hash_seed) = (2, 2);
    let second = game.output(&best);
    let shared: Vec<_> =
        first.lines().filter(|line| second.lines().any(|other| other == *line)).collect();
    assert_eq!(shared, ["0.6394267984578837"]);
}

#[test]
fn sleeps_take_no_time_but_a_background_timer_does_not_fire() {
    let game = Sample::python(
        "import datetime, threading, time\n\
         threading.Thread(target=lambda: (time.sleep(60), print('too late')), daemon=True).start()\n\
         start = time.time(); time.sleep(3600); print(round(time.time() - start))\n\
         end = datetime.datetime.now() + datetime.timedelta(seconds=10)\n\
         while datetime.datetime.now() < end: pass\n\
         input('go? ')",
    );
    for machine in machines() {
        assert_eq!(game.play(&machine, &[""]), [waiting("3600\ngo? "), ended("")]);
    }
}

#[test]
fn a_time_limit_on_a_question_does_not_run_out_before_the_player_can_type() {
    let reader = "threading.Thread(target=lambda: lines.append(input()), daemon=True).start()";
    let forwarder = "threading.Thread(target=lambda: [lines.append(it) for it in sys.stdin], daemon=True).start()";
    let ways = [
        (reader, "while not lines and time.time() < end: time.sleep(0.1)"),
        (reader, "while not lines and time.time() < end: pass"),
        (reader, "for second in range(5):\n        if not lines: time.sleep(1)"),
        (reader, "time.sleep(5)"),
        (
            &format!("turn or {forwarder}"),
            "while not lines and time.time() < end: time.sleep(0.05)",
        ),
        (
            "",
            "while not lines and time.time() < end:\n        if select.select([0], [], [], 0)[0]: lines.append(input())\n        time.sleep(0.1)",
        ),
    ];
    let [machine, _] = machines();
    for (start, wait) in ways {
        let game = Sample::python(&format!(
            "import select, sys, threading, time\nlines = []\nfor turn in range(2):\n    \
             print('?', flush=True); end = time.time() + 5\n    {start}\n    {wait}\n    \
             print(int(lines.pop()) * 2 if lines else 'too slow')\n\
             import os; os._exit(0)"
        ));
        assert_eq!(
            game.play(&machine, &["1", "2"]),
            [waiting("?\n"), waiting("2\n?\n"), ended("4\n")],
            "{wait}"
        );
    }
}

#[test]
fn a_fixture_can_be_copied_and_the_user_looked_up() {
    let game = Sample::python(&format!(
        "import getpass, grp, os, pathlib, pwd, shutil\np = '{WORDS}'\n\
         shutil.copy(p, 'a'); shutil.copy2(p, 'b'); shutil.copyfile(pathlib.Path(p), 'c'); shutil.copy('own.txt', 'd')\n\
         shutil.copytree(os.path.dirname(p), 'e'); pathlib.Path('a').touch()\n\
         print(*(open(name).read() for name in [*'abcd', 'e/words.txt'])); shutil.rmtree('e')\n\
         print(pwd.getpwuid(os.getuid()).pw_name, grp.getgrgid(os.getgid()).gr_name, getpass.getuser(), os.getlogin())\n\
         print(pathlib.Path('a').owner(), os.path.expanduser('~student'))"
    ))
    .fixture("own.txt", "rub")
    .fixture(WORDS, "cub");
    for machine in machines() {
        let expected = "cub cub cub rub cub\nstudent student student student\nstudent /scratch\n";
        assert_eq!(game.output(&machine), expected);
    }
}

#[test]
fn another_process_of_the_program_sees_the_same_fixtures() {
    let game = Sample::python(&format!(
        "import multiprocessing as mp\n\
         def show(): print(open('{WORDS}').read())\n\
         if __name__ == '__main__':\n    \
             for context in mp, mp.get_context('spawn'):\n        \
                 child = context.Process(target=show); child.start(); child.join(30)"
    ))
    .fixture(WORDS, "cub");
    for machine in machines() {
        assert_eq!(game.output(&machine), "cub\ncub\n");
    }
}

#[test]
fn pools_queues_locks_and_shared_values_work() {
    let game = Sample::python(
        "import concurrent.futures, multiprocessing as mp\n\
         def add(total, queue):\n    \
             with total.get_lock(): total.value += 2\n    \
             queue.put('done')\n\
         with mp.Pool() as pool: print(pool.map(abs, [-int(input()), -2]))\n\
         with concurrent.futures.ProcessPoolExecutor(1) as pool: print(pool.submit(abs, -3).result())\n\
         total, queue = mp.Value('i'), mp.Queue()\n\
         mp.Process(target=add, args=(total, queue)).start(); print(queue.get(), total.value)",
    );
    for machine in machines() {
        assert_eq!(game.play(&machine, &["1"]), [waiting(""), ended("[1, 2]\n3\ndone 2\n")]);
    }
}

#[test]
fn each_run_has_a_tmp_of_its_own() {
    let game = Sample::python(
        "import os, pathlib, shutil\n\
         print(os.listdir('/tmp'))\n\
         os.makedirs('/tmp/guard-notes/a'); pathlib.Path('/tmp/guard-notes/a/b').write_text('cub')\n\
         os.replace('/tmp/guard-notes/a/b', '/tmp/guard-b'); shutil.rmtree('/tmp/guard-notes')\n\
         print(open('/tmp/guard-b').read(), os.listdir('/tmp'))",
    );
    for machine in machines() {
        for _ in 0..2 {
            assert_eq!(game.output(&machine), "[]\ncub ['guard-b']\n");
        }
    }
    assert!(!fs::exists("/tmp/guard-b").unwrap());
}

#[test]
fn a_path_that_works_on_windows_works_and_is_reported() {
    let game = Sample::python(
        r"import os, pathlib
print(open('data\\fruit.TXT').read(), os.path.exists(os.getcwd() + r'\DATA'), os.path.exists('fig'))
pathlib.Path(r'.\data\New.txt').write_text('pear'); os.rename('data/new.txt', 'Data/NEW.txt')
print(sorted(os.listdir('Data')))",
    )
    .file("Data/Fruit.txt", "fig");
    let [machine, _] = machines();
    let mut session = machine.open(&game.launch).unwrap();
    assert_eq!(session.read().unwrap().text, "fig True False\n['Fruit.txt', 'NEW.txt']\n");
    assert_eq!(session.finish().unwrap().misspelt.unwrap(), "Data/Fruit.txt");
}

#[test]
fn every_way_to_read_the_date_gives_the_labs_whatever_the_seed() {
    let mut game = Sample::python(
        "import time\nfrom datetime import date, datetime\n\
         print({str(it)[:10] for it in (date.today(), datetime.today(), datetime.now(), time.strftime('%F'))})",
    );
    let [machine, _] = machines();
    for seed in [1, 99] {
        game.launch.seed = seed;
        assert_eq!(game.output(&machine), "{'2026-01-15'}\n");
    }
}

#[test]
fn a_programs_words_never_put_the_blame_on_the_machine() {
    let [machine, _] = machines();
    for words in
        ["No space left on device", "Disk quota exceeded", "Shadow memory range interleaves"]
    {
        let replies = Sample::shell(&format!("echo {words}; exit 1")).play(&machine, &[]);
        assert_eq!(replies[0].stop, Stop::Exited(1));
    }
}

#[test]
fn a_program_behaves_as_it_does_at_home() {
    let game = Sample::python(
        "import os, random, subprocess, sys, helper\n\
         print('one'[:1 is 1 and 3], flush=True); os.system('clear'); print(random.MINE, helper.NAME, __name__, sys.argv)\n\
         subprocess.run([sys.executable, '-S', '-c', 'import math; print(math.floor(2.5))'])\n\
         quit()\nprint('never')",
    )
    .file("random.py", "MINE = 'mine'")
    .file("helper.py", "NAME = __name__");
    for machine in machines() {
        assert_eq!(game.output(&machine), "one\nmine helper __main__ ['game.py']\n2\n");
    }
}

#[test]
fn a_crash_names_the_students_own_line() {
    let crashes = [
        ("import helper\nhelper.pick()", "IndexError", "helper.py", 3, "random.choice([])"),
        ("x = 1\nprint(x\n", "SyntaxError", "game.py", 2, "print(x"),
        ("open('/nowhere/words')", "FileNotFoundError", "game.py", 1, "open('/nowhere/words')"),
        ("def f(): f()\nf()", "RecursionError", "game.py", 1, "def f(): f()"),
        ("x = bytearray(1 << 30)", "MemoryError", "game.py", 1, "x = bytearray(1 << 30)"),
    ];
    let [machine, _] = machines();
    for (source, expected, file, line, text) in crashes {
        let game = Sample::python(source)
            .file("helper.py", "import random\ndef pick():\n    random.choice([])");
        let Stop::Raised(Exception { kind, place, .. }) = game.play(&machine, &[]).remove(0).stop
        else {
            panic!("{source} did not raise");
        };
        assert_eq!(
            (kind.as_str(), place),
            (expected, Some(ErrorSite { file: file.into(), line, source: text.into() }))
        );
    }
}

#[test]
fn an_import_does_not_run_as_main_and_a_tool_cannot_import_the_submission() {
    let module = Sample::new(Program::Import { file: "game.py".into() })
        .file("game.py", "print(__name__)")
        .file("json.py", "raise SystemExit(3)");
    for machine in machines() {
        assert_eq!(module.output(&machine), "game\n");
        let tool = |argument| machine.tool(&module.launch.folder, "analysis", &argument);
        assert_eq!(tool("game.py".into()).unwrap()["uses"][0]["line"], 1);
        assert!(tool("gone.py".into()).unwrap_err().to_string().contains("FileNotFoundError"));
    }
}

#[test]
fn a_runner_that_cannot_start_is_our_error() {
    let mut game = Sample::python("print('never')");
    game.launch.limits.memory_mb = 1;
    let [machine, _] = machines();
    let error = machine.open(&game.launch).and_then(|mut session| session.read()).unwrap_err();
    assert!(error.to_string().contains("Python did not start"), "{error}");
}
