use super::*;
use crate::submission::limits;

#[test]
fn a_tidy_submission_needs_no_note() {
    let items = [File("twist.py", GAME), File("util.py", OTHER), File("data/a.txt", b"a\r\n")];
    for unpacked in packed_each_way(&items) {
        let submission = arrange(unpacked).unwrap();
        assert_holds(
            &submission,
            &[("twist.py", GAME), ("util.py", OTHER), ("data/a.txt", b"a\r\n")],
        );
        assert!(submission.notes().is_empty());
        assert!(submission.has("twist.py") && !submission.has("design_twist.py"));
        assert_eq!(submission.names(), ["data/a.txt", "twist.py", "util.py"]);
    }
}

#[test]
fn a_zip_from_a_mac_is_graded_from_its_inner_folder() {
    let items = [
        File("Lab 7/design_twist.py", OTHER),
        File("Lab 7/twist.py", GAME),
        File("Lab 7/.DS_Store", b"\0"),
        File("__MACOSX/Lab 7/._twist.py", b"\0"),
    ];
    for unpacked in packed_each_way(&items) {
        let submission = arrange(unpacked).unwrap();
        assert_holds(&submission, &[("twist.py", GAME), ("design_twist.py", OTHER)]);
        assert_eq!(submission.notes()[0], "Graded Lab 7/twist.py as twist.py.");
    }
}

#[test]
fn backslashes_and_leading_dots_are_read_as_folders() {
    for name in ["Lab 7\\twist.py", "./twist.py", "lab//twist.py"] {
        let submission = arrange(unpack_bytes(&zip(&[File(name, GAME)]))).unwrap();
        assert_holds(&submission, &[("twist.py", GAME)]);
    }
}

#[test]
fn changed_names_are_restored_with_a_note() {
    for name in [
        "Twist.PY",
        "twist-1.py",
        "twist (2).py",
        "twist(1)-3.py",
        "twist 2.py",
        "twist copy 2.py",
        "twist - Copy (2).py",
        "Copy of twist.py",
        "twist.py.txt",
        "twist.py.py",
        "twist.py (1).txt",
        "twist.py.1",
        "twist - Student A.py",
        "studenta_LATE_1234_56789_twist-2.py",
        "anon_aB3x9_56789_twist.py",
        "Student A_1234_assignsubmission_file_twist.py",
        "Lab 7_studenta_attempt_2026-03-30-23-58-01_twist.py",
    ] {
        let submission = arrange(alone(name, GAME)).unwrap();
        assert_holds(&submission, &[("twist.py", GAME)]);
        assert_eq!(submission.notes(), [format!("Graded {name} as twist.py.")]);
    }
}

#[test]
fn other_files_never_stand_in() {
    for name in
        ["design_twist.py", "a_1_2_design_twist-1.py", "test_twist.py", "twist.pyc", "twist.txt"]
    {
        assert!(!alone(name, GAME).unwrap().holds("twist.py"), "{name}");
    }
    assert!(alone("Design-Twist.py", GAME).unwrap().holds("design_twist.py"));
    let submission = arrange_as(&["part.py", "part-1.py"], alone("part-1.py", GAME)).unwrap();
    assert_holds(&submission, &[("part-1.py", GAME)]);
}

#[test]
fn an_only_program_is_graded_under_any_name_and_a_guess_is_known_as_one() {
    let taken = |items: &[Item]| {
        let submission = arrange(unpack_bytes(&zip(items))).unwrap();
        (submission.folder().get("twist.py") == Some(GAME), submission.is_in_doubt())
    };
    let design = File("design_twist.py", OTHER);
    assert_eq!(taken(&[File("Lab 7/lab7.py", GAME), File("notes.txt", b"")]), (true, true));
    assert_eq!(taken(&[File("lab7.py", GAME), design]), (true, true));
    assert_eq!(taken(&[File("a.py", GAME), File("b.py", OTHER)]), (false, true));
    assert_eq!(taken(&[File("twist.ipynb", GAME)]), (false, true));
    assert_eq!(taken(&[File("twist.py", GAME), File("plan.py", OTHER)]), (true, true));
    assert_eq!(taken(&[File("twist.py", GAME), File("twist (1).py", OTHER), design]), (true, true));
    assert_eq!(taken(&[File("twist.py", GAME), File("old/twist.py", OTHER)]), (true, false));
    let reads = File("src/twist.py", b"open('../data/words.txt')");
    assert_eq!(taken(&[reads, File("data/words.txt", b"")]), (false, true));
    assert_eq!(taken(&[reads, File("data/other.txt", b"")]), (false, false));
    assert_eq!(taken(&[]), (false, false));
    assert!(!arrange_as(&["Main.java"], alone("Lab.java", GAME)).unwrap().has("Main.java"));
}

