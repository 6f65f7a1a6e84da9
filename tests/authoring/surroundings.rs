//! What a lab puts round a program: the course's files, an earlier run's files, and the date.

use crate::scratch::{Scratch, case};

const CHECK: &str = "check work --lab ./lab";

fn lab(keys: &str, steps: &str) -> Scratch {
    let scratch = Scratch::empty();
    let program = if keys.contains("program:") { "" } else { "program: {python: main.py}" };
    let start = "format: 1\nname: it\ntitle: It\nfiles: [main.py]\ncase_files: [cases.yaml]";
    scratch.write("lab/lab.yaml", &format!("{start}\n{program}\n{keys}\n"));
    scratch.write("lab/cases.yaml", &case(steps));
    scratch
}

#[test]
fn course_files_replace_the_students_copies_byte_for_byte() {
    let scratch = lab(
        "course_files: [given/cards.py, data]\nsolution: {folder: right}",
        "- expect: 255-13-10\n- call: {function: size, with: [[]]}",
    );
    let program = "import cards\ndef size(): return cards.SIZE\n\
                   print(*open('data/deck/a.bin', 'rb').read(), sep='-')";
    scratch.write("work/main.py", program);
    scratch.write("lab/right/main.py", program);
    scratch.write("work/cards.py", "SIZE = 1");
    scratch.write("work/data", "in the way");
    scratch.write("lab/given/cards.py", "SIZE = 52");
    scratch.write("lab/data/deck/a.bin", "");
    std::fs::write(scratch.path("lab/data/deck/a.bin"), b"\xff\r\n").unwrap();
    scratch.grader(CHECK).succeeds();

    scratch.replace("lab/lab.yaml", "given/cards.py", "given/card.py");
    scratch.grader(CHECK).exits(2).says("line 7").says("cannot use `given/card.py`");
    scratch.replace("lab/lab.yaml", "given/card.py", "right/main.py");
    scratch.grader(CHECK).exits(2).says("replace the student's own main.py");
}

#[test]
fn a_build_finds_the_course_files_and_the_fixtures() {
    let scratch = lab(
        "course_files: [course.h]\nfixtures: {more: {path: more.h, holds: okapi}}\n\
         program: {command: {build: [sh, -c, 'cat course.h more.h >made'], run: [cat, made]}}",
        "- expect: [zebra, okapi]",
    );
    scratch.write("work/main.py", "");
    scratch.write("lab/course.h", "zebra\n");
    scratch.grader(CHECK).succeeds();
}

#[test]
fn a_restart_can_keep_what_the_last_run_wrote() {
    let scratch = lab(
        "fixtures: {total: {path: total.txt, holds: 100}}",
        "- send: 5\n- start: {keep_files: true}\n- send: 7\n- expect: [112, again]\n\
         - start: {keep_files: true, fixtures: {total: 200}}\n- send: 7\n- expect: [207, again]\n\
         - start: {}\n- send: 1\n- expect: [101, first]",
    );
    let program = "import os\ntotal = int(open('total.txt').read()) + int(input())\n\
                   print(total, 'again' if os.path.exists('log/seen') else 'first')\n\
                   os.makedirs('log', exist_ok=True); open('log/seen', 'wb').write(b'\\xff')\n\
                   open('total.txt', 'w').write(str(total))";
    scratch.write("work/main.py", program);
    scratch.grader(CHECK).succeeds();
    scratch.replace("work/main.py", "str(total)", "'0'");
    scratch.grader(CHECK).exits(1).says("had been run before");
}

#[test]
fn the_date_is_the_labs_or_the_runs() {
    let scratch = lab(
        "today: 2028-02-29",
        "- expect: February 29\n- start: {today: 1999-12-31}\n- expect: December 31",
    );
    scratch.write("work/main.py", "import datetime\nprint(f'{datetime.date.today():%B %d}')");
    scratch.grader(CHECK).succeeds();
    scratch.replace("lab/lab.yaml", "2028", "2027");
    scratch.grader(CHECK).exits(2).says("line 7").says("year-month-day");
}
