//! `grader explain`, on a small lab whose visible cases are worth 10 points.

use serde_json::json;

use super::*;

const RIGHT: &str = include_str!("quiz/quiz.py.txt");

pub fn lab() -> String {
    format!("{}/tests/check/quiz", env!("CARGO_MANIFEST_DIR"))
}

fn with_slips(slips: &[(&str, &str)]) -> String {
    slips.iter().fold(RIGHT.to_owned(), |source, (right, wrong)| {
        assert!(source.contains(right), "{right}");
        source.replacen(right, wrong, 1)
    })
}

fn handed_in(name: &str, source: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, source).unwrap();
    folder
}

fn explain(folder: &Path, options: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command.env_remove("GRADER_SEED").arg("explain").arg(folder).args(options);
    command
}

fn explanation(folder: &TempDir, options: &[&str]) -> Value {
    let mut command = explain(folder.path(), &["--lab", &lab(), "--format", "json"]);
    serde_json::from_slice(&command.args(options).assert().code(1).get_output().stdout).unwrap()
}

fn fixes(explanation: &Value) -> Vec<(u64, &str, f64)> {
    let fixes = explanation["fixes"].as_array().unwrap().iter();
    let line = |fix: &Value| fix["line"].as_u64().unwrap();
    fixes
        .map(|fix| (line(fix), fix["kind"].as_str().unwrap(), fix["score"].as_f64().unwrap()))
        .collect()
}

