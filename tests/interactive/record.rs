use predicates::prelude::*;
use predicates::str::contains;

use crate::lab_folder::{LabFolder, SOLUTION};

fn passes(folder: &LabFolder, id: &str) {
    folder.edit("lab/lab.yaml", "cases.yaml", &format!("cases.yaml, {id}.yaml"));
    for seed in [1, 2] {
        let line = format!("check lab/solution --lab lab --case {id} --seed {seed}");
        folder.run(&line, "").success();
    }
}

#[test]
fn the_case_passes_on_any_seed_and_fails_a_wrong_program() {
    let folder = LabFolder::with_program(&SOLUTION.replace("+=", "-="));
    folder.run("record lab", "007\n3\nq\n").success();
    let case = folder.read("lab/recorded-1.yaml");
    assert!(case.contains("- send: 007\n      - shows: {values: [17]}"), "{case}");
    assert!(case.ends_with("- ends: {or_starts_again: true}\n"));
    passes(&folder, "recorded-1");
    folder.run("check mine --lab lab --case recorded-1", "").code(1);
}

#[test]
fn awkward_text_is_quoted_and_chance_is_left_out() {
    let folder = LabFolder::new();
    folder.edit("lab/lab.yaml", "manners:\n  probe:", "#");
    folder.write(
        "lab/solution/tally.py",
        "import random, sys\nprint('Lucky:', random.random())\nwhile True:\n    print(sys.argv[1], input('? '))\n",
    );
    let typed = "no\n\n{{ x }} {% y\n\"a\\b\": #é 🎉\n";
    folder.run("record lab --id odd --name 'Odd: #1' -- '{{'", typed).success();
    let case = folder.read("lab/odd.yaml");
    assert!(case.contains("- send: no\n") && !case.contains("0."), "{case}");
    passes(&folder, "odd");
}

#[test]
fn no_file_or_id_is_ever_taken_over() {
    let folder = LabFolder::new();
    let cases = folder.read("lab/cases.yaml");
    folder
        .run("record lab --out lab/cases.yaml", "q\n")
        .code(2)
        .stdout("")
        .stderr(contains("exists"));
    folder.run("record lab --id adds", "q\n").code(2).stderr(contains("has a case"));
    folder.run("record lab --out nowhere/a.yaml", "q\n").code(2).stderr(contains("no folder"));
    folder.write("lab/recorded-1.yaml", "mine");
    folder.run("record lab", "q\n").success().stderr(contains("recorded-2.yaml"));
    assert_eq!(folder.read("lab/recorded-1.yaml"), "mine");
    assert_eq!(folder.read("lab/cases.yaml"), cases);
}

#[test]
fn a_file_that_appears_during_the_game_is_kept_and_the_case_is_printed() {
    let folder = LabFolder::new();
    let mut terminal = folder.terminal("record lab --out new.yaml");
    terminal.exp_string("Number: ").unwrap();
    folder.write("new.yaml", "mine");
    terminal.send_line("4").unwrap();
    terminal.exp_string("Number: ").unwrap();
    terminal.send_control('d').unwrap();
    assert!(terminal.exp_eof().unwrap().contains("- send: 4"));
    assert_eq!(folder.read("new.yaml"), "mine");
}

#[test]
fn a_crash_keeps_the_game_before_it() {
    let folder = LabFolder::new();
    folder
        .run("record lab", "4\nfour\n")
        .code(1)
        .stdout(contains("ValueError"))
        .stderr(contains("left out").and(contains("Wrote")));
    assert!(!folder.read("lab/recorded-1.yaml").contains("four"));
    passes(&folder, "recorded-1");
}

#[test]
fn a_built_in_lab_records_its_reference() {
    let folder = LabFolder::new();
    folder.run("record scrabble --id hand", "VVWWQXZ\n").success();
    assert!(folder.read("hand.yaml").contains("args: [provide]"));
}
