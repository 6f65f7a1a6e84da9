//! Recognises the report that a language prints when an error goes uncaught.
//!
//! It takes both the runtime's own framing and the status with which that runtime ends. A message
//! or a stack trace that the program prints itself, or a status that it chooses, is no crash.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use engine::folder::Folder;
use engine::transcript::{ErrorSite, Exception, Language, Stop};

/// A report is the last thing printed, but a stack overflow's can be this long.
const LONGEST_REPORT: usize = 128 << 10;

struct Runtime {
    language: Language,
    /// The exit statuses that it gives an uncaught error. If there are none, it aborts.
    statuses: &'static [i32],
    /// This may capture the error's `kind` and `message`.
    report: &'static str,
    /// This stands in for a kind that the report does not give.
    kind: &'static str,
}

const RUNTIMES: &[Runtime] = &[
    Runtime {
        language: Language::Java,
        statuses: &[1],
        report: r#"Exception in thread "main" (?:[\w$]+\.)*(?<kind>[\w$]+)(?:: (?<message>.*))?\n(?s:.*?)\tat "#,
        kind: "",
    },
    Runtime {
        language: Language::Java,
        statuses: &[1],
        report: r"\AError: (?<message>(?:Could not find or load main class|Main method) .*)",
        kind: "NoMainMethod",
    },
    Runtime {
        language: Language::JavaScript,
        statuses: &[1],
        // Node shows the line that threw, marks a place in it, and then prints what was thrown.
        report: r"(?m)\S+:\d+\n.*\n[ \t]*\^*\n\n?(?:(?<kind>\w+)(?: \[\w+\])?: )?(?<message>.*)\n(?s:.*)(?:^    at .*|^Node\.js v[\d.]+|was thrown\))\s*\z",
        kind: "Error",
    },
    Runtime {
        language: Language::C,
        statuses: &[],
        report: r"terminate called after throwing an instance of '(?<kind>.*)'(?:\n +what\(\): +(?<message>.*))?",
        kind: "",
    },
    Runtime {
        language: Language::C,
        statuses: &[],
        report: r"terminating (?:due to|with) uncaught exception of type (?<kind>\S*[^\s:])(?:: (?<message>.*))?",
        kind: "",
    },
    Runtime {
        language: Language::C,
        statuses: &[1],
        report: r"==\d+==ERROR: AddressSanitizer: (?s:.*)\nSUMMARY: AddressSanitizer: (?<kind>\S+)",
        kind: "",
    },
    Runtime {
        language: Language::Rust,
        statuses: &[101],
        report: r"thread 'main'(?: \(\d+\))? panicked at .*\n(?<message>.*)",
        kind: "panic",
    },
    Runtime {
        language: Language::Go,
        // `go run` turns the program's 2 into 1.
        statuses: &[1, 2],
        report: r"(?<kind>panic|fatal error): (?<message>.*)\n(?s:.*?)\ngoroutine \d+ .*\[.*\]:\n",
        kind: "",
    },
    Runtime {
        language: Language::Ruby,
        statuses: &[1],
        report: r"\S+:\d+:in [`'].*?': (?<message>.*) \((?<kind>[A-Z][\w:]*)\)\n",
        kind: "",
    },
    Runtime {
        language: Language::Ruby,
        statuses: &[1],
        report: r"(?m)^\S+\.rb:\d+: (?<message>.*) \((?<kind>SyntaxError)\)$",
        kind: "",
    },
    Runtime {
        language: Language::Python,
        statuses: &[1],
        // A traceback that a function has caught and printed starts at that function.
        report: r"Traceback \(most recent call last\):\n  File .*, in (?:<module>|_run_module_as_main)\n(?: .*\n)*(?:\w+\.)*(?<kind>\w+)(?:: (?<message>.*))?\n\z",
        kind: "",
    },
    Runtime {
        language: Language::Python,
        statuses: &[1],
        report: r#"\A  File ".*", line \d+\n(?: .*\n)*(?<kind>SyntaxError|IndentationError|TabError): (?<message>.*)\n\z"#,
        kind: "",
    },
];

