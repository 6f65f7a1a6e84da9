//! Compilers and runtimes each wait for input in their own way, and need their own files.

use super::*;

fn words(command: &str) -> Vec<String> {
    command.split(' ').map(String::from).collect()
}

/// The submission with its launch set to what the build made.
fn built(machine: &Machine, file: &str, source: &str, build: &str, run: &str) -> Sample {
    let mut game = Sample::new(Program::Command(words(run))).file(file, source);
    game.launch.limits.cpu_seconds = 30.0;
    let built = machine.build(&game.launch.folder, &words(build), &game.launch.limits).unwrap();
    assert_eq!(built.reply, ended(""));
    game.launch.folder = built.folder;
    game
}

/// Each program repeats a word in angle brackets. `crash` makes it fail with this error on a line
/// that says so, and `own` makes it report an error itself and exit with status 1.
fn check_language(file: &str, source: &str, build: &str, run: &str, error: &str) {
    let [machine, _] = machines();
    let game = built(&machine, file, source, build, run);
    let replies = game.play(&machine, &["cub", "rub", "crash"]);
    assert_eq!(replies[..3], ["? ", "<cub>\n? ", "<rub>\n? "].map(waiting));
    let Stop::Raised(raised) = &replies[3].stop else { panic!("{:?}", replies[3]) };
    assert_eq!(raised.kind, error);
    // An uncaught C++ exception does not say where it came from.
    if !error.starts_with("std::") {
        let place = raised.place.as_ref().expect(&replies[3].text);
        assert!(place.file == file && place.source.contains("crash"), "{place:?}");
    }
    assert_eq!(game.play(&machine, &["own"])[1].stop, Stop::Exited(1));
}

const C: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int main(void) {
        char *word = malloc(9);
        while (printf("? "), scanf("%8s", word) == 1 && *word != 'q') {
            if (word[1] == 'r') return word[9]; /* crash */
            if (*word == 'o') return perror("own"), 1;
            printf("<%s>\n", word);
        }
    }"#;

#[test]
#[ignore = "needs a C compiler"]
fn c_with_address_sanitizer() {
    let build = "cc -g -fsanitize=address game.c -o game";
    check_language("game.c", C, build, "./game", "heap-buffer-overflow");
}

#[test]
#[ignore = "needs a C compiler"]
fn a_sanitizer_lets_a_right_program_end_however_it_is_started() {
    let [machine, _] = machines();
    let build = "cc -fsanitize=address game.c -o game";
    let mut game = built(&machine, "game.c", C, build, "./game");
    assert_eq!(game.play(&machine, &["q"])[1], ended(""));
    game.launch.program = Program::Command(words("env ./game"));
    assert_eq!(game.play(&machine, &["q"])[1], ended(""));
}

#[test]
#[ignore = "needs a C compiler"]
fn a_seed_from_the_clock_follows_the_runs_and_any_other_stays() {
    let source = r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(void) {
            for (int round = 0; round < 3; round++) {
                srand(round < 2 ? time(NULL) : 42);
                printf("%d ", rand());
            }
        }"#;
    for (machine, flag) in machines().iter().zip(["-O2", "-fsanitize=address"]) {
        let mut game = built(machine, "game.c", source, &format!("cc {flag} game.c"), "./a.out");
        let [first, again, other] = [1, 1, 2].map(|seed| {
            game.launch.seed = seed;
            words(game.output(machine).trim())
        });
        assert_eq!(first, again);
        assert!(first[0] != first[1] && first[0] != other[0], "{first:?} {other:?}");
        assert_eq!(first[2], other[2]);
    }
}

