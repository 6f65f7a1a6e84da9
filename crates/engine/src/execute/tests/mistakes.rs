use super::*;

fn hint(when: &str, steps: &str) -> Option<String> {
    let keys = format!("mistakes: [{{when: [{when}], hint: Known.}}], steps: [{steps}]");
    outcome(&parrot(), "", &keys).failure.unwrap().fault.hint.filter(|hint| hint == "Known.")
}

#[test]
fn a_known_mistake_gives_its_hint_only_if_it_is_surely_shown() {
    assert!(hint("asks", "ends").is_some());
    let guessed = format!("if: {{holds: [{UNSURE}]}}, asks");
    for when in ["ends", UNSURE, &guessed] {
        assert_eq!(hint(when, "ends"), None, "{when}");
    }
}

#[test]
fn a_crash_keeps_its_own_hint() {
    assert_eq!(hint("asks", "send: boom, asks"), None);
}
