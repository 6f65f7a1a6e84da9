//! Compilers and runtimes each wait for input in their own way, and need their own files.

use super::*;

fn check_language(file: &str, source: &str, build: &[&str], run: &[&str]) {
    let words = |command: &[&str]| command.iter().map(|word| word.to_string()).collect::<Vec<_>>();
    let mut game = Submission::new(Program::Command(words(run))).file(file, source);
    game.launch.limits.cpu_seconds = 30.0;
    let [machine, _] = machines();
    let built = machine.build(game.folder.path(), &words(build), &game.launch.limits).unwrap();
    assert_eq!(built.reply, ended(""));
    game.launch.folder = built.folder.path().into();
    let expected = ["? ", "<cub>\n? ", "<rub>\n? "].map(waiting);
    assert_eq!(game.play(&machine, &["cub", "rub"]), expected);
}

#[test]
#[ignore = "needs a C compiler"]
fn c() {
    let source = r#"#include <stdio.h>
        int main(void) {
            char word[99];
            while (printf("? "), scanf("%98s", word) == 1) printf("<%s>\n", word);
        }"#;
    check_language("game.c", source, &["cc", "game.c", "-o", "game"], &["./game"]);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let source = r#"class Game { public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            while (true) { System.out.print("? "); System.out.println("<" + in.nextLine() + ">"); }
        } }"#;
    check_language("Game.java", source, &["javac", "Game.java"], &["java", "Game"]);
}

#[test]
#[ignore = "needs node"]
fn node() {
    let source = "const lines = require('readline').createInterface(process.stdin, process.stdout);
        const ask = () => lines.question('? ', word => { console.log(`<${word}>`); ask(); });
        ask();";
    check_language("game.js", source, &["node", "--check", "game.js"], &["node", "game.js"]);
}
