use serde_json::json;

use super::*;
use crate::transcript::{ErrorSite, Exception, Stop};

fn printing(value: Value, printed: &str) -> Answer {
    Answer::Returned { value: value.into(), arguments: Vec::new(), printed: printed.into() }
}

fn giving(value: Value) -> Answer {
    printing(value, "")
}

fn raising(classes: &[&str], in_own_code: bool) -> Answer {
    let place =
        in_own_code.then(|| ErrorSite { file: "a.py".into(), line: 2, source: "go()".into() });
    let exception =
        Exception { kind: classes[0].into(), message: "no".into(), place, ..Exception::default() };
    Answer::Raised { exception, classes: classes.iter().map(|class| class.to_string()).collect() }
}

fn call(answer: Answer, right: Value, any_order: bool) -> Finding {
    let trial = ExpectedCall { arguments: vec![json!({"a": true})], right: right.into() };
    returned("f", &[trial], &[answer], any_order).finding
}

fn evaluate(answer: Answer, solution: Answer, due: Due) -> String {
    let leeway = Leeway::default();
    evaluated(
        &Evaluation { expression: "e", after: &[], due: &due, leeway, solution: &solution },
        &answer,
    )
    .told()
}

fn verdict(leeway: Leeway, value: &Value, right: &Value) -> Option<bool> {
    match leeway.compare(&value.into(), &right.into()) {
        Comparison::Same => Some(true),
        Comparison::Unsure => None,
        Comparison::Differs(_) => Some(false),
    }
}

#[test]
fn values_compare_as_in_python_with_a_little_room_for_floats() {
    let factorial = json!({"$int": "15511210043330985984000000"});
    let examples = [
        (json!(0.30000000000000004), json!(0.3), true),
        (json!(1e12 + 1.0), json!(1e12), true),
        (json!([3.0, 3, 1, 2.9999999999999996, -1e-17]), json!([3, 3.0, true, 3, 0]), true),
        (json!(3.001), json!(3), false),
        (json!(1e12 + 1.0), json!(1_000_000_000_000_u64), false),
        (json!(null), json!(false), false),
        (json!("3"), json!(3), false),
        (factorial.clone(), factorial.clone(), true),
        (json!({"$int": "15511210043330985984000001"}), factorial.clone(), false),
        (json!(1.5511210043330986e25), factorial, false),
        (json!(9007199254740993_u64), json!(9007199254740992_u64), false),
        (json!({"$float": "nan"}), json!({"$float": "nan"}), true),
        (json!(1e308), json!({"$float": "inf"}), false),
        (
            json!({"a": [{"$number": ["Fraction(1, 3)", 0.3333333333333333]}]}),
            json!({"a": [0.33333333333333337]}),
            true,
        ),
        (json!({"$set": [10, 9.0]}), json!({"$set": [9, 10.0]}), true),
        (json!({"$set": [1, 2]}), json!([1, 2]), false),
        (json!([{"$tuple": [1]}]), json!([[1]]), false),
        (
            json!({"$dict": [{"$tuple": [1, 2]}, 1, 2.0, 5]}),
            json!({"$dict": [2, 5.0, {"$tuple": [1, 2]}, 1]}),
            true,
        ),
        (json!({"$dict": ["1", 1]}), json!({"$dict": [1, 1]}), false),
        (json!({"a": 1, "b": 2}), json!({"a": 1}), false),
        (json!({"$series": ["map", [1]]}), json!({"$series": ["generator", [1]]}), true),
    ];
    for (value, right, is_same) in examples {
        assert_eq!(verdict(Leeway::default(), &value, &right), Some(is_same), "{value} {right}");
    }
    let within = Leeway { within: Some(0.01), ..Leeway::default() };
    assert_eq!(verdict(within, &json!({"a": [1.01, 2.995]}), &json!({"a": [1, 3.0]})), Some(true));
    assert_eq!(verdict(within, &json!(1.011), &json!(1)), Some(false));
}

#[test]
fn an_object_fails_only_on_a_public_field_that_both_have() {
    let object = |shown: Option<&str>, fields| json!({"$object": ["Account", shown, fields]});
    let right = object(Some("Account(5)"), json!(["balance", 5, "_log", [5]]));
    let examples = [
        (object(None, json!(["_Account__balance", 5.0, "log", [5], "more", 1])), Some(true)),
        (object(Some("Account(5)"), json!(["cents", 500])), Some(true)),
        (object(Some("Account(5)"), json!(["balance", 6, "_log", [5]])), Some(false)),
        (object(None, json!(["balance", 5, "_log", ["in"]])), None),
        (object(None, json!(["cents", 500])), None),
        (json!({"$object": ["Other", null, ["balance", 5, "_log", [5]]]}), Some(false)),
    ];
    for (value, expected) in examples {
        assert_eq!(
            verdict(Leeway::default(), &json!([value]), &json!([right])),
            expected,
            "{value}"
        );
    }
    let date = |shown| json!({"$object": ["date", shown, []]});
    assert_eq!(verdict(Leeway::default(), &date("date(1)"), &date("date(2)")), Some(false));
}