#[test]
fn each_common_slip_is_named_at_its_line() {
    let slips = [
        ("line.strip()", "line", 4, "not stripped"),
        ("\").lower()", "\")", 18, "Capital"),
        ("total += len", "total = len", 23, "`=` and `+=`"),
        ("guess in words", "guess not in words", 21, "comparison"),
        ("    return words", "        return words", 5, "indented"),
        ("    return rest\n", "", 10, "does not return"),
        ("words.copy()", "words", 9, "shared"),
        ("    rest.remove", "    rest = rest.remove", 10, "None is kept"),
        ("words = without(", "without(", 22, "thrown away"),
        ("without(words, guess)", "without(guess, words)", 22, "each other's places"),
        ("len(guess)", "len(gues)", 23, "misspelt"),
        ("data/words.txt", "C:/me/words.txt", 15, "path"),
        ("\n\nif __name__ == \"__main__\":\n    main()\n", "", 26, "never called"),
        ("while True:", "while True", 17, "colon"),
        ("\"total\", total)", "\"total\", total", 24, "bracket"),
        ("\"refused\"", "\"refused", 26, "quotation mark"),
        ("print(\"refused\")", "print \"refused\"", 26, "Python 2"),
    ];
    let missed = slips.into_iter().filter_map(|(right, wrong, line, kind)| {
        let found = explanation(&handed_in("quiz.py", with_slips(&[(right, wrong)])), &[]);
        let is_named =
            matches!(fixes(&found)[..], [(at, told, 10.0)] if at == line && told.contains(kind));
        (!is_named).then(|| format!("{right}: {:?}", fixes(&found)))
    });
    assert_eq!(missed.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn several_slips_get_patches_for_the_file_as_it_was_saved() {
    let slips = [("    total = 0\n", ""), ("else:", "else"), ("line.strip()", "line")];
    let saved = with_slips(&slips).replace("    ", "\t").trim_end().replace('\n', "\r\n");
    let folder = handed_in("my lab/Quiz (1).py", format!("\u{feff}{saved}"));
    let found = explanation(&folder, &["--show-fix"]);
    let lines = fixes(&found).iter().map(|(line, ..)| *line).collect::<Vec<_>>();
    assert!(matches!(lines[..], [24, 14..=16, 4]), "{found:#}");

    for fix in found["fixes"].as_array().unwrap() {
        assert_eq!(fix["file"], "my lab/Quiz (1).py");
        let mut patch = Command::new("patch");
        patch.args(["-p1", "--fuzz=0"]).current_dir(&folder);
        patch.write_stdin(fix["patch"].as_str().unwrap()).assert().success();
        assert_eq!(report(folder.path(), &["--lab", &lab()])["score"], fix["score"]);
    }
    assert_eq!(found["fixes"][2]["score"], 10.0);
    let patched = fs::read_to_string(folder.path().join("my lab/Quiz (1).py")).unwrap();
    assert!(
        patched.starts_with('\u{feff}') && patched.contains("\r\n\ttotal = 0\r\n"),
        "{patched:?}"
    );
}

#[test]
fn the_edit_is_shown_only_on_request_and_workers_change_nothing() {
    let source = with_slips(&[("len(guess)", "len(guess) - 1")]);
    let folder = handed_in("quiz.py", &source);
    let alone = explanation(&folder, &["--jobs", "1"]);
    assert_eq!(alone, explanation(&folder, &["--jobs", "3"]));
    let fix = json!({"file": "quiz.py", "line": 23, "kind": "A number is off by one",
        "code": "total += len(guess) - 1", "score": 10.0});
    assert_eq!((&alone["score"], &alone["fixes"]), (&json!(3.0), &json!([fix])));
    assert_eq!(fs::read_to_string(folder.path().join("quiz.py")).unwrap(), source);

    let shown = explain(folder.path(), &["--lab", &lab(), "--show-fix"]).output().unwrap().stdout;
    let shown = String::from_utf8(shown).unwrap();
    assert!(
        shown.contains("from 3 to 10 out of 10")
            && shown.contains("+            total += len(guess)\n"),
        "{shown}"
    );
}

#[test]
fn a_slip_that_only_a_hidden_case_meets_is_not_searched_for() {
    let source = with_slips(&[("if guess in words", "if len(guess) > 2 and guess in words")]);
    let folder = handed_in("quiz.py", source);
    assert_eq!(report(folder.path(), &["--lab", &lab(), "--show-hidden"])["score"], 10.0);
    let output = explain(folder.path(), &["--lab", &lab(), "--format", "json"]).assert().code(0);
    let found: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    assert_eq!((&found["tries"], &found["max_score"]), (&json!(0), &json!(10.0)));
}

#[test]
fn going_round_a_crash_is_no_fix_and_the_lines_that_ran_are_given() {
    let source = "\
total = 0
if total == 0:
    draw_a_welcome_banner(80, 24, 1)
while True:
    total += len(input())
    print('total', total)
";
    let found = explanation(&handed_in("quiz.py", source), &["--show-fix"]);
    assert_eq!(fixes(&found), [], "{found:#}");
    let lines = found["unsolved"]["lines"].as_array().unwrap().iter().map(|ran| &ran["line"]);
    assert_eq!(lines.collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn an_edit_that_suits_only_the_first_seed_is_no_fix() {
    let source = "input()\nprint('total', 3)\ninput()\nprint('total', 7)\n";
    let lucky = handed_in("quiz.py", source.replace('3', "4"));
    assert_eq!(report(lucky.path(), &["--lab", &lab()])["cases"][0]["verdict"], "pass");
    assert_eq!(fixes(&explanation(&handed_in("quiz.py", source), &[])), []);
}

#[test]
fn a_slip_of_syntax_is_named_even_if_mending_it_earns_nothing() {
    let found = explanation(&handed_in("quiz.py", "if True\n    pass\n"), &[]);
    let note = found["notes"][0].as_str().unwrap();
    assert!(note.contains("line 1. A colon is missing") && fixes(&found).is_empty(), "{found:#}");
}

#[test]
fn a_built_in_lab_is_found_from_the_file_names() {
    let wrong = edited("twist", &[("lines.append(line.strip())", "lines.append(line)")]);
    let shown = explain(wrong.path(), &[]).assert().code(1).get_output().stdout.clone();
    let shown = String::from_utf8(shown).unwrap();
    assert!(
        shown.contains("twist.py, line 52") && shown.contains("100/100 with this fix"),
        "{shown}"
    );
    assert!(!shown.contains("line.strip()"), "{shown}");
}

#[test]
fn a_menu_that_takes_no_choice_is_searched_though_a_person_is_asked_about_it() {
    let wrong = edited("ghost", &[(r#"option == "1" or option == "2""#, "option in [1, 2]")]);
    let shown = explain(wrong.path(), &[]).assert().code(1).get_output().stdout.clone();
    let shown = String::from_utf8(shown).unwrap();
    assert!(
        shown.contains("ghost.py, line 37") && shown.contains("100/100 with this fix"),
        "{shown}"
    );
}

#[test]
fn files_that_cannot_be_opened_are_said_to_be_so() {
    let folder = handed_in("quiz.zip", "PK\x03\x04 damaged");
    assert_eq!(explanation(&folder, &[])["unsolved"]["name"], "The submission could not be opened");
}

#[test]
fn a_wrong_value_that_trips_the_students_own_raise_is_found_at_the_caller() {
    let guard =
        "    if word not in words:\n        raise ValueError(word)\n    rest = words.copy()";
    let slips =
        [("    rest = words.copy()", guard), ("without(words, guess)", "without(words, 'guess')")];
    let found = explanation(&handed_in("quiz.py", with_slips(&slips)), &[]);
    assert!(matches!(fixes(&found)[..], [(24, _, 10.0)]), "{found:#}");
}

#[test]
fn assigning_a_variable_to_itself_is_no_fix() {
    let wrong = with_slips(&[("without(words, guess)", "without(words, total)")]);
    let found = explanation(&handed_in("quiz.py", wrong), &["--show-fix"]);
    assert!(
        !fixes(&found).is_empty() && !found.to_string().contains("words = words\\n"),
        "{found:#}"
    );
}

#[test]
fn a_crash_that_another_slip_hides_is_mended_first() {
    let slips = [("line.strip()", "line"), ("without(words, guess)", "without(guess, words)")];
    let found = explanation(&handed_in("quiz.py", with_slips(&slips)), &[]);
    assert!(matches!(fixes(&found)[..], [(22, _, 3.0), (4, _, 10.0)]), "{found:#}");
}

/// A lab in which `main.py` meets these cases, with this solution.
fn small_lab(cases: Value, solution: &str) -> TempDir {
    let lab = handed_in("solution/main.py", solution);
    let spec = json!({"format": 1, "name": "small", "title": "Small", "files": ["main.py"],
        "program": {"python": "main.py"}, "solution": {"folder": "solution"}, "case_files": ["cases.yaml"]});
    fs::write(lab.path().join("lab.yaml"), spec.to_string()).unwrap();
    fs::write(lab.path().join("cases.yaml"), json!({"format": 1, "cases": cases}).to_string())
        .unwrap();
    lab
}

fn patches(lab: &TempDir, source: &str) -> Vec<String> {
    let folder = handed_in("main.py", source);
    let mut command = explain(folder.path(), &["--show-fix", "--format", "json", "--lab"]);
    let output = command.arg(lab.path()).assert().code(1);
    let found: Value = serde_json::from_slice(&output.get_output().stdout).unwrap();
    let fixes = found["fixes"].as_array().unwrap().iter();
    fixes.map(|fix| fix["patch"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn an_edit_that_the_case_it_unlocks_does_not_bear_out_is_no_fix() {
    let cases = json!([
        {"id": "two", "name": "Two", "points": 1, "steps": [{"send": 2}, {"expect": 4}]},
        {"id": "nine", "name": "Nine", "points": 1, "needs": ["two"], "steps": [{"send": 9}, {"expect": 512}]},
    ]);
    let lab = small_lab(cases, "print(2 ** int(input()))\n");
    assert_eq!(patches(&lab, "print(int(input()) + 1)\n"), [""; 0]);
}

#[test]
fn a_test_of_text_that_is_turned_round_must_then_go_both_ways() {
    let case = |id: &str, number: u8| json!({"id": id, "name": id, "points": 1, "steps": [{"send": id}, {"expect": number}]});
    let right =
        "unit = input()\nif unit == 'week':\n    print(7)\nelif unit == 'day':\n    print(24)\n";
    let lab = small_lab(json!([case("week", 7), case("day", 24)]), right);
    assert_eq!(patches(&lab, &right.replace("'day'", "'24h'")), [""; 0]);
    assert!(patches(&lab, &right.replace("'day'", "'Day'"))[0].contains("+elif unit == 'day':"));
    assert!(
        patches(&lab, &right.replace("== 'week'", "!= 'week'"))[0].contains("+if unit == 'week':")
    );
}

#[test]
fn a_mended_function_must_agree_with_the_solution_on_new_inputs() {
    let with = json!([[[1, 5, 9]], [[2, 7]], [[3, 3, 1, 8]]]);
    let call = json!({"call": {"function": "top", "with": with}});
    let cases = json!([{"id": "top", "name": "Top", "points": 1, "steps": [call]}]);
    let lab = small_lab(cases, "def top(items):\n    return max(items)\n");
    // `items[-1]` would pass the case.
    let found = patches(&lab, "def top(items):\n    return items[0]\n");
    assert!(found.iter().all(|patch| !patch.contains("items[-1]")), "{found:?}");
    assert!(patches(&lab, "def top(items):\n    return min(items)\n")[0].contains("max(items)"));
}

#[test]
fn the_end_of_the_input_is_replayed_and_a_sudden_exit_is_no_trouble() {
    let steps = json!([{"send": [20, 22]}, "end_input", {"expect": 42}]);
    let cases = json!([{"id": "sum", "name": "Sum", "points": 1, "steps": steps}]);
    let right = "import os, sys\nt = 0\nfor line in sys.stdin:\n    t += int(line)\nprint(t, flush=True)\nos._exit(0)\n";
    let found = patches(&small_lab(cases, right), &right.replace("+=", "="));
    assert!(found[0].contains("+    t += int(line)"), "{found:?}");
}

#[test]
fn a_value_that_an_earlier_call_spoilt_is_said_to_be_so() {
    let call = json!({"call": {"function": "one", "with": [[1], [22]]}});
    let cases = json!([{"id": "one", "name": "One", "points": 1, "steps": [call]}]);
    let lab = small_lab(cases, "def one(n):\n    return [n]\n");
    let wrong = handed_in("main.py", "def one(n, kept=[]):\n    kept.append(n)\n    return kept\n");
    let graded = report(wrong.path(), &["--lab", lab.path().to_str().unwrap()]);
    assert!(
        graded["cases"][0]["message"].as_str().unwrap().contains("an earlier call"),
        "{graded:#}"
    );
}
