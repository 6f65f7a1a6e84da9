use super::*;

#[test]
fn labs_lists_files_and_cases() {
    let listing = stdout(&grader(&["labs"]).assert().success());
    for wanted in [
        "twist: TextTwist, 100 points",
        "Hand in: scrabble.py, readme.txt",
        "ghost: Ghost, 100 points",
        "Part design",
        "repeat-word",
    ] {
        assert!(listing.contains(wanted), "{wanted} is not in {listing}");
    }
    assert!(stderr(&grader(&["labs", "twits"]).assert().code(2)).contains("twist"));
}

#[test]
fn labs_keeps_hidden_cases_back() {
    let listing = stdout(&grader(&["labs"]).arg(lab()).assert().success());
    assert!(listing.contains("4 points") && !listing.contains("zebra"));
    let listing = stdout(&grader(&["labs", "--show-hidden"]).arg(lab()).assert());
    assert!(listing.contains("10 points") && listing.contains("zebra (hidden until"));
}

#[test]
fn a_corrupt_zip_is_the_students_result_and_an_unknown_lab_is_not() {
    let work = submission(RIGHT);
    let check = |path: &Path| grader(&["check"]).arg(path).assert();
    assert!(stderr(&check(work.path()).code(2)).contains("cannot tell which lab"));
    let zip = work.path().join("lab.zip");
    fs::write(&zip, b"PK\x03\x04 cut short").unwrap();
    for path in [&zip, work.path()] {
        assert!(stderr(&check(path).code(1)).contains("lab.zip"));
    }
}

#[test]
fn bash_completes_a_format() {
    let script = r#"eval "$("$0" completions bash)"
        COMP_WORDS=(grader check --format ju) COMP_CWORD=3
        _grader grader ju --format
        echo "${COMPREPLY[@]}""#;
    let done = plain("bash").args(["-c", script, GRADER]).assert();
    assert_eq!(stdout(&done), "junit\n");
}

#[test]
fn every_command_has_examples() {
    let help = stdout(&grader(&["--help"]).assert().success());
    assert!(help.contains("Examples:"));
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<&str> = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|name| !["", "help"].contains(name))
        .collect();
    assert!(names.contains(&"check"));
    for name in names {
        let help = stdout(&grader(&[name, "--help"]).assert().success());
        assert!(help.contains("Example"), "{name}");
    }
}

#[test]
fn colour_follows_the_terminal_and_no_color() {
    let work = submission(RIGHT);
    let on_a_terminal = |no_color: &str| {
        let mut command = check(work.path(), "text");
        command.env("TERM", "xterm").env("NO_COLOR", no_color);
        let mut session = rexpect::session::spawn_command(command, Some(60_000)).unwrap();
        session.exp_eof().unwrap()
    };
    assert!(on_a_terminal("").contains("\x1b["));
    for report in [on_a_terminal("1"), stdout(&check(work.path(), "text").assert())] {
        assert!(report.contains("Score: 4/4") && !report.contains('\x1b'));
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let work = submission(RIGHT);
    for mut command in [
        grader(&["--help"]),
        grader(&["labs"]),
        grader(&["doctor"]),
        grader(&["completions", "zsh"]),
        check(work.path(), "junit"),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert!(command.status().unwrap().success(), "{command:?}");
    }
}
