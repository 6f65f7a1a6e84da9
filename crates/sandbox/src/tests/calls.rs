use serde_json::{Value, json};

use super::*;
use engine::transcript::Answer;

fn call(function: &str, arguments: &[Value]) -> Request {
    Request::Call { function: function.into(), arguments: arguments.into() }
}

fn returned(value: Value, arguments: &[Value], printed: &str) -> Answer {
    let arguments = arguments.iter().map(Into::into).collect();
    Answer::Returned { value: value.into(), arguments, printed: printed.into() }
}

fn evaluate(expression: &str) -> Request {
    Request::Evaluate { expression: expression.into(), names: Default::default() }
}

/// What each request gave, as Python would write it.
fn shown(machine: &Machine, game: &Sample, requests: &[Request]) -> Vec<String> {
    let show = |answer| match answer {
        Answer::Returned { value, .. } => value.to_string(),
        other => format!("{other:?}"),
    };
    machine.call(&game.launch, requests).unwrap().into_iter().map(show).collect()
}

#[test]
fn values_keep_their_kinds_and_numbers_their_digits() {
    let game = Sample::python(
        "from collections import Counter\nfrom decimal import Decimal\nfrom fractions import Fraction\n\
         class Node:\n    __slots__ = ('next',)\n    def __init__(self): self.next = self\n\
         def same(value): return value\n\
         def deep(n): return {n: (deep(n - 1),)} if n else 0",
    );
    let examples = [
        (
            "Counter([(1, 2)]), frozenset('a'), b'a', 1j, float('inf')",
            r#"({(1, 2): 1}, {"a"}, b'a', 1j, inf)"#,
        ),
        (
            "[Decimal('2.50'), Fraction(4, 2), map(abs, [-1]), Node()]",
            "[Decimal('2.50'), Fraction(2, 1), <map of [1]>, <Node next=...>]",
        ),
        (r"'\x00\\\n\U0001f389\ud800' + chr(34)", r#""\u0000\\\n🎉?\"""#),
    ];
    let [machine, _] = machines();
    assert_eq!(
        shown(&machine, &game, &examples.map(|(code, _)| evaluate(code))),
        examples.map(|it| it.1)
    );
    let argument = json!([{"$int": "9".repeat(5000)}, "\0\u{7f}\u{2028}/\\\"é🎉", -1.5e-7, null, {"true": false}]);
    let requests = [
        call("same", std::slice::from_ref(&argument)),
        evaluate("deep(200)"),
        evaluate("{1: Decimal('2.5'), 2: Fraction(10 ** 30)}"),
    ];
    let answers = machine.call(&game.launch, &requests).unwrap();
    assert_eq!(answers[0], returned(argument.clone(), &[argument], ""));
    let [_, Answer::Returned { .. }, Answer::Returned { value, .. }] = &answers[..] else {
        panic!("{answers:?}")
    };
    assert_eq!(value.to_json(), json!({"1": 2.5, "2": {"$int": format!("1{}", "0".repeat(30))}}));
}

#[test]
#[ignore = "needs numpy"]
fn numpys_numbers_are_numbers_and_its_draws_are_unsteerable() {
    let [machine, _] = machines();
    let game = Sample::python("import numpy as np\nnp.random.randint(6)");
    let request = evaluate(
        "{np.int64(1): [np.float32(0.5), np.bool_(1), np.uint8(7), np.arange(2), np.float64(2)]}",
    );
    assert_eq!(
        shown(&machine, &game, &[request]),
        ["{1: [0.5, True, 7, <ndarray of [0, 1]>, 2.0]}"]
    );
    let draws = game.traced(&machine, &[]).remove(0).trace.draws;
    assert!(
        matches!(&draws[..], [draw] if draw.outcomes == engine::transcript::Outcomes::Unsteerable)
    );
}

#[test]
fn the_names_of_a_case_and_of_a_student_do_not_disturb_each_other() {
    let game = Sample::python(
        "total = RATE\nlist = [1]\nname = 'own'\n\
         def add():\n    global total\n    total += 1\n    return name",
    );
    let requests = [
        Request::Given("RATE = 5".into()),
        Request::Execute("name = 'ours'\nadd()".into()),
        evaluate("name, add(), list('a')"),
        evaluate("total, list"),
    ];
    let [machine, _] = machines();
    assert_eq!(shown(&machine, &game, &requests)[2..], [r#"("ours", "own", ["a"])"#, "(7, [1])"]);
}

#[test]
fn functions_are_reached_however_the_program_starts() {
    let starts = [
        "main()",
        "play()",
        "if __name__ == '__main__':\n    main()",
        "word = input()\nprint(word)",
        "import sys\nmode = sys.argv[1]",
        "import sys\nif len(sys.argv) < 2: sys.exit('usage')",
        "while True:\n    try: x = int(input())\n    except: print('again')",
        "while True:\n    try:\n        x = int(input())\n    except:\n        pass",
    ];
    let [machine, _] = machines();
    for start in starts {
        let game = Sample::python(&format!(
            "def main():\n    while True: pass\ndef play(): input()\nBONUS = 2\n{start}\ndef score(): return BONUS"
        ));
        let answers = machine.call(&game.launch, &[call("score", &[])]).unwrap();
        assert_eq!(answers, [returned(json!(2), &[], "")], "{start}");
    }
}

#[test]
fn each_request_gets_its_own_answer_until_the_process_ends() {
    let game = Sample::python(
        "print('loading')\n\
         def grow(words): words.append('é'); print('grew'); return (1.5, {'b', 'a'}, {1: None}, 10 ** 30)\n\
         def ask(): input()\n\
         def leave(): exit(3)\n\
         def flood():\n    while True: print()",
    );
    let names = json!({"n": 2}).as_object().unwrap().clone();
    let requests = [
        call("grow", &[json!(["a"])]),
        call("shrink", &[]),
        call("ask", &[]),
        call("leave", &[]),
        Request::Evaluate { expression: "[ask.__name__ * n for _ in 'x']".into(), names },
        call("flood", &[]),
        call("ask", &[]),
    ];
    let value = json!({"$tuple": [1.5, {"$set": ["a", "b"]}, {"$dict": [1, null]}, {"$int": format!("1{}", "0".repeat(30))}]});
    let expected = [
        returned(value, &[json!(["a", "é"])], "grew\n"),
        Answer::Undefined {
            name: "shrink".into(),
            defined: ["grow", "ask", "leave", "flood"].map(String::from).into(),
        },
        Answer::Stopped(Stop::Waiting),
        Answer::Stopped(Stop::Exited(3)),
        returned(json!(["askask"]), &[], ""),
        Answer::Stopped(Stop::Flooding),
    ];
    for machine in machines() {
        assert_eq!(machine.call(&game.launch, &requests).unwrap(), expected);
    }
}

#[test]
fn a_file_that_cannot_load_gives_one_answer() {
    let [machine, _] = machines();
    let game = Sample::python("def score(): return 1\nwords = missing");
    let answers = machine.call(&game.launch, &[call("score", &[]), call("score", &[])]).unwrap();
    assert!(
        matches!(&answers[..], [Answer::NotLoaded(Stop::Raised(error))] if error.kind == "NameError")
    );
}

#[test]
fn a_huge_value_is_a_flood_and_reopening_a_fixture_is_not() {
    let [machine, _] = machines();
    let game = Sample::python(
        "def reopen():\n    for _ in range(20_000): open('words.txt').close()\n\
         def huge(): return [1] * 400_000",
    )
    .fixture("words.txt", "cub");
    let answers = machine.call(&game.launch, &[call("reopen", &[]), call("huge", &[])]).unwrap();
    assert_eq!(answers, [returned(Value::Null, &[], ""), Answer::Stopped(Stop::Flooding)]);
}
