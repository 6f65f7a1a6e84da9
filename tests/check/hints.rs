//! A hint rests on evidence, and an unfinished game is told its next step.

use super::*;

const READ: &str = "lines.append(line.strip())";
const FIRST_CASES: [&str; 10] = [
    "--lab",
    "twist",
    "--case",
    "game-starts",
    "--case",
    "puzzle-from-file",
    "--case",
    "takes-entries",
    "--case",
    "legal-word",
];
const PICK: &str = "puzzle = choice(puzzles)";

fn told<'a>(case: &'a Value, field: &str) -> &'a str {
    case[field].as_str().unwrap_or_default()
}

fn passes(report: &Value, id: &str) -> bool {
    let cases = report["cases"].as_array().unwrap();
    cases.iter().any(|case| case["id"] == id && case["verdict"] == "pass")
}

#[test]
fn slips_that_stop_the_same_game_each_get_their_own_cause() {
    let slips = [
        (READ, "lines.append(line)", "Keeps the line end on what it reads from a file"),
        ("    main()", "    pass", "Defines main and never calls it"),
        (PICK, "puzzle = 'cherub'", "Always plays the handout's example"),
        (PICK, "puzzle = 'banana'", "Does not play the puzzle that the file holds"),
        (".strip().lower()", ".upper()", "Compares small letters with capitals"),
        ("word.count(letter) >", "word.count(letter) >=", "Does not accept a legal word"),
        ("    return possible", "        return possible", "Does not accept a legal word"),
    ];
    for (right, wrong, cause) in slips {
        let report = report(edited("twist", &[(right, wrong)]).path(), &FIRST_CASES);
        let first = causes(&report)[0];
        assert_eq!(told(first, "cause"), cause, "{report:#}");
        assert_eq!(told(first, "hint").contains("strip"), right == READ, "{first:#}");
    }
}

#[test]
fn a_puzzle_set_for_testing_does_not_cost_the_introduction_the_prompt_or_quitting() {
    let report = report(edited("twist", &[(PICK, "puzzle = 'banana'")]).path(), &[]);
    assert_eq!(only_cause(&report)["id"], "puzzle-from-file");
    for id in ["intro", "prompt", "quit-score", "no-crash"] {
        assert!(passes(&report, id), "{id} in {report:#}");
    }
}

#[test]
fn each_stage_of_an_unfinished_game_is_told_the_next_step() {
    let hint = |stage: &TempDir| {
        let report = report(stage.path(), &FIRST_CASES);
        told(only_cause(&report), "hint").to_owned()
    };
    let design_only = edited("twist", &[]);
    fs::remove_file(design_only.path().join("twist.py")).unwrap();
    assert!(hint(&design_only).contains("--part design"));
    let ask = "guess = get_guess(puzzle, possible, found)";
    assert!(hint(&edited("twist", &[(ask, "return")])).contains("asks for a word with input()"));
    assert!(hint(&edited("twist", &[("while playing", "if playing")])).contains("in a loop"));
    let unscored = edited("twist", &[(ask, "guess = input('Word: ')\n        continue")]);
    assert!(hint(&unscored).contains("take the place of its blank"));
}

#[test]
fn a_wrong_value_names_the_line_that_printed_it_and_the_mistake() {
    let wrong = edited("twist", &[("score = score + len(guess)", "score = len(guess)")]);
    let report = report(wrong.path(), &["--case", "running-score"]);
    let case = only_cause(&report);
    assert_eq!(case["cause"], "The score is the latest amount, and not a running total");
    assert_eq!(case["requirement_name"], "Scoring legal words");
    assert!(message(case).ends_with("Line 102 of twist.py printed that."), "{case:#}");
}

#[test]
fn the_marked_turn_is_the_bad_entry_that_changed_the_score() {
    let edits = [
        (
            "elif guess in found:",
            "elif guess in found:\n            print('Again!')\n            return guess\n        elif False:",
        ),
        (
            "            count = count + 1\n",
            "            count = len([word for word in found if word.isalpha()])\n",
        ),
    ];
    let report = report(edited("twist", &edits).path(), &["--case", "repeat-word"]);
    let case = only_cause(&report);
    let transcript = case["transcript"].as_array().unwrap();
    assert_eq!(transcript.last().unwrap()["typed"], transcript[1]["typed"], "{case:#}");
    assert_eq!(case["cause"], "Counts a repeated word again");
}

