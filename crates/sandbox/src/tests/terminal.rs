use super::*;
use engine::lab::LONGEST_LINE;

#[test]
fn every_way_of_reading_a_line_ends_a_turn_and_none_echoes() {
    let game = Sample::python(
        "import fileinput, getpass, os, select, sys\n\
         print(input('a? '))\n\
         print(input())\n\
         select.select([sys.stdin], [], [], 60); print(sys.stdin.readline().strip())\n\
         print(getpass.getpass('d? '))\n\
         print(os.read(0, 99).decode().strip())\n\
         print(open('/dev/stdin').readline().strip())\n\
         print(next(fileinput.input()).strip())\n\
         input()",
    );
    let turns = ["a? ", "1\n", "2\n", "3\nd? ", "4\n", "5\n", "6\n", "7\n"].map(waiting);
    for machine in machines() {
        let replies = game.play(&machine, &["1", "2", "3", "4", "5", "6", "7", "curb"]);
        assert_eq!((&replies[..8], &replies[8]), (&turns[..], &ended("")));
    }
}

#[test]
fn other_languages_are_played_through_a_pause_and_with_echo_turned_on() {
    let game = Sample::shell(
        "printf 'a'; sleep 0.1; printf '? '; stty echo; read x; echo \"<$x>\" | cat; read x",
    );
    for machine in machines() {
        assert_eq!(game.play(&machine, &["1", "2"]), [waiting("a? "), waiting("<1>\n"), ended("")]);
    }
}

#[test]
fn two_hundred_turns_stay_in_step() {
    let lines: Vec<_> = (0..200).map(|number| number.to_string()).collect();
    let lines: Vec<_> = lines.iter().map(String::as_str).collect();
    let [best, portable] = machines();
    let python = Sample::python("while True: print(input())");
    let shell = Sample::shell("while read line; do echo $line | cat; done");
    let mut games = vec![(&python, &best), (&python, &portable)];
    games.extend(best.sees_waits().then_some((&shell, &best)));
    for (game, machine) in games {
        for (line, reply) in lines.iter().zip(&game.play(machine, &lines)[1..]) {
            assert_eq!(*reply, waiting(&format!("{line}\n")));
        }
    }
}

#[test]
fn a_line_is_delivered_whole_or_refused() {
    let game = Sample::python("while True: print(len(input()))");
    for machine in machines() {
        let mut session = machine.open(&game.launch).unwrap();
        session.read().unwrap();
        assert_eq!(
            session.send(&"x".repeat(LONGEST_LINE)).unwrap().text,
            format!("{LONGEST_LINE}\n")
        );
        assert_eq!(session.send("a\x03\x04\x13\x15\x1a\x7f").unwrap().text, "7\n");
        assert!(session.send(&"x".repeat(LONGEST_LINE + 1)).is_err());
        assert!(session.send("two\nlines").is_err());
    }
}

#[test]
fn text_survives_being_written_one_byte_at_a_time() {
    let game =
        Sample::python("import os\nfor byte in '¡Olé! 🎉'.encode(): os.write(1, bytes([byte]))");
    for machine in machines() {
        assert_eq!(game.output(&machine), "¡Olé! 🎉");
        assert_eq!(Sample::python("").output(&machine), "");
    }
}

#[test]
fn each_way_of_stopping_is_told_apart() {
    let endings = [
        ("import sys; sys.exit('bye')", Stop::Exited(1)),
        ("exit(139)", Stop::Exited(139)),
        ("import os; os.kill(os.getpid(), 11)", Stop::Signalled("SIGSEGV".into())),
        ("while True: pass", Stop::Spinning),
        ("while True: print()", Stop::Flooding),
        ("while True: print('x' * 999, end='')", Stop::Flooding),
        ("import signal; signal.pause()", Stop::Stalled),
    ];
    for machine in machines() {
        for (source, stop) in &endings {
            let mut game = Sample::python(source);
            game.launch.limits =
                Limits { cpu_seconds: 0.4, idle_seconds: 0.3, output_kb: 256, ..Limits::default() };
            let reply = game.play(&machine, &[]).remove(0);
            assert_eq!(reply.stop, *stop, "{source}");
            assert!(reply.text.len() < 20_000);
        }
    }
}

#[test]
fn a_build_keeps_what_it_made_and_a_missing_program_is_the_students_result() {
    let source =
        Sample::new(Program::Command(vec!["./game".into()])).file("game.txt", "#!/bin/sh\necho hi");
    for machine in machines() {
        assert_eq!(source.play(&machine, &[])[0].stop, Stop::Exited(127));
        let command = ["cp", "game.txt", "game"].map(String::from);
        let built = machine.build(&source.launch.folder, &command, &Limits::default()).unwrap();
        assert_eq!(built.reply, ended(""));
        let launch = Launch { folder: built.folder, ..source.launch.clone() };
        assert_eq!(machine.open(&launch).unwrap().read().unwrap(), ended("hi\n"));
        let error =
            machine.build(&source.launch.folder, &["no-such-cc".into()], &Limits::default()).err();
        assert!(error.unwrap().to_string().contains("`no-such-cc`, which is not installed"));
    }
}

#[test]
fn an_absolute_fixture_for_another_language_is_refused_without_bubblewrap() {
    let [_, portable] = machines();
    let game = Sample::shell("true").fixture("/usr/local/doc/words.txt", "cub");
    assert!(portable.can_serve(&game.launch).unwrap_err().to_string().contains("only bubblewrap"));
}

#[test]
#[ignore = "needs bubblewrap"]
fn bubblewrap_shows_fixtures_at_absolute_paths() {
    let machine =
        Machine::probe(&Options { require: Some(Level::Bubblewrap), ..Options::default() })
            .unwrap();
    let game = Sample::shell("cat /usr/local/doc/a.txt /usr/share/dict/words /course/data/c.txt /etc/d.txt; ls -d /usr/local/bin")
        .fixture("/usr/local/doc/a.txt", "a")
        .fixture("/usr/share/dict/words", "b")
        .fixture("/course/data/c.txt", "c")
        .fixture("/etc/d.txt", "d");
    assert_eq!(game.output(&machine), "abcd/usr/local/bin\n");
}
