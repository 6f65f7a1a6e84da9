use super::*;
use crate::submission::limits;

#[test]
fn an_entry_that_climbs_out_is_refused_by_name() {
    let decoys = folder(&[File("decoy.txt", b"safe")]);
    let decoy = decoys.path().join("decoy.txt");
    for name in [
        "../decoy.txt",
        "a/../../decoy.txt",
        "..\\decoy.txt",
        ".git/../../decoy.txt",
        "C:\\decoy.txt",
        decoy.to_str().unwrap(),
    ] {
        let items = [File("twist.py", GAME), File(name, b"changed")];
        for archive in [zip(&items), gzip(&tar(&items))] {
            assert_refused(unpack_bytes(&archive), &format!("{name} points outside"));
        }
    }
    assert_eq!(fs::read(decoy).unwrap(), b"safe");
}

#[test]
fn a_link_is_refused_by_name() {
    let solutions = folder(&[File("solution.py", GAME)]);
    let solution = solutions.path().join("solution.py");
    for unpacked in packed_each_way(&[Link("twist.py", solution.to_str().unwrap())]) {
        assert_refused(unpacked, "twist.py is a link");
    }
    assert_refused(unpack_bytes(&tar_header("twist.py", EntryType::Link, 0)), "twist.py is a link");
}

#[test]
fn a_special_file_is_refused_and_never_opened() {
    for entry_type in [EntryType::Fifo, EntryType::Char, EntryType::Block] {
        assert_refused(
            unpack_bytes(&tar_header("twist.py", entry_type, 0)),
            "twist.py is a device",
        );
    }
    let folder = folder(&[]);
    let pipe = folder.path().join("twist.py");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_refused(unpack(folder.path()), "twist.py is a device, pipe");
    assert_refused(unpack(&pipe), "twist.py is a device, pipe");
}

/// Changes the size that the zip's index gives for each file.
fn with_declared_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for start in 0..zip.len() {
        if zip[start..].starts_with(b"PK\x01\x02") {
            zip[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    zip
}

#[test]
fn a_bomb_is_refused_before_it_is_unpacked() {
    let limit = "takes the submission past the limit of 256 MB";
    let one = with_declared_size(zip(&[File("zeros", b"")]), 1 << 30);
    assert_refused(unpack_bytes(&one), &format!("zeros {limit}"));
    let three =
        with_declared_size(zip(&[File("a", b""), File("b", b""), File("c", b"")]), 100 << 20);
    assert_refused(unpack_bytes(&three), &format!("c {limit}"));
    let tarred = gzip(&tar_header("zeros", EntryType::Regular, 1 << 40));
    assert_refused(unpack_bytes(&tarred), &format!("zeros {limit}"));
}

#[test]
fn a_bomb_that_hides_its_size_is_stopped() {
    let zeros = vec![0; 2 << 20];
    let understated = with_declared_size(zip(&[File("twist.py", &zeros)]), 10);
    assert_refused(unpack_bytes(&understated), "damaged or cannot be opened (twist.py: ");
    let endless_name = [tar_header("name", EntryType::GNULongName, 1 << 40), zeros].concat();
    assert_refused(unpack_bytes(&gzip(&endless_name)), "far more data");
}

#[test]
fn too_many_too_deep_and_too_long_are_refused() {
    let names: Vec<_> = (0..=limits::FILES).map(|number| number.to_string()).collect();
    let items: Vec<_> = names.iter().map(|name| File(name, b"")).collect();
    assert_refused(
        unpack_bytes(&tar(&items)),
        "5000 takes the submission past the limit of 5000 files",
    );
    for (name, reason) in
        [("a/".repeat(33) + "b", "more than 32 folders deep"), ("a".repeat(256), "too long a name")]
    {
        assert_refused(unpack_bytes(&zip(&[File(&name, b"")])), reason);
    }
    let nested = (0..4).fold(GAME.to_vec(), |inner, _| zip(&[File("in.zip", &inner)]));
    assert_refused(unpack_bytes(&nested), "in.zip/in.zip/in.zip was not opened");
}

#[test]
fn a_huge_lab_file_is_refused() {
    let folder = folder(&[]);
    fs::File::create(folder.path().join("twist.py")).unwrap().set_len(1 << 30).unwrap();
    assert_refused(unpack(folder.path()), "twist.py is too large");
}

#[test]
fn a_damaged_archive_is_refused_wherever_it_lies() {
    let (zipped, tarred) = (zip(&[File("twist.py", GAME)]), gzip(&tar(&[File("twist.py", GAME)])));
    for (name, bytes) in [
        ("lab.zip", &zipped[..zipped.len() / 2]),
        ("lab.zip", b""),
        ("lab.zip", GAME),
        ("lab.tar.gz", &tarred[..tarred.len() - 6]),
    ] {
        let expected = format!("{name} is damaged");
        assert_refused(alone(name, bytes), &expected);
        assert_refused(unpack(folder(&[File(name, bytes)]).path()), &expected);
        assert_refused(
            unpack(folder(&[File(name, bytes), File("notes.txt", b"")]).path()),
            &expected,
        );
    }
    assert_refused(alone("lab.rar", b"Rar!"), "Hand in a zip or a tar.gz");
}

#[test]
fn the_limit_that_was_passed_is_the_one_named() {
    let clutter = tar_header(".git/a", EntryType::Regular, 0);
    let items = clutter.repeat(limits::ENTRIES_WITH_CLUTTER + 1);
    assert_refused(unpack_bytes(&items), "limit of 250000 entries");
}

#[test]
fn two_different_candidates_are_both_named() {
    for (one, other) in
        [("a/twist.py", "b/twist.py"), ("twist-1.py", "twist-2.py"), ("old/twist.py", "twist-1.py")]
    {
        for unpacked in packed_each_way(&[File(one, GAME), File(other, OTHER)]) {
            assert_refused(unpacked, &format!("{one} and {other} differ"));
        }
    }
    let twice = tar(&[File("twist.py", GAME), File("twist.py", OTHER)]);
    assert_refused(unpack_bytes(&twice), "twist.py and twist.py differ");
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    assert_refused(unpack_bytes(&zip(&[Link("\x1b[2J\n", "absent")])), "\\u{1b}[2J\\n is a link");
}

#[test]
fn a_path_that_does_not_exist_is_not_the_students_fault() {
    let outcome = unpack(&folder(&[]).path().join("absent.zip"));
    assert!(
        matches!(&outcome, Err(Problem::Machine(error)) if error.to_string().contains("absent.zip"))
    );
}
