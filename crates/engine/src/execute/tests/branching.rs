use super::*;
use crate::transcript::{Reply, Stop};

#[test]
fn an_unsure_condition_decides_nothing_unless_both_branches_agree() {
    let with = |then: &str, otherwise: &str| {
        verdict(
            &parrot(),
            &format!("if: {{holds: [{UNSURE}], then: [{then}], else: [{otherwise}]}}"),
        )
    };
    assert_eq!(with("asks", "expect: heard"), "pass");
    assert_eq!(with("ends", "expect: zebra"), "fail");
    assert_eq!(with("ends", "asks"), "review");
    assert_eq!(with("asks", "ends"), "review");
    assert_eq!(with("asks", UNSURE), "review");
}

#[test]
fn what_follows_an_unsure_condition_must_hold_either_way() {
    let steps = format!("if: {{holds: [send: a, {UNSURE}]}}, send: b");
    assert_eq!(verdict(&parrot(), &format!("{steps}, expect: a b")), "review");
    assert_eq!(verdict(&parrot(), &format!("{steps}, expect: b")), "pass");
}

#[test]
fn too_many_unsure_conditions_go_to_a_person() {
    let with = |rounds: &str| {
        let each = format!("item: n, in: {rounds}, steps: [if: {{holds: [{UNSURE}]}}]");
        verdict(&parrot(), &format!("for_each: {{{each}}}, asks"))
    };
    assert_eq!((with("[1, 2, 3, 4]"), with("[1, 2, 3, 4, 5]")), ("pass", "review"));
}

#[test]
fn not_leaves_a_doubt_and_turns_its_question_round() {
    let steps = format!("steps: [not: {{holds: [{UNSURE}], otherwise: It cheats.}}]");
    let outcome = outcome(&parrot(), "", &steps);
    assert_eq!(verdict_of(&outcome), "review");
    assert_eq!(outcome.doubts[0].question, "Is it wrong to say this of the program? It cheats.");
}

#[test]
fn any_prefers_a_sure_branch_and_goes_on_from_it() {
    let any = |second| format!("any: {{of: [[send: a, {UNSURE}], [send: b, {second}]]}}");
    assert_eq!(verdict(&parrot(), &format!("{}, expect: heard b", any("asks"))), "pass");
    assert_eq!(verdict(&parrot(), &format!("{}, expect: heard a", any("ends"))), "review");
    assert_eq!(verdict(&parrot(), &format!("{}, expect: heard b", any("ends"))), "fail");
    assert_eq!(verdict(&parrot(), &format!("{}, expect: heard b", any(UNSURE))), "review");
}

#[test]
fn any_reports_a_wrong_answer_before_a_crash() {
    let told = |of: &str| {
        let steps = format!("steps: [any: {{of: {of}, otherwise: Neither.}}]");
        outcome(&parrot(), "", &steps).failure.unwrap().fault.message
    };
    assert_eq!(told("[[send: boom, asks], [expect: zebra]]"), "Neither.");
    assert!(told("[[send: boom, asks]]").contains("SIGSEGV"));
}

#[test]
fn a_step_taken_back_leaves_no_line_no_variable_and_no_leave_to_loop() {
    let steps = "let: {x: 1}, if: {holds: [let: {x: 2}, send: a, ends]}, send: '{{ x }}'";
    assert_eq!(verdict(&parrot(), &format!("{steps}, expect: heard 1 so")), "pass");
    let spins = Fake::new(|seen| match seen.typed.len() {
        0 => asks("Go? "),
        _ => Reply::new(String::new(), Stop::Spinning),
    });
    let taken_back = "asks, if: {holds: [start: {may_loop: true}, expect: zebra]}, send: a";
    assert_eq!(verdict(&spins, taken_back), "fail");
    assert_eq!(verdict(&spins, "asks, if: {holds: [send: a, asks]}"), "fail");
    assert_eq!(
        verdict(&parrot(), "start: {may_loop: true}, asks, if: {holds: [send: boom]}"),
        "fail"
    );
    assert_eq!(
        verdict(&spins, "start: {may_loop: true}, asks, if: {holds: [send: a, asks]}"),
        "pass"
    );
}

#[test]
fn a_run_that_may_loop_need_not_end_in_a_condition() {
    let spins = Fake::new(|_| Reply::new(String::new(), Stop::Spinning));
    let branch = format!("if: {{holds: [asks], else: [{UNSURE}]}}");
    assert_eq!(verdict(&spins, &format!("start: {{may_loop: true}}, {branch}")), "review");
    assert_eq!(verdict(&spins, &branch), "fail");
}

#[test]
fn a_crash_in_a_condition_fails_the_case_and_one_under_not_is_remembered() {
    assert_eq!(verdict(&parrot(), "if: {holds: [send: boom]}, asks"), "fail");
    let outcome = outcome(&parrot(), "", "steps: [not: {holds: [send: boom, asks], otherwise: X}]");
    assert!(outcome.failure.is_none() && outcome.crash.is_some());
}

#[test]
fn a_run_is_shared_by_cases_and_kept_when_nothing_was_typed() {
    let fake = parrot();
    let cases = [
        "steps: [send: a, if: {holds: [expect: zebra]}, send: b, asks]",
        "steps: [send: a, asks]",
        "steps: [send: [a, c], asks]",
        "steps: [start: {args: other}, send: a, asks]",
    ];
    outcomes(&fake, &lab("", &cases));
    assert_eq!(fake.typed(), ["a,b", "a,c", "a"]);
}

