//! One fault gets one explanation that a beginner can act on.

use super::*;

#[test]
fn a_program_that_cannot_start_gets_one_plain_explanation() {
    let slips = [
        ("print(\"Welcome to TextTwist!\")", "print \"Welcome\"", "This is Python 2"),
        ("guess = input(", "guess = raw_input(", "This is Python 2"),
        ("def print_intro():", "def print_intro()", "line 38: def print_intro()"),
        (
            "/usr/local/doc/twist_words.txt",
            "C:/Users/me/twist_words.txt",
            "not on the course's computers",
        ),
    ];
    for (right, wrong, explanation) in slips {
        let report = report(edited("twist", &[(right, wrong)]).path(), &[]);
        assert!(message(only_cause(&report)).contains(explanation), "{report:#}");
    }
}

#[test]
fn a_misnamed_function_is_pointed_out() {
    let report =
        report(edited("scrabble", &[("score_word", "scoreWord")]).path(), &["--part", "core"]);
    assert!(only_cause(&report)["hint"].as_str().unwrap().starts_with("It has `scoreWord`."));
    assert_eq!(report["score"], 72.0);
}

#[test]
fn a_wrong_score_is_told_from_a_missing_one_and_costs_only_its_own_points() {
    let faults = [
        ("score + len(guess)", "score + 1", "showed 1 as the score"),
        (
            "\"Score: %d\\t Words found: %d\" % (score, count)",
            "\"Words found:\", count",
            "did not show the score",
        ),
    ];
    for (right, wrong, explanation) in faults {
        let report = report(edited("twist", &[(right, wrong)]).path(), &[]);
        assert!(message(only_cause(&report)).contains(explanation), "{report:#}");
        assert_eq!(report["score"], 93.0);
    }
}

#[test]
fn a_wrong_helper_is_not_charged_again_in_the_functions_that_use_it() {
    let report =
        report(edited("scrabble", &[("        remaining.remove(letter)\n", "")]).path(), &[]);
    assert_eq!(only_cause(&report)["id"], "playable");
    assert_eq!(report["score"], 89.0);
}

#[test]
fn taking_spinning_flooding_and_crashing_on_a_bad_choice_are_told_apart() {
    let complaint = "print(\"Invalid choice, try again.\")";
    let faults = [
        ("return option", "your program ended"),
        ("while True: pass", "kept computing"),
        ("while True: print('Invalid')", "kept printing"),
        ("[][0]", "ghost.py, line 39: [][0]\nIndexError"),
    ];
    for (wrong, explanation) in faults {
        let report =
            report(edited("ghost", &[(complaint, wrong)]).path(), &["--case", "bad-choice"]);
        assert!(message(only_cause(&report)).contains(explanation), "{report:#}");
    }
}

#[test]
fn an_ending_that_only_a_person_can_read_is_quoted_and_keeps_its_points() {
    let themed = edited("ghost", &[("Sorry, the computer outsmarted you.", "The tide goes out.")]);
    let options = ["--case", "player-completes-word"];
    check(themed.path(), &options).assert().code(0);
    let case = &report(themed.path(), &options)["cases"][0];
    assert_eq!((&case["verdict"], &case["score"]), (&"review".into(), &case["max_score"]));
    assert!(case["quote"].as_str().unwrap().ends_with("The tide goes out."));
}

#[test]
fn a_report_stays_small_when_many_cases_fail_after_much_output() {
    let noisy = "def ping():\n    pong()\n\ndef pong():\n    ping()\n\ndef print_intro():";
    let crash = "guess = guess.strip()\n        if guess not in possible + ['q'] or guess in found:\n            print('é' * 500_000)\n            ping()\n        if guess == \"q\" or";
    let wrong = edited("twist", &[("def print_intro():", noisy), ("if guess == \"q\" or", crash)]);
    let report = report(wrong.path(), &[]);
    let first = causes(&report)[0];
    assert!(message(first).contains("RecursionError"), "{first:#}");
    assert!(first["transcript"].to_string().contains("cut"));
    assert!(report.to_string().len() < 1_000_000);
}