#[test]
fn a_java_program_brings_its_other_packages() {
    let items = [
        File("lab/src/app/Main.java", b"package app;"),
        File("lab/src/model/Card.java", b"package model;"),
        File("lab/old/Card.java", b""),
    ];
    let submission = arrange_as(&["Main.java"], unpack_bytes(&zip(&items))).unwrap();
    assert!(contents(&submission).keys().eq(["Main.java", "model/Card.java"]));
}

#[test]
fn a_path_that_works_on_windows_works_in_any_language() {
    let source = br#"#include "util.h" fopen("data\\fruit.txt"); fopen("absent.txt");"#;
    let items = [File("main.c", source), File("Util.h", b"1"), File("Data/Fruit.txt", b"2")];
    let submission = arrange_as(&["main.c"], unpack_bytes(&zip(&items))).unwrap();
    let files = contents(&submission);
    assert_eq!((&files["util.h"][..], &files[r"data\fruit.txt"][..]), (&b"1"[..], &b"2"[..]));
    assert!(submission.notes().len() == 2 && submission.notes()[1].contains("Data/Fruit.txt"));
}

#[test]
fn an_entry_for_the_top_of_a_zip_is_passed_over() {
    let submission = arrange(unpack_bytes(&zip(&[File("/", b""), File("twist.py", GAME)])));
    assert_holds(&submission.unwrap(), &[("twist.py", GAME)]);
}

#[test]
fn a_module_that_was_handed_in_again_can_still_be_imported() {
    let items = [File("twist.py", GAME), File("util (1).py", OTHER)];
    assert_eq!(contents(&arrange(unpack_bytes(&zip(&items))).unwrap())["util.py"], OTHER);
}

#[test]
fn a_helper_renamed_with_the_main_file_can_still_be_imported() {
    let renamed = folder(&[File("twist-1.py", GAME), File("util-1.py", OTHER)]);
    let submission = arrange(unpack(renamed.path())).unwrap();
    assert_eq!(contents(&submission)["util.py"], OTHER);
    assert_eq!(submission.notes()[1], "Used util-1.py as util.py.");

    let untouched = folder(&[File("twist.py", GAME), File("random copy.py", OTHER)]);
    assert!(!arrange(unpack(untouched.path())).unwrap().has("random.py"));
}

#[test]
fn a_wanted_file_may_lie_in_a_folder() {
    let items = [File("lab/src/main.py", GAME), File("lab/tests/main.py", OTHER)];
    let submission = arrange_as(&["src/main.py"], unpack_bytes(&zip(&items))).unwrap();
    assert_holds(&submission, &[("src/main.py", GAME), ("tests/main.py", OTHER)]);
}

#[test]
fn archives_are_opened_under_any_name_and_inside_others() {
    let items = [File("lab/twist.py", GAME)];
    let (zipped, tarred) = (zip(&items), gzip(&tar(&items)));
    for (name, bytes) in
        [("lab-1.tar.gz", &tarred), ("lab.tar-1.gz", &tar(&items)), ("lab.ZIP", &zipped)]
    {
        assert_holds(&arrange(alone(name, bytes)).unwrap(), &[("twist.py", GAME)]);
        for unpacked in packed_each_way(&[File(name, bytes), File("notes.txt", b"")]) {
            let submission = arrange(unpacked).unwrap();
            assert_holds(&submission, &[("twist.py", GAME)]);
            assert_eq!(submission.notes(), [format!("Graded {name}/lab/twist.py as twist.py.")]);
        }
    }
    assert_holds(&arrange(alone("upload", &zipped)).unwrap(), &[("twist.py", GAME)]);
}

#[test]
fn a_backup_or_a_broken_archive_beside_the_work_costs_nothing() {
    let old_zip = zip(&[File("twist.py", OTHER)]);
    for backup in
        [File("old/twist.py", OTHER), File("twist copy.py", OTHER), File("old.zip", &old_zip)]
    {
        let submission = arrange(unpack_bytes(&zip(&[backup, File("twist.py", GAME)]))).unwrap();
        assert_eq!(contents(&submission)["twist.py"], GAME);
        assert!(submission.notes()[0].starts_with("Graded twist.py, not the different "));
    }
    let with_broken_zip = zip(&[File("old.zip", b"PK"), File("twist.py", GAME)]);
    assert!(arrange(unpack_bytes(&with_broken_zip)).unwrap().has("twist.py"));
}

#[test]
fn copies_with_the_same_text_are_one_candidate() {
    let items = [File("a/twist.py", GAME), File("b/twist (1).py", b"print('game')\r\n")];
    assert_holds(&arrange(unpack_bytes(&zip(&items))).unwrap(), &[("twist.py", GAME)]);
}

