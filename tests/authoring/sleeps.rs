//! Sleeps in programs that are not in Python.

use crate::scratch::{Scratch, case};

/// Forty seconds are longer than a turn may take.
#[test]
#[ignore = "needs a JDK and a C compiler"]
fn a_pause_for_effect_is_shortened_in_c_and_java_unless_it_is_timed() {
    let in_c = |body: &str| {
        let source = format!(
            r#"#include <stdio.h>
            #include <time.h>
            #include <unistd.h>
            int main(void) {{ time_t start = time(NULL); {body}; }}"#
        );
        printed_by("[cc, it.c]", "[./a.out]", "it.c", &source)
    };
    assert_eq!(in_c(r#"sleep(40); if (time(NULL) - start >= 39) puts("done")"#), "pass");
    assert_eq!(in_c(r#"alarm(1); sleep(20); puts("done")"#), "fail");
    let source = r#"class it { public static void main(String[] args) throws Exception {
        Thread.sleep(40000); System.out.println("done"); } }"#;
    assert_eq!(printed_by("[javac, it.java]", "[java, it]", "it.java", source), "pass");
}

/// The verdict on whether the program prints `done`.
fn printed_by(build: &str, run: &str, file: &str, source: &str) -> String {
    let scratch = Scratch::empty();
    let program = format!("files: [{file}]\nprogram: {{command: {{build: {build}, run: {run}}}}}");
    let lab = format!("format: 1\nname: it\ntitle: It\n{program}\ncase_files: [cases.yaml]\n");
    scratch.write("lab/lab.yaml", &lab);
    scratch.write("lab/cases.yaml", &case("- expect: done"));
    scratch.write(&format!("mine/{file}"), source);
    let report = scratch.grader("check mine --lab lab --format json").json();
    report["cases"][0]["verdict"].as_str().unwrap().to_owned()
}
