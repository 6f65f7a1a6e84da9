//! `grader new`, and changing a built-in lab in YAML alone.

use crate::desk::Desk;

fn copy_of(lab: &str) -> Desk {
    let desk = Desk::empty();
    desk.grader(&format!("new lab --from {lab}")).succeeds();
    desk
}

#[test]
fn the_starter_passes_verify_on_each_variant() {
    let desk = Desk::with_starter();
    for seed in 1..=3 {
        desk.grader(&format!("verify lab --seed {seed}")).succeeds().says("5 passed, 0 failed");
    }
}

#[test]
fn a_copy_of_each_built_in_lab_passes_verify() {
    for lab in ["twist", "scrabble", "ghost"] {
        let desk = copy_of(lab);
        desk.grader("verify lab").succeeds().says("1 passed, 0 failed");
        assert!(desk.path("lab/NOTICE.txt").is_file() && desk.path("lab/words.txt").is_file());
    }
}

#[test]
fn a_copy_with_a_wrong_sample_must_prove_every_case() {
    let desk = copy_of("scrabble");
    desk.write("lab/samples/empty/scrabble.py", "");
    desk.write("lab/samples/empty/wrong.json", r#"{"note": "Empty.", "at_most": 0}"#);
    desk.grader("verify lab").exits(1).says("no known submission fails `bonus`");
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::empty();
    desk.write("lab/lab.yaml", "mine");
    desk.grader("new lab").exits(2).says("lab is in use");
    desk.grader("new lab/lab.yaml").exits(2).says("is in use");
    desk.grader("new other --from twsit").exits(2).says("twist");
    assert_eq!(desk.files("", ".yaml"), ["lab/lab.yaml"]);
    assert_eq!(desk.read("lab/lab.yaml"), "mine");
}

#[test]
fn a_folder_named_after_a_built_in_lab_is_told_from_it() {
    Desk::empty().grader("new ghost --from ghost").succeeds().says("grader verify ./ghost");
}

#[test]
fn points_file_names_function_names_and_paths_change_in_yaml_alone() {
    let desk = copy_of("scrabble");
    desk.replace("lab/lab.yaml", "scrabble.py", "tiles.py");
    desk.grader("verify lab").exits(2).says("there is no handed-in file `scrabble.py`");
    for file in desk.files("lab", ".yaml") {
        desk.write(&file, &desk.read(&file).replace("scrabble.py", "tiles.py"));
    }
    desk.replace("lab/lab.yaml", "score_word: score_word", "score_word: word_value");
    desk.replace("lab/lab.yaml", " playable: playable", " playable: can_play");
    desk.replace("lab/lab.yaml", "path: twl98.txt", "path: /srv/course/lexicon.txt");
    desk.replace(
        "lab/advanced.yaml",
        "requirement: naming\n    points: ",
        "requirement: naming\n    points: 0.5 # was ",
    );
    desk.grader("verify lab").succeeds();

    desk.copy("tests/submissions/scrabble/counter-comprehensions", "student");
    let program = desk.read("student/scrabble.py");
    let check = || desk.grader("check student --lab lab --format json");
    std::fs::remove_file(desk.path("student/scrabble.py")).unwrap();
    desk.write("student/tiles.py", &program);
    check().exits(1).says("no function called `word_value`").says("no function called `can_play`");

    let renamed = regex::Regex::new(r"\bplayable\b").unwrap().replace_all(&program, "can_play");
    desk.write("student/tiles.py", &renamed.replace("score_word", "word_value"));
    check().exits(1).says("twl98.txt");
    desk.replace("student/tiles.py", "twl98.txt", "/srv/course/lexicon.txt");
    let report = check().succeeds().json();
    let mut cases = report["cases"].as_array().unwrap().iter();
    assert_eq!(cases.find(|case| case["id"] == "naming").unwrap()["score"], 0.5);
    assert!(report["score"] == report["max_score"] && report["max_score"] != 100.0);
}

#[test]
fn word_lists_change_in_yaml_alone() {
    let desk = copy_of("twist");
    let is_kept = |word: &&str| word.contains('p');
    let puzzles = desk.read("lab/puzzles.txt");
    desk.write("lab/spring.txt", &puzzles.lines().filter(is_kept).collect::<Vec<_>>().join("\r\n"));
    desk.replace("lab/lab.yaml", "puzzles: puzzles.txt", "puzzles: spring.txt");
    desk.grader("verify lab").succeeds();

    desk.replace("lab/lab.yaml", "case_files: [", "case_files: [mine.yaml, ");
    let steps = "- that: {holds: \"{{ (several.puzzles + [puzzle]) | map('replace', 'p', '') | map('length') | max < 6 }}\", otherwise: No p.}";
    desk.write("lab/mine.yaml", &crate::desk::case(steps));
    desk.write("student/twist.py", "");
    desk.grader("check student --lab lab --case it").succeeds();
    desk.replace("lab/lab.yaml", "puzzles: spring.txt", "puzzles: puzzles.txt");
    desk.grader("check student --lab lab --case it").exits(1).says("No p.");
}
