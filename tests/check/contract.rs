//! What scripts rely on: exit codes, report fields and repeatable marks.

use predicates::str::contains;

use super::*;

#[test]
fn each_lab_is_found_from_its_files_and_is_worth_100() {
    for lab in ["twist", "scrabble", "ghost"] {
        let report = report(&known(lab, "handout-sample"), &[]);
        assert_eq!(
            (&report["format"], &report["lab"], &report["seed"]),
            (&1.into(), &lab.into(), &1.into())
        );
        assert_eq!((&report["score"], &report["max_score"]), (&100.0.into(), &100.0.into()));
        for field in ["id", "name", "requirement", "verdict", "score", "max_score", "message"] {
            assert!(!report["cases"][0][field].is_null(), "{field}");
        }
    }
}

#[test]
fn a_part_is_graded_out_of_its_own_points_with_no_other_file() {
    let design_only = edited("twist", &[]);
    fs::remove_file(design_only.path().join("twist.py")).unwrap();
    check(design_only.path(), &["--part", "design"])
        .assert()
        .code(0)
        .stdout(contains("Score: 10/10"));
    check(design_only.path(), &[])
        .assert()
        .code(1)
        .stdout(contains("`twist.py` was not handed in"));
}

#[test]
fn a_mistake_in_the_command_exits_2_with_a_suggestion() {
    let mistakes = [
        ("--case", "repeat-wrod", "repeat-word"),
        ("--part", "desing", "design"),
        ("--lab", "twits", "twist"),
    ];
    for (flag, typed, meant) in mistakes {
        check(&known("twist", "handout-sample"), &[flag, typed])
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(format!("Did you mean `{meant}`?")));
    }
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    let wrong = edited("twist", &[("elif guess in found:", "elif False:")]);
    let alone = report(wrong.path(), &["--jobs", "1", "--seed", "9"]);
    assert_eq!(only_cause(&alone)["id"], "repeat-word");
    assert_eq!(alone, report(wrong.path(), &["--jobs", "5", "--seed", "9"]));
}

#[test]
fn the_readme_shows_what_its_example_prints() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let readme = fs::read_to_string(root.join("README.md")).unwrap();
    let shown = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let example = Path::new("examples/submission");
    check(example, &[]).current_dir(root).assert().code(1).stdout(contains(shown));
}
