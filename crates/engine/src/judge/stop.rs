//! Explains how a program stopped: a crash, a runaway, or an ending at the wrong time.

use super::crash_hints::hint;
use super::{Fault, Finding, clip};
use crate::transcript::{Exception, Language, Reply, Stop, Turn};

pub const WRONG_PATH: &str = "Wrong path to a file";
pub const SYNTAX_ERROR: &str = "Syntax error";
pub const MISSING_MODULE: &str = "Missing module";
pub const COMPILE_ERROR: &str = "Compile error";
/// The error with which the stand-in for tkinter gives up. It leads to a review.
pub const NOT_SUPPORTED: &str = "NotSupportedByTheGrader";

const PYTHON_2_NAMES: [&str; 4] = ["'raw_input'", "'xrange'", "'unicode'", "'basestring'"];

/// `when` starts the sentence, as in "After `cub`".
pub fn failure(stop: &Stop, when: &str) -> Option<Fault> {
    let plain = |what: &str, cause: &str, hint: &str| {
        Fault::new(format!("{when}, your program {what}.")).cause(cause).hint(hint)
    };
    let fault = match stop {
        Stop::Waiting | Stop::Exited(_) => return None,
        Stop::Raised(exception) => raised(exception, when),
        Stop::Signalled(signal) => plain(
            &format!("was stopped by the system ({signal})"),
            &format!("Stopped by {signal}"),
            "Look for memory that is used wrongly, or that grows without end.",
        ),
        Stop::Spinning => plain(
            "kept computing and never asked for input or finished",
            "Endless loop",
            "Look for a loop in which nothing changes what its condition tests, such as a counter or the latest entry.",
        ),
        Stop::Stalled => plain(
            "stopped doing anything, and was not waiting for a typed line",
            "Hang",
            "Look for code that waits for something other than input, such as a window or another program.",
        ),
        Stop::Flooding => plain(
            "kept printing without end",
            "Endless output",
            "Look for a loop that prints a message and never asks for new input.",
        ),
    };
    let sameness = match stop {
        Stop::Raised(Exception { kind, place, .. }) => {
            format!("{kind} {:?}", place.as_ref().map(|place| (&place.file, place.line)))
        }
        other => format!("{other:?}"),
    };
    Some(Fault { crash: Some(sameness), ..fault })
}

fn raised(error: &Exception, when: &str) -> Fault {
    let Exception { kind, message, place, language } = error;
    let line = place.as_ref().map(|place| {
        format!("\n{}, line {}: {}", place.file, place.line, clip(place.source.trim()))
    });
    let line = line.unwrap_or_default();
    let details = format!("{line}\n{kind}: {}", clip(message));
    let explained = |what: &str, cause: &str| {
        let fault = Fault::new(format!("{what}{}", details.trim_end_matches([':', ' '])));
        place.iter().fold(fault.cause(cause), |fault, place| fault.at(&place.file, place.line))
    };
    let crashed = || {
        explained(&format!("{when}, your program crashed."), &format!("Crash: {kind}"))
            .hint(hint(error))
    };
    let is_python_2 = message.contains("Missing parentheses in call to")
        || kind == "NameError" && PYTHON_2_NAMES.iter().any(|name| message.contains(name));
    match kind.as_str() {
        _ if *language != Language::Python => crashed(),
        NOT_SUPPORTED => Fault::new(format!("{}{line}", clip(message))).cause(NOT_SUPPORTED),
        _ if is_python_2 => explained("This is Python 2, and the course uses Python 3.", "Python 2")
            .hint("Write print(...) with brackets, input for raw_input and range for xrange. Run it with python3."),
        "SyntaxError" | "IndentationError" | "TabError" => {
            explained("Python cannot read your file, so none of it ran.", SYNTAX_ERROR).hint(hint(error))
        }
        "FileNotFoundError" | "PermissionError" | "NotADirectoryError" => {
            explained("Your program opens a file that is not on the course's computers.", WRONG_PATH)
                .hint("Use the path exactly as the handout gives it, not one from your own computer.")
        }
        "ModuleNotFoundError" => explained("Your program imports a module that is not installed here.", MISSING_MODULE)
            .hint("Use only what comes with Python, and hand in every file of your own that you import."),
        "MemoryError" => explained(&format!("{when}, your program ran out of memory."), "Out of memory")
            .hint("Look for a loop that keeps adding to a list or a string."),
        _ => crashed(),
    }
}

pub fn asks(turn: &Turn) -> Finding {
    let Stop::Exited(code) = turn.stop() else {
        return failure(turn.stop(), &turn.when()).into();
    };
    let how = match code {
        0 if turn.typed().is_none() && turn.text().trim().is_empty() => {
            " without printing anything".to_owned()
        }
        0 => String::new(),
        _ => format!(" with exit status {code}"),
    };
    Fault::new(format!("{}, your program ended{how}.", turn.when()))
        .expected("It should be asking for input.")
        .symptom("Ends when it should ask for input")
        .into()
}

pub fn ended(turn: &Turn, is_over: bool) -> Finding {
    let goes_on = || {
        Fault::new(format!("{}, your program went on asking for input.", turn.when()))
            .asked_in(turn)
            .expected("It should have ended.")
            .symptom("Goes on when it should end")
    };
    failure(turn.stop(), &turn.when()).or_else(|| (!is_over).then(goes_on)).into()
}

