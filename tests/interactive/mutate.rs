use predicates::prelude::*;
use predicates::str::contains;

use crate::lab_folder::{LabFolder, SOLUTION, stdout};

#[test]
fn survivors_are_listed_with_their_place_and_change() {
    let folder = LabFolder::new();
    let helper = "def capped(número):\n    return número if número < 9000 else None\n";
    let solution = SOLUTION.replace("int(entry)", "helper.capped(int(entry))");
    folder.write("lab/solution/tally.py", &format!("import helper\n{solution}"));
    folder.write("lab/solution/helper.py", helper);
    let shown = stdout(folder.run("verify lab --mutate", "").code(1));
    let survivor = "\
SURVIVED helper.py:2
  - return número if número < 9000 else None
  + return número if número <= 9000 else None
";
    assert!(shown.contains(survivor), "{shown}");
    assert!(!shown.contains("SURVIVED tally.py"), "{shown}");
    assert!(shown.ends_with(" caught, 4 survived\n"), "{shown}");
    assert_eq!(folder.read("lab/solution/helper.py"), helper);
}

#[test]
fn endless_mutants_are_caught_and_marked_lines_are_spared() {
    let waits = "left = 2  # no mutate\nwhile left > 0:  # no mutate\n    left = abs(left) // 2\n";
    let folder = LabFolder::with_program(&format!("{waits}{SOLUTION}").replace('\n', "\r\n"));
    let shown = stdout(folder.run("verify lab --mutate mine", ""));
    assert!(shown.contains("SURVIVED tally.py:3\n"), "{shown}");
    assert!(!shown.contains("+ pass") && !shown.contains("no mutate"), "{shown}");
}

#[test]
fn with_no_survivor_it_succeeds_whichever_side_the_lab_is_named_on() {
    LabFolder::new()
        .run("verify --mutate lab", "")
        .success()
        .stdout(contains(" caught, 0 survived").and(contains(" 0 mutants").not()));
}

#[test]
fn plain_verify_takes_planted_faults_as_proof_that_a_case_can_fail() {
    let shown = stdout(LabFolder::new().run("verify lab", "").code(1));
    assert!(shown.contains("no known submission fails `short`"), "{shown}");
    assert!(shown.ends_with("1 passed, 1 failed\n"), "{shown}");
}

#[test]
fn it_needs_a_right_python_submission() {
    let folder = LabFolder::with_program("print('Total: 0')\n");
    folder
        .run("verify lab --mutate mine", "")
        .code(2)
        .stderr(contains("must pass every case").and(contains("`adds`")));
    folder.run("verify twist --mutate", "").code(2).stderr(contains("--mutate DIR"));
    folder.edit("lab/lab.yaml", "{python: tally.py}", "{command: {run: [./tally]}}");
    folder.run("verify lab --mutate", "").code(2).stderr(contains("only in Python"));
}
