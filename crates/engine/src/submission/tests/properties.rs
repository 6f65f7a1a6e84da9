use proptest::collection::{btree_map, btree_set, vec};
use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

/// No archive may be taken for a fault of the machine's, or put control characters in a message.
fn assert_is_the_students_result(archive: &[u8]) -> Option<Submission> {
    let (messages, submission) = match arrange(unpack_bytes(archive)) {
        Ok(submission) => ([submission.notes(), &submission.names()].concat(), Some(submission)),
        Err(Problem::Refused(reason)) => (vec![reason], None),
        Err(Problem::Machine(error)) => panic!("blamed the machine: {error:#}"),
    };
    assert!(!messages.concat().contains(char::is_control), "{messages:?}");
    submission
}

proptest! {
    #[test]
    fn every_packing_gives_back_the_same_files(
        top in "([A-Z][a-z0-9 ]{0,8}/){0,3}",
        helpers in btree_map("([a-c]/){0,2}[a-z]{1,8}\\.dat", vec(any::<u8>(), 0..700), 0..5),
    ) {
        let mut files = helpers;
        files.insert("twist.py".into(), GAME.into());
        let paths: Vec<_> = files.keys().map(|name| format!("{top}{name}")).collect();
        let items: Vec<_> = paths.iter().zip(files.values()).map(|(path, bytes)| File(path, bytes)).collect();
        for unpacked in packed_each_way(&items) {
            prop_assert_eq!(&contents(&arrange(unpacked).unwrap()), &files);
        }
    }

    #[test]
    fn any_names_are_arranged_or_refused(
        names in btree_set(r"(twist\.py|twist-1\.py|a|a_1_2_|Copy of |\.|/|/|\\|é|\x1b|\n|\.zip| ){1,6}", 1..6),
    ) {
        let items: Vec<_> = names.iter().map(|name| File(name, GAME)).collect();
        let climbs = names.iter().any(|name| name.split(['/', '\\']).any(|part| part == ".."));
        for archive in [zip(&items), tar(&items)] {
            if let Some(submission) = assert_is_the_students_result(&archive) {
                prop_assert!(!climbs);
                prop_assert!(contents(&submission).keys().all(|name| submission.has(name)));
            }
        }
    }

    #[test]
    fn damage_never_changes_what_is_graded(
        changes in vec((any::<Index>(), any::<u8>()), 1..4),
        cut in prop::option::weighted(0.2, any::<Index>()),
    ) {
        let items = [File("lab/twist.py", GAME), File("lab/util.py", OTHER)];
        for mut archive in [zip(&items), gzip(&tar(&items))] {
            for (place, byte) in &changes {
                *place.get_mut(&mut archive) = *byte;
            }
            archive.truncate(cut.map_or(usize::MAX, |cut| cut.index(archive.len())));
            // Damage to its name can leave the helper as the only program, which is a guess.
            let taken = assert_is_the_students_result(&archive).filter(|it| !it.is_in_doubt());
            let files = taken.map(|submission| contents(&submission));
            let graded = files.as_ref().and_then(|files| files.get("twist.py"));
            prop_assert!(graded.is_none_or(|bytes| bytes == GAME));
        }
    }
}
