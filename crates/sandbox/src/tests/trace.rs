use serde_json::json;

use super::*;
use engine::transcript::{Draw, Origin, Outcomes, Pick};

fn chain(origin: &Origin) -> Vec<u32> {
    origin.frames().iter().map(|frame| frame.line).collect()
}

/// Each line, followed by the innermost lines that printed it.
fn labelled(reply: &Reply) -> Vec<String> {
    let label = |(line, origins): (&str, &[Origin])| {
        format!("{line}{:?}", origins.iter().map(|at| at.innermost().line).collect::<Vec<_>>())
    };
    reply.lines().map(label).collect()
}

#[test]
fn a_question_is_known_by_its_chain_of_lines_with_recursion_folded() {
    let game = Sample::python(
        "import helper\n\
         def play():\n    helper.ask('move')\n    again()\n\
         def again(): play()\n\
         helper.ask('name')\n\
         play()",
    )
    .file("helper.py", "def ask(what):\n    return input(what) or ask('again')");
    for machine in machines() {
        let replies = game.traced(&machine, &["", "Ann", "a", "", "b"]);
        let asked: Vec<_> = replies.iter().map(|it| it.trace.asked_by.clone().unwrap()).collect();
        assert_eq!(asked[0].innermost().to_string(), "helper.py:2");
        assert_eq!(asked[..2].iter().map(chain).collect::<Vec<_>>(), [[6, 2]; 2]);
        assert_eq!(asked[2..].iter().map(chain).collect::<Vec<_>>(), [[7, 3, 2]; 4]);
    }
}

#[test]
fn each_line_knows_what_printed_it_through_buffers_colours_and_overwriting() {
    let game = Sample::python(
        "import os, sys\n\
         print('\\033[31mScore:', end=' ')\n\
         print('oops', file=sys.stderr)\n\
         print(4, '\\033[0m')\n\
         print('wait', end='\\r')\n\
         print('done\\n\\ntwo', flush=True)\n\
         os.system('echo other'); os.system('clear')\n\
         assert sys.stdout.write('é') == 1 and type(sys.stdout).__name__ == 'TextIOWrapper'\n\
         input('? ')\n\
         os.dup2(os.open('log', os.O_WRONLY | os.O_CREAT), 1); print('logged')",
    );
    let expected =
        ["oops[3]", "Score: 4 [2, 4]", "done[6]", "[]", "two[6]", "other[]", "é? [8, 9]"];
    for machine in machines() {
        let mut session = machine.open(&game.launch).unwrap();
        assert_eq!(labelled(&session.read().unwrap()), expected);
        assert!(!session.raw_reply().windows(2).any(|bytes| bytes == b"\x1b_"));
        assert_eq!(session.send("").unwrap().trace, Default::default());
        assert_eq!(session.written_file("log").unwrap(), WrittenFile::Bytes(b"logged\n".into()));
    }
}

#[test]
fn a_flood_and_a_very_long_reply_keep_the_origins_that_matter() {
    let [machine, _] = machines();
    let game = Sample::python(
        "for n in range(20_000): print('line', n, '-' * 20)\ninput('? ')\nwhile True: print('on')",
    );
    let replies = game.traced(&machine, &[""]);
    assert_eq!(labelled(&replies[0]).last().unwrap(), "? [2]");
    assert_eq!((&replies[1].stop, &*labelled(&replies[1])[0]), (&Stop::Flooding, "on[3]"));
}

#[test]
fn garbled_events_and_marks_give_no_origin() {
    let [machine, _] = machines();
    let game = Sample::python(
        r#"import os
os.write(3, b'{"origin":[1,["../a.py:1"]]}\n{"origin":[2,["a.py:1"]]}\n{"origin":[2,["a.py:2"]]}\n')
os.write(3, b'{"origin":[3,[]]}\n{"drew":{"ordinal":7,"function":"f","outcomes":"unsteerable","gave":1}}\n{"ran\n')
for id in b'1234': os.write(1, b'\x1b_g%c\x1b\\x' % id)"#,
    );
    assert_eq!(game.traced(&machine, &[]), [ended("xxxx")]);
}

