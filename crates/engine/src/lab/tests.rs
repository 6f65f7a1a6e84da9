//! Tests the loader on damaged labs.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempfile::TempDir;

use super::*;
use crate::yaml::Mistake;

const SCRAPS: [&str; 30] = [
    "", " ", "\t", "\n", "- ", ": ", ",", "[", "]", "{", "}", "[]", "{}", "\"", "'", "{{", "}}",
    "{% if", "#", "*a", "&a ", "!", "~", "-1", "1e999", "é🎉", "\u{a0}", "\0", "---\n", "|\n",
];

/// Uses the nested verbs, which the starter lab does not.
const NESTED: &str = r#"format: 1
dialogues:
  twice:
    - for_each: {item: entry, in: [a, "{{ word[:2] }}"], steps: [send: "{{ entry }}", asks]}
cases:
  - id: nested
    name: Nested
    requirement: any
    points: 1.5
    steps:
      - let: {few: "{{ vowels - 1 }}"}
      - any: {of: [[do: twice], [matches: {regex: '(\d)', means: a digit, as: digit}]]}
      - if: {holds: [ends], then: [number: {called: it, is: "{{ few }}"}]}
      - not: {holds: [hides: {words: [ab, cd], called: them, allow: 1}], otherwise: No.}
      - source: {file: vowels.py, rules: [docstrings, words: 3]}
"#;

fn starter(file: &str) -> String {
    built_in(&format!("starter/{file}")).unwrap().to_owned()
}

fn load(lab_file: &str, cases: &str) -> Result<(Lab, Variables)> {
    let folder = TempDir::new()?;
    std::fs::create_dir(folder.path().join("solution"))?;
    std::fs::write(folder.path().join(LAB_FILE), lab_file)?;
    std::fs::write(folder.path().join("cases.yaml"), cases)?;
    let lab = Lab::load(Files::Folder(folder.path().into()))?;
    let dealt = lab.deal(lab.seed)?;
    Ok((lab, dealt))
}

/// Puts the scrap in place of a word, a line or nothing.
fn damaged(text: &str, place: Index, scrap: &str, until: Option<char>) -> String {
    let (before, after) = text.split_at(text.floor_char_boundary(place.index(text.len() + 1)));
    let cut = until.and_then(|end| after.find(end)).unwrap_or(0);
    [before, scrap, &after[cut..]].concat()
}

#[test]
fn the_undamaged_labs_load() {
    for cases in [starter("cases.yaml"), NESTED.to_owned()] {
        load(&starter(LAB_FILE), &cases).unwrap();
    }
}

#[test]
fn a_chain_that_would_overflow_the_stack_is_refused() {
    let sum = |terms| {
        let cases = NESTED.replace("vowels - 1", &format!("vowels{}", "+1".repeat(terms)));
        load(&starter(LAB_FILE), &cases)
    };
    sum(495).unwrap();
    let message = sum(20_000).unwrap_err().to_string();
    assert!(message.contains("line 11: this expression has over"), "{message}");
}

#[test]
fn dialogues_that_keep_doubling_are_refused() {
    let level = |n: usize| format!("  d{n}: [do: d{0}, do: d{0}]\n", n + 1);
    let levels: String = (0..40).map(level).collect();
    let cases = NESTED.replace("dialogues:\n", &format!("dialogues:\n{levels}  d40: [asks]\n"));
    let message = load(&starter(LAB_FILE), &cases).unwrap_err().to_string();
    assert!(message.contains("has over 100000 steps"), "{message}");
}

proptest! {
    #[test]
    fn a_damaged_lab_loads_or_is_refused_at_a_line(
        which in 0..3_usize,
        edits in prop::collection::vec(
            (any::<Index>(), select(&SCRAPS[..]), select(&[None, Some(' '), Some('\n')][..])),
            1..4,
        ),
    ) {
        let mut files = [starter(LAB_FILE), starter("cases.yaml"), NESTED.to_owned()];
        for (place, scrap, until) in edits {
            files[which] = damaged(&files[which], place, scrap, until);
        }
        if let Err(error) = load(&files[0], &files[which.max(1)]) {
            let message = error.to_string();
            prop_assert!(error.is::<Mistake>() && message.contains(".yaml, line "), "{message}");
        }
    }

    #[test]
    fn a_number_is_typed_as_written_by_way_of_a_variant(text in "-?[0-9]{1,24}(\\.[0-9]{1,20})?([eE][+-]?[0-9]{1,3})?") {
        let lab_file = starter(LAB_FILE).replace("education", &text);
        let (lab, dealt) = load(&lab_file, &starter("cases.yaml")).unwrap();
        let Step::Action(step::Action::Send(line)) = &lab.cases[0].steps[0] else { panic!("the starter begins with `send`") };
        prop_assert_eq!(line.texts(&dealt).unwrap(), [text]);
    }
}