fn with_its_own_luck() -> Fake {
    Fake::new(|seen| match seen.typed.last() {
        None => asks(&format!("Type {}", seen.run + 10)),
        Some(code) if *code == (seen.run + 10).to_string() => exits("right"),
        Some(_) => asks("no"),
    })
}

const READ_CODE: &str = r"matches: {regex: '(\d+)', means: a code, as: code}";

#[test]
fn a_replay_into_another_game_goes_to_a_person() {
    let steps = format!(
        "{READ_CODE}, if: {{holds: [send: help, ends]}}, send: '{{{{ code }}}}', expect: right"
    );
    assert_eq!(verdict(&with_its_own_luck(), &steps), "review");
}

#[test]
fn a_case_misled_by_a_recording_starts_again() {
    let second = format!("steps: [{READ_CODE}, send: '{{{{ code }}}}', expect: right]");
    let outcomes = outcomes(&with_its_own_luck(), &lab("", &["steps: [asks]", &second]));
    assert_eq!(verdict_of(&outcomes[1]), "pass");
}

#[test]
fn partial_credit_counts_each_check_and_an_early_end_once() {
    let share = |lab_keys: &str, steps: &str| {
        outcome(&parrot(), lab_keys, &format!("partial_credit: true, steps: [{steps}]")).share
    };
    assert_eq!(share("", "asks, ends, asks, expect: heard"), 0.75);
    assert_eq!(share("", "asks, send: [quit, a, b]"), 0.5);
    assert_eq!(share("", "asks, send: [boom, a, b]"), 0.5);
    assert_eq!(share("", "asks, asks, send: [quit, a], expect: bye"), 0.5);
    assert_eq!(share("", &format!("ends, {UNSURE}")), 0.5);
    assert_eq!(share("review_earns: false", &format!("ends, {UNSURE}")), 0.0);
    assert_eq!(share("", "asks, if: {holds: [send: boom]}, asks"), 0.0);
}

#[test]
fn a_failed_case_keeps_each_distinct_doubt() {
    let steps = format!("steps: [{UNSURE}, {UNSURE}, send: a, {UNSURE}, ends]");
    let outcome = outcome(&parrot(), "", &steps);
    assert_eq!((verdict_of(&outcome), outcome.doubts.len()), ("fail", 2));
}

#[test]
fn of_two_failing_ways_the_kinder_stands() {
    for ways in ["then: [ends], else: [asks, ends]", "then: [asks, ends], else: [ends]"] {
        let keys = format!("partial_credit: true, steps: [if: {{holds: [{UNSURE}], {ways}}}]");
        assert_eq!(outcome(&parrot(), "", &keys).share, 0.5, "{ways}");
    }
}

#[test]
fn varies_gives_each_try_its_own_seed_and_stops_when_satisfied() {
    let steps = format!(
        "varies: {{value: '{{{{ code }}}}', ways: 2, tries: 5, otherwise: Same, \
         steps: [start: {{}}, {READ_CODE}]}}"
    );
    let seeded = Fake::new(|seen| asks(&seen.launch.seed.to_string()));
    assert_eq!((verdict(&seeded, &steps), seeded.typed().len()), ("pass", 2));
    let constant = Fake::new(|_| asks("7"));
    assert_eq!((verdict(&constant, &steps), constant.typed().len()), ("fail", 5));
}

#[test]
fn given_goes_by_earlier_verdicts() {
    let given = |case| format!("steps: [given: {{cases: [{case}], then: [asks], else: [ends]}}]");
    let cases = ["steps: [asks]", "steps: [asks]", &given("c0"), &given("c1")];
    let outcomes = outcomes(&parrot(), &lab("", &cases));
    assert_eq!([verdict_of(&outcomes[2]), verdict_of(&outcomes[3])], ["pass", "fail"]);
}

#[test]
fn a_loop_stops_after_the_round_in_which_its_condition_holds() {
    for until in ["'{{ n == 2 }}'", "[expect: 2]"] {
        let each = format!(
            "for_each: {{item: n, in: [1, 2, 3], until: {until}, steps: [send: '{{{{ n }}}}']}}"
        );
        assert_eq!(verdict(&parrot(), &format!("{each}, expect: heard 1 2 so")), "pass", "{until}");
    }
}

#[test]
fn a_plain_condition_chooses() {
    let steps = |test| format!("if: {{holds: '{{{{ {test} }}}}', then: [asks], else: [ends]}}");
    assert_eq!(
        [verdict(&parrot(), &steps("1 < 2")), verdict(&parrot(), &steps("1 > 2"))],
        ["pass", "fail"]
    );
}

#[test]
fn parameters_are_worked_out_together_and_last_only_for_their_dialogue() {
    let steps = "let: {a: x, b: y}, do: {both: {a: '{{ b }}', b: '{{ a }}'}}, do: both";
    assert_eq!(verdict(&parrot(), &format!("{steps}, expect: heard y x x y so")), "pass");
}

#[test]
fn an_exit_status_is_checked_only_where_it_is_given() {
    let verdicts = ["ends", "ends: {status: 0}", "ends: {status: 2}", "writes: {file: a.txt}"]
        .map(|check| verdict(&parrot(), &format!("send: quit, {check}")));
    assert_eq!(verdicts, ["pass", "pass", "fail", "fail"]);
}

#[test]
fn a_template_that_lacks_what_a_failed_check_would_have_captured_is_no_error() {
    let steps = format!("{READ_CODE}, send: '{{{{ 10 // (code | int) }}}}', asks");
    let outcome = outcome(&parrot(), "", &format!("partial_credit: true, steps: [{steps}]"));
    assert_eq!(verdict_of(&outcome), "fail");
}
