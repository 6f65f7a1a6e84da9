//! Several people, and one list of rulings.

use serde_json::json;

use super::class::{Class, RIGHT, adjust, apply, item, set};
use crate::decisions::rulings::{Change, Question, Rulings, history};

fn rulings(class: &Class) -> Rulings {
    Rulings::load(&class.store, &mut class.informed()).unwrap()
}

#[test]
fn a_colleagues_decision_is_replaced_only_after_a_question_and_an_undo_brings_it_back() {
    let class = Class::new([RIGHT; 3]);
    class.rule("Ana", set("1", 8.0)).unwrap();
    let before = class.read("rulings.yaml");
    let question: Question = class.rule("Ben", set("1", 9.0)).unwrap_err().downcast().unwrap();
    assert!(question.lines[0].starts_with("A (1): the mark set to 8: Private [Ana, "));
    assert_eq!(class.read("rulings.yaml"), before);

    class.change("Ben", json!({"add": [set("1", 9.0)], "agreed": question.entries})).unwrap();
    assert_eq!(class.mark("1").marked_by, ["Ben"]);
    class.undo("Ben").unwrap();
    assert_eq!(class.read("rulings.yaml"), before);
    assert_eq!(history::tell(&class.store, &class.roster, &["1"]).unwrap().len(), 3);
    assert!(history::undoing(&class.store, "Ben").unwrap().is_none());
}

#[test]
fn taking_back_a_rubric_item_lists_who_has_it_and_loses_nothing_for_good() {
    let class = Class::new([RIGHT; 3]);
    class
        .change("Ana", json!({"add": [item("names", "Poor names", -2.0), apply("1", "names")]}))
        .unwrap();
    class.rule("Ben", apply("3", "names")).unwrap();
    let question: Question = class.undo("ana").unwrap_err().downcast().unwrap();
    assert_eq!(question.lines.len(), 1);
    assert!(question.lines[0].starts_with("C (3): “Poor names” (-2) [Ben, "));

    let mut deletion = json!({"remove": [item("names", "Poor names", -2.0)]});
    let question: Question = class.change("Ana", deletion.clone()).unwrap_err().downcast().unwrap();
    deletion["agreed"] = json!(question.entries);
    class.rule("Ben", apply("2", "names")).unwrap();
    let question: Question = class.change("Ana", deletion.clone()).unwrap_err().downcast().unwrap();
    assert_eq!(question.lines.len(), 4);
    deletion["agreed"] = json!(question.entries);
    class.change("Ana", deletion).unwrap();
    assert_eq!(class.mark("3").score, Some(20.0));

    class.undo("Ana").unwrap();
    let mark = class.mark("3");
    assert_eq!((mark.score, mark.marked_by), (Some(18.0), vec!["Ben".to_owned()]));
}

#[test]
fn what_can_no_longer_be_undone_does_not_block_what_came_before() {
    let class = Class::new([RIGHT; 3]);
    class.rule("Ana", adjust("3", -1.0)).unwrap();
    let made = class.rule("Ana", set("1", 8.0)).unwrap().added;
    class.change("Ben", json!({"remove": made, "agreed": made})).unwrap();
    assert!(class.undo("Ana").unwrap_err().to_string().contains("has been changed since"));
    class.undo("Ana").unwrap();
    assert_eq!(class.mark("3").score, Some(20.0));
}

#[test]
fn two_new_items_never_share_a_key_or_an_id() {
    let class = Class::new([RIGHT; 3]);
    class.change("Ana", json!({"add": [item("a", "Long", -1.0), apply("1", "a")]})).unwrap();
    class.change("Ben", json!({"add": [item("a", "Long", -3.0), apply("3", "a")]})).unwrap();
    let keys: Vec<_> = rulings(&class).rubric.values().map(|item| item.key).collect();
    assert_eq!(keys, [Some(1), Some(2)]);
    assert_eq!([class.mark("1").score, class.mark("3").score], [Some(19.0), Some(17.0)]);
}

#[test]
fn an_adjustment_counts_each_time_and_an_item_once_however_many_lines_it_is_on() {
    let class = Class::new([RIGHT; 3]);
    let on_line =
        |line| json!({"apply": {"student": "1", "item": "a", "file": "lab.py", "line": line}});
    for ruling in
        [adjust("1", -1.0), adjust("1", -1.0), item("a", "Long", -4.0), on_line(1), on_line(2)]
    {
        class.rule("Ana", ruling).unwrap();
    }
    let mark = class.mark("1");
    assert_eq!(
        (mark.score, mark.rows.iter().filter(|row| row.place.is_some()).count()),
        (Some(14.0), 2)
    );
    class.change("Ana", json!({"remove": [adjust("1", -1.0)]})).unwrap();
    assert_eq!(class.mark("1").score, Some(15.0));
}

#[test]
fn last_weeks_rubric_comes_in_once_and_without_its_marks() {
    let [last, this] = [(); 2].map(|()| Class::new([RIGHT; 3]));
    last.change("Ana", json!({"add": [item("a", "Long", -1.0), apply("1", "a")]})).unwrap();
    this.rule("Ben", item("b", "Short", -1.0)).unwrap();
    for _ in 0..2 {
        let change = rulings(&this).with_rubric_of("last", &last.read("rulings.yaml")).unwrap();
        this.save(Change { by: Some("Ben".into()), ..change }).unwrap();
    }
    assert_eq!(rulings(&this).rubric.keys().collect::<Vec<_>>(), ["b", "a"]);
    assert_eq!(this.mark("1").score, Some(20.0));
}