const DRAWS: &str = "import random, secrets\n\
    from random import choice\n\
    deck = list('abcd'); random.shuffle(deck)\n\
    print(random.randint(1, 6), random.randrange(10, 0, -5), choice(['rock', (1, 2), deck.sort]) == 'rock', ''.join(deck))\n\
    print(random.Random().uniform(2, 4), random.random(), secrets.randbelow(3), secrets.choice('xy'))\n\
    print(random.sample(range(5), 5), random.choices('pqr', [0, 1, 1], k=2))\n\
    print(random.gauss(0, 1), random.getrandbits(40))";

#[test]
fn draws_say_what_they_could_give_and_can_be_steered_one_by_one() {
    let [machine, _] = machines();
    let mut game = Sample::python(DRAWS);
    let draws = |game: &Sample| game.traced(&machine, &[]).remove(0).trace.draws;
    let natural = draws(&game);
    let integers = |first, step, count| Outcomes::Integers { first, step, count };
    let list = |items: serde_json::Value| items.as_array().unwrap().clone();
    let items =
        |items| Outcomes::Items { count: list(json!(&items)).len() as u64, items: list(items) };
    let (second, quarter) = (Pick::Index(1), Pick::Fraction(0.25));
    let expected = [
        (
            Outcomes::Ordering { count: 4, items: list(json!(["a", "b", "c", "d"])) },
            second,
            json!("b"),
        ),
        (integers(1, 1, 6), Pick::Fraction(0.99), json!(6)),
        (integers(10, -5, 2), second, json!(5)),
        (
            items(json!(["rock", [1, 2], "<builtin_function_or_method>"])),
            Pick::Index(0),
            json!("rock"),
        ),
        (Outcomes::Interval { low: 2.0, high: 4.0 }, quarter, json!(2.5)),
        (Outcomes::Interval { low: 0.0, high: 1.0 }, quarter, json!(0.25)),
        (integers(0, 1, 3), second, json!(1)),
        (items(json!(["x", "y"])), second, json!("y")),
        (integers(0, 1, 5), second, json!(1)),
        (items(json!(["q", "r"])), second, json!("r")),
    ];
    let unsteerable =
        natural[expected.len()..].iter().map(|draw| (&*draw.function, &draw.outcomes));
    assert!(unsteerable.eq(["gauss", "getrandbits"].map(|name| (name, &Outcomes::Unsteerable))));
    for (ordinal, (outcomes, pick, first)) in expected.into_iter().enumerate() {
        assert_eq!(natural[ordinal].outcomes, outcomes);
        game.launch.steered.by_ordinal = [(ordinal, pick)].into();
        let steered = draws(&game);
        assert_eq!(steered[ordinal].gave.get(0).unwrap_or(&steered[ordinal].gave), &first);
        let others = |draws: &[Draw]| [&draws[..ordinal], &draws[ordinal + 1..]].concat();
        assert_eq!(others(&steered), others(&natural));
    }
}

#[test]
fn watching_draws_changes_neither_their_results_nor_their_errors() {
    let source = "import random\nrandom.seed(5); deck = list(range(30)); random.shuffle(deck)\n\
        class Die: roll = random.randint\n\
        print(deck, Die().roll(1, 99), random.sample('abcdef', k=3), random.choices('abc', cum_weights=[1, 1, 5], k=9))\n\
        print(random.choice(range(3, 99)), random.uniform(1, 2), random.randrange(10 ** 30), random.Random(1).random())\n\
        for wrong in 'choice([])', 'randint(1)', 'randint(1, \"2\")', 'sample([1], 2)', 'shuffle(\"ab\")', 'choice({1})':\n    \
            try: exec(compile('random.' + wrong, __file__, 'exec'))\n    \
            except Exception as error: print(repr(error))";
    let [machine, _] = machines();
    let game = Sample::python(source);
    let mut at_home = std::process::Command::new(machine.python_path());
    let home = game.at_home();
    let printed = at_home.arg("game.py").current_dir(&home).output().unwrap().stdout;
    assert_eq!(game.output(&machine), String::from_utf8(printed).unwrap());
}