/// The error that ended a program, if `text` is its last reply and `folder` holds its source.
pub fn uncaught_error(text: &str, stop: &Stop, folder: &Folder) -> Option<Exception> {
    let text = &text[text.ceil_char_boundary(text.len().saturating_sub(LONGEST_REPORT))..];
    let ends_so = |runtime: &&Runtime| match stop {
        Stop::Exited(status) => runtime.statuses.contains(status),
        Stop::Signalled(signal) => runtime.statuses.is_empty() && signal == "SIGABRT",
        _ => false,
    };
    RUNTIMES.iter().filter(ends_so).find_map(|runtime| {
        let found = Regex::new(runtime.report).unwrap().captures(text)?;
        let part = |name| found.name(name).map(|part| part.as_str());
        Some(Exception {
            kind: part("kind").unwrap_or(runtime.kind).to_owned(),
            message: part("message").unwrap_or_default().to_owned(),
            place: innermost_place(&text[found.get_match().start()..], runtime.language, folder),
            language: runtime.language,
        })
    })
}

fn innermost_place(report: &str, language: Language, folder: &Folder) -> Option<ErrorSite> {
    static FRAME: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"([\w./+-]+\.\w+)(?::|", line )(\d+)"#).unwrap());
    let mut places = FRAME.captures_iter(report).filter_map(|frame| place(&frame, folder));
    if language == Language::Python { places.last() } else { places.next() }
}

/// The program chose the text of the frame, so it is only matched against the files handed in.
fn place(frame: &Captures, folder: &Folder) -> Option<ErrorSite> {
    let (path, line) = (&frame[1], frame[2].parse::<u32>().ok()?);
    // A compiler saw the files in a scratch folder of its own, with the same last part.
    let file = path.rsplit_once("/submission/").map_or(path, |(_, inside)| inside);
    let file = file.trim_start_matches("./");
    let source = String::from_utf8_lossy(folder.get(file)?);
    let source = source.lines().nth(line.checked_sub(1)? as usize)?.trim().to_owned();
    Some(ErrorSite { file: file.to_owned(), line, source })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The live tests in `run/tests/languages.rs` cover the languages that CI has.
    fn read(text: &str, stop: Stop) -> Option<String> {
        let mut folder = Folder::default();
        for file in ["main.go", "main.rb"] {
            folder.insert(file, *b"one\ntwo\nthree").unwrap();
        }
        let Exception { kind, message, place, .. } = uncaught_error(text, &stop, &folder)?;
        Some(format!("{kind}|{message}|{}", place.map(|place| place.source).unwrap_or_default()))
    }

    #[test]
    fn go_ruby_and_clang_reports_are_read() {
        let go = "? panic: runtime error: index out of range\n\ngoroutine 1 [running]:\nmain.main()\n\
                  \t/tmp/grader-1/submission/main.go:3 +0x9\n";
        assert_eq!(
            read(go, Stop::Exited(2)).unwrap(),
            "panic|runtime error: index out of range|three"
        );
        for quote in ['`', '\''] {
            let ruby = format!(
                "n? main.rb:2:in {quote}/': divided by 0 (ZeroDivisionError)\n\
                 \tfrom main.rb:3:in {quote}<main>'\n"
            );
            assert_eq!(read(&ruby, Stop::Exited(1)).unwrap(), "ZeroDivisionError|divided by 0|two");
        }
        let clang =
            "libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n";
        assert_eq!(
            read(clang, Stop::Signalled("SIGABRT".into())).unwrap(),
            "std::out_of_range|vector|"
        );
    }

    #[test]
    fn a_programs_own_message_or_status_is_no_crash() {
        for text in ["", "panic: the dragon is here\n", "Error: no such word (NotFound)\n"] {
            for status in [1, 2, 101] {
                assert_eq!(read(text, Stop::Exited(status)), None, "{text}");
            }
        }
        let printed = "main.rb:2:in 'x': no (RuntimeError)\n";
        assert_eq!([0, 3].map(|status| read(printed, Stop::Exited(status))), [None, None]);
    }

    #[test]
    fn a_frame_cannot_name_a_file_outside_the_submission() {
        let decoy = tempfile::Builder::new().suffix(".rb").tempfile().unwrap();
        std::fs::write(&decoy, "zebra").unwrap();
        for prefix in ["", "../../../../..", "/submission/"] {
            let text = format!("{prefix}{}:1:in 'x': no (IOError)\n", decoy.path().display());
            assert_eq!(read(&text, Stop::Exited(1)).unwrap(), "IOError|no|");
        }
    }
}