#[test]
fn the_main_files_folder_settles_the_other_files() {
    let items = [
        File("week1/design_twist.py", b"1"),
        File("week2/design_twist.py", b"2"),
        File("week2/twist.py", GAME),
    ];
    let submission = arrange(unpack_bytes(&zip(&items))).unwrap();
    assert_holds(&submission, &[("twist.py", GAME), ("design_twist.py", b"2")]);
}

#[test]
fn environments_and_repositories_are_ignored_links_and_all() {
    let items = [
        Link("my env/bin/python", "absent"),
        Link("my env/lib64", "lib"),
        File("my env/lib/site-packages/twist.py", OTHER),
        File("my env/pyvenv.cfg", b""),
        Link("conda/bin/python", "absent"),
        File("conda/conda-meta/history", b""),
        Link(".venv/bin/python", "absent"),
        File(".git/twist.py", OTHER),
        File("__pycache__/twist.pyc", OTHER),
        Link(".#twist.py", "editor.lock"),
        File("twist.py", GAME),
    ];
    for unpacked in packed_each_way(&items) {
        let submission = arrange(unpacked).unwrap();
        assert_holds(&submission, &[("twist.py", GAME)]);
        assert_eq!(submission.notes(), ["Ignored what your tools put in .venv, conda and my env."]);
    }
}

#[test]
fn work_saved_inside_an_environment_is_found() {
    for top in ["", ".venv/"] {
        let [marker, link, game] =
            ["pyvenv.cfg", "bin/python", "twist.py"].map(|name| format!("{top}{name}"));
        for unpacked in
            packed_each_way(&[File(&marker, b""), Link(&link, "absent"), File(&game, GAME)])
        {
            assert_holds(&arrange(unpacked).unwrap(), &[("twist.py", GAME)]);
        }
    }
}

#[test]
fn an_environment_does_not_count_towards_the_limit_on_files() {
    let names: Vec<_> = (0..=limits::FILES).map(|number| format!("env/lib/{number}.py")).collect();
    let mut items: Vec<_> = names.iter().map(|name| File(name, b"")).collect();
    items.extend([File("env/pyvenv.cfg", b""), File("twist.py", GAME)]);
    assert_holds(&arrange(unpack_bytes(&tar(&items))).unwrap(), &[("twist.py", GAME)]);
}

#[test]
fn a_huge_stray_file_is_left_out_with_a_note() {
    let folder = folder(&[File("twist.py", GAME)]);
    fs::File::create(folder.path().join("demo.mov")).unwrap().set_len(1 << 30).unwrap();
    let submission = arrange(unpack(folder.path())).unwrap();
    assert_holds(&submission, &[("twist.py", GAME)]);
    assert!(submission.notes()[0].starts_with("Left out demo.mov"));
}

#[test]
fn helpers_are_few_and_never_replace_the_labs_files() {
    let names: Vec<_> = (0..2 * limits::HELPERS).map(|number| format!("data/{number}")).collect();
    let mut items: Vec<_> = names.iter().map(|name| File(name, b"")).collect();
    items.extend([File("twist.py/inside", OTHER), File("Twist.py", GAME), File("util.py", OTHER)]);
    let files = contents(&arrange(unpack_bytes(&tar(&items))).unwrap());
    assert_eq!(
        (files.len(), &files["twist.py"][..], &files["util.py"][..]),
        (1 + limits::HELPERS, GAME, OTHER)
    );
}

#[test]
fn text_is_converted_with_a_note() {
    let utf16: Vec<u8> = "\u{feff}# é\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for saved in
        [&utf16[..], b"\xef\xbb\xbf# \xc3\xa9\n", b"# \xe9\n", b"# \xc3\xa9\r\n", b"# \xc3\xa9\r"]
    {
        let submission =
            arrange(unpack_bytes(&zip(&[File("twist.py", saved), File("util.py", saved)])))
                .unwrap();
        assert_holds(
            &submission,
            &[("twist.py", "# é\n".as_bytes()), ("util.py", "# é\n".as_bytes())],
        );
        assert!(submission.notes()[0].starts_with("Converted twist.py and util.py"));
    }
}

#[test]
fn binary_files_and_declared_encodings_are_left_alone() {
    for saved in
        [&b"\x89PNG\r\n\x1a\n\0\0"[..], b"#!/bin/python\n# -*- coding: cp1251 -*-\n# \xe9\n"]
    {
        let submission = arrange(alone("twist.py", saved)).unwrap();
        assert_holds(&submission, &[("twist.py", saved)]);
        assert!(submission.notes().is_empty());
    }
}

#[test]
fn nothing_handed_in_is_no_problem_here() {
    for unpacked in [unpack(folder(&[]).path()), unpack_bytes(&zip(&[]))] {
        let submission = arrange(unpacked).unwrap();
        assert!(!submission.has("twist.py") && submission.names().is_empty());
    }
}