#[test]
fn every_draw_can_be_steered_until_the_record_is_full() {
    let [machine, _] = machines();
    let mut game = Sample::python(
        "from random import randint\nseen = set()\n\
         while len(seen) < 2: seen.add(randint(1, 10 ** 9))\n\
         for _ in range(100_000): randint(1, 2)\nprint(min(seen))",
    );
    game.launch.steered.by_ordinal = (0..3000).map(|ordinal| (ordinal, Pick::Index(0))).collect();
    let reply = game.traced(&machine, &[]).remove(0);
    let (last, recorded) = reply.trace.draws.split_last().unwrap();
    assert_eq!((&*reply.text, recorded.len()), ("1\n", 2000));
    assert!(recorded.iter().all(|draw| draw.gave == 1) && last.outcomes == Outcomes::Unsteerable);
}

#[test]
fn input_stays_ended() {
    let python = Sample::python(
        "import sys\nprint(sys.stdin.read().split(), sys.stdin.readlines())\n\
         try: input()\nexcept EOFError: print('end')",
    );
    let shell = Sample::shell("wc -l | tr -d ' '; cat; read x || echo end");
    let stubborn = Sample::python("while True:\n    try: input()\n    except EOFError: pass");
    for machine in machines() {
        let games = [
            (&python, ended("['a'] []\nend\n")),
            (&shell, ended("1\nend\n")),
            (&stubborn, Reply::new("", Stop::Spinning)),
        ];
        for (game, expected) in games {
            let mut session = machine.open(&game.launch).unwrap();
            session.read().and_then(|_| session.send("a")).unwrap();
            let Reply { text, stop, .. } = session.end_input().unwrap();
            assert_eq!(Reply::new(text, stop), expected);
        }
    }
}

#[test]
fn a_written_file_is_read_only_if_it_is_plain_and_small() {
    let game = Sample::python(
        "import os\nos.mkdir('out'); open('out/a.txt', 'w').write('kept'); input()\n\
         os.symlink('out/a.txt', 'link'); os.symlink('out', 'way'); open('big', 'w').truncate(2 << 20)",
    );
    for machine in machines() {
        let mut session = machine.open(&game.launch).unwrap();
        session.read().unwrap();
        assert_eq!(
            session.written_file("./out/a.txt").unwrap(),
            WrittenFile::Bytes(b"kept".into())
        );
        assert_eq!(session.written_file("big").unwrap(), WrittenFile::Missing);
        assert_eq!(session.send("").unwrap().stop, Stop::Exited(0));
        assert_eq!(session.written_file("big").unwrap(), WrittenFile::TooLarge);
        for path in ["link", "way/a.txt", "out"] {
            assert_eq!(session.written_file(path).unwrap(), WrittenFile::NotPlain, "{path}");
        }
        assert!(session.written_file("../a").is_err() && session.written_file("/a").is_err());
    }
}

#[test]
fn an_expression_is_a_dialogue_whatever_the_file_would_have_played() {
    let expression = "hangman('kayak')".into();
    let game = Sample::new(Program::Expression { file: "game.py".into(), expression }).file(
        "game.py",
        "def hangman(word):\n    print(len(word), 'letters')\n    print(word.count(input('? ')))\n\
         print('Loading', end='')\nhangman('test')\nexit()",
    );
    for machine in machines() {
        assert_eq!(game.play(&machine, &["k"]), [waiting("5 letters\n? "), ended("2\n")]);
        assert_eq!(labelled(&game.traced(&machine, &[])[0]), ["5 letters[2]", "? [3]"]);
    }
}
