use super::*;

fn turn(text: &str) -> Turn {
    Turn::dialogue(&[("", text)]).remove(0)
}

fn holds(text: &str, wanted: &str) -> bool {
    expect(&turn(text), &[wanted.to_owned()], Strictness::default()) == Finding::Holds
}

#[test]
fn text_is_matched_as_whole_words_and_whole_numbers() {
    for (text, wanted) in [
        ("SCORE:\t 3!", "score: 3"),
        ("C U B", "cub"),
        ("$1.50", "1.5"),
        ("007", "7"),
        ("a.b", "a"),
        ("#3.x", "#3"),
        ("#3 4", "#3"),
    ] {
        assert!(holds(text, wanted), "{wanted} in {text}");
    }
    for (text, wanted) in
        [("scuba", "cub"), ("13", "3"), ("score: 30", "score: 3"), ("score: 3.5", "score: 3")]
    {
        assert!(!holds(text, wanted), "{wanted} in {text}");
    }
}

#[test]
fn a_near_miss_is_quoted() {
    let Finding::Broken(fault) =
        expect(&turn("Scroe: 3"), &["Score: 3".to_owned()], Strictness::default())
    else {
        panic!()
    };
    assert!(fault.message.ends_with("The nearest that it printed is `Scroe: 3`."), "{fault:?}");
}

#[test]
fn an_exact_check_names_the_character_and_its_column() {
    let right = "x".repeat(200);
    let shown = format!("title\n{}\0{}\n", &right[..149], &right[150..]);
    let Finding::Broken(fault) = exactly(&turn(&shown), &right) else { panic!() };
    assert!(fault.message.contains("'\\0' (U+0000) at column 150"), "{fault:?}");
    assert_eq!(exactly(&turn("a\nb\nc"), "b\r\nc\r\n"), Finding::Holds);
}

#[test]
fn a_number_is_sought_by_its_value() {
    assert!(holds("Dose: 5e-05", "0.00005") && !holds("Dose: 5e-05", "5"));
    assert!(holds("[-7.5, 2]", "-7.5") && !holds("[-7.5, 2]", "7.5"));
    for (text, part) in [("Change: -7.5 km", "7.5 km"), ("1.5e-5 mg", "5 mg"), ("at 1,250", "at 1")]
    {
        assert!(!holds(text, part) && holds(text, text), "{part} in {text}");
    }
    assert!(!holds("15511210043330986055303168", "15511210043330985984000000"));
    let told = |text, within| {
        expect(
            &turn(text),
            &["3.3333".into()],
            Strictness { within: Tolerance(within), as_written: false },
        )
        .told()
    };
    assert_eq!(told("3.33", 0.005), "holds");
    assert_eq!(told("Mean -3.33", 0.005), "review: Mean -3.33");
    assert!(told("3.3", 0.005).contains("did not show `3.3333`"));
}

#[test]
fn a_prompt_can_be_left_out() {
    let told = |reply| {
        let turns = Turn::dialogue(&[("", "Rock or paper? "), ("paper", reply)]);
        expect_without_prompt(&turns, &["rock".into()], Strictness::default()).told()
    };
    assert_eq!(told("I chose rock.\nRock or paper? "), "holds");
    assert!(told("I chose.\nRock or paper? ").ends_with("Its prompt does not count."));
    assert_eq!(told("Rock for me. Again? "), "review: Rock for me. Again?");
}

#[test]
fn only_a_close_miss_is_a_near_one() {
    assert_eq!(near_miss("a wurd", "word").as_deref(), Some("wurd"));
    assert_eq!(near_miss("a bird", "word"), None);
}

#[test]
fn an_exact_check_blames_the_nearest_line() {
    assert!(exactly(&turn("wxyz\nabcx\na"), "abcd").told().ends_with("belongs: `abcx`."));
}

#[test]
fn numbers_joined_by_commas_are_a_list_if_each_is_wanted() {
    let told = |wanted: &[&str]| {
        let wanted = wanted.iter().map(|it| it.to_string()).collect_vec();
        expect(&turn("120,240,360"), &wanted, Strictness::default()).told()
    };
    assert_eq!([told(&["120", "240", "360"]), told(&["120240360"])], ["holds"; 2]);
    assert_eq!(told(&["240"]), "review: 120,240,360");
}

#[test]
fn as_written_keeps_case_and_digits() {
    let strictness = Strictness { as_written: true, ..Strictness::default() };
    let told = |text, wanted: &str| expect(&turn(text), &[wanted.into()], strictness).told();
    assert_eq!([told("Leave $7.50.", "7.50"), told("Hi,  Bo!", "Hi, Bo")], ["holds"; 2]);
    for (text, wanted) in [("$7.5", "7.50"), ("7.500", "7.50"), ("07", "7"), ("HI", "Hi")] {
        let message = format!("printed `{text}`, but `{wanted}` must be written just so.");
        assert!(told(text, wanted).ends_with(&message), "{wanted} in {text}");
    }
}

#[test]
fn a_whole_reply_has_no_other_line() {
    let told = |text| wholly(&turn(text), "a\nb\n").told();
    assert_eq!([told("a\nb\n\n"), told("a\nb\nAgain? ")], ["holds"; 2]);
    assert!(told("a\nb\nc\n").ends_with("a line too many: `c`."));
    assert!(told("a\n").ends_with("line 2 is missing."));
    assert!(told("\na\nb\n").contains("at column 1"));
    assert_eq!(wholly(&Turn::of_file("out.txt", b"a\r\nb"), "a\nb"), Finding::Holds);
}

#[test]
fn a_match_captures_its_first_group() {
    let regex = Regex::new(r"#(\d)").unwrap();
    assert_eq!(matches(&turn("#4"), &regex, "a tag"), (Finding::Holds, Some("4".into())));
    assert!(matches(&turn("4"), &regex, "a tag").0.told().ends_with("did not show a tag."));
}