#[test]
fn a_call_takes_what_a_lab_file_cannot_write_but_the_outer_class_counts() {
    let holds = |value, right, any_order| call(giving(value), right, any_order) == Finding::Holds;
    assert!(holds(json!([{"$tuple": [1, {"$dict": [2, 3]}]}]), json!([[1, {"2": 3}]]), false));
    assert!(holds(json!({"$float": "inf"}), json!({"repr": "inf"}), false));
    assert!(holds(json!([1]), json!({"$tuple": [1]}), false));
    assert!(holds(json!(["B", "A"]), json!(["A", "B"]), true));
    assert!(!holds(json!(["B", "A"]), json!(["A", "B"]), false));
    assert!(!holds(json!(["A", "B", "B"]), json!(["A", "A", "B"]), true));
    assert!(!holds(json!([[2, 1]]), json!([[1, 2]]), true));
    assert!(!holds(json!({"$set": ["A"]}), json!(["A"]), true));
}

#[test]
fn the_first_failure_is_reported_and_the_others_are_counted() {
    let trials = [("AT", 2), ("K", 5), ("KNACK", 15)].map(|(word, score)| ExpectedCall {
        arguments: vec![json!(word)],
        right: json!(score).into(),
    });
    let results = returned("score", &trials, &[2, 4, 13].map(|score| giving(json!(score))), false);
    assert_eq!((results.passed, results.index), (1, 1));
    assert_eq!(results.finding.told(), "`score(\"K\")` returned 4.");
}

#[test]
fn a_wrong_answer_is_explained_in_pythons_terms() {
    let long = |last: Value| json!(["some words to make it long", {"a": last}]);
    let examples = [
        (
            printing(json!(null), "3"),
            json!(3),
            "`f({\"a\": True})` printed something, but returned None.",
        ),
        (printing(json!(4), "3"), json!(3), "returned 4."),
        (giving(json!(null)), json!(3), "returned None."),
        (giving(json!("3")), json!(3), "returned \"3\". That is a string, not a number."),
        (giving(json!({"$tuple": [1]})), json!([1]), "returned (1,). That is a tuple, not a list."),
        (giving(long(json!(1))), long(json!(2)), " Its `[1][\"a\"]` is 1, not 2."),
        (giving(long(json!([]))), long(json!([1])), " has a length of 0, not 1."),
        (giving(long(json!({}))), long(json!({"b": 1})), " lacks the key \"b\"."),
        (Answer::Stopped(Stop::Waiting), json!(3), "waited for typed input."),
        (Answer::Stopped(Stop::Exited(0)), json!(3), "instead of returning."),
        (raising(&["TypeError"], false), json!(3), "does not work with your code.\nTypeError: no"),
    ];
    for (answer, right, ending) in examples {
        let told = call(answer, right, false).told();
        assert!(told.ends_with(ending), "{told}");
    }
    assert!(
        call(Answer::NotLoaded(Stop::Spinning), json!(3), false)
            .told()
            .starts_with("While it was being loaded")
    );
    let Finding::Broken(fault) = call(giving(json!(0)), json!([1, 2]), true) else { panic!() };
    assert_eq!(fault.expected.unwrap(), "[1, 2], in any order");
}

#[test]
fn a_misnamed_function_is_pointed_out() {
    let defined = vec!["score_tile".to_owned(), "scoreWord".to_owned()];
    let fault = given("score_word(1)", &Answer::Undefined { name: "score_word".into(), defined })
        .unwrap_err();
    assert_eq!(fault.message, "Your file has no function called `score_word`.");
    assert!(fault.hint.unwrap().starts_with("It has `scoreWord`."));
}

#[test]
fn an_error_must_be_of_the_right_class_and_come_from_the_students_code() {
    let told = |answer| {
        let due = Due { raises: Some("ValueError".into()), ..Due::default() };
        evaluate(answer, raising(&["ValueError"], true), due)
    };
    assert_eq!(told(raising(&["Overdrawn", "ValueError"], true)), "holds");
    assert_eq!(told(raising(&["AssertionError"], true)), "`e` raised an AssertionError.");
    assert_eq!(told(giving(json!(false))), "`e` gave False, and raised no error.");
    assert_eq!(told(printing(json!(null), "No!")), "`e` printed something, but raised no error.");
    assert!(told(raising(&["ValueError"], false)).contains("does not work with your code"));
}

#[test]
fn what_is_printed_is_judged_only_where_the_case_says_so() {
    let solution = || printing(json!(null), "*\n**\n");
    let told = |printed, due: &Due| evaluate(printing(json!(7), printed), solution(), due.clone());
    assert_eq!(evaluate(printing(json!(null), "hi"), solution(), Due::default()), "holds");
    let same = Due { prints_as_solution: true, ..Due::default() };
    assert_eq!(told("* \n**\n\n", &same), "holds");
    assert_eq!(told("*\n *\n", &same), "Line 2 of what `e` printed is ` *`.");
    assert_eq!(told("*\n", &same), "`e` stopped printing after line 1.");
    let values = Due { prints: vec!["ann".into(), "5".into()], ..Due::default() };
    assert_eq!(told("Ann has $5.00", &values), "holds");
    assert_eq!(told("Ann has 55", &values), "`e` did not print `5`. It printed:\nAnn has 55");
}

#[test]
fn a_changed_argument_is_shown() {
    let change = |after: Value| {
        let answer = Answer::Returned {
            value: Data::None,
            arguments: vec![after.into()],
            printed: String::new(),
        };
        kept_arguments("f", &[vec![json!([1, 2])]], &[answer]).finding.told()
    };
    assert_eq!(change(json!([1, 2])), "holds");
    assert_eq!(change(json!([2])), "`f([1, 2])` changed the list that it was given to [2].");
    let crash = Answer::Stopped(crate::transcript::Stop::Spinning);
    assert!(
        kept_arguments("f", &[vec![json!([1])]], &[crash])
            .finding
            .told()
            .contains("kept computing")
    );
}