#[test]
fn a_ghost_that_goes_wrong_at_the_computers_move_keeps_the_points_for_its_fragment() {
    let always_challenges = edited("ghost", &[("if len(options) == 0:", "if len(options) != 0:")]);
    let report =
        report(always_challenges.path(), &["--case", "fragment", "--case", "computer-letter"]);
    assert!(passes(&report, "fragment"), "{report:#}");
    assert_eq!(only_cause(&report)["id"], "computer-letter");
}

/// Each edit of the lab's sample, the case that it fails, and the cause that its run must show.
fn assert_causes(lab: &str, plans: &[(&str, &str, &str, &str)]) {
    let wrong = plans.iter().filter_map(|&(right, wrong, id, cause)| {
        let report = report(edited(lab, &[(right, wrong)]).path(), &["--lab", lab, "--case", id]);
        let found = causes(&report).first().map(|case| told(case, "cause").to_owned());
        (found.as_deref() != Some(cause)).then(|| format!("{wrong}: {found:?}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_wrong_plan_for_text_twist_is_named_from_its_runs() {
    let read = r#"words = read_file("/usr/local/doc/twist_words.txt")"#;
    let ask = "guess = get_guess(puzzle, possible, found)";
    let anew = "input('Word: ')\n        letters = mix_letters(choice(puzzles))\n        continue";
    let count = "word.count(letter) > puzzle.count(letter)";
    let plans = [
        (read, "words = puzzles", "legal-word", "Never opens the word file"),
        (
            ask,
            "if input('Word: ') == puzzle:\n            return\n        continue",
            "legal-word",
            "Takes the puzzle for the only answer",
        ),
        (ask, anew, "legal-word", "Picks a new puzzle for each turn"),
        (
            count,
            "word not in puzzle",
            "legal-word",
            "Takes only letters that stand together in the puzzle",
        ),
        ("print(row.rstrip())", "pass", "blanks", "Never shows the possible words"),
    ];
    assert_causes("twist", &plans);
}

#[test]
fn a_wrong_plan_for_ghost_is_named_from_its_runs() {
    let pick = "letter = choice(options)[len(fragment)]";
    let next_round =
        "            return True\n        print(\"The current word fragment is:\", fragment)\n";
    let made = "print(\"You just made the word\", fragment)\n            return";
    let plans = [
        ("getChoice() == \"2\"", "False", "human-challenge", "Has no menu"),
        (pick, "continue", "computer-letter", "The computer never adds a letter"),
        (
            pick,
            "letter = 'x'",
            "computer-letter",
            "The computer's letter does not come from the word list",
        ),
        (
            made,
            &format!("{made} not"),
            "player-completes-word",
            "Lets whoever completes a word win",
        ),
        (
            next_round,
            &format!("{next_round}        exit()\n"),
            "computer-letter",
            "Ends after one round",
        ),
    ];
    assert_causes("ghost", &plans);
}

#[test]
fn a_wrong_plan_for_scrabble_is_named_from_its_runs() {
    let modes = r#"if len(sys.argv) != 2 or sys.argv[1] not in ("random", "provide"):
        print("Usage: python3 scrabble.py random|provide")
        return

    if sys.argv[1] == "random":"#;
    let copy = "remaining = list(hand)";
    let looks_up = "remaining = list(hand) * (word in load_words('twl98.txt'))";
    let all = "remaining = list(hand) * (len(word) == len(hand))";
    let plans = [
        ("TILE_VALUES[letter]\n    if len", "1\n    if len", "score-word", "Counts the letters"),
        ("remaining.remove(letter)", "pass", "playable", "Uses one tile more than once"),
        (copy, looks_up, "playable", "Looks the word up in the dictionary"),
        (copy, all, "playable", "Wants every tile to be used"),
        (
            "best_words.append(word)",
            "pass",
            "best-playable",
            "Keeps only one of the words that tie",
        ),
        (
            "in all_playable(hand, words):",
            "in words:",
            "best-playable",
            "Does not keep to the playable words",
        ),
        (
            modes,
            r#"if input("Mode? ") == "random":"#,
            "random-hand",
            "Never reads the command line",
        ),
    ];
    assert_causes("scrabble", &plans);
}

#[test]
fn printing_every_word_is_no_answer_though_the_functions_are_wrong_too() {
    let edits = [
        ("    return best_words", "    return None"),
        ("    if best:", "    print(load_words('twl98.txt'))\n    if best:"),
    ];
    let report = report(edited("scrabble", &edits).path(), &[]);
    assert!(!passes(&report, "provide") && !passes(&report, "random-hand"), "{report:#}");
}
