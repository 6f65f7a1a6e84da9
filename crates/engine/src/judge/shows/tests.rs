use super::*;

fn texts(items: &str) -> Vec<String> {
    items.split(' ').map(str::to_owned).collect()
}

fn run(entry: &str, reply: &str) -> Vec<Turn> {
    Turn::dialogue(&[("", "? "), (entry, reply)])
}

fn told(entry: &str, reply: &str, due: &Due) -> String {
    shows(&run(entry, reply), 1, due, &[]).told()
}

#[test]
fn decimals_may_be_rounded_otherwise_but_whole_numbers_are_exact() {
    let told = |shown, value| told("x", shown, &Due { values: texts(value), ..Due::default() });
    for (shown, value) in [("3.33", "3.3333333"), ("3.3333", "3.3"), ("4", "4.0")] {
        assert_eq!(told(shown, value), "holds");
    }
    for (shown, value) in [("3.3", "3.3333333"), ("78.5", "78.54")] {
        assert!(told(shown, value).starts_with("review"), "{shown} for {value}");
    }
    for (shown, value) in [("3", "3.3333333"), ("4.2", "4"), ("4.04", "4.0"), ("7.5", "7.53")] {
        assert!(told(shown, value).contains("did not show"), "{shown} for {value}");
    }
    assert!(told(&(0..100).join(" "), "42").contains("counted through"));
}

#[test]
fn a_value_may_come_in_an_earlier_turn_but_not_in_its_prompt() {
    let turns = Turn::dialogue(&[("", "A: "), ("3", "Twice: 6\nNumber 2: "), ("4", "Bye")]);
    let holds = |since, value| {
        shows(&turns, since, &Due { values: texts(value), ..Due::default() }, &[]) == Finding::Holds
    };
    assert_eq!([holds(1, "6"), holds(2, "6"), holds(1, "2")], [true, false, false]);
}

#[test]
fn a_list_may_be_laid_out_in_any_way_but_has_no_other_items() {
    let due = Due { lists: vec![texts("2 3 5 7")], ..Due::default() };
    for reply in ["[2, 3, 5, 7]", "Up to 9: 2, 3, 5 and 7 (4 in all)", "1. 2\n2. 3\n3. 5\n4. 7"] {
        assert_eq!(told("9", reply, &due), "holds", "{reply}");
    }
    for (reply, fault) in [
        ("1 2 3 5 7", "also listed `1`"),
        ("2 is prime\n3 is prime\n5 is prime\n7 is prime\n9 is prime", "also listed `9`"),
        ("7 5 3 2", "review"),
        ("7 5 3 2 1", "also listed `1`"),
        ("2 3 5", "did not show `7`"),
    ] {
        assert!(told("9", reply, &due).contains(fault), "{reply}");
    }
    assert!(told("3 7 2 5", "7 5 3 2", &due).contains("in another order"));
    let due = Due { lists: vec![texts("1")], ..Due::default() };
    assert_eq!(told("2", "2 1", &due), "holds");
    assert!(told("1", "[1, 1]", &due).contains("also listed `1`"));
    let due = Due { lists: vec![texts("good is life")], ..Due::default() };
    assert_eq!(told("life is good", "Reversed it is good is life", &due), "holds");
}

#[test]
fn a_picture_may_be_drawn_with_any_sign() {
    let due = Due { picture: vec!["  #".into(), " ##".into(), "###".into()], ..Due::default() };
    for reply in ["Here:\n   *\n  **\n ***  \n=======", "    o\n  o o\no o o"] {
        assert_eq!(told("3", reply, &due), "holds", "{reply}");
    }
    assert!(told("3", "#\n##\n###", &due).ends_with("line 1 of the picture wrongly."));
    assert!(told("3", "   #\n  ##\n ###\n####", &due).contains("4 high"));
}

#[test]
fn a_message_is_judged_by_the_programs_other_answers() {
    let told = |for_7, for_4, values: &[&str]| {
        let values = values.iter().map(|value| value.to_string()).collect();
        let due = Due { message: Some("7 is odd.".into()), values, ..Due::default() };
        let others = [Other { message: "4 is even.".into(), turns: run("4", for_4) }];
        shows(&run("7", for_7), 1, &due, &others).told()
    };
    for (for_7, for_4) in [("ímpar", "par"), ("7 is not even", "4 is even"), ("1", "0")] {
        assert_eq!(told(for_7, for_4, &[]), "holds");
    }
    assert!(told("7: par", "4: par", &[]).contains("just as it does for `4`"));
    assert!(told("Even!", "Odd!", &[]).contains("the answer that belongs to `4`"));
    assert_eq!(told("Half: 3", "Half: 2", &["3"]), "holds");
    assert!(told("Even, half 3", "Even, half 2", &["3"]).contains("just as it does"));
}
