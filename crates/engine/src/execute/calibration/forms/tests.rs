use super::*;

const SIZE: Size = Size { rows: 3, columns: 3, pieces: 2 };

fn owned(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|text| text.to_string()).collect()
}

fn told(form: &Form) -> String {
    form.iter().map(|lines| lines.join("/")).join("|")
}

#[test]
fn the_likeliest_name_of_a_square_is_the_one_that_the_program_shows() {
    for (screen, start) in [
        ("Your move: ", "1|2|3|4"),
        ("Your move, such as B2: ", "A1|A2|A3|B1"),
        ("Row and column (e.g. 3,1): ", "1,1|1,2|1,3|2,1"),
        ("q | w | e\n--+---+--\na | s | d\n--+---+--\nz | x | c\nKey: ", "q|w|e|a"),
    ] {
        let first = told(&squares::forms(SIZE, screen, &[])[0]);
        assert!(first.starts_with(start), "{screen}: {first}");
    }
}

#[test]
fn squares_may_be_named_only_in_the_source_or_by_headings() {
    let names = itertools::iproduct!(["top", "mid", "low"], ["L", "M", "R"]);
    let strings = names.map(|(row, column)| format!("{row}-{column}")).collect_vec();
    assert!(told(&squares::forms(SIZE, "Where? ", &strings)[0]).starts_with("top-L|top-M"));
    let has_letters = |screen| squares::forms(SIZE, screen, &[]).iter().any(|it| it[0] == ["a1"]);
    assert!(has_letters("  a b c\n1 . . .\n2 . . .\n3 . . .\nWhere? ") && !has_letters("Where? "));
}

#[test]
fn the_screen_tells_which_way_round_the_squares_are_named() {
    let drawn = |screen: &str| {
        let screens = [&screen.replace('O', "."), screen];
        squares::as_drawn(&one_line_each(1..=9), SIZE, screens).map(|it| told(&it))
    };
    assert_eq!(drawn(". . X\n. . .\n. O ."), None);
    assert_eq!(drawn(". X .\n. . .\nO . .").unwrap(), "1|2|3|4|5|6|7|8|9");
    assert_eq!(drawn("O . .\n. . .\n. X .").unwrap(), "7|8|9|4|5|6|1|2|3");
    assert_eq!(drawn(". . O\nX . .\n. . .").unwrap(), "1|4|7|2|5|8|3|6|9");
    assert_eq!(drawn(". . .\n. . X\n. . ."), None);
}

#[test]
fn things_are_named_as_the_menu_or_the_source_has_them() {
    let throws = owned(&["rock", "paper", "scissors"]);
    for (screen, strings, first) in [
        ("Your throw: ", &[][..], "rock|paper|scissors"),
        ("Rock Paper Scissors!\n1. Scissors\n2. Rock\n3. Paper\n> ", &[], "2|3|1"),
        ("Type k for rock, p for paper or x for scissors: ", &[], "k|p|x"),
        ("Stone, paper or scissor? ", &[], "Stone|paper|scissor"),
        ("Your throw: ", &["Hi", "ROCKS", "PAPERS", "SCISSORS"], "ROCKS|PAPERS|SCISSORS"),
    ] {
        assert_eq!(told(&items::forms(&throws, screen, &owned(strings))[0]), first, "{screen}");
    }
}

#[test]
fn things_in_another_language_are_tried_as_the_source_lists_them() {
    let strings = owned(&["Wähle", "Stein", "Blatt", "Klinge", "Du gewinnst"]);
    let forms = items::forms(&owned(&["rock", "paper", "scissors"]), "? ", &strings);
    assert!(forms.iter().any(|form| told(form) == "Stein|Blatt|Klinge"));
}

#[test]
fn a_things_key_may_be_marked_in_its_name_or_be_its_start_in_the_source() {
    let things = owned(&["rock", "paper", "scissors"]);
    for (screen, strings, keys) in [
        ("Ro(c)k, p(a)per, sc(i)ssors: ", &[][..], "c|a|i"),
        ("Rock, paper or scissors? ", &["sci", "ro", "pa"], "ro|pa|sci"),
        ("1 камень, 2 ножницы, 3 бумага: ", &[], "1|3|2"),
    ] {
        let forms = items::forms(&things, screen, &owned(strings));
        assert!(forms.iter().any(|form| told(form) == keys), "{screen}");
    }
}