pub fn opened(path: &str, times: usize, at_least: usize, at_most: Option<usize>) -> Finding {
    let count = |times| match times {
        1 => "once".to_owned(),
        _ => format!("{times} times"),
    };
    let expected = match at_most {
        Some(most) if times > most => format!("At most {}.", count(most)),
        _ if times < at_least => format!("At least {}.", count(at_least)),
        _ => return Finding::Holds,
    };
    let message = match times {
        0 => format!("Your program never opened {path}."),
        _ => format!("Your program opened {path} {}.", count(times)),
    };
    Fault::new(message).expected(expected).into()
}

/// What a student must know of an earlier run whose files were kept.
pub fn restart_note(earlier: &[Turn]) -> String {
    let typed: Vec<_> = earlier.iter().filter_map(Turn::typed).collect();
    let entries = match typed.as_slice() {
        [] => "nothing was typed".to_owned(),
        typed => format!("the entries were `{}`", clip(&typed.join("`, `"))),
    };
    format!("Your program had been run before, and its files were kept. In that run, {entries}.")
}

pub fn uncompiled(build: &Reply) -> Fault {
    let errors = build.text.lines().take(12).map(clip).collect::<Vec<_>>().join("\n");
    let fault = failure(&build.stop, "While it was being compiled").unwrap_or_else(|| {
        Fault::new(format!("Your program does not compile, so none of it ran.\n{errors}"))
    });
    Fault { crash: None, ..fault }
        .cause(COMPILE_ERROR)
        .hint("Mend the first error, then compile again: the others often follow from it.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::{ErrorSite, Exchange};

    fn raising(kind: &str, message: &str, line: u32) -> Fault {
        let place = Some(ErrorSite { file: "a.py".into(), line, source: "  go()".into() });
        let exception =
            Exception { kind: kind.into(), message: message.into(), place, ..Exception::default() };
        failure(&Stop::Raised(exception), "Here").unwrap()
    }

    fn turn(typed: Option<&str>, text: &str, stop: Stop) -> Turn {
        let reply = Reply::new(text, stop);
        Turn::new(Exchange { typed: typed.map(Into::into), reply })
    }

    #[test]
    fn a_crash_shows_the_students_own_line() {
        let fault = raising("KeyError", "'q'", 7);
        assert_eq!(fault.message, "Here, your program crashed.\na.py, line 7: go()\nKeyError: 'q'");
    }

    #[test]
    fn crashes_are_the_same_by_kind_and_line_whatever_the_value() {
        assert_eq!(raising("KeyError", "'q'", 7).crash, raising("KeyError", "'z'", 7).crash);
        assert_ne!(raising("KeyError", "'q'", 7).crash, raising("KeyError", "'q'", 8).crash);
    }

    #[test]
    fn each_common_error_has_its_own_cause_and_hint() {
        let causes = [
            ("SyntaxError", "Missing parentheses in call to 'print'", "Python 2", "brackets"),
            ("NameError", "name 'xrange' is not defined", "Python 2", "brackets"),
            ("NameError", "name 'scor' is not defined", "Crash: NameError", "spelling"),
            ("KeyError", "'unicode'", "Crash: KeyError", "dictionary"),
            ("TabError", "", "Syntax error", "colon"),
            ("FileNotFoundError", "", "Wrong path to a file", "handout"),
            ("ModuleNotFoundError", "", "Missing module", "import"),
            ("MemoryError", "", "Out of memory", "loop"),
            ("IndexError", "", "Crash: IndexError", "empty"),
            ("TypeError", "", "Crash: TypeError", "type"),
            ("ValueError", "", "Crash: ValueError", "Check the value"),
        ];
        for (kind, message, cause, hint) in causes {
            let fault = raising(kind, message, 1);
            assert_eq!(fault.cause.unwrap(), cause);
            assert!(fault.hint.unwrap().contains(hint), "{kind}");
        }
    }

    #[test]
    fn an_early_end_says_how_the_program_ended() {
        let how = |typed, text, code| asks(&turn(typed, text, Stop::Exited(code))).told();
        assert_eq!(how(None, "", 0), "At the start, your program ended without printing anything.");
        assert_eq!(how(None, "Hi", 0), "At the start, your program ended.");
        assert_eq!(how(Some("a"), "", 0), "After `a`, your program ended.");
        assert_eq!(how(Some("a"), "", 3), "After `a`, your program ended with exit status 3.");
    }

    #[test]
    fn a_game_must_end_and_not_by_running_away() {
        assert_eq!(ended(&turn(Some("q"), "", Stop::Exited(0)), true), Finding::Holds);
        assert!(
            ended(&turn(Some("q"), "", Stop::Waiting), false).told().contains("went on asking")
        );
        assert!(
            ended(&turn(Some("q"), "", Stop::Spinning), true).told().contains("kept computing")
        );
    }

    #[test]
    fn the_bounds_on_opening_a_file_are_inclusive() {
        let told = |times, least, most| opened("w.txt", times, least, most).told();
        assert_eq!(told(1, 1, Some(1)), "holds");
        assert_eq!(told(2, 1, None), "holds");
        assert_eq!(told(0, 1, Some(1)), "Your program never opened w.txt.");
        assert_eq!(told(1, 2, None), "Your program opened w.txt once.");
        assert_eq!(told(2, 0, Some(1)), "Your program opened w.txt 2 times.");
    }

    #[test]
    fn a_compile_error_is_no_crash() {
        let fault = uncompiled(&Reply::new("a.c:1: error", Stop::Spinning));
        assert_eq!((fault.crash, fault.cause.as_deref()), (None, Some("Compile error")));
    }
}
