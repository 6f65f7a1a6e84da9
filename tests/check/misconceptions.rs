//! What `grader explain` says where no edit is needed to know the cause.

use super::fixes::lab;
use super::*;

/// `left = words` and `word = word.lower()` look like misconceptions, and do no harm.
const PROGRAM: &str = "
def add(word, total):
    word = word.lower()
    total = total + len(word) + len(word)

def main():
    words = open('data/words.txt').read().split()
    left = words
    total = 0
    while (guess := input('Word? ').lower()) != 'q':
        if guess in left:
            left.remove(guess)
            add(guess, total)
            print('total', total)
        else:
            print('refused')

main()
";

fn explained(program: &str) -> String {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("quiz.py"), program).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    let output =
        command.arg("explain").arg(folder.path()).args(["--lab", &lab()]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_changed_parameter_is_named_with_its_values_and_right_code_is_not() {
    let report = explained(PROGRAM);
    assert!(report.contains("inside `add`, and is still 0 in `main`."), "{report}");
    assert_eq!(report.matches("Seen ").count(), 1, "{report}");
}

#[test]
fn with_nothing_found_the_variables_are_shown_turn_by_turn() {
    let report = explained(&PROGRAM.replace("add(guess, total)", "total = 7 * (total + 1) ** 2"));
    assert!(!report.contains("CAUSE") && report.contains("at the start"), "{report}");
    assert!(report.contains("total = 7"), "{report}");
}

#[test]
fn a_call_that_is_right_by_itself_is_said_to_suffer_from_an_earlier_one() {
    let leaky = "rest = []\ndef without(words, word):\n    rest.extend(it for it in words if it != word)\n    return rest";
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("quiz.py"), leaky).unwrap();
    let report = report(folder.path(), &["--lab", &lab(), "--case", "without"]);
    assert!(message(&report["cases"][0]).contains("went wrong after `without("), "{report:#}");
}
