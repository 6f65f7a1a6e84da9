//! Every command that a report prints runs as it is printed.

use std::collections::BTreeSet;

use regex::Regex;

use super::*;

/// Each `grader ...` in the text, up to the end of its line, its backticks or its tag.
fn commands_in(text: &str) -> BTreeSet<String> {
    let command = Regex::new(r"(?m)grader (?:check|explain|compare|play|labs) [^`<\n]*").unwrap();
    let text = text.replace("&#x2f;", "/").replace("&#x27;", "'");
    command.find_iter(&text).map(|found| found.as_str().trim().to_owned()).collect()
}

/// Runs the command in a shell in `folder`, for what it prints. It must be able to grade.
fn run_as_printed(command: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_grader")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    let output =
        shell.args(["-c", command]).current_dir(folder).env("PATH", path).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{command}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_commands_in_a_report_and_its_hints_run_in_the_students_folder() {
    let folder = TempDir::new().unwrap();
    let design = known("twist", "handout-sample").join("design_twist.py");
    fs::copy(design, folder.path().join("design_twist.py")).unwrap();
    let report = |format| {
        run_as_printed(&format!("grader check . --lab twist --format {format}"), folder.path())
    };
    let commands = commands_in(&(report("text") + &report("html")));
    assert!(commands.iter().any(|command| command.contains("--part design")), "{commands:?}");
    assert!(commands.iter().any(|command| command.contains("--case")), "{commands:?}");
    for command in commands {
        assert!(run_as_printed(&command, folder.path()).contains("Score: "), "{command}");
    }
}

#[test]
fn the_commands_for_a_lab_in_a_folder_name_that_folder() {
    let folder = TempDir::new().unwrap();
    run_as_printed(
        "grader new 'my lab' && mkdir work && echo pass > work/vowels.py",
        folder.path(),
    );
    let report = |format| {
        run_as_printed(
            &format!("grader check work --lab 'my lab' --format {format}"),
            folder.path(),
        )
    };
    let commands = commands_in(&(report("text") + &report("html")));
    assert!(commands.iter().any(|command| command.contains("explain")), "{commands:?}");
    for command in commands {
        assert!(run_as_printed(&command, folder.path()).contains("(seed "), "{command}");
    }
}

#[test]
fn the_command_in_a_feedback_file_runs_in_the_students_folder() {
    let (class, download) = (TempDir::new().unwrap(), "in/student_101_9001_scrabble.py");
    let work = edited("scrabble", &[("        remaining.remove(letter)\n", "")]);
    fs::create_dir(class.path().join("in")).unwrap();
    fs::copy(work.path().join("scrabble.py"), class.path().join(download)).unwrap();
    run_as_printed("grader class in --lab scrabble --out out --skip-solution-check", class.path());
    let feedback = run_as_printed(
        "python3 -m zipfile -e out/feedback.zip zip && cat zip/* out/feedback/*",
        class.path(),
    );
    let commands = commands_in(&feedback);
    let command = commands.iter().find(|command| command.ends_with("--case playable"));
    assert!(run_as_printed(command.expect(&feedback), work.path()).contains("FAIL"));
}