#[test]
#[ignore = "needs a JDK and a C compiler"]
fn javas_generators_follow_the_run_and_its_clock_stays_true() {
    let source = r#"class Game { public static void main(String[] args) {
        System.out.print(new java.util.Random().nextLong() + " " + Math.random() + " "
            + java.util.concurrent.ThreadLocalRandom.current().nextLong() + " "
            + new java.util.Random(42).nextLong() + " " + System.nanoTime()); } }"#;
    let [machine, _] = machines();
    let mut game = built(&machine, "Game.java", source, "javac Game.java", "java Game");
    let [first, again, other] = [1, 1, 2].map(|seed| {
        game.launch.seed = seed;
        words(&game.output(&machine))
    });
    assert_eq!(first[..4], again[..4]);
    assert!((0..3).all(|draw| first[draw] != other[draw]), "{first:?} {other:?}");
    assert!(first[3] == other[3] && first[4] != again[4]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    let source = r#"#include <cstdio>
        #include <stdexcept>
        int main() {
            char word[9];
            while (printf("? "), scanf("%8s", word) == 1) {
                if (word[1] == 'r') throw std::out_of_range("crash");
                try { if (*word == 'o') throw std::out_of_range("own"); }
                catch (std::exception &error) { return puts(error.what()), 1; }
                printf("<%s>\n", word);
            }
        }"#;
    check_language("game.cpp", source, "c++ game.cpp -o game", "./game", "std::out_of_range");
}

#[test]
#[ignore = "needs a JDK"]
fn java_with_the_package_line_that_an_editor_adds() {
    let source = r#"package edu.lab3;
        class Game { public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            while (true) {
                System.out.print("? ");
                String word = in.nextLine();
                if (word.equals("crash")) Integer.parseInt(word);
                if (word.equals("own")) { new Exception().printStackTrace(); System.exit(1); }
                System.out.println(Helper.wrap(word));
            }
        } }
        class Helper { static String wrap(String word) { return "<" + word + ">"; } }"#;
    check_language("Game.java", source, "javac Game.java", "java Game", "NumberFormatException");
}

#[test]
#[ignore = "needs a JDK"]
fn java_in_packages_of_several_files() {
    let [machine, _] = machines();
    let main =
        "package yard; class Fence { public static void main(String[] args) throws Exception {
        java.io.File.createTempFile(\"fence\", null);
        System.out.print(Square.SIDES * tools.Ruler.length()); } }";
    let ruler = "package tools; public class Ruler { public static int length() { return 6; } }";
    let mut game = Sample::new(Program::Command(words("java Fence")))
        .file("Fence.java", main)
        .file("Square.java", "package yard; class Square { static int SIDES = 4; }")
        .file("Ruler.java", ruler)
        .file("FenceTest.java", "package yard; import org.junit.Test;");
    game.launch.limits.cpu_seconds = 30.0;
    let built = machine.build(&game.launch.folder, &words("javac Fence.java"), &game.launch.limits);
    game.launch.folder = built.unwrap().folder;
    assert_eq!(game.output(&machine), "24");
}

#[test]
#[ignore = "needs node"]
fn node() {
    let source = "const lines = require('readline').createInterface(process.stdin, process.stdout);
        const ask = () => lines.question('? ', word => {
            if (word == 'crash') null.length;
            if (word == 'own') { console.error(new Error(word)); process.exit(1); }
            console.log(`<${word}>`); ask();
        });
        ask();";
    check_language("game.js", source, "node --check game.js", "node game.js", "TypeError");
}

#[test]
#[ignore = "needs /usr/bin/python3"]
fn python_as_a_command() {
    let source = "import traceback
def own():
    try: int('own')
    except ValueError: traceback.print_exc(); exit(1)
while word := input('? '):
    if word == 'crash': int(word)
    if word == 'own': own()
    print(f'<{word}>')";
    check_language("game.py", source, "true", "/usr/bin/python3 game.py", "ValueError");
}

#[test]
#[ignore = "needs rustc on the PATH"]
fn rust() {
    let source = r#"fn main() -> Result<(), String> {
        match std::env::args().len() {
            1 => panic!("crash"),
            _ => Err("own".into()),
        }
    }"#;
    let mut game = Sample::new(Program::Command(words("./game"))).file("game.rs", source);
    // The compiler may lie in a home folder, which no run can read.
    let mut rustc = std::process::Command::new("rustc");
    let home = game.at_home();
    assert!(rustc.arg("game.rs").current_dir(&home).status().unwrap().success());
    game.launch.folder = Folder::read(home.path()).unwrap();
    let [machine, _] = machines();
    let stop = game.play(&machine, &[]).remove(0).stop;
    let Stop::Raised(raised) = stop else { panic!("{stop:?}") };
    assert_eq!((raised.message.as_str(), raised.place.unwrap().line), ("crash", 3));
    game.launch.program = Program::Command(words("./game own"));
    assert_eq!(game.play(&machine, &[])[0].stop, Stop::Exited(1));
}
