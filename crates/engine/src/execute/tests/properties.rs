use proptest::prelude::*;

use super::*;

/// Steps in YAML, with their truth in three-valued logic: 0 fails, 1 is unsure and 2 holds.
fn condition() -> impl Strategy<Value = (String, u8)> {
    let leaf = prop_oneof![
        Just(("expect: zebra".to_owned(), 0)),
        Just((UNSURE.to_owned(), 1)),
        Just(("send: a, asks".to_owned(), 2)),
    ];
    leaf.prop_recursive(3, 8, 2, |inner| {
        let pair = || (inner.clone(), inner.clone());
        prop_oneof![
            pair().prop_map(|((a, x), (b, y))| (format!("{a}, {b}"), x.min(y))),
            pair().prop_map(|((a, x), (b, y))| (format!("any: {{of: [[{a}], [{b}]]}}"), x.max(y))),
            inner
                .clone()
                .prop_map(|(a, x)| (format!("not: {{holds: [{a}], otherwise: No}}"), 2 - x)),
            (inner.clone(), pair()).prop_map(|((test, truth), ((a, x), (b, y)))| {
                let unsure = if x == y { x } else { 1 };
                let steps = format!("if: {{holds: [{test}], then: [{a}], else: [{b}]}}");
                (steps, [y, unsure, x][usize::from(truth)])
            }),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Running each way to its end may settle what the truth table leaves unsure, but never the reverse.
    #[test]
    fn verdicts_follow_three_valued_logic((steps, truth) in condition()) {
        let verdict = verdict(&parrot(), &steps);
        match truth {
            1 if steps.contains("if:") => {}
            _ => prop_assert_eq!(verdict, ["fail", "review", "pass"][usize::from(truth)]),
        }
    }

    #[test]
    fn whatever_is_taken_back_leaves_the_dialogue_as_it_was((steps, _) in condition()) {
        let steps = format!("send: x, if: {{holds: [{steps}, expect: zebra]}}, send: y, expect: heard x y so");
        prop_assert_ne!(verdict(&parrot(), &steps), "fail");
    }

    #[test]
    fn a_failed_case_never_keeps_its_whole_share((steps, _) in condition(), quits: bool) {
        let steps = format!("asks, {}{steps}", if quits { "send: [quit, b], " } else { "" });
        let outcome = outcome(&parrot(), "", &format!("partial_credit: true, steps: [{steps}]"));
        prop_assert!(outcome.failure.is_none() || outcome.share < 1.0);
    }
}
