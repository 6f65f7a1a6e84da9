//! `grader export student`, and the pack as a lab.

use std::io::{Read, Write};

use super::*;

const LAB: &str = r#"
format: 1
name: sums
title: Sums
files: [sums.py]
program: {python: sums.py}
solution: {folder: solution}
deal: {command: [python3, deal.py]}
course_files: [given/words.py]
values: {SECRET_value: 77, shown: "1.10"}
requirements: {doubles: Doubling, SECRET-case: SECRET requirement}
case_files: [cases.yaml]
"#;
const CASES: &str = r#"
format: 1
# A SECRET comment.
dialogues:
  SECRET-dialogue: [send: "{{ SECRET_dealt + SECRET_value }}"]
cases:
  - {id: echoes, name: It echoes, points: 1, steps: [send: 1.10, expect: "got {{ shown }}"]}
  - id: doubles
    name: It doubles
    points: 1
    steps: [call: {function: double, with: [["{{ n }}"]]}]
  - id: own-value
    name: It doubles its own value
    points: 1
    steps:
      - compute: {by: student, function: double, with: [3], as: own}
      - call: {function: double, with: [["{{ own }}"]]}
  - {id: SECRET-case, name: SECRET name, points: 1, visibility: hidden, steps: [do: SECRET-dialogue, expect: got]}
"#;
const DEALER: &str = r#"import sys; print('{"n": %s, "SECRET_dealt": 5}' % sys.argv[1])"#;
const SOLUTION: &str = "def double(n):\n    return (n * 2, {n: 0.1})  # SECRET source\nimport words\nprint(words.GOT, input('? '))\n";

fn entries(pack: &Path) -> Vec<(String, String)> {
    let mut zip = zip::ZipArchive::new(fs::File::open(pack).unwrap()).unwrap();
    let entry = |index| {
        let (mut file, mut text) = (zip.by_index(index).ok()?, String::new());
        file.read_to_string(&mut text).unwrap();
        Some((file.name().unwrap().into_owned(), text))
    };
    (0..).map_while(entry).collect()
}

#[test]
fn a_pack_judges_as_the_lab_does_and_gives_nothing_away() {
    let top = TempDir::new().unwrap();
    let files = [
        ("lab/lab.yaml", LAB),
        ("lab/cases.yaml", CASES),
        ("lab/deal.py", DEALER),
        ("lab/given/words.py", "GOT = 'got'"),
        ("lab/solution/sums.py", SOLUTION),
        ("right/sums.py", SOLUTION),
        ("wrong/sums.py", &SOLUTION.replace("n * 2", "n * 3")),
    ];
    for (name, text) in files {
        let path = top.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let run = |words: &str| grader(&Vec::from_iter(words.split(' '))).current_dir(&top).assert();

    let said = stdout(&run("export student --lab lab --out pack.zip").success());
    assert!(
        said.contains("2 of the lab's 4 cases") && said.contains("Left out `own-value`"),
        "{said}"
    );
    fs::remove_dir_all(top.path().join("lab")).unwrap();
    let held = format!("{:?}", entries(&top.path().join("pack.zip")));
    assert!(held.contains("It doubles") && !held.contains("SECRET"), "{held}");

    let report = stdout(&run("check right --lab pack.zip --seed 20 --format json").success());
    let report: Value = serde_json::from_str(&report).unwrap();
    assert_eq!(report["score"], 2.0);
    assert!(report["notes"].to_string().contains("It doubles its own value"), "{report}");
    let report = stdout(&run("check wrong --lab pack.zip --seed 7").code(1));
    assert!(report.contains("(14, {7: 0.1})"), "{report}");
    let refusal = stderr(&run("check right --lab pack.zip --seed 21").code(2));
    assert!(refusal.contains("seeds from 1 to 20"), "{refusal}");
}

#[test]
fn a_pack_runs_no_program_that_it_names() {
    let top = TempDir::new().unwrap();
    let lab = "{format: 1, name: a, title: A, files: [echo.py], program: {python: echo.py}, case_files: [c.yaml]";
    let cases = "{format: 1, cases: [{id: a, name: A, points: 1, steps: [expect: a]}]}";
    for (setting, refusal) in [
        ("deal: {command: [touch, ran]}", "does not have the right values"),
        ("solution: {reference: [word-lists, ran]}", "none of the built-in games"),
    ] {
        let mut zip = zip::ZipWriter::new(fs::File::create(top.path().join("pack.zip")).unwrap());
        let index = r#"{"format": 1, "left_out": [], "answers": {}}"#;
        let lab = &format!("{lab}, {setting}}}");
        for (name, text) in [("pack.json", index), ("lab/lab.yaml", lab), ("lab/c.yaml", cases)] {
            zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
        let work = submission(RIGHT);
        let mut check = grader(&["check", "--lab", "pack.zip"]);
        let said = stderr(&check.arg(work.path()).current_dir(&top).assert().code(2));
        assert!(said.contains(refusal) && !top.path().join("ran").exists(), "{said}");
    }
}
