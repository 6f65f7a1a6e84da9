use super::*;
use crate::judge::built_in_vocabulary;
use crate::transcript::Exception;
use crate::transcript::outline::Named;

fn function(name: &str) -> Function {
    Function { name: name.into(), line: 3, ..Function::default() }
}

fn file_of(functions: impl Into<Vec<Function>>) -> Outline {
    Outline { functions: functions.into(), ..Outline::default() }
}

fn unreadable() -> Outline {
    let error = Exception { kind: "SyntaxError".into(), ..Exception::default() };
    Outline { error: Some(error), ..Outline::default() }
}

#[test]
fn a_missing_file_is_named_with_those_that_came() {
    assert_eq!(missing("a.py", &[]).message, "`a.py` was not handed in.");
    assert!(missing("a.py", &["b.py".into()]).message.ends_with("The submission has `b.py`."));
}

#[test]
fn limits_on_text_are_inclusive() {
    assert_eq!(words("r", "a b\nc", 3).told(), "holds");
    assert_eq!(words("r", "", 0).told(), "holds");
    assert_eq!(words("r", "a b", 3).told(), "`r` says only `a b`.");
    assert_eq!(words("r", " \n", 3).told(), "`r` is empty.");
    assert_eq!(longest_line("r", "ééé  \n", 3).told(), "holds");
    assert_eq!(longest_line("r", "a\nabcd", 3).told(), "Line 2 of `r` is 4 characters long.");
    let header = |lines| header_lines("r", &Outline { header_lines: lines, ..file_of([]) }, 5);
    assert_eq!(header(5).told(), "holds");
    assert_eq!(header(4).told(), "`r` has 4 # lines before its code.");
}

#[test]
fn a_pattern_may_be_wanted_or_banned() {
    let todo = Regex::new("TODO").unwrap();
    assert_eq!(has("r", "TODO", &todo, "a note").told(), "holds");
    assert_eq!(has("r", "done", &todo, "a note").told(), "`r` does not have a note.");
    assert_eq!(lacks("r", "done", &todo, "a note").told(), "holds");
    assert_eq!(lacks("r", "\n TODO", &todo, "a note").told(), "Line 2 of `r` has a note: `TODO`");
}

#[test]
fn a_statement_in_the_header_must_be_filled_in() {
    let told = |top: &str| {
        let outline = Outline { top_text: top.into(), ..file_of([]) };
        header_states("r", &outline, "collaboration", "a statement", built_in_vocabulary()).told()
    };
    assert_eq!(told("# I worked alone."), "holds");
    assert_eq!(told("# We spoke about the bonus rule with two others."), "holds");
    assert_eq!(told("# Lab 4\n# Thanks to the library"), "review: # Thanks to the library");
    assert!(told("# Collaboration: TODO").ends_with("do not have a statement."));
}

#[test]
fn only_a_students_own_top_functions_need_describing() {
    let documented = Function { docstring: true, ..function("a") };
    let commented = Function { comment: true, ..function("b") };
    let inner = Function { nested: true, ..function("c") };
    let outline = file_of([documented, commented, inner, function("__init__"), function("main")]);
    assert_eq!(docstrings(&outline, &[]).told(), "There is no docstring for `b`, `main` (line 3).");
    assert!(described(&outline).told().contains("for `__init__` (line"));
}

#[test]
fn capitals_are_for_constants_alone() {
    let names = [("POOL", false), ("best_word", true), ("bestWord", false), ("PLAY", true)];
    let names = names.map(|(name, function)| Named { name: name.into(), line: 2, function });
    assert_eq!(
        snake_case(&Outline { names: names.into(), ..file_of([]) }).told(),
        "These names are not snake_case: `bestWord`, `PLAY` (line 2)."
    );
}

#[test]
fn a_game_loop_has_a_turn_in_it() {
    let told = |sizes: &[usize]| {
        let main = Function { loop_sizes: sizes.into(), ..function("main") };
        loop_in(&file_of([main, function("other")]), "main").told()
    };
    assert_eq!(told(&[1, 3]), "holds");
    assert!(told(&[2]).contains("only a step or two"));
    assert_eq!(told(&[]), "`main` has no loop.");
    assert_eq!(loop_in(&file_of([]), "main").told(), "There is no function called `main`.");
}

#[test]
fn built_in_and_recursive_calls_do_not_count() {
    let calls = ["main", "print", "input", "deal", "show"].map(String::from).into();
    let outline =
        file_of([Function { calls, ..function("main") }, function("deal"), function("show")]);
    assert_eq!(calls_from(&outline, "main", 2).told(), "holds");
    assert_eq!(calls_from(&outline, "main", 3).told(), "`main` calls 2 of your own functions.");
}

#[test]
fn work_is_more_than_a_stub_even_if_it_is_misnamed_or_unreadable() {
    let has_work = |outline| work_in("r", &outline, &["score_word".into()]) == Finding::Holds;
    assert!(has_work(file_of([function("scoreWord")])) && has_work(unreadable()));
    assert!(!has_work(file_of([Function { stub: true, ..function("score_word") }, function("a")])));
}

#[test]
fn a_file_that_does_not_compile_passes_no_rule_for_want_of_functions() {
    for finding in [docstrings(&unreadable(), &[]), snake_case(&unreadable())] {
        assert!(finding.told().starts_with("Python cannot read your file"));
    }
}
