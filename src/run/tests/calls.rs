use serde_json::{Value, json};

use super::*;
use crate::transcript::Answer;

fn call(function: &str, arguments: &[Value]) -> Request {
    Request::Call { function: function.into(), arguments: arguments.into() }
}

fn returned(value: Value, class: &str, arguments: &[Value], printed: &str) -> Answer {
    Answer::Returned {
        value,
        class: class.into(),
        arguments: arguments.into(),
        printed: printed.into(),
    }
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
        let game = Submission::python(&format!(
            "def main():\n    while True: pass\ndef play(): input()\nBONUS = 2\n{start}\ndef score(): return BONUS"
        ));
        let answers = machine.call(&game.launch, &[call("score", &[])]).unwrap();
        assert_eq!(answers, [returned(json!(2), "int", &[], "")], "{start}");
    }
}

#[test]
fn each_request_gets_its_own_answer_until_the_process_ends() {
    let game = Submission::python(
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
    let value = json!([1.5, ["a", "b"], {"1": null}, {"repr": format!("1{}", "0".repeat(30))}]);
    let expected = [
        returned(value, "tuple", &[json!(["a", "é"])], "grew\n"),
        Answer::Undefined { defined: ["grow", "ask", "leave", "flood"].map(String::from).into() },
        Answer::Stopped(Stop::Waiting),
        Answer::Stopped(Stop::Exited(3)),
        returned(json!(["askask"]), "list", &[json!(2)], ""),
        Answer::Stopped(Stop::Flooding),
    ];
    for machine in machines() {
        assert_eq!(machine.call(&game.launch, &requests).unwrap(), expected);
    }
}

#[test]
fn a_file_that_cannot_load_gives_one_answer() {
    let [machine, _] = machines();
    let game = Submission::python("def score(): return 1\nwords = missing");
    let answers = machine.call(&game.launch, &[call("score", &[]), call("score", &[])]).unwrap();
    assert!(
        matches!(&answers[..], [Answer::Stopped(Stop::Raised(error))] if error.kind == "NameError")
    );
}

#[test]
fn a_huge_value_is_a_flood_and_reopening_a_fixture_is_not() {
    let [machine, _] = machines();
    let game = Submission::python(
        "def reopen():\n    for _ in range(20_000): open('words.txt').close()\n\
         def huge(): return [1] * 400_000",
    )
    .fixture("words.txt", "cub");
    let answers = machine.call(&game.launch, &[call("reopen", &[]), call("huge", &[])]).unwrap();
    assert_eq!(
        answers,
        [returned(Value::Null, "NoneType", &[], ""), Answer::Stopped(Stop::Flooding)]
    );
}
