//! The labs under `examples/labs`.

use crate::scratch::Scratch;

fn scratch() -> Scratch {
    let scratch = Scratch::empty();
    scratch.copy("examples/labs", "");
    scratch
}

#[test]
fn change_passes_verify() {
    scratch()
        .grader("verify change")
        .succeeds()
        .says("4 right submissions (0 with a review) and 10 wrong ones");
}

#[test]
fn the_short_labs_stay_short_and_pass_verify() {
    let scratch = scratch();
    for (lab, right, faults) in [
        ("guess", 4, 12),
        ("rock-paper-scissors", 5, 10),
        ("tic-tac-toe", 5, 14),
        ("ghost-two-players", 4, 12),
        ("hangman", 4, 10),
        ("report", 4, 13),
    ] {
        let yaml =
            ["lab", "cases"].map(|file| scratch.read(&format!("{lab}/{file}.yaml"))).concat();
        assert!(yaml.lines().count() < 70 && !yaml.contains("regex"), "{lab}");
        // Hangman shows how a lab adds words of its own.
        assert_eq!(yaml.contains("vocabulary"), lab == "hangman");
        let summary =
            format!("{right} right submissions (0 with a review) and {faults} wrong ones");
        scratch.grader(&format!("verify {lab}")).succeeds().says(&summary);
    }
}

#[test]
fn a_guessing_game_may_first_ask_for_a_level_or_for_its_range() {
    let scratch = scratch();
    let game = "\
secret = random.randint(low, high)
while (guess := int(input('Guess: '))) != secret:
    print('Too low' if guess < secret else 'Too high')
print('Correct')
";
    for opening in [
        "if int(input('1. Easy\\n2. Hard\\nLevel: ')) > 2: print('Easy, then.')\nlow, high = 1, 100",
        "low, high = int(input('Lowest number: ')), int(input('Highest number: '))",
    ] {
        scratch.write("mine/guess.py", &format!("import random\n{opening}\n{game}"));
        let report = scratch.grader("check mine --lab guess").succeeds();
        assert!(!report.stdout.contains("REVIEW"), "{}", report.stdout);
    }
}

#[test]
fn a_crash_after_the_entry_was_taken_is_no_doubt_about_its_form() {
    let scratch = scratch();
    scratch.write("mine/rps.py", "int(input('Rock, paper or scissors? '))\nrandom.randint(0, 2)\n");
    scratch.grader("check mine --lab rock-paper-scissors").exits(1).says("NameError");
}

#[test]
fn other_seeds_are_fair_too() {
    let scratch = scratch();
    for seed in [2, 3] {
        scratch
            .grader(&format!("check hangman/samples/gallows --lab hangman --seed {seed}"))
            .succeeds();
        scratch
            .grader(&format!(
                "check change/samples/receipt --lab change --seed {seed} --show-hidden"
            ))
            .succeeds();
    }
}

#[test]
fn a_program_that_does_nothing_earns_nothing() {
    let scratch = scratch();
    for lab in ["hangman", "change"] {
        scratch.write(&format!("empty/{lab}.py"), "");
        let report =
            scratch.grader(&format!("check empty --lab {lab} --format json")).exits(1).json();
        assert_eq!(report["score"], 0.0, "{report:#}");
    }
}

fn verifies_and_explains_a_compile_error(lab: &str, file: &str, statement: &str) {
    let scratch = scratch();
    scratch.grader(&format!("verify {lab}")).succeeds().says("7 passed, 0 failed");
    scratch.replace(&format!("{lab}/solution/{file}"), &format!("{statement};"), statement);
    let report = scratch
        .grader(&format!("check {lab}/solution --lab {lab}"))
        .exits(1)
        .says("does not compile")
        .says(&format!("{file}:"));
    assert_eq!(report.stdout.matches("FAIL").count(), 1, "{}", report.stdout);
}

#[test]
#[ignore = "needs a C compiler"]
fn change_in_c() {
    verifies_and_explains_a_compile_error("change-c", "change.c", "return 0");
}

#[test]
#[ignore = "needs a JDK"]
fn change_in_java() {
    verifies_and_explains_a_compile_error("change-java", "Change.java", "return cents");
}
