//! `grader new --solution`.

use predicates::str::contains;

use crate::lab_folder::{LabFolder, stdout};

/// Drafts the lab `new` from this program, with one typed run.
fn draft(file: &str, solution: &str, typed: &str) -> (LabFolder, assert_cmd::assert::Assert) {
    let folder = LabFolder::new();
    folder.write(file, solution);
    folder.write("run.txt", typed);
    let result = folder.run(&format!("new new --solution {file} --typed run.txt"), "");
    (folder, result)
}

fn passes(folder: &LabFolder, file: &str, program: &str) -> bool {
    folder.write(&format!("mine/{file}"), program);
    let status = folder.run("check mine --lab new", "").get_output().status.code();
    assert!(matches!(status, Some(0 | 1)));
    status == Some(0)
}

#[test]
fn answers_in_words_are_judged_in_any_language_and_on_entries_that_were_not_typed() {
    let solution = "\
year = int(input('Year: '))
if year == 1.5:
    print('Half')
print('Leap' if year % 4 == 0 and (year % 100 or year % 400 == 0) else 'Common')
";
    let (folder, result) = draft("leap.py", solution, "\u{feff}2024\r\n");
    assert!(stdout(result.success()).contains("leap.py:3  print('Half')"));
    let student = |test| format!("ano = int(input())\nprint(ano, 'sim' if {test} else 'não')\n");
    assert!(passes(&folder, "leap.py", &student("__import__('calendar').isleap(ano)")));
    assert!(!passes(&folder, "leap.py", &student("ano % 4 == 0")));
}

#[test]
fn a_draw_is_set() {
    let solution = "import random\nprint('Sum', int(input('Yours: ')) + random.randint(1, 6))\n";
    let (folder, result) = draft("dice.py", solution, "30\n");
    result.success();
    let student = |sign| {
        format!("import random\nd = random.randrange(6) + 1\nprint(int(input()) {sign} d)\n")
    };
    assert!(
        passes(&folder, "dice.py", &student('+')) && !passes(&folder, "dice.py", &student('-'))
    );
}

#[test]
fn the_end_of_input_a_file_and_the_status_are_kept() {
    let solution = "\
import sys
total = sum(int(line) for line in sys.stdin)
if total < 0:
    sys.exit(3)
open('sum.txt', 'w').write(f'Sum: {total}')
";
    let (folder, result) = draft("sum.py", solution, "14\n5\n");
    result.success();
    let cases = folder.read("new/cases.yaml");
    for step in ["- end_input", "file: sum.txt", "shows: {values: [19]}", "{status: nonzero}"] {
        assert!(cases.contains(step), "{step} in {cases}");
    }
}

#[test]
fn no_lab_is_written_from_a_run_that_does_not_fit_or_shows_nothing() {
    for (solution, typed, why) in [
        ("print(int(input()))", "four\n", "fails with run.txt"),
        ("print(input())", "a\nb\n", "run.txt, line 2: the solution has ended"),
        ("input()", "a\u{1b}\n", "run.txt, line 1: a typed line cannot hold"),
        ("def double(n): return 2 * n", "", "nothing that an empty program does not"),
    ] {
        let (folder, result) = draft("a.py", solution, typed);
        result.code(2).stderr(contains(why));
        assert!(!folder.path("new").exists());
    }
}

#[test]
#[ignore = "needs a C compiler"]
fn a_picture_is_drafted_from_c() {
    let solution = r#"#include <stdio.h>
int main(void) {
    int height;
    do { printf("Height: "); if (scanf("%d", &height) != 1) return 0; } while (height < 1);
    for (int row = 1; row <= height; row++) {
        for (int column = height; column > 0; column--) putchar(column > row ? ' ' : '#');
        putchar('\n');
    }
}
"#;
    let (folder, result) = draft("stairs.c", solution, "3\n");
    result.success();
    assert!(passes(&folder, "stairs.c", &solution.replace("'#'", "'*'")));
    assert!(!passes(&folder, "stairs.c", &solution.replace("' '", "'#'")));
    assert!(!passes(&folder, "stairs.c", &solution.replace("height < 1", "0")));
}

#[test]
fn what_an_else_takes_is_a_choice_and_no_other_word_stands_for_it() {
    let solution = "\
size = input('Size: ')
count = int(input('Count: '))
if count == 0:
    print('Cannot be zero')
else:
    print(count * (3 if size == 'small' else 5 if size == 'medium' else 8))
";
    let folder = LabFolder::new();
    folder.write("cups.py", solution);
    folder.write("one.txt", "small\n12\n");
    folder.write("two.txt", "large\n0\n");
    folder.run("new new --solution cups.py --typed one.txt --typed two.txt", "").success();
    let student = "each = {'small': 3, 'medium': 5, 'large': 8}[input()]\nprint(each * int(input()) or 'None?')\n";
    assert!(passes(&folder, "cups.py", student));
}

#[test]
fn a_phrase_is_retyped_in_the_ways_that_careless_tests_get_wrong() {
    let student = |test| format!("text = input()\nprint('Polite' if {test} else 'Rude')\n");
    let solution = student("text.lower().startswith('please')");
    let (folder, result) = draft("ask.py", &solution, "Please sit down\n");
    result.success();
    assert!(passes(&folder, "ask.py", &student("text[:6].upper() == 'PLEASE'")));
    assert!(!passes(&folder, "ask.py", &student("'please' in text.lower()")));
    assert!(!passes(&folder, "ask.py", &student("text.startswith('Please')")));
}

#[test]
fn the_solutions_silence_is_an_answer() {
    let program = |test, otherwise| {
        format!("h, m = map(int, input().split(':'))\nif {test}:\n    print('Open')\n{otherwise}")
    };
    let (folder, result) = draft("shop.py", &program("9 <= h + m / 60 <= 17", ""), "10:30\n");
    result.success();
    let closed = "else:\n    print('Closed')\n";
    assert!(passes(&folder, "shop.py", &program("(9, 0) <= (h, m) <= (17, 0)", closed)));
    assert!(!passes(&folder, "shop.py", &program("9 <= h <= 17", "")));
}
